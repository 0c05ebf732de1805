//! A beam's states, and the candidates for them.

use super::moves::MoveSet;
use super::pace::PerShape;

#[derive(Debug, Clone, Copy)]
pub(super) struct State {
    pub(super) remaining: PerShape,
    /// The moves of the shapes that remain.
    pub(super) available: MoveSet,
    pub(super) pieces_left: u32,
    /// The first cell of the route that is not decided.
    pub(super) station: u32,
    /// The latest entry of the trail.
    pub(super) trail: u32,
    pub(super) budgets: Budgets,
    pub(super) score: Score,
    pub(super) hash: u64,
}

/// The empty cells and the gaps that may still be used.
#[derive(Debug, Clone, Copy)]
pub(super) struct Budgets {
    pub(super) empties: i16,
    pub(super) gaps: i16,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Score {
    /// For the outline, the empty cells and the gaps. It adds up along the way.
    pub(super) shape: f32,
    pub(super) pace: f32,
}

impl Score {
    #[inline]
    pub(super) fn total(self) -> f32 {
        self.shape + self.pace
    }
}

#[derive(Debug, Clone, Copy)]
pub(super) enum Action {
    /// An index into the forward moves.
    Place(u8),
    /// Leaves the cell empty, and perhaps the rest of its column and its row.
    Skip { closes: [bool; 2] },
}

/// A state that has been scored but not built.
#[derive(Debug, Clone, Copy)]
pub(super) struct Candidate {
    pub(super) parent: u32,
    pub(super) action: Action,
    pub(super) budgets: Budgets,
    pub(super) score: Score,
    pub(super) hash: u64,
}

/// Spreads a number's bits.
#[inline]
pub(super) fn mix(value: u64) -> u64 {
    let spread = value.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (spread ^ spread >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93)
}
