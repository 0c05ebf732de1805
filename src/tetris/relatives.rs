//! What one case learns from another: packings of near cases, and frames that are impossible with fewer pieces.

use super::prove::{exhaustive, frame_dp};
use super::search::{strips, trimming};
use super::{Piece, Pieces, Shape};
use crate::Problem;
use crate::run::{Best, Context, Kinship};

/// A packing is taken over if no more than one piece in this many must change.
const PIECES_PER_CHANGE: u32 = 16;

/// A family is the cases with the same plentiful shapes, in a mirror or not.
pub(super) fn kinship(pieces: &Pieces) -> Kinship {
    let handedness = |pieces: &Pieces| [Shape::Z, Shape::L].map(|shape| pieces.count(shape));
    let pieces = std::cmp::max_by_key(*pieces, pieces.mirrored(), handedness);
    let plentiful = pieces.shapes().filter(|&shape| PIECES_PER_CHANGE * pieces.count(shape) > pieces.total());
    // A tiny case is solved sooner than it could learn from any but its twins.
    let is_tiny = pieces.total() <= exhaustive::MAX_PIECES;
    Kinship {
        family: if is_tiny {
            pieces.fingerprint() as u64
        } else {
            plentiful.map(|shape| 1 << shape as usize).sum()
        },
        place: [pieces.total()].into_iter().chain(pieces.counts()).collect(),
    }
}

pub(super) fn learn_from(relative: &Best<Pieces>, context: &Context<Pieces>) {
    let (pieces, other) = (context.case(), **relative.case());
    let changes = |other: &Pieces| pieces.changes_to(other.counts());
    let is_mirrored = changes(&other.mirrored()) < changes(&other);
    // With as many S as Z, a case and its mirror image have the same filler, so that is mirrored by itself.
    let (other, filler) =
        if is_mirrored { (other.mirrored(), other.filler().mirrored()) } else { (other, other.filler()) };

    // Every case has its own strips, and trimming a neighbour's would only cost time.
    let is_worth_taking = other == *pieces || relative.found_by() != Some(strips::METHOD);
    if let Some(packing) = relative.answer().filter(|_| is_worth_taking)
        && PIECES_PER_CHANGE * changes(&other) <= pieces.total()
        && context.objective().is_none_or(|own| packing.objective() < own + u64::from(other != *pieces))
    {
        let own_way_round = |piece: Piece| if is_mirrored { piece.mirrored() } else { piece };
        let placed: Vec<Piece> = packing.answer().pieces().into_iter().map(own_way_round).collect();
        context.offer(trimming::to_counts(pieces, &placed, context.budget), "relative");
    }
    if has_only_more(filler, pieces, &other) && !context.keeps_proofs() {
        // The DP refutes a frame and its transpose together, so a mirror makes no difference.
        for part in relative.support().iter().filter(|part| part.by() == frame_dp::METHOD) {
            context.record(part.clone());
        }
        if let Some(part) = relative.support().first() {
            context.conclude(part.at_most());
        }
    }
}

fn has_only_more(filler: Shape, pieces: &Pieces, other: &Pieces) -> bool {
    pieces.count(filler) >= other.count(filler)
        && Shape::ALL.into_iter().all(|shape| shape == filler || pieces.count(shape) == other.count(shape))
}
