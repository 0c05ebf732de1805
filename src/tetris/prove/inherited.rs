//! What the frame DP has refuted holds for more of the filler too, so a case inherits it from a smaller one.

use super::frame_dp;
use crate::run::{Best, Context};
use crate::tetris::{Pieces, Shape};

/// The DP refutes a frame and its transpose together, so a mirror makes no difference. Its evidence would not carry over.
pub(crate) fn take_from(relative: &Best<Pieces>, context: &Context<Pieces>) {
    let other = **relative.case();
    // With as many S as Z, a case and its mirror image have the same filler, so that is mirrored by itself.
    let ways = [(other, other.filler()), (other.mirrored(), other.filler().mirrored())];
    if context.keeps_proofs()
        || !ways.iter().any(|(other, filler)| has_only_more(*filler, context.case(), other))
    {
        return;
    }
    for part in relative.support().iter().filter(|part| part.by() == frame_dp::METHOD) {
        context.record(part.clone());
    }
    if let Some(part) = relative.support().first() {
        context.conclude(part.at_most());
    }
}

fn has_only_more(filler: Shape, pieces: &Pieces, other: &Pieces) -> bool {
    pieces.count(filler) >= other.count(filler)
        && Shape::ALL.into_iter().all(|shape| shape == filler || pieces.count(shape) == other.count(shape))
}
