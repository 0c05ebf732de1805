//! CaDiCaL: incremental, seeded, and with counted work.
#![allow(unsafe_code, reason = "the bindings do not say that a solver may move between threads")]

use std::sync::{Arc, Mutex};

use cadical_sys::{CaDiCal, ProofTracer, Status, Terminator};
use rustc_hash::FxHashSet;

use super::{ClauseSolver, Query, refuted};
use crate::budget::{Budget, Signal};
use crate::engine::{EngineError, SessionOptions, Verdict};
use crate::model::cnf::clauses_in;
use crate::run::lock;

/// A tick is about one visit to memory. Each unit of work stands for about a microsecond.
const TICKS_PER_WORK: u64 = 16;

pub(super) fn name() -> String {
    format!("CaDiCaL {}", CaDiCal::version())
}

pub(super) struct Cadical {
    solver: CaDiCal,
    proof: Option<Arc<Mutex<Vec<u8>>>>,
}

// SAFETY: a CaDiCaL solver owns all its state and uses no thread-local storage. The only callbacks that it
// holds are `AnySignal` and `Drat`, which are `Send`.
unsafe impl Send for Cadical {}

impl Cadical {
    pub(super) fn new(options: SessionOptions) -> Self {
        let mut solver = CaDiCal::new();
        solver.set("seed", (options.seed % 2_000_000_000) as i32);
        if options.seeks_solution {
            for (option, value) in [("phase", 0), ("stabilizeonly", 1), ("inprocessing", 0)] {
                solver.set(option, value);
            }
        }
        let proof = options.keeps_proof.then(Arc::<Mutex<Vec<u8>>>::default);
        if let Some(bytes) = proof.clone() {
            solver.connect_proof_tracer1(Drat { bytes, set_aside: FxHashSet::default() }, false, false);
        }
        Self { solver, proof }
    }

    fn count(&self, statistic: &str) -> u64 {
        self.solver.get_statistic_value(statistic).max(0) as u64
    }
}

impl ClauseSolver for Cadical {
    fn solve(
        &mut self,
        query: Query,
        budget: &Budget,
        found: &mut dyn FnMut(Vec<i64>),
    ) -> Result<Verdict, EngineError> {
        self.solver.resize(query.variable_count);
        for clause in clauses_in(&query.clauses) {
            self.solver.clause6(clause);
        }
        self.solver.connect_terminator(AnySignal(budget.signals().cloned().collect()));
        let conflicts_before = self.count("conflicts");
        let mut status = Status::UNKNOWN;
        while status == Status::UNKNOWN && !budget.is_exhausted() {
            let ticks_before = self.count("ticks");
            let ticks = budget.work_left().saturating_mul(TICKS_PER_WORK);
            self.solver.limit("ticks", i32::try_from(ticks).unwrap_or(i32::MAX));
            for &lit in &query.assumptions {
                self.solver.assume(lit);
            }
            status = self.solver.solve();
            budget.spend(1 + (self.count("ticks") - ticks_before) / TICKS_PER_WORK);
        }
        let mut verdict = Verdict::default();
        match status {
            Status::SATISFIABLE => {
                let true_variables =
                    (1..=query.variable_count).filter(|&variable| self.solver.val(variable) > 0);
                found(true_variables.map(i64::from).collect());
            }
            Status::UNSATISFIABLE => {
                let proof = self.proof.as_ref().filter(|_| query.assumptions.is_empty());
                verdict = refuted(proof.map(|bytes| std::mem::take(&mut *lock(bytes))));
            }
            Status::UNKNOWN => {}
        }
        verdict.effort = Some(self.count("conflicts") - conflicts_before);
        Ok(verdict)
    }
}

struct AnySignal(Vec<Signal>);

impl Terminator for AnySignal {
    fn terminated(&mut self) -> bool {
        self.0.iter().any(Signal::is_raised)
    }
}

/// Writes the proof as binary DRAT.
struct Drat {
    bytes: Arc<Mutex<Vec<u8>>>,
    /// Clauses that the solver may bring back, so the proof must not delete them.
    set_aside: FxHashSet<i64>,
}

impl Drat {
    fn write(&self, step: u8, clause: &[i32]) {
        let mut bytes = lock(&self.bytes);
        bytes.push(step);
        for &lit in clause {
            let mut code = 2 * lit.unsigned_abs() + u32::from(lit < 0);
            while code >= 0x80 {
                bytes.push(code as u8 | 0x80);
                code >>= 7;
            }
            bytes.push(code as u8);
        }
        bytes.push(0);
    }
}

impl ProofTracer for Drat {
    fn add_derived_clause(&mut self, _: i64, _: bool, _: i32, clause: &[i32], _: &[i64]) {
        self.write(b'a', clause);
    }

    fn delete_clause(&mut self, id: i64, _: bool, clause: &[i32]) {
        if !self.set_aside.remove(&id) {
            self.write(b'd', clause);
        }
    }

    fn weaken_minus(&mut self, id: i64, _: &[i32]) {
        self.set_aside.insert(id);
    }

    fn add_original_clause(&mut self, _: i64, _: bool, _: &[i32], _: bool) {}
    fn strengthen(&mut self, _: i64) {}
    fn finalize_clause(&mut self, _: i64, _: &[i32]) {}
    fn add_assumption(&mut self, _: i32) {}
    fn add_constraint(&mut self, _: &[i32]) {}
    fn reset_assumptions(&mut self) {}
    fn add_assumption_clause(&mut self, _: i64, _: &[i32], _: &[i64]) {}
    fn conclude_sat(&mut self, _: i32, _: &[i32]) {}
    fn conclude_unsat(&mut self, _: i32, _: &[i64]) {}
    fn conclude_unknown(&mut self, _: &[i32]) {}
}
