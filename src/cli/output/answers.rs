//! The answers behind `-o`.

use crate::store::{AnswerStore, Results};
use anyhow::Result;

use super::{Target, rescue};
use crate::cli::problems::Supported;

#[derive(Debug)]
pub(in crate::cli) struct AnswerOutput {
    pub(in crate::cli) target: Target,
    /// There is none for a stream.
    store: Option<AnswerStore>,
}

impl AnswerOutput {
    /// Adds what the target holds to `results`, but for the cases that `is_renewed`.
    pub(in crate::cli) fn open<C: Supported>(
        target: Target,
        results: &mut Results<C>,
        is_renewed: impl Fn(usize) -> bool,
    ) -> Result<Self> {
        let Target::File(file) = &target else { return Ok(Self { target, store: None }) };
        let store = AnswerStore::open(file.clone(), results, is_renewed)?;
        for fault in store.damage() {
            say!("warning: skipped {}: {fault}", file.name().display());
        }
        Ok(Self { target, store: Some(store) })
    }

    /// Saves, unless the output can be written only once.
    pub(in crate::cli) fn checkpoint<C: Supported>(&mut self, results: &mut Results<C>) -> Result<()> {
        if let Some(store) = &mut self.store
            && let Some(aside) = store.save(results)?
        {
            say!(
                "warning: {} had answers that are damaged or may be for another input, and is kept as {}",
                store.file().name().display(),
                aside.display()
            );
        }
        Ok(())
    }

    /// The last save. If it fails, the answers go to a file in the temporary folder.
    pub(in crate::cli) fn finish<C: Supported>(&mut self, results: &mut Results<C>) -> Result<()> {
        let saved = if self.store.is_some() {
            self.checkpoint(results)
        } else {
            results.answer_file().map_or(Ok(()), |bytes| self.target.write(&bytes))
        };
        saved.map_err(|error| match results.answer_file() {
            Some(bytes) => rescue(error, &bytes, "answers were", ".out"),
            None => error,
        })
    }
}

pub(in crate::cli) fn remind_of_code<C: Supported>(results: &Results<C>) {
    if C::MANY_CASES && results.code.is_none() && results.cases.iter().any(|best| best.answer().is_some()) {
        say!("note: the contestant's code is 0; set yours with --code");
    }
}
