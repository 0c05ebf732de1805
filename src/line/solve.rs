//! Decides between n + 1 and n + 2 where the corner automaton does not: wider and wider sweeps, then SAT.

use super::Dots;
use super::prove::corners;
use super::prove::partial_line::PartialLine;
use super::prove::sweep::{Breadth, Swept, sweep};
use crate::engine::Engine;
use crate::problem::Problem;
use crate::run::{Bound, Context, Decide, Outlook, Search};

/// Per sweep: how many of the outermost rings it searches, and how broadly. The automaton threads the
/// dots inside those. A few rings usually give the line all the freedom that it needs, but the rings of
/// blocks along a diagonal can be stiff for hundreds in a row.
const STAGES: [(usize, Breadth); 9] = [
    (4, Breadth { pieces: 2, alike: 2 }),
    (4, Breadth { pieces: 3, alike: 4 }),
    (32, Breadth { pieces: 3, alike: 4 }),
    (1000, Breadth { pieces: 2, alike: 1 }),
    (usize::MAX, Breadth { pieces: 2, alike: 1 }),
    (usize::MAX, Breadth { pieces: 3, alike: 1 }),
    (usize::MAX, Breadth::FULL),
    (32, Breadth { pieces: 4, alike: 16 }),
    (usize::MAX, Breadth { pieces: 4, alike: 128 }),
];

#[derive(Debug)]
pub(crate) struct LineSearch {
    stage: usize,
    engine: Decide<Dots>,
}

impl LineSearch {
    pub(crate) fn new(dots: &Dots) -> Self {
        Self { stage: 0, engine: Decide::in_turns(Engine::Sat, dots.formulation_for(Engine::Sat)) }
    }
}

impl Search<Dots> for LineSearch {
    fn step(&mut self, context: &Context<Dots>) -> Outlook {
        let (dots, peeling) = (context.case(), context.case().peeling());
        let Some(&(rings, breadth)) = STAGES.get(self.stage) else {
            return if context.may_prove() { self.engine.step(context) } else { Outlook::Exhausted };
        };
        let first = peeling.rings().nth_back(rings).map_or(0, |inner_ring| inner_ring + 4);
        let start = if first == 0 { Some(PartialLine::new(peeling)) } else { corners::core(peeling, first) };
        match start.map_or(Swept::Undecided, |start| sweep(dots, start, first, breadth, context.stop)) {
            Swept::Found(line) => _ = context.offer(line, "sweep"),
            Swept::Impossible => {
                let reason = "a complete search from the inside out found no line without a wasted segment";
                context.prove(Bound::at_least(dots.count() as u64 + 2, "sweep", reason));
            }
            Swept::Undecided => {}
        }
        // A sweep that was cut short is tried again if there is another turn.
        self.stage += usize::from(!context.stop.is_exhausted());
        Outlook::Share(1.0)
    }
}
