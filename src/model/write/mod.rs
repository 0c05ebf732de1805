//! Writes models and MIP starts for outside solvers.

pub(crate) mod dimacs;
mod lp;
mod mps;

use std::io::{self, Write};

use super::lookup::check_names;
use super::{Model, Name, Row};

/// Some readers have a short line buffer.
const COMMENT_WIDTH: usize = 76;

/// A model file's format.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// CPLEX's LP format.
    Lp,
    /// MPS, in free format.
    Mps,
    /// DIMACS, which has no objective.
    Cnf,
}

/// Streams a model to `out`, below `header` as comments. It fails at once with a [`NameError`](super::NameError)
/// if a reader could mistake a name.
pub fn write(model: &Model, format: Format, header: &[String], out: &mut dyn Write) -> io::Result<()> {
    check_names(&model.variable_names).map_err(io::Error::other)?;
    if format != Format::Cnf {
        check_names(&model.constraint_names).map_err(io::Error::other)?;
    }
    let marker = match format {
        Format::Lp => '\\',
        Format::Mps => '*',
        Format::Cnf => 'c',
    };
    for line in header {
        // No reader may see a line end inside a comment.
        let plain: Vec<char> =
            line.chars().map(|c| if c.is_ascii_graphic() || c == ' ' { c } else { '?' }).collect();
        for part in plain.chunks(COMMENT_WIDTH) {
            writeln!(out, "{marker} {}", String::from_iter(part))?;
        }
    }
    match format {
        Format::Lp => lp::write(model, out),
        Format::Mps => mps::write(model, out),
        Format::Cnf => dimacs::write(model, out),
    }
}

/// The form of a MIP start. No one form suits every solver.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub(crate) enum StartFormat {
    /// As in MIPLIB, for HiGHS and SCIP.
    Miplib,
    Cbc,
}

/// Writes a solution of the model as a MIP start.
pub(crate) fn write_start(
    model: &Model,
    values: &[i64],
    format: StartFormat,
    out: &mut dyn Write,
) -> io::Result<()> {
    let objective = Model::OBJECTIVE.value(values);
    match format {
        StartFormat::Miplib => writeln!(out, "=obj= {objective}")?,
        StartFormat::Cbc => writeln!(out, "Feasible - objective value {objective}")?,
    }
    for (var, _) in model.program().variables() {
        if format == StartFormat::Cbc {
            write!(out, "{} ", var.index())?;
        }
        writeln!(out, "{} {}", model.name_of(var), var.value(values))?;
    }
    Ok(())
}

fn named_rows(model: &Model) -> impl Iterator<Item = (&Name, Row<'_>)> {
    model.constraint_names.iter().zip(model.program.rows())
}
