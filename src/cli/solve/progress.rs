//! Progress on standard error: a bar on a terminal, and occasional plain lines elsewhere.

use std::time::{Duration, Instant};

use gapless::run::Progress;
use gapless::{Best, Problem};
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
    pub(super) fn of<A>(best: &Best<A>) -> Self {
        let (objective, bound) = best.objective().zip(best.bound().value()).unwrap_or_default();
        Self {
            cases: 1,
            closed: best.status().is_closed().into(),
            objective,
            bound,
            unanswered: best.answer().is_none().into(),
        }
    }

    pub(super) fn plus(self, other: Self) -> Self {
        Self {
            cases: self.cases + other.cases,
            closed: self.closed + other.closed,
            objective: self.objective + other.objective,
            bound: self.bound + other.bound,
            unanswered: self.unanswered + other.unanswered,
        }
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

    pub(super) fn show<P: Problem>(&mut self, progress: &Progress<P>) {
        if self.last_shown.elapsed() < self.interval {
            return;
        }
        self.last_shown = Instant::now();
        let totals = progress.map(Totals::of).into_iter().fold(Totals::default(), Totals::plus);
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
