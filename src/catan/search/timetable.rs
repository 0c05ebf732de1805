//! Looks for the steps and the exchanges of ten builds. No bound rests on it.
//!
//! Every way to pay is tried that leaves the worth which the later builds need. Where there are too
//! many, a window is halved and narrowed first.

use rustc_hash::FxHashMap;

use crate::budget::Budget;
use crate::catan::Stock;
use crate::catan::inference::Refuted;
use crate::catan::inference::payments::{Build, PaymentStep};
use crate::catan::inference::prefix::{BuildPrefix, LAST};
use crate::catan::inference::slots::{Slots, Unpaid};
use crate::catan::rules::arithmetic::{first_where, minus, plus, total};
use crate::catan::rules::economy::Economy;
use crate::catan::rules::instance::GOAL;
use crate::catan::rules::order::{Payment, Timetable, Windows};
use crate::catan::rules::worth::Worth;
use crate::cpu::widely_vectorised;

/// A window is not halved once what comes in during it pays for no more than this many exchanges.
pub(crate) const NARROW_BUNDLES: i64 = 16;
const SLOTS: u32 = 32;
const WORK_PER_NARROWING: u64 = 12;
const TRIES_PER_WORK: u64 = 4;
const TRIES_PER_POLL: u64 = 64;
const MAX_REMEMBERED: usize = 1_000_000;

/// Why there is no timetable.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Failure {
    Impossible,
    /// The work ran out.
    Undecided,
}

/// A timetable within these windows, of which the last is the deadline alone.
pub(crate) fn find(
    economy: &Economy,
    prefix: &BuildPrefix,
    windows: Windows,
    budget: &Budget,
) -> Result<Timetable, Failure> {
    let mut slots = Slots::default();
    let narrow = |slots: &mut Slots, windows: &mut Windows| {
        budget.spend(WORK_PER_NARROWING);
        let unpaid = Unpaid {
            economy,
            prefix,
            first: 1,
            before: &[(0, Worth::ZERO)],
            need: Worth::LEAST,
            slots: SLOTS,
        };
        widely_vectorised(
            #[inline(always)]
            || slots.narrow(&unpaid, windows),
        )
    };
    let narrowed = |slots: &mut Slots, mut windows: Windows| {
        while narrow(slots, &mut windows)? {}
        Ok::<_, Refuted>((surplus(economy, slots), windows))
    };
    let mut pending = Vec::from_iter(narrowed(&mut slots, windows));
    while let Some((_, mut windows)) = pending.pop() {
        if budget.is_exhausted() {
            return Err(Failure::Undecided);
        }
        if narrow(&mut slots, &mut windows).is_err() {
            continue;
        }
        let mut search = Search {
            economy,
            prefix,
            slots: &slots,
            budget,
            timetable: Timetable::default(),
            failed: Default::default(),
            tries: 0,
        };
        let Some(point) = widest_window(economy, prefix, &windows, 1, NARROW_BUNDLES) else {
            match search.pay_from(1, [0; 4]) {
                Err(Failure::Impossible) => continue,
                outcome => return outcome.map(|()| search.timetable),
            }
        };
        if search.pay_greedily().is_some() {
            return Ok(search.timetable);
        }
        let middle = windows[point].0.midpoint(windows[point].1);
        let [mut early, mut late] = [windows; 2];
        early[point].1 = middle;
        late[point].0 = middle + 1;
        // The half with more to spare is the likelier to hold a timetable.
        let others = pending.len();
        pending.extend([early, late].into_iter().flat_map(|half| narrowed(&mut slots, half)));
        pending[others..].sort_by(|one, other| one.0.total_cmp(&other.0));
    }
    Err(Failure::Impossible)
}

/// The most that the last build may leave over, in resources of the scarcest sort.
fn surplus(economy: &Economy, slots: &Slots) -> f64 {
    let last = &slots.of_point[LAST][0];
    let (Worth(left), Worth(prices)) = (last.most + last.earned, economy.worth([1; 4]));
    left.into_iter().zip(prices).map(|(left, price)| left as f64 / price as f64).fold(f64::INFINITY, f64::min)
}

/// Of the builds from `first` on whose window brings in more than pays for this many exchanges, the one to halve.
pub(crate) fn widest_window(
    economy: &Economy,
    prefix: &BuildPrefix,
    windows: &Windows,
    first: usize,
    bundles: i64,
) -> Option<usize> {
    let income_within = |point: usize| {
        let earned = |step| total(prefix.earned_before(economy, point, step));
        earned(windows[point].1) - earned(windows[point].0)
    };
    // Early builds count for more, since their income has longer to compound.
    let weight = |&point: &usize| (windows[point].1 - windows[point].0) * (GOAL - point) as u32;
    (first..GOAL).filter(|&point| income_within(point) > bundles * economy.rate).max_by_key(weight)
}

/// A payment step that may leave the worth which the later builds need.
struct Opportunity {
    moment: PaymentStep,
    /// The offset after the build, before anything is given in exchange.
    unsold: Stock,
    /// Per set of resources, the most exchanges that it can pay for.
    caps: [i64; 16],
    /// By how many exchanges the tightest two of those are to spare.
    leeway: i64,
}

struct Search<'a> {
    economy: &'a Economy,
    prefix: &'a BuildPrefix,
    slots: &'a Slots,
    budget: &'a Budget<'a>,
    timetable: Timetable,
    /// Per build and offset before it, the earliest step from which it has failed.
    failed: FxHashMap<(usize, Stock), u32>,
    tries: u64,
}

impl<'a> Search<'a> {
    fn payment_steps(
        &self,
        point: usize,
        owing: Stock,
        window: (u32, u32),
    ) -> impl Iterator<Item = PaymentStep> + use<'a> {
        let build = Build { economy: self.economy, prefix: self.prefix, point, window };
        let mut latest = None;
        std::iter::from_fn(move || {
            latest = Some(widely_vectorised(
                #[inline(always)]
                || build.next_payment_step(owing, 0, latest),
            )?);
            latest
        })
    }

    /// One try: each build in the middle of the slot that leaves most leeway, with the most even exchanges.
    fn pay_greedily(&mut self) -> Option<()> {
        let (economy, prefix) = (self.economy, self.prefix);
        let mut offset = [0; 4];
        for point in 1..LAST {
            let owing = minus(offset, prefix.cost(economy, point));
            let from = self.timetable[point - 1].step;
            let steps = self.slots.of_point[point]
                .iter()
                .filter(|slot| slot.last >= from)
                .map(|slot| slot.first.midpoint(slot.last).max(from));
            let moments = steps.filter_map(|step| self.payment_steps(point, owing, (step, step)).next());
            let options = moments.filter_map(|moment| self.option(point, owing, moment));
            self.budget.spend(2);
            let best = options.min_by_key(|option| std::cmp::Reverse(option.leeway))?;
            let sold = splits(best.moment.count, best.caps).take(8).flatten().next()?;
            self.timetable[point] = Payment::clearing(best.moment.step, best.moment.balance, sold);
            offset = minus(best.unsold, sold.map(|count| count * economy.rate));
        }
        self.pay_from(LAST, offset).ok()
    }

    fn pay_from(&mut self, point: usize, offset: Stock) -> Result<(), Failure> {
        let (economy, prefix) = (self.economy, self.prefix);
        let slots = &self.slots.of_point[point];
        let from = self.timetable[point - 1].step.max(slots[0].first);
        let last = slots[slots.len() - 1].last;
        let owing = minus(offset, prefix.cost(economy, point));
        if point == LAST {
            let balance = |step| plus(owing, prefix.earned_before(economy, point, step));
            let is_payable = |step| economy.can_clear(balance(step));
            let from = self.timetable[point - 1].step.max(1);
            let step = is_payable(last)
                .then(|| first_where(from, last, is_payable))
                .flatten()
                .ok_or(Failure::Impossible)?;
            self.timetable[point] =
                Payment::clearing(step, balance(step), economy.sell_spare(balance(step), balance(step)));
            return Ok(());
        }
        if self.failed.get(&(point, offset)).is_some_and(|&step| step <= from) {
            return Err(Failure::Impossible);
        }
        let mut options = Vec::new();
        // At a rate of 1 no exchange loses anything, so waiting gains nothing.
        let moments = self.payment_steps(point, owing, (from, last)).take(if economy.rate == 1 {
            1
        } else {
            usize::MAX
        });
        for moment in moments {
            self.count_try()?;
            options.extend(self.option(point, owing, moment));
        }
        options.sort_by_key(|option| std::cmp::Reverse(option.leeway));
        for option in options {
            match self.pay_at(point, &option) {
                Err(Failure::Impossible) => {}
                outcome => return outcome,
            }
        }
        if self.failed.len() < MAX_REMEMBERED {
            self.failed.insert((point, offset), from);
        }
        Err(Failure::Impossible)
    }

    fn pay_at(
        &mut self,
        point: usize,
        &Opportunity { moment, unsold, caps, .. }: &Opportunity,
    ) -> Result<(), Failure> {
        let rate = self.economy.rate;
        for sold in splits(moment.count, caps) {
            self.count_try()?;
            let Some(sold) = sold.filter(|&sold| moment.is_new(sold)) else { continue };
            self.timetable[point] = Payment::clearing(moment.step, moment.balance, sold);
            match self.pay_from(point + 1, minus(unsold, sold.map(|count| count * rate))) {
                // At a rate of 1 every choice leaves the same pool.
                Err(Failure::Impossible) if rate > 1 => {}
                outcome => return outcome,
            }
        }
        Err(Failure::Impossible)
    }

    /// What a payment step allows, unless it cannot leave the worth that is needed.
    fn option(&self, point: usize, owing: Stock, moment: PaymentStep) -> Option<Opportunity> {
        let (rate, dear) = (self.economy.rate, self.economy.prices.dear);
        let slot = self.slots.at(point, moment.step)?;
        let missed = self.prefix.missed_by(self.economy, point, moment.step);
        let unsold = plus(minus(owing, missed), self.economy.trade(moment.balance, [0; 4]));
        // Each exchange costs the rate, times the dear price if it is paid from the list's dear resources.
        let spare = (self.economy.worth(unsold) - slot.least)
            .0
            .map(|spare| spare.saturating_sub(moment.count * rate));
        if spare.iter().any(|&spare| spare < 0) {
            return None;
        }
        let by_worth = spare.map(|spare| spare.checked_div((dear - 1) * rate).unwrap_or(moment.count));
        let held = |set: usize| {
            (0..4).map(|resource| moment.caps[resource] * (set >> resource & 1) as i64).sum::<i64>()
        };
        let caps: [i64; 16] = std::array::from_fn(|set| by_worth[set].min(held(set)));
        let can_pay = (0..8).all(|set| caps[set] + caps[15 - set] >= moment.count);
        let leeway =
            (0..8).map(|set| by_worth[set].saturating_add(by_worth[15 - set]) - moment.count).min()?;
        can_pay.then_some(Opportunity { moment, unsold, caps, leeway })
    }

    fn count_try(&mut self) -> Result<(), Failure> {
        self.tries += 1;
        let is_exhausted =
            self.tries.is_multiple_of(TRIES_PER_POLL) && self.budget.spend(TRIES_PER_POLL / TRIES_PER_WORK);
        if is_exhausted { Err(Failure::Undecided) } else { Ok(()) }
    }
}

/// Every way to share `count` exchanges between the resources within the caps, the most even first. A dead end
/// gives nothing, so that its work can be counted.
fn splits(count: i64, caps: [i64; 16]) -> impl Iterator<Item = Option<Stock>> {
    let choices = move |sold: Stock, resource: usize| {
        let sum = |set: usize| {
            (0..resource).filter(|earlier| set >> earlier & 1 == 1).map(|earlier| sold[earlier]).sum::<i64>()
        };
        let (left, later) = (count - sum(15), 15 >> (resource + 1) << (resource + 1));
        let earlier_sets = || 0..1usize << resource;
        let most = earlier_sets().map(|set| caps[set | 1 << resource] - sum(set)).fold(left, i64::min);
        let least = earlier_sets().map(|set| left - (caps[set | later] - sum(set))).fold(0, i64::max);
        let middle = least.midpoint(most);
        (0..=most - least).map(move |turn| {
            let mut sold = sold;
            sold[resource] = if turn % 2 == 1 { middle + (turn + 1) / 2 } else { middle - turn / 2 };
            sold
        })
    };
    let extend = move |sold: Option<Stock>, resource: usize| {
        let mut longer = sold.into_iter().flat_map(move |sold| choices(sold, resource));
        std::iter::once(longer.next()).chain(longer.map(Some))
    };
    extend(Some([0; 4]), 0)
        .flat_map(move |sold| extend(sold, 1))
        .flat_map(move |sold| extend(sold, 2))
        .flat_map(move |sold| extend(sold, 3))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use rand::RngExt;

    use super::*;

    #[test]
    fn splits_are_exactly_those_within_the_caps() {
        let mut rng = crate::generate::seeded(1);
        for _ in 0..2000 {
            let count = rng.random_range(0..=5);
            let caps: [i64; 16] = std::array::from_fn(|set| {
                if set == 0 { 0 } else { rng.random_range(0..=3) + i64::from(set.count_ones()) - 1 }
            });
            let all = (0..6i64.pow(4)).map(|code| [0, 1, 2, 3].map(|digit| code / 6i64.pow(digit) % 6));
            let within = |sold: &Stock| {
                (0..16).all(|set| {
                    (0..4).map(|resource| sold[resource] * (set as i64 >> resource & 1)).sum::<i64>()
                        <= caps[set]
                })
            };
            let expected: BTreeSet<Stock> =
                all.filter(|sold| sold.iter().sum::<i64>() == count && within(sold)).collect();
            assert_eq!(splits(count, caps).flatten().collect::<BTreeSet<_>>(), expected);
        }
    }
}
