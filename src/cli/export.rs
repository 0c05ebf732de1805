//! `gapless export`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::Args;
use gapless::budget::Budget;
use gapless::model::{self, Format, MAX_TRUSTED_MAGNITUDE, cnf};
use gapless::problem::{AnswerOf, Encoding, Formulation};
use gapless::run::report::{VERSION, instance_hash};
use gapless::run::sizing_answer;
use gapless::{Contest, Problem};

use super::Exit;
use super::input::Input;
use super::options::find_model;
use super::output::{Target, extension};
use super::problems::{Choice, ProblemCommand, Visitor, model_list};

/// Write a model for another solver
#[derive(Debug, Args)]
#[command(after_help = model_list() + "
Examples:
  gapless export catan map.in -o map.lp
  gapless export tetris cases.in --case 7 --at-most 20 -o seven.cnf")]
pub(super) struct Export {
    #[command(flatten)]
    choice: Choice,
    input: PathBuf,
    /// The model file, ending in .lp, .mps or .cnf
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    #[command(flatten)]
    selection: Selection,
}

/// The options that determine a model. `import` takes the same ones, to rebuild it.
#[derive(Debug, Args)]
pub(super) struct Selection {
    /// The case, where the input has several
    #[arg(long, value_name = "N")]
    case: Option<usize>,
    /// Ask for an answer of K or less; CNF needs this
    #[arg(long, value_name = "K")]
    at_most: Option<u32>,
    /// The formulation
    #[arg(long, value_name = "NAME")]
    model: Option<String>,
}

/// A model of one case.
pub(super) struct Built<C: Contest> {
    pub(super) index: usize,
    pub(super) formulation: &'static Formulation<C::Case>,
    pub(super) encoding: Encoding<AnswerOf<C>>,
}

impl Selection {
    pub(super) fn build<C: Contest>(&self, input: &Input<C>) -> Result<Built<C>> {
        let index = input.pick(self.case)?;
        let case = &input.cases[index];
        let formulation = self.model.as_deref().map_or(Ok(&C::Case::FORMULATIONS[0]), find_model)?;
        let too_large = |error| anyhow!("{}: {}{error}", input.name, input.case_prefix(index));
        let at_most = match self.at_most {
            Some(at_most) => at_most.into(),
            None => {
                // If even the smallest model is too large, the refusal need not wait for a search.
                formulation.check_size(case, case.cheap_bound().value().unwrap_or(0)).map_err(too_large)?;
                let known = sizing_answer(case, &Budget::never()).map(|(answer, _)| answer.objective());
                known.or(case.ceiling()).context("no answer is known to size the model; give --at-most")?
            }
        };
        Ok(Built { index, formulation, encoding: formulation.encode(case, at_most).map_err(too_large)? })
    }
}

fn format_of(path: &Path) -> Result<Format> {
    Ok(match extension(path).as_str() {
        "lp" => Format::Lp,
        "mps" => Format::Mps,
        "cnf" => Format::Cnf,
        _ => bail!("{} must end in .lp, .mps or .cnf", path.display()),
    })
}

impl ProblemCommand for Export {
    fn choice(&self) -> &Choice {
        &self.choice
    }
}

impl Visitor for Export {
    type Output = Result<Exit>;

    fn visit<C: Contest>(&self, contest: &C) -> Result<Exit> {
        let (format, objective) = (format_of(&self.output)?, C::Case::OBJECTIVE);
        ensure!(
            format != Format::Cnf || self.selection.at_most.is_some(),
            "CNF cannot minimise, so it needs --at-most K"
        );
        let target = Target::new(&self.output, [&self.input])?;
        let input = Input::read(contest, &self.input)?;
        let Built { index, formulation, encoding: Encoding { model, .. } } = self.selection.build(&input)?;
        let file_name = self.input.file_name().unwrap_or_default().to_string_lossy();
        let header = [
            format!(
                "gapless {VERSION}: {} model `{}`, {}",
                C::Case::NAME,
                formulation.name,
                if formulation.is_relaxation { "a relaxation" } else { "exact" }
            ),
            format!("input {file_name}, case {}", index + 1),
            format!("instance hash {}", instance_hash(&*input.cases[index])),
            self.selection.at_most.map_or(format!("minimise the {objective}"), |at_most| {
                format!("{objective} at most {at_most}")
            }),
        ];
        target.write_with(|out| model::write(&model, format, &header, out))?;
        let matrix = model.matrix();
        if format == Format::Cnf {
            let (variables, clauses) = cnf::size(matrix);
            say!("wrote {}: {variables} variables, {clauses} clauses", target.name);
            return Ok(Exit::Success);
        }
        say!(
            "wrote {}: {} variables, {} rows, {} nonzeros",
            target.name,
            matrix.variables().len(),
            matrix.rows().len(),
            matrix.nonzeros()
        );
        if !matrix.suits_floating_point() {
            say!(
                "warning: the model has numbers above {MAX_TRUSTED_MAGNITUDE}, so a floating-point solver's bound or \"infeasible\" proves nothing"
            );
        }
        Ok(Exit::Success)
    }
}
