//! The beam search over builds. It ranks a position by when its present rate of income would finish.

use rustc_hash::FxHashMap;

use super::position::Position;
use crate::budget::Budget;
use crate::catan::inference::scratch::EFFORT_PER_WORK;
use crate::catan::inference::steiner::SteinerCache;
use crate::catan::rules::arithmetic::{deficit, first_where, minus, plus};
use crate::catan::rules::economy::Economy;
use crate::catan::rules::grid::Region;
use crate::catan::rules::instance::GOAL;
use crate::catan::rules::order::Order;
use crate::catan::rules::worth::{LISTS, zipped};
use crate::catan::{Stock, Vertex};

pub(super) struct Params {
    /// New sites are sought this near the standing ones, and among the best vertices of the whole map.
    pub(super) nearby: u32,
    pub(super) best_overall: usize,
    pub(super) best_per_resource: usize,
    /// The beam keeps this many ways to the same buildings.
    pub(super) most_alike: usize,
    /// The beam is tried at these widths until one finishes.
    pub(super) widths: [usize; 2],
    /// How many of a beam's orders become plans.
    pub(super) orders_tried: usize,
}

pub(super) const PARAMS: Params = Params {
    nearby: 4,
    best_overall: 120,
    best_per_resource: 25,
    most_alike: 3,
    widths: [4, 32],
    orders_tried: 4,
};
/// Finding the ways to pay for a build takes about as long as scoring this many states.
const STATES_PER_PAYMENT: u64 = 16;
const STATES_PER_WORK: u64 = 4;
/// Keeps a rate of income above 0.
const TINY_RATE: f64 = 1e-9;

/// What steers one beam.
#[derive(Debug, Clone, Copy)]
pub(crate) struct BeamParams {
    pub(crate) width: usize,
    /// Rates of income are measured up to this step.
    pub(crate) outlook: u32,
    /// From 0 to 1: how far a future point earns like the standing ones, and not like a good vertex.
    pub(crate) likeness: f64,
    /// The most exchanges that a plan should make.
    pub(crate) exchanges: i64,
}

#[derive(Debug, Clone, Copy)]
struct State {
    position: Position,
    offset: Stock,
    exchanges_left: i64,
    estimate: f64,
}

/// A state after paying for a build that is not yet placed.
#[derive(Debug, Clone, Copy)]
struct Paid {
    step: u32,
    offset: Stock,
    exchanges: i64,
}

/// A worth, or a worth per step, under each price list.
type Estimate = [f64; LISTS];

#[inline(always)]
fn worth_per(economy: &Economy, stock: Stock, steps: f64) -> Estimate {
    let (surcharge, scale) = ((economy.prices.dear - 1) as f64, 1.0 / steps);
    let amounts = stock.map(|amount| amount as f64 * scale);
    let mut worth = [amounts.iter().sum(); LISTS];
    for (resource, amount) in amounts.into_iter().enumerate() {
        for (list, worth) in worth.iter_mut().enumerate() {
            *worth += amount * surcharge * (list >> resource & 1) as f64;
        }
    }
    worth
}

struct Beam<'a> {
    economy: &'a Economy,
    style: BeamParams,
    best_vertices: Vec<Vertex>,
    /// What a good vertex earns per step.
    good_rate: Estimate,
    /// Of a settlement with its roads, and of an upgrade.
    prices: [Estimate; 2],
    steiner: SteinerCache,
    steiner_effort: u64,
    next: Vec<State>,
    cutoff: f64,
    work: u64,
}

/// Promising build orders, the best first. A stop narrows the beam to one state, so that it still finishes.
pub(crate) fn orders(economy: &Economy, style: BeamParams, budget: &Budget) -> Vec<Order> {
    let mut beam = Beam::new(economy, style);
    let start = State {
        position: Position::default(),
        offset: [0; 4],
        exchanges_left: style.exchanges,
        estimate: 0.0,
    };
    economy
        .map
        .vertices()
        .for_each(|vertex| beam.add(&start, vertex, 0, Paid { step: 0, offset: [0; 4], exchanges: 0 }));
    for _ in 1..GOAL {
        beam.trim();
        beam.cutoff = f64::INFINITY;
        for state in std::mem::take(&mut beam.next) {
            beam.expand(&state);
            let work = std::mem::take(&mut beam.work) / STATES_PER_WORK
                + std::mem::take(&mut beam.steiner_effort) / EFFORT_PER_WORK;
            if budget.spend(work) && !beam.next.is_empty() {
                break;
            }
        }
    }
    beam.trim();
    beam.next.iter().map(|state| state.position.order).collect()
}

impl<'a> Beam<'a> {
    fn new(economy: &'a Economy, style: BeamParams) -> Self {
        let earned =
            |vertex| (vertex, economy.income.earned(&[economy.income.yield_at(vertex)], style.outlook));
        let mut vertices: Vec<(Vertex, Stock)> = economy.map.vertices().map(earned).collect();
        let mut best = |count: usize, amount: &dyn Fn(Stock) -> i64| {
            let count = count.min(vertices.len());
            vertices.select_nth_unstable_by_key(count - 1, |&(vertex, earned)| (-amount(earned), vertex));
            vertices[..count].to_vec()
        };
        let good =
            best(PARAMS.best_overall.min(economy.map.size().div_ceil(5)), &|earned| earned.iter().sum());
        let total = good.iter().fold([0; 4], |total, &(_, earned)| plus(total, earned));
        let good_rate = worth_per(economy, total, f64::from(style.outlook.max(1)) * good.len() as f64);
        let specialists = (0..4).flat_map(|resource| {
            best(PARAMS.best_per_resource, &|earned| 2 * earned[resource] + earned.iter().sum::<i64>())
        });
        let best_vertices = specialists.chain(good).map(|(vertex, _)| vertex).collect();
        Self {
            economy,
            style,
            best_vertices,
            good_rate,
            prices: [economy.settling(2), economy.upgrade].map(|cost| worth_per(economy, cost, 1.0)),
            steiner: SteinerCache::default(),
            steiner_effort: 0,
            next: Vec::new(),
            cutoff: f64::INFINITY,
            work: 0,
        }
    }

    fn expand(&mut self, state: &State) {
        let (economy, position) = (self.economy, &state.position);
        for paid in self.payments(state, economy.upgrade) {
            position.upgradable().for_each(|site| self.add(state, site, position.roads, paid));
        }
        let nearby = |site: Vertex| {
            Region::around([site])
                .widened(PARAMS.nearby as i32, economy.map)
                .vertices()
                .filter(move |vertex| vertex.distance(site) <= PARAMS.nearby)
        };
        let mut vertices: Vec<Vertex> = position
            .sites()
            .flat_map(nearby)
            .chain(self.best_vertices.iter().copied())
            .filter(|&vertex| position.has_room_at(vertex))
            .collect();
        vertices.sort_unstable();
        vertices.dedup();
        let connected = position.sites().filter(|_| !economy.has_free_roads());
        let mut steiner = self.steiner.over(connected, &mut self.steiner_effort);
        let mut payments_by_roads = FxHashMap::default();
        for vertex in vertices {
            let roads = steiner.as_mut().map_or(0, |steiner| steiner.length_with(vertex).max(position.roads));
            let payments = payments_by_roads
                .entry(roads)
                .or_insert_with(|| self.payments(state, economy.settling(roads - position.roads)));
            payments.iter().for_each(|&paid| self.add(state, vertex, roads, paid));
        }
        self.work += STATES_PER_PAYMENT * (1 + payments_by_roads.len() as u64);
    }

    /// Paying as soon as possible, as soon as it takes the fewest exchanges, and halfway between.
    fn payments(&self, state: &State, cost: Stock) -> Vec<Paid> {
        let (economy, position, horizon) = (self.economy, &state.position, self.economy.horizon);
        let (owing, builds_left) = (minus(state.offset, cost), (GOAL - position.points) as i64);
        let balance = |step| plus(owing, position.earned(economy, step));
        let fewest = deficit(balance(horizon));
        let first_with = |exchanges: i64| {
            first_where(position.next_step(), horizon, |step| {
                economy.can_clear(balance(step)) && deficit(balance(step)) <= exchanges
            })
        };
        let first = first_with(fewest.max(state.exchanges_left / builds_left))
            .filter(|_| fewest <= state.exchanges_left);
        let Some((first, frugal)) = first.zip(first_with(fewest)) else { return Vec::new() };
        let mut steps =
            if builds_left > 1 { vec![first, first.midpoint(frugal), frugal] } else { vec![first] };
        steps.dedup_by_key(|step| deficit(balance(*step)));
        let (expected, pair) =
            (balance(self.style.outlook.max(first)), plus(economy.settling(2), economy.upgrade));
        let spare =
            std::array::from_fn(|resource| 3 * expected[resource] / 2 - pair[resource] * builds_left / 2);
        let pay = |step| Paid {
            step,
            offset: plus(owing, economy.trade(balance(step), economy.sell_spare(balance(step), spare))),
            exchanges: deficit(balance(step)),
        };
        steps.into_iter().map(pay).collect()
    }

    fn add(&mut self, state: &State, vertex: Vertex, roads: u32, paid: Paid) {
        let position = state.position.with(self.economy, vertex, paid.step, roads);
        let offset = minus(
            paid.offset,
            self.economy.income.earned(&[self.economy.income.yield_at(vertex)], paid.step),
        );
        let estimate = self.estimate(&position, offset);
        self.work += 1;
        if estimate < self.cutoff {
            self.next.push(State {
                position,
                offset,
                exchanges_left: state.exchanges_left - paid.exchanges,
                estimate,
            });
            if self.next.len() > 3 * self.style.width {
                self.trim();
            }
        }
    }

    fn estimate(&self, position: &Position, offset: Stock) -> f64 {
        let (economy, now) = (self.economy, position.step);
        let later = self.style.outlook.max(now + self.style.outlook / 8 + 1).min(economy.horizon);
        let earned = position.earned(economy, now);
        let mut stock = worth_per(economy, plus(offset, earned), 1.0);
        let income = minus(position.earned(economy, later), earned);
        let mut rate =
            worth_per(economy, income, f64::from((later - now).max(1))).map(|rate| rate + TINY_RATE);
        let (likeness, own_share) = (self.style.likeness, self.style.likeness / position.points as f64);
        let growth = zipped(rate, self.good_rate, |own, good| own * own_share + good * (1.0 - likeness));
        let [settlement, upgrade] = self.prices;
        let (mut finish, mut sites) = (f64::from(now), position.site_count());
        for points in position.points..GOAL {
            let upgrades =
                points < 2 * sites && (upgrade[0] < 1.5 * settlement[0] || sites == economy.most_sites);
            sites += usize::from(!upgrades);
            let lacking =
                zipped(if upgrades { upgrade } else { settlement }, stock, |price, held| price - held);
            let waits = zipped(lacking, rate, |lacking, rate| lacking / rate);
            // `f64::max` also handles NaN, which takes several instructions more.
            let wait =
                waits.into_iter().fold(0.0, |longest, wait| if wait > longest { wait } else { longest });
            finish += wait;
            stock = zipped(rate, lacking, |rate, lacking| rate * wait - lacking);
            rate = zipped(rate, growth, |rate, growth| rate + growth);
        }
        finish
    }

    fn trim(&mut self) {
        let mut ranked: Vec<&State> = self.next.iter().collect();
        ranked.sort_by(|one, other| one.estimate.total_cmp(&other.estimate));
        let mut alike: FxHashMap<u128, usize> = FxHashMap::default();
        let is_varied = |state: &&State| {
            *alike.entry(state.position.key).and_modify(|count| *count += 1).or_insert(1) <= PARAMS.most_alike
        };
        self.next = ranked.into_iter().filter(is_varied).take(self.style.width).copied().collect();
        if let Some(last) = self.next.get(self.style.width - 1) {
            self.cutoff = last.estimate;
        }
    }
}
