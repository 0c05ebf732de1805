//! Writes a sweep's sets of states as evidence. A set that comes again is cited by its number.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::sweep::State;
use crate::certificate::Writer;

/// Past this many states, the sets are forgotten.
const MAX_STATES: usize = 300_000;
const NEW: u64 = 0;
const FORGET: u64 = 1;
const FIRST_CITED: u64 = 2;

#[derive(Debug, Default)]
pub(crate) struct Record {
    pub(crate) numbers: Writer,
    /// By address, each set's number. Holding the set keeps its address from being used again.
    known: FxHashMap<*const State, (u64, Rc<[State]>)>,
    state_count: usize,
}

impl Record {
    pub(super) fn add(&mut self, set: &Rc<[State]>) {
        if let Some((number, _)) = self.known.get(&set.as_ptr()) {
            return self.numbers.number(FIRST_CITED + number);
        }
        let forgets = self.state_count > MAX_STATES;
        if forgets {
            self.known.clear();
            self.state_count = 0;
        }
        self.numbers.number(if forgets { FORGET } else { NEW });
        self.numbers.number(set.len() as u64);
        for state in set.iter() {
            self.numbers.number(state.count() as u64);
            for &(heading, zone) in state.ends() {
                self.numbers.number(heading as u64);
                for rank in zone {
                    self.numbers.signed(rank.into());
                }
            }
        }
        self.state_count += set.len();
        // Number 0 is the set that was current when the count began.
        self.known.insert(set.as_ptr(), (self.known.len() as u64 + 1, Rc::clone(set)));
    }
}
