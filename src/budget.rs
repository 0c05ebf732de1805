//! How a method learns that its time or its share of work is over.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

/// A unit of work is about one search state, or a microsecond. Only an engine that cannot count
/// its work converts with this figure.
pub const WORK_PER_SECOND: u64 = 1_000_000;

/// A flag that any thread can raise, and none can lower. Clones share it.
#[derive(Debug, Clone, Default)]
pub struct Signal(Arc<AtomicBool>);

impl Signal {
    /// Raises it for good.
    pub fn raise(&self) {
        self.0.store(true, Relaxed);
    }

    /// Whether any clone has been raised.
    pub fn is_raised(&self) -> bool {
        self.0.load(Relaxed)
    }
}

/// An allowance of work, which a signal can end early. A budget made from another also ends with that one.
#[derive(Debug)]
pub struct Budget<'a> {
    parent: Option<&'a Budget<'a>>,
    signal: Option<&'a Signal>,
    allowance: u64,
    /// Whether the allowances of the budgets that it is made from limit it too.
    is_part: bool,
    spent: AtomicU64,
}

impl<'a> Budget<'a> {
    /// A budget that never ends. Others are made from it.
    pub fn unlimited() -> Self {
        Self { parent: None, signal: None, allowance: u64::MAX, is_part: true, spent: AtomicU64::new(0) }
    }

    /// This budget, until `signal` is raised.
    pub fn until(&'a self, signal: &'a Signal) -> Self {
        Self { parent: Some(self), signal: Some(signal), ..Self::unlimited() }
    }

    /// No more than `work` units of this budget.
    pub fn part(&'a self, work: u64) -> Self {
        Self { parent: Some(self), allowance: work, ..Self::unlimited() }
    }

    /// `work` units, however few are left of this budget. Its signals still hold, and the work still counts.
    pub(crate) fn with_allowance(&'a self, work: u64) -> Self {
        Self { is_part: false, ..self.part(work) }
    }

    /// All of this budget, with a count of its own.
    pub fn metered(&'a self) -> Self {
        self.part(u64::MAX)
    }

    /// Counts work done, and says whether the budget is now exhausted.
    pub fn spend(&self, work: u64) -> bool {
        for budget in self.chain() {
            budget.spent.fetch_add(work, Relaxed);
        }
        self.is_exhausted()
    }

    /// Whether its work is used up, or a signal has ended it.
    pub fn is_exhausted(&self) -> bool {
        self.is_signalled() || self.work_left() == 0
    }

    /// Whether a signal has ended the budget, whatever work is left.
    pub fn is_signalled(&self) -> bool {
        self.signals().any(Signal::is_raised)
    }

    /// The signals that end this budget.
    pub(crate) fn signals(&self) -> impl Iterator<Item = &Signal> {
        self.chain().filter_map(|budget| budget.signal)
    }

    /// The work counted through this budget.
    pub fn spent(&self) -> u64 {
        self.spent.load(Relaxed)
    }

    /// The least that is left of it and of the budgets that it is a part of.
    pub fn work_left(&self) -> u64 {
        let limiting = std::iter::successors(Some(self), |budget| budget.parent.filter(|_| budget.is_part));
        limiting.map(|budget| budget.allowance.saturating_sub(budget.spent())).min().unwrap_or(0)
    }

    fn chain(&self) -> impl Iterator<Item = &Budget<'a>> {
        std::iter::successors(Some(self), |budget| budget.parent)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn work_counts_against_every_enclosing_allowance() {
        let root = Budget::unlimited();
        let outer = root.part(10);
        assert!(outer.part(6).spend(6));
        assert!(!outer.is_exhausted());
        assert!(outer.part(100).spend(4));
        assert_eq!(root.spent(), 10);
    }
}
