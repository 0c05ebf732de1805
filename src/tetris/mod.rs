//! Packing tetrominoes into the least perimeter. docs/tetris.md has the rules, the method and the proofs.

mod draw;
mod generate;
mod models;
mod prove;
mod rules;
mod search;
mod solve;

pub use rules::answer::Packing;
pub use rules::files::Tetris;
pub use rules::instance::{MAX_COUNT, Pieces};
pub use rules::shape::{Cell, Orientation, Piece, Shape, ShapeOrder};

use crate::problem::{self, Formulation, Problem, Violation};
use crate::run::{Bound, Context, Search};

impl Problem for Pieces {
    type Answer = Packing;

    const NAME: &'static str = "tetris";
    const OBJECTIVE: &'static str = "perimeter";
    const GRANULARITY: u64 = 2;
    const FORMULATIONS: &'static [Formulation<Self>] = &models::boxes::FORMULATIONS;

    fn check(&self, packing: &Packing) -> Result<u64, Violation> {
        rules::check::check(self, packing)
    }

    fn trivial_bound(&self) -> Bound {
        prove::counting::area_bound(self)
    }

    fn cheap_bound(&self) -> Bound {
        prove::counting::counting_bound(self)
    }

    fn first_answer(&self, context: &Context<Self>) {
        context.offer(search::strips::square(self), "strips");
    }

    fn search(&self, seed: u64) -> Box<dyn Search<Self>> {
        Box::new(solve::PackingSearch::new(self, seed))
    }

    fn fingerprint(&self) -> u128 {
        problem::fingerprint(Self::NAME, self.counts().map(u64::from))
    }
}
