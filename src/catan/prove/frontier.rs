//! The open tasks of the search in a form that outlives a run, and the way back from that.

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::bounding::Bounding;
use super::dive::{Branch, Task};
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

    /// A task that is ruled out on the way comes back with no branches.
    pub(super) fn restored(&self, bounding: &mut Bounding, root: Node) -> Task {
        let Some(node) = self.node(bounding, root.clone()) else {
            return Task { branches: Some(Vec::new()), ..Task::whole(root) };
        };
        let mut restored = |branch: &SavedBranch| match branch {
            SavedBranch::Upgrade(site) => Branch::Upgrade(*site),
            SavedBranch::Settle(vertices, sample) => {
                let vertices: FxHashSet<&Vertex> = vertices.iter().collect();
                let mut choices = bounding.choices(&node, &mut Offers::default());
                choices.retain(|choice| vertices.contains(&choice.vertex));
                Branch::Settle { choices, sample: *sample }
            }
        };
        let branches = self.branches.as_ref().map(|branches| branches.iter().map(&mut restored).collect());
        Task { branches, work: self.work, retries: self.retries, ..Task::whole(node) }
    }

    fn node(&self, bounding: &mut Bounding, mut node: Node) -> Option<Node> {
        for (point, vertex) in self.builds.iter().enumerate() {
            let offers = &mut Offers::default();
            node = match self.builds[..point].iter().position(|site| site == vertex) {
                Some(site) => bounding.upgraded(&node, offers, site)?,
                None => {
                    let choices = bounding.choices(&node, offers);
                    let choice = choices.into_iter().find(|choice| choice.vertex == *vertex)?;
                    bounding.settled(&node, offers, &[choice])?
                }
            };
        }
        Some(node)
    }
}
