//! Lines of a name and a value, as HiGHS, CBC, SCIP and Gurobi write them, with their remarks.

use super::{Listing, SolutionError};

/// The first words of the lines in which a solver describes its run.
const REMARKS: [&str; 17] = [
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
    "obj",
];

pub(super) fn read(text: &str) -> Result<Listing<'_>, SolutionError> {
    let mut listing = Listing::default();
    // HiGHS lists the variables between figures about its run and the rows, the duals and a basis.
    let mut is_among_figures = false;
    for (line, number) in text.lines().zip(1..) {
        let lowered = line.trim().to_ascii_lowercase();
        if lowered.starts_with("# rows") || lowered.starts_with("# dual") {
            break;
        }
        if lowered.starts_with('#') {
            is_among_figures = lowered.starts_with("# primal solution values");
            continue;
        }
        let is_separator = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '=' | '"');
        let words: Vec<&str> = line.split(is_separator).filter(|word| !word.is_empty()).collect();
        if words.is_empty() || is_among_figures || lowered == "name,solution" {
            continue;
        }
        if lowered.contains("no integer solution") {
            return Err(SolutionError::gave_up());
        }
        if REMARKS.iter().any(|remark| remark.eq_ignore_ascii_case(words[0])) {
            listing.hear(line);
            continue;
        }
        let (name, value) = name_and_value(&words).ok_or_else(|| SolutionError::unreadable(number, line))?;
        listing.values.push((name.into(), value));
    }
    Ok(listing)
}

fn name_and_value<'a>(words: &[&'a str]) -> Option<(&'a str, f64)> {
    let (name, value) = match *words {
        ["**", _, name, value, _] => (name, value),
        [index, name, value, ..] if index.parse::<usize>().is_ok() => (name, value),
        [name, value, ..] => (name, value),
        _ => return None,
    };
    let value = value.parse::<f64>().ok().filter(|value| value.is_finite())?;
    name.parse::<f64>().is_err().then_some((name, value))
}
