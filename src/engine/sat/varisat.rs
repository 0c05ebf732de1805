//! varisat. It has no interrupt, so it is stopped by failing the writes of its proof, and cannot go on.

use std::io::{self, Write};

use varisat::{ExtendFormula, Lit, ProofFormat, Solver};
use varisat_lrat::WriteLrat;

use super::{ClauseSolver, Query, refuted};
use crate::budget::Budget;
use crate::engine::{EngineError, SessionOptions, Verdict};
use crate::model::cnf::clauses_in;

/// Each unit of work stands for about a microsecond, measured on this project's models.
const PROOF_BYTES_PER_WORK: u64 = 2;
const CLAUSES_PER_WORK: u64 = 8;
const CLAUSES_PER_POLL: u64 = 4096;

pub(super) struct Varisat {
    clauses: Vec<i32>,
    keeps_proof: bool,
}

impl Varisat {
    pub(super) fn new(options: SessionOptions) -> Self {
        Self { clauses: Vec::new(), keeps_proof: options.keeps_proof }
    }
}

/// Counts a DRAT proof as work.
struct ProofTap<'a> {
    budget: &'a Budget<'a>,
}

impl Write for ProofTap<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.budget.spend(bytes.len() as u64 / PROOF_BYTES_PER_WORK) {
            return Err(io::Error::other("stopped"));
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl ClauseSolver for Varisat {
    fn solve(
        &mut self,
        query: Query,
        budget: &Budget,
        found: &mut dyn FnMut(Vec<i64>),
    ) -> Result<Verdict, EngineError> {
        let mut proof = (self.keeps_proof && query.assumptions.is_empty()).then(Vec::new);
        let mut lrat = proof.as_mut().map(|proof| WriteLrat::new(proof, true));
        let mut solver = Solver::new();
        solver.write_proof(ProofTap { budget }, ProofFormat::BinaryDrat);
        if let Some(lrat) = &mut lrat {
            solver.add_proof_processor(lrat);
        }
        // The proof numbers variables in the order that the solver meets them, so it meets them in order.
        for _ in 0..query.variable_count {
            solver.new_var();
        }
        let mut literals = Vec::new();
        for (clause, count) in clauses_in(&query.with_earlier(&mut self.clauses)).zip(1u64..) {
            literals.clear();
            literals.extend(clause.iter().map(|&lit| Lit::from_dimacs(lit as isize)));
            solver.add_clause(&literals);
            if count.is_multiple_of(CLAUSES_PER_POLL) && budget.spend(CLAUSES_PER_POLL / CLAUSES_PER_WORK) {
                return Ok(Verdict::default());
            }
        }
        match solver.solve() {
            Ok(true) => {
                let true_literals =
                    solver.model().unwrap_or_default().into_iter().filter(|lit| lit.is_positive());
                found(true_literals.map(|lit| lit.to_dimacs() as i64).collect());
                Ok(Verdict::default())
            }
            Ok(false) => {
                drop(solver);
                let is_whole = lrat.as_mut().is_some_and(|lrat| lrat.flush().is_ok());
                drop(lrat);
                Ok(refuted(proof.filter(|_| is_whole)))
            }
            Err(_) if budget.is_exhausted() => Ok(Verdict::default()),
            Err(error) => Err(EngineError::Failed(error.to_string())),
        }
    }
}
