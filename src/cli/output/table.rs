//! The CSV file behind `--table`.

use std::path::Path;

use crate::format::report::CaseReport;
use anyhow::Result;
use csv::{QuoteStyle, WriterBuilder};

use super::Target;
use crate::cli::kind::FileKind;

type Column = (&'static str, fn(&CaseReport) -> String);

const COLUMNS: [Column; 15] = [
    ("input", |row| name(&row.input)),
    ("case", |row| row.case.to_string()),
    ("status", |row| row.status.to_string()),
    ("objective", |row| number(row.objective)),
    ("lower_bound", |row| number(row.lower_bound)),
    ("gap", |row| number(row.gap())),
    ("score", |row| number(row.score)),
    ("found_by", |row| text(row.found_by.as_deref().unwrap_or_default())),
    ("bound_by", |row| text(&row.bound_by)),
    ("bound_reason", |row| text(&row.bound_reason)),
    ("carried_over", |row| row.carried_over.to_string()),
    ("proved_in", |row| text(&row.proved_in)),
    ("note", |row| text(row.note.as_deref().unwrap_or_default())),
    ("seconds", |row| row.seconds.to_string()),
    ("instance_hash", |row| name(&row.instance_hash)),
];

#[derive(Debug)]
pub(in crate::cli) struct TableOutput {
    pub(in crate::cli) target: Target,
}

impl TableOutput {
    pub(in crate::cli) fn open<R: AsRef<Path>>(
        path: &Path,
        reading: impl IntoIterator<Item = R>,
        report: Option<&Target>,
    ) -> Result<Self> {
        let target = Target::replacing(path, FileKind::Table, reading)?;
        if let Some(report) = report {
            target.ensure_apart_from(report, "the table and the report")?;
        }
        Ok(Self { target })
    }

    pub(in crate::cli) fn write(&self, rows: &[CaseReport]) -> Result<()> {
        // Quotes keep a text in one cell where a spreadsheet also splits at semicolons or tabs.
        let mut table = WriterBuilder::new().quote_style(QuoteStyle::NonNumeric).from_writer(Vec::new());
        table.write_record(COLUMNS.map(|(heading, _)| heading))?;
        for row in rows {
            table.write_record(COLUMNS.map(|(_, cell)| cell(row)))?;
        }
        self.target.write(&table.into_inner()?)
    }
}

fn number(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

/// An apostrophe goes before what a spreadsheet would take for a formula.
fn text(words: &str) -> String {
    let is_formula =
        words.trim_start().starts_with(['=', '+', '-', '@']) || words.starts_with(char::is_control);
    if is_formula { format!("'{words}") } else { words.into() }
}

/// As [`text`], and also before what it would take for a number, a date or a truth value.
fn name(words: &str) -> String {
    const WORDS: [&str; 16] = [
        "", "e", "true", "false", "jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct",
        "nov", "dec",
    ];
    let letters = words.trim_matches(|c: char| c.is_ascii_digit() || " .,:/-+%$".contains(c));
    if WORDS.iter().any(|word| word.eq_ignore_ascii_case(letters)) {
        format!("'{words}")
    } else {
        text(words)
    }
}
