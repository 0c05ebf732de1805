//! The bounds that take no search: the count of the dots, and the corner dots outside the outermost ring.

use rustc_hash::FxHashMap;

use crate::bound::Bound;
use crate::line::Dots;
use crate::line::rules::automaton::{AUTOMATON, StateSet};
use crate::line::rules::peeling::Role;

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

/// The sets of states that a run of dots passes through. Rings are wound on, which changes no state.
pub(crate) struct Run {
    /// The distinct sets, each with its successors once they are known.
    pub(crate) sets: Vec<(StateSet, [Option<u32>; 4])>,
    /// The set before each corner dot, then the last.
    pub(crate) path: Vec<u32>,
}

impl Run {
    pub(crate) fn new(start: StateSet, roles: &[Role]) -> Self {
        let mut run = Self { sets: vec![(start, [None; 4])], path: vec![0] };
        let (mut known, mut current) = (FxHashMap::from_iter([(start, 0)]), 0);
        for role in roles {
            let &Role::Corner(corner) = role else { continue };
            let (set, successors) = run.sets[current];
            let next = successors[usize::from(corner.0)].unwrap_or_else(|| {
                *known.entry(AUTOMATON.step(set, corner)).or_insert_with_key(|&set| {
                    run.sets.push((set, [None; 4]));
                    run.sets.len() as u32 - 1
                })
            });
            run.sets[current].1[usize::from(corner.0)] = Some(next);
            run.path.push(next);
            current = next as usize;
        }
        run
    }

    pub(crate) fn last(&self) -> StateSet {
        self.sets[self.path[self.path.len() - 1] as usize].0
    }
}
