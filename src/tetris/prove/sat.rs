//! SAT on a frame: by its outlines if they are few, or else by its own model.

use super::ladder::{Attempt, is_refuted};
use super::{exhaustive, outlines, theorems};
use crate::engine::EngineKind;
use crate::run::{Context, Cubes, Question, Reply};
use crate::tetris::Pieces;
use crate::tetris::models::{Placements, frame};
use crate::tetris::rules::frame::Frame;

pub(crate) struct Params {
    /// Past this many cells, a model's clauses take too much memory for what they are likely to show.
    pub(crate) most_cells: i32,
    /// It waits for this much work times the square of pieces and shapes, which is about what an easy model takes.
    delay_factor: u64,
    /// The allowance of a question's first turn.
    pub(crate) first_work_per_cell: u64,
    /// A frame with this slack has 574 outlines, and each further cell doubles them.
    pub(crate) most_slack_by_outline: i32,
}

pub(crate) const PARAMS: Params =
    Params { most_cells: 3000, delay_factor: 2, first_work_per_cell: 100, most_slack_by_outline: 6 };

pub(crate) fn delay(pieces: &Pieces) -> u64 {
    PARAMS.delay_factor * (u64::from(pieces.total()) * pieces.shapes().count() as u64).pow(2)
}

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
        let allowance = PARAMS.first_work_per_cell * pieces.area() as u64;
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
