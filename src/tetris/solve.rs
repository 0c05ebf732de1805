//! Shares a case's work between beams, symmetric patterns and refutations.

use super::models::symmetric::Symmetry;
use super::prove::frames::Refuter;
use super::search::lns::Lns;
use super::search::restarts::Restarts;
use super::search::strips;
use super::search::symmetric::SymmetricSearch;
use super::{Packing, Pieces};
use crate::run::{Context, Outlook, Search, in_parallel};

/// With several threads on one case, each works at least this long between meetings.
const PARALLEL_STEP: u64 = 100_000;
/// The work of refuting, and of symmetric patterns in a case of one shape, per unit of the beams'.
const REFUTING_SHARE: f32 = 0.25;
const PATTERN_SHARE: f32 = 6.0;
/// Every strip length is tried once this much work per piece has not closed the case.
const WORK_PER_PIECE_BEFORE_STRIPS: u64 = 30;

#[derive(Debug)]
pub(crate) struct PackingSearch {
    seed: u64,
    improvers: Vec<Restarts>,
    patterns: SymmetricSearch,
    refuter: Refuter,
    improving_work: u64,
    pattern_work: u64,
    refuting_work: u64,
    has_tried_strips: bool,
}

impl PackingSearch {
    pub(crate) fn new(pieces: &Pieces, seed: u64) -> Self {
        let (improvers, patterns, refuter) = (Vec::new(), SymmetricSearch::default(), Refuter::new(pieces));
        Self {
            seed,
            improvers,
            patterns,
            refuter,
            improving_work: 0,
            pattern_work: 0,
            refuting_work: 0,
            has_tried_strips: false,
        }
    }

    /// Whether a method that has `spent` some work may take up to `cost` more.
    fn has_earned(&self, share: f32, spent: u64, cost: u64) -> bool {
        (spent.saturating_add(cost / 2) as f32) < share * self.improving_work as f32
    }

    fn should_refute(&self, context: &Context<Pieces>) -> bool {
        let is_earned = |cost| self.has_earned(REFUTING_SHARE, self.refuting_work, cost);
        context.may_prove() && (self.refuter.is_exhaustive || self.refuter.next_cost().is_some_and(is_earned))
    }

    fn next_pattern(&self, context: &Context<Pieces>) -> Option<(Symmetry, u64)> {
        let (pieces, best) = (context.case(), context.objective().filter(|_| context.may_prove())?);
        // Each further shape multiplies the model, and gives the beams more to work with.
        let shape_count = pieces.counts().into_iter().filter(|&count| count > 0).count();
        let share = PATTERN_SHARE / shape_count.pow(4) as f32;
        let next = self.patterns.next(pieces, (context.lower_bound() / 2) as i32, (best / 2) as i32);
        next.filter(|&(_, allowance)| {
            self.has_tried_strips && self.has_earned(share, self.pattern_work, allowance)
        })
    }

    fn try_pattern(&mut self, context: &Context<Pieces>, symmetry: Symmetry, allowance: u64) {
        let Some(placed) = self.patterns.attempt(context, symmetry, allowance) else { return };
        let half = (Packing::of_pieces(placed.clone()).perimeter() / 2) as i32;
        if placed.len() == context.case().total() as usize {
            context.offer(Packing::of_pieces(placed.clone()), "sat-symmetric");
        }
        self.improvers.iter_mut().for_each(|improver| improver.adopt(Lns::new(placed.clone(), half, None)));
    }

    fn improve(&mut self, context: &Context<Pieces>) {
        while self.improvers.len() < context.threads {
            self.improvers.push(Restarts::new(self.seed.wrapping_add(self.improvers.len() as u64)));
        }
        let step = if context.threads > 1 { PARALLEL_STEP.max(self.improving_work / 16) } else { 1 };
        in_parallel(&mut self.improvers[..context.threads], |improver| {
            let own = context.stop.or_after(u64::MAX);
            while own.spent() < step
                && !own.is_exhausted()
                && context.objective() != Some(context.lower_bound())
            {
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
        } else if let Some((symmetry, allowance)) = self.next_pattern(context) {
            self.try_pattern(context, symmetry, allowance);
            self.pattern_work += context.stop.spent() - before;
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
        Outlook::Share(if gap <= 4 { 1.0 } else { 0.7 })
    }
}
