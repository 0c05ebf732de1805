//! The declarative models. Each formulation covers the lines of n + 1 and n + 2 segments, which include an optimum.

mod layers;
mod links;
mod ordered;
mod positions;
mod ranks;
mod tours;

use super::Dots;
use super::rules::pass::Heading;
use crate::model::{Constrainable, Formulation, Kind, Model, Modelled, Sum, Var, name};

impl Modelled for Dots {
    const FORMULATIONS: &'static [Formulation<Self>] = &[
        Formulation {
            name: "ordered",
            summary: "links between dots, with an order that forbids subtours",
            kind: Kind::Exact,
            size: |dots, at_most| links::size(dots, at_most, 6),
            build: |dots, at_most| ordered::build(dots, at_most).boxed(),
        },
        Formulation {
            name: "links",
            summary: "links between dots; `solve` cuts subtours as they appear",
            kind: Kind::Relaxation,
            size: |dots, at_most| links::size(dots, at_most, 0),
            build: |dots, at_most| links::build(dots, at_most).boxed(),
        },
        Formulation {
            name: "positions",
            summary: "which dot is passed at each position; suits SAT",
            kind: Kind::Exact,
            size: |dots, _| 22 * (dots.count() as u64).pow(2) + 300 * dots.count() as u64,
            build: |dots, at_most| positions::build(dots, at_most).boxed(),
        },
    ];

    const CONSTRAINABLE: &'static [Constrainable<Self>] = &[Constrainable {
        formulation: Formulation {
            name: "positions",
            summary: "which dot is passed at each position, with any waste",
            kind: Kind::Exact,
            size: |dots, _| 22 * (dots.count() as u64).pow(2) + 700 * dots.count() as u64,
            build: |dots, at_most| positions::build_with_any_waste(dots, at_most).boxed(),
        },
        narrowed: None,
        families: &[
            "segments",
            "wasted",
            "waste_after",
            "at",
            "heads_east",
            "heads_north",
            "heads_west",
            "heads_south",
            "x_past",
            "y_past",
            "x_rises",
            "y_rises",
        ],
        overcounts: &[],
        assumptions: &["the line wastes no more than its order and its headings need"],
        widest: positions::most_segments,
    }];

    fn assumptions(family: &str) -> &'static [&'static str] {
        const ONE_WASTED: &str = "the line wastes one segment at most";
        match family {
            "positions" => &[ONE_WASTED],
            _ => &[ONE_WASTED, "each piece of it may be followed in either direction"],
        }
    }
}

/// A model that minimises the segments, with the variable that says whether one of them is wasted.
fn with_waste(dots: &Dots, at_most: u64) -> (Model, Var) {
    let least = dots.count() as i64 + 1;
    let mut model = Model::minimising(name!("segments"), at_most.min(least as u64 + 1));
    let wasted = model.boolean(name!("wasted"));
    model.equal(name!("one_segment_per_dot"), Model::OBJECTIVE, Sum::from(least) + wasted);
    (model, wasted)
}

/// A variable for each heading. The families are in the order of [`Heading::ALL`].
fn per_heading(model: &mut Model, families: [&'static str; 4], index: usize) -> [Var; 4] {
    families.map(|family| model.boolean(name!(family, index + 1)))
}

/// The heading whose variable is true.
fn chosen_heading(variables: [Var; 4], values: &[i64]) -> Option<Heading> {
    Heading::ALL.into_iter().find(|&heading| variables[heading as usize].is_true(values))
}

/// The names `STEM_east` to `STEM_south`.
macro_rules! by_heading {
    ($stem:literal) => {
        [concat!($stem, "_east"), concat!($stem, "_north"), concat!($stem, "_west"), concat!($stem, "_south")]
    };
}
use by_heading;
