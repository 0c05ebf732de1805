//! A short heuristic run that depends on the case alone. It sizes exported models, and starts model mode.

use std::sync::Arc;

use super::portfolio::Portfolio;
use super::slot::Slot;
use super::yields::Yields;
use super::{Best, Context, Method, Solvable, Step, turn};
use crate::budget::Budget;

/// Changing it changes exported models.
const SIZING_WORK: u64 = 300_000;

/// The answer of a short heuristic run that depends on the case alone. It says how large a model must be.
pub(crate) fn sizing_answer<P: Solvable>(case: &Arc<P>) -> Best<P> {
    short_heuristic_run(case, &[], &Budget::unlimited())
}

/// A fixed amount of heuristic work on one thread, from nothing, with no method that is in `without`.
fn short_heuristic_run<P: Solvable>(case: &Arc<P>, without: &[String], budget: &Budget) -> Best<P> {
    let slot = Slot::new(0, Best::of_shared(Arc::clone(case)));
    let context = Context::new(&slot, None, budget);
    case.first_answer(&context);
    case.constructions(&context);
    context.prove_cheap_bound();
    let budget = budget.part(SIZING_WORK);
    let mut methods = case.methods();
    methods.retain(|entry| entry.is_heuristic && !without.iter().any(|name| name == entry.name));
    let (mut portfolio, mut yields) = (Portfolio::new(methods, context.gap()), Yields::default());
    while !budget.is_exhausted()
        && !slot.done.is_raised()
        && let Some(mut next) = portfolio.next_turn(&yields)
    {
        let stepped = turn::take(&mut next, &slot, None, &budget);
        yields.learn(portfolio.finish(next, stepped, &yields));
    }
    slot.into_best()
}

/// Gives model mode an answer to beat, and none of the bounds that come with it.
pub(super) struct WarmStart;

impl WarmStart {
    pub(super) const NAME: &'static str = "warm-start";
}

impl<P: Solvable> Method<P> for WarmStart {
    fn step(&mut self, context: &Context<P>) -> Step {
        let without = context.run.map_or(&[][..], |run| &run.settings.without);
        let found = short_heuristic_run(&context.slot.case, without, context.budget);
        if let Some((answer, found_by)) = found.answer().zip(found.found_by()) {
            context.gain(|best| best.keep(answer.clone(), found_by));
        }
        Step::Exhausted
    }
}
