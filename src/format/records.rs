//! Reads an input record by record, and refuses a layout that could be another instance.

use std::fmt::Display;
use std::ops::RangeInclusive;

use super::cells::EMPTY_CELL;
use super::text::counted;
use super::words::{ReadError, Words, looks_numeric};

/// The layouts in which a missing or an extra number cannot go unnoticed between two records.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Layout {
    RecordPerLine,
    NumberPerLine,
    AllTogether,
}

/// An input's numbers, in records such as a dot or a row of a map.
#[derive(Debug, Clone)]
pub struct Records<'a> {
    words: Words<'a>,
    /// Unknown until a record of several numbers shows it.
    layout: Option<Layout>,
    /// The lines skipped since the latest header, each with its number.
    headings: Vec<(usize, &'a str)>,
}

impl<'a> Records<'a> {
    /// The records from the next word on. `title` has the lines that were skipped above it.
    pub fn new(words: Words<'a>, title: Vec<(usize, &'a str)>) -> Self {
        let mut ahead = words.clone();
        ahead.skip_line();
        let layout = ahead.peek().is_none().then_some(Layout::AllTogether);
        Self { words, layout, headings: title }
    }

    /// The records of a plain text, below any title.
    pub fn below_title(text: &'a str) -> Self {
        let mut words = Words::new(text);
        let title = words.skip_to_numbers();
        Self::new(words, title)
    }

    /// Skips any header rows. One that names all these columns must have them in this order.
    pub fn header(&mut self, columns: &[&str]) -> Result<(), ReadError> {
        let has_number = |line: &str| line.split_ascii_whitespace().any(looks_numeric);
        self.headings.extend(self.words.skip_title(has_number));
        for (line, heading) in std::mem::take(&mut self.headings) {
            let column_of = |word: &str| columns.iter().position(|column| column.eq_ignore_ascii_case(word));
            let order: Vec<usize> = heading.split_ascii_whitespace().filter_map(column_of).collect();
            if order.len() == columns.len() && !order.is_sorted() {
                let found: Vec<&str> = order.iter().map(|&column| columns[column]).collect();
                let cause = format!(
                    "the header has the columns {}, and they are read as {}",
                    found.join(" "),
                    columns.join(" ")
                );
                return Err(ReadError { line, cause });
            }
        }
        Ok(())
    }

    /// Checks that the next `width` numbers are laid out as one record.
    #[inline]
    pub fn record(&mut self, what: impl Display, width: usize) -> Result<(), ReadError> {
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
    pub fn lone_integer(&mut self, what: &str, range: RangeInclusive<i64>) -> Result<i64, ReadError> {
        self.header(&[])?;
        self.record(what, 1)?;
        self.integer(what, range)
    }

    /// Reads an integer in `range`.
    #[inline]
    pub fn integer(&mut self, what: impl Display, range: RangeInclusive<i64>) -> Result<i64, ReadError> {
        self.words.integer(what, range)
    }

    /// Fails if anything follows `last`.
    pub fn finish(&mut self, last: impl Display) -> Result<(), ReadError> {
        self.words.finish(last)
    }

    /// An error at the latest number.
    pub fn error(&self, cause: String) -> ReadError {
        self.words.error(cause)
    }

    /// The words that are not yet read.
    pub fn rest(&self) -> Words<'a> {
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
    match cells.iter().find(|&&cell| cell == EMPTY_CELL || cell.parse::<i128>().is_err()) {
        Some(odd) => words.unexpected(expected, odd),
        None => words.error(format!("expected {expected}, found {}", cells.len())),
    }
}
