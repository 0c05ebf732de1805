//! The bound from boundary words, for S or Z nearly alone. docs/boundary-words.md has the proof.

mod automaton;
mod labels;
mod laps;
mod quarter;
mod score;
#[cfg(test)]
mod tests;

pub(crate) use laps::{Laps, Room, Weights};
use quarter::Halt;
pub(crate) use score::Score;

use crate::certificate::{Flaw, Reader, require};
use crate::tetris::rules::frame::Frame;
use crate::tetris::{Pieces, Shape};

pub(crate) const RULE: &str = "boundary-words";
pub(crate) const MAX_UNIT: i32 = 64;
pub(crate) const MAX_LAPS: u32 = 24;
const MAX_WEIGHT: u32 = 1000;

/// Within these limits, a check takes under 400 MB.
pub(crate) fn is_within_limits(frame: Frame) -> bool {
    frame.width + frame.height <= 300 && frame.extra_runs <= 16
}

/// What a piece adds to the cost of the two words, in a packing of this skew.
fn cost_of(shape: Shape, skew: Shape) -> u32 {
    match shape {
        _ if shape == skew => 0,
        Shape::S | Shape::Z => 2,
        Shape::I | Shape::T => 4,
        Shape::L | Shape::J => 6,
        Shape::O => 8,
    }
}

/// What the pieces cost that are not of the commoner skew.
pub(crate) fn cost_of_others(pieces: &Pieces) -> u32 {
    let beside = |skew| pieces.shapes().map(|shape| pieces.count(shape) * cost_of(shape, skew)).sum::<u32>();
    beside(Shape::S).min(beside(Shape::Z))
}

/// The evidence is the unit, the most laps that are needed, and the weights of both words.
pub(super) fn check(frame: Frame, pieces: &Pieces, reader: &mut Reader) -> Result<(), Flaw> {
    require!(is_within_limits(frame), "the frame is too large for boundary words");
    let unit = reader.number(MAX_UNIT as u64)? as i32;
    require!(unit > 0, "the unit is 0");
    let lap_count = reader.number(MAX_LAPS.into())?;
    let letters = (frame.width + frame.height) as usize;
    let mut score = || Score::from_halves(letters, || reader.signed(MAX_WEIGHT).map(|weight| weight as i32));
    let mut laps = Laps::new(frame, &Weights { unit, scores: [score()?, score()?] });
    for _ in 0..lap_count {
        let room = laps.next(&mut |_| reader.is_stopped()).map_err(|halt| match halt {
            Halt::Stopped => Flaw("the check was stopped".into()),
            Halt::Overflow => Flaw("a sum of the weights does not fit in 16 bits".into()),
        })?;
        if room.most_pieces(cost_of_others(pieces)) < pieces.total().into() {
            return Ok(());
        }
    }
    Err(Flaw("with these weights, an outline may have room for the pieces".into()))
}
