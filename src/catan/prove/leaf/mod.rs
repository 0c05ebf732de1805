//! Settles one build order: its roads, steps and exchanges.

mod engines;
mod findings;
mod roads;
pub(super) mod timetable;

use super::course::Course;
use super::economy::Economy;
use super::steiner::Networks;
use super::windows;
use crate::budget::Budget;
use crate::catan::Scenario;
use crate::catan::rules::grid::Region;
use crate::catan::rules::instance::GOAL;
use crate::catan::rules::order::{Order, Paths, Timetable, plan_of, road_counts, sites_of};
use crate::run::Context;
pub(crate) use findings::Findings;
pub(crate) use roads::{candidates, roads_must_pass};
use timetable::Failure;

/// HiGHS is unlikely to settle an order in less work than this.
const MIN_HIGHS_ALLOWANCE: u64 = 400_000;

/// The verdict on an order and a deadline.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum OrderVerdict {
    /// A plan that ends by the deadline was offered.
    Planned,
    Refuted,
    Undecided,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct OrderSolver<'a> {
    pub(crate) context: &'a Context<'a, Scenario>,
    pub(crate) economy: &'a Economy,
    pub(crate) findings: &'a Findings,
    /// The work that one search for a timetable may take.
    pub(crate) allowance: u64,
}

impl OrderSolver<'_> {
    fn timetable(&self, course: &Course, deadline: u32, budget: &Budget) -> Result<Timetable, Failure> {
        timetable::find(self.economy, course, windows::until(deadline), &budget.part(self.allowance))
    }

    /// Looks for a plan with these roads by `deadline`, then for earlier ones by bisection, and offers the best.
    pub(crate) fn hasten(
        &self,
        order: &Order,
        paths: &Paths,
        deadline: u32,
        method: &'static str,
        budget: &Budget,
    ) -> Result<(), Failure> {
        let course = Course::of_order(self.economy, order, &road_counts(paths));
        let mut best = self.timetable(&course, deadline.min(self.economy.horizon), budget)?;
        let budget = &budget.part(self.allowance.saturating_mul(2));
        let mut low = 1;
        let mut stride = 1;
        while low < best[GOAL - 1].step && !budget.is_exhausted() {
            let steps = best[GOAL - 1].step;
            let deadline = steps.saturating_sub(stride).max(low.midpoint(steps - 1));
            match self.timetable(&course, deadline, &budget.part(self.allowance / 4)) {
                Ok(timetable) => best = timetable,
                Err(_) => low = deadline + 1,
            }
            stride = stride.saturating_mul(4);
        }
        self.findings.offer(self.context, plan_of(order, paths, &best), method);
        Ok(())
    }

    /// Decides whether a plan with this order ends by `deadline`, as far as the allowance goes.
    pub(crate) fn settle(
        &self,
        order: &Order,
        deadline: u32,
        networks: &mut Networks,
        budget: &Budget,
    ) -> OrderVerdict {
        let sites = sites_of(order);
        let length = |count| {
            if self.economy.has_free_roads() {
                return 0;
            }
            networks.over(sites[..count].iter().copied().map(Region::at)).length()
        };
        // No real roads beat the shortest tree at every stage.
        let shortest: Vec<u32> = (1..=sites.len()).map(length).collect();
        let cheapest = Course::of_order(self.economy, order, &shortest);
        let is_planned = |paths| self.hasten(order, &paths, deadline, "branch-and-bound", budget).is_ok();
        let verdict = match self.timetable(&cheapest, deadline, budget) {
            Err(Failure::Impossible) => OrderVerdict::Refuted,
            Err(Failure::Undecided) => OrderVerdict::Undecided,
            Ok(_) if candidates(&sites).any(is_planned) => OrderVerdict::Planned,
            Ok(_) => self.settle_roads(order, &shortest, deadline, budget),
        };
        if verdict == OrderVerdict::Undecided && self.allowance >= MIN_HIGHS_ALLOWANCE {
            return self.settle_whole(&cheapest, deadline);
        }
        verdict
    }
}
