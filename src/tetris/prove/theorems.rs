//! Two published theorems on rectangles of T pieces. docs/tetris.md cites them.

use super::ladder::{Attempt, refute};
use crate::run::{Context, Refutation};
use crate::tetris::rules::frame::Frame;
use crate::tetris::{Pieces, Shape};

pub(super) fn rule_out(frame: Frame, pieces: &Pieces) -> bool {
    pieces.count(Shape::T) == pieces.total()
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

impl Attempt for Cited {
    const NAME: &'static str = "cited-boxes";

    fn on(frame: Frame, context: &Context<Pieces>) -> Option<Self> {
        (rule_out(frame, context.case()) && !context.keeps_proofs()).then_some(Self(frame))
    }

    fn advance(&mut self, context: &Context<Pieces>) -> bool {
        refute(self.0, Refutation::CITED, None, context);
        false
    }
}
