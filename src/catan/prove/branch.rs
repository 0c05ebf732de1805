//! The builds that can follow a position and still meet a deadline.

use rustc_hash::FxHashMap;

use super::completion::{CompletionBound, Outset, Steps, Timeline};
use super::dominance::DominanceTable;
use super::position::Position;
use super::steiner::Networks;
use super::stock_bound::{PaymentWindow, StockBound};
use super::valuation::Valuation;
use crate::catan::prove::economy::{first_where, minus};
use crate::catan::rules::ceiling::fewest_roads;
use crate::catan::rules::instance::GOAL;
use crate::catan::{Stock, Vertex};

const VERTICES_PER_WORK: u64 = 20;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Node<P> {
    pub(crate) position: Position,
    pub(crate) purse: P,
    pub(crate) steps: Steps,
}

/// Some ways to pay for the next build, wherever it goes, with a forecast that holds for them all.
#[derive(Debug)]
struct PaymentGroup<P> {
    payments: Vec<(u32, P)>,
    steps: Steps,
    /// What its vertex must earn by the deadline.
    shortfall: Valuation,
}

/// The next build, but for its vertex.
#[derive(Debug, Clone, Copy)]
struct Build {
    cost: Stock,
    sites: usize,
    roads: u32,
}

pub(crate) struct Branching<'a, P> {
    pub(crate) forecaster: &'a CompletionBound,
    pub(crate) refuted: &'a DominanceTable<P>,
    pub(crate) node: &'a Node<P>,
    pub(crate) timeline: &'a Timeline<'a>,
    pub(crate) children: Vec<Node<P>>,
    pub(crate) work: u64,
}

impl<P: StockBound> Branching<'_, P> {
    /// Lists the children. Fails if the purse has too many ways to pay.
    pub(crate) fn run(&mut self, networks: &mut Networks) -> Option<()> {
        let (economy, position) = (&self.forecaster.economy, &self.node.position);
        if position.upgradable().next().is_some() {
            let offers = self.offers(Build {
                cost: economy.upgrade,
                sites: position.site_count(),
                roads: position.roads,
            })?;
            // The last point earns nothing, so one upgrade is as good as another.
            let choices = if position.points + 1 == GOAL { 1 } else { GOAL };
            position
                .upgradable()
                .take(choices)
                .for_each(|site| self.add_children(site, position.roads, &offers));
        }
        if position.site_count() < economy.most_sites { self.settle_somewhere(networks) } else { Some(()) }
    }

    fn settlement(&self, roads: u32) -> Build {
        let position = &self.node.position;
        Build {
            cost: self.forecaster.economy.settling(roads - position.roads),
            sites: position.site_count() + 1,
            roads,
        }
    }

    /// The roads paid for in all are the shortest tree over the sites, which no real roads can beat.
    fn settle_somewhere(&mut self, networks: &mut Networks) -> Option<()> {
        let (economy, position) = (&self.forecaster.economy, &self.node.position);
        if economy.has_free_roads() {
            let offers = self.offers(self.settlement(0))?;
            let vertices = economy
                .map
                .vertices()
                .take_while(|_| !offers.is_empty())
                .filter(|&vertex| position.has_room_at(vertex));
            vertices
                .take(if position.points + 1 == GOAL { 1 } else { usize::MAX })
                .for_each(|vertex| self.add_children(vertex, 0, &offers));
            self.work += economy.map.size() as u64 / VERTICES_PER_WORK;
            return Some(());
        }
        let fewest = position.roads.max(fewest_roads(position.site_count() + 1) as u32);
        let longest = fewest + economy.map.low.distance(economy.map.high);
        let too_many =
            first_where(fewest, longest, |roads| self.first_hopeful_step(self.settlement(roads)).is_none())
                .unwrap_or(longest + 1);
        if too_many == fewest {
            return Some(());
        }
        let network = networks.over(position.sites());
        let region = network.bounds.widened((too_many - 1 - position.roads) as i32, economy.map);
        self.work += region.size() as u64 / VERTICES_PER_WORK;
        let mut offers_by_roads = FxHashMap::default();
        let in_reach = |&vertex: &Vertex| {
            position.roads + network.bounds.nearest(vertex).distance(vertex) < too_many
                && position.has_room_at(vertex)
        };
        for vertex in region.vertices().filter(in_reach) {
            let (mut roads, mut is_exact) = network.length_with(vertex);
            // The exact length is dear, so it is found only for a vertex that passes with the estimate.
            while roads.max(fewest) < too_many {
                let offers = match offers_by_roads.entry(roads.max(fewest)) {
                    std::collections::hash_map::Entry::Occupied(known) => known.into_mut(),
                    std::collections::hash_map::Entry::Vacant(slot) => {
                        slot.insert(self.offers(self.settlement(roads.max(fewest)))?)
                    }
                };
                if is_exact {
                    self.add_children(vertex, roads, offers);
                }
                if is_exact || self.worth_taking(vertex, offers).next().is_none() {
                    break;
                }
                (roads, is_exact) = (networks.over(position.sites().chain([vertex])).length(), true);
            }
        }
        Some(())
    }

    fn outset(&self, build: Build, purse: P) -> Outset<'_> {
        Outset {
            timeline: self.timeline,
            chosen: None,
            sites: build.sites,
            roads: build.roads,
            offset: purse.worth(self.forecaster.economy.prices),
        }
    }

    /// The forecast if the build is made at `step` and leaves `purse`, unless it misses the deadline.
    fn forecast(&mut self, build: Build, step: u32, purse: P) -> Option<Steps> {
        let mut steps = self.node.steps;
        steps[self.node.position.points] = step;
        self.work += 1;
        self.forecaster.forecast(&self.outset(build, purse), &mut steps).then_some(steps)
    }

    /// The first step at which the build can be paid for, if that could meet the deadline.
    fn first_hopeful_step(&mut self, build: Build) -> Option<u32> {
        let (economy, position) = (&self.forecaster.economy, &self.node.position);
        let owing = self.node.purse.less(build.cost, economy.prices);
        let from = position.next_step().max(self.node.steps[position.points]);
        let first = first_where(from, self.timeline.deadline, |step| {
            owing.is_solvent(economy, position.earned(economy, step))
        })?;
        self.forecast(build, first, owing).map(|_| first)
    }

    fn offers(&mut self, build: Build) -> Option<Vec<PaymentGroup<P>>> {
        let (economy, position) = (&self.forecaster.economy, &self.node.position);
        let Some(first) = self.first_hopeful_step(build) else { return Some(Vec::new()) };
        let (owing, earned) =
            (self.node.purse.less(build.cost, economy.prices), |step| position.earned(economy, step));
        let payments = if position.points + 1 == GOAL {
            vec![(first, owing)]
        } else {
            // Waiting can only save exchanges, and only while the deadline can still be met.
            let clear =
                first_where(first, self.timeline.deadline, |step| owing.is_clear(economy, earned(step)))
                    .unwrap_or(self.timeline.deadline);
            let last = first_where(first + 1, clear, |step| self.forecast(build, step, owing).is_none())
                .map_or(clear, |late| late - 1);
            owing.payments(&PaymentWindow { economy, first, last, earned: &earned })?
        };
        let offer = |payments: &[(u32, P)]| {
            let purse = merged(payments.iter().map(|&(_, purse)| purse));
            let steps = self.forecast(build, payments[0].0, purse)?;
            Some(PaymentGroup {
                payments: payments.into(),
                steps,
                shortfall: self.forecaster.shortfall(&self.outset(build, purse), &steps),
            })
        };
        Some(payments.chunks(P::PAYMENTS_PER_OFFER).filter_map(offer).collect())
    }

    /// The offers whose shortfall this vertex makes up.
    fn worth_taking<'o>(
        &self,
        vertex: Vertex,
        offers: &'o [PaymentGroup<P>],
    ) -> impl Iterator<Item = &'o PaymentGroup<P>> + use<'o, '_, P> {
        let (economy, point) = (&self.forecaster.economy, self.node.position.points);
        let own = [economy.income.yield_at(vertex)];
        let by_deadline = economy.income.earned(&own, self.timeline.deadline);
        let earned = move |offer: &PaymentGroup<P>| {
            minus(by_deadline, economy.income.earned(&own, offer.steps[point]))
        };
        offers.iter().filter(move |offer| economy.prices.worth(earned(offer)).covers(&offer.shortfall))
    }

    fn add_children(&mut self, vertex: Vertex, roads: u32, offers: &[PaymentGroup<P>]) {
        let economy = &self.forecaster.economy;
        let (own, mut built) = ([economy.income.yield_at(vertex)], None);
        let (mut children, mut work) = (Vec::new(), 0);
        for offer in self.worth_taking(vertex, offers) {
            let position = built.get_or_insert_with(|| self.node.position.with(economy, vertex, 0, roads));
            position.step = offer.payments[0].0;
            let after_missing =
                |&(step, purse): &(u32, P)| purse.less(economy.income.earned(&own, step), economy.prices);
            children.extend(self.child(
                position,
                merged(offer.payments.iter().map(after_missing)),
                offer.steps,
            ));
            work += 1;
        }
        if P::PAYMENTS_PER_OFFER > 1 && children.len() > 1 {
            // The merged purse can do more than any of its parts, so their forecasts do not hold for it.
            let purse = merged(children.iter().map(|child| child.purse));
            children = Vec::from_iter(self.child(&children[0].position, purse, self.node.steps));
        }
        self.children.append(&mut children);
        self.work += work;
    }

    /// The node of a position one build on, unless it is known or forecast to miss the deadline.
    fn child(&self, position: &Position, purse: P, mut steps: Steps) -> Option<Node<P>> {
        let (economy, point) = (&self.forecaster.economy, self.node.position.points);
        steps[point] = position.step;
        let chosen = Some(economy.income.yield_at(position.order[point]));
        let outset = Outset {
            timeline: self.timeline,
            chosen,
            sites: position.site_count(),
            roads: position.roads,
            offset: purse.worth(economy.prices),
        };
        let is_hopeful = !self.refuted.rules_out(position, purse, self.timeline.deadline)
            && self.forecaster.forecast(&outset, &mut steps);
        is_hopeful.then_some(Node { position: *position, purse, steps })
    }
}

/// One purse that covers all those of an offer.
fn merged<P: StockBound>(purses: impl Iterator<Item = P>) -> P {
    purses
        .reduce(|one, other| one.merged(other).expect("an offer's payments can merge"))
        .expect("an offer has a payment")
}
