//! Paying by worth. A window is cut into slots, and in each the build earns from the first step and pays at the last.

use super::Refuted;
use super::payments::Build;
use super::prefix::BuildPrefix;
use crate::catan::rules::economy::Economy;
use crate::catan::rules::income::Yield;
use crate::catan::rules::instance::GOAL;
use crate::catan::rules::order::Windows;
use crate::catan::rules::worth::Worth;

/// Upper limits on an offset's worth, each with the first step at which it can be had. The steps rise.
pub(super) type Limits = Vec<(u32, Worth)>;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Slot {
    pub(crate) first: u32,
    pub(crate) last: u32,
    /// By the earlier points until the last step.
    pub(crate) earned: Worth,
    /// By this point until the first step.
    missed: Worth,
    /// Limits on the worth of the offset after the build.
    pub(crate) most: Worth,
    pub(crate) least: Worth,
}

/// The slots of each build that are not ruled out.
#[derive(Debug, Default)]
pub(crate) struct Slots {
    pub(crate) of_point: [Vec<Slot>; GOAL],
    pub(super) earned: EarnedCache,
}

/// Remembers what the points before each build have earned by some steps. Neighbouring nodes ask for the same.
#[derive(Debug, Default)]
pub(super) struct EarnedCache {
    horizon: u32,
    yields: [Yield; GOAL],
    /// Per build. An entry counts only if it has the present generation.
    generations: [u64; GOAL],
    /// By build, and then by a hash of the step: the generation, the step and the worth.
    entries: Vec<(u64, u32, Worth)>,
}

impl EarnedCache {
    const BITS: u32 = 6;

    #[inline(always)]
    fn focus(&mut self, economy: &Economy, prefix: &BuildPrefix, point: usize) {
        let is_new = self.horizon != economy.horizon;
        if let Some(changed) = (0..GOAL)
            .find(|&earlier| is_new || earlier < point && self.yields[earlier] != prefix.yields[earlier])
        {
            (self.horizon, self.yields) = (economy.horizon, prefix.yields);
            self.generations[changed..].iter_mut().for_each(|generation| *generation += 1);
            self.entries.resize(GOAL << Self::BITS, (0, 0, Worth::ZERO));
        }
    }

    /// It must be focused on this build.
    #[inline(always)]
    fn earned_before(&mut self, economy: &Economy, point: usize, step: u32) -> Worth {
        let hash = step.wrapping_mul(0x9e37_79b9) >> (u32::BITS - Self::BITS);
        let entry = &mut self.entries[point << Self::BITS | hash as usize];
        if (entry.0, entry.1) != (self.generations[point], step) {
            *entry =
                (self.generations[point], step, economy.worth(economy.earned(&self.yields[..point], step)));
        }
        entry.2
    }
}

/// The builds of a prefix that are paid by worth.
pub(crate) struct Unpaid<'a> {
    pub(crate) economy: &'a Economy,
    pub(crate) prefix: &'a BuildPrefix,
    pub(crate) first: usize,
    /// Limits on the offset before them.
    pub(crate) before: &'a [(u32, Worth)],
    /// What the offset must be worth after them.
    pub(crate) need: Worth,
    /// Each window is cut into about this many slots.
    pub(crate) slots: u32,
}

impl Build<'_> {
    /// The slots that can be paid for from these offsets. The window has from half of `about` to `about` + 1.
    #[inline(always)]
    pub(super) fn payable_slots(
        &self,
        about: u32,
        offsets: impl Iterator<Item = (u32, Worth)>,
        cache: &mut EarnedCache,
        slots: &mut Vec<Slot>,
    ) {
        let Self { economy, prefix, point, window: (start, end) } = *self;
        slots.clear();
        cache.focus(economy, prefix, point);
        let mut offsets = offsets.peekable();
        let start = start.max(offsets.peek().map_or(end + 1, |&(ready, _)| ready));
        // Slots end at multiples of a power of two, so those of a narrower window are never coarser.
        let shift = (end + 1).saturating_sub(start).div_ceil(about).next_power_of_two().ilog2();
        let cost = economy.worth(prefix.cost(economy, point));
        let mut offset = Worth::LEAST;
        for block in start >> shift..if start <= end { (end >> shift) + 1 } else { 0 } {
            let (first, last) = (start.max(block << shift), end.min(((block + 1) << shift) - 1));
            while let Some((_, ready)) = offsets.next_if(|&(step, _)| step <= last) {
                offset = offset.max(ready);
            }
            let earned = cache.earned_before(economy, point, last);
            if let Some(stock) = (offset - cost + earned).at_most_without_debt(economy.prices.dear) {
                let missed = Worth::ZERO + economy.gain(prefix.yields[point], first);
                let most = stock - earned - missed;
                slots.push(Slot { first, last, earned, missed, most, least: Worth::LEAST });
            }
        }
    }
}

impl Slots {
    /// Narrows the windows of some builds, by one pass each way. Returns whether a window has lost an eighth.
    #[inline(always)]
    pub(crate) fn narrow(&mut self, unpaid: &Unpaid, windows: &mut Windows) -> Result<bool, Refuted> {
        let Unpaid { economy, prefix, first, .. } = *unpaid;
        let build = |point| Build { economy, prefix, point, window: windows[point] };
        build(first).payable_slots(
            unpaid.slots,
            unpaid.before.iter().copied(),
            &mut self.earned,
            &mut self.of_point[first],
        );
        for point in first + 1..prefix.points {
            let (earlier, own) = self.of_point.split_at_mut(point);
            let offsets = earlier[point - 1].iter().map(|slot| (slot.first, slot.most));
            build(point).payable_slots(unpaid.slots, offsets, &mut self.earned, &mut own[0]);
        }
        let width = |(first, last): (u32, u32)| last + 1 - first;
        let mut has_shrunk = false;
        for point in (first..prefix.points).rev() {
            let (own, later) = self.of_point[point..prefix.points].split_at_mut(1);
            let own = &mut own[0];
            match later.first() {
                Some(later) => {
                    require_enough_for(economy, own, later, economy.worth(prefix.cost(economy, point + 1)))
                }
                None => own.iter_mut().for_each(|slot| slot.least = unpaid.need),
            }
            own.retain(|slot| slot.most.covers(slot.least));
            let narrowed = (own.first().ok_or(Refuted)?.first, own[own.len() - 1].last);
            has_shrunk |= 8 * width(narrowed) <= 7 * width(windows[point]);
            windows[point] = narrowed;
        }
        Ok(has_shrunk)
    }

    /// The slot of a build that holds this step, unless it is ruled out.
    #[inline(always)]
    pub(crate) fn at(&self, point: usize, step: u32) -> Option<&Slot> {
        let slots = &self.of_point[point];
        slots.get(slots.partition_point(|slot| slot.last < step)).filter(|slot| slot.first <= step)
    }
}

/// Each slot must leave what some slot of the next build needs that is not over before it starts.
#[inline(always)]
fn require_enough_for(economy: &Economy, slots: &mut [Slot], mut later: &[Slot], cost: Worth) {
    let mut needed = Worth::GREATEST;
    for slot in slots.iter_mut().rev() {
        while let Some((next, rest)) = later.split_last().filter(|(next, _)| next.last >= slot.first) {
            let stock = (next.least + next.missed + next.earned).at_least_without_debt(economy.prices.dear);
            needed = needed.min(stock - next.earned + cost);
            later = rest;
        }
        slot.least = needed;
    }
}

/// The greatest of some limits.
#[inline(always)]
pub(super) fn most(limits: &[(u32, Worth)]) -> Worth {
    let mut most = Worth::LEAST;
    for &(_, limit) in limits {
        most = most.max(limit);
    }
    most
}
