//! A frame with no extra run and little slack has few outlines. Each that passes the colourings is one cube.

use std::collections::BTreeSet;

use super::balance::{self, staircases};
use super::ladder::Attempt;
use super::sat::{FIRST_WORK_PER_CELL, FrameSat};
use crate::engine::EngineKind;
use crate::run::{Context, Cubes, Question};
use crate::tetris::models::{Placements, frame};
use crate::tetris::rules::frame::Frame;
use crate::tetris::{Cell, Pieces};

/// This slack has 574 outlines, and each further cell doubles them.
const MAX_SLACK: i32 = 6;

pub(crate) fn are_few(frame: Frame, pieces: &Pieces) -> bool {
    frame.extra_runs == 0 && frame.slack(pieces) <= MAX_SLACK
}

pub(super) fn cubes(frame: Frame, context: &Context<Pieces>) -> Option<Cubes<Pieces, Placements>> {
    let pieces = context.case();
    let cubes =
        |decoder: &Placements| outlines(frame, pieces).iter().map(|empty| decoder.leaving(empty)).collect();
    let allowance = FIRST_WORK_PER_CELL * pieces.area() as u64;
    let covered = frame.both_ways().map(frame::name_of).collect();
    let question =
        Question::new(frame::tiling(pieces, frame), EngineKind::Sat, allowance).for_method(FrameSat::NAME);
    Cubes::new(context, question, cubes, covered)
}

/// The sorted empty cells of each outline that the colourings allow, up to the symmetries of the case.
fn outlines(frame: Frame, pieces: &Pieces) -> BTreeSet<Vec<Cell>> {
    let slack = frame.slack(pieces) as usize;
    let staircases = staircases(slack);
    let mut partial: Vec<Vec<Cell>> = vec![Vec::new()];
    for corner in 0..4 {
        let mut grown = Vec::new();
        for so_far in &partial {
            for staircase in staircases.iter().filter(|staircase| so_far.len() + staircase.len() <= slack) {
                let cells: Vec<Cell> = staircase.iter().map(|&cell| frame.flipped(cell, corner)).collect();
                if cells.iter().all(|cell| frame.contains(*cell) && !so_far.contains(cell)) {
                    grown.push([&so_far[..], &cells].concat());
                }
            }
        }
        partial = grown;
    }
    partial.retain(|empties| empties.len() == slack && balance::allows(frame, empties, pieces));
    partial.iter().map(|empties| least_image(empties, frame, pieces)).collect()
}

/// The least of an outline's images under the turns that keep the box, and its reflections if they keep the case.
fn least_image(empties: &[Cell], frame: Frame, pieces: &Pieces) -> Vec<Cell> {
    let mut images = Vec::new();
    for (corner, is_transposed) in (0..4usize).flat_map(|corner| [(corner, false), (corner, true)]) {
        let is_turn = (corner.count_ones() + u32::from(is_transposed)).is_multiple_of(2);
        if (is_turn || pieces.mirrored() == *pieces) && (!is_transposed || frame.width == frame.height) {
            let moved = |&(x, y): &Cell| frame.flipped(if is_transposed { (y, x) } else { (x, y) }, corner);
            let mut image: Vec<Cell> = empties.iter().map(moved).collect();
            image.sort_unstable();
            images.push(image);
        }
    }
    images.into_iter().min().expect("an outline is its own image")
}
