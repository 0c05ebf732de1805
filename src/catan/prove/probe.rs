//! The probe: a slower and sharper forecast, from just the vertices that are still in the pool.
//!
//! The pool is cut into rings by the roads that its vertices need. A plan's *level* at a point is the
//! outermost ring that it has used by then. It earns from no ring beyond its level, and has paid for the
//! roads of that ring. Each vertex is then struck out as each point with which the deadline cannot be met.
//!
//! The outer rings hold most of the vertices, and their best is nearly the map's best. So a quick probe scans only
//! the inner ones, and takes the others' income from the table.

use super::bills::bill;
use super::completion::Steps;
use super::course::Course;
use super::economy::Economy;
use super::max_income::MaxIncomeTable;
use super::pool::Candidate;
use super::valuation::{Gain, Valuation};
use crate::catan::rules::income::{Amounts, Yield};
use crate::catan::rules::instance::GOAL;
use crate::cpu::vectorised;

/// The roads beyond those already paid for at which each ring after the first begins.
const RING_STARTS: [u32; RINGS - 1] = [1, 2, 3, 5, 8, 12, 18, 27, 41, 62, 93];
const RINGS: usize = 12;
const LAST: usize = GOAL - 1;
/// A step is sought to within this part of the deadline, and less closely at a level that is far behind.
const RESOLUTION: u32 = 1000;
const GAINS_PER_WORK: u64 = 300;

/// A vertex that later points may earn from.
#[derive(Debug, Clone, Copy)]
struct Earner {
    own: Yield,
    points: u16,
    /// Its place in the pool. A settlement that can be upgraded has none.
    candidate: Option<u32>,
}

#[derive(Debug, Default)]
struct Ring {
    earners: Vec<Earner>,
    fewest_roads: u32,
    is_scanned: bool,
    /// If it is not scanned: per point that it may have, the row of the table.
    rows: [Option<usize>; LAST],
    /// What each earner has earned by the step that was tried last.
    earned: Vec<Amounts>,
    /// Per point, the earners that it may have, and what each had earned by the point's earliest step.
    starts: [Vec<(u32, Amounts)>; LAST],
}

/// Memory that serves one probe after another.
#[derive(Debug, Default)]
pub(super) struct Rings {
    /// Those that are not empty come first.
    all: [Ring; RINGS],
    count: usize,
    gains: u64,
}

impl Rings {
    /// The work done since this was last called.
    pub(super) fn take_work(&mut self) -> u64 {
        std::mem::take(&mut self.gains) / GAINS_PER_WORK
    }

    /// Sorts the pool into rings. Those within the nearest `scan` vertices will be scanned.
    pub(super) fn fill(&mut self, course: &Course, pool: &[Candidate], scan: usize) {
        let paid = course.tally.roads;
        for ring in &mut self.all {
            ring.earners.clear();
            ring.fewest_roads = u32::MAX;
        }
        let standing = course.upgradable().flat_map(|site| course.yields_of(site));
        self.all[0].earners.extend(standing.map(|own| Earner { own, points: u16::MAX, candidate: None }));
        self.all[0].fewest_roads = paid;
        for (&Candidate { own, roads, points, .. }, index) in pool.iter().zip(0..) {
            if points >> course.tally.points != 0 {
                let ring = RING_STARTS.iter().take_while(|&&start| paid + start <= roads).count();
                self.all[ring].earners.push(Earner { own, points, candidate: Some(index) });
                self.all[ring].fewest_roads = self.all[ring].fewest_roads.min(roads);
            }
        }
        self.gains += 2 * pool.len() as u64;
        self.count = 0;
        let mut within = 0;
        for ring in 0..RINGS {
            within += self.all[ring].earners.iter().filter(|earner| earner.candidate.is_some()).count();
            self.all[ring].is_scanned = within <= scan;
            if self.all[ring].fewest_roads != u32::MAX {
                self.all.swap(self.count, ring);
                self.count += 1;
            }
        }
    }
}

/// One probe of a course with an offset.
pub(super) struct Probe<'a> {
    economy: &'a Economy,
    table: &'a MaxIncomeTable,
    course: &'a Course,
    offset: Valuation,
    deadline: u32,
    rings: &'a mut Rings,
    ring_count: usize,
    /// Per point and level, a step before which it cannot be built.
    earliest: [[u32; RINGS]; GOAL],
    /// Per point and level, the most that it has earned by the step that was tried last.
    gains: [[Gain; RINGS]; LAST],
    /// Per level, the most that is left at that step once all is paid for.
    surplus: [Valuation; RINGS],
    bills: [Valuation; RINGS],
}

impl<'a> Probe<'a> {
    pub(super) fn new(
        economy: &'a Economy,
        table: &'a MaxIncomeTable,
        course: &'a Course,
        offset: Valuation,
        deadline: u32,
        rings: &'a mut Rings,
    ) -> Self {
        Self {
            economy,
            table,
            course,
            offset,
            deadline,
            ring_count: rings.count,
            rings,
            earliest: [[0; RINGS]; GOAL],
            gains: [[Gain::ZERO; RINGS]; LAST],
            surplus: [Valuation::ZERO; RINGS],
            bills: [Valuation::ZERO; RINGS],
        }
    }

    /// Raises `earliest`, if asked to, and strikes out what cannot meet the deadline. Returns what the offset
    /// must be worth, unless the deadline is missed.
    pub(super) fn run(
        &mut self,
        earliest: &mut Steps,
        raises: bool,
        pool: &mut [Candidate],
    ) -> Option<Valuation> {
        vectorised(
            #[inline(always)]
            || {
                for point in self.course.tally.points..GOAL {
                    earliest[point] = self.time(point, earliest[point].max(earliest[point - 1]), raises)?;
                }
                Some(self.strike_out(pool))
            },
        )
    }

    /// Finds a point's earliest step at each level, and returns the least. The last point is only tried at the deadline.
    #[inline(always)]
    fn time(&mut self, point: usize, from: u32, raises: bool) -> Option<u32> {
        let never = self.deadline + 1;
        let mut after_previous = never;
        for level in 0..self.ring_count {
            after_previous = after_previous.min(self.earliest[point - 1][level]);
            self.earliest[point][level] = from.max(after_previous);
            if raises || point == LAST {
                let roads = self.rings.all[level].fewest_roads;
                self.bills[level] = bill(self.economy, self.course.tally, point, roads);
                if self.bills[level].flat().is_infinite() {
                    self.earliest[point][level] = never;
                }
            }
        }
        let mut affordable_at = [never; RINGS];
        let mut stride = self.deadline / 200;
        let mut step = if point == LAST {
            Some(self.deadline)
        } else {
            raises.then(|| self.deadline.min(from + stride))
        };
        while let Some(now) = step {
            self.try_step(point, now);
            for (level, affordable_at) in affordable_at.iter_mut().enumerate().take(self.ring_count) {
                let earliest = &mut self.earliest[point][level];
                if self.surplus[level].covers(&Valuation::ZERO) {
                    *affordable_at = now.max(*earliest).min(*affordable_at);
                } else {
                    *earliest = (now + 1).max(*earliest);
                }
            }
            stride = self.deadline.min(2 * stride + 1);
            step = if point == LAST { None } else { self.next_step(point, &affordable_at, stride) };
        }
        if point < LAST {
            self.start(point);
        }
        self.earliest[point][..self.ring_count].iter().copied().min().filter(|&step| step < never)
    }

    /// A step that tells more about the soonest level that is not yet known closely enough.
    #[inline(always)]
    fn next_step(&self, point: usize, affordable_at: &[u32; RINGS], stride: u32) -> Option<u32> {
        let earliest = &self.earliest[point][..self.ring_count];
        let soonest = *earliest.iter().min()?;
        let is_vague = |&(&low, &high): &(&u32, &u32)| {
            let tolerance = (self.deadline / RESOLUTION).max((low - soonest) / 3);
            low <= self.deadline && (high > self.deadline || high > low + tolerance)
        };
        let (&low, &high) = earliest.iter().zip(affordable_at).filter(is_vague).min()?;
        Some(if high > self.deadline { self.deadline.min(low + stride) } else { low.midpoint(high - 1) })
    }

    /// Notes what each earner has earned by the point's earliest step at its own level or a higher one.
    #[inline(always)]
    fn start(&mut self, point: usize) {
        let mut step = u32::MAX;
        for (level, ring) in self.rings.all[..self.ring_count].iter_mut().enumerate().rev() {
            step = step.min(self.earliest[point][level]);
            ring.starts[point].clear();
            ring.rows[point] = (!ring.is_scanned && step <= self.deadline).then(|| self.table.row(step));
            if step > self.deadline || !ring.is_scanned {
                continue;
            }
            for (earner, index) in ring.earners.iter().zip(0..) {
                if earner.points >> point & 1 == 1 {
                    ring.starts[point].push((index, self.economy.income.amounts(&[earner.own], step)));
                }
            }
            self.rings.gains += 2 * ring.starts[point].len() as u64;
        }
    }

    /// Works out each level's surplus if `point` is built at `step`.
    #[inline(always)]
    fn try_step(&mut self, point: usize, step: u32) {
        let (prices, first) = (&self.economy.prices, self.course.tally.points);
        let held = self.offset + self.course.earned_before(self.economy, first, step).worth;
        let mark = self.table.mark_from(step);
        let mut best = [Gain::ZERO; LAST];
        for (level, ring) in self.rings.all[..self.ring_count].iter_mut().enumerate() {
            ring.earned.clear();
            if point > first && ring.is_scanned {
                for earner in &ring.earners {
                    ring.earned.push(self.economy.income.amounts(&[earner.own], step));
                }
            }
            let mut total = Gain::ZERO;
            for (earlier, best) in best.iter_mut().enumerate().take(point).skip(first) {
                let mut gain = best.max(self.table.earned(ring.rows[earlier].as_slice(), mark));
                for &(index, before) in &ring.starts[earlier] {
                    // An earner that starts after `step` has a gain below 0, which changes nothing.
                    gain = gain.max(prices.gain(before, ring.earned[index as usize]));
                }
                self.rings.gains += 2 + ring.starts[earlier].len() as u64;
                *best = gain;
                self.gains[earlier][level] = gain;
                total = total + gain;
            }
            self.rings.gains += 5 + 2 * ring.earned.len() as u64;
            self.surplus[level] = held + total.rounded_up() - self.bills[level];
        }
    }

    /// The step that was tried last must be the deadline. Returns what the offset must be worth.
    #[inline(always)]
    fn strike_out(&mut self, pool: &mut [Candidate]) -> Valuation {
        let first = self.course.tally.points;
        let mut most_surplus = Valuation::LEAST;
        // Per point, the least that it must earn at this level or a higher one.
        let mut needed = [Valuation::GREATEST; LAST];
        let mark = self.table.mark_from(self.deadline);
        for (level, ring) in self.rings.all[..self.ring_count].iter().enumerate().rev() {
            if self.earliest[LAST][level] <= self.deadline {
                most_surplus = most_surplus.max(self.surplus[level]);
                for (point, needed) in needed.iter_mut().enumerate().skip(first) {
                    let others = (first..LAST).filter(|&other| other != point);
                    let by_others = others.fold(Gain::ZERO, |total, other| total + self.gains[other][level]);
                    let by_all = (first..LAST).fold(Gain::ZERO, |total, any| total + self.gains[any][level]);
                    *needed = needed.min(by_all.rounded_up() - by_others.rounded_up() - self.surplus[level]);
                }
            }
            let may_suffice = |&point: &usize| {
                ring.rows[point]
                    .is_some_and(|row| self.table.earned(&[row], mark).rounded_up().covers(&needed[point]))
            };
            let unscanned_points: u16 = (first..LAST).filter(may_suffice).map(|point| 1 << point).sum();
            for candidate in ring.earners.iter().filter_map(|earner| earner.candidate) {
                pool[candidate as usize].points &= unscanned_points;
            }
            for (point, needed) in needed.iter().enumerate().skip(first) {
                for &(index, before) in &ring.starts[point] {
                    if let Some(candidate) = ring.earners[index as usize].candidate {
                        let gain = self.economy.prices.gain(before, ring.earned[index as usize]).rounded_up();
                        pool[candidate as usize].points |= u16::from(gain.covers(needed)) << point;
                    }
                }
                self.rings.gains += 2 * ring.starts[point].len() as u64;
            }
        }
        self.offset - most_surplus
    }
}
