//! One case: the dots.

use std::sync::OnceLock;

use super::answer::Polyline;
use super::check;
use super::peeling::Peeling;
use crate::problem::{Problem, Violation, fingerprint};

/// An x and a y.
pub type Point = [i32; 2];

/// The most dots of a case.
pub const MAX_DOTS: usize = 1_000_000;
/// The largest coordinate of a dot. The least is 1.
pub const MAX_COORDINATE: i32 = 1_000_000_000;

/// Why some points are not a case. Indices count from 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DotsError {
    /// There is no dot, or there are too many.
    #[error("there must be from 1 to {MAX_DOTS} dots")]
    Count,
    /// The dot at this index has a coordinate out of range.
    #[error("dot {} has a coordinate outside 1 to {MAX_COORDINATE}", .0 + 1)]
    OutOfRange(usize),
    /// Two dots lie on one line.
    #[error("dots {} and {} have the same {}", .first + 1, .second + 1, ["x", "y"][*.axis])]
    Shared {
        /// 0 for x, and 1 for y.
        axis: usize,
        /// The index of the earlier dot.
        first: usize,
        /// That of the later one.
        second: usize,
    },
}

/// Points of which no two share an x or a y.
#[derive(Debug, Clone)]
pub struct Dots {
    points: Vec<Point>,
    /// Per axis, the dots in rising order: the coordinate in the high half, the index in the low half.
    sorted: [Vec<u64>; 2],
    peeling: OnceLock<Peeling>,
}

impl PartialEq for Dots {
    fn eq(&self, other: &Self) -> bool {
        self.points == other.points
    }
}

impl Dots {
    /// No two may share an x or a y.
    pub fn new(points: Vec<Point>) -> Result<Self, DotsError> {
        if !(1..=MAX_DOTS).contains(&points.len()) {
            return Err(DotsError::Count);
        }
        if let Some(index) =
            points.iter().position(|point| point.iter().any(|value| !(1..=MAX_COORDINATE).contains(value)))
        {
            return Err(DotsError::OutOfRange(index));
        }
        let sorted = [0, 1].map(|axis| {
            let mut keys: Vec<u64> =
                points.iter().zip(0..).map(|(point, index)| (point[axis] as u64) << 32 | index).collect();
            keys.sort_unstable();
            keys
        });
        for (axis, keys) in sorted.iter().enumerate() {
            if let Some(&[first, second]) =
                keys.array_windows().find(|[first, second]| first >> 32 == second >> 32)
            {
                return Err(DotsError::Shared {
                    axis,
                    first: first as u32 as usize,
                    second: second as u32 as usize,
                });
            }
        }
        Ok(Self { points, sorted, peeling: OnceLock::new() })
    }

    /// In the order in which they were given.
    pub fn points(&self) -> &[Point] {
        &self.points
    }

    /// The number of dots.
    pub fn count(&self) -> usize {
        self.points.len()
    }

    /// The dots' indices, by rising coordinate.
    pub(crate) fn along(&self, axis: usize) -> impl DoubleEndedIterator<Item = usize> {
        self.coordinates_along(axis).map(|(_, dot)| dot)
    }

    /// The rising coordinates, each with its dot's index.
    pub(crate) fn coordinates_along(&self, axis: usize) -> impl DoubleEndedIterator<Item = (i32, usize)> {
        self.sorted[axis].iter().map(|&key| ((key >> 32) as i32, key as u32 as usize))
    }

    /// Per axis and rank along it, the other rank of the dot there.
    fn partners(&self) -> [Vec<i32>; 2] {
        let mut ranks = vec![[0; 2]; self.count()];
        for axis in [0, 1] {
            for (dot, rank) in self.along(axis).zip(0..) {
                ranks[dot][axis] = rank;
            }
        }
        [0, 1].map(|axis| self.along(axis).map(|dot| ranks[dot][1 - axis]).collect())
    }

    /// The coordinate of this rank.
    pub(crate) fn coordinate(&self, axis: usize, rank: i32) -> i32 {
        (self.sorted[axis][rank as usize] >> 32) as i32
    }

    pub(crate) fn peeling(&self) -> &Peeling {
        self.peeling.get_or_init(|| Peeling::of(self.partners()))
    }
}

impl Problem for Dots {
    type Answer = Polyline;

    const NAME: &'static str = "line";
    const OBJECTIVE: &'static str = "segments";

    fn check(&self, line: &Polyline) -> Result<u64, Violation> {
        check::check(self, line)
    }

    fn fingerprint(&self) -> u128 {
        fingerprint(Self::NAME, self.points.iter().map(|&[x, y]| (x as u64) << 32 | y as u64))
    }
}
