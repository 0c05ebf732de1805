//! What every node of a tree shares: the economy, the most that any vertex earns, and the least that points cost.

use std::ops::Deref;
use std::sync::{Arc, OnceLock};

use super::Stopped;
use crate::catan::rules::arithmetic::total;
use crate::catan::rules::ceiling::fewest_roads;
use crate::catan::rules::economy::Economy;
use crate::catan::rules::income::Yield;
use crate::catan::rules::instance::GOAL;
use crate::catan::rules::worth::{Gain, Worth};
use crate::cpu::widely_vectorised;

/// A table of incomes has no more marks than this, after the one at step 0.
pub(crate) const MAX_MARKS: u32 = 768;
/// A table of incomes may take this many comparisons of a gain, which is some seconds.
pub(crate) const MAX_TABLE_COMPARISONS: u64 = 1 << 32;
/// This many yields are compared in one visit to a tile of the table, which has this many marks a side.
const BATCH: usize = 64;
const TILE: usize = 6;
/// Working out a gain takes as long as this many comparisons.
const GAIN_COMPARISONS: usize = 5;
/// Once this many roads stand, no number of sites is sure to need more.
const ENOUGH_ROADS: usize = fewest_roads(GOAL) as usize;

/// Per later point, the least worth of all the builds up to it.
pub(super) type Bills = [Worth; GOAL];

#[derive(Debug)]
pub(crate) struct Game {
    pub(crate) economy: Arc<Economy>,
    /// The steps from one mark to the next.
    pub(crate) grain: u32,
    pub(super) mark_count: usize,
    /// By the mark at which earning starts, then the one at which it ends: the most that any vertex earns.
    best: Vec<Gain>,
    /// About how long the table took.
    pub(crate) comparisons: u64,
    /// By the points, the sites and the roads that stand. Each is worked out when it is first needed.
    bills: Vec<OnceLock<Box<Bills>>>,
}

impl Deref for Game {
    type Target = Economy;

    #[inline(always)]
    fn deref(&self) -> &Economy {
        &self.economy
    }
}

/// About the most comparisons that a table of incomes takes.
pub(crate) fn table_comparisons(yield_count: usize, horizon: u32, grain: u32) -> u64 {
    yield_count as u64 * u64::from(horizon.div_ceil(grain) + 1).pow(2) / 2
}

impl Game {
    pub(crate) fn new(economy: Arc<Economy>, grain: u32, is_stopped: impl Fn() -> bool) -> Result<Self, Stopped> {
        let mark_count = economy.horizon.div_ceil(grain) as usize + 1;
        let mut yields = economy.income.distinct_yields();
        // The rich ones set entries that most of the others cannot beat.
        yields.sort_by_cached_key(|&own| -total(economy.earned(&[own], economy.horizon)));
        let best = vec![Gain::ZERO; mark_count * mark_count];
        let bills = vec![OnceLock::new(); (GOAL + 1) * (GOAL + 1) * (ENOUGH_ROADS + 1)];
        let mut game = Self { economy, grain, mark_count, best, comparisons: 0, bills };
        for batch in yields.chunks(BATCH) {
            if is_stopped() {
                return Err(Stopped);
            }
            widely_vectorised(
                #[inline(always)]
                || game.tabulate(batch),
            );
        }
        Ok(game)
    }

    #[inline(always)]
    fn tabulate(&mut self, yields: &[Yield]) {
        let mut earned = Vec::with_capacity(self.mark_count * yields.len());
        for mark in 0..self.mark_count as u32 {
            for &own in yields {
                earned.push(self.gain(own, self.step_of(mark)));
            }
        }
        let by_mark = Vec::from_iter(earned.chunks(yields.len()));
        let tiles = Vec::from_iter((0..self.mark_count).step_by(TILE).map(|first| first..self.mark_count.min(first + TILE)));
        for (place, starts) in tiles.iter().enumerate() {
            for ends in &tiles[place..] {
                // A yield matters only if its longest interval in the tile beats the entry of the shortest.
                let least = self.best[(starts.end - 1) * self.mark_count + ends.start];
                let longest = by_mark[starts.start].iter().zip(by_mark[ends.end - 1]);
                for (own, (&earlier, later)) in longest.enumerate() {
                    if least.covers(later.since(earlier)) {
                        continue;
                    }
                    self.comparisons += (TILE * TILE) as u64;
                    for start in starts.clone() {
                        let (row, earlier) = (&mut self.best[start * self.mark_count..], by_mark[start][own]);
                        for end in ends.clone() {
                            row[end] = row[end].max(by_mark[end][own].since(earlier));
                        }
                    }
                }
            }
        }
        self.comparisons += (yields.len() * (tiles.len().pow(2) / 2 + GAIN_COMPARISONS * self.mark_count)) as u64;
    }

    pub(crate) fn memory(&self) -> u64 {
        size_of_val(&self.best[..]) as u64 + self.income.memory()
    }

    #[inline(always)]
    pub(super) fn step_of(&self, mark: u32) -> u32 {
        (mark * self.grain).min(self.horizon)
    }

    /// The first mark that is not before this step.
    #[inline(always)]
    pub(super) fn mark_from(&self, step: u32) -> u32 {
        step.div_ceil(self.grain)
    }

    /// Where the table has a point that is built at this step or later.
    #[inline(always)]
    pub(super) fn row(&self, built: u32) -> usize {
        (built / self.grain) as usize * self.mark_count
    }

    /// `worth`, plus the most that points with these rows have earned by a mark.
    #[inline(always)]
    pub(super) fn with_most_earned(&self, mut worth: Worth, rows: &[usize], mark: u32) -> Worth {
        for row in rows {
            worth = worth + self.best[row + mark as usize];
        }
        worth
    }

    /// The bills from this many points, sites and roads.
    #[inline(always)]
    pub(super) fn bills(&self, points: usize, sites: usize, roads: u32) -> &Bills {
        let roads = ENOUGH_ROADS.min(roads as usize);
        self.bills[(points * (GOAL + 1) + sites) * (ENOUGH_ROADS + 1) + roads]
            .get_or_init(|| Box::new(self.work_out_bills(points, sites, roads as i64)))
    }

    fn work_out_bills(&self, points: usize, sites: usize, mut roads: i64) -> Bills {
        let [settlement, upgrade, road] = [self.settling(0), self.upgrade, self.road].map(|cost| self.worth(cost));
        let mut bills = [Worth::GREATEST; GOAL];
        let mut for_sites = Worth::ZERO;
        for all_sites in sites..=self.most_sites.min(sites + GOAL - points) {
            while roads < fewest_roads(all_sites) {
                for_sites = for_sites + road;
                roads += 1;
            }
            let mut bill = for_sites;
            // No site has more than two points.
            for all_points in points + all_sites - sites..=GOAL.min(2 * all_sites) {
                if all_points > points {
                    bills[all_points - 1] = bills[all_points - 1].min(bill);
                }
                bill = bill + upgrade;
            }
            for_sites = for_sites + settlement;
        }
        bills
    }
}
