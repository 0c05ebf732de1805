//! Random cases in the families of the 2015 contest file.

use std::ops::RangeInclusive;

use rand::RngExt;
use rand::seq::SliceRandom;

use super::rules::files::{MAX_CASES, MAX_PIECES};
use super::{Pieces, Shape};
use crate::generate::{Generate, GenerateError, Rng, checked_size, seeded, unknown_family};

const FAMILIES: [&str; 11] = [
    "contest",
    "classes",
    "one-shape",
    "two-shapes",
    "all-tiny",
    "one-large",
    "two-large",
    "all-medium",
    "all-large",
    "skew",
    "uniform",
];
const CONTEST_CASES: usize = 300;

type Span = RangeInclusive<u32>;
const NONE: Span = 0..=0;
const TINY: Span = 1..=8;
const SMALL: Span = 20..=30;
const MEDIUM: Span = 50..=100;
const LARGE: Span = 200..=300;

impl Generate for Pieces {
    const FAMILIES: &'static [&'static str] = &FAMILIES;

    fn generate(family: &str, size: Option<usize>, seed: u64) -> Result<Vec<Self>, GenerateError> {
        cases(family, size, &mut seeded(seed))
    }
}

fn cases(family: &str, size: Option<usize>, rng: &mut Rng) -> Result<Vec<Pieces>, GenerateError> {
    let size = checked_size(size.unwrap_or(CONTEST_CASES), MAX_CASES, "cases")?;
    let family = family.replace('_', "-");
    // Of every 15 contest cases, six are `classes` and nine come from one other family each.
    let contest_mix = ["classes"; 5].into_iter().chain(FAMILIES[1..].iter().copied());
    let mut families: Vec<&str> = contest_mix
        .cycle()
        .map(|mixed| if family == "contest" { mixed } else { &family })
        .take(size)
        .collect();
    families.shuffle(rng);
    let cases = families.into_iter().map(|family| case(family, rng)).collect::<Result<Vec<_>, _>>()?;
    match cases.iter().map(Pieces::total).sum::<u32>() {
        total if total > MAX_PIECES => Err(GenerateError::TooLarge(format!(
            "that makes {total} pieces, and a file may have {MAX_PIECES}; lower the size"
        ))),
        _ => Ok(cases),
    }
}

fn case(family: &str, rng: &mut Rng) -> Result<Pieces, GenerateError> {
    loop {
        let counts = spans(family, rng)?.map(|span| rng.random_range(span));
        if let Some(pieces) = Pieces::new(counts).ok().filter(|pieces| pieces.total() > 0) {
            return Ok(pieces);
        }
    }
}

/// The range that each count is drawn from.
fn spans(family: &str, rng: &mut Rng) -> Result<[Span; 7], GenerateError> {
    let mut pick = |choices: &[Span]| choices[rng.random_range(0..choices.len())].clone();
    let (large_count, rest) = match family {
        "classes" => return Ok([(); 7].map(|()| pick(&[NONE, TINY, SMALL, LARGE]))),
        "skew" => {
            let mut spans =
                [pick(&[NONE, MEDIUM]), NONE, NONE, NONE, NONE, NONE, pick(&[NONE, TINY, TINY, SMALL])];
            let (skew, cap) = if rng.random() { (Shape::Z, Shape::J) } else { (Shape::S, Shape::L) };
            (spans[skew as usize], spans[cap as usize]) = (290..=300, MEDIUM);
            return Ok(spans);
        }
        "one-shape" => (1, NONE),
        "two-shapes" => (2, NONE),
        "all-tiny" => (0, TINY),
        "one-large" => (1, TINY),
        "two-large" => (2, TINY),
        "all-medium" => (0, MEDIUM),
        "all-large" => (0, LARGE),
        "uniform" => (0, 0..=300),
        _ => return Err(unknown_family(family, &FAMILIES)),
    };
    let mut spans = std::array::from_fn(|index| if index < large_count { LARGE } else { rest.clone() });
    spans.shuffle(rng);
    Ok(spans)
}
