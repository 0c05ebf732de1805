//! The counting bounds. docs/tetris.md proves each rule.

use super::balance;
use crate::bound::Bound;
use crate::tetris::Pieces;
use crate::tetris::rules::frame::{Frame, frames, least_semiperimeter};

/// A reason that a frame holds no packing. A later one is harder to see.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Rule {
    Area,
    Lattice,
    Checkerboard,
    Stripes,
}

/// The cheapest rule that excludes a frame, if any does.
pub(crate) fn rule_against(frame: Frame, pieces: &Pieces) -> Option<Rule> {
    if frame.slack(pieces) < 0 {
        Some(Rule::Area)
    } else if (frame.width / 2) * (frame.height / 2) < pieces.on_lattice() as i32 {
        Some(Rule::Lattice)
    } else {
        balance::rule_against(frame, pieces)
    }
}

pub(crate) fn is_open(frame: Frame, pieces: &Pieces) -> bool {
    rule_against(frame, pieces).is_none()
}

/// The frames that no counting rule excludes, each lying flat.
pub(crate) fn open_frames(pieces: &Pieces, semiperimeter: i32) -> impl Iterator<Item = Frame> {
    frames(pieces, semiperimeter).filter(|&frame| is_open(frame, pieces))
}

/// The hardest rule that it takes to exclude every frame of this semiperimeter, if the rules can.
fn hardest_rule(pieces: &Pieces, semiperimeter: i32) -> Option<Rule> {
    let mut hardest = None;
    for frame in frames(pieces, semiperimeter) {
        hardest = hardest.max(Some(rule_against(frame, pieces)?));
    }
    hardest
}

pub(crate) fn area_bound(pieces: &Pieces) -> Bound {
    let reason = format!("no shape of {} cells has a smaller perimeter", pieces.area());
    Bound::at_least(2 * least_semiperimeter(pieces) as u64, "area", reason)
}

pub(crate) fn counting_bound(pieces: &Pieces) -> Bound {
    let mut semiperimeter = least_semiperimeter(pieces);
    let mut hardest = Rule::Area;
    while let Some(rule) = hardest_rule(pieces, semiperimeter) {
        semiperimeter += 1;
        hardest = hardest.max(rule);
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
    Bound::at_least(2 * semiperimeter as u64, name, reason)
}
