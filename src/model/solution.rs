//! Reads the solution files of outside solvers.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Model, cnf};
use crate::format::text::quoted;

/// Solvers round to about 10^-6. A value further than this from an integer solves only the relaxation.
const INTEGER_TOLERANCE: f64 = 1e-3;

/// Why a solver's file gives no solution of the model.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum SolutionError {
    #[error("the solver found the model infeasible, so there is no answer to import")]
    Infeasible,
    #[error("the solution is unfinished: {0}")]
    Unfinished(String),
    #[error("the solution does not match this model: {0}")]
    Mismatched(String),
    #[error("line {line}: expected a solver's solution, found {found}")]
    Unreadable { line: usize, found: String },
}

/// The value of each variable, from HiGHS, CBC, SCIP, Gurobi, MiniSat or a SAT-competition solver.
/// The values are checked against every row.
pub fn read_solution(text: &str, model: &Model) -> Result<Vec<i64>, SolutionError> {
    let lowered = text.to_ascii_lowercase();
    let lines: Vec<Line> = lowered
        .lines()
        .zip(1..)
        .map(|(text, number)| Line::new(text, number))
        .filter(|line| !line.words.is_empty())
        .collect();
    let is_sat = lines.iter().any(|line| {
        matches!(line.words[..], ["s" | "v", ..] | ["sat" | "unsat" | "indet"] | ["c", "unknown"])
    });
    let values = if is_sat { read_literals(&lines, model)? } else { read_named(&lines, model)? };
    match model.first_broken(&values) {
        Some(name) => Err(SolutionError::Mismatched(format!("it breaks {name}"))),
        None => Ok(values),
    }
}

struct Line<'a> {
    number: usize,
    text: &'a str,
    words: Vec<&'a str>,
}

impl<'a> Line<'a> {
    fn new(text: &'a str, number: usize) -> Self {
        Self { number, text: text.trim(), words: crate::format::text::Tokens::new(text).collect() }
    }

    fn unreadable(&self) -> SolutionError {
        SolutionError::Unreadable { line: self.number, found: quoted(self.text) }
    }
}

fn gave_up() -> SolutionError {
    SolutionError::Unfinished("the solver stopped before it found one".into())
}

fn read_literals(lines: &[Line], model: &Model) -> Result<Vec<i64>, SolutionError> {
    let mut literals: Vec<i32> = Vec::new();
    for line in lines {
        let numbers = match &line.words[..] {
            ["s", "unsatisfiable"] | ["unsat"] => return Err(SolutionError::Infeasible),
            ["c" | "s", ..] | ["sat" | "indet"] => continue,
            ["v", numbers @ ..] | numbers => numbers,
        };
        for number in numbers {
            literals.push(number.parse().map_err(|_| line.unreadable())?);
        }
    }
    match literals.last() {
        None => return Err(gave_up()),
        Some(0) => {}
        Some(_) => return Err(SolutionError::Unfinished("its values break off before the closing 0".into())),
    }
    let variable_count = cnf::size(model.matrix()).0.unsigned_abs();
    if let Some(stray) = literals.iter().find(|lit| lit.unsigned_abs() > variable_count) {
        return Err(SolutionError::Mismatched(format!(
            "it sets {stray}, and the model has {variable_count} variables"
        )));
    }
    let true_literals: FxHashSet<i32> = literals.into_iter().collect();
    Ok(cnf::Layout::of(model.matrix()).values(|lit| true_literals.contains(&lit)))
}

/// Variables that are not listed are 0, as CBC and SCIP leave them out.
fn read_named(lines: &[Line], model: &Model) -> Result<Vec<i64>, SolutionError> {
    let variables = model.matrix().variables();
    let mut values = vec![0; variables.len()];
    let index_of: FxHashMap<String, usize> = variables
        .map(|(var, _)| (model.name_of(var).to_string().to_ascii_lowercase(), var.index()))
        .collect();
    let mut any_value = false;
    // HiGHS lists the variables between figures about its run and the rows, the duals and a basis.
    let first_column = lines.iter().position(|line| line.text.starts_with("# columns")).unwrap_or(0);
    lines[..first_column].iter().try_for_each(|line| is_status(line).map(drop))?;
    // CBC can be told to list the rows too.
    let rows: FxHashSet<String> =
        model.named_rows().map(|(name, _)| name.to_string().to_ascii_lowercase()).collect();
    for line in lines[first_column..]
        .iter()
        .take_while(|line| !line.text.starts_with("# rows") && !line.text.starts_with("# dual"))
    {
        if line.text.starts_with('#') || is_status(line)? {
            continue;
        }
        let (name, value) = match line.words[..] {
            ["**", _, name, value, _] => (name, value),
            [index, name, value, ..] if index.parse::<usize>().is_ok() => (name, value),
            [name, value, ..] => (name, value),
            _ => return Err(line.unreadable()),
        };
        let value =
            value.parse::<f64>().ok().filter(|value| value.is_finite() && name.parse::<f64>().is_err());
        let value = value.ok_or_else(|| line.unreadable())?;
        if rows.contains(name) {
            continue;
        }
        let unknown = || {
            SolutionError::Mismatched(format!(
                "line {}: the model has no variable {}",
                line.number,
                quoted(name)
            ))
        };
        let index = *index_of.get(name).ok_or_else(unknown)?;
        if (value - value.round()).abs() > INTEGER_TOLERANCE {
            return Err(SolutionError::Unfinished(format!(
                "{name} is {value}, so it solves only the linear relaxation"
            )));
        }
        values[index] = value.round() as i64;
        any_value = true;
    }
    if any_value { Ok(values) } else { Err(gave_up()) }
}

/// Whether the line is a solver's remark. One that rules out a solution is an error.
fn is_status(line: &Line) -> Result<bool, SolutionError> {
    const OPENINGS: [&str; 17] = [
        "model",
        "optimal",
        "feasible",
        "infeasible",
        "integer",
        "primal",
        "objective",
        "solution",
        "stopped",
        "time",
        "iteration",
        "interrupted",
        "unknown",
        "not",
        "no",
        "none",
        "=obj=",
    ];
    if !OPENINGS.contains(&line.words[0]) {
        Ok(false)
    } else if line.text.contains("infeasible") {
        Err(SolutionError::Infeasible)
    } else if line.text.contains("no integer solution") {
        Err(gave_up())
    } else {
        Ok(true)
    }
}
