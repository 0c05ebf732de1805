//! A game's costs and income up to a horizon, and the arithmetic of paying.

use super::valuation::Prices;
use crate::catan::rules::arithmetic::{deficit, minus, plus, total};
use crate::catan::rules::grid::Region;
use crate::catan::rules::income::Income;
use crate::catan::rules::instance::GOAL;
use crate::catan::{Scenario, Stock};

#[derive(Debug)]
pub(crate) struct Economy {
    pub(crate) map: Region,
    pub(crate) most_sites: usize,
    pub(crate) horizon: u32,
    pub(crate) income: Income,
    pub(crate) prices: Prices,
    pub(crate) rate: i64,
    pub(crate) upgrade: Stock,
    pub(crate) road: Stock,
    settlement: Stock,
    /// More than can ever be earned. Rates and costs are cut down to this, so nothing overflows.
    out_of_reach: i64,
}

impl Economy {
    pub(crate) fn new(scenario: &Scenario, horizon: u32) -> Self {
        let out_of_reach = 4 * GOAL as i64 * i64::from(horizon) + 1;
        let capped = |cost: Stock| cost.map(|amount| amount.min(out_of_reach));
        let rate = scenario.rate.min(out_of_reach);
        Self {
            map: scenario.map(),
            most_sites: scenario.most_sites(),
            horizon,
            income: Income::new(scenario, horizon),
            prices: Prices::new(rate, out_of_reach),
            rate,
            upgrade: capped(scenario.upgrade_cost),
            road: capped(scenario.road_cost),
            settlement: capped(scenario.settlement_cost),
            out_of_reach,
        }
    }

    /// The cost of a settlement and this many roads.
    #[inline]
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
