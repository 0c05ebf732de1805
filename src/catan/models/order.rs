//! The model of one build order: its nested roads, its steps and its exchanges. See models/catan-order.md.

use super::Trades;
use super::network::NetworkModel;
use crate::catan::prove::leaf::{CostedOrder, Timetable, Windows, plan_of};
use crate::catan::prove::position::{Order, sites_of};
use crate::catan::rules::economy::minus;
use crate::catan::rules::instance::GOAL;
use crate::catan::{Plan, Stock};
use crate::model::{Model, Sum, Var, name};

/// An order whose windows have more steps than this in all is not worth an engine call.
const MAX_WINDOW_STEPS: u32 = 20_000;

/// The step of one build: the first of its window, and per later step whether it waits that long.
#[derive(Debug)]
struct Timing {
    first: u32,
    waits: Vec<Var>,
}

impl Timing {
    /// Whether the build is at `step` or later.
    fn is_from(&self, step: u32) -> Sum {
        step.checked_sub(self.first + 1)
            .map_or(Sum::from(1), |wait| self.waits.get(wait as usize).copied().into())
    }

    /// An amount that depends on the build's step, per resource.
    fn amount(&self, at: impl Fn(u32) -> Stock) -> [Sum; 4] {
        let rises: Vec<(Var, Stock)> = self
            .waits
            .iter()
            .zip(self.first..)
            .map(|(&wait, step)| (wait, minus(at(step + 1), at(step))))
            .collect();
        std::array::from_fn(|resource| {
            Sum::weighted(rises.iter().map(|&(wait, rise)| (wait, rise[resource]))) + at(self.first)[resource]
        })
    }
}

#[derive(Debug)]
pub(crate) struct OrderModel {
    order: Order,
    network: NetworkModel,
    timings: Vec<Timing>,
    trades: Vec<Trades>,
}

impl OrderModel {
    /// The model of the course's order within these windows, unless it is too large.
    pub(crate) fn build(course: &CostedOrder, windows: &Windows) -> Option<(Model, Self)> {
        let (order, deadline) = (course.order, windows[GOAL - 1].1);
        if windows.iter().map(|(first, last)| last - first).sum::<u32>() > MAX_WINDOW_STEPS {
            return None;
        }
        // Any solution will do, so there is nothing to minimise.
        let mut model = Model::minimising(name!("nothing"), 0);
        let network = NetworkModel::add_to(&mut model, sites_of(&order))?;
        let mut own = Self { order, network, timings: Vec::new(), trades: Vec::new() };
        own.time_the_builds(&mut model, windows);
        own.pay(&mut model, course, deadline);
        Some((model, own))
    }

    fn time_the_builds(&mut self, model: &mut Model, windows: &Windows) {
        for (point, &(first, last)) in windows.iter().enumerate() {
            let timing = Timing {
                first,
                waits: (first + 1..=last).map(|step| model.boolean(name!("waits", point, step))).collect(),
            };
            for step in first + 1..=last + 1 {
                model.at_least(
                    name!("waits_in_turn", point, step),
                    timing.is_from(step - 1),
                    timing.is_from(step),
                );
                if let Some(before) = self.timings.last() {
                    model.at_least(
                        name!("keeps_the_order", point, step),
                        timing.is_from(step),
                        before.is_from(step),
                    );
                }
            }
            self.timings.push(timing);
        }
    }

    /// After each build, no resource is below 0.
    fn pay(&mut self, model: &mut Model, course: &CostedOrder, deadline: u32) {
        let economy = course.economy;
        let most_trades = course.earned_before(GOAL - 1, deadline).iter().sum::<i64>() / economy.rate;
        let (mut charges, mut new_sites): ([Sum; 4], usize) = Default::default();
        for point in 1..GOAL {
            let is_upgrade = self.order[..point].contains(&self.order[point]);
            let cost = if is_upgrade { economy.upgrade } else { economy.settling(0) };
            new_sites += usize::from(!is_upgrade);
            let trades = Trades::new(model, point as u32, most_trades, self.trades.last().copied());
            let earned = self.timings[point].amount(|step| course.earned_before(point, step));
            let missed = self.timings[point].amount(|step| course.missed_by(point, step));
            for (resource, (earned, missed)) in earned.into_iter().zip(missed).enumerate() {
                let roads = if new_sites == 0 {
                    Sum::default()
                } else {
                    self.network.road_count(new_sites) * economy.road[resource]
                };
                let spent = std::mem::take(&mut charges[resource]) + cost[resource];
                model.at_least(
                    name!("stock", point, resource + 1),
                    earned + trades.gain(resource, economy.rate, most_trades),
                    spent.clone() + roads,
                );
                charges[resource] = spent + missed;
            }
            self.trades.push(trades);
        }
    }

    pub(crate) fn decode(&self, values: &[i64]) -> Option<Plan> {
        let mut timetable = Timetable::default();
        for (point, (timing, trades)) in (1..).zip(self.timings[1..].iter().zip(&self.trades)) {
            let step = timing.first + timing.waits.iter().filter(|wait| wait.is_true(values)).count() as u32;
            timetable[point] = trades.payment(step, self.trades[..point - 1].last().copied(), values);
        }
        Some(plan_of(&self.order, &self.network.decode(values)?, &timetable))
    }
}
