//! What the threads of a run share: the run's settings, and a slot for each case.

use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use super::{Best, Event, Scope, Settings, Solvable};
use crate::budget::Signal;
use crate::format::logbook::Effort;
use crate::threads::lock;

/// What all the cases of a run share.
pub(super) struct Run<'a, P: Solvable> {
    pub(super) settings: &'a Settings<P>,
    pub(super) started: Instant,
    pub(super) deadline: Option<Instant>,
    pub(super) observe: &'a (dyn Fn(Event<P>) + Sync),
    pub(super) case_count: usize,
    /// Set once the clock has measured some work.
    pub(super) was_timed: AtomicBool,
}

/// One case's state, shared between threads.
#[derive(Debug)]
pub(super) struct Slot<P: Solvable> {
    pub(super) index: usize,
    pub(super) case: Arc<P>,
    pub(super) scope: Option<Arc<Scope<P>>>,
    /// What the runs before this one have spent on it.
    pub(super) earlier: Effort,
    best: Mutex<Best<P>>,
    /// Raised when the case needs no more work.
    pub(super) done: Signal,
}

impl<P: Solvable> Slot<P> {
    pub(super) fn new(index: usize, best: Best<P>) -> Self {
        let earlier = Effort { bookmarks: Default::default(), ..best.logbook.effort };
        Self {
            index,
            case: Arc::clone(best.case()),
            scope: best.scope().cloned(),
            earlier,
            best: Mutex::new(best),
            done: Signal::default(),
        }
    }

    pub(super) fn into_best(self) -> Best<P> {
        self.best.into_inner().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn best(&self) -> MutexGuard<'_, Best<P>> {
        lock(&self.best)
    }
}
