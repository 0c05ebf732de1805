//! Which cases of a run learn from each other.

use super::Solvable;

/// A case learns from this many of its family on each side of it.
const NEIGHBOURS: usize = 2;

/// A case's place among others.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Kinship {
    /// Only cases of one family can learn from each other.
    pub family: u64,
    /// The closer two cases sort by this, the more they can learn.
    pub place: Vec<u32>,
}

/// Per case, those that hear of its gains.
#[derive(Debug)]
pub(super) struct Relatives {
    listeners: Vec<Vec<usize>>,
    /// The first of each case's twins. It does the work for all of them.
    leaders: Vec<usize>,
}

impl Relatives {
    /// A case that is left out has no relatives.
    pub(super) fn of<'a, P: Solvable>(cases: impl Iterator<Item = Option<&'a P>>) -> Self {
        let kinship = |case: &P| {
            // A case and its twin go by the one with the lesser fingerprint.
            let twin = case.twin().filter(|twin| twin.fingerprint() < case.fingerprint());
            let first = twin.as_ref().unwrap_or(case);
            Some((first.kinship()?, first.fingerprint()))
        };
        Self::new(cases.map(|case| kinship(case?)).collect())
    }

    /// Twins have equal keys.
    fn new(keys: Vec<Option<(Kinship, u128)>>) -> Self {
        let count = keys.len();
        let mut own = Self { listeners: vec![Vec::new(); count], leaders: (0..count).collect() };
        let mut sorted: Vec<_> =
            keys.into_iter().zip(0..).filter_map(|(key, case)| Some((key?, case))).collect();
        sorted.sort_unstable();
        for family in sorted.chunk_by(|((one, _), _), ((other, _), _)| one.family == other.family) {
            let mut leaders: Vec<usize> = Vec::new();
            for twins in family.chunk_by(|one, other| one.0 == other.0) {
                let leader = twins[0].1;
                for &(_, follower) in &twins[1..] {
                    own.leaders[follower] = leader;
                    own.link(leader, follower);
                }
                for &neighbour in leaders.iter().rev().take(NEIGHBOURS) {
                    own.link(leader, neighbour);
                }
                leaders.push(leader);
            }
        }
        own
    }

    fn link(&mut self, one: usize, other: usize) {
        self.listeners[one].push(other);
        self.listeners[other].push(one);
    }

    pub(super) fn listeners(&self, case: usize) -> &[usize] {
        &self.listeners[case]
    }

    pub(super) fn leader(&self, case: usize) -> usize {
        self.leaders[case]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn twins_follow_the_first_of_them_and_families_keep_apart() {
        let kinship = |(family, place)| Some((Kinship { family, place: vec![place] }, 0));
        let relatives = Relatives::new([(0, 5), (1, 5), (0, 5), (0, 6)].map(kinship).into());
        assert_eq!(relatives.leaders, [0, 1, 0, 3]);
        assert_eq!(relatives.listeners, [vec![2, 3], vec![], vec![0], vec![0]]);
    }
}
