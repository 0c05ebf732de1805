//! The depth-first search below one task.
//!
//! Probes and classes pay on some maps and not on others, so the search goes by the work that it has just
//! measured. A node is probed once its children have cost more than the probe would. Choices that are alike
//! are tried as one class, for a part of what one of them has shown that all would cost.

use std::sync::Arc;

use super::bounding::Bounding;
use super::classes::{Choice, Tolerances, Width, split};
use super::leaf::OrderSolver;
use super::node::Node;
use super::offer::Offers;
use super::tactics::Tactics;
use crate::budget::Budget;
use crate::catan::rules::instance::GOAL;

pub(super) const LAST: usize = GOAL - 1;

/// Some of a node's children.
#[derive(Debug, Clone)]
pub(super) struct Task {
    pub(super) node: Arc<Node>,
    /// The next is last. There is no list until the node has been expanded.
    pub(super) branches: Option<Vec<Branch>>,
    /// The work that the node has taken, as far as it is known.
    pub(super) work: u64,
    /// How often an order of the node has been left undecided.
    pub(super) retries: u32,
}

impl Task {
    pub(super) fn whole(node: Node) -> Self {
        Self { node: Arc::new(node), branches: None, work: 0, retries: 0 }
    }
}

#[derive(Debug, Clone)]
pub(super) enum Branch {
    /// Of the settlement that is this point.
    Upgrade(usize),
    /// On any of the choices. `sample` is the work that one like them has taken, if one was tried.
    Settle { choices: Vec<Choice>, sample: Option<u64> },
}

impl Branch {
    fn settle(choices: Vec<Choice>) -> Self {
        Self::Settle { choices, sample: None }
    }
}

/// Why a subtree below a class was left before it was refuted.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Halt {
    /// The class of this point must be split.
    Split(usize),
    Stopped,
}

/// A class in the course that is being searched.
#[derive(Debug, Clone, Copy)]
pub(super) struct OpenClass {
    pub(super) point: usize,
    pub(super) width: Width,
    /// It is split once the budget has spent this much.
    end: u64,
}

/// What is left of a task.
#[derive(Debug, Default)]
pub(super) struct Remainder {
    /// In the order in which they are best done.
    pub(super) deferred: Vec<Task>,
    /// Nodes with an order that could not be decided, each with the deadline for which it is refuted.
    pub(super) undecided: Vec<(u32, Task)>,
}

pub(super) struct Dive<'a> {
    /// Its deadline falls when a plan is found.
    pub(super) bounding: Bounding<'a>,
    pub(super) solver: OrderSolver<'a>,
    pub(super) tactics: Tactics,
    pub(super) tolerances: &'a mut Tolerances,
    pub(super) budget: &'a Budget<'a>,
    /// Once the budget has spent this much, what is left is deferred.
    pub(super) slice: u64,
    /// The most work that any class may take.
    pub(super) class_allowance: u64,
    pub(super) classes: Vec<OpenClass>,
    pub(super) remainder: Remainder,
}

impl Dive<'_> {
    pub(super) fn run(mut self, task: Task) -> Remainder {
        self.refute(task).expect("a task has no class, so nothing halts it");
        self.spent();
        self.remainder
    }

    pub(super) fn deadline(&mut self) -> u32 {
        self.bounding.deadline = self.bounding.deadline.min(self.solver.findings.best_deadline());
        self.bounding.deadline
    }

    fn spent(&mut self) -> u64 {
        self.budget.spend(self.bounding.scratch.take_work());
        self.budget.spent()
    }

    /// Whether the next branch must wait for a later slice. Nothing below a class can wait.
    fn must_defer(&mut self) -> Result<bool, Halt> {
        let spent = self.spent();
        self.deadline();
        if self.classes.is_empty() {
            return Ok(spent >= self.slice || self.budget.is_exhausted());
        } else if self.budget.is_exhausted() {
            return Err(Halt::Stopped);
        }
        self.classes
            .iter()
            .find(|class| spent > class.end)
            .map_or(Ok(false), |class| Err(Halt::Split(class.point)))
    }

    fn explore(&mut self, child: Option<Node>) -> Result<(), Halt> {
        child.map_or(Ok(()), |child| self.refute(Task::whole(child)))
    }

    fn refute(&mut self, task: Task) -> Result<(), Halt> {
        if task.node.course.tally.points == LAST {
            return self.refute_last_builds(task);
        }
        let mut node = task.node;
        let mut offers = Offers::default();
        let start = self.spent();
        let mut branches = task.branches.unwrap_or_else(|| self.branches(&node, &mut offers));
        while !branches.is_empty() {
            let work = task.work + self.spent() - start;
            if self.must_defer()? {
                self.defer(&node, branches, work);
                break;
            }
            if let Some((scan, cost)) = self.bounding.next_probe(&node, self.tactics.first_scan)
                && work >= self.tactics.probe_delay * cost
            {
                let Some(probed) = self.bounding.probed(&node, scan) else { break };
                node = Arc::new(probed);
                offers = Offers::default();
                for branch in &mut branches {
                    if let Branch::Settle { choices, .. } = branch {
                        choices.retain(|choice| node.allows_next(choice.vertex));
                    }
                }
            }
            match branches.pop() {
                Some(Branch::Upgrade(site)) => {
                    let child = self.bounding.upgraded(&node, &mut offers, site);
                    self.explore(child)?;
                }
                Some(Branch::Settle { choices, sample }) => {
                    branches.extend(self.settle(&node, &mut offers, choices, sample)?);
                }
                None => {}
            }
        }
        Ok(())
    }

    /// The next branch becomes a task of its own, so that another thread can take the others.
    fn defer(&mut self, node: &Arc<Node>, mut branches: Vec<Branch>, work: u64) {
        let next = branches.split_off(branches.len() - 1);
        for part in [next, branches].into_iter().filter(|part| !part.is_empty()) {
            self.remainder.deferred.push(Task {
                node: Arc::clone(node),
                branches: Some(part),
                work,
                retries: 0,
            });
        }
    }

    /// The most promising is last.
    fn branches(&mut self, node: &Node, offers: &mut Offers) -> Vec<Branch> {
        let (course, order) = (&node.course, node.course.order());
        let mut choices = self.bounding.choices(node, offers);
        let mut branches = Vec::new();
        let mut place_of_settling = 0;
        if course.upgradable().next().is_some()
            && let Some(offer) = self.bounding.offer(node, offers, course.tally.with_upgrade())
        {
            branches.extend(course.upgradable().map(Branch::Upgrade));
            if choices.first().is_some_and(|best| best.promise[0] < offer.earliest[LAST]) {
                place_of_settling = branches.len();
            }
        }
        // Better plans are often near the best one, and each lowers the deadline for all the rest.
        let best_next = self.solver.findings.best_after(&order[..course.tally.points]);
        let best_choice: Vec<Choice> =
            choices.extract_if(.., |choice| Some(choice.vertex) == best_next).collect();
        branches.insert(place_of_settling, Branch::settle(choices));
        branches.push(Branch::settle(best_choice));
        branches
            .sort_by_key(|branch| matches!(branch, Branch::Upgrade(site) if Some(order[*site]) == best_next));
        branches
    }

    /// Refutes some of the choices, and returns the others.
    fn settle(
        &mut self,
        node: &Node,
        offers: &mut Offers,
        mut choices: Vec<Choice>,
        sample: Option<u64>,
    ) -> Result<Vec<Branch>, Halt> {
        let (economy, point) = (self.bounding.economy, node.course.tally.points);
        choices.truncate(choices.partition_point(|choice| choice.promise[0] <= self.bounding.deadline));
        if choices.is_empty() {
            return Ok(Vec::new());
        } else if choices.len() < self.tactics.smallest_class {
            let child = self.bounding.settled(node, offers, &[choices.remove(0)]);
            self.explore(child)?;
            return Ok(vec![Branch::settle(choices)]);
        }
        self.budget.spend(choices.len() as u64 / 32);
        let width = Width::of(economy, &choices);
        if width.is_tie || self.tolerances.allow(point, width) {
            // Vertices that earn alike lose nothing by being one class, unless their places matter.
            let Some(sample) = sample.or(width.is_tie.then_some(self.class_allowance)) else {
                let sample = Some(self.sample(node, offers, choices.remove(choices.len() / 2))?);
                return Ok(vec![Branch::Settle { choices, sample }]);
            };
            let expected = (sample.max(1) * choices.len() as u64) as f64;
            let allowance = self.class_allowance.min((expected * self.tactics.class_share) as u64);
            let class = OpenClass { point, width, end: self.spent() + allowance };
            let is_refuted = self.try_class(node, offers, &choices, class)?;
            if !width.is_tie {
                self.tolerances.learn(point, width, is_refuted);
            }
            if is_refuted {
                return Ok(Vec::new());
            }
        }
        let others = split(economy, &mut choices);
        Ok([others, choices].map(|choices| Branch::Settle { choices, sample }).into())
    }

    /// Refutes one choice, and returns the work that it takes.
    fn sample(&mut self, node: &Node, offers: &mut Offers, choice: Choice) -> Result<u64, Halt> {
        let (start, deferred) = (self.spent(), self.remainder.deferred.len());
        let child = self.bounding.settled(node, offers, &[choice]);
        self.explore(child)?;
        Ok(if self.remainder.deferred.len() > deferred { self.slice } else { self.spent() - start })
    }

    /// Returns whether the class is refuted as a whole.
    fn try_class(
        &mut self,
        node: &Node,
        offers: &mut Offers,
        choices: &[Choice],
        class: OpenClass,
    ) -> Result<bool, Halt> {
        self.classes.push(class);
        let child = self.bounding.settled(node, offers, choices);
        let outcome = self.explore(child);
        self.classes.pop();
        match outcome {
            Ok(()) => Ok(true),
            Err(Halt::Split(point)) if point == class.point => Ok(false),
            // Its halves will be deferred.
            Err(Halt::Stopped) if self.classes.is_empty() => Ok(false),
            Err(halt) => Err(halt),
        }
    }
}
