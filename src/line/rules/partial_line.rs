//! Carries out joins on the real dots, and reads off the finished line.

use super::fragments::{Fragments, Join};
use crate::line::rules::pass::{Heading, Pass};
use crate::line::rules::peeling::Peeling;
use crate::line::{Dots, Polyline};

/// One end of a dot's segment: the dot's index in the peeling, then two bits of heading.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct End(u32);

const UNLINKED: End = End(u32::MAX);

impl End {
    fn new(dot: usize, heading: Heading) -> Self {
        Self((dot as u32) << 2 | heading as u32)
    }

    pub(crate) fn dot(self) -> usize {
        self.0 as usize >> 2
    }

    pub(crate) fn heading(self) -> Heading {
        Heading::ALL[self.0 as usize % 4]
    }

    fn opposite(self) -> Self {
        Self(self.0 ^ 2)
    }

    /// A dot uses one axis, so two slots are enough for it.
    fn slot(self) -> usize {
        self.0 as usize >> 1
    }
}

/// The pieces of line through the innermost dots.
#[derive(Debug, Clone)]
pub(crate) struct PartialLine<'a> {
    peeling: &'a Peeling,
    pub(crate) open: Fragments<End>,
    links: Vec<End>,
}

impl<'a> PartialLine<'a> {
    pub(crate) fn new(peeling: &'a Peeling) -> Self {
        Self { peeling, open: Fragments::default(), links: vec![UNLINKED; 2 * peeling.ranks.len()] }
    }

    fn link(&mut self, one: End, other: End) {
        (self.links[one.slot()], self.links[other.slot()]) = (other, one);
    }

    #[inline]
    pub(crate) fn join(&mut self, dot: usize, join: Join) {
        for (index, heading) in [(join.from, join.heading.reversed()), (join.into, join.heading)] {
            if let Some(index) = index {
                self.link(self.open.ends()[usize::from(index)], End::new(dot, heading));
            }
        }
        self.open.join(join, |heading| End::new(dot, heading));
    }

    /// Winds the first open end once round the ring that starts at dot `ring`. That wastes nothing, and
    /// the end keeps its heading.
    pub(crate) fn wind(&mut self, ring: usize) {
        let (end, ranks) = (self.open.ends()[0], &self.peeling.ranks);
        let side = end.heading();
        let turn = Heading::towards(1 - side.axis(), ranks[end.dot()], ranks[ring + side as usize]);
        self.go_round(ring, side, turn, Some(0));
    }

    /// Makes the innermost ring a piece whose ends have these perpendicular headings.
    pub(crate) fn open_ring(&mut self, [side, other]: [Heading; 2]) {
        self.go_round(0, side, other.reversed(), None);
    }

    /// Passes the ring's dot on `side` with heading `turn`, then the other three.
    fn go_round(&mut self, ring: usize, mut side: Heading, mut turn: Heading, mut from: Option<u8>) {
        for _ in 0..4 {
            self.join(ring + side as usize, Join { heading: turn, from, into: None });
            (side, turn, from) = (turn, side.reversed(), Some(0));
        }
    }

    /// The line, once all the dots are on one piece.
    pub(crate) fn finish(&self, dots: &Dots) -> Polyline {
        Polyline::through(self.passes(dots))
    }

    /// The passes of the one piece, from an end that leaves the origin freely if it has one.
    pub(crate) fn passes(&self, dots: &Dots) -> impl Iterator<Item = Pass> {
        let ends = self.open.ends();
        let tail = if ends[0].heading().is_rising() { ends[1] } else { ends[0] };
        let next =
            |front: &End| Some(self.links[front.slot()]).filter(|&end| end != UNLINKED).map(End::opposite);
        // Looking up all the coordinates first lets their cache misses overlap.
        let points: Vec<_> =
            self.peeling.ranks.iter().map(|&[x, y]| [dots.coordinate(0, x), dots.coordinate(1, y)]).collect();
        let fronts = std::iter::successors(Some(tail.opposite()), next).take(points.len());
        fronts.map(move |front| Pass { dot: points[front.dot()], heading: front.heading() })
    }
}
