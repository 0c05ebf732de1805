//! The counting rules: the lattice, and the colourings of a frame with no extra run.

use std::fmt;

use super::outlines::{self, Outline};
use crate::bound::Bound;
use crate::tetris::rules::frame::{Frame, frames, least_semiperimeter};
use crate::tetris::{Cell, Pieces, Shape};

/// Why a frame holds no packing. A later one is harder to see.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Reason {
    Lattice { cells: i32, needed: i32 },
    Checkerboard { outlines: usize, tees: u32 },
    Stripes { outlines: usize },
}

impl fmt::Display for Reason {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Lattice { cells, needed } => write!(
                formatter,
                "each of the {needed} O, S and Z covers a cell of even row and column, and it has {cells}"
            ),
            Self::Checkerboard { outlines, tees } => write!(
                formatter,
                "on a checkerboard, {tees} T at ±2 each cannot make the balance of any outline (of {outlines})"
            ),
            Self::Stripes { outlines } => write!(
                formatter,
                "with a checkerboard and stripes, the pieces cannot make the balances of any outline (of {outlines})"
            ),
        }
    }
}

pub(crate) fn area_bound(pieces: &Pieces) -> Bound {
    let reason = format!("no shape of {} cells has a smaller perimeter", pieces.area());
    Bound::at_least(2 * least_semiperimeter(pieces) as u64, "area", reason)
}

/// The least perimeter that has an open frame. It is named after the hardest rule that it takes.
pub(super) fn counting_bound(pieces: &Pieces) -> Bound {
    let hardest_at = |semiperimeter| {
        frames(pieces, semiperimeter)
            .try_fold(None, |hardest, frame| Some(hardest.max(Some(reason(frame, pieces)?))))?
    };
    let mut semiperimeter = least_semiperimeter(pieces);
    let mut hardest = None;
    while let Some(reason) = hardest_at(semiperimeter) {
        semiperimeter += 1;
        hardest = hardest.max(Some(reason));
    }
    let (by, reason) = match hardest {
        None => return area_bound(pieces),
        Some(Reason::Lattice { .. }) => (
            "lattice",
            "each O, S and Z covers a cell of even row and column, and a smaller shape has too few",
        ),
        Some(Reason::Checkerboard { .. }) => (
            "t-parity",
            "on a checkerboard, the T pieces cannot match the colours of any shape of smaller perimeter",
        ),
        Some(Reason::Stripes { .. }) => (
            "stripes",
            "with striped rows and columns, the pieces cannot match the colours of any shape of smaller perimeter",
        ),
    };
    Bound::at_least(2 * semiperimeter as u64, by, reason)
}

/// Whether the frame has room, and no counting rule excludes it.
pub(crate) fn is_open(frame: Frame, pieces: &Pieces) -> bool {
    frame.slack(pieces) >= 0 && reason(frame, pieces).is_none()
}

/// The frames that no counting rule excludes, each lying flat.
pub(crate) fn open_frames(pieces: &Pieces, semiperimeter: i32) -> impl Iterator<Item = Frame> {
    frames(pieces, semiperimeter).filter(|&frame| is_open(frame, pieces))
}

pub(super) fn reason(frame: Frame, pieces: &Pieces) -> Option<Reason> {
    let cells = (frame.width / 2) * (frame.height / 2);
    let needed = pieces.on_lattice() as i32;
    if cells < needed {
        return Some(Reason::Lattice { cells, needed });
    }
    let mut count = 0;
    let mut needs_stripes = false;
    for outline in outlines::of(frame, pieces)? {
        if has_colours(frame, &outline, pieces) {
            return None;
        }
        count += 1;
        needs_stripes |= fits_checkerboard(frame, &outline, pieces);
    }
    Some(match needs_stripes {
        true => Reason::Stripes { outlines: count },
        false => Reason::Checkerboard { outlines: count, tees: pieces.count(Shape::T) },
    })
}

pub(crate) fn has_colours(frame: Frame, outline: &Outline, pieces: &Pieces) -> bool {
    fits_checkerboard(frame, outline, pieces) && fits_stripes(frame, outline, pieces)
}

/// The dark cells less the light ones of a box without an outline's cells. `by` says which coordinates count.
fn balance(frame: Frame, outline: &Outline, by: Cell) -> i32 {
    let along = |length: i32, counts: i32| if counts == 1 { length % 2 } else { length };
    let of_empties: i32 = outline.iter().map(|&(x, y)| 1 - (by.0 * x + by.1 * y) % 2 * 2).sum();
    along(frame.width, by.0) * along(frame.height, by.1) - of_empties
}

fn fits_checkerboard(frame: Frame, outline: &Outline, pieces: &Pieces) -> bool {
    is_sum(balance(frame, outline, (1, 1)), pieces.count(Shape::T) as i32, 0)
}

/// Each T and each I counts under just one of the stripings, and each L and J under both.
fn fits_stripes(frame: Frame, outline: &Outline, pieces: &Pieces) -> bool {
    let [columns, rows] = [(1, 0), (0, 1)].map(|by| balance(frame, outline, by));
    let [bars, ells, jays, tees] =
        [Shape::I, Shape::L, Shape::J, Shape::T].map(|shape| pieces.count(shape) as i32);
    (0..=tees).any(|upright_tees| {
        let [by_columns, by_rows] = [upright_tees, tees - upright_tees].map(|own| ells + jays + own);
        // No more of either kind of I helps once the balance is within reach, except by its parity.
        let few = (columns.abs() / 4 + 2).min(bars);
        (0..=few).any(|upright| is_sum(columns, by_columns, upright) && is_sum(rows, by_rows, bars - upright))
    })
}

/// Whether this many numbers of ±2 and of ±4 can add up to `total`.
fn is_sum(total: i32, twos: i32, fours: i32) -> bool {
    let most = 2 * twos + 4 * fours;
    total.abs() <= most && (most - total) % if twos > 0 { 4 } else { 8 } == 0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sums_of_twos_and_fours_are_those_of_brute_force() {
        for (twos, fours) in (0..4).flat_map(|twos| (0..4).map(move |fours| (twos, fours))) {
            let sum = |signs: i32| -> i32 {
                (0..twos + fours).map(|at| (1 - (signs >> at & 1) * 2) * if at < twos { 2 } else { 4 }).sum()
            };
            for total in -20..=20 {
                assert_eq!(
                    is_sum(total, twos, fours),
                    (0..1 << (twos + fours)).any(|signs| sum(signs) == total)
                );
            }
        }
    }
}
