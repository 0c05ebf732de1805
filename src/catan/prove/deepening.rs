//! Iterative deepening: passes of the search, for deadlines that rise towards the best plan.
//!
//! A pass takes several times longer for each percent that its deadline is later. So a few early ones cost
//! little, give a bound to fall back on, and often find the best plan before the last pass needs it.
//! Meanwhile the last pass has a small share as a *scout*: it starts around the best plan, and improves that.

use serde::{Deserialize, Serialize};

use super::depth_first::Turn;
use super::params::SearchParams;
use super::pass::{Pass, Progress};
use super::subtree::Subtree;

/// Each pass is meant to take this many times the work of the one before.
const GROWTH: f64 = 5.0;
/// Passes that have grown by less than this count as if they had, which limits the growth of the stride.
const LEAST_GROWTH: f64 = 1.42;
/// A pass with less work than this says nothing about the next.
const TELLING_WORK: u64 = 10_000;
/// A pass that has taken this many times the work of the latest to finish waits for one with an earlier deadline.
const PATIENCE: u64 = 6;
const FIRST_PATIENCE: u64 = 300_000;

/// What the passes so far have shown.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(super) struct History {
    /// The deadline and the work of each finished pass.
    finished: Vec<(u32, u64)>,
    /// Whether the first open pass is no longer a scout, as it is the next to finish.
    is_closing: bool,
    lists_networks: bool,
    pub(super) work: u64,
    scouting_work: u64,
}

/// What new passes are made for.
#[derive(Debug, Clone, Copy)]
pub(super) struct Goal {
    /// No deadline below the first is worth a pass, and none above the second matters.
    pub(super) lower: u32,
    pub(super) top: u32,
    pub(super) horizon: u32,
    pub(super) keeps_proof: bool,
    /// The scout has one part in this many of the work.
    pub(super) scout_rarity: u64,
}

#[derive(Debug)]
pub(super) struct Assignment {
    pub(super) subtree: Subtree,
    pub(super) ticket: u64,
    pub(super) turn: Turn,
}

#[derive(Debug, Default)]
pub(super) struct IterativeDeepening {
    /// The first is for the top deadline. The last is under way, and those between wait for it.
    pub(super) open: Vec<Pass>,
    pub(super) history: History,
    tickets: u64,
}

impl IterativeDeepening {
    /// Drops the passes that are under way.
    pub(super) fn abandon(&mut self) {
        self.open.clear();
        self.history.is_closing = false;
    }

    /// The next subtree, unless all are taken.
    pub(super) fn assign(&mut self, goal: Goal) -> Option<Assignment> {
        self.plan(goal);
        let History { work, scouting_work, lists_networks, .. } = self.history;
        let scouts = work > FIRST_PATIENCE && scouting_work * goal.scout_rarity < work;
        let place = if scouts && !self.open[0].waiting.is_empty() { 0 } else { self.open.len() - 1 };
        self.tickets += 1;
        let pass = &mut self.open[place];
        let turn = Turn::new(pass.progress.deadline.min(goal.top), lists_networks);
        Some(Assignment { subtree: pass.take(self.tickets)?, ticket: self.tickets, turn })
    }

    /// Starts the passes that are due.
    fn plan(&mut self, goal: Goal) {
        let Goal { top, .. } = goal;
        let refuted = self.history.finished.last().map_or(0, |&(deadline, _)| deadline);
        let lower = goal.lower.max(refuted).min(top);
        self.open.retain(|pass| pass.progress.deadline >= lower);
        // An earlier run may have known of a better plan.
        if self.open.first().is_none_or(|scout| scout.progress.deadline < top) {
            self.open.insert(0, self.pass(goal, top));
            self.history.is_closing = false;
        }
        if self.open.len() == 1 && !self.history.is_closing {
            let deadline = self.next_deadline(lower, top);
            self.history.is_closing = deadline == top;
            if self.history.is_closing {
                self.open[0].progress.patience = self.open[0].progress.work + self.patience();
            } else {
                self.open.push(self.pass(goal, deadline));
            }
        }
        let Some(Pass { progress, .. }) = self.open.last_mut() else { return };
        if progress.work > progress.patience && progress.deadline.min(top) > lower + 1 {
            progress.patience = progress.work.saturating_mul(PATIENCE);
            let deadline = lower.midpoint(progress.deadline.min(top));
            self.open.push(self.pass(goal, deadline));
        }
    }

    /// Takes back what is left of a subtree. Returns its pass if that has now refuted its deadline.
    pub(super) fn hand_in(
        &mut self,
        Assignment { subtree, ticket, turn }: Assignment,
        work: u64,
    ) -> Option<Progress> {
        self.history.work += work;
        let place = self.open.iter().position(|pass| pass.has_given_out(ticket))?;
        self.history.scouting_work += if place == 0 { work } else { 0 };
        self.open[place].hand_in(ticket, subtree, turn, work);
        if !self.open[place].is_finished() {
            return None;
        }
        let finished = self.open.drain(place..).next()?.progress;
        self.history.finished.push((finished.deadline, finished.work));
        self.history.is_closing &= place > 0;
        let patience = self.patience();
        if let Some(Pass { progress, .. }) = self.open.last_mut() {
            progress.patience = progress.work + patience;
        }
        Some(finished)
    }

    /// Starts again with real networks, if many orders of a pass fail on their roads. The map must be small enough.
    pub(super) fn review_roads(&mut self, params: &SearchParams) {
        let fails_on_roads = |Pass { progress, .. }: &Pass| {
            progress.detour_work >= params.detour_work.max(progress.work / params.detour_rarity)
        };
        if !self.history.lists_networks && self.open.iter().any(fails_on_roads) {
            self.history.lists_networks = true;
            self.abandon();
        }
    }

    fn next_deadline(&self, lower: u32, top: u32) -> u32 {
        let gap = f64::from(top - lower);
        let stride = match self.history.finished[..] {
            [.., (before, work_before), (last, work)] if before < last && work > TELLING_WORK => {
                let growth = (work as f64 / work_before.max(1) as f64).max(LEAST_GROWTH);
                f64::from(last - before) * GROWTH.ln() / growth.ln()
            }
            _ => gap / 3.0,
        };
        // A pass that ends just short of the top would be nearly all wasted.
        if gap <= 2.0 * stride.max(1.0) { top } else { lower + stride.ceil() as u32 }
    }

    fn patience(&self) -> u64 {
        FIRST_PATIENCE.max(PATIENCE * self.history.finished.last().map_or(0, |&(_, work)| work))
    }

    fn pass(&self, goal: Goal, deadline: u32) -> Pass {
        Pass::new(goal.horizon, deadline, self.patience(), goal.keeps_proof)
    }
}
