//! Makes a node's children, and bounds each.

use std::sync::Arc;

use super::bills::{Bills, bill};
use super::classes::Choice;
use super::completion::{CompletionBound, Outset, Steps, Timeline};
use super::course::{Course, Tally};
use super::districts::{Itineraries, Tables};
use super::economy::Economy;
use super::node::{Node, Purse, keep_undominated};
use super::offer::{Offer, Offers, merge};
use super::pool;
use super::probe::{Probe, Rings};
use super::steiner::Networks;
use super::valuation::Valuation;
use super::windows::{Slots, have_shrunk};
use crate::catan::rules::arithmetic::{first_where, minus};
use crate::catan::rules::instance::GOAL;
use crate::cpu::vectorised;

const PROBES_PER_WORK: u64 = 50;
const VERTICES_PER_WORK: u64 = 100;
const SCAN_GROWTH: usize = 5;
const MAX_PROBE_ROUNDS: usize = 3;

/// One thread's memory, kept from node to node.
#[derive(Debug, Default)]
pub(super) struct Scratch {
    timeline: Timeline,
    slots: Slots,
    rings: Rings,
    pub(super) networks: Networks,
    work: u64,
}

impl Scratch {
    /// The work done since this was last called.
    pub(super) fn take_work(&mut self) -> u64 {
        let by_probes = self.timeline.probes / PROBES_PER_WORK;
        self.timeline.probes %= PROBES_PER_WORK;
        let counted = [&mut self.work, &mut self.slots.work, &mut self.networks.work].map(std::mem::take);
        by_probes + self.rings.take_work() + counted.iter().sum::<u64>()
    }
}

pub(super) struct Bounding<'a> {
    pub(super) economy: &'a Economy,
    pub(super) tables: &'a Tables,
    pub(super) deadline: u32,
    pub(super) scratch: &'a mut Scratch,
}

impl Bounding<'_> {
    fn completion<'c>(&'c mut self, node: &'c Node) -> CompletionBound<'c> {
        CompletionBound::new(
            self.economy,
            self.tables.of(node.districts),
            &node.course,
            self.deadline,
            &mut self.scratch.timeline,
        )
    }

    pub(super) fn offer<'o>(
        &mut self,
        node: &Node,
        offers: &'o mut Offers,
        next: Tally,
    ) -> Option<&'o Offer> {
        offers.refined(&mut self.completion(node), node, next)
    }

    /// The vertices on which the next settlement passes the forecast, the most promising first.
    pub(super) fn choices(&mut self, node: &Node, offers: &mut Offers) -> Vec<Choice> {
        let (economy, deadline, tally) = (self.economy, self.deadline, node.course.tally);
        let mut bound = self.completion(node);
        let mut choices = Vec::new();
        let mut too_many_roads = u32::MAX;
        vectorised(
            #[inline(always)]
            || {
                for candidate in node.pool.iter().take_while(|_| tally.sites < economy.most_sites) {
                    if candidate.points >> tally.points & 1 == 0 || candidate.roads >= too_many_roads {
                        continue;
                    }
                    // Far vertices share an offer with those that are nearly as far.
                    let extra = candidate.roads.saturating_sub(tally.roads);
                    let dropped = (extra | 8).ilog2() - 3;
                    let next = tally.with_settlement(tally.roads + (extra >> dropped << dropped));
                    let Some(offer) = offers.rough(&mut bound, node, next) else {
                        too_many_roads = next.roads;
                        continue;
                    };
                    if offer.assess(&mut bound, candidate.own).is_some()
                        && node.course.has_room_at(candidate.vertex)
                        && let Some(offer) = offers.refined(&mut bound, node, next)
                        && let Some(earliest) = offer.assess(&mut bound, candidate.own)
                    {
                        let start = node.windows[tally.points].0;
                        choices.push(Choice::new(
                            economy,
                            candidate,
                            &earliest,
                            (start.min(deadline), deadline),
                        ));
                    }
                }
            },
        );
        self.scratch.work += 1 + (node.pool.len() + 10 * choices.len()) as u64 / VERTICES_PER_WORK;
        choices.sort_by_key(|choice| choice.promise);
        choices
    }

    /// The node with an upgrade of one site, unless that misses the deadline.
    pub(super) fn upgraded(&mut self, node: &Node, offers: &mut Offers, site: usize) -> Option<Node> {
        let offer = self.offer(node, offers, node.course.tally.with_upgrade())?;
        let course = node.course.with_upgrade(self.economy, site, offer.earliest[node.course.tally.points]);
        let mut child = self.paid(node, course, offer)?;
        self.narrow_districts(&mut child)?;
        Some(child)
    }

    /// The node with a settlement on one of these choices, unless that misses the deadline.
    pub(super) fn settled(&mut self, node: &Node, offers: &mut Offers, choices: &[Choice]) -> Option<Node> {
        let (economy, tally) = (self.economy, node.course.tally);
        let vertices: Vec<_> = choices.iter().map(|choice| choice.vertex).collect();
        let mut roads = choices.iter().map(|choice| choice.roads).min()?;
        let mut child = loop {
            let offer = self.offer(node, offers, tally.with_settlement(roads))?;
            let course = node.course.with_settlement(economy, &vertices, roads, offer.earliest[tally.points]);
            self.scratch.work += vertices.len() as u64 / 2;
            let child = self.paid(node, course, offer)?;
            if economy.has_free_roads() {
                break child;
            }
            // The shortest tree is dear to find, so that waits until the estimate has passed.
            let shortest = self.scratch.networks.over(child.course.sites()).length();
            if shortest <= child.course.tally.roads {
                break child;
            }
            roads = shortest;
        };
        self.narrow_districts(&mut child)?;
        if !economy.has_free_roads() && child.course.tally.points < GOAL - 1 {
            self.narrow_pool(&mut child);
        }
        Some(child)
    }

    /// The node of a course that is one build on from `parent`.
    fn paid(&mut self, parent: &Node, course: Course, offer: &Offer) -> Option<Node> {
        let (economy, point) = (self.economy, parent.course.tally.points);
        let missed = |step| course.missed_by(economy, point, step);
        let purse = match &offer.exact {
            Some(payments) => Purse::Exact(
                payments.iter().map(|&(step, offset)| (step, minus(offset, missed(step)))).collect(),
            ),
            None => {
                let less_missed = |&(step, offset)| (step, offset - economy.prices.worth(missed(step)));
                Purse::ByWorth(offer.groups.iter().map(less_missed).collect())
            }
        };
        let mut node = Node { course, purse, pool: Arc::clone(&parent.pool), probed_up_to: 0, ..*parent };
        node.start_from(&offer.earliest);
        node.windows[point].1 = offer.latest;
        self.scratch.work += 1;
        self.tighten(&mut node, &offer.bills, Valuation::LEAST)?;
        Some(node)
    }

    /// Drops from the purse what is worth less than `need` or is forecast to miss the deadline.
    fn tighten(&mut self, node: &mut Node, bills: &Bills, mut need: Valuation) -> Option<()> {
        let (economy, next) = (self.economy, node.course.tally.points);
        let mut earliest = node.earliest();
        let Node { course, windows, purse, districts, .. } = node;
        let Scratch { timeline, slots, .. } = &mut *self.scratch;
        let mut bound =
            CompletionBound::new(economy, self.tables.of(*districts), course, self.deadline, timeline);
        let outset = |offset| Outset { bills, chosen: None, offset };
        if let Purse::Exact(offsets) = purse {
            let mut soonest: Option<Steps> = None;
            offsets.retain_mut(|(ready, offset)| {
                let worth = economy.prices.worth(*offset);
                let mut own = earliest;
                own[next] = own[next].max(*ready);
                let is_hopeful = worth.covers(&need) && bound.forecast(&outset(worth), &mut own);
                *ready = own[next];
                merge(&mut soonest, is_hopeful.then_some(own))
            });
            keep_undominated(offsets);
            node.start_from(&soonest?);
            return Some(());
        }
        let mut may_narrow = true;
        loop {
            let offset = purse.worth(economy);
            earliest[next - 1] = windows[next - 1].0;
            bound.forecast(&outset(offset), &mut earliest).then_some(())?;
            if !may_narrow {
                break;
            }
            need = need
                .max(offset + bills.until[GOAL - 1] - bound.final_funds(&outset(offset), &earliest, next));
            let before = *windows;
            slots.narrow_once(economy, course, windows, &need)?;
            *purse = Purse::ByWorth(slots.of(next - 1).iter().map(|slot| (slot.first, slot.most)).collect());
            may_narrow = have_shrunk(&before, windows);
        }
        node.start_from(&earliest);
        Some(())
    }

    /// Drops the districts that are not worth their roads. Gives nothing if the node misses the deadline.
    fn narrow_districts(&mut self, node: &mut Node) -> Option<()> {
        let (economy, tables) = (self.economy, self.tables);
        let before = node.districts & tables.all();
        if before == 0 {
            return Some(());
        }
        let offset = node.purse.worth(economy);
        let itineraries = Itineraries::new(
            economy,
            tables,
            &mut self.scratch.networks,
            &node.course,
            offset,
            self.deadline,
        );
        let (useful, work) = itineraries.useful(before, &node.earliest());
        self.scratch.work += work;
        node.districts = before & useful?;
        if node.districts == before {
            return Some(());
        }
        let is_kept =
            |vertex| tables.district_of(vertex).is_none_or(|district| node.districts >> district & 1 == 1);
        node.pool =
            Arc::new(node.pool.iter().copied().filter(|candidate| is_kept(candidate.vertex)).collect());
        self.scratch.work += node.pool.len() as u64 / VERTICES_PER_WORK;
        self.tighten(node, &Bills::after(economy, node.course.tally), Valuation::LEAST)
    }

    /// Counts each vertex's roads from the newest site too, and drops those that cannot be paid for.
    fn narrow_pool(&mut self, node: &mut Node) {
        let (economy, tally) = (self.economy, node.course.tally);
        let bills = Bills { paid: tally, until: [Valuation::ZERO; GOAL] };
        let outset = Outset { bills: &bills, chosen: None, offset: node.purse.worth(economy) };
        let funds = self.completion(node).final_funds(&outset, &node.earliest(), tally.points);
        let longest = tally.roads + economy.map.low.distance(economy.map.high) + GOAL as u32 + 2;
        let is_too_dear = |roads| !funds.covers(&bill(economy, tally, GOAL - 1, roads));
        let most_roads =
            first_where(tally.roads + 1, longest, is_too_dear).map_or(longest, |roads| roads - 1);
        let network = self.scratch.networks.over(node.course.sites());
        let (kept, looked_at) = pool::within_reach(&node.pool, &node.course, &network, most_roads);
        self.scratch.work += 1 + (looked_at + 2 * kept.len()) as u64 / (3 * VERTICES_PER_WORK);
        node.pool = Arc::new(kept);
    }

    /// How many vertices the node's next probe may look at, and about the work that it takes. Nothing once a probe
    /// has looked at them all.
    pub(super) fn next_probe(&self, node: &Node, first_scan: usize) -> Option<(usize, u64)> {
        let size = node.pool.len();
        let scan = first_scan.max(SCAN_GROWTH * node.probed_up_to);
        // With free roads no vertex is nearer than another.
        let scan = if self.economy.has_free_roads() || scan > size / 2 { size } else { scan };
        let points_left = (GOAL - 1 - node.course.tally.points) as u64;
        let work =
            (20 + scan as u64) * points_left * (points_left + 2) / 40 + size as u64 / VERTICES_PER_WORK;
        (node.course.tally.points > 0 && node.probed_up_to < size).then_some((scan, work))
    }

    /// Probes a node while that keeps shrinking its pool. Gives nothing if it misses the deadline.
    pub(super) fn probed(&mut self, node: &Node, scan: usize) -> Option<Node> {
        let (economy, tally) = (self.economy, node.course.tally);
        let mut node = Node { probed_up_to: scan, ..node.clone() };
        let bills = Bills::after(economy, tally);
        let size = |node: &Node| {
            node.pool.iter().map(|candidate| (candidate.points >> tally.points).count_ones()).sum::<u32>()
        };
        for round in 0..MAX_PROBE_ROUNDS {
            let (size_before, mut earliest) = (size(&node), node.earliest());
            let offset = node.purse.worth(economy);
            let pool = Arc::make_mut(&mut node.pool);
            let rings = &mut self.scratch.rings;
            rings.fill(&node.course, pool, scan);
            let table = self.tables.of(node.districts);
            let mut probe = Probe::new(economy, table, &node.course, offset, self.deadline, rings);
            // The first round is quick, and often enough.
            let need = probe.run(&mut earliest, round > 0, pool)?;
            pool.retain(|candidate| candidate.points >> tally.points != 0);
            node.start_from(&earliest);
            if round > 0 {
                self.tighten(&mut node, &bills, need)?;
                if 4 * size(&node) >= 3 * size_before {
                    break;
                }
            }
        }
        Some(node)
    }
}
