//! The list of problems, and the only place that names them.

use anyhow::{Result, ensure};
use clap::{Args, ValueEnum};
use gapless::catan::{Catan, Thresholds};
use gapless::line::Line;
use gapless::picture::Draw;
use gapless::tetris::{ShapeOrder, Tetris};
use gapless::{Contest, Problem};

use super::Exit;

#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(super) enum ProblemName {
    Tetris,
    Line,
    Catan,
}

/// The arguments that pick a problem.
#[derive(Debug, Args)]
pub(super) struct Choice {
    problem: ProblemName,
    /// Tetris: the shapes that the seven counts refer to [default: ILJZSTO]
    #[arg(long, value_name = "ORDER", display_order = 100)]
    shapes: Option<ShapeOrder>,
}

/// Work that is the same for every problem.
pub(super) trait Visitor {
    type Output;

    fn visit<C: Contest<Case: Draw>>(&self, contest: &C) -> Self::Output;
}

/// A command that takes a problem.
pub(super) trait ProblemCommand: Visitor<Output = Result<Exit>> {
    fn choice(&self) -> &Choice;

    fn thresholds(&self) -> Option<Thresholds> {
        None
    }
}

fn visit<V: Visitor>(
    problem: ProblemName,
    shapes: ShapeOrder,
    thresholds: Option<Thresholds>,
    visitor: &V,
) -> V::Output {
    match problem {
        ProblemName::Tetris => visitor.visit(&Tetris { shapes }),
        ProblemName::Line => visitor.visit(&Line),
        ProblemName::Catan => visitor.visit(&Catan { thresholds }),
    }
}

pub(super) fn dispatch(command: &impl ProblemCommand) -> Result<Exit> {
    let &Choice { problem, shapes } = command.choice();
    ensure!(shapes.is_none() || problem == ProblemName::Tetris, "--shapes is for tetris only");
    ensure!(
        command.thresholds().is_none() || problem == ProblemName::Catan,
        "--thresholds is for catan only"
    );
    visit(problem, shapes.unwrap_or_default(), command.thresholds(), command)
}

fn visit_all<V: Visitor>(visitor: &V) -> impl Iterator<Item = V::Output> {
    ProblemName::value_variants().iter().map(|&problem| visit(problem, ShapeOrder::default(), None, visitor))
}

/// What a text is, if it is some problem's input or answer file.
pub(super) fn recognise(text: &str) -> Vec<(&'static str, FileKind)> {
    struct Recognise<'a>(&'a str);
    impl Visitor for Recognise<'_> {
        type Output = Option<(&'static str, FileKind)>;

        fn visit<C: Contest>(&self, contest: &C) -> Self::Output {
            let as_answer = || contest.read_answers(self.0, i32::MAX as usize).ok().map(|_| FileKind::Answer);
            contest
                .read_input(self.0)
                .ok()
                .map(|_| FileKind::Input)
                .or_else(as_answer)
                .map(|kind| (C::Case::NAME, kind))
        }
    }
    visit_all(&Recognise(text)).flatten().collect()
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum FileKind {
    Input,
    Answer,
}

/// The formulations, for `--help`.
pub(super) fn model_list() -> String {
    struct Models;
    impl Visitor for Models {
        type Output = String;

        fn visit<C: Contest>(&self, _: &C) -> String {
            let lines = C::Case::FORMULATIONS.iter().map(|model| {
                let mark = if model.is_relaxation { " (relaxation)" } else { "" };
                format!("  {:7}{:10}{}{mark}\n", C::Case::NAME, model.name, model.summary)
            });
            lines.collect()
        }
    }
    format!("Models (each problem's first is the default):\n{}", String::from_iter(visit_all(&Models)))
}

/// The input families, for `--help`.
pub(super) fn family_list() -> String {
    struct Families;
    impl Visitor for Families {
        type Output = String;

        fn visit<C: Contest>(&self, _: &C) -> String {
            format!("  {}: {}\n", C::Case::NAME, C::FAMILIES.join(", "))
        }
    }
    format!("Families (each problem's first is the default):\n{}", String::from_iter(visit_all(&Families)))
}
