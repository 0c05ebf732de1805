//! A SAT solver of the user's, run as a command.

use std::io::{self, BufWriter, Write};

use super::{ClauseSolver, Query, refuted};
use crate::budget::Budget;
use crate::engine::shell::{self, Finished};
use crate::engine::{EngineError, Proved, Verdict};
use crate::model::SolutionError;
use crate::model::cnf::clauses_in;
use crate::model::solution::dimacs::{self, SatVerdict};
use crate::model::write::dimacs::write_clauses;

/// clasp adds 20 when it has also been through all of its search.
const SATISFIABLE_STATUSES: [i32; 2] = [10, 30];
const UNSATISFIABLE_STATUS: i32 = 20;
/// A command may end with these and no verdict: by default, as CryptoMiniSat does, and behind `timeout`.
const GIVING_UP_STATUSES: [i32; 3] = [0, 15, 124];

pub(super) struct OutsideCommand {
    command: String,
    clauses: Vec<i32>,
}

/// Fails unless the command solves one tiny formula and refutes another. Returns whether the budget was enough to tell.
pub(super) fn try_out(command: &str, budget: &Budget) -> Result<bool, EngineError> {
    let mut solver = OutsideCommand::new(command);
    for (clauses, has_solution) in [(vec![1, 2, 0, -1, 0], true), (vec![-2, 0], false)] {
        let query = Query { variable_count: 2, clauses, assumptions: Vec::new() };
        let mut is_solved = false;
        let is_refuted = match solver.solve(query, budget, &mut |_| is_solved = true) {
            Err(EngineError::GaveUp(_)) => false,
            verdict => verdict?.proved == Proved::Infeasible,
        };
        if (is_solved, is_refuted) == (false, false) && budget.is_exhausted() {
            return Ok(false);
        } else if (is_solved, is_refuted) != (has_solution, !has_solution) {
            return Err(failed_trial(command));
        }
    }
    Ok(true)
}

pub(super) fn failed_trial(command: &str) -> EngineError {
    OutsideCommand::new(command).failure("it did not give the right verdict on a formula of two variables")
}

impl OutsideCommand {
    pub(super) fn new(command: &str) -> Self {
        Self { command: command.into(), clauses: Vec::new() }
    }

    fn failure(&self, cause: impl ToString) -> EngineError {
        EngineError::Command { command: self.command.clone(), cause: cause.to_string() }
    }

    /// Gives nothing if the budget ends first.
    fn run(&self, variable_count: i32, clauses: &[i32], budget: &Budget) -> io::Result<Option<Finished>> {
        let cnf = tempfile::Builder::new().prefix("gapless-").suffix(".cnf").tempfile()?;
        let mut out = BufWriter::new(cnf.as_file());
        write_clauses(variable_count, clauses, &mut out)?;
        out.flush()?;
        shell::run(&format!("{} \"$1\"", self.command), cnf.path(), budget)
    }

    /// The verdict on which the command's output and its exit status agree.
    fn verdict_of(
        &self,
        Finished { status, output, messages, .. }: Finished,
    ) -> Result<SatVerdict, EngineError> {
        let code = status.code().unwrap_or(-1);
        let is_decisive = SATISFIABLE_STATUSES.contains(&code) || code == UNSATISFIABLE_STATUS;
        let has_given_up = GIVING_UP_STATUSES.contains(&code);
        let verdict = match dimacs::read(&output) {
            // `timeout` can cut a solver off in the middle of its values.
            Err(SolutionError::Unfinished(_)) if has_given_up && code != 0 => None,
            read => read.map_err(|error| self.failure(error))?,
        };
        match verdict {
            Some(verdict @ SatVerdict::Satisfiable(_)) if code != UNSATISFIABLE_STATUS => Ok(verdict),
            Some(SatVerdict::Unsatisfiable) if code == 0 || code == UNSATISFIABLE_STATUS => {
                Ok(SatVerdict::Unsatisfiable)
            }
            Some(SatVerdict::Unknown) if !is_decisive => Ok(SatVerdict::Unknown),
            None if has_given_up => Ok(SatVerdict::Unknown),
            Some(_) => Err(self.failure(format_args!("its verdict contradicts its {status}"))),
            None if is_decisive => Err(self.failure("it printed no `s` line")),
            None => {
                let last_words = messages.lines().last().unwrap_or("no message").escape_debug();
                Err(self.failure(format_args!("it ended with {status} ({last_words})")))
            }
        }
    }
}

impl ClauseSolver for OutsideCommand {
    fn solve(
        &mut self,
        query: Query,
        budget: &Budget,
        found: &mut dyn FnMut(Vec<i64>),
    ) -> Result<Verdict, EngineError> {
        let clauses = query.with_earlier(&mut self.clauses);
        let timed = Verdict { was_timed: true, ..Verdict::default() };
        let finished =
            self.run(query.variable_count, &clauses, budget).map_err(|error| self.failure(error))?;
        let Some(finished) = finished else { return Ok(timed) };
        let literals = match self.verdict_of(finished)? {
            SatVerdict::Satisfiable(literals) => literals,
            SatVerdict::Unsatisfiable => return Ok(Verdict { was_timed: true, ..refuted(None) }),
            SatVerdict::Unknown => return Err(EngineError::GaveUp(self.command.clone())),
        };
        let true_variables: rustc_hash::FxHashSet<i32> =
            literals.into_iter().filter(|lit| (1..=query.variable_count).contains(lit)).collect();
        let is_true = |lit: &i32| true_variables.contains(&lit.abs()) == (*lit > 0);
        if !clauses_in(&clauses).all(|clause| clause.iter().any(is_true)) {
            return Err(self.failure("its solution does not satisfy the formula"));
        }
        found(true_variables.into_iter().map(i64::from).collect());
        Ok(timed)
    }
}
