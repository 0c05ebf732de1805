//! The MIP engines. HiGHS is called directly, for its dual bound and its callbacks. All others go through good_lp.

mod adapter;
mod commands;
#[cfg(feature = "highs")]
mod highs;

use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use super::worker::{self, Ending, Process, Worker};
use super::{Call, Engine, EngineError, Proved, Session, SessionOptions, Verdict};
use super::{time_for, work_since};
use crate::bound::Trust;
use crate::model::{Lit, Program};

/// A built-in solver aims at this share of the time left, since it overruns a little.
const TIME_SHARE: f64 = 0.97;
/// How long past its own time limit it may take to report, before its process is killed.
const GRACE: Duration = Duration::from_millis(200);
/// Nodes and iterations miss the cuts and the probing at the root. Where the clock shows this many times
/// the counted work, and more than noise, the clock is believed.
const MAX_UNCOUNTED_FACTOR: u64 = 3;
const CLOCK_NOISE: u64 = 200_000;

/// Which solver the MIP engine uses.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum MipSolver {
    /// Built in, and the default if it is.
    Highs,
    /// Built in, in pure Rust. It suits only small models.
    Microlp,
    /// The command `cbc`.
    Cbc,
    /// The command `glpsol`.
    Glpk,
    /// The command `scip`.
    Scip,
    /// The command `gurobi_cl`.
    Gurobi,
    /// The command `cplex`.
    Cplex,
}

impl Default for MipSolver {
    fn default() -> Self {
        if cfg!(feature = "highs") { Self::Highs } else { Self::Microlp }
    }
}

impl MipSolver {
    pub(crate) const ALL: [Self; 7] =
        [Self::Highs, Self::Microlp, Self::Cbc, Self::Glpk, Self::Scip, Self::Gurobi, Self::Cplex];

    /// As `--mip-solver` and `found_by` have it.
    pub(crate) fn name(self) -> &'static str {
        ["highs", "microlp", "cbc", "glpk", "scip", "gurobi", "cplex"][self as usize]
    }
}

#[derive(Debug, Clone)]
pub(super) struct MipEngine {
    solver: MipSolver,
    worker: Option<Worker>,
}

impl MipEngine {
    pub(super) fn new(solver: MipSolver, worker: Option<Worker>) -> Result<Self, EngineError> {
        if solver == MipSolver::Highs && !cfg!(feature = "highs") {
            return Err(EngineError::NotBuilt("HiGHS".into()));
        }
        commands::of(solver).map_or(Ok(()), commands::Command::ensure_installed)?;
        Ok(Self { solver, worker })
    }
}

impl Engine for MipEngine {
    fn name(&self) -> String {
        match self.solver {
            #[cfg(feature = "highs")]
            MipSolver::Highs => highs::name(),
            solver => solver.name().into(),
        }
    }

    fn trust(&self) -> Trust {
        if self.solver == MipSolver::Highs { Trust::Highs } else { Trust::Outside }
    }

    fn session(&self, options: SessionOptions) -> Box<dyn Session> {
        Box::new(MipSession { engine: self.clone(), options })
    }
}

struct MipSession {
    engine: MipEngine,
    options: SessionOptions,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Request {
    solver: MipSolver,
    program: Program,
    assumptions: Vec<Lit>,
    options: SessionOptions,
    time: Duration,
    work: u64,
}

impl MipSession {
    fn call_built_in(
        &self,
        request: Request,
        call: Call,
        found: &mut dyn FnMut(Vec<i64>),
    ) -> Result<Verdict, EngineError> {
        let started = Instant::now();
        let ending = match &self.engine.worker {
            None => Some(run(&request, &|| call.budget.is_signalled(), found)?),
            Some(worker) => {
                let cutoff = started.checked_add(request.time + GRACE);
                Process::start(worker)?.call(worker::Request::Mip(request), call.budget, cutoff, found)?
            }
        };
        let is_cut_short = ending.is_none();
        let Ending { mut verdict, work: counted } = ending.unwrap_or_default();
        let timed = work_since(started);
        let is_undercounted =
            !self.options.is_continuous && timed > MAX_UNCOUNTED_FACTOR * counted + CLOCK_NOISE;
        verdict.was_timed |= is_cut_short || is_undercounted || !self.options.counts_work;
        call.budget.spend(if verdict.was_timed { timed } else { counted });
        Ok(verdict)
    }
}

impl Session for MipSession {
    fn search(
        &mut self,
        program: &Program,
        call: Call,
        found: &mut dyn FnMut(Vec<i64>),
    ) -> Result<Verdict, EngineError> {
        let MipEngine { solver, .. } = self.engine;
        // HiGHS limits the iterations of a linear program itself.
        let is_unlimited = self.options.is_continuous && solver == MipSolver::Highs;
        let work = if is_unlimited { u64::MAX } else { call.budget.work_left() };
        let time_left =
            call.deadline.map(|end| end.saturating_duration_since(Instant::now()).mul_f64(TIME_SHARE));
        let request = Request {
            solver,
            program: program.clone(),
            assumptions: call.assumptions.into(),
            options: self.options,
            time: time_for(work).min(time_left.unwrap_or(Duration::MAX)),
            work,
        };
        let mut verdict = match commands::of(solver) {
            Some(command) => command.solve(&request, call.budget, found)?,
            None => self.call_built_in(request, call, found)?,
        };
        if !program.suits_floating_point() {
            verdict.proved = Proved::Nothing;
        }
        Ok(verdict)
    }

    fn is_incremental(&self) -> bool {
        false
    }
}

/// Runs a built-in solver on this thread.
#[cfg_attr(not(feature = "highs"), expect(unused_variables, reason = "only HiGHS can be cancelled"))]
pub(super) fn run(
    request: &Request,
    cancelled: &dyn Fn() -> bool,
    found: &mut dyn FnMut(Vec<i64>),
) -> Result<Ending, EngineError> {
    match request.solver {
        #[cfg(feature = "highs")]
        MipSolver::Highs => highs::run(request, cancelled, found),
        _ => Ok(Ending { verdict: adapter::microlp(request, found)?, work: 0 }),
    }
}

fn rounded(values: &[f64]) -> Vec<i64> {
    values.iter().map(|value| value.round() as i64).collect()
}
