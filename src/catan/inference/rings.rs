//! The ring bound: a slower and sharper forecast, from just the vertices that are within reach.
//!
//! Vertices that need equally many roads are a *ring*. A plan's *level* at a point is the outermost ring that it has
//! settled by then. It earns from no ring beyond its level, and has paid for the roads of that ring. The sites that
//! stand are ring 0. Each vertex is struck out as each point with which the deadline is missed at every level.

use super::choices::Target;
use super::domain::{Candidate, Domain};
use super::game::Game;
use super::node::{Child, Node};
use super::prefix::{LAST, points_in};
use super::scratch::Scratch;
use super::slots::most;
use super::{Refuted, TooMany, refuted_unless};
use crate::catan::rules::arithmetic::first_in_strides;
use crate::catan::rules::income::Yield;
use crate::catan::rules::worth::{Gain, Worth};
use crate::cpu::widely_vectorised;

/// The rule is for no more vertices than this, each of which takes 600 bytes.
const MAX_CANDIDATES: usize = 100_000;

/// A vertex that later points may earn from.
#[derive(Debug, Clone, Copy, Default)]
struct Earner {
    own: Yield,
    /// Bit p is set if point p may stand on it.
    points: u16,
    /// Its place among the candidates. A site that stands has none.
    candidate: Option<u32>,
}

#[derive(Debug, Clone, Copy)]
struct Ring {
    roads: u32,
    /// Its earners follow those of the ring before, and end here.
    end: usize,
    /// Of the point that is being timed, at this level.
    bill: Worth,
    /// The point that is being timed is not built before this step, at this level or a higher one.
    earliest: u32,
    /// Per later point, the most that it earns at this level by the step that was tried last.
    gains: [Gain; LAST],
    /// The most that is left at this level and that step, once the bill is paid.
    surplus: Worth,
}

/// Memory that serves one ring bound after another.
#[derive(Debug, Default)]
pub(super) struct RingMemory {
    earners: Vec<Earner>,
    rings: Vec<Ring>,
    /// Per earner and point, what it has missed if that point stands on it.
    missed: Vec<[Gain; LAST]>,
}

struct RingBound<'a> {
    game: &'a Game,
    node: &'a Node,
    offset: Worth,
    memory: &'a mut RingMemory,
    effort: &'a mut u64,
}

impl Node {
    /// The node with a smaller domain, and with later windows if there is a `stride` to seek their first steps by.
    pub(super) fn with_ring_bound(
        &self,
        game: &Game,
        scratch: &mut Scratch,
        stride: u32,
    ) -> Result<Child, TooMany> {
        let mut candidates = widely_vectorised(
            #[inline(always)]
            || self.candidates(game, scratch),
        );
        if candidates.len() > MAX_CANDIDATES {
            return Err(TooMany);
        }
        let mut child = self.clone();
        let Scratch { rings: memory, effort, .. } = scratch;
        let need = widely_vectorised(
            #[inline(always)]
            || {
                let mut bound = RingBound { game, node: self, offset: most(&self.limits), memory, effort };
                bound.sort_into_rings(&candidates);
                for point in self.prefix.points..LAST {
                    let from = child.windows[point].0.max(child.windows[point - 1].0);
                    child.windows[point].0 = bound.time(point, from, stride)?;
                }
                bound.strike_out(&mut candidates)
            },
        );
        candidates.retain(|candidate| candidate.points != 0);
        child.domain = Some(Domain(candidates.into()));
        Ok(need.and_then(|need| child.tightened(game, scratch, need)))
    }

    /// The vertices that a later point other than the last may settle.
    #[inline(always)]
    fn candidates(&self, game: &Game, scratch: &mut Scratch) -> Vec<Candidate> {
        let (first, steiner) = (self.prefix.points, self.steiner_lengths(game, scratch));
        let longest =
            steiner.as_ref().map_or(0, |steiner| steiner.length + game.map.low.distance(game.map.high));
        let Ok(roads) = self.affordable_roads(game, scratch, longest) else { return Vec::new() };
        let later_points = (1 << LAST) - (1 << first);
        let mut candidates =
            self.within_reach(game, scratch, self.domain.as_ref(), steiner, roads, later_points);
        candidates.retain(|candidate| {
            self.prefix.has_room_at(candidate.vertex) && self.may_earn_from(candidate.vertex)
        });
        if let Some(remaining) = &self.remaining {
            let mut sites = Vec::from_iter(remaining.iter().filter_map(|choice| match choice.target {
                Target::Settlement { vertex, .. } => Some(vertex),
                Target::Upgrade(_) => None,
            }));
            sites.sort_unstable();
            for candidate in candidates.iter_mut().filter(|own| sites.binary_search(&own.vertex).is_err()) {
                candidate.points &= !(1 << first);
            }
        }
        candidates
    }
}

impl RingBound<'_> {
    #[inline(always)]
    fn sort_into_rings(&mut self, candidates: &[Candidate]) {
        let (node, RingMemory { earners, rings, missed }) = (self.node, &mut *self.memory);
        let (first, later_points) = (node.prefix.points, (1 << LAST) - (1 << node.prefix.points));
        let ring = |roads, end| Ring {
            roads,
            end,
            bill: Worth::ZERO,
            earliest: 0,
            gains: [Gain::ZERO; LAST],
            surplus: Worth::ZERO,
        };
        earners.clear();
        rings.clear();
        for site in node.prefix.upgradable() {
            let points = later_points & !(u16::from(!node.allows(Target::Upgrade(site))) << first);
            earners.push(Earner { own: node.prefix.yields[site], points, candidate: None });
        }
        rings.push(ring(node.prefix.latest_roads(), earners.len()));
        // A counting sort: first the size of each ring, and then the next free place in it.
        let fewest = node.prefix.latest_roads();
        let mut places =
            vec![0; candidates.iter().map(|own| own.roads - fewest + 1).max().unwrap_or(0) as usize];
        candidates.iter().for_each(|candidate| places[(candidate.roads - fewest) as usize] += 1);
        for (place, roads) in places.iter_mut().zip(fewest..).filter(|(size, _)| **size > 0) {
            let start = rings[rings.len() - 1].end;
            rings.push(ring(roads, start + std::mem::replace(place, start)));
        }
        earners.resize(earners.len() + candidates.len(), Earner::default());
        for (&Candidate { vertex, roads, points }, candidate) in candidates.iter().zip(0..) {
            let place = &mut places[(roads - fewest) as usize];
            earners[*place] =
                Earner { own: self.game.income.yield_at(vertex), points, candidate: Some(candidate) };
            *place += 1;
        }
        missed.resize(missed.len().max(earners.len()), [Gain::ZERO; LAST]);
        *self.effort += 30 + 2 * earners.len() as u64 + rings.len() as u64;
    }

    #[inline(always)]
    fn price(&mut self, point: usize) {
        let (standing, outer) = self.memory.rings.split_at_mut(1);
        standing[0].bill = self.node.prefix.bills(self.game)[point];
        for ring in outer {
            ring.bill = self.node.bill_with_roads(self.game, point, ring.roads);
        }
    }

    /// Finds a step for each ring before which it cannot have this point. Returns the least of them.
    #[inline(always)]
    fn time(&mut self, point: usize, from: u32, stride: u32) -> Result<u32, Refuted> {
        let deadline = self.node.deadline();
        self.memory.rings.iter_mut().for_each(|ring| ring.earliest = from);
        if stride > 0 && from <= deadline {
            self.price(point);
            let last_turn = (deadline - from) / stride + 1;
            let step_of = |turn: u32| deadline.min(from + (turn + 1) * stride - 1);
            // The first level that can be paid for is sought closely, and the others more and more loosely.
            let turn = first_in_strides(
                0,
                last_turn,
                2,
                #[inline(always)]
                |turn| self.try_step(point, step_of(turn)) > 0,
            );
            let (mut turn, mut leap) = (turn.ok_or(Refuted)?, 2);
            while turn < last_turn && self.try_step(point, step_of(turn + leap)) < self.memory.rings.len() {
                (turn, leap) = (turn + leap, 2 * leap);
            }
        }
        let RingMemory { earners, rings, missed } = &mut *self.memory;
        let mut start = 0;
        for ring in rings.iter() {
            for (earner, missed) in earners[start..ring.end].iter_mut().zip(&mut missed[start..]) {
                earner.points &= !(u16::from(ring.earliest > deadline) << point);
                if earner.points >> point & 1 == 1 {
                    missed[point] = self.game.gain(earner.own, ring.earliest);
                }
            }
            start = ring.end;
        }
        *self.effort += (earners.len() / 3 + rings.len() / 2) as u64;
        refuted_unless(rings[0].earliest <= deadline)?;
        Ok(rings[0].earliest)
    }

    /// Works out each level's surplus if `point` is built at `step`. Returns the number of levels up to the highest
    /// that can be paid for. At those beyond, the point comes later.
    #[inline(always)]
    fn try_step(&mut self, point: usize, step: u32) -> usize {
        let (game, first) = (self.game, self.node.prefix.points);
        let RingMemory { earners, rings, missed } = &mut *self.memory;
        let held = self.offset + game.worth(self.node.prefix.earned_before(game, first, step));
        let (mut gains, mut start, mut affordable, mut pairs) = ([Gain::ZERO; LAST], 0, 0, 0);
        for (level, ring) in rings.iter_mut().enumerate() {
            for (earner, missed) in earners[start..ring.end].iter().zip(&missed[start..]) {
                let earlier_points = earner.points & ((1 << point) - 1);
                if earlier_points != 0 {
                    let earned = game.gain(earner.own, step);
                    pairs += 4 + earlier_points.count_ones();
                    for earlier in points_in(earlier_points) {
                        gains[earlier] = gains[earlier].max(earned.since(missed[earlier]));
                    }
                }
            }
            start = ring.end;
            let mut surplus = held - ring.bill;
            for &gain in &gains[first..point] {
                surplus = surplus + gain;
            }
            if point == LAST {
                (ring.gains, ring.surplus) = (gains, surplus);
            }
            if surplus.covers(Worth::ZERO) {
                affordable = level + 1;
            }
        }
        for ring in &mut rings[affordable..] {
            ring.earliest = ring.earliest.max(step + 1);
        }
        *self.effort += 2 + u64::from(pairs) / 16 + rings.len() as u64 / 2;
        affordable
    }

    /// Strikes out each point of each candidate that misses the deadline. Returns what the offset must be worth.
    #[inline(always)]
    fn strike_out(&mut self, candidates: &mut [Candidate]) -> Result<Worth, Refuted> {
        let (game, first, deadline) = (self.game, self.node.prefix.points, self.node.deadline());
        self.price(LAST);
        refuted_unless(self.try_step(LAST, deadline) > 0)?;
        let RingMemory { earners, rings, missed } = &*self.memory;
        let mut most_surplus = Worth::LEAST;
        // Per point, the least that it must earn at this level or a higher one.
        let mut needed = [Worth::GREATEST; LAST];
        for (level, ring) in rings.iter().enumerate().rev() {
            if ring.surplus.covers(Worth::ZERO) {
                most_surplus = most_surplus.max(ring.surplus);
                for (needed, &gain) in needed[first..].iter_mut().zip(&ring.gains[first..]) {
                    *needed = needed.min(Worth::ZERO - ring.surplus + gain);
                }
            }
            let start = level.checked_sub(1).map_or(0, |inner| rings[inner].end);
            for (earner, missed) in earners[start..ring.end].iter().zip(&missed[start..]) {
                let Some(place) = earner.candidate else { continue };
                let earned = game.gain(earner.own, deadline);
                let mut points = 0;
                for point in points_in(earner.points) {
                    points |=
                        u16::from((Worth::ZERO + earned.since(missed[point])).covers(needed[point])) << point;
                }
                candidates[place as usize].points = points;
            }
        }
        *self.effort += (earners.len() + 2 * rings.len()) as u64;
        Ok(self.offset - most_surplus)
    }
}
