//! The engines: general solvers that take a model and give a verdict.
//!
//! An [`Engine`] opens a [`Session`] for one model. The session lives on between calls, so a cut or a
//! longer allowance keeps what the engine has learnt.

mod mip;
mod sat;
mod shell;
mod start;
mod worker;

use std::fmt::Debug;
use std::sync::Arc;
use std::time::Instant;

use serde::{Deserialize, Serialize};

use crate::bound::Trust;
use crate::budget::Budget;
use crate::model::{Lit, Model, Program};
pub use mip::MipSolver;
pub use sat::SatSolver;
pub use start::values_of;
pub use worker::{Worker, serve};

/// The two sorts of engine. A method asks for a sort, and never names an engine.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum EngineKind {
    /// It stops at the first solution.
    Sat,
    /// It minimises, in floating point.
    Mip,
}

impl EngineKind {
    /// The name of the method that hands it a whole case.
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Sat => "sat",
            Self::Mip => "mip",
        }
    }
}

/// A general solver.
pub trait Engine: Debug + Send + Sync {
    /// Its name and version.
    fn name(&self) -> String;

    /// How far its refutations can be trusted.
    fn trust(&self) -> Trust {
        Trust::Outside
    }

    /// Starts work on one model.
    fn session(&self, options: SessionOptions) -> Box<dyn Session>;
}

/// How a session is set.
#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SessionOptions {
    /// For the engine's random choices.
    pub seed: u64,
    /// Whether a refutation comes with its proof, where the engine can give one.
    pub keeps_proof: bool,
    /// Whether the engine should go about it differently, to confirm what another session found.
    pub is_second_opinion: bool,
    /// Whether only a solution is of any use, so that the engine need not try to refute.
    pub seeks_solution: bool,
    /// Whether work must be counted and not timed, as far as the engine can.
    pub counts_work: bool,
    /// Whether variables may take fractions. A MIP engine then gives just `rounded`.
    pub is_continuous: bool,
    /// A model that would take more bytes than this is refused.
    pub memory: Option<u64>,
}

/// One call of a session.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub struct Call<'a> {
    /// The call ends when this does.
    pub budget: &'a Budget<'a>,
    /// Literals that are true in this call only.
    pub assumptions: &'a [Lit],
    /// When the run ends. A built-in MIP solver aims to finish just before, so that its last solution is not lost.
    pub deadline: Option<Instant>,
}

impl<'a> Call<'a> {
    /// A call with no assumption and no deadline.
    pub fn within(budget: &'a Budget<'a>) -> Self {
        Self { budget, assumptions: &[], deadline: None }
    }

    /// The same call with these literals true.
    pub fn assuming(self, assumptions: &'a [Lit]) -> Self {
        Self { assumptions, ..self }
    }
}

/// An engine at work on one model, which may gain variables and constraints between calls.
pub trait Session: Send {
    /// Passes each solution to `found`, unchecked. Users of a session call [`solve`].
    fn search(
        &mut self,
        program: &Program,
        call: Call,
        found: &mut dyn FnMut(Vec<i64>),
    ) -> Result<Verdict, EngineError>;

    /// Whether a call goes on from where the last one stopped.
    fn is_incremental(&self) -> bool;

    /// About how many bytes it holds between calls.
    fn memory(&self) -> u64 {
        0
    }
}

/// What an engine proved about a model's objective.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Proved {
    /// It stopped before it could tell.
    #[default]
    Nothing,
    /// No solution has a smaller objective.
    AtLeast(i64),
    /// There is no solution.
    Infeasible,
}

/// The outcome of one call.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Verdict {
    /// The best solution found. After [`solve`], it satisfies every constraint in exact arithmetic.
    pub solution: Option<Vec<i64>>,
    /// What the call has proved.
    pub proved: Proved,
    /// A continuous session's optimum, rounded. It may break any constraint.
    pub rounded: Option<Vec<i64>>,
    /// The steps that this call adds to the session's proof, in binary LRAT, if one was asked for.
    pub proof: Option<Vec<u8>>,
    /// A SAT solver's conflicts or a MIP solver's nodes, if it tells them.
    pub effort: Option<u64>,
    /// Whether the clock measured the call's work, so that the call may go differently next time.
    pub was_timed: bool,
}

/// An engine could not do its work. This says nothing about the model's solutions.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[non_exhaustive]
pub enum EngineError {
    /// The cargo feature of this engine is off.
    #[error("this gapless was built without {0}; build it with its default features")]
    NotBuilt(String),
    /// The model would not fit in memory.
    #[error("{0}")]
    TooLarge(String),
    /// The program of this name is not on the path.
    #[error("the program `{0}` was not found; install it, or add its folder to PATH")]
    NotInstalled(String),
    /// A solver of the user's broke its contract.
    #[error("the solver {command:?} failed: {cause}")]
    Command {
        /// As it was given.
        command: String,
        /// What it did.
        cause: String,
    },
    /// This command of the user's ended without a verdict.
    #[error("the SAT solver {0:?} gave up")]
    GaveUp(String),
    /// The engine died or reported an error. Another attempt may work.
    #[error("an engine failed: {0}")]
    Failed(String),
}

/// A MIP engine, if it is built or installed. With a worker a built-in one runs in a child process, and can then be
/// stopped at once.
pub fn mip(solver: MipSolver, worker: Option<Worker>) -> Result<Arc<dyn Engine>, EngineError> {
    Ok(Arc::new(mip::MipEngine::new(solver, worker)?))
}

/// A SAT engine, if it is built and works. With a worker, a large model is solved in a child process.
pub fn sat(solver: SatSolver, worker: Option<Worker>) -> Result<Arc<dyn Engine>, EngineError> {
    Ok(Arc::new(sat::SatEngine::new(solver, worker)?))
}

/// Calls a session, and passes each better solution to `found` once it has been checked in integers.
pub fn solve(
    session: &mut dyn Session,
    model: &Model,
    call: Call,
    found: &mut dyn FnMut(&[i64]),
) -> Result<Verdict, EngineError> {
    let mut solution = None;
    let mut verdict = session.search(model.program(), call, &mut |values| {
        if model.first_broken(&values).is_none() && call.assumptions.iter().all(|lit| lit.is_true(&values)) {
            found(&values);
            solution = Some(values);
        }
    })?;
    // HiGHS has been known to report a bound that its own solution beats.
    let reached = solution.as_deref().map(|values| Model::OBJECTIVE.value(values));
    let is_beaten = reached.is_some_and(|reached| match verdict.proved {
        Proved::Nothing => false,
        Proved::AtLeast(bound) => bound > reached,
        Proved::Infeasible => true,
    });
    if is_beaten {
        verdict.proved = Proved::Nothing;
    }
    verdict.solution = solution;
    Ok(verdict)
}

/// The work that a continuous session takes on a model of this size.
pub(crate) fn linear_program_work(nonzeros: u64) -> u64 {
    nonzeros * nonzeros.isqrt() / 3
}

/// The work of a call that only the clock can measure.
fn work_since(started: Instant) -> u64 {
    (started.elapsed().as_secs_f64() * crate::budget::WORK_PER_SECOND as f64).ceil() as u64
}

/// The time that a call gets for some work, if only the clock can measure it.
fn time_for(work: u64) -> std::time::Duration {
    std::time::Duration::from_secs_f64(work as f64 / crate::budget::WORK_PER_SECOND as f64)
}
