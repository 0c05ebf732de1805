//! The most that one point on any vertex can earn between two steps, under each price list.

use super::economy::Economy;
use super::valuation::Gain;
use crate::budget::Budget;
use crate::catan::rules::income::{Amounts, Yield};
use crate::cpu::vectorised;

pub(super) const MAX_MARKS: usize = 768;
/// All tables together take no more memory than two with this many marks.
const MARKS_IN_MEMORY: usize = 1024;
const MIN_MARKS: usize = 8;
const COMPARISONS_PER_WORK: u64 = 600;
/// This many yields are compared in one visit to an entry.
const BATCH: usize = 64;

/// The steps are cut at evenly spaced marks, and the table has an entry per pair of marks.
#[derive(Debug, Clone)]
pub(super) struct MaxIncomeTable {
    /// The steps from one mark to the next.
    pub(super) grain: u32,
    mark_count: usize,
    /// By the mark at which earning starts, then the one at which it ends.
    best: Vec<Gain>,
}

impl MaxIncomeTable {
    pub(super) fn memory(&self) -> u64 {
        size_of_val(&self.best[..]) as u64
    }

    /// The finest grain that about this much work pays for, if there are to be this many tables.
    pub(super) fn grain_for(horizon: u32, yield_count: usize, table_count: usize, work: u64) -> u32 {
        // Each entry also has to be cleared and, later, fetched from memory.
        let marks =
            (2 * work * COMPARISONS_PER_WORK / (yield_count + 50 * table_count) as u64).isqrt() as usize;
        horizon
            .div_ceil(marks.clamp(MIN_MARKS, MAX_MARKS.min(MARKS_IN_MEMORY / table_count.isqrt())) as u32)
            .max(1)
    }

    pub(super) fn empty(economy: &Economy, grain: u32) -> Self {
        let mark_count = economy.horizon.div_ceil(grain) as usize + 1;
        Self { grain, mark_count, best: vec![Gain::ZERO; mark_count * mark_count] }
    }

    /// The table with more vertices to choose from. Returns nothing if it is stopped.
    pub(super) fn with(mut self, economy: &Economy, yields: &[Yield], budget: &Budget) -> Option<Self> {
        for batch in yields.chunks(BATCH) {
            vectorised(
                #[inline(always)]
                || self.include(economy, batch),
            );
            budget.spend((batch.len() * self.best.len() / 2) as u64 / COMPARISONS_PER_WORK);
            if budget.is_signalled() {
                return None;
            }
        }
        Some(self)
    }

    #[inline(always)]
    fn include(&mut self, economy: &Economy, yields: &[Yield]) {
        let mut earned: Vec<Amounts> = Vec::with_capacity(self.mark_count * yields.len());
        for mark in 0..self.mark_count as u32 {
            for &own in yields {
                earned.push(economy.income.amounts(&[own], self.step_of(mark).min(economy.horizon)));
            }
        }
        let by_mark: Vec<&[Amounts]> = earned.chunks(yields.len()).collect();
        for (start, row) in self.best.chunks_mut(self.mark_count).enumerate() {
            for (entry, by_end) in row.iter_mut().zip(&by_mark).skip(start + 1) {
                let mut best = *entry;
                for (&earlier, &later) in by_mark[start].iter().zip(*by_end) {
                    best = best.max(economy.prices.gain(earlier, later));
                }
                *entry = best;
            }
        }
    }

    /// The first mark at this step or after it.
    #[inline(always)]
    pub(super) fn mark_from(&self, step: u32) -> u32 {
        step.div_ceil(self.grain)
    }

    #[inline(always)]
    pub(super) fn step_of(&self, mark: u32) -> u32 {
        mark * self.grain
    }

    /// The row of a point that is built at this step or later.
    #[inline(always)]
    pub(super) fn row(&self, built: u32) -> usize {
        (built / self.grain) as usize * self.mark_count
    }

    /// The most that points with these rows have earned by a mark.
    #[inline(always)]
    pub(super) fn earned(&self, rows: &[usize], mark: u32) -> Gain {
        let mut total = Gain::ZERO;
        for row in rows {
            total = total + self.best[row + mark as usize];
        }
        total
    }
}
