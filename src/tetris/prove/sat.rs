//! SAT on the model of a frame. It suits any frame that no other method has to itself.

use super::ladder::{Attempt, both_ways, is_refuted};
use super::{exhaustive, outlines};
use crate::engine::EngineKind;
use crate::run::{Context, Question, Reply};
use crate::tetris::Pieces;
use crate::tetris::models::{Placements, frame};
use crate::tetris::rules::frame::Frame;

/// Past this many cells, a model's clauses take too much memory for what they are likely to show.
pub(crate) const MAX_CELLS: i32 = 3000;
pub(super) const FIRST_WORK_PER_CELL: u64 = 100;

/// The questions that are left of a frame and its transpose.
pub(crate) struct FrameSat(Vec<Question<Pieces, Placements>>);

impl Attempt for FrameSat {
    fn on(frame: Frame, context: &Context<Pieces>) -> Option<Self> {
        let pieces = context.case();
        if exhaustive::suits(frame, pieces) || outlines::suit(frame, context) {
            return None;
        }
        let allowance = FIRST_WORK_PER_CELL * pieces.area() as u64;
        let question = |frame| Question::new(frame::subproblem(pieces, frame), EngineKind::Sat, allowance);
        Some(Self(both_ways(frame).filter(|&frame| !is_refuted(frame, context)).map(question).collect()))
    }

    fn advance(&mut self, context: &Context<Pieces>) -> bool {
        if self.0.last_mut().is_some_and(|question| !matches!(context.ask(question), Reply::Undecided)) {
            self.0.pop();
        }
        !self.0.is_empty()
    }
}
