//! Memory that serves one node after another.

use super::completion::KnownIncome;
use super::rings::RingMemory;
use super::slots::Slots;
use super::steiner::SteinerCache;

/// The effort in one unit of a budget's work.
pub(crate) const EFFORT_PER_WORK: u64 = 50;

/// It is for one thread and one case.
#[derive(Debug, Default)]
pub(crate) struct Scratch {
    pub(super) known: KnownIncome,
    pub(super) slots: Slots,
    pub(super) rings: RingMemory,
    pub(crate) steiner: SteinerCache,
    /// Grows by one for about 20 ns of work. No rule depends on it.
    pub(crate) effort: u64,
}
