//! What a run found, in words.

use gapless::run::StoppedBy;
use gapless::{Contest, Problem, Status};

use super::Solved;
use super::progress::Totals;

/// Without `--verbose`, a long run lists this many of its open cases.
const MAX_LISTED: usize = 20;

pub(super) fn print<C: Contest>(solved: &[Solved<C>], stopped_by: StoppedBy, seconds: f64, verbose: bool) {
    if verbose || solved.len() <= MAX_LISTED {
        solved.iter().for_each(print_case);
    } else {
        let mut open = solved.iter().filter(|case| !case.best.status().is_closed());
        open.by_ref().take(MAX_LISTED).for_each(|case| say!("{}", headline(case)));
        if let more @ 1.. = open.count() {
            say!("and {more} more open cases");
        }
        say!("--verbose or --report gives every case and the reason for its bound");
    }
    if solved.len() > 1 {
        let totals = solved.iter().map(|case| Totals::of(&case.best)).fold(Totals::default(), Totals::plus);
        say!("total: {} of {} cases closed, {}", totals.closed, totals.cases, totals.describe::<C::Case>());
    }
    let ending = match stopped_by {
        StoppedBy::Finished => "finished",
        StoppedBy::TimeLimit => "stopped at the time limit",
        StoppedBy::WorkLimit => "stopped at the work limit",
        StoppedBy::Interrupt => "interrupted",
    };
    say!("{ending} after {seconds:.2} s");
}

fn headline<C: Contest>(Solved { input, index, best }: &Solved<C>) -> String {
    let figures = match (best.status(), best.bound().value()) {
        (Status::Unknown, Some(bound)) => format!("no answer found, {} at least {bound}", C::Case::OBJECTIVE),
        _ => Totals::of(best).describe::<C::Case>(),
    };
    format!("{}: {}{}, {figures}", input.name, input.case_prefix(*index), best.status())
}

fn print_case<C: Contest>(solved: &Solved<C>) {
    let Solved { input, index, best } = solved;
    say!("{}", headline(solved));
    let bound = best.bound();
    say!(
        "  bound by {}{}: {}",
        bound.by,
        if bound.carried_over { " (carried over)" } else { "" },
        bound.reason
    );
    if let Some(note) = &best.note {
        say!("  note: {note}");
    }
    if let Some(answer) = best.answer() {
        let score = input.contest.score(&input.cases[*index], answer.objective());
        score.into_iter().chain(input.contest.explain(answer.answer())).for_each(|line| say!("  {line}"));
    }
}
