//! The signal through which a search learns that its time or its share of work is over.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

/// A unit of work is about one search state, or a microsecond. Only an engine that cannot count
/// its work converts with this figure.
pub const WORK_PER_SECOND: u64 = 1_000_000;

/// A flag, an allowance of work, or both. A signal made from another also ends when that one does.
#[derive(Debug)]
pub struct Budget<'a> {
    parent: Option<&'a Budget<'a>>,
    flag: Option<&'a AtomicBool>,
    allowance: u64,
    spent: AtomicU64,
}

impl<'a> Budget<'a> {
    /// A signal that never comes.
    pub fn never() -> Self {
        Self { parent: None, flag: None, allowance: u64::MAX, spent: AtomicU64::new(0) }
    }

    /// This signal, or `flag` being raised.
    pub fn or_when(&'a self, flag: &'a AtomicBool) -> Self {
        Self { parent: Some(self), flag: Some(flag), ..Self::never() }
    }

    /// This signal, or `work` more units being spent.
    pub fn or_after(&'a self, work: u64) -> Self {
        Self { parent: Some(self), allowance: work, ..Self::never() }
    }

    /// Counts work done, and says whether to stop.
    pub fn spend(&self, work: u64) -> bool {
        self.chain().for_each(|stop| _ = stop.spent.fetch_add(work, Relaxed));
        self.is_exhausted()
    }

    pub fn is_exhausted(&self) -> bool {
        self.is_raised() || self.work_left() == 0
    }

    /// Whether a flag is up, whatever work is left.
    pub fn is_raised(&self) -> bool {
        self.chain().filter_map(|stop| stop.flag).any(|flag| flag.load(Relaxed))
    }

    /// The work counted through this signal.
    pub fn spent(&self) -> u64 {
        self.spent.load(Relaxed)
    }

    pub fn work_left(&self) -> u64 {
        self.chain().map(|stop| stop.allowance.saturating_sub(stop.spent())).min().unwrap_or(0)
    }

    fn chain(&self) -> impl Iterator<Item = &Budget<'a>> {
        std::iter::successors(Some(self), |stop| stop.parent)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn work_counts_against_every_enclosing_allowance() {
        let root = Budget::never();
        let outer = root.or_after(10);
        assert!(outer.or_after(6).spend(6));
        assert!(!outer.is_exhausted());
        assert!(outer.or_after(100).spend(4));
        assert_eq!(root.spent(), 10);
    }
}
