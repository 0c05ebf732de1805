//! The ways to pay for a node's next build, wherever it goes.

use super::completion::{CompletionBound, Newest, Soonest};
use super::districts::DistrictSet;
use super::game::Game;
use super::node::Node;
use super::payments::{Build, Offsets, keep_undominated};
use super::prefix::{BuildPrefix, LAST};
use super::scratch::Scratch;
use super::slots::{Limits, most};
use super::{Refuted, TooMany, refuted_unless};
use crate::catan::rules::arithmetic::{first_where, minus};
use crate::catan::rules::income::Yield;
use crate::catan::rules::order::Windows;
use crate::catan::rules::worth::Worth;
use crate::cpu::widely_vectorised;

/// Nothing is yet taken off its offsets for what the new point has missed.
#[derive(Debug, Clone)]
pub(super) struct NextBuild {
    /// With the new build, which has no vertex yet.
    pub(super) prefix: BuildPrefix,
    districts: DistrictSet,
    windows: Windows,
    exact: Option<Offsets>,
    limits: Limits,
    /// What the new point must earn by the deadline.
    shortfall: Worth,
}

impl NextBuild {
    /// The build as if no exchange lost anything. `prefix` is the node's with one more build.
    pub(super) fn rough(
        game: &Game,
        scratch: &mut Scratch,
        node: &Node,
        prefix: BuildPrefix,
    ) -> Result<Self, Refuted> {
        widely_vectorised(
            #[inline(always)]
            || {
                let point = node.prefix.points;
                let owing = most(&node.limits) - game.worth(prefix.cost(game, point));
                let mut windows = node.windows;
                let first = first_where(
                    windows[point].0,
                    windows[point].1,
                    #[inline(always)]
                    |step| (owing + game.worth(prefix.earned_before(game, point, step))).covers(Worth::ZERO),
                );
                windows[point].0 = first.ok_or(Refuted)?;
                scratch.effort += 15;
                let limits = vec![(windows[point].0, owing)];
                let mut build = Self {
                    prefix,
                    districts: node.districts,
                    windows,
                    exact: None,
                    limits,
                    shortfall: Worth::LEAST,
                };
                build.windows = build.forecast(game, scratch, windows[point].0, owing)?;
                build.find_shortfall(game, scratch);
                Ok(build)
            },
        )
    }

    /// A rough build with its exchanges paid for.
    pub(super) fn refined(&self, game: &Game, scratch: &mut Scratch, node: &Node) -> Result<Self, Refuted> {
        widely_vectorised(
            #[inline(always)]
            || {
                let mut build = Self { limits: Vec::new(), exact: None, ..*self };
                build.windows[self.point()].1 = self.last_hopeful_step(game, scratch);
                build.windows = match build.exact_payments(game, scratch, node) {
                    Ok(payments) => build.pay_exactly(game, scratch, payments, node.precision.groups),
                    Err(TooMany) => build.pay_by_worth(game, scratch, node),
                }?;
                build.find_shortfall(game, scratch);
                Ok(build)
            },
        )
    }

    fn point(&self) -> usize {
        self.prefix.points - 1
    }

    fn deadline(&self) -> u32 {
        self.windows[LAST].1
    }

    #[inline(always)]
    fn build<'a>(&'a self, game: &'a Game) -> Build<'a> {
        Build { economy: game, prefix: &self.prefix, point: self.point(), window: self.windows[self.point()] }
    }

    #[inline(always)]
    fn completion<'a>(&'a self, game: &'a Game, newest: Newest) -> CompletionBound<'a> {
        CompletionBound::new(game, &self.prefix, newest, self.districts, self.deadline())
    }

    /// The windows if the build is made at `step` or later, and leaves `offset` or less.
    #[inline(always)]
    fn forecast(
        &self,
        game: &Game,
        scratch: &mut Scratch,
        step: u32,
        offset: Worth,
    ) -> Result<Windows, Refuted> {
        let mut windows = self.windows;
        windows[self.point()].0 = step;
        self.completion(game, Newest::Best).forecast(scratch, offset, windows)
    }

    /// For a rough build. Only a step that has been tried and has failed ends the window.
    #[inline(always)]
    fn last_hopeful_step(&self, game: &Game, scratch: &mut Scratch) -> u32 {
        let ((first, last), (_, owing)) = (self.windows[self.point()], self.limits[0]);
        let grain = game.table.layout.grain;
        let is_too_late = |mark| self.forecast(game, scratch, mark * grain, owing).is_err();
        first_where(first / grain + 1, last / grain, is_too_late).map_or(last, |mark| mark * grain - 1)
    }

    /// The ways to pay that no other beats. Once one build has too many, so have all after it.
    #[inline(always)]
    fn exact_payments(&self, game: &Game, scratch: &mut Scratch, node: &Node) -> Result<Offsets, TooMany> {
        if node.paid < self.point() {
            return Err(TooMany);
        }
        let precision = node.precision;
        let is_filtered = precision.filters_payments && self.point() < LAST;
        let need_without_new_point = self.completion(game, Newest::Known).need(scratch, &self.windows);
        let last_mark = game.table.mark_from(self.deadline());
        let mut tries = precision.tries;
        let payments = self.build(game).payments(
            &node.offsets,
            #[inline(always)]
            |step| match is_filtered {
                true => {
                    need_without_new_point
                        - game.table.with_most_earned(
                            Worth::ZERO,
                            &[game.table.row(self.districts, step)],
                            last_mark,
                        )
                }
                false => Worth::LEAST,
            },
            &mut tries,
        );
        scratch.effort += 20 + 3 * u64::from(precision.tries - tries);
        let mut payments = payments?;
        scratch.effort += (payments.len() as u64).pow(2) / 100;
        keep_undominated(&mut payments);
        if payments.len() > precision.payments as usize { Err(TooMany) } else { Ok(payments) }
    }

    #[inline(always)]
    fn pay_exactly(
        &mut self,
        game: &Game,
        scratch: &mut Scratch,
        mut payments: Offsets,
        groups: u32,
    ) -> Result<Windows, Refuted> {
        let mut soonest = Soonest::OF_NONE;
        payments.retain(
            #[inline(always)]
            |&(step, offset)| soonest.include(self.forecast(game, scratch, step, game.worth(offset))),
        );
        for group in payments.chunks(payments.len().div_ceil(groups as usize).max(1)) {
            let mut most = Worth::LEAST;
            for &(_, offset) in group {
                most = most.max(game.worth(offset));
            }
            self.limits.push((group[0].0, most));
        }
        self.exact = Some(payments);
        soonest.0
    }

    #[inline(always)]
    fn pay_by_worth(&mut self, game: &Game, scratch: &mut Scratch, node: &Node) -> Result<Windows, Refuted> {
        let mut slots = std::mem::take(&mut scratch.slots.of_point[self.point()]);
        self.build(game).payable_slots(
            node.precision.groups,
            node.limits.iter().copied(),
            &mut scratch.slots.earned,
            &mut slots,
        );
        scratch.effort += 30;
        let mut soonest = Soonest::OF_NONE;
        for slot in &slots {
            let is_dominated = self.limits.last().is_some_and(|(_, earlier)| earlier.covers(slot.most));
            if !is_dominated && soonest.include(self.forecast(game, scratch, slot.first, slot.most)) {
                self.limits.push((slot.first, slot.most));
            }
        }
        scratch.slots.of_point[self.point()] = slots;
        soonest.0
    }

    #[inline(always)]
    fn find_shortfall(&mut self, game: &Game, scratch: &mut Scratch) {
        self.shortfall =
            self.completion(game, Newest::Known).need(scratch, &self.windows) - most(&self.limits);
    }

    /// The windows if the new point has this yield. The last build is put at its earliest step, not at the deadline.
    #[inline(always)]
    pub(super) fn try_yield(
        &self,
        game: &Game,
        scratch: &mut Scratch,
        own: Yield,
    ) -> Result<Windows, Refuted> {
        scratch.effort += 1;
        let most_earned = game.gain(own, self.deadline()).since(game.gain(own, self.limits[0].0));
        refuted_unless((Worth::ZERO + most_earned).covers(self.shortfall))?;
        let mut windows = self.windows;
        if self.point() == LAST {
            return Ok(windows);
        }
        let mut offset = Worth::LEAST;
        for &(step, limit) in &self.limits {
            offset = offset.max(limit - (Worth::ZERO + game.gain(own, step)));
        }
        scratch.effort += self.limits.len() as u64;
        windows[LAST].0 = 1;
        self.completion(game, Newest::Trial(own)).forecast(scratch, offset, windows)
    }

    /// The node of `prefix`, which is this build's with the new point's yield.
    pub(super) fn child(
        &self,
        game: &Game,
        scratch: &mut Scratch,
        parent: &Node,
        prefix: BuildPrefix,
    ) -> Result<Node, Refuted> {
        let missed = |step| prefix.missed_by(game, self.point(), step);
        let mut child = Node {
            prefix,
            windows: self.windows,
            paid: prefix.points,
            offsets: Vec::new(),
            limits: Vec::new(),
            precision: parent.precision,
            districts: parent.districts,
            domain: parent.domain.clone(),
            networks: parent.networks.clone(),
            remaining: None,
        };
        widely_vectorised(
            #[inline(always)]
            || match &self.exact {
                Some(payments) => {
                    child.offsets.reserve(payments.len());
                    for &(step, offset) in payments {
                        child.offsets.push((step, minus(offset, missed(step))));
                    }
                }
                None => {
                    child.paid = parent.paid;
                    child.offsets.clone_from(&parent.offsets);
                    for &(step, limit) in &self.limits {
                        child.limits.push((step, limit - game.worth(missed(step))));
                    }
                }
            },
        );
        scratch.effort += 20;
        child.tightened(game, scratch, Worth::LEAST)
    }
}
