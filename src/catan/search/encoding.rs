//! A plan in outline, with rules of thumb for the rest: what annealing changes and measures.

use serde::{Deserialize, Serialize};

use super::road_layout::{Bend, RoadLayout};
use crate::catan::rules::arithmetic::{covers, deficit, first_in_strides, first_where, minus, plus, total};
use crate::catan::rules::economy::Economy;
use crate::catan::rules::income::{Income, Yield};
use crate::catan::rules::instance::GOAL;
use crate::catan::rules::order::{Order, Payment, Timetable, plan_of};
use crate::catan::{Plan, Stock, Vertex};
use crate::cpu::vectorised;

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(super) struct Encoding {
    pub(super) order: Order,
    pub(super) bends: [Bend; GOAL],
    /// Per build, the part of the exchanges that it waits to save, from 0 to 1.
    pub(super) patience: [f32; GOAL],
    /// Per build, how many more steps it may wait than its patience asks, to have more of what is spare to pay with.
    pub(super) delays: [u32; GOAL],
    /// Per build, how much more of each resource it takes to be spare than the plan would leave over.
    pub(super) bias: [Stock; GOAL],
    /// The steps as they were last worked out. They guide the next time.
    pub(super) steps: [u32; GOAL],
    /// The last step, less the part of it that is not needed. Past the horizon it grows with the points missing.
    pub(super) length: f64,
}

/// When and how an encoding pays for its builds.
struct Replay<'a> {
    economy: &'a Economy,
    yields: [Yield; GOAL],
    costs: [Stock; GOAL],
    timetable: Timetable,
}

/// The stock before one build, less its cost.
struct Purse<'a> {
    income: &'a Income,
    yields: &'a [Yield],
    owing: Stock,
}

impl Purse<'_> {
    #[inline(always)]
    fn balance(&self, step: u32) -> Stock {
        plus(self.owing, self.income.earned(self.yields, step))
    }

    /// The first step from `first` on at which these sales clear the debt. They do so at `last`.
    fn first_to_sell(&self, economy: &Economy, sold: Stock, first: u32, last: u32) -> u32 {
        let clears = |balance| deficit(balance) <= total(sold) && covers(economy.bundles(balance), sold);
        first_where(first, last, |step| clears(self.balance(step))).unwrap_or(last)
    }
}

impl Encoding {
    pub(super) fn of(order: Order, horizon: u32) -> Self {
        Self {
            order,
            bends: [Bend::default(); GOAL],
            patience: [0.0; GOAL],
            delays: [0; GOAL],
            bias: [[0; 4]; GOAL],
            steps: std::array::from_fn(|point| horizon / 14 * point as u32),
            length: f64::INFINITY,
        }
    }

    /// The first builds, and when the first that costs anything is paid for.
    pub(super) fn beginning(&self) -> ([Vertex; 4], u32) {
        (std::array::from_fn(|point| self.order[point]), self.steps[1])
    }

    /// A delay of more than this small part of the wait for a build is seldom won back.
    pub(super) fn longest_delay(&self, point: usize) -> u32 {
        self.steps[point].saturating_sub(self.steps[point.saturating_sub(1)]) / 16
    }

    /// Whether no two sites are adjacent, and none has over two points.
    pub(super) fn is_legal(&self) -> bool {
        (1..GOAL).all(|point| {
            let nearness = |other: &Vertex| [1, 2, 0][other.distance(self.order[point]).min(2) as usize];
            self.order[..point].iter().map(nearness).sum::<u32>() < 2
        })
    }

    /// Works out the length. It is infinite if it is over `limit`, or takes over `most_exchanges`.
    pub(super) fn measure(&mut self, economy: &Economy, limit: f64, most_exchanges: i64) {
        vectorised(
            #[inline(always)]
            || {
                let replay = self.replay(economy, limit);
                if replay.timetable.iter().map(|payment| total(payment.sold)).sum::<i64>() > most_exchanges {
                    self.length = f64::INFINITY;
                }
            },
        );
    }

    /// The plan, if it ends within the horizon.
    pub(super) fn plan(mut self, economy: &Economy) -> Option<Plan> {
        let replay = self.replay(economy, economy.horizon.into());
        let paths = RoadLayout::of(&self.order, &self.bends)
            .paths()
            .filter(|_| self.length <= economy.horizon.into())?;
        Some(plan_of(&self.order, &paths, &replay.timetable))
    }

    #[inline(always)]
    fn replay<'a>(&mut self, economy: &'a Economy, limit: f64) -> Replay<'a> {
        let road_counts = if economy.has_free_roads() {
            [0; GOAL]
        } else {
            RoadLayout::of(&self.order, &self.bends).road_counts
        };
        let mut replay = Replay {
            economy,
            yields: self.order.map(|vertex| economy.income.yield_at(vertex)),
            costs: [economy.upgrade; GOAL],
            timetable: Timetable::default(),
        };
        let settlements = (1..GOAL).filter(|&point| !self.order[..point].contains(&self.order[point]));
        for (point, [before, after]) in settlements.zip(road_counts.array_windows()) {
            replay.costs[point] = economy.settling(after - before);
        }
        self.length = replay.pay_all(self, limit);
        for (step, payment) in
            self.steps.iter_mut().zip(&replay.timetable).filter(|(_, payment)| payment.step > 0)
        {
            *step = payment.step;
        }
        replay
    }
}

impl Replay<'_> {
    /// Returns the length.
    #[inline(always)]
    fn pay_all(&mut self, encoding: &Encoding, limit: f64) -> f64 {
        let (economy, income) = (self.economy, &self.economy.income);
        let last_step = economy.horizon.min(limit.ceil() as u32);
        let end = encoding.steps[GOAL - 1].min(economy.horizon);
        // What all the builds would leave over at the end, apart from the offset.
        let mut left_over = income.earned(&self.yields[..GOAL - 1], end);
        let mut charges = [[0; 4]; GOAL];
        for (point, charge) in charges.iter_mut().enumerate().skip(1) {
            let missed = if point < GOAL - 1 {
                income.earned(&[self.yields[point]], encoding.steps[point].min(end))
            } else {
                [0; 4]
            };
            *charge = plus(self.costs[point], missed);
            left_over = minus(left_over, *charge);
        }
        let mut offset = [0; 4];
        for (point, &charge) in charges.iter().enumerate().skip(1) {
            let owing = minus(offset, self.costs[point]);
            let yields = &self.yields[..point];
            let from = self.timetable[point - 1].step.max(1);
            let purse = Purse { income, yields, owing };
            let Some(mut step) = first_near(
                encoding.steps[point],
                from,
                last_step,
                #[inline(always)]
                |step| economy.can_clear(purse.balance(step)),
            ) else {
                return self.length_past_the_horizon(point, purse.balance(economy.horizon), limit);
            };
            if point == GOAL - 1 {
                self.timetable[point] = Payment::clearing(
                    step,
                    purse.balance(step),
                    economy.sell_spare(purse.balance(step), purse.balance(step)),
                );
                let lacking = self.lacking(purse.balance(step - 1)).max(0.01);
                return f64::from(step - 1)
                    + lacking / (lacking - self.lacking(purse.balance(step)).min(0.0));
            }
            if encoding.patience[point] > 0.0 {
                let allowed = (deficit(purse.balance(step)) as f32 * (1.0 - encoding.patience[point])) as i64;
                step = first_near(
                    encoding.steps[point],
                    step,
                    last_step,
                    #[inline(always)]
                    |step| deficit(purse.balance(step)) <= allowed,
                )
                .unwrap_or(step);
            }
            let late = last_step.min(step + encoding.delays[point]);
            let mut now = purse.balance(late);
            let sold = economy.sell_spare(now, plus(plus(left_over, offset), encoding.bias[point]));
            if late > step {
                step = purse.first_to_sell(economy, sold, step, late);
                now = purse.balance(step);
            }
            self.timetable[point] = Payment::clearing(step, now, sold);
            offset = minus(plus(owing, economy.trade(now, sold)), income.earned(&[self.yields[point]], step));
            left_over = plus(left_over, charge);
        }
        unreachable!("the last point returns")
    }

    /// How many exchanges a balance is short of, in fractions.
    fn lacking(&self, balance: Stock) -> f64 {
        deficit(balance) as f64 - (total(balance) + deficit(balance)) as f64 / self.economy.rate as f64
    }

    fn length_past_the_horizon(&self, point: usize, balance: Stock, limit: f64) -> f64 {
        let horizon = f64::from(self.economy.horizon);
        if limit <= horizon {
            return f64::INFINITY;
        }
        let unpaid = (self.lacking(balance) / (1 + total(self.costs[point])) as f64).clamp(0.01, 1.0);
        horizon * (1.0 + ((GOAL - 1 - point) as f64 + unpaid) / 20.0)
    }
}

/// The first step from `low` to `high` at which a condition holds that then keeps holding. It is probably near `guess`.
#[inline(always)]
fn first_near(guess: u32, low: u32, high: u32, holds: impl Fn(u32) -> bool) -> Option<u32> {
    let guess = guess.min(high).max(low);
    if low > high {
        return None;
    }
    let is_late = holds(guess);
    let reach = if is_late { guess - low } else { high - guess };
    let changed = first_in_strides(
        1,
        reach,
        1 + guess / 64,
        #[inline(always)]
        |by| holds(if is_late { guess - by } else { guess + by }) != is_late,
    );
    let first =
        if is_late { Some(changed.map_or(low, |by| guess - by + 1)) } else { changed.map(|by| guess + by) };
    debug_assert_eq!(first, first_where(low, high, holds), "the guess must make no difference");
    first
}
