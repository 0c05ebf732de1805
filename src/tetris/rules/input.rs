//! Reads an input: the contest's file, or the seven counts of a lone case.

use std::str::FromStr;

use super::files::{KEYWORD, MAX_CASES, MAX_PIECES};
use crate::format::headings::{Headings, Names, is_title};
use crate::format::text::counted;
use crate::format::{ReadError, Records, Words, lines, plain_text, whole_number, without_comment};
use crate::tetris::{MAX_COUNT, Pieces, Tetris};

/// The statement's own names of the seven counts.
const NUMBERED_COLUMNS: Names = &[&["n1"], &["n2"], &["n3"], &["n4"], &["n5"], &["n6"], &["n7"]];
/// Above a lone case, the keyword with one of these is a title.
const YEARS: std::ops::Range<i64> = 2000..2100;
/// By shape.
const LETTERS: Names = &[&["I"], &["L"], &["J"], &["Z"], &["S"], &["T"], &["O"]];

/// One case as its seven counts, in the order I, L, J, Z, S, T, O.
impl FromStr for Pieces {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Tetris::default().read_lone_case(text, Records::below_title(text, &plain_text(text)))
    }
}

/// The words after the keyword, if a line starts with it.
fn after_keyword(line: &str) -> Option<Words<'_>> {
    let mut words = Words::new(line);
    words.next()?.eq_ignore_ascii_case(KEYWORD).then_some(words)
}

impl Tetris {
    pub(super) fn read_cases(&self, text: &str) -> Result<Vec<Pieces>, ReadError> {
        let plain = plain_text(text);
        let is_keyword_alone = |line: &str| after_keyword(line).is_some_and(|rest| rest.peek().is_none());
        let has_keyword_alone = plain.lines().any(is_keyword_alone);
        // `Zlaganje 2015` is a title above the keyword, or above a lone case. Otherwise it gives the number of cases.
        let announced = |line: &str| after_keyword(line)?.next().and_then(whole_number);
        let is_opening =
            |line: &str| if has_keyword_alone { is_keyword_alone(line) } else { announced(line).is_some() };
        let lone = Records::below_title(text, &plain);
        let is_one_row = lone.rest().peek_line().is_some_and(|row| row.split_ascii_whitespace().count() == 7)
            && lone.rest().take(8).count() == 7;
        let announces_cases = plain.lines().filter_map(announced).any(|number| !YEARS.contains(&number));
        if is_one_row && !has_keyword_alone && !announces_cases {
            return Ok(vec![self.read_lone_case(text, lone)?]);
        }

        let (mut words, mut headings) = (Words::new(&plain), Headings::of(text));
        headings.skip(&mut words, |line| is_title(line) && !is_opening(line));
        let word = words.word(format_args!("the word {KEYWORD}"))?;
        if word.eq_ignore_ascii_case(KEYWORD) {
            return self.read_numbered_cases(Records::new(words, headings));
        }
        let mut error = words.unexpected(format_args!("the word {KEYWORD}"), word);
        let counts = self.shapes.0.map(|shape| shape.to_string()).join(" ");
        error.cause += &format!("; a lone case is just seven counts, of {counts}");
        Err(error)
    }

    fn read_numbered_cases(&self, mut records: Records) -> Result<Vec<Pieces>, ReadError> {
        let total = records.lone_integer("the number of cases", 1..=MAX_CASES as i64)?;
        records.skip_headers();
        self.check_columns(&records.headings)?;
        let mut cases = Vec::new();
        let mut piece_count = 0;
        for number in 1..=total {
            records.record(format_args!("case {number}"), 8)?;
            records.integer(format_args!("the number of case {number} of {total}"), number..=number)?;
            let case = self.read_counts(&mut records, number)?;
            piece_count += case.total();
            if piece_count > MAX_PIECES {
                return Err(records
                    .error(format!("case {number} takes the file past the limit of {MAX_PIECES} pieces")));
            }
            cases.push(case);
        }
        records.finish(format_args!("the {} that it announces", counted(cases.len(), "case")))?;
        Ok(cases)
    }

    /// No count of cases guards a lone one, so its header must fit it, and nothing may stand between them.
    fn read_lone_case(&self, text: &str, mut records: Records) -> Result<Pieces, ReadError> {
        self.check_columns(&records.headings)?;
        let pieces = self.read_counts(&mut records, 1)?;
        let line = records.rest().line();
        records.finish("the seven counts")?;

        let row = without_comment(lines(text).nth(line - 1).unwrap_or_default());
        let ends_in_empty_cell = row.trim_end_matches([' ', '"']).ends_with([',', ';', '\t']);
        for heading in records.headings.iter().filter(|heading| heading.line < line) {
            let cells =
                Vec::from_iter(heading.text.split([' ', ',', ';', '\t']).filter(|cell| !cell.is_empty()));
            let is_header = [LETTERS, NUMBERED_COLUMNS].iter().any(|names| heading.columns(names).is_some());
            if cells.len() == 8
                && (ends_in_empty_cell || (is_header && cells[0] != "#" && cells[7].len() <= 2))
            {
                let cause =
                    format!("line {} has eight columns, and this row has an empty cell", heading.line);
                return Err(ReadError { line, cause });
            }
            let is_between = |other: usize| is_header && heading.line < other && other < line;
            if let Some(row) =
                records.headings.iter().find(|other| is_between(other.line) && other.is_numbered_title())
            {
                return Err(ReadError {
                    line: row.line,
                    cause: "expected seven counts below the header".into(),
                });
            }
        }
        Ok(pieces)
    }

    fn read_counts(&self, records: &mut Records, number: i64) -> Result<Pieces, ReadError> {
        let mut counts = [0; 7];
        for shape in self.shapes.0 {
            let what = format_args!("the count of {shape} in case {number}");
            counts[shape as usize] = records.integer(what, 0..=MAX_COUNT.into())? as u32;
        }
        Ok(Pieces::new(counts).expect("each count was read in range"))
    }

    fn check_columns(&self, headings: &Headings) -> Result<(), ReadError> {
        let advise =
            |error: ReadError| ReadError { cause: error.cause + "; --shapes sets the order", ..error };
        headings.check_columns(&self.shapes.0.map(|shape| LETTERS[shape as usize])).map_err(advise)?;
        headings.check_columns(NUMBERED_COLUMNS)
    }
}
