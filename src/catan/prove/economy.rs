//! A game's costs and income up to a horizon, and the arithmetic of paying.

use crate::catan::prove::valuation::Prices;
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
        let [settlement, upgrade, road] =
            [scenario.settlement_cost, scenario.upgrade_cost, scenario.road_cost]
                .map(|cost| cost.map(|amount| amount.min(out_of_reach)));
        let rate = scenario.rate.min(out_of_reach);
        let (map, most_sites, income) =
            (scenario.map(), scenario.most_sites(), Income::new(scenario, horizon));
        Self {
            map,
            most_sites,
            horizon,
            income,
            prices: Prices::new(rate),
            rate,
            upgrade,
            road,
            settlement,
            out_of_reach,
        }
    }

    /// The cost of a settlement and this many roads.
    pub(crate) fn settling(&self, roads: u32) -> Stock {
        std::array::from_fn(|resource| {
            (self.settlement[resource] + self.road[resource] * i64::from(roads)).min(self.out_of_reach)
        })
    }

    pub(crate) fn has_free_roads(&self) -> bool {
        self.road == [0; 4]
    }

    /// How many exchanges each resource of a balance can pay for.
    #[inline]
    pub(crate) fn bundles(&self, balance: Stock) -> Stock {
        balance.map(|amount| if amount < self.rate { 0 } else { i64::from(amount as u32 / self.rate as u32) })
    }

    /// Whether exchanges can make up every negative amount.
    #[inline]
    pub(crate) fn can_clear(&self, balance: Stock) -> bool {
        let deficit = deficit(balance);
        deficit == 0 || self.bundles(balance).iter().sum::<i64>() >= deficit
    }

    /// By how much each amount changes when `sold` exchanges of each resource make up the negative ones.
    #[inline]
    pub(crate) fn trade(&self, balance: Stock, sold: Stock) -> Stock {
        std::array::from_fn(|resource| (-balance[resource]).max(0) - self.rate * sold[resource])
    }

    /// The exchanges that clear a balance by levelling down the resources with most to `spare`.
    pub(crate) fn sell_spare(&self, balance: Stock, mut spare: Stock) -> Stock {
        let (bundles, mut left, mut sold) = (self.bundles(balance), deficit(balance), [0; 4]);
        while let Some(source) = (0..4)
            .filter(|&resource| left > 0 && sold[resource] < bundles[resource])
            .max_by_key(|&resource| spare[resource])
        {
            let count = (left / 6).clamp(1, bundles[source] - sold[source]);
            sold[source] += count;
            spare[source] -= count * self.rate;
            left -= count;
        }
        sold
    }
}

/// How many units a balance lacks.
#[inline]
pub(crate) fn deficit(balance: Stock) -> i64 {
    balance.iter().map(|amount| (-amount).max(0)).sum()
}

#[inline]
pub(crate) fn plus(one: Stock, other: Stock) -> Stock {
    std::array::from_fn(|resource| one[resource] + other[resource])
}

#[inline]
pub(crate) fn minus(one: Stock, other: Stock) -> Stock {
    std::array::from_fn(|resource| one[resource] - other[resource])
}

/// The first number from `low` to `high` at which a condition holds that then keeps holding. It is
/// usually near `low`, so the search gallops from there.
#[inline]
pub(crate) fn first_where(mut low: u32, high: u32, mut holds: impl FnMut(u32) -> bool) -> Option<u32> {
    let mut stride = 0;
    let mut found = loop {
        let probe = low.saturating_add(stride).min(high);
        if low > high {
            return None;
        } else if holds(probe) {
            break probe;
        }
        (low, stride) = (probe + 1, 3 * stride + 2);
    };
    while low < found {
        let middle = low.midpoint(found);
        if holds(middle) { found = middle } else { low = middle + 1 }
    }
    Some(found)
}
