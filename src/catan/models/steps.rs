//! The time-indexed models. Every variable says what stands at the end of a period. See models/catan-steps.md.

use rustc_hash::FxHashMap;

use super::periods::periods;
use super::reader::Reader;
use super::{Detail, Period, Trades};
use crate::catan::rules::instance::{GOAL, Region};
use crate::catan::{Plan, Scenario, Vertex};
use crate::model::{Model, Sum, Var, name};
use crate::problem::Encoding;

/// The variables of one period. Those per vertex are in reading order.
#[derive(Debug, Clone)]
pub(crate) struct Stage {
    pub(crate) step: u32,
    pub(crate) settled: Vec<Var>,
    /// Empty at the opening.
    pub(crate) cities: Vec<Var>,
    /// In the order of [`arcs`]. Empty at the opening, and where roads are only counted.
    pub(crate) roads: Vec<Var>,
    pub(crate) trades: Option<Trades>,
    earned: Option<[Var; 4]>,
    road_count: Option<Var>,
}

/// Each possible road in both directions. A road that is built points away from the opening.
pub(crate) fn arcs(map: Region) -> impl Iterator<Item = [Vertex; 2]> {
    map.edges().flat_map(|[one, other]| [[one, other], [other, one]])
}

struct Builder<'a> {
    model: Model,
    scenario: &'a Scenario,
    map: Region,
    detail: Detail,
    stages: Vec<Stage>,
    /// The most roads that a tree on the map can have.
    most_roads: i64,
}

pub(crate) fn build(scenario: &Scenario, at_most: u64, detail: Detail) -> Encoding<Plan> {
    let at_most = at_most.min(scenario.rolls.len() as u64);
    let (model, map) = (Model::minimising(name!("steps"), at_most), scenario.map());
    let mut builder =
        Builder { model, scenario, map, detail, stages: Vec::new(), most_roads: map.size() as i64 - 1 };
    builder.open();
    let periods = periods(scenario, at_most, detail);
    let points: Vec<Sum> = periods.iter().map(|&period| builder.add_period(period)).collect();
    builder.keep_buildings_apart();
    if detail == Detail::Exact {
        builder.root_the_roads();
    }
    builder.finish(&periods, points);
    Encoding {
        model: builder.model,
        decoder: Box::new(Reader { map, stages: (detail == Detail::Exact).then_some(builder.stages) }),
    }
}

impl Builder<'_> {
    fn per_vertex(&mut self, family: &'static str, step: u32) -> Vec<Var> {
        self.map
            .vertices()
            .map(|vertex| self.model.boolean(name!(family, step, vertex.row, vertex.column)))
            .collect()
    }

    fn latest(&self) -> &Stage {
        &self.stages[self.stages.len() - 1]
    }

    fn open(&mut self) {
        let settled = self.per_vertex("settled", 0);
        self.model.exactly_one(name!("one_opening"), settled.iter().copied());
        self.stages.push(Stage {
            step: 0,
            settled,
            cities: Vec::new(),
            roads: Vec::new(),
            trades: None,
            earned: None,
            road_count: None,
        });
    }

    /// Adds a period's variables and rows, and returns its points.
    fn add_period(&mut self, period: Period) -> Sum {
        let (step, before) = (period.first, self.latest().clone());
        let mut stage = Stage {
            step,
            settled: self.per_vertex("settled", step),
            cities: self.per_vertex("city", step),
            ..before.clone()
        };
        self.keep_buildings(&before, &stage);
        let (sites, cities) = self.count_points(&stage, period);
        let roads = self.count_roads(&mut stage, sites, period);
        if self.detail == Detail::Exact {
            self.place_roads(&before, &mut stage, roads);
        }
        let earned = self.earn(&before, &stage, period);
        let most_trades = period.ceiling.earned / self.scenario.rate;
        let trades = Trades::new(&mut self.model, step, most_trades, before.trades);
        for (resource, earned) in earned.into_iter().enumerate() {
            // A cost above all that can be earned is as good as any other such cost.
            let costs = [self.scenario.settlement_cost, self.scenario.upgrade_cost, self.scenario.road_cost];
            let [settlement, upgrade, road] = costs.map(|cost| cost[resource].min(period.ceiling.earned + 1));
            let spent = sites * settlement + cities * upgrade + roads * road;
            self.model.at_least(
                name!("stock", step, resource + 1),
                earned + trades.gain(resource, self.scenario.rate, most_trades),
                spent,
            );
        }
        self.stages.push(Stage { trades: Some(trades), earned: Some(earned), ..stage });
        sites + cities + 1
    }

    fn keep_buildings(&mut self, before: &Stage, stage: &Stage) {
        for (index, Vertex { row, column }) in self.map.vertices().enumerate() {
            self.model.at_least(
                name!("stays_settled", stage.step, row, column),
                stage.settled[index],
                before.settled[index],
            );
            self.model.at_least(
                name!("city_is_settled", stage.step, row, column),
                stage.settled[index],
                stage.cities[index],
            );
            if let Some(&city) = before.cities.get(index) {
                self.model.at_least(name!("stays_city", stage.step, row, column), stage.cities[index], city);
            }
        }
    }

    /// The settlements built since the opening, and the upgrades.
    fn count_points(&mut self, stage: &Stage, period: Period) -> (Var, Var) {
        let (step, points) = (stage.step, period.ceiling.points);
        let sites =
            self.model.integer(name!("new_sites", step), points.min(self.scenario.most_sites()) as i64 - 1);
        let cities = self.model.integer(name!("cities", step), points as i64 / 2);
        self.model.equal(name!("count_sites", step), Sum::of(stage.settled.iter().copied()), sites + 1);
        self.model.equal(name!("count_cities", step), Sum::of(stage.cities.iter().copied()), cities);
        self.model.at_most(name!("points_in_reach", step), sites + cities + 1, points as i64);
        (sites, cities)
    }

    fn count_roads(&mut self, stage: &mut Stage, sites: Var, period: Period) -> Var {
        let affordable =
            period.ceiling.earned.checked_div(self.scenario.road_cost.iter().sum()).unwrap_or(i64::MAX);
        let roads = self.model.integer(name!("roads", stage.step), self.most_roads.min(affordable));
        self.model.at_least(name!("sites_need_roads", stage.step), roads * 3, sites * 4);
        if let Some(before) = stage.road_count.replace(roads) {
            self.model.at_least(name!("road_count_stays", stage.step), roads, before);
        }
        roads
    }

    /// A vertex is reached if it is the opening, or one road points to it.
    fn place_roads(&mut self, before: &Stage, stage: &mut Stage, count: Var) {
        let (step, map) = (stage.step, self.map);
        let reached = self.per_vertex("reached", step);
        stage.roads = arcs(map)
            .map(|[from, to]| {
                self.model.boolean(name!("road", step, from.row, from.column, to.row, to.column))
            })
            .collect();
        let mut arriving: Vec<Sum> = self.stages[0].settled.iter().map(|&opening| opening.into()).collect();
        for (index, [from, to]) in arcs(map).enumerate() {
            let name = |family| name!(family, step, from.row, from.column, to.row, to.column);
            self.model.at_most(
                name("road_starts_reached"),
                stage.roads[index] + stage.roads[index ^ 1],
                reached[map.index(from)],
            );
            if let Some(&earlier) = before.roads.get(index) {
                self.model.at_least(name("stays_road"), stage.roads[index], earlier);
            }
            arriving[map.index(to)] = std::mem::take(&mut arriving[map.index(to)]) + stage.roads[index];
        }
        for ((index, Vertex { row, column }), arriving) in map.vertices().enumerate().zip(arriving) {
            self.model.equal(name!("one_way_in", step, row, column), arriving, reached[index]);
            self.model.at_least(
                name!("site_is_reached", step, row, column),
                reached[index],
                stage.settled[index],
            );
        }
        self.model.equal(name!("count_roads", step), Sum::of(reached), count + 1);
    }

    /// What has been earned of each resource in all. In a bucket, what is built in it earns as well.
    fn earn(&mut self, before: &Stage, stage: &Stage, period: Period) -> [Var; 4] {
        let mut rolled: FxHashMap<i64, i64> = FxHashMap::default();
        self.scenario.rolls[period.first as usize - 1..period.ceiling.step as usize]
            .iter()
            .for_each(|&roll| *rolled.entry(roll).or_default() += 1);
        let standing = if period.first == period.ceiling.step { before } else { stage };
        let mut income: [Vec<(Var, i64)>; 4] = Default::default();
        for (index, vertex) in self.map.vertices().enumerate() {
            for (tile, &times) in
                self.scenario.tiles_at(vertex).filter_map(|tile| Some((tile, rolled.get(&tile.value)?)))
            {
                income[tile.resource].extend(
                    [standing.settled[index]]
                        .into_iter()
                        .chain(standing.cities.get(index).copied())
                        .map(|point| (point, times)),
                );
            }
        }
        std::array::from_fn(|resource| {
            let earlier = before.earned.map(|earned| earned[resource]);
            if let Some(earlier) = earlier.filter(|_| income[resource].is_empty()) {
                return earlier;
            }
            let earned = self.model.integer(name!("earned", stage.step, resource + 1), period.ceiling.earned);
            self.model.at_most(
                name!("earn", stage.step, resource + 1),
                earned,
                Sum::weighted(income[resource].drain(..)) + earlier,
            );
            earned
        })
    }

    fn keep_buildings_apart(&mut self) {
        let settled = self.latest().settled.clone();
        for [one, other] in self.map.edges() {
            self.model.at_most_one(
                name!("apart", one.row, one.column, other.row, other.column),
                [one, other].map(|site| settled[self.map.index(site)]),
            );
        }
    }

    /// Each road leads to a greater depth, so the roads hold no cycle and all go back to the opening.
    fn root_the_roads(&mut self) {
        let (map, most, roads) = (self.map, self.most_roads, self.latest().roads.clone());
        let depths: Vec<Var> = map
            .vertices()
            .map(|vertex| self.model.integer(name!("depth", vertex.row, vertex.column), most))
            .collect();
        for ([from, to], road) in arcs(map).zip(roads) {
            let rise = depths[map.index(to)] - depths[map.index(from)];
            self.model.at_least(
                name!("road_goes_deeper", from.row, from.column, to.row, to.column),
                rise,
                road * (most + 1) - most,
            );
        }
    }

    /// The plan goes on to the next period unless it has ten points.
    fn finish(&mut self, periods: &[Period], points: Vec<Sum>) {
        let mut steps = Sum::from(1);
        for ([period, next], points) in periods.array_windows().zip(&points) {
            let is_done =
                self.model.integer(name!("done", period.first), i64::from(period.ceiling.points == GOAL));
            self.model.at_least(
                name!("done_needs_ten_points", period.first),
                points.clone(),
                is_done * (GOAL as i64 - 1) + 1,
            );
            steps = steps + Sum::from(!is_done) * i64::from(next.first - period.first);
        }
        self.model.at_least(name!("ten_points"), points.last().cloned().unwrap_or_default(), GOAL as i64);
        self.model.equal(name!("count_steps"), Model::OBJECTIVE, steps);
    }
}
