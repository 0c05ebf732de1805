//! The one parallel loop, and locks that outlive a panic.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

pub(crate) fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

/// Runs `work` on this many threads, of which this is one.
pub(crate) fn on_threads(count: usize, work: impl Fn() + Sync) {
    std::thread::scope(|scope| {
        for _ in 1..count {
            scope.spawn(&work);
        }
        work();
    });
}

/// Visits the items in order, each on whichever of these threads is free.
pub(crate) fn for_each<T: Sync>(threads: usize, items: &[T], visit: impl Fn(&T) + Sync) {
    let next = AtomicUsize::new(0);
    on_threads(threads.min(items.len()), || {
        while let Some(item) = items.get(next.fetch_add(1, Relaxed)) {
            visit(item);
        }
    });
}

/// Locks a mutex even after a panic elsewhere, so that what was found can still be saved.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Runs `work`, and meanwhile `watch` on another thread at this interval.
pub(crate) fn watched<T>(interval: Duration, mut watch: impl FnMut() + Send, work: impl FnOnce() -> T) -> T {
    let (running, ended) = mpsc::channel::<()>();
    std::thread::scope(|scope| {
        scope.spawn(move || {
            while ended.recv_timeout(interval) == Err(RecvTimeoutError::Timeout) {
                watch();
            }
        });
        let _running = running;
        work()
    })
}
