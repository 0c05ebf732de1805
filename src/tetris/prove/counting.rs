//! The counting bounds. docs/tetris.md proves each rule.
//!
//! Some optimum is connected, and a connected packing's half-perimeter is the width plus the height of
//! its bounding box, plus its gaps: the runs of cells beyond one per row and column.

use super::colouring;
use crate::run::Bound;
use crate::tetris::Pieces;

/// A bounding box, and the most gaps that a packing in it may have.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Frame {
    pub(crate) width: i32,
    pub(crate) height: i32,
    pub(crate) gaps: i32,
}

/// A reason that a frame holds no packing. A later one is harder to see.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Rule {
    Area,
    Lattice,
    Checkerboard,
    Stripes,
}

impl Frame {
    /// The cells that stay empty.
    pub(crate) fn slack(self, pieces: &Pieces) -> i32 {
        self.width * self.height - pieces.area()
    }

    /// The largest half-perimeter of a packing in this frame.
    pub(crate) fn half(self) -> i32 {
        self.width + self.height + self.gaps
    }

    pub(crate) fn transposed(self) -> Self {
        Self { width: self.height, height: self.width, ..self }
    }

    /// The cells that must be empty if this one is, and it opens no gap: those between it and a corner.
    pub(crate) fn corner_area(self, (x, y): (i32, i32)) -> i32 {
        (x + 1).min(self.width - x) * (y + 1).min(self.height - y)
    }

    pub(crate) fn ruled_out_by(self, pieces: &Pieces) -> Option<Rule> {
        if self.slack(pieces) < 0 {
            Some(Rule::Area)
        } else if (self.width / 2) * (self.height / 2) < pieces.on_lattice() as i32 {
            Some(Rule::Lattice)
        } else {
            colouring::rule_out(self, pieces)
        }
    }
}

/// The least sum of the sides of a box that has room for the pieces.
pub(crate) fn least_half(pieces: &Pieces) -> i32 {
    if pieces.total() == 0 { 0 } else { (4 * pieces.area() - 1).isqrt() + 1 }
}

/// Up to a quarter turn, every connected packing of half-perimeter `half` or less has one of these
/// frames. The squarest of each size come first, and the largest sizes.
pub(crate) fn frames(pieces: &Pieces, half: i32) -> impl Iterator<Item = Frame> {
    (least_half(pieces)..=half).rev().flat_map(move |sides| {
        let all = (1..=sides / 2).rev().map(move |height| Frame {
            width: sides - height,
            height,
            gaps: half - sides,
        });
        all.take_while(|frame| frame.slack(pieces) >= 0)
    })
}

/// The frames that no counting rule excludes.
pub(crate) fn open_frames(pieces: &Pieces, half: i32) -> impl Iterator<Item = Frame> {
    frames(pieces, half).filter(|frame| frame.ruled_out_by(pieces).is_none())
}

pub(crate) fn area_bound(pieces: &Pieces) -> Bound {
    let reason = format!("no shape of {} cells has a smaller perimeter", pieces.area());
    Bound::at_least(2 * least_half(pieces) as u64, "area", reason)
}

pub(crate) fn counting_bound(pieces: &Pieces) -> Bound {
    let (mut half, mut hardest) = (least_half(pieces), Rule::Area);
    while let Some(rule) = frames(pieces, half)
        .try_fold(None, |rule, frame| Some(rule.max(Some(frame.ruled_out_by(pieces)?))))
        .flatten()
    {
        (half, hardest) = (half + 1, hardest.max(rule));
    }
    let (name, reason) = match hardest {
        Rule::Area => return area_bound(pieces),
        Rule::Lattice => (
            "lattice",
            "each O, S and Z covers a cell of even row and column, and a smaller shape has too few",
        ),
        Rule::Checkerboard => (
            "t-parity",
            "on a checkerboard, the T pieces cannot match the colours of any shape of smaller perimeter",
        ),
        Rule::Stripes => (
            "stripes",
            "with striped rows and columns, the pieces cannot match the colours of any shape of smaller perimeter",
        ),
    };
    Bound::at_least(2 * half as u64, name, reason)
}
