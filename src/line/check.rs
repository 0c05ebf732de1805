//! The checker.

use super::{Dots, Polyline};
use crate::problem::{Place, Violation};

pub(super) const MAX_VERTEX_COORDINATE: i32 = 2_000_000_000;

pub(super) fn check(dots: &Dots, line: &Polyline) -> Result<u64, Violation> {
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
    match first_covers(dots, line).iter().position(Option::is_none) {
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

/// Per dot, the first segment that covers it.
pub(super) fn first_covers(dots: &Dots, line: &Polyline) -> Vec<Option<u32>> {
    let mut covers = vec![None; dots.count()];
    for (axis, other) in [(0, 1), (1, 0)] {
        // Sorting both sides reads memory in order, which a table of a million dots would not.
        let level = line.segments().zip(0..).filter(|((from, to), _)| from[axis] == to[axis]);
        let mut spans: Vec<_> = level
            .map(|((from, to), index)| {
                (from[axis], from[other].min(to[other]), from[other].max(to[other]), index)
            })
            .collect();
        spans.sort_unstable_by_key(|span| span.0);
        let mut sorted = dots.along(axis).zip(0..).peekable();
        for (level, low, high, index) in spans {
            while sorted.next_if(|&(_, rank)| dots.coordinate(axis, rank) < level).is_some() {}
            let Some(&(dot, _)) = sorted.peek() else { break };
            let point = dots.points()[dot];
            if point[axis] == level
                && (low..=high).contains(&point[other])
                && covers[dot].is_none_or(|first| index < first)
            {
                covers[dot] = Some(index);
            }
        }
    }
    covers
}
