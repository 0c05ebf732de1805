//! What a run has spent, and what each method has gained for it.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use crate::format::logbook::MethodReport;
use crate::format::report::to_milliseconds;
use crate::threads::lock;

/// The figures of a run, which can be read while it goes on. Clones share them.
#[derive(Debug, Clone, Default)]
pub struct Statistics {
    methods: Arc<Mutex<BTreeMap<String, MethodReport>>>,
    peak_memory: Arc<AtomicU64>,
}

impl Statistics {
    /// A row for each method that has worked or gained, by name.
    pub fn methods(&self) -> Vec<MethodReport> {
        let rounded =
            |row: &MethodReport| MethodReport { seconds: to_milliseconds(row.seconds), ..row.clone() };
        lock(&self.methods).values().map(rounded).collect()
    }

    /// The most bytes that the process and its children have been seen to hold.
    pub fn peak_memory(&self) -> u64 {
        self.peak_memory.load(Relaxed)
    }

    /// Counts a reading of the memory, and returns it.
    pub(crate) fn saw_memory(&self, bytes: u64) -> u64 {
        self.peak_memory.fetch_max(bytes, Relaxed);
        bytes
    }

    pub(super) fn count(&self, method: &str, add: impl FnOnce(&mut MethodReport)) {
        let mut methods = lock(&self.methods);
        match methods.get_mut(method) {
            Some(row) => add(row),
            None => add(methods
                .entry(method.into())
                .or_insert(MethodReport { name: method.into(), ..MethodReport::default() })),
        }
    }
}
