//! A stock's worth under the 16 price lists in which each resource is cheap or dear. No exchange raises one.

use std::ops::{Add, Sub};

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

/// The price lists of one dear price.
#[derive(Debug, Clone)]
pub(crate) struct Prices {
    pub(crate) dear: i64,
    /// Per resource, its price in each list.
    units: [Gain; 4],
    /// Per resource, all bits set in each list in which it is dear.
    is_dear: [Worth; 4],
}

impl Prices {
    pub(crate) fn new(dear: u32) -> Self {
        let by_list = |resource: usize| std::array::from_fn(|list| list >> resource & 1 == 1);
        let is_dear: [[bool; LISTS]; 4] = std::array::from_fn(by_list);
        Self {
            dear: dear.into(),
            units: is_dear.map(|lists| Gain(lists.map(|is_dear| if is_dear { dear } else { 1 }))),
            is_dear: is_dear.map(|lists| Worth(lists.map(|is_dear| -i64::from(is_dear)))),
        }
    }

    #[inline(always)]
    pub(crate) fn worth(&self, stock: Stock) -> Worth {
        let mut worth = [stock[0] + stock[1] + stock[2] + stock[3]; LISTS];
        for (amount, is_dear) in stock.into_iter().zip(&self.is_dear) {
            let surcharge = (self.dear - 1) * amount;
            worth = zipped(worth, is_dear.0, |worth, is_dear| worth + (surcharge & is_dear));
        }
        Worth(worth)
    }

    #[inline(always)]
    pub(crate) fn gain(&self, amounts: Amounts) -> Gain {
        let mut gain = [0; LISTS];
        for (amount, unit) in amounts.into_iter().zip(&self.units) {
            gain = zipped(gain, unit.0, |gain, price| gain + price * amount as u32);
        }
        Gain(gain)
    }
}
