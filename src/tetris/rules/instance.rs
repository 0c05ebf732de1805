//! One case: how many there are of each shape.

use std::fmt;

use super::check;
use crate::problem::{Problem, Violation, fingerprint};
use crate::tetris::{Orientation, Packing, Shape};

/// The most pieces of one shape in a case.
pub const MAX_COUNT: u32 = 3000;

/// A count is above [`MAX_COUNT`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("a case may have at most {MAX_COUNT} {0} pieces")]
pub struct TooManyPieces(pub Shape);

/// The pieces to pack.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Pieces {
    counts: [u32; 7],
}

impl Pieces {
    /// The counts of I, L, J, Z, S, T and O.
    pub fn new(counts: [u32; 7]) -> Result<Self, TooManyPieces> {
        match Shape::ALL.into_iter().find(|&shape| counts[shape as usize] > MAX_COUNT) {
            Some(shape) => Err(TooManyPieces(shape)),
            None => Ok(Self { counts }),
        }
    }

    /// The counts of I, L, J, Z, S, T and O.
    pub fn counts(&self) -> [u32; 7] {
        self.counts
    }

    /// How many there are of one shape.
    pub fn count(&self, shape: Shape) -> u32 {
        self.counts[shape as usize]
    }

    /// The number of pieces.
    pub fn total(&self) -> u32 {
        self.counts.iter().sum()
    }

    /// The shapes of which there are any.
    pub fn shapes(&self) -> impl Iterator<Item = Shape> + Clone + use<> {
        let counts = self.counts;
        Shape::ALL.into_iter().filter(move |&shape| counts[shape as usize] > 0)
    }

    /// The orientations of those shapes.
    pub(crate) fn orientations(&self) -> impl Iterator<Item = Orientation> + Clone + use<> {
        let counts = self.counts;
        Orientation::all().filter(move |orientation| counts[orientation.shape() as usize] > 0)
    }

    /// How many pieces must be added or taken away to reach these counts.
    pub(crate) fn changes_to(&self, counts: [u32; 7]) -> u32 {
        self.counts.iter().zip(counts).map(|(own, other)| own.abs_diff(other)).sum()
    }

    /// The case in a mirror. It has the same optimum.
    pub fn mirrored(&self) -> Self {
        Self { counts: Shape::ALL.map(|shape| self.count(shape.mirrored())) }
    }

    /// How many pieces are not of the filler's shape.
    pub(crate) fn besides_filler(&self) -> u32 {
        self.total() - self.count(self.filler())
    }

    /// The number of O, S and Z. Each covers one cell of each parity of row and column.
    pub(crate) fn on_lattice(&self) -> u32 {
        [Shape::O, Shape::S, Shape::Z].map(|shape| self.count(shape)).iter().sum()
    }

    /// The shape that most of the trouble is with: the commonest, with S and Z counting double.
    pub(crate) fn filler(&self) -> Shape {
        let weight = |&shape: &Shape| self.count(shape) << u8::from(shape.is_skew());
        Shape::ALL.into_iter().max_by_key(weight).unwrap_or(Shape::O)
    }

    /// The number of cells that the pieces cover.
    pub fn area(&self) -> i32 {
        4 * self.total() as i32
    }
}

impl fmt::Display for Pieces {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let parts: Vec<String> =
            self.shapes().map(|shape| format!("{} {shape}", self.count(shape))).collect();
        if parts.is_empty() {
            formatter.write_str("no pieces")
        } else {
            formatter.write_str(&parts.join(", "))
        }
    }
}

impl Problem for Pieces {
    type Answer = Packing;

    const NAME: &'static str = "tetris";
    const OBJECTIVE: &'static str = "perimeter";
    const GRANULARITY: u64 = 2;

    fn check(&self, packing: &Packing) -> Result<u64, Violation> {
        check::check(self, packing)
    }

    fn fingerprint(&self) -> u128 {
        fingerprint(Self::NAME, self.counts.map(u64::from))
    }

    fn twin(&self) -> Option<Self> {
        Some(self.mirrored()).filter(|mirrored| mirrored != self)
    }
}
