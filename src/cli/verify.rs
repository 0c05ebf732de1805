//! `gapless verify`.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Instant;

use crate::certificate::{Folder, Refuted, Verified, lrat, verify};
use crate::format::report::{Report, StoppedBy};
use crate::format::text::{self, counted};
use crate::model::{self, Format};
use crate::store::{Results, verify_all};
use crate::{Modelled, Problem};
use anyhow::{Context, Result, anyhow, ensure};
use clap::Args;

use super::input::{answer_files, read_bytes, read_input, shown, take_in};
use super::kind::FileKind;
use super::options::Memory;
use super::output::{TableOutput, Target, make_folder, print};
use super::problems::{Choice, ProblemCommand, Supported, Visitor};
use super::proofs::has_certificate;
use super::subproblem::file_stem;
use super::{Exit, complain};

/// Check the certificates from `solve --proof`, trusting only the input
#[derive(Debug, Args)]
#[command(after_help = "Example:
  gapless solve tetris cases.in -o cases.out --proof proofs/
  gapless verify tetris cases.in cases.out --proof proofs/ --verbose")]
pub(super) struct Verify {
    #[command(flatten)]
    choice: Choice,
    input: PathBuf,
    /// An answer file, or a folder of them
    answer: Option<PathBuf>,
    /// The folder of certificates
    #[arg(long, value_name = "DIR")]
    proof: PathBuf,
    /// Write a JSON report of just what was verified
    #[arg(long, value_name = "FILE")]
    report: Option<PathBuf>,
    /// Write a CSV row for each case
    #[arg(long, value_name = "FILE")]
    table: Option<PathBuf>,
    /// Write the CNF behind each SAT refutation here, with its proof in LRAT and DRAT
    #[arg(long, value_name = "DIR")]
    write_cnf: Option<PathBuf>,
    #[command(flatten)]
    memory: Memory,
    /// Give each bound's argument step by step
    #[arg(short, long)]
    verbose: bool,
}

impl ProblemCommand for Verify {
    fn choice(&self) -> &Choice {
        &self.choice
    }
}

impl Visitor for Verify {
    type Output = Result<Exit>;

    fn visit<C: Supported>(&self, contest: &C) -> Result<Exit> {
        let started = Instant::now();
        let target = self.report.as_deref().map(|path| self.report_target::<C::Case>(path)).transpose()?;
        let open_table =
            |path| TableOutput::open(path, self.answer.iter().chain([&self.input]), target.as_ref());
        let table = self.table.as_deref().map(open_table).transpose()?;
        let mut results = read_input(contest, &self.input)?;
        let (folder, unreadable) = Folder::open(&self.proof)?;
        let mut exit =
            unreadable.into_iter().map(|error| complain(&error.into())).max().unwrap_or(Exit::Success);
        let mut faults = self.take_in_answers(&mut results)?;

        let cases = Vec::from_iter(results.cases.iter().map(|best| &**best.case()));
        if !cases.iter().any(|&case| has_certificate(&folder, case)) {
            say!("warning: {} has no certificate for {}", self.proof.display(), results.name);
        }
        let limits = self.memory.for_verifying();
        let mut verified = Vec::new();
        for (index, outcome) in
            verify_all(&folder, &cases, |_| Refuted::new(), &limits).into_iter().enumerate()
        {
            verified.push(outcome.unwrap_or_else(|| {
                let cause = "its certificate needs more memory to check; raise --memory-limit";
                exit = complain(&anyhow!("{}: {}{cause}", results.name, results.case_prefix(index)));
                verify(cases[index], &[])
            }));
        }
        for (index, verified) in verified.iter().enumerate() {
            results.cases[index].take_verified(verified)?;
            faults.extend(
                verified.flaws().iter().map(|(_, flaw)| format!("{}{flaw}", results.case_prefix(index))),
            );
        }
        if !target.iter().chain(table.as_ref().map(|table| &table.target)).any(Target::is_stdout) {
            print(self.describe(&results, &verified)?.as_bytes())?;
        }
        for fault in &faults {
            say!("invalid: {fault}");
            exit = exit.max(Exit::Negative);
        }
        if let Some(table) = table {
            table.write(results.rows())?;
        }
        if let Some(target) = target {
            let mut report =
                Report::new::<C::Case>(started.elapsed().as_secs_f64(), StoppedBy::Finished, results.rows());
            report.verified = true;
            report.peak_memory = Some(limits.statistics.peak_memory()).filter(|&bytes| bytes > 0);
            target.write(report.to_json().as_bytes())?;
        }
        if let Some(folder) = &self.write_cnf {
            write_refutations(folder, &results, &verified)?;
        }
        if let Some(fault) = results.cases.iter().find_map(|best| best.fault()) {
            say!("internal error: {fault}");
            exit = Exit::InternalError;
        }
        Ok(exit)
    }
}

impl Verify {
    /// Another command's report may hold bounds that this run cannot verify, so it is never replaced.
    fn report_target<P: Problem>(&self, path: &Path) -> Result<Target> {
        let target = Target::new(path, self.answer.iter().chain([&self.input]))?;
        if let Target::File(file) = &target {
            let bytes = file.read()?;
            let text = text::decode(&bytes);
            ensure!(
                text.trim().is_empty() || Report::parse::<P>(&text).is_ok_and(|report| report.verified),
                "refusing to write {}: it is not a report from `verify {}`",
                path.display(),
                P::NAME
            );
        }
        Ok(target)
    }

    /// Returns what is wrong with them.
    fn take_in_answers<C: Supported>(&self, results: &mut Results<C>) -> Result<Vec<String>> {
        let Some(path) = &self.answer else { return Ok(Vec::new()) };
        let files = answer_files(results.contest, path, &self.input)?;
        ensure!(!files.is_empty(), "{} has no answer to {}", path.display(), results.name);
        let mut faults = Vec::new();
        for file in files {
            let intake = take_in(results, &file, &read_bytes(&file)?)?;
            faults.extend(intake.faults.iter().map(|fault| format!("{}: {fault}", shown(&file))));
        }
        Ok(faults)
    }

    fn describe<C: Supported>(&self, results: &Results<C>, verified: &[Verified]) -> Result<String> {
        let mut text = String::new();
        for (index, (best, verified)) in results.cases.iter().zip(verified).enumerate() {
            write!(text, "{}", results.case_prefix(index))?;
            if let Some(objective) = best.objective() {
                write!(text, "{} {objective}, ", C::Case::OBJECTIVE)?;
            }
            let bound = verified.bound();
            write!(text, "verified {} ({})", bound.claim, bound.by)?;
            if self.answer.is_some() {
                write!(text, ", {}", best.status())?;
            }
            writeln!(text)?;
            for step in verified.steps().iter().filter(|_| self.verbose) {
                writeln!(text, "  {step}")?;
            }
        }
        if results.cases.len() > 1 && self.answer.is_some() {
            let closed = results.cases.iter().filter(|best| best.status().is_closed()).count();
            writeln!(text, "total: {closed} of {} verified as closed", counted(results.cases.len(), "case"))?;
        }
        Ok(text)
    }
}

fn write_refutations<C: Supported>(folder: &Path, results: &Results<C>, verified: &[Verified]) -> Result<()> {
    make_folder(folder)?;
    for (index, (best, verified)) in results.cases.iter().zip(verified).enumerate() {
        let proofs = verified.refuted().values().filter(|evidence| evidence.rule.starts_with(lrat::RULE));
        // One proof can refute several parts.
        for (subject, evidence) in BTreeMap::from_iter(proofs.map(|evidence| (&evidence.subject, evidence))) {
            let subproblem = best.case().subproblem(subject).context("a verified subproblem has a model")?;
            let model = subproblem.encode(best.case())?.model;
            let path = folder.join(file_stem(index, subject));
            let open =
                |ending, kind| Target::replacing::<&Path>(&path.with_added_extension(ending), kind, []);
            let cnf = open("cnf", FileKind::Model)?;
            let (lrat, drat) = (open("lrat", FileKind::ClausalProof)?, open("drat", FileKind::ClausalProof)?);
            cnf.write_with(|out| model::write(&model, Format::Cnf, &[], out))?;
            lrat.write_with(|lrat| {
                drat.write_with(|drat| lrat::write(evidence, lrat, drat)).map_err(io::Error::other)
            })?;
        }
    }
    Ok(())
}
