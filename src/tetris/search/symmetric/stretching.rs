//! Carries the pattern of a packing over to a box of another size.

use crate::tetris::models::symmetric::{Fate, Refill};
use crate::tetris::rules::frame::Frame;
use crate::tetris::rules::symmetry::Symmetry;
use crate::tetris::{Piece, Pieces};

/// How far from its place in the template an orientation may lie.
const REACH: i32 = 2;
/// The bit for an empty cell, beside those of the orientations.
const EMPTY: u32 = 1 << 31;

/// The model in which a piece lies only where `template` has its orientation nearby. It limits no count.
pub(super) fn stretch(template: &[Piece], from: Frame, to: Symmetry, pieces: &Pieces) -> Refill {
    let bit = |piece: &Piece| 1u32 << (4 * piece.shape() as usize + piece.orientation.turns());
    let mut contents = vec![EMPTY; from.cells().count()];
    for piece in template {
        for cell in piece.cells() {
            contents[from.index(cell)] = bit(piece);
        }
    }
    let nearby_of = |(x, y): (i32, i32)| {
        let x = (2 * x + 1) * from.width / (2 * to.frame.width);
        let y = (2 * y + 1) * from.height / (2 * to.frame.height);
        let around =
            (-REACH..=REACH).flat_map(|down| (-REACH..=REACH).map(move |right| (x + right, y + down)));
        around
            .fold(0, |seen, cell| seen | if from.contains(cell) { contents[from.index(cell)] } else { EMPTY })
    };
    let nearby: Vec<u32> = to.frame.cells().map(nearby_of).collect();
    // Where several orientations meet, any may be needed.
    let allows = |piece: &Piece| {
        let around = piece.cells().map(|cell| nearby[to.frame.index(cell)]);
        around.iter().all(|&seen| seen & bit(piece) != 0 || seen.count_ones() > 2)
    };
    let may_be_empty = |cell| to.copies(cell).any(|copy| nearby[to.frame.index(copy)] & EMPTY != 0);
    let mut refill = Refill::loose(pieces, to);
    refill.candidates.retain(|&piece| to.orbit(piece).iter().any(allows));
    refill.most_pieces = [None; 7];
    refill.fates =
        to.frame.cells().map(|cell| if may_be_empty(cell) { Fate::Either } else { Fate::Covered }).collect();
    refill
}
