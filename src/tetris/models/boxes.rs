//! The models `box` and `shapes`: pieces placed in one of several boxes. See models/tetris-box.md.

use super::grid::{Counts, Grid, Runs, row_lengths, useful_semiperimeter};
use super::placements::Placements;
use crate::model::{Encoding, Lit, Model, Sum, Var, name};
use crate::tetris::Pieces;
use crate::tetris::rules::frame::{Frame, frames, least_semiperimeter};

fn all_frames(pieces: &Pieces, at_most: u64) -> Vec<Frame> {
    frames(pieces, useful_semiperimeter(pieces, at_most)).collect()
}

pub(super) fn size(pieces: &Pieces, at_most: u64) -> u64 {
    // Far fewer boxes than this are already past every limit.
    const MAX_COUNTED: usize = 100_000;
    let frames: Vec<Frame> =
        frames(pieces, useful_semiperimeter(pieces, at_most)).take(MAX_COUNTED).collect();
    if frames.len() == MAX_COUNTED {
        return u64::MAX;
    }
    let cells: u64 = row_lengths(&frames).iter().map(|&length| length as u64).sum();
    let box_cells =
        |frame: &Frame| frame.width as u64 * frame.height as u64 * if frame.extra_runs == 0 { 2 } else { 1 };
    let orientations = pieces.orientations().count();
    let per_cell = 5 * orientations as u64 + 26;
    cells * per_cell + frames.iter().map(box_cells).sum::<u64>() + 3 * frames.len() as u64 + 4
}

pub(super) fn build(pieces: &Pieces, at_most: u64, counts: Counts) -> Encoding<Placements> {
    let mut model = Model::minimising(name!("perimeter"), 2 * useful_semiperimeter(pieces, at_most) as u64);
    if pieces.total() == 0 {
        model.equal(name!("nothing_to_pack"), Model::OBJECTIVE, 0);
        return Encoding { model, decoder: Placements::new(pieces) };
    }
    let chosen = |frame: Frame| (frame, model.boolean(name!("box", frame.width, frame.height)));
    let frames = all_frames(pieces, at_most);
    let boxes = Vec::from_iter(frames.iter().copied().map(chosen));
    let mut grid = Grid::new(model, pieces, &frames);
    choose_box(&mut grid, &boxes);
    let placements = grid.cover_cells();
    grid.count_pieces(&placements, counts);
    grid.share_lattices();
    let extra_runs = grid.find_extra_runs(Runs::AtLeast);
    add_up_perimeter(&mut grid, &boxes, extra_runs);
    grid.model.clause(name!("symmetry_top"), grid.filled.first().into_iter().flatten().copied());
    grid.model.clause(name!("symmetry_left"), grid.filled.iter().map(|row| row[0]));
    Encoding { model: grid.model, decoder: placements }
}

fn choose_box(grid: &mut Grid, boxes: &[(Frame, Var)]) {
    grid.model.exactly_one(name!("one_box"), boxes.iter().map(|&(_, chosen)| chosen));
    for (cell @ (x, y), filled) in grid.cells() {
        let holding = boxes.iter().filter(|(frame, _)| frame.contains(cell));
        let chosen = |&(_, chosen): &(Frame, Var)| Lit::from(chosen);
        grid.model.clause(name!("inside", y, x), holding.clone().map(chosen).chain([!filled]));
        // With no extra run to spare, an empty cell would empty more cells than the box can leave.
        let is_forced =
            |frame: Frame| frame.extra_runs == 0 && frame.corner_area(cell) > frame.slack(grid.pieces);
        let forcing = holding.filter(|&&(frame, _)| is_forced(frame));
        grid.model.at_most_one(name!("core_is_filled", y, x), forcing.map(chosen).chain([!filled]));
    }
}

fn add_up_perimeter(grid: &mut Grid, boxes: &[(Frame, Var)], extra_runs: Vec<Var>) {
    let least = i64::from(least_semiperimeter(grid.pieces));
    let most = boxes.first().map_or(least, |(frame, _)| frame.semiperimeter().into());
    let excess = grid.model.integer(name!("excess"), most - least);
    let larger_box =
        boxes.iter().map(|&(frame, chosen)| (chosen, i64::from(frame.width + frame.height) - least));
    let used = Sum::weighted(larger_box) + Sum::of(extra_runs);
    grid.model.at_most(name!("excess_covers_box_and_runs"), used, excess);
    grid.model.equal(name!("perimeter_is_twice_the_runs"), Model::OBJECTIVE, (excess + least) * 2);
}
