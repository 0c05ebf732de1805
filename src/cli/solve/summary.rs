//! What a run found, in words.

use gapless::bound::taken_on_trust;
use gapless::format::report::StoppedBy;
use gapless::{Problem, Status};

use super::progress::Totals;
use super::{Selected, Work};
use crate::cli::problems::Supported;

/// Without `--verbose`, a long run lists this many of its open cases.
const MAX_LISTED: usize = 20;

pub(super) fn print<C: Supported>(work: &Work<C>, stopped_by: StoppedBy) {
    let at_most = work.options.at_most.map(u64::from);
    let totals = Totals::of(work.selected().map(|case| case.best));
    if work.options.verbose || totals.cases <= MAX_LISTED as u64 {
        for case in work.selected() {
            print_case(&case, at_most);
        }
    } else {
        let mut open = work.selected().filter(|case| !case.best.status().is_closed());
        for case in open.by_ref().take(MAX_LISTED) {
            say!("{}", headline(&case, at_most));
        }
        if let more @ 1.. = open.count() {
            say!("and {more} more open cases");
        }
        say!("--verbose or --report gives every case and the reason for its bound");
    }
    if totals.cases > 1 {
        say!("total: {} of {} cases closed, {}", totals.closed, totals.cases, totals.describe::<C::Case>());
    }
    if let Some(trusted) = taken_on_trust(work.selected().map(|case| case.best.bound())) {
        say!("{trusted}");
    }
    let ending = match stopped_by {
        StoppedBy::TimeLimit => "stopped at the time limit",
        StoppedBy::WorkLimit => "stopped at the work limit",
        StoppedBy::Interrupt => "interrupted",
        _ => "finished",
    };
    say!("{ending} after {:.2} s", work.started.elapsed().as_secs_f64());
}

fn headline<C: Supported>(&Selected { results, index, best }: &Selected<C>, at_most: Option<u64>) -> String {
    let objective = C::Case::OBJECTIVE;
    let figures = match (best.status(), best.bound().value()) {
        (Status::Unknown, Some(bound)) => format!("no answer found, {objective} at least {bound}"),
        _ => Totals::of([best]).describe::<C::Case>(),
    };
    let verdict = at_most.map(|at_most| {
        let verdict =
            best.allows(at_most).map_or("undecided", |allows| if allows { "possible" } else { "impossible" });
        format!("; {objective} at most {at_most} is {verdict}")
    });
    format!(
        "{}: {}{}, {figures}{}",
        results.name,
        results.case_prefix(index),
        best.status(),
        verdict.unwrap_or_default()
    )
}

fn print_case<C: Supported>(case: &Selected<C>, at_most: Option<u64>) {
    let Selected { results, best, .. } = case;
    say!("{}", headline(case, at_most));
    let bound = best.bound();
    let carried = if bound.is_carried_over() { " (carried over)" } else { "" };
    say!("  bound by {}{carried}: {}", bound.by, bound.reason);
    if let Some(note) = best.note() {
        say!("  note: {note}");
    }
    let Some(answer) = best.answer() else { return };
    if let Some(score) = results.contest.score(best.case(), answer.objective()) {
        say!("  score {score} of 10");
    }
    for line in results.contest.explain(answer.answer()) {
        say!("  {line}");
    }
}
