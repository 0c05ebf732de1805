//! The first answer: the corner automaton places the corner dots, and each ring is wound onto an end.

use super::corner_path::CornerPath;
use crate::line::rules::automaton::{AUTOMATON, StateSet};
use crate::line::rules::fragments::Join;
use crate::line::rules::partial_line::{End, PartialLine};
use crate::line::rules::pass::Heading;
use crate::line::rules::peeling::{Peeling, Role};
use crate::line::{Dots, Polyline};

/// Threads the innermost `count` dots, ending in a state of the first of `goals` that can be reached.
fn thread<'a>(peeling: &'a Peeling, count: usize, goals: &[StateSet]) -> Option<PartialLine<'a>> {
    let automaton = &*AUTOMATON;
    let roles = &peeling.roles[..count];
    let starts_with_ring = matches!(roles.first(), Some(Role::Side(_)));
    let run = CornerPath::new(if starts_with_ring { automaton.single_pieces(true) } else { 1 }, roles);
    let mut state =
        goals.iter().map(|goal| goal & run.last()).find(|&reached| reached != 0)?.trailing_zeros() as usize;

    let corners = roles
        .iter()
        .rev()
        .filter_map(|role| if let Role::Corner(corner) = role { Some(corner) } else { None });
    let mut joins = Vec::with_capacity(run.path.len());
    for (corner, &before) in corners.zip(run.path.iter().rev().skip(1)) {
        let is_reachable = |&&(source, _): &&(usize, Join)| run.sets[before as usize].0 >> source & 1 == 1;
        let &(source, join) = automaton.sources[usize::from(corner.0)][state].iter().find(is_reachable)?;
        joins.push(join);
        state = source;
    }

    let mut line = PartialLine::new(peeling);
    for (dot, role) in roles.iter().enumerate() {
        match role {
            Role::Corner(_) => {
                line.open = line.open.sorted_by(End::heading);
                line.join(dot, joins.pop()?);
            }
            Role::Side(Heading::East) if dot == 0 => {
                line.open_ring(automaton.states[state].0.ends().try_into().ok()?)
            }
            Role::Side(Heading::East) => line.wind(dot),
            Role::Side(_) => {}
        }
    }
    Some(line)
}

/// A line of n + 1 or n + 2 segments. A test shows that there always is one.
pub(crate) fn line(dots: &Dots) -> Option<Polyline> {
    Some(thread(dots.peeling(), dots.count(), &[AUTOMATON.finished(0), AUTOMATON.finished(1)])?.finish(dots))
}

/// The innermost `count` dots on one or two pieces, with no waste.
pub(crate) fn core(peeling: &Peeling, count: usize) -> Option<PartialLine<'_>> {
    thread(peeling, count, &[AUTOMATON.set_where(|&(_, wasted)| wasted == 0)])
}
