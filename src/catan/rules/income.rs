//! What a point on any vertex has earned by any step, in constant time.

use rustc_hash::FxHashMap;

use super::grid::Region;
use crate::catan::{Scenario, Stock, Vertex};

const STEPS_PER_BLOCK: u32 = u32::BITS;
/// A game that needs more blocks than this keeps a list of steps per value instead.
const MAX_BLOCKS: usize = 1 << 22;

/// A vertex's cells, sorted. Each is the number of its point value, then two bits of resource. Number 0
/// stands for no cell, and for a value that is never rolled.
pub(crate) type Yield = [u32; 4];

/// An amount earned of each resource. Ten points earn at most 40 a step, which fits in 32 bits.
pub(crate) type Amounts = [i32; 4];

/// The rolls of one value during 32 steps.
#[derive(Debug, Clone, Copy, Default)]
struct Block {
    /// How often it was rolled in earlier blocks.
    before: u32,
    /// A bit per step.
    rolled: u32,
}

#[derive(Debug)]
pub(crate) struct Income {
    map: Region,
    yields: Vec<Yield>,
    /// By value, the steps at which it is rolled.
    steps: Vec<Vec<u32>>,
    /// By block of steps, then by value. Empty if there would be too many.
    blocks: Vec<Block>,
}

impl Income {
    pub(crate) fn memory(&self) -> u64 {
        let of_steps: usize = self.steps.iter().map(|steps| size_of_val(&steps[..])).sum();
        (of_steps + size_of_val(&self.yields[..]) + size_of_val(&self.blocks[..])) as u64
    }

    /// The income of the first `horizon` steps.
    pub(crate) fn new(scenario: &Scenario, horizon: u32) -> Self {
        let mut numbers: FxHashMap<i64, u32> = scenario.tiles.iter().map(|tile| (tile.value, 0)).collect();
        let mut steps = vec![Vec::new()];
        for (step, roll) in (1..=horizon).zip(&scenario.rolls) {
            let Some(number) = numbers.get_mut(roll) else { continue };
            if *number == 0 {
                *number = steps.len() as u32;
                steps.push(Vec::new());
            }
            steps[*number as usize].push(step);
        }
        let code = |tile: &crate::catan::Tile| match numbers[&tile.value] {
            0 => 0,
            number => number << 2 | tile.resource as u32,
        };
        let cells: Vec<u32> = scenario.tiles.iter().map(code).collect();
        let yield_at = |vertex| {
            let mut own = [0; 4];
            for (slot, cell) in own.iter_mut().zip(scenario.cells_at(vertex)) {
                *slot = cells[cell];
            }
            own.sort_unstable();
            own
        };
        let yields = scenario.map().vertices().map(yield_at).collect();
        Self { map: scenario.map(), yields, blocks: blocks_of(&steps, horizon), steps }
    }

    /// Counts all income as the first resource.
    pub(crate) fn pool(&mut self) {
        self.yields.as_flattened_mut().iter_mut().for_each(|cell| *cell &= !3);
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
    #[inline(always)]
    pub(crate) fn earned(&self, yields: &[Yield], step: u32) -> Stock {
        let [first, second, third, fourth] = self.amounts(yields, step);
        [first.into(), second.into(), third.into(), fourth.into()]
    }

    /// As [`Self::earned`], in half the space.
    #[inline(always)]
    pub(crate) fn amounts(&self, yields: &[Yield], step: u32) -> Amounts {
        const ONLY: [Amounts; 4] = [[-1, 0, 0, 0], [0, -1, 0, 0], [0, 0, -1, 0], [0, 0, 0, -1]];
        if self.blocks.is_empty() {
            return self.amounts_by_search(yields, step);
        }
        let blocks = &self.blocks[(step / STEPS_PER_BLOCK) as usize * self.steps.len()..];
        let up_to_step = u32::MAX >> (STEPS_PER_BLOCK - 1 - step % STEPS_PER_BLOCK);
        let mut total = [0; 4];
        for own in yields {
            for &cell in own {
                let block = blocks[cell as usize >> 2];
                let count = (block.before + (block.rolled & up_to_step).count_ones()) as i32;
                for (total, mask) in total.iter_mut().zip(ONLY[cell as usize % 4]) {
                    *total += count & mask;
                }
            }
        }
        total
    }

    #[inline(never)]
    fn amounts_by_search(&self, yields: &[Yield], step: u32) -> Amounts {
        let mut total = [0; 4];
        for &cell in yields.as_flattened() {
            total[cell as usize % 4] +=
                self.steps[cell as usize >> 2].partition_point(|&at| at <= step) as i32;
        }
        total
    }
}

fn blocks_of(steps: &[Vec<u32>], horizon: u32) -> Vec<Block> {
    let value_count = steps.len();
    let size = (horizon / STEPS_PER_BLOCK + 1) as usize * value_count;
    if size > MAX_BLOCKS {
        return Vec::new();
    }
    let mut blocks = vec![Block::default(); size];
    for (number, steps) in steps.iter().enumerate() {
        for step in steps {
            blocks[(step / STEPS_PER_BLOCK) as usize * value_count + number].rolled |=
                1 << (step % STEPS_PER_BLOCK);
        }
    }
    for index in value_count..size {
        let earlier = blocks[index - value_count];
        blocks[index].before = earlier.before + earlier.rolled.count_ones();
    }
    blocks
}
