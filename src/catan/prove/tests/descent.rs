//! Follows real plans down the tree under random rules. A rule that loses one could give a false bound.

use std::collections::BTreeMap;
use std::sync::Arc;

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::{best_plan, maps};
use crate::catan::inference::choices::{Choices, Target};
use crate::catan::inference::districts::{District, Districts};
use crate::catan::inference::game::Game;
use crate::catan::inference::node::{Child, Node};
use crate::catan::inference::prefix::LAST;
use crate::catan::inference::rule::{Precision, Rule};
use crate::catan::inference::scratch::Scratch;
use crate::catan::inference::shift::Shift;
use crate::catan::inference::table::TableLayout;
use crate::catan::prove::params::SearchParams;
use crate::catan::rules::arithmetic::{deficit, minus, plus};
use crate::catan::rules::economy::Economy;
use crate::catan::rules::instance::GOAL;
use crate::catan::rules::order::{Order, Paths, Payment, plan_of, sites_of};
use crate::catan::{Action, Plan, Scenario, Stock, Vertex};
use crate::generate::{Rng, seeded};
use crate::problem::Problem;

/// The rules that are tried on a node of ten points.
const RULES_ON_AN_ORDER: u32 = 40;

/// A path that wanders off the roads to a free vertex, unless it gets stuck. It may be a single vertex.
fn random_path(scenario: &Scenario, paths: &Paths, rng: &mut Rng) -> Option<Vec<Vertex>> {
    let standing = paths.concat();
    let mut path = vec![*standing.choose(rng)?];
    loop {
        let end = path[path.len() - 1];
        if paths.iter().all(|path| path[path.len() - 1].distance(end) > 1) && rng.random_ratio(2, 3) {
            return Some(path);
        }
        let is_onward =
            |next: &Vertex| next.distance(end) == 1 && !standing.contains(next) && !path.contains(next);
        path.push(scenario.map().vertices().filter(is_onward).choose(rng)?);
    }
}

fn random_order(scenario: &Scenario, rng: &mut Rng) -> Option<(Order, Paths)> {
    let mut order = vec![scenario.map().vertices().choose(rng)?];
    let (mut paths, mut upgradable) = (vec![order.clone()], order.clone());
    while order.len() < GOAL {
        if !upgradable.is_empty() && rng.random_ratio(2, 3) {
            order.push(upgradable.swap_remove(rng.random_range(0..upgradable.len())));
        } else {
            let path = (0..20).find_map(|_| random_path(scenario, &paths, rng))?;
            order.extend(path.last());
            upgradable.extend(path.last());
            paths.push(path);
        }
    }
    Some((order.try_into().ok()?, paths))
}

/// Exchanges from random resources that make up what a balance lacks, if there are enough.
fn random_sales(balance: Stock, rate: i64, rng: &mut Rng) -> Option<Stock> {
    let mut sold = [0; 4];
    for _ in 0..deficit(balance) {
        sold[(0..4).filter(|&resource| balance[resource] >= (sold[resource] + 1) * rate).choose(rng)?] += 1;
    }
    Some(sold)
}

/// A plan with a random order, which makes most builds as soon as it can.
fn random_plan(scenario: &Scenario, rng: &mut Rng) -> Option<Plan> {
    let (order, paths) = random_order(scenario, rng)?;
    let (mut timetable, mut stock, mut step) = ([Payment::clearing(0, [0; 4], [0; 4]); GOAL], [0; 4], 0);
    for point in 1..GOAL {
        let cost = if order[..point].contains(&order[point]) {
            scenario.upgrade_cost
        } else {
            let site = sites_of(&order).iter().position(|&site| site == order[point])?;
            plus(
                scenario.settlement_cost,
                scenario.road_cost.map(|amount| amount * (paths[site].len() as i64 - 1)),
            )
        };
        let sold = loop {
            let is_willing = step > 0 && rng.random_ratio(4, 5);
            if let Some(sold) = random_sales(minus(stock, cost), scenario.rate, rng).filter(|_| is_willing) {
                break sold;
            }
            let roll = *scenario.rolls.get(step as usize)?;
            let tiles = order[..point].iter().flat_map(|&vertex| scenario.tiles_at(vertex));
            tiles.filter(|tile| tile.value == roll).for_each(|tile| stock[tile.resource] += 1);
            step += 1;
        };
        timetable[point] = Payment::clearing(step, minus(stock, cost), sold);
        stock =
            minus(minus(stock, cost).map(|amount| amount.max(0)), sold.map(|count| count * scenario.rate));
    }
    Some(plan_of(&order, &paths, &timetable))
}

#[derive(Debug, Clone, Copy)]
struct RealBuild {
    step: u32,
    vertex: Vertex,
    is_upgrade: bool,
    /// In all, once it stands.
    roads: u32,
}

fn builds_of(plan: &Plan) -> Vec<RealBuild> {
    let (mut builds, mut roads) = (Vec::new(), 0);
    for &(step, action) in &plan.actions {
        match action {
            Action::Road(..) => roads += 1,
            Action::Settle(vertex) => builds.push(RealBuild { step, vertex, is_upgrade: false, roads }),
            Action::Upgrade(vertex) => builds.push(RealBuild { step, vertex, is_upgrade: true, roads }),
            Action::City(_) => unreachable!("no plan here builds a city at once"),
            Action::Exchange { .. } => {}
        }
    }
    builds
}

fn shifted(plan: &Plan, opening: Vertex, shift: Shift) -> Plan {
    let image = |vertex| shift.image(opening, vertex);
    let action = |&(step, action): &(u32, Action)| match action {
        Action::Road(one, other) => (step, Action::Road(image(one), image(other))),
        Action::Settle(vertex) => (step, Action::Settle(image(vertex))),
        Action::Upgrade(vertex) => (step, Action::Upgrade(image(vertex))),
        _ => (step, action),
    };
    Plan { steps: plan.steps, actions: plan.actions.iter().map(action).collect() }
}

/// How often each rule has been applied, by its name.
type Tally = BTreeMap<String, u32>;

struct Descent<'a> {
    scenario: &'a Scenario,
    plan: &'a Plan,
    builds: Vec<RealBuild>,
    /// One for each table that a precision may name.
    games: Vec<Arc<Game>>,
    scratch: &'a mut Scratch,
    rng: &'a mut Rng,
    tally: &'a mut Tally,
}

impl Descent<'_> {
    fn random_precision(&mut self) -> Precision {
        let table = self.games.choose(self.rng).unwrap().table.layout;
        let [payments, tries, groups, slots, paths] =
            [[0, 3, 300], [5, 400, 3000], [1, 3, 12], [1, 4, 32], [0, 30, 20_000]]
                .map(|values| *values.choose(self.rng).unwrap());
        Precision { table, payments, tries, filters_payments: self.rng.random(), groups, slots, paths }
    }

    /// It need not apply to the node.
    fn random_rule(&mut self, node: &Node) -> Rule {
        match self.rng.random_range(0..10) {
            0 => Rule::Deadline(
                self.rng.random_range(self.plan.steps..=node.deadline()).min(self.plan.steps + 1),
            ),
            1 => Rule::Precision(self.random_precision()),
            2 | 3 if !node.is_whole() => {
                Rule::RingBound { stride: self.rng.random_range(0..=1 + node.deadline() / 50) }
            }
            4 | 5 if !node.is_whole() => Rule::Itineraries,
            6 if !node.is_whole() => Rule::Networks,
            7 if !node.is_whole() => Rule::Pay,
            _ if !node.is_whole() => {
                let Vertex { row, column } = self.builds[0].vertex;
                let to = Vertex {
                    row: row + self.rng.random_range(-1..=1),
                    column: column + self.rng.random_range(-3..=3),
                };
                Rule::Shift(Shift { to, mirrors: self.rng.random_range(0..=Shift::BOTH_MIRRORS) })
            }
            2 | 3 => Rule::Pay,
            4 => Rule::SplitOffsets,
            5 | 6 => {
                Rule::Detour(node.prefix.settled & (self.rng.random::<u16>() | self.rng.random::<u16>()))
            }
            _ => Rule::Halve(self.rng.random_range(0..GOAL)),
        }
    }

    /// Whether a child has the plan's roads and steps within its limits, and so has some child at each level below.
    fn is_kept_by(&mut self, child: Child, rules_left: u32) -> bool {
        let Ok(node) = child else { return false };
        let has_its_step =
            |point: usize| (node.windows[point].0..=node.windows[point].1).contains(&self.builds[point].step);
        let has_its_roads = |point: usize| {
            let (counted, real) = (node.prefix.roads[point], self.builds[point].roads);
            if node.networks.is_some() { counted == real } else { counted <= real }
        };
        if !(node.paid.max(1)..LAST).all(has_its_step) || !(0..node.prefix.points).all(has_its_roads) {
            return false;
        } else if rules_left == 0 {
            return true;
        }
        let game =
            Arc::clone(self.games.iter().find(|game| game.table.layout == node.precision.table).unwrap());
        if !node.is_whole() && self.rng.random_ratio(1, 4) {
            return self.choose(&game, node).is_some_and(|child| self.is_kept_by(child, rules_left));
        }
        let (rule, rules_left) = (self.random_rule(&node), rules_left - u32::from(node.is_whole()));
        let Ok(children) = node.children(&game, self.scratch, rule) else {
            return self.is_kept_by(Ok(node), rules_left);
        };
        *self
            .tally
            .entry(format!("{rule:?}").chars().take_while(|own| own.is_alphabetic()).collect())
            .or_default() += 1;
        if let Rule::Shift(shift) = rule {
            // At a rate of 1 the moved plan may need other exchanges.
            let moved = shifted(self.plan, self.builds[0].vertex, shift);
            return (self.scenario.rate == 1 || self.scenario.check(&moved).is_ok())
                && self.is_kept_by(Ok(node), rules_left);
        }
        children.into_iter().any(|child| self.is_kept_by(child, rules_left))
    }

    /// The plan's next build by itself, in a tie, or among the choices that are left. Nothing if it is not listed.
    fn choose(&mut self, game: &Game, node: Node) -> Option<Child> {
        let (point, RealBuild { vertex: real, is_upgrade, roads: real_roads, .. }) =
            (node.prefix.points, self.builds[node.prefix.points]);
        let mut choices = Choices::of(game, self.scratch, node);
        let list = choices.list.clone();
        let own = list.iter().rposition(|choice| match choice.target {
            Target::Upgrade(_) => is_upgrade && (point == LAST || choice.own == game.income.yield_at(real)),
            Target::Settlement { vertex, roads } => !is_upgrade && vertex == real && roads <= real_roads,
        })?;
        let earns_alike = |other: usize| {
            list[other].own == list[own].own && matches!(list[other].target, Target::Settlement { .. })
        };
        let way = self.rng.random_range(0..8);
        let mut group = |may_join: &dyn Fn(usize) -> bool| {
            let members =
                (0..list.len()).filter(|&other| other == own || may_join(other) && self.rng.random());
            Vec::from_iter(members.map(|member| member as u32))
        };
        Some(match way {
            0 | 1 => Ok(choices.rest(&group(&|_| true))),
            2 if !is_upgrade => choices.child(game, self.scratch, &group(&earns_alike)).unwrap(),
            _ => choices.child(game, self.scratch, &[own as u32]).unwrap(),
        })
    }
}

/// Any vertices may be districts, rich or not.
fn random_layout(scenario: &Scenario, horizon: u32, rng: &mut Rng) -> TableLayout {
    let centres = scenario.map().vertices().sample(rng, 4);
    let districts = Vec::from_iter(
        centres.into_iter().map(|centre| District { centre, radius: rng.random_range(0..=2) }),
    );
    let districts = Districts::new(&districts[..rng.random_range(0..=4)]);
    TableLayout { grain: horizon.div_ceil(*[1, 5, 60].choose(rng).unwrap()), districts }
}

fn assert_never_lost(scenario: &Scenario, plan: &Plan, descents: usize, rng: &mut Rng, tally: &mut Tally) {
    assert_eq!(scenario.check(plan), Ok(plan.steps.into()));
    let horizon = (plan.steps + rng.random_range(0..=plan.steps / 8)).min(scenario.rolls.len() as u32);
    let economy = Arc::new(Economy::new(scenario, horizon).pooled());
    let layouts = [
        TableLayout::without_districts(horizon),
        random_layout(scenario, horizon, rng),
        random_layout(scenario, horizon, rng),
    ];
    let games =
        layouts.map(|layout| Arc::new(Game::new(Arc::clone(&economy), layout, || false).unwrap())).into();
    let scratch = &mut Scratch::default();
    let mut descent = Descent { scenario, plan, builds: builds_of(plan), games, scratch, rng, tally };
    for _ in 0..descents {
        let root = Node::root(horizon, horizon).map(|root| root.with_precision(descent.random_precision()));
        assert!(descent.is_kept_by(root, RULES_ON_AN_ORDER), "{:?} {scenario:?}", descent.builds);
    }
}

/// Random plans have odd roads and exchanges, and the best ones leave the bounds no slack.
fn assert_no_plan_is_lost(seed: u64, rounds: usize) {
    let (mut rng, mut tally) = (seeded(seed), Tally::new());
    for kind in [maps::tiny, maps::tiny, maps::slow, maps::with_rich_corners, maps::periodic].repeat(rounds) {
        let scenario = kind(&mut rng);
        if let Some(plan) = best_plan(&scenario, SearchParams::default()) {
            assert_never_lost(&scenario, &plan, 30, &mut rng, &mut tally);
        }
        for _ in 0..10 {
            if let Some(plan) = random_plan(&scenario, &mut rng) {
                assert_never_lost(&scenario, &plan, 4, &mut rng, &mut tally);
            }
        }
    }
    assert_eq!(tally.len(), 10, "{tally:?}");
}

#[test]
fn no_rule_loses_a_real_plan() {
    assert_no_plan_is_lost(30, 4);
}

#[test]
#[ignore = "slow"]
fn no_rule_loses_a_real_plan_on_many_more_maps() {
    assert_no_plan_is_lost(31, 30);
}
