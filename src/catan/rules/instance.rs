//! One case: the map, the costs and the rolls.

use super::answer::{MAX_PLAN_BYTES, Plan};
use super::check;
use super::grid::{Region, Vertex};
use crate::problem::{Problem, Violation, fingerprint};

/// The most cells of a map.
pub const MAX_CELLS: usize = 1_000_000;
/// The most rolls of a game.
pub const MAX_STEPS: usize = 10_000_000;
/// The largest cost in any one resource.
pub const MAX_COST: i64 = 1_000_000_000;
/// The largest exchange rate, point value or roll.
pub const MAX_VALUE: i64 = 1_000_000_000_000_000_000;
/// The points that win. Each settlement and each upgrade is one.
pub(crate) const GOAL: usize = 10;

/// An amount of each of the four resources.
pub type Stock = [i64; 4];

/// A cell of the map.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Tile {
    /// From 0 to 3: one less than in the files.
    pub resource: usize,
    /// The roll on which it produces.
    pub value: i64,
}

/// What each thing costs, and how many of one resource buy one of another.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Costs {
    /// Of a settlement.
    pub settlement: Stock,
    /// Of making a settlement a city.
    pub upgrade: Stock,
    /// Of one road.
    pub road: Stock,
    /// How many of one resource buy one of another.
    pub rate: i64,
}

/// Why some numbers are not a game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ScenarioError {
    /// The tiles are not whole rows, or are too many.
    #[error("the map must have whole rows, and from 1 to {MAX_CELLS} cells")]
    Map,
    /// A tile's resource is not one of the four.
    #[error("a resource must be from 0 to 3")]
    Resource,
    /// A tile's value or a roll is out of range.
    #[error("point values and rolls must be from 0 to {MAX_VALUE}, and the rate from 1")]
    Value,
    /// A cost or the rate is out of range.
    #[error("a cost must be from 0 to {MAX_COST}")]
    Cost,
    /// There are too many rolls.
    #[error("there may be at most {MAX_STEPS} rolls")]
    Steps,
}

/// A game to plan.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Scenario {
    pub(crate) columns: usize,
    /// In reading order.
    pub(crate) tiles: Vec<Tile>,
    pub(crate) settlement_cost: Stock,
    pub(crate) upgrade_cost: Stock,
    pub(crate) road_cost: Stock,
    /// How many of one resource buy one of another.
    pub(crate) rate: i64,
    /// The roll of step t is at t - 1.
    pub(crate) rolls: Vec<i64>,
}

impl Scenario {
    /// A game on a map with this many columns, whose tiles are in reading order.
    pub fn new(
        columns: usize,
        tiles: Vec<Tile>,
        costs: Costs,
        rolls: Vec<i64>,
    ) -> Result<Self, ScenarioError> {
        let Costs { settlement, upgrade, road, rate } = costs;
        let mut values = tiles.iter().map(|tile| tile.value).chain(rolls.iter().copied()).chain([rate]);
        if !(1..=MAX_CELLS).contains(&tiles.len()) || !tiles.len().is_multiple_of(columns) {
            Err(ScenarioError::Map)
        } else if tiles.iter().any(|tile| tile.resource > 3) {
            Err(ScenarioError::Resource)
        } else if rate == 0 || values.any(|value| !(0..=MAX_VALUE).contains(&value)) {
            Err(ScenarioError::Value)
        } else if [settlement, upgrade, road].as_flattened().iter().any(|cost| !(0..=MAX_COST).contains(cost))
        {
            Err(ScenarioError::Cost)
        } else if rolls.len() > MAX_STEPS {
            Err(ScenarioError::Steps)
        } else {
            Ok(Self {
                columns,
                tiles,
                settlement_cost: settlement,
                upgrade_cost: upgrade,
                road_cost: road,
                rate,
                rolls,
            })
        }
    }

    /// The map's width in cells.
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// The cells in reading order.
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    /// What each build costs.
    pub fn costs(&self) -> Costs {
        Costs {
            settlement: self.settlement_cost,
            upgrade: self.upgrade_cost,
            road: self.road_cost,
            rate: self.rate,
        }
    }

    /// The value that is rolled at each step, from step 1.
    pub fn rolls(&self) -> &[i64] {
        &self.rolls
    }

    pub(crate) fn map(&self) -> Region {
        Region {
            low: Vertex::default(),
            high: Vertex { row: (self.tiles.len() / self.columns) as i32, column: self.columns as i32 },
        }
    }

    /// The indices of the cells that have this corner.
    pub(crate) fn cells_at(&self, vertex: Vertex) -> impl Iterator<Item = usize> {
        let (rows, columns) = (0..self.map().high.row, 0..self.columns as i32);
        let cells =
            [(1, 1), (1, 0), (0, 1), (0, 0)].map(|(up, left)| (vertex.row - up, vertex.column - left));
        let width = self.columns;
        cells
            .into_iter()
            .filter(move |(row, column)| rows.contains(row) && columns.contains(column))
            .map(move |(row, column)| row as usize * width + column as usize)
    }

    pub(crate) fn tiles_at(&self, vertex: Vertex) -> impl Iterator<Item = Tile> {
        self.cells_at(vertex).map(|cell| self.tiles[cell])
    }

    /// The most buildings that fit: every other vertex, like one colour of a checkerboard.
    pub(crate) fn most_sites(&self) -> usize {
        self.map().size().div_ceil(2).min(GOAL)
    }
}

impl Problem for Scenario {
    type Answer = Plan;

    const NAME: &'static str = "catan";
    const OBJECTIVE: &'static str = "steps";

    fn check(&self, plan: &Plan) -> Result<u64, Violation> {
        check::replay(self, plan, |_| {})
    }

    fn oversize(&self, plan: &Plan) -> Option<String> {
        let bytes = plan.byte_count();
        (bytes > MAX_PLAN_BYTES).then(|| {
            format!("the plan of {} steps has {bytes} bytes, and the limit is {MAX_PLAN_BYTES}", plan.steps)
        })
    }

    fn ceiling(&self) -> Option<u64> {
        Some(self.rolls.len() as u64)
    }

    fn fingerprint(&self) -> u128 {
        let tiles = self.tiles.iter().flat_map(|tile| [tile.resource as i64, tile.value]);
        let costs = [self.settlement_cost, self.upgrade_cost, self.road_cost].into_iter().flatten();
        let numbers = [self.columns as i64, self.tiles.len() as i64, self.rate]
            .into_iter()
            .chain(costs)
            .chain(tiles)
            .chain(self.rolls.iter().copied());
        fingerprint(Self::NAME, numbers.map(|number| number as u64))
    }
}
