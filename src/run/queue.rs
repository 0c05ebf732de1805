//! The open cases of a run, in the order in which they get threads.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::Solvable;
use super::portfolio::{Holding, Portfolio};
use super::yields::{Trial, Yields};

/// A new case keeps its thread for about this much work, so that small cases end one by one and free their memory.
pub(super) const FIRST_TURN: u64 = 4000;
/// Under a work limit, a smaller share than this is not worth another round.
const SMALLEST_QUOTA: u64 = 1000;

/// A case that no thread is on goes first, and of those the one with the least rank.
type Key = (usize, u64, Reverse<usize>);

/// A case that still needs work.
pub(super) struct OpenCase<P> {
    pub(super) slot: usize,
    /// Made when the case first gets a thread, so that cases that wait take no memory.
    pub(super) portfolio: Option<Portfolio<P>>,
    /// Once it has spent this much, it waits for the next round.
    pub(super) quota: u64,
    /// At this much, a step that is under way is stopped.
    pub(super) limit: u64,
    /// Under a work limit, what other cases hear of only at the end of the round.
    pub(super) has_news: bool,
    pub(super) trials: Vec<Trial>,
    key: Option<Key>,
}

impl<P: Solvable> OpenCase<P> {
    pub(super) fn spent(&self) -> u64 {
        self.portfolio.as_ref().map_or(0, Portfolio::spent)
    }

    /// Nothing if no method can work now.
    fn rank(&self, yields: &Yields) -> Option<f64> {
        let Some(portfolio) = &self.portfolio else { return Some(0.0) };
        portfolio.rank(yields).map(|rank| if self.is_in_first_turn() { 0.0 } else { rank })
    }

    /// Its rank for a whole round, and the work that it would like.
    fn bid(&self, yields: &Yields) -> Option<(f64, u64)> {
        let Some(portfolio) = &self.portfolio else { return Some((0.0, 0)) };
        let (rank, work) = portfolio.bid(yields)?;
        Some((if self.is_in_first_turn() { 0.0 } else { rank }, work))
    }

    fn is_in_first_turn(&self) -> bool {
        (1..FIRST_TURN).contains(&self.spent())
    }
}

pub(super) struct Queue<P> {
    pub(super) cases: Vec<OpenCase<P>>,
    pub(super) yields: Yields,
    ready: BTreeSet<Key>,
    turns_since_ranking: usize,
}

impl<P: Solvable> Queue<P> {
    pub(super) fn new(slots: impl IntoIterator<Item = usize>) -> Self {
        let open = |slot| OpenCase {
            slot,
            portfolio: None,
            quota: 0,
            limit: 0,
            has_news: false,
            trials: Vec::new(),
            key: None,
        };
        let cases = slots.into_iter().map(open).collect();
        Self { cases, yields: Yields::default(), ready: BTreeSet::new(), turns_since_ranking: 0 }
    }

    /// Puts a case where its rank says, or out of line if it cannot work now.
    pub(super) fn enqueue(&mut self, index: usize) {
        let case = &mut self.cases[index];
        if let Some(old) = case.key.take() {
            self.ready.remove(&old);
        }
        let rank = case.rank(&self.yields).filter(|_| case.spent() < case.quota);
        let working = case.portfolio.as_ref().map_or(0, Portfolio::working);
        // The bits of a positive number sort as it does.
        case.key = rank.map(|rank| (working, rank.to_bits(), Reverse(index)));
        self.ready.extend(case.key);
    }

    pub(super) fn pop(&mut self) -> Option<usize> {
        self.turns_since_ranking += 1;
        // What is learnt moves every rank.
        if self.turns_since_ranking > self.ready.len() {
            self.turns_since_ranking = 0;
            for (.., Reverse(index)) in self.ready.clone() {
                self.enqueue(index);
            }
        }
        let (.., Reverse(index)) = self.ready.pop_first()?;
        self.cases[index].key = None;
        Some(index)
    }

    /// Starts a round in which every case may have this much more work.
    pub(super) fn open_to_all(&mut self, work: u64) {
        for index in 0..self.cases.len() {
            self.allow(index, work, work);
        }
    }

    /// Starts a round in which the better half of the cases have fixed quotas of the work that is left, so that no
    /// result depends on the order of threads. Returns whether there is enough for one.
    pub(super) fn deal(&mut self, work_left: u64, is_first: bool) -> bool {
        let even_share = work_left / self.cases.len() as u64;
        if work_left == 0 || (work_left < SMALLEST_QUOTA && !is_first) {
            return false;
        }
        let bid = |(index, case): (usize, &OpenCase<P>)| Some((case.bid(&self.yields)?, index));
        let mut bids = Vec::from_iter(self.cases.iter().enumerate().filter_map(bid));
        bids.sort_by_cached_key(|&((rank, _), index)| (rank.to_bits(), index));
        let newcomers = bids.partition_point(|&((rank, _), _)| rank == 0.0);
        bids.truncate(newcomers.max(bids.len().div_ceil(2)));

        let mut unpromised = work_left;
        let mut quotas = Vec::new();
        for ((_, wanted), index) in bids {
            let quota = wanted.max(even_share.clamp(1, FIRST_TURN)).min(unpromised);
            unpromised -= quota;
            quotas.push((index, quota));
        }
        self.cases.iter_mut().for_each(|case| case.quota = 0);
        let promised = (work_left - unpromised).max(1);
        for &(index, quota) in &quotas {
            let limit = u128::from(quota) * u128::from(work_left) / u128::from(promised);
            self.allow(index, quota, limit as u64);
        }
        !quotas.is_empty()
    }

    fn allow(&mut self, index: usize, quota: u64, limit: u64) {
        let case = &mut self.cases[index];
        case.quota = case.spent().saturating_add(quota);
        case.limit = case.spent().saturating_add(limit);
        self.enqueue(index);
    }

    /// Ends a round, and keeps the cases that `is_open` and that have work left.
    pub(super) fn end_round(&mut self, is_open: impl Fn(usize) -> bool) {
        self.ready.clear();
        for case in &mut self.cases {
            case.key = None;
            case.trials.drain(..).for_each(|trial| self.yields.learn(trial));
        }
        self.cases.retain(|case| {
            is_open(case.slot) && !case.portfolio.as_ref().is_some_and(Portfolio::is_exhausted)
        });
    }

    /// Has resting methods drop about this many bytes, first those that took least work for their size. Returns
    /// whether any had something to drop.
    pub(super) fn shed(&mut self, bytes: u64) -> bool {
        let mut holdings: Vec<(usize, Holding)> = Vec::new();
        for (index, case) in self.cases.iter().enumerate() {
            holdings
                .extend(case.portfolio.iter().flat_map(Portfolio::holdings).map(|holding| (index, holding)));
        }
        holdings
            .sort_by_cached_key(|(_, holding)| (holding.invested as f64 / holding.bytes as f64).to_bits());
        let mut freed = 0;
        for (index, holding) in holdings {
            if let Some(portfolio) = self.cases[index].portfolio.as_mut().filter(|_| freed < bytes) {
                portfolio.release(holding.member);
                freed += holding.bytes;
                self.enqueue(index);
            }
        }
        freed > 0
    }
}
