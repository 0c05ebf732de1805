//! `gapless check`.

use std::fmt::Write;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::Result;
use clap::Args;
use gapless::catan::Thresholds;
use gapless::problem::AnswerOf;
use gapless::run::StoppedBy;
use gapless::run::report::{CaseReport, Report};
use gapless::{Best, Contest, Problem};

use super::Exit;
use super::input::{Input, read_bytes, shown};
use super::output::{Target, print};
use super::problems::{Choice, ProblemCommand, Visitor};

/// Check an answer, and print its objective, a cheap bound and its score
#[derive(Debug, Args)]
#[command(after_help = "Examples:
  gapless check tetris cases.in cases.out
  gapless check catan map.in plan.out --thresholds 90,80,70,65,62,60,59,58,57")]
pub(super) struct Check {
    #[command(flatten)]
    choice: Choice,
    input: PathBuf,
    answer: PathBuf,
    /// Write a JSON report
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

    fn visit<C: Contest>(&self, contest: &C) -> Result<Exit> {
        let started = Instant::now();
        let report = self
            .report
            .as_deref()
            .map(|path| Target::for_report(path, [&self.input, &self.answer]))
            .transpose()?;
        let input = Input::read(contest, &self.input)?;
        let (mut results, faults) = judge(&input, &shown(&self.answer), &read_bytes(&self.answer)?);
        results
            .iter_mut()
            .for_each(|best| best.note = faults.first().map(|fault| format!("the file is invalid: {fault}")));
        if let Some(target) = report {
            let rows = (1..)
                .zip(input.cases.iter().zip(&results))
                .map(|(number, (case, best))| CaseReport::new(&input.name, number, &**case, best));
            target.write_json(&Report::new::<C::Case>(
                started.elapsed().as_secs_f64(),
                StoppedBy::Finished,
                rows.collect(),
            ))?;
        }
        if let Some(fault) = results.iter().find_map(|best| best.fault.as_ref()) {
            say!("internal error: {fault}");
            return Ok(Exit::InternalError);
        }
        if faults.is_empty() {
            print(describe(&input, &results)?.as_bytes())?;
            return Ok(Exit::Success);
        }
        faults.iter().for_each(|fault| say!("invalid: {fault}"));
        Ok(Exit::Negative)
    }
}

/// Each case's best valid answer with its cheap bound, and all that is wrong with the file.
fn judge<C: Contest>(input: &Input<C>, name: &str, bytes: &[u8]) -> (Vec<Best<AnswerOf<C>>>, Vec<String>) {
    let mut results: Vec<_> = input.cases.iter().map(|case| Best::new(&**case)).collect();
    results.iter_mut().zip(&input.cases).for_each(|(best, case)| best.prove(&**case, case.cheap_bound()));
    let mut answers = match input.check_answers(name, bytes) {
        Ok(answers) => answers,
        Err(error) => return (results, vec![format!("{error:#}")]),
    };
    if answers.faults.is_empty() && answers.valid.is_empty() {
        answers.faults.push(format!("{name} answers no case"));
    }
    if answers.faults.is_empty()
        && let Some(fault) = input.contest.form_fault(bytes, &input.cases[0])
    {
        let (problem, source) = (C::Case::NAME, &input.name);
        answers.faults.push(format!(
            "{name}: the answer is right, but the contest would reject the file: {fault}\n  \
             To rewrite it: gapless solve {problem} {source} --start {name} --time-limit 0 -o NEW_FILE"
        ));
    }
    for (index, answer) in answers.valid {
        results[index].offer(&*input.cases[index], answer, "file");
    }
    (results, answers.faults)
}

fn describe<C: Contest>(input: &Input<C>, results: &[Best<AnswerOf<C>>]) -> Result<String> {
    let (mut text, objective_name) = (String::new(), C::Case::OBJECTIVE);
    let (mut answered, mut total, mut total_bound) = (0, 0, 0);
    for (index, best) in results.iter().enumerate() {
        let Some((objective, bound)) = best.objective().zip(best.bound().value()) else { continue };
        let (opening, prefix) = (C::ACCEPTED, input.case_prefix(index));
        writeln!(text, "{opening}{prefix}{objective_name} {objective}, bound {bound} ({})", best.bound().by)?;
        if let Some(score) = input.contest.score(&input.cases[index], objective) {
            writeln!(text, "{score}")?;
        }
        (answered, total, total_bound) = (answered + 1, total + objective, total_bound + bound);
    }
    if C::MANY_CASES {
        writeln!(
            text,
            "total: {objective_name} {total}, bound {total_bound}, {answered} of {} cases answered",
            results.len()
        )?;
    }
    Ok(text)
}
