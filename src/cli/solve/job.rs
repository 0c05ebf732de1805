//! One input of a `solve`: where its answers go, and what is known of its cases beforehand.

use std::collections::HashMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, ensure};
use gapless::problem::AnswerOf;
use gapless::run::report::{CaseReport, VERSION, instance_hash};
use gapless::{Best, Contest, Mode, Problem};

use super::Solve;
use crate::cli::input::{CarriedBounds, Input, is_stdin, read_bounds, read_bytes, shown};
use crate::cli::output::{Target, is_folder};
use crate::cli::store::Store;

/// The method that a report names for an answer that came from a file.
pub(super) const FROM_FILE: &str = "start";

pub(super) struct Job<'a, C: Contest> {
    pub(super) store: Store<'a, C>,
    /// The indices of the cases to solve.
    pub(super) selected: Vec<usize>,
}

/// `x.in` is answered in `x.out`.
fn answer_name(input: &Path) -> OsString {
    let name = if is_stdin(input) { "stdin".as_ref() } else { input.file_name().unwrap_or_default() };
    Path::new(name).with_extension("out").into()
}

impl Solve {
    /// Each input's answer file, or nothing for standard output.
    pub(super) fn output_paths(&self) -> Result<Vec<Option<PathBuf>>> {
        let Some(folder) = self.output.as_deref().filter(|path| is_folder(path)) else {
            ensure!(
                self.inputs.len() == 1,
                "several inputs need a folder for their answers, such as -o answers/"
            );
            return Ok(vec![self.output.clone().filter(|path| !is_stdin(path))]);
        };
        let mut answered_in = HashMap::new();
        for input in &self.inputs {
            if let Some(other) = answered_in.insert(answer_name(input), input) {
                let path = folder.join(answer_name(input));
                return Err(anyhow!(
                    "{} and {} would both be answered in {}",
                    shown(other),
                    shown(input),
                    path.display()
                ));
            }
        }
        std::fs::create_dir_all(folder).with_context(|| format!("cannot write {}", folder.display()))?;
        Ok(self.inputs.iter().map(|input| Some(folder.join(answer_name(input)))).collect())
    }

    pub(super) fn carried_bounds<P: Problem>(&self) -> Result<CarriedBounds> {
        read_bounds::<P>(&self.bounds, |version| version == VERSION)
    }

    pub(super) fn prepare<'a, C: Contest>(
        &self,
        contest: &'a C,
        path: &Path,
        output: Option<&Path>,
        mode: &Mode<C::Case>,
    ) -> Result<Job<'a, C>> {
        let target =
            output.map(|output| Target::new(output, self.inputs.iter().chain(&self.bounds))).transpose()?;
        let input = Input::read(contest, path)?;
        input.pick(self.cases.as_ref().and_then(|cases| cases.last()).or(Some(1)))?;
        let is_selected = |index: &usize| self.cases.as_ref().is_none_or(|cases| cases.contains(index + 1));
        let selected: Vec<usize> = (0..input.cases.len()).filter(is_selected).collect();
        if let &Mode::Model { engine, formulation, .. } = mode {
            for &index in &selected {
                let (case, place) =
                    (&*input.cases[index], format!("{}: {}", input.name, input.case_prefix(index)));
                let formulation = formulation.unwrap_or(case.formulation_for(engine));
                let smallest = case.cheap_bound().value().or(case.ceiling()).unwrap_or(0);
                formulation
                    .check_size(case, smallest)
                    .map_err(|error| anyhow!("{place}{error}; use --mode auto instead"))?;
            }
        }
        let mut store = Store::open(input, target, self.writing.code::<C>()?, self.writing.fresh)?;
        self.take_in_starts(&mut store, path)?;
        Ok(Job { store, selected })
    }
}

impl Solve {
    /// A start that cannot be read is named and skipped, unless there is no other.
    fn take_in_starts<C: Contest>(&self, store: &mut Store<C>, input: &Path) -> Result<()> {
        let (mut unreadable, mut is_any_read) = (Vec::new(), false);
        for start in &self.start {
            let file = if start.is_dir() { start.join(answer_name(input)) } else { start.clone() };
            if start.is_dir() && !file.exists() {
                say!("warning: there is no {} to start from", file.display());
                continue;
            }
            match store.input.check_answers(&shown(&file), &read_bytes(&file)?) {
                Ok(answers) => {
                    answers.faults.iter().for_each(|fault| say!("warning: skipped {fault}"));
                    store.take_in(answers);
                    is_any_read = true;
                }
                Err(error) => unreadable.push(error),
            }
        }
        let fatal = unreadable.pop_if(|_| !is_any_read);
        unreadable.iter().for_each(|error| say!("warning: skipped {error:#}"));
        fatal.map_or(Ok(()), Err)
    }
}

impl<C: Contest> Job<'_, C> {
    /// A case with the answer and the bound to start from.
    pub(super) fn start(&self, index: usize, bounds: &CarriedBounds) -> (Arc<C::Case>, Best<AnswerOf<C>>) {
        let case = &self.store.input.cases[index];
        let mut best = Best::new(&**case);
        if let Some(answer) = self.store.answer(index) {
            best.offer(&**case, answer.clone(), FROM_FILE);
        }
        if !bounds.is_empty()
            && let Some(bound) = bounds.get(&instance_hash(&**case))
        {
            best.prove(&**case, bound.clone());
        }
        (Arc::clone(case), best)
    }

    /// The rows of the cases outside the selection whose bounds were carried over.
    pub(super) fn carried_rows(&self, bounds: &CarriedBounds) -> impl Iterator<Item = CaseReport> {
        let input = &self.store.input;
        let others = (0..input.cases.len()).filter(|index| self.selected.binary_search(index).is_err());
        others.filter(|&index| bounds.contains_key(&instance_hash(&*input.cases[index]))).map(|index| {
            let (case, best) = self.start(index, bounds);
            CaseReport::new(&input.name, index + 1, &*case, &best)
        })
    }
}
