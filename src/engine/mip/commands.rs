//! The MIP solvers that run as commands, as a back end of good_lp.
//!
//! lp-solvers writes their model and reads their solutions. It cannot stop a command, and takes some failures for
//! "infeasible", so the running and the verdict are done here.

use std::cell::Cell;
use std::path::Path;

use good_lp::LpSolver;
use lp_solvers::lp_format::LpProblem;
use lp_solvers::solvers::{
    CbcSolver, Cplex, GlpkSolver, GurobiSolver, Solution, SolverTrait, SolverWithSolutionParsing, Status,
};

use super::{MipSolver, Request, adapter};
use crate::budget::Budget;
use crate::engine::{EngineError, Verdict, shell};
use crate::model::solution::named_values;

const MODEL: &str = "model.lp";
const SOLUTION: &str = "model.sol";

/// How to run one solver on [`MODEL`], and how to read its log.
///
/// None gets a time limit, as CBC can say "infeasible" at its own. It is killed instead.
#[derive(Debug)]
pub(super) struct Command {
    solver: MipSolver,
    program: &'static str,
    /// Before the options and after them.
    arguments: [&'static str; 2],
    /// Most wrong results come from presolve, so a second opinion has these options.
    without_presolve: &'static str,
    /// A line of the log that starts with one of these says that there is no solution.
    infeasible: &'static [&'static str],
    /// The number of nodes follows this.
    before_nodes: &'static str,
}

const COMMANDS: [Command; 5] = [
    Command {
        solver: MipSolver::Cbc,
        program: "cbc",
        arguments: ["model.lp", "solve solution model.sol"],
        without_presolve: "preprocess off",
        infeasible: &[
            "Result - Problem proven infeasible",
            "Result - Linear relaxation infeasible",
            "Problem is infeasible",
            "Pre-processing says infeasible",
        ],
        before_nodes: "Enumerated nodes:",
    },
    Command {
        solver: MipSolver::Glpk,
        program: "glpsol",
        arguments: ["--lp model.lp", "-o model.sol"],
        without_presolve: "--nointopt",
        infeasible: &[
            "PROBLEM HAS NO PRIMAL FEASIBLE SOLUTION",
            "PROBLEM HAS NO INTEGER FEASIBLE SOLUTION",
            "PROBLEM HAS NO FEASIBLE SOLUTION",
            "LP HAS NO PRIMAL FEASIBLE SOLUTION",
        ],
        before_nodes: "(0;",
    },
    Command {
        solver: MipSolver::Scip,
        program: "scip",
        arguments: ["-c 'read model.lp'", "-c optimize -c 'write solution model.sol' -c quit"],
        without_presolve: "-c 'set presolving maxrounds 0'",
        infeasible: &["SCIP Status        : problem is solved [infeasible"],
        before_nodes: "Solving Nodes      :",
    },
    Command {
        solver: MipSolver::Gurobi,
        program: "gurobi_cl",
        arguments: ["Threads=1 MIPGap=0 ResultFile=model.sol", "model.lp"],
        without_presolve: "Presolve=0",
        infeasible: &["Model is infeasible", "Infeasible model"],
        before_nodes: "Explored",
    },
    Command {
        solver: MipSolver::Cplex,
        program: "cplex",
        arguments: [
            "-c 'read model.lp' 'set threads 1' 'set mip tolerances mipgap 0'",
            "optimize 'write model.sol'",
        ],
        without_presolve: "'set preprocessing presolve no'",
        infeasible: &["MIP - Integer infeasible"],
        before_nodes: "Nodes =",
    },
];

pub(super) fn of(solver: MipSolver) -> Option<&'static Command> {
    COMMANDS.iter().find(|command| command.solver == solver)
}

impl Command {
    pub(super) fn ensure_installed(&self) -> Result<(), EngineError> {
        let folders = std::env::var_os("PATH").unwrap_or_default();
        let is_found = std::env::split_paths(&folders).any(|folder| folder.join(self.program).is_file());
        is_found.then_some(()).ok_or_else(|| EngineError::NotInstalled(self.program.into()))
    }

    pub(super) fn solve(
        &self,
        request: &Request,
        budget: &Budget,
        found: &mut dyn FnMut(Vec<i64>),
    ) -> Result<Verdict, EngineError> {
        let nodes = Cell::new(None);
        let run = Run {
            command: self,
            is_second_opinion: request.options.is_second_opinion,
            budget,
            nodes: &nodes,
        };
        let failure = |cause| EngineError::Command { command: self.program.into(), cause };
        let mut solution = None;
        let verdict =
            adapter::solve(LpSolver(run), |model| model, request, &mut |values| solution = Some(values))
                .map_err(failure)?;
        if let Some(values) = solution {
            // Large numbers lose digits in the files. Otherwise asking again would only get the same.
            if request.program.suits_floating_point() && !request.program.rows().all(|row| row.holds(&values))
            {
                return Err(failure("its solution does not satisfy the model".into()));
            }
            found(values);
        }
        Ok(Verdict { effort: nodes.get(), ..verdict })
    }

    fn nodes_in(&self, log: &str) -> Option<u64> {
        let (_, rest) = log.rsplit_once(self.before_nodes)?;
        rest.trim_start().split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
    }

    fn read<'a>(&self, file: &Path, problem: &'a impl LpProblem<'a>) -> Result<Solution, String> {
        match self.solver {
            MipSolver::Cbc => CbcSolver::new().read_solution_from_path(file, Some(problem)),
            MipSolver::Glpk => GlpkSolver::new().read_solution_from_path(file, Some(problem)),
            MipSolver::Gurobi => GurobiSolver::new().read_solution_from_path(file, Some(problem)),
            MipSolver::Cplex => Cplex::default().read_solution_from_path(file, Some(problem)),
            _ => {
                let text = std::fs::read_to_string(file).map_err(|error| error.to_string())?;
                let values = named_values(&text).map_err(|error| error.to_string())?;
                let status =
                    if text.contains("objective value:") { Status::Optimal } else { Status::NotSolved };
                Ok(Solution::new(status, values.map(|(name, value)| (name, value as f32)).collect()))
            }
        }
    }
}

/// One call of a command.
#[derive(Clone, Copy)]
struct Run<'a> {
    command: &'a Command,
    is_second_opinion: bool,
    budget: &'a Budget<'a>,
    nodes: &'a Cell<Option<u64>>,
}

impl SolverTrait for Run<'_> {
    fn run<'a, P: LpProblem<'a>>(&self, problem: &'a P) -> Result<Solution, String> {
        let without_values = |status| Ok(Solution::new(status, Default::default()));
        let Command { program, arguments: [before, after], without_presolve, infeasible, .. } = self.command;
        let options = if self.is_second_opinion { without_presolve } else { "" };
        let script = format!("cd \"$1\" && {program} {before} {options} {after} 2>&1");

        let folder =
            tempfile::Builder::new().prefix("gapless-").tempdir().map_err(|error| error.to_string())?;
        let finished = std::fs::write(folder.path().join(MODEL), problem.display_lp().to_string())
            .and_then(|()| shell::run(&script, folder.path(), self.budget))
            .map_err(|error| error.to_string())?;
        let Some(finished) = finished else { return without_values(Status::NotSolved) };
        let log = &finished.output;
        self.nodes.set(self.command.nodes_in(log));

        let last_words =
            || log.lines().rfind(|line| !line.trim().is_empty()).unwrap_or("no message").escape_debug();
        if !finished.status.success() {
            return Err(format!("it ended with {} ({})", finished.status, last_words()));
        }
        if log.lines().any(|line| infeasible.iter().any(|start| line.starts_with(start))) {
            return without_values(Status::Infeasible);
        }
        match self.command.read(&folder.path().join(SOLUTION), problem) {
            Ok(solution)
                if matches!(solution.status, Status::Optimal | Status::SubOptimal | Status::MipGap) =>
            {
                Ok(solution)
            }
            _ => Err(format!("it gave neither a solution nor a verdict ({})", last_words())),
        }
    }
}
