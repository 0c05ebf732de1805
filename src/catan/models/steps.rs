//! The time-indexed models. Every variable says what stands at the end of a period. See models/catan-steps.md.

use rustc_hash::FxHashMap;

use super::periods::{Detail, Period, periods};
use super::stage::{Stage, Stages};
use super::trades::Trades;
use super::{rings, spans};
use crate::catan::rules::grid::Region;
use crate::catan::rules::instance::GOAL;
use crate::catan::{Scenario, Stock, Tile, Vertex};
use crate::model::{Encoding, IntVar, Lit, Model, Name, Sum, Var, name};

/// SAT counts an amount in unary up to this.
const MAX_COUNTED: i64 = 200;

/// How much has been built and earned by the end of a period.
#[derive(Debug, Clone, Copy)]
struct Totals {
    new_sites: IntVar,
    cities: IntVar,
    roads: IntVar,
    earned: [IntVar; 4],
    has_points: [Lit; GOAL + 1],
    most_points: usize,
}

struct Builder<'a> {
    model: Model,
    scenario: &'a Scenario,
    map: Region,
    detail: Detail,
    stages: Stages,
    totals: Vec<Totals>,
}

pub(super) fn build(
    scenario: &Scenario,
    at_most: u64,
    detail: Detail,
    opening: Option<Vertex>,
) -> Encoding<Stages> {
    let at_most = at_most.min(scenario.rolls.len() as u64);
    let map = scenario.map();
    let stages = Stages { map, stages: Vec::new(), tree: Vec::new() };
    let model = Model::minimising(name!("steps"), at_most);
    let mut builder = Builder { model, scenario, map, detail, stages, totals: Vec::new() };
    builder.open(opening);
    if detail.has_tree() {
        builder.grow_a_tree();
    }
    let periods = periods(scenario, at_most, detail, opening);
    for &period in &periods {
        builder.add_period(period);
        if let Some(opening) = opening.filter(|_| matches!(detail, Detail::Rings | Detail::Spans)) {
            builder.tighten(opening);
        }
    }
    builder.keep_sites_apart();
    builder.finish(&periods);
    Encoding { model: builder.model, decoder: builder.stages }
}

/// What a point beside these tiles earns, given how often each value is rolled.
fn yield_of(tiles: impl Iterator<Item = Tile>, rolled: &FxHashMap<i64, i64>) -> Stock {
    let mut own = [0; 4];
    for tile in tiles {
        own[tile.resource] += rolled.get(&tile.value).unwrap_or(&0);
    }
    own
}

impl Builder<'_> {
    fn per_vertex(&mut self, family: &'static str, step: u32) -> Vec<Var> {
        self.map
            .vertices()
            .map(|vertex| self.model.boolean(name!(family, step, vertex.row, vertex.column)))
            .collect()
    }

    fn amount(&mut self, name: Name, most: i64) -> IntVar {
        if most <= MAX_COUNTED { self.model.counter(name, most) } else { self.model.integer(name, most) }
    }

    fn open(&mut self, opening: Option<Vertex>) {
        let settled = self.per_vertex("settled", 0);
        self.model.exactly_one(name!("one_opening"), settled.iter().copied());
        if let Some(opening) = opening {
            self.model.clause(name!("opens_here"), [settled[self.map.index(opening)]]);
        }
        self.stages.stages.push(Stage { reached: settled.clone(), settled, ..Stage::default() });
    }

    /// A spanning tree from the opening, along which the roads are built. Its arcs lead to greater depths.
    fn grow_a_tree(&mut self) {
        let map = self.map;
        let deepest = map.size() as i64 - 1;
        let depths: Vec<IntVar> = map
            .vertices()
            .map(|vertex| self.model.integer(name!("depth", vertex.row, vertex.column), deepest))
            .collect();
        let mut ways_in: Vec<Vec<Var>> =
            self.stages.stages[0].settled.iter().map(|&opening| vec![opening]).collect();
        for [from, to] in map.arcs() {
            let name = |family| name!(family, from.row, from.column, to.row, to.column);
            let arc = self.model.boolean(name("tree"));
            self.model.at_least_if(
                name("tree_goes_deeper"),
                arc,
                depths[map.index(to)],
                depths[map.index(from)] + 1,
            );
            ways_in[map.index(to)].push(arc);
            self.stages.tree.push(arc);
        }
        for (vertex, ways_in) in map.vertices().zip(ways_in) {
            self.model.exactly_one(name!("one_way_in", vertex.row, vertex.column), ways_in);
        }
    }

    fn add_period(&mut self, period: Period) {
        let step = period.acting_step();
        let before = self.stages.stages[self.stages.stages.len() - 1].clone();
        let mut stage = Stage {
            step,
            settled: self.per_vertex("settled", step),
            cities: self.per_vertex("city", step),
            ..Stage::default()
        };
        self.keep_buildings(&before, &stage);
        let [new_sites, cities] = self.count_buildings(&stage, period);
        let roads = self.count_roads(new_sites, period);
        if self.detail.places_roads() {
            stage.reached = self.place_roads(&before, &stage, roads);
        }
        // In a bucket of several steps, whatever stands at its end earns from all its rolls.
        let earned = if period.first == period.last {
            self.earn(&before, self.totals.last().map_or(1, |totals| totals.most_points), period)
        } else {
            self.earn(&stage, period.limits.most_points, period)
        };
        let has_points = self.count_points(new_sites + cities + 1, period);
        let totals =
            Totals { new_sites, cities, roads, earned, has_points, most_points: period.limits.most_points };
        stage.trades = Some(self.pay(totals, before.trades, step));
        self.totals.push(totals);
        self.stages.stages.push(stage);
    }

    fn tighten(&mut self, opening: Vertex) {
        if let Some((stage, totals)) = self.stages.stages.last().zip(self.totals.last()) {
            rings::need_sites(
                &mut self.model,
                stage.step,
                &totals.has_points,
                totals.new_sites,
                totals.roads,
            );
            if self.detail.has_tree() {
                rings::cross_rings(&mut self.model, self.map, stage, opening);
            } else {
                spans::cross_lines(&mut self.model, self.map, stage, opening, totals.roads);
                spans::lead_out(&mut self.model, self.map, stage, opening);
            }
        }
    }

    fn keep_buildings(&mut self, before: &Stage, stage: &Stage) {
        for (index, Vertex { row, column }) in self.map.vertices().enumerate() {
            let name = |family| name!(family, stage.step, row, column);
            self.model.implies(name("stays_settled"), before.settled[index], stage.settled[index]);
            self.model.implies(name("city_is_settled"), stage.cities[index], stage.settled[index]);
            self.model.implies(name("stays_city"), before.cities.get(index).copied(), stage.cities[index]);
        }
    }

    /// Sites stay, so those of the last stage are all there are.
    fn keep_sites_apart(&mut self) {
        let settled = &self.stages.stages[self.stages.stages.len() - 1].settled;
        for [one, other] in self.map.edges() {
            let name = name!("apart", one.row, one.column, other.row, other.column);
            self.model.at_most_one(name, [one, other].map(|site| settled[self.map.index(site)]));
        }
    }

    /// The settlements built since the opening, and the upgrades.
    fn count_buildings(&mut self, stage: &Stage, period: Period) -> [IntVar; 2] {
        let step = stage.step;
        let points = period.limits.most_points;
        let new_sites =
            self.model.integer(name!("new_sites", step), points.min(self.scenario.most_sites()) as i64 - 1);
        let cities = self.model.integer(name!("cities", step), points as i64 / 2);
        self.model.equal(name!("count_sites", step), Sum::of(stage.settled.iter().copied()), new_sites + 1);
        self.model.equal(name!("count_cities", step), Sum::of(stage.cities.iter().copied()), cities);
        self.model.at_most(name!("cities_are_sites", step), cities, new_sites + 1);
        if let Some(before) = self.totals.last() {
            self.model.at_least(name!("sites_stay", step), new_sites, before.new_sites);
            self.model.at_least(name!("cities_stay", step), cities, before.cities);
        }
        [new_sites, cities]
    }

    /// Per number of points, whether there are that many.
    fn count_points(&mut self, points: Sum, period: Period) -> [Lit; GOAL + 1] {
        let step = period.acting_step();
        let mut has_points = [Lit::TRUE; GOAL + 1];
        for count in 2..=GOAL {
            has_points[count] = (count <= period.limits.most_points)
                .then(|| self.model.boolean(name!("has_points", step, count)))
                .into();
            self.model.implies(name!("has_fewer_too", step, count), has_points[count], has_points[count - 1]);
            let before = self.totals.last().map_or(Lit::FALSE, |totals| totals.has_points[count]);
            self.model.implies(name!("points_stay", step, count), before, has_points[count]);
        }
        self.model.clause(name!("keeps_pace", step), [has_points[period.limits.fewest_points]]);
        self.model.equal(name!("count_points", step), Sum::of(has_points[1..].iter().copied()), points);
        has_points
    }

    fn count_roads(&mut self, new_sites: IntVar, period: Period) -> IntVar {
        let step = period.acting_step();
        let affordable =
            period.limits.most_earned.checked_div(self.scenario.road_cost.iter().sum()).unwrap_or(i64::MAX);
        let roads = self.model.integer(name!("roads", step), affordable.min(self.map.size() as i64 - 1));
        self.model.at_least(name!("sites_need_roads", step), roads * 3, new_sites * 4);
        if let Some(before) = self.totals.last() {
            self.model.at_least(name!("roads_stay", step), roads, before.roads);
        }
        roads
    }

    /// One road leads into each vertex that is reached. Where there is a tree, it is the tree's arc.
    fn place_roads(&mut self, before: &Stage, stage: &Stage, count: IntVar) -> Vec<Var> {
        let map = self.map;
        let reached = self.per_vertex("reached", stage.step);
        for (index, Vertex { row, column }) in map.vertices().enumerate() {
            let name = |family| name!(family, stage.step, row, column);
            self.model.implies(name("stays_reached"), before.reached[index], reached[index]);
            self.model.implies(name("site_is_reached"), stage.settled[index], reached[index]);
            // A user's row must not be met by roads that come after the plan's end.
            if let Some(totals) = self.totals.last().filter(|_| self.detail == Detail::EveryStep) {
                let stays = [!totals.has_points[GOAL], !reached[index], before.reached[index].into()];
                self.model.clause(name("no_road_after_the_end"), stays);
            }
        }
        for ([from, to], &arc) in map.arcs().zip(&self.stages.tree) {
            let name = name!("road_starts_reached", stage.step, from.row, from.column, to.row, to.column);
            self.model.clause(name, [!arc, !reached[map.index(to)], reached[map.index(from)].into()]);
        }
        self.model.equal(name!("count_roads", stage.step), Sum::of(reached.iter().copied()), count + 1);
        reached
    }

    /// What has been earned of each resource in all, with these buildings standing during the period.
    fn earn(&mut self, standing: &Stage, points: usize, period: Period) -> [IntVar; 4] {
        let mut rolled: FxHashMap<i64, i64> = FxHashMap::default();
        for &roll in &self.scenario.rolls[period.first as usize - 1..period.last as usize] {
            *rolled.entry(roll).or_default() += 1;
        }
        let scenario = self.scenario;
        let yields: Vec<Stock> =
            self.map.vertices().map(|vertex| yield_of(scenario.tiles_at(vertex), &rolled)).collect();
        let all_cells = yield_of(scenario.tiles.iter().copied(), &rolled);
        std::array::from_fn(|resource| {
            let earlier = self.totals.last().map(|totals| totals.earned[resource]);
            let best_yield = yields.iter().map(|own| own[resource]).max().unwrap_or(0);
            // The corners of a cell hold four points at most.
            let most_income = (best_yield * points as i64).min(4 * all_cells[resource]);
            if let Some(earlier) = earlier.filter(|_| most_income == 0) {
                return earlier;
            }
            let name = |family| name!(family, period.acting_step(), resource + 1);
            let earners = standing.settled.iter().zip(&yields).chain(standing.cities.iter().zip(&yields));
            let income = self.amount(name("income"), most_income);
            let most = earlier.map_or(0, |earlier| self.model.program().upper_bound(earlier)) + most_income;
            let earned = self.amount(name("earned"), most.min(period.limits.most_earned));
            self.model.at_least(
                name("yield"),
                Sum::weighted(earners.map(|(&point, own)| (point, own[resource]))),
                income,
            );
            self.model.at_most(name("earn"), earned, income + earlier);
            earned
        })
    }

    fn pay(&mut self, totals: Totals, before: Option<Trades>, step: u32) -> Trades {
        let most = |var: IntVar| self.model.program().upper_bound(var);
        let most_earned = totals.earned.map(most);
        // A cost above all that can be earned is as good as any other such cost.
        let out_of_reach = most_earned.iter().sum::<i64>() + 1;
        let counts = [totals.new_sites, totals.cities, totals.roads];
        let costs = [self.scenario.settlement_cost, self.scenario.upgrade_cost, self.scenario.road_cost];
        let bill =
            |resource: usize| counts.into_iter().zip(costs.map(|cost| cost[resource].min(out_of_reach)));
        let most_spent: Stock = std::array::from_fn(|resource| {
            bill(resource).map(|(count, cost)| most(count) * cost).sum::<i64>().min(out_of_reach - 1)
        });
        let trades = Trades::new(&mut self.model, step, self.scenario.rate, most_earned, most_spent, before);
        for (resource, most_spent) in most_spent.into_iter().enumerate() {
            let name = |family| name!(family, step, resource + 1);
            let spent = self.amount(name("spent"), most_spent);
            self.model.at_most(name("bill"), Sum::weighted(bill(resource)), spent);
            self.model.at_least(name("stock"), trades.gain(resource) + totals.earned[resource], spent);
        }
        trades
    }

    /// The plan goes on to the next period unless it has ten points.
    fn finish(&mut self, periods: &[Period]) {
        let mut steps = Sum::from(1);
        for ([period, next], totals) in periods.array_windows().zip(&self.totals) {
            steps = steps + Sum::from(!totals.has_points[GOAL]) * i64::from(next.first - period.first);
        }
        self.model.clause(name!("ten_points"), self.totals.last().map(|totals| totals.has_points[GOAL]));
        self.model.equal(name!("count_steps"), Model::OBJECTIVE, steps);
    }
}
