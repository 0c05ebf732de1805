//! One thread's depth-first search from one opening.

use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

use super::branch::{Branching, Node};
use super::completion::{CompletionBound, Timeline};
use super::dominance::DominanceTable;
use super::leaf::{OrderSolver, OrderVerdict};
use super::position::Position;
use super::steiner::Networks;
use super::stock_bound::StockBound;
use crate::budget::Budget;
use crate::catan::rules::instance::GOAL;

/// How a subtree was shown to hold no plan by the deadline. A later variant is the weaker.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Closed {
    /// From the position alone, so it also holds for any position that this one dominates.
    ByPosition,
    /// Partly by settling whole orders, which says nothing about another way to the same position.
    ByOrders,
}

/// Why a dive ended early.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Halt {
    Stopped,
    /// Another thread finished the opening.
    Overtaken,
    TooManyPayments,
}

pub(crate) struct Dive<'a, P> {
    pub(crate) forecaster: &'a CompletionBound,
    pub(crate) refuted: &'a DominanceTable<P>,
    pub(crate) settler: OrderSolver<'a>,
    /// It falls with each plan found, and below any order that cannot be decided.
    pub(crate) deadline: &'a AtomicU32,
    /// The deadline that the opening is already known to miss.
    pub(crate) opening_misses: &'a AtomicU32,
    /// A second thread on an opening takes the children in reverse, to meet the first halfway.
    pub(crate) is_helping: bool,
    pub(crate) networks: &'a mut Networks,
    pub(crate) budget: &'a Budget<'a>,
}

impl<P: StockBound> Dive<'_, P> {
    pub(crate) fn explore(&mut self, node: &Node<P>) -> Result<Closed, Halt> {
        let deadline = self.deadline.load(Relaxed);
        if self.opening_misses.load(Relaxed) >= deadline {
            return Err(Halt::Overtaken);
        }

        let timeline = Timeline::new(&node.position, deadline);
        let mut branching = Branching {
            forecaster: self.forecaster,
            refuted: self.refuted,
            node,
            timeline: &timeline,
            children: Vec::new(),
            work: 1,
        };
        branching.run(self.networks).ok_or(Halt::TooManyPayments)?;
        if self.budget.spend(branching.work + std::mem::take(&mut self.networks.work)) {
            return Err(Halt::Stopped);
        }
        let mut children: Vec<&Node<P>> = branching.children.iter().collect();
        children.sort_by_key(|child| (child.steps[GOAL - 1], child.position.roads, child.position.step));
        if node.position.points + 1 == GOAL {
            return self.settle_all(&node.position, &children);
        }
        if self.is_helping && node.position.points <= 2 {
            children.reverse();
        }
        let mut weakest = Closed::ByPosition;
        for child in children {
            let deadline = self.deadline.load(Relaxed);
            if child.steps[GOAL - 1] <= deadline
                && !self.refuted.rules_out(&child.position, child.purse, deadline)
            {
                let closed = self.explore(child)?;
                if closed == Closed::ByPosition {
                    self.refuted.insert(&child.position, child.purse, self.deadline.load(Relaxed));
                }
                weakest = weakest.max(closed);
            }
        }
        Ok(weakest)
    }

    fn settle_all(&mut self, parent: &Position, leaves: &[&Node<P>]) -> Result<Closed, Halt> {
        // The last point earns nothing, so if one settlement cannot be paid for, nor can a further one.
        let mut too_many_roads = u32::MAX;
        for Node { position, .. } in leaves {
            if position.site_count() == parent.site_count() {
                self.settle(position)?;
            } else if position.roads < too_many_roads && self.settle(position)? == OrderVerdict::Unaffordable
            {
                too_many_roads = position.roads;
            }
        }
        let is_any_in_time = leaves.iter().any(|leaf| leaf.position.step <= self.deadline.load(Relaxed));
        Ok(if is_any_in_time { Closed::ByOrders } else { Closed::ByPosition })
    }

    /// Lowers the deadline until the leaf's order is known to miss it.
    fn settle(&mut self, leaf: &Position) -> Result<OrderVerdict, Halt> {
        let mut retreat = 1;
        loop {
            let deadline = self.deadline.load(Relaxed);
            if leaf.step > deadline {
                return Ok(OrderVerdict::Refuted);
            }
            let next =
                match self.settler.settle(&leaf.order, deadline, self.networks, retreat == 1, self.budget) {
                    OrderVerdict::Planned(steps) => steps.min(deadline) - 1,
                    OrderVerdict::Undecided if self.budget.is_exhausted() => return Err(Halt::Stopped),
                    OrderVerdict::Undecided => {
                        retreat *= 2;
                        deadline.saturating_sub(retreat / 2).max(leaf.step - 1)
                    }
                    refuted => return Ok(refuted),
                };
            self.deadline.fetch_min(next, Relaxed);
        }
    }
}
