//! Small helpers for text that is read or shown.

use std::borrow::Cow;

/// A file's text: UTF-8, or whatever its byte-order mark says.
pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// The start of a piece of the user's text, quoted so that it is safe to print.
pub(crate) fn quoted(text: &str) -> String {
    const SHOWN: usize = 30;
    let start: String = text.chars().take(SHOWN).collect();
    let more = if start.len() < text.len() { "…" } else { "" };
    format!("{start:?}{more}")
}

/// "1 case", "2 cases".
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// The line and the description of the first byte that a contest's plain ASCII reader would trip over.
pub(crate) fn first_unplain_byte(bytes: &[u8]) -> Option<String> {
    let is_plain = |byte: u8| byte.is_ascii_graphic() || byte.is_ascii_whitespace();
    let at = bytes.iter().position(|&byte| b",;\"#".contains(&byte) || !is_plain(byte))?;
    let what = match bytes[at] {
        b',' => "a comma",
        b';' => "a semicolon",
        b'"' => "a quotation mark",
        b'#' => "a comment",
        _ => "a byte-order mark or another character that is not plain ASCII",
    };
    Some(format!("line {} has {what}", line_at(bytes, at)))
}

/// The number of the line that holds this byte, from 1.
pub(crate) fn line_at(bytes: &[u8], at: usize) -> usize {
    1 + bytes[..at].iter().filter(|&&byte| byte == b'\n').count()
}

/// The first line of `text` whose words are not those of the same line of `clean`. Blank lines are ignored.
pub(crate) fn first_line_unlike(text: &str, clean: &str) -> Option<usize> {
    let mut clean_lines = clean.lines().filter(|line| !line.is_empty());
    let lines = text.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty());
    for (line, number) in lines {
        let expected = clean_lines.next().unwrap_or_default();
        if !line.split_ascii_whitespace().eq(expected.split_ascii_whitespace()) {
            return Some(number);
        }
    }
    None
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
