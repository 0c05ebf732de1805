//! Frames, which every bound and every model is stated in. docs/tetris.md proves what is said here.
//!
//! Some optimum is connected, and a connected packing's semiperimeter is the width plus the height of its
//! bounding box, plus its extra runs: the runs of cells beyond one per row and column.

use serde::{Deserialize, Serialize};

use crate::tetris::{Cell, Piece, Pieces};

/// A bounding box, and the most extra runs that a packing in it may have.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct Frame {
    pub(crate) width: i32,
    pub(crate) height: i32,
    pub(crate) extra_runs: i32,
}

impl Frame {
    /// The cells that stay empty.
    pub(crate) fn slack(self, pieces: &Pieces) -> i32 {
        self.width * self.height - pieces.area()
    }

    /// The largest semiperimeter of a packing in this frame.
    pub(crate) fn semiperimeter(self) -> i32 {
        self.width + self.height + self.extra_runs
    }

    pub(crate) fn perimeter(self) -> u64 {
        2 * self.semiperimeter() as u64
    }

    pub(crate) fn transposed(self) -> Self {
        Self { width: self.height, height: self.width, ..self }
    }

    /// The frame and its transpose, or just the frame if it is square.
    pub(crate) fn both_ways(self) -> impl DoubleEndedIterator<Item = Self> {
        [self, self.transposed()].into_iter().take(if self.width == self.height { 1 } else { 2 })
    }

    /// The cells that must be empty if this one is, and it splits no run: those between it and a corner.
    pub(crate) fn corner_area(self, (x, y): Cell) -> i32 {
        (x + 1).min(self.width - x) * (y + 1).min(self.height - y)
    }

    /// The cell under the reflection that takes the top left to this corner. Corners count in reading order.
    pub(crate) fn flipped(self, (x, y): Cell, corner: usize) -> Cell {
        let flip = |at: i32, length: i32, flips: bool| if flips { length - 1 - at } else { at };
        (flip(x, self.width, corner % 2 == 1), flip(y, self.height, corner / 2 == 1))
    }

    /// The cells of each row (axis 0) or of each column (axis 1), in order.
    pub(crate) fn lines(self, axis: usize) -> impl Iterator<Item = Vec<Cell>> {
        let (count, length) = if axis == 0 { (self.height, self.width) } else { (self.width, self.height) };
        let cell = move |line, along| if axis == 0 { (along, line) } else { (line, along) };
        (0..count).map(move |line| (0..length).map(|along| cell(line, along)).collect())
    }

    /// The rows and then the columns, each with its axis.
    pub(crate) fn all_lines(self) -> impl Iterator<Item = (usize, Vec<Cell>)> {
        [0, 1].into_iter().flat_map(move |axis| self.lines(axis).map(move |line| (axis, line)))
    }

    pub(crate) fn contains(self, (x, y): Cell) -> bool {
        (0..self.width).contains(&x) && (0..self.height).contains(&y)
    }

    /// The cell's place in reading order.
    pub(crate) fn index(self, (x, y): Cell) -> usize {
        (y * self.width + x) as usize
    }

    /// In reading order.
    pub(crate) fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| (x, y)))
    }

    /// Every place in the box for a piece of one of the case's shapes.
    pub(crate) fn placements(self, pieces: &Pieces) -> impl Iterator<Item = Piece> + use<> {
        let orientations = pieces.orientations();
        let at = move |corner| orientations.clone().map(move |orientation| Piece { orientation, corner });
        self.cells()
            .flat_map(at)
            .filter(move |piece| piece.cells().into_iter().all(|cell| self.contains(cell)))
    }
}

/// The least sum of the sides of a box that has room for the pieces.
pub(crate) fn least_semiperimeter(pieces: &Pieces) -> i32 {
    if pieces.total() == 0 { 0 } else { (4 * pieces.area() - 1).isqrt() + 1 }
}

/// Up to a quarter turn, every connected packing of this semiperimeter or less has one of these frames.
/// They lie flat. The largest come first, and of each size the squarest.
pub(crate) fn frames(pieces: &Pieces, semiperimeter: i32) -> impl Iterator<Item = Frame> {
    let has_room = |frame: &Frame| i64::from(frame.width) * i64::from(frame.height) >= pieces.area().into();
    (least_semiperimeter(pieces)..=semiperimeter).rev().flat_map(move |sides| {
        let with_height =
            move |height| Frame { width: sides - height, height, extra_runs: semiperimeter - sides };
        (1..=sides / 2).rev().map(with_height).take_while(has_room)
    })
}
