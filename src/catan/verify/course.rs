//! The builds of a node so far.

use super::game::Game;
use crate::catan::rules::income::Yield;
use crate::catan::rules::instance::GOAL;
use crate::catan::{Stock, Vertex};

pub(crate) const LAST: usize = GOAL - 1;

#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Course {
    pub(crate) points: usize,
    pub(super) sites: usize,
    /// Nothing for the last point, which earns too late to matter.
    pub(crate) yields: [Yield; GOAL],
    /// The vertex of each settlement that has only one.
    pub(super) places: [Option<Vertex>; GOAL],
    /// No fewer roads stand in all once each point does.
    pub(super) roads: [u32; GOAL],
    /// Bit p is set if point p is a settlement, and in the second if that is not yet upgraded.
    pub(super) settled: u16,
    upgradable: u16,
}

impl Course {
    pub(super) fn latest_roads(&self) -> u32 {
        self.roads[self.points.saturating_sub(1)]
    }

    /// With one more build, whose vertex is still open. A settlement brings the roads up to this many.
    pub(super) fn extended(mut self, roads: Option<u32>) -> Self {
        self.roads[self.points] = self.latest_roads().max(roads.unwrap_or(0));
        if roads.is_some() {
            self.settled |= 1 << self.points;
            self.upgradable |= 1 << self.points;
            self.sites += 1;
        }
        self.points += 1;
        self
    }

    /// Makes the newest build the upgrade of the settlement that is point `site`.
    pub(super) fn upgrading(mut self, site: usize) -> Self {
        self.upgradable &= !(1 << site);
        self.earning(self.yields[site], None)
    }

    /// Says what the newest build earns, and where it is if that is known.
    pub(super) fn earning(mut self, own: Yield, place: Option<Vertex>) -> Self {
        self.yields[self.points - 1] = if self.points < GOAL { own } else { Yield::default() };
        self.places[self.points - 1] = place;
        self
    }

    /// The settlements that can be upgraded next. Of those that earn alike, the first stands for all.
    pub(super) fn upgradable(&self) -> impl Iterator<Item = usize> {
        let standing = |before: usize| (0..before).filter(|site| self.upgradable >> site & 1 == 1);
        let is_alike =
            |one: usize, other: usize| self.points == LAST || self.yields[one] == self.yields[other];
        standing(GOAL).filter(move |&site| !standing(site).any(|other| is_alike(site, other)))
    }

    pub(super) fn placed(&self) -> impl Iterator<Item = Vertex> + Clone {
        self.places.iter().flatten().copied()
    }

    /// Whether the vertex of every site is known.
    pub(crate) fn is_placed(&self) -> bool {
        self.placed().count() == self.sites
    }

    #[inline(always)]
    pub(super) fn cost(&self, game: &Game, point: usize) -> Stock {
        if point == 0 {
            [0; 4]
        } else if self.settled >> point & 1 == 1 {
            game.settling(self.roads[point] - self.roads[point - 1])
        } else {
            game.upgrade
        }
    }
}
