//! Raises the bound by 2 at a time, by refuting every frame that the counting rules leave open.

use std::sync::Arc;

use crate::certificate::Writer;
use crate::model::SubproblemName;
use crate::run::{Context, Method, Refutation, Step};
use crate::tetris::Pieces;
use crate::tetris::models::frame;
use crate::tetris::rules::frame::Frame;
use crate::tetris::verify::counting::open_frames;

/// One method's work on one frame, lying flat and standing.
pub(crate) trait Attempt: Send + Sized {
    const NAME: &'static str;

    /// Nothing if the method does not suit the frame.
    fn on(frame: Frame, context: &Context<Pieces>) -> Option<Self>;

    /// Does a short piece of work, and records what it refutes. Returns whether there is more to do.
    fn advance(&mut self, context: &Context<Pieces>) -> bool;

    /// Leaves a bookmark for [`Self::on`] in the next run.
    fn suspend(&self, _context: &Context<Pieces>) {}

    fn memory(&self) -> u64 {
        0
    }

    /// Drops what it holds. Returns whether it can go on without, or else must be started again.
    fn release(&mut self) -> bool {
        false
    }
}

/// The subproblems that must be refuted to rule out a perimeter.
pub(crate) fn parts(pieces: &Pieces, perimeter: u64) -> Vec<SubproblemName> {
    open_frames(pieces, (perimeter / 2) as i32).flat_map(Frame::both_ways).map(frame::name_of).collect()
}

pub(super) fn is_refuted(frame: Frame, context: &Context<Pieces>) -> bool {
    context.refutation(&frame::name_of(frame)).is_some()
}

/// Records that no turn of any connected packing has this frame. The evidence's rule has the method's name.
pub(super) fn refute(frame: Frame, method: &str, evidence: Option<Writer>, context: &Context<Pieces>) {
    let evidence = evidence.filter(|_| context.keeps_proofs());
    let evidence = evidence.map(|numbers| Arc::new(numbers.finish(frame::name_of(frame), method)));
    for frame in frame.both_ways() {
        let refutation = Refutation::by_method(frame::name_of(frame), frame.perimeter(), method);
        context.record(refutation.with_evidence(evidence.clone()));
    }
}

/// Takes one method through the open frames of the least perimeter that is not ruled out.
pub(crate) struct Ladder<A> {
    current: Option<(Frame, A)>,
    tried: Vec<Frame>,
}

impl<A: Attempt> Ladder<A> {
    pub(crate) fn new() -> Self {
        Self { current: None, tried: Vec::new() }
    }

    fn start_next(&mut self, open: &[Frame], context: &Context<Pieces>) -> Option<(Frame, A)> {
        self.tried.retain(|frame| open.contains(frame));
        open.iter().find_map(|&frame| {
            let is_new = !self.tried.contains(&frame);
            self.tried.extend(is_new.then_some(frame));
            Some((frame, is_new.then(|| A::on(frame, context))??))
        })
    }
}

impl<A: Attempt> Method<Pieces> for Ladder<A> {
    fn step(&mut self, context: &Context<Pieces>) -> Step {
        let perimeter = context.lower_bound();
        let go_on = Step::Continue { weight: 1.0 };
        let open: Vec<Frame> = open_frames(context.case(), (perimeter / 2) as i32)
            .filter(|&frame| !frame.both_ways().all(|frame| is_refuted(frame, context)))
            .collect();
        if open.is_empty() {
            context.conclude(perimeter);
            return go_on;
        }
        let current = self.current.take().filter(|(frame, _)| open.contains(frame));
        let Some((frame, mut attempt)) = current.or_else(|| self.start_next(&open, context)) else {
            return Step::Wait;
        };
        // An attempt that a signal has stopped is kept, so that `release` can have it started again.
        if attempt.advance(context) || (context.budget.is_signalled() && !is_refuted(frame, context)) {
            self.current = Some((frame, attempt));
        } else {
            context.conclude(perimeter);
        }
        go_on
    }

    fn suspend(&self, context: &Context<Pieces>) {
        if let Some((_, attempt)) = &self.current {
            attempt.suspend(context);
        }
    }

    fn memory(&self) -> u64 {
        self.current.as_ref().map_or(0, |(_, attempt)| attempt.memory())
    }

    fn release(&mut self) {
        if let Some((frame, _)) = self.current.take_if(|(_, attempt)| !attempt.release()) {
            self.tried.retain(|&other| other != frame);
        }
    }
}
