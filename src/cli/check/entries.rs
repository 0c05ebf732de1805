//! Sorts the paths of a `check` into inputs, each with its answer files.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};

use crate::cli::input::{answer_files, answer_name, input_files, is_named_as_input, shown};
use crate::cli::problems::Supported;

#[derive(Debug)]
pub(super) struct Entry {
    pub(super) input: PathBuf,
    pub(super) answers: Vec<PathBuf>,
}

/// The first path holds inputs, and so does each later one that ends in `.in`.
pub(super) fn sort_out<C: Supported>(contest: &C, first: &Path, others: &[PathBuf]) -> Result<Vec<Entry>> {
    let (more_inputs, answers): (Vec<PathBuf>, Vec<PathBuf>) =
        others.iter().cloned().partition(|path| is_named_as_input(path));
    if !first.is_dir() {
        ensure!(!others.is_empty(), "give the answer to {} after it", shown(first));
        // A lone second path is the answer, whatever its name.
        if more_inputs.is_empty() || others.len() == 1 {
            return Ok(vec![with_answers(contest, first.into(), others)?]);
        }
        let paths = [&[first.into()], others].concat();
        let (pairs, odd_one) = paths.as_chunks::<2>();
        let is_pair = |[input, answer]: &[PathBuf; 2]| is_named_as_input(input) && !is_named_as_input(answer);
        if odd_one.is_empty() && pairs.iter().all(is_pair) {
            return pairs.iter().map(|pair| with_answers(contest, pair[0].clone(), &pair[1..])).collect();
        }
    }
    let mut inputs = [input_files(first)?, more_inputs].concat();
    let mut seen = HashSet::new();
    inputs.retain(|input| seen.insert(input.canonicalize().unwrap_or(input.clone())));
    matched_by_name(inputs, &answers)
}

fn with_answers<C: Supported>(contest: &C, input: PathBuf, paths: &[PathBuf]) -> Result<Entry> {
    let mut answers = Vec::new();
    for path in paths {
        let files = answer_files(contest, path, &input)?;
        ensure!(!files.is_empty(), "{} has no answer to {}", path.display(), shown(&input));
        answers.extend(files);
    }
    Ok(Entry { input, answers })
}

/// An input may be left with no answer, as in a contest. With no paths, each answer is beside its input.
fn matched_by_name(inputs: Vec<PathBuf>, paths: &[PathBuf]) -> Result<Vec<Entry>> {
    let mut entries = Vec::from_iter(inputs.into_iter().map(|input| Entry { input, answers: Vec::new() }));
    for Entry { input, answers } in entries.iter_mut().filter(|_| paths.is_empty()) {
        answers.extend(Some(input.with_file_name(answer_name(input))).filter(|file| file.exists()));
    }
    for path in paths {
        ensure!(path.exists(), "cannot read {}: there is no such file or folder", path.display());
        if path.is_dir() {
            for Entry { input, answers } in &mut entries {
                answers.extend(Some(path.join(answer_name(input))).filter(|file| file.exists()));
            }
            continue;
        }
        let mut named = entries.iter_mut().filter(|entry| entry.input.file_stem() == path.file_stem());
        match (named.next(), named.next()) {
            (Some(entry), None) => entry.answers.push(path.clone()),
            _ => bail!("cannot tell which input {} answers; x.in is answered by x.out", path.display()),
        }
    }
    Ok(entries)
}
