//! The declarative models. Each has a page in models/.

mod boxes;
pub(crate) mod frame;
mod placements;
pub(crate) mod symmetric;

use super::Pieces;
use crate::model::{Formulation, Kind, Modelled, Subproblem, SubproblemName};
use boxes::Counts;
pub(crate) use placements::Placements;

/// No side of a box in a subproblem's name is longer than this.
const MAX_NAMED_SIDE: u64 = 10_000;

impl Modelled for Pieces {
    const FORMULATIONS: &'static [Formulation<Self>] = &[
        Formulation {
            name: "box",
            summary: "placements in a chosen bounding box",
            kind: Kind::Exact,
            size: boxes::size,
            build: |pieces, at_most| boxes::build(pieces, at_most, Counts::Exact).boxed(),
        },
        Formulation {
            name: "shapes",
            summary: "as `box`, but plentiful shapes may stand in for each other",
            kind: Kind::Relaxation,
            size: boxes::size,
            build: |pieces, at_most| boxes::build(pieces, at_most, Counts::Relaxed).boxed(),
        },
    ];

    const PARTS: &'static [(&'static str, &'static str)] = &[
        ("frame-W-H-K", "perimeter K or less in a W × H box"),
        ("symmetric-W-H-F", "a W × H box with F-fold symmetry (restriction)"),
    ];

    fn part(&self, name: &SubproblemName) -> Option<Subproblem<Self>> {
        let (&[width, height], rest) = name.numbers.split_first_chunk()?;
        let [width, height] =
            [width, height].map(|side| (1..=MAX_NAMED_SIDE).contains(&side).then_some(side as i32));
        let (width, height) = (width?, height?);
        match (name.family.as_str(), rest) {
            (frame::FAMILY, &[perimeter]) => {
                frame::named(self, width, height, perimeter).map(Subproblem::boxed)
            }
            (symmetric::FAMILY, &[fold]) => {
                symmetric::named(self, width, height, fold).map(Subproblem::boxed)
            }
            _ => None,
        }
    }
}
