//! The builds so far, with their costs. Each is on one vertex, or on an unknown one of a class.

use std::sync::{Arc, Mutex};

use rustc_hash::FxHashMap;

use super::economy::Economy;
use super::valuation::{Earned, Gain};
use crate::catan::rules::arithmetic::plus;
use crate::catan::rules::grid::Region;
use crate::catan::rules::income::{Amounts, Yield};
use crate::catan::rules::instance::GOAL;
use crate::catan::rules::order::Order;
use crate::catan::{Stock, Vertex};
use crate::cpu::vectorised;
use crate::threads::lock;

/// Vertices of different yields. A point on the class earns the most of them all, and misses the least.
#[derive(Debug)]
struct Class {
    /// Each yield, and what it had earned by the first step at which the point can be built.
    members: Vec<(Yield, Amounts)>,
    start: u32,
    known: Mutex<FxHashMap<u32, Spread>>,
}

/// What the members of a class earn from its start to some step.
#[derive(Debug, Clone, Copy)]
struct Spread {
    most: Earned,
    least: Stock,
}

impl Class {
    fn spread(&self, economy: &Economy, step: u32) -> Spread {
        let step = step.max(self.start);
        *lock(&self.known).entry(step).or_insert_with(|| {
            vectorised(
                #[inline(always)]
                || self.compare_members(economy, step),
            )
        })
    }

    #[inline(always)]
    fn compare_members(&self, economy: &Economy, step: u32) -> Spread {
        let mut gain = Gain::ZERO;
        let mut most = [0; 4];
        let mut least = [i32::MAX; 4];
        for &(own, before) in &self.members {
            let now = economy.income.amounts(&[own], step);
            gain = gain.max(economy.prices.gain(before, now));
            for resource in 0..4 {
                most[resource] = most[resource].max(now[resource] - before[resource]);
                least[resource] = least[resource].min(now[resource] - before[resource]);
            }
        }
        Spread {
            most: Earned { worth: gain.rounded_up(), amounts: most.map(i64::from) },
            least: least.map(i64::from),
        }
    }
}

/// How much has been built and paid for.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub(crate) points: usize,
    pub(crate) sites: usize,
    pub(crate) roads: u32,
}

impl Tally {
    pub(crate) fn with_upgrade(self) -> Self {
        Self { points: self.points + 1, ..self }
    }

    /// `roads` is the number in all.
    pub(crate) fn with_settlement(self, roads: u32) -> Self {
        Self { points: self.points + 1, sites: self.sites + 1, roads: roads.max(self.roads) }
    }

    /// The cost of the build that leads to `next`.
    pub(crate) fn cost_of(self, economy: &Economy, next: Self) -> Stock {
        if self.points == 0 {
            [0; 4]
        } else if next.sites == self.sites {
            economy.upgrade
        } else {
            economy.settling(next.roads - self.roads)
        }
    }
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Course {
    pub(crate) tally: Tally,
    pub(crate) costs: [Stock; GOAL],
    /// The bounding box of each point's vertices.
    places: [Region; GOAL],
    /// Nothing for a point that has a class.
    yields: [Yield; GOAL],
    classes: Vec<(usize, Arc<Class>)>,
    /// Bit p is set if point p is a settlement, and in the second if it is not yet upgraded.
    settled: u16,
    upgradable: u16,
}

impl Course {
    /// `road_counts` has the roads that stand at each site, from the opening's 0.
    pub(crate) fn of_order(economy: &Economy, order: &Order, road_counts: &[u32]) -> Self {
        let mut course = Self::default();
        for (point, &vertex) in order.iter().enumerate() {
            course = match order[..point].iter().position(|&site| site == vertex) {
                Some(site) => course.with_upgrade(economy, site, 0),
                None => course.with_settlement(economy, &[vertex], road_counts[course.tally.sites], 0),
            };
        }
        course
    }

    /// The course with a settlement on one of `vertices`, at `start` or later.
    pub(crate) fn with_settlement(
        &self,
        economy: &Economy,
        vertices: &[Vertex],
        roads: u32,
        start: u32,
    ) -> Self {
        let mut yields: Vec<Yield> = vertices.iter().map(|&vertex| economy.income.yield_at(vertex)).collect();
        yields.sort_unstable();
        yields.dedup();
        let place = Region::around(vertices.iter().copied());
        let mut next = self.with_point(economy, self.tally.with_settlement(roads), place, yields, start);
        next.settled |= 1 << self.tally.points;
        next.upgradable |= 1 << self.tally.points;
        next
    }

    /// The course with an upgrade of the settlement that is point `site`, at `start` or later.
    pub(crate) fn with_upgrade(&self, economy: &Economy, site: usize, start: u32) -> Self {
        let yields = self.yields_of(site).collect();
        let mut next = self.with_point(economy, self.tally.with_upgrade(), self.places[site], yields, start);
        next.upgradable &= !(1 << site);
        next
    }

    fn with_point(
        &self,
        economy: &Economy,
        tally: Tally,
        place: Region,
        yields: Vec<Yield>,
        start: u32,
    ) -> Self {
        let point = self.tally.points;
        let mut next = Self { tally, ..self.clone() };
        next.costs[point] = self.tally.cost_of(economy, tally);
        next.places[point] = place;
        if let [own] = yields[..] {
            next.yields[point] = own;
        } else {
            let members =
                yields.into_iter().map(|own| (own, economy.income.amounts(&[own], start))).collect();
            next.classes.push((point, Arc::new(Class { members, start, known: Mutex::default() })));
        }
        next
    }

    /// The course with a last build of this cost. That earns nothing, so it needs no vertex.
    pub(crate) fn finished_with(&self, economy: &Economy, tally: Tally) -> Self {
        self.with_point(economy, tally, economy.map, vec![Yield::default()], 0)
    }

    fn class_of(&self, point: usize) -> Option<&Class> {
        self.classes.iter().find(|&&(own, _)| own == point).map(|(_, class)| &**class)
    }

    /// The yields that a point may have.
    pub(crate) fn yields_of(&self, point: usize) -> impl Iterator<Item = Yield> {
        let class = self.class_of(point);
        let members = class.into_iter().flat_map(|class| &class.members).map(|&(own, _)| own);
        members.chain(class.is_none().then_some(self.yields[point]))
    }

    fn among(points: u16) -> impl Iterator<Item = usize> + Clone {
        (0..GOAL).filter(move |point| points >> point & 1 == 1)
    }

    /// The bounding box of each settlement's vertices.
    pub(crate) fn sites(&self) -> impl Iterator<Item = Region> + Clone {
        Self::among(self.settled).map(|point| self.places[point])
    }

    /// The settlements that can be upgraded, but only the first of any that earn alike.
    pub(crate) fn upgradable(&self) -> impl Iterator<Item = usize> {
        let is_first = |&site: &usize| {
            let mut earlier = Self::among(self.upgradable & ((1 << site) - 1));
            !earlier.any(|other| self.yields_of(other).eq(self.yields_of(site)))
        };
        Self::among(self.upgradable).filter(is_first)
    }

    /// Whether a settlement here is clear of those whose vertex is known.
    #[inline]
    pub(crate) fn has_room_at(&self, vertex: Vertex) -> bool {
        self.places[..self.tally.points]
            .iter()
            .all(|place| place.low != place.high || place.low.distance(vertex) > 1)
    }

    /// A vertex of each point. If none is on a class, they are the start of a build order.
    pub(crate) fn order(&self) -> Order {
        self.places.map(|place| place.low)
    }

    /// What the points before `point` would have earned by `step`, had they stood from the start. A stock
    /// is this plus an offset, which changes only at a build.
    #[inline(always)]
    pub(crate) fn earned_before(&self, economy: &Economy, point: usize, step: u32) -> Earned {
        let amounts = economy.income.earned(&self.yields[..point], step);
        let mut earned = Earned { worth: economy.prices.worth(amounts), amounts };
        for (own, class) in &self.classes {
            if *own < point {
                let most = class.spread(economy, step).most;
                earned =
                    Earned { worth: earned.worth + most.worth, amounts: plus(earned.amounts, most.amounts) };
            }
        }
        earned
    }

    /// What `point` would have earned by the step at which it is built. That is taken off the offset.
    #[inline(always)]
    pub(crate) fn missed_by(&self, economy: &Economy, point: usize, step: u32) -> Stock {
        match self.class_of(point) {
            Some(class) => class.spread(economy, step).least,
            None => economy.income.earned(&self.yields[point..=point], step),
        }
    }

    /// The amounts of [`Self::earned_before`] alone.
    #[inline(always)]
    pub(crate) fn amounts_before(&self, economy: &Economy, point: usize, step: u32) -> Stock {
        let mut amounts = economy.income.earned(&self.yields[..point], step);
        for (_, class) in self.classes.iter().filter(|&&(own, _)| own < point) {
            amounts = plus(amounts, class.spread(economy, step).most.amounts);
        }
        amounts
    }
}
