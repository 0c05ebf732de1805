//! One input of a `solve`: where its answers go, and what is known of its cases beforehand.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail};
use gapless::format::report::Report;
use gapless::store::Results;
use gapless::{Bound, Problem, Settings, Solvable};

use super::Solve;
use super::paths::Paths;
use crate::cli::input::{answer_files, pick_case, read_bytes, read_input, shown, take_in};
use crate::cli::output::{AnswerOutput, Target};
use crate::cli::problems::Supported;
use crate::cli::proofs::Proofs;

pub(super) struct Job<'a, C: Supported> {
    pub(super) results: Results<'a, C>,
    pub(super) output: AnswerOutput,
    /// The indices of the cases to solve.
    pub(super) selected: Vec<usize>,
    pub(super) has_unsaved_answers: bool,
    /// With `--proof`, each case's bound by the reports. The run does not start from it, but proves it again.
    pub(super) reported_bounds: Vec<Bound>,
}

/// What all the jobs of a run start from.
pub(super) struct Preparation<'a, 'c, C: Supported> {
    pub(super) solve: &'a Solve,
    pub(super) contest: &'c C,
    pub(super) paths: &'a Paths,
    pub(super) settings: &'a Settings<C::Case>,
    pub(super) reports: &'a [Report],
}

impl<'c, C: Supported> Preparation<'_, 'c, C> {
    pub(super) fn job(&self, input: &Path, output: &Path, proofs: Option<&mut Proofs>) -> Result<Job<'c, C>> {
        let solve = self.solve;
        let target = Target::new(output, self.paths.inputs.iter().chain(&solve.bounds))?;
        let mut results = read_input(self.contest, input)?;
        pick_case(&results, solve.cases.as_ref().and_then(|cases| cases.last()).or(Some(1)))?;
        let is_selected = |index: usize| solve.cases.as_ref().is_none_or(|cases| cases.contains(index + 1));
        let selected: Vec<usize> = (0..results.cases.len()).filter(|&index| is_selected(index)).collect();
        for &index in &selected {
            self.check_model_size(&results, index)?;
        }
        results.code = solve.writing.code::<C>()?;
        let output =
            AnswerOutput::open(target, &mut results, |index| solve.writing.fresh && is_selected(index))?;
        self.take_in_starts(&mut results, input)?;
        let resume = |results: &mut Results<C>| {
            for report in self.reports {
                results.resume(report, is_selected);
            }
        };
        let mut reported_bounds = Vec::new();
        if let Some(proofs) = proofs {
            let mut reported = results.without_results();
            resume(&mut reported);
            reported_bounds.extend(reported.cases.iter().map(|best| best.bound().clone()));
            proofs.resume(&mut results, &selected)?;
        } else {
            resume(&mut results);
        }
        Ok(Job { results, output, selected, has_unsaved_answers: true, reported_bounds })
    }

    fn check_model_size(&self, results: &Results<C>, index: usize) -> Result<()> {
        let case = &**results.cases[index].case();
        let Some(formulation) = self.settings.formulation(case) else { return Ok(()) };
        let smallest = case.cheap_bound().value().or(case.ceiling()).unwrap_or(0);
        let refusal = |error| {
            anyhow!("{}: {}{error}; use --mode auto instead", results.name, results.case_prefix(index))
        };
        formulation.at_most(case, smallest).check_size().map_err(refusal)
    }

    /// A start that cannot be read is named and skipped, unless there is no other.
    fn take_in_starts(&self, results: &mut Results<C>, input: &Path) -> Result<()> {
        let mut unreadable = Vec::new();
        let mut codes = Vec::new();
        let mut is_any_read = false;
        for file in self.start_files(input)? {
            match take_in(results, &file, &read_bytes(&file)?) {
                Ok(intake) => {
                    for fault in intake.faults {
                        say!("warning: skipped {}: {fault}", shown(&file));
                    }
                    codes.extend(intake.code.map(|code| (code, file)));
                    is_any_read = true;
                }
                Err(error) => unreadable.push(error),
            }
        }
        let fatal = unreadable.pop_if(|_| !is_any_read);
        for error in unreadable {
            say!("warning: skipped {error:#}");
        }
        if results.code.is_none() {
            results.code = the_one_code(codes)?;
        }
        fatal.map_or(Ok(()), Err)
    }

    fn start_files(&self, input: &Path) -> Result<Vec<PathBuf>> {
        let mut files = Vec::new();
        for start in &self.paths.starts {
            let found = answer_files(self.contest, start, input)?;
            if found.is_empty() {
                say!("warning: {} has no answer to {} to start from", start.display(), shown(input));
            }
            files.extend(found);
        }
        Ok(files)
    }
}

fn the_one_code(codes: Vec<(String, PathBuf)>) -> Result<Option<String>> {
    let Some((code, file)) = codes.first() else { return Ok(None) };
    if let Some((other, other_file)) = codes.iter().find(|(other, _)| other != code) {
        bail!(
            "{} has the contestant's code {code:?}, and {} has {other:?}; choose one with --code",
            shown(file),
            shown(other_file)
        );
    }
    Ok(Some(code.clone()))
}
