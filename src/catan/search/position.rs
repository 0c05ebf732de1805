//! The builds so far. A plan is ten of them: the opening, then nine settlements and upgrades.

use crate::catan::rules::economy::Economy;
use crate::catan::rules::income::Yield;
use crate::catan::rules::instance::GOAL;
use crate::catan::rules::order::Order;
use crate::catan::{Stock, Vertex};

#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Position {
    pub(crate) order: Order,
    yields: [Yield; GOAL],
    pub(crate) points: usize,
    /// Bit p is set if point p is a settlement, and in the second if it is not yet upgraded.
    settled: u16,
    upgradable: u16,
    /// The step of the latest build.
    pub(crate) step: u32,
    /// The roads paid for.
    pub(crate) roads: u32,
    /// The same for the same settlements and cities, in whatever order. At 128 bits no two collide.
    pub(crate) key: u128,
}

impl Position {
    /// The position after one more point on `vertex`.
    pub(crate) fn with(mut self, economy: &Economy, vertex: Vertex, step: u32, roads: u32) -> Self {
        let earlier = self.order[..self.points].iter().position(|&site| site == vertex);
        self.upgradable ^= 1 << earlier.unwrap_or(self.points);
        self.settled |= u16::from(earlier.is_none()) << self.points;
        (self.order[self.points], self.yields[self.points]) = (vertex, economy.income.yield_at(vertex));
        let key =
            self.key.wrapping_add(xxhash_rust::xxh3::xxh3_128(&economy.map.index(vertex).to_le_bytes()));
        Self { points: self.points + 1, step, roads, key, ..self }
    }

    fn among(&self, points: u16) -> impl Iterator<Item = Vertex> + Clone {
        (0..self.points).filter(move |point| points >> point & 1 == 1).map(|point| self.order[point])
    }

    pub(crate) fn sites(&self) -> impl Iterator<Item = Vertex> + Clone {
        self.among(self.settled)
    }

    pub(crate) fn site_count(&self) -> usize {
        self.settled.count_ones() as usize
    }

    pub(crate) fn upgradable(&self) -> impl Iterator<Item = Vertex> {
        self.among(self.upgradable)
    }

    #[inline]
    pub(crate) fn has_room_at(&self, vertex: Vertex) -> bool {
        self.order[..self.points].iter().all(|site| site.distance(vertex) > 1)
    }

    /// What the points would have earned by `step`, had they stood from the start. A stock is this plus
    /// an offset, which changes only at a build.
    #[inline]
    pub(crate) fn earned(&self, economy: &Economy, step: u32) -> Stock {
        economy.income.earned(&self.yields[..self.points], step)
    }

    /// The first step at which the next build may happen.
    pub(crate) fn next_step(&self) -> u32 {
        self.step.max(1)
    }
}
