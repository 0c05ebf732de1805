//! Settles one build order: its roads, steps and exchanges.

mod course;
mod engines;
mod roads;
mod timetable;
mod windows;

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use super::economy::Economy;
use super::instance::GOAL;
use super::position::{Order, sites_of};
use super::steiner::Networks;
use super::{MAX_PLAN_BYTES, Plan, Scenario};
use crate::engine::Engine;
use crate::run::{Context, Proof, lock};
use crate::stop::Stop;
pub(super) use course::{Course, Payment, Timetable, plan_of};
pub(super) use roads::Paths;
pub(super) use roads::paths_along;
use timetable::Failure;
pub(super) use windows::Windows;

/// No file has room for more exchanges than this.
pub(super) const MOST_EXCHANGES: i64 = MAX_PLAN_BYTES as i64 / 6;
/// HiGHS is unlikely to settle an order in less work than this.
const MIN_HIGHS_ALLOWANCE: u64 = 400_000;

/// What the threads of a search have found, beyond what the run keeps.
#[derive(Debug)]
pub(super) struct Findings {
    /// The fewest steps of any plan, whether or not it fits in a file.
    fewest_steps: AtomicU32,
    /// Orders that an engine refuted, so that another pass need not ask again.
    refutations: Mutex<BTreeMap<Order, Refuted>>,
}

/// An engine's verdict that an order misses a deadline.
#[derive(Debug, Clone)]
pub(super) struct Refuted {
    deadline: u32,
    pub(super) engine: Engine,
    pub(super) proof: Option<Proof>,
}

impl Findings {
    pub(super) fn new() -> Self {
        Self { fewest_steps: AtomicU32::new(u32::MAX), refutations: Mutex::default() }
    }

    pub(super) fn refutations(&self) -> Vec<Refuted> {
        lock(&self.refutations).values().cloned().collect()
    }

    /// The last step by which a plan would be better than all so far, if their size did not matter.
    pub(super) fn deadline(&self, context: &Context<Scenario>) -> u32 {
        let best = context.objective().unwrap_or(context.case().rolls.len() as u64 + 1) as u32;
        best.min(self.fewest_steps.load(Relaxed)) - 1
    }

    /// Whether the best plan known is too large for a file.
    pub(super) fn is_best_too_large(&self, context: &Context<Scenario>) -> bool {
        self.fewest_steps.load(Relaxed) < context.objective().map_or(u32::MAX, |steps| steps as u32)
    }
}

/// The verdict on an order and a deadline.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Settled {
    /// A plan of this many steps was offered.
    Planned(u32),
    /// It cannot be paid for even with the shortest tree at every stage.
    Unaffordable,
    /// It cannot be paid for with any real roads.
    Refuted,
    Undecided,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Settler<'a> {
    pub(super) context: &'a Context<'a, Scenario>,
    pub(super) economy: &'a Economy,
    pub(super) findings: &'a Findings,
    /// The work that one search for a timetable may take.
    pub(super) allowance: u64,
}

impl Settler<'_> {
    /// Returns whether the plan fits in a file.
    fn offer(&self, plan: Plan, method: &'static str) -> bool {
        let is_valid = super::check::replay(self.context.case(), &plan, |_| {}).is_ok();
        self.findings.fewest_steps.fetch_min(if is_valid { plan.steps } else { u32::MAX }, Relaxed);
        self.context.offer(plan, method).is_some()
    }

    fn timetable(&self, course: &Course, deadline: u32, stop: &Stop) -> Result<Timetable, Failure> {
        timetable::find(course, deadline, &stop.or_after(self.allowance))
    }

    /// Offers good plans with this order, without trying to prove anything.
    pub(super) fn realise(&self, order: &Order, method: &'static str, stop: &Stop) {
        let mut tried = Vec::new();
        for paths in roads::candidates(&sites_of(order)) {
            let course = Course::along(self.economy, order, &paths);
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
            _ = self.hasten(&course, &paths, self.findings.deadline(self.context), method, stop);
        }
    }

    /// Looks for a plan by `deadline`, then for earlier ones by bisection.
    fn hasten(
        &self,
        course: &Course,
        paths: &Paths,
        deadline: u32,
        method: &'static str,
        stop: &Stop,
    ) -> Result<u32, Failure> {
        let mut best = self.timetable(course, deadline.min(self.economy.horizon), stop)?;
        let (mut low, mut stride) = (1, 1);
        while low < best[GOAL - 1].step && !stop.is_due() {
            let deadline =
                (best[GOAL - 1].step.saturating_sub(stride)).max(low.midpoint(best[GOAL - 1].step - 1));
            match self.timetable(course, deadline, stop) {
                Ok(timetable) => (best, stride) = (timetable, stride.saturating_mul(4)),
                Err(_) => low = deadline + 1,
            }
        }
        self.offer(plan_of(&course.order, paths, &best), method);
        Ok(best[GOAL - 1].step)
    }

    /// Decides whether a plan with this order ends by `deadline`, as far as the allowance goes.
    pub(super) fn settle(
        &self,
        order: &Order,
        deadline: u32,
        networks: &mut Networks,
        use_engine: bool,
        stop: &Stop,
    ) -> Settled {
        if lock(&self.findings.refutations).get(order).is_some_and(|refuted| refuted.deadline >= deadline) {
            return Settled::Refuted;
        }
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
        let cheapest = Course::new(self.economy, order, &shortest);
        let by_search = match self.timetable(&cheapest, deadline, stop) {
            Err(Failure::Impossible) => return Settled::Unaffordable,
            Err(Failure::Undecided) => Settled::Undecided,
            Ok(_) => {
                let plan = |paths| {
                    self.hasten(
                        &Course::along(self.economy, order, &paths),
                        &paths,
                        deadline,
                        "branch-and-bound",
                        stop,
                    )
                    .ok()
                };
                match roads::candidates(&sites).find_map(plan) {
                    Some(steps) => Settled::Planned(steps),
                    None if use_engine => self.settle_roads(order, &shortest, deadline, stop),
                    None => Settled::Undecided,
                }
            }
        };
        match by_search {
            Settled::Undecided if use_engine && self.allowance >= MIN_HIGHS_ALLOWANCE => {
                self.settle_whole(&cheapest, deadline, stop)
            }
            settled => settled,
        }
    }
}
