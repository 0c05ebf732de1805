//! Reads a plan from a solution of the time-indexed model.

use super::steps::{Stage, arcs};
use crate::catan::rules::instance::{GOAL, Region};
use crate::catan::{Action, Plan, Vertex};
use crate::model::Var;
use crate::problem::Decoder;

pub(crate) struct Reader {
    pub(crate) map: Region,
    /// A relaxation has none, since its solutions are not plans.
    pub(crate) stages: Option<Vec<Stage>>,
}

/// The items whose variable is true now and was not before.
fn newly_true<'a, T>(
    items: impl Iterator<Item = T> + 'a,
    now: &'a [Var],
    before: &'a [Var],
    values: &'a [i64],
) -> impl Iterator<Item = T> + 'a {
    let is_true =
        |variables: &[Var], index: usize| variables.get(index).is_some_and(|var| var.is_true(values));
    items
        .enumerate()
        .filter(move |&(index, _)| is_true(now, index) && !is_true(before, index))
        .map(|(_, item)| item)
}

impl Decoder<Plan> for Reader {
    fn decode(&self, values: &[i64]) -> Option<Plan> {
        let (stages, vertices) = (self.stages.as_ref()?, || self.map.vertices());
        let opening = newly_true(vertices(), &stages[0].settled, &[], values).next()?;
        let (mut actions, mut reached, mut points) = (vec![(0, Action::Settle(opening))], vec![opening], 1);
        for [before, stage] in stages.array_windows() {
            let mut own = stage.trades?.payment(stage.step, before.trades, values).exchanges();
            let mut roads: Vec<[Vertex; 2]> =
                newly_true(arcs(self.map), &stage.roads, &before.roads, values).collect();
            while !roads.is_empty() {
                let [from, to] = roads.remove(roads.iter().position(|[from, _]| reached.contains(from))?);
                reached.push(to);
                own.push(Action::Road(from, to));
            }
            let settlements =
                newly_true(vertices(), &stage.settled, &before.settled, values).map(Action::Settle);
            let upgrades = newly_true(vertices(), &stage.cities, &before.cities, values).map(Action::Upgrade);
            own.extend(settlements.chain(upgrades).inspect(|_| points += 1));
            actions.extend(own.into_iter().map(|action| (stage.step, action)));
            if points >= GOAL {
                return Some(Plan { steps: stage.step, actions });
            }
        }
        None
    }
}
