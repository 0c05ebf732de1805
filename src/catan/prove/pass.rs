//! One search for every plan that ends by a deadline, as its threads share it.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::depth_first::Turn;
use super::log::ProofLog;
use super::subtree::{Outline, Subtree};
use crate::bound::Trust;
use crate::catan::inference::node::Node;
use crate::catan::inference::scratch::EFFORT_PER_WORK;

/// An order that has taken this much work waits until the rest of the pass is done. A better plan may make it easy.
const STUBBORN_WORK: u64 = 200_000;

/// All of a pass but its open tasks.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct Progress {
    /// No node has had an earlier one.
    pub(super) deadline: u32,
    pub(super) work: u64,
    /// Past this much work, it waits for a pass with an earlier deadline.
    pub(super) patience: u64,
    /// The work in orders that have failed on their roads.
    pub(super) detour_work: u64,
    /// That of the least trusted solver that has refuted some roads.
    pub(super) trust: Trust,
    /// Whether some of it is the work of an earlier run.
    pub(super) is_resumed: bool,
    /// There is none unless a proof is wanted, and can be had.
    pub(super) log: Option<ProofLog>,
}

#[derive(Debug)]
pub(super) struct Pass {
    pub(super) progress: Progress,
    /// The next is last.
    pub(super) waiting: VecDeque<Subtree>,
    /// Per subtree that a thread is at work on: its ticket, its piece of the log, and its tasks when it was taken.
    taken: Vec<(u64, usize, Vec<Outline>)>,
}

impl Pass {
    pub(super) fn new(horizon: u32, deadline: u32, patience: u64, keeps_proof: bool) -> Self {
        let log = keeps_proof.then(|| ProofLog::new(horizon));
        let progress = Progress {
            deadline,
            work: 0,
            patience,
            detour_work: 0,
            trust: Trust::Exact,
            is_resumed: false,
            log,
        };
        Self::of(progress, [Subtree::of(Node::root(horizon, horizon))].into())
    }

    pub(super) fn of(progress: Progress, waiting: VecDeque<Subtree>) -> Self {
        Self { progress, waiting, taken: Vec::new() }
    }

    pub(super) fn take(&mut self, ticket: u64) -> Option<Subtree> {
        let subtree = self.waiting.pop_back()?;
        self.taken.push((ticket, subtree.piece, subtree.outlines()));
        Some(subtree)
    }

    pub(super) fn has_given_out(&self, ticket: u64) -> bool {
        self.taken.iter().any(|&(own, ..)| own == ticket)
    }

    pub(super) fn is_finished(&self) -> bool {
        self.waiting.is_empty() && self.taken.is_empty()
    }

    /// Takes back what is left of a subtree, and splits it if no other is waiting for a thread.
    pub(super) fn hand_in(&mut self, ticket: u64, mut subtree: Subtree, turn: Turn, work: u64) {
        self.taken.retain(|&(own, ..)| own != ticket);
        let progress = &mut self.progress;
        progress.deadline = progress.deadline.min(turn.deadline);
        progress.work += work;
        progress.detour_work += turn.detour_effort / EFFORT_PER_WORK;
        progress.trust = progress.trust.max(turn.trust);
        progress.log.take_if(|_| turn.lacks_evidence);
        let numbers = subtree.take_settled_numbers();
        if let Some(log) = &mut progress.log {
            log.append(subtree.piece, &numbers);
        }
        if subtree.tasks.is_empty() {
            return;
        }
        let order_effort = subtree.order.as_ref().map_or(0, |order| subtree.clock - order.attempt.started);
        let is_stubborn = subtree.retries > 0 || order_effort > STUBBORN_WORK * EFFORT_PER_WORK;
        let wanted = if is_stubborn { usize::MAX } else { usize::from(self.waiting.is_empty()) };
        let count = wanted.min(subtree.spare_tasks());
        if count > 0 {
            let piece = progress.log.as_mut().map_or(0, |log| log.piece_after(subtree.piece));
            self.waiting.push_back(subtree.split_off_bottom(count, piece));
        }
        if is_stubborn { self.waiting.push_front(subtree) } else { self.waiting.push_back(subtree) }
    }

    /// Each open subtree's piece of the log and its tasks. The next is last.
    pub(super) fn outlines(&self) -> impl Iterator<Item = (usize, Vec<Outline>)> {
        let waiting = self.waiting.iter().map(|subtree| (subtree.piece, subtree.outlines()));
        waiting.chain(self.taken.iter().map(|(_, piece, outlines)| (*piece, outlines.clone())))
    }
}
