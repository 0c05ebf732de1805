//! The declarative models.

pub(crate) mod network;
pub(crate) mod order;
mod periods;
mod reader;
mod steps;

use super::Scenario;
use crate::model::{Model, Sum, Var, name};
use crate::problem::Formulation;
use periods::{Detail, Period};

pub(crate) const FORMULATIONS: [Formulation<Scenario>; 3] = [
    Formulation {
        name: "steps",
        summary: "buildings, roads and exchanges at each step",
        is_relaxation: false,
        size: |scenario, at_most| periods::size(scenario, at_most, Detail::Exact),
        build: |scenario, at_most| steps::build(scenario, at_most, Detail::Exact),
    },
    Formulation {
        name: "counted",
        summary: "as `steps`, with roads counted but not placed",
        is_relaxation: true,
        size: |scenario, at_most| periods::size(scenario, at_most, Detail::CountedRoads),
        build: |scenario, at_most| steps::build(scenario, at_most, Detail::CountedRoads),
    },
    Formulation {
        name: "buckets",
        summary: "as `counted`, with the steps merged into 24 buckets",
        is_relaxation: true,
        size: |scenario, at_most| periods::size(scenario, at_most, Detail::Buckets),
        build: |scenario, at_most| steps::build(scenario, at_most, Detail::Buckets),
    },
];

/// Per resource, the exchanges so far that have given it and that have taken it.
#[derive(Debug, Clone, Copy)]
struct Trades {
    sold: [Var; 4],
    bought: [Var; 4],
}

impl Trades {
    /// The totals at `index`, of which none is above `most` or below those of `before`.
    fn new(model: &mut Model, index: u32, most: i64, before: Option<Self>) -> Self {
        let [sold, bought] = [
            ("sold", "sales_stay", before.map(|trades| trades.sold)),
            ("bought", "purchases_stay", before.map(|trades| trades.bought)),
        ]
        .map(|(family, stay, before)| {
            [0, 1, 2, 3].map(|resource| {
                let total = model.integer(name!(family, index, resource + 1), most);
                before.into_iter().for_each(|before| {
                    model.at_least(name!(stay, index, resource + 1), total, before[resource])
                });
                total
            })
        });
        model.equal(name!("exchanges_pair_up", index), Sum::of(sold), Sum::of(bought));
        Self { sold, bought }
    }

    /// By how much the exchanges have changed a resource. A rate that nothing can reach is left out.
    fn gain(self, resource: usize, rate: i64, most: i64) -> Sum {
        if most == 0 { Sum::default() } else { self.bought[resource] - self.sold[resource] * rate }
    }

    /// The payment at `step` that the change from `before` stands for.
    fn payment(self, step: u32, before: Option<Self>, values: &[i64]) -> crate::catan::prove::leaf::Payment {
        let since = |totals: fn(Self) -> [Var; 4]| {
            std::array::from_fn(|resource| {
                totals(self)[resource].value(values)
                    - before.map_or(0, |before| totals(before)[resource].value(values))
            })
        };
        crate::catan::prove::leaf::Payment {
            step,
            sold: since(|trades| trades.sold),
            bought: since(|trades| trades.bought),
        }
    }
}
