//! Looks for a line without waste by wider and wider sweeps. One of them is exact, and may prove that there is none.

use std::sync::Arc;

use crate::bound::Bound;
use crate::line::Dots;
use crate::line::prove::record::Record;
use crate::line::prove::sweep::{Breadth, Swept, sweep};
use crate::line::rules::partial_line::PartialLine;
use crate::line::search::winding;
use crate::model::{Modelled, SubproblemName};
use crate::run::{Context, Method, Refutation, Step};

struct Params {
    /// Per sweep: how many of the outermost rings it searches, and how broadly. The automaton threads the
    /// dots inside those. A few rings usually give the line all the freedom that it needs, but the rings of
    /// blocks along a diagonal can be stiff for hundreds in a row.
    stages: [(usize, Breadth); 9],
}

const PARAMS: Params = Params {
    stages: [
        (4, Breadth { pieces: 2, alike: 2 }),
        (4, Breadth { pieces: 3, alike: 4 }),
        (32, Breadth { pieces: 3, alike: 4 }),
        (1000, Breadth { pieces: 2, alike: 1 }),
        (usize::MAX, Breadth { pieces: 2, alike: 1 }),
        (usize::MAX, Breadth { pieces: 3, alike: 1 }),
        (usize::MAX, Breadth::FULL),
        (32, Breadth { pieces: 4, alike: 16 }),
        (usize::MAX, Breadth { pieces: 4, alike: 128 }),
    ],
};
const BOOKMARK: &str = "sweeps";

#[derive(Debug, Default)]
pub(crate) struct Sweeps {
    stage: usize,
    has_gained: bool,
}

impl Method<Dots> for Sweeps {
    fn step(&mut self, context: &Context<Dots>) -> Step {
        let dots = context.case();
        let peeling = dots.peeling();
        let Some(&(rings, breadth)) = PARAMS.stages.get(self.stage) else { return Step::Exhausted };
        let first = peeling.rings().nth_back(rings).map_or(0, |inner_ring| inner_ring + 4);
        let start = if first == 0 { Some(PartialLine::new(peeling)) } else { winding::core(peeling, first) };
        let mut record = context.keeps_proofs().then(Record::default);
        let swept = start.map_or(Swept::Undecided, |start| {
            sweep(dots, start, first, breadth, record.as_mut(), context.budget)
        });
        self.has_gained |= !matches!(swept, Swept::Undecided);
        match swept {
            Swept::Found(line) => _ = context.offer(line, "sweep"),
            Swept::Impossible => {
                let reason = "a complete search from the inside out found no line without a wasted segment";
                let at_most = dots.count() as u64 + 1;
                let name = SubproblemName::new(Dots::FORMULATIONS[0].name, [at_most]);
                let evidence = record.map(|record| Arc::new(record.numbers.finish(name.clone(), "sweep")));
                let refutation = Refutation::by_method(name, at_most, "sweep").with_evidence(evidence);
                context.prove_from(Bound::at_least(at_most + 1, "sweep", reason), "", vec![refutation]);
            }
            Swept::Undecided => {}
        }
        // A sweep that was cut short is tried again if there is another turn.
        if !context.budget.is_exhausted() {
            self.stage += 1;
        }
        Step::Continue { weight: 1.0 }
    }

    fn resume(&mut self, context: &Context<Dots>) {
        self.stage = context.bookmark(BOOKMARK).unwrap_or(0);
    }

    fn suspend(&self, context: &Context<Dots>) {
        // Once a sweep has gained something, the next run may lack it and must find it again.
        let stage = if self.has_gained { 0 } else { self.stage };
        context.leave_bookmark(BOOKMARK, &stage);
    }
}
