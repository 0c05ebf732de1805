//! The declarative models. Each has a page in models/.

pub(crate) mod order;
mod periods;
mod progress;
mod rings;
pub(crate) mod roads;
mod spans;
mod stage;
mod steps;
mod trades;

use super::{Scenario, Vertex};
use crate::model::{Formulation, Kind, Modelled, Subproblem, SubproblemName};
use periods::Detail;

const OPENING: &str = "opening";
const RINGS: &str = "rings";
const SPANS: &str = "spans";

impl Modelled for Scenario {
    const FORMULATIONS: &'static [Formulation<Self>] = &[
        Formulation {
            name: "steps",
            summary: "buildings, roads and exchanges at each step",
            kind: Kind::Exact,
            size: |scenario, at_most| periods::size(scenario, at_most, Detail::Exact),
            build: |scenario, at_most| steps::build(scenario, at_most, Detail::Exact, None).boxed(),
        },
        Formulation {
            name: "counted",
            summary: "as `steps`, with roads counted but not placed",
            kind: Kind::Relaxation,
            size: |scenario, at_most| periods::size(scenario, at_most, Detail::CountedRoads),
            build: |scenario, at_most| steps::build(scenario, at_most, Detail::CountedRoads, None).boxed(),
        },
        Formulation {
            name: "buckets",
            summary: "as `counted`, with the steps merged into 24 buckets",
            kind: Kind::Relaxation,
            size: |scenario, at_most| periods::size(scenario, at_most, Detail::Buckets),
            build: |scenario, at_most| steps::build(scenario, at_most, Detail::Buckets, None).boxed(),
        },
    ];

    const PARTS: &'static [(&'static str, &'static str)] = &[
        ("opening-R-C-K", "K steps or fewer from the opening (R, C)"),
        ("rings-R-C-K", "as `opening`, with a tighter linear relaxation"),
        ("spans-R-C-K", "as `opening`, with roads that need not all be connected"),
        ("order-K-R-C-…", "K steps or fewer with ten builds on these vertices"),
        ("roads-R-C-N-…", "roads that reach each site with N or fewer"),
    ];

    fn stand_ins(&self, part: &SubproblemName) -> Vec<SubproblemName> {
        other_forms(part)
    }

    fn part(&self, name: &SubproblemName) -> Option<Subproblem<Self>> {
        match (name.family.as_str(), &name.numbers[..]) {
            (family @ (OPENING | RINGS | SPANS), &[row, column, at_most]) => {
                let opening = vertex_on_map(self, row, column)?;
                let (detail, kind) = match family {
                    RINGS => (Detail::Rings, Kind::Exact),
                    SPANS => (Detail::Spans, Kind::Relaxation),
                    _ => (Detail::Exact, Kind::Exact),
                };
                let size = periods::size(self, at_most, detail);
                let build =
                    move |scenario: &Self| steps::build(scenario, at_most, detail, Some(opening)).boxed();
                Some(Subproblem::part(name.clone(), kind, at_most, size, build))
            }
            (order::FAMILY, numbers) => order::named(self, numbers).map(Subproblem::boxed),
            (roads::FAMILY, numbers) => roads::named(self, numbers).map(Subproblem::boxed),
            _ => None,
        }
    }
}

pub(crate) fn opening_name(opening: Vertex, at_most: u64) -> SubproblemName {
    SubproblemName::new(OPENING, [opening.row as u64, opening.column as u64, at_most])
}

/// The same question, in the form that suits a MIP solver.
pub(crate) fn rings_name(opening: Vertex, at_most: u64) -> SubproblemName {
    SubproblemName::new(RINGS, opening_name(opening, at_most).numbers)
}

/// The same question, in the form that a MIP solver is quickest on. It may need cuts.
pub(crate) fn spans_name(opening: Vertex, at_most: u64) -> SubproblemName {
    SubproblemName::new(SPANS, opening_name(opening, at_most).numbers)
}

/// The other models that ask what an opening's does.
pub(crate) fn other_forms(part: &SubproblemName) -> Vec<SubproblemName> {
    let families = [RINGS, SPANS].into_iter().filter(|_| part.family == OPENING);
    families.map(|family| SubproblemName::new(family, part.numbers.clone())).collect()
}

fn vertex_on_map(scenario: &Scenario, row: u64, column: u64) -> Option<Vertex> {
    let vertex = Vertex { row: row.try_into().ok()?, column: column.try_into().ok()? };
    scenario.map().contains(vertex).then_some(vertex)
}
