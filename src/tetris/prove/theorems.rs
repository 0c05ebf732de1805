//! Two published theorems on rectangles of T pieces. docs/tetris.md cites them.

use super::ladder::Attempt;
use crate::bound::Trust;
use crate::run::{Context, Refutation};
use crate::tetris::models::frame;
use crate::tetris::rules::frame::Frame;
use crate::tetris::{Pieces, Shape};

pub(super) fn rule_out(frame: Frame, pieces: &Pieces) -> bool {
    Cited::can_handle(pieces)
        && match frame.slack(pieces) {
            // Walkup: T tiles a rectangle only if 4 divides both sides.
            0 => frame.width % 4 != 0 || frame.height % 4 != 0,
            // Zhan: T tiles no rectangle less one cell.
            1 => true,
            _ => false,
        }
}

/// A frame that a theorem rules out. With proofs it is left to SAT.
pub(crate) struct Cited(Frame);

impl Cited {
    pub(crate) fn can_handle(pieces: &Pieces) -> bool {
        pieces.count(Shape::T) == pieces.total()
    }
}

impl Attempt for Cited {
    const NAME: &'static str = "cited-boxes";

    fn on(frame: Frame, context: &Context<Pieces>) -> Option<Self> {
        (rule_out(frame, context.case()) && !context.keeps_proofs()).then_some(Self(frame))
    }

    fn advance(&mut self, context: &Context<Pieces>) -> bool {
        for frame in self.0.both_ways() {
            context.record(Refutation::resting_on(frame::name_of(frame), frame.perimeter(), Trust::Cited));
        }
        false
    }
}
