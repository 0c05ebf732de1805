//! The one token reader behind every input and answer file.

use std::borrow::Cow;
use std::fmt::Display;
use std::ops::RangeInclusive;

/// Why a file could not be read, and where.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct ReadError {
    /// Counted from 1.
    pub line: usize,
    pub cause: String,
}

/// A file's text: UTF-8, or whatever its byte-order mark says.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// The start of a piece of the user's text, quoted so that it is safe to print.
pub fn quoted(text: &str) -> String {
    const SHOWN: usize = 30;
    let start: String = text.chars().take(SHOWN).collect();
    let more = if start.len() < text.len() { "…" } else { "" };
    format!("{start:?}{more}")
}

/// "1 case", "2 cases".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// The line and the description of the first byte that a plain ASCII token reader would trip over.
pub(crate) fn first_unplain_byte(bytes: &[u8]) -> Option<String> {
    let at = bytes.iter().position(|&byte| {
        matches!(byte, b',' | b';') || !(byte.is_ascii_graphic() || byte.is_ascii_whitespace())
    })?;
    let line = 1 + bytes[..at].iter().filter(|&&byte| byte == b'\n').count();
    let what = match bytes[at] {
        b',' => "a comma",
        b';' => "a semicolon",
        _ => "a byte-order mark or another character that is not plain ASCII",
    };
    Some(format!("line {line} has {what}"))
}

fn is_separator(byte: u8) -> bool {
    byte.is_ascii_whitespace() || matches!(byte, b',' | b';')
}

/// The words of a text, separated by white space, commas or semicolons.
#[derive(Debug, Clone)]
pub struct Tokens<'a> {
    text: &'a str,
    /// Where the latest token starts.
    start: usize,
    /// Where the unread text starts.
    end: usize,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, start: 0, end: 0 }
    }

    /// The next token, left unread.
    pub fn peek(&self) -> Option<&'a str> {
        self.clone().next()
    }

    /// The next token, which must exist.
    pub fn word(&mut self, what: impl Display) -> Result<&'a str, ReadError> {
        self.next().ok_or_else(|| self.error(format!("expected {what}, but the file ends")))
    }

    /// Reads `keyword`, in any letter case.
    pub fn keyword(&mut self, keyword: &str) -> Result<(), ReadError> {
        let what = format!("the word {keyword}");
        match self.word(&what)? {
            word if word.eq_ignore_ascii_case(keyword) => Ok(()),
            word => Err(self.unexpected(what, word)),
        }
    }

    /// Reads an integer in `range`.
    #[inline]
    pub fn integer(&mut self, what: impl Display, range: RangeInclusive<i64>) -> Result<i64, ReadError> {
        let word = self.word(&what)?;
        match word.parse() {
            Ok(value) if range.contains(&value) => Ok(value),
            _ => Err(self.bad_integer(&what, &range, word)),
        }
    }

    /// Fails if anything follows `last`.
    pub fn finish(&mut self, last: impl Display) -> Result<(), ReadError> {
        match self.next() {
            None => Ok(()),
            Some(word) => Err(self.unexpected(format_args!("the file to end after {last}"), word)),
        }
    }

    /// An error at the latest token.
    pub fn error(&self, cause: String) -> ReadError {
        ReadError { line: self.line(), cause }
    }

    /// The error for the latest token, `word`, standing where `what` belongs.
    pub fn unexpected(&self, what: impl Display, word: &str) -> ReadError {
        let opens_file = self.text[..self.start].bytes().all(is_separator);
        let hint = if word.contains(['\0', char::REPLACEMENT_CHARACTER]) {
            "; save the file as UTF-8 text"
        } else if opens_file && word.parse::<f64>().is_err() {
            "; if this is a title or a header above the data, remove it"
        } else {
            ""
        };
        self.error(format!("expected {what}, found {}{hint}", quoted(word)))
    }

    /// The line of the latest token. Counted on demand, which keeps reading fast.
    pub fn line(&self) -> usize {
        let before = &self.text[..self.start];
        1 + before.matches(['\n', '\r']).count() - before.matches("\r\n").count()
    }

    #[cold]
    fn bad_integer(&self, what: &dyn Display, range: &RangeInclusive<i64>, word: &str) -> ReadError {
        let digits = word.strip_prefix(['-', '+']).unwrap_or(word);
        if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return self.unexpected(format_args!("{what} (an integer)"), word);
        }
        let (low, high) = (range.start(), range.end());
        let allowed = if low == high { low.to_string() } else { format!("from {low} to {high}") };
        self.error(format!("{what} must be {allowed}, found {}", quoted(word)))
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = &'a str;

    #[inline]
    fn next(&mut self) -> Option<&'a str> {
        let bytes = self.text.as_bytes();
        let start = self.end + bytes[self.end..].iter().position(|&byte| !is_separator(byte))?;
        let length = bytes[start..].iter().position(|&byte| is_separator(byte));
        (self.start, self.end) = (start, length.map_or(bytes.len(), |length| start + length));
        Some(&self.text[self.start..self.end])
    }
}

/// Appends a line of integers separated by spaces.
pub(crate) fn push_line<N: itoa::Integer>(out: &mut Vec<u8>, numbers: impl IntoIterator<Item = N>) {
    let mut digits = itoa::Buffer::new();
    for (index, number) in numbers.into_iter().enumerate() {
        if index > 0 {
            out.push(b' ');
        }
        out.extend_from_slice(digits.format(number).as_bytes());
    }
    out.push(b'\n');
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_separator_splits_tokens() {
        let words: Vec<_> = Tokens::new("1,2;\t3\r\n\r\n-4 ,5\r6").collect();
        assert_eq!(words, ["1", "2", "3", "-4", "5", "6"]);
    }

    #[test]
    fn errors_count_lines_under_every_line_end() {
        for text in ["1\n\n2\nx", "1\r\n\r\n2\r\nx", "1\r\r2\rx"] {
            let mut tokens = Tokens::new(text);
            tokens.nth(1);
            let error = tokens.integer("a size", 0..=9).unwrap_err();
            assert_eq!(error.to_string(), "line 4: expected a size (an integer), found \"x\"");
        }
    }

    #[test]
    fn a_number_past_64_bits_is_out_of_range() {
        let error = Tokens::new("99999999999999999999").integer("n", 1..=5).unwrap_err();
        assert_eq!(error.cause, "n must be from 1 to 5, found \"99999999999999999999\"");
    }
}
