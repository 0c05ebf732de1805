//! Whether real roads can keep to the counts of an order, as far as weighted Steiner trees can tell.

use crate::catan::inference::prefix::{BuildPrefix, points_in};
use crate::catan::rules::economy::Economy;
use crate::catan::rules::order::{Paths, road_counts};
use crate::catan::search::roads::{cheapest_network, good_networks};

/// A network for some stages weighs those this many times as much as the others.
const EMPHASIS: u32 = 16;

#[derive(Debug)]
pub(super) enum Routing {
    Along(Paths),
    /// No roads keep to the counts at all these points.
    Detour(u16),
    Unknown,
}

/// Tries the smallest sets of settlements first. Each that some roads keep to adds a network that may do for all.
pub(super) fn route(economy: &Economy, prefix: &BuildPrefix, effort: &mut u64) -> Routing {
    let (sites, counted) = (Vec::from_iter(prefix.placed()), prefix.road_counts());
    let fits = |paths: &Paths| {
        economy.has_free_roads()
            || road_counts(paths).iter().zip(&counted).all(|(real, counted)| real <= counted)
    };
    let mut networks = Vec::new();
    for paths in good_networks(&sites) {
        *effort += 20 << sites.len();
        if fits(&paths) {
            return Routing::Along(paths);
        }
        networks.push(road_counts(&paths));
    }
    let mut sets =
        Vec::from_iter((2..=prefix.settled).step_by(2).filter(|points| points & !prefix.settled == 0));
    sets.sort_by_key(|points| points.count_ones());
    for points in sets {
        let keeps_to_them = |counts: &Vec<u32>| {
            let chosen = points_in(prefix.settled).zip(counts).filter(|(point, _)| points >> point & 1 == 1);
            chosen.map(|(_, count)| count).sum::<u32>() <= prefix.roads_at(points)
        };
        if networks.iter().any(keeps_to_them) {
            continue;
        }
        let trees = prefix.weighted_trees(points, effort);
        if trees.cost_from(sites[0]) > prefix.roads_at(points) {
            return Routing::Detour(points);
        }
        let weights = trees.weights.iter().map(|weight| EMPHASIS * weight + 1).collect();
        match cheapest_network(&sites, weights, effort) {
            Some(paths) if fits(&paths) => return Routing::Along(paths),
            paths => networks.extend(paths.as_ref().map(road_counts)),
        }
    }
    Routing::Unknown
}
