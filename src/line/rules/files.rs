//! The contest's input and answer files.

use std::ops::RangeInclusive;

use super::check::MAX_VERTEX_COORDINATE;
use super::score;
use crate::format::text::{self, ReadError, Tokens, push_line};
use crate::line::{Dots, DotsError, MAX_COORDINATE, MAX_DOTS, Point, Polyline, generate};
use crate::problem::{AnswerFile, Contest, Rng};

pub(crate) const CONTEST_DOTS: usize = 100_000;
const MAX_CONTEST_BYTES: usize = 15_000_000;

/// The files of IOI 2019's "Broken Line".
#[derive(Debug, Clone, Copy, Default)]
pub struct Line;

/// Reads a count and that many points.
fn read_points(
    text: &str,
    noun: &str,
    counts: RangeInclusive<i64>,
    range: RangeInclusive<i32>,
) -> Result<Vec<Point>, ReadError> {
    let mut tokens = Tokens::new(text);
    let count = tokens.integer(format_args!("the {noun} count"), counts)?;
    let mut points = Vec::with_capacity((count as usize).min(text.len() / 4));
    for number in 1..=count {
        let mut read = |axis| {
            tokens.integer(
                format_args!("the {axis} of {noun} {number} of {count}"),
                i64::from(*range.start())..=i64::from(*range.end()),
            )
        };
        points.push([read('x')? as i32, read('y')? as i32]);
    }
    tokens.finish(format_args!("{noun} {count}, as its {noun} count says"))?;
    Ok(points)
}

fn write_points(points: &[Point]) -> Vec<u8> {
    let mut out = Vec::with_capacity(21 * points.len() + 8);
    push_line(&mut out, [points.len()]);
    points.iter().for_each(|&point| push_line(&mut out, point));
    out
}

impl Contest for Line {
    type Case = Dots;

    const FAMILIES: &'static [&'static str] = &generate::FAMILIES;

    fn read_input(&self, text: &str) -> Result<Vec<Dots>, ReadError> {
        let points = read_points(text, "dot", 1..=MAX_DOTS as i64, 1..=MAX_COORDINATE)?;
        Dots::new(points).map(|dots| vec![dots]).map_err(|error| {
            let DotsError::Shared { axis, first, second } = error else {
                return Tokens::new(text).error(error.to_string());
            };
            let [mut earlier, mut later] = [(); 2].map(|()| Tokens::new(text));
            let value = earlier.nth(1 + 2 * first + axis).unwrap_or_default();
            later.nth(1 + 2 * second + axis);
            later.error(format!("{error}, {value}: see line {} and line {}", earlier.line(), later.line()))
        })
    }

    fn read_answers(&self, text: &str, _: usize) -> Result<AnswerFile<Polyline>, ReadError> {
        let vertices =
            read_points(text, "vertex", 0..=i32::MAX.into(), -MAX_VERTEX_COORDINATE..=MAX_VERTEX_COORDINATE)?;
        Ok(AnswerFile::single(Polyline { vertices }))
    }

    fn write_answers(&self, _: Option<&str>, answers: &[(usize, &Polyline)]) -> Vec<u8> {
        answers.first().map(|(_, line)| write_points(&line.vertices)).unwrap_or_default()
    }

    fn form_fault(&self, bytes: &[u8], dots: &Dots) -> Option<String> {
        if dots.count() <= CONTEST_DOTS && bytes.len() > MAX_CONTEST_BYTES {
            return Some(format!("it has {} bytes, and the limit is {MAX_CONTEST_BYTES}", bytes.len()));
        }
        text::first_unplain_byte(bytes).or_else(|| {
            let text = text::decode(bytes);
            let clean = write_points(&self.read_answers(&text, 1).ok()?.answers.pop()?.1.vertices);
            let mut clean_lines = clean.trim_ascii_end().split(|&byte| byte == b'\n');
            let (line, number) =
                text.lines().zip(1..).find(|(line, _)| clean_lines.next() != Some(line.as_bytes()))?;
            Some(match line.trim() {
                "" => format!("line {number} is blank"),
                trimmed if trimmed != line => format!("line {number} has a leading or trailing space"),
                _ => format!("line {number} is not one count, or two plain numbers with one space between"),
            })
        })
    }

    fn score(&self, dots: &Dots, segments: u64) -> Option<String> {
        // Rounded down, so that only full marks show as 10.
        score::score(dots.count(), segments)
            .map(|points| format!("score {} of 10", (points * 1e6 + 1e-6).floor() / 1e6))
    }

    fn generate(&self, family: &str, size: Option<usize>, rng: &mut Rng) -> Result<Vec<u8>, String> {
        generate::points(family, size, rng).map(|points| write_points(&points))
    }
}
