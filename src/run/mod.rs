//! A run: its settings, the best answer and bound of each case, and the sharing of work.

mod ask;
mod best;
mod bookmarks;
mod context;
mod cubes;
mod decide;
mod lower_bound;
mod method;
mod portfolio;
mod pressure;
mod queue;
mod refutation;
mod relatives;
mod schedule;
mod scope;
mod settings;
mod sizing;
mod slot;
mod start;
mod statistics;
mod turn;
mod yields;

use std::time::Instant;

pub use crate::model::Partition;
pub use ask::{EngineCall, Question, Reply};
pub use best::{Best, OtherCase};
pub use context::Context;
#[cfg(test)]
pub(crate) use context::{with_context, with_settings};
pub(crate) use cubes::Cubes;
pub use decide::Decide;
pub use method::{Entry, Method, Solvable, Step};
pub use refutation::Refutation;
pub use relatives::Kinship;
pub(crate) use scope::Scope;
pub use settings::{Mode, Settings, SettingsBuilder, SettingsError};

pub(crate) use sizing::sizing_answer;
pub use statistics::Statistics;

use crate::engine::EngineError;
use crate::format::report::StoppedBy;
use crate::memory::{self, Gauge};
use crate::threads::watched;
use schedule::Schedule;

/// The result of a run.
#[derive(Debug)]
#[non_exhaustive]
pub struct Outcome<P: Solvable> {
    /// One entry per case, in order.
    pub cases: Vec<Best<P>>,
    /// Why the run ended.
    pub stopped_by: StoppedBy,
    /// Whether the same cases and settings give the same results again.
    pub is_repeatable: bool,
    /// Each method's work and gains, and the peak of memory.
    pub statistics: Statistics,
}

/// What an observer hears. `case` is a place in the run's list of cases.
#[derive(Debug)]
#[non_exhaustive]
pub enum Event<'a, P: Solvable> {
    /// The case has a better answer, a better bound, another refuted part or a new note.
    Improved {
        /// Its place.
        case: usize,
        /// All that is now known of it.
        best: &'a Best<P>,
    },
    /// A method has left a bookmark, from which another run could go on.
    Bookmarked {
        /// Its place.
        case: usize,
        /// All that is now known of it.
        best: &'a Best<P>,
    },
    /// The run is over for a case that is still open. Freeing its methods' memory may take a while yet.
    LeftOpen {
        /// Its place.
        case: usize,
        /// All that is known of it.
        best: &'a Best<P>,
    },
    /// Every case has had its first answer, so the time limit now applies.
    AllAnswered,
    /// A call of an engine has ended.
    EngineCalled {
        /// The place of its case.
        case: usize,
        /// What was asked, and what came of it.
        call: &'a EngineCall,
    },
    /// The attempt is lost, and the run goes on.
    EngineFailed {
        /// The place of its case.
        case: usize,
        /// What went wrong.
        error: &'a EngineError,
    },
}

/// Solves one case.
pub fn solve<P: Solvable>(case: P, settings: Settings<P>) -> Best<P> {
    solve_all([Best::new(case)], settings, |_| {}).cases.swap_remove(0)
}

/// Solves several cases within one set of limits, each from what is already known of it.
///
/// `observe` is called on the run's threads, which wait for it. No thread outlives this call.
pub fn solve_all<P: Solvable>(
    cases: impl IntoIterator<Item = Best<P>>,
    settings: Settings<P>,
    observe: impl Fn(Event<P>) + Sync,
) -> Outcome<P> {
    let started = Instant::now();
    let mut gauge = Gauge::new();
    let memory_before = settings.statistics.saw_memory(gauge.read());
    let schedule = Schedule::new(cases, &settings, (started, memory_before), &observe);
    let is_exhausted = watched(memory::POLL, || schedule.watch(&mut gauge), || schedule.run());
    settings.statistics.saw_memory(gauge.read());
    let stopped_by = if schedule.is_all_closed() {
        StoppedBy::Finished
    } else if settings.interrupt.is_raised() {
        StoppedBy::Interrupt
    } else if schedule.is_time_up() {
        StoppedBy::TimeLimit
    } else if is_exhausted {
        StoppedBy::Finished
    } else {
        StoppedBy::WorkLimit
    };
    let is_repeatable =
        schedule.is_deterministic() && !matches!(stopped_by, StoppedBy::Interrupt | StoppedBy::TimeLimit);
    Outcome {
        cases: schedule.into_results(),
        stopped_by,
        is_repeatable,
        statistics: settings.statistics.clone(),
    }
}
