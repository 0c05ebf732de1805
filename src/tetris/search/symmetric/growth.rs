//! Which small squares to pull apart, and into which boxes, for S or Z with many O.

use std::ops::Range;

use crate::tetris::models::seamed::Growth;
use crate::tetris::prove::counting::is_open;
use crate::tetris::rules::frame::Frame;
use crate::tetris::{Pieces, Shape};

/// With fewer pieces, SAT is quick enough on the whole box.
const MIN_PIECES: u32 = 150;
/// In the models that are solved soonest, about this share of the O is in the centre's block.
const CENTRE_SHARE: f64 = 0.51;
/// They leave about this many cells empty for each skew piece.
const SLACK_PER_SKEW: f64 = 0.48;

/// Whether there is O for the centre, a skew shape for the strips, and nothing but O, S and Z.
pub(crate) fn suits(pieces: &Pieces) -> bool {
    let skews = pieces.count(Shape::S).max(pieces.count(Shape::Z));
    pieces.total() >= MIN_PIECES
        && pieces.on_lattice() == pieces.total()
        && 4 * skews.min(pieces.count(Shape::O)) >= pieces.total()
}

/// For each semiperimeter the squarest box with even sides, from squares of a quarter to seven eighths of its side.
pub(super) fn candidates(pieces: &Pieces, semiperimeters: Range<i32>) -> impl Iterator<Item = Growth> {
    let squarest = |half: i32| Frame { width: 2 * (half - half / 2), height: 2 * (half / 2), extra_runs: 0 };
    let frames = semiperimeters.rev().filter(|sides| sides % 2 == 0).map(move |sides| squarest(sides / 2));
    frames.filter(|&frame| is_open(frame, pieces)).flat_map(|frame| {
        (frame.width / 4..=frame.width * 7 / 8).filter_map(move |side| Growth::new(frame, side))
    })
}

/// How many times less work it gets than the most promising. Both tolerances are measured.
pub(super) fn handicap(growth: Growth, pieces: &Pieces) -> u64 {
    let squares = f64::from(pieces.count(Shape::O));
    let (columns, rows) = growth.added();
    let centre_error = f64::from(columns + rows) / 2.0 - (4.0 * CENTRE_SHARE * squares).sqrt();
    let skews = f64::from(pieces.total()) - squares;
    let slack_error = f64::from(growth.frame.slack(pieces)) - SLACK_PER_SKEW * skews;
    let slack_tolerance = f64::from(pieces.area()) / 40.0;
    (1.0 + (centre_error / 1.3).powi(2) + (slack_error / slack_tolerance).powi(2)) as u64
}
