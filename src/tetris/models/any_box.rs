//! The form of `box` that takes a user's rows: any way up, and with its true perimeter. See models/tetris-box.md.

use super::boxes;
use super::grid::{Counts, Grid, Runs, useful_semiperimeter};
use super::placements::Placements;
use crate::model::{Encoding, Ladder, Lit, Model, Sum, name};
use crate::tetris::Pieces;
use crate::tetris::rules::frame::{Frame, frames, least_semiperimeter};

pub(super) const FAMILIES: &[&str] = &[
    "perimeter",
    "width",
    "height",
    "box",
    "filled",
    "extra_runs",
    "row_extra_run",
    "column_extra_run",
    "place_I",
    "place_L",
    "place_J",
    "place_Z",
    "place_S",
    "place_T",
    "place_O",
    "turned_I",
    "turned_L",
    "turned_J",
    "turned_Z",
    "turned_S",
    "turned_T",
    "turned_O",
];

pub(super) fn size(pieces: &Pieces, at_most: u64) -> u64 {
    let side = useful_semiperimeter(pieces, at_most) as u64;
    boxes::size(pieces, at_most).saturating_mul(3).saturating_add(20 * side * side + 100)
}

pub(super) fn build(pieces: &Pieces, at_most: u64) -> Encoding<Placements> {
    let most = useful_semiperimeter(pieces, at_most);
    let mut model = Model::minimising(name!("perimeter"), 2 * most as u64);
    if pieces.total() == 0 {
        model.equal(name!("nothing_to_pack"), Model::OBJECTIVE, 0);
        return Encoding { model, decoder: Placements::new(pieces) };
    }
    let frames = Vec::from_iter(frames(pieces, most).flat_map(Frame::both_ways));
    let mut grid = Grid::new(model, pieces, &frames);
    let placements = grid.cover_cells();
    grid.count_pieces(&placements, Counts::Exact);
    placements.count_turns(&mut grid.model);
    grid.share_lattices();
    let sides = [0, 1].map(|axis| measure_side(&mut grid, axis));
    name_the_boxes(&mut grid, &sides, most as u32);
    let extra_runs = grid.find_extra_runs(Runs::Exactly);

    let mut model = grid.model;
    let [width, height] =
        [0, 1].map(|axis| model.view(name!(["width", "height"][axis]), &sides[axis], i64::from));
    let extra = model.counter(name!("extra_runs"), (most - least_semiperimeter(pieces)).max(0).into());
    model.equal(name!("count_extra_runs"), Sum::of(extra_runs), extra);
    let runs = model.counter(name!("runs"), most.into());
    model.equal(name!("count_runs"), width + height + extra, runs);
    model.equal(name!("perimeter_is_twice_the_runs"), Model::OBJECTIVE, runs * 2);
    Encoding { model, decoder: placements }
}

/// The width (axis 0) or the height. Each line within it has a filled cell, and no other has.
fn measure_side(grid: &mut Grid, axis: usize) -> Ladder {
    // The grid is its own transpose.
    let mut lines = vec![Vec::new(); grid.filled.len()];
    let side = grid.model.ladder(name!("side_reaches", axis), 1..=lines.len().max(1) as u32);
    for ((x, y), filled) in grid.cells() {
        let line = [x, y][axis];
        grid.model.implies(name!("inside", axis, y, x), filled, side.is_at_least(line as u32 + 1));
        lines[line as usize].push(Lit::from(filled));
    }
    for (line, cells) in (0..).zip(lines) {
        grid.model.clause(
            name!("line_is_used", axis, line),
            cells.into_iter().chain([!side.is_at_least(line + 1)]),
        );
    }
    side
}

/// A variable for each box, which is true just if the packing lies in it.
fn name_the_boxes(grid: &mut Grid, sides: &[Ladder; 2], longest: u32) {
    for (width, height) in (1..=longest).flat_map(|width| (1..=longest).map(move |height| (width, height))) {
        let name = |family| name!(family, width, height);
        let [is_wider, is_higher] = [sides[0].is_at_least(width + 1), sides[1].is_at_least(height + 1)];
        let fits = grid.model.boolean(name("box"));
        grid.model.implies(name("box_limits_width"), fits, !is_wider);
        grid.model.implies(name("box_limits_height"), fits, !is_higher);
        grid.model.clause(name("fits_or_sticks_out"), [fits.into(), is_wider, is_higher]);
        if width * height < grid.pieces.area() as u32 {
            grid.model.clause(name("box_is_too_small"), [!fits]);
        }
    }
}
