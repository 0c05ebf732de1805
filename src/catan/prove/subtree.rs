//! A part of a tree that one thread works on: its open tasks, and the numbers that it has written.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::agenda::Agenda;
use super::log::Numbers;
use crate::catan::inference::choices::Choices;
use crate::catan::inference::node::{Child, Node};
use crate::catan::inference::rule::Rule;

/// How a node is made from its parent.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) enum Descent {
    /// It is this child under a rule.
    Apply(Rule, usize),
    /// It has one of this group of choices as its next build.
    Group(Vec<u32>),
    /// It is its parent, with only these choices left.
    Rest(Vec<u32>),
}

/// The way from the root to a node. The root has none.
#[derive(Debug, Clone, Default)]
pub(super) struct Trail(pub(super) Option<Arc<(Trail, Descent)>>);

impl Trail {
    pub(super) fn then(&self, descent: Descent) -> Self {
        Self(Some(Arc::new((self.clone(), descent))))
    }
}

/// A node whose choices are being refuted one group after another.
#[derive(Debug)]
pub(super) struct Branching {
    pub(super) choices: Choices,
    pub(super) agenda: Agenda,
    pub(super) trail: Trail,
    /// On the subtree's clock: when the node was first expanded, and when it is due for the ring bound.
    pub(super) started: u64,
    pub(super) ring_bound_due: u64,
    /// When one member of the next group was started by itself, if one was.
    pub(super) sample_started: Option<u64>,
}

#[derive(Debug)]
pub(super) enum Task {
    Node(Box<Child>, Trail),
    Branching(Box<Branching>),
    /// Some of the timetables of the order that is being tried.
    Timetables(Box<Child>),
}

/// Work that may have to be undone. It has succeeded once the stack is down to its height again.
#[derive(Debug, Clone, Copy)]
pub(super) struct Attempt {
    pub(super) height: usize,
    log_end: usize,
    /// On the subtree's clock.
    pub(super) started: u64,
}

/// An attempt to refute settlements that earn alike as one. Their branching is the top task below it.
#[derive(Debug)]
pub(super) struct TieAttempt {
    pub(super) attempt: Attempt,
    pub(super) members: Vec<u32>,
    /// It is given up at this time on the subtree's clock, if there is one.
    pub(super) end: Option<u64>,
}

/// An attempt to refute a node of ten points by its timetables, with its roads as they are counted.
#[derive(Debug)]
pub(super) struct OrderAttempt {
    pub(super) attempt: Attempt,
    pub(super) node: Node,
    pub(super) trail: Trail,
    /// After this much work, a timetable is looked for again.
    pub(super) patience: u64,
}

#[derive(Debug, Default)]
pub(super) struct Subtree {
    /// Its piece of the proof log.
    pub(super) piece: usize,
    /// The next is last, so the stack is in the reverse of the tree's preorder.
    pub(super) tasks: Vec<Task>,
    /// What is not yet in the proof log.
    pub(super) numbers: Numbers,
    /// The effort so far.
    pub(super) clock: u64,
    /// Only the outermost tie is an attempt. One below it fails with it.
    pub(super) tie: Option<TieAttempt>,
    pub(super) order: Option<OrderAttempt>,
    /// How often in a row its next order has been left undecided.
    pub(super) retries: u32,
}

/// An open task without its node. A branching has its agenda.
pub(super) type Outline = (Trail, Option<Agenda>);

impl Subtree {
    pub(super) fn of(child: Child) -> Self {
        Self { tasks: vec![Task::Node(Box::new(child), Trail::default())], ..Self::default() }
    }

    pub(super) fn begin_attempt(&self) -> Attempt {
        Attempt { height: self.tasks.len(), log_end: self.numbers.end(), started: self.clock }
    }

    pub(super) fn undo(&mut self, attempt: Attempt) {
        self.tasks.truncate(attempt.height);
        self.numbers.cut_back_to(attempt.log_end);
    }

    /// The outermost first.
    fn attempts(&mut self) -> impl Iterator<Item = &mut Attempt> {
        let of_tie = self.tie.iter_mut().map(|tie| &mut tie.attempt);
        of_tie.chain(self.order.iter_mut().map(|order| &mut order.attempt))
    }

    /// Takes out the numbers that no attempt can undo.
    pub(super) fn take_settled_numbers(&mut self) -> Numbers {
        let outermost = self.attempts().next().map(|attempt| attempt.log_end);
        let end = outermost.unwrap_or(self.numbers.end());
        self.attempts().for_each(|attempt| attempt.log_end -= end);
        self.numbers.take_until(end)
    }

    /// How many tasks at the bottom have nothing to do with the one at work.
    pub(super) fn spare_tasks(&self) -> usize {
        match (&self.tie, &self.order) {
            (Some(tie), _) => tie.attempt.height - 1,
            (None, Some(order)) => order.attempt.height,
            (None, None) => self.tasks.len().saturating_sub(1),
        }
    }

    /// Hands over some of its spare tasks. They are the last in preorder, and usually the largest.
    pub(super) fn split_off_bottom(&mut self, count: usize, piece: usize) -> Self {
        self.attempts().for_each(|attempt| attempt.height -= count);
        Self { piece, tasks: self.tasks.drain(..count).collect(), clock: self.clock, ..Self::default() }
    }

    /// Its tasks as they would be with every attempt undone.
    pub(super) fn outlines(&self) -> Vec<Outline> {
        let outline = |task: &Task| match task {
            Task::Node(_, trail) => Some((trail.clone(), None)),
            Task::Branching(branching) => Some((branching.trail.clone(), Some(branching.agenda.clone()))),
            Task::Timetables(_) => None,
        };
        let height = self.tie.as_ref().map_or(self.tasks.len(), |tie| tie.attempt.height);
        let mut outlines = Vec::from_iter(self.tasks[..height].iter().filter_map(outline));
        match (&self.tie, &self.order, outlines.last_mut()) {
            (Some(tie), _, Some((_, Some(agenda)))) => agenda.push(&tie.members),
            (Some(_), ..) => unreachable!("a tie stands on its branching"),
            (None, Some(order), _) => outlines.push((order.trail.clone(), None)),
            (None, None, _) => {}
        }
        outlines
    }
}
