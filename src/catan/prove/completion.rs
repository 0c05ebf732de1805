//! The bound on the rest of a plan.
//!
//! Each point still to come is built as soon as the stock's worth covers the cheapest way to that many
//! points, and from then on earns what the envelope allows.

use std::cell::Cell;

use super::max_income::{MAX_BUCKETS, MaxIncomeTable};
use super::position::Position;
use super::valuation::Valuation;
use crate::catan::prove::economy::{Economy, first_where, plus};
use crate::catan::rules::ceiling::fewest_roads;
use crate::catan::rules::income::Yield;
use crate::catan::rules::instance::GOAL;

/// Per point, a step before which it cannot be built.
pub(crate) type Steps = [u32; GOAL];

/// A position and a deadline, with what the position earns by each of the envelope's marks.
#[derive(Debug)]
pub(crate) struct Timeline<'a> {
    pub(crate) position: &'a Position,
    pub(crate) deadline: u32,
    /// Filled in on demand.
    earned: [Cell<[i32; 4]>; MAX_BUCKETS + 1],
}

const UNKNOWN: [i32; 4] = [-1; 4];

impl<'a> Timeline<'a> {
    pub(crate) fn new(position: &'a Position, deadline: u32) -> Self {
        Self { position, deadline, earned: [const { Cell::new(UNKNOWN) }; MAX_BUCKETS + 1] }
    }
}

/// Where a forecast starts: one paid build after a position.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Outset<'a> {
    pub(crate) timeline: &'a Timeline<'a>,
    /// The yield of the build's vertex, once that is chosen.
    pub(crate) chosen: Option<Yield>,
    pub(crate) sites: usize,
    pub(crate) roads: u32,
    pub(crate) offset: Valuation,
}

impl Outset<'_> {
    fn points(&self) -> usize {
        self.timeline.position.points + 1
    }
}

#[derive(Debug)]
pub(crate) struct CompletionBound {
    pub(crate) economy: Economy,
    envelope: MaxIncomeTable,
    /// By points, sites and roads, then the points to reach: see [`bill`].
    bills: Vec<[Valuation; GOAL + 1]>,
}

/// More roads than this do not lower any bill.
const ENOUGH_ROADS: usize = fewest_roads(GOAL) as usize;

/// The least that it costs, under each list, to go from some points, sites and roads to `target` points.
fn bill(economy: &Economy, [points, sites, roads]: [usize; 3], target: usize) -> Valuation {
    let times = |cost, count: usize| economy.prices.worth(cost) * count as f64;
    let site_counts = sites.max(target.div_ceil(2))..=economy.most_sites.min(sites + target - points);
    site_counts.fold(Valuation::LEAST * -1.0, |least, count| {
        let new_roads = (fewest_roads(count) as usize).saturating_sub(roads);
        let (new_sites, upgrades) = (count - sites, target - points - (count - sites));
        least.min(
            times(economy.settling(0), new_sites)
                + times(economy.upgrade, upgrades)
                + times(economy.road, new_roads),
        )
    })
}

impl CompletionBound {
    pub(crate) fn new(economy: Economy, envelope: MaxIncomeTable) -> Self {
        let outsets = (0..=GOAL).flat_map(|points| {
            (0..=points).flat_map(move |sites| (0..=ENOUGH_ROADS).map(move |roads| [points, sites, roads]))
        });
        let bills = outsets
            .map(|outset| std::array::from_fn(|target| bill(&economy, outset, target.max(outset[0]))))
            .collect();
        Self { economy, envelope, bills }
    }

    #[inline]
    fn bill(&self, outset: &Outset, target: usize) -> Valuation {
        let row = outset.points() * (outset.points() + 1) / 2 + outset.sites;
        self.bills[row * (ENOUGH_ROADS + 1) + ENOUGH_ROADS.min(outset.roads as usize)][target]
    }

    /// What the points on known vertices earn by a mark, or by the deadline if that is sooner.
    #[inline]
    fn earned(&self, outset: &Outset, mark: u32) -> Valuation {
        let (timeline, step) = (outset.timeline, self.envelope.step_of(mark).min(outset.timeline.deadline));
        let known = &timeline.earned[mark as usize];
        if known.get()[0] == UNKNOWN[0] {
            known.set(timeline.position.earned(&self.economy, step).map(|amount| amount as i32));
        }
        self.economy.prices.worth(plus(
            known.get().map(i64::from),
            self.economy.income.earned(outset.chosen.as_slice(), step),
        ))
    }

    /// Raises `steps`, which must already be lower bounds. Returns whether the last is within the deadline.
    pub(crate) fn forecast(&self, outset: &Outset, steps: &mut Steps) -> bool {
        let (envelope, deadline, mut rows) = (&self.envelope, outset.timeline.deadline, [0; GOAL]);
        let known = outset.points() - usize::from(outset.chosen.is_none());
        for point in known..GOAL {
            if point >= outset.points() {
                let (lacking, from) =
                    (self.bill(outset, point + 1) - outset.offset, steps[point].max(steps[point - 1]).max(1));
                let can_pay = |mark| {
                    (self.earned(outset, mark) + envelope.earned(&rows[known..point], mark)).covers(&lacking)
                };
                match first_where(envelope.mark_from(from), envelope.mark_from(deadline), can_pay) {
                    Some(mark) => steps[point] = from.max(envelope.step_of(mark - 1) + 1),
                    None => return false,
                }
            }
            rows[point] = envelope.row(steps[point]);
        }
        steps[GOAL - 1] <= deadline
    }

    /// What the build whose vertex is not yet chosen must earn by the deadline, given its forecast.
    pub(crate) fn shortfall(&self, outset: &Outset, steps: &Steps) -> Valuation {
        let (rows, mark) =
            (steps.map(|step| self.envelope.row(step)), self.envelope.mark_from(outset.timeline.deadline));
        let later = self.envelope.earned(&rows[outset.points().min(GOAL - 1)..GOAL - 1], mark);
        self.bill(outset, GOAL) - outset.offset - self.earned(outset, mark) - later
    }
}
