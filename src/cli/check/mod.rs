//! `gapless check`.

mod entries;

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::time::Instant;

use crate::bound::taken_on_trust;
use crate::format::report::{CaseReport, Report, StoppedBy};
use crate::store::Results;
use crate::{Problem, Status};
use anyhow::Result;
use clap::Args;

use super::input::{read_bytes, read_input, read_reports, shown, take_in};
use super::options::Scoring;
use super::output::{ReportOutput, TableOutput, print};
use super::problems::{Choice, ProblemCommand, Supported, Visitor};
use super::standings::{FULL_MARKS, MAX_LISTED, Standing, Standings, Totals};
use super::{Exit, complain};
use entries::Entry;

/// Check answers, and print each objective, bound and score
#[derive(Debug, Args)]
#[command(after_help = "Examples:
  gapless check tetris cases.in cases.out
  gapless check tetris cases.in one-file-per-case/
  gapless check line inputs/ answers/ --bounds report.json --table results.csv
  gapless check catan map.in plan.out --thresholds 90,80,70,65,62,60,59,58,57")]
pub(super) struct Check {
    #[command(flatten)]
    choice: Choice,
    /// An input, or a folder of .in files
    input: PathBuf,
    /// More .in files, then answer files or folders of them [default: x.out beside each x.in]
    #[arg(value_name = "ANSWER")]
    answers: Vec<PathBuf>,
    /// Show the bounds of a report from `solve`; repeatable
    #[arg(long, value_name = "REPORT")]
    bounds: Vec<PathBuf>,
    /// Merge the result into a JSON report
    #[arg(long, value_name = "FILE")]
    report: Option<PathBuf>,
    /// Write a CSV row for each case
    #[arg(long, value_name = "FILE")]
    table: Option<PathBuf>,
    #[command(flatten)]
    scoring: Scoring,
}

/// One input with its valid answers, and all that is wrong with its answer files.
struct Judged<'a, C: Supported> {
    results: Results<'a, C>,
    all_cases: Vec<usize>,
    faults: Vec<String>,
}

impl ProblemCommand for Check {
    fn choice(&self) -> &Choice {
        &self.choice
    }
}

impl Visitor for Check {
    type Output = Result<Exit>;

    fn visit<C: Supported>(&self, contest: &C) -> Result<Exit> {
        let started = Instant::now();
        let entries = entries::sort_out(contest, &self.input, &self.answers)?;
        let contests = self.scoring.contests(contest, entries.len())?;
        let reading = entries.iter().flat_map(|entry| entry.answers.iter().chain([&entry.input]));
        let open_report = |path| ReportOutput::<C::Case>::open(path, false, reading.clone());
        let mut output = self.report.as_deref().map(open_report).transpose()?;
        let report_target = output.as_ref().map(|output| &output.target);
        let open_table = |path| TableOutput::open(path, reading.chain(&self.bounds), report_target);
        let table = self.table.as_deref().map(open_table).transpose()?;
        let mut reports = read_reports::<C::Case>(&self.bounds)?;
        reports.extend(output.as_mut().and_then(|output| output.earlier.take()));

        let mut exit = Exit::Success;
        let (mut judged, mut unreadable) = (Vec::new(), Vec::new());
        for (entry, contest) in entries.iter().zip(&contests) {
            match Judged::of(contest, entry, &reports) {
                Ok(own) => judged.push(own),
                Err(error) => {
                    exit = complain(&error);
                    unreadable.push(shown(&entry.input));
                }
            }
        }
        if judged.is_empty() {
            return Ok(exit);
        }
        let rows = || Vec::from_iter(judged.iter().flat_map(Judged::rows));
        if let Some(output) = &mut output {
            output.amend(Report::new::<C::Case>(
                started.elapsed().as_secs_f64(),
                StoppedBy::Finished,
                rows(),
            ))?;
        }
        if let Some(table) = &table {
            table.write(rows())?;
        }
        let verdict = judged.iter().map(Judged::say_faults).fold(Exit::Success, Exit::max);
        if table.is_some_and(|table| table.target.is_stdout()) || verdict == Exit::InternalError {
            return Ok(exit.max(verdict));
        }
        let standings =
            Standings { inputs: judged.iter().map(Judged::standing).collect(), unreadable: &unreadable };
        let is_contest = entries.len() > 1 || self.input.is_dir();
        if is_contest {
            print(describe_contest(&standings).as_bytes())?;
        } else if verdict == Exit::Success {
            print(describe(&judged[0].results)?.as_bytes())?;
        }
        if !reports.is_empty() {
            standings.say_open_cases(MAX_LISTED);
        }
        Ok(exit.max(verdict))
    }
}

impl<'a, C: Supported> Judged<'a, C> {
    fn of(contest: &'a C, entry: &Entry, reports: &[Report]) -> Result<Self> {
        let mut results = read_input(contest, &entry.input)?;
        let mut faults = Vec::new();
        for file in &entry.answers {
            faults.extend(judge(&mut results, file)?);
        }
        for best in &mut results.cases {
            best.prove_cheap_bound();
        }
        for report in reports {
            results.resume(report, |_| true);
        }
        Ok(Self { all_cases: (0..results.cases.len()).collect(), results, faults })
    }

    fn rows(&self) -> Vec<CaseReport> {
        let mut rows = self.results.rows();
        for row in &mut rows {
            row.note = self.faults.first().map(|fault| format!("the file is invalid: {fault}"));
            row.found_by = row.found_by.take().map(|_| "file".into());
            row.score = self.standing().score();
        }
        rows
    }

    fn standing(&self) -> Standing<'_, C> {
        Standing { results: &self.results, selected: &self.all_cases, is_invalid: !self.faults.is_empty() }
    }

    fn say_faults(&self) -> Exit {
        let Results { name, cases, .. } = &self.results;
        if let Some(fault) = cases.iter().find_map(|best| best.fault()) {
            say!("internal error: {name}: {fault}");
            return Exit::InternalError;
        }
        for fault in &self.faults {
            say!("invalid: {fault}");
        }
        let is_missing = self.faults.is_empty() && cases.iter().all(|best| best.status() == Status::Unknown);
        if is_missing {
            say!("missing: there is no answer to {name}");
        }
        if is_missing || !self.faults.is_empty() { Exit::Negative } else { Exit::Success }
    }
}

fn describe_contest<C: Supported>(standings: &Standings<C>) -> String {
    let cases = standings.inputs.iter().flat_map(|standing| &standing.results.cases);
    let trusted = taken_on_trust(cases.map(|best| best.bound())).map(|text| text + "\n");
    format!("{}\n{}\n{}", standings.overview(), standings.total(), trusted.unwrap_or_default())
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
             To rewrite it: gapless solve {} {} --start {} {}--time-limit 0 -o NEW_FILE",
            C::Case::NAME,
            super::shell_word(&results.name),
            super::shell_word(&name),
            results.contest.reading_options()
        )
    });
    Ok(Vec::from_iter(form_fault))
}

fn describe<C: Supported>(results: &Results<C>) -> Result<String> {
    let mut text = String::new();
    for (index, best) in results.cases.iter().enumerate() {
        let Some((objective, bound)) = best.objective().zip(best.bound().value()) else { continue };
        let carried = if best.bound().is_carried_over() { ", carried over" } else { "" };
        write!(text, "{}{}", C::ACCEPTED, results.case_prefix(index))?;
        writeln!(text, "{} {objective}, bound {bound} ({}{carried})", C::Case::OBJECTIVE, best.bound().by)?;
        if let Some(score) = results.contest.score(best.case(), objective) {
            writeln!(text, "score {score} of {FULL_MARKS}")?;
        }
    }
    if C::MANY_CASES {
        let Totals { cases, objective, bound, unanswered, .. } = Totals::of(&results.cases);
        write!(text, "total: {} {objective}, bound {bound}, ", C::Case::OBJECTIVE)?;
        writeln!(text, "{} of {cases} cases answered", cases - unanswered)?;
        let answered = results.cases.iter().filter(|best| best.answer().is_some());
        if let Some(trusted) = taken_on_trust(answered.map(|best| best.bound())) {
            writeln!(text, "{trusted}")?;
        }
    }
    Ok(text)
}
