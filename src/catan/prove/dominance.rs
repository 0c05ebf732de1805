//! The positions that are known to lose, shared between threads and between passes.

use std::sync::Mutex;

use rustc_hash::FxHashMap;

use super::position::Position;
use super::stock_bound::StockBound;
use crate::run::lock;

const SHARDS: usize = 256;
/// A full shard is emptied, which only costs time.
const SHARD_BYTES: usize = 1 << 20;
const BYTES_PER_KEY: usize = 96;
const MAX_PER_KEY: usize = 64;

#[derive(Debug, Clone, Copy)]
struct Entry<P> {
    step: u32,
    /// No plan from here ends by this step.
    deadline: u32,
    purse: P,
}

impl<P: StockBound> Entry<P> {
    fn dominates(&self, other: &Self) -> bool {
        self.step <= other.step && self.deadline >= other.deadline && self.purse.covers(&other.purse)
    }
}

#[derive(Debug)]
struct Shard<P> {
    entries: FxHashMap<u128, Vec<Entry<P>>>,
    bytes: usize,
}

#[derive(Debug)]
pub(crate) struct DominanceTable<P>(Vec<Mutex<Shard<P>>>);

impl<P: StockBound> DominanceTable<P> {
    pub(crate) fn new() -> Self {
        Self((0..SHARDS).map(|_| Mutex::new(Shard { entries: FxHashMap::default(), bytes: 0 })).collect())
    }

    /// Whether the same buildings, no later and no poorer, have failed to meet this deadline.
    pub(crate) fn rules_out(&self, position: &Position, purse: P, deadline: u32) -> bool {
        let entry = Entry { step: position.step, deadline, purse };
        let shard = lock(&self.0[position.key as usize % SHARDS]);
        shard
            .entries
            .get(&position.key)
            .is_some_and(|known| known.iter().any(|known| known.dominates(&entry)))
    }

    pub(crate) fn insert(&self, position: &Position, purse: P, deadline: u32) {
        let entry = Entry { step: position.step, deadline, purse };
        let mut shard = lock(&self.0[position.key as usize % SHARDS]);
        if shard.bytes > SHARD_BYTES {
            (shard.entries, shard.bytes) = Default::default();
        }
        let known = shard.entries.entry(position.key).or_insert_with(|| Vec::with_capacity(1));
        let room = if known.is_empty() { 0 } else { known.capacity() };
        known.retain(|known| !entry.dominates(known));
        if known.len() == MAX_PER_KEY {
            known.remove(0);
        }
        known.push(entry);
        shard.bytes +=
            (known.capacity() - room) * size_of::<Entry<P>>() + if room == 0 { BYTES_PER_KEY } else { 0 };
    }
}
