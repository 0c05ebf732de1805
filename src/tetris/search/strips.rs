//! The instant construction: pieces laid in strips two cells high, and the strips stacked.
//!
//! Each strip is slid to where it best covers the one above, so S or Z alone gives a parallelogram.

use crate::tetris::rules::frame::least_semiperimeter;
use crate::tetris::{Orientation, Packing, Piece, Pieces, Shape};

pub(crate) const NAME: &str = "strips";
/// Shapes with straight ends come first, so that few joins leave a hole.
const ORDER: [Shape; 7] = [Shape::O, Shape::I, Shape::L, Shape::J, Shape::Z, Shape::T, Shape::S];

/// An orientation at most two cells high, with the columns that it spans in each row.
type Flat = (Orientation, [Option<(i32, i32)>; 2]);

/// A nearly square packing.
pub(crate) fn square(pieces: &Pieces) -> Packing {
    with_length(pieces, least_semiperimeter(pieces) / 2 + 1)
}

fn with_length(pieces: &Pieces, length: i32) -> Packing {
    // A slanted stack of many strips would outgrow the contest's grid.
    let may_slant = 2 * pieces.area() < crate::tetris::rules::check::MAX_CELLS;
    let mut placed: Vec<Piece> = Vec::with_capacity(pieces.total() as usize);
    let (mut left, mut top, mut ends) = (0, 0, [0, 0]);
    let mut overhang = 0;
    for shape in ORDER {
        let flats = flats(shape);
        for _ in 0..pieces.count(shape) {
            let (mut orientation, mut x, mut grown) = tightest(&flats, ends);
            if ends != [0, 0] && grown[0].min(grown[1]) > length.max(4) {
                left += if may_slant { overhang } else { 0 };
                (top, ends) = (top + 2, [0, 0]);
                (orientation, x, grown) = tightest(&flats, ends);
            }
            if ends == [0, 0] {
                overhang = slant(orientation);
            }
            // Only a bar in the lower row leaves the upper one as it was.
            placed.push(Piece { orientation, corner: (left + x, top + i32::from(grown[0] == ends[0])) });
            ends = grown;
        }
    }
    Packing::of_pieces(placed)
}

/// How far a strip that opens with this piece leans to the right.
fn slant(orientation: Orientation) -> i32 {
    match orientation.shape() {
        Shape::Z => 1,
        Shape::S => -1,
        _ => 0,
    }
}

fn flats(shape: Shape) -> Vec<Flat> {
    let lying = shape.orientations().filter(|orientation| orientation.cells()[3].1 < 2);
    let span = |orientation: Orientation, row| {
        let columns = || orientation.cells().into_iter().filter(move |cell| cell.1 == row).map(|cell| cell.0);
        columns().min().zip(columns().max())
    };
    let mut flats: Vec<Flat> =
        lying.map(|orientation| (orientation, [span(orientation, 0), span(orientation, 1)])).collect();
    if let [(bar, [span, None])] = flats[..] {
        flats.push((bar, [None, span]));
    }
    flats
}

/// The way to add a piece that leaves the strip shortest: its orientation, its column and the rows' new ends.
fn tightest(flats: &[Flat], ends: [i32; 2]) -> (Orientation, i32, [i32; 2]) {
    let placed = flats.iter().map(|&(orientation, spans)| {
        let x = (0..2).filter_map(|row| Some(ends[row] - spans[row]?.0)).max().unwrap_or(0);
        (orientation, x, [0, 1].map(|row| spans[row].map_or(ends[row], |(_, last)| x + last + 1)))
    });
    placed
        .min_by_key(|(_, _, grown)| (grown[0] + grown[1], grown[0].max(grown[1])))
        .expect("every shape can lie flat")
}
