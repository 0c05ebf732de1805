//! The contest's input and answer files.

use std::str::FromStr;

use super::check::{MAX_VERTEX_COORDINATE, UNCOVERED, first_covers};
use crate::format::headings::is_header;
use crate::format::text::{self, line_at, push_line};
use crate::format::{AnswerFile, Contest, ReadError, Records, Words, plain_text};
use crate::line::{Dots, DotsError, MAX_COORDINATE, MAX_DOTS, Point, Polyline, score};
use crate::problem::{Place, Violation};

pub(crate) const CONTEST_DOTS: usize = 100_000;
const MAX_CONTEST_BYTES: usize = 15_000_000;

/// The files of IOI 2019's "Broken Line".
#[derive(Debug, Clone, Copy, Default)]
pub struct Line;

/// The text of an input file.
impl FromStr for Dots {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let plain = plain_text(text);
        let mut records = Records::below_title(text, &plain);
        let count = records.lone_integer("the dot count", 1..=MAX_DOTS as i64)?;
        records.skip_headers();
        records.headings.check_columns(&[&["x"], &["y"]])?;
        let coordinates = records.rest();
        let mut points = Vec::with_capacity((count as usize).min(plain.len() / 4));
        for number in 1..=count {
            points.push(read_dot(&mut records, number, count)?);
        }
        records.finish(format_args!("dot {count}, as its dot count says"))?;
        Self::new(points).map_err(|error| locate(error, coordinates))
    }
}

fn read_dot(records: &mut Records, number: i64, count: i64) -> Result<Point, ReadError> {
    let range = 1..=MAX_COORDINATE.into();
    if let Some([x, y]) = records.plain_record(&range) {
        return Ok([x as i32, y as i32]);
    }
    records.record(format_args!("dot {number}"), 2)?;
    let mut read =
        |axis| records.integer(format_args!("the {axis} of dot {number} of {count}"), range.clone());
    Ok([read('x')? as i32, read('y')? as i32])
}

/// The error with the lines of the dots that it is about.
fn locate(error: DotsError, coordinates: Words) -> ReadError {
    let DotsError::Shared { axis, first, second } = error else {
        return coordinates.error(error.to_string());
    };
    let mut earlier = coordinates.clone();
    let mut later = coordinates;
    let value = earlier.nth(2 * first + axis).unwrap_or_default();
    later.nth(2 * second + axis);
    later.error(format!("{error}, {value}: see line {} and line {}", earlier.line(), later.line()))
}

/// The number of vertices, and the words from the first of them on.
fn open_answer(plain: &str) -> Result<(i64, Words<'_>), ReadError> {
    let mut words = Words::new(plain);
    words.skip_title();
    let count = words.integer("the vertex count", 0..=i32::MAX.into())?;
    words.skip_lines(is_header);
    Ok((count, words))
}

fn read_vertex(words: &mut Words, number: i64, count: i64) -> Result<Point, ReadError> {
    let most = i64::from(MAX_VERTEX_COORDINATE);
    let mut read =
        |axis| words.integer(format_args!("the {axis} of vertex {number} of {count}"), -most..=most);
    Ok([read('x')? as i32, read('y')? as i32])
}

fn write_points(points: &[Point]) -> Vec<u8> {
    let mut out = Vec::with_capacity(21 * points.len() + 8);
    push_line(&mut out, [points.len()]);
    for &point in points {
        push_line(&mut out, point);
    }
    out
}

/// What the official checker would trip over. It skips any white space before a number. It needs a space
/// straight after an x, a line end straight after a y, and nothing after the last.
fn layout_fault(text: &str) -> Option<String> {
    let mut rest = text;
    let fault = |rest: &str, what: &str| {
        Some(format!("line {} {what}", line_at(text.as_bytes(), text.len() - rest.len())))
    };
    for index in 0..text.split_ascii_whitespace().count() {
        rest = rest.trim_ascii_start();
        let (number, after) =
            rest.split_at(rest.find(|c: char| c.is_ascii_whitespace()).unwrap_or(rest.len()));
        if !number.parse::<i64>().is_ok_and(|value| itoa::Buffer::new().format(value) == number) {
            return fault(rest, "has something that is not a plain number");
        }
        rest = after;
        if index % 2 == 1 && !rest.starts_with(' ') {
            return fault(rest, "needs a space straight after x");
        }
        if index % 2 == 0 && index > 0 && !rest.is_empty() {
            match rest.strip_prefix("\r\n").or(rest.strip_prefix('\n')) {
                Some(next_line) => rest = next_line,
                None => return fault(rest, "must end straight after y"),
            }
        }
    }
    if rest.is_empty() { None } else { fault(rest, "is blank, and nothing may follow the last vertex") }
}

impl Contest for Line {
    type Case = Dots;

    fn read_input(&self, text: &str) -> Result<Vec<Dots>, ReadError> {
        Ok(vec![text.parse()?])
    }

    fn write_input(&self, cases: &[Dots]) -> Vec<u8> {
        cases.first().map(|dots| write_points(dots.points())).unwrap_or_default()
    }

    fn read_answers(&self, text: &str) -> Result<AnswerFile<Polyline>, ReadError> {
        let plain = plain_text(text);
        let (count, mut words) = open_answer(&plain)?;
        let mut vertices = Vec::with_capacity((count as usize).min(plain.len() / 4));
        for number in 1..=count {
            vertices.push(read_vertex(&mut words, number, count)?);
        }
        words.finish(format_args!("vertex {count}, as its vertex count says"))?;
        Ok(AnswerFile::single(Polyline { vertices }))
    }

    fn write_answers(&self, _: Option<&str>, answers: &[(usize, &Polyline)]) -> Vec<u8> {
        answers.first().map(|(_, line)| write_points(&line.vertices)).unwrap_or_default()
    }

    /// The first vertex is on an axis, where no dot is.
    fn opens_like_answers(&self, text: &str) -> bool {
        let plain = plain_text(text);
        let Ok((count, mut words)) = open_answer(&plain) else { return false };
        let is_laid_out = |line: &str| line.split_ascii_whitespace().count() <= 2;
        let looks_right = words.peek_line().is_some_and(is_laid_out) || self.read_answers(text).is_ok();
        looks_right && read_vertex(&mut words, 1, count).is_ok_and(|vertex| vertex.contains(&0))
    }

    /// Damage seldom leaves a line that keeps the rules and misses most of the dots.
    fn mismatch(&self, invalid: &[(&Dots, &Polyline, &Violation)]) -> Option<String> {
        let &(dots, line, violation) = invalid.first()?;
        let missed = first_covers(dots, line).into_iter().filter(|&segment| segment == UNCOVERED).count();
        let is_for_other_dots = matches!(violation.place, Place::Item(_)) && 2 * missed >= dots.count();
        is_for_other_dots
            .then(|| format!("it answers another input: it misses {missed} of the {} dots", dots.count()))
    }

    fn form_fault(&self, bytes: &[u8], dots: &Dots) -> Option<String> {
        if dots.count() <= CONTEST_DOTS && bytes.len() > MAX_CONTEST_BYTES {
            return Some(format!("it has {} bytes, and the limit is {MAX_CONTEST_BYTES}", bytes.len()));
        }
        text::first_unplain_byte(bytes).or_else(|| layout_fault(&text::decode(bytes)))
    }

    fn score(&self, dots: &Dots, segments: u64) -> Option<f64> {
        // Rounded down, so that only full marks show as 10.
        score(dots.count(), segments).map(|points| (points * 1e6 + 1e-6).floor() / 1e6)
    }
}
