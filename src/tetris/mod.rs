//! Packing tetrominoes into the least perimeter. docs/tetris.md has the rules, the method and the proofs.

mod answer;
mod beam;
mod bound;
mod check;
mod climb;
mod colouring;
mod draw;
mod effort;
mod exhaustive;
mod files;
mod generate;
mod improve;
mod instance;
mod model;
mod patterns;
mod plans;
mod refute;
mod search;
mod shape;
mod strips;
mod symmetric;

pub use answer::Packing;
pub use files::Tetris;
pub use instance::{MAX_COUNT, Pieces};
pub use shape::{Cell, Orientation, Piece, Shape, ShapeOrder};

use crate::problem::{self, Formulation, Problem, Violation};
use crate::run::{Bound, Context, Search};

impl Problem for Pieces {
    type Answer = Packing;

    const NAME: &'static str = "tetris";
    const OBJECTIVE: &'static str = "perimeter";
    const GRANULARITY: u64 = 2;
    const FORMULATIONS: &'static [Formulation<Self>] = &model::FORMULATIONS;

    fn check(&self, packing: &Packing) -> Result<u64, Violation> {
        check::check(self, packing)
    }

    fn trivial_bound(&self) -> Bound {
        bound::area_bound(self)
    }

    fn cheap_bound(&self) -> Bound {
        bound::counting_bound(self)
    }

    fn first_answer(&self, context: &Context<Self>) {
        context.offer(strips::square(self), "strips");
    }

    fn search(&self, seed: u64) -> Box<dyn Search<Self>> {
        Box::new(search::PackingSearch::new(self, seed))
    }

    fn fingerprint(&self) -> u128 {
        problem::fingerprint(Self::NAME, self.counts().map(u64::from))
    }
}
