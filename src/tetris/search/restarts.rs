//! One thread's attempts at a better packing: beams from nothing, and climbs from what they find.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::beam::BeamParams;
use super::fill;
use super::lns::Lns;
use super::sampling::{log_uniform, nearby_frame, random_frame, random_plan, shaken};
use crate::budget::Budget;
use crate::generate::Rng;
use crate::run::{Context, Method, Step, lock};
use crate::tetris::{Packing, Piece, Pieces};

/// How many of the best plans are kept, to be shaken and tried again.
const ELITE_SIZE: usize = 4;
const ELITE_CHANCE: f32 = 0.4;
/// A beam that dies is ranked as if its half-perimeter were larger by this times the root of the pieces
/// left. With much less, hopeless frames crowd out the plans that finish.
const COST_OF_PIECES_LEFT: f32 = 1.5;
/// Shares of the work so far. A beam's is its width, and half or twice this closes fewer hard cases.
const FRESH_ATTEMPT_SHARE: f32 = 0.1;
const CLIMBING_SHARE: f32 = 0.35;
const CLIMB_STEP_SHARE: f32 = 0.008;
const PATIENCE_SHARE: f32 = 0.15;
/// Most cases meet their bound, so this much work per piece aims at nothing else.
const WORK_PER_PIECE_AT_BOUND: u64 = 60;

/// Where another method leaves a packing for the local search.
pub(crate) type Inbox = std::sync::Arc<std::sync::Mutex<Option<Lns>>>;

impl Method<Pieces> for Restarts {
    fn step(&mut self, context: &Context<Pieces>) -> Step {
        if let Some(adopted) = lock(&self.inbox).take() {
            self.climb = Some(adopted);
        }
        self.attempt(context, context.budget);
        Step::Continue { weight: 0.7 }
    }
}

#[derive(Debug)]
pub(crate) struct Restarts {
    inbox: Inbox,
    rng: Rng,
    spent: u64,
    spent_climbing: u64,
    /// The plans that got furthest from nothing, best first, each with the half-perimeter that it suggests.
    elite: Vec<(f32, BeamParams)>,
    /// The best packing from nothing that has not been climbed yet.
    fresh: Option<Lns>,
    climb: Option<Lns>,
}

impl Restarts {
    pub(crate) fn new(seed: u64, inbox: Inbox) -> Self {
        Self {
            inbox,
            rng: Rng::seed_from_u64(seed),
            spent: 0,
            spent_climbing: 0,
            elite: Vec::new(),
            fresh: None,
            climb: None,
        }
    }

    /// Makes one attempt. Each may take a share of the work so far, so the beams widen as a case resists.
    pub(crate) fn attempt(&mut self, context: &Context<Pieces>, budget: &Budget) {
        let (budget, lower) = (budget.metered(), (context.lower_bound() / 2) as i32);
        let best = context.objective().map_or(2 * lower, |objective| (objective / 2) as i32);
        let is_early = self.spent < WORK_PER_PIECE_AT_BOUND * u64::from(context.case().total());
        if best <= lower {
            return;
        } else if (self.fresh.is_some() || self.climb.is_some())
            && (self.spent_climbing as f32) < CLIMBING_SHARE * self.spent as f32
        {
            self.climb(context, lower, best, &budget);
            self.spent_climbing += budget.spent() + 1;
        } else if let Some(plan) =
            self.fresh_plan(context.case(), lower, if is_early { lower + 1 } else { best })
        {
            self.start_afresh(context, &plan, &budget);
        }
        budget.spend(1);
        self.spent += budget.spent();
    }

    /// A plan for a half-perimeter below `best`. Across a wide gap, matching it is also worth having.
    fn fresh_plan(&mut self, pieces: &Pieces, lower: i32, best: i32) -> Option<BeamParams> {
        let (rng, highest) = (&mut self.rng, if best > lower + 2 { best } else { best - 1 });
        match self.elite.choose(rng) {
            Some(&(_, plan)) if self.elite.len() == ELITE_SIZE && rng.random::<f32>() < ELITE_CHANCE => {
                let semiperimeter =
                    (plan.frame.semiperimeter() + rng.random_range(-1..=1)).clamp(lower, highest);
                let frame =
                    nearby_frame(pieces, (plan.frame.width, plan.frame.height), 2, semiperimeter, rng)?;
                Some(BeamParams { frame, ..shaken(plan, rng) })
            }
            _ => {
                let near_bound = lower - 1 + log_uniform(rng, 1.0, (best - lower + 1) as f32) as i32;
                // The next half-perimeter down from where the best plan gets.
                let in_reach = self.elite.first().map_or(highest, |&(merit, _)| {
                    (merit as i32 - rng.random_range(1..=3)).clamp(lower, highest)
                });
                let semiperimeter = if rng.random_ratio(2, 5) { in_reach } else { near_bound };
                random_frame(pieces, semiperimeter, rng).map(|frame| random_plan(pieces, frame, rng))
            }
        }
    }

    fn start_afresh(&mut self, context: &Context<Pieces>, plan: &BeamParams, budget: &Budget) {
        let placed = fill::fill(
            context.case(),
            plan,
            &[],
            FRESH_ATTEMPT_SHARE * self.spent as f32,
            &mut self.rng,
            budget,
        )
        .placed;
        let left = context.case().total() as usize - placed.len();
        let mut merit = plan.frame.semiperimeter() as f32 + COST_OF_PIECES_LEFT * (left as f32).sqrt();
        if let Some(semiperimeter) = submit(context, &placed, "beam") {
            merit = semiperimeter as f32;
            if self.fresh.as_ref().is_none_or(|fresh| semiperimeter <= fresh.semiperimeter) {
                self.fresh = Some(Lns::new(placed, semiperimeter, Some(*plan)));
            }
        }
        self.elite.insert(self.elite.partition_point(|&(other, _)| other < merit), (merit, *plan));
        self.elite.truncate(ELITE_SIZE);
    }

    fn climb(&mut self, context: &Context<Pieces>, lower: i32, best: i32, budget: &Budget) {
        let patience = (PATIENCE_SHARE * self.spent as f32) as u64;
        let is_overtaken =
            |climb: &Lns| self.fresh.as_ref().is_some_and(|fresh| fresh.semiperimeter <= climb.semiperimeter);
        if self.climb.as_ref().is_none_or(|climb| {
            climb.is_stuck(patience) || is_overtaken(climb) || climb.semiperimeter < lower
        }) {
            let from_best =
                || context.answer().map(|packing| Lns::new(packing.answer().pieces(), best, None));
            self.climb = self.fresh.take().or_else(from_best);
        }
        let work = CLIMB_STEP_SHARE * self.spent as f32;
        if let Some(placed) =
            self.climb.as_mut().and_then(|climb| climb.step(context.case(), work, &mut self.rng, budget))
        {
            submit(context, &placed, "climb");
        }
    }
}

/// Offers the pieces if they are all there, and returns their half-perimeter.
fn submit(context: &Context<Pieces>, placed: &[Piece], method: &'static str) -> Option<i32> {
    let packing =
        (placed.len() == context.case().total() as usize).then(|| Packing::of_pieces(placed.into()))?;
    context.offer(packing, method).map(|perimeter| (perimeter / 2) as i32)
}
