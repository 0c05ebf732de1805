//! The sets of states that the corner automaton passes through on a run of dots.

use rustc_hash::FxHashMap;

use crate::line::rules::automaton::{AUTOMATON, StateSet};
use crate::line::rules::peeling::Role;

/// Rings are wound on, which changes no state.
pub(crate) struct CornerPath {
    /// The distinct sets, each with its successors once they are known.
    pub(crate) sets: Vec<(StateSet, [Option<u32>; 4])>,
    /// The set before each corner dot, then the last.
    pub(crate) path: Vec<u32>,
}

impl CornerPath {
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
