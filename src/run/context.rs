//! All that a search sees of the outside: its case, a stop signal, and a sink for improvements.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::{Best, Bound, Checked, Proof};
use crate::budget::Budget;
use crate::engine::{Engine, Engines, Verdict};
use crate::model::Model;
use crate::problem::Problem;

/// An anytime method for one case. The run calls it again and again, between other cases.
pub trait Search<P: Problem>: Send {
    /// Does one short piece of work, counted on the context's stop signal.
    fn step(&mut self, context: &Context<P>) -> Outlook;
}

/// What a search expects of more time.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Outlook {
    /// Cases get work in proportion to this share. 1 is usual.
    Share(f64),
    /// There is nothing left to try.
    Exhausted,
}

/// Locks a mutex even after a panic elsewhere, so that what was found can still be saved.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// One case's state, shared between threads.
#[derive(Debug)]
pub(super) struct Slot<P: Problem> {
    pub(super) case: Arc<P>,
    best: Mutex<Best<P::Answer>>,
    pub(super) closed: AtomicBool,
}

impl<P: Problem> Slot<P> {
    pub(super) fn new(case: Arc<P>, best: Best<P::Answer>) -> Self {
        let closed = AtomicBool::new(best.status().is_closed());
        Self { case, best: Mutex::new(best), closed }
    }

    pub(super) fn best(&self) -> MutexGuard<'_, Best<P::Answer>> {
        lock(&self.best)
    }

    pub(super) fn update(&self, change: impl FnOnce(&mut Best<P::Answer>, &P)) {
        let mut best = self.best();
        change(&mut best, &self.case);
        if best.status().is_closed() {
            best.note = None;
        }
        self.closed.store(best.status().is_closed(), Relaxed);
    }
}

/// A search's view of its case during one step.
#[derive(Debug)]
pub struct Context<'a, P: Problem> {
    pub(super) slot: &'a Slot<P>,
    pub(super) engines: Option<&'a Engines>,
    /// Comes at a limit of the run, at an interrupt, and when the case is closed.
    pub stop: &'a Budget<'a>,
    /// How many threads this step may use.
    pub threads: usize,
}

impl<'a, P: Problem> Context<'a, P> {
    pub fn case(&self) -> &'a P {
        &self.slot.case
    }

    /// Whether exact searches and engines may run, and not only heuristics.
    pub fn may_prove(&self) -> bool {
        self.engines.is_some()
    }

    pub fn answer(&self) -> Option<Checked<P::Answer>> {
        self.slot.best().answer().cloned()
    }

    pub fn objective(&self) -> Option<u64> {
        self.slot.best().objective()
    }

    /// The least objective that is not ruled out.
    pub fn lower_bound(&self) -> u64 {
        self.slot.best().bound().value().unwrap_or(u64::MAX)
    }

    /// Checks an answer and keeps it if it is the best so far. Returns its objective if it is accepted.
    pub fn offer(&self, answer: P::Answer, found_by: &'static str) -> Option<u64> {
        if let Some(reason) = self.case().oversize(&answer)
            && let Ok(objective) = self.case().check(&answer)
        {
            self.slot.update(|best, case| best.reach(case, objective));
            self.note(format!("an answer was found that cannot be written: {reason}"));
            return None;
        }
        let checked = Checked::new(self.case(), answer);
        let objective = checked.as_ref().ok().map(Checked::objective);
        self.slot.update(|best, case| match checked {
            Ok(answer) => best.offer(case, answer, found_by),
            Err(violation) => best.fault = Some(format!("{found_by} made an invalid answer: {violation}")),
        });
        objective
    }

    /// Keeps a bound if it is the strongest so far.
    pub fn prove(&self, bound: Bound) {
        self.slot.update(|best, case| best.prove(case, bound));
    }

    /// Tells the user why the case cannot be taken further.
    pub fn note(&self, note: String) {
        self.slot.update(|best, _| best.note = Some(note));
    }

    /// Runs an engine. Nothing is returned if engines may not run or if it fails, which is noted.
    pub fn solve(
        &self,
        engine: Engine,
        model: &Model,
        stop: &Budget,
        found: &mut dyn FnMut(&[i64]),
    ) -> Option<Verdict> {
        self.engines?.solve(engine, model, stop, found).map_err(|error| self.note(error.to_string())).ok()
    }
}

/// Runs `work` once per item, each on a thread of its own. The last uses this thread.
pub(crate) fn in_parallel<T: Send>(items: impl IntoIterator<Item = T>, work: impl Fn(T) + Sync) {
    let (mut items, work) = (items.into_iter().peekable(), &work);
    std::thread::scope(|scope| {
        while let Some(item) = items.next() {
            match items.peek() {
                Some(_) => _ = scope.spawn(move || work(item)),
                None => work(item),
            }
        }
    });
}

impl Verdict {
    /// The refutation, if one was kept, as the proof that nothing fits this description.
    pub fn into_proof(self, rules_out: String) -> Option<Proof> {
        self.refutation.map(|files| Proof { rules_out, files: Arc::new(files) })
    }
}

/// Lets a test run one method by itself, with nothing known of the case. A fault fails the test.
#[cfg(test)]
pub(crate) fn with_context<P: Problem + Clone, T>(
    case: &P,
    threads: usize,
    work: impl FnOnce(&Context<P>) -> T,
) -> T {
    let slot = Slot::new(Arc::new(case.clone()), Best::new(case));
    let result =
        work(&Context { slot: &slot, engines: Some(&Engines::default()), stop: &Budget::never(), threads });
    assert_eq!(slot.best().fault, None, "{case:?}");
    result
}
