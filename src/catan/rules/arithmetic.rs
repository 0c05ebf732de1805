//! Sums of stocks, and the search for the first step at which something holds.

use crate::catan::Stock;

/// How many units a balance lacks.
#[inline(always)]
pub(crate) fn deficit(balance: Stock) -> i64 {
    -total([balance[0].min(0), balance[1].min(0), balance[2].min(0), balance[3].min(0)])
}

#[inline(always)]
pub(crate) fn total(stock: Stock) -> i64 {
    stock[0] + stock[1] + stock[2] + stock[3]
}

#[inline(always)]
pub(crate) fn plus(one: Stock, other: Stock) -> Stock {
    [one[0] + other[0], one[1] + other[1], one[2] + other[2], one[3] + other[3]]
}

#[inline(always)]
pub(crate) fn minus(one: Stock, other: Stock) -> Stock {
    [one[0] - other[0], one[1] - other[1], one[2] - other[2], one[3] - other[3]]
}

/// Whether `one` has at least as much of each resource.
#[inline(always)]
pub(crate) fn covers(one: Stock, other: Stock) -> bool {
    (one[0] >= other[0]) & (one[1] >= other[1]) & (one[2] >= other[2]) & (one[3] >= other[3])
}

/// The first number from `low` to `high` at which a condition holds that then keeps holding. It is
/// usually near `low`, so the search gallops from there.
#[inline(always)]
pub(crate) fn first_where(low: u32, high: u32, holds: impl FnMut(u32) -> bool) -> Option<u32> {
    first_in_strides(low, high, 1, holds)
}

/// As [`first_where`], for a number that is either `low` or about `scale` beyond it.
#[inline(always)]
pub(crate) fn first_in_strides(
    mut low: u32,
    high: u32,
    scale: u32,
    mut holds: impl FnMut(u32) -> bool,
) -> Option<u32> {
    let mut stride = 0;
    let mut found = None;
    // The condition is tested in one place, so that it is inlined once.
    while low <= high && found != Some(low) {
        let probe = found.map_or(low.saturating_add(stride).min(high), |found| low.midpoint(found));
        if holds(probe) {
            found = Some(probe);
        } else {
            low = probe + 1;
            stride = stride.saturating_mul(3).saturating_add(scale);
        }
    }
    found
}
