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
        for (dot, segment) in hits_across(dots, line, axis) {
            covers[dot as usize] = covers[dot as usize].min(segment);
        }
    }
    covers
}

/// Each segment that keeps its coordinate on `axis` and covers a dot, after that dot.
fn hits_across(dots: &Dots, line: &Polyline, axis: usize) -> Vec<(u32, u32)> {
    let other = 1 - axis;
    let mut spans = Vec::new();
    for ((from, to), segment) in line.segments().zip(0..).filter(|((from, to), _)| from[axis] == to[axis]) {
        spans.push((from[axis], from[other].min(to[other]), from[other].max(to[other]), segment));
    }
    // Sorting both sides reads memory in order, which a table of a million dots would not.
    spans.sort_unstable_by_key(|&(level, ..)| level);
    let in_order: Vec<_> = dots.along(axis).map(|dot| (dots.points()[dot], dot)).collect();
    let mut in_order = in_order.into_iter().peekable();
    let mut hits = Vec::with_capacity(spans.len());
    for (level, low, high, segment) in spans {
        while in_order.next_if(|(point, _)| point[axis] < level).is_some() {}
        if let Some(&(point, dot)) = in_order.peek()
            && point[axis] == level
            && (low..=high).contains(&point[other])
        {
            hits.push((dot as u32, segment));
        }
    }
    hits
}
