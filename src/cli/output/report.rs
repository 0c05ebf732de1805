//! The report behind `--report`.

use std::path::{Path, PathBuf};

use crate::Problem;
use crate::format::report::Report;
use crate::store::ReportStore;
use anyhow::Result;

use super::{Target, rescue};

#[derive(Debug)]
pub(in crate::cli) struct ReportOutput<P> {
    pub(in crate::cli) target: Target,
    /// There is none for a stream.
    store: Option<ReportStore<P>>,
    /// What to resume from.
    pub(in crate::cli) earlier: Option<Report>,
}

impl<P: Problem> ReportOutput<P> {
    pub(in crate::cli) fn open<R: AsRef<Path>>(
        path: &Path,
        is_fresh: bool,
        reading: impl IntoIterator<Item = R>,
    ) -> Result<Self> {
        let target = Target::new(path, reading)?;
        let Target::File(file) = &target else { return Ok(Self { target, store: None, earlier: None }) };
        let (store, earlier) = ReportStore::open(file.clone(), is_fresh)?;
        Ok(Self { target, store: Some(store), earlier: earlier.filter(|_| !is_fresh) })
    }

    pub(in crate::cli) fn ensure_apart_from(&self, answers: &Target) -> Result<()> {
        self.target.ensure_apart_from(answers, "the report and the answer")
    }

    /// Saves, unless the output can be written only once.
    pub(in crate::cli) fn checkpoint(&mut self, report: Report) -> Result<()> {
        Ok(self.store.as_mut().map_or(Ok(()), |store| store.save(report).map(tell_of_aside))?)
    }

    /// The last save. If it fails, the report goes to a file in the temporary folder.
    ///
    /// A report can be large, so `make` is called again for that, and no copy is kept.
    pub(in crate::cli) fn finish(&mut self, make: impl Fn() -> Report) -> Result<()> {
        self.finish_with(&make, |_, _| {})
    }

    /// As [`Self::finish`], for a command that says nothing of the answers that it does not hold.
    pub(in crate::cli) fn amend(&mut self, report: Report) -> Result<()> {
        self.finish_with(&|| report.clone(), Report::recall_answers)
    }

    fn finish_with(&mut self, make: &dyn Fn() -> Report, recall: fn(&mut Report, &Report)) -> Result<()> {
        let with_earlier = |earlier: Option<&Report>| {
            let mut report = make();
            if let Some(earlier) = earlier {
                recall(&mut report, earlier);
            }
            report
        };
        let saved = match &mut self.store {
            Some(store) => store.save_with(with_earlier).map(tell_of_aside).map_err(Into::into),
            None => self.target.write(make().to_json().as_bytes()),
        };
        saved.map_err(|error| rescue(error, make().to_json().as_bytes(), "report was", ".json"))
    }
}

fn tell_of_aside(aside: Option<PathBuf>) {
    if let Some(aside) = aside {
        say!("warning: the report was on another problem, and is kept as {}", aside.display());
    }
}
