//! The forms of files: how text is read, what a contest's files are, and the report.

mod cells;
mod contest;
pub(crate) mod headings;
pub mod logbook;
mod records;
pub mod report;
pub(crate) mod text;
mod words;

pub(crate) use cells::plain_text;
pub(crate) use cells::{lines, without_comment};
pub use contest::{AnswerFile, AnswerOf, Contest};
pub(crate) use records::Records;
pub use words::ReadError;
pub(crate) use words::Words;
pub(crate) use words::whole_number;
