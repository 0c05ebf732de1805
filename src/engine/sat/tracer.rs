//! Writes CaDiCaL's proof as binary LRAT, with the CNF's clauses numbered in order from 1.

use std::sync::{Arc, Mutex};

use cadical_sys::ProofTracer;
use rustc_hash::FxHashSet;

use crate::certificate::lrat;
use crate::threads::lock;

#[derive(Debug, Default)]
pub(super) struct Proof {
    steps: Vec<u8>,
    /// By CaDiCaL's number of a clause, ours. It derives clauses while it is still being given others.
    numbers: Vec<u32>,
    last_original: u32,
    last_derived: u32,
    /// Clauses that the solver may bring back, so the proof must not delete them.
    set_aside: FxHashSet<i64>,
}

impl Proof {
    pub(super) fn reserve_numbers(&mut self, original_clauses: usize) {
        self.last_derived += original_clauses as u32;
    }

    pub(super) fn take_steps(&mut self) -> Vec<u8> {
        std::mem::take(&mut self.steps)
    }

    fn rename(&mut self, id: i64, number: u32) {
        self.numbers.resize(self.numbers.len().max(id as usize + 1), 0);
        self.numbers[id as usize] = number;
    }

    /// Returns the clause's number.
    fn add(&mut self, clause: &[i32], hints: &[i64]) -> u32 {
        self.last_derived += 1;
        self.steps.push(b'a');
        lrat::push(&mut self.steps, [self.last_derived.into()]);
        lrat::push(&mut self.steps, clause.iter().map(|&literal| literal.into()).chain([0]));
        let hints = hints.iter().filter_map(|&id| self.numbers.get(id as usize)).map(|&number| number.into());
        lrat::push(&mut self.steps, hints.chain([0]));
        self.last_derived
    }
}

pub(super) struct Tracer(pub(super) Arc<Mutex<Proof>>);

impl ProofTracer for Tracer {
    fn add_original_clause(&mut self, id: i64, _: bool, _: &[i32], is_restored: bool) {
        if !is_restored {
            let mut proof = lock(&self.0);
            proof.last_original += 1;
            let number = proof.last_original;
            proof.rename(id, number);
        }
    }

    fn add_derived_clause(&mut self, id: i64, _: bool, _: i32, clause: &[i32], hints: &[i64]) {
        let mut proof = lock(&self.0);
        let number = proof.add(clause, hints);
        proof.rename(id, number);
    }

    /// The solver forgets such a clause, and the proof keeps it.
    fn add_assumption_clause(&mut self, _: i64, clause: &[i32], hints: &[i64]) {
        lock(&self.0).add(clause, hints);
    }

    fn delete_clause(&mut self, id: i64, _: bool, _: &[i32]) {
        let mut proof = lock(&self.0);
        let number = proof.numbers.get(id as usize).copied().filter(|&number| number > 0);
        if let Some(number) = number.filter(|_| !proof.set_aside.remove(&id)) {
            proof.steps.push(b'd');
            lrat::push(&mut proof.steps, [number.into(), 0]);
        }
    }

    fn weaken_minus(&mut self, id: i64, _: &[i32]) {
        lock(&self.0).set_aside.insert(id);
    }

    fn strengthen(&mut self, _: i64) {}
    fn finalize_clause(&mut self, _: i64, _: &[i32]) {}
    fn add_assumption(&mut self, _: i32) {}
    fn add_constraint(&mut self, _: &[i32]) {}
    fn reset_assumptions(&mut self) {}
    fn conclude_sat(&mut self, _: i32, _: &[i32]) {}
    fn conclude_unsat(&mut self, _: i32, _: &[i64]) {}
    fn conclude_unknown(&mut self, _: &[i32]) {}
}
