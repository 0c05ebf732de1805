//! S or Z alone by formula: a periodic core, with a wedge of strips on each of its four sides.
//!
//! With a core of a × b periods there are 8ab + 2a² + 2b² pieces, and the perimeter is 16 (a + b).

use super::trimming;
use crate::budget::Budget;
use crate::tetris::{Cell, Packing, Piece, Pieces, Shape};

pub(crate) const NAME: &str = "pinwheel";
struct Params {
    /// With fewer pieces, strips are as good.
    least_pieces: u32,
    /// Other pieces go on the outside, which has room for this many times the root of the count.
    most_others: u32,
}

const PARAMS: Params = Params { least_pieces: 48, most_others: 2 };
/// The corners of the lying pieces in one period of the core. The standing ones are these after a quarter turn.
const PERIOD: [Cell; 4] = [(0, 0), (1, 2), (-3, 3), (0, 3)];

/// The least pinwheel that has enough pieces, brought to the case's counts. The case must be nearly all S or Z.
pub(crate) fn trimmed(pieces: &Pieces, budget: &Budget) -> Option<Packing> {
    let (filler, count) = (pieces.filler(), pieces.count(pieces.filler()));
    if !filler.is_skew()
        || count < PARAMS.least_pieces
        || pieces.besides_filler() > PARAMS.most_others * count.isqrt()
    {
        return None;
    }
    let mut cores = (2..).map(|sum| (sum - sum / 2, sum / 2));
    let (a, b) = cores.find(|(a, b)| 8 * a * b + 2 * a * a + 2 * b * b >= count as i32)?;
    let of_filler = |piece: Piece| if filler == Shape::Z { piece } else { piece.mirrored() };
    let placed: Vec<Piece> = core(a, b).chain(wedges(a, b)).map(of_filler).collect();
    Some(trimming::to_counts(pieces, &placed, budget))
}

/// A lying Z at this corner, after some quarter turns about the top left of the cell (0, 0).
fn skew(corner: Cell, turns: usize) -> Piece {
    (0..turns).fold(Shape::Z.lying_at(corner), |piece, _| piece.turned().shifted((-1, 0)))
}

/// The periodic tiling, cut to a slanted rectangle whose top is the origin.
fn core(a: i32, b: i32) -> impl Iterator<Item = Piece> {
    let periods = (-2..a + 2).flat_map(move |i| (-2..b + 2).map(move |j| (4 * (i - j), 4 * (i + j))));
    let in_period = |shift| {
        PERIOD.into_iter().flat_map(move |corner| [0, 1].map(|turns| skew(corner, turns).shifted(shift)))
    };
    periods.flat_map(in_period).filter(move |piece| {
        // Four times the piece's centre.
        let (x, y) = piece.cells().into_iter().fold((2, 2), |sum, cell| (sum.0 + cell.0, sum.1 + cell.1));
        (5..32 * a - 4).contains(&(x + y)) && (5..32 * b - 4).contains(&(y - x))
    })
}

fn wedges(a: i32, b: i32) -> impl Iterator<Item = Piece> {
    let sides = [(a, (0, 0)), (b, (4 * a, 4 * a)), (a, (4 * (a - b), 4 * (a + b))), (b, (-4 * b, 4 * b))];
    sides.into_iter().enumerate().flat_map(|(turns, (length, tip))| {
        (0..2 * length).flat_map(move |strip| {
            let start = 4 * (strip / 2) + strip % 2;
            (0..length - strip / 2).map(move |along| skew((start + 2 * along, 2 * strip), turns).shifted(tip))
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Problem;

    #[test]
    fn a_pinwheel_has_the_count_and_the_perimeter_of_its_formula() {
        for (a, b) in [(1, 1), (2, 1), (3, 2), (5, 5), (9, 8)] {
            let pieces = Pieces::new([0, 0, 0, (8 * a * b + 2 * a * a + 2 * b * b) as u32, 0, 0, 0]).unwrap();
            let packing = Packing::of_pieces(core(a, b).chain(wedges(a, b)).collect());
            assert_eq!(pieces.check(&packing), Ok(16 * (a + b) as u64));
        }
    }
}
