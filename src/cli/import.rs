//! `gapless import`.

use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::Args;
use gapless::certificate::{Certificate, lrat, verify};
use gapless::engine::values_of;
use gapless::format::report::{Report, StoppedBy, instance_hash};
use gapless::format::text;
use gapless::model::{
    Decoder, Encoding, Kind, Model, OutsideResult, SolutionError, Subproblem, SubproblemName, read_solution,
};
use gapless::run::sizing_answer;
use gapless::store::Results;
use gapless::{Best, Problem, Solvable};

use super::input::{pick_case, read_bytes, read_input, reported_objectives, shown};
use super::options::Writing;
use super::output::{AnswerOutput, ReportOutput, Target, remind_of_code};
use super::problems::{Choice, ProblemCommand, Supported, Visitor};
use super::proofs::Proofs;
use super::subproblem::Selection;
use super::{Exit, complain};

/// Turn another solver's result for an exported model into a checked answer, or a bound
#[derive(Debug, Args)]
#[command(after_help = "Give the same --case, --at-most, --model and --start as to `export`. A file that is
named after one from `export --open` needs none of them.

Example:
  gapless export catan map.in -o map.lp
  cbc map.lp solve solution map.sol
  gapless import catan map.in map.sol -o plan.out --report report.json")]
pub(super) struct Import {
    #[command(flatten)]
    choice: Choice,
    input: PathBuf,
    /// From HiGHS, CBC, SCIP, Gurobi, CPLEX, GLPK or a SAT solver; - is standard input
    solution: PathBuf,
    /// The answer file; an answer already there is only improved [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Merge the answer, and the bound that the solver's verdict gives, into a JSON report
    #[arg(long, value_name = "FILE")]
    report: Option<PathBuf>,
    /// Take SOLUTION as an LRAT proof, check it, and add it to this folder of certificates
    #[arg(long, value_name = "DIR")]
    proof: Option<PathBuf>,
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

    fn visit<C: Supported>(&self, contest: &C) -> Result<Exit> {
        let started = Instant::now();
        let named = self.selection.named_by(&self.solution);
        let selection = named.as_ref().unwrap_or(&self.selection);
        let reading = [&self.input, &self.solution];
        let target = self.output.as_deref().map_or(Ok(Target::Stdout), |path| Target::new(path, reading))?;
        let open_report = |path| ReportOutput::<C::Case>::open(path, self.writing.fresh, reading);
        let mut report = self.report.as_deref().map(open_report).transpose()?;
        report.iter().try_for_each(|report| report.ensure_apart_from(&target))?;

        let mut results = read_input(contest, &self.input)?;
        results.code = self.writing.code::<C>()?;
        selection.read_start(&mut results)?;
        let index = pick_case(&results, selection.case)?;
        let subproblem = selection.subproblem(&results.cases[index])?;
        if named.is_some() {
            self.selection.ensure_allows(index, &subproblem)?;
        }
        if let Some(folder) = &self.proof {
            return self.take_proof(folder, &mut results, index, subproblem.name(), report);
        }
        let mut output =
            AnswerOutput::open(target, &mut results, |case| self.writing.fresh && case == index)?;
        let earlier = Vec::from_iter(report.as_mut().and_then(|report| report.earlier.take()));
        let best = &mut results.cases[index];
        for earlier in &earlier {
            best.resume(earlier);
        }
        best.prove_cheap_bound();

        let name = shown(&self.solution);
        let encoding = subproblem.encode(best.case())?;
        let result = match read_solution(&text::decode(&read_bytes(&self.solution)?), &encoding.model) {
            Ok(result) => result,
            Err(error @ (SolutionError::Unfinished(_) | SolutionError::WithoutValues)) => {
                say!("{name}: {error}");
                return Ok(Exit::Negative);
            }
            Err(error @ SolutionError::Mismatched(_)) => {
                bail!(
                    "{name}: {error}\n  Give the same input, --case, --at-most, --model and --start as to `export`."
                )
            }
            Err(error) => bail!("{name}: {error}"),
        };
        let mut outside = Outside { name, subproblem, encoding, result, best };
        let has_answer = outside.take_answer()?;
        let mut exit = if has_answer { Exit::Success } else { Exit::Negative };
        if report.is_some() {
            let reported =
                reported_objectives(&earlier).get(instance_hash(&**outside.best.case()).as_str()).copied();
            match outside.take_verdict(reported) {
                Ok(true) => exit = Exit::Success,
                Ok(false) => {}
                Err(error) => exit = complain(&error),
            }
        }

        if has_answer {
            output.finish(&mut results)?;
            remind_of_code(&results);
        } else if exit != Exit::Success {
            return Ok(exit);
        }
        if let Some(report) = &mut report {
            let seconds = started.elapsed().as_secs_f64();
            report.amend(Report::new::<C::Case>(seconds, StoppedBy::Finished, vec![results.row(index)]))?;
        }
        if let Some(fault) = results.cases[index].fault() {
            say!("internal error: {fault}");
            return Ok(Exit::InternalError);
        }
        Ok(exit)
    }
}

impl Import {
    fn take_proof<C: Supported>(
        &self,
        folder: &Path,
        results: &mut Results<C>,
        index: usize,
        subject: &SubproblemName,
        report: Option<ReportOutput<C::Case>>,
    ) -> Result<Exit> {
        let (started, name) = (Instant::now(), shown(&self.solution));
        let case = &**results.cases[index].case();
        let evidence =
            lrat::read(&read_bytes(&self.solution)?, subject.clone()).with_context(|| name.clone())?;
        let certificate =
            Certificate { instance: case.fingerprint(), claim: None, evidence: vec![evidence.into()] };
        if let Some((_, flaw)) = verify(case, std::slice::from_ref(&certificate)).flaws().first() {
            say!("invalid: {name}: {flaw}");
            return Ok(Exit::Negative);
        }
        Proofs::open(folder)?.add([certificate].into_iter())?;
        Proofs::open(folder)?.resume(results, &[index])?;
        let bound = results.cases[index].bound();
        say!(
            "verified that {name} refutes `{subject}`; the folder now shows \"{}\", by {}",
            bound.claim,
            bound.by
        );
        if let Some(mut report) = report {
            let seconds = started.elapsed().as_secs_f64();
            report.amend(Report::new::<C::Case>(seconds, StoppedBy::Finished, vec![results.row(index)]))?;
        }
        Ok(Exit::Success)
    }
}

/// What an outside solver made of one subproblem.
struct Outside<'a, P: Solvable> {
    /// The file's name.
    name: String,
    subproblem: Subproblem<P>,
    encoding: Encoding<Box<dyn Decoder<P::Answer>>>,
    result: OutsideResult,
    best: &'a mut Best<P>,
}

impl<P: Solvable> Outside<'_, P> {
    /// Returns whether the file holds an answer.
    fn take_answer(&mut self) -> Result<bool> {
        let OutsideResult::Solution { values, .. } = &self.result else {
            say!("{}: the solver found the model infeasible, so there is no answer to import", self.name);
            return Ok(false);
        };
        let Some(answer) = self.encoding.decoder.decode(values) else {
            let (kind, model) = (self.subproblem.kind(), self.subproblem.name());
            say!("{}: this solves the {kind} `{model}`, but it is not an answer", self.name);
            return Ok(false);
        };
        let imported = self
            .best
            .offer(answer)
            .map_err(|violation| anyhow!("{}: the answer is not valid: {violation}", self.name))?;
        say!("imported an answer with {} {imported}", P::OBJECTIVE);
        if let Some(kept) = self.best.objective().filter(|&kept| kept < imported) {
            say!("the output already had {kept}, which was kept");
        }
        Ok(true)
    }

    /// The objective that the verdict rules out, with all below it, and whether it is a SAT solver's.
    fn ruled_out(&self) -> Option<(u64, bool)> {
        match &self.result {
            OutsideResult::Infeasible { is_by_sat } => Some((self.subproblem.at_most(), *is_by_sat)),
            OutsideResult::Solution { values, is_called_optimal: true } if self.subproblem.is_whole() => {
                Some(((Model::OBJECTIVE.value(values) as u64).checked_sub(1)?, false))
            }
            _ => None,
        }
    }

    /// Returns whether the file holds a verdict that can count. `reported` is an objective from a report.
    fn take_verdict(&mut self, reported: Option<u64>) -> Result<bool> {
        let Some((at_most, is_by_sat)) = self.ruled_out() else { return Ok(false) };
        let model = self.subproblem.name();
        if self.subproblem.kind() == Kind::Restriction {
            say!("`{model}` is a restriction, so its verdict proves nothing");
            return Ok(false);
        }
        if !is_by_sat && !self.encoding.model.program().suits_floating_point() {
            say!("`{model}` has numbers too large for floating point, so its verdict proves nothing");
            return Ok(false);
        }
        let mut known = sizing_answer(self.best.case());
        known.merge(self.best.clone())?;
        if let Some(objective) =
            reported.into_iter().chain(known.objective()).min().filter(|&best| best <= at_most)
        {
            let is_inside = known.answer().is_some_and(|answer| values_of(answer, &self.encoding).is_some());
            ensure!(
                !self.subproblem.is_whole() && !is_inside,
                "{}: refusing the verdict: it rules out {} {at_most}, and a known answer has {objective}\n  \
                 Is the file from another model than `{model}`?",
                self.name,
                P::OBJECTIVE
            );
            say!("an answer with {} {objective} is known, so `{model}` no longer matters", P::OBJECTIVE);
            return Ok(true);
        }
        let is_taken = self.best.take_outside_verdict(&self.subproblem, at_most);
        is_taken.then_some(()).context("refusing the verdict: a known answer contradicts it")?;
        say!(
            "taken on trust, unchecked: that {} answers `{model}` for this case, and that the solver is right",
            self.name
        );
        let bound = self.best.bound();
        say!("the bound is now \"{}\", by {}", bound.claim, bound.by);
        Ok(true)
    }
}
