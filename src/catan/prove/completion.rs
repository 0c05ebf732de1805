//! The forecast: a quick bound on the rest of a plan.
//!
//! Each point still to come is built as soon as the stock's worth covers the cheapest way to that many
//! points, and from then on earns the most that any vertex of the map does.

use super::bills::Bills;
use super::course::Course;
use super::economy::Economy;
use super::max_income::{MAX_MARKS, MaxIncomeTable};
use super::valuation::Valuation;
use crate::catan::rules::arithmetic::first_where;
use crate::catan::rules::income::Yield;
use crate::catan::rules::instance::GOAL;
use crate::cpu::vectorised;

/// Per point, a step before which it cannot be built.
pub(super) type Steps = [u32; GOAL];

/// What a course earns by each mark, worked out on demand. Its memory serves one course after another.
#[derive(Debug)]
pub(super) struct Timeline {
    /// Each worth, with the number of the course that it is for.
    earned: Vec<(u64, Valuation)>,
    course_number: u64,
    /// The probes of a mark since this was last taken.
    pub(super) probes: u64,
}

impl Default for Timeline {
    fn default() -> Self {
        Self { earned: vec![(0, Valuation::ZERO); MAX_MARKS + 1], course_number: 0, probes: 0 }
    }
}

/// Where a forecast starts: after a course, and perhaps after one more paid build.
#[derive(Debug, Clone, Copy)]
pub(super) struct Outset<'a> {
    pub(super) bills: &'a Bills,
    /// The yield of that build's vertex, once it is chosen.
    pub(super) chosen: Option<Yield>,
    pub(super) offset: Valuation,
}

/// The forecasts for one course and deadline.
#[derive(Debug)]
pub(super) struct CompletionBound<'a> {
    pub(super) economy: &'a Economy,
    table: &'a MaxIncomeTable,
    pub(super) course: &'a Course,
    pub(super) deadline: u32,
    timeline: &'a mut Timeline,
}

impl<'a> CompletionBound<'a> {
    pub(super) fn new(
        economy: &'a Economy,
        table: &'a MaxIncomeTable,
        course: &'a Course,
        deadline: u32,
        timeline: &'a mut Timeline,
    ) -> Self {
        timeline.course_number += 1;
        Self { economy, table, course, deadline, timeline }
    }

    pub(super) fn grain(&self) -> u32 {
        self.table.grain
    }

    /// Counts other work that takes as long as this many probes of a mark.
    #[inline(always)]
    pub(super) fn count_probes(&mut self, count: u64) {
        self.timeline.probes += count;
    }

    /// The most that is held by a mark, or by the deadline if that is sooner, before any later bill is paid.
    #[inline(always)]
    fn funds(&mut self, outset: &Outset, rows: &[usize], mark: u32) -> Valuation {
        let step = self.table.step_of(mark).min(self.deadline);
        let (number, earned) = &mut self.timeline.earned[mark as usize];
        if *number != self.timeline.course_number {
            *number = self.timeline.course_number;
            *earned = self.course.earned_before(self.economy, self.course.tally.points, step).worth;
        }
        debug_assert_eq!(
            *earned,
            self.course.earned_before(self.economy, self.course.tally.points, step).worth
        );
        self.timeline.probes += 1;
        let mut funds = outset.offset + *earned + self.table.earned(rows, mark).rounded_up();
        if let Some(own) = outset.chosen {
            funds = funds + self.economy.prices.worth(self.economy.income.earned(&[own], step));
        }
        funds
    }

    /// Raises `earliest`, which must already be lower bounds. Returns whether the last is within the deadline.
    pub(super) fn forecast(&mut self, outset: &Outset, earliest: &mut Steps) -> bool {
        vectorised(
            #[inline(always)]
            || self.raise(outset, earliest),
        )
        .is_some()
    }

    #[inline(always)]
    fn raise(&mut self, outset: &Outset, earliest: &mut Steps) -> Option<()> {
        let table = self.table;
        let known = self.course.tally.points + usize::from(outset.chosen.is_some());
        let last_mark = table.mark_from(self.deadline);
        let mut rows = [0; GOAL];
        for point in known..GOAL {
            if point >= outset.bills.paid.points {
                let from = earliest[point].max(earliest[point - 1]).max(1);
                let bill = &outset.bills.until[point];
                let mark = first_where(
                    table.mark_from(from),
                    last_mark,
                    #[inline(always)]
                    |mark| self.funds(outset, &rows[known..point], mark).covers(bill),
                )?;
                earliest[point] = from.max(table.step_of(mark - 1) + 1);
            }
            (earliest[point] <= self.deadline).then_some(())?;
            rows[point] = table.row(earliest[point]);
        }
        Some(())
    }

    /// The most that is held at the deadline, if the points from `first_earner` on earn the most there is.
    /// Their steps must be within the deadline.
    pub(super) fn final_funds(
        &mut self,
        outset: &Outset,
        earliest: &Steps,
        first_earner: usize,
    ) -> Valuation {
        let rows = earliest.map(|step| self.table.row(step));
        let last_mark = self.table.mark_from(self.deadline);
        vectorised(
            #[inline(always)]
            || self.funds(outset, &rows[first_earner.min(GOAL - 1)..GOAL - 1], last_mark),
        )
    }
}
