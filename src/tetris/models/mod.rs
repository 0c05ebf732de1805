//! The declarative models. Each has a page in models/.

mod boxes;
pub(crate) mod colouring;
pub(crate) mod frame;
mod placements;
pub(crate) mod symmetric;

use super::Pieces;
use super::rules::frame::Frame;
use super::rules::symmetry::Symmetry;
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
        ("tiling-W-H", "a W × H box less a staircase at each corner"),
        ("colouring-W-H-K", "weights that rule out a frame (a linear program)"),
        ("symmetric-W-H-F", "a W × H box with F-fold symmetry (restriction)"),
    ];

    fn part(&self, name: &SubproblemName) -> Option<Subproblem<Self>> {
        let (&[width, height], rest) = name.numbers.split_first_chunk()?;
        let [width, height] =
            [width, height].map(|side| (1..=MAX_NAMED_SIDE).contains(&side).then_some(side as i32));
        let (width, height) = (width?, height?);
        let tight = Some(Frame { width, height, extra_runs: 0 }).filter(|frame| frame.slack(self) >= 0)?;
        let with_perimeter = |perimeter: u64| {
            let extra_runs = (perimeter / 2) as i32 - width - height;
            let is_valid = perimeter.is_multiple_of(2) && (0..=width * height).contains(&extra_runs);
            is_valid.then_some(Frame { extra_runs, ..tight })
        };
        match (name.family.as_str(), rest) {
            (frame::FAMILY, &[perimeter]) => {
                Some(frame::subproblem(self, with_perimeter(perimeter)?).boxed())
            }
            (frame::TILING, []) => Some(frame::tiling(self, tight).boxed()),
            (colouring::FAMILY, &[perimeter]) => {
                Some(colouring::subproblem(self, with_perimeter(perimeter)?).boxed())
            }
            (symmetric::FAMILY, &[fold]) => {
                let symmetry = Symmetry::new(tight, fold as i32)?;
                Some(symmetric::subproblem(self, symmetry).boxed())
            }
            _ => None,
        }
    }
}
