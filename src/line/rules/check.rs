//! The checker.

use crate::line::{Dots, Polyline};
use crate::problem::{Place, Violation};

pub(crate) const MAX_VERTEX_COORDINATE: i32 = 2_000_000_000;

pub(crate) fn check(dots: &Dots, line: &Polyline) -> Result<u64, Violation> {
    for (index, (from, to)) in line.segments().enumerate() {
        let fault = if to.iter().any(|value| value.unsigned_abs() > MAX_VERTEX_COORDINATE as u32) {
            format!("ends beyond ±{MAX_VERTEX_COORDINATE}")
        } else if from[0] != to[0] && from[1] != to[1] {
            "is neither horizontal nor vertical".into()
        } else {
            continue;
        };
        let rule = format!(
            "segment {}, from ({}, {}) to ({}, {}), {fault}",
            index + 1,
            from[0],
            from[1],
            to[0],
            to[1]
        );
        return Err(Violation::at(Place::Move(index), rule));
    }
    match first_covers(dots, line).iter().position(|&segment| segment == UNCOVERED) {
        None => Ok(line.vertices.len() as u64),
        Some(missed) => {
            let [x, y] = dots.points()[missed];
            Err(Violation::at(
                Place::Item(missed),
                format!("dot {}, at ({x}, {y}), is not on the line", missed + 1),
            ))
        }
    }
}

pub(crate) const UNCOVERED: u32 = u32::MAX;

/// Per dot, the first segment that covers it, or [`UNCOVERED`].
pub(crate) fn first_covers(dots: &Dots, line: &Polyline) -> Vec<u32> {
    let mut covers = vec![UNCOVERED; dots.count()];
    for axis in [0, 1] {
        cover_across(dots, line, axis, &mut covers);
    }
    covers
}

/// Lowers `covers` by the segments that keep their coordinate on `axis`.
fn cover_across(dots: &Dots, line: &Polyline, axis: usize, covers: &mut [u32]) {
    let other = 1 - axis;
    let start_of = |segment: usize| segment.checked_sub(1).map_or([0, 0], |before| line.vertices[before]);
    // The coordinate is in the high half, and the segment in the low half.
    let mut keys = Vec::with_capacity(line.vertices.len() / 2 + 1);
    for ((from, _), segment) in line.segments().zip(0..).filter(|((from, to), _)| from[axis] == to[axis]) {
        keys.push(i64::from(from[axis]) << 32 | segment);
    }
    // Sorting both sides reads memory in order, which a table of a million dots would not.
    keys.sort_unstable();
    let mut in_order = dots.coordinates_along(axis).peekable();
    for key in keys {
        let (level, segment) = ((key >> 32) as i32, key as u32);
        while in_order.next_if(|&(coordinate, _)| coordinate < level).is_some() {}
        if let Some(&(coordinate, dot)) = in_order.peek()
            && coordinate == level
        {
            let (from, to) = (start_of(segment as usize)[other], line.vertices[segment as usize][other]);
            if (from.min(to)..=from.max(to)).contains(&dots.points()[dot][other]) {
                covers[dot] = covers[dot].min(segment);
            }
        }
    }
}
