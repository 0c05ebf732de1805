//! The forms of files: how text is read, what a contest's files are, and the report.

mod cells;
mod contest;
pub(crate) mod headings;
pub mod logbook;
mod records;
pub mod report;
pub mod text;
mod words;

pub use cells::plain_text;
pub(crate) use cells::{lines, without_comment};
pub use contest::{AnswerFile, AnswerOf, Contest};
pub(crate) use records::Records;
pub(crate) use words::whole_number;
pub use words::{ReadError, Words};
