//! The colouring rules. A packing without extra runs is its box less a staircase at each corner, and its
//! pieces must add up to the same colour balance as that shape.

use std::collections::BTreeSet;
use std::sync::OnceLock;

use super::counting::Rule;
use crate::tetris::rules::frame::Frame;
use crate::tetris::{Pieces, Shape};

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
    let full = [odd_width * frame.height, odd_height * frame.width, odd_width * odd_height];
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
        let mut one_corner = BTreeSet::new();
        staircases(0, MAX_SLACK as i32, 0, [0; 3], &mut one_corner);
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

/// Collects the size and balance of each staircase at the top left that goes on from `row`.
fn staircases(row: i32, longest: i32, size: usize, balance: Balance, found: &mut BTreeSet<(usize, Balance)>) {
    found.insert((size, balance));
    let sign = 1 - 2 * (row % 2);
    for length in 1..=longest.min((MAX_SLACK - size) as i32) {
        let grown = [balance[0] + length % 2, balance[1] + sign * length, balance[2] + sign * (length % 2)];
        staircases(row + 1, length, size + length as usize, grown, found);
    }
}
