//! The lines of a file that are not data: titles, headers and comments. None may contradict the order of the data.

use indexmap::IndexSet;

use super::cells::{EMPTY_CELL, comments};
use super::words::{ReadError, Words, looks_numeric};

/// A title may have a date and a time in it. A line with more numbers could be data.
const MOST_NUMBERS_IN_A_TITLE: usize = 2;

/// The ways to name each of some columns or records, in the statement's order. The first way is the one shown.
pub(crate) type Names<'a> = &'a [&'a [&'a str]];

/// With comments gone, what starts with `#` is a spreadsheet's error.
fn is_missing(cell: &str) -> bool {
    cell == EMPTY_CELL || cell.starts_with('#')
}

/// Whether a cell has a number that is no part of a name such as `n1`, or stands for one.
fn is_value(cell: &str) -> bool {
    is_missing(cell)
        || cell.split(|c: char| !c.is_alphanumeric()).any(|part| part.starts_with(char::is_numeric))
}

/// Whether a line of plain text may be skipped above the data.
pub(crate) fn is_title(line: &str) -> bool {
    let cells = line.split_ascii_whitespace();
    cells.clone().any(|cell| !is_missing(cell) && !looks_numeric(cell))
        && cells.filter(|cell| is_value(cell)).count() <= MOST_NUMBERS_IN_A_TITLE
}

/// Whether a line of plain text may be skipped above any record.
pub(crate) fn is_header(line: &str) -> bool {
    is_title(line) && !line.split_ascii_whitespace().any(looks_numeric)
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Heading<'a> {
    pub(crate) line: usize,
    pub(crate) text: &'a str,
}

impl Heading<'_> {
    /// For each word in turn, its place in `names`. `nI` counts as I, and `IJLOSTZ` as seven words.
    fn mentions(&self, names: Names) -> Vec<Option<usize>> {
        let place =
            |word: &str| names.iter().position(|ways| ways.iter().any(|way| way.eq_ignore_ascii_case(word)));
        let words = self.text.split(|c: char| !c.is_alphanumeric() && !"'’".contains(c));
        let of_word = |word: &str| {
            let letters = Vec::from_iter(word.split_inclusive(|_| true).map(place));
            if letters.len() == names.len() && !letters.contains(&None) {
                return letters;
            }
            vec![place(word).or_else(|| place(word.trim_start_matches(char::is_lowercase)))]
        };
        words.map(|word| word.trim_matches('\'')).filter(|word| !word.is_empty()).flat_map(of_word).collect()
    }

    /// The places in `names` of all that it names, in its own order.
    fn named(&self, names: Names) -> Vec<usize> {
        IndexSet::<usize>::from_iter(self.mentions(names).into_iter().flatten()).into_iter().collect()
    }

    pub(crate) fn is_numbered_title(&self) -> bool {
        !self.text.starts_with('#') && !is_header(self.text)
    }

    /// The order in which it lists these columns: all but one of many, or two side by side.
    pub(crate) fn columns(&self, columns: Names) -> Option<Vec<usize>> {
        if columns.len() == 2 {
            let pair =
                |pair: &[Option<usize>]| Some(vec![pair[0]?, pair[1]?]).filter(|pair| pair[0] != pair[1]);
            return self.mentions(columns).windows(2).find_map(pair);
        }
        // A sentence may name some of the columns before it lists them.
        let mentions = Vec::from_iter(self.mentions(columns).into_iter().flatten());
        let in_order = Vec::from_iter(0..columns.len());
        let has_list = mentions.windows(columns.len()).any(|list| list == in_order);
        Some(if has_list { in_order } else { self.named(columns) })
            .filter(|order| order.len() + 1 >= columns.len())
    }
}

/// The comments of a file, and the titles and headers that have been skipped so far.
#[derive(Debug, Clone)]
pub(crate) struct Headings<'a>(Vec<Heading<'a>>);

impl<'a> Headings<'a> {
    /// `text` is the file as it was saved.
    pub(crate) fn of(text: &'a str) -> Self {
        Self(comments(text).map(|(line, text)| Heading { line, text }).collect())
    }

    /// Takes the lines ahead of `words` that `is_heading` accepts.
    pub(crate) fn skip(&mut self, words: &mut Words<'a>, is_heading: impl Fn(&str) -> bool) {
        let skipped = words.skip_lines(is_heading).into_iter().filter(|(_, text)| !text.trim().is_empty());
        self.0.extend(skipped.map(|(line, text)| Heading { line, text }));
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
            // A label may go on to mention another record, as in "upgrade of a settlement".
            let is_about_it = named.first().is_none_or(|&first| first == place) && named.len() <= 2;
            if !(is_about_it || (named.contains(&place) && named.is_sorted())) {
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
