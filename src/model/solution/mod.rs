//! Reads the solution files of outside solvers.

mod cplex;
pub(crate) mod dimacs;
mod glpk;
mod named;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Model;
use super::cnf::Lowering;
use crate::format::text::quoted;

/// Solvers round to about 10^-6. A value further than this from an integer solves only the relaxation.
const INTEGER_TOLERANCE: f64 = 1e-3;

/// The files that [`read_solution`] reads.
pub const SOLUTION_FORMS: &str = "the solution files of HiGHS, CBC (plain or CSV), SCIP, Gurobi, CPLEX (XML) \
    and GLPK (-o or -w), lines of `name value` or `name = value`, a SAT solver's `s` and `v` lines, \
    and MiniSat's result file";

/// What an outside solver says of a model.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum OutsideResult {
    /// The value of each variable, checked against every constraint.
    Solution { values: Vec<i64>, is_called_optimal: bool },
    /// There is no solution, by a SAT solver's word or by a MIP solver's.
    Infeasible { is_by_sat: bool },
}

/// Why a solver's file gives neither a solution of the model nor a verdict.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolutionError {
    #[error("the solution is unfinished: {0}")]
    Unfinished(String),
    #[error("the solver found the model satisfiable, but the file has no values")]
    WithoutValues,
    #[error("the solution does not match this model: {0}")]
    Mismatched(String),
    #[error("its variables were renamed, to names such as {0}; have the solver keep the model's names")]
    Renamed(String),
    #[error("line {line}: expected a solver's solution, found {found}\n  These are read: {SOLUTION_FORMS}.")]
    Unreadable { line: usize, found: String },
}

impl SolutionError {
    fn gave_up() -> Self {
        Self::Unfinished("the solver stopped before it found one".into())
    }

    fn unreadable(line: usize, text: &str) -> Self {
        Self::Unreadable { line, found: quoted(text.trim()) }
    }
}

/// What a MIP solver's file holds, before it is matched with a model.
#[derive(Debug, Default)]
struct Listing<'a> {
    is_called_optimal: bool,
    is_called_infeasible: bool,
    values: Vec<(std::borrow::Cow<'a, str>, f64)>,
}

impl Listing<'_> {
    /// Takes note of a solver's words on its outcome.
    fn hear(&mut self, status: &str) {
        let status = status.to_ascii_lowercase();
        let says = |words: &[&str]| words.iter().any(|word| status.contains(word));
        // A solver that stops early may also call its last, fractional point infeasible.
        let is_qualified = says(&["tolerance", "non-optimal", "limit", "stopped", "abort"]);
        self.is_called_optimal |= says(&["optimal"]) && !is_qualified;
        self.is_called_infeasible |= says(&["infeasible", "integer empty"]) && !is_qualified;
    }

    /// Variables that are not listed are 0, as CBC and SCIP leave them out.
    fn match_with(self, model: &Model) -> Result<OutsideResult, SolutionError> {
        if self.is_called_infeasible {
            return Ok(OutsideResult::Infeasible { is_by_sat: false });
        }
        if self.values.is_empty() {
            return Err(SolutionError::gave_up());
        }
        let key = |name: &dyn ToString| name.to_string().to_ascii_lowercase();
        let index_of: FxHashMap<String, usize> =
            model.program().variables().map(|(var, _)| (key(model.name_of(var)), var.index())).collect();
        // CBC can be told to list the rows too.
        let rows: FxHashSet<String> = model.named_constraints().map(|(name, _)| key(name)).collect();
        let mut values = vec![0; index_of.len()];
        for (name, value) in &self.values {
            match index_of.get(&key(name)) {
                Some(&index) => values[index] = to_integer(name, *value)?,
                None if rows.contains(&key(name)) => {}
                None if self.values.iter().all(|(name, _)| is_numbered(name)) => {
                    return Err(SolutionError::Renamed(quoted(name)));
                }
                None => {
                    return Err(SolutionError::Mismatched(format!("it has no variable {}", quoted(name))));
                }
            }
        }
        checked(values, self.is_called_optimal, model)
    }
}

/// Whether a name is like `C0000001` or `x17`, which modelling tools give in place of the real ones.
fn is_numbered(name: &str) -> bool {
    name.get(1..).is_some_and(|number| number.parse::<u64>().is_ok())
}

fn to_integer(name: &str, value: f64) -> Result<i64, SolutionError> {
    if (value - value.round()).abs() <= INTEGER_TOLERANCE {
        return Ok(value.round() as i64);
    }
    Err(SolutionError::Unfinished(format!("{name} is {value}, so it solves only the linear relaxation")))
}

fn checked(values: Vec<i64>, is_called_optimal: bool, model: &Model) -> Result<OutsideResult, SolutionError> {
    match model.first_broken(&values) {
        Some(name) => Err(SolutionError::Mismatched(format!("it breaks {name}"))),
        None => Ok(OutsideResult::Solution { values, is_called_optimal }),
    }
}

/// Reads any of the [`SOLUTION_FORMS`].
pub fn read_solution(text: &str, model: &Model) -> Result<OutsideResult, SolutionError> {
    if text.trim_start().starts_with('<') {
        cplex::read(text)?.match_with(model)
    } else if glpk::is_report(text) {
        glpk::read_report(text)?.match_with(model)
    } else if glpk::is_plain(text) {
        glpk::read_plain(text, model)
    } else if dimacs::is_verdict(text) {
        read_literals(text, model)
    } else {
        named::read(text)?.match_with(model)
    }
}

fn read_literals(text: &str, model: &Model) -> Result<OutsideResult, SolutionError> {
    let Some(literals) = dimacs::read(text)? else {
        return Ok(OutsideResult::Infeasible { is_by_sat: true });
    };
    let mut lowering = Lowering::default();
    lowering.extend(model.program()).map_err(|error| SolutionError::Mismatched(error.to_string()))?;
    let variable_count = lowering.variable_count().unsigned_abs();
    if let Some(stray) = literals.iter().find(|lit| lit.unsigned_abs() > variable_count) {
        let cause = format!("it sets {stray}, and the model has {variable_count} variables");
        return Err(SolutionError::Mismatched(cause));
    }
    let true_literals: FxHashSet<i32> = literals.into_iter().collect();
    checked(lowering.values(|lit| true_literals.contains(&lit)), false, model)
}
