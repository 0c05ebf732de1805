//! Verifies a proof folder's certificates on many cases, within limits of time and memory.

use std::sync::{Mutex, OnceLock};
use std::time::Instant;

use rustc_hash::FxHashMap;

use crate::budget::Signal;
use crate::certificate::{Folder, Refuted, Verifiable, Verified};
use crate::memory::{self, Gauge};
use crate::run::Statistics;
use crate::threads::{for_each, lock, watched};

/// Checks are stopped above this part of the memory limit.
const STOP_ABOVE: f64 = 0.85;

/// What verifying may take.
#[derive(Debug, Clone)]
pub(crate) struct Limits {
    pub threads: usize,
    /// In bytes, for the whole process.
    pub memory: u64,
    pub deadline: Option<Instant>,
    pub interrupt: Signal,
    /// It hears of the peak.
    pub statistics: Statistics,
}

impl Limits {
    fn is_over(&self) -> bool {
        self.interrupt.is_raised() || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}

/// Per case what has been verified, or nothing if a limit came first. A case also gets its twin's bound.
///
/// `trusted` gives the evidence of a case that needs no check.
pub(crate) fn verify_all<P: Verifiable>(
    folder: &Folder,
    cases: &[&P],
    trusted: fn(&P) -> Refuted,
    limits: &Limits,
) -> Vec<Option<Verified>> {
    let twins = Vec::from_iter(cases.iter().map(|case| case.twin().filter(|twin| folder.size_for(twin) > 0)));
    let all = cases.iter().copied().chain(twins.iter().flatten());
    let checks: FxHashMap<u128, _> = all.map(|case| (case.fingerprint(), (case, OnceLock::new()))).collect();
    let mut pending = Vec::from_iter(checks.values());
    pending.sort_by_cached_key(|(case, _)| folder.size_for(*case));
    let verify = |case: &P, stop: &Signal| folder.verify_trusting(case, &trusted(case), stop);
    // Checks that did not fit in memory together get another chance, one at a time.
    for threads in [limits.threads, 1] {
        check(verify, &pending, threads, limits);
        pending.retain(|(_, verified)| verified.get().is_none() && limits.threads > 1);
    }
    let result = |case: &P| match &checks[&case.fingerprint()] {
        (same, verified) if *same == case => verified.get().cloned(),
        _ => verify(case, &limits.interrupt),
    };
    let with_twin = |(&case, twin): (&&P, &Option<P>)| {
        twin.iter().try_fold(result(case)?, |own, twin| Some(own.with_twin(result(twin)?)))
    };
    cases.iter().zip(&twins).map(with_twin).collect()
}

fn check<P: Verifiable>(
    verify: impl Fn(&P, &Signal) -> Option<Verified> + Sync,
    pending: &[&(&P, OnceLock<Verified>)],
    threads: usize,
    limits: &Limits,
) {
    let stop = Mutex::new(Signal::default());
    let mut gauge = Gauge::new();
    let watch = || {
        let is_short = limits.statistics.saw_memory(gauge.read()) as f64 > STOP_ABOVE * limits.memory as f64;
        if is_short || limits.is_over() {
            std::mem::take(&mut *lock(&stop)).raise();
        }
    };
    watched(memory::POLL, watch, || {
        for_each(threads, pending, |(case, result)| {
            let stop = lock(&stop).clone();
            if !limits.is_over() {
                match verify(case, &stop) {
                    Some(verified) => _ = result.set(verified),
                    None => memory::give_back(),
                }
            }
        });
    });
}
