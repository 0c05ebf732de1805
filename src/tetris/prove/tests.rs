//! Each method by itself, against the table of optima that brute force made.

use super::frame_dp::FrameDp;
use super::ladder::{Attempt, is_refuted};
use super::sat::FrameSat;
use super::{exhaustive, theorems};
use crate::engine::MipSolver;
use crate::run::{Context, Settings, with_context, with_settings};
use crate::tetris::Pieces;
use crate::tetris::rules::frame::{Frame, frames};
use crate::tetris::verify::counting::open_frames;

/// One in `step` of the cases in the table, each with its optimum's half.
fn table(step: usize) -> impl Iterator<Item = (Pieces, i32)> {
    include_str!("../../../tests/data/tetris-optima.txt").lines().step_by(step).map(|line| {
        let numbers: Vec<u32> = line.split(' ').map(|word| word.parse().unwrap()).collect();
        (Pieces::new(numbers[..7].try_into().unwrap()).unwrap(), numbers[7] as i32 / 2)
    })
}

/// Whether the attempt refutes the frame, with nothing else known of the case.
fn refutes<A: Attempt>(pieces: &Pieces, frame: Frame, start: impl Fn(&Context<Pieces>) -> Option<A>) -> bool {
    with_context(pieces, |context| {
        let mut attempt = start(context).unwrap();
        while attempt.advance(context) {}
        is_refuted(frame, context)
    })
}

fn is_impossible(pieces: &Pieces, frame: Frame) -> bool {
    refutes(pieces, frame, |context| exhaustive::Exhaustive::on(frame, context))
}

/// Exhaustive search allows a line with no run, so a frame may be refuted that it fills with a smaller
/// packing. At the optimum there is no such packing. Returns how many frames were refuted.
fn assert_sound(step: usize, method: impl Fn(&Pieces, Frame) -> bool) -> usize {
    let mut refuted = 0;
    for (pieces, optimum) in table(step) {
        for frame in frames(&pieces, optimum).chain(open_frames(&pieces, optimum - 1)) {
            if method(&pieces, frame) {
                assert!(is_impossible(&pieces, frame), "{pieces} {frame:?}");
                refuted += 1;
            }
        }
    }
    refuted
}

#[test]
fn the_frame_dp_refutes_only_what_exhaustive_search_does() {
    let method = |pieces: &Pieces, frame| {
        pieces.besides_filler() <= 3 && refutes(pieces, frame, |context| FrameDp::on(frame, context))
    };
    assert!(assert_sound(3, method) > 500);
}

#[test]
fn cubes_of_outlines_refute_only_what_exhaustive_search_does() {
    let method = |pieces: &Pieces, frame: Frame| {
        super::outlines::are_few(frame, pieces)
            && pieces.shapes().count() <= 3
            && refutes(pieces, frame, |context| FrameSat::by_outline(frame, context))
    };
    assert!(assert_sound(23, method) > 30);
}

#[test]
fn a_colouring_refutes_only_what_exhaustive_search_does() {
    let method = |pieces: &Pieces, frame| {
        pieces.shapes().count() <= 2
            && refutes(pieces, frame, |context| super::colouring::LpColouring::on(frame, context))
    };
    assert!(assert_sound(3, method) > 30);
}

#[test]
fn microlp_finds_the_colourings_too() {
    let method = |pieces: &Pieces, frame| {
        let attempt = |context: &Context<Pieces>| {
            let mut attempt = super::colouring::LpColouring::on(frame, context).unwrap();
            while attempt.advance(context) {}
            is_refuted(frame, context)
        };
        pieces.shapes().count() <= 2
            && with_settings(pieces, Settings::builder().mip_solver(MipSolver::Microlp), attempt).0
    };
    assert!(assert_sound(3, method) > 30);
}

#[test]
fn the_cited_theorems_hold_as_far_as_exhaustive_search_goes() {
    let mut checked = 0;
    for count in 1..=exhaustive::PARAMS.most_pieces {
        let pieces = Pieces::new([0, 0, 0, 0, 0, count, 0]).unwrap();
        for frame in frames(&pieces, 20).filter(|&frame| theorems::rule_out(frame, &pieces)) {
            assert!(is_impossible(&pieces, frame), "{pieces} {frame:?}");
            checked += 1;
        }
    }
    assert!(checked > 20, "{checked}");
    let square = Frame { width: 4, height: 4, extra_runs: 0 };
    assert!(!theorems::rule_out(square, &Pieces::new([0, 0, 0, 0, 0, 4, 0]).unwrap()));
}
