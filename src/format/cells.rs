//! Turns text as editors and spreadsheets save it into plain lines of words.

use std::borrow::Cow;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

/// The word that stands for an empty cell between two others.
pub(super) const EMPTY_CELL: &str = "\"\"";
/// Stands for a space inside a cell, which keeps the cell one word.
const INNER_SPACE: &str = "\u{a0}";
/// A row is split at the first of these that it has. A comma may be inside a number, so it comes last.
const SEPARATORS: [u8; 4] = *b";\t, ";

/// What a spreadsheet puts in a cell that it cannot work out. That is a cell, and no comment.
const ERROR_CELLS: [&str; 7] = ["#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#NULL!"];

/// The same lines without comments, each cell a word, and only spaces between the words.
///
/// An empty cell between two others stays as a word that is no number, and so does a cell such as
/// `1,200`. Neither can shift the numbers after it.
pub(crate) fn plain_text(text: &str) -> Cow<'_, str> {
    let is_special = |byte: u8| !byte.is_ascii() || matches!(byte, b',' | b';' | b'\t' | b'"' | b'#' | b'\r');
    if !text.bytes().fold(false, |any, byte| any | is_special(byte)) {
        return Cow::Borrowed(text);
    }
    let mut readers = SEPARATORS.map(|separator| ReaderBuilder::new().delimiter(separator).build());
    let mut plain = String::with_capacity(text.len() + 1);
    for line in lines(text) {
        let row = without_comment(line);
        let kind = SEPARATORS.iter().position(|&separator| row.as_bytes().contains(&separator));
        let kind = kind.unwrap_or(SEPARATORS.len() - 1);
        let cells = split(row, &mut readers[kind]);
        push_words(&cells, SEPARATORS[kind], &mut plain);
        plain.push('\n');
    }
    Cow::Owned(plain)
}

/// The lines of a text, whatever ends them.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.split('\r'))
}

/// Each comment, with the number of its line.
pub(super) fn comments(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let ends =
        lines(if text.contains('#') { text } else { "" }).map(|line| &line[without_comment(line).len()..]);
    (1..).zip(ends).filter(|(_, comment)| !comment.is_empty())
}

pub(crate) fn without_comment(line: &str) -> &str {
    let starts_comment = |&at: &usize| !ERROR_CELLS.iter().any(|cell| line[at..].starts_with(cell));
    &line[..line.match_indices('#').map(|(at, _)| at).find(starts_comment).unwrap_or(line.len())]
}

/// The row's cells without their quotes, each followed by a line end.
fn split(row: &str, reader: &mut Reader) -> String {
    let mut rest = row.as_bytes();
    let mut cells = vec![0; rest.len() + 2];
    let mut length = 0;
    reader.reset();
    loop {
        let (result, read, written) = reader.read_field(rest, &mut cells[length..]);
        rest = &rest[read..];
        length += written;
        match result {
            ReadFieldResult::InputEmpty => {}
            ReadFieldResult::Field { .. } => {
                cells[length] = b'\n';
                length += 1;
            }
            ReadFieldResult::OutputFull | ReadFieldResult::End => break,
        }
    }
    String::from_utf8_lossy(&cells[..length]).into_owned()
}

fn push_words(cells: &str, separator: u8, plain: &mut String) {
    // A spreadsheet pads short rows with empty cells.
    let cells = cells.trim();
    let is_spaced_row = matches!(separator, b' ' | b'\t') || !cells.contains('\n');
    for cell in cells.lines().map(str::trim) {
        if cell.is_empty() && separator != b' ' {
            plain.push_str(EMPTY_CELL);
        }
        let is_many_words = is_spaced_row && (separator == b' ' || !has_grouped_digits(cell));
        for (index, word) in cell.split_whitespace().enumerate() {
            if index > 0 {
                plain.push_str(if is_many_words { " " } else { INNER_SPACE });
            }
            // The reader leaves the quotes of a cell that starts with a space.
            plain.push_str(word.strip_prefix('"').and_then(|word| word.strip_suffix('"')).unwrap_or(word));
        }
        plain.push(' ');
    }
}

/// Whether a cell may be one number with spaces between its thousands.
fn has_grouped_digits(cell: &str) -> bool {
    let mut groups = cell.split_whitespace();
    groups.next().is_some_and(|first| first.len() <= 3) && groups.all(|group| group.len() == 3)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn words(text: &str) -> Vec<Vec<String>> {
        let of_line = |line: &str| line.split_ascii_whitespace().map(String::from).collect();
        plain_text(text).lines().map(of_line).collect()
    }

    #[test]
    fn every_way_to_separate_cells_gives_the_same_words() {
        for row in [
            "1 20 3",
            "1,20,3,,",
            ",1, 20, 3",
            "1;20;3;",
            "\t1\t20 3",
            "\"1\",\"20\", \"3\"",
            "\"1\"  \"20\" \"3\"",
            "\"1 20 3\",,",
            "1\u{a0}20\u{202f}3",
            "1 20 3 # four, five",
        ] {
            assert_eq!(words(row), [["1", "20", "3"]], "{row:?}");
        }
    }

    #[test]
    fn a_cell_never_vanishes_or_becomes_two_numbers() {
        assert_eq!(words("1,,3"), [["1", EMPTY_CELL, "3"]]);
        assert_eq!(words("1,200\t\t3"), [["1,200", EMPTY_CELL, "3"]]);
        assert_eq!(words("\"1,200\",3"), [["1,200", "3"]]);
        assert_eq!(words("#DIV/0!,3 # four"), [["#DIV/0!", "3"]]);
        assert_eq!(words("1 200;"), [["1\u{a0}200"]]);
        assert_eq!(words("1 1,200 3"), [["1\u{a0}1", "200\u{a0}3"]]);
    }

    #[test]
    fn every_line_end_counts_once() {
        for text in ["1\n\n2", "1\r\n\r\n2", "1\r\r2", "1\n,,\n2"] {
            assert_eq!(words(text), [vec!["1"], vec![], vec!["2"]], "{text:?}");
        }
    }
}
