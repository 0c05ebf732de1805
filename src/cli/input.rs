//! Reads users' inputs, answers and reports.

use std::collections::HashMap;
use std::ffi::OsString;
use std::io::Read;
use std::path::{Path, PathBuf};

use crate::Problem;
use crate::format::ReadError;
use crate::format::report::Report;
use crate::format::text::{self, counted};
use crate::store::{Intake, Results};
use anyhow::{Context, Result, anyhow, bail, ensure};

use super::kind::{FileKind, contest_file};
use super::problems::Supported;

pub(super) fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

/// A path as messages show it.
pub(super) fn shown(path: &Path) -> String {
    if is_stdin(path) { "standard input".into() } else { path.display().to_string() }
}

pub(super) fn read_bytes(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let read = if is_stdin(path) {
        std::io::stdin().read_to_end(&mut bytes).map(|_| bytes)
    } else {
        std::fs::read(path)
    };
    read.with_context(|| format!("cannot read {}", shown(path)))
}

/// A reading error with the file's name, and with what the file is instead, where that can be told.
pub(super) fn explain<P: Problem>(
    error: &ReadError,
    name: &str,
    text: &str,
    wanted: FileKind,
) -> anyhow::Error {
    let hint = match contest_file(text) {
        Some(kind @ FileKind::Input(_)) => format!("\n  This is {}, not {}.", kind.noun(), wanted.noun()),
        // A damaged input can pass for an answer to the same problem, so that match proves nothing.
        Some(kind) if kind != FileKind::Answer(P::NAME) => {
            format!("\n  This looks like {}, not {}.", kind.noun(), wanted.noun())
        }
        _ => String::new(),
    };
    anyhow!("{name}: {error}{hint}")
}

pub(super) fn read_input<'a, C: Supported>(contest: &'a C, path: &Path) -> Result<Results<'a, C>> {
    let name = shown(path);
    let bytes = read_bytes(path)?;
    let text = text::decode(&bytes);
    Results::read(contest, &name, &text)
        .map_err(|error| explain::<C::Case>(&error, &name, &text, FileKind::Input(C::Case::NAME)))
}

/// Adds the valid answers in a file's bytes to `results`.
pub(super) fn take_in<C: Supported>(results: &mut Results<C>, path: &Path, bytes: &[u8]) -> Result<Intake> {
    let text = text::decode(bytes);
    results
        .take_in(&text)
        .map_err(|error| explain::<C::Case>(&error, &shown(path), &text, FileKind::Answer(C::Case::NAME)))
}

/// The index of the case that `--case` names. It may be left out if there is only one.
pub(super) fn pick_case<C: Supported>(results: &Results<C>, number: Option<usize>) -> Result<usize> {
    let count = results.cases.len();
    match number {
        None if count == 1 => Ok(0),
        None => bail!("{} has {count} cases; choose one with --case N", results.name),
        Some(number) if (1..=count).contains(&number) => Ok(number - 1),
        Some(number) => bail!("there is no case {number}: {} has {}", results.name, counted(count, "case")),
    }
}

/// `x.in` is answered in `x.out`.
pub(super) fn answer_name(input: &Path) -> OsString {
    let name = if is_stdin(input) { "stdin".as_ref() } else { input.file_name().unwrap_or_default() };
    Path::new(name).with_extension("out").into()
}

/// A folder's files that are not hidden, by name.
pub(super) fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = folder.read_dir().with_context(|| format!("cannot read {}", folder.display()))?;
    let visible = entries.flatten().filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    let mut files: Vec<PathBuf> = visible.map(|entry| entry.path()).filter(|path| path.is_file()).collect();
    files.sort_by_cached_key(|file| natural_order(file));
    Ok(files)
}

/// Sorts `map2` before `map10`.
fn natural_order(file: &Path) -> Vec<(usize, Vec<u8>)> {
    let name = file.file_name().unwrap_or_default().as_encoded_bytes();
    let runs = name.chunk_by(|one, next| one.is_ascii_digit() && next.is_ascii_digit());
    runs.map(|run| (run.len(), run.into())).collect()
}

pub(super) fn is_named_as_input(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("in"))
}

/// The inputs that a path stands for. A folder has its `.in` files.
pub(super) fn input_files(path: &Path) -> Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.into()]);
    }
    let mut files = files_in(path)?;
    files.retain(|file| is_named_as_input(file));
    ensure!(!files.is_empty(), "cannot read {}: it is a folder with no .in file", path.display());
    Ok(files)
}

/// The answer files that a path stands for. A folder has the input's `.out` file, or else one file per case.
pub(super) fn answer_files<C: Supported>(contest: &C, path: &Path, input: &Path) -> Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.into()]);
    }
    let own = path.join(answer_name(input));
    if own.exists() || !C::MANY_CASES {
        return Ok(Vec::from_iter(own.exists().then_some(own)));
    }
    let mut files = files_in(path)?;
    files.retain(|file| {
        std::fs::read(file).map_or(true, |bytes| contest.opens_like_answers(&text::decode(&bytes)))
    });
    Ok(files)
}

pub(super) fn read_reports<P: Problem>(paths: &[PathBuf]) -> Result<Vec<Report>> {
    let read = |path: &PathBuf| {
        Report::parse::<P>(&text::decode(&read_bytes(path)?))
            .with_context(|| format!("cannot use {}", shown(path)))
    };
    paths.iter().map(read).collect()
}

/// The best objective that any of the reports has, by instance hash.
pub(super) fn reported_objectives(reports: &[Report]) -> HashMap<&str, u64> {
    let mut best: HashMap<&str, u64> = HashMap::new();
    for row in reports.iter().flat_map(|report| &report.results) {
        if let Some(objective) = row.objective {
            let known = best.entry(&row.instance_hash).or_insert(objective);
            *known = objective.min(*known);
        }
    }
    best
}
