//! The forms of files: how text is read, what a contest's files are, and the report.

mod cells;
mod contest;
pub mod logbook;
mod records;
pub mod report;
pub mod text;
mod words;

pub use cells::plain_text;
pub use contest::{AnswerFile, AnswerOf, Contest};
pub use records::Records;
pub use words::{ReadError, Words};
