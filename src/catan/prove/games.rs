//! The tables that serve every deadline up to a horizon, and how fine they are made.

use std::sync::Arc;

use super::params::SearchParams;
use crate::budget::Budget;
use crate::catan::inference::Stopped;
use crate::catan::inference::choices::Choices;
use crate::catan::inference::districts::District;
use crate::catan::inference::districts::Districts;
use crate::catan::inference::game::Game;
use crate::catan::inference::node::Node;
use crate::catan::inference::rule::Precision;
use crate::catan::inference::scratch::Scratch;
use crate::catan::inference::table::{MAX_MARKS, TableLayout};
use crate::catan::rules::arithmetic::total;
use crate::catan::rules::economy::Economy;
use crate::catan::rules::grid::Region;
use crate::catan::rules::income::Yield;
use crate::catan::{Scenario, Vertex};

const COMPARISONS_PER_WORK: u64 = 1000;
/// A table takes about this many times the work of the one before.
const TABLE_GROWTH: u64 = 3;
/// Each table has twice the marks of the one before, and there are no more than this many.
const TABLE_SIZES: u32 = 7;
/// A vertex is rich if it earns twice as much as the one at this rank, or as the best of the poorer half.
const REFERENCE_RANK: usize = 200;
/// The work for the table behind [`hopeful_openings`]. Changing it changes which openings are exported.
const LISTING_WORK: u64 = 100_000;

#[derive(Debug, Clone)]
pub(super) struct Games {
    /// What nodes are bounded in.
    pub(super) relaxed: Arc<Game>,
    /// What plans are made in. Unlike the other, it is never pooled.
    pub(super) real: Arc<Economy>,
    /// The districts that the map has, whether or not the table has them.
    pub(super) rich_patches: Districts,
    by_yield: Arc<[(Yield, Vertex)]>,
    yield_count: usize,
}

impl Games {
    /// With a table that has no mark between the start and the horizon.
    pub(super) fn coarsest(scenario: &Scenario, horizon: u32, budget: &Budget) -> Self {
        budget.spend(u64::from(horizon) / 50 + scenario.map().size() as u64 / 5);
        let pooled = Arc::new(Economy::new(scenario, horizon).pooled());
        let real =
            if pooled.rate == 1 { Arc::new(Economy::new(scenario, horizon)) } else { Arc::clone(&pooled) };
        let mut by_yield =
            Vec::from_iter(pooled.map.vertices().map(|vertex| (pooled.income.yield_at(vertex), vertex)));
        by_yield.sort_unstable();
        let yield_count = by_yield.chunk_by(|one, other| one.0 == other.0).count();
        let rich_patches = rich_patches(&pooled);
        let relaxed =
            Game::new(pooled, TableLayout::without_districts(horizon), || false).expect("nothing stops it");
        Self { relaxed: Arc::new(relaxed), real, rich_patches, by_yield: by_yield.into(), yield_count }
    }

    pub(super) fn layout(&self) -> TableLayout {
        self.relaxed.table.layout
    }

    /// The districts that the table should have. Once it has them, it keeps them.
    pub(super) fn districts(&self, are_due: bool) -> Districts {
        if are_due { self.rich_patches } else { self.layout().districts }
    }

    fn table_work(&self) -> u64 {
        self.relaxed.table.comparisons / COMPARISONS_PER_WORK
    }

    /// The next finer layout, if its table is expected to take no more than this much work.
    pub(super) fn finer_layout(&self, work: u64) -> Option<TableLayout> {
        let (horizon, layout) = (self.real.horizon, self.layout());
        let mut grains = (0..TABLE_SIZES).rev().map(|halvings| horizon.div_ceil(MAX_MARKS >> halvings));
        let finer = TableLayout { grain: grains.find(|&grain| grain < layout.grain)?, ..layout };
        (finer.is_allowed(horizon, self.yield_count) && TABLE_GROWTH * self.table_work() <= work)
            .then_some(finer)
    }

    /// With these districts, and the finest table that takes about this much work.
    pub(super) fn refined(
        mut self,
        districts: Districts,
        work: u64,
        budget: &Budget,
    ) -> Result<Self, Stopped> {
        if districts != self.layout().districts {
            self = self.with_layout(TableLayout { grain: self.real.horizon, districts }, budget)?;
        }
        while let Some(layout) = self.finer_layout(work) {
            self = self.with_layout(layout, budget)?;
        }
        Ok(self)
    }

    pub(super) fn with_layout(&self, layout: TableLayout, budget: &Budget) -> Result<Self, Stopped> {
        let relaxed = Game::new(Arc::clone(&self.relaxed.economy), layout, || budget.is_signalled())?;
        let games = Self { relaxed: Arc::new(relaxed), ..self.clone() };
        budget.spend(games.table_work());
        Ok(games)
    }

    /// The root, for a deadline up to the horizon.
    pub(super) fn root(&self, deadline: u32, precision: Precision) -> Node {
        let root = Node::root(deadline, self.layout().grain).expect("a deadline is at least one step");
        root.with_precision(Precision { table: self.layout(), ..precision })
    }

    /// The vertices that earn as this one does.
    pub(super) fn vertices_like(&self, vertex: Vertex) -> Vec<Vertex> {
        let own = self.relaxed.income.yield_at(vertex);
        let from = self.by_yield.partition_point(|&(other, _)| other < own);
        self.by_yield[from..]
            .iter()
            .take_while(|&&(other, _)| other == own)
            .map(|&(_, vertex)| vertex)
            .collect()
    }

    /// The openings that pass the forecast for the horizon.
    pub(super) fn openings(&self, scratch: &mut Scratch) -> Choices {
        Choices::of(&self.relaxed, scratch, self.root(self.real.horizon, SearchParams::default().precision))
    }
}

/// The richest patches of land, if they are far richer than the rest. Free roads make no patch far away.
fn rich_patches(economy: &Economy) -> Districts {
    let income = |vertex| total(economy.earned(&[economy.income.yield_at(vertex)], economy.horizon));
    let mut ranked = Vec::from_iter(economy.map.vertices().map(|vertex| (-income(vertex), vertex)));
    let rank = REFERENCE_RANK.min(ranked.len() / 2);
    let (richer, &mut (reference, _), _) = ranked.select_nth_unstable(rank);
    richer.sort_unstable();
    let mut patches: Vec<Vec<Vertex>> = Vec::new();
    for &(_, vertex) in
        richer.iter().take_while(|&&(poverty, _)| poverty < 2 * reference && !economy.has_free_roads())
    {
        match patches.iter_mut().find(|patch| patch.iter().any(|other| other.distance(vertex) <= 1)) {
            Some(patch) => patch.push(vertex),
            None => patches.push(vec![vertex]),
        }
    }
    let district = |patch: &Vec<Vertex>| {
        let Region { low, high } = Region::around(patch.iter().copied());
        let centre = Vertex { row: low.row.midpoint(high.row), column: low.column.midpoint(high.column) };
        District { centre, radius: patch.iter().map(|vertex| vertex.distance(centre)).fold(0, u32::max) }
    };
    Districts::new(&Vec::from_iter(patches.iter().map(district)))
}

/// The openings from which the forecast does not rule out a plan by `deadline`, the most promising first.
pub(crate) fn hopeful_openings(scenario: &Scenario, deadline: u32) -> Vec<Vertex> {
    let budget = &Budget::unlimited();
    let games = Games::coarsest(scenario, deadline, budget);
    let games = games.refined(Districts::default(), LISTING_WORK, budget).expect("nothing stops it");
    let mut openings = games.openings(&mut Scratch::default());
    openings.list.sort_by_key(|choice| choice.promise);
    openings.list.iter().filter_map(|choice| openings.place_of(choice.target)).collect()
}
