//! Raises the bound by 2 at a time, by refuting every frame that the counting rules leave open.

use super::counting::{Frame, open_frames};
use super::exhaustive::{self, Searched};
use crate::engine::{Engine, Proved};
use crate::run::{Bound, Context, Proof};
use crate::tetris::models::boxes::{self, Counts};
use crate::tetris::{Packing, Pieces};

/// Up to this many pieces, exhaustive search beats SAT.
const MAX_EXHAUSTIVE_PIECES: u32 = 12;
/// Past this many cells, a model's clauses take too much memory for what they are likely to show.
const MAX_SAT_CELLS: i32 = 3000;
/// A frame's first allowance of work, per cell.
const FIRST_WORK_PER_CELL: u64 = 300;
/// An undecided frame is started again, so its allowance grows fast.
const ALLOWANCE_GROWTH: u64 = 3;

/// The progress of refuting one perimeter.
#[derive(Debug)]
pub(crate) struct Refuter {
    /// The half-perimeter that `open` belongs to. It is negative before the first step.
    half: i32,
    open: Vec<Frame>,
    proofs: Vec<Proof>,
    used_sat: bool,
    counts: Counts,
    allowance: u64,
    is_stuck: bool,
    /// Whether the case is so small that its frames are searched directly.
    pub(crate) is_exhaustive: bool,
}

impl Refuter {
    pub(crate) fn new(pieces: &Pieces) -> Self {
        Self {
            half: -1,
            open: Vec::new(),
            proofs: Vec::new(),
            used_sat: false,
            counts: Counts::Relaxed,
            allowance: FIRST_WORK_PER_CELL * pieces.area() as u64,
            is_stuck: pieces.area() > MAX_SAT_CELLS,
            is_exhaustive: pieces.total() <= MAX_EXHAUSTIVE_PIECES,
        }
    }

    /// The most work that the next step takes, unless no step can help.
    pub(crate) fn next_cost(&self) -> Option<u64> {
        (!self.is_stuck).then_some(self.allowance)
    }

    /// Works on one frame.
    pub(crate) fn step(&mut self, context: &Context<Pieces>) {
        let (pieces, half) = (context.case(), (context.lower_bound() / 2) as i32);
        if pieces.total() == 0 {
            // The empty packing has no frame, so having none left would prove nothing.
            context.offer(Packing::of_pieces(Vec::new()), "exhaustive");
            return;
        }
        if half != self.half {
            // The roomiest frame is the likeliest to hold a packing, which would end the attempt.
            self.open = open_frames(pieces, half).collect();
            self.open.reverse();
            (self.half, self.used_sat) = (half, false);
            self.proofs.clear();
        }
        if let Some(&frame) = self.open.last() {
            let outcome = match self.is_exhaustive && exhaustive::fits(frame) {
                true => exhaustive::search(pieces, frame, context.stop),
                false => self.ask_sat(context, frame),
            };
            match outcome {
                Searched::Packed(placed) => _ = context.offer(Packing::of_pieces(placed), "exhaustive"),
                Searched::Impossible => _ = self.open.pop(),
                Searched::Undecided => {}
            }
        }
        if self.open.is_empty() {
            context.prove(self.bound());
        }
    }

    fn ask_sat(&mut self, context: &Context<Pieces>, frame: Frame) -> Searched {
        let encoding = boxes::build(context.case(), &[frame], 2 * self.half as u64, self.counts);
        let stop = context.stop.or_after(self.allowance);
        let mut offer =
            |values: &[i64]| _ = encoding.decoder.decode(values).map(|packing| context.offer(packing, "sat"));
        match context.solve(Engine::Sat, &encoding.model, &stop, &mut offer) {
            Some(verdict) if verdict.proved == Proved::Infeasible => {
                let rules_out = format!(
                    "perimeter {} or less in a {} × {} box",
                    2 * self.half,
                    frame.width,
                    frame.height
                );
                self.proofs.extend(verdict.into_proof(rules_out));
                self.used_sat = true;
                return Searched::Impossible;
            }
            Some(verdict) if verdict.solution.is_some() => self.counts = Counts::Exact,
            Some(_) => self.allowance = self.allowance.saturating_mul(ALLOWANCE_GROWTH),
            None => self.is_stuck = true,
        }
        Searched::Undecided
    }

    fn bound(&mut self) -> Bound {
        let (by, method) =
            if self.used_sat { ("sat-boxes", "SAT") } else { ("exhaustive", "exhaustive search") };
        let reason = format!(
            "{method} refuted every box that the counting rules allow for perimeter {}",
            2 * self.half
        );
        Bound {
            proofs: std::mem::take(&mut self.proofs),
            ..Bound::at_least(2 * self.half as u64 + 2, by, reason)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problem::Problem;
    use crate::run::with_context;

    #[test]
    fn a_case_with_no_pieces_gets_no_bound() {
        let nothing = Pieces::new([0; 7]).unwrap();
        with_context(&nothing, 1, |context| {
            Refuter::new(&nothing).step(context);
            assert_eq!(context.lower_bound(), 0);
        });
    }

    /// With no beam before it, only the refuter's own packing stops it from raising the bound too far.
    #[test]
    fn sat_box_by_box_reaches_each_optimum_and_no_more() {
        let table =
            std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/tetris-optima.txt"))
                .unwrap();
        let rows =
            table.lines().map(|line| line.split(' ').map(|word| word.parse().unwrap()).collect::<Vec<u32>>());
        let cases = rows.map(|row| (Pieces::new(row[..7].try_into().unwrap()).unwrap(), u64::from(row[7])));
        let beyond_counting = cases.filter(|(pieces, optimum)| pieces.cheap_bound().value() < Some(*optimum));
        for (pieces, optimum) in beyond_counting.step_by(23) {
            with_context(&pieces, 1, |context| {
                let mut refuter = Refuter { is_exhaustive: false, ..Refuter::new(&pieces) };
                while context.objective().is_none() {
                    refuter.step(context);
                }
                assert_eq!(
                    (context.objective(), context.lower_bound()),
                    (Some(optimum), optimum),
                    "{pieces}"
                );
            });
        }
    }
}
