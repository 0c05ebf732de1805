//! An answer: a broken line.

use crate::line::Point;

/// A line from the origin through these vertices.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Polyline {
    /// The end of each segment.
    pub vertices: Vec<Point>,
}

impl Polyline {
    /// Each segment's two ends.
    pub fn segments(&self) -> impl Iterator<Item = (Point, Point)> {
        std::iter::once([0, 0]).chain(self.vertices.iter().copied()).zip(self.vertices.iter().copied())
    }
}
