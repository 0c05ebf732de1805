//! A run: limits, threads, the best answer and bound of each case, and the report.

mod best;
mod context;
mod decide;
pub mod report;
mod schedule;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use crate::budget::Budget;
use crate::engine::{Engine, Engines, Runner};
use crate::problem::{Formulation, Problem};
pub use best::{Best, Bound, Checked, Claim, Proof, Status};
use context::Slot;
#[cfg(test)]
pub(crate) use context::with_context;
pub use context::{Context, Outlook, Search};
pub(crate) use context::{in_parallel, lock};
pub use decide::{Decide, TooLarge};
use schedule::Schedule;

/// The time limit when no limit is given.
pub const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(60);
/// How often the limits are looked at.
const TICK: Duration = Duration::from_millis(50);
/// How long a halted search may take to return. After that it winds down on its own.
const WIND_DOWN: Duration = Duration::from_millis(150);
/// The heuristic work that sizes a model. Changing it changes exported models.
const SIZING_WORK: u64 = 300_000;

/// Which methods a run uses.
#[derive(Debug)]
pub enum Mode<P: Problem> {
    /// Heuristics, bounds, exact searches and engines.
    Auto,
    /// Heuristics and cheap bounds.
    Heuristic,
    /// One engine proves every bound above the trivial one.
    Model {
        engine: Engine,
        /// By default, the one that suits the engine.
        formulation: Option<&'static Formulation<P>>,
        /// Whether a short heuristic search supplies an answer to beat.
        warm_start: bool,
    },
}

/// The limits and choices of a run.
#[derive(Debug)]
pub struct Settings<P: Problem> {
    pub mode: Mode<P>,
    /// Every case gets its first answer even past this limit.
    pub time_limit: Option<Duration>,
    /// Counted work for the whole run. Without a time limit, it makes a run repeatable.
    pub work_limit: Option<u64>,
    pub threads: usize,
    pub seed: u64,
    pub runner: Runner,
    /// Whether bounds that rest on SAT keep their CNF and DRAT files.
    pub keep_proofs: bool,
    /// Raise this to end the run with what it has.
    pub interrupt: Arc<AtomicBool>,
}

impl<P: Problem> Default for Settings<P> {
    fn default() -> Self {
        Self {
            mode: Mode::Auto,
            time_limit: Some(DEFAULT_TIME_LIMIT),
            work_limit: None,
            threads: std::thread::available_parallelism().map_or(1, Into::into),
            seed: 0,
            runner: Runner::default(),
            keep_proofs: false,
            interrupt: Arc::default(),
        }
    }
}

/// Why a run ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum StoppedBy {
    /// Every case is closed, or no method is left for it.
    Finished,
    TimeLimit,
    WorkLimit,
    Interrupt,
}

/// The result of a run.
#[derive(Debug)]
pub struct Outcome<A> {
    /// One entry per case, in order.
    pub cases: Vec<Best<A>>,
    pub stopped_by: StoppedBy,
}

/// A run as it stands, for an observer.
#[derive(Debug)]
pub struct Progress<'a, P: Problem>(&'a Schedule<P>);

impl<P: Problem> Progress<'_, P> {
    /// Looks at each case, in order.
    pub fn map<T>(&self, look: impl Fn(&Best<P::Answer>) -> T) -> Vec<T> {
        self.0.slots.iter().map(|slot| look(&slot.best())).collect()
    }
}

/// Solves one case.
pub fn solve<P: Problem>(case: P, settings: Settings<P>) -> Best<P::Answer> {
    let best = Best::new(&case);
    solve_all(vec![(Arc::new(case), best)], settings, |_| Duration::ZERO).cases.swap_remove(0)
}

/// Solves several cases within one set of limits, each from what is already known of it.
///
/// Once every case has its first answer, `observe` is called many times a second on this thread. It
/// returns how much of the time limit to keep back for saving the results.
pub fn solve_all<P: Problem>(
    cases: Vec<(Arc<P>, Best<P::Answer>)>,
    mut settings: Settings<P>,
    mut observe: impl FnMut(&Progress<P>) -> Duration,
) -> Outcome<P::Answer> {
    settings.threads = settings.threads.max(1);
    let deadline = settings.time_limit.and_then(|limit| Instant::now().checked_add(limit));
    let schedule = Arc::new(Schedule {
        slots: cases.into_iter().map(|(case, best)| Slot::new(case, best)).collect(),
        engines: Engines {
            runner: settings.runner.clone(),
            keep_refutations: settings.keep_proofs,
            deadline,
            repeatable: settings.work_limit.is_some(),
            seed: settings.seed,
        },
        halted: AtomicBool::new(settings.time_limit == Some(Duration::ZERO)),
        answered: AtomicBool::new(false),
        settings,
    });
    let (sender, ended) = mpsc::channel();
    let driven = Arc::clone(&schedule);
    // Not a scoped thread: an engine that is slow to stop must not hold up the results.
    std::thread::spawn(move || sender.send(driven.drive()));

    let is_interrupted = || schedule.settings.interrupt.load(Relaxed);
    let mut ending = ended.recv_timeout(TICK);
    while ending == Err(RecvTimeoutError::Timeout) && !is_interrupted() {
        let answered = schedule.answered.load(Relaxed);
        let reserve = if answered { observe(&Progress(&schedule)) } else { Duration::ZERO };
        if deadline.is_some_and(|deadline| Instant::now() + reserve >= deadline) {
            schedule.halted.store(true, Relaxed);
            if answered {
                break;
            }
        }
        ending = ended.recv_timeout(TICK);
    }
    let was_halted = schedule.halted.swap(true, Relaxed) || ending == Err(RecvTimeoutError::Timeout);
    let ending = ending.or_else(|_| ended.recv_timeout(WIND_DOWN));

    let mut cases = Progress(&schedule).map(Best::clone);
    if let (Err(RecvTimeoutError::Disconnected), Some(first)) = (ending, cases.first_mut()) {
        first.fault = Some("a search thread panicked".into());
    }
    let stopped_by = match () {
        () if cases.iter().all(|best| best.status().is_closed()) => StoppedBy::Finished,
        () if is_interrupted() => StoppedBy::Interrupt,
        () if was_halted => StoppedBy::TimeLimit,
        () if ending == Ok(false) => StoppedBy::WorkLimit,
        () => StoppedBy::Finished,
    };
    Outcome { cases, stopped_by }
}

/// A quick answer that depends on the case alone, with its method. It says how large a model must be.
pub fn sizing_answer<P: Problem>(case: &Arc<P>, stop: &Budget) -> Option<(Checked<P::Answer>, &'static str)> {
    let slot = Slot::new(Arc::clone(case), Best::new(&**case));
    let context = Context { slot: &slot, engines: None, stop, threads: 1 };
    case.first_answer(&context);
    context.prove(case.cheap_bound());
    let until_closed = stop.or_when(&slot.closed);
    let stop = until_closed.or_after(SIZING_WORK);
    let mut search = case.search(0);
    while !stop.spend(1) && search.step(&Context { stop: &stop, ..context }) != Outlook::Exhausted {}
    let best = slot.best();
    best.answer().cloned().zip(best.found_by())
}
