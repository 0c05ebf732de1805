//! A stock's worth under the 16 price lists in which each resource costs 1 or K.
//!
//! No exchange raises any of these, so they bound what a stock can ever pay for. The numbers are whole
//! and below 2^53, so floating point is exact here; it is used because it has fast minima.

use std::ops::{Add, Mul, Sub};

use crate::catan::Stock;
use crate::catan::rules::income::Amounts;

const LISTS: usize = 16;
/// The list in which nothing is dear, and the one in which all is.
const FLAT: usize = 0;
const ALL_DEAR: usize = LISTS - 1;

/// A worth per price list. Bit r of a list's index is set if resource r is dear in it.
#[derive(Debug, Clone, Copy, PartialEq)]
#[repr(align(32))]
pub(crate) struct Valuation(pub(crate) [f64; LISTS]);

/// Combines two arrays place by place. Unlike `array::from_fn`, it is always inlined.
#[inline(always)]
fn zipped<T: Copy>(mut own: [T; LISTS], other: [T; LISTS], combine: impl Fn(T, T) -> T) -> [T; LISTS] {
    for list in 0..LISTS {
        own[list] = combine(own[list], other[list]);
    }
    own
}

// `f64::max` and `f64::min` also handle NaN, which takes several instructions more.
#[inline(always)]
pub(crate) fn greater<T: PartialOrd>(one: T, other: T) -> T {
    if one > other { one } else { other }
}

#[inline(always)]
fn lesser(one: f64, other: f64) -> f64 {
    if one < other { one } else { other }
}

impl Valuation {
    pub(crate) const ZERO: Self = Self::all(0.0);
    pub(crate) const LEAST: Self = Self::all(f64::NEG_INFINITY);
    pub(crate) const GREATEST: Self = Self::all(f64::INFINITY);

    #[inline(always)]
    pub(crate) const fn all(worth: f64) -> Self {
        Self([worth; LISTS])
    }

    /// The number of resources.
    #[inline(always)]
    pub(crate) fn flat(&self) -> f64 {
        self.0[FLAT]
    }

    #[inline(always)]
    pub(crate) fn max(self, other: Self) -> Self {
        Self(zipped(self.0, other.0, greater))
    }

    #[inline(always)]
    pub(crate) fn min(self, other: Self) -> Self {
        Self(zipped(self.0, other.0, lesser))
    }

    /// In each list's place, the worth under the same list with one resource made dear or cheap.
    #[inline(always)]
    fn with_price<const RESOURCE: usize, const IS_DEAR: bool>(self) -> Self {
        let mut changed = self;
        for list in 0..LISTS {
            changed.0[list] = self.0[list & !(1 << RESOURCE) | usize::from(IS_DEAR) << RESOURCE];
        }
        changed
    }

    /// Whether this is at least `other` under every list.
    #[inline(always)]
    pub(crate) fn covers(&self, other: &Self) -> bool {
        let mut covers = true;
        for list in 0..LISTS {
            covers &= self.0[list] >= other.0[list];
        }
        covers
    }
}

impl Add for Valuation {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self(zipped(self.0, other.0, f64::add))
    }
}

impl Sub for Valuation {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(zipped(self.0, other.0, f64::sub))
    }
}

impl Mul<f64> for Valuation {
    type Output = Self;

    #[inline(always)]
    fn mul(self, factor: f64) -> Self {
        Self(zipped(self.0, [factor; LISTS], f64::mul))
    }
}

/// The worth of some income, in half the space and time, and so not quite exact.
#[derive(Debug, Clone, Copy)]
#[repr(align(64))]
pub(crate) struct Gain([f32; LISTS]);

impl Gain {
    pub(crate) const ZERO: Self = Self([0.0; LISTS]);

    #[inline(always)]
    pub(crate) fn max(self, other: Self) -> Self {
        Self(zipped(self.0, other.0, greater))
    }

    /// A whole worth that is no less than the true one, for a sum of up to ten gains.
    ///
    /// No term is negative, and each has been rounded at most 16 times, by a factor of 1 ± 2^-24.
    #[inline(always)]
    pub(crate) fn rounded_up(self) -> Valuation {
        const MARGIN: f64 = 1.0 + 1.0 / (1 << 19) as f64;
        let mut worth = Valuation::ZERO;
        for list in 0..LISTS {
            worth.0[list] = (f64::from(self.0[list]) * MARGIN).floor();
        }
        worth
    }
}

impl Add for Gain {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self(zipped(self.0, other.0, f32::add))
    }
}

/// Upper limits on what some points have earned. They are exact if each point's vertex is known.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Earned {
    pub(crate) worth: Valuation,
    pub(crate) amounts: Stock,
}

/// The price lists of one exchange rate.
#[derive(Debug, Clone)]
pub(crate) struct Prices {
    pub(crate) dear: f64,
    /// Per resource, the worth of one unit.
    units: [Valuation; 4],
    unit_gains: [Gain; 4],
}

impl Prices {
    /// `most` is above every amount. A price below the rate is as valid, and a low enough one keeps all exact.
    pub(crate) fn new(rate: i64, most: i64) -> Self {
        let dear = rate.min((1 << 46) / most).min(1 << 24) as f64;
        let price = |resource: usize, list: usize| if list >> resource & 1 == 1 { dear } else { 1.0 };
        let units = [0, 1, 2, 3].map(|resource| Valuation(std::array::from_fn(|list| price(resource, list))));
        Self { dear, units, unit_gains: units.map(|unit| Gain(unit.0.map(|price| price as f32))) }
    }

    #[inline(always)]
    pub(crate) fn worth(&self, stock: Stock) -> Valuation {
        let [first, second, third, fourth] = &self.units;
        (*first * stock[0] as f64 + *second * stock[1] as f64)
            + (*third * stock[2] as f64 + *fourth * stock[3] as f64)
    }

    /// The worth of what was earned between two totals.
    #[inline(always)]
    pub(crate) fn gain(&self, earlier: Amounts, later: Amounts) -> Gain {
        let mut parts = self.unit_gains;
        for (resource, part) in parts.iter_mut().enumerate() {
            *part = Gain(zipped(part.0, [(later[resource] - earlier[resource]) as f32; LISTS], f32::mul));
        }
        (parts[0] + parts[1]) + (parts[2] + parts[3])
    }

    /// Tightens upper limits on the worth of an offset that leaves no debt, or finds that there is none.
    ///
    /// No amount of such an offset is below minus what was earned of it. So making a resource dear lowers
    /// the worth by no more than that, times the difference in price.
    #[inline(always)]
    pub(crate) fn at_most_without_debt(&self, mut most: Valuation, earned: &Earned) -> Option<Valuation> {
        let margins = self.margins(earned);
        most = most.min(most.with_price::<0, true>() + margins[0]);
        most = most.min(most.with_price::<1, true>() + margins[1]);
        most = most.min(most.with_price::<2, true>() + margins[2]);
        most = most.min(most.with_price::<3, true>() + margins[3]);
        let amounts = self.worth(earned.amounts);
        most = most.min(Valuation::all((most.flat() + amounts.flat()) * self.dear) - amounts);
        (most + earned.worth).covers(&Valuation::ZERO).then_some(most)
    }

    /// Tightens lower limits on the worth of such an offset, by the same rule.
    #[inline(always)]
    pub(crate) fn at_least_without_debt(&self, least: Valuation, earned: &Earned) -> Valuation {
        let margins = self.margins(earned);
        let mut least = least.max(Valuation::ZERO - earned.worth);
        least = least.max(least.with_price::<0, false>() - margins[0]);
        least = least.max(least.with_price::<1, false>() - margins[1]);
        least = least.max(least.with_price::<2, false>() - margins[2]);
        least = least.max(least.with_price::<3, false>() - margins[3]);
        let amounts = self.worth(earned.amounts);
        let flat = (least.0[ALL_DEAR] / self.dear).ceil();
        least.max(Valuation::all(flat + amounts.flat()) - amounts)
    }

    /// Per resource, how much more what was earned of it is worth if it is dear.
    #[inline(always)]
    fn margins(&self, Earned { amounts, .. }: &Earned) -> [Valuation; 4] {
        let margin = |resource: usize| Valuation::all((self.dear - 1.0) * amounts[resource] as f64);
        [margin(0), margin(1), margin(2), margin(3)]
    }
}
