//! Where each build is, and the roads that lead there.

use super::forecast::{Forecast, Tariff};
use crate::catan::rules::ceiling::fewest_roads;
use crate::catan::rules::grid::Region;
use crate::catan::rules::instance::GOAL;
use crate::catan::{Action, Vertex};
use crate::model::{Ladder, Lit, Model, Var, name};

#[derive(Debug)]
pub(super) struct Land {
    map: Region,
    /// By build, then vertex.
    at: Vec<Vec<Var>>,
    /// Per build, whether it is a settlement.
    pub(super) is_new: Vec<Var>,
    /// Per build, the roads that are paid for by then.
    pub(super) roads: Vec<Ladder>,
    /// By road, then vertex: whether the road leads there.
    tips: Vec<Vec<Var>>,
}

fn neighbours(map: Region, vertex: Vertex) -> impl Iterator<Item = Vertex> + Clone {
    Region::at(vertex).widened(1, map).vertices().filter(move |other| other.distance(vertex) == 1)
}

impl Land {
    pub(super) fn add_to(model: &mut Model, map: Region, forecast: &Forecast, tariff: &Tariff) -> Self {
        let mut land = Self { map, at: Vec::new(), is_new: Vec::new(), roads: Vec::new(), tips: Vec::new() };
        land.place_builds(model);
        for (vertex, _) in map.vertices().zip(&forecast.may_open).filter(|&(_, &may_open)| !may_open) {
            model.clause(name!("does_not_open", vertex.row, vertex.column), [!land.at(0, vertex)]);
        }
        land.count_roads(model, forecast, tariff);
        let reached = land.lay_roads(model);
        land.reach_sites(model, &reached);
        land
    }

    pub(super) fn at(&self, build: usize, vertex: Vertex) -> Var {
        self.at[build][self.map.index(vertex)]
    }

    fn per_vertex(&self, model: &mut Model, family: &'static str, index: usize) -> Vec<Var> {
        self.map
            .vertices()
            .map(|vertex| model.boolean(name!(family, index, vertex.row, vertex.column)))
            .collect()
    }

    /// A vertex's first point is a settlement, its second an upgrade, and it has no third.
    fn place_builds(&mut self, model: &mut Model) {
        let (mut stood, mut was_city) = (Vec::new(), Vec::new());
        for build in 0..GOAL {
            let is_new = model.boolean(name!("is_new", build));
            let [at, stands, is_city] =
                ["at", "stands", "upgraded"].map(|family| self.per_vertex(model, family, build));
            model.exactly_one(name!("one_vertex", build), at.iter().copied());
            for (index, Vertex { row, column }) in self.map.vertices().enumerate() {
                let name = |family| name!(family, build, row, column);
                let [stood, was_city] =
                    [&stood, &was_city].map(|own: &Vec<Var>| Lit::from(own.get(index).copied()));
                let [at, stands, is_city, is_new] =
                    [at[index], stands[index], is_city[index], is_new].map(Lit::from);
                model.implies(name("keeps_standing"), stood, stands);
                model.implies(name("build_stands"), at, stands);
                model.clause(name("stands_if_built"), [!stands, stood, at]);
                model.clause(name("stands_if_new"), [!stands, stood, is_new]);
                model.clause(name("upgrades_a_site"), [!at, is_new, stood]);
                model.clause(name("settles_free_land"), [!at, !is_new, !stood]);
                model.implies(name("no_third_point"), at, !was_city);
                model.implies(name("stays_upgraded"), was_city, is_city);
                model.clause(name("second_point_upgrades"), [!at, !stood, is_city]);
            }
            for [one, other] in self.map.edges() {
                let name = name!("apart", build, one.row, one.column, other.row, other.column);
                model.at_most_one(name, [one, other].map(|site| stands[self.map.index(site)]));
            }
            (stood, was_city) = (stands, is_city);
            self.at.push(at);
            self.is_new.push(is_new);
        }
    }

    /// The count never falls, and rises only at a settlement.
    fn count_roads(&mut self, model: &mut Model, forecast: &Forecast, tariff: &Tariff) {
        for build in 0..GOAL {
            let fewest = fewest_roads(build / 2 + 1) as u32;
            let is_affordable =
                |&roads: &u32| build > 0 && tariff.is_affordable(build, roads, forecast.most_earned[build]);
            let more = (fewest + 1..self.map.size() as u32).take_while(is_affordable);
            let roads = model.ladder(name!("paved", build), [fewest].into_iter().chain(more));
            if let Some(before) = self.roads.last() {
                for count in 1..=before.most().max(roads.most()) {
                    let [earlier, now] = [before, &roads].map(|ladder| ladder.is_at_least(count));
                    model.implies(name!("roads_stay", build, count), earlier, now);
                    model.clause(
                        name!("roads_serve_a_site", build, count),
                        [self.is_new[build].into(), !now, earlier],
                    );
                }
            }
            self.roads.push(roads);
        }
    }

    /// Each road leads to one new vertex, from one that those before it reach. Returns what each count of roads reaches.
    fn lay_roads(&mut self, model: &mut Model) -> Vec<Vec<Var>> {
        let mut reached = vec![self.at[0].clone()];
        for road in 1..=self.roads.iter().map(Ladder::most).fold(0, u32::max) as usize {
            let [tips, after] = ["tip", "within"].map(|family| self.per_vertex(model, family, road));
            model.at_most_one(name!("one_tip", road), tips.iter().copied());
            for (index, vertex) in self.map.vertices().enumerate() {
                let name = |family| name!(family, road, vertex.row, vertex.column);
                let before = |vertex| Lit::from(reached[road - 1][self.map.index(vertex)]);
                let (tip, after, beside) = (
                    Lit::from(tips[index]),
                    Lit::from(after[index]),
                    neighbours(self.map, vertex).map(before),
                );
                model.clause(name("within_by_a_tip"), [!after, before(vertex), tip]);
                model.implies(name("stays_within"), before(vertex), after);
                model.implies(name("tip_is_within"), tip, after);
                model.implies(name("tip_is_new"), tip, !before(vertex));
                model.clause(name("tip_is_joined"), beside.clone().chain([!tip]));
                model.clause(name("within_is_joined"), beside.chain([!after, before(vertex)]));
            }
            self.tips.push(tips);
            reached.push(after);
        }
        reached
    }

    fn reach_sites(&self, model: &mut Model, reached: &[Vec<Var>]) {
        for (build, roads) in self.roads.iter().enumerate().skip(1) {
            for &count in roads.values() {
                for (vertex, &is_reached) in self.map.vertices().zip(&reached[count as usize]) {
                    let name = name!("site_is_reached", build, count, vertex.row, vertex.column);
                    model.clause(
                        name,
                        [!self.at(build, vertex), roads.is_at_least(count + 1), is_reached.into()],
                    );
                }
            }
        }
    }

    /// Per build, its roads and then the build itself.
    pub(super) fn actions(&self, values: &[i64]) -> Option<Vec<Vec<Action>>> {
        let chosen = |variables: &[Var]| {
            self.map.vertices().zip(variables).find(|(_, var)| var.is_true(values)).map(|(vertex, _)| vertex)
        };
        let mut network = vec![chosen(&self.at[0])?];
        let (mut builds, mut laid) = (Vec::new(), 0);
        for build in 0..GOAL {
            let (mut actions, paid) = (Vec::new(), self.roads[build].value(values) as usize);
            for tip in self.tips.get(laid..paid)?.iter().filter_map(|tips| chosen(tips)) {
                actions.push(Action::Road(*network.iter().find(|from| from.distance(tip) == 1)?, tip));
                network.push(tip);
            }
            laid = paid;
            let site = chosen(&self.at[build])?;
            actions.push(if self.is_new[build].is_true(values) {
                Action::Settle(site)
            } else {
                Action::Upgrade(site)
            });
            builds.push(actions);
        }
        Some(builds)
    }
}
