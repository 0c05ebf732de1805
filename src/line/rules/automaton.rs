//! The corner automaton. A corner dot sees all inner dots in one direction, so only the headings of the
//! open ends matter.

use std::sync::LazyLock;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::fragments::{Fragments, Join, starts_freely};
use crate::line::rules::pass::{Heading, Pass, waste};
use crate::line::rules::peeling::Corner;

/// The open ends' headings, and the waste so far. A corner dot joins two pieces only with waste, so with
/// at most one wasted segment there are two pieces and no waste, or one piece. That makes 76 states.
pub(crate) type State = (Fragments<Heading>, u8);
pub(crate) type StateSet = u128;

pub(crate) struct Automaton {
    pub(crate) states: IndexSet<State, FxBuildHasher>,
    /// Per corner and state, the states that lead to it and how.
    pub(crate) sources: [Vec<Vec<(usize, Join)>>; 4],
}

pub(crate) static AUTOMATON: LazyLock<Automaton> = LazyLock::new(|| {
    let mut automaton = Automaton {
        states: IndexSet::from_iter([State::default()]),
        sources: [(); 4].map(|()| vec![Vec::new(); StateSet::BITS as usize]),
    };
    let mut source = 0;
    while let Some(&(fragments, wasted)) = automaton.states.get_index(source) {
        for corner in Corner::ALL {
            let waste_from = |end, heading| {
                waste(Pass { dot: [0, 0], heading: end }, Pass { dot: corner.offset(), heading })
            };
            fragments.for_each_join(1 - wasted, waste_from, |join, waste| {
                if join.count_after(fragments.count()) + usize::from(wasted + waste) <= 2 {
                    let (target, _) = automaton.states.insert_full((
                        fragments.joined(join, |heading| heading).sorted_by(|end| end),
                        wasted + waste,
                    ));
                    automaton.sources[usize::from(corner.0)][target].push((source, join));
                }
            });
        }
        source += 1;
    }
    automaton
});

impl Automaton {
    pub(crate) fn set_where(&self, holds: impl Fn(&State) -> bool) -> StateSet {
        self.states.iter().enumerate().map(|(index, state)| StateSet::from(holds(state)) << index).sum()
    }

    pub(crate) fn step(&self, set: StateSet, corner: Corner) -> StateSet {
        let is_reached =
            |sources: &Vec<(usize, Join)>| sources.iter().any(|&(source, _)| set >> source & 1 == 1);
        self.sources[usize::from(corner.0)]
            .iter()
            .enumerate()
            .map(|(target, sources)| StateSet::from(is_reached(sources)) << target)
            .sum()
    }

    /// One piece with no waste and an even or an odd number of dots. Its axes alternate.
    pub(crate) fn single_pieces(&self, is_even: bool) -> StateSet {
        self.set_where(|(fragments, wasted)| {
            *wasted == 0
                && matches!(fragments.ends(), [one, other] if (one.axis() != other.axis()) == is_even)
        })
    }

    /// The finished lines with this much waste in all.
    pub(crate) fn finished(&self, total: u8) -> StateSet {
        self.set_where(|state| total_waste(state) == Some(total))
    }
}

/// The waste of a state that is a finished line, with that of leaving the origin.
pub(crate) fn total_waste((fragments, wasted): &State) -> Option<u8> {
    (fragments.count() == 1).then(|| wasted + u8::from(!starts_freely(fragments.ends().iter().copied())))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    /// The computer-assisted half of the proof that n + 2 segments always suffice.
    #[test]
    fn every_sequence_of_corners_can_be_finished_with_one_wasted_segment() {
        let automaton = &*AUTOMATON;
        assert_eq!(automaton.states.len(), 76);
        let mut queue: Vec<StateSet> = Corner::ALL.map(|corner| automaton.step(1, corner)).into();
        queue.push(automaton.single_pieces(true));
        let mut seen = BTreeSet::new();
        while let Some(set) = queue.pop() {
            if seen.insert(set) {
                assert_ne!(set & (automaton.finished(0) | automaton.finished(1)), 0);
                queue.extend(Corner::ALL.map(|corner| automaton.step(set, corner)));
            }
        }
        assert!(seen.iter().any(|set| set & automaton.finished(0) == 0), "some sequences need the waste");
    }
}
