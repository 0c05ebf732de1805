//! The CSV file behind `--table`.

use std::collections::hash_map::Entry;
use std::path::Path;

use crate::format::report::{CaseReport, to_milliseconds};
use crate::run::EngineCall;
use anyhow::Result;
use csv::{QuoteStyle, WriterBuilder};

use super::Target;
use crate::cli::kind::FileKind;

type Column<T> = (&'static str, fn(&T) -> String);

const COLUMNS: [Column<CaseReport>; 15] = [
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

/// Model mode adds this, and then the engine's.
const QUESTION_COLUMN: Column<CaseReport> =
    ("question", |row| text(row.question.as_ref().map_or("", |question| &question.scope)));
const ENGINE_COLUMNS: [Column<EngineWork>; 8] = [
    ("engine", |work| text(&work.largest.engine)),
    ("model", |work| text(&work.largest.subproblem.to_string())),
    ("variables", |work| work.largest.variables.to_string()),
    ("constraints", |work| work.largest.constraints.to_string()),
    ("nonzeros", |work| work.largest.nonzeros.to_string()),
    ("engine_calls", |work| work.calls.to_string()),
    ("effort", |work| number(work.effort)),
    ("engine_seconds", |work| to_milliseconds(work.seconds).to_string()),
];

/// What the engines have done on one case.
#[derive(Debug)]
pub(in crate::cli) struct EngineWork {
    /// The first call on the model with the most nonzeros.
    largest: EngineCall,
    calls: u64,
    /// The conflicts or nodes of all calls to that engine.
    effort: Option<u64>,
    seconds: f64,
}

impl EngineWork {
    pub(in crate::cli) fn count(entry: Entry<usize, Self>, call: EngineCall) {
        let work =
            entry.or_insert_with(|| Self { largest: call.clone(), calls: 0, effort: None, seconds: 0.0 });
        work.calls += 1;
        work.seconds += call.seconds;
        // With proofs SAT confirms a MIP engine, and its conflicts are not nodes.
        if call.kind == work.largest.kind {
            work.effort = call.effort.map(|effort| effort + work.effort.unwrap_or(0)).or(work.effort);
            if call.nonzeros > work.largest.nonzeros {
                work.largest = call;
            }
        }
    }
}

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

    pub(in crate::cli) fn write(&self, rows: Vec<CaseReport>) -> Result<()> {
        self.write_with_work(rows.into_iter().map(|row| (row, None)), false)
    }

    pub(in crate::cli) fn write_with_work<'a>(
        &self,
        rows: impl IntoIterator<Item = (CaseReport, Option<&'a EngineWork>)>,
        has_engine_columns: bool,
    ) -> Result<()> {
        // Quotes keep a text in one cell where a spreadsheet also splits at semicolons or tabs.
        let mut table = WriterBuilder::new().quote_style(QuoteStyle::NonNumeric).from_writer(Vec::new());
        let of_cases = || COLUMNS.into_iter().chain(has_engine_columns.then_some(QUESTION_COLUMN));
        let of_engines = || ENGINE_COLUMNS.into_iter().filter(|_| has_engine_columns);
        table.write_record(
            of_cases().map(|(heading, _)| heading).chain(of_engines().map(|(heading, _)| heading)),
        )?;
        for (row, work) in rows {
            let engine_cells = of_engines().map(|(_, cell)| work.map(cell).unwrap_or_default());
            table.write_record(of_cases().map(|(_, cell)| cell(&row)).chain(engine_cells))?;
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
