//! A method's turn on a case: its steps, and what they cost and gained.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Instant;

use super::portfolio::{Stepped, Turn};
use super::slot::{Run, Slot};
use super::{Context, Solvable, Step};
use crate::budget::Budget;
use crate::format::report::to_milliseconds;

/// Takes one step, or as many as the method's burst has room for.
pub(super) fn take<P: Solvable>(
    turn: &mut Turn<P>,
    slot: &Slot<P>,
    run: Option<&Run<P>>,
    budget: &Budget,
) -> Stepped {
    let budget = budget.until(&slot.done);
    loop {
        let metered = budget.metered();
        let context = Context::new(slot, run, &metered);
        let name = turn.name;
        let step = guarded(&context, |context| context.as_method(name, || turn.step(context))).flatten();
        let step = step.unwrap_or(Step::Exhausted);
        metered.spend(1);
        let (gains, gap) = (context.gains(), context.gap());
        let effort = &mut slot.best().logbook.effort;
        effort.work = effort.work.saturating_add(metered.spent());
        effort.seconds = to_milliseconds(context.seconds());
        let goes_on = matches!(step, Step::Continue { .. }) && gains == 0.0 && budget.spent() < turn.burst;
        if !goes_on || budget.is_exhausted() {
            return Stepped { step, work: budget.spent(), gains, gap };
        }
    }
}

/// Times some work on a case. A panic in it is a fault of that case, and loses nothing else.
pub(super) fn guarded<P: Solvable, T>(
    context: &Context<P>,
    work: impl FnOnce(&Context<P>) -> T,
) -> Option<T> {
    let started = Instant::now();
    let result = catch_unwind(AssertUnwindSafe(|| work(context)));
    context.slot.best().seconds += started.elapsed().as_secs_f64();
    if result.is_err() {
        context.fail("a method panicked".into());
    }
    result.ok()
}
