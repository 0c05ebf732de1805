//! Runs beams: how wide they are, and the retries that get one through its last corner.

use super::beam::{self, BeamParams, Filled};
use super::sampling::{log_uniform, shaken};
use crate::budget::Budget;
use crate::generate::Rng;
use crate::tetris::{Piece, Pieces};

const MIN_WIDTH: f32 = 4.0;
const MAX_WIDTH: f32 = 20_000.0;
/// The most that a beam's width times its pieces may be. Its trail takes up to 32 bytes for each.
const MAX_BEAM_AREA: f32 = 2e6;
/// A beam that dies this near the end is retried this often over its last pieces, each time with this
/// share of its own work.
const MAX_LEFT_TO_RETRY: usize = 8;
const RETRIES: usize = 3;
const RETRY_SHARE: f32 = 0.3;

/// The width at which a beam over this many pieces takes about this much work.
fn width(work: f32, piece_count: usize) -> usize {
    let length = (piece_count + 10) as f32;
    (work / length).min(MAX_WIDTH).min(MAX_BEAM_AREA / length).max(MIN_WIDTH) as usize
}

/// Adds the other pieces to `fixed`, with up to about `work`.
pub(crate) fn fill(
    pieces: &Pieces,
    params: &BeamParams,
    fixed: &[Piece],
    work: f32,
    rng: &mut Rng,
    budget: &Budget,
) -> Filled {
    let (total, budget) = (pieces.total() as usize, budget.metered());
    let mut filled = beam::fill(
        pieces,
        params,
        width(work * log_uniform(rng, 0.25, 1.0), total - fixed.len()),
        fixed,
        &budget,
    );
    let retry_work = budget.spent() as f32 * RETRY_SHARE;
    for _ in 0..RETRIES {
        let left = total - filled.placed.len();
        if filled.is_complete || left > MAX_LEFT_TO_RETRY || budget.is_exhausted() {
            break;
        }
        let redone = (left + log_uniform(rng, 10.0, 60.0) as usize).min(total - fixed.len());
        let retried = beam::fill(
            pieces,
            &shaken(*params, rng),
            2 * width(retry_work / 2.0, redone),
            &filled.placed[..total - redone],
            &budget,
        );
        if retried.placed.len() >= filled.placed.len() {
            filled = retried;
        }
    }
    filled
}
