//! Shares one case's work between its methods, by their weights and their recent progress.
//!
//! Each method has a virtual time: its work divided by its share. The one that is furthest behind goes next.

use super::{Context, Entry, Method, Solvable, Step};
use crate::format::logbook::Effort;

/// A method's share is this many times its weight, until it has gone as long without a gain as it took to
/// make its latest one.
const MOMENTUM: f64 = 1.5;
/// An engine forgets what it has learnt between runs, and the heuristics do not. So every second run gives the
/// other methods this many times their weight, to let them get as far as in one run of twice the length.
const CATCHING_UP: f64 = 6.0;

struct Member<P> {
    entry: Entry<P>,
    /// The copies that are started and not at work.
    resting: Vec<Box<dyn Method<P>>>,
    started: usize,
    working: usize,
    state: State,
    weight: f64,
    /// What its weight is multiplied by in this run.
    emphasis: f64,
    virtual_time: f64,
    spent: u64,
    spent_at_latest_gain: u64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum State {
    /// Its delay is not over.
    HeldBack,
    Active,
    Waiting,
    Exhausted,
}

impl<P> Member<P> {
    fn share(&self) -> f64 {
        let is_moving = self.spent < 2 * self.spent_at_latest_gain;
        self.emphasis * self.weight * if is_moving { MOMENTUM } else { 1.0 }
    }

    fn can_work(&self) -> bool {
        self.state == State::Active && (self.working == 0 || self.entry.has_copies)
    }
}

/// A method that is out of the portfolio for one step.
pub(super) struct Turn<P> {
    member: usize,
    /// Nothing if the copy is still to be started.
    method: Option<Box<dyn Method<P>>>,
    start: Option<super::method::Starter<P>>,
    copy: usize,
}

impl<P: Solvable> Turn<P> {
    pub(super) fn step(&mut self, context: &Context<P>) -> Step {
        if let Some(start) = self.start.take() {
            // Equal cases get equal seeds, wherever they stand in a file or a shard.
            let seed = context.seed() ^ context.case().fingerprint() as u64;
            let seed = seed.wrapping_add(((self.member as u64) << 32) + self.copy as u64);
            self.method.insert(start(context.case(), seed, self.copy)).resume(context);
        }
        self.method.as_mut().map_or(Step::Exhausted, |method| method.step(context))
    }
}

/// How a step went.
#[derive(Debug, Clone, Copy)]
pub(super) struct Stepped {
    pub(super) step: Step,
    pub(super) work: u64,
    pub(super) has_gained: bool,
}

pub(super) struct Portfolio<P> {
    members: Vec<Member<P>>,
    spent: u64,
    /// The case's work divided by the shares of its methods. Cases take turns by it.
    virtual_time: f64,
}

impl<P: Solvable> Portfolio<P> {
    pub(super) fn new(entries: impl IntoIterator<Item = Entry<P>>) -> Self {
        let member = |entry| Member {
            entry,
            resting: Vec::new(),
            started: 0,
            working: 0,
            state: State::HeldBack,
            weight: 1.0,
            emphasis: 1.0,
            virtual_time: 0.0,
            spent: 0,
            spent_at_latest_gain: 0,
        };
        Self { members: entries.into_iter().map(member).collect(), spent: 0, virtual_time: 0.0 }
    }

    /// The portfolio of a case on which earlier runs have spent this much.
    pub(super) fn after(mut self, earlier: &Effort) -> Self {
        for member in &mut self.members {
            member.entry.delay = member.entry.delay.saturating_sub(earlier.work);
            if earlier.runs % 2 == 1 && !member.entry.is_heuristic {
                member.emphasis = CATCHING_UP;
            }
        }
        self
    }

    /// Lets one copy of each method leave its bookmark.
    pub(super) fn suspend(&self, context: &Context<P>) {
        for method in self.members.iter().filter_map(|member| member.resting.first()) {
            method.suspend(context);
        }
    }

    pub(super) fn spent(&self) -> u64 {
        self.spent
    }

    pub(super) fn virtual_time(&self) -> u64 {
        self.virtual_time as u64
    }

    /// How many steps are under way.
    pub(super) fn working(&self) -> usize {
        self.members.iter().map(|member| member.working).sum()
    }

    pub(super) fn is_exhausted(&self) -> bool {
        let is_over = |member: &Member<P>| matches!(member.state, State::Waiting | State::Exhausted);
        self.working() == 0 && self.members.iter().all(is_over)
    }

    /// The method that goes next, unless all that could are at work.
    pub(super) fn next_turn(&mut self) -> Option<Turn<P>> {
        let spent = self.spent;
        self.activate(|member| member.state == State::HeldBack && member.entry.delay <= spent);
        if self.working() == 0 && !self.members.iter().any(Member::can_work) {
            let held_back = self.members.iter().filter(|member| member.state == State::HeldBack);
            let soonest = held_back.map(|member| member.entry.delay).min()?;
            self.activate(|member| member.state == State::HeldBack && member.entry.delay == soonest);
        }
        let able = self.members.iter_mut().enumerate().filter(|(_, member)| member.can_work());
        let (index, member) =
            able.min_by(|(_, one), (_, other)| one.virtual_time.total_cmp(&other.virtual_time))?;
        member.working += 1;
        let method = member.resting.pop();
        let start = method.is_none().then(|| member.entry.start.clone());
        let copy = member.started;
        member.started += usize::from(method.is_none());
        Some(Turn { member: index, method, start, copy })
    }

    pub(super) fn finish(&mut self, turn: Turn<P>, Stepped { step, work, has_gained }: Stepped) {
        let member = &mut self.members[turn.member];
        member.working -= 1;
        member.spent += work;
        if has_gained {
            member.spent_at_latest_gain = member.spent;
        }
        match step {
            Step::Continue { weight } => {
                member.weight = weight;
                member.state = State::Active;
            }
            Step::Wait => member.state = State::Waiting,
            // Its other copies may still have something to try.
            Step::Exhausted if member.working > 0 || !member.resting.is_empty() => {
                member.entry.has_copies = false
            }
            Step::Exhausted => member.state = State::Exhausted,
        }
        if step != Step::Exhausted {
            member.resting.extend(turn.method);
        }
        member.virtual_time += work as f64 / member.share();
        let own_share = member.share();
        let active = self.members.iter().filter(|member| member.state == State::Active);
        self.virtual_time += work as f64 / active.map(Member::share).sum::<f64>().max(own_share);
        self.spent += work;
        if has_gained || matches!(step, Step::Continue { .. }) {
            self.activate(|member| member.state == State::Waiting);
        }
    }

    /// A method that joins in is owed nothing for the time in which it was out.
    fn activate(&mut self, joins: impl Fn(&Member<P>) -> bool) {
        let active = self.members.iter().filter(|member| member.state == State::Active);
        let now = active.map(|member| member.virtual_time).reduce(f64::min).unwrap_or(0.0);
        for member in self.members.iter_mut().filter(|member| joins(member)) {
            member.state = State::Active;
            member.virtual_time = member.virtual_time.max(now);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tetris::Pieces;

    struct Idle;

    impl Method<Pieces> for Idle {
        fn step(&mut self, _: &Context<Pieces>) -> Step {
            Step::Wait
        }
    }

    fn entry() -> Entry<Pieces> {
        Entry::new(|_, _, _| Idle)
    }

    /// How many of 600 equal steps each of two methods gets.
    fn turns(second: Entry<Pieces>, outcome: impl Fn(usize) -> (f64, bool)) -> [u32; 2] {
        let mut portfolio = Portfolio::new([entry(), second]);
        let mut counts = [0; 2];
        for _ in 0..600 {
            let turn = portfolio.next_turn().unwrap();
            counts[turn.member] += 1;
            let (weight, has_gained) = outcome(turn.member);
            portfolio.finish(turn, Stepped { step: Step::Continue { weight }, work: 10, has_gained });
        }
        counts
    }

    #[test]
    fn work_follows_weights_progress_and_delays() {
        assert_eq!(turns(entry(), |member| ([1.0, 2.0][member], false)), [200, 400]);
        assert!((359..=361).contains(&turns(entry(), |member| (1.0, member == 1))[1]));
        assert_eq!(turns(entry().after(4000), |_| (1.0, false)), [500, 100]);
    }

    #[test]
    fn a_last_resort_runs_once_the_others_wait_and_then_the_case_is_exhausted() {
        let mut portfolio = Portfolio::new([entry(), entry().after(u64::MAX)]);
        for expected in [0, 1] {
            let turn = portfolio.next_turn().unwrap();
            assert_eq!(turn.member, expected);
            assert!(portfolio.next_turn().is_none() && !portfolio.is_exhausted());
            portfolio.finish(turn, Stepped { step: Step::Wait, work: 1, has_gained: false });
        }
        assert!(portfolio.is_exhausted());
    }
}
