//! Reads users' inputs, answers and reports.

use std::collections::HashMap;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, bail, ensure};
use gapless::format::text::{self, ReadError, counted};
use gapless::problem::{AnswerFile, AnswerOf};
use gapless::run::report::Report;
use gapless::run::{Bound, Checked};
use gapless::{Contest, Problem};

use super::problems::{FileKind, recognise};

pub(super) fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

/// A path as messages show it.
pub(super) fn shown(path: &Path) -> String {
    if is_stdin(path) { "standard input".into() } else { path.display().to_string() }
}

pub(super) fn read_bytes(path: &Path) -> Result<Vec<u8>> {
    let from_stdin = || {
        let mut bytes = Vec::new();
        std::io::stdin().read_to_end(&mut bytes).map(|_| bytes)
    };
    if is_stdin(path) { from_stdin() } else { std::fs::read(path) }
        .with_context(|| format!("cannot read {}", shown(path)))
}

/// A reading error with the file's name, and with what the file is instead, where that can be told.
fn explain<C: Contest>(error: ReadError, name: &str, text: &str, wanted: FileKind) -> anyhow::Error {
    let kinds = recognise(text);
    let other_input = kinds.iter().find(|&&(_, kind)| kind == FileKind::Input);
    // A damaged input can pass for an answer to the same problem, so that match proves nothing.
    let hint = match other_input.or(kinds.iter().find(|&&(problem, _)| problem != C::Case::NAME)) {
        Some((problem, FileKind::Input)) => {
            format!("\n  This is a {problem} input, not a {} {}.", C::Case::NAME, wanted.noun())
        }
        Some((problem, FileKind::Answer)) => {
            format!("\n  This looks like a {problem} answer, not a {} {}.", C::Case::NAME, wanted.noun())
        }
        None => String::new(),
    };
    anyhow!("{name}: {error}{hint}")
}

impl FileKind {
    fn noun(self) -> &'static str {
        match self {
            Self::Input => "input",
            Self::Answer => "answer",
        }
    }
}

/// An input file's cases.
pub(super) struct Input<'a, C: Contest> {
    pub(super) contest: &'a C,
    pub(super) name: String,
    pub(super) cases: Vec<Arc<C::Case>>,
}

/// An answer file after checking.
pub(super) struct Answers<A> {
    pub(super) code: Option<String>,
    /// The valid answers, each with the index of its case.
    pub(super) valid: Vec<(usize, Checked<A>)>,
    /// What is wrong with the others.
    pub(super) faults: Vec<String>,
}

impl<'a, C: Contest> Input<'a, C> {
    pub(super) fn read(contest: &'a C, path: &Path) -> Result<Self> {
        let (name, bytes) = (shown(path), read_bytes(path)?);
        let text = text::decode(&bytes);
        let cases =
            contest.read_input(&text).map_err(|error| explain::<C>(error, &name, &text, FileKind::Input))?;
        Ok(Self { contest, name, cases: cases.into_iter().map(Arc::new).collect() })
    }

    /// The index of the case that `--case` names. It may be left out if there is only one.
    pub(super) fn pick(&self, number: Option<usize>) -> Result<usize> {
        let cases = counted(self.cases.len(), "case");
        match number {
            None if self.cases.len() == 1 => Ok(0),
            None => bail!("{} has {cases}; choose one with --case N", self.name),
            Some(number) if (1..=self.cases.len()).contains(&number) => Ok(number - 1),
            Some(number) => bail!("there is no case {number}: {} has {cases}", self.name),
        }
    }

    /// "case 3: " where cases are numbered.
    pub(super) fn case_prefix(&self, index: usize) -> String {
        if C::MANY_CASES { format!("case {}: ", index + 1) } else { String::new() }
    }

    pub(super) fn parse_answers(&self, name: &str, bytes: &[u8]) -> Result<AnswerFile<AnswerOf<C>>> {
        let text = text::decode(bytes);
        self.contest
            .read_answers(&text, self.cases.len())
            .map_err(|error| explain::<C>(error, name, &text, FileKind::Answer))
    }

    pub(super) fn check_answers(&self, name: &str, bytes: &[u8]) -> Result<Answers<AnswerOf<C>>> {
        let file = self.parse_answers(name, bytes)?;
        let mut answers = Answers { code: file.code, valid: Vec::new(), faults: Vec::new() };
        for (index, answer) in file.answers {
            match Checked::new(&*self.cases[index], answer) {
                Ok(checked) => answers.valid.push((index, checked)),
                Err(violation) => {
                    answers.faults.push(format!("{name}: {}{violation}", self.case_prefix(index)))
                }
            }
        }
        answers.faults.extend(file.damage.map(|error| format!("{name}: {error}")));
        Ok(answers)
    }
}

/// The strongest bound of earlier reports, by instance hash.
pub(super) type CarriedBounds = HashMap<String, Bound>;

/// The bounds of those reports whose version is trusted.
pub(super) fn read_bounds<P: Problem>(
    paths: &[PathBuf],
    is_trusted: fn(&str) -> bool,
) -> Result<CarriedBounds> {
    let mut bounds = CarriedBounds::new();
    for path in paths {
        let report = read_report::<P>(path)?;
        if !is_trusted(&report.version) {
            say!("warning: {} is from version {:?}, so its bounds are not used", shown(path), report.version);
            continue;
        }
        for (row, bound) in report.results.iter().filter_map(|row| Some((row, row.carried_bound()?))) {
            if bounds.get(&row.instance_hash).is_none_or(|held| held.claim < bound.claim) {
                bounds.insert(row.instance_hash.clone(), bound);
            }
        }
    }
    Ok(bounds)
}

fn read_report<P: Problem>(path: &Path) -> Result<Report> {
    let bytes = read_bytes(path)?;
    let report: Report = serde_json::from_str(&text::decode(&bytes))
        .with_context(|| format!("{} is not a report", shown(path)))?;
    ensure!(
        report.problem == P::NAME,
        "{} is a report on {}, not on {}",
        shown(path),
        text::quoted(&report.problem),
        P::NAME
    );
    Ok(report)
}
