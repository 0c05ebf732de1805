//! A line as the order in which it passes the dots, with a heading at each. docs/line.md has the proofs.

use super::check::first_covers;
use crate::line::{Dots, Point, Polyline};

/// A direction along an axis.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Heading {
    #[default]
    East,
    North,
    West,
    South,
}

impl Heading {
    pub(crate) const ALL: [Self; 4] = [Self::East, Self::North, Self::West, Self::South];

    pub(crate) fn axis(self) -> usize {
        self as usize % 2
    }

    pub(crate) fn is_rising(self) -> bool {
        matches!(self, Self::East | Self::North)
    }

    pub(crate) fn reversed(self) -> Self {
        Self::ALL[self as usize ^ 2]
    }

    /// The heading along `axis` from one point towards another.
    pub(crate) fn towards(axis: usize, from: Point, to: Point) -> Self {
        Self::ALL[axis + if to[axis] > from[axis] { 0 } else { 2 }]
    }

    /// Whether `to` is ahead of `from`.
    pub(crate) fn leads(self, from: Point, to: Point) -> bool {
        (to[self.axis()] > from[self.axis()]) == self.is_rising()
    }
}

/// A dot, and the heading of the segment that covers it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Pass {
    pub(crate) dot: Point,
    pub(crate) heading: Heading,
}

impl Pass {
    pub(crate) fn reversed(self) -> Self {
        Self { heading: self.heading.reversed(), ..self }
    }
}

/// The fewest segments that must lie between two passes. docs/line.md proves this table.
pub(crate) fn waste(from: Pass, to: Pass) -> u8 {
    let overshoots = |heading: Heading| u8::from(!heading.leads(from.dot, to.dot));
    if to.heading == from.heading.reversed() {
        1
    } else if to.heading == from.heading {
        1 + overshoots(from.heading)
    } else {
        overshoots(from.heading) + overshoots(to.heading)
    }
}

impl Polyline {
    /// The line of one segment per pass, one to leave the origin, and no more waste than it must have.
    pub(crate) fn through(passes: impl IntoIterator<Item = Pass>) -> Self {
        let mut passes = passes.into_iter();
        let mut vertices = Vec::with_capacity(passes.size_hint().1.unwrap_or(0) + 3);
        let Some(mut last) = passes.next() else { return Self { vertices } };
        vertices.push(crossing(last, [0, 0]));
        if !last.heading.is_rising() {
            vertices.push(last.dot);
        }
        for pass in passes {
            connect(last, pass, &mut vertices);
            last = pass;
        }
        vertices.push(last.dot);
        Self { vertices }
    }

    /// The dots of a valid line in the order in which it covers them, each with its heading there.
    pub(crate) fn passes(&self, dots: &Dots) -> Vec<(usize, Heading)> {
        let segments: Vec<(Point, Point)> = self.segments().collect();
        let mut order: Vec<(u32, usize)> = first_covers(dots, self).into_iter().zip(0..).collect();
        order.sort_unstable();
        let pass = |(segment, dot): (u32, usize)| {
            let (from, to) = segments[segment as usize];
            (dot, Heading::towards(usize::from(from[0] == to[0]), from, to))
        };
        order.into_iter().map(pass).collect()
    }
}

/// The point on the line of `pass` that is level with `other`.
fn crossing(pass: Pass, other: Point) -> Point {
    let mut point = pass.dot;
    point[pass.heading.axis()] = other[pass.heading.axis()];
    point
}

/// Adds the vertices from the end of one pass's segment to the start of the next one's.
fn connect(from: Pass, to: Pass, vertices: &mut Vec<Point>) {
    let runs_on = from.heading.leads(from.dot, to.dot);
    let corner = crossing(from, to.dot);
    if from.heading.axis() != to.heading.axis() {
        vertices.extend((!runs_on).then_some(from.dot));
        vertices.push(corner);
        vertices.extend((!to.heading.leads(from.dot, to.dot)).then_some(to.dot));
    } else if runs_on {
        vertices.extend([corner, to.dot]);
    } else {
        vertices.extend([from.dot, crossing(to, from.dot)]);
        vertices.extend((to.heading == from.heading).then_some(to.dot));
    }
}
