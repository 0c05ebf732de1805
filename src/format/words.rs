//! Reads plain text word by word, and says where it goes wrong.

use std::fmt::Display;
use std::ops::RangeInclusive;

use super::cells::EMPTY_CELL;
use super::headings::is_title;
use super::text::{line_at, quoted};

/// Why a file could not be read, and where.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct ReadError {
    /// Counted from 1.
    pub line: usize,
    /// What is wrong there.
    pub cause: String,
}

/// The words of a text from [`plain_text`](super::plain_text), whatever lines they are on.
///
/// That suits an answer, which is checked afterwards. An input needs `Records`.
#[derive(Debug, Clone)]
pub(crate) struct Words<'a> {
    text: &'a str,
    /// The lines of the file before `text`.
    lines_before: usize,
    /// Where the latest word starts.
    start: usize,
    /// Where the unread text starts.
    end: usize,
}

impl<'a> Words<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        Self::from_line(text, 1)
    }

    /// The words of a part of a file, which starts on this line.
    pub(crate) fn from_line(text: &'a str, line: usize) -> Self {
        Self { text, lines_before: line - 1, start: 0, end: 0 }
    }

    /// The next word, left unread.
    pub(crate) fn peek(&self) -> Option<&'a str> {
        self.clone().next()
    }

    /// The line that holds the next word, from that word on.
    pub(crate) fn peek_line(&self) -> Option<&'a str> {
        self.text[self.end..].trim_ascii_start().lines().next()
    }

    /// How many words [`Self::peek_line`] would give, in one pass over its bytes.
    #[inline]
    pub(super) fn words_on_line(&self) -> usize {
        let (mut count, mut was_space) = (0, true);
        for &byte in &self.text.as_bytes()[self.end..] {
            if byte == b'\n' && count > 0 {
                break;
            }
            count += usize::from(was_space & !byte.is_ascii_whitespace());
            was_space = byte.is_ascii_whitespace();
        }
        count
    }

    /// Reads what [`Self::peek_line`] gives.
    pub(crate) fn skip_line(&mut self) {
        if let Some(line) = self.peek_line() {
            self.next();
            self.end = self.start + line.len();
        }
    }

    /// Skips the lines that `is_heading` accepts, and returns them with their numbers. If that would be
    /// all that are left, nothing is skipped.
    pub(crate) fn skip_lines(&mut self, is_heading: impl Fn(&str) -> bool) -> Vec<(usize, &'a str)> {
        let mut ahead = self.clone();
        while ahead.peek_line().is_some_and(&is_heading) {
            ahead.skip_line();
        }
        if ahead.peek().is_none() || ahead.end == self.end {
            return Vec::new();
        }
        let first_line = self.lines_before + line_at(self.text.as_bytes(), self.end);
        let skipped = &self.text[self.end..ahead.end];
        *self = ahead;
        (first_line..).zip(skipped.lines()).collect()
    }

    pub(crate) fn skip_title(&mut self) {
        self.skip_lines(is_title);
    }

    /// The next word, which must exist.
    pub(crate) fn word(&mut self, what: impl Display) -> Result<&'a str, ReadError> {
        self.next().ok_or_else(|| self.error(format!("expected {what}, but the file ends")))
    }

    /// Reads an integer in `range`.
    #[inline]
    pub(crate) fn integer(
        &mut self,
        what: impl Display,
        range: RangeInclusive<i64>,
    ) -> Result<i64, ReadError> {
        let word = self.word(&what)?;
        match whole_number(word) {
            Some(value) if range.contains(&value) => Ok(value),
            _ => Err(self.bad_integer(&what, &range, word)),
        }
    }

    /// Reads the next line in one pass, if it is just `N` unsigned integers in `range` with a space between each two.
    #[inline]
    pub(super) fn plain_line<const N: usize>(&mut self, range: &RangeInclusive<i64>) -> Option<[i64; N]> {
        /// More could overflow.
        const MOST_DIGITS: usize = 18;
        let bytes = self.text.as_bytes();
        let (mut start, mut end) = (self.start, self.end);
        let mut values = [0; N];
        for (index, value) in values.iter_mut().enumerate() {
            let separator = if index == 0 { b'\n' } else { b' ' };
            (bytes.get(end) == Some(&separator)).then_some(())?;
            (start, end) = (end + 1, end + 1);
            for digit in bytes[start..].iter().take(MOST_DIGITS).take_while(|byte| byte.is_ascii_digit()) {
                *value = 10 * *value + i64::from(digit - b'0');
                end += 1;
            }
            (end > start && range.contains(value)).then_some(())?;
        }
        (bytes.get(end) == Some(&b'\n')).then_some(())?;
        (self.start, self.end) = (start, end);
        Some(values)
    }

    /// Fails if anything follows `last`.
    pub(crate) fn finish(&mut self, last: impl Display) -> Result<(), ReadError> {
        match self.next() {
            None => Ok(()),
            Some(word) => Err(self.unexpected(format_args!("the file to end after {last}"), word)),
        }
    }

    /// An error at the latest word.
    pub(crate) fn error(&self, cause: String) -> ReadError {
        ReadError { line: self.line(), cause }
    }

    /// The error for the latest word standing where `what` belongs.
    pub(crate) fn unexpected(&self, what: impl Display, word: &str) -> ReadError {
        if word == EMPTY_CELL {
            return self.error(format!("expected {what}, found an empty cell"));
        }
        let is_binary = word.contains(['\0', char::REPLACEMENT_CHARACTER]);
        let hint = if is_binary { "; save the file as UTF-8 text" } else { "" };
        self.error(format!("expected {what}, found {}{hint}", quoted(&word.replace('\u{a0}', " "))))
    }

    /// The line of the latest word. Counted on demand, which keeps reading fast.
    pub(crate) fn line(&self) -> usize {
        self.lines_before + line_at(self.text.as_bytes(), self.start)
    }

    #[cold]
    fn bad_integer(&self, what: &dyn Display, range: &RangeInclusive<i64>, word: &str) -> ReadError {
        let digits = word.strip_prefix(['-', '+']).unwrap_or(word);
        let is_all_digits = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        if !is_all_digits && whole_number(word).is_none() {
            return self.unexpected(format_args!("{what} (an integer)"), word);
        }
        let allowed = match (range.start(), range.end()) {
            (low, high) if low == high => low.to_string(),
            (low, high) => format!("from {low} to {high}"),
        };
        self.error(format!("{what} must be {allowed}, found {}", quoted(word)))
    }
}

impl<'a> Iterator for Words<'a> {
    type Item = &'a str;

    #[inline]
    fn next(&mut self) -> Option<&'a str> {
        let bytes = self.text.as_bytes();
        self.start = self.end + bytes[self.end..].iter().position(|byte| !byte.is_ascii_whitespace())?;
        let length = bytes[self.start..].iter().position(u8::is_ascii_whitespace);
        self.end = length.map_or(bytes.len(), |length| self.start + length);
        Some(&self.text[self.start..self.end])
    }
}

/// An integer, even as a spreadsheet writes it: `1.0`, `1,0` or `1E+05`.
#[inline]
pub(crate) fn whole_number(word: &str) -> Option<i64> {
    word.parse().ok().or_else(|| whole_decimal(word))
}

#[cold]
fn whole_decimal(word: &str) -> Option<i64> {
    /// Floating point holds every integer up to this.
    const MOST_EXACT: f64 = (1u64 << 53) as f64;
    // `1.000` and `1,000` are one in some countries, and a thousand in others.
    let may_be_grouped = word.split_once(['.', ',']).is_some_and(|(whole, decimals)| {
        decimals == "000" && (1..=3).contains(&whole.trim_start_matches(['-', '+', '0']).len())
    });
    let value: f64 = word.replace(',', ".").parse().ok()?;
    (!may_be_grouped && value.fract() == 0.0 && value.abs() < MOST_EXACT).then_some(value as i64)
}

/// Whether a word is meant as a number, well written or not.
pub(super) fn looks_numeric(word: &str) -> bool {
    word.strip_prefix(['-', '+']).unwrap_or(word).starts_with(|first: char| first.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_error_names_the_line_of_the_whole_file() {
        let mut words = Words::from_line("1\n\n2\nx", 10);
        words.nth(1);
        let error = words.integer("a size", 0..=9).unwrap_err();
        assert_eq!(error.to_string(), "line 13: expected a size (an integer), found \"x\"");
    }

    #[test]
    fn the_quick_reader_takes_a_whole_clean_line_or_nothing() {
        let after_first = |line: &str| {
            let text = format!("0\n{line}\nend");
            let mut words = Words::new(&text);
            words.next();
            (words.plain_line::<2>(&(1..=99)), words.next().map(String::from))
        };
        assert_eq!(after_first("07 99"), (Some([7, 99]), Some("end".into())));
        for line in ["7", "7 8 9", "7  8", "7 8 ", "7 0", "7 100", "7 8x", "7 -8", "7 99999999999999999999"] {
            assert_eq!(after_first(line), (None, Some("7".into())), "{line:?}");
        }
    }

    #[test]
    fn a_whole_number_may_have_decimals_or_an_exponent_unless_it_could_be_another() {
        for (word, value) in
            [("1.0", 1), ("7,00", 7), ("1E+05", 100_000), ("2.50e1", 25), ("0.000", 0), ("1234.000", 1234)]
        {
            assert_eq!(whole_number(word), Some(value), "{word}");
        }
        for word in ["1.5", "1.000", "12,000", "1,200", "1.000.000", "1e-1", "1e17", "inf", "NaN", "1e"] {
            assert_eq!(whole_number(word), None, "{word}");
        }
    }

    #[test]
    fn a_number_past_64_bits_is_out_of_range() {
        let error = Words::new("99999999999999999999").integer("n", 1..=5).unwrap_err();
        assert_eq!(error.cause, "n must be from 1 to 5, found \"99999999999999999999\"");
    }
}
