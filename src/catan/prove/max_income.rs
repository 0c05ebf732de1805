//! The most that one point on any vertex can earn between two steps, under each price list.

use super::valuation::Valuation;
use crate::budget::Budget;
use crate::catan::prove::economy::{Economy, minus};

/// The table has a row and a column per bucket of steps. It is built from every distinct yield, so a
/// varied map gets fewer buckets.
pub(crate) const MAX_BUCKETS: usize = 160;
const MIN_BUCKETS: usize = 8;
const MAX_COMPARISONS: usize = 60_000_000;
const COMPARISONS_PER_WORK: usize = 400;

#[derive(Debug)]
pub(crate) struct MaxIncomeTable {
    bucket: u32,
    mark_count: usize,
    /// By the mark at which earning starts, then the one at which it ends.
    best: Vec<Valuation>,
}

impl MaxIncomeTable {
    /// Returns nothing if it is stopped.
    pub(crate) fn new(economy: &Economy, budget: &Budget) -> Option<Self> {
        let yields = economy.income.distinct_yields();
        let bucket_count = (2 * MAX_COMPARISONS / yields.len()).isqrt().clamp(MIN_BUCKETS, MAX_BUCKETS);
        let bucket = economy.horizon.div_ceil(bucket_count as u32).max(1);
        let marks: Vec<u32> =
            (0..=economy.horizon.div_ceil(bucket)).map(|mark| economy.horizon.min(mark * bucket)).collect();
        let mut best = vec![Valuation::ZERO; marks.len() * marks.len()];
        // Per entry, a number of resources that is too few to raise it under any list.
        let mut too_few = vec![0; best.len()];
        for own in yields {
            let earned: Vec<_> = marks.iter().map(|&step| economy.income.earned(&[own], step)).collect();
            let totals: Vec<i64> = earned.iter().map(|stock| stock.iter().sum()).collect();
            for from in 0..marks.len() {
                let row = from * marks.len()..(from + 1) * marks.len();
                let entries = too_few[row.clone()]
                    .iter_mut()
                    .zip(&mut best[row])
                    .zip(totals.iter().zip(&earned))
                    .skip(from + 1);
                for ((too_few, best), (_, &by_end)) in
                    entries.filter(|((too_few, _), (total, _))| *total - totals[from] > **too_few)
                {
                    *best = best.max(economy.prices.worth(minus(by_end, earned[from])));
                    *too_few = [1, 2, 4, 8]
                        .map(|list| (best.0[list] / economy.prices.dear) as i64)
                        .into_iter()
                        .fold(best.0[0] as i64, i64::min);
                }
            }
            if budget.spend((1 + best.len() / 2 / COMPARISONS_PER_WORK) as u64) {
                return None;
            }
        }
        Some(Self { bucket, mark_count: marks.len(), best })
    }

    /// The first mark at this step or after it.
    #[inline]
    pub(crate) fn mark_from(&self, step: u32) -> u32 {
        step.div_ceil(self.bucket)
    }

    #[inline]
    pub(crate) fn step_of(&self, mark: u32) -> u32 {
        mark * self.bucket
    }

    /// The row of a point that is built at this step or later.
    #[inline]
    pub(crate) fn row(&self, built: u32) -> usize {
        (built / self.bucket) as usize * self.mark_count
    }

    /// The most that points with these rows have earned by a mark.
    #[inline]
    pub(crate) fn earned(&self, rows: &[usize], mark: u32) -> Valuation {
        rows.iter().fold(Valuation::ZERO, |total, row| total + self.best[row + mark as usize])
    }
}
