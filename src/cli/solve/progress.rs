//! Progress on standard error: a bar on a terminal, and occasional plain lines elsewhere.

use std::time::{Duration, Instant};

use gapless::engine::Proved;
use gapless::run::EngineCall;
use gapless::{Best, EngineKind, Problem, Solvable};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

const BAR_INTERVAL: Duration = Duration::from_millis(200);
const LINE_INTERVAL: Duration = Duration::from_secs(10);
const VERBOSE_LINE_INTERVAL: Duration = Duration::from_secs(1);

/// Sums over cases.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Totals {
    pub(super) cases: u64,
    pub(super) closed: u64,
    /// Over the cases that have an answer, like the bound.
    objective: u64,
    bound: u64,
    unanswered: u64,
}

impl Totals {
    pub(super) fn of<'a, P: Solvable>(cases: impl IntoIterator<Item = &'a Best<P>>) -> Self {
        let mut totals = Self::default();
        for best in cases {
            let (objective, bound) = best.objective().zip(best.bound().value()).unwrap_or_default();
            totals.cases += 1;
            totals.closed += u64::from(best.status().is_closed());
            totals.objective += objective;
            totals.bound += bound;
            totals.unanswered += u64::from(best.answer().is_none());
        }
        totals
    }

    /// "perimeter 20, bound 18, gap 2 (10.00%)".
    pub(super) fn describe<P: Problem>(self) -> String {
        let Self { objective, bound, unanswered, .. } = self;
        if unanswered == self.cases {
            return "no answer".into();
        }
        let gap = objective - bound;
        let percent =
            if gap > 0 { format!(" ({:.2}%)", 100.0 * gap as f64 / objective as f64) } else { String::new() };
        let without = if unanswered > 0 { format!(", {unanswered} with no answer") } else { String::new() };
        format!("{} {objective}, bound {bound}, gap {gap}{percent}{without}", P::OBJECTIVE)
    }
}

pub(super) struct Meter {
    /// Hidden where standard error is not a terminal.
    bar: ProgressBar,
    interval: Duration,
    last_shown: Instant,
}

impl Meter {
    pub(super) fn new(verbose: bool) -> Self {
        let style = ProgressStyle::with_template("{elapsed:>4} {bar:16} {pos}/{len} closed, {wide_msg}")
            .expect("a valid template");
        let bar = ProgressBar::no_length().with_style(style).with_finish(ProgressFinish::AndClear);
        let interval = match (bar.is_hidden(), verbose) {
            (false, _) => BAR_INTERVAL,
            (true, true) => VERBOSE_LINE_INTERVAL,
            (true, false) => LINE_INTERVAL,
        };
        Self { bar, interval, last_shown: Instant::now() }
    }

    /// Prints a line above the bar.
    pub(super) fn say(&self, line: &str) {
        self.bar.suspend(|| say!("{line}"));
    }

    pub(super) fn show<'a, P: Solvable>(&mut self, cases: impl Iterator<Item = &'a Best<P>>) {
        if self.last_shown.elapsed() < self.interval {
            return;
        }
        self.last_shown = Instant::now();
        let totals = Totals::of(cases);
        if self.bar.is_hidden() {
            say!(
                "{:4} s: {}/{} closed, {}",
                self.bar.elapsed().as_secs(),
                totals.closed,
                totals.cases,
                totals.describe::<P>()
            );
        } else {
            self.bar.update(|state| {
                state.set_len(totals.cases);
                state.set_pos(totals.closed);
            });
            self.bar.set_message(totals.describe::<P>());
        }
    }
}

/// The model's size, the verdict, the effort and the time.
pub(super) fn describe_call(call: &EngineCall) -> String {
    let verdict = match (call.has_solution, call.proved) {
        (_, Proved::Infeasible) => "infeasible".into(),
        (true, Proved::AtLeast(bound)) => format!("solved, at least {bound}"),
        (false, Proved::AtLeast(bound)) => format!("undecided, at least {bound}"),
        (true, Proved::Nothing) => "solved".into(),
        (false, Proved::Nothing) => "undecided".to_string(),
    };
    let unit = if call.kind == EngineKind::Sat { "conflicts" } else { "nodes" };
    let effort = call.effort.map(|count| format!(", {count} {unit}")).unwrap_or_default();
    format!(
        "{} on {} ({} variables, {} constraints, {} nonzeros): {verdict}{effort}, {:.3} s",
        call.engine, call.subproblem, call.variables, call.constraints, call.nonzeros, call.seconds
    )
}
