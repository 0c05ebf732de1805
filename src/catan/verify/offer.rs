//! The ways to pay for a node's next build, wherever it goes.

use super::course::{Course, LAST};
use super::forecast::{Newest, Outlook, keep_sooner};
use super::game::Game;
use super::node::Node;
use super::payments::{Build, Offsets, keep_undominated};
use super::scratch::Scratch;
use super::slots::{self, Limits, most};
use super::worth::Worth;
use crate::catan::rules::arithmetic::{first_where, minus};
use crate::catan::rules::income::Yield;
use crate::catan::rules::instance::GOAL;
use crate::catan::rules::order::Windows;
use crate::cpu::vectorised;

/// The ways to pay are summed up in about this many limits.
const GROUPS: u32 = 12;
/// With more tries or more ways than this, a build is paid for by worth, and so are all after it.
const MAX_TRIES: u64 = 400;
const MAX_EXACT_PAYMENTS: usize = 64;

/// Nothing is yet taken off its offsets for what the new point has missed.
#[derive(Debug, Clone)]
pub(super) struct Offer {
    /// With the new build, which has no vertex yet.
    pub(super) course: Course,
    bills: [Worth; GOAL],
    windows: Windows,
    exact: Option<Offsets>,
    limits: Limits,
    /// What the new point must earn by the deadline.
    shortfall: Worth,
}

impl Offer {
    /// An offer as if no exchange lost anything. `course` is the node's with one more build.
    pub(super) fn rough(game: &Game, scratch: &mut Scratch, node: &Node, course: Course) -> Option<Self> {
        vectorised(
            #[inline(always)]
            || {
                let point = node.course.points;
                let owing = most(&node.limits) - game.worth(course.cost(game, point));
                let mut windows = node.windows;
                windows[point].0 = first_where(
                    windows[point].0,
                    windows[point].1,
                    #[inline(always)]
                    |step| {
                        (owing + game.worth(game.earned(&course.yields[..point], step))).covers(Worth::ZERO)
                    },
                )?;
                scratch.effort += 30;
                let bills = game.bills(course.points, course.sites, course.roads[point]);
                let limits = vec![(windows[point].0, owing)];
                let mut offer = Self { course, bills, windows, exact: None, limits, shortfall: Worth::LEAST };
                offer.windows = offer.forecast(game, scratch, windows[point].0, owing)?;
                offer.find_shortfall(game, scratch);
                Some(offer)
            },
        )
    }

    /// A rough offer with its exchanges paid for.
    pub(super) fn refined(&self, game: &Game, scratch: &mut Scratch, node: &Node) -> Option<Self> {
        vectorised(
            #[inline(always)]
            || {
                let point = node.course.points;
                let mut offer = Self { limits: Vec::new(), exact: None, ..*self };
                offer.windows[point].1 = self.last_hopeful_step(game, scratch);
                let build = Build { game, course: &self.course, point, window: offer.windows[point] };
                let mut tries = MAX_TRIES;
                let mut payments = if node.paid == point {
                    build.payments(&node.offsets, |_| Worth::LEAST, &mut tries)
                } else {
                    None
                };
                scratch.effort += 30 + 3 * (MAX_TRIES - tries);
                if let Some(payments) = &mut payments {
                    keep_undominated(payments);
                }
                offer.windows = match payments.filter(|payments| payments.len() <= MAX_EXACT_PAYMENTS) {
                    Some(payments) => offer.pay_exactly(game, scratch, payments),
                    None => offer.pay_by_worth(game, scratch, node),
                }?;
                offer.find_shortfall(game, scratch);
                Some(offer)
            },
        )
    }

    fn point(&self) -> usize {
        self.course.points - 1
    }

    fn outlook<'a>(&'a self, game: &'a Game, newest: Newest) -> Outlook<'a> {
        Outlook { game, course: &self.course, bills: &self.bills, newest }
    }

    /// The windows if the build is made at `step` or later, and leaves `offset` or less.
    #[inline(always)]
    fn forecast(&self, game: &Game, scratch: &mut Scratch, step: u32, offset: Worth) -> Option<Windows> {
        let mut windows = self.windows;
        windows[self.point()].0 = step;
        self.outlook(game, Newest::Best).forecast(scratch, offset, &mut windows).map(|()| windows)
    }

    /// For a rough offer. Only a step that has been tried and has failed ends the window.
    #[inline(always)]
    fn last_hopeful_step(&self, game: &Game, scratch: &mut Scratch) -> u32 {
        let ((first, last), (_, owing)) = (self.windows[self.point()], self.limits[0]);
        let is_too_late = |mark| self.forecast(game, scratch, mark * game.grain, owing).is_none();
        first_where(first / game.grain + 1, last / game.grain, is_too_late)
            .map_or(last, |mark| mark * game.grain - 1)
    }

    #[inline(always)]
    fn pay_exactly(&mut self, game: &Game, scratch: &mut Scratch, mut payments: Offsets) -> Option<Windows> {
        let mut soonest = None;
        payments.retain(|&(step, offset)| {
            keep_sooner(&mut soonest, self.forecast(game, scratch, step, game.worth(offset)))
        });
        for group in payments.chunks(payments.len().div_ceil(GROUPS as usize).max(1)) {
            let most = group.iter().fold(Worth::LEAST, |most, &(_, offset)| most.max(game.worth(offset)));
            self.limits.push((group[0].0, most));
        }
        self.exact = Some(payments);
        soonest
    }

    #[inline(always)]
    fn pay_by_worth(&mut self, game: &Game, scratch: &mut Scratch, node: &Node) -> Option<Windows> {
        let point = self.point();
        let mut slots = std::mem::take(&mut scratch.slots.0[point]);
        slots::payable(
            game,
            &self.course,
            point,
            self.windows[point],
            GROUPS,
            node.limits.iter().copied(),
            &mut slots,
        );
        let mut soonest = None;
        for slot in &slots {
            let is_dominated = self.limits.last().is_some_and(|(_, earlier)| earlier.covers(slot.most));
            if !is_dominated && keep_sooner(&mut soonest, self.forecast(game, scratch, slot.first, slot.most))
            {
                self.limits.push((slot.first, slot.most));
            }
        }
        scratch.slots.0[point] = slots;
        soonest
    }

    #[inline(always)]
    fn find_shortfall(&mut self, game: &Game, scratch: &mut Scratch) {
        self.shortfall = self.outlook(game, Newest::Known).need(scratch, &self.windows) - most(&self.limits);
    }

    /// Whether the deadline may be met if the new point has this yield.
    #[inline(always)]
    pub(super) fn suits(&self, game: &Game, scratch: &mut Scratch, own: Yield) -> bool {
        let missed = |step| game.earned(&[own], step);
        scratch.effort += 1;
        if !game.worth(minus(missed(game.deadline), missed(self.limits[0].0))).covers(self.shortfall) {
            return false;
        }
        let mut offset = Worth::LEAST;
        for &(step, limit) in &self.limits {
            offset = offset.max(limit - game.worth(missed(step)));
        }
        scratch.effort += self.limits.len() as u64;
        self.point() == LAST
            || self
                .outlook(game, Newest::Trial(own))
                .forecast(scratch, offset, &mut { self.windows })
                .is_some()
    }

    /// The node of `course`, which is this offer's with the new point's yield.
    pub(super) fn child(
        &self,
        game: &Game,
        scratch: &mut Scratch,
        parent: &Node,
        course: Course,
    ) -> Option<Node> {
        let missed = |step| game.earned(&course.yields[self.point()..course.points], step);
        let mut child = Node {
            course,
            windows: self.windows,
            paid: course.points,
            offsets: Vec::new(),
            limits: Vec::new(),
        };
        if let Some(payments) = &self.exact {
            child.offsets.extend(payments.iter().map(|&(step, offset)| (step, minus(offset, missed(step)))));
        } else {
            child.paid = parent.paid;
            child.offsets.clone_from(&parent.offsets);
            child
                .limits
                .extend(self.limits.iter().map(|&(step, limit)| (step, limit - game.worth(missed(step)))));
        }
        scratch.effort += 20;
        child.tightened(game, scratch, &self.bills)
    }
}
