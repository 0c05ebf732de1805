//! The open passes in a form that outlives a run. A task is kept as its trail, and is made again by following that.

use std::collections::hash_map::Entry;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::agenda::Agenda;
use super::deepening::{History, IterativeDeepening};
use super::depth_first::APPLIES;
use super::games::Games;
use super::pass::{Pass, Progress};
use super::subtree::{Branching, Descent, Subtree, Task, Trail};
use crate::budget::Budget;
use crate::catan::inference::Stopped;
use crate::catan::inference::choices::Choices;
use crate::catan::inference::game::Game;
use crate::catan::inference::node::{Child, Node};
use crate::catan::inference::scratch::{EFFORT_PER_WORK, Scratch};

/// Node 0 is the root, and node n is the end of descent n - 1.
type NodeNumber = usize;

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Checkpoint {
    pub(super) horizon: u32,
    pub(super) history: History,
    /// Each with the node that it starts from, which comes earlier.
    descents: Vec<(NodeNumber, Descent)>,
    passes: Vec<(Progress, Vec<SavedSubtree>)>,
}

#[derive(Debug, Serialize, Deserialize)]
struct SavedSubtree {
    piece: usize,
    tasks: Vec<(NodeNumber, Option<Agenda>)>,
}

/// Numbers the nodes of some trails. Most trails begin alike.
#[derive(Default)]
struct Numbering {
    descents: Vec<(NodeNumber, Descent)>,
    known: FxHashMap<*const (Trail, Descent), NodeNumber>,
}

impl Numbering {
    fn number(&mut self, Trail(trail): &Trail) -> NodeNumber {
        let Some(last) = trail else { return 0 };
        if let Some(&number) = self.known.get(&Arc::as_ptr(last)) {
            return number;
        }
        let parent = self.number(&last.0);
        self.descents.push((parent, last.1.clone()));
        self.known.insert(Arc::as_ptr(last), self.descents.len());
        self.descents.len()
    }
}

impl Checkpoint {
    pub(super) fn of(deepening: &IterativeDeepening, horizon: u32) -> Self {
        let mut numbering = Numbering::default();
        let mut passes = Vec::new();
        for pass in &deepening.open {
            let subtrees = pass.outlines().map(|(piece, outlines)| {
                let tasks = outlines.into_iter().map(|(trail, agenda)| (numbering.number(&trail), agenda));
                SavedSubtree { piece, tasks: tasks.collect() }
            });
            passes.push((Progress { is_resumed: true, ..pass.progress.clone() }, subtrees.collect()));
        }
        Self { horizon, history: deepening.history.clone(), descents: numbering.descents, passes }
    }

    /// Drops the passes that cannot give a proof if one is wanted, and else their logs.
    pub(super) fn fit_to(&mut self, keeps_proofs: bool) {
        if keeps_proofs && self.passes.iter().any(|(progress, _)| progress.log.is_none()) {
            (self.history, self.descents, self.passes) = Default::default();
        }
        for (progress, _) in &mut self.passes {
            progress.log.take_if(|_| !keeps_proofs);
        }
    }

    /// Its passes, with the finest games that they have used. `coarsest` must be for its horizon.
    pub(super) fn restored(
        &self,
        coarsest: Games,
        scratch: &mut Scratch,
        budget: &Budget,
    ) -> Result<(Vec<Pass>, Games), Stopped> {
        let root = (Node::root(self.horizon, self.horizon), Trail::default());
        let mut replay = Replay {
            games: vec![coarsest],
            nodes: vec![root],
            choices: FxHashMap::default(),
            scratch,
            budget,
        };
        for (parent, descent) in &self.descents {
            replay.follow(*parent, descent)?;
        }
        let mut passes = Vec::new();
        for (progress, subtrees) in &self.passes {
            let subtrees =
                subtrees.iter().map(|subtree| replay.subtree(subtree)).collect::<Result<_, _>>()?;
            passes.push(Pass::of(progress.clone(), subtrees));
        }
        let finest = replay.games.into_iter().max_by_key(|games| games.relaxed.table.memory());
        Ok((passes, finest.expect("there are the coarsest")))
    }
}

struct Replay<'a> {
    /// One for each table that has come up.
    games: Vec<Games>,
    nodes: Vec<(Child, Trail)>,
    choices: FxHashMap<NodeNumber, Choices>,
    scratch: &'a mut Scratch,
    budget: &'a Budget<'a>,
}

impl Replay<'_> {
    /// A node that has descendants, with the games of its table.
    fn inner_node(&mut self, number: NodeNumber) -> Result<(Node, Games), Stopped> {
        self.budget.spend(std::mem::take(&mut self.scratch.effort) / EFFORT_PER_WORK);
        if self.budget.is_signalled() {
            return Err(Stopped);
        }
        let node = self.nodes[number].0.clone().expect("a node with descendants is not ruled out");
        let known = self.games.iter().position(|games| games.layout() == node.precision.table);
        if known.is_none() {
            self.games.push(self.games[0].with_layout(node.precision.table, self.budget)?);
        }
        Ok((node, self.games[known.unwrap_or(self.games.len() - 1)].clone()))
    }

    fn follow(&mut self, parent: NodeNumber, descent: &Descent) -> Result<(), Stopped> {
        let (node, Games { relaxed: game, .. }) = self.inner_node(parent)?;
        let child = match (descent, self.choices.entry(parent)) {
            (&Descent::Apply(rule, place), _) => {
                node.children(&game, self.scratch, rule).expect(APPLIES).swap_remove(place)
            }
            (Descent::Group(members), choices) => {
                listed(choices, &game, self.scratch, node).child(&game, self.scratch, members).expect(APPLIES)
            }
            (Descent::Rest(members), choices) => Ok(listed(choices, &game, self.scratch, node).rest(members)),
        };
        self.nodes.push((child, self.nodes[parent].1.then(descent.clone())));
        Ok(())
    }

    fn subtree(&mut self, saved: &SavedSubtree) -> Result<Subtree, Stopped> {
        let mut tasks = Vec::new();
        for (number, agenda) in saved.tasks.iter().cloned() {
            let (child, trail) = self.nodes[number].clone();
            let Some(agenda) = agenda else {
                tasks.push(Task::Node(Box::new(child), trail));
                continue;
            };
            let (node, games) = self.inner_node(number)?;
            let choices = self
                .choices
                .remove(&number)
                .unwrap_or_else(|| Choices::of(&games.relaxed, self.scratch, node));
            tasks.push(Task::Branching(Box::new(Branching {
                choices,
                agenda,
                trail,
                started: 0,
                ring_bound_due: u64::MAX,
                sample_started: None,
            })));
        }
        Ok(Subtree { piece: saved.piece, tasks, ..Subtree::default() })
    }
}

fn listed<'a>(
    known: Entry<'a, NodeNumber, Choices>,
    game: &Game,
    scratch: &mut Scratch,
    node: Node,
) -> &'a mut Choices {
    known.or_insert_with(|| Choices::of(game, scratch, node))
}
