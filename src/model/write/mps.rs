//! The free-format MPS writer, with markers and an explicit bound for each integer.

use std::io::{self, Write};

use super::named_rows;
use crate::model::{Model, Name, Relation};

pub(super) fn write(model: &Model, out: &mut dyn Write) -> io::Result<()> {
    // Without FREE, CBC reads any line that happens to line up as fixed columns.
    writeln!(out, "NAME gapless FREE\nROWS\n N objective")?;
    for (name, row) in named_rows(model) {
        let kind = match row.relation {
            Relation::AtMost => 'L',
            Relation::Equal => 'E',
            Relation::AtLeast => 'G',
        };
        writeln!(out, " {kind} {name}")?;
    }
    writeln!(out, "COLUMNS\n MARKER 'MARKER' 'INTORG'")?;
    for ((var, _), column) in model.program().variables().zip(columns(model)) {
        let name = model.name_of(var);
        if var == Model::OBJECTIVE || column.is_empty() {
            writeln!(out, " {name} objective {}", u8::from(var == Model::OBJECTIVE))?;
        }
        column.iter().try_for_each(|(row, factor)| writeln!(out, " {name} {row} {factor}"))?;
    }
    writeln!(out, " MARKER 'MARKER' 'INTEND'\nRHS")?;
    for (name, row) in named_rows(model).filter(|(_, row)| row.rhs != 0) {
        writeln!(out, " RHS {name} {}", row.rhs)?;
    }
    writeln!(out, "BOUNDS")?;
    for (var, most) in model.program().variables() {
        let kind = if most == 0 { "FX" } else { "UP" };
        writeln!(out, " {kind} BOUND {} {most}", model.name_of(var))?;
    }
    writeln!(out, "ENDATA")
}

/// Per variable, the rows that it is in and its coefficients there.
fn columns(model: &Model) -> Vec<Vec<(&Name, i64)>> {
    let mut columns = vec![Vec::new(); model.program().variables().len()];
    for (name, row) in named_rows(model) {
        for &(var, factor) in row.terms.iter() {
            columns[var.index()].push((name, factor));
        }
    }
    columns
}
