//! varisat. It has no interrupt, so it is stopped by failing the writes of its proof.

use std::io::{self, BufWriter, Write};
use std::ops::ControlFlow;
use std::path::Path;

use tempfile::NamedTempFile;
use varisat::{ExtendFormula, Lit, ProofFormat, Solver};

use super::Proved;
use crate::budget::Budget;
use crate::model::{self, Format, Model, cnf};

/// Each unit of work stands for about a microsecond, measured on this project's models.
const PROOF_BYTES_PER_WORK: u64 = 2;
const CLAUSES_PER_WORK: u64 = 4;
const CLAUSES_PER_POLL: u64 = 4096;

/// A CNF file and the binary DRAT proof that it has no solution. Both are deleted when this is dropped.
#[derive(Debug)]
pub struct Refutation {
    cnf: tempfile::TempPath,
    drat: tempfile::TempPath,
}

impl Refutation {
    pub fn cnf(&self) -> &Path {
        &self.cnf
    }

    pub fn drat(&self) -> &Path {
        &self.drat
    }

    fn new(model: &Model, drat: NamedTempFile) -> io::Result<Self> {
        let mut cnf = BufWriter::new(NamedTempFile::new()?);
        model::write(model, Format::Cnf, &[], &mut cnf)?;
        Ok(Self { cnf: cnf.into_inner()?.into_temp_path(), drat: drat.into_temp_path() })
    }
}

/// Counts the proof as work, and keeps it if there is a file.
struct ProofTap<'a> {
    stop: &'a Budget<'a>,
    file: Option<&'a mut NamedTempFile>,
}

impl Write for ProofTap<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.stop.spend(bytes.len() as u64 / PROOF_BYTES_PER_WORK) {
            return Err(io::Error::other("stopped"));
        }
        self.file.as_mut().map_or(Ok(()), |file| file.write_all(bytes))?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub(super) fn solve(
    model: &Model,
    keep_refutation: bool,
    stop: &Budget,
    found: &mut dyn FnMut(Vec<i64>),
) -> Result<(Proved, Option<Refutation>), String> {
    let cannot_store = |error: io::Error| format!("cannot store a proof in the temporary folder: {error}");
    let mut drat = keep_refutation.then(NamedTempFile::new).transpose().map_err(cannot_store)?;
    match decide(model, ProofTap { stop, file: drat.as_mut() }, found) {
        Ok(Proved::Infeasible) => {
            let refutation =
                drat.map(|drat| Refutation::new(model, drat)).transpose().map_err(cannot_store)?;
            Ok((Proved::Infeasible, refutation))
        }
        Err(error) if !stop.is_exhausted() => Err(error.to_string()),
        _ => Ok((Proved::Nothing, None)),
    }
}

fn decide(
    model: &Model,
    proof: ProofTap,
    found: &mut dyn FnMut(Vec<i64>),
) -> Result<Proved, varisat::solver::SolverError> {
    let stop = proof.stop;
    let mut solver = Solver::new();
    solver.write_proof(proof, ProofFormat::BinaryDrat);
    let Some(variable_count) = load(model, &mut solver, stop) else { return Ok(Proved::Nothing) };
    if !solver.solve()? {
        solver.close_proof()?;
        return Ok(Proved::Infeasible);
    }
    let mut is_true = vec![false; variable_count + 1];
    for lit in solver.model().unwrap_or_default() {
        is_true[lit.index() + 1] = lit.is_positive();
    }
    found(cnf::Layout::of(model.matrix()).values(|lit| is_true[lit as usize]));
    Ok(Proved::Nothing)
}

/// Adds the model's clauses. Returns the number of variables, or nothing if it was stopped.
fn load(model: &Model, solver: &mut Solver, stop: &Budget) -> Option<usize> {
    let (mut literals, mut known, mut clause_count) = (Vec::new(), 0, 0);
    let variable_count = cnf::lower(model.matrix(), &mut |clause| {
        literals.clear();
        literals.extend(clause.iter().map(|&lit| Lit::from_dimacs(lit as isize)));
        // The proof numbers variables in the order that the solver meets them, so it meets them in order.
        while literals.iter().any(|lit| lit.index() >= known) {
            known = solver.new_var().index() + 1;
        }
        solver.add_clause(&literals);
        clause_count += 1;
        match clause_count % CLAUSES_PER_POLL == 0 && stop.spend(CLAUSES_PER_POLL / CLAUSES_PER_WORK) {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        }
    })?;
    Some(variable_count as usize)
}
