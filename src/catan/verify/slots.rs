//! Paying by worth. A window is cut into slots, and in each the build earns from the first step and pays at the last.

use super::course::Course;
use super::game::Game;
use super::worth::Worth;
use crate::catan::rules::instance::GOAL;
use crate::catan::rules::order::Windows;

/// Upper limits on an offset's worth, each with the first step at which it can be had. The steps rise.
pub(super) type Limits = Vec<(u32, Worth)>;

#[derive(Debug, Clone, Copy)]
pub(super) struct Slot {
    pub(super) first: u32,
    pub(super) last: u32,
    /// By the earlier points until the last step, and by this one until the first.
    earned: Worth,
    missed: Worth,
    /// Limits on the worth of the offset after the build.
    pub(super) most: Worth,
    pub(super) least: Worth,
}

/// The slots of each build that are not ruled out.
#[derive(Debug, Default)]
pub(super) struct Slots(pub(super) [Vec<Slot>; GOAL]);

/// The slots of one build that can be paid for from these offsets. There are from half of `about` to `about` + 1.
#[inline(always)]
pub(super) fn payable(
    game: &Game,
    course: &Course,
    point: usize,
    (start, end): (u32, u32),
    about: u32,
    offsets: impl Iterator<Item = (u32, Worth)>,
    slots: &mut Vec<Slot>,
) {
    slots.clear();
    let mut offsets = offsets.peekable();
    let start = start.max(offsets.peek().map_or(end + 1, |&(ready, _)| ready));
    let width = (end + 1).saturating_sub(start).div_ceil(about).next_power_of_two();
    let cost = game.worth(course.cost(game, point));
    let mut offset = Worth::LEAST;
    for block in (start / width..=end / width).filter(|_| start <= end) {
        let (first, last) = (start.max(block * width), end.min((block + 1) * width - 1));
        while let Some((_, ready)) = offsets.next_if(|&(step, _)| step <= last) {
            offset = offset.max(ready);
        }
        let earned = game.worth(game.earned(&course.yields[..point], last));
        if let Some(stock) = (offset - cost + earned).at_most_without_debt(game.dear) {
            let missed = game.worth(game.earned(&course.yields[point..=point], first));
            slots.push(Slot {
                first,
                last,
                earned,
                missed,
                most: stock - earned - missed,
                least: Worth::LEAST,
            });
        }
    }
}

impl Slots {
    /// Narrows the windows of the builds from `paid` on, by one pass each way. Fails if one becomes empty.
    ///
    /// `before` limits the offset before those builds, and `need` is what it must be worth after them.
    #[inline(always)]
    pub(super) fn narrow(
        &mut self,
        game: &Game,
        course: &Course,
        (paid, before): (usize, &[(u32, Worth)]),
        need: Worth,
        windows: &mut Windows,
    ) -> Option<()> {
        const SLOTS: u32 = 32;
        payable(game, course, paid, windows[paid], SLOTS, before.iter().copied(), &mut self.0[paid]);
        for (point, &window) in windows.iter().enumerate().take(course.points).skip(paid + 1) {
            let [earlier, own] = self.0.get_disjoint_mut([point - 1, point]).ok()?;
            payable(
                game,
                course,
                point,
                window,
                SLOTS,
                earlier.iter().map(|slot| (slot.first, slot.most)),
                own,
            );
        }
        for point in (paid..course.points).rev() {
            let (own, later) = self.0[point..course.points].split_first_mut()?;
            match later.first() {
                Some(later) => require_enough_for(game, own, later, game.worth(course.cost(game, point + 1))),
                None => own.iter_mut().for_each(|slot| slot.least = need),
            }
            own.retain(|slot| slot.most.covers(slot.least));
            windows[point] = (own.first()?.first, own.last()?.last);
        }
        Some(())
    }
}

/// Each slot must leave what some slot of the next build needs that is not over before it starts.
#[inline(always)]
fn require_enough_for(game: &Game, slots: &mut [Slot], mut later: &[Slot], cost: Worth) {
    let mut needed = Worth::GREATEST;
    for slot in slots.iter_mut().rev() {
        while let Some((next, rest)) = later.split_last().filter(|(next, _)| next.last >= slot.first) {
            let stock = (next.least + next.missed + next.earned).at_least_without_debt(game.dear);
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
