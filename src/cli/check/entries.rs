//! Sorts the paths of a `check` into inputs, each with its answer files.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};

use crate::cli::input::{answer_files, answer_name, input_files, is_named_as_input, shown};
use crate::cli::problems::Supported;

#[derive(Debug)]
pub(super) struct Entry {
    pub(super) input: PathBuf,
    pub(super) answers: Vec<PathBuf>,
}

/// The first path holds inputs, and the last holds answers. Those between are inputs if they end in `.in`.
pub(super) fn sort_out<C: Supported>(contest: &C, first: &Path, others: &[PathBuf]) -> Result<Vec<Entry>> {
    ensure!(first.is_dir() || !others.is_empty(), "give the answer to {} after it", shown(first));
    let is_input = |place: usize| place + 1 < others.len() && is_named_as_input(&others[place]);
    let mut inputs = input_files(first)?;
    let mut answers = Vec::new();
    for (place, path) in others.iter().enumerate() {
        if is_input(place) { &mut inputs } else { &mut answers }.push(path.clone());
    }
    if first.is_dir() {
        answers.extend(others.is_empty().then(|| first.into()));
    } else if inputs.len() == 1 || (0..others.len()).all(|place| is_input(place) == (place % 2 == 1)) {
        // Each input is followed by its own answers.
        let own = answers.chunks(answers.len() / inputs.len());
        return inputs
            .into_iter()
            .zip(own)
            .map(|(input, paths)| with_answers(contest, input, paths))
            .collect();
    }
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

/// An input may be left with no answer, as in a contest.
fn matched_by_name(inputs: Vec<PathBuf>, paths: &[PathBuf]) -> Result<Vec<Entry>> {
    let mut entries = Vec::from_iter(inputs.into_iter().map(|input| Entry { input, answers: Vec::new() }));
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
