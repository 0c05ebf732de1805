//! Local search on a packing. It turns the packing, keeps its start and refills the rest.
//!
//! A step of 2 in the perimeter is worth many pieces, which is too coarse to steer by. So the search
//! takes the smaller perimeter at once, leaves out some pieces, and wins them back one at a time.

use rand::RngExt;

use super::beam::BeamParams;
use super::fill;
use super::sampling::{log_uniform, nearby_frame, random_order, random_params, shaken};
use crate::budget::Budget;
use crate::generate::Rng;
use crate::tetris::rules::frame::Frame;
use crate::tetris::rules::shape::normalise;
use crate::tetris::{Piece, Pieces};

/// How often a step keeps the same pieces, only to reach another packing of them.
const SIDESTEP_CHANCE: f32 = 0.4;

#[derive(Debug)]
pub(crate) struct Lns {
    placed: Vec<Piece>,
    /// The semiperimeter of `placed` is at most this.
    pub(crate) semiperimeter: i32,
    /// The settings of the latest gain.
    params: Option<BeamParams>,
    spent: u64,
    spent_at_latest_gain: u64,
}

impl Lns {
    /// Starts from a packing, which may lack some pieces.
    pub(crate) fn new(placed: Vec<Piece>, semiperimeter: i32, params: Option<BeamParams>) -> Self {
        Self { placed, semiperimeter, params, spent: 0, spent_at_latest_gain: 0 }
    }

    /// Whether it has gone without a gain for longer than it took to get here, and than `patience`.
    pub(crate) fn is_stuck(&self, patience: u64) -> bool {
        self.spent - self.spent_at_latest_gain > patience.max(self.spent_at_latest_gain)
    }

    /// Tries one refill with about `work`. Returns the packing if it is complete.
    pub(crate) fn step(
        &mut self,
        pieces: &Pieces,
        work: f32,
        rng: &mut Rng,
        budget: &Budget,
    ) -> Option<Vec<Piece>> {
        let (missing, budget) = (pieces.total() - self.placed.len() as u32, budget.metered());
        let (semiperimeter, left_out) = match missing {
            // One more in the semiperimeter has room for about an eighth of it in pieces.
            0 => (self.semiperimeter - 1, rng.random_range(0..=self.semiperimeter as u32 / 5)),
            _ if rng.random::<f32>() < SIDESTEP_CHANCE => (self.semiperimeter, missing),
            _ => (self.semiperimeter, missing - (log_uniform(rng, 1.0, 4.0) as u32).min(missing)),
        };
        let refilled = self.refill(&without(pieces, left_out), semiperimeter, work, rng, &budget);
        self.spent += budget.spent() + 1;
        let (placed, params) = refilled?;
        if semiperimeter < self.semiperimeter || placed.len() > self.placed.len() {
            (self.params, self.spent_at_latest_gain) = (Some(params), self.spent);
        }
        (self.placed, self.semiperimeter) = (placed, semiperimeter);
        (self.placed.len() == pieces.total() as usize).then(|| self.placed.clone())
    }

    fn refill(
        &self,
        pieces: &Pieces,
        semiperimeter: i32,
        work: f32,
        rng: &mut Rng,
        budget: &Budget,
    ) -> Option<(Vec<Piece>, BeamParams)> {
        let mut kept = self.placed.clone();
        for _ in 0..rng.random_range(0..4) {
            kept.iter_mut().for_each(|piece| *piece = piece.turned());
        }
        budget.spend(kept.len() as u64 / 8);
        let frame = nearby_frame(pieces, normalise(&mut kept), 1, semiperimeter, rng)?;
        let params = match self.params {
            Some(params) if rng.random() => {
                BeamParams { frame, order: random_order(rng), ..shaken(params, rng) }
            }
            _ => random_params(pieces, frame, rng),
        };
        let is_kept = start_of_scan(&params, 1.0 - log_uniform(rng, 0.07, 0.95));
        let mut counts = pieces.counts();
        kept.retain(|piece| {
            let (count, cells) = (&mut counts[piece.shape() as usize], piece.cells());
            let stays = *count > 0
                && cells.iter().all(|&(x, y)| {
                    x < frame.width && y < frame.height && is_kept[(y * frame.width + x) as usize]
                });
            *count -= u32::from(stays);
            stays
        });
        let filled = fill::fill(pieces, &params, &kept, work, rng, budget);
        filled.is_complete.then_some((filled.placed, params))
    }
}

/// Per cell in reading order, whether it is in this first part of the scan order.
fn start_of_scan(params: &BeamParams, part: f32) -> Vec<bool> {
    let (Frame { width, .. }, route) = (params.frame, params.order.cells(params.frame));
    let mut is_early = vec![false; route.len()];
    route[..(route.len() as f32 * part) as usize]
        .iter()
        .for_each(|&(x, y)| is_early[(y * width + x) as usize] = true);
    is_early
}

/// The pieces less some of the filler.
fn without(pieces: &Pieces, count: u32) -> Pieces {
    let (mut counts, shape) = (pieces.counts(), pieces.filler());
    counts[shape as usize] -= count.min(counts[shape as usize] / 2);
    Pieces::new(counts).unwrap_or(*pieces)
}
