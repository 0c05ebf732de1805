//! A beam's states, and the candidates for them.

use super::moves::MoveSet;
use super::schedule::PerShape;

#[derive(Debug, Clone, Copy)]
pub(crate) struct State {
    pub(crate) remaining: PerShape,
    /// The moves of the shapes that remain.
    pub(crate) available: MoveSet,
    pub(crate) pieces_left: u32,
    /// The first cell of the scan that is not decided.
    pub(crate) scan_cell: u32,
    /// The latest entry of the trail.
    pub(crate) trail: u32,
    pub(crate) budgets: Budgets,
    pub(crate) score: Score,
    pub(crate) hash: u64,
}

/// The empty cells and the extra runs that may still be used.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Budgets {
    pub(crate) empties: i16,
    pub(crate) extra_runs: i16,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Score {
    /// For the outline, the empty cells and the extra runs. It adds up along the way.
    pub(crate) shape: f32,
    pub(crate) schedule: f32,
}

impl Score {
    #[inline(always)]
    pub(crate) fn total(self) -> f32 {
        self.shape + self.schedule
    }
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum Action {
    /// An index into the forward moves.
    Place(u8),
    /// Leaves the cell empty, and perhaps the rest of its column and its row.
    Skip { closes: [bool; 2] },
}

/// A state that has been scored but not built.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Candidate {
    pub(crate) parent: u32,
    pub(crate) action: Action,
    pub(crate) budgets: Budgets,
    pub(crate) score: Score,
    pub(crate) hash: u64,
}

/// Spreads a number's bits.
#[inline(always)]
pub(crate) fn mix(value: u64) -> u64 {
    let spread = value.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (spread ^ spread >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93)
}
