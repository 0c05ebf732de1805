//! A node of the tree: a course, with what is known of its steps and its stock.
//!
//! A node stands for the plans that start with its builds, each within its window. The first `paid` builds of such a
//! plan end no earlier and no richer than one of the node's offsets. Every function here that gives nothing has
//! shown that no such plan meets the deadline.

use super::course::{Course, LAST};
use super::forecast::{Newest, Outlook, keep_sooner};
use super::game::Game;
use super::payments::{Build, Offsets, keep_undominated};
use super::scratch::Scratch;
use super::slots::{Limits, most};
use super::steiner::Trees;
use super::worth::Worth;
use crate::catan::rules::arithmetic::minus;
use crate::catan::rules::instance::GOAL;
use crate::catan::rules::order::Windows;
use crate::certificate::{Flaw, require};
use crate::cpu::vectorised;

/// Paying for one build exactly may take this many tries, and leave this many offsets.
const MAX_TRIES: u64 = 20_000;
const MAX_OFFSETS: usize = 2000;

#[derive(Debug, Clone)]
pub(crate) struct Node {
    pub(crate) course: Course,
    pub(crate) windows: Windows,
    pub(crate) paid: usize,
    pub(crate) offsets: Offsets,
    /// On the offset after all its builds.
    pub(super) limits: Limits,
}

impl Node {
    /// The node before the opening. The last build may as well wait for the deadline.
    pub(super) fn root(game: &Game) -> Self {
        let mut windows = [(1, game.deadline); GOAL];
        windows[0] = (0, 0);
        windows[LAST].0 = game.deadline;
        Self {
            course: Course::default(),
            windows,
            paid: 0,
            offsets: vec![(0, [0; 4])],
            limits: vec![(0, Worth::ZERO)],
        }
    }

    /// Drops the offsets and the steps that cannot meet the deadline. `bills` are those of its course.
    pub(super) fn tightened(
        mut self,
        game: &Game,
        scratch: &mut Scratch,
        bills: &[Worth; GOAL],
    ) -> Option<Self> {
        vectorised(
            #[inline(always)]
            || {
                if self.paid == self.course.points {
                    self.drop_hopeless_offsets(game, scratch, bills)
                } else {
                    self.narrow_windows(game, scratch, bills)
                }
            },
        )?;
        Some(self)
    }

    #[inline(always)]
    fn drop_hopeless_offsets(
        &mut self,
        game: &Game,
        scratch: &mut Scratch,
        bills: &[Worth; GOAL],
    ) -> Option<()> {
        let outlook = Outlook { game, course: &self.course, bills, newest: Newest::Known };
        let next = self.paid.min(LAST);
        let mut soonest = None;
        self.offsets.retain_mut(|(ready, offset)| {
            let mut own = self.windows;
            own[next].0 = own[next].0.max(*ready);
            let is_hopeful = outlook.forecast(scratch, game.worth(*offset), &mut own).is_some();
            *ready = own[next].0;
            keep_sooner(&mut soonest, is_hopeful.then_some(own))
        });
        self.windows = soonest?;
        keep_undominated(&mut self.offsets);
        self.limits = self.offsets.iter().map(|&(step, offset)| (step, game.worth(offset))).collect();
        Some(())
    }

    /// Forecasts and narrows in turn, until no window loses an eighth. The last slots stay in `scratch`.
    #[inline(always)]
    fn narrow_windows(&mut self, game: &Game, scratch: &mut Scratch, bills: &[Worth; GOAL]) -> Option<()> {
        let outlook = Outlook { game, course: &self.course, bills, newest: Newest::Known };
        let mut before_unpaid = Limits::new();
        let mut may_narrow = true;
        loop {
            outlook.forecast(scratch, most(&self.limits), &mut self.windows)?;
            if !may_narrow {
                return Some(());
            } else if before_unpaid.is_empty() {
                before_unpaid.extend(self.offsets.iter().map(|&(step, offset)| (step, game.worth(offset))));
            }
            let need = outlook.need(scratch, &self.windows);
            let old = self.windows;
            scratch.effort += 60 * (self.course.points - self.paid) as u64;
            scratch.slots.narrow(game, &self.course, (self.paid, &before_unpaid), need, &mut self.windows)?;
            self.limits.clear();
            self.limits
                .extend(scratch.slots.0[self.course.points - 1].iter().map(|slot| (slot.first, slot.most)));
            let width = |&(first, last): &(u32, u32)| last + 1 - first;
            may_narrow = old.iter().zip(&self.windows).any(|(old, new)| 8 * width(new) <= 7 * width(old));
        }
    }

    /// For a node of ten points, which has no bills.
    fn narrowed(self, game: &Game, scratch: &mut Scratch) -> Option<Self> {
        self.tightened(game, scratch, &[Worth::ZERO; GOAL])
    }

    /// The first and the second half of one build's window.
    pub(super) fn halves(
        &self,
        game: &Game,
        scratch: &mut Scratch,
        point: usize,
    ) -> Result<[Option<Self>; 2], Flaw> {
        let (first, last) = self.windows[point];
        require!(point >= self.paid && first < last, "the window of point {} cannot be halved", point + 1);
        let middle = first.midpoint(last);
        Ok([(first, middle), (middle + 1, last)].map(|half| {
            let mut child = self.clone();
            child.windows[point] = half;
            child.narrowed(game, scratch)
        }))
    }

    /// The first and the second half of its offsets.
    pub(super) fn split_offsets(
        &self,
        game: &Game,
        scratch: &mut Scratch,
    ) -> Result<[Option<Self>; 2], Flaw> {
        require!(self.offsets.len() > 1, "one offset cannot be split");
        let parts: [_; 2] = self.offsets.split_at(self.offsets.len() / 2).into();
        Ok(parts.map(|part| Self { offsets: part.into(), ..self.clone() }.narrowed(game, scratch)))
    }

    /// With one more build paid for exactly.
    pub(super) fn with_next_payment(&self, game: &Game, scratch: &mut Scratch) -> Result<Option<Self>, Flaw> {
        let Some(mut child) = self.clone().narrowed(game, scratch) else { return Ok(None) };
        let point = self.paid;
        let missed = |step| game.earned(&self.course.yields[point..=point], step);
        let slots = &scratch.slots.0[point];
        let need = |step: u32| match slots.get(slots.partition_point(|slot| slot.last < step)) {
            Some(slot) if slot.first <= step => slot.least + game.worth(missed(step)),
            _ => Worth::GREATEST,
        };
        let mut tries = MAX_TRIES;
        let build = Build { game, course: &self.course, point, window: child.windows[point] };
        let payments = build.payments(&self.offsets, need, &mut tries);
        scratch.effort += 4 * (MAX_TRIES - tries);
        let Some(payments) = payments.filter(|payments| payments.len() <= MAX_OFFSETS) else {
            return Err(Flaw(format!("there are too many ways to pay for point {}", point + 1)));
        };
        child.offsets =
            payments.into_iter().map(|(step, offset)| (step, minus(offset, missed(step)))).collect();
        keep_undominated(&mut child.offsets);
        scratch.effort += (child.offsets.len() as u64).pow(2) / 30;
        child.paid += 1;
        Ok(child.narrowed(game, scratch))
    }

    /// If no real roads are as short as its counts at all these points, one child per point with one road more.
    pub(super) fn detours(
        &self,
        game: &Game,
        scratch: &mut Scratch,
        points: u16,
    ) -> Result<Vec<Option<Self>>, Flaw> {
        let course = &self.course;
        let chosen = Vec::from_iter((1..GOAL).filter(|point| points >> point & 1 == 1));
        require!(points & !course.settled == 0, "only a settlement needs roads");
        let sites = Vec::from_iter(course.placed());
        require!(course.is_placed(), "a detour needs the vertex of every site");
        // A road counts once for each chosen point by which it must stand.
        let later_sites = (1..GOAL).filter(|&point| course.places[point].is_some());
        let weights = Vec::from_iter(later_sites.map(|point| (points >> point).count_ones()));
        let cheapest = Trees::new(&sites, &sites[1..], &weights).cost_with(sites[0]);
        scratch.effort += 20 << sites.len();
        let counted: u32 = chosen.iter().map(|&point| course.roads[point]).sum();
        require!(
            counted < cheapest,
            "the roads that are counted add up to {counted}, and real ones to {cheapest}"
        );
        let with_longer_roads = |&point: &usize| {
            let mut child = Self { course: *course, paid: 1, ..Self::root(game) };
            for roads in &mut child.course.roads[point..] {
                *roads = (*roads).max(course.roads[point] + 1);
            }
            child.narrowed(game, scratch)
        };
        Ok(chosen.iter().map(with_longer_roads).collect())
    }
}
