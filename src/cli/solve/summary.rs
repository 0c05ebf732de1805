//! What a run found, in words.

use std::collections::BTreeSet;
use std::io::IsTerminal;

use crate::bound::taken_on_trust;
use crate::format::logbook::MethodReport;
use crate::format::report::StoppedBy;
use crate::picture::Draw;
use crate::run::{Scope, Statistics};
use crate::{Problem, Status};

use super::job::Job;
use super::{Selected, Work};
use crate::cli::problems::Supported;
use crate::cli::standings::{FULL_MARKS, MAX_LISTED, Standing, Standings, Totals};

pub(super) fn print<C: Supported>(work: &Work<C>, stopped_by: StoppedBy) {
    let (at_most, is_verbose) = (work.options.at_most.map(u64::from), work.options.verbose);
    let standing = work.jobs.iter().map(|Job { results, counted, .. }| Standing {
        results,
        selected: counted,
        is_invalid: false,
    });
    let standings = Standings { inputs: standing.collect(), unreadable: &work.unreadable };
    let count = work.selected().count();
    let is_detailed = is_verbose || (work.jobs.len() == 1 && count <= MAX_LISTED);
    for case in work.selected() {
        if is_detailed {
            print_case(&case, at_most);
        } else if !C::MANY_CASES && (at_most.is_some() || case.best.note().is_some()) {
            say!("{}", headline(&case, at_most));
            print_note(&case);
        }
    }
    if count == 0 {
        say!("no case is open");
    } else if !is_detailed {
        say!("--verbose or --report gives every case and the reason for its bound");
    }
    let is_contest = work.jobs.len() + work.unreadable.len() > 1;
    if is_contest || work.jobs[0].counted.len() > 1 {
        standings.say_open_cases(if is_verbose { usize::MAX } else { MAX_LISTED });
        if is_contest {
            say!("{}", standings.overview());
        }
        say!("{}", standings.total());
    }
    let scopes = work.selected().filter_map(|case| case.best.scope());
    for (phrase, assumptions) in
        BTreeSet::from_iter(scopes.map(|scope| (scope.phrase(), scope.assumptions())))
    {
        say!("these results hold {phrase}, and assume that {}", assumptions.join("; "));
    }
    if let Some(trusted) = taken_on_trust(work.selected().map(|case| case.best.bound())) {
        say!("{trusted}");
    }
    if is_verbose {
        print_methods(&work.statistics);
    }
    let ending = match stopped_by {
        StoppedBy::TimeLimit => "stopped at the time limit",
        StoppedBy::WorkLimit => "stopped at the work limit",
        StoppedBy::Interrupt => "interrupted",
        _ => "finished",
    };
    say!("{ending} after {:.2} s", work.started.elapsed().as_secs_f64());
}

fn print_methods(statistics: &Statistics) {
    say!("{:17}{:>13}{:>10}{:>9}{:>8}", "method", "work", "seconds", "answers", "bounds");
    for MethodReport { name, work, seconds, answers, bounds, .. } in statistics.methods() {
        say!("{name:17}{work:>13}{seconds:>10.2}{answers:>9}{bounds:>8}");
    }
    say!("peak memory {} MB", statistics.peak_memory() >> 20);
}

fn headline<C: Supported>(&Selected { results, index, best }: &Selected<C>, at_most: Option<u64>) -> String {
    let (place, objective) =
        (format!("{}: {}", results.name, results.case_prefix(index)), C::Case::OBJECTIVE);
    if let Some(Scope::Part { name, .. }) = best.scope().map(|scope| &**scope) {
        return match (best.objective(), best.status()) {
            (Some(reached), _) => format!("{place}`{name}` has an answer, with {objective} {reached}"),
            (None, Status::Infeasible) => format!("{place}`{name}` has no answer"),
            (None, _) => format!("{place}`{name}` is undecided"),
        };
    }
    let figures = match (best.status(), best.bound().value()) {
        (Status::Unknown, Some(bound)) => format!("no answer found, {objective} at least {bound}"),
        _ => Totals::of([best]).describe::<C::Case>(),
    };
    let verdict = at_most.map(|at_most| {
        let verdict =
            best.allows(at_most).map_or("undecided", |allows| if allows { "possible" } else { "impossible" });
        format!("; {objective} at most {at_most} is {verdict}")
    });
    let phrase = best.scope().map(|scope| format!(" {}", scope.phrase())).unwrap_or_default();
    format!("{place}{}{phrase}, {figures}{}", best.status(), verdict.unwrap_or_default())
}

fn print_case<C: Supported>(case: &Selected<C>, at_most: Option<u64>) {
    let Selected { results, best, .. } = case;
    say!("{}", headline(case, at_most));
    let bound = best.bound();
    let carried = if bound.is_carried_over() { " (carried over)" } else { "" };
    if best.status() == Status::Infeasible || best.scope().is_none_or(|scope| scope.target().is_none()) {
        say!("  bound by {}{carried}: {}", bound.by, bound.reason);
    }
    print_note(case);
    let Some(answer) = best.answer() else { return };
    if let Some(score) = results.contest.score(best.case(), answer.objective()) {
        say!("  score {score} of {FULL_MARKS}");
    }
    let mut lines = results.contest.explain(answer.answer());
    if std::io::stderr().is_terminal() {
        lines.extend(best.case().sketch(answer.answer()));
    }
    for line in lines {
        say!("  {line}");
    }
}

fn print_note<C: Supported>(case: &Selected<C>) {
    if let Some(note) = case.best.note() {
        say!("  note: {note}");
    }
}
