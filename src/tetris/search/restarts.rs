//! The method `beam`: beams from nothing, with settings that favour what got furthest.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::beam::BeamParams;
use super::sampling::{log_uniform, nearby_frame, random_frame, random_params, shaken};
use super::{fill, trimming};
use crate::generate::{Rng, seeded};
use crate::run::{Context, Method, Step};
use crate::tetris::{Packing, Pieces};

pub(crate) const NAME: &str = "beam";

struct Params {
    /// How many of the best settings are kept, and how often one of them is shaken and tried again.
    elite_size: usize,
    elite_chance: f32,
    /// A beam that dies is ranked as if its semiperimeter were larger by this times the root of the pieces left.
    /// With much less, hopeless frames crowd out the settings that finish.
    cost_of_pieces_left: f32,
    /// One beam's share of the work so far, which sets its width.
    attempt_share: f32,
    /// Most cases meet their bound, so this much work per piece aims at nothing else.
    work_per_piece_at_bound: u64,
    /// After this much work per piece, a beam that dies with few pieces left has them added on the outside.
    work_per_piece_before_adding: u64,
    most_pieces_added: usize,
}

const PARAMS: Params = Params {
    elite_size: 4,
    elite_chance: 0.4,
    cost_of_pieces_left: 1.5,
    attempt_share: 0.1,
    work_per_piece_at_bound: 60,
    work_per_piece_before_adding: 300,
    most_pieces_added: 8,
};

#[derive(Debug)]
pub(crate) struct Restarts {
    rng: Rng,
    spent: u64,
    /// The settings that got furthest, best first, each with the semiperimeter that it suggests.
    elite: Vec<(f32, BeamParams)>,
}

impl Restarts {
    pub(crate) fn new(seed: u64) -> Self {
        Self { rng: seeded(seed), spent: 0, elite: Vec::new() }
    }

    /// Settings for a semiperimeter below `best`. Across a wide gap, matching it is also worth having.
    fn next_params(&mut self, pieces: &Pieces, lower: i32, best: i32) -> Option<BeamParams> {
        let (rng, highest) = (&mut self.rng, if best > lower + 2 { best } else { best - 1 });
        match self.elite.choose(rng) {
            Some(&(_, params))
                if self.elite.len() == PARAMS.elite_size && rng.random::<f32>() < PARAMS.elite_chance =>
            {
                let semiperimeter =
                    (params.frame.semiperimeter() + rng.random_range(-1..=1)).clamp(lower, highest);
                let frame =
                    nearby_frame(pieces, (params.frame.width, params.frame.height), 2, semiperimeter, rng)?;
                Some(BeamParams { frame, ..shaken(params, rng) })
            }
            _ => {
                let near_bound = lower - 1 + log_uniform(rng, 1.0, (best - lower + 1) as f32) as i32;
                // The next semiperimeter down from where the best settings get.
                let in_reach = self.elite.first().map_or(highest, |&(merit, _)| {
                    (merit as i32 - rng.random_range(1..=3)).clamp(lower, highest)
                });
                let semiperimeter = if rng.random_ratio(2, 5) { in_reach } else { near_bound };
                random_frame(pieces, semiperimeter, rng).map(|frame| random_params(pieces, frame, rng))
            }
        }
    }

    /// Each attempt may take a share of the work so far, so the beams widen as a case resists.
    fn attempt(&mut self, context: &Context<Pieces>, params: &BeamParams) {
        let pieces = context.case();
        let work = PARAMS.attempt_share * self.spent as f32;
        let placed = fill::fill(pieces, params, work, &mut self.rng, context).placed;
        let left = pieces.total() as usize - placed.len();
        let mut merit =
            params.frame.semiperimeter() as f32 + PARAMS.cost_of_pieces_left * (left as f32).sqrt();
        let may_add = self.spent > PARAMS.work_per_piece_before_adding * u64::from(pieces.total());
        if left == 0 {
            merit = context
                .offer(Packing::of_pieces(placed), NAME)
                .map_or(merit, |perimeter| (perimeter / 2) as f32);
        } else if may_add && left <= PARAMS.most_pieces_added {
            context.offer(trimming::to_counts(pieces, &placed, context.budget), NAME);
        }
        self.elite.insert(self.elite.partition_point(|&(other, _)| other < merit), (merit, *params));
        self.elite.truncate(PARAMS.elite_size);
    }
}

impl Method<Pieces> for Restarts {
    fn step(&mut self, context: &Context<Pieces>) -> Step {
        let lower = (context.lower_bound() / 2) as i32;
        let best = context.objective().map_or(2 * lower, |objective| (objective / 2) as i32);
        if best <= lower {
            return Step::Exhausted;
        }
        let is_early = self.spent < PARAMS.work_per_piece_at_bound * u64::from(context.case().total());
        if let Some(params) = self.next_params(context.case(), lower, if is_early { lower + 1 } else { best })
        {
            self.attempt(context, &params);
        }
        self.spent += context.budget.spent() + 1;
        Step::Continue { weight: 1.0 }
    }

    fn resume(&mut self, context: &Context<Pieces>) {
        (self.spent, self.elite) = context.bookmark(NAME).unwrap_or_default();
    }

    fn suspend(&self, context: &Context<Pieces>) {
        context.leave_bookmark(NAME, &(self.spent, &self.elite));
    }
}
