//! Compares two unknown dots by their ranks, and limits the jump between them.

use crate::line::rules::pass::Heading;
use crate::model::{Lit, Model, Name, Var};

/// Per rank from 0 to n, whether an unknown dot has that rank along an axis or a higher one.
pub(super) type Reach = Vec<Lit>;

/// If `rises` is true the second dot is further along the axis than the first, and if not it is less far. The
/// rows are named by direction, up and then down, and by rank. They say nothing where there are no such dots.
pub(super) fn compare(
    model: &mut Model,
    rises: Var,
    [first, second]: [&Reach; 2],
    name: impl Fn(usize, usize) -> Name,
) {
    let directions = [(!rises, first, second), (rises.into(), second, first)];
    for (direction, (otherwise, lower, higher)) in directions.into_iter().enumerate() {
        for (rank, (&reaches, &passes)) in (1..).zip(lower.iter().zip(&higher[1..])) {
            model.clause(name(direction, rank), [otherwise, !reaches, passes]);
        }
    }
}

/// Whether the second dot is ahead of the first along a heading, given [`compare`] on each axis.
pub(super) fn leads(rises: [Var; 2], heading: Heading) -> Lit {
    if heading.is_rising() { rises[heading.axis()].into() } else { !rises[heading.axis()] }
}

/// At most one segment is wasted between two passes with these headings, unless `is_exempt`: the heading
/// reverses, or the second dot is ahead along one of them.
pub(super) fn keep_jump_short(
    model: &mut Model,
    rises: [Var; 2],
    [leaves, arrives]: [[Var; 4]; 2],
    is_exempt: Lit,
    name: impl Fn(Heading, Heading) -> Name,
) {
    for from in Heading::ALL {
        for to in Heading::ALL.into_iter().filter(|&to| to != from.reversed()) {
            let excuses = [!leaves[from as usize], !arrives[to as usize], is_exempt];
            let is_ahead = [from, to]
                .into_iter()
                .take(if from == to { 1 } else { 2 })
                .map(|heading| leads(rises, heading));
            model.clause(name(from, to), excuses.into_iter().chain(is_ahead));
        }
    }
}
