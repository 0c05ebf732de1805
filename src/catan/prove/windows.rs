//! Narrows the steps at which each build of a course can happen.
//!
//! A pass forwards limits the worth that can be left after each build, and a pass backwards finds the
//! worth that must be. Steps at which the first falls short of the second are ruled out.

use super::course::Course;
use super::economy::Economy;
use super::valuation::{Earned, Valuation};
use crate::catan::rules::instance::GOAL;
use crate::catan::rules::order::Windows;
use crate::cpu::vectorised;

/// A window is cut into about this many slots, or down to half as many.
const SLOTS: u32 = 32;
const SLOTS_PER_WORK: u64 = 12;

/// Some steps of a window. The build is given the best of both ends: it earns from the first step, and
/// pays at the last.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Slot {
    pub(crate) first: u32,
    pub(crate) last: u32,
    earned: Earned,
    missed: Valuation,
    /// Limits on the worth of the offset after the build.
    pub(crate) most: Valuation,
    pub(crate) least: Valuation,
}

/// The slots of each build that are not ruled out.
#[derive(Debug, Default)]
pub(crate) struct Slots {
    of_point: [Vec<Slot>; GOAL],
    /// The work done since this was last taken.
    pub(crate) work: u64,
}

/// Any steps at all. The last build may as well wait for the deadline.
pub(crate) fn until(deadline: u32) -> Windows {
    let mut windows = [(1, deadline); GOAL];
    windows[0] = (0, 0);
    windows[GOAL - 1] = (deadline, deadline);
    windows
}

/// The first and the last step of each slot of a window. They end at multiples of a power of two, so those
/// of a narrower window are never coarser.
#[inline(always)]
pub(crate) fn cut((start, end): (u32, u32), about: u32) -> impl Iterator<Item = (u32, u32)> {
    let shift = (end + 1).saturating_sub(start).div_ceil(about).next_power_of_two().ilog2();
    let blocks = (start >> shift..=end >> shift).filter(move |_| start <= end);
    blocks.map(move |block| (start.max(block << shift), end.min(((block + 1) << shift) - 1)))
}

/// Whether some window has lost an eighth.
pub(crate) fn have_shrunk(before: &Windows, after: &Windows) -> bool {
    let width = |&(first, last): &(u32, u32)| (last + 1).saturating_sub(first);
    before.iter().zip(after).any(|(old, new)| 8 * width(new) <= 7 * width(old))
}

impl Slots {
    pub(crate) fn of(&self, point: usize) -> &[Slot] {
        &self.of_point[point]
    }

    /// The most that a whole course may leave over, in resources of the scarcest sort. It only guides a search.
    pub(crate) fn surplus(&self, economy: &Economy) -> f64 {
        let last = &self.of(GOAL - 1)[0];
        let Valuation(left) = last.most + last.earned.worth;
        let Valuation(prices) = economy.prices.worth([1; 4]);
        left.into_iter().zip(prices).map(|(left, price)| left / price).fold(f64::INFINITY, f64::min)
    }

    /// Narrows the windows of a whole course until that stops paying. Fails if one becomes empty.
    pub(crate) fn narrow(&mut self, economy: &Economy, course: &Course, windows: &mut Windows) -> Option<()> {
        loop {
            let before = *windows;
            self.narrow_once(economy, course, windows, &Valuation::LEAST)?;
            if !have_shrunk(&before, windows) {
                return Some(());
            }
        }
    }

    /// One pass each way. `need` is what the offset must be worth after the course's last build.
    pub(crate) fn narrow_once(
        &mut self,
        economy: &Economy,
        course: &Course,
        windows: &mut Windows,
        need: &Valuation,
    ) -> Option<()> {
        vectorised(
            #[inline(always)]
            || {
                self.forwards(economy, course, windows)?;
                self.backwards(economy, course, need)
            },
        )?;
        for (window, slots) in windows.iter_mut().zip(&self.of_point).take(course.tally.points) {
            *window = (slots.first()?.first, slots.last()?.last);
        }
        Some(())
    }

    #[inline(always)]
    fn forwards(&mut self, economy: &Economy, course: &Course, windows: &Windows) -> Option<()> {
        let prices = &economy.prices;
        let zero = Valuation::ZERO;
        let earned = Earned { worth: zero, amounts: [0; 4] };
        self.of_point[0].clear();
        self.of_point[0].push(Slot { first: 0, last: 0, earned, missed: zero, most: zero, least: zero });
        for (point, &(start, end)) in windows.iter().enumerate().take(course.tally.points).skip(1) {
            let [earlier, own] = self.of_point.get_disjoint_mut([point - 1, point]).ok()?;
            own.clear();
            let cost = prices.worth(course.costs[point]);
            let mut offset = Valuation::LEAST;
            let mut reached = 0;
            for (first, last) in cut((start.max(earlier.first()?.first), end), SLOTS) {
                while let Some(slot) = earlier.get(reached).filter(|slot| slot.first <= last) {
                    offset = offset.max(slot.most);
                    reached += 1;
                }
                let earned = course.earned_before(economy, point, last);
                if let Some(left) = prices.at_most_without_debt(offset - cost, &earned) {
                    let missed = prices.worth(course.missed_by(economy, point, first));
                    own.push(Slot { first, last, earned, missed, most: left - missed, least: zero });
                }
            }
            self.work += 1 + own.len() as u64 / SLOTS_PER_WORK;
        }
        Some(())
    }

    #[inline(always)]
    fn backwards(&mut self, economy: &Economy, course: &Course, need: &Valuation) -> Option<()> {
        let prices = &economy.prices;
        let newest = &mut self.of_point[course.tally.points - 1];
        newest.retain(|slot| slot.most.covers(need));
        for slot in newest.iter_mut() {
            slot.least = *need;
        }
        for point in (1..course.tally.points).rev() {
            let [earlier, own] = self.of_point.get_disjoint_mut([point - 1, point]).ok()?;
            own.first()?;
            let cost = prices.worth(course.costs[point]);
            let mut needed = Valuation::GREATEST;
            let mut later = &own[..];
            for slot in earlier.iter_mut().rev() {
                while let Some((next, rest)) = later.split_last().filter(|(next, _)| next.last >= slot.first)
                {
                    needed = needed
                        .min(prices.at_least_without_debt(next.least + next.missed, &next.earned) + cost);
                    later = rest;
                }
                slot.least = needed;
            }
            earlier.retain(|slot| slot.most.covers(&slot.least));
        }
        Some(())
    }
}
