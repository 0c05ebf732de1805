//! The options that pick a subproblem. `export` and `import` share them, so that both build the same model.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::constraints::{Constraints, PREFIX};
use crate::format::text;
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
    /// Rows of your own, in LP syntax, over the model's names
    #[arg(long, value_name = "FILE")]
    pub(super) constraints: Option<PathBuf>,
}

/// A subproblem, with what its model takes for granted.
pub(super) struct Chosen<P: Solvable> {
    pub(super) subproblem: Subproblem<P>,
    pub(super) assumptions: &'static [&'static str],
    /// The case under the user's constraints, if there are any.
    pub(super) question: Option<Best<P>>,
}

impl<P: Solvable> Chosen<P> {
    pub(super) fn plain(subproblem: Subproblem<P>) -> Self {
        Self { assumptions: P::assumptions(&subproblem.name().family), subproblem, question: None }
    }
}

pub(super) fn read_constraints<P: Solvable>(path: &Path) -> Result<Arc<Constraints>> {
    let constraints =
        Constraints::parse::<P>(&text::decode(&read_bytes(path)?)).with_context(|| shown(path))?;
    if constraints.is_empty() {
        say!("warning: {} has no rows", shown(path));
    }
    Ok(Arc::new(constraints))
}

/// The subproblem that a whole name such as `tiling-14-4` stands for.
pub(super) fn named_subproblem<P: Solvable>(case: &P, name: &str) -> Result<Subproblem<P>> {
    name.parse().ok().and_then(|name| case.subproblem(&name)).ok_or_else(|| {
        let formulations = P::FORMULATIONS.iter().map(|formulation| formulation.name);
        let known: Vec<_> = formulations.chain(P::PARTS.iter().map(|&(pattern, _)| pattern)).collect();
        anyhow!("this {} case has no model {name:?}; its models are {}", P::NAME, known.join(", "))
    })
}

/// The stem of a file that `export` writes into a folder.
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
        Some(Self { case, model, at_most: None, ..self.clone() })
    }

    /// Refuses options that ask for another subproblem than this one of the case at `index`.
    pub(super) fn ensure_allows<P: Solvable>(&self, index: usize, subproblem: &Subproblem<P>) -> Result<()> {
        let name = subproblem.name();
        let is_its_name = |model: &String| {
            let family = name.family.trim_start_matches(PREFIX);
            [family, &name.to_string()].iter().any(|own| own.eq_ignore_ascii_case(model))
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

    pub(super) fn read_constraints<P: Solvable>(&self) -> Result<Option<Arc<Constraints>>> {
        self.constraints.as_deref().map(read_constraints::<P>).transpose()
    }

    /// `start` is the case as [`Self::read_start`] left it.
    pub(super) fn subproblem<P: Solvable>(
        &self,
        start: &Best<P>,
        constraints: Option<&Arc<Constraints>>,
    ) -> Result<Chosen<P>> {
        let case = &**start.case();
        ensure!(self.start.is_none() || start.answer().is_some(), "--start has no valid answer to this case");
        if let Some(constraints) = constraints {
            return self.constrained(start, constraints);
        }
        let name = self.model.as_deref().unwrap_or(P::FORMULATIONS[0].name);
        ensure!(
            !name.starts_with(PREFIX),
            "`{name}` has constraints, so it needs the --constraints that it was written with"
        );
        if let Some(formulation) = P::formulation(name) {
            return Ok(Chosen::plain(formulation.at_most(case, self.limit(formulation, start)?)));
        }
        let named = named_subproblem(case, name)?;
        ensure!(self.at_most.is_none(), "the name {name} says what it asks for, so it takes no --at-most");
        Ok(Chosen::plain(named))
    }

    /// No heuristic knows of the rows, so by default the model holds every answer that they allow.
    fn constrained<P: Solvable>(&self, start: &Best<P>, constraints: &Arc<Constraints>) -> Result<Chosen<P>> {
        let of_a_file =
            self.model.as_ref().and_then(|name| name.strip_prefix(PREFIX)?.parse::<SubproblemName>().ok());
        let model = of_a_file.as_ref().map(|name| name.family.as_str()).or(self.model.as_deref());
        let given = of_a_file
            .as_ref()
            .and_then(|name| name.numbers.first().copied())
            .or(self.at_most.map(u64::from))
            .or(start.objective());
        let case = start.case();
        let question =
            Best::constrained(Arc::clone(case), constraints, model).context("cannot use the constraints")?;
        let scope = question.scope().expect("it is constrained");
        let subproblem = scope.subproblem(case, given.unwrap_or(scope.widest(case)));
        if given.is_none() {
            subproblem.check_size().context("no answer is known to size the model; give --at-most")?;
        }
        Ok(Chosen { subproblem, assumptions: scope.assumptions(), question: Some(question) })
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
