//! The JSON report, and how two of them merge. Fields may be added; none is ever removed or changed.

use std::collections::{HashMap, HashSet};
use std::io::{self, BufWriter, Write};
use std::path::{Component, Path, PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::logbook::{Effort, Improvement, Logbook, MethodReport, RunSettings, or_default, readable_items};
use crate::bound::{Bound, Claim, Status, Trust};
use crate::problem::Problem;

/// The release.
pub(crate) const VERSION: &str = env!("CARGO_PKG_VERSION");

/// Each release and `bound_by` that is known to have given a false bound. These are not carried over.
const FAULTY_METHODS: &[(&str, &str)] = &[];

/// Why a run ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum StoppedBy {
    /// Every case is closed, or no method is left for it.
    Finished,
    /// The time limit.
    TimeLimit,
    /// The work limit.
    WorkLimit,
    /// A signal.
    Interrupt,
    /// It had not ended when this was saved.
    Running,
}

/// What the runs so far have found. All but `results` describes the latest run.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Report {
    /// The release that wrote it.
    pub version: String,
    /// The problem's name.
    pub problem: String,
    /// The length of the run.
    pub seconds: f64,
    /// Why the run ended.
    pub stopped_by: StoppedBy,
    /// Whether the same command gives the same results again.
    #[serde(default)]
    pub repeatable: bool,
    /// Whether `verify` wrote it, so that each bound in it has been verified.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub verified: bool,
    /// Of the latest `solve`.
    #[serde(default, deserialize_with = "or_default", skip_serializing_if = "Option::is_none")]
    pub(crate) settings: Option<RunSettings>,
    /// Of the latest `solve`.
    #[serde(default, deserialize_with = "readable_items", skip_serializing_if = "Vec::is_empty")]
    pub methods: Vec<MethodReport>,
    /// In bytes, with child processes.
    #[serde(default, deserialize_with = "or_default", skip_serializing_if = "Option::is_none")]
    pub peak_memory: Option<u64>,
    /// A row for each case.
    pub results: Vec<CaseReport>,
    /// The rows of cases that an edit of their input has replaced. Their bounds serve if those cases come back.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) replaced: Vec<CaseReport>,
    /// What a later release or the user added.
    #[serde(flatten)]
    other_fields: Map<String, Value>,
}

/// One case of a [`Report`].
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct CaseReport {
    /// The name of its input.
    pub input: String,
    /// Counted from 1.
    pub case: usize,
    /// How far it is settled.
    pub status: Status,
    /// Of the answer that the run holds.
    pub objective: Option<u64>,
    /// There is none if it is infeasible.
    pub lower_bound: Option<u64>,
    /// The contest's points, where it gives any.
    #[serde(default)]
    pub score: Option<f64>,
    /// The method that found the answer.
    pub found_by: Option<String>,
    /// The method that proved the bound.
    pub bound_by: String,
    /// The bound's reason in words.
    #[serde(default)]
    pub bound_reason: String,
    /// Whether the bound came from a report, in whole or in part.
    #[serde(default)]
    pub carried_over: bool,
    /// The release that proved the bound. Empty in a file that has only its own release's bounds.
    #[serde(default)]
    pub proved_in: String,
    /// The parts that are refuted on the way to a higher bound.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) refuted: Vec<RefutedPart>,
    /// The result of the user's own question, if the latest run asked one. Its bound is none of the case's.
    #[serde(default, deserialize_with = "or_default", skip_serializing_if = "Option::is_none")]
    pub(crate) question: Option<QuestionReport>,
    /// Why it stays open, if a limit is not the reason.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub note: Option<String>,
    /// The time that the run spent on it.
    pub seconds: f64,
    /// Its fingerprint, in hexadecimal.
    pub instance_hash: String,
    /// Each improvement, through all runs.
    #[serde(default, deserialize_with = "readable_items")]
    pub history: Vec<Improvement>,
    /// Kept while the case is open.
    #[serde(default, deserialize_with = "or_default", skip_serializing_if = "Effort::is_empty")]
    pub(crate) effort: Effort,
    #[serde(flatten)]
    other_fields: Map<String, Value>,
}

/// What holds only under a user's constraints, or within one subproblem.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct QuestionReport {
    /// In words, such as "under your constraints".
    pub(crate) scope: String,
    pub(crate) status: Status,
    pub(crate) objective: Option<u64>,
    pub(crate) lower_bound: Option<u64>,
    pub(crate) bound_by: String,
    pub(crate) bound_reason: String,
}

/// A subproblem that holds no answer.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct RefutedPart {
    pub(crate) subproblem: String,
    /// The objective that it asks for.
    pub(crate) at_most: u64,
    pub(crate) by: String,
    pub(crate) proved_in: String,
}

/// Why a file cannot be used as a report.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReportError {
    /// It is not JSON, or lacks a field.
    #[error("it is not a report: {0}")]
    Unreadable(serde_json::Error),
    /// It is on another problem.
    #[error("it is a report on {found:?}, not on {wanted}")]
    OtherProblem {
        /// That problem.
        found: String,
        /// This one.
        wanted: &'static str,
    },
}

impl Report {
    /// A report on these rows.
    pub fn new<P: Problem>(seconds: f64, stopped_by: StoppedBy, results: Vec<CaseReport>) -> Self {
        Self {
            version: VERSION.into(),
            problem: P::NAME.into(),
            seconds: to_milliseconds(seconds),
            stopped_by,
            repeatable: false,
            verified: false,
            settings: None,
            methods: Vec::new(),
            peak_memory: None,
            results,
            replaced: Vec::new(),
            other_fields: Map::new(),
        }
    }

    /// Reads a report on this problem, from any release.
    pub fn parse<P: Problem>(text: &str) -> Result<Self, ReportError> {
        let mut report: Self = serde_json::from_str(text).map_err(ReportError::Unreadable)?;
        if report.problem != P::NAME {
            return Err(ReportError::OtherProblem { found: report.problem, wanted: P::NAME });
        }
        for row in report.results.iter_mut().filter(|row| row.proved_in.is_empty()) {
            row.proved_in.clone_from(&report.version);
        }
        Ok(report)
    }

    /// Every row, whether or not its case is still in its input.
    pub fn rows(&self) -> impl Iterator<Item = &CaseReport> {
        self.results.iter().chain(&self.replaced)
    }

    /// The text of its file.
    pub fn to_json(&self) -> String {
        let mut bytes = Vec::new();
        self.write_json(&mut bytes).expect("a report has only plain data");
        String::from_utf8(bytes).expect("JSON is text")
    }

    pub(crate) fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        // JSON comes in very small pieces, and a call through `dyn` for each would take most of the time.
        let mut out = BufWriter::new(out);
        serde_json::to_writer_pretty(&mut out, self)?;
        writeln!(out)?;
        out.flush()
    }

    /// This report over an earlier one. Each case keeps its better bound, and other cases keep their rows.
    pub(crate) fn merged_over(mut self, earlier: Self) -> Self {
        let mut inputs: HashMap<String, usize> = HashMap::new();
        for row in earlier.results.iter().chain(&self.results) {
            let rank = inputs.len();
            inputs.entry(row.input.clone()).or_insert(rank);
        }
        let places: HashMap<_, usize> = self.results.iter().map(CaseReport::identity).zip(0..).collect();
        let renewed: HashSet<_> = self.results.iter().map(CaseReport::place).collect();
        let current = earlier.results.into_iter().map(|row| (row, true));
        for (old, is_current) in current.chain(earlier.replaced.into_iter().map(|row| (row, false))) {
            match places.get(&old.identity()) {
                Some(&place) => self.results[place].keep_best_of(old),
                None if is_current && !renewed.contains(&old.place()) => self.results.push(old),
                None => self.replaced.push(old),
            }
        }
        self.results.sort_by_cached_key(|row| (inputs[&row.input], row.case));
        if self.settings.is_none() {
            self.settings = earlier.settings;
            self.methods = earlier.methods;
        }
        self.peak_memory = self.peak_memory.or(earlier.peak_memory);
        self.other_fields = earlier.other_fields;
        self
    }

    /// Gives each row that has no answer the one that `earlier` records, if the bound allows it.
    pub(crate) fn recall_answers(&mut self, earlier: &Self) {
        let known: HashMap<_, _> = earlier.results.iter().map(|row| (row.identity(), row)).collect();
        for row in self.results.iter_mut().filter(|row| row.objective.is_none()) {
            if let Some(old) = known.get(&row.identity())
                && let Some(objective) =
                    old.objective.filter(|&objective| row.claim() <= Claim::AtLeast(objective))
            {
                row.set_answer(objective, old.found_by.clone());
                row.score = row.score.or(old.score);
            }
        }
    }

    /// Drops the rows of the cases that `other` has.
    pub(crate) fn forget_cases_of(&mut self, other: &Self) {
        let renewed: HashSet<_> = other.results.iter().map(CaseReport::identity).collect();
        for rows in [&mut self.results, &mut self.replaced] {
            rows.retain(|row| !renewed.contains(&row.identity()));
        }
    }
}

impl CaseReport {
    /// The row of a case with this bound and no answer.
    pub(crate) fn new(input: &str, number: usize, case: &impl Problem, bound: &Bound) -> Self {
        let mut row = Self {
            input: input.into(),
            case: number,
            status: Status::Unknown,
            objective: None,
            lower_bound: None,
            score: None,
            found_by: None,
            bound_by: String::new(),
            bound_reason: String::new(),
            carried_over: false,
            proved_in: String::new(),
            refuted: Vec::new(),
            question: None,
            note: None,
            seconds: 0.0,
            instance_hash: instance_hash(case),
            history: Vec::new(),
            effort: Effort::default(),
            other_fields: Map::new(),
        };
        row.set_bound(bound);
        row
    }

    pub(crate) fn set_answer(&mut self, objective: u64, found_by: Option<String>) {
        self.status = Status::of(Some(objective), self.claim());
        self.objective = Some(objective);
        self.found_by = found_by;
    }

    /// Moves the bound to the user's question, which `phrase` names, and gives the case a plain one.
    pub(crate) fn set_apart(&mut self, phrase: &str, plain: &Bound) {
        let bound_reason = format!("{phrase}: {}", self.bound_reason);
        let Self { status, objective, lower_bound, .. } = *self;
        let (scope, bound_by) = (phrase.into(), self.bound_by.clone());
        self.question =
            Some(QuestionReport { scope, status, objective, lower_bound, bound_by, bound_reason });
        self.set_bound(plain);
    }

    /// The row with the bound of the user's question, if it has one. It is for a table, which nothing reads back.
    pub(crate) fn into_asked(self) -> Self {
        let Some(QuestionReport { status, lower_bound, bound_by, bound_reason, .. }) = self.question.clone()
        else {
            return self;
        };
        Self { status, lower_bound, bound_by, bound_reason, ..self }
    }

    fn set_bound(&mut self, bound: &Bound) {
        self.status = Status::of(self.objective, bound.claim);
        self.lower_bound = bound.value();
        self.bound_by.clone_from(&bound.by);
        self.bound_reason.clone_from(&bound.reason);
        self.carried_over = bound.is_carried_over();
        self.proved_in = bound.carried_from.as_deref().unwrap_or(VERSION).into();
    }

    pub(crate) fn logbook(&self) -> Logbook {
        Logbook { history: self.history.clone(), effort: self.effort.clone() }
    }

    /// The effort is of use only while the case is open.
    pub(crate) fn set_logbook(&mut self, Logbook { history, effort }: Logbook) {
        self.history = history;
        self.effort = if self.status.is_closed() { Effort::default() } else { effort };
    }

    /// How far the answer can be from the best.
    pub fn gap(&self) -> Option<u64> {
        self.objective?.checked_sub(self.lower_bound?)
    }

    fn claim(&self) -> Claim {
        match (self.status, self.lower_bound) {
            (Status::Infeasible, _) => Claim::Infeasible,
            (_, bound) => Claim::AtLeast(bound.unwrap_or(0)),
        }
    }

    /// The bound that this row records, marked as carried over, unless its method was faulty.
    pub(crate) fn carried_bound(&self) -> Option<Bound> {
        self.bound_unless_by(FAULTY_METHODS)
    }

    fn bound_unless_by(&self, faulty: &[(&str, &str)]) -> Option<Bound> {
        let bound = Bound { carried_from: Some(self.proved_in.clone()), ..self.bound() };
        (!faulty.contains(&(&self.proved_in, &self.bound_by))).then_some(bound)
    }

    /// The bound as the run that made this row held it.
    fn bound(&self) -> Bound {
        let carried_from = self.carried_over.then(|| self.proved_in.clone());
        Bound {
            trust: Trust::in_report(&self.bound_by),
            carried_from,
            ..Bound::new(self.claim(), &self.bound_by, &self.bound_reason)
        }
    }

    /// The refuted parts, but for those of a faulty method.
    pub(crate) fn carried_parts(&self) -> impl Iterator<Item = &RefutedPart> {
        self.refuted.iter().filter(|part| !FAULTY_METHODS.contains(&(&part.proved_in, &part.by)))
    }

    /// The same case of the same file, by whatever path the file was named.
    fn identity(&self) -> (String, usize, String) {
        let file_name = Path::new(&self.input).file_name().unwrap_or_default();
        (self.instance_hash.clone(), self.case, file_name.to_string_lossy().into())
    }

    /// Its input and its number there, which an edit can give to another case.
    fn place(&self) -> (PathBuf, usize) {
        (Path::new(&self.input).components().filter(|part| *part != Component::CurDir).collect(), self.case)
    }

    fn keep_best_of(&mut self, old: Self) {
        // The answer to a user's question does not take the place of a better one to the case.
        let is_better = |&known: &u64| {
            self.objective.is_none_or(|own| known < own) && self.claim() <= Claim::AtLeast(known)
        };
        if let Some(known) = old.objective.filter(is_better).filter(|_| self.question.is_some()) {
            self.set_answer(known, old.found_by.clone());
            self.score = old.score;
        }
        let is_beaten = |claim: Claim| self.objective.is_some_and(|reached| claim > Claim::AtLeast(reached));
        if let Some(bound) = old.carried_bound()
            && bound.is_better_than(&self.bound())
            && !is_beaten(bound.claim)
        {
            self.set_bound(&bound);
        }
        for part in old.carried_parts() {
            if !self.refuted.iter().any(|own| own.subproblem == part.subproblem) {
                self.refuted.push(part.clone());
            }
        }
        let claim = self.claim();
        self.refuted.retain(|part| Claim::AtLeast(part.at_most) >= claim);
        let mut logbook = self.logbook();
        // A closed case's row has no effort, and its history is the whole story.
        if !self.status.is_closed() || logbook.history.is_empty() {
            logbook.merge(old.logbook());
        }
        self.set_logbook(logbook);
        if self.objective == old.objective {
            self.score = self.score.or(old.score);
        }
        self.other_fields = old.other_fields;
    }
}

/// A case's `instance_hash`.
pub(crate) fn instance_hash(case: &impl Problem) -> String {
    format!("{:032x}", case.fingerprint())
}

pub(crate) fn to_milliseconds(seconds: f64) -> f64 {
    (seconds * 1000.0).round() / 1000.0
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tetris::Pieces;

    #[test]
    fn a_bound_keeps_its_release_through_merges_and_is_dropped_only_if_that_one_was_faulty() {
        let stored = include_str!("../../tests/data/stored/0.1.0/tetris.json").replace("0.1.0", "0.0.7");
        let old = Report::parse::<Pieces>(&stored).unwrap();
        let merged = Report::new::<Pieces>(0.0, StoppedBy::Finished, Vec::new()).merged_over(old);
        let row = &Report::parse::<Pieces>(&merged.to_json()).unwrap().results[0];

        assert_eq!(row.bound_unless_by(&[("0.0.7", "t-parity")]), None);
        let others = [("0.0.7", "area"), (VERSION, "t-parity")];
        assert_eq!(row.bound_unless_by(&others).unwrap().value(), Some(20));
    }
}
