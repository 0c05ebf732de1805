//! One case: how many there are of each shape.

use std::fmt;

use crate::tetris::Shape;

/// The most pieces of one shape in a case.
pub const MAX_COUNT: u32 = 3000;

/// The pieces to pack.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Pieces {
    counts: [u32; 7],
}

impl Pieces {
    /// The counts of I, L, J, Z, S, T and O. There is no case if one is above [`MAX_COUNT`].
    pub fn new(counts: [u32; 7]) -> Option<Self> {
        counts.iter().all(|&count| count <= MAX_COUNT).then_some(Self { counts })
    }

    pub fn counts(&self) -> [u32; 7] {
        self.counts
    }

    pub fn count(&self, shape: Shape) -> u32 {
        self.counts[shape as usize]
    }

    pub fn total(&self) -> u32 {
        self.counts.iter().sum()
    }

    /// The number of O, S and Z. Each covers one cell of each parity of row and column.
    pub(crate) fn on_lattice(&self) -> u32 {
        [Shape::O, Shape::S, Shape::Z].map(|shape| self.count(shape)).iter().sum()
    }

    /// The shape that most of the trouble is with: the commonest, with S and Z counting double.
    pub(crate) fn filler(&self) -> Shape {
        let weight = |&shape: &Shape| self.count(shape) << u8::from(matches!(shape, Shape::S | Shape::Z));
        Shape::ALL.into_iter().max_by_key(weight).unwrap_or(Shape::O)
    }

    /// The number of cells that the pieces cover.
    pub fn area(&self) -> i32 {
        4 * self.total() as i32
    }
}

impl fmt::Display for Pieces {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let present = Shape::ALL.into_iter().filter(|&shape| self.count(shape) > 0);
        let parts: Vec<String> = present.map(|shape| format!("{} {shape}", self.count(shape))).collect();
        if parts.is_empty() {
            formatter.write_str("no pieces")
        } else {
            formatter.write_str(&parts.join(", "))
        }
    }
}
