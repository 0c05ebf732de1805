//! Shares the threads between the open cases, turn by turn.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::portfolio::Portfolio;
use super::pressure::Pressure;
use super::queue::Queue;
use super::relatives::Relatives;
use super::sizing::WarmStart;
use super::slot::{Run, Slot};
use super::turn::{self, guarded};
use super::{Best, Context, Decide, Entry, Event, Mode, Settings, Solvable, Step, start};
use crate::budget::{Budget, Signal};
use crate::engine::EngineKind;
use crate::memory::Gauge;
use crate::threads::{lock, on_threads};

/// The state of a run that its threads share.
pub(super) struct Schedule<'a, P: Solvable> {
    run: Run<'a, P>,
    slots: Vec<Slot<P>>,
    relatives: Relatives,
    time_is_up: Signal,
    turns: Mutex<Turns<P>>,
    turn_ended: Condvar,
}

/// Who works, and who is next.
struct Turns<P> {
    queue: Queue<P>,
    pressure: Pressure,
    working: usize,
    /// The threads that wait for a turn to end. Waking none still costs a system call.
    idle: usize,
}

impl<'a, P: Solvable> Schedule<'a, P> {
    /// `memory_before` is what the process holds already.
    pub(super) fn new(
        cases: impl IntoIterator<Item = Best<P>>,
        settings: &'a Settings<P>,
        (started, memory_before): (Instant, u64),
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
            Relatives::of(slots.iter().map(|slot| (shares && slot.scope.is_none()).then_some(&*slot.case)));
        let pressure = Pressure::new(settings.memory_limit, memory_before, settings.threads);
        let turns = Mutex::new(Turns { queue: Queue::new([]), pressure, working: 0, idle: 0 });
        Self { run, slots, relatives, time_is_up, turns, turn_ended: Condvar::new() }
    }

    pub(super) fn is_time_up(&self) -> bool {
        self.time_is_up.is_raised()
    }

    pub(super) fn is_all_closed(&self) -> bool {
        self.slots.iter().all(|slot| slot.done.is_raised())
    }

    /// Whether neither the clock, nor the memory limit, nor a race between threads had any say.
    pub(super) fn is_deterministic(&self) -> bool {
        let learns_in_a_race = self.run.settings.threads > 1 && !self.has_rounds();
        !self.run.was_timed.load(Relaxed) && !lock(&self.turns).pressure.has_acted && !learns_in_a_race
    }

    pub(super) fn into_results(self) -> Vec<Best<P>> {
        self.slots.into_iter().map(Slot::into_best).collect()
    }

    /// Under a work limit, cases hear of each other only between rounds, and each has one thread at most.
    fn has_rounds(&self) -> bool {
        self.run.settings.work_limit.is_some() && self.slots.len() > 1
    }

    /// Looks at the clock and the memory. Another thread calls this while the run goes on.
    pub(super) fn watch(&self, gauge: &mut Gauge) {
        if self.run.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            self.time_is_up.raise();
        }
        let used = self.run.settings.statistics.saw_memory(gauge.read());
        let Turns { queue, pressure, working, .. } = &mut *lock(&self.turns);
        if pressure.needs_relief(used) {
            pressure.relieve(gauge, queue, *working);
            self.turn_ended.notify_all();
        }
    }

    /// Does all the work. Returns whether nothing was left to try.
    pub(super) fn run(&self) -> bool {
        let unlimited = Budget::unlimited();
        let until_interrupt = unlimited.until(&self.run.settings.interrupt);
        start::answer_every_case(&self.run, &self.slots, &until_interrupt);
        if until_interrupt.is_exhausted() {
            // Some cases may have had no first answer, and no method expects that.
            return false;
        }
        (self.run.observe)(Event::AllAnswered);

        let total = until_interrupt.until(&self.time_is_up);
        for slot in &self.slots {
            self.pass_on(slot.index, &total);
        }
        let is_open = |case: usize| !self.slots[case].done.is_raised();
        let leaders =
            (0..self.slots.len()).filter(|&case| is_open(case) && self.relatives.leader(case) == case);
        lock(&self.turns).queue = Queue::new(leaders);
        while !total.is_signalled() && self.start_round(&total) {
            on_threads(self.run.settings.threads, || self.take_turns(&total));
            let queue = &mut lock(&self.turns).queue;
            for case in &mut queue.cases {
                if std::mem::take(&mut case.has_news) {
                    self.pass_on(case.slot, &total);
                }
            }
            queue.end_round(is_open);
        }
        let queue = &lock(&self.turns).queue;
        for case in &queue.cases {
            let slot = &self.slots[case.slot];
            if let Some(portfolio) = &case.portfolio {
                guarded(&Context::new(slot, Some(&self.run), &total), |context| portfolio.suspend(context));
            }
            (self.run.observe)(Event::LeftOpen { case: case.slot, best: &slot.best() });
        }
        queue.cases.is_empty()
    }

    /// Returns whether there is work for one.
    fn start_round(&self, total: &Budget) -> bool {
        let queue = &mut lock(&self.turns).queue;
        let work_left = self.run.settings.work_limit.unwrap_or(u64::MAX).saturating_sub(total.spent());
        if queue.cases.is_empty() || work_left == 0 {
            return false;
        }
        if !self.has_rounds() {
            queue.open_to_all(work_left);
            return true;
        }
        for case in &mut queue.cases {
            let context = Context::new(&self.slots[case.slot], Some(&self.run), total);
            match &mut case.portfolio {
                Some(portfolio) => portfolio.set_gap(context.gap()),
                // Its quota depends on how far the runs before have got.
                unmade if context.slot.earlier.runs > 0 => *unmade = Some(self.portfolio(&context)),
                None => {}
            }
        }
        queue.deal(work_left, total.spent() == 0)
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
                        context.gain(|best| best.prove(news.bound().clone().into()));
                    }
                    slot.case.learn_from(news, context);
                });
                if context.gains() > 0.0 {
                    with_news.push(listener);
                }
            }
        }
    }

    fn portfolio(&self, context: &Context<P>) -> Portfolio<P> {
        let (settings, case) = (self.run.settings, context.case());
        let decide =
            |engine, formulation| Decide::entry(engine, formulation).named(settings.method_of(engine));
        let is_scoped = context.slot.scope.is_some();
        let mut entries = match (settings.mode, settings.formulation(case)) {
            (Mode::Model(engine), Some(formulation)) => {
                let warm_start = Entry::heuristic(|_, _, _| WarmStart).named(WarmStart::NAME);
                let warm_start = (settings.warm_start && !is_scoped).then_some(warm_start);
                warm_start.into_iter().chain([decide(engine, formulation).after(u64::MAX)]).collect()
            }
            _ if is_scoped => vec![decide(EngineKind::Sat, &P::FORMULATIONS[0])],
            _ => case.methods(),
        };
        entries.retain(|entry| {
            (entry.is_heuristic || settings.mode != Mode::Heuristic) && settings.uses(entry.name)
        });
        let mut portfolio = Portfolio::new(entries, context.gap());
        portfolio.resume(context);
        portfolio
    }

    /// One thread's part of a round.
    fn take_turns(&self, total: &Budget) {
        let mut turns = lock(&self.turns);
        while !total.is_signalled() {
            let is_admitted = turns.pressure.admits(turns.working);
            if let Some(index) = is_admitted.then(|| turns.queue.pop()).flatten() {
                turns = self.take_turn(turns, index, total);
            } else if is_admitted && turns.working == 0 {
                break;
            } else {
                turns.idle += 1;
                turns = self.turn_ended.wait(turns).unwrap_or_else(PoisonError::into_inner);
                turns.idle -= 1;
            }
        }
        self.turn_ended.notify_all();
    }

    /// Gives the case at this place in the queue its next turn. The lock is free meanwhile.
    fn take_turn<'s>(
        &'s self,
        mut turns: MutexGuard<'s, Turns<P>>,
        index: usize,
        total: &Budget,
    ) -> MutexGuard<'s, Turns<P>> {
        let Queue { cases, yields, .. } = &mut turns.queue;
        let case = &mut cases[index];
        let slot = &self.slots[case.slot];
        let context = Context::new(slot, Some(&self.run), total);
        if slot.done.is_raised() {
            // Its methods may hold much memory.
            case.portfolio.take_if(|portfolio| portfolio.working() == 0);
            return turns;
        }
        let is_unranked = case.portfolio.is_none() && slot.earlier.runs > 0;
        let allowance = case.limit.saturating_sub(case.spent());
        let portfolio = case.portfolio.get_or_insert_with(|| self.portfolio(&context));
        let Some(mut turn) = (!is_unranked).then(|| portfolio.next_turn(yields)).flatten() else {
            turns.queue.enqueue(index);
            return turns;
        };
        slot.best().logbook.effort.runs = slot.earlier.runs.saturating_add(1);
        turns.working += 1;
        if !self.has_rounds() {
            turns.queue.enqueue(index);
            if turns.idle > 0 {
                self.turn_ended.notify_one();
            }
        }
        let cut = turns.pressure.cut.clone();
        drop(turns);

        let mut stepped = turn::take(&mut turn, slot, Some(&self.run), &total.until(&cut).part(allowance));
        if stepped.gains > 0.0 && !self.has_rounds() {
            self.pass_on(slot.index, total);
        }

        let mut turns = lock(&self.turns);
        turns.working -= 1;
        if cut.is_raised() && turns.pressure.is_down_to_one() && turn.memory() > context.memory_room() / 4 {
            context.note(format!("`{}` needs more than the memory limit", turn.name));
            stepped.step = Step::Exhausted;
        }
        let Queue { cases, yields, .. } = &mut turns.queue;
        let case = &mut cases[index];
        let portfolio =
            case.portfolio.as_mut().expect("a case keeps its portfolio while a turn is under way");
        let (member, has_left_bookmark) = (turn.member, turn.has_left_bookmark);
        let trial = portfolio.finish(turn, stepped, yields);
        if cut.is_raised() {
            portfolio.release(member);
        }
        if has_left_bookmark {
            portfolio.leave_accounts(&context);
        }
        if self.has_rounds() {
            case.has_news |= stepped.gains > 0.0;
            case.trials.push(trial);
        } else {
            yields.learn(trial);
        }
        if slot.done.is_raised() {
            case.portfolio.take_if(|portfolio| portfolio.working() == 0);
        } else {
            turns.queue.enqueue(index);
        }
        if turns.idle > 0 {
            self.turn_ended.notify_all();
        }
        turns
    }
}
