//! The checker.

use crate::problem::{Place, Violation};
use crate::tetris::{Packing, Piece, Pieces, Shape};

pub(crate) const MAX_SIDE: i32 = 10_000;
pub(crate) const MAX_CELLS: i32 = 100_000;
pub(crate) const MAX_LABEL: u32 = 999_999_999;

pub(crate) fn check(pieces: &Pieces, packing: &Packing) -> Result<u64, Violation> {
    let (width, height) = (packing.width(), packing.height());
    if width.max(height) > MAX_SIDE || width * height > MAX_CELLS {
        let rule =
            format!("the grid is {width} × {height}; the limits are {MAX_SIDE} a side and {MAX_CELLS} cells");
        return Err(Violation::at(Place::Whole, rule));
    }
    let (mut counts, mut violation) = ([0; 7], None);
    packing.for_each_group(|group| {
        let (label, (x, y)) = (packing.label(group[0]), group[0]);
        let fault = match group.try_into().ok().and_then(Piece::covering) {
            None => format!("covers {}, not 4", crate::format::text::counted(group.len(), "connected cell")),
            Some(_) if label > MAX_LABEL => format!("is above {MAX_LABEL}"),
            Some(piece) => {
                let (shape, allowed) = (piece.shape(), pieces.count(piece.shape()));
                counts[shape as usize] += 1;
                if counts[shape as usize] <= allowed {
                    return;
                }
                format!("is one {shape} piece too many: the case has {allowed}")
            }
        };
        let rule = format!("label {label} at row {}, column {} {fault}", y + 1, x + 1);
        violation.get_or_insert(Violation::at(Place::Cell { row: y as usize, column: x as usize }, rule));
    });
    let missing =
        Shape::ALL.into_iter().find(|&shape| counts[shape as usize] < pieces.count(shape)).map(|shape| {
            let rule = format!(
                "it has {} {shape} pieces, and the case has {}",
                counts[shape as usize],
                pieces.count(shape)
            );
            Violation::at(Place::Whole, rule)
        });
    violation.or(missing).map_or_else(|| Ok(packing.perimeter()), Err)
}
