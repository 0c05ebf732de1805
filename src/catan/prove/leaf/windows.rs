//! Narrows the steps at which each build of a course can happen, if it is to end by a deadline.
//!
//! A pass forwards limits the worth that can be left after each build, and a pass backwards finds the
//! worth that must be. Steps at which the first falls short of the second are ruled out.

use super::costed_order::CostedOrder;
use crate::catan::prove::valuation::Valuation;
use crate::catan::rules::instance::GOAL;
use crate::catan::rules::order::Windows;

/// A window is cut into this many slots at most. One that is no wider has a slot per step.
const SLOTS: u32 = 24;

/// Some steps of a window. The build is given the best of both ends: it earns from the first step, and
/// pays at the last.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Slot {
    pub(crate) first: u32,
    pub(crate) last: u32,
    earned_before: Valuation,
    missed: Valuation,
    /// Limits on the worth of the offset after the build.
    most: Valuation,
    pub(crate) least: Valuation,
}

/// The slots of each build that are not ruled out.
pub(crate) type Slots = [Vec<Slot>; GOAL];

/// Any steps at all. The last build may as well wait for the deadline.
pub(crate) fn until(deadline: u32) -> Windows {
    let mut windows = [(1, deadline); GOAL];
    (windows[0], windows[GOAL - 1]) = ((0, 0), (deadline, deadline));
    windows
}

/// Narrows the windows until that stops paying. Returns nothing if one becomes empty.
pub(crate) fn narrow(course: &CostedOrder, windows: &mut Windows, work: &mut u64) -> Option<Slots> {
    loop {
        let before = *windows;
        let mut slots = forwards(course, windows)?;
        *work += slots.iter().map(Vec::len).sum::<usize>() as u64 / 4;
        backwards(course, &mut slots)?;
        *windows =
            std::array::from_fn(|point| (slots[point][0].first, slots[point][slots[point].len() - 1].last));
        let width = |&(first, last): &(u32, u32)| last - first + 1;
        let has_paid = |(old, new)| 8 * width(new) <= 7 * width(old);
        if !before.iter().zip(&*windows).any(has_paid) {
            return Some(slots);
        }
    }
}

fn forwards(course: &CostedOrder, windows: &Windows) -> Option<Slots> {
    let (prices, mut slots) = (course.economy.prices, Slots::default());
    let zero = Valuation::ZERO;
    slots[0].push(Slot {
        first: 0,
        last: 0,
        earned_before: zero,
        missed: zero,
        most: zero,
        least: Valuation::LEAST,
    });
    for (point, &(start, end)) in windows.iter().enumerate().skip(1) {
        let [earlier, own] = slots.get_disjoint_mut([point - 1, point]).ok()?;
        let start = start.max(earlier.first()?.first);
        let stride = (end + 1).checked_sub(start).filter(|&width| width > 0)?.div_ceil(SLOTS);
        let (mut earlier, mut offset) = (earlier.iter().peekable(), Valuation::LEAST);
        for first in (start..=end).step_by(stride as usize) {
            let last = end.min(first + stride - 1);
            while let Some(slot) = earlier.next_if(|slot| slot.first <= last) {
                offset = offset.max(slot.most);
            }
            let earned_before = prices.worth(course.earned_before(point, last));
            let left = offset + earned_before - prices.worth(course.costs[point]);
            if left.covers(&zero) {
                let missed = prices.worth(course.missed_by(point, first));
                let most = prices.at_most_without_debt(left) - earned_before - missed;
                own.push(Slot { first, last, earned_before, missed, most, least: Valuation::LEAST });
            }
        }
    }
    (!slots[GOAL - 1].is_empty()).then_some(slots)
}

fn backwards(course: &CostedOrder, slots: &mut Slots) -> Option<()> {
    let prices = course.economy.prices;
    for point in (1..GOAL).rev() {
        let [earlier, own] = slots.get_disjoint_mut([point - 1, point]).ok()?;
        let (mut later, mut needed) = (own.iter().rev().peekable(), Valuation::LEAST * -1.0);
        for slot in earlier.iter_mut().rev() {
            while let Some(next) = later.next_if(|next| next.last >= slot.first) {
                let left = prices.at_least_without_debt(next.least + next.missed + next.earned_before);
                needed = needed.min(left - next.earned_before + prices.worth(course.costs[point]));
            }
            slot.least = needed;
        }
        earlier.retain(|slot| slot.most.covers(&slot.least));
        earlier.first()?;
    }
    Some(())
}
