//! `gapless export` into a folder: many models, and an index of them.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::Problem;
use crate::budget::Signal;
use crate::constraints::Constraints;
use crate::format::report::{Report, VERSION, instance_hash};
use crate::format::text::counted;
use crate::model::cnf::TooManyClauses;
use crate::store::Results;
use anyhow::{Result, ensure};
use serde::Serialize;

use super::open::open_parts;
use super::{Export, FormatName};
use crate::cli::input::{answer_files, input_files, pick_case, read_input, read_reports, shown};
use crate::cli::kind::FileKind;
use crate::cli::output::make_folder;
use crate::cli::problems::Supported;
use crate::cli::subproblem::{Chosen, Selection, file_stem};
use crate::cli::{Exit, complain, signals};

#[derive(Serialize)]
struct Index {
    version: &'static str,
    problem: &'static str,
    input: String,
    subproblems: Vec<Entry>,
}

#[derive(Serialize)]
struct Entry {
    input: String,
    case: usize,
    instance_hash: String,
    subproblem: String,
    kind: String,
    /// With `--open`, refuting all the entries of the case rules out this objective.
    at_most: u64,
    /// From the index's folder. There is none if the model is too large.
    file: Option<String>,
}

/// An export on its way through the inputs.
struct Batch<'a> {
    options: &'a Export,
    constraints: Option<Arc<Constraints>>,
    reports: Vec<Report>,
    interrupt: &'a Signal,
    entries: Vec<Entry>,
    /// Those that have an entry.
    case_count: usize,
    exit: Exit,
}

impl Export {
    fn folder_format(&self) -> FormatName {
        self.format.unwrap_or(if self.open { FormatName::Cnf } else { FormatName::Lp })
    }

    pub(super) fn write_folder<C: Supported>(&self, contest: &C, interrupt: &Signal) -> Result<Exit> {
        self.ensure_suits(self.folder_format().with_extension().0)?;
        let mut batch = Batch {
            options: self,
            constraints: self.selection.read_constraints::<C::Case>()?,
            reports: read_reports::<C::Case>(&self.bounds)?,
            interrupt,
            entries: Vec::new(),
            case_count: 0,
            exit: Exit::Success,
        };
        let inputs = input_files(&self.input)?;
        let read = inputs.iter().map(|input| self.read(contest, input)).collect::<Result<Vec<_>>>()?;
        make_folder(&self.output)?;
        let index_path = self.output.join("index.json");
        let index_target = self.target(&index_path, FileKind::SubproblemIndex)?;

        signals::catch(interrupt)?;
        for (input, (results, chosen)) in inputs.iter().zip(read) {
            // Each input of a folder has a folder of its own, so that `import` knows every file by its name.
            let folder =
                input.file_stem().filter(|_| self.input.is_dir()).map(PathBuf::from).unwrap_or_default();
            batch.write_input(results, &chosen, &folder)?;
        }
        let file_count = batch.entries.iter().filter(|entry| entry.file.is_some()).count();
        let index = Index {
            version: VERSION,
            problem: C::Case::NAME,
            input: shown(&self.input),
            subproblems: batch.entries,
        };
        if !interrupt.is_raised() {
            index_target.write((serde_json::to_string_pretty(&index)? + "\n").as_bytes())?;
            let [files, cases] = if self.open { ["subproblem", "open case"] } else { ["model", "case"] };
            let (files, cases) = (counted(file_count, files), counted(batch.case_count, cases));
            say!("wrote {files} of {cases}, listed in {}", index_path.display());
        }
        Ok(batch.exit)
    }

    /// An input with its starts, and the indices of the cases to export.
    fn read<'c, C: Supported>(&self, contest: &'c C, input: &Path) -> Result<(Results<'c, C>, Vec<usize>)> {
        let mut results = read_input(contest, input)?;
        let starts = self.selection.start.iter().map(|start| answer_files(contest, start, input));
        for start in starts.collect::<Result<Vec<_>>>()?.concat() {
            Selection { start: Some(start), ..self.selection.clone() }.read_start(&mut results)?;
        }
        ensure!(self.cases.is_none() || C::MANY_CASES, "--cases is for tetris only");
        let last = self.cases.as_ref().and_then(|list| list.last()).or(self.selection.case);
        last.map(|number| pick_case(&results, Some(number))).transpose()?;
        let is_chosen = |number| {
            self.selection.case.is_none_or(|case| case == number)
                && self.cases.as_ref().is_none_or(|list| list.contains(number))
        };
        let chosen = (0..results.cases.len()).filter(|index| is_chosen(index + 1)).collect();
        Ok((results, chosen))
    }
}

impl Batch<'_> {
    fn write_input<C: Supported>(
        &mut self,
        mut results: Results<C>,
        chosen: &[usize],
        folder: &Path,
    ) -> Result<()> {
        make_folder(&self.options.output.join(folder))?;
        for report in &self.reports {
            results.resume(report, |_| true);
        }
        let Export { selection, open, .. } = self.options;
        for &index in chosen.iter().take_while(|_| !self.interrupt.is_raised()) {
            let models = if *open {
                open_parts(index, &mut results.cases[index], selection.at_most, &self.reports)
            } else {
                selection
                    .subproblem(&results.cases[index], self.constraints.as_ref())
                    .map(|chosen| vec![chosen])
            };
            match models {
                Ok(models) => self.write_case(&results, index, models, folder)?,
                Err(error) => self.fail(&results, index, error),
            }
        }
        Ok(())
    }

    fn fail<C: Supported>(&mut self, results: &Results<C>, index: usize, error: anyhow::Error) {
        self.exit = complain(&error.context(format!("{}: case {}", results.name, index + 1)));
    }

    /// Where the format is ours to choose and a CNF is too large, the case's models are written as LP.
    fn write_case<C: Supported>(
        &mut self,
        results: &Results<C>,
        index: usize,
        models: Vec<Chosen<C::Case>>,
        folder: &Path,
    ) -> Result<()> {
        let (options, case) = (self.options, &**results.cases[index].case());
        let mut format_name = options.folder_format();
        self.case_count += usize::from(!models.is_empty());
        for chosen in models {
            let mut ready = options.prepare(results, index, &chosen, format_name.with_extension().0);
            if ready.as_ref().is_err_and(anyhow::Error::is::<TooManyClauses>) {
                if options.format.is_some() {
                    ready =
                        ready.map_err(|error| anyhow::anyhow!("{error}; --format lp or mps needs far less"));
                } else {
                    say!(
                        "{}: case {}: its CNF would be too large, so it is written as LP",
                        results.name,
                        index + 1
                    );
                    format_name = FormatName::Lp;
                    ready = options.prepare(results, index, &chosen, format_name.with_extension().0);
                }
            }
            let (format, extension) = format_name.with_extension();
            let file = folder.join(format!("{}.{extension}", file_stem(index, chosen.subproblem.name())));
            self.entries.push(Entry {
                input: results.name.clone(),
                case: index + 1,
                instance_hash: instance_hash(case),
                subproblem: chosen.subproblem.name().to_string(),
                kind: chosen.subproblem.kind().to_string(),
                at_most: chosen.subproblem.at_most(),
                file: ready.is_ok().then(|| file.to_string_lossy().into()),
            });
            match ready {
                Ok(ready) => {
                    options.files(options.output.join(file), format)?.write(&ready, self.interrupt)?
                }
                Err(error) => self.fail(results, index, error),
            }
        }
        Ok(())
    }
}
