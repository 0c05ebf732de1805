//! Passes of the search, for deadlines that rise towards the best plan.
//!
//! A pass takes several times longer for each percent that its deadline is later. So a few early ones cost
//! little, give a bound to fall back on, and often find the best plan before the last pass needs it.
//! Meanwhile the last pass has a small share as a *scout*: it starts around the best plan, and improves that.

use serde::{Deserialize, Serialize};

use super::dive::{Remainder, Task};
use super::node::Node;

/// Each pass is meant to take this many times the work of the one before.
const GROWTH: f64 = 4.0;
/// A pass with less work than this says nothing about the next.
const TELLING_WORK: u64 = 10_000;
/// A pass that has taken this many times the work of the latest to finish waits for one with an earlier deadline.
const PATIENCE: u64 = 6;
const FIRST_PATIENCE: u64 = 300_000;

/// A search for every plan that ends by a deadline.
#[derive(Debug, Serialize, Deserialize)]
struct Pass<T = Task> {
    deadline: u32,
    /// The next to be done is last.
    tasks: Vec<T>,
    /// A copy of each task that a thread is at work on, with its ticket.
    taken: Vec<(u64, T)>,
    undecided: Vec<(u32, T)>,
    work: u64,
    patience: u64,
}

/// A task, with its ticket, the deadline of its pass and the work that the pass has had.
#[derive(Debug)]
pub(super) struct Assignment {
    pub(super) task: Task,
    pub(super) ticket: u64,
    pub(super) deadline: u32,
    pub(super) work: u64,
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Passes<T = Task> {
    /// The first is for the top deadline. The last is under way, and those between wait for it.
    open: Vec<Pass<T>>,
    /// The deadline and the work of each finished pass.
    finished: Vec<(u32, u64)>,
    tickets: u64,
    /// Whether the first pass is no longer a scout, as it is the next to finish.
    is_closing: bool,
    pub(super) work: u64,
    scouting_work: u64,
}

impl<T> Passes<T> {
    /// The same passes, for no deadline past `top`, with each task in another form. Those that are taken
    /// count as not begun.
    pub(super) fn converted<U>(&self, top: u32, mut convert: impl FnMut(&T, u32) -> U) -> Passes<U> {
        let convert_pass = |pass: &Pass<T>| {
            let deadline = pass.deadline.min(top);
            let tasks = pass.tasks.iter().chain(pass.taken.iter().map(|(_, task)| task));
            Pass {
                deadline,
                tasks: tasks.map(|task| convert(task, deadline)).collect(),
                taken: Vec::new(),
                undecided: pass
                    .undecided
                    .iter()
                    .map(|(up_to, task)| (*up_to, convert(task, deadline)))
                    .collect(),
                work: pass.work,
                patience: pass.patience,
            }
        };
        Passes {
            open: self.open.iter().map(convert_pass).collect(),
            finished: self.finished.clone(),
            tickets: self.tickets,
            is_closing: self.is_closing,
            work: self.work,
            scouting_work: self.scouting_work,
        }
    }
}

impl Default for Passes {
    fn default() -> Self {
        Self {
            open: Vec::new(),
            finished: Vec::new(),
            tickets: 0,
            is_closing: false,
            work: 0,
            scouting_work: 0,
        }
    }
}

impl Passes {
    /// Fits an earlier run's passes to this one, which may know of another plan and another bound.
    pub(super) fn adapt(&mut self, lower: u32, top: u32, root: impl Fn(u32) -> Node) {
        self.open.retain(|pass| pass.deadline >= lower);
        if self.open.first().is_none_or(|scout| scout.deadline < top) {
            let scout = self.pass(top, root);
            self.open.insert(0, scout);
            self.is_closing = false;
        }
    }

    /// Drops the passes that are under way.
    pub(super) fn abandon(&mut self) {
        self.open.clear();
        self.is_closing = false;
    }

    /// The next task, unless all are taken. Deadlines below `lower` are refuted, and none above `top` matters.
    /// The scout has one part in `scout_rarity` of the work.
    pub(super) fn assign(
        &mut self,
        lower: u32,
        top: u32,
        scout_rarity: u64,
        root: impl Fn(u32) -> Node,
    ) -> Option<Assignment> {
        self.plan(lower, top, root);
        let scouts = self.work > FIRST_PATIENCE && self.scouting_work * scout_rarity < self.work;
        let place = if scouts && !self.open[0].tasks.is_empty() { 0 } else { self.open.len() - 1 };
        let pass = &mut self.open[place];
        let task = pass.tasks.pop()?;
        self.tickets += 1;
        pass.taken.push((self.tickets, task.clone()));
        Some(Assignment { task, ticket: self.tickets, deadline: pass.deadline, work: pass.work })
    }

    /// Starts the passes that are due.
    fn plan(&mut self, lower: u32, top: u32, root: impl Fn(u32) -> Node) {
        let lower = self.finished.last().map_or(lower, |&(deadline, _)| deadline.clamp(lower, top));
        if self
            .open
            .first()
            .is_none_or(|scout| scout.deadline > top && !self.is_closing && scout.work < self.work / 16)
        {
            let scout = self.pass(top, &root);
            self.open.splice(..self.open.len().min(1), [scout]);
        }
        if self.open.len() == 1 && !self.is_closing {
            let deadline = self.next_deadline(lower, top);
            self.is_closing = deadline == top;
            if self.is_closing {
                self.open[0].patience = self.open[0].work + self.patience();
            } else {
                let pass = self.pass(deadline, &root);
                self.open.push(pass);
            }
        }
        if let Some(pass) = self
            .open
            .last_mut()
            .filter(|pass| pass.work > pass.patience && pass.deadline.min(top) > lower + 1)
        {
            pass.patience = pass.work.saturating_mul(PATIENCE);
            let deadline = lower.midpoint(pass.deadline.min(top));
            let pass = self.pass(deadline, &root);
            self.open.push(pass);
        }
    }

    /// Takes back what is left of a task. If that ends its pass, returns the deadline that is refuted.
    pub(super) fn hand_in(&mut self, ticket: u64, remainder: Remainder, work: u64, top: u32) -> Option<u32> {
        self.work += work;
        let place = self.open.iter().position(|open| open.taken.iter().any(|&(own, _)| own == ticket))?;
        self.scouting_work += if place == 0 { work } else { 0 };
        let pass = &mut self.open[place];
        pass.tasks.extend(remainder.deferred.into_iter().rev());
        pass.undecided.extend(remainder.undecided);
        pass.taken.retain(|&(own, _)| own != ticket);
        pass.work += work;
        if !pass.tasks.is_empty() || !pass.taken.is_empty() {
            return None;
        }
        let wanted = pass.deadline.min(top);
        pass.undecided.retain(|&(refuted, _)| refuted < wanted);
        let refuted = pass.undecided.iter().map(|&(refuted, _)| refuted).fold(wanted, u32::min);
        if refuted < wanted && wanted == top {
            pass.tasks = pass.undecided.drain(..).map(|(_, task)| task).collect();
            pass.patience = u64::MAX;
        } else {
            self.finished.push((wanted, pass.work));
            self.open.truncate(place);
            self.is_closing &= place > 0;
            let patience = self.patience();
            if let Some(resumed) = self.open.last_mut().filter(|pass| pass.patience < u64::MAX) {
                resumed.patience = resumed.work + patience;
            }
        }
        Some(refuted)
    }

    fn next_deadline(&self, lower: u32, top: u32) -> u32 {
        let gap = f64::from(top - lower);
        let stride = match self.finished[..] {
            [.., (before, work_before), (last, work)] if before < last && work > TELLING_WORK => {
                let growth = (work as f64 / work_before.max(1) as f64).max(GROWTH);
                f64::from(last - before) * GROWTH.ln() / growth.ln()
            }
            _ => gap / 3.0,
        };
        // A pass that ends just short of the top would be nearly all wasted.
        if gap <= 2.0 * stride.max(1.0) { top } else { lower + stride.ceil() as u32 }
    }

    fn patience(&self) -> u64 {
        FIRST_PATIENCE.max(PATIENCE * self.finished.last().map_or(0, |&(_, work)| work))
    }

    fn pass(&self, deadline: u32, root: impl Fn(u32) -> Node) -> Pass {
        Pass {
            deadline,
            tasks: vec![Task::whole(root(deadline))],
            taken: Vec::new(),
            undecided: Vec::new(),
            work: 0,
            patience: self.patience(),
        }
    }
}
