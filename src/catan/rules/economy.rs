//! A game's costs and income up to a horizon, and the arithmetic of paying.

use super::arithmetic::{deficit, minus, plus, total};
use super::grid::Region;
use super::income::{Income, Yield};
use super::instance::GOAL;
use super::worth::{Gain, Prices, Worth};
use crate::catan::{Scenario, Stock};

/// A lower cost or rate never harms a plan, so each is cut down to just above all that can be earned.
#[derive(Debug)]
pub(crate) struct Economy {
    pub(crate) map: Region,
    pub(crate) most_sites: usize,
    pub(crate) horizon: u32,
    pub(crate) income: Income,
    pub(crate) rate: i64,
    /// The price of a dear resource is no more than the rate.
    pub(crate) prices: Prices,
    pub(crate) upgrade: Stock,
    pub(crate) road: Stock,
    settlement: Stock,
    /// More than ten points can earn by the horizon.
    out_of_reach: i64,
}

impl Economy {
    pub(crate) fn new(scenario: &Scenario, horizon: u32) -> Self {
        let (map, income) = (scenario.map(), Income::new(scenario, horizon));
        let earned = |vertex| total(income.earned(&[income.yield_at(vertex)], horizon));
        let richest = map.vertices().map(earned).fold(1, i64::max);
        let out_of_reach = GOAL as i64 * richest + 1;
        let capped = |cost: Stock| cost.map(|amount| amount.min(out_of_reach));
        let rate = scenario.rate.min(out_of_reach);
        Self {
            map,
            most_sites: scenario.most_sites(),
            horizon,
            income,
            rate,
            prices: Prices::new(rate.min(i64::from(u32::MAX) / richest) as u32),
            upgrade: capped(scenario.upgrade_cost),
            road: capped(scenario.road_cost),
            settlement: capped(scenario.settlement_cost),
            out_of_reach,
        }
    }

    /// At a rate of 1 all stock is one pool. This counts it as the first resource, so that nothing is exchanged.
    pub(crate) fn pooled(mut self) -> Self {
        if self.rate == 1 {
            self.income.pool();
            for cost in [&mut self.settlement, &mut self.upgrade, &mut self.road] {
                *cost = [total(*cost).min(self.out_of_reach), 0, 0, 0];
            }
        }
        self
    }

    /// What points with these yields would have earned by `step`, had they stood from the start.
    #[inline(always)]
    pub(crate) fn earned(&self, yields: &[Yield], step: u32) -> Stock {
        self.income.earned(yields, step)
    }

    #[inline(always)]
    pub(crate) fn worth(&self, stock: Stock) -> Worth {
        self.prices.worth(stock)
    }

    /// The worth of what one point would have earned by `step`.
    #[inline(always)]
    pub(crate) fn gain(&self, own: Yield, step: u32) -> Gain {
        self.prices.gain(self.income.amounts(&[own], step))
    }

    /// The cost of a settlement and this many roads.
    #[inline(always)]
    pub(crate) fn settling(&self, roads: u32) -> Stock {
        plus(self.settlement, self.road.map(|amount| amount * i64::from(roads)))
            .map(|amount| amount.min(self.out_of_reach))
    }

    pub(crate) fn has_free_roads(&self) -> bool {
        self.road == [0; 4]
    }

    /// How many exchanges each resource of a balance can pay for.
    #[inline(always)]
    pub(crate) fn bundles(&self, balance: Stock) -> Stock {
        let mut bundles = balance;
        for amount in &mut bundles {
            *amount = ((*amount).max(0) as u32 / self.rate as u32).into();
        }
        bundles
    }

    /// Whether exchanges can make up every negative amount.
    #[inline(always)]
    pub(crate) fn can_clear(&self, balance: Stock) -> bool {
        let deficit = deficit(balance);
        deficit == 0 || total(self.bundles(balance)) >= deficit
    }

    /// By how much each amount changes when `sold` exchanges of each resource make up the negative ones.
    #[inline(always)]
    pub(crate) fn trade(&self, balance: Stock, sold: Stock) -> Stock {
        minus(balance.map(|amount| (-amount).max(0)), sold.map(|count| count * self.rate))
    }

    /// The exchanges that clear a balance by levelling down the resources with most to `spare`.
    pub(crate) fn sell_spare(&self, balance: Stock, mut spare: Stock) -> Stock {
        let bundles = self.bundles(balance);
        let mut left = deficit(balance);
        let mut sold = [0; 4];
        while left > 0
            && let Some(source) = (0..4)
                .filter(|&resource| sold[resource] < bundles[resource])
                .max_by_key(|&resource| spare[resource])
        {
            let count = (left / 3).clamp(1, bundles[source] - sold[source]);
            sold[source] += count;
            spare[source] -= count * self.rate;
            left -= count;
        }
        sold
    }
}
