//! Paying exactly. A build buys just what it lacks, since any other exchange can wait for the next build.

use std::cmp::Reverse;

use super::course::{Course, LAST};
use super::game::Game;
use super::worth::Worth;
use crate::catan::Stock;
use crate::catan::rules::arithmetic::{covers, deficit, first_where, minus, plus, total};

/// Offsets, each with the step from which it can be had. The steps rise.
pub(super) type Offsets = Vec<(u32, Stock)>;

/// One build of a course, within a window.
pub(super) struct Build<'a> {
    pub(super) game: &'a Game,
    pub(super) course: &'a Course,
    pub(super) point: usize,
    pub(super) window: (u32, u32),
}

/// How things stand at a step: the exchanges that are needed, and how many each resource can pay for.
#[derive(Debug, Clone, Copy)]
struct Chance {
    step: u32,
    balance: Stock,
    count: i64,
    caps: Stock,
}

impl Build<'_> {
    /// Each way to pay from these offsets that leaves the `need` of its step, before what the new point has missed.
    ///
    /// Every try is taken off `tries`. Gives nothing if they run out.
    #[inline(always)]
    pub(super) fn payments(
        &self,
        offsets: &[(u32, Stock)],
        need: impl Fn(u32) -> Worth,
        tries: &mut u64,
    ) -> Option<Offsets> {
        let mut payments = Vec::new();
        for &(ready, offset) in offsets {
            let owing = minus(offset, self.course.cost(self.game, self.point));
            let mut earlier: Option<Chance> = None;
            while let Some(chance) = self.next_chance(owing, ready, earlier) {
                if self.point == LAST {
                    return Some(vec![(chance.step, owing)]);
                }
                *tries = tries.checked_sub(1)?;
                // Paying in the same way later only misses income.
                let repeated = earlier.filter(|earlier| earlier.count == chance.count);
                let unsold = plus(owing, chance.balance.map(|amount| (-amount).max(0)));
                let need = need(chance.step);
                let [fewest, most] = self.sale_limits(chance, self.game.worth(unsold) - need);
                for sold in shares(chance.count, fewest, most) {
                    *tries = tries.checked_sub(1)?;
                    let left = minus(unsold, sold.map(|count| count * self.game.rate));
                    if repeated.is_none_or(|earlier| !covers(earlier.caps, sold))
                        && self.game.worth(left).covers(need)
                    {
                        payments.push((chance.step, left));
                    }
                }
                earlier = Some(chance);
            }
        }
        Some(payments)
    }

    /// The first step at which the build can be paid for, or else the next at which that can be done in other ways.
    #[inline(always)]
    fn next_chance(&self, owing: Stock, ready: u32, earlier: Option<Chance>) -> Option<Chance> {
        let from = match earlier {
            Some(Chance { count: 0, .. }) => return None,
            Some(earlier) => earlier.step + 1,
            None => ready.max(self.window.0),
        };
        let mut found = None;
        first_where(
            from,
            self.window.1,
            #[inline(always)]
            |step| {
                let balance = plus(owing, self.game.earned(&self.course.yields[..self.point], step));
                let count = deficit(balance);
                let caps =
                    balance.map(|amount| count.min((amount.max(0) as u32 / self.game.rate as u32).into()));
                let is_new = earlier
                    .map_or(total(caps) >= count, |earlier| (count, caps) != (earlier.count, earlier.caps));
                found = is_new.then_some(Chance { step, balance, count, caps }).or(found);
                is_new
            },
        )?;
        found
    }

    /// The fewest and the most exchanges that each resource can pay for, if no more than `spare` worth may go.
    #[inline(always)]
    fn sale_limits(&self, Chance { count, caps, .. }: Chance, spare: Worth) -> [Stock; 2] {
        let Game { rate, dear, .. } = *self.game;
        // Every exchange costs the rate, and one that sells a dear resource costs that many times more.
        let most_from = |set: usize| match spare.0[set] - count * rate {
            ..0 => -1,
            left if left >= count * rate * (dear - 1) => count,
            left => left / (rate * (dear - 1)),
        };
        let resources = [0, 1, 2, 3];
        [
            resources.map(|resource| (count - most_from(15 ^ 1 << resource)).max(0)),
            resources.map(|resource| caps[resource].min(most_from(1 << resource))),
        ]
    }
}

/// Every way to share `count` between the resources within these limits.
#[inline(always)]
fn shares(count: i64, fewest: Stock, most: Stock) -> impl Iterator<Item = Stock> {
    let is_possible = covers(most, fewest);
    let range = move |left: i64, resource: usize| {
        let [later_fewest, later_most] =
            [fewest, most].map(|limits| limits[resource + 1..].iter().sum::<i64>());
        fewest[resource].max(left - later_most)..=most[resource].min(left - later_fewest)
    };
    range(count, 0).take_while(move |_| is_possible).flat_map(move |first| {
        range(count - first, 1).flat_map(move |second| {
            let left = count - first - second;
            range(left, 2).map(move |third| [first, second, third, left - third])
        })
    })
}

/// Sorts offsets by step, and drops each that is no earlier and no richer than another.
#[inline(always)]
pub(super) fn keep_undominated(offsets: &mut Offsets) {
    offsets.sort_unstable_by_key(|&(step, offset)| (step, Reverse(offset)));
    let mut kept = 0;
    for index in 0..offsets.len() {
        if !offsets[..kept].iter().any(|&(_, other)| covers(other, offsets[index].1)) {
            offsets.swap(kept, index);
            kept += 1;
        }
    }
    offsets.truncate(kept);
}
