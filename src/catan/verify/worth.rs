//! A stock's worth under the 16 price lists in which each resource is cheap or dear. No exchange raises one.

use std::ops::{Add, Sub};

use crate::catan::Stock;
use crate::catan::rules::arithmetic::total;

pub(super) const LISTS: usize = 16;

/// Bit r of a list's place is set if resource r is dear in it. Every real worth is far below 2^50 in size.
#[derive(Debug, Clone, Copy)]
#[repr(align(32))]
pub(super) struct Worth(pub(super) [i64; LISTS]);

impl Worth {
    pub(super) const ZERO: Self = Self([0; LISTS]);
    pub(super) const LEAST: Self = Self([-1 << 56; LISTS]);
    pub(super) const GREATEST: Self = Self([1 << 56; LISTS]);

    /// With each resource at a price of 1 or `dear`.
    #[inline(always)]
    pub(super) fn of(stock: Stock, dear: i64) -> Self {
        let [first, second, third, fourth] = stock.map(|amount| (dear - 1) * amount);
        let low = [0, first, second, first + second];
        let high = [0, third, fourth, third + fourth];
        let mut worth = [total(stock); LISTS];
        for (list, worth) in worth.iter_mut().enumerate() {
            *worth += low[list % 4] + high[list / 4];
        }
        Self(worth)
    }

    #[inline(always)]
    fn zipped(mut self, other: Self, combine: impl Fn(i64, i64) -> i64) -> Self {
        for list in 0..LISTS {
            self.0[list] = combine(self.0[list], other.0[list]);
        }
        self
    }

    #[inline(always)]
    pub(super) fn max(self, other: Self) -> Self {
        self.zipped(other, i64::max)
    }

    #[inline(always)]
    pub(super) fn min(self, other: Self) -> Self {
        self.zipped(other, i64::min)
    }

    /// Whether this is at least `other` under every list.
    #[inline(always)]
    pub(super) fn covers(self, other: Self) -> bool {
        (self - other).0.into_iter().fold(0, |signs, excess| signs | excess) >= 0
    }

    /// In each list's place, the worth with one resource made dear or cheap.
    #[inline(always)]
    fn with_price<const RESOURCE: usize, const IS_DEAR: bool>(self) -> Self {
        let mut changed = self;
        for list in 0..LISTS {
            changed.0[list] = self.0[list & !(1 << RESOURCE) | usize::from(IS_DEAR) << RESOURCE];
        }
        changed
    }

    /// Lowers upper limits on the worth of a stock with no negative amount, unless there is no such stock.
    #[inline(always)]
    pub(super) fn at_most_without_debt(mut self, dear: i64) -> Option<Self> {
        self.covers(Self::ZERO).then_some(())?;
        self = self.min(self.with_price::<0, true>());
        self = self.min(self.with_price::<1, true>());
        self = self.min(self.with_price::<2, true>());
        self = self.min(self.with_price::<3, true>());
        Some(self.min(Self([dear * self.0[0]; LISTS])))
    }

    /// Raises lower limits on the worth of such a stock, by the same rules.
    #[inline(always)]
    pub(super) fn at_least_without_debt(mut self, dear: i64) -> Self {
        self = self.max(Self::ZERO);
        self = self.max(self.with_price::<0, false>());
        self = self.max(self.with_price::<1, false>());
        self = self.max(self.with_price::<2, false>());
        self = self.max(self.with_price::<3, false>());
        self.max(Self([(self.0[LISTS - 1] + dear - 1) / dear; LISTS]))
    }
}

impl Add for Worth {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        self.zipped(other, i64::add)
    }
}

impl Sub for Worth {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        self.zipped(other, i64::sub)
    }
}
