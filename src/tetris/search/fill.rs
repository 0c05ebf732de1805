//! Runs beams: how wide they are, and the retries that get one through its last corner.

use super::beam::{self, BeamParams, Filled};
use super::sampling::{log_uniform, shaken};
use crate::generate::Rng;
use crate::run::Context;
use crate::tetris::Pieces;

const MIN_WIDTH: f32 = 4.0;
const MAX_WIDTH: f32 = 20_000.0;
/// A beam's trail takes up to this much for each piece and each unit of its width.
const BYTES_PER_ENTRY: u64 = 32;
/// The trail may take this much, and no more than one part in this many of a method's room.
const MAX_TRAIL_BYTES: u64 = 64_000_000;
const PARTS_OF_ROOM: u64 = 8;
/// A beam that dies this near the end is retried this often over its last pieces, each time with this
/// share of its own work.
const MAX_LEFT_TO_RETRY: usize = 8;
const RETRIES: usize = 3;
const RETRY_SHARE: f32 = 0.3;

/// The width at which a beam over this many pieces takes about this much work.
fn width(work: f32, piece_count: usize, context: &Context<Pieces>) -> usize {
    let length = (piece_count + 10) as f32;
    let most_entries = MAX_TRAIL_BYTES.min(context.memory_room() / PARTS_OF_ROOM) / BYTES_PER_ENTRY;
    (work.min(most_entries as f32) / length).clamp(MIN_WIDTH, MAX_WIDTH) as usize
}

/// Fills the frame with up to about `work`, and with less where the run is too short for that.
pub(crate) fn fill(
    pieces: &Pieces,
    params: &BeamParams,
    work: f32,
    rng: &mut Rng,
    context: &Context<Pieces>,
) -> Filled {
    let (total, budget) = (pieces.total() as usize, context.budget.metered());
    let work = work.min(context.run_capacity() as f32 / 4.0) * log_uniform(rng, 0.25, 1.0);
    let mut filled = beam::fill(pieces, params, width(work, total, context), &[], &budget);
    let retry_work = budget.spent() as f32 * RETRY_SHARE;
    for _ in 0..RETRIES {
        let left = total - filled.placed.len();
        if filled.is_complete || left > MAX_LEFT_TO_RETRY || budget.is_exhausted() {
            break;
        }
        let redone = (left + log_uniform(rng, 10.0, 60.0) as usize).min(total);
        let wider = 2 * width(retry_work / 2.0, redone, context);
        let retried =
            beam::fill(pieces, &shaken(*params, rng), wider, &filled.placed[..total - redone], &budget);
        if retried.placed.len() >= filled.placed.len() {
            filled = retried;
        }
    }
    filled
}
