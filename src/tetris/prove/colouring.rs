//! A colouring that a linear program finds, and integers check. docs/tetris.md has the argument.

use super::ladder::{Attempt, refute};
use crate::certificate::Writer;
use crate::engine::linear_program_work;
use crate::run::{Context, Question, Reply};
use crate::tetris::Pieces;
use crate::tetris::models::colouring::{self, Colouring};
use crate::tetris::rules::frame::{Frame, least_semiperimeter};

pub(crate) struct LpColouring(Frame);

struct Params {
    /// A linear program cannot be paused, so the method waits for the work of this many.
    delay_in_frames: u64,
}

const PARAMS: Params = Params { delay_in_frames: 4 };

pub(crate) fn delay(pieces: &Pieces) -> u64 {
    let side = least_semiperimeter(pieces) / 2 + 1;
    let typical = colouring::subproblem(pieces, Frame { width: side, height: side, extra_runs: 0 });
    PARAMS.delay_in_frames * linear_program_work(typical.size())
}

impl Attempt for LpColouring {
    const NAME: &'static str = "colouring";

    fn on(frame: Frame, _: &Context<Pieces>) -> Option<Self> {
        Some(Self(frame))
    }

    fn advance(&mut self, context: &Context<Pieces>) -> bool {
        let (frame, pieces) = (self.0, context.case());
        let subproblem = colouring::subproblem(pieces, frame);
        // The solve cannot be paused, so it waits for a turn that has room for it.
        if context.budget.work_left() < linear_program_work(subproblem.size()) {
            context.budget.spend(context.budget.work_left() / 8);
            return true;
        }
        let mut question = Question::continuous(subproblem);
        if let (Reply::Rounded(values), Some(encoding)) = (context.ask(&mut question), question.encoding())
            && let colouring = encoding.decoder.colouring(&values)
            && rules_out(&colouring, frame, pieces)
        {
            let mut weights = Writer::default();
            for &weight in colouring.as_flattened() {
                weights.signed(weight);
            }
            refute(frame, "colouring", Some(weights), context);
        }
        false
    }
}

/// Whether the pieces, each where it weighs least, weigh more than any choice of runs can.
fn rules_out(colouring: &Colouring, frame: Frame, pieces: &Pieces) -> bool {
    let mut lightest = [i64::MAX; 7];
    for piece in frame.placements(pieces) {
        let weight = piece.cells().iter().flat_map(|&cell| colouring[frame.index(cell)]).sum();
        lightest[piece.shape() as usize] = lightest[piece.shape() as usize].min(weight);
    }
    let weight_of_all = |shape| i128::from(pieces.count(shape)) * i128::from(lightest[shape as usize]);
    pieces.shapes().map(weight_of_all).sum::<i128>() > heaviest_runs(colouring, frame).into()
}

/// The most that one run in each line, and the frame's extra runs, can weigh.
fn heaviest_runs(colouring: &Colouring, frame: Frame) -> i64 {
    const IMPOSSIBLE: i64 = i64::MIN / 4;
    let most = frame.extra_runs as usize;
    // Each list is by the extra runs allowed.
    let mut all_lines = vec![0; most + 1];
    for (axis, line) in frame.all_lines() {
        let (mut ending_here, mut so_far) = (vec![IMPOSSIBLE; most + 1], vec![IMPOSSIBLE; most + 1]);
        for weight in line.into_iter().map(|cell| colouring[frame.index(cell)][axis]) {
            for extra in (0..=most).rev() {
                let after_earlier_runs = extra.checked_sub(1).map_or(IMPOSSIBLE, |fewer| so_far[fewer]);
                ending_here[extra] = ending_here[extra].max(after_earlier_runs).max(0) + weight;
                so_far[extra] = so_far[extra].max(ending_here[extra]);
            }
        }
        for extra in (0..=most).rev() {
            all_lines[extra] =
                (0..=extra).fold(IMPOSSIBLE, |best, own| best.max(all_lines[extra - own] + so_far[own]));
        }
    }
    all_lines[most]
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;

    #[test]
    fn no_set_of_cells_outweighs_the_heaviest_runs() {
        let mut rng = crate::generate::seeded(0);
        for extra_runs in [0, 0, 1, 1, 2, 3] {
            let frame = Frame { width: 4, height: 3, extra_runs };
            for axis in [0, 1] {
                // With weights on one axis only, its lines are free of each other and the bound is exact.
                let mut colouring = vec![[0; 2]; 12];
                colouring.iter_mut().for_each(|weights| weights[axis] = rng.random_range(-9..=9));
                let weight_if_allowed = |set: u32| {
                    let has = |cell| set >> frame.index(cell) & 1 == 1;
                    let runs =
                        |line: Vec<_>| line.split(|&cell| !has(cell)).filter(|run| !run.is_empty()).count();
                    let extra: Option<usize> = frame.lines(axis).map(|line| runs(line).checked_sub(1)).sum();
                    let cells = frame.cells().filter(|&cell| has(cell));
                    (extra? <= extra_runs as usize)
                        .then(|| cells.map(|cell| colouring[frame.index(cell)][axis]).sum())
                };
                assert_eq!(
                    (0..1 << 12).filter_map(weight_if_allowed).max(),
                    Some(heaviest_runs(&colouring, frame))
                );
            }
        }
    }
}
