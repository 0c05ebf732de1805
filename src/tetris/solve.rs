//! The methods for a packing, and when each comes in.

use super::prove::colouring::LpColouring;
use super::prove::exhaustive::{self, Exhaustive};
use super::prove::frame_dp::{self, FrameDp};
use super::prove::ladder::{self, Attempt, Ladder};
use super::prove::sat::{self, FrameSat};
use super::prove::{counting, theorems::Cited};
use super::search::restarts::{Inbox, Restarts};
use super::search::symmetric::{SymmetricSearch, growth};
use super::search::widening::{self, Widening};
use super::search::{herringbone, pinwheel, strips};
use super::{Pieces, Shape, relatives};
use crate::bound::Bound;
use crate::run::{Best, Context, Entry, Kinship, Method, Partition, Solvable, Step};

/// With more pieces than this, most cases meet their counting bound, and a proof is far off for the others.
const SMALL: u32 = 120;
/// Exhaustive search closes most tiny cases within this much work, sooner than a beam would help.
const EXHAUSTIVE_HEAD_START: u64 = 2000;

impl Solvable for Pieces {
    const METHODS: &'static [&'static str] = &[
        "strips",
        "pinwheel",
        "herringbone",
        "beam",
        "widening",
        "sat-symmetric",
        "exhaustive",
        "colouring",
        "cited-boxes",
        "frame-dp",
        "sat-boxes",
    ];

    fn trivial_bound(&self) -> Bound {
        counting::area_bound(self)
    }

    fn cheap_bound(&self) -> Bound {
        counting::counting_bound(self)
    }

    fn first_answer(&self, context: &Context<Self>) {
        context.offer(strips::square(self), strips::METHOD);
    }

    fn constructions(&self, context: &Context<Self>) {
        if let Some(packing) =
            context.as_method("pinwheel", || pinwheel::trimmed(self, context.budget)).flatten()
        {
            context.offer(packing, "pinwheel");
        }
        if let Some(packing) =
            context.as_method("herringbone", || herringbone::trimmed(self, context.budget)).flatten()
        {
            context.offer(packing, "herringbone");
        }
    }

    fn methods(&self) -> Vec<Entry<Self>> {
        let mut methods = searches(self);
        methods.extend(proofs(self));
        methods
    }

    fn partition(&self, at_most: u64) -> Partition {
        Partition { noun: "boxes", parts: ladder::parts(self, at_most) }
    }

    fn kinship(&self) -> Option<Kinship> {
        Some(relatives::kinship(self))
    }

    fn learn_from(&self, relative: &Best<Self>, context: &Context<Self>) {
        relatives::learn_from(relative, context);
    }
}

fn searches(pieces: &Pieces) -> Vec<Entry<Pieces>> {
    let (total, shapes) = (u64::from(pieces.total()), pieces.shapes().count() as u64);
    let inbox = Inbox::default();
    let outbox = inbox.clone();
    // S, Z and O make no straight side, and T alone is as stiff. Their good packings have a plan for the whole box,
    // which no beam sees.
    let is_all_tees = pieces.count(Shape::T) == pieces.total();
    let is_all_on_lattice = pieces.on_lattice() == pieces.total();
    let beam_weight = match (pieces.total() >= SMALL, is_all_tees || is_all_on_lattice) {
        (false, _) => 1.0,
        (true, true) => 0.1,
        (true, false) if widening::suits(pieces) => 0.7,
        (true, false) => 2.0,
    };
    let beam_delay = if pieces.total() <= exhaustive::MAX_PIECES { EXHAUSTIVE_HEAD_START } else { 0 };
    let mut methods = vec![
        Entry::heuristic(move |_, seed, _| Restarts::new(seed, inbox.clone(), beam_weight))
            .named("beam")
            .with_copies()
            .after(beam_delay),
        Entry::heuristic(|_, _, _| AllStrips).named(strips::METHOD).after(30 * total + beam_delay),
    ];
    if widening::suits(pieces) {
        methods.push(
            Entry::heuristic(|_, seed, _| Widening::new(seed))
                .named("widening")
                .with_copies()
                .after(30 * total),
        );
    }
    if pieces.area() <= sat::MAX_CELLS {
        let (weight, delay) = match shapes {
            1 if is_all_tees => (4.0, 200),
            // S or Z alone has little to gain over its pinwheel.
            1 => (0.05, 100),
            _ if growth::suits(pieces) => (1.0, 0),
            _ if is_all_on_lattice => (1.0, 200),
            _ => (0.15, 100 * shapes.pow(3)),
        };
        let start = move |_: &Pieces, seed, _| SymmetricSearch::new(seed, outbox.clone(), weight);
        methods.push(Entry::new(start).named("sat-symmetric").after(delay * total));
    }
    methods
}

fn proofs(pieces: &Pieces) -> Vec<Entry<Pieces>> {
    let (total, shapes) = (u64::from(pieces.total()), pieces.shapes().count() as u64);
    let weight = if pieces.total() < SMALL { 1.0 } else { 0.15 };
    // The beams have their chance first, for about as long as a model of the frame takes to solve.
    let delay = 2 * (total * shapes).pow(2);
    let mut methods = Vec::new();
    if pieces.total() <= exhaustive::MAX_PIECES {
        methods.push(climbing::<Exhaustive>(10.0));
    } else if pieces.area() <= sat::MAX_CELLS && 2 * pieces.on_lattice() > pieces.total() {
        methods.push(climbing::<LpColouring>(weight / 2.0).after(100_000 + 4 * delay));
    }
    if pieces.count(Shape::T) == pieces.total() {
        methods.push(climbing::<Cited>(weight));
    }
    let has_dp = frame_dp::suits(pieces) && pieces.total() > exhaustive::MAX_PIECES;
    if has_dp {
        methods.push(climbing::<FrameDp>(2.0 * weight).after(delay / 8));
    }
    if pieces.area() <= sat::MAX_CELLS {
        let weight = if has_dp { weight / 3.0 } else { weight };
        // Counting several shapes in a large frame takes much memory, and is seldom decided.
        let delay = if pieces.total() < SMALL { delay } else { delay * shapes.pow(2) };
        methods.push(climbing::<FrameSat>(weight).after(delay));
    }
    methods
}

fn climbing<A: Attempt + 'static>(weight: f64) -> Entry<Pieces> {
    Entry::new(move |_, _, _| Ladder::<A>::new(weight)).named(A::NAME)
}

/// Tries every length of strip, once.
struct AllStrips;

impl Method<Pieces> for AllStrips {
    fn step(&mut self, context: &Context<Pieces>) -> Step {
        context.offer(strips::best(context.case()), strips::METHOD);
        Step::Exhausted
    }
}
