//! Rows that every plan keeps anyway, and that a fractional one does not. See models/catan-rings.md.

use super::stage::Stage;
use crate::catan::Vertex;
use crate::catan::rules::ceiling::fewest_roads;
use crate::catan::rules::grid::Region;
use crate::catan::rules::instance::GOAL;
use crate::model::{IntVar, Lit, Model, Sum, name};

/// Wider rings have more vertices to share a fraction between, so they cut off little.
const WIDEST_RING: u32 = 4;

/// A site holds two points, so every second point needs a new site, and the roads to it.
pub(super) fn need_sites(
    model: &mut Model,
    step: u32,
    has_points: &[Lit; GOAL + 1],
    new_sites: IntVar,
    roads: IntVar,
) {
    let has_sites = (2..=GOAL.div_ceil(2)).map(|sites| (sites, Sum::from(has_points[2 * sites - 1])));
    let more_roads = |(sites, holds): (usize, Sum)| holds * (fewest_roads(sites) - fewest_roads(sites - 1));
    model.at_least(
        name!("points_need_sites", step),
        new_sites,
        Sum::of(has_sites.clone().map(|(_, holds)| holds)),
    );
    model.at_least(name!("points_need_roads", step), roads, Sum::of(has_sites.map(more_roads)));
}

/// The roads to a vertex pass a vertex at each lesser distance from the opening.
pub(super) fn cross_rings(model: &mut Model, map: Region, stage: &Stage, opening: Vertex) {
    let reached = |vertex| stage.reached[map.index(vertex)];
    for distance in 1..=WIDEST_RING {
        let ring = Sum::of(map.vertices().filter(|vertex| vertex.distance(opening) == distance).map(reached));
        for vertex in map.vertices().filter(|vertex| vertex.distance(opening) > distance) {
            let name = name!("crosses_ring", stage.step, distance, vertex.row, vertex.column);
            model.at_least(name, ring.clone(), reached(vertex));
        }
    }
}
