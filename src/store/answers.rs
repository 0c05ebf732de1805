//! An answer file that only ever gets better, even with several processes on it.

use std::path::PathBuf;

use xxhash_rust::xxh3::xxh3_128;

use super::{DAMAGED, Intake, OLD, Results, StoreError, StoredFile};
use crate::format::{Contest, text};
use crate::problem::Problem;
use crate::run::Solvable;

/// The file that the answers to one input are kept in.
#[derive(Debug)]
pub struct AnswerStore {
    file: StoredFile,
    /// The hash of what the file held when it was last read or written.
    seen: u128,
    /// What is wrong with that, if anything. It is then set aside before it is replaced.
    damage: Vec<String>,
}

impl AnswerStore {
    /// Adds what the file holds to `results`, but for the cases that `is_renewed`.
    ///
    /// A damaged file gives its valid answers. One of another kind, or for another input, is refused.
    pub fn open<C: Contest<Case: Solvable>>(
        file: StoredFile,
        results: &mut Results<C>,
        is_renewed: impl Fn(usize) -> bool,
    ) -> Result<Self, StoreError> {
        let bytes = file.read()?;
        let file = file.for_purpose(format!("answer {:x}", results.cases[0].case().fingerprint()));
        let mut store = Self { file, seen: 0, damage: Vec::new() };
        store.take_in(&bytes, results, is_renewed)?;
        Ok(store)
    }

    pub(crate) fn file(&self) -> &StoredFile {
        &self.file
    }

    /// What is wrong with the file as it was last read.
    pub fn damage(&self) -> &[String] {
        &self.damage
    }

    /// Merges with what the file holds now, and writes it. Returns where the old file was set aside, if it was.
    pub fn save<C: Contest<Case: Solvable>>(
        &mut self,
        results: &mut Results<C>,
    ) -> Result<Option<PathBuf>, StoreError> {
        self.file.clone().locked(|| {
            let current = self.file.read()?;
            if xxh3_128(&current) != self.seen {
                self.take_in(&current, results, |_| false)?;
            }
            let Some(bytes) = results.answer_file().filter(|bytes| *bytes != current) else {
                return Ok(None);
            };
            // An answer that is valid here may still have been made for another input.
            let may_be_of_other_input =
                !C::ANSWER_TELLS_CASE && !current.trim_ascii().is_empty() && !self.file.is_ours();
            let ending =
                if self.damage.is_empty() { may_be_of_other_input.then_some(OLD) } else { Some(DAMAGED) };
            let aside = ending.map(|ending| self.file.set_aside(&current, ending)).transpose()?;
            self.damage.clear();
            self.file.write(&bytes)?;
            self.seen = xxh3_128(&bytes);
            Ok(aside)
        })
    }

    fn take_in<C: Contest<Case: Solvable>>(
        &mut self,
        bytes: &[u8],
        results: &mut Results<C>,
        is_renewed: impl Fn(usize) -> bool,
    ) -> Result<(), StoreError> {
        let text = text::decode(bytes);
        self.damage.clear();
        if !text.trim().is_empty() {
            if !results.contest.opens_like_answers(&text) {
                return Err(self.file.of_other_kind(format_args!("it is not a {} answer", C::Case::NAME)));
            }
            let is_all_renewed = (0..results.cases.len()).all(&is_renewed);
            // Renewing discards answers to this input. Any others are set aside like a damaged file.
            let intake = if is_all_renewed {
                results.without_results().take_in(&text)
            } else {
                results.take_in_where(&text, |index| !is_renewed(index))
            };
            match intake {
                Ok(Intake { mismatch: Some(cause), .. }) if is_all_renewed => self.damage.push(cause),
                Ok(Intake { mismatch: Some(cause), .. }) => {
                    return Err(StoreError::OtherInput { path: self.file.name().into(), cause });
                }
                Ok(Intake { out_of_scope: Some(cause), .. }) => {
                    return Err(StoreError::OtherQuestion { path: self.file.name().into(), cause });
                }
                Ok(intake) => {
                    results.code = results.code.take().or(intake.code);
                    self.damage = intake.faults;
                }
                Err(error) => self.damage.push(error.to_string()),
            }
        }
        self.seen = xxh3_128(bytes);
        Ok(())
    }
}
