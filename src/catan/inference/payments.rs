//! Paying exactly. A build buys just what it lacks, since any other exchange can wait for the next build.

use std::cmp::Reverse;

use super::TooMany;
use super::prefix::{BuildPrefix, LAST};
use crate::catan::Stock;
use crate::catan::rules::arithmetic::{covers, deficit, first_where, minus, plus, total};
use crate::catan::rules::economy::Economy;
use crate::catan::rules::worth::Worth;

/// Offsets, each with the step from which it can be had. The steps rise.
pub(super) type Offsets = Vec<(u32, Stock)>;

/// One build of a prefix, within a window.
pub(crate) struct Build<'a> {
    pub(crate) economy: &'a Economy,
    pub(crate) prefix: &'a BuildPrefix,
    pub(crate) point: usize,
    pub(crate) window: (u32, u32),
}

/// A step at which there are new ways to pay for a build. Paying in the same way later only misses income.
#[derive(Debug, Clone, Copy)]
pub(crate) struct PaymentStep {
    pub(crate) step: u32,
    /// The stock less the build's cost.
    pub(crate) balance: Stock,
    /// The exchanges that it takes, and how many of them each resource can pay for.
    pub(crate) count: i64,
    pub(crate) caps: Stock,
    /// The caps at the payment step before, if that took as many exchanges.
    earlier_caps: Option<Stock>,
}

impl PaymentStep {
    /// Whether these exchanges were not yet possible at the payment step before.
    #[inline(always)]
    pub(crate) fn is_new(&self, sold: Stock) -> bool {
        self.earlier_caps.is_none_or(|caps| !covers(caps, sold))
    }
}

impl Build<'_> {
    /// Each way to pay from these offsets that leaves the `need` of its step, before what the new point has missed.
    ///
    /// Every try is taken off `tries`.
    #[inline(always)]
    pub(super) fn payments(
        &self,
        offsets: &[(u32, Stock)],
        need: impl Fn(u32) -> Worth,
        tries: &mut u32,
    ) -> Result<Offsets, TooMany> {
        let economy = self.economy;
        let mut payments = Vec::new();
        for &(ready, offset) in offsets {
            let owing = minus(offset, self.prefix.cost(economy, self.point));
            let mut earlier = None;
            while let Some(now) = self.next_payment_step(owing, ready, earlier) {
                if self.point == LAST {
                    return Ok(vec![(now.step, owing)]);
                }
                *tries = tries.checked_sub(1).ok_or(TooMany)?;
                let unsold = plus(owing, economy.trade(now.balance, [0; 4]));
                let need = need(now.step);
                let [fewest, most] = self.sale_limits(now, economy.worth(unsold) - need);
                for sold in shares(now.count, fewest, most) {
                    *tries = tries.checked_sub(1).ok_or(TooMany)?;
                    let left = minus(unsold, sold.map(|count| count * economy.rate));
                    if now.is_new(sold) && economy.worth(left).covers(need) {
                        payments.push((now.step, left));
                    }
                }
                earlier = Some(now);
            }
        }
        Ok(payments)
    }

    /// The payment step after `earlier`, or else the first from step `ready` on. `owing` is the offset less the cost.
    #[inline(always)]
    pub(crate) fn next_payment_step(
        &self,
        owing: Stock,
        ready: u32,
        earlier: Option<PaymentStep>,
    ) -> Option<PaymentStep> {
        let from = match earlier {
            // Waiting can only save exchanges.
            Some(PaymentStep { count: 0, .. }) => return None,
            Some(earlier) => earlier.step + 1,
            None => ready.max(self.window.0),
        };
        let mut found = None;
        first_where(
            from,
            self.window.1,
            #[inline(always)]
            |step| {
                let balance = plus(owing, self.prefix.earned_before(self.economy, self.point, step));
                let count = deficit(balance);
                let caps = self.economy.bundles(balance).map(|bundles| count.min(bundles));
                let is_new = earlier
                    .map_or(total(caps) >= count, |earlier| (count, caps) != (earlier.count, earlier.caps));
                if is_new {
                    let earlier_caps =
                        earlier.filter(|earlier| earlier.count == count).map(|earlier| earlier.caps);
                    found = Some(PaymentStep { step, balance, count, caps, earlier_caps });
                }
                is_new
            },
        )?;
        found
    }

    /// The fewest and the most exchanges that each resource can pay for, if no more than `spare` worth may go.
    #[inline(always)]
    fn sale_limits(&self, PaymentStep { count, caps, .. }: PaymentStep, spare: Worth) -> [Stock; 2] {
        let (rate, dear) = (self.economy.rate, self.economy.prices.dear);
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
        if !offsets[..kept].iter().rev().any(|&(_, other)| covers(other, offsets[index].1)) {
            offsets.swap(kept, index);
            kept += 1;
        }
    }
    offsets.truncate(kept);
}
