//! The model `events`, which is indexed by the ten builds and not by the steps. See models/catan-events.md.

mod forecast;
mod land;
mod ledger;

use std::iter::once;

use super::periods::useful_steps;
use crate::catan::rules::income::Income;
use crate::catan::rules::instance::GOAL;
use crate::catan::rules::order::Payment;
use crate::catan::{Action, Plan, Scenario, Vertex};
use crate::model::{Decoder, Encoding, IntVar, Ladder, Model, name};
use forecast::{Forecast, Tariff};
use land::Land;
use ledger::{Exchanges, Ledger};

/// Nonzeros per vertex, per vertex and road, per period, and in any case.
const SIZE_FACTORS: [u64; 4] = [2800, 60, 90, 80_000];

pub(in crate::catan) fn size(scenario: &Scenario, at_most: u64) -> u64 {
    let (vertices, periods) = (scenario.map().size() as u64, useful_steps(scenario, at_most).count());
    let tariff = Tariff::new(scenario, periods);
    let affordable = tariff.most_earned.checked_div(tariff.road.iter().sum()).unwrap_or(i64::MAX);
    let counts = [vertices, vertices * vertices.min(affordable as u64).max(GOAL as u64), periods as u64, 1];
    counts.iter().zip(SIZE_FACTORS).map(|(count, factor)| count * factor).sum()
}

#[derive(Debug)]
pub(super) struct Events {
    /// Per build, its step.
    timings: Vec<Ladder>,
    steps: Vec<IntVar>,
    land: Land,
    /// Per build after the opening, all the exchanges so far.
    exchanges: Vec<Exchanges>,
}

pub(super) fn build(scenario: &Scenario, at_most: u64, opening: Option<Vertex>) -> Encoding<Events> {
    let deadline = at_most.min(scenario.rolls.len() as u64);
    let calendar = Vec::from_iter(once(0).chain(useful_steps(scenario, deadline)));
    let income = Income::new(scenario, deadline as u32);
    let tariff = Tariff::new(scenario, calendar.len() - 1);
    let forecast = Forecast::new(scenario.map(), &income, &tariff, &calendar, opening);

    let mut model = Model::minimising(name!("steps"), deadline);
    let timings = time_the_builds(&mut model, &forecast, &calendar);
    let step = |(timing, build): (&Ladder, usize)| model.view(name!("step", build), timing, i64::from);
    let steps = timings.iter().zip(0..).map(step).collect();
    model.minimise_ladder(&timings[GOAL - 1]);
    let land = Land::add_to(&mut model, scenario.map(), &forecast, &tariff);
    let ledger = Ledger {
        scenario,
        income: &income,
        tariff: &tariff,
        forecast: &forecast,
        timings: &timings,
        land: &land,
    };
    let exchanges = ledger.add_to(&mut model);
    Encoding { model, decoder: Events { timings, steps, land, exchanges } }
}

fn time_the_builds(model: &mut Model, forecast: &Forecast, calendar: &[u32]) -> Vec<Ladder> {
    let mut timings: Vec<Ladder> = Vec::new();
    for (build, &(first, last)) in forecast.windows.iter().enumerate() {
        let steps = calendar.iter().copied().filter(|step| (first..=last).contains(step));
        let timing = model.ladder(name!("waits", build), steps);
        if let Some(before) = timings.last() {
            for &step in before.values() {
                model.implies(
                    name!("keeps_the_order", build, step),
                    before.is_at_least(step),
                    timing.is_at_least(step),
                );
            }
        }
        timings.push(timing);
    }
    timings
}

impl Decoder<Plan> for Events {
    fn decode(&self, values: &[i64]) -> Option<Plan> {
        let mut actions = Vec::new();
        let mut made = Payment::default();
        for (build, own) in self.land.actions(values)?.into_iter().enumerate() {
            let step = self.timings[build].value(values);
            let exchanges: Vec<Action> = match build.checked_sub(1) {
                Some(index) => self.exchanges[index].still_to_make(&mut made, values).exchanges(),
                None => Vec::new(),
            };
            actions.extend(exchanges.into_iter().chain(own).map(|action| (step, action)));
        }
        Some(Plan { steps: self.timings[GOAL - 1].value(values), actions })
    }

    /// The plan's first ten points. The roads and the exchanges are left to be found again.
    fn describe(&self, plan: &Plan) -> Vec<Vec<(IntVar, i64)>> {
        let point = |(build, (step, vertex, _)): (usize, (u32, Vertex, bool))| {
            // An action between two periods belongs to the earlier one.
            let period =
                self.timings[build].values().iter().rfind(|&&period| period <= step).unwrap_or(&step);
            [(self.land.at(build, vertex).into(), 1), (self.steps[build], i64::from(*period))]
        };
        vec![plan.points().take(GOAL).enumerate().flat_map(point).collect()]
    }
}
