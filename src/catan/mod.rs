//! The fastest build plan in a simplified Catan. docs/catan.md has the rules, the method and the proofs.

mod draw;
mod generate;
mod models;
mod prove;
mod rules;
mod search;
mod solve;
#[cfg(test)]
mod tests;

pub use rules::answer::{Action, MAX_PLAN_BYTES, Plan};
pub use rules::files::{Catan, Thresholds};
pub use rules::instance::{MAX_CELLS, MAX_COST, MAX_STEPS, MAX_VALUE, Scenario, Stock, Tile, Vertex};

use crate::problem::{self, Formulation, Problem, Violation};
use crate::run::{Bound, Context, Search};

impl Problem for Scenario {
    type Answer = Plan;

    const NAME: &'static str = "catan";
    const OBJECTIVE: &'static str = "steps";
    const FORMULATIONS: &'static [Formulation<Self>] = &models::FORMULATIONS;

    fn check(&self, plan: &Plan) -> Result<u64, Violation> {
        rules::check::replay(self, plan, |_| {})
    }

    fn oversize(&self, plan: &Plan) -> Option<String> {
        let bytes = plan.byte_count();
        (bytes > MAX_PLAN_BYTES).then(|| {
            format!("the plan of {} steps has {bytes} bytes, and the limit is {MAX_PLAN_BYTES}", plan.steps)
        })
    }

    fn trivial_bound(&self) -> Bound {
        Bound::at_least(
            1,
            "opening",
            "the opening is one settlement, and nothing else is built before step 1",
        )
    }

    fn cheap_bound(&self) -> Bound {
        prove::cheap::cheap_bound(self)
    }

    fn ceiling(&self) -> Option<u64> {
        Some(self.rolls.len() as u64)
    }

    fn first_answer(&self, context: &Context<Self>) {
        solve::first_plan(context);
    }

    fn search(&self, seed: u64) -> Box<dyn Search<Self>> {
        Box::new(solve::PlanSearch::new(seed))
    }

    fn fingerprint(&self) -> u128 {
        let tiles = self.tiles.iter().flat_map(|tile| [tile.resource as i64, tile.value]);
        let costs = [self.settlement_cost, self.upgrade_cost, self.road_cost].into_iter().flatten();
        let numbers = [self.columns as i64, self.tiles.len() as i64, self.rate]
            .into_iter()
            .chain(costs)
            .chain(tiles)
            .chain(self.rolls.iter().copied());
        problem::fingerprint(Self::NAME, numbers.map(|number| number as u64))
    }
}
