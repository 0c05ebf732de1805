//! The methods for a packing, and when each comes in.

use super::Pieces;
use super::models::frame;
use super::prove::counting;
use super::prove::frames::{FrameRefuter, frames_to_refute};
use super::search::restarts::{Inbox, Restarts};
use super::search::strips;
use super::search::symmetric::SymmetricSearch;
use crate::bound::Bound;
use crate::run::{Context, Entry, Method, Partition, Solvable, Step};

impl Solvable for Pieces {
    fn trivial_bound(&self) -> Bound {
        counting::area_bound(self)
    }

    fn cheap_bound(&self) -> Bound {
        counting::counting_bound(self)
    }

    fn first_answer(&self, context: &Context<Self>) {
        context.offer(strips::square(self), "strips");
    }

    fn methods(&self) -> Vec<Entry<Self>> {
        let inbox = Inbox::default();
        let outbox = inbox.clone();
        let total = u64::from(self.total());
        let shapes = self.shapes().count() as u64;
        vec![
            Entry::heuristic(move |_, seed, _| Restarts::new(seed, inbox.clone())).with_copies(),
            Entry::heuristic(|_, _, _| AllStrips).after(30 * total),
            Entry::new(|_, _, _| FrameRefuter::default()).after(if total <= 12 {
                0
            } else {
                200 * total * shapes
            }),
            Entry::new(move |_, _, _| SymmetricSearch { inbox: outbox.clone(), tried: Vec::new() })
                .after(40_000 * shapes.pow(4)),
        ]
    }

    fn partition(&self, at_most: u64) -> Partition {
        Partition {
            noun: "boxes",
            parts: frames_to_refute(self, at_most).into_iter().map(frame::name_of).collect(),
        }
    }
}

/// Tries every length of strip, once.
struct AllStrips;

impl Method<Pieces> for AllStrips {
    fn step(&mut self, context: &Context<Pieces>) -> Step {
        context.offer(strips::best(context.case()), "strips");
        Step::Exhausted
    }
}
