//! `gapless draw`.

use std::path::PathBuf;

use crate::Problem;
use crate::bound::Claim;
use crate::format::{AnswerOf, text};
use crate::picture::{self, Panel, Style};
use crate::store::Results;
use anyhow::{Result, ensure};
use clap::Args;

use super::Exit;
use super::input::{explain, pick_case, read_bytes, read_input, read_reports, shown};
use super::kind::FileKind;
use super::options::CaseList;
use super::output::{Target, extension};
use super::problems::{Choice, ProblemCommand, Supported, Visitor};

/// A still picture of more cases than this would be too small to read.
const MAX_CASES_ON_A_SHEET: usize = 1000;

/// Draw an input or an answer, valid or not
#[derive(Debug, Args)]
#[command(after_help = "Examples:
  gapless draw tetris cases.in cases.out --bounds report.json -o gallery.html
  gapless draw tetris cases.in cases.out --case 7 -o seven.png
  gapless draw tetris cases.in cases.out --cases 1-6 --bare -o figure.svg
  gapless draw line dots.in -o dots.svg")]
pub(super) struct Draw {
    #[command(flatten)]
    choice: Choice,
    input: PathBuf,
    answer: Option<PathBuf>,
    /// The picture, ending in .svg, .png or .html
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Only these cases, such as 7 or 1-10,42, all to one scale
    #[arg(long, visible_alias = "case", value_name = "LIST")]
    cases: Option<CaseList>,
    /// Show the bounds of a report from `solve`; repeatable
    #[arg(long, value_name = "REPORT")]
    bounds: Vec<PathBuf>,
    /// Leave out the title
    #[arg(long)]
    no_title: bool,
    /// Leave out the words below each figure
    #[arg(long)]
    no_caption: bool,
    /// Leave out the key to the colours
    #[arg(long)]
    no_legend: bool,
    /// Leave out all three
    #[arg(long)]
    bare: bool,
}

impl ProblemCommand for Draw {
    fn choice(&self) -> &Choice {
        &self.choice
    }
}

impl Visitor for Draw {
    type Output = Result<Exit>;

    fn visit<C: Supported>(&self, contest: &C) -> Result<Exit> {
        let format = extension(&self.output);
        ensure!(
            ["svg", "png", "html"].contains(&format.as_str()),
            "{} must end in .svg, .png or .html",
            self.output.display()
        );
        let target = Target::replacing(
            &self.output,
            FileKind::Picture,
            [&self.input].into_iter().chain(&self.answer).chain(&self.bounds),
        )?;
        let mut results = read_input(contest, &self.input)?;
        let panels = self.panels(&mut results)?;
        ensure!(
            format == "html" || panels.len() <= MAX_CASES_ON_A_SHEET,
            "{} cases are too many for one picture; use --cases, or .html",
            panels.len()
        );
        let names: Vec<_> = [&self.input]
            .into_iter()
            .chain(&self.answer)
            .map(|path| path.file_name().unwrap_or_default().to_string_lossy())
            .collect();
        let title = format!("{}: {}", C::Case::NAME, names.join(", "));
        let title = Some(title.as_str()).filter(|_| !self.no_title && !self.bare);
        target.write(&match format.as_str() {
            "html" => picture::html(title, &panels).into_bytes(),
            "svg" => picture::svg(title, &panels).into_bytes(),
            _ => picture::png(title, &panels)?,
        })?;
        Ok(Exit::Success)
    }
}

impl Draw {
    /// Per case, all that the file has for it, valid or not.
    fn answers<C: Supported>(&self, results: &Results<C>) -> Result<Vec<Vec<AnswerOf<C>>>> {
        let mut answers = vec![Vec::new(); results.cases.len()];
        let Some(path) = &self.answer else { return Ok(answers) };
        let bytes = read_bytes(path)?;
        let text = text::decode(&bytes);
        let file = results.contest.read_answers(&text);
        let file = file.map_err(|error| {
            explain::<C::Case>(&error, &shown(path), &text, FileKind::Answer(C::Case::NAME))
        })?;
        for error in &file.damage {
            say!("warning: {}: {error}; that case is not drawn", shown(path));
        }
        for (index, answer) in file.answers {
            match answers.get_mut(index) {
                Some(own) => own.push(answer),
                None => say!("warning: {}: the input has no case {}", shown(path), index + 1),
            }
        }
        Ok(answers)
    }

    fn panels<'a, C: Supported>(&self, results: &'a mut Results<C>) -> Result<Vec<Panel<'a, C::Case>>> {
        pick_case(results, self.cases.as_ref().and_then(CaseList::last).or(Some(1)))?;
        let is_chosen = |index: usize| self.cases.as_ref().is_none_or(|cases| cases.contains(index + 1));
        let style = Style {
            has_caption: !self.no_caption && !self.bare,
            has_legend: !self.no_legend && !self.bare,
            is_to_scale: self.cases.is_some(),
        };
        let answers = self.answers(results)?;
        let reports = read_reports::<C::Case>(&self.bounds)?;
        let reported: usize = reports.iter().map(|report| results.resume(report, is_chosen)).sum();
        if reported == 0 && !reports.is_empty() {
            say!("warning: no report has a bound for this input, so only the cheap bounds are shown");
        }
        let mut panels = Vec::new();
        let cases = results.cases.iter_mut().zip(answers).enumerate();
        for (index, (best, answers)) in cases.filter(|&(index, _)| is_chosen(index)) {
            best.prove_cheap_bound();
            let case = &**best.case();
            // An invalid answer makes the whole file invalid, so it is shown before any valid one.
            let judged = answers.into_iter().map(|answer| (case.check(&answer), answer));
            let shown = judged.min_by_key(|(verdict, _)| verdict.as_ref().ok().copied());
            let answer = shown.map(|(verdict, answer)| (answer, verdict));
            let panel = Panel {
                number: C::MANY_CASES.then_some(index + 1),
                case,
                answer,
                bound: best.bound().clone(),
                history: best.history(),
                style,
            };
            let claim = panel.bound.claim;
            if let Some(objective) = panel.objective().filter(|&objective| claim > Claim::AtLeast(objective))
            {
                anyhow::bail!(
                    "case {}: the bound \"{claim}\" is false: the answer reaches {objective}",
                    index + 1
                );
            }
            panels.push(panel);
        }
        Ok(panels)
    }
}
