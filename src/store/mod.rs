//! Files that only ever get better: answers and reports merge with what is there, even between processes.

mod answers;
mod file;
mod lock;
mod proofs;
mod report;
mod results;
mod stamp;
mod verifying;

use std::io;
use std::path::PathBuf;

pub use answers::AnswerStore;
pub use file::StoredFile;
pub use proofs::add_certificates;
pub use report::ReportStore;
pub use results::{Intake, Results};
pub(crate) use verifying::{Limits, verify_all};

/// What is added to the name of a file that is set aside: for one that could not be used, and for any other.
const DAMAGED: &str = "damaged";
pub(crate) const OLD: &str = "old";

/// Why a file was not read or written. It is left as it was.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum StoreError {
    /// The system refused.
    #[error("cannot {action} {}", path.display())]
    Io {
        /// What was tried.
        action: &'static str,
        /// The file.
        path: PathBuf,
        /// Why it failed.
        source: io::Error,
    },
    /// The file holds something else.
    #[error("refusing to write {}: {cause}", path.display())]
    OtherKind {
        /// The file.
        path: PathBuf,
        /// What it holds.
        cause: String,
    },
    #[error(
        "refusing to write {}: {cause}\n  It was left as it is. Write to another file, \
         and give this one as a start to keep any answers that fit.",
        path.display()
    )]
    /// The file answers another input.
    OtherInput {
        /// The file.
        path: PathBuf,
        /// How that shows.
        cause: String,
    },
    /// The file has a valid answer that the user's question rules out.
    #[error("refusing to replace the answer in {}: {cause}\n  Write to another file. --fresh discards it, and the case's row of a report.", path.display())]
    OtherQuestion {
        /// The file.
        path: PathBuf,
        /// Which answer, and why.
        cause: String,
    },
}
