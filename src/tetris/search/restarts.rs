//! One thread's attempts at a better packing: beams from nothing, and local search from what they find.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::beam::BeamParams;
use super::lns::Lns;
use super::sampling::{log_uniform, nearby_frame, random_frame, random_params, shaken};
use super::{fill, trimming};
use crate::generate::Rng;
use crate::run::{Context, Method, Step};
use crate::tetris::{Packing, Piece, Pieces};
use crate::threads::lock;

/// How many of the best settings are kept, to be shaken and tried again.
const ELITE_SIZE: usize = 4;
const ELITE_CHANCE: f32 = 0.4;
/// A beam that dies is ranked as if its semiperimeter were larger by this times the root of the pieces
/// left. With much less, hopeless frames crowd out the settings that finish.
const COST_OF_PIECES_LEFT: f32 = 1.5;
/// Shares of the work so far. A beam's is its width, and half or twice this closes fewer hard cases.
const FRESH_ATTEMPT_SHARE: f32 = 0.1;
const LNS_STEP_SHARE: f32 = 0.008;
/// Wider beams gain most at first, and local search once they have had this much work per piece.
const WORK_PER_PIECE_FOR_BEAMS: u64 = 2000;
const LNS_SHARE: Share = Share { early: 0.12, late: 0.77 };
const PATIENCE_SHARE: Share = Share { early: 0.1, late: 0.4 };
/// After this much work per piece, a beam that dies with few pieces left has them added on the outside.
const WORK_PER_PIECE_BEFORE_ADDING: u64 = 300;
const MOST_PIECES_ADDED: usize = 8;
/// Below this many pieces, a wide gap is mostly the packing's fault, so each step of it draws more work.
const FEW_PIECES: u32 = 120;
const WEIGHT_PER_GAP: f64 = 0.6;
/// Most cases meet their bound, so this much work per piece aims at nothing else.
const WORK_PER_PIECE_AT_BOUND: u64 = 60;
const BOOKMARK: &str = "restarts";
const MOST_RUNS_COUNTED: u64 = 2;

/// Shares of the work before and after `WORK_PER_PIECE_FOR_BEAMS`.
struct Share {
    early: f32,
    late: f32,
}

impl Share {
    fn of(&self, spent: u64, pieces: &Pieces) -> u64 {
        let early = spent.min(WORK_PER_PIECE_FOR_BEAMS * u64::from(pieces.total()));
        (self.early * early as f32 + self.late * (spent - early) as f32) as u64
    }
}

/// Where another method leaves a packing for the local search.
pub(crate) type Inbox = std::sync::Arc<std::sync::Mutex<Option<Lns>>>;

impl Method<Pieces> for Restarts {
    fn step(&mut self, context: &Context<Pieces>) -> Step {
        if let Some(adopted) = lock(&self.inbox).take() {
            self.lns = Some(adopted);
        }
        self.attempt(context);
        let gap = context.objective().map_or(0, |objective| objective - context.lower_bound());
        let excess = if context.case().total() < FEW_PIECES { gap.clamp(2, 8) - 2 } else { 0 };
        Step::Continue { weight: self.weight * (1.0 + WEIGHT_PER_GAP * excess as f64) }
    }

    fn resume(&mut self, context: &Context<Pieces>) {
        if let Some((spent, elite, lns)) = context.bookmark(BOOKMARK) {
            self.spent = spent;
            self.spent_before = spent;
            self.spent_on_lns = LNS_SHARE.of(spent, context.case());
            self.elite = elite;
            self.lns = lns;
        }
    }

    fn suspend(&self, context: &Context<Pieces>) {
        // Attempts grow with the work so far, and must still fit into a run like this one.
        let spent = self.spent.min(MOST_RUNS_COUNTED * (self.spent - self.spent_before));
        context.leave_bookmark(BOOKMARK, &(spent, &self.elite, &self.lns));
    }
}

#[derive(Debug)]
pub(crate) struct Restarts {
    inbox: Inbox,
    weight: f64,
    rng: Rng,
    spent: u64,
    /// The part of that which is from earlier runs.
    spent_before: u64,
    spent_on_lns: u64,
    /// The settings that got furthest from nothing, best first, each with the semiperimeter that it suggests.
    elite: Vec<(f32, BeamParams)>,
    /// The best packing from nothing that local search has not had yet.
    fresh: Option<Lns>,
    lns: Option<Lns>,
}

impl Restarts {
    pub(crate) fn new(seed: u64, inbox: Inbox, weight: f64) -> Self {
        Self {
            inbox,
            weight,
            rng: Rng::seed_from_u64(seed),
            spent: 0,
            spent_before: 0,
            spent_on_lns: 0,
            elite: Vec::new(),
            fresh: None,
            lns: None,
        }
    }

    /// Makes one attempt. Each may take a share of the work so far, so the beams widen as a case resists.
    fn attempt(&mut self, context: &Context<Pieces>) {
        let (budget, lower) = (context.budget, (context.lower_bound() / 2) as i32);
        let best = context.objective().map_or(2 * lower, |objective| (objective / 2) as i32);
        let is_early = self.spent < WORK_PER_PIECE_AT_BOUND * u64::from(context.case().total());
        if best <= lower {
            return;
        } else if (self.fresh.is_some() || self.lns.is_some())
            && self.spent_on_lns < LNS_SHARE.of(self.spent, context.case())
        {
            self.lns_step(context, lower, best);
            self.spent_on_lns += budget.spent() + 1;
        } else if let Some(params) =
            self.fresh_params(context.case(), lower, if is_early { lower + 1 } else { best })
        {
            self.start_afresh(context, &params);
        }
        budget.spend(1);
        self.spent += budget.spent();
    }

    /// Settings for a semiperimeter below `best`. Across a wide gap, matching it is also worth having.
    fn fresh_params(&mut self, pieces: &Pieces, lower: i32, best: i32) -> Option<BeamParams> {
        let (rng, highest) = (&mut self.rng, if best > lower + 2 { best } else { best - 1 });
        match self.elite.choose(rng) {
            Some(&(_, params)) if self.elite.len() == ELITE_SIZE && rng.random::<f32>() < ELITE_CHANCE => {
                let semiperimeter =
                    (params.frame.semiperimeter() + rng.random_range(-1..=1)).clamp(lower, highest);
                let frame =
                    nearby_frame(pieces, (params.frame.width, params.frame.height), 2, semiperimeter, rng)?;
                Some(BeamParams { frame, ..shaken(params, rng) })
            }
            _ => {
                let near_bound = lower - 1 + log_uniform(rng, 1.0, (best - lower + 1) as f32) as i32;
                // The next semiperimeter down from where the best plan gets.
                let in_reach = self.elite.first().map_or(highest, |&(merit, _)| {
                    (merit as i32 - rng.random_range(1..=3)).clamp(lower, highest)
                });
                let semiperimeter = if rng.random_ratio(2, 5) { in_reach } else { near_bound };
                random_frame(pieces, semiperimeter, rng).map(|frame| random_params(pieces, frame, rng))
            }
        }
    }

    fn start_afresh(&mut self, context: &Context<Pieces>, params: &BeamParams) {
        let placed = fill::fill(
            context.case(),
            params,
            &[],
            FRESH_ATTEMPT_SHARE * self.spent as f32,
            &mut self.rng,
            context.budget,
        )
        .placed;
        let left = context.case().total() as usize - placed.len();
        let mut merit = params.frame.semiperimeter() as f32 + COST_OF_PIECES_LEFT * (left as f32).sqrt();
        let may_add = self.spent > WORK_PER_PIECE_BEFORE_ADDING * u64::from(context.case().total());
        if left == 0
            && let Some(perimeter) = context.offer(Packing::of_pieces(placed.clone()), "beam")
        {
            merit = (perimeter / 2) as f32;
            self.keep_for_lns(placed, perimeter, params);
        } else if may_add && (1..=MOST_PIECES_ADDED).contains(&left) {
            let completed =
                context.offer(trimming::to_counts(context.case(), &placed, context.budget), "beam");
            if completed.zip(context.objective()).is_some_and(|(own, best)| own <= best + 2) {
                let perimeter = Packing::of_pieces(placed.clone()).perimeter();
                self.keep_for_lns(placed, perimeter, params);
            }
        }
        self.elite.insert(self.elite.partition_point(|&(other, _)| other < merit), (merit, *params));
        self.elite.truncate(ELITE_SIZE);
    }

    fn keep_for_lns(&mut self, placed: Vec<Piece>, perimeter: u64, params: &BeamParams) {
        let semiperimeter = (perimeter / 2) as i32;
        if self.fresh.as_ref().is_none_or(|fresh| semiperimeter <= fresh.semiperimeter) {
            self.fresh = Some(Lns::new(placed, semiperimeter, Some(*params)));
        }
    }

    fn lns_step(&mut self, context: &Context<Pieces>, lower: i32, best: i32) {
        let patience = PATIENCE_SHARE.of(self.spent, context.case());
        let is_overtaken =
            |lns: &Lns| self.fresh.as_ref().is_some_and(|fresh| fresh.semiperimeter <= lns.semiperimeter);
        if self
            .lns
            .as_ref()
            .is_none_or(|lns| lns.is_stuck(patience) || is_overtaken(lns) || lns.semiperimeter < lower)
        {
            let from_best =
                || context.answer().map(|packing| Lns::new(packing.answer().pieces(), best, None));
            self.lns = self.fresh.take().or_else(from_best);
        }
        if let Some(lns) = &mut self.lns {
            lns.step(context, LNS_STEP_SHARE * self.spent as f32, &mut self.rng);
        }
    }
}
