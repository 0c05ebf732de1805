//! Shares threads and work between cases: an answer for each first, then turns.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::time::{Duration, Instant};

use super::context::{Run, Slot};
use super::portfolio::{Portfolio, Stepped, Turn};
use super::relatives::Relatives;
use super::{Best, Context, Decide, Entry, Event, Method, Mode, Settings, Solvable, Step, lock};
use crate::budget::{Budget, Signal};
use crate::format::report::to_milliseconds;

/// Under a work limit, a smaller share than this is not worth another round.
const SMALLEST_QUOTA: u64 = 1000;
/// A case keeps its thread for about this much work, so that small cases end one by one and free their memory.
const TURN_LENGTH: u64 = 4000;
/// The heuristic work that sizes a model. Changing it changes exported models.
const SIZING_WORK: u64 = 300_000;

/// The state of a run that its threads share.
pub(super) struct Schedule<'a, P: Solvable> {
    run: Run<'a, P>,
    slots: Vec<Slot<P>>,
    relatives: Relatives,
    time_is_up: Signal,
}

/// An open case.
struct Task<P> {
    slot: usize,
    /// Empty until the case first gets a thread, so that cases that wait take no memory.
    portfolio: Portfolio<P>,
    has_begun: bool,
    /// The case waits for the next round once it has spent this much.
    quota: u64,
    /// Whether it has made a gain that its relatives have not heard of.
    has_news: bool,
}

/// The tasks of one round.
struct Queue<P> {
    tasks: Vec<Task<P>>,
    /// A case that no thread is on goes first, and of those the one that has had least for its share.
    ready: BTreeSet<(usize, u64, Reverse<usize>)>,
    working: usize,
    /// The threads that wait for a step to end. Waking none still costs a system call.
    idle: usize,
}

impl<P: Solvable> Queue<P> {
    fn key(&self, task: usize) -> (usize, u64, Reverse<usize>) {
        let portfolio = &self.tasks[task].portfolio;
        (portfolio.working(), portfolio.virtual_time() / TURN_LENGTH, Reverse(task))
    }

    fn enqueue(&mut self, task: usize) {
        self.ready.insert(self.key(task));
    }
}

impl<'a, P: Solvable> Schedule<'a, P> {
    pub(super) fn new(
        cases: impl IntoIterator<Item = Best<P>>,
        settings: &'a Settings<P>,
        started: Instant,
        observe: &'a (dyn Fn(Event<P>) + Sync),
    ) -> Self {
        let slots: Vec<_> =
            cases.into_iter().enumerate().map(|(index, best)| Slot::new(index, best)).collect();
        let deadline = settings.time_limit.and_then(|limit| started.checked_add(limit));
        let time_is_up = Signal::default();
        if settings.time_limit == Some(Duration::ZERO) {
            time_is_up.raise();
        }
        let run =
            Run { settings, started, deadline, observe, case_count: slots.len(), was_timed: false.into() };
        // In model mode each result is an engine's, on that very case.
        let shares = slots.len() > 1 && !matches!(settings.mode, Mode::Model(_));
        let relatives =
            Relatives::new(slots.iter().map(|slot| slot.case.kinship().filter(|_| shares)).collect());
        Self { run, slots, relatives, time_is_up }
    }

    pub(super) fn time_is_up(&self) -> &Signal {
        &self.time_is_up
    }

    pub(super) fn is_all_closed(&self) -> bool {
        self.slots.iter().all(|slot| slot.done.is_raised())
    }

    /// Whether neither the clock nor a race between threads had any say.
    pub(super) fn is_deterministic(&self) -> bool {
        !self.run.was_timed.load(Relaxed) && !self.may_share_a_case()
    }

    pub(super) fn into_results(self) -> Vec<Best<P>> {
        self.slots.into_iter().map(Slot::into_best).collect()
    }

    /// Spare threads on a case would make its result depend on which cases finished first.
    fn may_share_a_case(&self) -> bool {
        let settings = self.run.settings;
        settings.threads > 1 && (settings.work_limit.is_none() || self.slots.len() == 1)
    }

    /// Does all the work. Returns whether nothing was left to try.
    pub(super) fn run(&self) -> bool {
        let unlimited = Budget::unlimited();
        let until_interrupt = unlimited.until(&self.run.settings.interrupt);
        self.answer_every_case(&until_interrupt);
        if until_interrupt.is_exhausted() {
            // Some cases may have had no first answer, and no method expects that.
            return false;
        }
        (self.run.observe)(Event::AllAnswered);

        let total = until_interrupt.until(&self.time_is_up);
        for slot in &self.slots {
            self.pass_on(slot.index, &total);
        }
        let leads = |case| self.relatives.leader(case) == case;
        let open = self.slots.iter().filter(|slot| !slot.done.is_raised() && leads(slot.index));
        let mut tasks: Vec<_> = open
            .map(|slot| Task {
                slot: slot.index,
                portfolio: Portfolio::new([]),
                has_begun: false,
                quota: 0,
                has_news: false,
            })
            .collect();
        // Each round gives every open case an equal quota, so no result depends on the order of threads.
        while !tasks.is_empty() && !total.is_signalled() {
            let work_left = self.run.settings.work_limit.unwrap_or(u64::MAX).saturating_sub(total.spent());
            let quota = work_left / tasks.len() as u64;
            if quota == 0 || (quota < SMALLEST_QUOTA && total.spent() > 0) {
                break;
            }
            for task in &mut tasks {
                task.quota = task.portfolio.spent().saturating_add(quota);
            }
            tasks = self.round(tasks, &total);
            for task in &mut tasks {
                if std::mem::take(&mut task.has_news) {
                    self.pass_on(task.slot, &total);
                }
            }
            let has_work = |task: &Task<P>| !task.has_begun || !task.portfolio.is_exhausted();
            tasks.retain(|task| !self.slots[task.slot].done.is_raised() && has_work(task));
        }
        for task in &tasks {
            let slot = &self.slots[task.slot];
            guarded(&Context::new(slot, Some(&self.run), &total), |context| task.portfolio.suspend(context));
            (self.run.observe)(Event::LeftOpen { case: task.slot, best: &slot.best() });
        }
        tasks.is_empty()
    }

    fn answer_every_case(&self, budget: &Budget) {
        let settings = self.run.settings;
        let is_model_mode = matches!(settings.mode, Mode::Model(_));
        let next = AtomicUsize::new(0);
        on_threads(settings.threads.min(self.slots.len()), || {
            while let Some(slot) = self.slots.get(next.fetch_add(1, Relaxed))
                && !budget.is_exhausted()
            {
                guarded(&Context::new(slot, Some(&self.run), budget), |context| {
                    let is_closed = slot.best().status().is_closed();
                    if !is_closed && (settings.warm_start || !is_model_mode) {
                        slot.case.first_answer(context);
                    }
                    // A bound that is proved here again need not be taken on trust.
                    let is_carried_over = slot.best().bound().is_carried_over();
                    if !is_model_mode && (is_carried_over || !slot.best().status().is_closed()) {
                        let bound = slot.case.cheap_bound();
                        context.gain(|best| best.prove_certified(bound));
                    }
                    context.update(|_| false);
                });
            }
        });
    }

    /// Lets a case's relatives learn from it, and theirs from what they gain. Twins do so even out of time.
    fn pass_on(&self, case: usize, budget: &Budget) {
        let mut with_news = vec![case];
        while let Some(teller) = with_news.pop() {
            let is_twin = |other| self.relatives.leader(other) == self.relatives.leader(teller);
            let mut news = None;
            for &listener in self.relatives.listeners(teller) {
                let slot = &self.slots[listener];
                if slot.done.is_raised() || (budget.is_signalled() && !is_twin(listener)) {
                    continue;
                }
                let news = news.get_or_insert_with(|| self.slots[teller].best().clone());
                let context = Context::new(slot, Some(&self.run), budget);
                guarded(&context, |context| {
                    if is_twin(listener) {
                        context.take_bound_of(news);
                    }
                    slot.case.learn_from(news, context);
                });
                if context.has_gained.get() {
                    with_news.push(listener);
                }
            }
        }
    }

    fn portfolio(&self, case: &P) -> Portfolio<P> {
        let settings = self.run.settings;
        let (Mode::Model(engine), Some(formulation)) = (settings.mode, settings.formulation(case)) else {
            let is_chosen = |entry: &Entry<P>| entry.is_heuristic || settings.mode == Mode::Auto;
            return Portfolio::new(case.methods().into_iter().filter(is_chosen));
        };
        let warm_start = settings.warm_start.then(|| Entry::heuristic(|_, _, _| WarmStart));
        Portfolio::new(warm_start.into_iter().chain([Decide::entry(engine, formulation).after(u64::MAX)]))
    }

    /// Runs tasks until each is done or has spent its quota.
    fn round(&self, tasks: Vec<Task<P>>, total: &Budget) -> Vec<Task<P>> {
        let most_threads = if self.may_share_a_case() { usize::MAX } else { tasks.len() };
        let mut queue = Queue { tasks, ready: BTreeSet::new(), working: 0, idle: 0 };
        for task in 0..queue.tasks.len() {
            queue.enqueue(task);
        }
        let queue = Mutex::new(queue);
        let step_ended = Condvar::new();
        on_threads(self.run.settings.threads.min(most_threads), || {
            self.take_turns(&queue, &step_ended, total)
        });
        queue.into_inner().unwrap_or_else(PoisonError::into_inner).tasks
    }

    /// One thread's part of a round.
    fn take_turns(&self, shared: &Mutex<Queue<P>>, step_ended: &Condvar, total: &Budget) {
        let mut queue = lock(shared);
        while !total.is_signalled() {
            let Some((.., Reverse(index))) = queue.ready.pop_first() else {
                if queue.working == 0 {
                    return;
                }
                queue.idle += 1;
                queue = step_ended.wait(queue).unwrap_or_else(PoisonError::into_inner);
                queue.idle -= 1;
                continue;
            };
            let task = &mut queue.tasks[index];
            let slot = &self.slots[task.slot];
            let allowance = task.quota.saturating_sub(task.portfolio.spent());
            if slot.done.is_raised() || allowance == 0 {
                continue;
            }
            if !std::mem::replace(&mut task.has_begun, true) {
                task.portfolio = self.portfolio(&slot.case).after(&slot.earlier);
                slot.best().effort.runs = slot.earlier.runs.saturating_add(1);
            }
            let Some(mut turn) = task.portfolio.next_turn() else { continue };
            queue.working += 1;
            if self.may_share_a_case() {
                queue.enqueue(index);
                if queue.idle > 0 {
                    step_ended.notify_one();
                }
            }
            drop(queue);

            let stepped = step(&mut turn, slot, Some(&self.run), &total.part(allowance));
            // Under a work limit news waits for the end of the round, so no result depends on a race.
            let holds_news = self.run.settings.work_limit.is_some();
            if stepped.has_gained && !holds_news {
                self.pass_on(slot.index, total);
            }

            queue = lock(shared);
            queue.tasks[index].has_news |= stepped.has_gained && holds_news;
            let key = queue.key(index);
            queue.ready.remove(&key);
            queue.working -= 1;
            queue.tasks[index].portfolio.finish(turn, stepped);
            if !slot.done.is_raised() {
                queue.enqueue(index);
            } else if queue.tasks[index].portfolio.working() == 0 {
                // Its methods may hold much memory.
                queue.tasks[index].portfolio = Portfolio::new([]);
            }
            if queue.idle > 0 {
                step_ended.notify_all();
            }
        }
    }
}

fn step<P: Solvable>(turn: &mut Turn<P>, slot: &Slot<P>, run: Option<&Run<P>>, budget: &Budget) -> Stepped {
    let budget = budget.until(&slot.done);
    let context = Context::new(slot, run, &budget);
    let step = guarded(&context, |context| turn.step(context)).unwrap_or(Step::Exhausted);
    budget.spend(1);
    let effort = &mut slot.best().effort;
    effort.work = effort.work.saturating_add(budget.spent());
    effort.seconds = to_milliseconds(context.seconds());
    Stepped { step, work: budget.spent(), has_gained: context.has_gained.get() }
}

/// Times some work on a case. A panic in it is a fault of that case, and loses nothing else.
fn guarded<P: Solvable, T>(context: &Context<P>, work: impl FnOnce(&Context<P>) -> T) -> Option<T> {
    let started = Instant::now();
    let result = catch_unwind(AssertUnwindSafe(|| work(context)));
    context.slot.best().seconds += started.elapsed().as_secs_f64();
    if result.is_err() {
        context.fail("a method panicked".into());
    }
    result.ok()
}

/// Runs `work` on this many threads, of which this is one.
fn on_threads(count: usize, work: impl Fn() + Sync) {
    std::thread::scope(|scope| {
        for _ in 1..count {
            scope.spawn(&work);
        }
        work();
    });
}

/// A fixed amount of heuristic work on one thread, from nothing.
pub(super) fn short_heuristic_run<P: Solvable>(case: &Arc<P>, budget: &Budget) -> Best<P> {
    let slot = Slot::new(0, Best::of_shared(Arc::clone(case)));
    let context = Context::new(&slot, None, budget);
    case.first_answer(&context);
    context.prove(case.cheap_bound());
    let budget = budget.part(SIZING_WORK);
    let mut portfolio = Portfolio::new(case.methods().into_iter().filter(|entry| entry.is_heuristic));
    while !budget.is_exhausted()
        && !slot.done.is_raised()
        && let Some(mut turn) = portfolio.next_turn()
    {
        let stepped = step(&mut turn, &slot, None, &budget);
        portfolio.finish(turn, stepped);
    }
    slot.best().clone()
}

/// Gives model mode an answer to beat, and none of the bounds that come with it.
struct WarmStart;

impl<P: Solvable> Method<P> for WarmStart {
    fn step(&mut self, context: &Context<P>) -> Step {
        let found = short_heuristic_run(&context.slot.case, context.budget);
        if let Some((answer, found_by)) = found.answer().zip(found.found_by()) {
            context.gain(|best| best.keep(answer.clone(), found_by));
        }
        Step::Exhausted
    }
}
