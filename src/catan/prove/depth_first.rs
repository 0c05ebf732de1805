//! The depth-first search of a subtree: it picks the rule at each node, and writes that down.
//!
//! Ties and the ring bound pay on some maps and not on others, so it goes by the work that it has just measured.

use super::agenda::Agenda;
use super::games::Games;
use super::params::SearchParams;
use super::subtree::{Branching, Descent, Subtree, Task, TieAttempt, Trail};
use crate::bound::Trust;
use crate::budget::Budget;
use crate::catan::Scenario;
use crate::catan::inference::Refuted;
use crate::catan::inference::choices::Choices;
use crate::catan::inference::format::{Entry, write_group};
use crate::catan::inference::node::{Child, Node};
use crate::catan::inference::prefix::LAST;
use crate::catan::inference::rule::{Precision, Rule};
use crate::catan::inference::scratch::{EFFORT_PER_WORK, Scratch};
use crate::catan::inference::shift::{Shift, remoteness};
use crate::catan::rules::instance::GOAL;
use crate::catan::search::incumbent::SharedIncumbent;
use crate::certificate::Flaw;
use crate::run::Context;

/// Effort is passed on to the budget once there is this much.
const EFFORT_PER_POLL: u64 = 100 * EFFORT_PER_WORK;
/// A node gets the ring bound again once it has cost this many times as much.
const RING_BOUND_GROWTH: u64 = 4;
pub(super) const APPLIES: &str = "the search only picks rules that apply";

/// What a thread has measured so far, in effort.
#[derive(Debug, Default)]
pub(super) struct Experience {
    in_all: u64,
    in_held_ties: u64,
    in_failed_ties: u64,
    /// By the points of the node: a running mean of what the ring bound costs.
    ring_bounds: [Option<u64>; GOAL],
    /// By the build: how paying for it exactly has gone, at nodes of fewer than ten points.
    payments: [Odds; GOAL],
}

#[derive(Debug, Default)]
struct Odds {
    wins: u64,
    losses: u64,
}

/// What a turn on a subtree has used and found out.
#[derive(Debug, Clone, Copy)]
pub(super) struct Turn {
    /// No node has had an earlier one. It falls when a plan is found.
    pub(super) deadline: u32,
    pub(super) lists_networks: bool,
    /// The effort in orders that have failed on their roads.
    pub(super) detour_effort: u64,
    /// That of the least trusted solver that has refuted some roads.
    pub(super) trust: Trust,
    /// Whether such a solver has left no proof.
    pub(super) lacks_evidence: bool,
}

impl Turn {
    pub(super) fn new(deadline: u32, lists_networks: bool) -> Self {
        Self { deadline, lists_networks, detour_effort: 0, trust: Trust::Exact, lacks_evidence: false }
    }
}

pub(super) struct DepthFirstSearch<'a> {
    pub(super) context: &'a Context<'a, Scenario>,
    pub(super) budget: &'a Budget<'a>,
    pub(super) games: &'a Games,
    pub(super) incumbent: &'a SharedIncumbent,
    pub(super) params: &'a SearchParams,
    pub(super) scratch: &'a mut Scratch,
    pub(super) experience: &'a mut Experience,
    pub(super) subtree: &'a mut Subtree,
    pub(super) turn: Turn,
}

impl DepthFirstSearch<'_> {
    /// Works until the subtree is refuted, the slice is over, or an order is left undecided.
    pub(super) fn run(mut self) -> Turn {
        let (start, retries) = (self.budget.spent(), self.subtree.retries);
        let mut unbilled = 0;
        while let Some(task) = self.subtree.tasks.pop() {
            self.turn.deadline = self.turn.deadline.min(self.incumbent.best_deadline());
            match task {
                Task::Node(child, trail) => self.visit(*child, trail),
                Task::Branching(branching) => self.branch(branching),
                Task::Timetables(child) => self.split_timetables(*child),
            }
            let effort = std::mem::take(&mut self.scratch.effort) + 5;
            self.subtree.clock += effort;
            self.experience.in_all += effort;
            self.review_attempts();
            unbilled += effort;
            if unbilled >= EFFORT_PER_POLL || self.subtree.retries > retries {
                let is_exhausted = self.budget.spend(std::mem::take(&mut unbilled) / EFFORT_PER_WORK);
                if is_exhausted
                    || self.budget.spent() >= start + self.params.slice
                    || self.subtree.retries > retries
                {
                    break;
                }
            }
        }
        self.budget.spend(unbilled.div_ceil(EFFORT_PER_WORK));
        self.turn
    }

    /// The time on the subtree's clock.
    pub(super) fn now(&self) -> u64 {
        self.subtree.clock + self.scratch.effort
    }

    pub(super) fn write(&mut self, entry: Entry) {
        entry.write(|number| self.subtree.numbers.push(number));
    }

    /// The children under a rule, which is written down if it applies.
    pub(super) fn apply(&mut self, node: &Node, rule: Rule) -> Result<Vec<Child>, Flaw> {
        let children = node.children(&self.games.relaxed, self.scratch, rule)?;
        self.write(Entry::Apply(rule));
        Ok(children)
    }

    /// Applies a rule, and makes a task of each child.
    pub(super) fn descend(&mut self, node: &Node, trail: &Trail, rule: Rule) {
        for (place, child) in self.apply(node, rule).expect(APPLIES).into_iter().enumerate().rev() {
            self.subtree.tasks.push(Task::Node(Box::new(child), trail.then(Descent::Apply(rule, place))));
        }
    }

    /// The rule that brings a node up to date, if a finer table or a better plan has come since it was made.
    pub(super) fn update_for(&self, node: &Node) -> Option<Rule> {
        let precision = Precision { table: self.games.layout(), ..self.params.precision };
        let of_precision = (node.precision != precision).then_some(Rule::Precision(precision));
        of_precision.or((node.deadline() > self.turn.deadline).then_some(Rule::Deadline(self.turn.deadline)))
    }

    fn visit(&mut self, child: Child, trail: Trail) {
        let Ok(node) = child else { return self.write(Entry::Leaf) };
        if let Some(rule) = self.update_for(&node).or_else(|| self.rule_for_opening(&node)) {
            self.descend(&node, &trail, rule);
        } else if node.is_whole() {
            self.begin_order(node, trail);
        } else if let Ok((node, trail)) = self.follow_itineraries(node, trail) {
            let delay = self.params.ring_delay * self.ring_bound_cost(&node) as f64;
            self.expand(node, trail, self.now(), delay as u64);
        } else {
            self.write(Entry::Leaf);
        }
    }

    /// Applies a rule that gives one child. If it does not apply, the node stays as it is.
    fn sharpen(&mut self, node: Node, trail: Trail, rule: Rule) -> Result<(Node, Trail), Refuted> {
        match self.apply(&node, rule).ok().and_then(|mut children| children.pop()) {
            Some(child) => Ok((child?, trail.then(Descent::Apply(rule, 0)))),
            None => Ok((node, trail)),
        }
    }

    fn follow_itineraries(&mut self, node: Node, trail: Trail) -> Result<(Node, Trail), Refuted> {
        let may_pay = node.districts != 0 && (1..=self.params.itinerary_points).contains(&node.prefix.points);
        if may_pay { self.sharpen(node, trail, Rule::Itineraries) } else { Ok((node, trail)) }
    }

    fn rule_for_opening(&mut self, node: &Node) -> Option<Rule> {
        let game = &self.games.relaxed;
        let is_new = node.prefix.points == 1 && node.networks.is_none() && node.remaining.is_none();
        let opening = node.prefix.places[0].filter(|_| is_new)?;
        let reach = node.reach(game, self.scratch);
        let mut others = self.games.vertices_like(opening);
        others.retain(|&other| remoteness(game.map, other) < remoteness(game.map, opening));
        self.scratch.effort += others.len() as u64;
        others.sort_by_key(|other| other.distance(opening));
        others.truncate(self.params.shift_tries);
        let mut shifts = others
            .into_iter()
            .flat_map(|to| (0..=Shift::BOTH_MIRRORS).map(move |mirrors| Shift { to, mirrors }));
        let shift = shifts.find(|shift| shift.loses_nothing(game, opening, reach, &mut self.scratch.effort));
        shift
            .map(Rule::Shift)
            .or((self.turn.lists_networks && node.may_list_networks(game)).then_some(Rule::Networks))
    }

    /// Lists a node's choices. It is due for the ring bound once they have taken this much effort.
    fn expand(&mut self, node: Node, trail: Trail, started: u64, ring_bound_delay: u64) {
        self.write(Entry::Choose);
        let prefix = node.prefix;
        let ring_bound_due = match prefix.points {
            0 | LAST => u64::MAX,
            _ => self.now().saturating_add(ring_bound_delay),
        };
        // A tie has no place, and so would lose the real networks.
        let may_tie = node.networks.is_none() && (self.subtree.tie.is_some() || self.tie_credit() > 0);
        let choices = Choices::of(&self.games.relaxed, self.scratch, node);
        self.scratch.effort += 10 + 2 * choices.list.len() as u64;
        // Better plans are often near the best one, and each lowers the deadline for all the rest.
        let favourite = self.incumbent.best_after(&prefix.places[..prefix.points]);
        let agenda =
            Agenda::of(&choices, favourite, if may_tie { self.params.smallest_tie } else { usize::MAX });
        self.subtree.tasks.push(Task::Branching(Box::new(Branching {
            choices,
            agenda,
            trail,
            started,
            ring_bound_due,
            sample_started: None,
        })));
    }

    /// Starts on the next group of a node's choices.
    fn branch(&mut self, mut branching: Box<Branching>) {
        let is_stale = self.update_for(&branching.choices.node).is_some();
        if branching.agenda.is_empty() || is_stale || self.now() >= branching.ring_bound_due {
            return self.close(*branching, is_stale);
        }
        let mut members = branching.agenda.pop().expect("the agenda is not empty");
        let sample = branching.sample_started.take().map(|started| self.now() - started);
        let mut tie = None;
        if members.len() > 1 && self.subtree.tie.is_none() {
            if branching.choices.node.prefix.points == LAST {
                tie = Some(None);
            } else if let Some(sample) = sample {
                let expected = self.params.tie_share * (sample * members.len() as u64) as f64;
                tie = Some(Some(self.now() + self.tie_credit().min(expected as u64)));
            } else {
                // One member shows what the others would cost one by one.
                let first = members.remove(members.len() / 2);
                branching.agenda.push(&members);
                branching.sample_started = Some(self.now());
                members = vec![first];
            }
        }
        let child = branching.choices.child(&self.games.relaxed, self.scratch, &members).expect(APPLIES);
        let trail = branching.trail.clone();
        self.subtree.tasks.push(Task::Branching(branching));
        if let Some(end) = tie {
            self.subtree.tie =
                Some(TieAttempt { attempt: self.subtree.begin_attempt(), members: members.clone(), end });
        }
        write_group(&members, |number| self.subtree.numbers.push(number));
        self.subtree.tasks.push(Task::Node(Box::new(child), trail.then(Descent::Group(members))));
    }

    /// Ends a branching. The choices that are left become a node, which is updated or else gets the ring bound.
    fn close(&mut self, Branching { choices, agenda, trail, started, .. }: Branching, is_stale: bool) {
        write_group(&[], |number| self.subtree.numbers.push(number));
        if agenda.is_empty() {
            return;
        }
        let members = agenda.into_members();
        let (rest, trail) = (choices.rest(&members), trail.then(Descent::Rest(members)));
        if is_stale {
            self.subtree.tasks.push(Task::Node(Box::new(Ok(rest)), trail));
        } else {
            self.bound_by_rings(rest, trail, started);
        }
    }

    fn ring_bound_cost(&self, node: &Node) -> u64 {
        let size = node.domain.as_ref().map_or(self.games.relaxed.map.size(), |domain| domain.size());
        self.experience.ring_bounds[node.prefix.points]
            .unwrap_or(100 + size as u64)
            .min(500 + 100 * size as u64)
    }

    /// Repeats the ring bound while that shrinks the domain by a quarter.
    fn repeat_ring_bound(&mut self, mut node: Node, mut trail: Trail) -> Result<(Node, Trail), Refuted> {
        let size = |node: &Node| node.domain.as_ref().map_or(0, |domain| domain.pairs());
        let stride = node.deadline().div_ceil(self.params.ring_resolution);
        // The first round is quick, and often enough.
        (node, trail) = self.sharpen(node, trail, Rule::RingBound { stride: 0 })?;
        for _ in 1..self.params.ring_rounds {
            let before = size(&node);
            (node, trail) = self.sharpen(node, trail, Rule::RingBound { stride })?;
            if 4 * size(&node) >= 3 * before {
                break;
            }
        }
        Ok((node, trail))
    }

    /// Pays exactly for as many of a node's builds as it can, if the node has cost enough for that.
    fn pay_if_due(
        &mut self,
        mut node: Node,
        mut trail: Trail,
        started: u64,
    ) -> Result<(Node, Trail), Refuted> {
        let cost = self.now() - started;
        while node.paid < node.prefix.points {
            let Odds { wins, losses } = &mut self.experience.payments[node.paid];
            if cost * (1 + *wins)
                < self.params.payment_delay.saturating_mul(EFFORT_PER_WORK * (1 + *wins + *losses))
            {
                break;
            }
            let child = node
                .children(&self.games.relaxed, self.scratch, Rule::Pay)
                .ok()
                .and_then(|mut children| children.pop());
            // Many offsets would make each later build too dear to pay for.
            let is_short = |child: &Child| {
                child.as_ref().map_or(true, |child| child.offsets.len() <= self.params.most_offsets)
            };
            let Some(child) = child.filter(is_short) else {
                *losses += 1;
                break;
            };
            *wins += 1;
            self.write(Entry::Apply(Rule::Pay));
            (node, trail) = (child?, trail.then(Descent::Apply(Rule::Pay, 0)));
        }
        Ok((node, trail))
    }

    fn bound_by_rings(&mut self, node: Node, trail: Trail, started: u64) {
        let Ok((node, trail)) = self.pay_if_due(node, trail, started) else { return self.write(Entry::Leaf) };
        let (points, before) = (node.prefix.points, self.now());
        let outcome = self.repeat_ring_bound(node, trail);
        let cost = self.now() - before;
        let mean = &mut self.experience.ring_bounds[points];
        *mean = Some(mean.map_or(cost, |mean| (7 * mean + cost) / 8));
        match outcome {
            Ok((node, trail)) => {
                self.expand(node, trail, started, RING_BOUND_GROWTH * (self.now() - started))
            }
            Err(Refuted) => self.write(Entry::Leaf),
        }
    }

    /// The effort that the next tie may take.
    fn tie_credit(&self) -> u64 {
        let Experience { in_all, in_held_ties, in_failed_ties, .. } = *self.experience;
        let earned =
            self.params.first_tie_credit * EFFORT_PER_WORK + in_all / self.params.tie_rarity + in_held_ties;
        earned.saturating_sub(in_failed_ties)
    }

    /// Ends the attempts that have succeeded, and a tie that has used up its credit.
    fn review_attempts(&mut self) {
        let Subtree { tasks, order, tie, clock, retries, .. } = &mut *self.subtree;
        if order.take_if(|order| tasks.len() == order.attempt.height).is_some() {
            *retries = 0;
        }
        if let Some(held) = tie.take_if(|tie| tasks.len() == tie.attempt.height) {
            self.experience.in_held_ties += held.end.map_or(0, |_| *clock - held.attempt.started);
        } else if tie.as_ref().is_some_and(|tie| tie.end.is_some_and(|end| *clock > end)) {
            self.split_tie();
        }
    }

    /// Undoes the tie that is being tried, and puts its members back on their agenda.
    pub(super) fn split_tie(&mut self) {
        let TieAttempt { attempt, members, end } = self.subtree.tie.take().expect("a tie is being tried");
        self.experience.in_failed_ties += end.map_or(0, |_| self.now() - attempt.started);
        self.subtree.order = None;
        self.subtree.undo(attempt);
        let Some(Task::Branching(branching)) = self.subtree.tasks.last_mut() else {
            unreachable!("a tie stands on its branching")
        };
        branching.agenda.push_split(&branching.choices, members);
    }
}
