//! Progress on standard error: a bar on a terminal, and occasional plain lines elsewhere.

use std::time::{Duration, Instant};

use crate::engine::Proved;
use crate::run::EngineCall;
use crate::{Best, EngineKind};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::cli::problems::Supported;
use crate::cli::standings::Totals;

const BAR_INTERVAL: Duration = Duration::from_millis(200);
const LINE_INTERVAL: Duration = Duration::from_secs(10);
const VERBOSE_LINE_INTERVAL: Duration = Duration::from_secs(1);

pub(super) struct Meter {
    /// Hidden where standard error is not a terminal.
    bar: ProgressBar,
    interval: Duration,
    last_shown: Instant,
}

impl Meter {
    pub(super) fn new(verbose: bool) -> Self {
        let style = ProgressStyle::with_template("{elapsed:>4} {bar:16} {pos}/{len} closed{wide_msg}")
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

    pub(super) fn show<'a, C: Supported>(&mut self, cases: impl Iterator<Item = &'a Best<C::Case>>) {
        if self.last_shown.elapsed() < self.interval {
            return;
        }
        self.last_shown = Instant::now();
        let totals = Totals::of(cases);
        let figures =
            totals.describe_if_they_add_up::<C>().map(|sums| format!(", {sums}")).unwrap_or_default();
        if self.bar.is_hidden() {
            say!("{:4} s: {}/{} closed{figures}", self.bar.elapsed().as_secs(), totals.closed, totals.cases);
        } else {
            self.bar.update(|state| {
                state.set_len(totals.cases);
                state.set_pos(totals.closed);
            });
            self.bar.set_message(figures);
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
