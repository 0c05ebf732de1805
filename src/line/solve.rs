//! The methods for a line: the corner automaton, then sweeps, and SAT for any gap that they leave.

use super::Dots;
use super::prove::sweeps::Sweeps;
use super::search::winding;
use super::verify::count_bound;
use crate::bound::Bound;
use crate::certificate::Verifiable;
use crate::engine::EngineKind;
use crate::model::{Formulation, Modelled};
use crate::run::{Context, Decide, Entry, Solvable};

/// Outer corner dots constrain each other link by link, which SAT is slow to see through positions.
const MAX_CORNERS_FOR_POSITIONS: usize = 16;

impl Solvable for Dots {
    const METHODS: &'static [&'static str] = &["corners", "sweep", "sat"];

    fn trivial_bound(&self) -> Bound {
        count_bound(self)
    }

    fn cheap_bound(&self) -> Bound {
        self.plain_bound()
    }

    fn first_answer(&self, context: &Context<Self>) {
        if let Some(line) = context.as_method("corners", || winding::line(self)).flatten() {
            context.offer(line, "corners");
        }
    }

    fn methods(&self) -> Vec<Entry<Self>> {
        vec![
            Entry::heuristic(|_, _, _| Sweeps::default()).named("sweep"),
            Decide::entry(EngineKind::Sat, self.formulation_for(EngineKind::Sat)).after(u64::MAX),
        ]
    }

    fn formulation_for(&self, engine: EngineKind) -> &'static Formulation<Self> {
        let corner_count = self.count() - self.peeling().core_size();
        let suits_positions = engine == EngineKind::Sat && corner_count <= MAX_CORNERS_FOR_POSITIONS;
        Self::formulation(if suits_positions { "positions" } else { "links" }).expect("both are listed")
    }
}
