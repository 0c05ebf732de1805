//! The declarative models. Each covers the lines of n + 1 and n + 2 segments, which include an optimum.

mod links;
mod positions;
mod subtours;

use super::Dots;
use super::rules::answer::Heading;
use crate::model::{Model, Sum, Var, name};
use crate::problem::Formulation;

pub(crate) const FORMULATIONS: [Formulation<Dots>; 3] = [
    Formulation {
        name: "ordered",
        summary: "links between dots, with an order that forbids subtours",
        is_relaxation: false,
        size: |dots, _| size(dots, 14),
        build: links::ordered,
    },
    Formulation {
        name: "links",
        summary: "links between dots; `solve` cuts subtours as they appear",
        is_relaxation: true,
        size: |dots, _| size(dots, 12),
        build: links::lazy,
    },
    Formulation {
        name: "positions",
        summary: "which dot is passed at each position; suits SAT",
        is_relaxation: false,
        size: |dots, _| size(dots, 30),
        build: positions::build,
    },
];

/// Every model has some nonzeros per pair of dots, and a few hundred per dot.
fn size(dots: &Dots, per_pair: u64) -> u64 {
    let count = dots.count() as u64;
    per_pair * count * count + 300 * count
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
