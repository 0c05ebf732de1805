//! The engines: a model in, a verdict out.

mod callback;
mod highs;
mod sat;
pub mod worker;

use std::path::PathBuf;
use std::time::Instant;

use serde::{Deserialize, Serialize};

use crate::budget::Budget;
use crate::model::Model;
pub use sat::Refutation;

/// A general solver that is linked in.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Engine {
    /// The HiGHS integer programming solver. It minimises.
    Highs,
    /// The varisat SAT solver. It stops at the first solution.
    Sat,
}

impl Engine {
    /// The name that starts the `bound_by` of its bounds.
    pub fn name(self) -> &'static str {
        match self {
            Self::Highs => "highs",
            Self::Sat => "sat",
        }
    }
}

/// Where HiGHS runs. It polls for a stop only now and then, so only a process can be stopped at once.
#[derive(Debug, Clone, Default)]
pub enum Runner {
    /// On the calling thread. A limit may be overrun by many seconds on a large model.
    #[default]
    InProcess,
    /// In a child process, which must call [`worker::serve`].
    Worker { program: PathBuf, arguments: Vec<String> },
}

/// What an engine proved about a model's objective.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Proved {
    Nothing,
    AtLeast(i64),
    Infeasible,
}

/// The outcome of one engine call.
#[derive(Debug)]
pub struct Verdict {
    /// The best solution found. It satisfies every row in exact arithmetic.
    pub solution: Option<Vec<i64>>,
    pub proved: Proved,
    /// The files behind a SAT solver's `Infeasible`, if they were asked for.
    pub refutation: Option<Refutation>,
}

/// An engine could not do its work. This says nothing about the model.
#[derive(Debug, Clone, thiserror::Error)]
#[error("the {} engine failed: {cause}", engine.name())]
pub struct EngineError {
    pub engine: Engine,
    pub cause: String,
}

/// How the engines are run.
#[derive(Debug, Clone, Default)]
pub struct Engines {
    pub runner: Runner,
    /// Whether SAT refutations are kept as files.
    pub keep_refutations: bool,
    /// When the run ends. HiGHS aims to finish just before, so that its bound is not lost.
    pub deadline: Option<Instant>,
    /// Whether HiGHS must count nodes and not seconds, so that a run can be repeated.
    pub repeatable: bool,
    pub seed: u64,
}

impl Engines {
    /// Solves `model` until `stop`, passing each better solution to `found` as it arrives.
    pub fn solve(
        &self,
        engine: Engine,
        model: &Model,
        stop: &Budget,
        found: &mut dyn FnMut(&[i64]),
    ) -> Result<Verdict, EngineError> {
        let mut solution = None;
        let mut accept = |values: Vec<i64>| {
            if model.first_broken(&values).is_none() {
                found(&values);
                solution = Some(values);
            }
        };
        let outcome = match engine {
            Engine::Highs => {
                highs::solve(self, model.matrix(), stop, &mut accept).map(|proved| (proved, None))
            }
            Engine::Sat => sat::solve(model, self.keep_refutations, stop, &mut accept),
        };
        let (proved, refutation) = outcome.map_err(|cause| EngineError { engine, cause })?;
        // HiGHS has been known to report a bound that its own solution beats.
        let proved = match (proved, solution.as_deref().map(|values| Model::OBJECTIVE.value(values))) {
            (Proved::Infeasible, Some(_)) => Proved::Nothing,
            (Proved::AtLeast(bound), Some(value)) if bound > value => Proved::Nothing,
            _ => proved,
        };
        Ok(Verdict { solution, proved, refutation })
    }
}
