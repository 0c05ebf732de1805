//! What comes before any search: an answer and a cheap bound for each case, and then constructions while there is time.

use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use super::slot::{Run, Slot};
use super::turn::guarded;
use super::{Context, Mode, Solvable};
use crate::budget::Budget;
use crate::threads::for_each;

/// Constructions may take this long whatever the time limit, and no longer for cases that came with an answer.
const GRACE: Duration = Duration::from_millis(300);

/// Only an interrupt ends the budget.
pub(super) fn answer_every_case<P: Solvable>(run: &Run<P>, slots: &[Slot<P>], budget: &Budget) {
    let settings = run.settings;
    let is_model_mode = matches!(settings.mode, Mode::Model(_));
    let may_answer = settings.warm_start || !is_model_mode;
    let (given, bare): (Vec<_>, Vec<_>) = slots.iter().partition(|slot| slot.best().answer().is_some());
    let visit = |slot: &Slot<P>, work: &dyn Fn(&Context<P>)| {
        if !budget.is_exhausted() {
            guarded(&Context::new(slot, Some(run), &budget.metered()), work);
        }
    };
    // No heuristic knows of a user's question.
    let is_open = |slot: &Slot<P>| slot.scope.is_none() && !slot.best().status().is_closed();

    for_each(settings.threads, slots, |slot| {
        visit(slot, &|context| {
            if may_answer && is_open(slot) && context.objective().is_none() {
                slot.case.first_answer(context);
            }
            // A bound that is proved here again need not be taken on trust.
            let is_carried_over = slot.best().bound().is_carried_over();
            if !is_model_mode && (is_carried_over || is_open(slot)) {
                context.prove_cheap_bound();
            }
            context.update(|_| false);
        });
    });

    let has_time = |allowed: Duration| {
        let is_late = settings.time_limit.is_some() && run.started.elapsed() > allowed;
        run.was_timed.fetch_or(is_late, Relaxed);
        !is_late
    };
    for_each(settings.threads, slots, |slot| {
        let is_wanted = is_open(slot) || slot.best().bound().is_carried_over();
        if !is_model_mode
            && is_wanted
            && slot.scope.is_none()
            && has_time(GRACE.max(settings.time_limit.unwrap_or(GRACE)))
        {
            visit(slot, &|context| slot.case.known_bound(context));
        }
    });
    for_each(settings.threads, &bare, |slot| {
        if may_answer && is_open(slot) && has_time(GRACE.max(settings.time_limit.unwrap_or(GRACE))) {
            visit(slot, &|context| slot.case.constructions(context));
        }
    });
    for_each(settings.threads, &given, |slot| {
        if may_answer && is_open(slot) && has_time(GRACE) {
            visit(slot, &|context| {
                slot.case.first_answer(context);
                slot.case.constructions(context);
            });
        }
    });
}
