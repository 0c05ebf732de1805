//! A box with the turns that map a packing in it to itself.

use super::frame::Frame;
use crate::tetris::{Cell, Piece};

/// A frame with no extra run, and how many equal turns bring a packing back to its start: 1, 2 or 4.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Symmetry {
    pub(crate) frame: Frame,
    pub(crate) fold: i32,
}

impl Symmetry {
    pub(crate) fn new(frame: Frame, fold: i32) -> Option<Self> {
        (fold == 1 || fold == 2 || (fold == 4 && frame.width == frame.height)).then_some(Self { frame, fold })
    }

    /// The cell that the turns keep in place, if there is one. No piece can cover it.
    pub(crate) fn centre(self) -> Option<Cell> {
        let Frame { width, height, .. } = self.frame;
        (self.fold > 1 && width % 2 == 1 && height % 2 == 1).then_some((width / 2, height / 2))
    }

    fn turn(self, (x, y): Cell) -> Cell {
        let (right, bottom) = (self.frame.width - 1, self.frame.height - 1);
        match self.fold {
            4 => (right - y, x),
            2 => (right - x, bottom - y),
            _ => (x, y),
        }
    }

    /// The cell, and those that the turns take it to.
    pub(crate) fn copies(self, cell: Cell) -> impl Iterator<Item = Cell> {
        std::iter::successors(Some(cell), move |&cell| Some(self.turn(cell))).take(self.fold as usize)
    }

    /// The index of the first of a cell's copies. It stands for them all.
    pub(crate) fn leader(self, cell: Cell) -> usize {
        self.copies(cell).map(|copy| self.frame.index(copy)).fold(usize::MAX, usize::min)
    }

    /// The distinct pieces that the turns take this one to.
    pub(crate) fn orbit(self, piece: Piece) -> Vec<Piece> {
        let turned = |last: &Piece| {
            Piece::covering(last.cells().map(|cell| self.turn(cell))).filter(|&next| next != piece)
        };
        std::iter::successors(Some(piece), turned).collect()
    }
}
