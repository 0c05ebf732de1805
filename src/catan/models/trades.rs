//! The exchanges, as running totals.

use crate::catan::Stock;
use crate::catan::rules::order::Payment;
use crate::model::{IntVar, Model, Sum, name};

/// Per resource, the exchanges so far that have given it and that have taken it.
#[derive(Debug, Clone, Copy)]
pub(super) struct Trades {
    pub(super) sold: [IntVar; 4],
    pub(super) bought: [IntVar; 4],
    /// If an exchange can be made at all.
    rate: Option<i64>,
}

impl Trades {
    /// The totals at `index`, none below those of `before`. No more is sold than `earned`, or bought than `needed`.
    pub(super) fn new(
        model: &mut Model,
        index: u32,
        rate: i64,
        earned: Stock,
        needed: Stock,
        before: Option<Self>,
    ) -> Self {
        let most_sold = earned.map(|amount| amount / rate);
        let total: i64 = most_sold.iter().sum();
        let most_bought = std::array::from_fn(|resource| needed[resource].min(total - most_sold[resource]));
        let mut totals = |[family, stays]: [&'static str; 2], most: Stock, before: Option<[IntVar; 4]>| {
            [0, 1, 2, 3].map(|resource| {
                let total = model.integer(name!(family, index, resource + 1), most[resource]);
                if let Some(before) = before {
                    model.at_least(name!(stays, index, resource + 1), total, before[resource]);
                }
                total
            })
        };
        let sold = totals(["sold", "sales_stay"], most_sold, before.map(|trades| trades.sold));
        let bought = totals(["bought", "purchases_stay"], most_bought, before.map(|trades| trades.bought));
        model.equal(name!("exchanges_pair_up", index), Sum::of(sold), Sum::of(bought));
        Self { sold, bought, rate: (total > 0).then_some(rate) }
    }

    /// By how much the exchanges have changed a resource.
    pub(super) fn gain(self, resource: usize) -> Sum {
        self.rate.map_or(Sum::default(), |rate| self.bought[resource] - self.sold[resource] * rate)
    }

    /// The payment at `step` that the change from `before` stands for.
    pub(super) fn payment(self, step: u32, before: Option<Self>, values: &[i64]) -> Payment {
        let since = |totals: fn(Self) -> [IntVar; 4]| {
            let earlier = before.map_or([0; 4], |before| totals(before).map(|total| total.value(values)));
            std::array::from_fn(|resource| totals(self)[resource].value(values) - earlier[resource])
        };
        Payment { step, sold: since(|trades| trades.sold), bought: since(|trades| trades.bought) }
    }
}
