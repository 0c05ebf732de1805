//! `gapless check`.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Result, ensure};
use clap::Args;
use gapless::Problem;
use gapless::catan::Thresholds;
use gapless::format::report::{Report, StoppedBy};
use gapless::store::Results;

use super::Exit;
use super::input::{answer_files, read_bytes, read_input, read_reports, shown, take_in};
use super::output::{ReportOutput, print};
use super::problems::{Choice, ProblemCommand, Supported, Visitor};

/// Check an answer, and print its objective, its bound and its score
#[derive(Debug, Args)]
#[command(after_help = "Examples:
  gapless check tetris cases.in cases.out
  gapless check tetris cases.in one-file-per-case/
  gapless check catan map.in plan.out --thresholds 90,80,70,65,62,60,59,58,57")]
pub(super) struct Check {
    #[command(flatten)]
    choice: Choice,
    input: PathBuf,
    /// Answer files, or folders of them
    #[arg(value_name = "ANSWER", required = true)]
    answers: Vec<PathBuf>,
    /// Show the bounds of a report from `solve`; repeatable
    #[arg(long, value_name = "REPORT")]
    bounds: Vec<PathBuf>,
    /// Merge the result into a JSON report
    #[arg(long, value_name = "FILE")]
    report: Option<PathBuf>,
    /// Catan: the most steps that earn 2 to 10 points
    #[arg(long, value_name = "M2,...,M10")]
    thresholds: Option<Thresholds>,
}

impl ProblemCommand for Check {
    fn choice(&self) -> &Choice {
        &self.choice
    }

    fn thresholds(&self) -> Option<Thresholds> {
        self.thresholds
    }
}

impl Visitor for Check {
    type Output = Result<Exit>;

    fn visit<C: Supported>(&self, contest: &C) -> Result<Exit> {
        let started = Instant::now();
        let reading = self.answers.iter().chain([&self.input]);
        let open_report = |path| ReportOutput::<C::Case>::open(path, false, reading);
        let mut output = self.report.as_deref().map(open_report).transpose()?;
        let mut results = read_input(contest, &self.input)?;
        let mut faults = Vec::new();
        for path in &self.answers {
            let files = answer_files(contest, path, &self.input)?;
            ensure!(!files.is_empty(), "{} has no answer to {}", path.display(), results.name);
            for file in files {
                faults.extend(judge(&mut results, &file)?);
            }
        }
        for best in &mut results.cases {
            best.prove_cheap_bound();
        }
        let earlier = output.as_mut().and_then(|output| output.earlier.take());
        for report in read_reports::<C::Case>(&self.bounds)?.iter().chain(&earlier) {
            results.resume(report, |_| true);
        }

        if let Some(output) = &mut output {
            let mut rows: Vec<_> = (0..results.cases.len()).map(|index| results.row(index)).collect();
            for row in &mut rows {
                row.note = faults.first().map(|fault| format!("the file is invalid: {fault}"));
                row.found_by = row.found_by.take().map(|_| "file".into());
            }
            output.amend(Report::new::<C::Case>(
                started.elapsed().as_secs_f64(),
                StoppedBy::Finished,
                rows,
            ))?;
        }
        if let Some(fault) = results.cases.iter().find_map(|best| best.fault()) {
            say!("internal error: {fault}");
            return Ok(Exit::InternalError);
        }
        for fault in &faults {
            say!("invalid: {fault}");
        }
        if !faults.is_empty() {
            return Ok(Exit::Negative);
        }
        print(describe(&results)?.as_bytes())?;
        Ok(Exit::Success)
    }
}

/// Adds a file's valid answers to `results`, and returns all that is wrong with it.
fn judge<C: Supported>(results: &mut Results<C>, file: &Path) -> Result<Vec<String>> {
    let name = shown(file);
    let bytes = read_bytes(file)?;
    let intake = match take_in(results, file, &bytes) {
        Ok(intake) => intake,
        Err(error) => return Ok(vec![format!("{error:#}")]),
    };
    if !intake.faults.is_empty() {
        return Ok(intake.faults.iter().map(|fault| format!("{name}: {fault}")).collect());
    }
    if intake.valid_count == 0 {
        return Ok(vec![format!("{name} answers no case")]);
    }
    let form_fault = results.contest.form_fault(&bytes, results.cases[0].case()).map(|fault| {
        format!(
            "{name}: the answer is right, but the contest would reject the file: {fault}\n  \
             To rewrite it: gapless solve {} {} --start {} --time-limit 0 -o NEW_FILE",
            C::Case::NAME,
            super::shell_word(&results.name),
            super::shell_word(&name)
        )
    });
    Ok(Vec::from_iter(form_fault))
}

fn describe<C: Supported>(results: &Results<C>) -> Result<String> {
    let mut text = String::new();
    let (mut answered, mut total, mut total_bound) = (0, 0, 0);
    for (index, best) in results.cases.iter().enumerate() {
        let Some((objective, bound)) = best.objective().zip(best.bound().value()) else { continue };
        let carried = if best.bound().is_carried_over() { ", carried over" } else { "" };
        write!(text, "{}{}", C::ACCEPTED, results.case_prefix(index))?;
        writeln!(text, "{} {objective}, bound {bound} ({}{carried})", C::Case::OBJECTIVE, best.bound().by)?;
        if let Some(score) = results.contest.score(best.case(), objective) {
            writeln!(text, "score {score} of 10")?;
        }
        answered += 1;
        total += objective;
        total_bound += bound;
    }
    if C::MANY_CASES {
        write!(text, "total: {} {total}, bound {total_bound}, ", C::Case::OBJECTIVE)?;
        writeln!(text, "{answered} of {} cases answered", results.cases.len())?;
        let answered = results.cases.iter().filter(|best| best.answer().is_some());
        if let Some(trusted) = gapless::bound::taken_on_trust(answered.map(|best| best.bound())) {
            writeln!(text, "{trusted}")?;
        }
    }
    Ok(text)
}
