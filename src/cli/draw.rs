//! `gapless draw`.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Args;
use gapless::picture::{self, Draw as Drawable, Panel};
use gapless::problem::AnswerOf;
use gapless::run::Claim;
use gapless::run::report::instance_hash;
use gapless::{Best, Contest, Problem};

use super::Exit;
use super::input::{Input, read_bounds, read_bytes, shown};
use super::output::{Target, extension};
use super::problems::{Choice, ProblemCommand, Visitor};

/// A still picture of more cases than this would be too small to read.
const MAX_CASES_ON_A_SHEET: usize = 1000;

/// Draw an input or an answer, valid or not
#[derive(Debug, Args)]
#[command(after_help = "Examples:
  gapless draw tetris cases.in cases.out --bounds report.json -o gallery.html
  gapless draw tetris cases.in cases.out --case 7 -o seven.png
  gapless draw line dots.in -o dots.svg")]
pub(super) struct Draw {
    #[command(flatten)]
    choice: Choice,
    input: PathBuf,
    answer: Option<PathBuf>,
    /// The picture, ending in .svg, .png or .html
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Only this case
    #[arg(long, value_name = "N")]
    case: Option<usize>,
    /// Show the bounds of a report from `solve`; repeatable
    #[arg(long, value_name = "REPORT")]
    bounds: Vec<PathBuf>,
}

impl ProblemCommand for Draw {
    fn choice(&self) -> &Choice {
        &self.choice
    }
}

impl Visitor for Draw {
    type Output = Result<Exit>;

    fn visit<C: Contest<Case: Drawable>>(&self, contest: &C) -> Result<Exit> {
        let format = extension(&self.output);
        ensure!(
            ["svg", "png", "html"].contains(&format.as_str()),
            "{} must end in .svg, .png or .html",
            self.output.display()
        );
        let target =
            Target::new(&self.output, [&self.input].into_iter().chain(&self.answer).chain(&self.bounds))?;
        let input = Input::read(contest, &self.input)?;
        let panels = self.panels(&input)?;
        ensure!(
            format == "html" || panels.len() <= MAX_CASES_ON_A_SHEET,
            "{} cases are too many for one picture; use --case N, or .html",
            panels.len()
        );
        let names: Vec<_> = [&self.input]
            .into_iter()
            .chain(&self.answer)
            .map(|path| path.file_name().unwrap_or_default().to_string_lossy())
            .collect();
        let title = format!("{}: {}", C::Case::NAME, names.join(", "));
        target.write(&match format.as_str() {
            "html" => picture::html(&title, &panels).into_bytes(),
            "svg" => picture::svg(&title, &panels).into_bytes(),
            _ => picture::png(&picture::svg(&title, &panels))?,
        })?;
        Ok(Exit::Success)
    }
}

impl Draw {
    fn panels<'a, C: Contest<Case: Drawable>>(&self, input: &'a Input<C>) -> Result<Vec<Panel<'a, C::Case>>> {
        let chosen = self.case.map(|number| input.pick(Some(number))).transpose()?;
        // A picture only shows what a report says, so that of any version will do.
        let reported = read_bounds::<C::Case>(&self.bounds, |_| true)?;
        let mut answers: Vec<Vec<AnswerOf<C>>> = vec![Vec::new(); input.cases.len()];
        if let Some(path) = &self.answer {
            let file = input.parse_answers(&shown(path), &read_bytes(path)?)?;
            file.damage
                .iter()
                .for_each(|error| say!("warning: {}: {error}; the rest is not drawn", shown(path)));
            file.answers.into_iter().for_each(|(index, answer)| answers[index].push(answer));
        }
        let (mut panels, mut is_any_reported) = (Vec::new(), self.bounds.is_empty());
        for (index, answers) in
            answers.into_iter().enumerate().filter(|&(index, _)| chosen.is_none_or(|chosen| chosen == index))
        {
            let case = &*input.cases[index];
            // An invalid answer makes the whole file invalid, so it is shown before any valid one.
            let judged = answers
                .into_iter()
                .map(|answer| (case.check(&answer), answer))
                .min_by_key(|(verdict, _)| verdict.as_ref().ok().copied());
            let (mut best, reported) = (Best::new(case), reported.get(&instance_hash(case)));
            reported
                .into_iter()
                .cloned()
                .chain([case.cheap_bound()])
                .for_each(|bound| best.prove(case, bound));
            is_any_reported |= reported.is_some();
            let (answer, bound) = (judged.map(|(verdict, answer)| (answer, verdict)), best.bound().clone());
            let panel = Panel { number: C::MANY_CASES.then_some(index + 1), case, answer, bound };
            if let Some(objective) = panel.objective() {
                let (place, claim) = (input.case_prefix(index), panel.bound.claim);
                ensure!(
                    claim <= Claim::AtLeast(objective),
                    "{place}the bound \"{claim}\" is false: the answer reaches {objective}"
                );
            }
            panels.push(panel);
        }
        if !is_any_reported {
            say!("warning: no report has a bound for this input, so only the cheap bounds are shown");
        }
        Ok(panels)
    }
}
