//! `gapless export --open`: the subproblems whose refutation would raise each open case's bound.

use crate::format::report::{Report, instance_hash};
use crate::run::sizing_answer;
use crate::{Best, Solvable};
use anyhow::{Context, Result};

use crate::cli::subproblem::Chosen;

/// The parts that are not yet refuted, for the least objective that is not ruled out or for `at_most`.
pub(super) fn open_parts<P: Solvable>(
    index: usize,
    best: &mut Best<P>,
    at_most: Option<u32>,
    reports: &[Report],
) -> Result<Vec<Chosen<P>>> {
    let hash = instance_hash(&**best.case());
    let rows = reports.iter().flat_map(|report| &report.results).filter(|row| row.instance_hash == hash);
    let reported = rows.filter_map(|row| row.objective).min();
    if reported.is_none() && best.answer().is_none() && !best.status().is_closed() {
        best.merge(sizing_answer(best.case()))?;
    }
    best.prove_cheap_bound();
    let Some(lower) = best.bound().value() else { return Ok(Vec::new()) };
    let reached = reported.into_iter().chain(best.objective()).min();
    let highest = reached.map_or(best.case().ceiling(), |objective| objective.checked_sub(P::GRANULARITY));
    let at_most = match at_most {
        Some(at_most) => at_most.into(),
        None => least_with_parts(&**best.case(), lower, highest.unwrap_or(lower)),
    };
    if reached.is_some_and(|objective| objective <= at_most) || at_most < lower {
        return Ok(Vec::new());
    }
    let parts = best.case().partition(at_most).parts;
    if parts.is_empty() {
        say!("case {}: {} {at_most} needs no solver; `solve` rules it out at once", index + 1, P::OBJECTIVE);
    }
    let rebuilt = |name| {
        best.case().subproblem(name).map(Chosen::plain).context("a part has a name that does not rebuild it")
    };
    parts.iter().filter(|name| best.refutation(name).is_none()).map(rebuilt).collect()
}

/// A bound may lag behind the rules that make a partition. This finds where they end, by bisection.
fn least_with_parts<P: Solvable>(case: &P, mut lowest: u64, mut highest: u64) -> u64 {
    let mut trial = lowest;
    while lowest < highest {
        if case.partition(trial).parts.is_empty() {
            lowest = trial + P::GRANULARITY;
        } else {
            highest = trial;
        }
        trial = lowest.midpoint(highest) / P::GRANULARITY * P::GRANULARITY;
    }
    lowest
}
