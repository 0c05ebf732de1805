//! The order in which a node's choices are tried, and which of them are tried as one.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::catan::Vertex;
use crate::catan::inference::choices::{Choices, Target};
use crate::catan::inference::prefix::LAST;

/// Groups of places in a list of choices. The next group is last.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(super) struct Agenda {
    members: Vec<u32>,
    sizes: Vec<u32>,
}

impl Agenda {
    /// The most promising choices come first, after any on the `favourite` vertex. Settlements that earn alike are
    /// one group, a *tie*, if there are enough of them. The last point earns nothing, so all its sites are a tie.
    pub(super) fn of(choices: &Choices, favourite: Option<Vertex>, smallest_tie: usize) -> Self {
        let (list, prefix) = (&choices.list, &choices.node.prefix);
        let smallest_tie = if prefix.points == LAST { 1 } else { smallest_tie };
        let kind = |&member: &u32| {
            let choice = &list[member as usize];
            (matches!(choice.target, Target::Upgrade(_)).then_some(member), choice.own)
        };
        let rank = |&member: &u32| {
            let choice = &list[member as usize];
            (favourite.is_none() || choices.place_of(choice.target) != favourite, choice.promise)
        };
        let mut members = Vec::from_iter(0..list.len() as u32);
        if smallest_tie <= list.len() {
            members.sort_by_key(kind);
        }
        let mut groups = Vec::new();
        for tie in members.chunk_by(|one, other| kind(one) == kind(other)) {
            groups.extend(tie.chunks(if tie.len() >= smallest_tie { tie.len() } else { 1 }));
        }
        groups.sort_by_cached_key(|group| Reverse(group.iter().map(rank).min()));
        let mut agenda = Self::default();
        groups.into_iter().for_each(|group| agenda.push(group));
        agenda
    }

    pub(super) fn is_empty(&self) -> bool {
        self.sizes.is_empty()
    }

    /// Makes this the next group. Its members must rise.
    pub(super) fn push(&mut self, group: &[u32]) {
        self.members.extend_from_slice(group);
        self.sizes.push(group.len() as u32);
    }

    pub(super) fn pop(&mut self) -> Option<Vec<u32>> {
        let size = self.sizes.pop()? as usize;
        Some(self.members.split_off(self.members.len() - size))
    }

    /// Puts a tie back: its nearest sites one by one, and the farther ones still together.
    pub(super) fn push_split(&mut self, choices: &Choices, mut tie: Vec<u32>) {
        let roads = |member: u32| match choices.list[member as usize].target {
            Target::Settlement { roads, .. } => roads,
            Target::Upgrade(_) => 0,
        };
        let fewest = tie.iter().map(|&member| roads(member)).min();
        let nearest = Vec::from_iter(tie.extract_if(.., |member| Some(roads(*member)) == fewest));
        if !tie.is_empty() {
            self.push(&tie);
        }
        nearest.chunks(1).for_each(|single| self.push(single));
    }

    /// All its members, rising.
    pub(super) fn into_members(mut self) -> Vec<u32> {
        self.members.sort_unstable();
        self.members
    }
}
