//! Shares threads and work between cases: an answer for each first, then turns by promise.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::time::Instant;

use super::context::{Slot, in_parallel, lock};
use super::{Context, Decide, Mode, Outlook, Search, Settings, sizing_answer};
use crate::budget::Budget;
use crate::engine::Engines;
use crate::problem::Problem;

/// Under a work limit, a smaller share than this is not worth another round.
const SMALLEST_QUOTA: u64 = 1000;

/// The state of a run that its threads share.
#[derive(Debug)]
pub(super) struct Schedule<P: Problem> {
    pub(super) slots: Vec<Slot<P>>,
    pub(super) settings: Settings<P>,
    pub(super) engines: Engines,
    /// Raised when the time is up, and at an interrupt.
    pub(super) halted: AtomicBool,
    /// Raised once every case has had its first answer.
    pub(super) answered: AtomicBool,
}

/// An open case's place in the queue.
struct Task<P> {
    index: usize,
    search: Option<Box<dyn Search<P>>>,
    spent: u64,
    /// The case waits for the next round once it has spent this much.
    quota: u64,
    share: f64,
}

/// The case that has had the least work for its share goes next.
type Queue<P> = BTreeMap<(u64, Reverse<usize>), Task<P>>;

impl<P> Task<P> {
    fn enqueue(self, queue: &mut Queue<P>) {
        queue.insert(((self.spent as f64 / self.share) as u64, Reverse(self.index)), self);
    }
}

impl<P: Problem> Schedule<P> {
    /// Does all the work. Returns whether nothing was left to try.
    pub(super) fn drive(&self) -> bool {
        self.answer_every_case();
        if self.settings.interrupt.load(Relaxed) {
            // Some cases may have had no first answer, and no search expects that.
            return false;
        }
        self.answered.store(true, Relaxed);
        let open = (0..self.slots.len()).filter(|&index| !self.slots[index].closed.load(Relaxed));
        let mut tasks: Vec<_> =
            open.map(|index| Task { index, search: None, spent: 0, quota: 0, share: 1.0 }).collect();
        let total = Budget::never();
        // Each round gives every open case an equal quota, so no result depends on the order of threads.
        while !tasks.is_empty() && !self.halted.load(Relaxed) {
            let work_left =
                self.settings.work_limit.map_or(u64::MAX, |limit| limit.saturating_sub(total.spent()));
            let quota = work_left / tasks.len() as u64;
            if quota == 0 || (quota < SMALLEST_QUOTA && total.spent() > 0) {
                break;
            }
            tasks.iter_mut().for_each(|task| task.quota = task.spent.saturating_add(quota));
            tasks = self.round(tasks, &total);
        }
        tasks.is_empty()
    }

    fn answer_every_case(&self) {
        let next = AtomicUsize::new(0);
        let never = Budget::never();
        let stop = never.or_when(&self.settings.interrupt);
        in_parallel(0..self.settings.threads.min(self.slots.len()), |_| {
            while let Some(slot) = self.slots.get(next.fetch_add(1, Relaxed)).filter(|_| !stop.is_exhausted())
            {
                let started = Instant::now();
                let context = Context { slot, engines: None, stop: &stop, threads: 1 };
                if !matches!(self.settings.mode, Mode::Model { warm_start: false, .. })
                    && !slot.closed.load(Relaxed)
                {
                    slot.case.first_answer(&context);
                }
                if !matches!(self.settings.mode, Mode::Model { .. }) && !slot.closed.load(Relaxed) {
                    context.prove(slot.case.cheap_bound());
                }
                slot.best().seconds += started.elapsed().as_secs_f64();
            }
        });
    }

    /// Runs tasks until each is done or has spent its quota. Returns those that are not done.
    fn round(&self, tasks: Vec<Task<P>>, total: &Budget) -> Vec<Task<P>> {
        let workers = AtomicUsize::new(self.settings.threads.min(tasks.len()));
        let mut queue = Queue::new();
        tasks.into_iter().for_each(|task| task.enqueue(&mut queue));
        let (queue, waiting) = (Mutex::new(queue), Mutex::new(Vec::new()));
        let stop = total.or_when(&self.halted);
        in_parallel(0..workers.load(Relaxed), |_| {
            let mut returned: Option<Task<P>> = None;
            while let Some((_, mut task)) = {
                let mut queue = lock(&queue);
                returned.take().into_iter().for_each(|task| task.enqueue(&mut queue));
                queue.pop_first()
            } {
                let is_open = stop.is_exhausted() || self.step(&mut task, &stop, workers.load(Relaxed));
                if is_open && task.spent < task.quota && !stop.is_exhausted() {
                    returned = Some(task);
                } else if is_open {
                    lock(&waiting).push(task);
                }
            }
            workers.fetch_sub(1, Relaxed);
        });
        std::mem::take(&mut lock(&waiting))
    }

    /// Gives a task one turn. Returns whether it wants another.
    fn step(&self, task: &mut Task<P>, stop: &Budget, workers: usize) -> bool {
        let (slot, started) = (&self.slots[task.index], Instant::now());
        let until_closed = stop.or_when(&slot.closed);
        let stop = until_closed.or_after(task.quota - task.spent);
        // Spare threads would make the result depend on which cases finished first.
        let must_repeat = self.settings.work_limit.is_some() && self.slots.len() > 1;
        let threads = if must_repeat { 1 } else { self.settings.threads / workers };
        let engines = (!matches!(self.settings.mode, Mode::Heuristic)).then_some(&self.engines);
        let context = Context { slot, engines, stop: &stop, threads };
        let search = task.search.get_or_insert_with(|| self.new_search(&context));
        let outlook = if slot.closed.load(Relaxed) { Outlook::Exhausted } else { search.step(&context) };
        stop.spend(1);
        task.spent += stop.spent();
        slot.best().seconds += started.elapsed().as_secs_f64();
        if let Outlook::Share(share) = outlook {
            task.share = share;
        }
        outlook != Outlook::Exhausted && !slot.closed.load(Relaxed)
    }

    fn new_search(&self, context: &Context<P>) -> Box<dyn Search<P>> {
        let Mode::Model { engine, formulation, warm_start } = self.settings.mode else {
            // Equal cases get equal seeds, wherever they stand in a file or a shard.
            return context.case().search(self.settings.seed ^ context.case().fingerprint() as u64);
        };
        if let Some((answer, found_by)) =
            warm_start.then(|| sizing_answer(&context.slot.case, context.stop)).flatten()
        {
            context.slot.update(|best, case| best.offer(case, answer, found_by));
        }
        let formulation = formulation.unwrap_or(context.case().formulation_for(engine));
        Box::new(match self.slots.len() {
            1 => Decide::alone(engine, formulation),
            _ => Decide::in_turns(engine, formulation),
        })
    }
}
