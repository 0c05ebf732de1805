//! Memory that serves one node after another.

use super::course::LAST;
use super::slots::Slots;
use super::steiner::Networks;
use super::worth::Worth;
use crate::catan::rules::income::Yield;

/// It is for one game, on one thread.
#[derive(Debug, Default)]
pub(crate) struct Scratch {
    /// Per mark, what `earners` have earned by it, if its number is `generation`.
    pub(super) earned: Vec<(u64, Worth)>,
    pub(super) earners: [Yield; LAST],
    pub(super) generation: u64,
    pub(super) slots: Slots,
    pub(super) networks: Networks,
    /// Grows by one for about 20 ns of work. No rule depends on it.
    pub(crate) effort: u64,
}
