//! The steps that a time-indexed model needs.

use crate::catan::Scenario;
use crate::catan::rules::ceiling::{Ceiling, ceilings};

const BUCKETS: usize = 24;

/// How much of the game a model keeps.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Detail {
    Exact,
    CountedRoads,
    Buckets,
}

/// A run of steps in which the model may act once.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Period {
    pub(crate) first: u32,
    /// The limits at its last step.
    pub(crate) ceiling: Ceiling,
}

/// Nothing is lost by acting only at step 1 and at steps that produce something.
fn useful_steps(scenario: &Scenario, at_most: u64) -> impl Iterator<Item = Ceiling> {
    ceilings(scenario)
        .take_while(move |ceiling| u64::from(ceiling.step) <= at_most)
        .filter(|ceiling| ceiling.produces || ceiling.step == 1)
}

pub(crate) fn periods(scenario: &Scenario, at_most: u64, detail: Detail) -> Vec<Period> {
    let steps: Vec<Ceiling> = useful_steps(scenario, at_most).collect();
    let length = if detail == Detail::Buckets { steps.len().div_ceil(BUCKETS).max(1) } else { 1 };
    steps.chunks(length).map(|run| Period { first: run[0].step, ceiling: run[run.len() - 1] }).collect()
}

pub(crate) fn size(scenario: &Scenario, at_most: u64, detail: Detail) -> u64 {
    let count = useful_steps(scenario, at_most).count();
    let count = if detail == Detail::Buckets { count.min(BUCKETS) } else { count };
    let per_vertex = if detail == Detail::Exact { 42 } else { 16 };
    (count as u64 + 1) * (per_vertex * scenario.map().size() as u64 + 90)
}
