//! Detours: no one road network is the shortest at every settlement, so some road count of an order must rise.

use super::game::Game;
use super::node::{Child, Node};
use super::prefix::{BuildPrefix, points_in};
use super::scratch::Scratch;
use super::steiner::SteinerTable;

impl BuildPrefix {
    /// The cheapest trees over the sites, if a road counts once for each of these points by which it must stand.
    pub(crate) fn weighted_trees(&self, points: u16, effort: &mut u64) -> SteinerTable {
        let sites = Vec::from_iter(self.placed());
        let weights = points_in(self.settled).skip(1).map(|point| (points >> point).count_ones());
        SteinerTable::new(&sites, &sites[1..], weights.collect(), effort)
    }

    /// The sum of the road counts at these points.
    pub(crate) fn roads_at(&self, points: u16) -> u32 {
        points_in(points).map(|point| self.roads[point]).sum()
    }
}

impl Node {
    /// One child for each of these settlements, in which one road more stands by then.
    pub(super) fn with_longer_roads(&self, game: &Game, scratch: &mut Scratch, points: u16) -> Vec<Child> {
        let with_one_more = |point: usize| {
            let mut child = Self { networks: None, ..self.clone() };
            for roads in &mut child.prefix.roads[point..self.prefix.points] {
                *roads = (*roads).max(self.prefix.roads[point] + 1);
            }
            child.reopened(game, scratch, self.deadline())
        };
        points_in(points & !1).map(with_one_more).collect()
    }
}
