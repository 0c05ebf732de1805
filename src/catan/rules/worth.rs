//! A stock's worth under the 16 price lists in which each resource is cheap or dear. No exchange raises one.

use std::ops::{Add, Sub};

use super::arithmetic::total;
use super::income::Amounts;
use crate::catan::Stock;

pub(crate) const LISTS: usize = 16;

/// Bit r of a list's place is set if resource r is dear in it. Every real worth is far below 2^50 in size.
#[derive(Debug, Clone, Copy)]
#[repr(align(32))]
pub(crate) struct Worth(pub(crate) [i64; LISTS]);

/// Combines two arrays list by list. Unlike `array::from_fn`, it is always inlined.
#[inline(always)]
pub(crate) fn zipped<T: Copy, U: Copy>(
    mut own: [T; LISTS],
    other: [U; LISTS],
    combine: impl Fn(T, U) -> T,
) -> [T; LISTS] {
    for list in 0..LISTS {
        own[list] = combine(own[list], other[list]);
    }
    own
}

impl Worth {
    pub(crate) const ZERO: Self = Self([0; LISTS]);
    pub(crate) const LEAST: Self = Self([-1 << 56; LISTS]);
    pub(crate) const GREATEST: Self = Self([1 << 56; LISTS]);

    /// With each resource at a price of 1 or `dear`.
    #[inline(always)]
    pub(crate) fn of(stock: Stock, dear: i64) -> Self {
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
    pub(crate) fn max(self, other: Self) -> Self {
        Self(zipped(self.0, other.0, i64::max))
    }

    #[inline(always)]
    pub(crate) fn min(self, other: Self) -> Self {
        Self(zipped(self.0, other.0, i64::min))
    }

    /// Whether this is at least `other` under every list.
    #[inline(always)]
    pub(crate) fn covers(self, other: Self) -> bool {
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
    pub(crate) fn at_most_without_debt(mut self, dear: i64) -> Option<Self> {
        if !self.covers(Self::ZERO) {
            return None;
        }
        self = self.min(self.with_price::<0, true>());
        self = self.min(self.with_price::<1, true>());
        self = self.min(self.with_price::<2, true>());
        self = self.min(self.with_price::<3, true>());
        Some(self.min(Self([dear * self.0[0]; LISTS])))
    }

    /// Raises lower limits on the worth of such a stock, by the same rules.
    #[inline(always)]
    pub(crate) fn at_least_without_debt(mut self, dear: i64) -> Self {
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
        Self(zipped(self.0, other.0, i64::add))
    }
}

impl Sub for Worth {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(zipped(self.0, other.0, i64::sub))
    }
}

/// The worth of one point's income, in half the space. The dear price is low enough for it to fit.
#[derive(Debug, Clone, Copy)]
#[repr(align(64))]
pub(crate) struct Gain([u32; LISTS]);

impl Gain {
    pub(crate) const ZERO: Self = Self([0; LISTS]);

    /// With each resource at a price of 1 or `dear`.
    #[inline(always)]
    pub(crate) fn of(amounts: Amounts, dear: i64) -> Self {
        let mut gain = [(amounts[0] + amounts[1] + amounts[2] + amounts[3]) as u32; LISTS];
        for (resource, amount) in amounts.into_iter().enumerate() {
            let surcharge = (dear - 1) as u32 * amount as u32;
            for (list, gain) in gain.iter_mut().enumerate() {
                *gain += surcharge & 0u32.wrapping_sub(list as u32 >> resource & 1);
            }
        }
        Self(gain)
    }

    #[inline(always)]
    pub(crate) fn max(self, other: Self) -> Self {
        Self(zipped(self.0, other.0, u32::max))
    }

    /// Whether this is at least `other` under every list.
    #[inline(always)]
    pub(crate) fn covers(self, other: Self) -> bool {
        other.since(self).0.into_iter().fold(0, |any, excess| any | excess) == 0
    }

    /// What was earned after `earlier`. That is nothing if `earlier` is in fact later.
    #[inline(always)]
    pub(crate) fn since(self, earlier: Self) -> Self {
        Self(zipped(self.0, earlier.0, u32::saturating_sub))
    }
}

impl Add<Gain> for Worth {
    type Output = Self;

    #[inline(always)]
    fn add(self, gain: Gain) -> Self {
        Self(zipped(self.0, gain.0, |worth, gain| worth + i64::from(gain)))
    }
}
