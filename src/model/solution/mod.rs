//! Reads the solution files of outside solvers.

mod cplex;
pub(crate) mod dimacs;
mod glpk;
mod named;
mod status;

use rustc_hash::FxHashSet;

use super::cnf::Lowering;
use super::{Model, family_of};
use crate::format::text::quoted;
use dimacs::SatVerdict;
use status::Shown;

/// Solvers round to about 10^-6. A value further than this from an integer solves only the relaxation.
const INTEGER_TOLERANCE: f64 = 1e-3;

/// A dual bound this close above an integer is taken for that integer.
const BOUND_TOLERANCE: f64 = 0.01;

/// The least integer objective that a solver's dual bound allows.
pub(crate) fn rounded_dual_bound(bound: f64) -> i64 {
    (bound - BOUND_TOLERANCE).ceil() as i64
}

/// The files that [`read_solution`] reads.
pub(crate) const SOLUTION_FORMS: &str = "the solution files of HiGHS, CBC (plain or CSV), SCIP, Gurobi, CPLEX (XML) \
    and GLPK (-o or -w), lines of `name value` or `name = value`, a SAT solver's `s` and `v` lines, \
    and the result file of MiniSat or Glucose";

/// What an outside solver says of a model.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum OutsideResult {
    /// The file has a solution.
    Solution {
        /// The value of each variable, checked against every constraint.
        values: Vec<i64>,
        /// The least objective that the file does not rule out, if it shows one.
        bound: Option<i64>,
    },
    /// The file has a solution with more variables than the model, so it shows no bound.
    Extended {
        /// The value of each of the model's own, checked against every constraint.
        values: Vec<i64>,
        /// The first of the others.
        extra: String,
    },
    /// There is no solution, by a SAT solver's word or by a MIP solver's.
    Infeasible {
        /// Whether the solver is a SAT solver, and so is exact.
        is_by_sat: bool,
    },
}

/// Why a solver's file gives neither a solution of the model nor a verdict.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolutionError {
    /// The solver stopped early, or solved only the relaxation.
    #[error("the solution is unfinished: {0}")]
    Unfinished(String),
    /// The file says "infeasible", and its solver also says that at a limit.
    #[error("CBC also says \"infeasible\" at its time limit, so the file proves nothing")]
    InfeasibleOrStopped,
    /// One part of the file rules out another.
    #[error("it contradicts itself: {0}")]
    Contradictory(String),
    /// The file has a verdict of satisfiable, and nothing else.
    #[error("the solver found the model satisfiable, but the file has no values")]
    WithoutValues,
    /// The solution is of another model.
    #[error("the solution does not match this model: {0}")]
    Mismatched(String),
    /// The solver has put numbers in place of the names.
    #[error("its variables were renamed, to names such as {0}; have the solver keep the model's names")]
    Renamed(String),
    /// The file is in no known form.
    #[error("line {line}: expected a solver's solution, found {found}\n  These are read: {SOLUTION_FORMS}.")]
    Unreadable {
        /// From 1.
        line: usize,
        /// The start of that line.
        found: String,
    },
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
    shown: Shown,
    values: Vec<(std::borrow::Cow<'a, str>, f64)>,
}

impl Listing<'_> {
    /// Variables that are not listed are 0, as CBC and SCIP leave them out.
    fn match_with(self, model: &Model) -> Result<OutsideResult, SolutionError> {
        match self.shown {
            Shown::Infeasible => return Ok(OutsideResult::Infeasible { is_by_sat: false }),
            Shown::InfeasibleOrStopped => return Err(SolutionError::InfeasibleOrStopped),
            _ if self.values.is_empty() => return Err(SolutionError::gave_up()),
            _ => {}
        }
        let key = |name: &dyn ToString| name.to_string().to_ascii_lowercase();
        let variables =
            model.variables_by_name().map_err(|error| SolutionError::Mismatched(error.to_string()))?;
        // CBC can be told to list the rows too.
        let rows: FxHashSet<String> = model.named_constraints().map(|(name, _)| key(name)).collect();
        let families: FxHashSet<&str> = model.variable_names.iter().map(|name| name.family()).collect();
        let is_of_the_model =
            |name: &str| families.iter().any(|family| family.eq_ignore_ascii_case(family_of(name)));
        let no_variable =
            |name: &str| SolutionError::Mismatched(format!("it has no variable {}", quoted(name)));
        let mut values = vec![0; model.program().variables().len()];
        let mut extra = None;
        for (name, value) in &self.values {
            match variables.integer(name) {
                Some(var) => values[var.index()] = to_integer(name, *value)?,
                None if rows.contains(&key(name)) => {}
                None if self.values.iter().all(|(name, _)| is_numbered(name)) => {
                    return Err(SolutionError::Renamed(quoted(name)));
                }
                None if is_of_the_model(name) => return Err(no_variable(name)),
                None => extra = extra.or(Some(name)),
            }
        }
        match extra {
            Some(name) => extended(values, name.to_string(), model).map_err(|_| no_variable(name)),
            None => checked(values, self.shown, model),
        }
    }
}

/// A solution with a variable of the user's. Its verdict is of another model.
fn extended(values: Vec<i64>, extra: String, model: &Model) -> Result<OutsideResult, SolutionError> {
    checked(values.clone(), Shown::Nothing, model).map(|_| OutsideResult::Extended { values, extra })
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

fn checked(values: Vec<i64>, shown: Shown, model: &Model) -> Result<OutsideResult, SolutionError> {
    if let Some(name) = model.first_broken(&values) {
        return Err(SolutionError::Mismatched(format!("it breaks {name}")));
    }
    let objective = Model::OBJECTIVE.value(&values);
    let bound = match shown {
        Shown::Optimal => Some(objective),
        Shown::DualBound(bound) => Some(rounded_dual_bound(bound)),
        _ => None,
    };
    if let Some(bound) = bound.filter(|&bound| bound > objective) {
        return Err(SolutionError::Contradictory(format!(
            "its bound is {bound}, and its solution has {objective}"
        )));
    }
    Ok(OutsideResult::Solution { values, bound })
}

/// Reads the solution file of a MIP or SAT solver, in any of the forms that docs/outside-solvers.md lists.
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

/// The names and the values in lines of the form that SCIP writes.
pub(crate) fn named_values(text: &str) -> Result<impl Iterator<Item = (String, f64)>, SolutionError> {
    Ok(named::read(text)?.values.into_iter().map(|(name, value)| (name.into_owned(), value)))
}

/// The value that a file with names gives the model's objective, whether or not the rest matches.
pub(crate) fn stated_objective(text: &str, model: &Model) -> Option<u64> {
    let name = model.name_of(Model::OBJECTIVE).to_string();
    let words = text.split(|c: char| c.is_whitespace() || ",;=\"".contains(c));
    let value: f64 =
        words.skip_while(|word| !word.eq_ignore_ascii_case(&name)).find_map(|word| word.parse().ok())?;
    Some(value.round() as u64)
}

fn read_literals(text: &str, model: &Model) -> Result<OutsideResult, SolutionError> {
    let literals = match dimacs::read(text)? {
        Some(SatVerdict::Satisfiable(literals)) => literals,
        Some(SatVerdict::Unsatisfiable) => return Ok(OutsideResult::Infeasible { is_by_sat: true }),
        Some(SatVerdict::Unknown) | None => return Err(SolutionError::gave_up()),
    };
    let mut lowering = Lowering::default();
    lowering.extend(model.program()).map_err(|error| SolutionError::Mismatched(error.to_string()))?;
    let variable_count = lowering.variable_count().unsigned_abs();
    let stray = literals.iter().map(|lit| lit.unsigned_abs()).find(|&variable| variable > variable_count);
    let true_literals: FxHashSet<i32> = literals.into_iter().collect();
    let values = lowering.values(|lit| true_literals.contains(&lit));
    let Some(stray) = stray else { return checked(values, Shown::Nothing, model) };
    let cause = format!("it sets {stray}, and the model has {variable_count} variables");
    extended(values, stray.to_string(), model).map_err(|_| SolutionError::Mismatched(cause))
}
