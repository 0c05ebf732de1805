//! Many results at a glance: totals, the table of a contest's inputs, and the cases that are still open.

use std::cmp::Reverse;

use crate::format::text::counted;
use crate::picture::Draw;
use crate::store::Results;
use crate::{Best, Problem, Solvable};

use super::problems::Supported;

/// Without `--verbose`, no more cases than this are listed.
pub(super) const MAX_LISTED: usize = 20;
pub(super) const FULL_MARKS: usize = 10;

/// Sums over cases.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Totals {
    pub(super) cases: u64,
    pub(super) closed: u64,
    /// Over the cases that have an answer, like the bound.
    pub(super) objective: u64,
    pub(super) bound: u64,
    pub(super) unanswered: u64,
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

    /// The cases of one file add up. The steps or segments of unrelated inputs do not.
    pub(super) fn describe_if_they_add_up<C: Supported>(self) -> Option<String> {
        (C::MANY_CASES || self.cases == 1).then(|| self.describe::<C::Case>())
    }
}

/// One input of a contest.
pub(super) struct Standing<'a, C: Supported> {
    pub(super) results: &'a Results<'a, C>,
    /// The indices of the cases that count.
    pub(super) selected: &'a [usize],
    /// Whether the contest would refuse its answer file.
    pub(super) is_invalid: bool,
}

impl<C: Supported> Standing<'_, C> {
    fn cases(&self) -> impl Iterator<Item = &Best<C::Case>> {
        self.selected.iter().map(|&index| &self.results.cases[index])
    }

    /// There is none where the contest has no scale for the input.
    pub(super) fn score(&self) -> Option<f64> {
        let best = self.cases().next()?;
        let score = self.results.contest.score(best.case(), best.objective().unwrap_or(u64::MAX))?;
        Some(if best.answer().is_some() && !self.is_invalid { score } else { 0.0 })
    }

    fn cells(&self) -> [String; 6] {
        let totals = Totals::of(self.cases());
        let lone = self.cases().next().filter(|_| totals.cases == 1);
        let is_answered = totals.unanswered < totals.cases;
        let bound = lone.map_or(is_answered.then_some(totals.bound), |best| best.bound().value());
        let status = match lone {
            _ if self.is_invalid => "invalid".into(),
            Some(best) => best.status().to_string(),
            None if totals.closed == totals.cases => "optimal".into(),
            None if totals.unanswered > 0 => format!("{} unanswered", totals.unanswered),
            None => format!("{} open", totals.cases - totals.closed),
        };
        let shown = |figure: Option<u64>| figure.map_or("-".into(), |figure| figure.to_string());
        [
            self.results.name.clone(),
            shown(is_answered.then_some(totals.objective)),
            shown(bound),
            shown(is_answered.then_some(totals.objective - totals.bound)),
            status,
            self.score().map_or("-".into(), |score| score.to_string()),
        ]
    }
}

/// All the inputs of a command.
pub(super) struct Standings<'a, C: Supported> {
    pub(super) inputs: Vec<Standing<'a, C>>,
    /// The names of those that could not be used.
    pub(super) unreadable: &'a [String],
}

impl<C: Supported> Standings<'_, C> {
    /// A heading, and a line for each input.
    pub(super) fn overview(&self) -> String {
        const IS_TEXT: [bool; 6] = [true, false, false, false, true, false];
        let mut rows =
            vec![["input", C::Case::OBJECTIVE, "bound", "gap", "status", "score"].map(String::from)];
        rows.extend(self.inputs.iter().map(Standing::cells));
        rows.extend(
            self.unreadable.iter().map(|name| [name, "-", "-", "-", "unusable", "-"].map(String::from)),
        );
        let widths: [usize; 6] = std::array::from_fn(|column| {
            rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0)
        });
        let line = |row: &[String; 6]| {
            let padded: [String; 6] = std::array::from_fn(|column| {
                let (cell, width) = (row[column].replace(char::is_control, "\u{fffd}"), widths[column]);
                if IS_TEXT[column] { format!("{cell:width$}") } else { format!("{cell:>width$}") }
            });
            padded.join("  ")
        };
        Vec::from_iter(rows.iter().map(line)).join("\n")
    }

    /// "total: 10 of 10 cases closed, score 100 of 100".
    pub(super) fn total(&self) -> String {
        let totals = Totals::of(self.inputs.iter().flat_map(Standing::cases));
        let closed =
            Totals::of(self.inputs.iter().filter(|input| !input.is_invalid).flat_map(Standing::cases)).closed;
        let mut parts = vec![format!("total: {closed} of {} cases closed", totals.cases)];
        parts.extend(totals.describe_if_they_add_up::<C>());
        let scores = Vec::from_iter(self.inputs.iter().filter_map(Standing::score));
        if !scores.is_empty() {
            let sum = (scores.iter().sum::<f64>() * 1e6).round() / 1e6;
            parts.push(format!("score {sum} of {}", FULL_MARKS * (scores.len() + self.unreadable.len())));
        }
        if !self.unreadable.is_empty() {
            parts.push(format!("{} unusable", counted(self.unreadable.len(), "input")));
        }
        parts.join(", ")
    }

    /// Lists the answered cases of Tetris files that have a gap, the widest first.
    pub(super) fn say_open_cases(&self, most: usize) {
        let mut open = Vec::new();
        for Standing { results, selected, .. } in self.inputs.iter().filter(|_| C::MANY_CASES) {
            for &index in *selected {
                let totals = Totals::of([&results.cases[index]]);
                open.extend((totals.objective > totals.bound).then_some((results, index, totals)));
            }
        }
        open.sort_by_cached_key(|(.., totals)| Reverse(totals.objective - totals.bound));
        if !open.is_empty() {
            say!("open cases, the widest gap first:");
        }
        for (results, index, totals) in open.iter().take(most) {
            let input = if self.inputs.len() > 1 { format!("{}: ", results.name) } else { String::new() };
            let pieces = results.cases[*index].case().describe();
            say!("  {input}{}{}; {pieces}", results.case_prefix(*index), totals.describe::<C::Case>());
        }
        if open.len() > most {
            say!("  and {} more", open.len() - most);
        }
    }
}
