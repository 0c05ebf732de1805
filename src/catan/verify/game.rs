//! A game up to one deadline: its costs, what each vertex earns, and the most that any does.

use super::worth::{LISTS, Worth};
use crate::catan::rules::arithmetic::{plus, total};
use crate::catan::rules::ceiling::fewest_roads;
use crate::catan::rules::grid::Region;
use crate::catan::rules::income::{Income, Yield};
use crate::catan::rules::instance::GOAL;
use crate::catan::{Scenario, Stock, Vertex};
use crate::certificate::{Flaw, require};
use crate::cpu::vectorised;

pub(crate) const MAX_MARKS: u32 = 768;
/// The table may take this many comparisons of a worth, which is some seconds.
pub(crate) const MAX_TABLE_COMPARISONS: u64 = 1 << 32;
/// This many yields are compared in one visit to an entry of the table.
const BATCH: usize = 64;

/// The worth of some income. The dear price is low enough for it to fit.
type Gain = [u32; LISTS];

/// A lower cost or rate never harms a plan, so each is cut down to just above all that can be earned.
#[derive(Debug)]
pub(crate) struct Game {
    pub(super) map: Region,
    pub(super) most_sites: usize,
    pub(super) deadline: u32,
    pub(crate) rate: i64,
    /// The price of a dear resource. It is no more than the rate.
    pub(super) dear: i64,
    pub(super) upgrade: Stock,
    settlement: Stock,
    road: Stock,
    out_of_reach: i64,
    income: Income,
    /// The steps from one mark to the next.
    pub(super) grain: u32,
    pub(super) mark_count: usize,
    /// By the mark at which earning starts, then the one at which it ends: the most that any vertex earns.
    best: Vec<Gain>,
    /// Of a settlement, an upgrade and a road.
    prices: [Worth; 3],
}

impl Game {
    pub(crate) fn new(
        scenario: &Scenario,
        deadline: u32,
        grain: u32,
        is_stopped: impl Fn() -> bool,
    ) -> Result<Self, Flaw> {
        require!(grain > 0 && deadline.div_ceil(grain) <= MAX_MARKS, "the table has too many marks");
        let mark_count = deadline.div_ceil(grain) as usize + 1;
        let income = Income::new(scenario, deadline);
        let yields = income.distinct_yields();
        let comparisons = (yields.len() * mark_count * mark_count / 2) as u64;
        require!(comparisons <= MAX_TABLE_COMPARISONS, "the table would take too long");
        let richest = yields.iter().map(|&own| total(income.earned(&[own], deadline))).fold(1, i64::max);
        let out_of_reach = GOAL as i64 * richest + 1;
        let rate = scenario.rate.min(out_of_reach);
        let dear = rate.min(i64::from(u32::MAX) / richest);
        let [settlement, upgrade, road] =
            [scenario.settlement_cost, scenario.upgrade_cost, scenario.road_cost]
                .map(|cost| if rate == 1 { [total(cost), 0, 0, 0] } else { cost })
                .map(|cost| cost.map(|amount| amount.min(out_of_reach)));
        let mut game = Self {
            map: scenario.map(),
            most_sites: scenario.most_sites(),
            deadline,
            rate,
            dear,
            upgrade,
            settlement,
            road,
            out_of_reach,
            income,
            grain,
            mark_count,
            best: vec![[0; LISTS]; mark_count * mark_count],
            prices: [settlement, upgrade, road].map(|cost| Worth::of(cost, dear)),
        };
        for batch in yields.chunks(BATCH) {
            require!(!is_stopped(), "the run has ended");
            vectorised(
                #[inline(always)]
                || game.tabulate(batch),
            );
        }
        Ok(game)
    }

    #[inline(always)]
    fn tabulate(&mut self, yields: &[Yield]) {
        let mut earned: Vec<Gain> = Vec::with_capacity(self.mark_count * yields.len());
        for mark in 0..self.mark_count as u32 {
            for &own in yields {
                earned.push(self.worth(self.earned(&[own], self.step_of(mark))).0.map(|worth| worth as u32));
            }
        }
        let by_mark = Vec::from_iter(earned.chunks(yields.len()));
        for (start, row) in self.best.chunks_mut(self.mark_count).enumerate() {
            for (entry, by_end) in row.iter_mut().zip(&by_mark).skip(start + 1) {
                let mut best = *entry;
                for (earlier, later) in by_mark[start].iter().zip(*by_end) {
                    for list in 0..LISTS {
                        best[list] = best[list].max(later[list] - earlier[list]);
                    }
                }
                *entry = best;
            }
        }
    }

    /// At a rate of 1 all stock is one pool, which is counted as the first resource.
    #[inline(always)]
    pub(super) fn yield_at(&self, vertex: Vertex) -> Yield {
        self.income.yield_at(vertex).map(|cell| if self.rate == 1 { cell & !3 } else { cell })
    }

    /// What points with these yields would have earned by `step`, had they stood from the start.
    #[inline(always)]
    pub(crate) fn earned(&self, yields: &[Yield], step: u32) -> Stock {
        self.income.earned(yields, step)
    }

    #[inline(always)]
    pub(super) fn worth(&self, stock: Stock) -> Worth {
        Worth::of(stock, self.dear)
    }

    #[inline(always)]
    pub(super) fn step_of(&self, mark: u32) -> u32 {
        (mark * self.grain).min(self.deadline)
    }

    /// Where the table has a point that is built at this step or later.
    #[inline(always)]
    pub(super) fn row(&self, built: u32) -> usize {
        (built / self.grain) as usize * self.mark_count
    }

    /// The most that points with these rows have earned by a mark.
    #[inline(always)]
    pub(super) fn most_earned(&self, rows: &[usize], mark: u32) -> Worth {
        let mut sum = Worth::ZERO;
        for row in rows {
            let gain = &self.best[row + mark as usize];
            for (sum, &gain) in sum.0.iter_mut().zip(gain) {
                *sum += i64::from(gain);
            }
        }
        sum
    }

    pub(crate) fn has_free_roads(&self) -> bool {
        self.road == [0; 4]
    }

    /// The cost of a settlement and this many roads.
    #[inline(always)]
    pub(super) fn settling(&self, roads: u32) -> Stock {
        let cost = plus(self.settlement, self.road.map(|amount| amount * i64::from(roads)));
        cost.map(|amount| amount.min(self.out_of_reach))
    }

    /// Per later point, the least worth of all that leads to it from this many points, sites and roads.
    #[inline(always)]
    pub(super) fn bills(&self, points: usize, sites: usize, roads: u32) -> [Worth; GOAL] {
        let [settlement, upgrade, road] = self.prices;
        let mut bills = [Worth::GREATEST; GOAL];
        let mut for_sites = Worth::ZERO;
        let mut roads_billed = i64::from(roads);
        for all_sites in sites..=self.most_sites.min(sites + GOAL - points) {
            while roads_billed < fewest_roads(all_sites) {
                for_sites = for_sites + road;
                roads_billed += 1;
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
