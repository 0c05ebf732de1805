//! A SAT solver of the user's, run as a command.

use std::io::{self, BufWriter, Read, Seek, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use super::{ClauseSolver, Query, refuted};
use crate::budget::{Budget, WORK_PER_SECOND};
use crate::engine::worker::spawn_apart;
use crate::engine::{EngineError, Proved, Verdict, time_for, work_since};
use crate::format::text;
use crate::model::cnf::clauses_in;
use crate::model::solution::dimacs;
use crate::model::write::dimacs::write_clauses;

const POLL: Duration = Duration::from_millis(2);
/// A solver that needs longer than this for two variables is broken.
const TRIAL_WORK: u64 = 20 * WORK_PER_SECOND;

/// Runs before the user's command. When our end of its input closes, as it does however we die, it removes
/// the CNF and kills the command with all that it started.
const WATCHDOG: &str =
    r#"exec 3<&0 </dev/null; (read -r _ <&3; rm -f "$1"; kill -s KILL 0) >/dev/null 2>&1 & exec 3<&-"#;

pub(super) struct OutsideCommand {
    command: String,
    clauses: Vec<i32>,
}

/// Fails unless the command solves one tiny formula and refutes another.
pub(super) fn try_out(command: &str) -> Result<(), EngineError> {
    let mut solver = OutsideCommand::new(command);
    for (clauses, has_solution) in [(vec![1, 2, 0, -1, 0], true), (vec![-2, 0], false)] {
        let query = Query { variable_count: 2, clauses, assumptions: Vec::new() };
        let mut is_solved = false;
        let verdict =
            solver.solve(query, &Budget::unlimited().part(TRIAL_WORK), &mut |_| is_solved = true)?;
        if (is_solved, verdict.proved == Proved::Infeasible) != (has_solution, !has_solution) {
            return Err(solver.failure("it did not give the right verdict on a formula of two variables"));
        }
    }
    Ok(())
}

/// What a command did before it ended.
struct Finished {
    status: ExitStatus,
    output: String,
    messages: String,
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
        let mut streams = [tempfile::tempfile()?, tempfile::tempfile()?];
        let mut shell = Command::new("sh");
        shell.arg("-c").arg(format!("{WATCHDOG}\n{} \"$1\"", self.command)).arg("sh").arg(cnf.path());
        shell.stdin(Stdio::piped()).stdout(streams[0].try_clone()?).stderr(streams[1].try_clone()?);
        let mut child = spawn_apart(&mut shell)?;

        let started = Instant::now();
        let mut status = None;
        while status.is_none() && !budget.is_signalled() && started.elapsed() < time_for(budget.work_left()) {
            std::thread::sleep(POLL);
            status = child.try_wait()?;
        }
        // Waiting closes the child's input first, which sets off the watchdog.
        child.wait()?;
        budget.spend(work_since(started));
        let Some(status) = status else { return Ok(None) };
        let [output, messages] = streams.each_mut().map(|file| {
            let mut bytes = Vec::new();
            file.rewind()
                .and_then(|()| file.read_to_end(&mut bytes))
                .map(|_| text::decode(&bytes).into_owned())
        });
        Ok(Some(Finished { status, output: output?, messages: messages? }))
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
        let Some(Finished { status, output, messages }) = finished else { return Ok(timed) };
        if !matches!(status.code(), Some(0 | 10 | 20)) {
            let last_words = messages.lines().last().unwrap_or("no message");
            return Err(self.failure(format_args!("it ended with {status} ({})", last_words.escape_debug())));
        }
        let literals = match dimacs::read(&output) {
            Ok(Some(literals)) => literals,
            Ok(None) => return Ok(Verdict { was_timed: true, ..refuted(None) }),
            Err(_) if output.lines().any(|line| line.trim() == "s UNKNOWN") => return Ok(timed),
            Err(_) => return Err(self.failure("it printed no `s` line, or no whole solution in `v` lines")),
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
