//! The shortest axis-parallel broken line through dots. docs/line.md has the rules, the method and the proofs.

mod draw;
mod generate;
mod models;
mod prove;
mod rules;
mod solve;
#[cfg(test)]
mod tests;

pub use rules::answer::Polyline;
pub use rules::files::Line;
pub use rules::instance::{Dots, DotsError, MAX_COORDINATE, MAX_DOTS, Point};
pub use rules::score::score;

use crate::engine::Engine;
use crate::problem::{self, Formulation, Problem, Violation};
use crate::run::{Bound, Context, Search};

/// Outer corner dots constrain each other link by link, which SAT is slow to see through positions.
const MAX_CORNERS_FOR_POSITIONS: usize = 16;

impl Problem for Dots {
    type Answer = Polyline;

    const NAME: &'static str = "line";
    const OBJECTIVE: &'static str = "segments";
    const FORMULATIONS: &'static [Formulation<Self>] = &models::FORMULATIONS;

    fn check(&self, line: &Polyline) -> Result<u64, Violation> {
        rules::check::check(self, line)
    }

    fn trivial_bound(&self) -> Bound {
        Bound::at_least(
            self.count() as u64 + 1,
            "count",
            "a segment covers at most one dot, and the first covers none",
        )
    }

    fn cheap_bound(&self) -> Bound {
        prove::corners::bound(self).unwrap_or_else(|| self.trivial_bound())
    }

    fn first_answer(&self, context: &Context<Self>) {
        if let Some(line) = prove::corners::line(self) {
            context.offer(line, "corners");
        }
    }

    fn search(&self, _seed: u64) -> Box<dyn Search<Self>> {
        Box::new(solve::LineSearch::new(self))
    }

    fn formulation_for(&self, engine: Engine) -> &'static Formulation<Self> {
        let [_, links, positions] = &models::FORMULATIONS;
        let corner_count = self.count() - self.peeling().core_size();
        if engine == Engine::Highs || corner_count > MAX_CORNERS_FOR_POSITIONS { links } else { positions }
    }

    fn fingerprint(&self) -> u128 {
        problem::fingerprint(Self::NAME, self.points().iter().map(|&[x, y]| (x as u64) << 32 | y as u64))
    }
}
