//! Roads that reach some sites in turn. See models/catan-roads.md.

use super::vertex_on_map;
use crate::catan::rules::grid::Region;
use crate::catan::rules::instance::GOAL;
use crate::catan::rules::order::{Paths, paths_along};
use crate::catan::{Plan, Scenario, Vertex};
use crate::model::{Decoder, Encoding, Kind, Model, Subproblem, SubproblemName, Sum, Var, name};

pub(super) const FAMILY: &str = "roads";

pub(super) fn named(scenario: &Scenario, numbers: &[u64]) -> Option<Subproblem<Scenario, NestedRoads>> {
    let (stages, []) = numbers.as_chunks() else { return None };
    let sites = stages
        .iter()
        .map(|&[row, column, _]| vertex_on_map(scenario, row, column))
        .collect::<Option<Vec<_>>>()?;
    let limits: Vec<u32> = stages.iter().map(|&[.., limit]| limit as u32).collect();
    (1..=GOAL).contains(&sites.len()).then(|| subproblem(scenario, sites, limits))
}

/// Is there a way to reach each site in turn with no more roads in all than its limit?
pub(crate) fn subproblem(
    scenario: &Scenario,
    sites: Vec<Vertex>,
    limits: Vec<u32>,
) -> Subproblem<Scenario, NestedRoads> {
    let stages = sites.iter().zip(&limits);
    let name = SubproblemName::new(
        FAMILY,
        stages.flat_map(|(site, &limit)| [site.row as u64, site.column as u64, limit.into()]),
    );
    // The answer does not depend on a deadline, so a refutation holds for any.
    Subproblem::part(name, Kind::Exact, scenario.rolls.len() as u64, size(&sites), move |_| {
        let mut model = Model::satisfying();
        let roads = NestedRoads::add_to(&mut model, sites.clone());
        for (stage, &limit) in limits.iter().enumerate().skip(1) {
            model.at_most(name!("few_roads", stage), roads.road_count(stage), i64::from(limit));
        }
        Encoding { model, decoder: roads }
    })
}

pub(super) fn size(sites: &[Vertex]) -> u64 {
    24 * (sites.len() * Region::around(sites.iter().copied()).size()) as u64
}

/// Roads alone are no plan.
impl Decoder<Plan> for NestedRoads {
    fn decode(&self, _: &[i64]) -> Option<Plan> {
        None
    }
}

#[derive(Debug)]
pub(crate) struct NestedRoads {
    sites: Vec<Vertex>,
    /// Moving a road into the sites' bounding box never makes any stage's roads longer.
    region: Region,
    /// Per site after the opening, whether each edge of the region is a road by then.
    roads: Vec<Vec<Var>>,
}

impl NestedRoads {
    /// Adds a path from the opening to each site, on roads that stand by then.
    pub(super) fn add_to(model: &mut Model, sites: Vec<Vertex>) -> Self {
        let mut network = Self { region: Region::around(sites.iter().copied()), sites, roads: Vec::new() };
        for stage in 1..network.sites.len() {
            network.add_stage(model, stage);
        }
        network
    }

    fn add_stage(&mut self, model: &mut Model, stage: usize) {
        let name =
            |family, [from, to]: [Vertex; 2]| name!(family, stage, from.row, from.column, to.row, to.column);
        let region = self.region;
        let roads: Vec<Var> = region.edges().map(|edge| model.boolean(name("road", edge))).collect();
        let path: Vec<Var> = region.arcs().map(|arc| model.boolean(name("path", arc))).collect();
        for (at, edge) in region.edges().enumerate() {
            model.at_most_one(
                name("path_is_on_roads", edge),
                [path[2 * at].into(), path[2 * at + 1].into(), !roads[at]],
            );
            model.implies(name("stays_road", edge), self.roads.last().map(|before| before[at]), roads[at]);
        }
        let mut outflow = vec![Vec::new(); region.size()];
        for ([from, to], &arc) in region.arcs().zip(&path) {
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

    /// The number of roads that stand when the site with this index, from 1, is settled.
    pub(crate) fn road_count(&self, stage: usize) -> Sum {
        Sum::of(self.roads[stage - 1].iter().copied())
    }

    pub(crate) fn paths(&self, values: &[i64]) -> Option<Paths> {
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
