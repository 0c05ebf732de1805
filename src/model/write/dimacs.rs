//! The DIMACS writer. Comments map its variables to the model's.

use std::io::{self, Write};

use crate::format::text::push_line;
use crate::model::Model;
use crate::model::cnf::Lowering;
use crate::model::program::Notation;

pub(super) fn write(model: &Model, out: &mut dyn Write) -> io::Result<()> {
    let mut lowering = Lowering::default();
    let literals = lowering.extend(model.program()).map_err(io::Error::other)?;
    for (var, most) in model.program().variables() {
        let name = model.name_of(var);
        for (rank, (lit, worth)) in (1..).zip(lowering.literals(var)) {
            if most == 1 {
                writeln!(out, "c {lit} {name}")?;
            } else if model.program().domain(var).notation == Notation::Unary {
                writeln!(out, "c {lit} {name} >= {rank}")?;
            } else {
                writeln!(out, "c {lit} {name} has the bit worth {worth}")?;
            }
        }
    }
    write_clauses(lowering.variable_count(), &literals, out)
}

/// Writes clauses, each closed by a 0, below their header line.
pub(crate) fn write_clauses(variable_count: i32, literals: &[i32], out: &mut dyn Write) -> io::Result<()> {
    let clauses = literals.split_inclusive(|&lit| lit == 0);
    writeln!(out, "p cnf {variable_count} {}", clauses.clone().count())?;
    let mut line = Vec::new();
    for clause in clauses {
        line.clear();
        push_line(&mut line, clause.iter().copied());
        out.write_all(&line)?;
    }
    Ok(())
}
