//! The open tasks of the search in a form that outlives a run, and the way back from that.

use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

use super::bounding::Bounding;
use super::classes::Choice;
use super::dive::{Branch, LAST, Task};
use super::node::Node;
use super::offer::Offers;
use super::pass::Passes;
use crate::catan::Vertex;
use crate::format::report::RefutedPart;

/// Where a run's proof stopped.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Frontier {
    pub(super) passes: Passes<SavedTask>,
    /// What engines have refuted on the way.
    pub(super) refuted: Vec<RefutedPart>,
    /// The work that the next run's first table of incomes may take.
    pub(super) table_work: u64,
}

/// No task is below a class, so its builds say which node it is.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct SavedTask {
    builds: Vec<Vertex>,
    branches: Option<Vec<SavedBranch>>,
    work: u64,
    retries: u32,
}

#[derive(Debug, Serialize, Deserialize)]
enum SavedBranch {
    Upgrade(usize),
    Settle(Vec<Vertex>, Option<u64>),
}

impl SavedTask {
    pub(super) fn of(task: &Task) -> Self {
        let saved = |branch: &Branch| match branch {
            Branch::Upgrade(site) => SavedBranch::Upgrade(*site),
            Branch::Settle { choices, sample } => {
                SavedBranch::Settle(choices.iter().map(|choice| choice.vertex).collect(), *sample)
            }
        };
        let course = &task.node.course;
        Self {
            builds: course.order()[..course.tally.points].into(),
            branches: task.branches.as_ref().map(|branches| branches.iter().map(saved).collect()),
            work: task.work,
            retries: task.retries,
        }
    }
}

/// Makes saved tasks again. Those of a pass lie along a few paths, so each node is made once.
#[derive(Default)]
pub(super) struct Replay {
    /// By deadline and builds. A node that is ruled out has nothing.
    known: FxHashMap<(u32, Vec<Vertex>), Option<Rc<Expanded>>>,
}

struct Expanded {
    node: Arc<Node>,
    choices: Vec<Choice>,
}

impl Replay {
    /// A task that is ruled out on the way comes back with no branches.
    pub(super) fn task(&mut self, saved: &SavedTask, bounding: &mut Bounding, root: Node) -> Task {
        let Some(expanded) = self.expanded(&saved.builds, bounding, &root) else {
            return Task { branches: Some(Vec::new()), ..Task::whole(root) };
        };
        let restored = |branch: &SavedBranch| match branch {
            SavedBranch::Upgrade(site) => Branch::Upgrade(*site),
            SavedBranch::Settle(vertices, sample) => {
                let vertices: FxHashSet<&Vertex> = vertices.iter().collect();
                let choices = expanded.choices.iter().filter(|choice| vertices.contains(&choice.vertex));
                Branch::Settle { choices: choices.copied().collect(), sample: *sample }
            }
        };
        let branches = saved.branches.as_ref().map(|branches| branches.iter().map(restored).collect());
        Task { node: Arc::clone(&expanded.node), branches, work: saved.work, retries: saved.retries }
    }

    fn expanded(&mut self, builds: &[Vertex], bounding: &mut Bounding, root: &Node) -> Option<Rc<Expanded>> {
        let key = (bounding.deadline, builds.to_vec());
        if !self.known.contains_key(&key) {
            let expanded = self.node(builds, bounding, root).map(|node| {
                let is_last = node.course.tally.points == LAST;
                let choices =
                    if is_last { Vec::new() } else { bounding.choices(&node, &mut Offers::default()) };
                Rc::new(Expanded { node: Arc::new(node), choices })
            });
            self.known.insert(key.clone(), expanded);
        }
        self.known[&key].clone()
    }

    fn node(&mut self, builds: &[Vertex], bounding: &mut Bounding, root: &Node) -> Option<Node> {
        let Some((vertex, earlier)) = builds.split_last() else { return Some(root.clone()) };
        let parent = self.expanded(earlier, bounding, root)?;
        let offers = &mut Offers::default();
        match earlier.iter().position(|site| site == vertex) {
            Some(site) => bounding.upgraded(&parent.node, offers, site),
            None => {
                let choice = parent.choices.iter().find(|choice| choice.vertex == *vertex)?;
                bounding.settled(&parent.node, offers, &[*choice])
            }
        }
    }
}
