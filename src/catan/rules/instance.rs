//! One case: the map, the costs and the rolls.

use std::fmt;

pub const MAX_CELLS: usize = 1_000_000;
pub const MAX_STEPS: usize = 10_000_000;
pub const MAX_COST: i64 = 1_000_000_000;
/// The largest exchange rate, point value or roll.
pub const MAX_VALUE: i64 = 1_000_000_000_000_000_000;
/// The points that win. Each settlement and each upgrade is one.
pub(crate) const GOAL: usize = 10;

/// An amount of each of the four resources.
pub type Stock = [i64; 4];

/// A corner of the map's cells.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Vertex {
    pub row: i32,
    pub column: i32,
}

impl Vertex {
    pub fn distance(self, other: Self) -> u32 {
        self.row.abs_diff(other.row).saturating_add(self.column.abs_diff(other.column))
    }
}

impl fmt::Display for Vertex {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "({}, {})", self.row, self.column)
    }
}

/// A rectangle of vertices, with both corners included.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Region {
    pub(crate) low: Vertex,
    pub(crate) high: Vertex,
}

impl Region {
    /// The bounding box of some vertices.
    pub(crate) fn around(vertices: impl IntoIterator<Item = Vertex>) -> Self {
        let grow = |Self { low, high }, other: Self| Self {
            low: Vertex { row: low.row.min(other.low.row), column: low.column.min(other.low.column) },
            high: Vertex { row: high.row.max(other.high.row), column: high.column.max(other.high.column) },
        };
        let origin = Self { low: Vertex::default(), high: Vertex::default() };
        vertices.into_iter().map(|vertex| Self { low: vertex, high: vertex }).reduce(grow).unwrap_or(origin)
    }

    /// This region with a margin, cut down to `limit`.
    pub(crate) fn widened(self, margin: i32, limit: Self) -> Self {
        let shifted = |vertex: Vertex, by: i32| {
            limit.nearest(Vertex {
                row: vertex.row.saturating_add(by),
                column: vertex.column.saturating_add(by),
            })
        };
        Self { low: shifted(self.low, -margin), high: shifted(self.high, margin) }
    }

    pub(crate) fn nearest(self, vertex: Vertex) -> Vertex {
        Vertex {
            row: vertex.row.clamp(self.low.row, self.high.row),
            column: vertex.column.clamp(self.low.column, self.high.column),
        }
    }

    pub(crate) fn contains(self, vertex: Vertex) -> bool {
        self.nearest(vertex) == vertex
    }

    pub(crate) fn size(self) -> usize {
        self.index(self.high) + 1
    }

    /// The vertex's place in reading order.
    pub(crate) fn index(self, vertex: Vertex) -> usize {
        (vertex.row - self.low.row) as usize * (self.high.column - self.low.column + 1) as usize
            + (vertex.column - self.low.column) as usize
    }

    pub(crate) fn vertices(self) -> impl Iterator<Item = Vertex> + Clone {
        (self.low.row..=self.high.row).flat_map(move |row| {
            (self.low.column..=self.high.column).map(move |column| Vertex { row, column })
        })
    }

    /// Each possible road once, from its upper or left end.
    pub(crate) fn edges(self) -> impl Iterator<Item = [Vertex; 2]> {
        let onward = |from: Vertex| {
            [[from, Vertex { column: from.column + 1, ..from }], [from, Vertex { row: from.row + 1, ..from }]]
        };
        self.vertices().flat_map(onward).filter(move |&[_, to]| self.contains(to))
    }
}

/// A cell of the map.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Tile {
    /// From 0 to 3: one less than in the files.
    pub resource: usize,
    /// The roll on which it produces.
    pub value: i64,
}

/// A game to plan. [`crate::catan::Catan`] reads one from text, and so keeps it within the limits.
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
