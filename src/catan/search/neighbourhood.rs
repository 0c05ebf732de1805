//! The vertices that are worth trying in a game, and the random changes to an encoding that try them.

use rand::RngExt;

use super::encoding::Encoding;
use super::road_layout::Bend;
use crate::catan::rules::arithmetic::{first_where, minus, total};
use crate::catan::rules::economy::Economy;
use crate::catan::rules::grid::Region;
use crate::catan::rules::instance::GOAL;
use crate::catan::rules::order::Order;
use crate::catan::{Scenario, Stock, Vertex};
use crate::generate::Rng;

const RICH_PER_KIND: usize = 100;

/// A game, with what is worth trying in it.
#[derive(Debug)]
pub(super) struct Neighbourhood {
    pub(super) economy: Economy,
    /// The soonest to afford a second point first.
    pub(super) openings: Vec<Vertex>,
    /// Lists of the vertices that earn most, of each resource and of all, from various steps on.
    rich: Vec<Vec<Vertex>>,
    /// How often a new site is sought far from the others. That pays if roads are cheap.
    far_share: f64,
}

impl Neighbourhood {
    /// Past the last roll, the game goes on with the rolls from the start.
    pub(super) fn new(scenario: &Scenario, horizon: u32) -> Self {
        let economy = if horizon as usize > scenario.rolls.len() {
            let rolls = scenario.rolls.iter().copied().cycle().take(horizon as usize).collect();
            Economy::new(&Scenario { rolls, ..scenario.clone() }, horizon)
        } else {
            Economy::new(scenario, horizon)
        };
        let earned = |vertex, step| economy.income.earned(&[economy.income.yield_at(vertex)], step);
        let second_point = |&vertex: &Vertex| {
            let affords =
                |cost| first_where(1, horizon, |step| economy.can_clear(minus(earned(vertex, step), cost)));
            [economy.upgrade, economy.settling(2)].into_iter().filter_map(affords).min().unwrap_or(u32::MAX)
        };
        let mut openings: Vec<Vertex> = economy.map.vertices().collect();
        openings.sort_by_cached_key(second_point);
        let mut rich = Vec::new();
        let end = horizon / 5 * 4;
        for start in [0, end / 2, end / 4 * 3] {
            let mut incomes: Vec<_> = economy
                .map
                .vertices()
                .map(|vertex| (minus(earned(vertex, end), earned(vertex, start)), vertex))
                .collect();
            let count = RICH_PER_KIND.min(incomes.len());
            for resource in 0..=4 {
                let poverty =
                    |&(income, _): &(Stock, Vertex)| -total(income) - 2 * income.get(resource).unwrap_or(&0);
                incomes.select_nth_unstable_by_key(count - 1, poverty);
                incomes[..count].sort_by_cached_key(poverty);
                rich.push(incomes[..count].iter().map(|&(_, vertex)| vertex).collect());
            }
        }
        let crossing = total(economy.road) * i64::from(economy.map.low.distance(economy.map.high));
        let build = total(economy.settling(0)) + 1;
        let far_share = (build as f64 / (build + crossing / 3) as f64).clamp(0.25, 0.9);
        Self { economy, openings, rich, far_share }
    }

    fn near(&self, vertex: Vertex, reach: i32, rng: &mut Rng) -> Vertex {
        let Region { low, high } = Region::at(vertex).widened(reach, self.economy.map);
        Vertex {
            row: rng.random_range(low.row..=high.row),
            column: rng.random_range(low.column..=high.column),
        }
    }

    fn another_site(&self, order: &Order, rng: &mut Rng) -> Vertex {
        let site = order[rng.random_range(0..GOAL)];
        if !rng.random_bool(self.far_share) {
            return self.near(site, [1, 1, 2, 2, 3, 3, 10][rng.random_range(0..7)], rng);
        }
        if rng.random_ratio(1, 4) {
            return self.near(site, i32::MAX, rng);
        }
        let rich = &self.rich[rng.random_range(0..self.rich.len())];
        rich[(rng.random::<f64>().powi(2) * rich.len() as f64) as usize]
    }

    /// Makes one random change to the points from `first` on.
    pub(super) fn change(&self, encoding: &mut Encoding, first: usize, rng: &mut Rng) {
        let point = rng.random_range(first..GOAL);
        match rng.random_range(0..100) {
            0..30 => {
                let old = encoding.order[point];
                let new = if rng.random_ratio(1, 3) {
                    self.near(old, 1, rng)
                } else {
                    self.another_site(&encoding.order, rng)
                };
                for site in encoding.order[first..].iter_mut().filter(|site| **site == old) {
                    *site = new;
                }
            }
            30..45 => encoding.order[point] = self.another_site(&encoding.order, rng),
            45..55 => encoding.order[point] = encoding.order[rng.random_range(0..GOAL)],
            55..65 => encoding.order.swap(point, rng.random_range(first..GOAL)),
            65..75 => match rng.random_range(first..GOAL) {
                other if other < point => encoding.order[other..=point].rotate_right(1),
                other => encoding.order[point..=other].rotate_left(1),
            },
            75..79 => {
                let longest = f64::from(encoding.longest_delay(point));
                encoding.delays[point] =
                    if rng.random() { 0 } else { (longest * rng.random::<f64>().powi(2)) as u32 };
            }
            79..86 => {
                let nudged = encoding.patience[point] + rng.random_range(-0.1..0.1);
                encoding.patience[point] =
                    [0.0, rng.random(), nudged.clamp(0.0, 1.0)][rng.random_range(0..3)];
            }
            86..94 => {
                let scale = (total(self.economy.settling(0)) + total(self.economy.upgrade)) as f64 / 2.0
                    + self.economy.rate as f64;
                let nudge = rng.random_range(-1.0..1.0) * scale * 0.03f64.powf(rng.random());
                encoding.bias[point][rng.random_range(0..4)] += nudge.round() as i64;
            }
            94..96 => encoding.bias[point] = [0; 4],
            _ => encoding.bends[point] = Bend { lure: rng.random_range(0..4), row_first: rng.random() },
        }
    }

    /// A legal order from this opening, with its sites close together, if a few tries find one.
    pub(super) fn compact_order(&self, opening: Vertex, rng: &mut Rng) -> Option<Order> {
        let mut order = [opening; GOAL];
        for point in (2..GOAL).step_by(2) {
            let mut tries = (0..50).map(|_| self.near(order[rng.random_range(0..point)], 2, rng));
            let site = tries.find(|site| order[..point].iter().all(|other| other.distance(*site) > 1))?;
            order[point..point + 2].fill(site);
        }
        Some(order)
    }
}
