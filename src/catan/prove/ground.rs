//! The tables that serve every deadline up to a horizon, and the bound that they give at once.

use std::sync::Arc;

use super::bounding::{Bounding, Scratch};
use super::districts::Tables;
use super::economy::Economy;
use super::max_income::MaxIncomeTable;
use super::node::Node;
use super::offer::Offers;
use crate::bound::Bound;
use crate::budget::Budget;
use crate::catan::rules::grid::Region;
use crate::catan::{Scenario, Vertex};

/// The work for the table behind [`hopeful_openings`]. Changing it changes which openings are exported.
const LISTING_WORK: u64 = 100_000;

#[derive(Debug)]
pub(super) struct Ground {
    pub(super) economy: Arc<Economy>,
    tables: Tables,
    yield_count: usize,
}

impl Ground {
    /// A ground whose table takes about this much work. There is none if it is stopped.
    pub(super) fn new(
        economy: Arc<Economy>,
        districts: Vec<Region>,
        work: u64,
        budget: &Budget,
    ) -> Option<Self> {
        let yield_count = economy.income.distinct_yields().len();
        let grain = MaxIncomeTable::grain_for(economy.horizon, yield_count, 1 << districts.len(), work);
        budget.spend(u64::from(economy.horizon) / 50 + economy.map.size() as u64 / 10);
        Some(Self { tables: Tables::new(&economy, districts, grain, budget)?, economy, yield_count })
    }

    /// Whether this much work would give a table for this horizon that is twice as fine.
    pub(super) fn is_coarse_for(&self, horizon: u32, work: u64) -> bool {
        2 * MaxIncomeTable::grain_for(horizon, self.yield_count, self.tables.all() + 1, work)
            <= self.tables.of(0).grain
    }

    pub(super) fn memory(&self) -> u64 {
        self.economy.income.memory() + (self.tables.all() as u64 + 1) * self.tables.of(0).memory()
    }

    pub(super) fn bounding<'a>(&'a self, deadline: u32, scratch: &'a mut Scratch) -> Bounding<'a> {
        Bounding { economy: &self.economy, tables: &self.tables, deadline, scratch }
    }

    /// The openings that pass the forecast for the horizon, each with its earliest end, the soonest first.
    fn openings(&self, scratch: &mut Scratch) -> impl Iterator<Item = (Vertex, u32)> + use<> {
        let horizon = self.economy.horizon;
        let choices = self
            .bounding(horizon, scratch)
            .choices(&Node::root(&self.economy, horizon, true), &mut Offers::default());
        choices.into_iter().map(|choice| (choice.vertex, choice.promise[0]))
    }

    pub(super) fn forecast_bound(&self, scratch: &mut Scratch) -> Bound {
        let soonest = self.openings(scratch).next().map_or(self.economy.horizon + 1, |(_, end)| end);
        let reason = format!(
            "no opening can pay for ten points in {} steps, even if each later point is on the best vertex",
            soonest - 1
        );
        Bound::at_least(soonest.into(), "forecast", reason)
    }
}

/// The openings from which the forecast does not rule out a plan by `deadline`.
pub(crate) fn hopeful_openings(scenario: &Scenario, deadline: u32) -> Vec<Vertex> {
    let ground = Ground::new(
        Arc::new(Economy::new(scenario, deadline)),
        Vec::new(),
        LISTING_WORK,
        &Budget::unlimited(),
    );
    let ground = ground.expect("only a budget's end stops the listing");
    ground.openings(&mut Scratch::default()).map(|(vertex, _)| vertex).collect()
}
