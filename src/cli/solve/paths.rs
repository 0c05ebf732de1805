//! Sorts the paths of a `solve` into inputs and starts, and gives each input its output.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use crate::Contest;
use crate::format::text;
use anyhow::{Result, bail, ensure};

use super::Solve;
use crate::cli::input::{answer_name, input_files, is_stdin, shown};
use crate::cli::output::{is_folder, make_folder};

#[derive(Debug)]
pub(super) struct Paths {
    pub(super) inputs: Vec<PathBuf>,
    /// Per input, its answer file.
    pub(super) outputs: Vec<PathBuf>,
    pub(super) starts: Vec<PathBuf>,
}

impl Paths {
    /// A path straight after a start is one too, unless it is an input or there would be none.
    pub(super) fn of(solve: &Solve, contest: &impl Contest) -> Result<Self> {
        let is_input = |path: &Path| {
            let reads_as_input = |bytes: Vec<u8>| contest.read_input(&text::decode(&bytes)).is_ok();
            is_stdin(path) || (path.is_file() && std::fs::read(path).is_ok_and(reads_as_input))
        };
        let mut inputs = Vec::new();
        let mut starts = solve.start.clone();
        for (path, &follows_start) in solve.inputs.iter().zip(&solve.follows_start) {
            if follows_start && !is_input(path) { &mut starts } else { &mut inputs }.push(path.clone());
        }
        if inputs.is_empty() {
            inputs.extend(starts.pop());
        }
        let inputs = inputs.iter().map(|path| input_files(path)).collect::<Result<Vec<_>>>()?.concat();
        let outputs = outputs(&inputs, solve.output.as_deref().unwrap_or(Path::new("-")))?;
        Ok(Self { inputs, outputs, starts })
    }
}

fn outputs(inputs: &[PathBuf], output: &Path) -> Result<Vec<PathBuf>> {
    if !is_folder(output) {
        ensure!(inputs.len() == 1, "several inputs need a folder for their answers, such as -o answers/");
        return Ok(vec![output.into()]);
    }
    let outputs: Vec<PathBuf> = inputs.iter().map(|input| output.join(answer_name(input))).collect();
    let mut answered_in = HashMap::new();
    for (input, file) in inputs.iter().zip(&outputs) {
        if let Some(other) = answered_in.insert(file, input) {
            bail!("{} and {} would both be answered in {}", shown(other), shown(input), file.display());
        }
    }
    make_folder(output)?;
    Ok(outputs)
}
