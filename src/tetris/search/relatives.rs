//! A packing of a near case, trimmed or added to, is an answer.

use super::{strips, trimming};
use crate::Problem;
use crate::run::{Best, Context, Kinship};
use crate::tetris::prove::exhaustive;
use crate::tetris::{Piece, Pieces, Shape};

pub(crate) const NAME: &str = "relative";
struct Params {
    /// A packing is taken over if no more than one piece in this many must change.
    pieces_per_change: u32,
}

const PARAMS: Params = Params { pieces_per_change: 16 };

/// A family is the cases with the same plentiful shapes, in a mirror or not.
pub(crate) fn kinship(pieces: &Pieces) -> Kinship {
    let handedness = |pieces: &Pieces| [Shape::Z, Shape::L].map(|shape| pieces.count(shape));
    let pieces = std::cmp::max_by_key(*pieces, pieces.mirrored(), handedness);
    let plentiful =
        pieces.shapes().filter(|&shape| PARAMS.pieces_per_change * pieces.count(shape) > pieces.total());
    // A tiny case is solved sooner than it could learn from any but its twins.
    let is_tiny = pieces.total() <= exhaustive::PARAMS.most_pieces;
    Kinship {
        family: if is_tiny {
            pieces.fingerprint() as u64
        } else {
            plentiful.map(|shape| 1 << shape as usize).sum()
        },
        place: [pieces.total()].into_iter().chain(pieces.counts()).collect(),
    }
}

pub(crate) fn learn_from(relative: &Best<Pieces>, context: &Context<Pieces>) {
    let (pieces, other) = (context.case(), **relative.case());
    let changes = |other: &Pieces| pieces.changes_to(other.counts());
    let is_mirrored = changes(&other.mirrored()) < changes(&other);
    let other = if is_mirrored { other.mirrored() } else { other };

    // Every case has its own strips, and trimming a neighbour's would only cost time.
    let is_worth_taking = other == *pieces || relative.found_by() != Some(strips::NAME);
    if let Some(packing) = relative.answer().filter(|_| is_worth_taking)
        && PARAMS.pieces_per_change * changes(&other) <= pieces.total()
        && context.objective().is_none_or(|own| packing.objective() < own + u64::from(other != *pieces))
    {
        let own_way_round = |piece: Piece| if is_mirrored { piece.mirrored() } else { piece };
        let placed: Vec<Piece> = packing.answer().pieces().into_iter().map(own_way_round).collect();
        let offer = || _ = context.offer(trimming::to_counts(pieces, &placed, context.budget), NAME);
        // A twin is not worked on, so it takes the packing even if this method is left out.
        if other == *pieces { offer() } else { context.as_method(NAME, offer).unwrap_or(()) }
    }
}
