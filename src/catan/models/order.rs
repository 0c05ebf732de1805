//! The model of one build order: its nested roads, its steps and its exchanges. See models/catan-order.md.

use super::roads::{self, NestedRoads};
use super::trades::Trades;
use super::vertex_on_map;
use crate::catan::rules::income::Income;
use crate::catan::rules::instance::GOAL;
use crate::catan::rules::order::{Order, Timetable, Windows, plan_of, sites_of};
use crate::catan::{Plan, Scenario, Stock};
use crate::model::{Decoder, Encoding, Kind, Lit, Model, Subproblem, SubproblemName, Sum, Var, name};

pub(super) const FAMILY: &str = "order";

/// The deadline, the ten vertices, and perhaps the first and the last step of each build after the opening.
pub(super) fn named(scenario: &Scenario, numbers: &[u64]) -> Option<Subproblem<Scenario, OrderModel>> {
    let (&deadline, rest) = numbers
        .split_first()
        .filter(|&(&deadline, _)| (1..=scenario.rolls.len() as u64).contains(&deadline))?;
    let (pairs, []) = rest.as_chunks() else { return None };
    let (vertices, steps) = pairs.split_at_checked(GOAL)?;
    let vertices = vertices.iter().map(|&[row, column]| vertex_on_map(scenario, row, column));
    let order: Order = vertices.collect::<Option<Vec<_>>>()?.try_into().ok()?;
    let mut windows = [(1, deadline as u32); GOAL];
    windows[0] = (0, 0);
    for (window, &[first, last]) in windows[1..].iter_mut().zip(steps) {
        *window = (1 <= first && first <= last && last <= deadline).then_some((first as u32, last as u32))?;
    }
    let is_legal = |point: usize| {
        let near = order[..point].iter().filter(|site| site.distance(order[point]) <= 1);
        near.clone().count() <= 1 && near.into_iter().all(|&site| site == order[point])
    };
    let name = SubproblemName::new(FAMILY, numbers.iter().copied());
    ([0, GOAL - 1].contains(&steps.len()) && (0..GOAL).all(is_legal)).then(|| with_name(name, order, windows))
}

/// Is there a plan with this order that makes each build within its window?
fn with_name(name: SubproblemName, order: Order, windows: Windows) -> Subproblem<Scenario, OrderModel> {
    let window_steps: u64 = windows.iter().map(|(first, last)| u64::from(last - first)).sum();
    let size = 44 * window_steps + 2 * roads::size(&sites_of(&order)) + 500;
    Subproblem::part(name, Kind::Exact, windows[GOAL - 1].1.into(), size, move |scenario| {
        let mut model = Model::satisfying();
        let roads = NestedRoads::add_to(&mut model, sites_of(&order));
        let mut own = OrderModel { order, roads, timings: Vec::new(), trades: Vec::new() };
        own.time_the_builds(&mut model, &windows);
        own.pay(&mut model, scenario, windows.iter().map(|&(_, last)| last).max().unwrap_or(0));
        Encoding { model, decoder: own }
    })
}

/// The step of one build: the first of its window, and per later step whether it waits that long.
#[derive(Debug)]
struct Timing {
    first: u32,
    waits: Vec<Var>,
}

impl Timing {
    /// Whether the build is at `step` or later.
    fn is_from(&self, step: u32) -> Lit {
        step.checked_sub(self.first + 1)
            .map_or(Lit::TRUE, |wait| self.waits.get(wait as usize).copied().into())
    }

    /// An amount that depends on the build's step, per resource.
    fn amount(&self, at: impl Fn(u32) -> Stock) -> [Sum; 4] {
        let rises: Vec<(Var, Stock)> = self
            .waits
            .iter()
            .zip(self.first..)
            .map(|(&wait, step)| {
                (wait, std::array::from_fn(|resource| at(step + 1)[resource] - at(step)[resource]))
            })
            .collect();
        std::array::from_fn(|resource| {
            Sum::weighted(rises.iter().map(|&(wait, rise)| (wait, rise[resource]))) + at(self.first)[resource]
        })
    }
}

#[derive(Debug)]
pub(crate) struct OrderModel {
    order: Order,
    roads: NestedRoads,
    timings: Vec<Timing>,
    trades: Vec<Trades>,
}

impl OrderModel {
    fn time_the_builds(&mut self, model: &mut Model, windows: &Windows) {
        for (point, &(first, last)) in windows.iter().enumerate() {
            let timing = Timing {
                first,
                waits: (first + 1..=last).map(|step| model.boolean(name!("waits", point, step))).collect(),
            };
            for step in first + 1..=last + 1 {
                model.implies(
                    name!("waits_in_turn", point, step),
                    timing.is_from(step),
                    timing.is_from(step - 1),
                );
                if let Some(before) = self.timings.last() {
                    model.implies(
                        name!("keeps_the_order", point, step),
                        before.is_from(step),
                        timing.is_from(step),
                    );
                }
            }
            self.timings.push(timing);
        }
    }

    /// After each build, no resource is below 0.
    fn pay(&mut self, model: &mut Model, scenario: &Scenario, deadline: u32) {
        let income = Income::new(scenario, deadline);
        let yields = self.order.map(|vertex| income.yield_at(vertex));
        let earnable = income.earned(&yields[..GOAL - 1], deadline);
        let most_earned: i64 = earnable.iter().sum();
        // A cost above all that can be earned is as good as any other such cost.
        let [settlement, upgrade, road] =
            [scenario.settlement_cost, scenario.upgrade_cost, scenario.road_cost]
                .map(|cost| cost.map(|amount| amount.min(most_earned + 1)));
        let mut charges: [Sum; 4] = Default::default();
        let mut new_sites = 0;
        for point in 1..GOAL {
            let is_upgrade = self.order[..point].contains(&self.order[point]);
            let cost = if is_upgrade { upgrade } else { settlement };
            new_sites += usize::from(!is_upgrade);
            let trades = Trades::new(
                model,
                point as u32,
                scenario.rate,
                earnable,
                [most_earned; 4],
                self.trades.last().copied(),
            );
            let earned = self.timings[point].amount(|step| income.earned(&yields[..point], step));
            let missed = self.timings[point].amount(|step| income.earned(&yields[point..=point], step));
            for (resource, (earned, missed)) in earned.into_iter().zip(missed).enumerate() {
                let roads = if new_sites == 0 {
                    Sum::default()
                } else {
                    self.roads.road_count(new_sites) * road[resource]
                };
                let spent = std::mem::take(&mut charges[resource]) + cost[resource];
                model.at_least(
                    name!("stock", point, resource + 1),
                    earned + trades.gain(resource),
                    spent.clone() + roads,
                );
                charges[resource] = spent + missed;
            }
            self.trades.push(trades);
        }
    }
}

impl Decoder<Plan> for OrderModel {
    fn decode(&self, values: &[i64]) -> Option<Plan> {
        let mut timetable = Timetable::default();
        for (point, (timing, trades)) in (1..).zip(self.timings[1..].iter().zip(&self.trades)) {
            let step = timing.first + timing.waits.iter().filter(|wait| wait.is_true(values)).count() as u32;
            timetable[point] = trades.payment(step, self.trades[..point - 1].last().copied(), values);
        }
        Some(plan_of(&self.order, &self.roads.paths(values)?, &timetable))
    }
}
