//! Settles one build order: its roads, steps and exchanges.

mod costed_order;
mod engines;
mod roads;
mod timetable;
mod windows;

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use super::economy::Economy;
use super::steiner::Networks;
use crate::budget::Budget;
use crate::catan::rules::instance::GOAL;
use crate::catan::rules::order::{Order, Paths, Timetable, plan_of, sites_of};
use crate::catan::{MAX_PLAN_BYTES, Plan, Scenario};
use crate::model::SubproblemName;
use crate::run::{Context, Refutation, lock};
use costed_order::CostedOrder;
use timetable::Failure;

/// No file has room for more exchanges than this.
pub(crate) const MOST_EXCHANGES: i64 = MAX_PLAN_BYTES as i64 / 6;
/// HiGHS is unlikely to settle an order in less work than this.
const MIN_HIGHS_ALLOWANCE: u64 = 400_000;

/// What the threads of a search have found, beyond what the run keeps.
#[derive(Debug)]
pub(crate) struct Findings {
    /// The fewest steps of any plan, whether or not it fits in a file.
    fewest_steps: AtomicU32,
    /// What engines have refuted. The bound rests on these, and another pass need not ask again.
    refutations: Mutex<BTreeMap<SubproblemName, Refutation>>,
}

impl Findings {
    pub(crate) fn new() -> Self {
        Self { fewest_steps: AtomicU32::new(u32::MAX), refutations: Mutex::default() }
    }

    pub(crate) fn refutations(&self) -> Vec<Refutation> {
        lock(&self.refutations).values().cloned().collect()
    }

    /// The last step by which a plan would be better than all so far, if their size did not matter.
    pub(crate) fn deadline(&self, context: &Context<Scenario>) -> u32 {
        let best = context.objective().unwrap_or(context.case().rolls.len() as u64 + 1) as u32;
        best.min(self.fewest_steps.load(Relaxed)) - 1
    }

    /// Whether the best plan known is too large for a file.
    pub(crate) fn is_best_too_large(&self, context: &Context<Scenario>) -> bool {
        self.fewest_steps.load(Relaxed) < context.objective().map_or(u32::MAX, |steps| steps as u32)
    }
}

/// The verdict on an order and a deadline.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum OrderVerdict {
    /// A plan of this many steps was offered.
    Planned(u32),
    /// It cannot be paid for even with the shortest tree at every stage.
    Unaffordable,
    /// It cannot be paid for with any real roads.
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
    /// Returns whether the plan fits in a file.
    fn offer(&self, plan: Plan, method: &'static str) -> bool {
        let is_valid = crate::catan::rules::check::replay(self.context.case(), &plan, |_| {}).is_ok();
        self.findings.fewest_steps.fetch_min(if is_valid { plan.steps } else { u32::MAX }, Relaxed);
        self.context.offer(plan, method).is_some()
    }

    fn timetable(&self, course: &CostedOrder, deadline: u32, budget: &Budget) -> Result<Timetable, Failure> {
        timetable::find(course, deadline, &budget.part(self.allowance))
    }

    /// Offers good plans with this order, without trying to prove anything.
    pub(crate) fn realise(&self, order: &Order, method: &'static str, budget: &Budget) {
        let mut tried = Vec::new();
        for paths in roads::candidates(&sites_of(order)) {
            let course = CostedOrder::along(self.economy, order, &paths);
            if tried.contains(&course.costs) {
                continue;
            }
            tried.push(course.costs);
            // Fewer and fewer exchanges, until the plan fits in a file.
            for exchanges in
                [i64::MAX].into_iter().chain((0..=20).rev().map(|part| MOST_EXCHANGES * part / 20))
            {
                if course
                    .hasty_timetable(exchanges)
                    .is_none_or(|timetable| self.offer(plan_of(order, &paths, &timetable), method))
                {
                    break;
                }
            }
            _ = self.hasten(&course, &paths, self.findings.deadline(self.context), method, budget);
        }
    }

    /// Looks for a plan by `deadline`, then for earlier ones by bisection.
    fn hasten(
        &self,
        course: &CostedOrder,
        paths: &Paths,
        deadline: u32,
        method: &'static str,
        budget: &Budget,
    ) -> Result<u32, Failure> {
        let mut best = self.timetable(course, deadline.min(self.economy.horizon), budget)?;
        let (mut low, mut stride) = (1, 1);
        while low < best[GOAL - 1].step && !budget.is_exhausted() {
            let deadline =
                (best[GOAL - 1].step.saturating_sub(stride)).max(low.midpoint(best[GOAL - 1].step - 1));
            match self.timetable(course, deadline, budget) {
                Ok(timetable) => (best, stride) = (timetable, stride.saturating_mul(4)),
                Err(_) => low = deadline + 1,
            }
        }
        self.offer(plan_of(&course.order, paths, &best), method);
        Ok(best[GOAL - 1].step)
    }

    /// Decides whether a plan with this order ends by `deadline`, as far as the allowance goes.
    pub(crate) fn settle(
        &self,
        order: &Order,
        deadline: u32,
        networks: &mut Networks,
        use_engine: bool,
        budget: &Budget,
    ) -> OrderVerdict {
        let sites = sites_of(order);
        let length = |count| {
            if self.economy.has_free_roads() {
                0
            } else {
                networks.over(sites[..count].iter().copied()).length()
            }
        };
        // No real roads beat the shortest tree at every stage.
        let shortest: Vec<u32> = (1..=sites.len()).map(length).collect();
        let cheapest = CostedOrder::new(self.economy, order, &shortest);
        let by_search = match self.timetable(&cheapest, deadline, budget) {
            Err(Failure::Impossible) => return OrderVerdict::Unaffordable,
            Err(Failure::Undecided) => OrderVerdict::Undecided,
            Ok(_) => {
                let plan = |paths| {
                    self.hasten(
                        &CostedOrder::along(self.economy, order, &paths),
                        &paths,
                        deadline,
                        "branch-and-bound",
                        budget,
                    )
                    .ok()
                };
                match roads::candidates(&sites).find_map(plan) {
                    Some(steps) => OrderVerdict::Planned(steps),
                    None if use_engine => self.settle_roads(order, &shortest, deadline, budget),
                    None => OrderVerdict::Undecided,
                }
            }
        };
        match by_search {
            OrderVerdict::Undecided if use_engine && self.allowance >= MIN_HIGHS_ALLOWANCE => {
                self.settle_whole(&cheapest, deadline, budget)
            }
            settled => settled,
        }
    }
}
