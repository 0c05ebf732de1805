//! When each build can be made, and the most that can be earned by then.
//!
//! It comes from an easier game, in which each later point stands wherever it earns most under each price list.
//! The search has a finer forecast. This one is kept apart, so that the model is a check on the search.

use rustc_hash::FxHashMap;

use crate::catan::rules::ceiling::fewest_roads;
use crate::catan::rules::grid::Region;
use crate::catan::rules::income::{Income, Yield};
use crate::catan::rules::instance::GOAL;
use crate::catan::rules::order::Windows;
use crate::catan::rules::worth::{Prices, Worth};
use crate::catan::{Scenario, Stock, Vertex};

/// The easier game merges its periods into no more slots than this.
const MAX_SLOTS: usize = 256;
/// Any price up to the rate is valid, and this one keeps every worth in range.
const MAX_DEAR_PRICE: i64 = 1000;

/// The game's costs. One above all that can be earned is as good as any other such cost, and is capped.
pub(super) struct Tariff {
    pub(super) settlement: Stock,
    pub(super) upgrade: Stock,
    pub(super) road: Stock,
    pub(super) rate: i64,
    pub(super) most_earned: i64,
    prices: Prices,
}

impl Tariff {
    pub(super) fn new(scenario: &Scenario, periods: usize) -> Self {
        // Nine points earn, each from four cells.
        let most_earned = 4 * (GOAL as i64 - 1) * periods as i64;
        let capped = |amount: i64| amount.min(most_earned + 1);
        let [settlement, upgrade, road] =
            [scenario.settlement_cost, scenario.upgrade_cost, scenario.road_cost]
                .map(|cost| cost.map(capped));
        let rate = capped(scenario.rate);
        Self {
            settlement,
            upgrade,
            road,
            rate,
            most_earned,
            prices: Prices::new(rate.min(MAX_DEAR_PRICE) as u32),
        }
    }

    /// What the builds up to this one cost with at least these roads, for each number of settlements among them.
    pub(super) fn bills(&self, build: usize, roads: u32) -> impl Iterator<Item = Stock> {
        (build / 2..=build).map(move |sites| {
            let roads = fewest_roads(sites + 1).max(roads.into());
            let upgrades = (build - sites) as i64;
            [0, 1, 2, 3].map(|resource| {
                self.settlement[resource] * sites as i64
                    + self.upgrade[resource] * upgrades
                    + self.road[resource] * roads
            })
        })
    }

    pub(super) fn is_affordable(&self, build: usize, roads: u32, earned: Worth) -> bool {
        self.bills(build, roads).any(|bill| earned.covers(self.prices.worth(bill)))
    }
}

/// Limits on every plan that ends by the calendar's last step.
pub(super) struct Forecast {
    /// Per vertex, whether such a plan may open there.
    pub(super) may_open: Vec<bool>,
    pub(super) windows: Windows,
    /// By each build.
    pub(super) most_earned: [Worth; GOAL],
}

/// What the easier game allows from one opening. Its windows are in slots.
#[derive(Clone, Copy)]
struct Outlook {
    first: [usize; GOAL],
    last: [usize; GOAL],
    most_earned: [Worth; GOAL],
}

impl Outlook {
    fn or(self, other: Self) -> Self {
        Self {
            first: std::array::from_fn(|build| self.first[build].min(other.first[build])),
            last: std::array::from_fn(|build| self.last[build].max(other.last[build])),
            most_earned: std::array::from_fn(|build| self.most_earned[build].max(other.most_earned[build])),
        }
    }
}

impl Forecast {
    /// `calendar` has step 0, and then each step at which a build may be.
    pub(super) fn new(
        map: Region,
        income: &Income,
        tariff: &Tariff,
        calendar: &[u32],
        opening: Option<Vertex>,
    ) -> Self {
        let game = EasierGame::new(income, tariff, calendar);
        let mut outlooks: FxHashMap<Yield, Option<Outlook>> = FxHashMap::default();
        let mut may_open = |vertex: Vertex| {
            let own = income.yield_at(vertex);
            opening.is_none_or(|opening| opening == vertex)
                && outlooks.entry(own).or_insert_with(|| game.outlook(own)).is_some()
        };
        let may_open = map.vertices().map(&mut may_open).collect();
        let hopeless = Outlook { first: [0; GOAL], last: [0; GOAL], most_earned: [Worth::ZERO; GOAL] };
        let Outlook { first, last, most_earned } =
            outlooks.into_values().flatten().reduce(Outlook::or).unwrap_or(hopeless);
        let windows = std::array::from_fn(|build| (game.slots[first[build]].0, game.slots[last[build]].1));
        Self { may_open, windows, most_earned }
    }
}

struct EasierGame<'a> {
    income: &'a Income,
    prices: &'a Prices,
    /// The first and the last step of each. Slot 0 is the opening.
    slots: Vec<(u32, u32)>,
    /// The most that any point earns from the first step of one slot to the last of another.
    best_gains: Vec<Vec<Worth>>,
    /// Per build, each least cost of all so far.
    bills: [Vec<Worth>; GOAL],
}

impl<'a> EasierGame<'a> {
    fn new(income: &'a Income, tariff: &'a Tariff, calendar: &[u32]) -> Self {
        let (opening, periods) = calendar.split_at(1);
        let runs = [opening].into_iter().chain(periods.chunks(periods.len().div_ceil(MAX_SLOTS).max(1)));
        let slots = Vec::from_iter(runs.map(|run| (run[0], run[run.len() - 1])));
        let prices = &tariff.prices;
        let mut best_gains = vec![vec![Worth::ZERO; slots.len()]; slots.len()];
        for own in income.distinct_yields() {
            let worth = |step| prices.worth(income.earned(&[own], step));
            let by_end = Vec::from_iter(slots.iter().map(|&(_, last)| worth(last)));
            for (start, gains) in best_gains.iter_mut().enumerate() {
                let missed = worth(slots[start].0);
                for (gain, &earned) in gains.iter_mut().zip(&by_end).skip(start) {
                    *gain = gain.max(earned - missed);
                }
            }
        }
        let bills =
            std::array::from_fn(|build| tariff.bills(build, 0).map(|bill| prices.worth(bill)).collect());
        Self { income, prices, slots, best_gains, bills }
    }

    /// The most that the opening, and later points from these slots on, earn by the end of a slot.
    fn earned(&self, opening: Yield, later_points: &[usize], slot: usize) -> Worth {
        let own = self.prices.worth(self.income.earned(&[opening], self.slots[slot].1));
        later_points.iter().fold(own, |earned, &start| earned + self.best_gains[start][slot])
    }

    /// The earliest slot of each build, if one of them is held back until some slot. Nothing if that ends too late.
    fn earliest(&self, opening: Yield, (held, until): (usize, usize)) -> Option<[usize; GOAL]> {
        let mut slots = [0; GOAL];
        for build in 1..GOAL {
            let is_paid = |&slot: &usize| {
                let earned = self.earned(opening, &slots[1..build], slot);
                self.bills[build].iter().any(|&bill| earned.covers(bill))
            };
            let start = slots[build - 1].max(if build == held { until } else { 1 });
            slots[build] = (start..self.slots.len()).find(is_paid)?;
        }
        Some(slots)
    }

    fn outlook(&self, opening: Yield) -> Option<Outlook> {
        let first = self.earliest(opening, (0, 0))?;
        let mut last = [0; GOAL];
        for build in 1..GOAL {
            let later = Vec::from_iter(first[build] + 1..self.slots.len());
            last[build] =
                first[build] + later.partition_point(|&slot| self.earliest(opening, (build, slot)).is_some());
        }
        let most_earned =
            std::array::from_fn(|build| self.earned(opening, &first[1..build.max(1)], last[build]));
        Some(Outlook { first, last, most_earned })
    }
}
