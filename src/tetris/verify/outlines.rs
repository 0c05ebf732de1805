//! The outlines of a frame with no extra run: its box less a staircase at each corner.

use std::sync::LazyLock;

use rustc_hash::FxHashSet;

use super::counting::has_colours;
use crate::certificate::lrat::Clauses;
use crate::certificate::{Flaw, Reader, require};
use crate::tetris::models::frame::tiling;
use crate::tetris::rules::frame::Frame;
use crate::tetris::{Cell, Pieces};

const MAX_SLACK: usize = 8;

/// The empty cells.
pub(crate) type Outline = Vec<Cell>;

/// The cells of four staircases, each with its corner and counted from there.
type Staircases = Vec<(usize, Cell)>;

/// By their number of cells, all ways to put a staircase at each corner.
static STAIRCASES: LazyLock<Vec<Vec<Staircases>>> = LazyLock::new(|| {
    let mut by_size = vec![vec![Vec::new()]];
    for size in 0..MAX_SLACK {
        let mut grown: Vec<Staircases> = Vec::new();
        for smaller in &by_size[size] {
            let is_held = |corner, (x, y): Cell| x < 0 || y < 0 || smaller.contains(&(corner, (x, y)));
            let near = Frame { width: size as i32 + 1, height: size as i32 + 1, extra_runs: 0 };
            for (corner, (x, y)) in (0..4).flat_map(|corner| near.cells().map(move |cell| (corner, cell))) {
                // Each set is made once, from the set without its last cell in this order.
                let is_last = smaller.last().is_none_or(|&last| last < (corner, (x, y)));
                if is_last && is_held(corner, (x - 1, y)) && is_held(corner, (x, y - 1)) {
                    grown.push([&smaller[..], &[(corner, (x, y))]].concat());
                }
            }
        }
        by_size.push(grown);
    }
    by_size
});

/// Every outline. Nothing if there may be extra runs, or too much slack.
pub(crate) fn of(frame: Frame, pieces: &Pieces) -> Option<impl Iterator<Item = Outline>> {
    let choices = STAIRCASES.get(frame.slack(pieces) as usize).filter(|_| frame.extra_runs == 0)?;
    let placed = choices
        .iter()
        .map(move |cells| Vec::from_iter(cells.iter().map(|&(corner, cell)| frame.flipped(cell, corner))));
    let is_real = move |outline: &Outline| {
        outline.iter().enumerate().all(|(at, &cell)| frame.contains(cell) && !outline[..at].contains(&cell))
    };
    Some(placed.filter(is_real))
}

/// Each outline must fail the colourings, or have an image that breaks a clause which follows from the tiling model.
pub(super) fn check(frame: Frame, pieces: &Pieces, proof: &mut Reader) -> Result<(), Flaw> {
    let outlines = of(frame, pieces).ok_or(Flaw("the frame has too many outlines".into()))?;
    let encoding = tiling(pieces, frame).encode(pieces).map_err(|error| Flaw(error.to_string()))?;
    let clauses = Clauses::proved(&encoding.model, proof)?;
    let cube = |outline: &[Cell]| -> FxHashSet<i32> {
        encoding
            .decoder
            .leaving(outline)
            .into_iter()
            .filter_map(|lit| clauses.lowering.number(lit).ok())
            .collect()
    };
    let variables: FxHashSet<i32> = cube(&[]).into_iter().map(i32::abs).collect();
    let on_outlines = Vec::from_iter(
        clauses.iter().filter(|clause| clause.iter().all(|lit| variables.contains(&lit.abs()))),
    );
    let is_refuted = |image: Outline| {
        let cube = cube(&image);
        on_outlines.iter().any(|clause| clause.iter().all(|lit| cube.contains(&-lit)))
    };
    for outline in outlines.filter(|outline| has_colours(frame, outline, pieces)) {
        require!(
            images(&outline, frame, pieces).any(is_refuted),
            "nothing rules out the outline {outline:?}"
        );
    }
    Ok(())
}

/// The outline under each turn that keeps the box, and each reflection that keeps the box and the case.
pub(crate) fn images(outline: &Outline, frame: Frame, pieces: &Pieces) -> impl Iterator<Item = Outline> {
    // Each of the three reflections is a bit: left with right, top with bottom, and rows with columns.
    let keeps_all = move |&moves: &usize| {
        (moves < 4 || frame.width == frame.height)
            && (moves.count_ones().is_multiple_of(2) || pieces.mirrored() == *pieces)
    };
    let image = move |moves: usize| {
        outline
            .iter()
            .map(|&(x, y)| frame.flipped(if moves < 4 { (x, y) } else { (y, x) }, moves % 4))
            .collect()
    };
    (0..8).filter(keeps_all).map(image)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// These are the coefficients of the fourth power of the partitions' generating function.
    #[test]
    fn the_staircases_are_as_many_as_there_are_four_partitions() {
        assert_eq!(
            Vec::from_iter(STAIRCASES.iter().map(Vec::len)),
            [1, 4, 14, 40, 105, 252, 574, 1240, 2580]
        );
    }
}
