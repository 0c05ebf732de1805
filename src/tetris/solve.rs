//! The methods for a packing. Each is listed for every case that it can handle, and earns its share in the run.

use super::Pieces;
use super::prove::colouring::{self, LpColouring};
use super::prove::exhaustive::{self, Exhaustive};
use super::prove::frame_dp::{self, FrameDp};
use super::prove::inherited;
use super::prove::ladder::{self, Attempt, Ladder};
use super::prove::sat::{self, FrameSat};
use super::prove::theorems::Cited;
use super::prove::words::{self, BoundaryWords};
use super::search::annealing::{self, Annealing};
use super::search::restarts::{self, Restarts};
use super::search::widening::{self, Widening};
use super::search::{pinwheel, relatives, strips};
use super::verify::counting;
use crate::bound::Bound;
use crate::certificate::{Refuted, Verifiable};
use crate::run::{Best, Context, Entry, Kinship, Partition, Solvable};

/// The beams close most cases within this much work per piece.
const BEAM_HEAD_START: u64 = 30;

impl Solvable for Pieces {
    const METHODS: &'static [&'static str] = &[
        strips::NAME,
        pinwheel::NAME,
        restarts::NAME,
        annealing::NAME,
        widening::NAME,
        relatives::NAME,
        Exhaustive::NAME,
        BoundaryWords::NAME,
        FrameDp::NAME,
        LpColouring::NAME,
        FrameSat::NAME,
        Cited::NAME,
    ];

    fn trivial_bound(&self) -> Bound {
        counting::area_bound(self)
    }

    fn cheap_bound(&self) -> Bound {
        self.plain_bound()
    }

    fn known_bound(&self, context: &Context<Self>) {
        if words::can_handle(self) {
            context.as_method(BoundaryWords::NAME, || words::look_up(context));
        }
    }

    fn known_evidence(&self) -> Refuted {
        words::table_evidence(self)
    }

    fn first_answer(&self, context: &Context<Self>) {
        context.as_method(strips::NAME, || context.offer(strips::square(self), strips::NAME));
    }

    fn constructions(&self, context: &Context<Self>) {
        if let Some(packing) =
            context.as_method(pinwheel::NAME, || pinwheel::trimmed(self, context.budget)).flatten()
        {
            context.offer(packing, pinwheel::NAME);
        }
    }

    fn methods(&self) -> Vec<Entry<Self>> {
        let is_tiny = self.total() <= exhaustive::PARAMS.most_pieces;
        let beam_delay = if is_tiny { exhaustive::PARAMS.head_start } else { 0 };
        let delay = beam_delay + BEAM_HEAD_START * u64::from(self.total());
        let has_models = self.area() <= sat::PARAMS.most_cells;
        let methods = [
            is_tiny.then(climbing::<Exhaustive>),
            Some(search(restarts::NAME, Restarts::new).after(beam_delay)),
            Some(search(annealing::NAME, Annealing::new).after(delay)),
            widening::can_handle(self).then(|| search(widening::NAME, Widening::new).after(delay)),
            words::can_handle(self).then(|| climbing::<BoundaryWords>().after(delay)),
            Cited::can_handle(self).then(climbing::<Cited>),
            (!is_tiny && frame_dp::can_handle(self)).then(|| climbing::<FrameDp>().after(delay)),
            (!is_tiny && has_models).then(|| climbing::<LpColouring>().after(delay + colouring::delay(self))),
            has_models.then(|| climbing::<FrameSat>().after(delay + sat::delay(self))),
        ];
        methods.into_iter().flatten().collect()
    }

    fn partition(&self, at_most: u64) -> Partition {
        Partition { noun: "boxes", parts: ladder::parts(self, at_most) }
    }

    fn kinship(&self) -> Option<Kinship> {
        Some(relatives::kinship(self))
    }

    fn learn_from(&self, relative: &Best<Self>, context: &Context<Self>) {
        relatives::learn_from(relative, context);
        inherited::take_from(relative, context);
    }
}

fn search<M: crate::run::Method<Pieces> + 'static>(
    name: &'static str,
    seeded: fn(u64) -> M,
) -> Entry<Pieces> {
    Entry::heuristic(move |_, seed, _| seeded(seed)).named(name).resumable().with_copies()
}

fn climbing<A: Attempt + 'static>() -> Entry<Pieces> {
    Entry::new(|_, _, _| Ladder::<A>::new()).named(A::NAME)
}
