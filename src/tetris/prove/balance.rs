//! The colouring rules. A packing without extra runs is its box less a staircase at each corner, and its
//! pieces must add up to the same colour balance as that shape.

use std::collections::BTreeSet;
use std::sync::OnceLock;

use super::counting::Rule;
use crate::tetris::rules::frame::Frame;
use crate::tetris::{Cell, Pieces, Shape};

/// With more empty cells than this, the staircases can reach nearly any balance.
const MAX_SLACK: usize = 8;

/// Dark cells less light ones under three colourings: striped columns, striped rows, a checkerboard.
type Balance = [i32; 3];

pub(crate) fn rule_against(frame: Frame, pieces: &Pieces) -> Option<Rule> {
    let slack = frame.slack(pieces) as usize;
    if frame.extra_runs > 0 || slack > MAX_SLACK {
        return None;
    }
    let (odd_width, odd_height) = (frame.width % 2, frame.height % 2);
    let full = balance_of_box(frame);
    let shapes = corner_balances(odd_width, odd_height)[slack]
        .iter()
        .map(|empty| [0, 1, 2].map(|at| full[at] - empty[at]));
    let mut possible = shapes.filter(|balance| checkerboard_allows(pieces, balance[2])).peekable();
    match possible.peek() {
        None => Some(Rule::Checkerboard),
        Some(_) => {
            (!possible.any(|balance| stripes_allow(pieces, balance[0], balance[1]))).then_some(Rule::Stripes)
        }
    }
}

/// Whether the pieces can match the colours of the box less just these cells.
pub(super) fn allows(frame: Frame, empties: &[Cell], pieces: &Pieces) -> bool {
    let (full, empty) = (balance_of_box(frame), balance_of(empties));
    let [columns, rows, checkerboard] = [0, 1, 2].map(|at| full[at] - empty[at]);
    checkerboard_allows(pieces, checkerboard) && stripes_allow(pieces, columns, rows)
}

fn balance_of_box(Frame { width, height, .. }: Frame) -> Balance {
    [width % 2 * height, height % 2 * width, width % 2 * (height % 2)]
}

fn balance_of(cells: &[Cell]) -> Balance {
    let sign = |coordinate: i32| 1 - 2 * (coordinate % 2);
    let colours = cells.iter().map(|&(x, y)| [sign(x), sign(y), sign(x + y)]);
    colours.fold([0; 3], |sum, colour| [0, 1, 2].map(|at| sum[at] + colour[at]))
}

/// A T has a balance of ±2, and every other piece has 0.
fn checkerboard_allows(pieces: &Pieces, balance: i32) -> bool {
    let most = 2 * pieces.count(Shape::T) as i32;
    balance.abs() <= most && (most - balance) % 4 == 0
}

/// An L or J has ±2 under both stripings. A T has ±2 under one of them, and an I has ±4 under one.
fn stripes_allow(pieces: &Pieces, columns: i32, rows: i32) -> bool {
    let [bars, ells, jays, tees] =
        [Shape::I, Shape::L, Shape::J, Shape::T].map(|shape| pieces.count(shape) as i32);
    let bars_needed = |balance: i32, twos: i32| {
        ((balance - 2 * twos) % 4 == 0).then(|| (balance.abs() - 2 * twos).max(0) / 4)
    };
    let spare_bars = |upright_tees: i32| {
        Some(
            bars - bars_needed(columns, ells + jays + upright_tees)?
                - bars_needed(rows, ells + jays + tees - upright_tees)?,
        )
    };
    // Spare bars cancel in pairs. An odd one needs a piece of ±2 to change sign against it.
    (0..=tees).filter_map(spare_bars).any(|spare| spare >= 0 && (spare % 2 == 0 || ells + jays + tees > 0))
}

/// Per number of cells, the balances that four corner staircases can have together.
fn corner_balances(odd_width: i32, odd_height: i32) -> &'static [BTreeSet<Balance>] {
    static TABLES: [OnceLock<Vec<BTreeSet<Balance>>>; 4] = [const { OnceLock::new() }; 4];
    TABLES[(2 * odd_width + odd_height) as usize].get_or_init(|| {
        let one_corner: BTreeSet<(usize, Balance)> =
            staircases(MAX_SLACK).iter().map(|cells| (cells.len(), balance_of(cells))).collect();
        let (right, bottom) = (2 * odd_width - 1, 2 * odd_height - 1);
        let mut sums = vec![BTreeSet::new(); MAX_SLACK + 1];
        sums[0].insert([0; 3]);
        for signs in [[1, 1, 1], [right, 1, right], [1, bottom, bottom], [right, bottom, right * bottom]] {
            let before = sums.clone();
            for (size, balance) in &one_corner {
                for (others, grown) in before.iter().zip(&mut sums[*size..]) {
                    grown.extend(
                        others.iter().map(|other| [0, 1, 2].map(|at| other[at] + signs[at] * balance[at])),
                    );
                }
            }
        }
        sums
    })
}

/// Every staircase at the top left that has at most this many cells.
pub(super) fn staircases(most: usize) -> Vec<Vec<Cell>> {
    let mut found: Vec<Vec<Cell>> = vec![Vec::new()];
    let mut next = 0;
    while let Some(above) = found.get(next).cloned() {
        let room = (most - above.len()) as i32;
        let (longest, row) = above.last().map_or((room, 0), |&(x, y)| (room.min(x + 1), y + 1));
        let with_row = |length| above.iter().copied().chain((0..length).map(|x| (x, row))).collect();
        found.extend((1..=longest).map(with_row));
        next += 1;
    }
    found
}
