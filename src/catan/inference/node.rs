//! A node of the tree: some first builds, with what is known of their steps, their stock and the later vertices.
//!
//! A node stands for the plans that start with its builds, each within its window. The first `paid` builds of such a
//! plan end no earlier and no richer than one of the node's offsets.

use std::sync::Arc;

use super::choices::Choice;
use super::completion::{CompletionBound, Newest, Soonest};
use super::districts::DistrictSet;
use super::domain::Domain;
use super::game::Game;
use super::networks::Networks;
use super::payments::{Build, Offsets, keep_undominated};
use super::prefix::{BuildPrefix, LAST};
use super::rule::Precision;
use super::scratch::Scratch;
use super::slots::{Limits, Unpaid, most};
use super::{Refuted, TooMany, refuted_unless};
use crate::catan::rules::arithmetic::minus;
use crate::catan::rules::instance::GOAL;
use crate::catan::rules::order::{Windows, windows_until};
use crate::catan::rules::worth::Worth;
use crate::cpu::widely_vectorised;

/// The rule that pays for one more build may take this many tries, and leave this many offsets.
const MAX_TRIES: u32 = 20_000;
const MAX_OFFSETS: usize = 2000;

#[derive(Debug, Clone)]
pub(crate) struct Node {
    pub(crate) prefix: BuildPrefix,
    /// The last build may as well wait, so its window is the deadline alone.
    pub(crate) windows: Windows,
    pub(crate) paid: usize,
    pub(crate) offsets: Offsets,
    /// On the offset after all its builds.
    pub(super) limits: Limits,
    pub(crate) precision: Precision,
    /// Those that its sites stand in, and those that later points may earn from.
    pub(crate) districts: DistrictSet,
    /// The vertices that later points may stand on, once the ring bound has struck some out.
    pub(crate) domain: Option<Domain>,
    /// If there is a list, the road counts are exact, and a plan's roads are one of these.
    pub(crate) networks: Option<Networks>,
    /// If there is a list, the next build is one of these. Other branches hold the plans with any other.
    pub(crate) remaining: Option<Arc<[Choice]>>,
}

/// A node, unless its own bounds have ruled it out.
pub(crate) type Child = Result<Node, Refuted>;

impl Node {
    /// The node before the opening.
    pub(crate) fn root(deadline: u32, grain: u32) -> Child {
        refuted_unless(deadline > 0)?;
        Ok(Self {
            prefix: BuildPrefix::default(),
            windows: windows_until(deadline),
            paid: 0,
            offsets: vec![(0, [0; 4])],
            limits: vec![(0, Worth::ZERO)],
            precision: Precision::at_root(grain),
            districts: 0,
            domain: None,
            networks: None,
            remaining: None,
        })
    }

    pub(crate) fn deadline(&self) -> u32 {
        self.windows[LAST].1
    }

    /// Whether it has all ten points.
    pub(crate) fn is_whole(&self) -> bool {
        self.prefix.points == GOAL
    }

    #[inline(always)]
    pub(super) fn completion<'a>(&'a self, game: &'a Game) -> CompletionBound<'a> {
        CompletionBound::new(game, &self.prefix, Newest::Known, self.districts, self.deadline())
    }

    /// Drops the offsets and the steps that cannot meet the deadline, or that leave less than `need`.
    pub(super) fn tightened(mut self, game: &Game, scratch: &mut Scratch, need: Worth) -> Child {
        widely_vectorised(
            #[inline(always)]
            || {
                if self.paid == self.prefix.points {
                    self.drop_hopeless_offsets(game, scratch, need)
                } else {
                    self.narrow_windows(game, scratch, need)
                }
            },
        )?;
        Ok(self)
    }

    #[inline(always)]
    fn drop_hopeless_offsets(
        &mut self,
        game: &Game,
        scratch: &mut Scratch,
        need: Worth,
    ) -> Result<(), Refuted> {
        let completion =
            CompletionBound::new(game, &self.prefix, Newest::Known, self.districts, self.deadline());
        let next = self.paid.min(LAST);
        let mut soonest = Soonest::OF_NONE;
        let mut hopeful = Offsets::with_capacity(self.offsets.len());
        for &(ready, offset) in &self.offsets {
            let (worth, mut windows) = (game.worth(offset), self.windows);
            windows[next].0 = windows[next].0.max(ready);
            let forecast = refuted_unless(worth.covers(need))
                .and_then(|()| completion.forecast(scratch, worth, windows));
            hopeful.extend(forecast.map(|windows| (windows[next].0, offset)));
            soonest.include(forecast);
        }
        self.windows = soonest.0?;
        scratch.effort += 2 * self.offsets.len() as u64 + (hopeful.len() as u64).pow(2) / 100;
        keep_undominated(&mut hopeful);
        self.offsets = hopeful;
        self.limits = self.worths_of_offsets(game);
        Ok(())
    }

    #[inline(always)]
    fn worths_of_offsets(&self, game: &Game) -> Limits {
        let mut worths = Limits::with_capacity(self.offsets.len());
        for &(ready, offset) in &self.offsets {
            worths.push((ready, game.worth(offset)));
        }
        worths
    }

    /// Forecasts and narrows in turn, until no window loses an eighth. The last slots stay in `scratch`.
    #[inline(always)]
    fn narrow_windows(&mut self, game: &Game, scratch: &mut Scratch, need: Worth) -> Result<(), Refuted> {
        let completion =
            CompletionBound::new(game, &self.prefix, Newest::Known, self.districts, self.deadline());
        self.windows = completion.forecast(scratch, most(&self.limits), self.windows)?;
        let before = &self.worths_of_offsets(game);
        let mut may_narrow = true;
        while may_narrow {
            let need = need.max(completion.need(scratch, &self.windows));
            let (prefix, slots) = (&self.prefix, self.precision.slots);
            let unpaid = Unpaid { economy: game, prefix, first: self.paid, before, need, slots };
            scratch.effort += (2 * slots as usize * (prefix.points - self.paid) + before.len() / 2) as u64;
            may_narrow = scratch.slots.narrow(&unpaid, &mut self.windows)?;
            self.limits.clear();
            self.limits
                .extend(scratch.slots.of_point[prefix.points - 1].iter().map(|slot| (slot.first, slot.most)));
            self.windows = completion.forecast(scratch, most(&self.limits), self.windows)?;
        }
        Ok(())
    }

    /// The same builds, with all that was known of their steps and their stock worked out again.
    pub(super) fn reopened(self, game: &Game, scratch: &mut Scratch, deadline: u32) -> Child {
        let Self { windows, offsets, limits, .. } = Self::root(deadline, game.table.layout.grain)?;
        Self { windows, paid: 1, offsets, limits, ..self }.tightened(game, scratch, Worth::LEAST)
    }

    /// Those of its plans that end by an earlier deadline.
    pub(super) fn with_deadline(&self, game: &Game, scratch: &mut Scratch, deadline: u32) -> Child {
        let mut node = self.clone();
        // With nine points or more, its offsets are those that are ready by the old deadline.
        if self.prefix.points >= LAST {
            return node.reopened(game, scratch, deadline);
        }
        node.windows[LAST].0 = deadline;
        for (first, last) in &mut node.windows {
            *last = deadline.min(*last);
            refuted_unless(first <= last)?;
        }
        if self.prefix.points == 0 { Ok(node) } else { node.tightened(game, scratch, Worth::LEAST) }
    }

    pub(crate) fn with_precision(self, precision: Precision) -> Self {
        let districts = precision.table.districts;
        let districts =
            if districts == self.precision.table.districts { self.districts } else { districts.all() };
        Self { precision, districts, ..self }
    }

    /// The first and the second half of one build's window.
    pub(super) fn halves(&self, game: &Game, scratch: &mut Scratch, point: usize) -> [Child; 2] {
        let (first, last) = self.windows[point];
        let middle = first.midpoint(last);
        [(first, middle), (middle + 1, last)].map(|half| {
            let mut child = self.clone();
            child.windows[point] = half;
            child.tightened(game, scratch, Worth::LEAST)
        })
    }

    /// The first and the second half of its offsets.
    pub(super) fn split_offsets(&self, game: &Game, scratch: &mut Scratch) -> [Child; 2] {
        let parts: [_; 2] = self.offsets.split_at(self.offsets.len() / 2).into();
        parts.map(|part| Self { offsets: part.into(), ..self.clone() }.tightened(game, scratch, Worth::LEAST))
    }

    /// With one more build paid for exactly.
    pub(super) fn with_next_payment(&self, game: &Game, scratch: &mut Scratch) -> Result<Child, TooMany> {
        let Ok(mut child) = self.clone().tightened(game, scratch, Worth::LEAST) else {
            return Ok(Err(Refuted));
        };
        let point = self.paid;
        let missed = |step| self.prefix.missed_by(game, point, step);
        let build = Build { economy: game, prefix: &self.prefix, point, window: child.windows[point] };
        let mut tries = MAX_TRIES;
        let payments = widely_vectorised(
            #[inline(always)]
            || {
                let need = |step| match scratch.slots.at(point, step) {
                    Some(slot) => slot.least + game.worth(missed(step)),
                    None => Worth::GREATEST,
                };
                build.payments(&self.offsets, need, &mut tries)
            },
        );
        scratch.effort += 4 * u64::from(MAX_TRIES - tries);
        let payments = payments.ok().filter(|payments| payments.len() <= MAX_OFFSETS).ok_or(TooMany)?;
        child.offsets =
            payments.into_iter().map(|(step, offset)| (step, minus(offset, missed(step)))).collect();
        scratch.effort += (child.offsets.len() as u64).pow(2) / 100;
        widely_vectorised(
            #[inline(always)]
            || keep_undominated(&mut child.offsets),
        );
        child.paid += 1;
        Ok(child.tightened(game, scratch, Worth::LEAST))
    }
}
