//! CaDiCaL: incremental, seeded, and with counted work.
#![allow(unsafe_code, reason = "the bindings do not say that a solver may move between threads")]

use std::sync::{Arc, Mutex};

use cadical_sys::{CaDiCal, Status, Terminator};

use super::tracer::{Proof, Tracer};
use super::{ClauseSolver, Query, refuted};
use crate::budget::{Budget, Signal};
use crate::engine::{EngineError, SessionOptions, Verdict};
use crate::model::cnf::clauses_in;
use crate::threads::lock;

/// A tick is about one visit to memory. Each unit of work stands for about a microsecond.
const TICKS_PER_WORK: u64 = 16;

pub(super) fn name() -> String {
    format!("CaDiCaL {}", CaDiCal::version())
}

pub(super) struct Cadical {
    solver: CaDiCal,
    proof: Option<Arc<Mutex<Proof>>>,
}

// SAFETY: a CaDiCaL solver owns all its state and uses no thread-local storage. The only callbacks that it
// holds are `AnySignal` and `Tracer`, which are `Send`.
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
        let proof = options.keeps_proof.then(Arc::<Mutex<Proof>>::default);
        if let Some(proof) = proof.clone() {
            solver.connect_proof_tracer1(Tracer(proof), true, false);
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
        if let Some(proof) = &self.proof {
            lock(proof).reserve_numbers(clauses_in(&query.clauses).count());
        }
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
                // This adds the clause that the assumptions break to the proof.
                if self.proof.is_some() {
                    self.solver.conclude();
                }
                verdict = refuted(None);
            }
            Status::UNKNOWN => {}
        }
        verdict.proof = self.proof.as_ref().map(|proof| lock(proof).take_steps());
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
