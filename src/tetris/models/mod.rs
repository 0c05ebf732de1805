//! The declarative models. Each has a page in models/.

mod any_box;
mod boxes;
pub(crate) mod colouring;
pub(crate) mod frame;
pub(crate) mod frame_dp;
mod grid;
mod placements;

use super::Pieces;
use super::rules::frame::Frame;
use crate::model::{Constrainable, Formulation, Kind, Modelled, Subproblem, SubproblemName};
use grid::Counts;
pub(crate) use placements::Placements;

const IN_THE_CORNER: &str = "the packing lies in the top left corner";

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
    ];

    const CONSTRAINABLE: &'static [Constrainable<Self>] = &[Constrainable {
        formulation: Formulation {
            name: "box",
            summary: "placements in a bounding box of any shape",
            kind: Kind::Exact,
            size: any_box::size,
            build: |pieces, at_most| any_box::build(pieces, at_most).boxed(),
        },
        narrowed: None,
        families: any_box::FAMILIES,
        overcounts: &[],
        assumptions: &[IN_THE_CORNER, "no row or column between its pieces is empty, as if it is connected"],
        widest: |pieces| 10 * u64::from(pieces.total()),
    }];

    fn assumptions(family: &str) -> &'static [&'static str] {
        const SPANS_BOX: &str = "the packing is connected, and touches all four sides of the box";
        match family {
            frame::FAMILY => &[SPANS_BOX, "it is turned so that its cheapest corner is top left"],
            frame::TILING => &[SPANS_BOX, "each row and each column has one run of cells"],
            colouring::FAMILY => &["a half turn leaves the weights as they are"],
            _ => &[IN_THE_CORNER, "it is connected, and turned so that it is no higher than wide"],
        }
    }

    fn part(&self, name: &SubproblemName) -> Option<Subproblem<Self>> {
        let frame = frame_of(self, name)?;
        match name.family.as_str() {
            frame::FAMILY => Some(frame::subproblem(self, frame).boxed()),
            frame::TILING => Some(frame::tiling(self, frame).boxed()),
            colouring::FAMILY => Some(colouring::subproblem(self, frame).boxed()),
            _ => None,
        }
    }
}

/// The frame that a part's name is about, if it has room for the pieces.
pub(crate) fn frame_of(pieces: &Pieces, name: &SubproblemName) -> Option<Frame> {
    let (&[width, height], rest) = name.numbers.split_first_chunk()?;
    let [width, height] =
        [width, height].map(|side| (1..=MAX_NAMED_SIDE).contains(&side).then_some(side as i32));
    let (width, height) = (width?, height?);
    let extra_runs = match (name.family.as_str(), rest) {
        (frame::FAMILY | colouring::FAMILY, &[perimeter]) if perimeter.is_multiple_of(2) => {
            i32::try_from(perimeter / 2).ok()? - width - height
        }
        (frame::TILING, []) => 0,
        _ => return None,
    };
    let frame = Frame { width, height, extra_runs };
    (frame.slack(pieces) >= 0 && (0..=width * height).contains(&extra_runs)).then_some(frame)
}
