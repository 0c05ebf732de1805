//! A SAT solver's `s` and `v` lines, and MiniSat's result file.

use super::SolutionError;

pub(super) fn is_verdict(text: &str) -> bool {
    text.lines().any(|line| {
        let start: String = line.trim().chars().take(10).collect();
        let start = start.to_ascii_lowercase();
        start.starts_with("s ")
            || start.starts_with("v ")
            || ["sat", "unsat", "indet", "c unknown"].contains(&start.as_str())
    })
}

/// The literals that are true, or nothing if the solver says that there is no solution.
pub(crate) fn read(text: &str) -> Result<Option<Vec<i32>>, SolutionError> {
    let mut literals: Vec<i32> = Vec::new();
    let mut is_called_satisfiable = false;
    let mut takes_bare_numbers = false;
    for (line, number) in text.lines().zip(1..) {
        let lowered = line.to_ascii_lowercase();
        let words: Vec<&str> = lowered.split_whitespace().collect();
        let values = match &words[..] {
            ["s", "unsatisfiable"] | ["unsat"] => return Ok(None),
            ["s", "satisfiable"] | ["sat"] => {
                is_called_satisfiable = true;
                takes_bare_numbers = words.len() == 1;
                continue;
            }
            ["v", values @ ..] => values,
            values if takes_bare_numbers => values,
            _ => continue,
        };
        for value in values {
            literals.push(value.parse().map_err(|_| SolutionError::unreadable(number, line))?);
        }
    }
    match literals.last() {
        Some(0) => Ok(Some(literals)),
        Some(_) => Err(SolutionError::Unfinished("its values break off before the closing 0".into())),
        None if is_called_satisfiable => Err(SolutionError::WithoutValues),
        None => Err(SolutionError::gave_up()),
    }
}
