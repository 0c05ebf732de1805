//! The steps that a time-indexed model needs.

use super::progress::{Limits, limits};
use crate::catan::rules::ceiling::ceilings;
use crate::catan::{Scenario, Vertex};

const BUCKETS: usize = 24;

/// How much of the game a model keeps.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Detail {
    /// Exact, with implied rows that tighten the linear relaxation. It needs a fixed opening.
    Rings,
    Exact,
    /// Exact, with a period for each step, so that a user's rows can name any.
    EveryStep,
    /// Roads have no tree, and only span rows and columns. It needs a fixed opening.
    Spans,
    CountedRoads,
    Buckets,
}

impl Detail {
    pub(super) fn places_roads(self) -> bool {
        self.has_tree() || self == Self::Spans
    }

    pub(super) fn has_tree(self) -> bool {
        matches!(self, Self::Rings | Self::Exact | Self::EveryStep)
    }
}

/// A run of steps in which the model may act once.
#[derive(Debug, Clone, Copy)]
pub(super) struct Period {
    pub(super) first: u32,
    pub(super) last: u32,
    /// At its last step.
    pub(super) limits: Limits,
}

impl Period {
    /// Where nothing can be built, roads and exchanges wait until all is earned.
    pub(super) fn acting_step(self) -> u32 {
        if self.limits.most_points == 1 { self.last } else { self.first }
    }
}

/// Nothing is lost by acting only at step 1 and at steps that produce something.
pub(super) fn useful_steps(scenario: &Scenario, at_most: u64) -> impl Iterator<Item = u32> {
    let within = ceilings(scenario).take_while(move |ceiling| u64::from(ceiling.step) <= at_most);
    within.filter(|ceiling| ceiling.produces || ceiling.step == 1).map(|ceiling| ceiling.step)
}

fn modelled_steps(scenario: &Scenario, at_most: u64, detail: Detail) -> Vec<u32> {
    match detail {
        Detail::EveryStep => (1..=at_most.min(scenario.rolls.len() as u64) as u32).collect(),
        _ => useful_steps(scenario, at_most).collect(),
    }
}

pub(super) fn periods(
    scenario: &Scenario,
    at_most: u64,
    detail: Detail,
    opening: Option<Vertex>,
) -> Vec<Period> {
    let steps = modelled_steps(scenario, at_most, detail);
    let limits = limits(scenario, &steps, opening);
    // While no second point can be built, the steps may as well be one period.
    let idle =
        limits.iter().take_while(|limits| limits.most_points == 1 && detail != Detail::EveryStep).count();
    let length = if detail == Detail::Buckets { steps.len().div_ceil(BUCKETS - 1).max(1) } else { 1 };
    let starts = [0].into_iter().filter(|_| idle > 0).chain((idle..steps.len()).step_by(length));
    let period = |start: usize| {
        let last = if start < idle { idle } else { steps.len().min(start + length) } - 1;
        Period { first: steps[start], last: steps[last], limits: limits[last] }
    };
    starts.map(period).collect()
}

pub(crate) fn size(scenario: &Scenario, at_most: u64, detail: Detail) -> u64 {
    let count = modelled_steps(scenario, at_most, detail).len();
    let count = if detail == Detail::Buckets { count.min(BUCKETS) } else { count };
    let per_vertex = match detail {
        Detail::Rings => 90,
        Detail::EveryStep => 45,
        Detail::Exact | Detail::Spans => 42,
        Detail::CountedRoads | Detail::Buckets => 16,
    };
    (count as u64 + 1) * (per_vertex * scenario.map().size() as u64 + 250)
}
