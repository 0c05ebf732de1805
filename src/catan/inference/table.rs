//! The table of incomes: the most that any vertex earns between two steps, under each price list.

use serde::{Deserialize, Serialize};

use super::Stopped;
use super::districts::{DistrictSet, Districts};
use crate::catan::rules::arithmetic::total;
use crate::catan::rules::economy::Economy;
use crate::catan::rules::income::Yield;
use crate::catan::rules::worth::{Gain, Worth};
use crate::cpu::widely_vectorised;

/// A table has no more marks than this, after the one at step 0.
pub(crate) const MAX_MARKS: u32 = 768;
/// These limits keep a table to some seconds and 150 MB.
const MAX_COMPARISONS: u64 = 1 << 32;
const MAX_ENTRIES: u64 = 2_400_000;
/// This many yields are compared in one visit to a tile of the table, which has this many marks a side.
const BATCH: usize = 64;
const TILE: usize = 6;
/// Working out a gain takes as long as this many comparisons, and making an entry as this many.
const GAIN_COMPARISONS: usize = 5;
const ENTRY_COMPARISONS: usize = 30;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct TableLayout {
    /// The steps from one mark to the next.
    pub(crate) grain: u32,
    pub(crate) districts: Districts,
}

impl TableLayout {
    pub(crate) fn without_districts(grain: u32) -> Self {
        Self { grain, districts: Districts::default() }
    }

    /// Whether its table keeps to the limits, on a map with this many distinct yields.
    pub(crate) fn is_allowed(&self, horizon: u32, yield_count: usize) -> bool {
        let Some(marks) = (self.grain > 0).then(|| horizon.div_ceil(self.grain)) else { return false };
        let entries = u64::from(marks + 1).pow(2);
        marks <= MAX_MARKS
            && entries << self.districts.count() <= MAX_ENTRIES
            && entries * yield_count as u64 / 2 <= MAX_COMPARISONS
    }
}

#[derive(Debug)]
pub(crate) struct IncomeTable {
    pub(crate) layout: TableLayout,
    horizon: u32,
    pub(super) mark_count: usize,
    /// By the districts that count beside the land outside all, then the mark at which earning starts, and then the
    /// one at which it ends.
    best: Vec<Gain>,
    /// About how long it took to make.
    pub(crate) comparisons: u64,
}

impl IncomeTable {
    pub(super) fn new(
        economy: &Economy,
        layout: TableLayout,
        is_stopped: impl Fn() -> bool,
    ) -> Result<Self, Stopped> {
        let mark_count = economy.horizon.div_ceil(layout.grain) as usize + 1;
        let (size, districts) = (mark_count * mark_count, layout.districts);
        let best = vec![Gain::ZERO; size << districts.count()];
        let comparisons = (ENTRY_COMPARISONS * best.len()) as u64;
        let mut table = Self { layout, horizon: economy.horizon, mark_count, best, comparisons };
        for set in 0..=usize::from(districts.all()) {
            // Each table is that of a smaller set, with the vertices of one more district.
            let smaller = set & set.wrapping_sub(1);
            table.best.copy_within(smaller * size..(smaller + 1) * size, set * size);
            let added =
                economy.map.vertices().filter(|&vertex| usize::from(districts.of(vertex)) == set ^ smaller);
            let mut yields = Vec::from_iter(added.map(|vertex| economy.income.yield_at(vertex)));
            // The rich ones set entries that most of the others cannot beat.
            yields.sort_by_cached_key(|&own| (-total(economy.earned(&[own], economy.horizon)), own));
            yields.dedup();
            for batch in yields.chunks(BATCH) {
                if is_stopped() {
                    return Err(Stopped);
                }
                widely_vectorised(
                    #[inline(always)]
                    || table.include(economy, set * size, batch),
                );
            }
        }
        Ok(table)
    }

    /// Raises the entries from `first_entry` on to what these yields earn.
    #[inline(always)]
    fn include(&mut self, economy: &Economy, first_entry: usize, yields: &[Yield]) {
        let mut earned = Vec::with_capacity(self.mark_count * yields.len());
        for mark in 0..self.mark_count as u32 {
            for &own in yields {
                earned.push(economy.gain(own, self.step_of(mark)));
            }
        }
        let by_mark = Vec::from_iter(earned.chunks(yields.len()));
        let tiles = Vec::from_iter(
            (0..self.mark_count).step_by(TILE).map(|first| first..self.mark_count.min(first + TILE)),
        );
        for (place, starts) in tiles.iter().enumerate() {
            for ends in &tiles[place..] {
                // A yield matters only if its longest interval in the tile beats the entry of the shortest.
                let least = self.best[first_entry + (starts.end - 1) * self.mark_count + ends.start];
                let longest = by_mark[starts.start].iter().zip(by_mark[ends.end - 1]);
                for (own, (&earlier, later)) in longest.enumerate() {
                    if least.covers(later.since(earlier)) {
                        continue;
                    }
                    self.comparisons += (TILE * TILE) as u64;
                    for start in starts.clone() {
                        let (row, earlier) =
                            (&mut self.best[first_entry + start * self.mark_count..], by_mark[start][own]);
                        for end in ends.clone() {
                            row[end] = row[end].max(by_mark[end][own].since(earlier));
                        }
                    }
                }
            }
        }
        self.comparisons +=
            (yields.len() * (tiles.len().pow(2) / 2 + GAIN_COMPARISONS * self.mark_count)) as u64;
    }

    pub(crate) fn memory(&self) -> u64 {
        size_of_val(&self.best[..]) as u64
    }

    #[inline(always)]
    pub(super) fn step_of(&self, mark: u32) -> u32 {
        (mark * self.layout.grain).min(self.horizon)
    }

    /// The first mark that is not before this step.
    #[inline(always)]
    pub(super) fn mark_from(&self, step: u32) -> u32 {
        step.div_ceil(self.layout.grain)
    }

    /// Where it has a point that is built at this step or later, in one of these districts or outside all.
    #[inline(always)]
    pub(super) fn row(&self, districts: DistrictSet, built: u32) -> usize {
        (usize::from(districts) * self.mark_count + (built / self.layout.grain) as usize) * self.mark_count
    }

    /// `worth`, plus the most that points with these rows have earned by a mark.
    #[inline(always)]
    pub(super) fn with_most_earned(&self, mut worth: Worth, rows: &[usize], mark: u32) -> Worth {
        for row in rows {
            worth = worth + self.best[row + mark as usize];
        }
        worth
    }
}
