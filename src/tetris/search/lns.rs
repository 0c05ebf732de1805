//! Local search on a packing. It turns the packing, keeps its start and refills the rest.
//!
//! A step of 2 in the perimeter is worth many pieces, which is too coarse to steer by. So the search
//! takes the smaller perimeter at once, does without some awkward pieces, and wins them back one at a time.
//! A piece that is left out can only come back at the edge, so it may also trade some for a stand-in.

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::beam::{BeamParams, ScanOrder};
use super::easing::{self, Easing};
use super::sampling::{log_uniform, nearby_frame, random_order, random_params, shaken};
use super::{fill, trimming};
use crate::generate::Rng;
use crate::run::Context;
use crate::tetris::rules::frame::Frame;
use crate::tetris::rules::shape::normalise;
use crate::tetris::{Piece, Pieces};

/// A packing that lacks no more pieces than this is worth completing.
const MAX_MISSING_TO_COMPLETE: u32 = 4;

#[derive(Debug, Clone, Serialize, Deserialize)]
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
    /// Starts from a packing of the case, or of an easier one.
    pub(crate) fn new(placed: Vec<Piece>, semiperimeter: i32, params: Option<BeamParams>) -> Self {
        Self { placed, semiperimeter, params, spent: 0, spent_at_latest_gain: 0 }
    }

    /// Whether it has gone without a gain for longer than it took to get here, and than `patience`.
    pub(crate) fn is_stuck(&self, patience: u64) -> bool {
        self.spent - self.spent_at_latest_gain > patience.max(self.spent_at_latest_gain)
    }

    /// Tries one refill with about `work`, and offers what it gains.
    pub(crate) fn step(&mut self, context: &Context<Pieces>, work: f32, rng: &mut Rng) {
        let (pieces, spent_before) = (context.case(), context.budget.spent());
        let before = Easing::of(&self.placed, pieces);
        let (semiperimeter, easing) = match before.missing() {
            0 => (self.semiperimeter - 1, Easing::for_next_smaller(self.semiperimeter, rng)),
            _ => (self.semiperimeter, before.next(rng)),
        };
        let refilled = self.refill(&easing.applied(pieces), semiperimeter, work, rng, context);
        self.spent += context.budget.spent() - spent_before + 1;
        let Some((placed, params)) = refilled else { return };
        let after = Easing::of(&placed, pieces);
        if (semiperimeter, after.cost()) < (self.semiperimeter, before.cost()) {
            self.params = Some(params);
            self.spent_at_latest_gain = self.spent;
            if after.missing() <= MAX_MISSING_TO_COMPLETE {
                context.offer(trimming::to_counts(pieces, &placed, context.budget), "climb");
            }
        }
        self.placed = placed;
        self.semiperimeter = semiperimeter;
    }

    fn refill(
        &self,
        pieces: &Pieces,
        semiperimeter: i32,
        work: f32,
        rng: &mut Rng,
        context: &Context<Pieces>,
    ) -> Option<(Vec<Piece>, BeamParams)> {
        let mut kept = self.placed.clone();
        for _ in 0..rng.random_range(0..4) {
            kept.iter_mut().for_each(|piece| *piece = piece.turned());
        }
        context.budget.spend(kept.len() as u64 / 8);
        let frame = nearby_frame(pieces, normalise(&mut kept), 1, semiperimeter, rng)?;
        let params = self.next_params(context.case(), pieces, frame, rng);
        let is_kept = start_of_scan(&params, 1.0 - log_uniform(rng, 0.07, 0.95));
        let mut counts = pieces.counts();
        kept.retain(|piece| {
            let count = &mut counts[piece.shape() as usize];
            let is_early = |cell| frame.contains(cell) && is_kept[frame.index(cell)];
            let stays = *count > 0 && piece.cells().into_iter().all(is_early);
            *count -= u32::from(stays);
            stays
        });
        let filled = fill::fill(pieces, &params, &kept, work, rng, context.budget);
        filled.is_complete.then_some((filled.placed, params))
    }

    fn next_params(&self, case: &Pieces, eased: &Pieces, frame: Frame, rng: &mut Rng) -> BeamParams {
        let mut params = match self.params {
            Some(params) if rng.random() => {
                BeamParams { frame, order: random_order(rng), ..shaken(params, rng) }
            }
            _ => random_params(eased, frame, rng),
        };
        // A tight frame's last row is seldom filled, where its last corner often is.
        if params.order == (ScanOrder::Rows { tail: 0 }) {
            params.order = ScanOrder::Rows { tail: 8 };
        }
        // Stand-ins are needed along the way, so they are not saved for the end as rare shapes are.
        let (stand_in, rates) = (easing::stand_in(case), &mut params.schedule.rates);
        if eased.count(stand_in) > case.count(stand_in) {
            rates[stand_in as usize] = rates[easing::awkward(case) as usize] * log_uniform(rng, 0.3, 1.2);
        }
        params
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
