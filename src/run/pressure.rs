//! Keeps a run within its memory limit. Resting methods drop their state first. If that is not enough, the steps
//! under way are cut short, and fewer are taken at once.

use std::time::{Duration, Instant};

use super::Solvable;
use super::queue::Queue;
use crate::budget::Signal;
use crate::memory::{self, Gauge, MEGABYTE};

/// Parts of the limit. State is dropped above the first, down to the second. Steps are cut short above the third.
const SHED_ABOVE: f64 = 0.54;
const SHED_DOWN_TO: f64 = 0.45;
const CUT_ABOVE: f64 = 0.85;
/// The part that one method may take.
const ROOM: f64 = 0.75;
/// The methods get at least this much, even where the cases and their results alone pass the limit.
const LEAST_ROOM: u64 = 16 * MEGABYTE;
/// One more step may be taken at once after this long without a cut.
const RECOVERY: Duration = Duration::from_secs(5);

/// What one method may take, at most, under this limit.
pub(super) fn room(limit: u64) -> u64 {
    part(limit, ROOM).max(LEAST_ROOM)
}

fn part(bytes: u64, share: f64) -> u64 {
    (bytes as f64 * share) as u64
}

pub(super) struct Pressure {
    limit: u64,
    /// What the process held before the run.
    base: u64,
    /// What the run has been seen to hold with every state dropped.
    floor: u64,
    /// Ends the steps that are under way.
    pub(super) cut: Signal,
    threads: usize,
    most_working: usize,
    latest_change: Instant,
    /// Whether the limit has had a say in the results.
    pub(super) has_acted: bool,
}

impl Pressure {
    pub(super) fn new(limit: u64, base: u64, threads: usize) -> Self {
        let (cut, latest_change) = (Signal::default(), Instant::now());
        Self { limit, base, floor: 0, cut, threads, most_working: threads, latest_change, has_acted: false }
    }

    /// Whether another step may start beside this many.
    pub(super) fn admits(&self, working: usize) -> bool {
        working < self.most_working && !self.cut.is_raised()
    }

    /// Whether a step that has been cut short had the memory to itself.
    pub(super) fn is_down_to_one(&self) -> bool {
        self.most_working == 1
    }

    fn mark(&self, share: f64) -> u64 {
        self.base + part(self.limit, share).max(self.floor + part(LEAST_ROOM, share / SHED_DOWN_TO))
    }

    /// Whether [`Self::relieve`] has anything to do at this reading.
    pub(super) fn needs_relief(&self, used: u64) -> bool {
        used > self.mark(SHED_ABOVE) || self.cut.is_raised() || self.most_working < self.threads
    }

    /// `working` is the number of steps under way.
    pub(super) fn relieve<P: Solvable>(&mut self, gauge: &mut Gauge, queue: &mut Queue<P>, working: usize) {
        if self.cut.is_raised() {
            if working > 0 {
                return;
            }
            self.cut = Signal::default();
            self.most_working = (self.most_working / 2).max(1);
            self.latest_change = Instant::now();
            memory::give_back();
        }
        let mut used = gauge.read();
        if used > self.mark(SHED_ABOVE) {
            while used > self.mark(SHED_DOWN_TO) && queue.shed(used - self.mark(SHED_DOWN_TO)) {
                self.has_acted = true;
                memory::give_back();
                used = gauge.read();
            }
        }
        if used > self.mark(CUT_ABOVE) {
            memory::give_back();
            used = gauge.read();
        }
        if working == 0 && used > self.mark(SHED_ABOVE) {
            self.floor = used - self.base;
        } else if used > self.mark(CUT_ABOVE) {
            self.has_acted = true;
            self.cut.raise();
        } else if self.most_working < self.threads && self.latest_change.elapsed() > RECOVERY {
            self.most_working += 1;
            self.latest_change = Instant::now();
        }
    }
}
