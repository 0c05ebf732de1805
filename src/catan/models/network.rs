//! The rows for roads that reach some sites in turn. See models/catan-order.md.

use super::steps::arcs;
use crate::catan::Vertex;
use crate::catan::prove::leaf::{Paths, paths_along};
use crate::catan::rules::instance::Region;
use crate::model::{Model, Sum, Var, name};

/// Sites whose bounding box has more vertices than this are not worth an engine call.
const MAX_VERTICES: usize = 2500;

#[derive(Debug)]
pub(crate) struct NetworkModel {
    sites: Vec<Vertex>,
    /// Moving a road into the sites' bounding box never makes any stage's roads longer.
    region: Region,
    /// Per site after the opening, whether each edge of the region is a road by then.
    roads: Vec<Vec<Var>>,
}

impl NetworkModel {
    /// Adds a path from the opening to each site, on roads that stand by then, unless that is too large.
    pub(crate) fn add_to(model: &mut Model, sites: Vec<Vertex>) -> Option<Self> {
        let region =
            Some(Region::around(sites.iter().copied())).filter(|region| region.size() <= MAX_VERTICES)?;
        let mut network = Self { sites, region, roads: Vec::new() };
        (1..network.sites.len()).for_each(|stage| network.add_stage(model, stage));
        Some(network)
    }

    fn add_stage(&mut self, model: &mut Model, stage: usize) {
        let name =
            |family, [from, to]: [Vertex; 2]| name!(family, stage, from.row, from.column, to.row, to.column);
        let region = self.region;
        let roads: Vec<Var> = region.edges().map(|edge| model.boolean(name("road", edge))).collect();
        let path: Vec<Var> = arcs(region).map(|arc| model.boolean(name("path", arc))).collect();
        for (at, edge) in region.edges().enumerate() {
            model.at_most(name("path_is_on_roads", edge), path[2 * at] + path[2 * at + 1], roads[at]);
            model.at_least(name("stays_road", edge), roads[at], self.roads.last().map(|before| before[at]));
        }
        let mut outflow = vec![Vec::new(); region.size()];
        for ([from, to], &arc) in arcs(region).zip(&path) {
            outflow[region.index(from)].push((arc, 1));
            outflow[region.index(to)].push((arc, -1));
        }
        for (vertex, outflow) in region.vertices().zip(outflow) {
            let supply = i64::from(vertex == self.sites[0]) - i64::from(vertex == self.sites[stage]);
            model.equal(
                name!("path_goes_on", stage, vertex.row, vertex.column),
                Sum::weighted(outflow),
                supply,
            );
        }
        self.roads.push(roads);
    }

    /// The most roads that a tree in the region has.
    pub(crate) fn most_roads(&self) -> u32 {
        self.region.size() as u32 - 1
    }

    /// The number of roads that stand when the site with this index, from 1, is settled.
    pub(crate) fn road_count(&self, stage: usize) -> Sum {
        Sum::of(self.roads[stage - 1].iter().copied())
    }

    pub(crate) fn decode(&self, values: &[i64]) -> Option<Paths> {
        let built = |roads: &Vec<Var>| {
            self.region
                .edges()
                .zip(roads)
                .filter(|(_, road)| road.is_true(values))
                .map(|(edge, _)| edge)
                .collect()
        };
        paths_along(self.roads.iter().map(built), &self.sites)
    }
}
