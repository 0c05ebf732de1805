//! The declarative models. Each has a page in models/.

pub(super) mod events;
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
use crate::model::{Constrainable, Formulation, Kind, Modelled, Subproblem, SubproblemName, name};
use periods::Detail;

pub(super) const OPENING: &str = "opening";
pub(super) const EVENTS: &str = "events";
/// The form of an opening's model that suits a MIP solver, and the one that it is quickest on, which may need cuts.
pub(super) const RINGS: &str = "rings";
pub(super) const SPANS: &str = "spans";
/// These all ask for a plan from one opening.
const OPENING_FAMILIES: [&str; 4] = [OPENING, EVENTS, RINGS, SPANS];

const STEPS_FORMULATION: Formulation<Scenario> = Formulation {
    name: "steps",
    summary: "buildings, roads and exchanges at each step",
    kind: Kind::Exact,
    size: |scenario, at_most| periods::size(scenario, at_most, Detail::Exact),
    build: |scenario, at_most| steps::build(scenario, at_most, Detail::Exact, None).boxed(),
};
const EVENTS_FORMULATION: Formulation<Scenario> = Formulation {
    name: EVENTS,
    summary: "the step and the vertex of each build; suits SAT and CP-SAT",
    kind: Kind::Exact,
    size: events::size,
    build: |scenario, at_most| events::build(scenario, at_most, None).boxed(),
};

const STOPS: &str = "the plan stops at ten points, and its roads form a tree";
const BUYS_AT_ONCE: &str = "it buys only what it spends at once";
const SKIPS_STEPS: &str = "it acts only at step 1 and at steps that produce something";
const ROADS_WAIT: &str = "it lays each road with a settlement";

impl Modelled for Scenario {
    const FORMULATIONS: &'static [Formulation<Self>] = &[
        STEPS_FORMULATION,
        EVENTS_FORMULATION,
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
        ("events-R-C-K", "as `opening`, in the form of `events`"),
        ("rings-R-C-K", "as `opening`, with a tighter linear relaxation"),
        ("spans-R-C-K", "as `opening`, with roads that need not all be connected"),
        ("order-K-R-C-…", "K steps or fewer with ten builds on these vertices"),
        ("roads-R-C-N-…", "roads that reach each site with N or fewer"),
    ];

    const CONSTRAINABLE: &'static [Constrainable<Self>] = &[
        Constrainable {
            formulation: Formulation {
                size: |scenario, at_most| periods::size(scenario, at_most, Detail::EveryStep),
                build: |scenario, at_most| steps::build(scenario, at_most, Detail::EveryStep, None).boxed(),
                ..STEPS_FORMULATION
            },
            narrowed: None,
            families: &[
                "steps",
                "settled",
                "city",
                "reached",
                "new_sites",
                "cities",
                "has_points",
                "roads",
                "sold",
                "bought",
            ],
            overcounts: &["sold", "bought"],
            assumptions: &[STOPS, BUYS_AT_ONCE],
            widest: |scenario| scenario.rolls.len() as u64,
        },
        Constrainable {
            formulation: EVENTS_FORMULATION,
            narrowed: Some(|scenario, at_most, is_forced| {
                let opening = scenario
                    .map()
                    .vertices()
                    .find(|vertex| is_forced(name!("at", 0, vertex.row, vertex.column)));
                events::build(scenario, at_most, opening).boxed()
            }),
            families: &[
                "steps",
                "step",
                "at",
                "is_new",
                "stands",
                "site_count",
                "road_count",
                "exchanges",
                "sales",
                "purchases",
            ],
            overcounts: &["road_count", "exchanges", "sales", "purchases"],
            assumptions: &[STOPS, BUYS_AT_ONCE, SKIPS_STEPS, ROADS_WAIT],
            widest: |scenario| scenario.rolls.len() as u64,
        },
    ];

    fn assumptions(family: &str) -> &'static [&'static str] {
        match family {
            EVENTS => &[STOPS, BUYS_AT_ONCE, SKIPS_STEPS, ROADS_WAIT],
            order::FAMILY => &[STOPS, BUYS_AT_ONCE, ROADS_WAIT],
            roads::FAMILY => &["the roads keep to the sites' bounding box"],
            _ => &[STOPS, BUYS_AT_ONCE, SKIPS_STEPS],
        }
    }

    fn stand_ins(&self, part: &SubproblemName) -> Vec<SubproblemName> {
        let is_of_an_opening = OPENING_FAMILIES.contains(&part.family.as_str()) && part.numbers.len() == 3;
        let others = OPENING_FAMILIES.into_iter().filter(|&family| is_of_an_opening && family != part.family);
        others.map(|family| SubproblemName::new(family, part.numbers.clone())).collect()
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
            (EVENTS, &[row, column, at_most]) => {
                let opening = vertex_on_map(self, row, column)?;
                let build = move |scenario: &Self| events::build(scenario, at_most, Some(opening)).boxed();
                Some(Subproblem::part(name.clone(), Kind::Exact, at_most, events::size(self, at_most), build))
            }
            (order::FAMILY, numbers) => order::named(self, numbers).map(Subproblem::boxed),
            (roads::FAMILY, numbers) => roads::named(self, numbers).map(Subproblem::boxed),
            _ => None,
        }
    }
}

/// The name of one opening's model, in one of its families.
pub(super) fn opening_name(family: &str, opening: Vertex, at_most: u64) -> SubproblemName {
    SubproblemName::new(family, [opening.row as u64, opening.column as u64, at_most])
}

fn vertex_on_map(scenario: &Scenario, row: u64, column: u64) -> Option<Vertex> {
    let vertex = Vertex { row: row.try_into().ok()?, column: column.try_into().ok()? };
    scenario.map().contains(vertex).then_some(vertex)
}
