//! A build order with its costs, and the plan that a timetable makes of it.

use crate::catan::Stock;
use crate::catan::prove::economy::{Economy, deficit, first_where, minus, plus};
use crate::catan::rules::income::Yield;
use crate::catan::rules::instance::GOAL;
use crate::catan::rules::order::{Order, Paths, Payment, Timetable, road_counts};

/// The builds to pay for. Only their steps and exchanges are still open.
#[derive(Debug, Clone, Copy)]
pub(crate) struct CostedOrder<'a> {
    pub(crate) economy: &'a Economy,
    pub(crate) order: Order,
    yields: [Yield; GOAL],
    pub(crate) costs: [Stock; GOAL],
}

impl<'a> CostedOrder<'a> {
    /// `road_counts` has the roads that stand at each site, from the opening's 0. A count that falls is
    /// raised to the one before.
    pub(crate) fn new(economy: &'a Economy, order: &Order, road_counts: &[u32]) -> Self {
        let mut new_roads = road_counts.iter().scan(0, |standing, &count| {
            Some(count.saturating_sub(std::mem::replace(standing, count.max(*standing))))
        });
        let cost = |point: usize| {
            if order[..point].contains(&order[point]) {
                economy.upgrade
            } else {
                economy.settling(new_roads.next().unwrap_or(0))
            }
        };
        Self {
            economy,
            order: *order,
            yields: order.map(|vertex| economy.income.yield_at(vertex)),
            costs: std::array::from_fn(cost),
        }
    }

    pub(crate) fn along(economy: &'a Economy, order: &Order, paths: &Paths) -> Self {
        Self::new(economy, order, &road_counts(paths))
    }

    /// What the points before `point` would have earned by `step`, had they stood from the start.
    pub(crate) fn earned_before(&self, point: usize, step: u32) -> Stock {
        self.economy.income.earned(&self.yields[..point], step)
    }

    /// What `point` alone would have. It is taken off the offset when the point is built.
    pub(crate) fn missed_by(&self, point: usize, step: u32) -> Stock {
        self.economy.income.earned(&self.yields[point..=point], step)
    }

    /// The offset after a build, given the one before it.
    pub(crate) fn offset_after(&self, point: usize, offset: Stock, payment: Payment) -> Stock {
        let traded = minus(payment.bought, payment.sold.map(|count| count * self.economy.rate));
        minus(plus(offset, traded), plus(self.costs[point], self.missed_by(point, payment.step)))
    }

    /// Each build as soon as it can be paid for with no more than its share of `exchanges`.
    pub(crate) fn hasty_timetable(&self, mut exchanges: i64) -> Option<Timetable> {
        let (mut timetable, mut offset, horizon) = (Timetable::default(), [0; 4], self.economy.horizon);
        for point in 1..GOAL {
            let balance = |step| minus(plus(offset, self.earned_before(point, step)), self.costs[point]);
            let allowed = deficit(balance(horizon)).max(exchanges / (GOAL - point) as i64);
            let is_payable =
                |step| self.economy.can_clear(balance(step)) && deficit(balance(step)) <= allowed;
            let step = first_where(timetable[point - 1].step.max(1), horizon, is_payable)?;
            let spare = self.costs[point + 1..].iter().fold(balance(step), |spare, &cost| minus(spare, cost));
            timetable[point] =
                Payment::clearing(step, balance(step), self.economy.sell_spare(balance(step), spare));
            exchanges -= deficit(balance(step));
            offset = self.offset_after(point, offset, timetable[point]);
        }
        Some(timetable)
    }
}
