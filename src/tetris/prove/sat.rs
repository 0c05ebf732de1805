//! SAT on a frame: by its outlines if they are few, or else by its own model.

use super::ladder::{Attempt, is_refuted};
use super::{exhaustive, outlines, theorems};
use crate::engine::EngineKind;
use crate::run::{Context, Cubes, Question, Reply};
use crate::tetris::Pieces;
use crate::tetris::models::{Placements, frame};
use crate::tetris::rules::frame::Frame;

/// Past this many cells, a model's clauses take too much memory for what they are likely to show.
pub(crate) const MAX_CELLS: i32 = 3000;
pub(super) const FIRST_WORK_PER_CELL: u64 = 100;

pub(crate) enum FrameSat {
    ByOutline(Box<Cubes<Pieces, Placements>>),
    /// The questions that are left of a frame and its transpose.
    Whole(Vec<Question<Pieces, Placements>>),
}

impl FrameSat {
    pub(super) fn by_outline(frame: Frame, context: &Context<Pieces>) -> Option<Self> {
        Some(Self::ByOutline(Box::new(outlines::cubes(frame, context)?)))
    }

    pub(super) fn whole(frame: Frame, context: &Context<Pieces>) -> Self {
        let pieces = context.case();
        let allowance = FIRST_WORK_PER_CELL * pieces.area() as u64;
        let question = |frame| {
            Question::new(frame::subproblem(pieces, frame), EngineKind::Sat, allowance).for_method(Self::NAME)
        };
        Self::Whole(frame.both_ways().filter(|&frame| !is_refuted(frame, context)).map(question).collect())
    }
}

impl Attempt for FrameSat {
    const NAME: &'static str = "sat-boxes";

    fn on(frame: Frame, context: &Context<Pieces>) -> Option<Self> {
        let pieces = context.case();
        if exhaustive::suits(frame, pieces) || (theorems::rule_out(frame, pieces) && !context.keeps_proofs())
        {
            None
        } else if outlines::are_few(frame, pieces) && context.suits_cubes() {
            Self::by_outline(frame, context)
        } else {
            Some(Self::whole(frame, context))
        }
    }

    fn is_promising(&self) -> bool {
        matches!(self, Self::ByOutline(_))
    }

    fn suspend(&self, context: &Context<Pieces>) {
        if let Self::ByOutline(cubes) = self {
            cubes.suspend(context);
        }
    }

    fn memory(&self) -> u64 {
        match self {
            Self::ByOutline(cubes) => cubes.memory(),
            Self::Whole(questions) => questions.iter().map(Question::memory).sum(),
        }
    }

    fn release(&mut self) -> bool {
        match self {
            Self::ByOutline(cubes) => cubes.question().forget(),
            Self::Whole(questions) => questions.iter_mut().for_each(Question::forget),
        }
        true
    }

    fn advance(&mut self, context: &Context<Pieces>) -> bool {
        match self {
            Self::ByOutline(cubes) => cubes.ask_next(context),
            Self::Whole(questions) => {
                questions.pop_if(|question| !matches!(context.ask(question), Reply::Undecided));
                !questions.is_empty()
            }
        }
    }
}
