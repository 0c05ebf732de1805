//! The declarative models. Each covers the lines of n + 1 and n + 2 segments, which include an optimum.

mod layers;
mod links;
mod ordered;
mod positions;
mod ranks;
mod tours;

use super::Dots;
use super::rules::pass::Heading;
use crate::model::{Formulation, Kind, Model, Modelled, Sum, Var, name};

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
