//! `gapless import`.

mod outside;

use std::path::{Path, PathBuf};
use std::time::Instant;

use crate::Problem;
use crate::certificate::{Certificate, lrat, verify};
use crate::format::report::{Report, StoppedBy, instance_hash};
use crate::format::text;
use crate::model::{OutsideResult, SubproblemName, rounded_dual_bound};
use crate::store::Results;
use anyhow::{Context, Result, ensure};
use clap::Args;

use super::input::{pick_case, read_bytes, read_input, reported_objectives, shown};
use super::options::{Memory, Writing};
use super::output::{AnswerOutput, ReportOutput, Target, remind_of_code};
use super::problems::{Choice, ProblemCommand, Supported, Visitor};
use super::proofs::Proofs;
use super::subproblem::{Chosen, Selection};
use super::{Exit, complain};
use outside::Outside;

/// Turn another solver's result for an exported model into a checked answer, or a bound
#[derive(Debug, Args)]
#[command(after_help = "Give the same --case, --at-most, --model, --start and --constraints as to
`export`. A file that is named after one in an exported folder needs only the last.

Example:
  gapless export catan map.in -o map.lp
  cbc map.lp solve solution map.sol
  gapless import catan map.in map.sol -o plan.out --report report.json --bound 57")]
pub(super) struct Import {
    #[command(flatten)]
    choice: Choice,
    input: PathBuf,
    /// From HiGHS, CBC, SCIP, Gurobi, CPLEX, GLPK or a SAT solver; - is standard input
    #[arg(required_unless_present = "bound")]
    solution: Option<PathBuf>,
    /// The answer file; an answer already there is only improved [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Merge the answer, and the bound that the solver's verdict gives, into a JSON report
    #[arg(long, value_name = "FILE")]
    report: Option<PathBuf>,
    /// Record the lower bound that the solver's log shows, as an unchecked one
    #[arg(long, value_name = "N", value_parser = parse_bound, requires = "report", conflicts_with = "proof")]
    bound: Option<u64>,
    /// Take SOLUTION as an LRAT proof, check it, and add it to this folder of certificates
    #[arg(long, value_name = "DIR")]
    proof: Option<PathBuf>,
    #[command(flatten)]
    selection: Selection,
    #[command(flatten)]
    writing: Writing,
}

/// A log shows a dual bound with its fraction.
fn parse_bound(text: &str) -> Result<u64, &'static str> {
    let number = text.parse::<f64>().ok().filter(|number| number.is_finite() && *number >= 0.0);
    number.map(|number| rounded_dual_bound(number) as u64).ok_or("expected a number such as 40 or 38.4")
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
        let named = self.solution.as_ref().and_then(|file| self.selection.named_by(file));
        let selection = named.as_ref().unwrap_or(&self.selection);
        let reading = || self.solution.iter().chain(&selection.constraints).chain([&self.input]);
        let target =
            self.output.as_deref().map_or(Ok(Target::Stdout), |path| Target::new(path, reading()))?;
        let open_report = |path| ReportOutput::<C::Case>::open(path, self.writing.fresh, reading());
        let mut report = self.report.as_deref().map(open_report).transpose()?;
        report.iter().try_for_each(|report| report.ensure_apart_from(&target))?;

        let mut results = read_input(contest, &self.input)?;
        results.code = self.writing.code::<C>()?;
        let constraints = selection.read_constraints::<C::Case>()?;
        let is_plain = constraints.is_none();
        ensure!(
            is_plain || (self.bound.is_none() && self.proof.is_none()),
            "a bound under --constraints is none of the case's, so it cannot be recorded"
        );
        selection.read_start(&mut results)?;
        let index = pick_case(&results, selection.case)?;
        let Chosen { subproblem, question, .. } =
            selection.subproblem(&results.cases[index], constraints.as_ref())?;
        if let Some(question) = question {
            results.cases[index] = question;
        }
        if named.is_some() {
            self.selection.ensure_allows(index, &subproblem)?;
        }
        if let Some((folder, file)) = self.proof.as_ref().zip(self.solution.as_ref()) {
            return take_proof(file, folder, &mut results, index, subproblem.name(), report);
        }
        let mut output =
            AnswerOutput::open(target, &mut results, |case| self.writing.fresh && case == index)?;
        let earlier = Vec::from_iter(report.as_mut().and_then(|report| report.earlier.take()));
        let best = &mut results.cases[index];
        for earlier in &earlier {
            best.resume(earlier);
        }
        best.prove_cheap_bound();

        let name = self.solution.as_deref().map_or("--bound".into(), shown);
        let bytes = self.solution.as_deref().map(read_bytes).transpose()?;
        let mut outside = Outside { name, encoding: subproblem.encode(best.case())?, subproblem, best };
        let result = match bytes.as_deref().map(text::decode) {
            Some(text) => outside.read(&text, is_plain && !selection.has_limit())?,
            None => None,
        };
        let has_answer = result.as_ref().map_or(Ok(false), |result| outside.take_answer(result))?;
        let mut exit = if has_answer { Exit::Success } else { Exit::Negative };
        let extra = match &result {
            Some(OutsideResult::Extended { extra, .. }) => Some(text::quoted(extra)),
            _ => None,
        };
        if let Some(extra) = &extra {
            let cause = format!("{} has a variable {extra} that the model does not", outside.name);
            ensure!(self.bound.is_none(), "{cause}, so its solver's bound is none of this case's");
            say!("{cause}, so it gives no bound");
        }
        if report.is_some() && is_plain && extra.is_none() {
            let shown = result.and_then(|result| outside.bound_shown_by(&result));
            let reported =
                reported_objectives(&earlier).get(instance_hash(&**outside.best.case()).as_str()).copied();
            match shown.max(self.bound).map(|bound| outside.take_bound(bound, reported)) {
                Some(Ok(true)) => exit = Exit::Success,
                Some(Ok(false)) => {}
                Some(Err(error)) => exit = complain(&error),
                None => outside.advise_on_bound(),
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

fn take_proof<C: Supported>(
    file: &Path,
    folder: &Path,
    results: &mut Results<C>,
    index: usize,
    subject: &SubproblemName,
    report: Option<ReportOutput<C::Case>>,
) -> Result<Exit> {
    let (started, name) = (Instant::now(), shown(file));
    let case = &**results.cases[index].case();
    let evidence = lrat::read(&read_bytes(file)?, subject.clone()).with_context(|| name.clone())?;
    let certificate =
        Certificate { instance: case.fingerprint(), claim: None, evidence: vec![evidence.into()] };
    if let Some((_, flaw)) = verify(case, std::slice::from_ref(&certificate)).flaws().first() {
        say!("invalid: {name}: {flaw}");
        return Ok(Exit::Negative);
    }
    Proofs::open(folder)?.finish([certificate].into_iter())?;
    Proofs::open(folder)?.resume(results, &[index], &Memory { limit: None }.for_verifying())?;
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
