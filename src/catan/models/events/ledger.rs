//! What each point has earned by each build, and how that pays for all so far.

use std::collections::BTreeMap;

use super::forecast::{Forecast, Tariff};
use super::land::Land;
use crate::catan::rules::income::{Income, Yield};
use crate::catan::rules::instance::GOAL;
use crate::catan::rules::order::Payment;
use crate::catan::{Scenario, Stock, Vertex};
use crate::model::{IntVar, Ladder, Model, Name, Sum, name};

/// The implied limit on a gain cuts each window into this many slots.
const SLOTS: usize = 16;

/// One resource, or all four together.
#[derive(Debug, Clone, Copy)]
struct Basket(Option<usize>);

impl Basket {
    const ALL: [Self; 5] = [Self(Some(0)), Self(Some(1)), Self(Some(2)), Self(Some(3)), Self(None)];

    fn of(self, stock: Stock) -> i64 {
        self.0.map_or(stock.iter().sum(), |resource| stock[resource])
    }

    /// Resources count from 1, and 0 stands for all.
    fn number(self) -> usize {
        self.0.map_or(0, |resource| resource + 1)
    }
}

/// The exchanges from the start to one build: how many in all, and how many give and take each resource.
#[derive(Debug, Clone, Copy)]
pub(super) struct Exchanges {
    count: IntVar,
    sales: [IntVar; 4],
    purchases: [IntVar; 4],
}

impl Exchanges {
    /// The exchanges beyond those `made`, which it brings up to date. A sale waits until a purchase needs it.
    pub(super) fn still_to_make(&self, made: &mut Payment, values: &[i64]) -> Payment {
        let bought =
            [0, 1, 2, 3].map(|resource| self.purchases[resource].value(values) - made.bought[resource]);
        let mut due = Payment { bought, ..Payment::default() };
        let mut unpaid: i64 = bought.iter().sum();
        for resource in 0..4 {
            due.sold[resource] = unpaid.min(self.sales[resource].value(values) - made.sold[resource]);
            unpaid -= due.sold[resource];
            made.sold[resource] += due.sold[resource];
            made.bought[resource] += due.bought[resource];
        }
        due
    }
}

pub(super) struct Ledger<'a> {
    pub(super) scenario: &'a Scenario,
    pub(super) income: &'a Income,
    pub(super) tariff: &'a Tariff,
    pub(super) forecast: &'a Forecast,
    pub(super) timings: &'a [Ladder],
    pub(super) land: &'a Land,
}

/// Per value of a cell, how often it has been rolled by one build.
type Hits = BTreeMap<i64, Sum>;

/// A function of a ladder, as its least value and a view of the rest. That keeps a linear program's numbers small.
fn function_of(model: &mut Model, name: Name, ladder: &Ladder, function: impl Fn(u32) -> i64) -> Sum {
    let least = function(ladder.least());
    let varies = function(ladder.most()) > least;
    Sum::from(varies.then(|| model.view(name, ladder, |value| function(value) - least))) + least
}

impl Ledger<'_> {
    pub(super) fn add_to(&self, model: &mut Model) -> Vec<Exchanges> {
        let hits = self.count_hits(model);
        let yields = self.income.distinct_yields();
        let mut all_exchanges: Vec<Exchanges> = Vec::new();
        let mut sites = None;
        for build in 1..GOAL {
            let [sites, roads] = self.count_builds(model, build, &mut sites);
            let exchanges = self.count_exchanges(model, build, all_exchanges.last());
            for basket in Basket::ALL {
                let gains =
                    Sum::of((0..build).map(|point| self.gain(model, [point, build], basket, &hits, &yields)));
                let lost = match basket.0 {
                    Some(resource) => {
                        exchanges.sales[resource] * self.tariff.rate - exchanges.purchases[resource]
                    }
                    None => exchanges.count * (self.tariff.rate - 1),
                };
                let spent = self.spent(model, build, basket, [sites, roads]);
                model.at_least(name!("stock", build, basket.number()), gains, spent + lost);
            }
            all_exchanges.push(exchanges);
        }
        all_exchanges
    }

    fn count_hits(&self, model: &mut Model) -> Vec<Hits> {
        let mut rolled_at: BTreeMap<i64, Vec<u32>> =
            self.scenario.tiles.iter().map(|tile| (tile.value, Vec::new())).collect();
        for (step, roll) in (1..=self.timings[GOAL - 1].most()).zip(&self.scenario.rolls) {
            rolled_at.entry(*roll).and_modify(|steps| steps.push(step));
        }
        let by_build = |(build, timing): (usize, &Ladder)| {
            let hits = rolled_at.iter().zip(1..).map(|((&value, steps), rank): ((&i64, &Vec<u32>), u32)| {
                let count = |step| steps.partition_point(|&rolled| rolled <= step) as i64;
                (value, function_of(model, name!("hits", build, rank), timing, count))
            });
            hits.collect()
        };
        self.timings.iter().enumerate().map(by_build).collect()
    }

    /// The settlements since the opening, and the roads. `sites` has the count of the build before.
    fn count_builds(&self, model: &mut Model, build: usize, sites: &mut Option<IntVar>) -> [IntVar; 2] {
        let count = model.counter(name!("site_count", build), build as i64);
        model.equal(name!("count_sites", build), count, self.land.is_new[build] + sites.replace(count));
        model.at_least(name!("cities_are_sites", build), count, build as i64 / 2);
        let roads = model.view(name!("road_count", build), &self.land.roads[build], i64::from);
        model.at_least(name!("sites_need_roads", build), roads * 3, count * 4);
        [count, roads]
    }

    /// The least and the most that the builds so far can have cost.
    fn cost_range(&self, build: usize, basket: Basket) -> (i64, i64) {
        let bills = |roads| self.tariff.bills(build, roads).map(|bill| basket.of(bill));
        (bills(0).fold(i64::MAX, i64::min), bills(self.land.roads[build].most()).fold(0, i64::max))
    }

    /// Of all resources together.
    fn most_earned(&self, build: usize) -> i64 {
        self.forecast.most_earned[build].0[0]
    }

    /// A plan that buys only what it spends makes no more exchanges than its bill has resources.
    fn count_exchanges(&self, model: &mut Model, build: usize, before: Option<&Exchanges>) -> Exchanges {
        let (least_bill, dearest_bill) = self.cost_range(build, Basket(None));
        let (earned, rate) = (self.most_earned(build), self.tariff.rate);
        let from_spare = (earned - least_bill).checked_div(rate - 1).unwrap_or(i64::MAX);
        let most = dearest_bill.min(earned / rate).min(from_spare).max(0);
        let count = model.counter(name!("exchanges", build), most);
        let [sales, purchases] = ["sales", "purchases"]
            .map(|family| [1, 2, 3, 4].map(|resource| model.counter(name!(family, build, resource), most)));
        model.at_most(name!("purchases_are_exchanges", build), Sum::of(purchases), count);
        model.at_most(name!("exchanges_are_sales", build), count, Sum::of(sales));
        for resource in 0..4 {
            let name = |family| name!(family, build, resource + 1);
            model.at_most(name("sales_are_exchanges"), sales[resource], count);
            if let Some(before) = before {
                model.at_most(name("sales_stay"), before.sales[resource], sales[resource]);
                model.at_most(name("purchases_stay"), before.purchases[resource], purchases[resource]);
            }
        }
        if let Some(before) = before {
            model.at_most(name!("exchanges_stay", build), before.count, count);
        }
        Exchanges { count, sales, purchases }
    }

    fn spent(&self, model: &mut Model, build: usize, basket: Basket, [sites, roads]: [IntVar; 2]) -> Sum {
        let name = |family| name!(family, build, basket.number());
        let (least, most) = self.cost_range(build, basket);
        let spent =
            model.counter(name("surcharge"), (most.min(self.most_earned(build)) - least).max(0)) + least;
        let Tariff { settlement, upgrade, road, .. } = *self.tariff;
        let [settlement, upgrade, road] = [settlement, upgrade, road].map(|cost| basket.of(cost));
        let bill = sites * (settlement - upgrade) + roads * road + upgrade * build as i64;
        model.at_most(name("bill"), bill, spent.clone());
        spent
    }

    fn earned(&self, own: Yield, basket: Basket, (from, to): (u32, u32)) -> i64 {
        basket.of(self.income.earned(&[own], to)) - basket.of(self.income.earned(&[own], from))
    }

    /// No more than a point has earned by a later build.
    fn gain(
        &self,
        model: &mut Model,
        [point, build]: [usize; 2],
        basket: Basket,
        hits: &[Hits],
        yields: &[Yield],
    ) -> IntVar {
        let map = self.scenario.map();
        let is_possible = |vertex: &Vertex| point > 0 || self.forecast.may_open[map.index(*vertex)];
        let places = map.vertices().filter(is_possible);
        let longest = (self.timings[point].least(), self.timings[build].most());
        let most = places
            .clone()
            .map(|vertex| self.earned(self.income.yield_at(vertex), basket, longest))
            .fold(0, i64::max);
        let gain = model.counter(name!("gain", point, build, basket.number()), most);
        for vertex in places {
            let cells =
                self.scenario.tiles_at(vertex).filter(|tile| basket.0.is_none_or(|own| own == tile.resource));
            let earned = Sum::of(
                cells.map(|tile| hits[build][&tile.value].clone() - hits[point][&tile.value].clone()),
            );
            let name = name!("earns", point, build, basket.number(), vertex.row, vertex.column);
            model.at_least_if(name, self.land.at(point, vertex), earned, gain);
        }
        if point > 0 {
            self.limit_by_best_vertex(model, gain, [point, build], basket, yields);
        }
        gain
    }

    /// Wherever the point is, it earns no more than the best vertex does. That lets an engine refute steps before places.
    fn limit_by_best_vertex(
        &self,
        model: &mut Model,
        gain: IntVar,
        [point, build]: [usize; 2],
        basket: Basket,
        yields: &[Yield],
    ) {
        let [starts, ends] = [point, build].map(|build| {
            let steps = self.timings[build].values();
            steps.chunks(steps.len().div_ceil(SLOTS))
        });
        let ends = Vec::from_iter(ends.map(|slot| slot[slot.len() - 1]));
        for start in starts.map(|slot| slot[0]) {
            let name = |family| name!(family, point, build, basket.number(), start);
            let best_until = |&end: &u32| {
                yields.iter().map(|&own| self.earned(own, basket, (start, end))).fold(0, i64::max)
            };
            let by_slot = Vec::from_iter(ends.iter().map(best_until));
            let best = function_of(model, name("best_gain"), &self.timings[build], |step| {
                by_slot[ends.partition_point(|&end| end < step)]
            });
            model.at_least_if(
                name("earns_no_more_than_the_best"),
                self.timings[point].is_at_least(start),
                best,
                gain,
            );
        }
    }
}
