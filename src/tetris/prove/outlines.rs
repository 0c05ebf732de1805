//! A frame with no extra run and little slack has few outlines. Each that passes the colourings is one cube.

use std::collections::BTreeSet;

use super::ladder::Attempt;
use super::sat::{FrameSat, PARAMS};
use crate::engine::EngineKind;
use crate::run::{Context, Cubes, Question};
use crate::tetris::Pieces;
use crate::tetris::models::{Placements, frame};
use crate::tetris::rules::frame::Frame;
use crate::tetris::verify::counting::has_colours;
use crate::tetris::verify::outlines::{self, Outline};

pub(crate) fn are_few(frame: Frame, pieces: &Pieces) -> bool {
    frame.extra_runs == 0 && frame.slack(pieces) <= PARAMS.most_slack_by_outline
}

pub(super) fn cubes(frame: Frame, context: &Context<Pieces>) -> Option<Cubes<Pieces, Placements>> {
    let pieces = context.case();
    let outlines = outlines(frame, pieces)?;
    let cubes = |decoder: &Placements| outlines.iter().map(|empty| decoder.leaving(empty)).collect();
    let allowance = PARAMS.first_work_per_cell * pieces.area() as u64;
    let covered = frame.both_ways().map(frame::name_of).collect();
    let question =
        Question::new(frame::tiling(pieces, frame), EngineKind::Sat, allowance).for_method(FrameSat::NAME);
    Cubes::new(context, question, cubes, covered)
}

/// The sorted empty cells of each outline that the colourings allow, up to the symmetries of the case.
fn outlines(frame: Frame, pieces: &Pieces) -> Option<BTreeSet<Outline>> {
    let sorted = |mut image: Outline| {
        image.sort_unstable();
        image
    };
    let allowed = outlines::of(frame, pieces)?.filter(|outline| has_colours(frame, outline, pieces));
    allowed.map(|outline| outlines::images(&outline, frame, pieces).map(sorted).min()).collect()
}
