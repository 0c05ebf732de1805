//! Makes the fastest plan that it can from a build order and its roads.

use super::incumbent::SharedIncumbent;
use super::timetable::{self, Failure};
use crate::budget::Budget;
use crate::catan::Scenario;
use crate::catan::inference::prefix::{BuildPrefix, LAST};
use crate::catan::rules::economy::Economy;
use crate::catan::rules::order::{Order, Paths, Windows, plan_of, road_counts, windows_until};
use crate::run::Context;

#[derive(Debug, Clone, Copy)]
pub(crate) struct OrderPlanner<'a> {
    pub(crate) context: &'a Context<'a, Scenario>,
    /// It must not be pooled, as a plan names its exchanges.
    pub(crate) economy: &'a Economy,
    pub(crate) incumbent: &'a SharedIncumbent,
    /// The work that one search for a timetable may take.
    pub(crate) allowance: u64,
}

impl OrderPlanner<'_> {
    /// Looks for a plan within these windows, then for earlier ones by bisection, and offers the best.
    pub(crate) fn hasten(
        &self,
        order: &Order,
        paths: &Paths,
        windows: Windows,
        method: &'static str,
        budget: &Budget,
    ) -> Result<(), Failure> {
        let prefix = BuildPrefix::of_order(self.economy, order, &road_counts(paths));
        let mut best = timetable::find(self.economy, &prefix, windows, &budget.part(self.allowance))?;
        let budget = &budget.part(self.allowance.saturating_mul(2));
        let mut low = 1;
        let mut stride = 1;
        while low < best[LAST].step && !budget.is_exhausted() {
            let steps = best[LAST].step;
            let deadline = steps.saturating_sub(stride).max(low.midpoint(steps - 1));
            match timetable::find(
                self.economy,
                &prefix,
                windows_until(deadline),
                &budget.part(self.allowance / 4),
            ) {
                Ok(timetable) => best = timetable,
                Err(_) => low = deadline + 1,
            }
            stride = stride.saturating_mul(4);
        }
        self.incumbent.offer(self.context, plan_of(order, paths, &best), method);
        Ok(())
    }
}
