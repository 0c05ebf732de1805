//! The SAT engines. A session lowers its model to clauses, and hands them to one of the solvers.

#[cfg(feature = "cadical")]
mod cadical;
mod command;
#[cfg(feature = "cadical")]
mod tracer;
mod varisat;

use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};

use super::worker::{self, Ending, Process, Worker};
use super::{Call, Engine, EngineError, Proved, Session, SessionOptions, Verdict};
use crate::bound::Trust;
use crate::budget::{Budget, WORK_PER_SECOND};
use crate::model::Program;
use crate::model::cnf::Lowering;

/// Lowering and loading take about a unit of work per this many literals.
const LITERALS_PER_WORK: u64 = 16;
/// A CNF of more literals than this goes to a child process, where running out of memory harms nothing.
const MAX_LITERALS_IN_PROCESS: usize = 2_000_000;
/// A command is tried out at once for this long. A slower one is tried at its first call, where limits hold.
const FIRST_TRIAL_WORK: u64 = WORK_PER_SECOND / 4;
/// A solver that needs longer than this for two variables is broken.
const LAST_TRIAL_WORK: u64 = 20 * WORK_PER_SECOND;

/// Which solver the SAT engine uses.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum SatSolver {
    /// Incremental, and the faster by far.
    Cadical,
    /// Pure Rust. It starts again at each call.
    Varisat,
    /// A shell command that takes a DIMACS file, and prints `s` and `v` lines.
    Command(String),
}

impl Default for SatSolver {
    fn default() -> Self {
        if cfg!(feature = "cadical") { Self::Cadical } else { Self::Varisat }
    }
}

/// A solver of clauses. A solution is passed on as its true variables.
trait ClauseSolver: Send {
    /// Adds `clauses`, each closed by a 0, and solves under the assumptions.
    fn solve(
        &mut self,
        query: Query,
        budget: &Budget,
        found: &mut dyn FnMut(Vec<i64>),
    ) -> Result<Verdict, EngineError>;
}

#[derive(Debug, Serialize, Deserialize)]
struct Query {
    variable_count: i32,
    clauses: Vec<i32>,
    assumptions: Vec<i32>,
}

impl Query {
    /// For a solver that keeps nothing: adds the new clauses to `known`, and returns all with the assumptions.
    fn with_earlier(&self, known: &mut Vec<i32>) -> Vec<i32> {
        known.extend_from_slice(&self.clauses);
        known.iter().copied().chain(self.assumptions.iter().flat_map(|&lit| [lit, 0])).collect()
    }
}

impl SatSolver {
    fn start(&self, options: SessionOptions) -> Result<Box<dyn ClauseSolver>, EngineError> {
        match self {
            #[cfg(feature = "cadical")]
            Self::Cadical => Ok(Box::new(cadical::Cadical::new(options))),
            #[cfg(not(feature = "cadical"))]
            Self::Cadical => Err(EngineError::NotBuilt("CaDiCaL".into())),
            Self::Varisat => Ok(Box::new(varisat::Varisat::new(options))),
            Self::Command(command) => Ok(Box::new(command::OutsideCommand::new(command))),
        }
    }
}

#[derive(Debug, Clone)]
pub(super) struct SatEngine {
    solver: SatSolver,
    worker: Option<Worker>,
    /// How a command's trial ended, once it has.
    trial: Arc<OnceLock<Result<(), EngineError>>>,
}

impl SatEngine {
    pub(super) fn new(solver: SatSolver, worker: Option<Worker>) -> Result<Self, EngineError> {
        let trial = OnceLock::new();
        match &solver {
            SatSolver::Command(command)
                if command::try_out(command, &Budget::unlimited().part(FIRST_TRIAL_WORK))? =>
            {
                _ = trial.set(Ok(()));
            }
            SatSolver::Cadical if !cfg!(feature = "cadical") => _ = solver.start(SessionOptions::default())?,
            _ => {}
        }
        Ok(Self { solver, worker, trial: trial.into() })
    }

    /// Whether the solver may be used. It may not yet if a signal of the budget ends its trial.
    fn passes_trial(&self, budget: &Budget) -> Result<bool, EngineError> {
        let SatSolver::Command(command) = &self.solver else { return Ok(true) };
        if self.trial.get().is_none() {
            let outcome = match command::try_out(command, &budget.with_allowance(LAST_TRIAL_WORK)) {
                Ok(false) if budget.is_signalled() => return Ok(false),
                Ok(false) => Err(command::failed_trial(command)),
                outcome => outcome.map(drop),
            };
            _ = self.trial.set(outcome);
        }
        self.trial.wait().clone().map(|()| true)
    }
}

impl Engine for SatEngine {
    fn name(&self) -> String {
        match &self.solver {
            #[cfg(feature = "cadical")]
            SatSolver::Cadical => cadical::name(),
            SatSolver::Command(command) => command.clone(),
            _ => "varisat 0.2.2".into(),
        }
    }

    fn trust(&self) -> Trust {
        if matches!(self.solver, SatSolver::Command(_)) { Trust::Outside } else { Trust::Sat }
    }

    fn session(&self, options: SessionOptions) -> Box<dyn Session> {
        let lowering = Lowering::within(options.memory.unwrap_or(u64::MAX));
        Box::new(SatSession { engine: self.clone(), options, lowering, solver: None })
    }
}

struct SatSession {
    engine: SatEngine,
    options: SessionOptions,
    lowering: Lowering,
    /// Started at the first call, when the size of the CNF is known.
    solver: Option<Box<dyn ClauseSolver>>,
}

impl SatSession {
    fn start_solver(&self, literal_count: usize) -> Result<Box<dyn ClauseSolver>, EngineError> {
        let SatEngine { solver, worker, .. } = &self.engine;
        match worker {
            Some(worker) if literal_count > MAX_LITERALS_IN_PROCESS && self.engine.trust() == Trust::Sat => {
                let process = Some(Process::start(worker)?);
                Ok(Box::new(Remote { process, solver: solver.clone(), options: self.options }))
            }
            _ => solver.start(self.options),
        }
    }
}

impl Session for SatSession {
    fn search(
        &mut self,
        program: &Program,
        call: Call,
        found: &mut dyn FnMut(Vec<i64>),
    ) -> Result<Verdict, EngineError> {
        if !self.engine.passes_trial(call.budget)? {
            return Ok(Verdict::default());
        }
        let clauses =
            self.lowering.extend(program).map_err(|error| EngineError::TooLarge(error.to_string()))?;
        call.budget.spend(clauses.len() as u64 / LITERALS_PER_WORK);
        let mut assumptions = Vec::new();
        for &lit in call.assumptions {
            match self.lowering.number(lit) {
                Ok(number) => assumptions.push(number),
                Err(true) => {}
                // Assuming a literal and its negation is as false.
                Err(false) => assumptions.extend([1, -1]),
            }
        }
        let solver = match self.solver.take() {
            Some(solver) => solver,
            None => self.start_solver(clauses.len())?,
        };
        let variable_count = self.lowering.variable_count().max(1);
        let query = Query { variable_count, clauses, assumptions };
        self.solver.insert(solver).solve(query, call.budget, &mut |true_variables| {
            let mut is_true = vec![false; variable_count as usize + 1];
            for variable in true_variables {
                is_true[variable as usize] = true;
            }
            found(self.lowering.values(|lit| is_true[lit as usize]));
        })
    }

    fn is_incremental(&self) -> bool {
        self.engine.solver == SatSolver::Cadical
    }

    fn memory(&self) -> u64 {
        self.lowering.memory()
    }
}

fn refuted(proof: Option<Vec<u8>>) -> Verdict {
    Verdict { proved: Proved::Infeasible, proof, ..Verdict::default() }
}

/// A solver in a child process.
struct Remote {
    /// Gone once a signal has cut a call short.
    process: Option<Process>,
    solver: SatSolver,
    options: SessionOptions,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Request {
    solver: SatSolver,
    options: SessionOptions,
    query: Query,
    work: u64,
}

impl ClauseSolver for Remote {
    fn solve(
        &mut self,
        query: Query,
        budget: &Budget,
        found: &mut dyn FnMut(Vec<i64>),
    ) -> Result<Verdict, EngineError> {
        let mut process = self.process.take().ok_or(EngineError::Failed("its process was stopped".into()))?;
        let request =
            Request { solver: self.solver.clone(), options: self.options, query, work: budget.work_left() };
        let Some(ending) = process.call(worker::Request::Sat(request), budget, None, found)? else {
            return Ok(Verdict::default());
        };
        self.process = Some(process);
        budget.spend(ending.work);
        Ok(ending.verdict)
    }
}

/// The solver that a child process keeps between requests.
pub(super) struct Served(Box<dyn ClauseSolver>);

/// The child's side of [`Remote`].
pub(super) fn serve(
    kept: &mut Option<Served>,
    request: Request,
    found: &mut dyn FnMut(Vec<i64>),
) -> Result<Ending, EngineError> {
    let Served(solver) = match kept {
        Some(served) => served,
        None => kept.insert(Served(request.solver.start(request.options)?)),
    };
    let unlimited = Budget::unlimited();
    let budget = unlimited.part(request.work);
    let verdict = solver.solve(request.query, &budget, found)?;
    Ok(Ending { verdict, work: budget.spent() })
}
