//! One case's methods, and which of them goes next.
//!
//! A method's *rank* is its work so far divided by its share, and the least rank goes next. Its share is what the
//! method yields on all cases, times its luck on this one, times what a gain here is worth.

use serde::{Deserialize, Serialize};

use super::method::Starter;
use super::yields::{Arm, FIRST_WORK, Trial, Yields, exposure};
use super::{Context, Entry, Method, Solvable, Step};
use crate::memory::MEGABYTE;

/// A gain that closes a case is worth this much more than another.
const CLOSING_BONUS: f64 = 6.0;
/// A method's luck on a case starts as if it had been expected to make this many gains, and had.
const PRIOR_GAINS: f64 = 0.7;
/// Luck fades by a factor of e over this many e-folds of work.
const LUCK_SPAN: f64 = 2.0;
/// A method that loses its state gets this many times the lost work in one piece, so that it gets further.
const BURST_GROWTH: u64 = 2;
/// Less state than this is not worth dropping.
const LEAST_STATE: u64 = MEGABYTE / 16;
/// A method leaves its bookmark whenever its work has grown by an eighth, within these limits.
const BOOKMARK_WORK: std::ops::RangeInclusive<u64> = 100_000..=5_000_000;
const BOOKMARK: &str = "portfolio";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum State {
    /// Its delay is not over.
    HeldBack,
    Active,
    Waiting,
    /// It has waited, and is due to look again for something to do.
    Woken,
    Exhausted,
}

/// What a method has had of a case, in this run and in those that it resumes.
#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
struct Account {
    spent: u64,
    /// Work that it gets in one piece, once it has waited as if it had had it.
    burst: u64,
    /// Its recent gains, and those that its yield led one to expect.
    gains: f64,
    expected_gains: f64,
}

struct Member<P> {
    entry: Entry<P>,
    /// The copies that are started and not at work.
    resting: Vec<Box<dyn Method<P>>>,
    started: usize,
    working: usize,
    state: State,
    weight: f64,
    account: Account,
    /// The work behind the state that it holds.
    invested: u64,
    spent_at_bookmark: u64,
}

impl<P: Solvable> Member<P> {
    fn can_work(&self) -> bool {
        matches!(self.state, State::Active | State::Woken) && (self.working == 0 || self.entry.has_copies)
    }

    fn memory(&self) -> u64 {
        self.resting.iter().map(|method| method.memory()).sum()
    }

    fn arm(&self, gap: u64) -> Arm {
        Arm { method: self.entry.name, gap: gap.min(Arm::WIDEST_GAP) }
    }

    fn rank(&self, gap: u64, yields: &Yields) -> f64 {
        let Account { spent, burst, gains, expected_gains } = self.account;
        let luck = ((PRIOR_GAINS + gains) / (PRIOR_GAINS + expected_gains)).sqrt();
        let worth = 1.0 + CLOSING_BONUS / (gap as f64).powi(2);
        let share = self.weight * yields.expected(self.arm(gap), spent) * luck * worth;
        (FIRST_WORK + spent + burst) as f64 / share
    }

    /// Its account, were it to lose its state now.
    fn account_without_state(&self) -> Account {
        Account { burst: self.account.burst.max(BURST_GROWTH * self.invested), ..self.account }
    }
}

/// A method that is out of the portfolio for some steps.
pub(super) struct Turn<P> {
    pub(super) name: &'static str,
    /// The work that it is owed in one piece.
    pub(super) burst: u64,
    /// The work after which it is due to leave a bookmark.
    until_bookmark: u64,
    bookmark_interval: u64,
    pub(super) member: usize,
    /// Nothing if the copy is still to be started.
    method: Option<Box<dyn Method<P>>>,
    start: Option<Starter<P>>,
    copy: usize,
    pub(super) has_left_bookmark: bool,
}

impl<P: Solvable> Turn<P> {
    pub(super) fn step(&mut self, context: &Context<P>) -> Step {
        if let Some(start) = self.start.take() {
            // Equal cases get equal seeds, wherever they stand in a file or a shard.
            let seed = context.seed() ^ context.case().fingerprint() as u64;
            let seed = seed.wrapping_add(((self.member as u64) << 32) + self.copy as u64);
            self.method.insert(start(context.case(), seed, self.copy)).resume(context);
        }
        let Some(method) = &mut self.method else { return Step::Exhausted };
        let step = method.step(context);
        self.until_bookmark = self.until_bookmark.saturating_sub(context.budget.spent());
        if self.until_bookmark == 0 && step != Step::Exhausted {
            method.suspend(context);
            self.until_bookmark = self.bookmark_interval;
            self.has_left_bookmark = true;
            context.tell_of_bookmarks();
        }
        step
    }

    /// About how many bytes the method holds.
    pub(super) fn memory(&self) -> u64 {
        self.method.as_ref().map_or(0, |method| method.memory())
    }
}

/// How a turn went.
#[derive(Debug, Clone, Copy)]
pub(super) struct Stepped {
    pub(super) step: Step,
    pub(super) work: u64,
    /// 1 for a better answer or bound, and less for a refuted subproblem.
    pub(super) gains: f64,
    /// The steps from the bound to the answer, now.
    pub(super) gap: u64,
}

/// State that a method could drop.
#[derive(Debug, Clone, Copy)]
pub(super) struct Holding {
    pub(super) member: usize,
    pub(super) bytes: u64,
    /// The work that it would take to build again.
    pub(super) invested: u64,
}

pub(super) struct Portfolio<P> {
    members: Vec<Member<P>>,
    /// The work of this run, and of those before.
    spent: u64,
    spent_before: u64,
    gap: u64,
}

impl<P: Solvable> Portfolio<P> {
    pub(super) fn new(entries: impl IntoIterator<Item = Entry<P>>, gap: u64) -> Self {
        let member = |entry| Member {
            entry,
            resting: Vec::new(),
            started: 0,
            working: 0,
            state: State::HeldBack,
            weight: 1.0,
            account: Account::default(),
            invested: 0,
            spent_at_bookmark: 0,
        };
        let mut own =
            Self { members: entries.into_iter().map(member).collect(), spent: 0, spent_before: 0, gap };
        own.end_delays();
        own
    }

    /// Goes on with the shares at which the run before stopped.
    pub(super) fn resume(&mut self, context: &Context<P>) {
        self.spent_before = context.slot.earlier.work.min(u64::MAX / 2);
        for (name, weight, account) in
            context.bookmark::<Vec<(String, f64, Account)>>(BOOKMARK).unwrap_or_default()
        {
            if let Some(member) = self.members.iter_mut().find(|member| member.entry.name == name) {
                member.weight = weight;
                member.account = account;
                member.spent_at_bookmark = account.spent;
                // It has had most of a run like this one in one piece, and would only get as far again.
                if account.burst > context.run_capacity() {
                    member.entry.delay = u64::MAX;
                    member.state = State::HeldBack;
                }
            }
        }
        self.end_delays();
    }

    /// Leaves the shares as a bookmark.
    pub(super) fn leave_accounts(&self, context: &Context<P>) {
        let of_member = |member: &Member<P>| {
            let account = if member.entry.is_resumable {
                Account { burst: 0, ..member.account }
            } else {
                member.account_without_state()
            };
            (member.entry.name, member.weight, account)
        };
        context.leave_bookmark(BOOKMARK, &Vec::from_iter(self.members.iter().map(of_member)));
    }

    /// Lets one copy of each method leave its bookmark.
    pub(super) fn suspend(&self, context: &Context<P>) {
        for method in self.members.iter().filter_map(|member| member.resting.first()) {
            method.suspend(context);
        }
        self.leave_accounts(context);
    }

    pub(super) fn spent(&self) -> u64 {
        self.spent
    }

    pub(super) fn set_gap(&mut self, gap: u64) {
        self.gap = gap;
    }

    /// How many turns are under way.
    pub(super) fn working(&self) -> usize {
        self.members.iter().map(|member| member.working).sum()
    }

    pub(super) fn is_exhausted(&self) -> bool {
        let is_over = |member: &Member<P>| matches!(member.state, State::Waiting | State::Exhausted);
        self.working() == 0 && self.members.iter().all(is_over)
    }

    /// The method that goes next, with its rank, unless all that could are at work.
    fn next(&self, yields: &Yields) -> Option<(usize, f64)> {
        let able = self.members.iter().enumerate().filter(|(_, member)| member.can_work());
        let ranked = able.map(|(index, member)| (index, member.rank(self.gap, yields)));
        ranked.min_by(|(_, one), (_, other)| one.total_cmp(other))
    }

    /// The rank of the method that goes next.
    pub(super) fn rank(&self, yields: &Yields) -> Option<f64> {
        self.next(yields).map(|(_, rank)| rank)
    }

    /// The rank of the method that would take most of a round's quota, and the work that it would like at least.
    ///
    /// A woken method mostly waits again at once. Its low rank would win the case every round, and starve the others.
    pub(super) fn bid(&self, yields: &Yields) -> Option<(f64, u64)> {
        let able = self.members.iter().filter(|member| member.can_work());
        let ranked = able.map(|member| (member, member.rank(self.gap, yields)));
        let (member, rank) =
            ranked.min_by_key(|(member, rank)| (member.state == State::Woken, rank.to_bits()))?;
        Some((rank, member.account.burst.max(member.account.spent / 2)))
    }

    pub(super) fn next_turn(&mut self, yields: &Yields) -> Option<Turn<P>> {
        let (index, _) = self.next(yields)?;
        let member = &mut self.members[index];
        member.working += 1;
        let method = member.resting.pop();
        let start = method.is_none().then(|| member.entry.start.clone());
        let copy = member.started;
        member.started += usize::from(method.is_none());
        let Account { spent, burst, .. } = member.account;
        let bookmark_interval = (spent / 8).clamp(*BOOKMARK_WORK.start(), *BOOKMARK_WORK.end());
        Some(Turn {
            name: member.entry.name,
            burst: if member.working == 1 { burst } else { 0 },
            until_bookmark: (member.spent_at_bookmark + bookmark_interval).saturating_sub(spent),
            bookmark_interval,
            member: index,
            method,
            start,
            copy,
            has_left_bookmark: false,
        })
    }

    /// Takes a method back. Returns what the run can learn from its turn.
    pub(super) fn finish(&mut self, turn: Turn<P>, stepped: Stepped, yields: &Yields) -> Trial {
        let Stepped { step, work, gains, gap } = stepped;
        let member = &mut self.members[turn.member];
        let (arm, spent) = (member.arm(self.gap), member.account.spent);
        let trial = Trial { arm, spent, exposure: exposure(spent, work), gains };
        let fading = (-trial.exposure / LUCK_SPAN).exp();
        let account = &mut member.account;
        account.gains = fading * account.gains + gains;
        account.expected_gains =
            fading * account.expected_gains + trial.exposure * yields.expected(arm, spent);
        account.spent += work;
        account.burst = account.burst.saturating_sub(work);
        if turn.has_left_bookmark {
            member.spent_at_bookmark = account.spent;
        }
        member.working -= 1;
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
        member.invested = if member.memory() < LEAST_STATE { 0 } else { member.invested + work };
        self.spent += work;
        self.gap = gap;
        if gains > 0.0 || matches!(step, Step::Continue { .. }) {
            self.change(State::Woken, |member| member.state == State::Waiting);
        }
        self.end_delays();
        trial
    }

    pub(super) fn holdings(&self) -> impl Iterator<Item = Holding> {
        let holding = |(member, own): (usize, &Member<P>)| Holding {
            member,
            bytes: own.memory(),
            invested: own.invested,
        };
        self.members.iter().enumerate().map(holding).filter(|holding| holding.bytes >= LEAST_STATE)
    }

    /// Has a method's resting copies drop their state.
    pub(super) fn release(&mut self, member: usize) {
        let member = &mut self.members[member];
        member.resting.iter_mut().for_each(|method| method.release());
        member.account = member.account_without_state();
        member.invested = 0;
        if member.state == State::Waiting {
            member.state = State::Active;
        }
    }

    /// Lets in the methods whose delay is over, or else the next if there is nothing to do.
    fn end_delays(&mut self) {
        let is_idle = self.working() == 0 && !self.members.iter().any(Member::can_work);
        let held_back = self.members.iter().filter(|member| member.state == State::HeldBack);
        let soonest = held_back.map(|member| member.entry.delay).min().filter(|_| is_idle).unwrap_or(0);
        let spent = soonest.max(self.spent.saturating_add(self.spent_before));
        self.change(State::Active, |member| member.state == State::HeldBack && member.entry.delay <= spent);
    }

    fn change(&mut self, state: State, joins: impl Fn(&Member<P>) -> bool) {
        for member in self.members.iter_mut().filter(|member| joins(member)) {
            member.state = state;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tetris::Pieces;

    /// It holds this many bytes.
    struct Holder(u64);

    impl Method<Pieces> for Holder {
        fn step(&mut self, _: &Context<Pieces>) -> Step {
            Step::Wait
        }

        fn memory(&self) -> u64 {
            self.0
        }

        fn release(&mut self) {
            self.0 = 0;
        }
    }

    fn pair(delay: u64, gap: u64) -> Portfolio<Pieces> {
        let entry = |name| Entry::new(|_, _, _| Holder(0)).named(name);
        Portfolio::new([entry("first"), entry("second").after(delay)], gap)
    }

    /// How many of 600 equal steps each of two methods gets.
    fn turns(
        mut portfolio: Portfolio<Pieces>,
        yields: &mut Yields,
        gains: impl Fn(usize, u32) -> f64,
    ) -> [u32; 2] {
        let mut counts = [0; 2];
        for _ in 0..600 {
            let turn = portfolio.next_turn(yields).unwrap();
            counts[turn.member] += 1;
            let gains = gains(turn.member, counts[turn.member]);
            let stepped = Stepped { step: Step::Continue { weight: 1.0 }, work: 1000, gains, gap: 5 };
            let trial = portfolio.finish(turn, stepped, yields);
            yields.learn(trial);
        }
        counts
    }

    #[test]
    fn work_follows_gains_on_the_case_and_on_other_cases() {
        let [first, second] = turns(pair(0, 5), &mut Yields::default(), |_, _| 0.0);
        assert!(first.abs_diff(second) < 20, "{first} {second}");

        let yields = &mut Yields::default();
        let at_each_doubling = |member, count: u32| f64::from(member == 1 && count.is_power_of_two());
        assert!(turns(pair(0, 5), yields, at_each_doubling)[1] > 500);
        assert!(turns(pair(0, 5), yields, |_, _| 0.0)[1] > 360);
    }

    #[test]
    fn a_case_that_one_gain_would_close_goes_first() {
        let rank = |gap| pair(0, gap).rank(&Yields::default()).unwrap();
        assert!(rank(1) < rank(2) && rank(2) < rank(9));
    }

    #[test]
    fn a_method_that_keeps_waiting_does_not_bid_for_its_case() {
        let (mut portfolio, yields) = (pair(0, 5), &Yields::default());
        for (step, work) in [(Step::Wait, 0), (Step::Continue { weight: 1.0 }, 80_000)] {
            let turn = portfolio.next_turn(yields).unwrap();
            portfolio.finish(turn, Stepped { step, work, gains: 0.0, gap: 5 }, yields);
        }
        let (rank, wanted) = portfolio.bid(yields).unwrap();
        assert!(rank > 10.0 * portfolio.rank(yields).unwrap());
        assert_eq!(wanted, 40_000);
    }

    #[test]
    fn a_method_that_loses_its_state_waits_and_then_gets_twice_the_lost_work() {
        let (mut portfolio, yields) = (pair(0, 5), &Yields::default());
        let stepped = |work| Stepped { step: Step::Continue { weight: 1.0 }, work, gains: 0.0, gap: 5 };
        let mut turn = portfolio.next_turn(yields).unwrap();
        turn.method = Some(Box::new(Holder(MEGABYTE)));
        portfolio.finish(turn, stepped(50_000), yields);
        let holding = portfolio.holdings().next().unwrap();
        assert_eq!((holding.bytes, holding.invested), (MEGABYTE, 50_000));

        portfolio.release(holding.member);
        assert_eq!(portfolio.holdings().count(), 0);
        let mut turn = portfolio.next_turn(yields).unwrap();
        while turn.member == 1 {
            portfolio.finish(turn, stepped(1000), yields);
            turn = portfolio.next_turn(yields).unwrap();
        }
        assert_eq!(turn.burst, 100_000);
        assert!(portfolio.members[1].account.spent > 100_000);
    }

    #[test]
    fn a_last_resort_runs_once_the_others_wait_and_then_the_case_is_exhausted() {
        let (mut portfolio, yields) = (pair(u64::MAX, 5), &Yields::default());
        for expected in [0, 1] {
            let turn = portfolio.next_turn(yields).unwrap();
            assert_eq!(turn.member, expected);
            assert!(portfolio.next_turn(yields).is_none() && !portfolio.is_exhausted());
            portfolio.finish(turn, Stepped { step: Step::Wait, work: 1, gains: 0.0, gap: 5 }, yields);
        }
        assert!(portfolio.is_exhausted());
    }
}
