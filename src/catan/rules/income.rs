//! What a point on any vertex has earned by any step, in constant time and linear memory.

use rustc_hash::FxHashMap;

use super::grid::Region;
use crate::catan::{Scenario, Stock, Vertex};

/// The most entries of the table of counts. A larger game keeps only every few steps in it.
const MAX_TABLE: usize = 1 << 23;

/// A vertex's cells, sorted. Each is the number of its point value, then two bits of resource. Number 0
/// stands for no cell, and for a value that is never rolled.
pub(crate) type Yield = [u32; 4];

#[derive(Debug)]
pub(crate) struct Income {
    map: Region,
    yields: Vec<Yield>,
    row_length: usize,
    /// By value, then step shifted right: how often the value has been rolled. A search reads a few values
    /// at many steps, so this order suits the cache.
    counts: Vec<i32>,
    shift: u32,
    /// The steps at which each value is rolled, one value after another. Empty if `counts` has every step.
    steps: Vec<u32>,
    step_starts: Vec<u32>,
}

impl Income {
    /// The income of the first `horizon` steps.
    pub(crate) fn new(scenario: &Scenario, horizon: u32) -> Self {
        let mut numbers: FxHashMap<i64, u32> = scenario.tiles.iter().map(|tile| (tile.value, 0)).collect();
        let mut totals = vec![0];
        let number_roll = |roll| {
            let Some(number) = numbers.get_mut(roll) else { return 0 };
            if *number == 0 {
                *number = totals.len() as u32;
                totals.push(0);
            }
            totals[*number as usize] += 1;
            *number
        };
        let rolls: Vec<u32> = scenario.rolls[..horizon as usize].iter().map(number_roll).collect();
        let cells: Vec<u32> =
            scenario
                .tiles
                .iter()
                .map(|tile| {
                    if let number @ 1.. = numbers[&tile.value] {
                        number << 2 | tile.resource as u32
                    } else {
                        0
                    }
                })
                .collect();
        let yield_at = |vertex| {
            let mut own = [0; 4];
            own.iter_mut().zip(scenario.cells_at(vertex)).for_each(|(slot, cell)| *slot = cells[cell]);
            own.sort_unstable();
            own
        };
        let shift = (totals.len() * (rolls.len() + 1)).div_ceil(MAX_TABLE).next_power_of_two().ilog2();
        let step_starts =
            totals.iter().scan(0, |start, &total| Some(std::mem::replace(start, *start + total))).collect();
        let yields = scenario.map().vertices().map(yield_at).collect();
        let mut income = Self {
            map: scenario.map(),
            yields,
            row_length: (rolls.len() >> shift) + 2,
            counts: Vec::new(),
            shift,
            steps: Vec::new(),
            step_starts,
        };
        income.tabulate(&rolls);
        income
    }

    fn tabulate(&mut self, rolls: &[u32]) {
        self.counts = vec![0; self.row_length * self.step_starts.len()];
        self.steps = vec![0; if self.shift > 0 { rolls.len() } else { 0 }];
        let mut next_slots = self.step_starts.clone();
        for (step, &number) in (1u32..).zip(rolls).filter(|&(_, &number)| number > 0) {
            self.counts[number as usize * self.row_length + step.div_ceil(1 << self.shift) as usize] += 1;
            if let Some(slot) = self.steps.get_mut(next_slots[number as usize] as usize) {
                *slot = step;
            }
            next_slots[number as usize] += 1;
        }
        for row in self.counts.chunks_exact_mut(self.row_length) {
            (1..row.len()).for_each(|column| row[column] += row[column - 1]);
        }
    }

    #[inline]
    pub(crate) fn yield_at(&self, vertex: Vertex) -> Yield {
        self.yields[self.map.index(vertex)]
    }

    /// Every distinct yield.
    pub(crate) fn distinct_yields(&self) -> Vec<Yield> {
        let mut yields = self.yields.clone();
        yields.sort_unstable();
        yields.dedup();
        yields
    }

    /// What points with these yields would have earned by `step`, had they stood from the start.
    #[inline]
    pub(crate) fn earned(&self, yields: &[Yield], step: u32) -> Stock {
        const ONLY: [[i32; 4]; 4] = [[-1, 0, 0, 0], [0, -1, 0, 0], [0, 0, -1, 0], [0, 0, 0, -1]];
        let column = (step >> self.shift) as usize;
        // Ten points earn at most 40 a step, which fits in 32 bits.
        let mut total = [0; 4];
        for &cell in yields.as_flattened() {
            let number = cell as usize >> 2;
            let at = number * self.row_length + column;
            let count = if self.shift == 0 { self.counts[at] } else { self.count_between(at, number, step) };
            total =
                std::array::from_fn(|resource| total[resource] + (count & ONLY[cell as usize % 4][resource]));
        }
        total.map(i64::from)
    }

    fn count_between(&self, at: usize, number: usize, step: u32) -> i32 {
        let (before, after) = (self.counts[at], self.counts[at + 1]);
        let between = &self.steps[self.step_starts[number] as usize..][before as usize..after as usize];
        before + between.partition_point(|&rolled| rolled <= step) as i32
    }
}
