//! Lines of a name and a value, as HiGHS, CBC, SCIP and Gurobi write them, with their remarks.

use super::{Listing, Shown, SolutionError, status};

/// The first words of the other lines in which a solver describes its run. They prove nothing.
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
    let mut is_status_due = false;
    for (line, number) in text.lines().zip(1..) {
        let lowered = line.trim().to_ascii_lowercase();
        let is_separator = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '=' | '"');
        let words: Vec<&str> = line.split(is_separator).filter(|word| !word.is_empty()).collect();
        if words.is_empty() {
            continue;
        }
        if lowered.starts_with("# rows") || lowered.starts_with("# dual") {
            break;
        } else if lowered.starts_with('#') {
            is_among_figures = lowered.starts_with("# primal solution values");
        } else if is_among_figures {
            if let Some(bound) = lowered.strip_prefix("objective_bound") {
                let bound = bound.trim().parse::<f64>().ok().filter(|bound| bound.is_finite());
                listing.shown = bound.map_or(Shown::Nothing, Shown::DualBound);
            }
        } else if lowered == "model status" {
            is_status_due = true;
        } else if std::mem::take(&mut is_status_due) {
            listing.shown = status::of_highs(&lowered);
        } else if let Some(status) = lowered.strip_prefix("solution status:") {
            listing.shown = status::of_scip(status.trim());
        } else if let Some((status, _)) = lowered.split_once(" - objective value") {
            if status.contains("no integer solution") {
                return Err(SolutionError::gave_up());
            }
            listing.shown = status::of_cbc(status);
        } else if lowered != "name,solution"
            && !REMARKS.iter().any(|remark| remark.eq_ignore_ascii_case(words[0]))
        {
            let (name, value) =
                name_and_value(&words).ok_or_else(|| SolutionError::unreadable(number, line))?;
            listing.values.push((name.into(), value));
        }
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
