//! The list of problems, and the only place that names them.

use crate::catan::{Catan, Thresholds};
use crate::certificate::Verifiable;
use crate::generate::Generate;
use crate::line::Line;
use crate::model::Kind;
use crate::picture::Draw;
use crate::tetris::{ShapeOrder, Tetris};
use crate::{Contest, Modelled, Problem, Solvable};
use anyhow::{Result, ensure};
use clap::{Args, ValueEnum};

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

/// A contest with all that the commands need.
pub(super) trait Supported: Contest<Case: Solvable + Verifiable + Draw + Generate> + Copy {
    /// The contest with the user's scale of points, if it takes one.
    fn with_thresholds(self, _thresholds: Thresholds) -> Option<Self> {
        None
    }

    /// The options that make another command read an input in the same way, each with a space after it.
    fn reading_options(&self) -> String {
        String::new()
    }
}

impl Supported for Tetris {
    fn reading_options(&self) -> String {
        if self.shapes == ShapeOrder::default() {
            String::new()
        } else {
            format!("--shapes {} ", self.shapes)
        }
    }
}

impl Supported for Line {}

impl Supported for Catan {
    fn with_thresholds(self, thresholds: Thresholds) -> Option<Self> {
        Some(Self { thresholds: Some(thresholds) })
    }
}

/// Work that is the same for every problem.
pub(super) trait Visitor {
    type Output;

    fn visit<C: Supported>(&self, contest: &C) -> Self::Output;
}

/// A command that takes a problem.
pub(super) trait ProblemCommand: Visitor<Output = Result<Exit>> {
    fn choice(&self) -> &Choice;
}

fn visit<V: Visitor>(problem: ProblemName, shapes: ShapeOrder, visitor: &V) -> V::Output {
    match problem {
        ProblemName::Tetris => visitor.visit(&Tetris { shapes }),
        ProblemName::Line => visitor.visit(&Line),
        ProblemName::Catan => visitor.visit(&Catan::default()),
    }
}

pub(super) fn dispatch(command: &impl ProblemCommand) -> Result<Exit> {
    let &Choice { problem, shapes } = command.choice();
    ensure!(shapes.is_none() || problem == ProblemName::Tetris, "--shapes is for tetris only");
    visit(problem, shapes.unwrap_or_default(), command)
}

pub(super) fn visit_all<V: Visitor>(visitor: &V) -> impl Iterator<Item = V::Output> {
    ProblemName::value_variants().iter().map(|&problem| visit(problem, ShapeOrder::default(), visitor))
}

/// The formulations, for `--help`.
pub(super) fn model_list() -> String {
    struct Models;
    impl Visitor for Models {
        type Output = String;

        fn visit<C: Supported>(&self, _: &C) -> String {
            let lines = C::Case::FORMULATIONS.iter().map(|model| {
                let mark = if model.kind == Kind::Relaxation { " (relaxation)" } else { "" };
                format!("  {:7}{:10}{}{mark}\n", C::Case::NAME, model.name, model.summary)
            });
            let parts = C::Case::PARTS
                .iter()
                .map(|(pattern, about)| format!("  {:7}{pattern}: {about}\n", C::Case::NAME));
            lines.chain(parts).collect()
        }
    }
    format!("Models (each problem's first is the default):\n{}", String::from_iter(visit_all(&Models)))
}

/// The methods, for `--help`.
pub(super) fn method_list() -> String {
    struct Methods;
    impl Visitor for Methods {
        type Output = String;

        fn visit<C: Supported>(&self, _: &C) -> String {
            format!("  {}: {}\n", C::Case::NAME, C::Case::METHODS.join(", "))
        }
    }
    format!("Methods:\n{}", String::from_iter(visit_all(&Methods)))
}

/// The input families, for `--help`.
pub(super) fn family_list() -> String {
    struct Families;
    impl Visitor for Families {
        type Output = String;

        fn visit<C: Supported>(&self, _: &C) -> String {
            format!("  {}: {}\n", C::Case::NAME, C::Case::FAMILIES.join(", "))
        }
    }
    format!("Families (each problem's first is the default):\n{}", String::from_iter(visit_all(&Families)))
}
