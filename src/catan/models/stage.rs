//! The variables of the time-indexed models, and the ways between their values and a plan.

use super::spans;
use super::trades::Trades;
use crate::catan::rules::grid::Region;
use crate::catan::rules::instance::GOAL;
use crate::catan::{Action, Plan, Vertex};
use crate::model::{Decoder, IntVar, Lit, Model, Var};

/// What stands at the end of one period. The lists are per vertex, in reading order.
#[derive(Debug, Clone, Default)]
pub(super) struct Stage {
    pub(super) step: u32,
    pub(super) settled: Vec<Var>,
    /// Empty at the opening.
    pub(super) cities: Vec<Var>,
    /// Empty where roads are only counted.
    pub(super) reached: Vec<Var>,
    pub(super) trades: Option<Trades>,
}

#[derive(Debug)]
pub(super) struct Stages {
    pub(super) map: Region,
    /// The opening comes first.
    pub(super) stages: Vec<Stage>,
    /// Per arc of the map, whether it is in the tree of roads. Empty where there is no tree.
    pub(super) tree: Vec<Var>,
}

impl Stages {
    /// The vertices whose variable is true now and was not before.
    fn newly_true(&self, now: &[Var], before: &[Var], values: &[i64]) -> Vec<Vertex> {
        let is_true = |variables: &[Var], vertex| {
            Lit::from(variables.get(self.map.index(vertex)).copied()).is_true(values)
        };
        self.map.vertices().filter(|&vertex| is_true(now, vertex) && !is_true(before, vertex)).collect()
    }

    /// The roads to the vertices that a stage reaches, each after the one that it starts from. Fails with the
    /// vertices that no road can lead to.
    fn new_roads(&self, stage: &Stage, before: &Stage, values: &[i64]) -> Result<Vec<Action>, Vec<Vertex>> {
        let mut waiting = self.newly_true(&stage.reached, &before.reached, values);
        let is_reached = |vertex: &Vertex| stage.reached[self.map.index(*vertex)].is_true(values);
        let arcs: Vec<[Vertex; 2]> = self.map.arcs().filter(|arc| arc.iter().all(is_reached)).collect();
        let mut roads = Vec::new();
        while let Some(&[from, to]) =
            arcs.iter().find(|[from, to]| waiting.contains(to) && !waiting.contains(from))
        {
            waiting.retain(|&vertex| vertex != to);
            roads.push(Action::Road(from, to));
        }
        if waiting.is_empty() { Ok(roads) } else { Err(waiting) }
    }

    fn places_roads(&self) -> bool {
        self.stages.iter().all(|stage| !stage.reached.is_empty())
    }
}

impl Decoder<Plan> for Stages {
    fn decode(&self, values: &[i64]) -> Option<Plan> {
        if !self.places_roads() {
            return None;
        }
        let opening = *self.newly_true(&self.stages[0].settled, &[], values).first()?;
        let mut actions = vec![(0, Action::Settle(opening))];
        let mut points = 1;
        for [before, stage] in self.stages.array_windows() {
            let mut own = stage.trades?.payment(stage.step, before.trades, values).exchanges();
            own.extend(self.new_roads(stage, before, values).ok()?);
            let settlements = self.newly_true(&stage.settled, &before.settled, values);
            let upgrades = self.newly_true(&stage.cities, &before.cities, values);
            points += settlements.len() + upgrades.len();
            own.extend(
                settlements.into_iter().map(Action::Settle).chain(upgrades.into_iter().map(Action::Upgrade)),
            );
            actions.extend(own.into_iter().map(|action| (stage.step, action)));
            if points >= GOAL {
                return Some(Plan { steps: stage.step, actions });
            }
        }
        None
    }

    /// Takes the vertices that are first reached without a road, and cuts them off in every stage.
    fn add_cuts(&self, values: &[i64], model: &mut Model) -> bool {
        if !self.places_roads() {
            return false;
        }
        let mut stages = self.stages.array_windows();
        let Some(island) = stages.find_map(|[before, stage]| self.new_roads(stage, before, values).err())
        else {
            return false;
        };
        self.stages[1..].iter().for_each(|stage| spans::cut_off(model, self.map, stage, &island));
        true
    }

    /// The plan's first ten points. The roads and the exchanges are left to be found again.
    fn describe(&self, plan: &Plan) -> Vec<Vec<(IntVar, i64)>> {
        let points: Vec<(u32, Vertex, bool)> = plan.points().take(GOAL).collect();
        let mut values = Vec::new();
        for (index, stage) in self.stages.iter().enumerate() {
            // An action between two periods belongs to the earlier one.
            let end = self.stages.get(index + 1).map_or(u32::MAX, |next| next.step);
            for (is_city, variables) in [(false, &stage.settled), (true, &stage.cities)] {
                let stands = |vertex| {
                    points.iter().any(|&(step, site, kind)| (site, kind) == (vertex, is_city) && step < end)
                };
                values.extend(
                    self.map
                        .vertices()
                        .zip(variables)
                        .map(|(vertex, &var)| (var.into(), stands(vertex).into())),
                );
            }
        }
        // An engine would be slow to find a tree over a large map by itself.
        let parents = parents(self.map, plan);
        let is_in_tree = |[from, to]: [Vertex; 2]| parents[self.map.index(to)] == Some(from);
        values.extend(
            self.tree.iter().zip(self.map.arcs()).map(|(&var, arc)| (var.into(), is_in_tree(arc).into())),
        );
        vec![values]
    }
}

/// Per vertex, the one before it in a spanning tree that holds the plan's first road to each vertex.
fn parents(map: Region, plan: &Plan) -> Vec<Option<Vertex>> {
    let mut parents = vec![None; map.size()];
    if let Some((_, opening, _)) = plan.points().next() {
        parents[map.index(opening)] = Some(opening);
    }
    let mut extend_by = |[from, to]: [Vertex; 2]| {
        let is_new = parents[map.index(from)].is_some() && parents[map.index(to)].is_none();
        if is_new {
            parents[map.index(to)] = Some(from);
        }
        is_new
    };
    for &(_, action) in &plan.actions {
        if let Action::Road(one, other) = action {
            extend_by([one, other]);
            extend_by([other, one]);
        }
    }
    while map.arcs().filter(|&arc| extend_by(arc)).count() > 0 {}
    parents
}
