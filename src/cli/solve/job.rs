//! One input of a `solve`: where its answers go, and what is known of its cases beforehand.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::cli::subproblem::named_subproblem;
use crate::constraints::Constraints;
use crate::format::report::{Report, instance_hash};
use crate::format::text;
use crate::model::Kind;
use crate::run::Scope;
use crate::store::{Limits, Results};
use crate::{Best, Problem, Settings, Solvable};
use anyhow::{Context, Result, anyhow, bail, ensure};

use super::paths::Paths;
use super::{Solve, gains};
use crate::cli::input::{answer_files, pick_case, read_bytes, read_input, shown, take_in};
use crate::cli::options::CaseChoice;
use crate::cli::output::{AnswerOutput, EngineWork, Target};
use crate::cli::problems::Supported;
use crate::cli::proofs::Proofs;

pub(super) struct Job<'a, C: Supported> {
    pub(super) results: Results<'a, C>,
    pub(super) output: AnswerOutput,
    /// The indices of the cases to solve.
    pub(super) selected: Vec<usize>,
    /// Those in the table and the totals. With `--cases open` the closed ones still count.
    pub(super) counted: Vec<usize>,
    pub(super) has_unsaved_answers: bool,
    /// By the index of a case, for a table in model mode.
    pub(super) engine_work: HashMap<usize, EngineWork>,
}

/// What all the jobs of a run start from.
pub(super) struct Preparation<'a, C: Supported> {
    pub(super) solve: &'a Solve,
    pub(super) paths: &'a Paths,
    pub(super) settings: &'a Settings<C::Case>,
    pub(super) reports: &'a [Report],
    pub(super) constraints: Option<Arc<Constraints>>,
    /// For the certificates that the run starts from.
    pub(super) limits: Limits,
}

impl<C: Supported> Preparation<'_, C> {
    pub(super) fn job<'c>(
        &self,
        contest: &'c C,
        input: &Path,
        output: &Path,
        proofs: Option<&mut Proofs>,
    ) -> Result<Job<'c, C>> {
        let solve = self.solve;
        let target =
            Target::new(output, self.paths.inputs.iter().chain(&solve.bounds).chain(&solve.constraints))?;
        let mut results = read_input(contest, input)?;
        let counted = self.listed_cases(&results)?;
        let is_selected = |index: usize| counted.binary_search(&index).is_ok();
        for &index in &counted {
            let place = format!("{}: {}", results.name, results.case_prefix(index));
            self.pose(&mut results.cases[index]).map_err(|error| anyhow!("{place}{error:#}"))?;
        }
        results.code = solve.writing.code::<C>()?;
        let output =
            AnswerOutput::open(target, &mut results, |index| solve.writing.fresh && is_selected(index))?;
        self.take_in_starts(&mut results, input)?;
        if let Some(proofs) = proofs {
            for report in self.reports {
                results.resume_unproved(report, is_selected);
            }
            let unverified = proofs.resume(&mut results, &counted, &self.limits)?;
            if unverified > 0 && !self.limits.interrupt.is_raised() {
                let cases = text::counted(unverified, "case");
                say!(
                    "warning: {}: the certificates of {cases} were not verified within this run's limits",
                    results.name
                );
            }
        } else {
            self.take_in_bounds(&mut results, is_selected);
        }
        let selected = match solve.cases {
            Some(CaseChoice::Open) => self.open_cases(&results, &output.target),
            _ => counted.clone(),
        };
        Ok(Job { results, output, selected, counted, has_unsaved_answers: true, engine_work: HashMap::new() })
    }

    fn listed_cases(&self, results: &Results<C>) -> Result<Vec<usize>> {
        let all = 0..results.cases.len();
        let Some(CaseChoice::Listed(list)) = &self.solve.cases else { return Ok(all.collect()) };
        pick_case(results, list.last())?;
        Ok(all.filter(|index| list.contains(index + 1)).collect())
    }

    /// A case that a report has closed is open again if the run lacks its bound, as for want of a certificate, or holds
    /// a worse answer. In a file, a missing answer is worse.
    fn open_cases(&self, results: &Results<C>, target: &Target) -> Vec<usize> {
        let closed_rows = self.reports.iter().flat_map(Report::rows).filter(|row| row.status.is_closed());
        let optima: HashMap<_, _> = closed_rows.map(|row| (&row.instance_hash, row.objective)).collect();
        let is_open = |&index: &usize| {
            let best = &results.cases[index];
            let is_reached = |optimum| {
                best.objective() == optimum || (best.answer().is_none() && !matches!(target, Target::File(_)))
            };
            let optimum = optima.get(&instance_hash(&**best.case()));
            optimum.is_none_or(|&optimum| best.bound().value() != optimum || !is_reached(optimum))
        };
        (0..results.cases.len()).filter(is_open).collect()
    }

    /// The run's own report is last in the list. It goes first, so that the others are credited only with what is new.
    fn take_in_bounds(&self, results: &mut Results<C>, is_selected: impl Fn(usize) -> bool + Copy) {
        let (others, own) = self.reports.split_at(self.solve.bounds.len());
        for report in own {
            results.resume(report, is_selected);
        }
        for (report, path) in others.iter().zip(&self.solve.bounds) {
            let before = gains::claims(results);
            results.resume(report, is_selected);
            if !self.solve.quiet {
                gains::say_of_bounds(results, &before, path);
            }
        }
    }

    /// Narrows a case to the user's own question, if there is one. Refuses it if its model is too large.
    fn pose(&self, best: &mut Best<C::Case>) -> Result<()> {
        let case = Arc::clone(best.case());
        if let Some((constraints, path)) = self.constraints.as_ref().zip(self.solve.constraints.as_ref()) {
            *best = Best::constrained(case, constraints, self.solve.model.as_deref())
                .with_context(|| shown(path))?;
        } else if let Some(name) = self.solve.subproblem_name() {
            let part = named_subproblem(&*case, name)?;
            part.check_size()?;
            ensure!(
                part.kind() != Kind::Restriction,
                "`{name}` has no answers to look for; `export` writes it"
            );
            *best = Best::scoped(case, Scope::Part { name: part.name().clone(), at_most: part.at_most() });
        } else if let Some(formulation) = self.settings.formulation(&case) {
            let smallest = case.cheap_bound().value().or(case.ceiling()).unwrap_or(0);
            let refusal = |error| anyhow!("{error}; use --mode auto instead");
            formulation.at_most(&case, smallest).check_size().map_err(refusal)?;
        }
        Ok(())
    }

    /// A start that cannot be read is named and skipped, unless there is no other.
    fn take_in_starts(&self, results: &mut Results<C>, input: &Path) -> Result<()> {
        let mut unreadable = Vec::new();
        let mut codes = Vec::new();
        let mut is_any_read = false;
        for file in self.start_files(results.contest, input)? {
            match take_in(results, &file, &read_bytes(&file)?) {
                Ok(intake) => {
                    if !self.solve.quiet {
                        gains::say_of_answers(results, &intake.gains, &file);
                    }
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

    fn start_files(&self, contest: &C, input: &Path) -> Result<Vec<PathBuf>> {
        let mut files = Vec::new();
        for start in &self.paths.starts {
            let found = answer_files(contest, start, input)?;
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
