//! The best plan as the methods of one game share it: its steps, its order, and orders like it.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use crate::catan::rules::check::replay;
use crate::catan::rules::order::Order;
use crate::catan::{Plan, Scenario, Vertex};
use crate::run::Context;
use crate::threads::lock;

const MAX_SUGGESTIONS: usize = 12;

#[derive(Debug)]
pub(crate) struct SharedIncumbent {
    /// The fewest steps of any plan, whether or not it fits in a file.
    fewest_steps: AtomicU32,
    /// The vertex of each point of the latest plan to be the best.
    best_order: Mutex<Vec<Vertex>>,
    /// Orders that annealing should try to improve. The next is last.
    suggestions: Mutex<Vec<Order>>,
}

impl Default for SharedIncumbent {
    fn default() -> Self {
        Self {
            fewest_steps: AtomicU32::new(u32::MAX),
            best_order: Mutex::default(),
            suggestions: Mutex::default(),
        }
    }
}

impl SharedIncumbent {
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
    pub(crate) fn best_after(&self, start: &[Option<Vertex>]) -> Option<Vertex> {
        let best = lock(&self.best_order);
        let starts_alike = best.iter().zip(start).all(|(&vertex, &place)| place == Some(vertex));
        best.get(start.len()).copied().filter(|_| starts_alike)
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
