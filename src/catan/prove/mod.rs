//! Branch and bound over builds. docs/catan.md says why each rule is valid.
//!
//! The search relaxes the roads, and with large costs the exchanges too. Each order that survives is
//! then settled exactly.

mod branch;
pub(crate) mod cheap;
mod completion;
mod dive;
mod dominance;
pub(crate) mod economy;
pub(crate) mod leaf;
mod max_income;
pub(crate) mod position;
pub(crate) mod steiner;
mod stock_bound;
#[cfg(test)]
mod tests;
pub(crate) mod valuation;

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU32, AtomicUsize};

use super::rules::instance::GOAL;
use super::{Scenario, Stock, Vertex};
use crate::budget::Budget;
use branch::Node;
use completion::{CompletionBound, Outset, Timeline};
use dive::{Dive, Halt};
use dominance::DominanceTable;
use economy::Economy;
use leaf::OrderSolver;
use max_income::MaxIncomeTable;
use position::Position;
use steiner::Networks;
use stock_bound::StockBound;
use valuation::Valuation;

/// A build of up to this many resources has few enough ways to pay that each can be tried.
const MAX_EXACT_COST: i64 = 28;

/// How a proof keeps track of the stock.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Bookkeeping {
    Exact,
    ByWorth,
}

impl Bookkeeping {
    pub(crate) fn suited_to(economy: &Economy) -> Self {
        let cheapest_point = economy.settling(2).iter().sum::<i64>().min(economy.upgrade.iter().sum());
        let is_small =
            cheapest_point <= MAX_EXACT_COST && economy.settling(0).iter().sum::<i64>() <= MAX_EXACT_COST;
        // At a rate of 1 only the total matters, so its worth is exact.
        if is_small && economy.rate > 1 { Self::Exact } else { Self::ByWorth }
    }
}

#[derive(Debug)]
struct Opening {
    vertex: Vertex,
    /// No plan that opens here ends by this step.
    misses: AtomicU32,
}

/// All that is proved about one game, kept from pass to pass.
#[derive(Debug)]
pub(crate) struct BranchAndBound {
    forecaster: CompletionBound,
    /// The most promising first.
    openings: Vec<Opening>,
    exact: DominanceTable<Stock>,
    by_worth: DominanceTable<Valuation>,
}

impl BranchAndBound {
    /// A prover for deadlines up to `horizon`. There is none if it is stopped.
    pub(crate) fn new(scenario: &Scenario, horizon: u32, budget: &Budget) -> Option<Self> {
        let economy = Economy::new(scenario, horizon);
        let envelope = MaxIncomeTable::new(&economy, budget)?;
        let mut prover = Self {
            forecaster: CompletionBound::new(economy, envelope),
            openings: Vec::new(),
            exact: DominanceTable::new(),
            by_worth: DominanceTable::new(),
        };
        for vertex in scenario.map().vertices() {
            let misses =
                prover.root::<Stock>(vertex, horizon).map_or(horizon, |root| root.steps[GOAL - 1] - 1);
            prover.openings.push(Opening { vertex, misses: misses.into() });
            if budget.spend(2) {
                return None;
            }
        }
        prover.openings.sort_by_key(|opening| opening.misses.load(Relaxed));
        Some(prover)
    }

    pub(crate) fn economy(&self) -> &Economy {
        &self.forecaster.economy
    }

    /// No plan has fewer steps.
    pub(crate) fn lower_bound(&self) -> u32 {
        self.openings.iter().map(|opening| opening.misses.load(Relaxed)).min().unwrap_or(0) + 1
    }

    /// The openings that may end by the deadline, as far as is proved.
    pub(crate) fn openings_by(&self, deadline: u32) -> impl Iterator<Item = Vertex> {
        self.openings
            .iter()
            .filter(move |opening| opening.misses.load(Relaxed) < deadline)
            .map(|opening| opening.vertex)
    }

    fn root<P: StockBound>(&self, vertex: Vertex, deadline: u32) -> Option<Node<P>> {
        let mut root = Node {
            position: Position::default().with(self.economy(), vertex, 0, 0),
            purse: P::EMPTY,
            steps: [0; GOAL],
        };
        let (nothing, chosen) = (Position::default(), Some(self.economy().income.yield_at(vertex)));
        let outset = Outset {
            timeline: &Timeline::new(&nothing, deadline),
            chosen,
            sites: 1,
            roads: 0,
            offset: Valuation::ZERO,
        };
        self.forecaster.forecast(&outset, &mut root.steps).then_some(root)
    }

    /// Searches for plans that end by `deadline`, until `stop`. Returns false if the bookkeeping does not suit.
    pub(crate) fn pass(
        &self,
        bookkeeping: Bookkeeping,
        settler: OrderSolver,
        deadline: u32,
        budget: &Budget,
    ) -> bool {
        match bookkeeping {
            Bookkeeping::Exact => self.pass_with(&self.exact, settler, deadline, budget),
            Bookkeeping::ByWorth => self.pass_with(&self.by_worth, settler, deadline, budget),
        }
    }

    fn pass_with<P: StockBound>(
        &self,
        refuted: &DominanceTable<P>,
        settler: OrderSolver,
        deadline: u32,
        budget: &Budget,
    ) -> bool {
        let (deadline, turn, is_unsuited) =
            (AtomicU32::new(deadline), AtomicUsize::new(0), crate::budget::Signal::default());
        let (budget, count) = (budget.until(&is_unsuited), self.openings.len());
        {
            let mut networks = Networks::default();
            // Each opening comes up twice. The second time, a thread helps with one that is still open.
            while let turn = turn.fetch_add(1, Relaxed)
                && turn < 2 * count
                && !budget.is_exhausted()
            {
                let Opening { vertex, misses } = &self.openings[turn % count];
                if misses.load(Relaxed) >= deadline.load(Relaxed) {
                    continue;
                }
                let (forecaster, networks, is_helping) = (&self.forecaster, &mut networks, turn >= count);
                let mut dive = Dive {
                    forecaster,
                    refuted,
                    settler,
                    deadline: &deadline,
                    opening_misses: misses,
                    is_helping,
                    networks,
                    budget: &budget,
                };
                match self.root(*vertex, deadline.load(Relaxed)).map(|root| dive.explore(&root)) {
                    None | Some(Ok(_)) => _ = misses.fetch_max(deadline.load(Relaxed), Relaxed),
                    Some(Err(Halt::TooManyPayments)) => is_unsuited.raise(),
                    Some(Err(Halt::Stopped | Halt::Overtaken)) => {}
                }
            }
        }
        !is_unsuited.is_raised()
    }
}
