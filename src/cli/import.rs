//! `gapless import`.

use std::path::PathBuf;

use anyhow::{Result, anyhow, bail};
use clap::Args;
use gapless::format::text;
use gapless::model::{SolutionError, read_solution};
use gapless::run::Checked;
use gapless::{Contest, Problem};

use super::Exit;
use super::export::{Built, Selection};
use super::input::{Input, read_bytes, shown};
use super::options::Writing;
use super::output::Target;
use super::problems::{Choice, ProblemCommand, Visitor};
use super::store::Store;

/// Turn another solver's solution of an exported model into a checked answer
#[derive(Debug, Args)]
#[command(after_help = "Give the same --case, --at-most and --model as to `export`.

Example:
  gapless export catan map.in -o map.lp
  cbc map.lp solve solution map.sol
  gapless import catan map.in map.sol -o plan.out")]
pub(super) struct Import {
    #[command(flatten)]
    choice: Choice,
    input: PathBuf,
    /// From HiGHS, CBC, SCIP, Gurobi, MiniSat or a SAT-competition solver; - is standard input
    solution: PathBuf,
    /// The answer file; an answer already there is only improved [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    selection: Selection,
    #[command(flatten)]
    writing: Writing,
}

impl ProblemCommand for Import {
    fn choice(&self) -> &Choice {
        &self.choice
    }
}

impl Visitor for Import {
    type Output = Result<Exit>;

    fn visit<C: Contest>(&self, contest: &C) -> Result<Exit> {
        let target = self
            .output
            .as_deref()
            .map(|path| Target::new(path, [&self.input, &self.solution]))
            .transpose()?;
        let mut store = Store::open(
            Input::read(contest, &self.input)?,
            target,
            self.writing.code::<C>()?,
            self.writing.fresh,
        )?;
        let (name, bytes) = (shown(&self.solution), read_bytes(&self.solution)?);
        let Built { index, formulation, encoding } = self.selection.build(&store.input)?;
        let no_answer = |reason: String| {
            say!("{name}: {reason}");
            Ok(Exit::Negative)
        };
        let values = match read_solution(&text::decode(&bytes), &encoding.model) {
            Ok(values) => values,
            Err(error @ (SolutionError::Infeasible | SolutionError::Unfinished(_))) => {
                return no_answer(error.to_string());
            }
            Err(error @ SolutionError::Mismatched(_)) => {
                bail!("{name}: {error}\n  Give the same input, --case, --at-most and --model as to `export`.")
            }
            Err(error) => bail!("{name}: {error}"),
        };
        let Some(answer) = encoding.decoder.decode(&values) else {
            return no_answer(format!(
                "this solves the relaxation `{}`, but it is not an answer",
                formulation.name
            ));
        };
        let answer = Checked::new(&*store.input.cases[index], answer)
            .map_err(|violation| anyhow!("{name}: the answer is not valid: {violation}"))?;
        let imported = answer.objective();
        store.offer(index, answer);
        store.finish()?;
        say!("{}imported an answer with {} {imported}", store.input.case_prefix(index), C::Case::OBJECTIVE);
        if let Some(kept) = store.answer(index).map(Checked::objective).filter(|&kept| kept < imported) {
            say!("the output already had {kept}, which was kept");
        }
        store.remind_of_code();
        Ok(Exit::Success)
    }
}
