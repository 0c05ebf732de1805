//! The map's vertices, and rectangles of them.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A corner of the map's cells.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Vertex {
    /// From 0 at the top.
    pub row: i32,
    /// From 0 at the left.
    pub column: i32,
}

impl Vertex {
    /// The fewest roads between the two.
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
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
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
        vertices.into_iter().map(Self::at).reduce(grow).unwrap_or_default()
    }

    pub(crate) fn at(vertex: Vertex) -> Self {
        Self { low: vertex, high: vertex }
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

    /// Each possible road in both directions, in the order of [`Self::edges`].
    pub(crate) fn arcs(self) -> impl Iterator<Item = [Vertex; 2]> {
        self.edges().flat_map(|[one, other]| [[one, other], [other, one]])
    }

    /// Each possible road once, from its upper or left end.
    pub(crate) fn edges(self) -> impl Iterator<Item = [Vertex; 2]> {
        let onward = |from: Vertex| {
            [[from, Vertex { column: from.column + 1, ..from }], [from, Vertex { row: from.row + 1, ..from }]]
        };
        self.vertices().flat_map(onward).filter(move |&[_, to]| self.contains(to))
    }
}
