//! The options that pick a subproblem. `export` and `import` share them, so that both build the same model.

use std::path::{Path, PathBuf};

use crate::model::{Formulation, Subproblem, SubproblemName};
use crate::run::sizing_answer;
use crate::store::Results;
use crate::{Best, Solvable};
use anyhow::{Context, Result, anyhow, ensure};
use clap::Args;

use super::input::{read_bytes, shown, take_in};
use super::problems::Supported;

#[derive(Debug, Clone, Args)]
pub(super) struct Selection {
    /// The case, where the input has several
    #[arg(long, value_name = "N")]
    pub(super) case: Option<usize>,
    /// Ask for an answer of K or less; CNF needs this
    #[arg(long, value_name = "K")]
    pub(super) at_most: Option<u32>,
    /// A formulation, or the whole name of a subproblem
    #[arg(long, value_name = "NAME")]
    pub(super) model: Option<String>,
    /// Size the model by this answer; `export` writes it as a MIP start too
    #[arg(long, value_name = "ANSWER")]
    pub(super) start: Option<PathBuf>,
}

/// The stem of the file that `export --open` writes.
pub(super) fn file_stem(index: usize, name: &SubproblemName) -> String {
    format!("case-{}-{name}", index + 1)
}

impl Selection {
    /// The case and the model of a file that is named as [`file_stem`] names it.
    pub(super) fn named_by(&self, file: &Path) -> Option<Self> {
        let stem = file.file_prefix()?.to_str()?;
        let (number, model) = stem.strip_prefix("case-")?.split_once('-')?;
        model.parse::<SubproblemName>().ok().filter(|name| !name.numbers.is_empty())?;
        let (case, model) = (Some(number.parse().ok()?), Some(model.into()));
        Some(Self { case, model, at_most: None, start: self.start.clone() })
    }

    /// Refuses options that ask for another subproblem than this one of the case at `index`.
    pub(super) fn ensure_allows<P: Solvable>(&self, index: usize, subproblem: &Subproblem<P>) -> Result<()> {
        let name = subproblem.name();
        let is_its_name = |model: &String| {
            [&name.family, &name.to_string()].iter().any(|own| own.eq_ignore_ascii_case(model))
        };
        ensure!(
            self.case.is_none_or(|case| case == index + 1)
                && self.at_most.is_none_or(|at_most| subproblem.at_most() == u64::from(at_most))
                && self.model.as_ref().is_none_or(is_its_name),
            "the file is named after `{name}` of case {}, and the options ask for another model",
            index + 1
        );
        Ok(())
    }

    /// Whether the model asks for an answer of some value or less, as a CNF must.
    pub(super) fn has_limit(&self) -> bool {
        self.at_most.is_some() || self.model.as_ref().is_some_and(|name| name.contains('-'))
    }

    /// Adds the answers of `--start` to `results`, which must have none yet.
    pub(super) fn read_start<C: Supported>(&self, results: &mut Results<C>) -> Result<()> {
        if let Some(path) = &self.start {
            for fault in take_in(results, path, &read_bytes(path)?)?.faults {
                say!("warning: skipped {}: {fault}", shown(path));
            }
        }
        Ok(())
    }

    /// `start` is the case as [`Self::read_start`] left it.
    pub(super) fn subproblem<P: Solvable>(&self, start: &Best<P>) -> Result<Subproblem<P>> {
        let case = &**start.case();
        ensure!(self.start.is_none() || start.answer().is_some(), "--start has no valid answer to this case");
        let name = self.model.as_deref().unwrap_or(P::FORMULATIONS[0].name);
        if let Some(formulation) = P::formulation(name) {
            return Ok(formulation.at_most(case, self.limit(formulation, start)?));
        }
        let named = name.parse().ok().and_then(|name| case.subproblem(&name)).ok_or_else(|| {
            let formulations = P::FORMULATIONS.iter().map(|formulation| formulation.name);
            let known: Vec<_> = formulations.chain(P::PARTS.iter().map(|&(pattern, _)| pattern)).collect();
            anyhow!("this {} case has no model {name:?}; its models are {}", P::NAME, known.join(", "))
        })?;
        ensure!(self.at_most.is_none(), "the name {name} says what it asks for, so it takes no --at-most");
        Ok(named)
    }

    fn limit<P: Solvable>(&self, formulation: &Formulation<P>, start: &Best<P>) -> Result<u64> {
        let case = start.case();
        let given = self.at_most.map(u64::from).or(start.objective());
        if let Some(limit) = given.filter(|&limit| formulation.at_most(case, limit).check_size().is_ok()) {
            return Ok(limit);
        }
        // If even the smallest model is too large, the refusal need not wait for a search.
        let smallest = case.cheap_bound().value().into_iter().chain(given).min();
        formulation.at_most(case, smallest.unwrap_or(0)).check_size()?;
        // A limit above a known answer asks no more than that answer's does.
        let known = sizing_answer(case).objective().or(case.ceiling());
        known.into_iter().chain(given).min().context("no answer is known to size the model; give --at-most")
    }
}
