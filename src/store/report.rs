//! A report that keeps every bound, even with several processes on it.

use std::marker::PhantomData;
use std::path::PathBuf;

use super::{StoreError, StoredFile};
use crate::format::report::{Report, ReportError};
use crate::format::text;
use crate::problem::Problem;

/// The file that the reports on one problem are merged into.
#[derive(Debug)]
pub struct ReportStore<P> {
    file: StoredFile,
    /// Until the first save: whether that discards what the file says of the saved cases.
    is_fresh: bool,
    problem: PhantomData<fn() -> P>,
}

impl<P: Problem> ReportStore<P> {
    /// Returns the report that the file holds too. A file of any other kind is refused.
    pub fn open(file: StoredFile, is_fresh: bool) -> Result<(Self, Option<Report>), StoreError> {
        let store = Self { file, is_fresh, problem: PhantomData };
        let earlier = store.parse(&store.file.read()?)?;
        Ok((store, earlier))
    }

    /// Merges `report` over what the file holds now. A fresh store sets a report on another problem aside,
    /// and returns where.
    pub fn save(&mut self, report: Report) -> Result<Option<PathBuf>, StoreError> {
        self.save_with(|_| report)
    }

    /// As [`Self::save`], with a report that depends on what the file holds now.
    pub(crate) fn save_with(
        &mut self,
        make: impl FnOnce(Option<&Report>) -> Report,
    ) -> Result<Option<PathBuf>, StoreError> {
        let aside = self.file.locked(|| {
            let bytes = self.file.read()?;
            let earlier = self.parse(&bytes)?;
            let is_displaced = earlier.is_none() && !text::decode(&bytes).trim().is_empty();
            let aside = is_displaced.then(|| self.file.set_aside(&bytes, super::DAMAGED)).transpose()?;
            let mut report = make(earlier.as_ref().filter(|_| !self.is_fresh));
            if let Some(mut earlier) = earlier {
                if self.is_fresh {
                    earlier.forget_cases_of(&report);
                }
                report = report.merged_over(earlier);
            }
            self.file.write_with(|out| report.write_json(out))?;
            Ok(aside)
        })?;
        self.is_fresh = false;
        Ok(aside)
    }

    fn parse(&self, bytes: &[u8]) -> Result<Option<Report>, StoreError> {
        let text = text::decode(bytes);
        match Report::parse::<P>(&text) {
            Ok(report) => Ok(Some(report)),
            Err(_) if text.trim().is_empty() => Ok(None),
            Err(ReportError::OtherProblem { .. }) if self.is_fresh => Ok(None),
            Err(error) => Err(self.file.of_other_kind(error)),
        }
    }
}
