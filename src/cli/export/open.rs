//! `gapless export --open`: the subproblems whose refutation would raise each open case's bound.

use crate::budget::Signal;
use crate::format::report::{VERSION, instance_hash};
use crate::format::text::counted;
use crate::model::{Subproblem, SubproblemName};
use crate::run::sizing_answer;
use crate::{Best, Modelled, Problem, Solvable};
use anyhow::{Context, Result};
use serde::Serialize;

use super::{Export, FormatName, describe_size, write_model};
use crate::cli::input::{pick_case, read_input, read_reports, reported_objectives};
use crate::cli::kind::FileKind;
use crate::cli::output::make_folder;
use crate::cli::problems::Supported;
use crate::cli::subproblem::file_stem;
use crate::cli::{Exit, signals};

#[derive(Serialize)]
struct Index {
    version: &'static str,
    problem: &'static str,
    input: String,
    subproblems: Vec<Entry>,
}

#[derive(Serialize)]
struct Entry {
    case: usize,
    instance_hash: String,
    subproblem: String,
    kind: String,
    /// Refuting all the entries of the case rules out this objective.
    at_most: u64,
    /// There is none if the model is too large.
    file: Option<String>,
}

impl Export {
    pub(super) fn write_open<C: Supported>(&self, contest: &C, interrupt: &Signal) -> Result<Exit> {
        let mut results = read_input(contest, &self.input)?;
        let reports = read_reports::<C::Case>(&self.bounds)?;
        let chosen = self.selection.case.map(|number| pick_case(&results, Some(number))).transpose()?;
        self.selection.read_start(&mut results)?;
        for report in &reports {
            results.resume(report, |_| true);
        }
        make_folder(&self.output)?;
        let index_path = self.output.join("index.json");
        let index_target = self.target(&index_path, FileKind::SubproblemIndex)?;

        signals::catch(interrupt)?;
        let reached = reported_objectives(&reports);
        let mut entries = Vec::new();
        let mut case_count = 0;
        for (index, best) in results.cases.iter_mut().enumerate() {
            if chosen.is_some_and(|chosen| chosen != index) || interrupt.is_raised() {
                continue;
            }
            let reported = reached.get(instance_hash(&**best.case()).as_str()).copied();
            let names = self.open_parts(index, best, reported)?;
            case_count += usize::from(!names.is_empty());
            for name in names {
                let subproblem =
                    best.case().subproblem(&name).context("a part has a name that does not rebuild it")?;
                entries.push(self.write_part(best, index, &subproblem, interrupt)?);
            }
        }
        let file_count = entries.iter().filter(|entry| entry.file.is_some()).count();
        let is_whole = file_count == entries.len();
        let index =
            Index { version: VERSION, problem: C::Case::NAME, input: results.name, subproblems: entries };
        if !interrupt.is_raised() {
            index_target.write((serde_json::to_string_pretty(&index)? + "\n").as_bytes())?;
            let (parts, cases) = (counted(file_count, "subproblem"), counted(case_count, "open case"));
            say!("wrote {parts} of {cases}, listed in {}", index_path.display());
        }
        Ok(if is_whole { Exit::Success } else { Exit::Unusable })
    }

    /// The parts that are not yet refuted, for the least objective that is not ruled out or for `--at-most`.
    fn open_parts<P: Solvable>(
        &self,
        index: usize,
        best: &mut Best<P>,
        reported: Option<u64>,
    ) -> Result<Vec<SubproblemName>> {
        if reported.is_none() && best.answer().is_none() && !best.status().is_closed() {
            best.merge(sizing_answer(best.case()))?;
        }
        best.prove_cheap_bound();
        let Some(lower) = best.bound().value() else { return Ok(Vec::new()) };
        let reached = reported.into_iter().chain(best.objective()).min();
        let highest =
            reached.map_or(best.case().ceiling(), |objective| objective.checked_sub(P::GRANULARITY));
        let at_most = match self.selection.at_most {
            Some(at_most) => at_most.into(),
            None => least_with_parts(&**best.case(), lower, highest.unwrap_or(lower)),
        };
        if reached.is_some_and(|objective| objective <= at_most) || at_most < lower {
            return Ok(Vec::new());
        }
        let mut parts = best.case().partition(at_most).parts;
        if parts.is_empty() {
            say!(
                "case {}: {} {at_most} needs no solver; `solve` rules it out at once",
                index + 1,
                P::OBJECTIVE
            );
        }
        parts.retain(|name| best.refutation(name).is_none());
        Ok(parts)
    }

    fn write_part<P: Solvable>(
        &self,
        best: &Best<P>,
        index: usize,
        subproblem: &Subproblem<P>,
        interrupt: &Signal,
    ) -> Result<Entry> {
        let (format, extension) = self.format.unwrap_or(FormatName::Cnf).with_extension();
        let file = format!("{}.{extension}", file_stem(index, subproblem.name()));
        let target = self.target(&self.output.join(&file), FileKind::Model)?;
        let built = subproblem.encode(best.case()).map_err(anyhow::Error::from);
        let fitting =
            built.and_then(|encoding| describe_size(&encoding.model, format).map(|_| encoding.model));
        match &fitting {
            Ok(model) => {
                write_model(&target, model, format, &self.header(best, index, subproblem), interrupt)?
            }
            Err(error) => say!("error: case {}: {error}", index + 1),
        }
        Ok(Entry {
            case: index + 1,
            instance_hash: instance_hash(&**best.case()),
            subproblem: subproblem.name().to_string(),
            kind: subproblem.kind().to_string(),
            at_most: subproblem.at_most(),
            file: fitting.is_ok().then_some(file),
        })
    }
}

/// A bound may lag behind the rules that make a partition. This finds where they end, by bisection.
fn least_with_parts<P: Solvable>(case: &P, mut lowest: u64, mut highest: u64) -> u64 {
    let mut trial = lowest;
    while lowest < highest {
        if case.partition(trial).parts.is_empty() {
            lowest = trial + P::GRANULARITY;
        } else {
            highest = trial;
        }
        trial = lowest.midpoint(highest) / P::GRANULARITY * P::GRANULARITY;
    }
    lowest
}
