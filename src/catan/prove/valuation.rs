//! A stock's worth under the 16 price lists in which each resource costs 1 or K.
//!
//! No exchange raises any of these, so they bound what a stock can ever pay for. The numbers are whole
//! and below 2^53, so floating point is exact here; it is used because it has fast minima.

use std::ops::{Add, Mul, Sub};

use crate::catan::Stock;

/// A lower rate is as valid as K. This one keeps every worth exact.
const MAX_DEAR_PRICE: i64 = 1 << 13;
const LISTS: usize = 16;

/// A worth per price list. Bit r of a list's index is set if resource r is dear in it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Valuation(pub(crate) [f64; LISTS]);

impl Valuation {
    pub(crate) const ZERO: Self = Self([0.0; LISTS]);
    pub(crate) const LEAST: Self = Self([f64::NEG_INFINITY; LISTS]);

    #[inline]
    fn zip(self, other: Self, combine: impl Fn(f64, f64) -> f64) -> Self {
        Self(std::array::from_fn(|list| combine(self.0[list], other.0[list])))
    }

    #[inline]
    pub(crate) fn max(self, other: Self) -> Self {
        self.zip(other, greater)
    }

    #[inline]
    pub(crate) fn min(self, other: Self) -> Self {
        self.zip(other, lesser)
    }

    /// Whether this is at least `other` under every list.
    #[inline]
    pub(crate) fn covers(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).fold(true, |all, (own, other)| all & (own >= other))
    }
}

// `f64::max` and `f64::min` also handle NaN, which takes several instructions more.
#[inline]
pub(crate) fn greater(one: f64, other: f64) -> f64 {
    if one > other { one } else { other }
}

#[inline]
fn lesser(one: f64, other: f64) -> f64 {
    if one < other { one } else { other }
}

impl Add for Valuation {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        self.zip(other, |own, other| own + other)
    }
}

impl Sub for Valuation {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.zip(other, |own, other| own - other)
    }
}

impl Mul<f64> for Valuation {
    type Output = Self;

    #[inline]
    fn mul(self, factor: f64) -> Self {
        Self(self.0.map(|worth| worth * factor))
    }
}

/// The price lists of one exchange rate.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Prices {
    pub(crate) dear: f64,
}

impl Prices {
    pub(crate) fn new(rate: i64) -> Self {
        Self { dear: rate.min(MAX_DEAR_PRICE) as f64 }
    }

    #[inline]
    pub(crate) fn worth(self, stock: Stock) -> Valuation {
        let cheap = stock.map(|amount| amount as f64);
        let pair = |first: usize| {
            let (one, other) = (cheap[first], cheap[first + 1]);
            [one + other, one * self.dear + other, one + other * self.dear, (one + other) * self.dear]
        };
        let (low, high) = (pair(0), pair(2));
        Valuation(std::array::from_fn(|list| low[list % 4] + high[list / 4]))
    }

    /// Tightens upper limits on the worth of a stock that has no negative amount. Such a stock is worth
    /// no more under a list than under one that is at least as high everywhere.
    pub(crate) fn at_most_without_debt(self, Valuation(mut most): Valuation) -> Valuation {
        for dear in [1, 2, 4, 8] {
            most = std::array::from_fn(|list| lesser(most[list], most[list | dear]));
        }
        Valuation(most.map(|worth| lesser(worth, most[0] * self.dear)))
    }

    /// Tightens lower limits on the worth of such a stock, by the same rule.
    pub(crate) fn at_least_without_debt(self, Valuation(mut least): Valuation) -> Valuation {
        for dear in [1, 2, 4, 8] {
            least = std::array::from_fn(|list| greater(least[list], least[list & !dear]));
        }
        let count = (greater(least[LISTS - 1], 0.0) as u64).div_ceil(self.dear as u64) as f64;
        Valuation(least.map(|worth| greater(worth, count)))
    }
}
