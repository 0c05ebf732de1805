//! All that is known of one input, and how answer files and reports add to it.

use std::collections::HashMap;

use crate::format::report::{CaseReport, Report, instance_hash};
use crate::format::text::counted;
use crate::format::{Contest, ReadError};
use crate::problem::Problem;
use crate::run::{Best, Solvable};

/// The code that stands for none.
const NO_CODE: &str = "0";

/// The cases of one input, each with its best answer and bound.
#[derive(Debug)]
#[non_exhaustive]
pub struct Results<'a, C: Contest<Case: Solvable>> {
    /// The formats of its files.
    pub contest: &'a C,
    /// The input's name, for reports and messages.
    pub name: String,
    /// In the input's order.
    pub cases: Vec<Best<C::Case>>,
    /// The contestant's code, in a format that has one.
    pub code: Option<String>,
}

/// What one answer file held.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Intake {
    /// The contestant's code, if it has one.
    pub code: Option<String>,
    /// How many of its answers are valid.
    pub valid_count: usize,
    /// For each case that it improved: its index, and the objective before if there was one.
    pub gains: Vec<(usize, Option<u64>)>,
    /// What is wrong with each answer that was left out.
    pub faults: Vec<String>,
    /// Why those look meant for another input, and not damaged, if they do.
    pub mismatch: Option<String>,
    /// The fault of the first answer that keeps the rules but is none to the user's question.
    pub(crate) out_of_scope: Option<String>,
}

impl<'a, C: Contest<Case: Solvable>> Results<'a, C> {
    /// The cases of an input's text, with nothing known of them.
    pub fn read(contest: &'a C, name: &str, text: &str) -> Result<Self, ReadError> {
        let cases = contest.read_input(text)?.into_iter().map(Best::new).collect();
        Ok(Self { contest, name: name.into(), cases, code: None })
    }

    /// The same cases, with nothing known of them.
    #[must_use]
    pub(crate) fn without_results(&self) -> Self {
        let cases = self.cases.iter().map(|best| Best::of_shared(best.case().clone())).collect();
        Self { contest: self.contest, name: self.name.clone(), cases, code: None }
    }

    /// "case 3: " where cases are numbered.
    pub(crate) fn case_prefix(&self, index: usize) -> String {
        if C::MANY_CASES { format!("case {}: ", index + 1) } else { String::new() }
    }

    /// Keeps each valid answer in a file's text that is the best for its case. The code is left to the caller.
    pub fn take_in(&mut self, text: &str) -> Result<Intake, ReadError> {
        self.take_in_where(text, |_| true)
    }

    pub(super) fn take_in_where(
        &mut self,
        text: &str,
        is_wanted: impl Fn(usize) -> bool,
    ) -> Result<Intake, ReadError> {
        let file = self.contest.read_answers(text)?;
        let mut intake = Intake { code: file.code.filter(|code| code != NO_CODE), ..Intake::default() };
        intake.faults.extend(file.damage.iter().map(ToString::to_string));
        let mut invalid = Vec::new();
        for (index, answer) in file.answers.into_iter().filter(|&(index, _)| is_wanted(index)) {
            let prefix = self.case_prefix(index);
            let Some(best) = self.cases.get_mut(index) else {
                let cause = format!(
                    "it answers case {}, and the input has {}",
                    index + 1,
                    counted(self.cases.len(), "case")
                );
                intake.faults.push(cause.clone());
                intake.mismatch = Some(format!("it answers another input: {cause}"));
                continue;
            };
            let before = best.objective();
            match best.try_offer(answer) {
                Ok(_) => intake.valid_count += 1,
                Err((answer, violation)) if best.scope().is_some() && best.case().check(&answer).is_ok() => {
                    intake.faults.push(format!("{prefix}{violation}"));
                    intake.out_of_scope.get_or_insert(format!("{prefix}{violation}"));
                }
                Err((answer, violation)) => invalid.push((index, answer, violation)),
            }
            if best.objective() != before {
                intake.gains.push((index, before));
            }
        }
        let faults =
            invalid.iter().map(|(index, _, violation)| format!("{}{violation}", self.case_prefix(*index)));
        intake.faults.extend(faults);
        let judged: Vec<_> = invalid
            .iter()
            .map(|(index, answer, violation)| (&**self.cases[*index].case(), answer, violation))
            .collect();
        intake.mismatch = intake.mismatch.or_else(|| self.contest.mismatch(&judged));
        Ok(intake)
    }

    /// Carries over what a report has proved of the cases that `is_wanted`. Returns how many it had.
    pub fn resume(&mut self, report: &Report, is_wanted: impl Fn(usize) -> bool) -> usize {
        self.take_rows(report, is_wanted, Best::carry_over)
    }

    /// As [`Self::resume`], but the bounds are only kept to be proved again.
    pub(crate) fn resume_unproved(&mut self, report: &Report, is_wanted: impl Fn(usize) -> bool) {
        self.take_rows(report, is_wanted, Best::carry_over_unproved);
    }

    fn take_rows(
        &mut self,
        report: &Report,
        is_wanted: impl Fn(usize) -> bool,
        take: fn(&mut Best<C::Case>, &CaseReport),
    ) -> usize {
        let mut rows: HashMap<&str, Vec<&CaseReport>> = HashMap::new();
        for row in report.rows() {
            rows.entry(&row.instance_hash).or_default().push(row);
        }
        // Of many equal cases, the few strongest rows say it all.
        for same in rows.values_mut() {
            same.sort_by_cached_key(|row| std::cmp::Reverse(row.carried_bound().map(|bound| bound.claim)));
            same.truncate(16);
        }
        let mut known = 0;
        for (_, best) in self.cases.iter_mut().enumerate().filter(|&(index, _)| is_wanted(index)) {
            let Some(own) = rows.get(instance_hash(&**best.case()).as_str()) else { continue };
            known += 1;
            for row in own {
                take(best, row);
            }
        }
        known
    }

    pub(crate) fn row(&self, index: usize) -> CaseReport {
        let best = &self.cases[index];
        let mut row = best.to_report(&self.name, index + 1);
        row.score = best.objective().and_then(|objective| self.contest.score(best.case(), objective));
        row
    }

    /// Each case's row of a report.
    pub fn rows(&self) -> Vec<CaseReport> {
        (0..self.cases.len()).map(|index| self.row(index)).collect()
    }

    /// The answer file, unless no case has an answer.
    pub fn answer_file(&self) -> Option<Vec<u8>> {
        let answers =
            self.cases.iter().enumerate().filter_map(|(index, best)| Some((index, best.answer()?.answer())));
        let answers: Vec<_> = answers.collect();
        (!answers.is_empty()).then(|| self.contest.write_answers(self.code.as_deref(), &answers))
    }
}
