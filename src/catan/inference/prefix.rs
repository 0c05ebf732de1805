//! The first builds of a plan, without their steps.

use super::game::{Bills, Game};
use crate::catan::rules::ceiling::fewest_roads;
use crate::catan::rules::economy::Economy;
use crate::catan::rules::income::Yield;
use crate::catan::rules::instance::GOAL;
use crate::catan::rules::order::Order;
use crate::catan::{Stock, Vertex};

/// Points are numbered from 0, which is the opening.
pub(crate) const LAST: usize = GOAL - 1;

#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct BuildPrefix {
    pub(crate) points: usize,
    pub(crate) sites: usize,
    /// Nothing for the last point, which earns too late to matter.
    pub(crate) yields: [Yield; GOAL],
    /// The vertex of each point. A settlement that stands for several vertices has none, nor has its upgrade.
    pub(crate) places: [Option<Vertex>; GOAL],
    /// No fewer roads stand in all once each point does.
    pub(crate) roads: [u32; GOAL],
    /// Bit p is set if point p is a settlement.
    pub(crate) settled: u16,
    /// Bit p is set if point p is a settlement that is not yet upgraded.
    upgradable: u16,
}

impl BuildPrefix {
    /// All ten builds of an order. `road_counts` has the roads that stand once each site is reached.
    pub(crate) fn of_order(economy: &Economy, order: &Order, road_counts: &[u32]) -> Self {
        order.iter().fold(Self::default(), |prefix, &vertex| {
            match order[..prefix.points].iter().position(|&site| site == vertex) {
                Some(site) => prefix.with_upgrade().of_site(site),
                None => prefix
                    .with_settlement(road_counts[prefix.sites])
                    .earning(economy.income.yield_at(vertex), Some(vertex)),
            }
        })
    }

    pub(super) fn latest_roads(&self) -> u32 {
        self.roads[self.points.saturating_sub(1)]
    }

    /// No fewer roads stand in all once there is one more site. Free roads are not counted.
    pub(super) fn fewest_roads_for_next_site(&self, economy: &Economy) -> u32 {
        if economy.has_free_roads() {
            0
        } else {
            self.latest_roads().max(fewest_roads(self.sites + 1) as u32)
        }
    }

    /// With an upgrade whose site is still open.
    pub(super) fn with_upgrade(mut self) -> Self {
        self.roads[self.points] = self.latest_roads();
        self.points += 1;
        self
    }

    /// With a settlement whose vertex is still open. It brings the roads up to this many.
    pub(super) fn with_settlement(mut self, roads: u32) -> Self {
        self.roads[self.points] = self.latest_roads().max(roads);
        self.settled |= 1 << self.points;
        self.upgradable |= 1 << self.points;
        self.sites += 1;
        self.points += 1;
        self
    }

    /// Says that the newest build upgrades the settlement that is point `site`.
    pub(super) fn of_site(mut self, site: usize) -> Self {
        self.upgradable &= !(1 << site);
        self.earning(self.yields[site], self.places[site])
    }

    /// Says what the newest build earns, and where it is if that is known.
    pub(super) fn earning(mut self, own: Yield, place: Option<Vertex>) -> Self {
        self.yields[self.points - 1] = if self.points < GOAL { own } else { Yield::default() };
        self.places[self.points - 1] = place;
        self
    }

    /// The settlements that can be upgraded next. Of those that earn alike, the first stands for all.
    pub(crate) fn upgradable(&self) -> impl Iterator<Item = usize> {
        let is_alike =
            |one: usize, other: usize| self.points == LAST || self.yields[one] == self.yields[other];
        points_in(self.upgradable).filter(move |&site| {
            !points_in(self.upgradable).take_while(|&other| other < site).any(|other| is_alike(site, other))
        })
    }

    /// The sites whose vertex is known, in turn.
    pub(crate) fn placed(&self) -> impl Iterator<Item = Vertex> + Clone {
        points_in(self.settled).filter_map(|point| self.places[point])
    }

    /// Whether the vertex of every site is known.
    pub(crate) fn is_placed(&self) -> bool {
        self.placed().count() == self.sites
    }

    /// Whether a settlement here is far enough from every known site.
    #[inline(always)]
    pub(super) fn has_room_at(&self, vertex: Vertex) -> bool {
        self.placed().all(|site| site.distance(vertex) > 1)
    }

    /// Per site, the roads that are counted once it is reached.
    pub(crate) fn road_counts(&self) -> Vec<u32> {
        points_in(self.settled).map(|point| self.roads[point]).collect()
    }

    #[inline(always)]
    pub(crate) fn cost(&self, economy: &Economy, point: usize) -> Stock {
        if point == 0 {
            [0; 4]
        } else if self.settled >> point & 1 == 1 {
            economy.settling(self.roads[point] - self.roads[point - 1])
        } else {
            economy.upgrade
        }
    }

    #[inline(always)]
    pub(super) fn bills<'a>(&self, game: &'a Game) -> &'a Bills {
        game.bills(self.points, self.sites, self.latest_roads())
    }

    /// What the points before this one would have earned by `step`, had they stood from the start.
    #[inline(always)]
    pub(crate) fn earned_before(&self, economy: &Economy, point: usize, step: u32) -> Stock {
        economy.earned(&self.yields[..point], step)
    }

    /// What a point has not earned, if it is built at `step`.
    #[inline(always)]
    pub(crate) fn missed_by(&self, economy: &Economy, point: usize, step: u32) -> Stock {
        economy.earned(&self.yields[point..=point], step)
    }
}

/// The points whose bits are set, in turn.
#[inline(always)]
pub(crate) fn points_in(set: u16) -> impl Iterator<Item = usize> + Clone {
    std::iter::successors(Some(set), |rest| Some(rest & rest.wrapping_sub(1)))
        .take_while(|&rest| rest != 0)
        .map(|rest| rest.trailing_zeros() as usize)
}
