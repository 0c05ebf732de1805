//! Raises the bound by 2 at a time, by refuting every frame that the counting rules leave open.

use super::counting::open_frames;
use super::exhaustive::{self, Searched};
use crate::engine::EngineKind;
use crate::run::{Context, Method, Question, Refutation, Reply, Step};
use crate::tetris::models::{Placements, frame};
use crate::tetris::rules::frame::Frame;
use crate::tetris::{Packing, Pieces};

/// Up to this many pieces, exhaustive search beats SAT.
const MAX_EXHAUSTIVE_PIECES: u32 = 12;
/// Past this many cells, a model's clauses take too much memory for what they are likely to show.
const MAX_SAT_CELLS: i32 = 3000;
const FIRST_WORK_PER_CELL: u64 = 100;

/// The frames that must be refuted to rule out a perimeter: lying flat, and standing.
pub(crate) fn frames_to_refute(pieces: &Pieces, perimeter: u64) -> Vec<Frame> {
    let mut frames: Vec<Frame> =
        open_frames(pieces, (perimeter / 2) as i32).flat_map(|frame| [frame, frame.transposed()]).collect();
    frames.dedup();
    frames
}

#[derive(Debug, Default)]
pub(crate) struct FrameRefuter {
    question: Option<Question<Pieces, Placements>>,
}

impl Method<Pieces> for FrameRefuter {
    fn step(&mut self, context: &Context<Pieces>) -> Step {
        let pieces = context.case();
        let perimeter = context.lower_bound();
        if pieces.total() == 0 || pieces.area() > MAX_SAT_CELLS {
            return Step::Exhausted;
        }
        let is_open = |frame: &Frame| context.refutation(&frame::name_of(*frame)).is_none();
        let Some(next) = frames_to_refute(pieces, perimeter).into_iter().find(is_open) else {
            context.conclude(perimeter);
            return Step::Continue { weight: 0.3 };
        };
        if pieces.total() <= MAX_EXHAUSTIVE_PIECES && exhaustive::fits(next) {
            match exhaustive::search(pieces, next, context.budget) {
                Searched::Packed(placed) => _ = context.offer(Packing::of_pieces(placed), "exhaustive"),
                Searched::Impossible => {
                    for frame in [next, next.transposed()] {
                        context.record(Refutation::by_method(frame::name_of(frame), perimeter, "exhaustive"));
                    }
                }
                Searched::Undecided => {}
            }
            return Step::Continue { weight: 10.0 };
        }
        self.question.take_if(|question| *question.subproblem().name() != frame::name_of(next));
        let allowance = FIRST_WORK_PER_CELL * pieces.area() as u64;
        let question = self.question.get_or_insert_with(|| {
            Question::new(frame::subproblem(pieces, next), EngineKind::Sat, allowance)
        });
        match context.ask(question) {
            Reply::GivenUp => Step::Exhausted,
            _ => Step::Continue { weight: if pieces.total() < 120 { 1.0 } else { 0.2 } },
        }
    }
}
