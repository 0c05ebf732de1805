//! The end of a descent: a node of ten points is refuted by its timetables or by its roads, or else gives a plan.

use super::depth_first::DepthFirstSearch;
use super::method::METHOD;
use super::routing::{Routing, route};
use super::subtree::{OrderAttempt, Task, Trail};
use crate::catan::inference::format::Entry;
use crate::catan::inference::node::{Child, Node};
use crate::catan::inference::prefix::BuildPrefix;
use crate::catan::inference::rule::Rule;
use crate::catan::inference::scratch::EFFORT_PER_WORK;
use crate::catan::models::roads;
use crate::catan::rules::instance::GOAL;
use crate::catan::rules::order::{Paths, Windows, windows_until};
use crate::catan::search::planner::OrderPlanner;
use crate::catan::search::timetable::{self, NARROW_BUNDLES, widest_window};
use crate::certificate::{Evidence, check_lrat};
use crate::engine::EngineKind;
use crate::run::{Question, Reply};

/// The growth of the work for an order, each time that it comes up again.
const ALLOWANCE_GROWTH: u64 = 4;
/// SAT may take this many times the allowance of a timetable.
const SAT_SHARE: u64 = 8;

/// The work for an order has run out.
struct Undecided;

impl DepthFirstSearch<'_> {
    pub(super) fn begin_order(&mut self, node: Node, trail: Trail) {
        let (attempt, patience) = (self.subtree.begin_attempt(), self.params.timetable_delay);
        self.subtree.tasks.push(Task::Timetables(Box::new(Ok(node.clone()))));
        self.subtree.order = Some(OrderAttempt { attempt, node, trail, patience });
    }

    /// Halves wide windows, and then pays exactly for one build after another.
    pub(super) fn split_timetables(&mut self, child: Child) {
        let Ok(node) = child else { return self.write(Entry::Leaf) };
        if node.deadline() > self.turn.deadline || node.paid == GOAL {
            return self.end_order(node.windows);
        } else if let Some(windows) = self.look_for_timetable() {
            return self.end_order(windows);
        }
        let halving =
            |bundles| widest_window(&self.games.relaxed, &node.prefix, &node.windows, node.paid, bundles);
        let wide = halving(NARROW_BUNDLES);
        // Worths are the most over all offsets, so halving would tell little while there are several.
        let first =
            wide.map(|point| if node.offsets.len() > 1 { Rule::SplitOffsets } else { Rule::Halve(point) });
        let rules = [first, Some(Rule::Pay), halving(0).map(Rule::Halve), Some(Rule::SplitOffsets)];
        match rules.into_iter().flatten().find_map(|rule| self.apply(&node, rule).ok()) {
            Some(children) => self
                .subtree
                .tasks
                .extend(children.into_iter().rev().map(|child| Task::Timetables(Box::new(child)))),
            None => self.end_order(node.windows),
        }
    }

    /// The rules are slow to come upon a timetable, so now and then a search for one has a turn. Returns its steps.
    fn look_for_timetable(&mut self) -> Option<Windows> {
        let now = self.now();
        let order = self.subtree.order.as_mut()?;
        if now < order.attempt.started + order.patience * EFFORT_PER_WORK {
            return None;
        }
        let budget = self.budget.part(order.patience / 2);
        order.patience = ALLOWANCE_GROWTH * (order.patience + 1);
        let timetable = timetable::find(&self.games.relaxed, &order.node.prefix, order.node.windows, &budget);
        timetable.ok().map(|timetable| timetable.map(|payment| (payment.step, payment.step)))
    }

    /// Gives up on refuting the order's timetables. One of them is likely to lie within `windows`.
    fn end_order(&mut self, windows: Windows) {
        let OrderAttempt { attempt, node, trail, .. } =
            self.subtree.order.take().expect("an order is being tried");
        self.subtree.undo(attempt);
        if node.deadline() > self.turn.deadline {
            return self.subtree.tasks.push(Task::Node(Box::new(Ok(node)), trail));
        } else if !node.prefix.is_placed() {
            return self.split_tie();
        }
        match self.settle_roads(&node, &trail, windows) {
            Ok(Settled::Planned) => self.subtree.retries = 0,
            Ok(Settled::Detoured) => {
                self.subtree.retries = 0;
                self.turn.detour_effort += self.now() - attempt.started;
                return;
            }
            Err(Undecided) => self.subtree.retries += 1,
        }
        self.subtree.tasks.push(Task::Node(Box::new(Ok(node)), trail));
    }

    fn allowance(&self) -> u64 {
        self.params.first_allowance.saturating_mul(ALLOWANCE_GROWTH.saturating_pow(self.subtree.retries))
    }

    /// Finds roads that keep to the node's counts and plans with them, or else branches on the count that must rise.
    fn settle_roads(&mut self, node: &Node, trail: &Trail, windows: Windows) -> Result<Settled, Undecided> {
        let (prefix, case) = (&node.prefix, self.context.case());
        let mut question = match route(&self.games.relaxed, prefix, &mut self.scratch.effort) {
            Routing::Along(paths) => return self.plan(node, &paths, windows, METHOD),
            Routing::Detour(points) if self.params.has_detours => {
                self.descend(node, trail, Rule::Detour(points));
                return Ok(Settled::Detoured);
            }
            Routing::Detour(_) | Routing::Unknown => {
                let subproblem = roads::subproblem(case, prefix.placed().collect(), prefix.road_counts());
                Question::new(subproblem, EngineKind::Sat, self.allowance().saturating_mul(SAT_SHARE))
            }
        };
        match self.context.ask(&mut question) {
            Reply::Solved(values) => {
                let paths = question.encoding().and_then(|encoding| encoding.decoder.paths(&values));
                self.plan(node, &paths.ok_or(Undecided)?, windows, "sat")
            }
            Reply::Refuted(refutation) => {
                self.descend(node, trail, Rule::Unroutable);
                self.turn.trust = self.turn.trust.max(refutation.trust());
                let is_written = refutation.evidence().and_then(|proof| self.write_refutation(prefix, proof));
                self.turn.lacks_evidence |= is_written.is_none();
                Ok(Settled::Detoured)
            }
            _ => Err(Undecided),
        }
    }

    /// Copies SAT's proof into the tree, as far as the verifier will read it.
    fn write_refutation(&mut self, prefix: &BuildPrefix, proof: &Evidence) -> Option<()> {
        let case = self.context.case();
        let subproblem = roads::subproblem(case, prefix.placed().collect(), prefix.road_counts());
        let (mut checked, mut copied) = (proof.reader(), proof.reader());
        check_lrat(case, &subproblem.boxed(), &mut checked).ok()?;
        for _ in 0..checked.count() {
            self.subtree.numbers.push(copied.number(u64::MAX).ok()?);
        }
        Some(())
    }

    fn plan(
        &self,
        node: &Node,
        paths: &Paths,
        windows: Windows,
        method: &'static str,
    ) -> Result<Settled, Undecided> {
        let (context, economy, incumbent) = (self.context, &*self.games.real, self.incumbent);
        let planner = OrderPlanner { context, economy, incumbent, allowance: self.allowance() };
        let order = node.prefix.places.map(|place| place.expect("every site has its vertex"));
        let hasten = |windows| planner.hasten(&order, paths, windows, method, self.budget);
        let outcome = hasten(windows).or_else(|_| hasten(windows_until(node.deadline())));
        outcome.map(|()| Settled::Planned).map_err(|_| Undecided)
    }
}

/// What has become of an order that has a timetable.
enum Settled {
    /// A plan has lowered the deadline, and the order must be refuted for the new one.
    Planned,
    /// Its children, which have more roads, are on the stack.
    Detoured,
}
