//! Limits that every plan keeps: the fewest roads, and what could be earned and built by each step.

use rustc_hash::FxHashMap;

use super::instance::GOAL;
use crate::catan::Scenario;

/// The fewest roads that connect this many buildings. No road joins two of them, so each road has an end
/// at one of the other vertices, which have four roads at most.
pub(crate) const fn fewest_roads(sites: usize) -> i64 {
    (4 * sites.saturating_sub(1)).div_ceil(3) as i64
}

/// Upper limits on any plan of no more than ten points, at the end of a step.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Ceiling {
    pub(crate) step: u32,
    /// Whether any vertex earns from the step's roll.
    pub(crate) produces: bool,
    pub(crate) points: usize,
}

/// The ceiling of each step in turn. An exchange never raises the number of resources held.
pub(crate) fn ceilings(scenario: &Scenario) -> impl Iterator<Item = Ceiling> {
    let mut best_yield: FxHashMap<i64, i64> = FxHashMap::default();
    for vertex in scenario.map().vertices() {
        for tile in scenario.tiles_at(vertex) {
            let best = best_yield.entry(tile.value).or_default();
            *best = (*best)
                .max(scenario.tiles_at(vertex).filter(|other| other.value == tile.value).count() as i64);
        }
    }
    let [settlement, upgrade, road] = [scenario.settlement_cost, scenario.upgrade_cost, scenario.road_cost]
        .map(|cost| cost.iter().sum::<i64>());
    let least_cost: [Option<i64>; GOAL + 1] = std::array::from_fn(|points| {
        let cost = |sites: usize| {
            settlement * (sites as i64 - 1) + upgrade * (points - sites) as i64 + road * fewest_roads(sites)
        };
        (points.div_ceil(2)..=points.min(scenario.most_sites())).map(cost).min()
    });
    let (mut points, mut earned) = (1, 0);
    (1..).zip(&scenario.rolls).map(move |(step, roll)| {
        let gain = best_yield.get(roll).copied().unwrap_or(0);
        earned += gain * points as i64;
        while least_cost.get(points + 1).copied().flatten().is_some_and(|cost| cost <= earned) {
            points += 1;
        }
        Ceiling { step, produces: gain > 0, points }
    })
}
