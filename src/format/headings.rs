//! The lines of a file that are not data: titles, headers and comments. None may contradict the order of the data.

use super::cells::{EMPTY_CELL, comments};
use super::words::{ReadError, Words, looks_numeric};

/// A title may have a date in it, but more numbers in a row than this could be data.
const MOST_NUMBERS_IN_A_ROW: usize = 2;
/// Words that say nothing of what a heading is about.
const FILLERS: [&str; 10] = ["a", "an", "the", "of", "per", "cost", "costs", "count", "piece", "pieces"];

/// The ways to name each of some columns or records, in the statement's order. The first way is the one shown.
pub(crate) type Names<'a> = &'a [&'a [&'a str]];

/// Whether a line of plain text may be skipped above the data.
pub(crate) fn is_title(line: &str) -> bool {
    // With comments gone, what starts with `#` is a spreadsheet's error.
    let is_value = |word: &str| word == EMPTY_CELL || word.starts_with('#') || looks_numeric(word);
    let are_values = Vec::from_iter(line.split_ascii_whitespace().map(is_value));
    are_values.contains(&false)
        && are_values.split(|is_value| !is_value).all(|run| run.len() <= MOST_NUMBERS_IN_A_ROW)
}

/// Whether a line of plain text may be skipped above any record.
pub(crate) fn is_header(line: &str) -> bool {
    is_title(line) && !line.split_ascii_whitespace().any(looks_numeric)
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Heading<'a> {
    pub(crate) line: usize,
    pub(crate) text: &'a str,
    /// A title or a comment, which can mention a column without being about it.
    is_prose: bool,
}

impl Heading<'_> {
    /// The places in `names` of all that it names, in its own order.
    fn named(&self, names: Names) -> Vec<usize> {
        let words = self.text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        let is_one_of = |word: &str, list: &[&str]| list.iter().any(|name| name.eq_ignore_ascii_case(word));
        let mut places = Vec::new();
        let mut other_words = 0;
        for word in words {
            match names.iter().position(|ways| is_one_of(word, ways)) {
                Some(place) if !places.contains(&place) => places.push(place),
                None if !is_one_of(word, &FILLERS) => other_words += 1,
                _ => {}
            }
        }
        if self.is_prose && other_words >= places.len() { Vec::new() } else { places }
    }

    pub(crate) fn is_numbered_title(&self) -> bool {
        self.is_prose && !self.text.starts_with('#')
    }

    /// The order in which it has these columns, if it names them all or all but one of many.
    pub(crate) fn columns(&self, columns: Names) -> Option<Vec<usize>> {
        Some(self.named(columns)).filter(|order| order.len() >= (columns.len() - 1).max(2))
    }
}

/// The comments of a file, and the titles and headers that have been skipped so far.
#[derive(Debug, Clone)]
pub(crate) struct Headings<'a>(Vec<Heading<'a>>);

impl<'a> Headings<'a> {
    /// `text` is the file as it was saved.
    pub(crate) fn of(text: &'a str) -> Self {
        Self(comments(text).map(|(line, text)| Heading { line, text, is_prose: true }).collect())
    }

    /// Takes the lines ahead of `words` that `is_heading` accepts.
    pub(crate) fn skip(&mut self, words: &mut Words<'a>, is_heading: impl Fn(&str) -> bool) {
        let skipped = words.skip_lines(is_heading).into_iter().filter(|(_, text)| !text.trim().is_empty());
        self.0.extend(skipped.map(|(line, text)| Heading { line, text, is_prose: !is_header(text) }));
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &Heading<'a>> {
        self.0.iter()
    }

    /// Fails if any heading has these columns in another order.
    pub(crate) fn check_columns(&self, columns: Names) -> Result<(), ReadError> {
        for heading in self.iter() {
            if let Some(order) = heading.columns(columns).filter(|order| !order.is_sorted()) {
                let (found, read) = (listed(columns, order), listed(columns, 0..columns.len()));
                let cause = format!("the header has the columns {found}, and they are read as {read}");
                return Err(ReadError { line: heading.line, cause });
            }
        }
        Ok(())
    }

    /// Fails if a heading on these lines names some of `records`, and does not go on from the one at `place`.
    pub(crate) fn check_label(
        &self,
        lines: std::ops::RangeInclusive<usize>,
        records: Names,
        place: usize,
    ) -> Result<(), ReadError> {
        for heading in self.iter().filter(|heading| lines.contains(&heading.line)) {
            let named = heading.named(records);
            if !named.is_empty() && !(named.contains(&place) && named.is_sorted()) {
                let (found, read) = (listed(records, named), listed(records, 0..records.len()));
                let cause = format!(
                    "the label says {found} where {} is due; the statement's order is {read}",
                    records[place][0]
                );
                return Err(ReadError { line: heading.line, cause });
            }
        }
        Ok(())
    }
}

fn listed(names: Names, places: impl IntoIterator<Item = usize>) -> String {
    Vec::from_iter(places.into_iter().map(|place| names[place][0])).join(" ")
}
