//! The exact search for a course's steps and exchanges.
//!
//! Windows are halved until little is earned within each. Then every step that brings something and every
//! choice of exchanges is tried that leaves the worth which the rest of the course needs.

use rustc_hash::FxHashMap;

use super::costed_order::CostedOrder;
use super::windows::{self, Slot, Slots};
use crate::budget::Budget;
use crate::catan::Stock;
use crate::catan::prove::economy::{deficit, first_where, minus, plus};
use crate::catan::rules::instance::GOAL;
use crate::catan::rules::order::{Payment, Timetable, Windows};

/// A window is not halved once no more than this many resources come in during it.
const NARROW_INCOME: i64 = 48;
const TRIES_PER_WORK: u64 = 8;
const TRIES_PER_POLL: u64 = 256;
const MAX_REMEMBERED: usize = 1_000_000;

/// Why there is no timetable.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Failure {
    Impossible,
    /// The work ran out.
    Undecided,
}

/// A timetable that ends by `deadline`.
pub(crate) fn find(course: &CostedOrder, deadline: u32, budget: &Budget) -> Result<Timetable, Failure> {
    let mut pending: Vec<Windows> = vec![windows::until(deadline)];
    while let Some(mut windows) = pending.pop() {
        let mut work = 1;
        let slots = windows::narrow(course, &mut windows, &mut work);
        let is_exhausted = budget.spend(work);
        let Some(slots) = slots else { continue };
        // Early builds count for more, since their income has longer to compound.
        let income_within = |point: usize| {
            minus(
                course.earned_before(point, windows[point].1),
                course.earned_before(point, windows[point].0),
            )
            .iter()
            .sum::<i64>()
        };
        let wide = (0..GOAL).filter(|&point| income_within(point) > NARROW_INCOME);
        match wide.max_by_key(|&point| (windows[point].1 - windows[point].0) * (GOAL - point) as u32) {
            _ if is_exhausted => return Err(Failure::Undecided),
            Some(point) => {
                let (mut early, mut late, middle) =
                    (windows, windows, windows[point].0.midpoint(windows[point].1));
                (early[point].1, late[point].0) = (middle, middle + 1);
                pending.extend([late, early]);
            }
            None => {
                let mut search = Search {
                    course,
                    slots: &slots,
                    budget,
                    timetable: Timetable::default(),
                    failed: FxHashMap::default(),
                    tries: 0,
                };
                match search.pay_from(1, [0; 4]) {
                    Err(Failure::Impossible) => {}
                    outcome => return outcome.map(|()| search.timetable),
                }
            }
        }
    }
    Err(Failure::Impossible)
}

struct Search<'a> {
    course: &'a CostedOrder<'a>,
    slots: &'a Slots,
    budget: &'a Budget<'a>,
    timetable: Timetable,
    /// Per build and offset before it, the earliest step from which it has failed.
    failed: FxHashMap<(usize, Stock), u32>,
    tries: u64,
}

impl Search<'_> {
    fn pay_from(&mut self, point: usize, offset: Stock) -> Result<(), Failure> {
        let (course, from) = (self.course, self.timetable[point - 1].step.max(1));
        let balance = |step| minus(plus(offset, course.earned_before(point, step)), course.costs[point]);
        if point == GOAL - 1 {
            let step =
                first_where(from, self.slots[point][0].first, |step| course.economy.can_clear(balance(step)))
                    .ok_or(Failure::Impossible)?;
            self.timetable[point] = Payment::clearing(
                step,
                balance(step),
                course.economy.sell_spare(balance(step), balance(step)),
            );
            return Ok(());
        }
        if self.failed.get(&(point, offset)).is_some_and(|&step| step <= from) {
            return Err(Failure::Impossible);
        }
        'waiting: for slot in self.slots[point].iter().filter(|slot| slot.last >= from) {
            let mut next = Some(slot.first.max(from));
            while let Some(step) = next {
                self.count_try()?;
                let now = balance(step);
                if course.economy.can_clear(now) {
                    match self.pay_at(point, offset, step, slot, now) {
                        Err(Failure::Impossible) => {}
                        outcome => return outcome,
                    }
                    // Waiting can only save exchanges.
                    if deficit(now) == 0 || course.economy.rate == 1 {
                        break 'waiting;
                    }
                }
                next = first_where(step + 1, slot.last, |later| balance(later) != now);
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
        offset: Stock,
        step: u32,
        slot: &Slot,
        balance: Stock,
    ) -> Result<(), Failure> {
        let course = self.course;
        let unpaid = course.offset_after(point, offset, Payment::clearing(step, balance, [0; 4]));
        let caps = self.caps(unpaid, slot, balance).ok_or(Failure::Impossible)?;
        for sold in splits(deficit(balance), caps) {
            self.count_try()?;
            self.timetable[point] = Payment::clearing(step, balance, sold);
            match self.pay_from(point + 1, minus(unpaid, sold.map(|count| count * course.economy.rate))) {
                // At a rate of 1 every choice leaves the same pool.
                Err(Failure::Impossible) if course.economy.rate > 1 => {}
                outcome => return outcome,
            }
        }
        Err(Failure::Impossible)
    }

    /// Per set of resources, the most exchanges that it can pay for and still leave the worth needed.
    fn caps(&self, unpaid: Stock, slot: &Slot, balance: Stock) -> Option<[i64; 16]> {
        let economy = self.course.economy;
        let (count, bundles, dear) = (deficit(balance), economy.bundles(balance), economy.prices.dear as i64);
        let spare = economy.prices.worth(unpaid) - slot.least;
        let mut caps = [0; 16];
        for (set, cap) in caps.iter_mut().enumerate() {
            // Each exchange costs the rate, times the dear price if it is paid from the set.
            let for_dear = Some(spare.0[set] as i64 - count * economy.rate).filter(|&left| left >= 0)?;
            let held =
                (0..4).filter(|resource| set >> resource & 1 == 1).map(|resource| bundles[resource]).sum();
            *cap = for_dear.checked_div((dear - 1) * economy.rate).unwrap_or(count).min(held);
        }
        Some(caps)
    }

    fn count_try(&mut self) -> Result<(), Failure> {
        self.tries += 1;
        let is_exhausted =
            self.tries.is_multiple_of(TRIES_PER_POLL) && self.budget.spend(TRIES_PER_POLL / TRIES_PER_WORK);
        if is_exhausted { Err(Failure::Undecided) } else { Ok(()) }
    }
}

/// Every way to share `count` exchanges between the resources within the caps, the most even first.
fn splits(count: i64, caps: [i64; 16]) -> impl Iterator<Item = Stock> {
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
    choices([0; 4], 0)
        .flat_map(move |sold| choices(sold, 1))
        .flat_map(move |sold| choices(sold, 2))
        .flat_map(move |sold| choices(sold, 3))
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
            assert_eq!(splits(count, caps).collect::<BTreeSet<_>>(), expected);
        }
    }
}
