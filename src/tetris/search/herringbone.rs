//! S and Z together by formula: four triangles of strips that meet at the centre of a square.
//!
//! A strip of Z has ends like one diagonal, and a strip of S like the other. So each triangle has Z on one side and S
//! on the other, a row lower, where the two interlock. With a side of 2m + 1, m even, there are m² pieces.

use super::trimming;
use crate::budget::Budget;
use crate::tetris::{Packing, Piece, Pieces, Shape};

/// With fewer pieces, the beams are quick to do better.
const MIN_PIECES: u32 = 100;

/// The best herringbone of about the case's size, brought to its counts. The case must be of S and Z alone.
pub(crate) fn trimmed(pieces: &Pieces, budget: &Budget) -> Option<Packing> {
    let [zeds, esses] = [Shape::Z, Shape::S].map(|shape| pieces.count(shape));
    let total = pieces.total();
    if zeds + esses < total || total < MIN_PIECES || 3 * zeds.min(esses) < total {
        return None;
    }
    let smaller = total.isqrt() as i32 / 2 * 2;
    let of_size = |half_side| {
        let own_way_round = |piece: Piece| if zeds >= esses { piece } else { piece.mirrored() };
        trimming::to_counts(pieces, &Vec::from_iter(square(half_side).map(own_way_round)), budget)
    };
    [smaller, smaller + 2].map(of_size).into_iter().min_by_key(Packing::perimeter)
}

/// It has a few more Z than S.
fn square(half_side: i32) -> impl Iterator<Item = Piece> {
    let top_triangle = (0..half_side).step_by(2).flat_map(move |row| {
        let zeds = (row..half_side).step_by(2).map(move |column| Shape::Z.lying_at((column, row)));
        let esses = (half_side..2 * half_side - 2 - row)
            .step_by(2)
            .map(move |column| Shape::S.lying_at((column, row + 1)));
        zeds.chain(esses)
    });
    let about_centre = top_triangle.map(move |piece| piece.shifted((-half_side, -half_side)));
    about_centre.flat_map(|piece| std::iter::successors(Some(piece), |piece| Some(piece.turned())).take(4))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Problem;

    #[test]
    fn a_herringbone_has_the_counts_and_the_perimeter_of_its_formula() {
        for half_side in [4, 6, 22] {
            let [zeds, esses] = [2, -2].map(|more| (half_side * (half_side + more) / 2) as u32);
            let pieces = Pieces::new([0, 0, 0, zeds, esses, 0, 0]).unwrap();
            let packing = Packing::of_pieces(square(half_side).collect());
            assert_eq!(pieces.check(&packing), Ok(8 * half_side as u64 + 16));
        }
    }
}
