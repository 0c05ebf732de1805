//! How far a plan can have got by each step, and how far it must have to end in time.
//!
//! Both come from a game that is easier than the real one. Each price list is taken alone, and for each roll the
//! points stand wherever they earn most. docs/catan.md says why no exchange gains under a price list.

use rustc_hash::FxHashMap;

use crate::catan::rules::ceiling::fewest_roads;
use crate::catan::rules::instance::GOAL;
use crate::catan::{Scenario, Stock, Vertex};

const LISTS: usize = 16;

/// A worth per price list. Bit r of a list's index is set if resource r costs the rate in it, and not 1.
type Worths = [i128; LISTS];

/// Limits on any plan of ten points that ends by the last step, at the end of some step.
#[derive(Debug, Clone, Copy)]
pub(super) struct Limits {
    pub(super) fewest_points: usize,
    pub(super) most_points: usize,
    /// Of all resources together.
    pub(super) most_earned: i64,
}

struct EasierGame {
    /// Per value and number of points, the most that they earn when it is rolled.
    incomes: FxHashMap<i64, [Worths; GOAL + 1]>,
    /// Per number of points, the least that they cost, if there is room for them.
    bills: [Option<Worths>; GOAL + 1],
    rolls: Vec<i64>,
}

pub(super) fn limits(scenario: &Scenario, steps: &[u32], opening: Option<Vertex>) -> Vec<Limits> {
    let game = EasierGame::new(scenario, steps, opening);
    let unhindered = game.play(GOAL, 0).map(|(most_points, earned)| Limits {
        fewest_points: 1,
        most_points,
        most_earned: earned as i64,
    });
    let mut limits: Vec<Limits> = unhindered.collect();
    let turns: Vec<usize> = (0..steps.len()).collect();
    for points in 2..=GOAL {
        let ends_in_time = |&turn: &usize| game.play(points - 1, turn + 1).any(|(points, _)| points == GOAL);
        for limits in &mut limits[turns.partition_point(ends_in_time)..] {
            limits.fewest_points = points;
        }
    }
    limits
}

impl EasierGame {
    fn new(scenario: &Scenario, steps: &[u32], opening: Option<Vertex>) -> Self {
        let worth = |stock: Stock| -> Worths {
            let price = |list: usize, resource: usize| {
                if list >> resource & 1 == 1 { scenario.rate.into() } else { 1 }
            };
            std::array::from_fn(|list| {
                (0..4).map(|resource| price(list, resource) * i128::from(stock[resource])).sum()
            })
        };
        let [settlement, upgrade, road] =
            [scenario.settlement_cost, scenario.upgrade_cost, scenario.road_cost].map(worth);
        let bills = std::array::from_fn(|points| {
            let site_counts = points.div_ceil(2).max(1)..=points.min(scenario.most_sites());
            let bill = |list: usize, sites: usize| {
                settlement[list] * (sites as i128 - 1)
                    + upgrade[list] * (points - sites) as i128
                    + road[list] * i128::from(fewest_roads(sites))
            };
            let least = |list| site_counts.clone().map(|sites| bill(list, sites)).min().unwrap_or(0);
            (!site_counts.is_empty()).then(|| std::array::from_fn(least))
        });
        let rolls: Vec<i64> = steps.iter().map(|&step| scenario.rolls[step as usize - 1]).collect();
        let incomes = yields_by_value(scenario, &rolls).into_iter().map(|(value, (yields, cells))| {
            let mut incomes = best_incomes(yields.into_iter().map(worth).collect(), worth(cells));
            if let Some(opening) = opening {
                incomes = with_first_point(incomes, worth(yield_at(scenario, opening, value)));
            }
            (value, incomes)
        });
        Self { incomes: incomes.collect(), bills, rolls }
    }

    /// The points and the resources earned after each step, if there are no more than `cap` points after the first
    /// `capped_turns`.
    fn play(&self, cap: usize, capped_turns: usize) -> impl Iterator<Item = (usize, i128)> {
        let mut points = 1;
        let mut earned = [0; LISTS];
        self.rolls.iter().enumerate().map(move |(turn, roll)| {
            for (earned, income) in earned.iter_mut().zip(self.incomes[roll][points]) {
                *earned += income;
            }
            let most = if turn < capped_turns { cap } else { GOAL };
            let is_paid = |bill: Worths| bill.iter().zip(&earned).all(|(bill, earned)| bill <= earned);
            while points < most && self.bills[points + 1].is_some_and(is_paid) {
                points += 1;
            }
            (points, earned[0])
        })
    }
}

/// Per value that is rolled, what each vertex that earns from it does, and what all its cells give.
fn yields_by_value(scenario: &Scenario, rolls: &[i64]) -> FxHashMap<i64, (Vec<Stock>, Stock)> {
    let mut by_value: FxHashMap<i64, (Vec<Stock>, Stock)> =
        rolls.iter().map(|&roll| (roll, Default::default())).collect();
    for tile in &scenario.tiles {
        by_value.entry(tile.value).and_modify(|(_, cells)| cells[tile.resource] += 1);
    }
    for vertex in scenario.map().vertices() {
        let mut own: FxHashMap<i64, Stock> = FxHashMap::default();
        for tile in scenario.tiles_at(vertex) {
            own.entry(tile.value).or_default()[tile.resource] += 1;
        }
        for (value, stock) in own {
            by_value.entry(value).and_modify(|(yields, _)| yields.push(stock));
        }
    }
    by_value
}

/// A vertex holds two points at most, and the corners of a cell four.
fn best_incomes(mut yields: Vec<Worths>, cells: Worths) -> [Worths; GOAL + 1] {
    let mut incomes = [[0; LISTS]; GOAL + 1];
    for list in 0..LISTS {
        yields.sort_by_cached_key(|own| -own[list]);
        for points in 1..=GOAL {
            let next = yields.get((points - 1) / 2).map_or(0, |own| own[list]);
            incomes[points][list] = (incomes[points - 1][list] + next).min(4 * cells[list]);
        }
    }
    incomes
}

fn yield_at(scenario: &Scenario, vertex: Vertex, value: i64) -> Stock {
    let tiles = || scenario.tiles_at(vertex).filter(|tile| tile.value == value);
    std::array::from_fn(|resource| tiles().filter(|tile| tile.resource == resource).count() as i64)
}

/// The incomes once the first point's own is known.
fn with_first_point(incomes: [Worths; GOAL + 1], first: Worths) -> [Worths; GOAL + 1] {
    std::array::from_fn(|points| {
        let others = incomes[points.saturating_sub(1)];
        std::array::from_fn(|list| incomes[points][list].min(first[list] + others[list]))
    })
}
