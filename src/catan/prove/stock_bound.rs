//! Two ways for the proof to keep track of a stock: exactly, or by its worth.
//!
//! Either holds the offset: the stock less what the points would have earned had they stood from the start.

use std::fmt::Debug;

use super::valuation::{Prices, Valuation};
use crate::catan::Stock;
use crate::catan::prove::economy::{Economy, deficit, first_where, minus, plus};

/// An exact purse gives up on a build that has more ways to pay than this.
const MAX_EXACT_PAYMENTS: usize = 5000;
/// The steps at which a purse by worth may pay are cut into this many slots. Coarser ones let
/// through thousands of orders that cannot be paid for.
const WORTH_SLOTS: u32 = 48;

/// When a build can be paid for.
pub(crate) struct PaymentWindow<'a> {
    pub(crate) economy: &'a Economy,
    /// The first step at which it can be, and the last at which that could still win.
    pub(crate) first: u32,
    pub(crate) last: u32,
    pub(crate) earned: &'a dyn Fn(u32) -> Stock,
}

pub(crate) trait StockBound: Copy + Debug + Send + Sync {
    const EMPTY: Self;
    /// How many of the payments share one forecast. More than one must be able to merge.
    const PAYMENTS_PER_OFFER: usize;

    fn worth(&self, prices: Prices) -> Valuation;

    fn less(self, amount: Stock, prices: Prices) -> Self;

    /// Whether anything that `other` can pay for, this can.
    fn covers(&self, other: &Self) -> bool;

    /// Whether the purse and these earnings leave no debt.
    fn is_solvent(&self, economy: &Economy, earned: Stock) -> bool;

    /// Whether that is so without losing anything to an exchange.
    fn is_clear(&self, economy: &Economy, earned: Stock) -> bool;

    /// Steps and purses after clearing the debt. Every real way to do so is no earlier and no richer than
    /// one of them. There is no list if it would be too long.
    fn payments(self, chance: &PaymentWindow) -> Option<Vec<(u32, Self)>>;

    /// One purse that covers both, if this kind has one.
    fn merged(self, other: Self) -> Option<Self>;
}

/// Branches on every delay and every source of an exchange.
impl StockBound for Stock {
    const EMPTY: Self = [0; 4];
    const PAYMENTS_PER_OFFER: usize = 1;

    #[inline]
    fn worth(&self, prices: Prices) -> Valuation {
        prices.worth(*self)
    }

    #[inline]
    fn less(self, amount: Stock, _: Prices) -> Self {
        minus(self, amount)
    }

    #[inline]
    fn covers(&self, other: &Self) -> bool {
        self.iter().zip(other).all(|(own, other)| own >= other)
    }

    #[inline]
    fn is_solvent(&self, economy: &Economy, earned: Stock) -> bool {
        economy.can_clear(plus(*self, earned))
    }

    fn is_clear(&self, _: &Economy, earned: Stock) -> bool {
        deficit(plus(*self, earned)) == 0
    }

    fn payments(self, chance: &PaymentWindow) -> Option<Vec<(u32, Self)>> {
        let (economy, mut payments, mut step) = (chance.economy, Vec::new(), Some(chance.first));
        let options = |step| {
            let balance = plus(self, (chance.earned)(step));
            (deficit(balance), economy.bundles(balance).map(|bundles| bundles.min(deficit(balance))))
        };
        let mut earlier = (-1, [0; 4]);
        while let Some(now) = step {
            let ((count, caps), balance) = (options(now), plus(self, (chance.earned)(now)));
            // With the same deficit, exchanges that were possible before were better made then.
            for sold in shares(count, caps).filter(|sold| count != earlier.0 || !earlier.1.covers(sold)) {
                payments.push((now, plus(self, economy.trade(balance, sold))));
                if payments.len() > MAX_EXACT_PAYMENTS {
                    return None;
                }
            }
            earlier = (count, caps);
            step = first_where(now + 1, chance.last, |later| options(later) != earlier);
        }
        Some(payments)
    }

    fn merged(self, _: Self) -> Option<Self> {
        None
    }
}

/// Every way to share `count` between four resources within their caps.
fn shares(count: i64, caps: Stock) -> impl Iterator<Item = Stock> {
    let choices = move |left: i64, resource: usize| {
        (left - caps[resource + 1..].iter().sum::<i64>()).max(0)..=left.min(caps[resource])
    };
    let pairs = choices(count, 0).flat_map(move |first| {
        choices(count - first, 1).map(move |second| (first, second, count - first - second))
    });
    pairs.flat_map(move |(first, second, left)| {
        choices(left, 2).map(move |third| [first, second, third, left - third])
    })
}

/// A relaxation that never branches: exchanges may be fractional, and each price list may have its own delay.
impl StockBound for Valuation {
    const EMPTY: Self = Self::ZERO;
    const PAYMENTS_PER_OFFER: usize = 12;

    #[inline]
    fn worth(&self, _: Prices) -> Valuation {
        *self
    }

    #[inline]
    fn less(self, amount: Stock, prices: Prices) -> Self {
        self - prices.worth(amount)
    }

    #[inline]
    fn covers(&self, other: &Self) -> bool {
        Valuation::covers(self, other)
    }

    #[inline]
    fn is_solvent(&self, economy: &Economy, earned: Stock) -> bool {
        (*self + economy.prices.worth(earned)).covers(&Self::ZERO)
    }

    fn is_clear(&self, economy: &Economy, earned: Stock) -> bool {
        let balance = *self + economy.prices.worth(earned);
        economy.prices.at_most_without_debt(balance) == balance
    }

    fn payments(self, chance: &PaymentWindow) -> Option<Vec<(u32, Self)>> {
        let (prices, stride) =
            (chance.economy.prices, (chance.last - chance.first + 1).div_ceil(WORTH_SLOTS));
        let slot = |first: u32| {
            let earned = prices.worth((chance.earned)(chance.last.min(first + stride - 1)));
            (first, prices.at_most_without_debt(self + earned) - earned)
        };
        let mut payments: Vec<_> = (chance.first..=chance.last).step_by(stride as usize).map(slot).collect();
        payments.dedup_by_key(|&mut (_, purse)| purse);
        Some(payments)
    }

    fn merged(self, other: Self) -> Option<Self> {
        Some(self.max(other))
    }
}
