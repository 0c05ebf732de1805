//! A colouring: weights under which the pieces are heavier than any runs that the frame can have.

use crate::certificate::{Flaw, Reader, require};
use crate::tetris::Pieces;
use crate::tetris::rules::frame::Frame;

/// With these limits no sum overflows, and the work stays small.
const MAX_WEIGHT: u32 = 1_000_000;
const MAX_EXTRA_RUNS: i32 = 64;
/// Less than any sum of weights. Two of these can still be added.
const NONE: i64 = i64::MIN / 4;

/// The evidence is a row weight and a column weight for each cell, in reading order.
pub(super) fn check(frame: Frame, pieces: &Pieces, reader: &mut Reader) -> Result<(), Flaw> {
    require!(frame.extra_runs <= MAX_EXTRA_RUNS, "the frame has too many extra runs for a colouring");
    let read = |_| Ok([reader.signed(MAX_WEIGHT)?, reader.signed(MAX_WEIGHT)?]);
    let weights: Vec<[i64; 2]> = frame.cells().map(read).collect::<Result<_, Flaw>>()?;

    let mut of_pieces = 0;
    for shape in pieces.shapes() {
        let own = frame.placements(pieces).filter(|piece| piece.shape() == shape);
        let lightest = own
            .map(|piece| piece.cells().iter().flat_map(|&cell| weights[frame.index(cell)]).sum::<i64>())
            .min();
        // A shape that fits nowhere rules the frame out by itself.
        let Some(lightest) = lightest else { return Ok(()) };
        of_pieces += i64::from(pieces.count(shape)) * lightest;
    }

    // Per number of extra runs used, the most that the lines so far can weigh.
    let mut of_lines = vec![NONE; frame.extra_runs as usize + 1];
    of_lines[0] = 0;
    for (axis, line) in frame.all_lines() {
        of_lines = with_line(&of_lines, line.iter().map(|&cell| weights[frame.index(cell)][axis]));
    }
    let of_runs = of_lines.into_iter().max().unwrap_or(0);
    require!(of_pieces > of_runs, "the pieces weigh {of_pieces} or more, and the runs may weigh {of_runs}");
    Ok(())
}

/// The same after one more line, which has one run or more.
fn with_line(before: &[i64], weights: impl Iterator<Item = i64>) -> Vec<i64> {
    let mut in_run = vec![NONE; before.len()];
    let mut after_run = in_run.clone();
    for weight in weights {
        for extra in (0..before.len()).rev() {
            let after_break = extra.checked_sub(1).map_or(NONE, |fewer| after_run[fewer]);
            in_run[extra] = in_run[extra].max(before[extra]).max(after_break) + weight;
            after_run[extra] = after_run[extra].max(in_run[extra]);
        }
    }
    after_run
}
