//! The vertices on which later points may still stand, and the roads that each needs.

use super::course::Course;
use super::economy::Economy;
use super::steiner::Network;
use crate::catan::Vertex;
use crate::catan::rules::ceiling::fewest_roads;
use crate::catan::rules::income::Yield;
use crate::catan::rules::instance::GOAL;

/// A vertex of the pool. The last point earns nothing, so its vertex need not be in it.
#[derive(Debug, Clone, Copy)]
pub(super) struct Candidate {
    pub(super) vertex: Vertex,
    pub(super) own: Yield,
    /// No fewer roads stand in all once it is settled.
    pub(super) roads: u32,
    /// Bit p is set unless it is ruled out as point p.
    pub(super) points: u16,
}

/// The whole map, in reading order. Every pool keeps that order.
pub(super) fn whole(economy: &Economy) -> Vec<Candidate> {
    let points = (1 << (GOAL - 1)) - 1;
    let candidate = |vertex| Candidate { vertex, own: economy.income.yield_at(vertex), roads: 0, points };
    economy.map.vertices().map(candidate).collect()
}

/// The part of a pool that is left after a course, if no more than `most_roads` can be paid for. Returns it with
/// the number of vertices that were looked at.
pub(super) fn within_reach(
    pool: &[Candidate],
    course: &Course,
    network: &Network,
    most_roads: u32,
) -> (Vec<Candidate>, usize) {
    let fewest = course.tally.roads.max(fewest_roads(course.tally.sites + 1) as u32);
    let Some(reach) = most_roads.checked_sub(network.length()).filter(|_| fewest <= most_roads) else {
        return (Vec::new(), 0);
    };
    let bounds = network.bounds;
    let top = pool.partition_point(|candidate| candidate.vertex.row + (reach as i32) < bounds.low.row);
    let bottom = pool.partition_point(|candidate| candidate.vertex.row - (reach as i32) <= bounds.high.row);
    let mut kept = Vec::with_capacity(bottom - top);
    // Neighbours in a row often have the same nearest vertex in the bounds.
    let mut gate = (bounds.low, network.length_with(bounds.low));
    for &candidate in &pool[top..bottom] {
        let vertex = candidate.vertex;
        let nearest = bounds.nearest(vertex);
        if candidate.points >> course.tally.points == 0 || nearest.distance(vertex) > reach {
            continue;
        } else if nearest != gate.0 {
            gate = (nearest, network.length_with(nearest));
        }
        let roads = (gate.1 + nearest.distance(vertex)).max(candidate.roads).max(fewest);
        if roads <= most_roads && course.has_room_at(vertex) {
            kept.push(Candidate { roads, ..candidate });
        }
    }
    (kept, bottom - top)
}
