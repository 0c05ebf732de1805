//! The bounds that take no search: the count of the dots, and the corner dots outside the outermost ring.

use super::automaton::{AUTOMATON, Run};
use crate::bound::Bound;
use crate::line::Dots;

pub(crate) fn count_bound(dots: &Dots) -> Bound {
    let reason = "a segment covers at most one dot, and the first covers none";
    Bound::at_least(dots.count() as u64 + 1, "count", reason)
}

/// The bound n + 2, if the corner dots outside the outermost ring force a wasted segment.
pub(crate) fn corner_bound(dots: &Dots) -> Option<Bound> {
    let peeling = dots.peeling();
    let core = peeling.core_size();
    let start = if core == 0 { 1 } else { AUTOMATON.single_pieces(core.is_multiple_of(2)) };
    if Run::new(start, &peeling.roles[core..]).last() & AUTOMATON.finished(0) != 0 {
        return None;
    }
    let reason = format!(
        "without waste, each of the {} outer corner dots must extend an end of the line, \
         and no choice of ends allows that",
        dots.count() - core
    );
    Some(Bound::at_least(dots.count() as u64 + 2, "corners", reason))
}
