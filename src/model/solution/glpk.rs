//! GLPK's two forms: the report of `-o`, and the plain file of `-w`.

use super::{Listing, OutsideResult, Shown, SolutionError, checked, status, to_integer};
use crate::model::{IntVar, Model};

pub(super) fn is_report(text: &str) -> bool {
    text.starts_with("Problem:")
}

pub(super) fn is_plain(text: &str) -> bool {
    text.lines().any(|line| line.starts_with("s mip ") || line.starts_with("s bas "))
}

fn only_the_relaxation() -> SolutionError {
    SolutionError::Unfinished("GLPK solved only the linear relaxation".into())
}

pub(super) fn read_report(text: &str) -> Result<Listing<'_>, SolutionError> {
    let mut listing = Listing::default();
    let status = text.lines().find_map(|line| line.strip_prefix("Status:")).unwrap_or_default();
    if !status.contains("INTEGER") {
        return Err(only_the_relaxation());
    }
    if status.contains("UNDEFINED") {
        return Err(SolutionError::gave_up());
    }
    listing.shown = status::of_glpk(status.trim());
    let table = text.lines().zip(1..).skip_while(|(line, _)| !line.contains("Column name")).skip(2);
    // A long name has a line to itself. A star marks an integer column, and its value follows.
    let mut name = "";
    for (line, number) in table.take_while(|(line, _)| !line.trim().is_empty()) {
        let (heading, figures) = line.split_once('*').unwrap_or((line, ""));
        name = heading.split_whitespace().nth(1).unwrap_or(name);
        if let Some(value) = figures.split_whitespace().next() {
            let value = value.parse().map_err(|_| SolutionError::unreadable(number, line))?;
            listing.values.push((name.into(), value));
        }
    }
    Ok(listing)
}

pub(super) fn read_plain(text: &str, model: &Model) -> Result<OutsideResult, SolutionError> {
    let mut listed = Vec::new();
    let mut shown = Shown::Nothing;
    for (line, number) in text.lines().zip(1..) {
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["s", "bas", ..] => return Err(only_the_relaxation()),
            ["s", _, _, _, "u", ..] => return Err(SolutionError::gave_up()),
            ["s", _, _, _, status, ..] => shown = status::of_glpk(status),
            ["j", column, value] => {
                let value = value.parse().map_err(|_| SolutionError::unreadable(number, line))?;
                listed.push(to_integer(&format!("column {column}"), value)?);
            }
            _ => {}
        }
    }
    if shown == Shown::Infeasible {
        return Ok(OutsideResult::Infeasible { is_by_sat: false });
    }
    let count = model.program().variables().len();
    if listed.len() != count {
        return Err(SolutionError::Mismatched(format!(
            "it has {} values for {count} variables",
            listed.len()
        )));
    }
    // The file has no names. GLPK numbers the columns as it meets them, which differs between MPS and LP.
    let mut from_lp = vec![0; count];
    for (var, &value) in order_in_lp_file(model).into_iter().zip(&listed) {
        from_lp[var.index()] = value;
    }
    checked(listed, shown, model).or_else(|_| checked(from_lp, shown, model))
}

fn order_in_lp_file(model: &Model) -> Vec<IntVar> {
    let program = model.program();
    let mut mentions = vec![Model::OBJECTIVE];
    for row in program.rows() {
        mentions.extend(row.terms.iter().map(|&(var, _)| var));
    }
    for is_binary in [false, true] {
        mentions
            .extend(program.variables().filter(|&(_, most)| (most == 1) == is_binary).map(|(var, _)| var));
    }
    let mut is_seen = vec![false; program.variables().len()];
    mentions.retain(|var| !std::mem::replace(&mut is_seen[var.index()], true));
    mentions
}
