//! The first plan: a narrow beam's orders, each paid for by rule of thumb.

use super::beam::PARAMS;
use super::beam::{self, BeamParams};
use super::encoding::Encoding;
use super::incumbent::SharedIncumbent;
use crate::catan::rules::answer::MOST_STEPS;
use crate::catan::rules::economy::Economy;
use crate::catan::rules::instance::GOAL;
use crate::catan::{MAX_PLAN_BYTES, Scenario};
use crate::run::Context;

/// No file has room for more exchanges than this, beside a thousand roads and builds.
pub(super) const MOST_EXCHANGES: i64 = MAX_PLAN_BYTES as i64 / 6 - 3000;

pub(super) fn longest_plan(scenario: &Scenario) -> u32 {
    MOST_STEPS.min(scenario.rolls.len() as u64) as u32
}

pub(crate) fn first_plan(context: &Context<Scenario>) {
    let economy = Economy::new(context.case(), longest_plan(context.case()));
    let incumbent = SharedIncumbent::default();
    for (width, exchanges) in
        PARAMS.widths.into_iter().flat_map(|width| [(width, i64::MAX), (width, MOST_EXCHANGES / 2)])
    {
        let is_needless = exchanges < i64::MAX && !incumbent.is_best_too_large(context);
        if context.objective().is_some() || context.budget.is_exhausted() || is_needless {
            continue;
        }
        let params = BeamParams { width, outlook: economy.horizon, likeness: 0.5, exchanges };
        for order in beam::orders(&economy, params, context.budget).into_iter().take(PARAMS.orders_tried) {
            // Fewer and fewer exchanges, until the plan fits in a file.
            for tenths in 0..=10u8 {
                let mut encoding = Encoding {
                    patience: [f32::from(tenths) / 10.0; GOAL],
                    ..Encoding::of(order, economy.horizon)
                };
                encoding.measure(&economy, f64::INFINITY, i64::MAX);
                let is_better = |plan: &crate::catan::Plan| {
                    context.objective().is_none_or(|best| u64::from(plan.steps) < best)
                };
                if encoding
                    .plan(&economy)
                    .filter(is_better)
                    .is_some_and(|plan| incumbent.offer(context, plan, "beam"))
                {
                    break;
                }
            }
        }
    }
}
