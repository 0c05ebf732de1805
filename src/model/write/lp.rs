//! The LP writer. It keeps to the forms that HiGHS, CBC and GLPK all read alike.

use std::io::{self, Write};

use super::named_rows;
use crate::model::{Model, Relation};

/// The format allows 255 characters a line.
const TERMS_PER_LINE: usize = 4;

pub(super) fn write(model: &Model, out: &mut dyn Write) -> io::Result<()> {
    let objective = model.name_of(Model::OBJECTIVE);
    writeln!(out, "Minimize\n objective: {objective}\nSubject To")?;
    for (name, row) in named_rows(model) {
        write!(out, " {name}:")?;
        if row.terms.is_empty() {
            write!(out, " 0 {objective}")?;
        }
        for (count, &(var, factor)) in row.terms.iter().enumerate() {
            if count > 0 && count % TERMS_PER_LINE == 0 {
                write!(out, "\n  ")?;
            }
            let sign = if factor < 0 { '-' } else { '+' };
            match factor.abs() {
                1 => write!(out, " {sign} {}", model.name_of(var))?,
                size => write!(out, " {sign} {size} {}", model.name_of(var))?,
            }
        }
        let relation = match row.relation {
            Relation::AtMost => "<=",
            Relation::Equal => "=",
            Relation::AtLeast => ">=",
        };
        writeln!(out, " {relation} {}", row.rhs)?;
    }
    let variables = |binary: bool| {
        let of_kind = model.program().variables().filter(move |&(_, most)| (most == 1) == binary);
        of_kind.map(|(var, most)| (model.name_of(var), most))
    };
    writeln!(out, "Bounds")?;
    variables(false).try_for_each(|(name, most)| writeln!(out, " 0 <= {name} <= {most}"))?;
    for (section, binary) in [("General", false), ("Binary", true)] {
        if variables(binary).next().is_some() {
            writeln!(out, "{section}")?;
            variables(binary).try_for_each(|(name, _)| writeln!(out, " {name}"))?;
        }
    }
    writeln!(out, "End")
}
