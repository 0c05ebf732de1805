//! Reads an input record by record, and refuses a layout that could be another instance.

use std::fmt::Display;
use std::ops::RangeInclusive;

use super::headings::{Headings, Names, is_header, is_title};
use super::text::counted;
use super::words::{ReadError, Words, whole_number};

/// The layouts in which a missing or an extra number cannot go unnoticed between two records.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Layout {
    RecordPerLine,
    NumberPerLine,
    AllTogether,
}

/// An input's numbers, in records such as a dot or a row of a map.
#[derive(Debug, Clone)]
pub(crate) struct Records<'a> {
    words: Words<'a>,
    /// Unknown until a record of several numbers shows it.
    layout: Option<Layout>,
    pub(crate) headings: Headings<'a>,
}

impl<'a> Records<'a> {
    /// The records from the next word on.
    pub(crate) fn new(words: Words<'a>, headings: Headings<'a>) -> Self {
        let mut ahead = words.clone();
        ahead.skip_line();
        let layout = ahead.peek().is_none().then_some(Layout::AllTogether);
        Self { words, layout, headings }
    }

    /// The records below any title. `plain` is `text` as [`plain_text`](super::plain_text) gives it.
    pub(crate) fn below_title(text: &'a str, plain: &'a str) -> Self {
        let (mut words, mut headings) = (Words::new(plain), Headings::of(text));
        headings.skip(&mut words, is_title);
        Self::new(words, headings)
    }

    pub(crate) fn skip_headers(&mut self) {
        self.headings.skip(&mut self.words, is_header);
    }

    /// Skips the headers of the record at this place in `records`. No label above or beside it may name another.
    pub(crate) fn labelled(&mut self, records: Names, place: usize) -> Result<(), ReadError> {
        let first = self.words.line() + 1;
        self.skip_headers();
        let mut ahead = self.words.clone();
        ahead.next();
        self.headings.check_label(first..=ahead.line(), records, place)
    }

    /// Checks that the next `width` numbers are laid out as one record.
    #[inline]
    pub(crate) fn record(&mut self, what: impl Display, width: usize) -> Result<(), ReadError> {
        if self.layout.is_none() && width > 1 {
            self.layout = Some(self.layout_ahead());
        }
        let (line_count, per_line) = match self.layout {
            Some(Layout::AllTogether) => return Ok(()),
            Some(Layout::NumberPerLine) => (width, 1),
            Some(Layout::RecordPerLine) | None => (1, width),
        };
        let mut ahead = self.words.clone();
        for lines_left in (0..line_count).rev() {
            // The end of the file gets its own message when the number is read.
            if ![0, per_line].contains(&ahead.words_on_line()) {
                return Err(misshapen(ahead, &what, per_line));
            }
            if lines_left > 0 {
                ahead.skip_line();
            }
        }
        Ok(())
    }

    /// Reads the next record quickly, if it is a clean line of `N` integers in `range`. Otherwise it reads nothing.
    #[inline]
    pub(crate) fn plain_record<const N: usize>(&mut self, range: &RangeInclusive<i64>) -> Option<[i64; N]> {
        (self.layout == Some(Layout::RecordPerLine)).then(|| self.words.plain_line(range))?
    }

    /// Reads a record of one integer, below any header.
    pub(crate) fn lone_integer(&mut self, what: &str, range: RangeInclusive<i64>) -> Result<i64, ReadError> {
        self.skip_headers();
        self.record(what, 1)?;
        self.integer(what, range)
    }

    /// Reads an integer in `range`.
    #[inline]
    pub(crate) fn integer(
        &mut self,
        what: impl Display,
        range: RangeInclusive<i64>,
    ) -> Result<i64, ReadError> {
        self.words.integer(what, range)
    }

    /// Fails if anything follows `last`.
    pub(crate) fn finish(&mut self, last: impl Display) -> Result<(), ReadError> {
        self.words.finish(last)
    }

    /// An error at the latest number.
    pub(crate) fn error(&self, cause: String) -> ReadError {
        self.words.error(cause)
    }

    /// The words that are not yet read.
    pub(crate) fn rest(&self) -> Words<'a> {
        self.words.clone()
    }

    /// One short line is more likely a short record than another layout, so two lines decide.
    fn layout_ahead(&self) -> Layout {
        let mut ahead = self.words.clone();
        for _ in 0..2 {
            if ahead.words_on_line() > 1 {
                return Layout::RecordPerLine;
            }
            ahead.skip_line();
        }
        Layout::NumberPerLine
    }
}

#[cold]
fn misshapen(mut words: Words, what: &dyn Display, expected: usize) -> ReadError {
    let cells: Vec<&str> = words.peek_line().unwrap_or_default().split_ascii_whitespace().collect();
    words.next();
    let expected = format!("{} on this line for {what}", counted(expected, "number"));
    match cells.iter().find(|cell| whole_number(cell).is_none() && cell.parse::<i128>().is_err()) {
        Some(odd) => words.unexpected(expected, odd),
        None => words.error(format!("expected {expected}, found {}", cells.len())),
    }
}
