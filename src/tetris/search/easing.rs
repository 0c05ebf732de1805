//! Easier versions of a case, in which some awkward pieces are left out or have an easy shape standing in.

use rand::RngExt;

use super::sampling::log_uniform;
use crate::generate::Rng;
use crate::tetris::rules::shape::counts_of;
use crate::tetris::{Piece, Pieces, Shape};

/// A stand-in helps about as much as leaving out this many pieces.
const STAND_IN_COST: u32 = 5;
/// How often a step keeps its cost, only to reach another packing.
const SIDESTEP_CHANCE: f64 = 0.45;

/// The shape that gives most trouble: S or Z, unless they are rare.
pub(crate) fn awkward(pieces: &Pieces) -> Shape {
    let skew = std::cmp::max_by_key(Shape::S, Shape::Z, |&shape| pieces.count(shape));
    if 16 * pieces.count(skew) > pieces.total() { skew } else { pieces.filler() }
}

/// J ends a strip of Z, and L one of S.
pub(crate) fn stand_in(pieces: &Pieces) -> Shape {
    if matches!(awkward(pieces), Shape::Z | Shape::L) { Shape::J } else { Shape::L }
}

/// How many of the awkward pieces a packing does without.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Easing {
    pub(crate) stand_ins: u32,
    pub(crate) left_out: u32,
}

impl Easing {
    pub(crate) fn of(placed: &[Piece], pieces: &Pieces) -> Self {
        let shape = stand_in(pieces);
        Self {
            stand_ins: counts_of(placed)[shape as usize].saturating_sub(pieces.count(shape)),
            left_out: pieces.total() - placed.len() as u32,
        }
    }

    pub(crate) fn missing(self) -> u32 {
        self.stand_ins + self.left_out
    }

    pub(crate) fn cost(self) -> u32 {
        STAND_IN_COST * self.stand_ins + self.left_out
    }

    /// Enough, with luck, to take one off this semiperimeter. That has room for about an eighth of it in pieces.
    pub(crate) fn for_next_smaller(semiperimeter: i32, rng: &mut Rng) -> Self {
        Self { stand_ins: 0, left_out: rng.random_range(0..=semiperimeter as u32 / 5) }
    }

    /// An easing that costs no more.
    pub(crate) fn next(self, rng: &mut Rng) -> Self {
        let most_gain = STAND_IN_COST.min(self.cost()) + self.stand_ins;
        let gain = if rng.random_bool(SIDESTEP_CHANCE) {
            0
        } else {
            log_uniform(rng, 1.0, most_gain as f32 + 1.0) as u32
        };
        let cost = self.cost().saturating_sub(gain);
        let stand_ins =
            self.stand_ins.saturating_add_signed(rng.random_range(-1..=1)).min(cost / STAND_IN_COST);
        Self { stand_ins, left_out: cost - STAND_IN_COST * stand_ins }
    }

    /// The easier case. It keeps at least half of the awkward pieces.
    pub(crate) fn applied(self, pieces: &Pieces) -> Pieces {
        let mut counts = pieces.counts();
        let missing = self.missing().min(counts[awkward(pieces) as usize] / 2);
        counts[awkward(pieces) as usize] -= missing;
        counts[stand_in(pieces) as usize] += self.stand_ins.min(missing);
        Pieces::new(counts).unwrap_or(*pieces)
    }
}
