//! The answer file behind `-o`. It only ever gets better, even with several processes on it.

use std::io::Write;

use anyhow::{Result, anyhow, bail};
use gapless::Contest;
use gapless::problem::AnswerOf;
use gapless::run::Checked;
use xxhash_rust::xxh3::xxh3_128;

use super::input::{Answers, Input};
use super::output::{self, Target};

/// The code that stands for none.
const NO_CODE: &str = "0";

/// The best answers to one input, and where they go.
pub(super) struct Store<'a, C: Contest> {
    pub(super) input: Input<'a, C>,
    /// Standard output if there is none.
    target: Option<Target>,
    code: Option<String>,
    answers: Vec<Option<Checked<AnswerOf<C>>>>,
    /// The hash of what the file held when it was last read or written.
    seen: u128,
    is_saved: bool,
}

impl<'a, C: Contest> Store<'a, C> {
    /// Starts from what the target holds, unless `fresh`. Refuses one that holds anything but answers.
    pub(super) fn open(
        input: Input<'a, C>,
        target: Option<Target>,
        code: Option<String>,
        fresh: bool,
    ) -> Result<Self> {
        let bytes = target.as_ref().map(Target::read).transpose()?.unwrap_or_default();
        let answers = vec![None; input.cases.len()];
        let mut store = Self { input, target, code, answers, seen: xxh3_128(&bytes), is_saved: false };
        if !fresh {
            let refusal = |error| {
                anyhow!(
                    "{error:#}\n  It is not a valid answer to this input, so it was left as it is. --fresh replaces it."
                )
            };
            store.take_in_file(&bytes).map_err(refusal)?;
        }
        Ok(store)
    }

    fn take_in_file(&mut self, bytes: &[u8]) -> Result<()> {
        if let Some(target) = &self.target
            && !bytes.trim_ascii().is_empty()
        {
            let answers = self.input.check_answers(&target.name, bytes)?;
            if let Some(fault) = answers.faults.first() {
                bail!("{fault}");
            }
            self.take_in(answers);
        }
        Ok(())
    }

    /// Keeps each answer that is the best for its case, and the code if there is none yet.
    pub(super) fn take_in(&mut self, answers: Answers<AnswerOf<C>>) {
        self.code = self.code.take().or(answers.code.filter(|code| code != NO_CODE));
        answers.valid.into_iter().for_each(|(index, answer)| self.offer(index, answer));
    }

    pub(super) fn offer(&mut self, index: usize, answer: Checked<AnswerOf<C>>) {
        if self.answers[index].as_ref().is_none_or(|held| answer.objective() < held.objective()) {
            self.answers[index] = Some(answer);
            self.is_saved = false;
        }
    }

    pub(super) fn answer(&self, index: usize) -> Option<&Checked<AnswerOf<C>>> {
        self.answers[index].as_ref()
    }

    pub(super) fn target(&self) -> Option<&Target> {
        self.target.as_ref()
    }

    pub(super) fn remind_of_code(&self) {
        if C::MANY_CASES && self.code.is_none() {
            say!("note: the contestant's code is {NO_CODE}; set yours with --code");
        }
    }

    /// Saves any improvement, unless the output can be written only once.
    pub(super) fn checkpoint(&mut self) -> Result<()> {
        if self.is_saved || self.target.as_ref().is_none_or(|target| target.is_stream) {
            Ok(())
        } else {
            self.save()
        }
    }

    /// The last save. If it fails, the answers go to a file in the temporary folder.
    pub(super) fn finish(&mut self) -> Result<()> {
        self.save().map_err(|error| {
            let rescued =
                tempfile::Builder::new().prefix("gapless-").suffix(".out").tempfile().and_then(|mut file| {
                    file.write_all(&self.render())?;
                    file.keep().map_err(|failure| failure.error)
                });
            match rescued {
                Ok((_, path)) => {
                    anyhow!("{error:#}\n  The answers were saved in {} instead.", path.display())
                }
                Err(_) => error,
            }
        })
    }

    fn save(&mut self) -> Result<()> {
        if self.answers.iter().all(Option::is_none) {
            return Ok(());
        }
        let Some(target) = self.target.clone() else { return output::print(&self.render()) };
        target.locked(|| {
            let current = target.read()?;
            if xxh3_128(&current) != self.seen {
                self.take_in_file(&current).map_err(|error| {
                    anyhow!("{error:#}\n  Something else changed it, so it was left as it is.")
                })?;
            }
            let bytes = self.render();
            if bytes != current {
                target.write(&bytes)?;
            }
            (self.seen, self.is_saved) = (xxh3_128(&bytes), true);
            Ok(())
        })
    }

    fn render(&self) -> Vec<u8> {
        let held = self
            .answers
            .iter()
            .enumerate()
            .filter_map(|(index, held)| Some((index, held.as_ref()?.answer())));
        self.input.contest.write_answers(self.code.as_deref(), &held.collect::<Vec<_>>())
    }
}
