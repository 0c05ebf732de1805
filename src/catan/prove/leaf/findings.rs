//! What the methods of one game have found, beyond what the run keeps.

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU32, AtomicU64, Ordering::Relaxed};

use crate::catan::rules::check::replay;
use crate::catan::rules::order::Order;
use crate::catan::{Plan, Scenario, Vertex};
use crate::model::SubproblemName;
use crate::run::{Context, Refutation};
use crate::threads::lock;

const MAX_SUGGESTIONS: usize = 12;

#[derive(Debug)]
pub(crate) struct Findings {
    /// The fewest steps of any plan, whether or not it fits in a file.
    fewest_steps: AtomicU32,
    /// The vertex of each point of the latest plan to be the best.
    best_order: Mutex<Vec<Vertex>>,
    /// Orders that annealing should try to improve. The next is last.
    suggestions: Mutex<Vec<Order>>,
    /// What the branch and bound has spent.
    proof_work: AtomicU64,
    /// What engines have refuted. The bound rests on these, and another pass need not ask again.
    pub(super) refutations: Mutex<BTreeMap<SubproblemName, Refutation>>,
}

impl Default for Findings {
    fn default() -> Self {
        Self {
            fewest_steps: AtomicU32::new(u32::MAX),
            best_order: Mutex::default(),
            suggestions: Mutex::default(),
            proof_work: AtomicU64::new(0),
            refutations: Mutex::default(),
        }
    }
}

impl Findings {
    pub(crate) fn refutations(&self) -> Vec<Refutation> {
        lock(&self.refutations).values().cloned().collect()
    }

    pub(crate) fn adopt_refutations(&self, parts: impl Iterator<Item = Refutation>) {
        lock(&self.refutations).extend(parts.map(|part| (part.name().clone(), part)));
    }

    /// Takes note of a plan that the run was given.
    pub(crate) fn adopt_plan(&self, context: &Context<Scenario>) {
        if let Some(order) = context.answer().and_then(|plan| plan.answer().order()) {
            *lock(&self.best_order) = order.into();
        }
    }

    /// The vertices of the best plan's first points, if it has that many.
    pub(crate) fn best_beginning(&self, points: usize) -> Option<Vec<Vertex>> {
        lock(&self.best_order).get(..points).map(Vec::from)
    }

    /// The vertex of the best plan's next point, if that plan starts with these.
    pub(crate) fn best_after(&self, start: &[Vertex]) -> Option<Vertex> {
        lock(&self.best_order).strip_prefix(start)?.first().copied()
    }

    /// Passes a plan on to the run. Returns whether it fits in a file.
    pub(crate) fn offer(&self, context: &Context<Scenario>, plan: Plan, method: &'static str) -> bool {
        let steps = plan.steps;
        context.budget.spend(u64::from(steps) / 50);
        let is_valid = replay(context.case(), &plan, |_| {}).is_ok();
        if steps < self.fewest_steps.load(Relaxed) {
            *lock(&self.best_order) = plan.points().map(|(_, vertex, _)| vertex).collect();
            plan.order().into_iter().for_each(|order| self.suggest(order));
        }
        let fits = context.offer(plan, method).is_some();
        assert!(is_valid, "{method} made an invalid plan");
        self.fewest_steps.fetch_min(steps, Relaxed);
        fits
    }

    /// The last step by which a plan would be better than all so far, if their size did not matter.
    pub(crate) fn deadline(&self, context: &Context<Scenario>) -> u32 {
        let best = context.objective().unwrap_or(context.case().rolls.len() as u64 + 1) as u32;
        self.fewest_steps.fetch_min(best, Relaxed).min(best) - 1
    }

    /// The latest deadline that matters.
    pub(crate) fn top(&self, context: &Context<Scenario>) -> u32 {
        let deadline = self.deadline(context);
        context.target().map_or(deadline, |target| target.min(deadline.into()) as u32)
    }

    pub(crate) fn suggest(&self, order: Order) {
        let mut suggestions = lock(&self.suggestions);
        suggestions.retain(|&other| other != order);
        suggestions.push(order);
        if suggestions.len() > MAX_SUGGESTIONS {
            suggestions.remove(0);
        }
    }

    pub(crate) fn take_suggestion(&self) -> Option<Order> {
        lock(&self.suggestions).pop()
    }

    pub(crate) fn count_proof_work(&self, work: u64) {
        self.proof_work.fetch_add(work, Relaxed);
    }

    pub(crate) fn proof_work(&self) -> u64 {
        self.proof_work.load(Relaxed)
    }

    /// As [`Self::deadline`], without asking the run again.
    pub(crate) fn best_deadline(&self) -> u32 {
        self.fewest_steps.load(Relaxed) - 1
    }

    /// Whether the best plan known is too large for a file.
    pub(crate) fn is_best_too_large(&self, context: &Context<Scenario>) -> bool {
        let fewest = u64::from(self.fewest_steps.load(Relaxed));
        fewest < context.objective().unwrap_or(context.case().rolls.len() as u64 + 1)
    }
}
