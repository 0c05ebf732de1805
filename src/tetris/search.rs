//! Shares a case's work between better packings and better bounds.

use super::improve::{Improver, knob};
use super::refute::Refuter;
use super::{Pieces, strips};
use crate::run::{Context, Outlook, Search, in_parallel};

/// With several threads on one case, each works at least this long between meetings.
const PARALLEL_STEP: u64 = 100_000;
/// The strip construction is tried once this much work per piece has not closed the case.
const WORK_PER_PIECE_BEFORE_STRIPS: u64 = 30;

#[derive(Debug)]
pub(super) struct PackingSearch {
    seed: u64,
    improvers: Vec<Improver>,
    refuter: Refuter,
    improving_work: u64,
    refuting_work: u64,
    has_tried_strips: bool,
}

impl PackingSearch {
    pub(super) fn new(pieces: &Pieces, seed: u64) -> Self {
        Self {
            seed,
            improvers: Vec::new(),
            refuter: Refuter::new(pieces),
            improving_work: 0,
            refuting_work: 0,
            has_tried_strips: false,
        }
    }

    fn should_refute(&self, context: &Context<Pieces>) -> bool {
        let is_earned = |cost: u64| {
            (self.refuting_work.saturating_add(cost) as f32) < knob("SAT", 0.5) * self.improving_work as f32
        };
        context.may_prove()
            && (Refuter::is_exhaustive(context.case()) || self.refuter.next_cost().is_some_and(is_earned))
    }

    fn improve(&mut self, context: &Context<Pieces>) {
        while self.improvers.len() < context.threads {
            self.improvers.push(Improver::new(self.seed.wrapping_add(self.improvers.len() as u64)));
        }
        let step = if context.threads > 1 { PARALLEL_STEP.max(self.improving_work / 16) } else { 1 };
        in_parallel(&mut self.improvers[..context.threads], |improver| {
            let own = context.stop.or_after(u64::MAX);
            while own.spent() < step && !own.spend(0) && context.objective() != Some(context.lower_bound()) {
                improver.attempt(context, &own);
            }
        });
    }
}

impl Search<Pieces> for PackingSearch {
    fn step(&mut self, context: &Context<Pieces>) -> Outlook {
        let (pieces, before) = (context.case(), context.stop.spent());
        if self.should_refute(context) {
            self.refuter.step(context);
            self.refuting_work += context.stop.spent() - before;
        } else {
            self.improve(context);
            self.improving_work += context.stop.spent() - before;
        }
        if !self.has_tried_strips
            && self.improving_work > WORK_PER_PIECE_BEFORE_STRIPS * u64::from(pieces.total())
        {
            self.has_tried_strips = true;
            context.offer(strips::best(pieces), "strips");
        }
        // A narrow gap is the likeliest to close, but a wide one has more to give.
        let gap = context.objective().map_or(0, |objective| objective.saturating_sub(context.lower_bound()));
        Outlook::Share(if gap <= 4 { 1.0 } else { 0.5 })
    }
}
