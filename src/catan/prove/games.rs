//! The tables that serve every deadline up to a horizon, and how fine they are made.

use std::sync::Arc;

use crate::budget::Budget;
use crate::catan::inference::Stopped;
use crate::catan::inference::choices::Choices;
use crate::catan::inference::game::{Game, MAX_MARKS, MAX_TABLE_COMPARISONS, table_comparisons};
use crate::catan::inference::node::Node;
use crate::catan::inference::scratch::Scratch;
use crate::catan::rules::economy::Economy;
use crate::catan::rules::income::Yield;
use crate::catan::{Scenario, Vertex};

const COMPARISONS_PER_WORK: u64 = 1000;
/// Writing an entry of the table takes as long as this many comparisons.
const ENTRY_COMPARISONS: u64 = 30;
/// A table takes about this many times the work of the one before.
const TABLE_GROWTH: u64 = 3;
/// Each table has twice the marks of the one before, and there are no more than this many.
const TABLE_SIZES: u32 = 7;
/// The work for the table behind [`hopeful_openings`]. Changing it changes which openings are exported.
const LISTING_WORK: u64 = 100_000;

#[derive(Debug, Clone)]
pub(super) struct Games {
    /// What nodes are bounded in.
    pub(super) relaxed: Arc<Game>,
    /// What plans are made in. Unlike the other, it is never pooled.
    pub(super) real: Arc<Economy>,
    by_yield: Arc<[(Yield, Vertex)]>,
    yield_count: usize,
}

impl Games {
    /// With a table that has no mark between the start and the horizon.
    pub(super) fn coarsest(scenario: &Scenario, horizon: u32, budget: &Budget) -> Self {
        budget.spend(u64::from(horizon) / 50 + scenario.map().size() as u64 / 5);
        let pooled = Arc::new(Economy::new(scenario, horizon).pooled());
        let real = if pooled.rate == 1 { Arc::new(Economy::new(scenario, horizon)) } else { Arc::clone(&pooled) };
        let mut by_yield = Vec::from_iter(pooled.map.vertices().map(|vertex| (pooled.income.yield_at(vertex), vertex)));
        by_yield.sort_unstable();
        let yield_count = by_yield.chunk_by(|one, other| one.0 == other.0).count();
        let relaxed = Game::new(pooled, horizon, || false).expect("nothing stops it");
        Self { relaxed: Arc::new(relaxed), real, by_yield: by_yield.into(), yield_count }
    }

    /// The grains that a table may have, the coarsest first.
    fn grains(&self) -> impl Iterator<Item = u32> {
        let horizon = self.real.horizon;
        let grains = (0..TABLE_SIZES).rev().map(move |halvings| horizon.div_ceil(MAX_MARKS >> halvings));
        grains.filter(move |&grain| table_comparisons(self.yield_count, horizon, grain) <= MAX_TABLE_COMPARISONS)
    }

    fn table_work(&self) -> u64 {
        let entries = u64::from(self.real.horizon / self.relaxed.grain).pow(2);
        (self.relaxed.comparisons + ENTRY_COMPARISONS * entries) / COMPARISONS_PER_WORK
    }

    /// The next finer grain, if its table is expected to take no more than this much work.
    pub(super) fn finer_grain(&self, work: u64) -> Option<u32> {
        let finer = self.grains().find(|&grain| grain < self.relaxed.grain);
        finer.filter(|_| TABLE_GROWTH * self.table_work() <= work)
    }

    /// With the finest table that takes about this much work.
    pub(super) fn refined(mut self, work: u64, budget: &Budget) -> Result<Self, Stopped> {
        while let Some(grain) = self.finer_grain(work) {
            self = self.with_grain(grain, budget)?;
        }
        Ok(self)
    }

    pub(super) fn with_grain(&self, grain: u32, budget: &Budget) -> Result<Self, Stopped> {
        let relaxed = Game::new(Arc::clone(&self.relaxed.economy), grain, || budget.is_signalled())?;
        let games = Self { relaxed: Arc::new(relaxed), ..self.clone() };
        budget.spend(games.table_work());
        Ok(games)
    }

    /// The vertices that earn as this one does.
    pub(super) fn vertices_like(&self, vertex: Vertex) -> Vec<Vertex> {
        let own = self.relaxed.income.yield_at(vertex);
        let from = self.by_yield.partition_point(|&(other, _)| other < own);
        self.by_yield[from..].iter().take_while(|&&(other, _)| other == own).map(|&(_, vertex)| vertex).collect()
    }

    /// The openings that pass the forecast for the horizon.
    pub(super) fn openings(&self, scratch: &mut Scratch) -> Choices {
        let root = Node::root(self.real.horizon, self.relaxed.grain).expect("a horizon is at least one step");
        Choices::of(&self.relaxed, scratch, root)
    }
}

/// The openings from which the forecast does not rule out a plan by `deadline`, the most promising first.
pub(crate) fn hopeful_openings(scenario: &Scenario, deadline: u32) -> Vec<Vertex> {
    let budget = &Budget::unlimited();
    let games = Games::coarsest(scenario, deadline, budget);
    let games = games.refined(LISTING_WORK, budget).expect("nothing stops it");
    let mut openings = games.openings(&mut Scratch::default());
    openings.list.sort_by_key(|choice| choice.promise);
    openings.list.iter().filter_map(|choice| openings.place_of(choice.target)).collect()
}
