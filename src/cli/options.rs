//! Options that several commands share, and the parsers of option values.

use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

use crate::Contest;
use crate::budget::Signal;
use crate::catan::Thresholds;
use crate::memory::default_limit;
use crate::run::Statistics;
use crate::store::Limits;
use anyhow::{Context, Result, ensure};
use clap::Args;

use super::problems::Supported;

/// How an answer file is written.
#[derive(Debug, Args)]
pub(super) struct Writing {
    /// Discard what the output and the report hold for these cases
    #[arg(long)]
    pub(super) fresh: bool,
    /// Tetris: the contestant's code [default: the one in the output or a start file, else 0]
    #[arg(long, value_parser = parse_code, display_order = 101)]
    code: Option<String>,
}

impl Writing {
    pub(super) fn code<C: Contest>(&self) -> Result<Option<String>> {
        ensure!(self.code.is_none() || C::MANY_CASES, "--code is for tetris only");
        Ok(self.code.clone())
    }
}

/// How much memory a command may take.
#[derive(Debug, Args)]
pub(super) struct Memory {
    /// For the whole run, child processes included: 800M, 4G [default: 512M for each thread and 512M more]
    #[arg(long = "memory-limit", value_name = "SIZE", value_parser = parse_size)]
    pub(super) limit: Option<u64>,
}

impl Memory {
    /// What verifying may take on every core, with no limit on time.
    pub(super) fn for_verifying(&self) -> Limits {
        let threads = std::thread::available_parallelism().map_or(1, usize::from);
        let memory = self.limit.unwrap_or_else(|| default_limit(threads));
        Limits {
            threads,
            memory,
            deadline: None,
            interrupt: Signal::default(),
            statistics: Statistics::default(),
        }
    }
}

fn parse_size(text: &str) -> Result<u64, &'static str> {
    /// The program itself takes about half of this.
    const LEAST: u64 = 32 << 20;
    let parsed = parse_size::Config::new().with_binary().parse_size(text.trim());
    let bytes = parsed.map_err(|_| "expected a size such as 800M or 4G")?;
    if bytes < LEAST {
        Err("the least limit is 32M; a size needs its unit, as in 800M or 4G")
    } else {
        Ok(bytes)
    }
}

/// How answers are scored.
#[derive(Debug, Args)]
pub(super) struct Scoring {
    /// Catan: the most steps that earn 2 to 10 points; once for all maps, or once per map
    #[arg(long, value_name = "M2,...,M10", display_order = 103)]
    thresholds: Vec<Thresholds>,
}

impl Scoring {
    /// The contest for each of this many inputs.
    pub(super) fn contests<C: Supported>(&self, contest: &C, count: usize) -> Result<Vec<C>> {
        let given = self.thresholds.len();
        if given == 0 {
            return Ok(vec![*contest; count]);
        }
        ensure!(
            given == 1 || given == count,
            "give --thresholds once, or once for each of the {count} inputs"
        );
        let scored =
            |&thresholds| contest.with_thresholds(thresholds).context("--thresholds is for catan only");
        self.thresholds.iter().cycle().take(count).map(scored).collect()
    }
}

fn parse_code(text: &str) -> Result<String, &'static str> {
    let is_word =
        !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_graphic() && !b",;\"".contains(&byte));
    if is_word {
        Ok(text.into())
    } else {
        Err("expected one word, with no spaces, commas, semicolons or quotes")
    }
}

/// Seconds, or a number with a unit.
pub(super) fn parse_duration(text: &str) -> Result<Duration, &'static str> {
    let parsed = match text.parse::<f64>() {
        Ok(seconds) => Duration::try_from_secs_f64(seconds).ok(),
        Err(_) => humantime::parse_duration(text).ok(),
    };
    parsed.ok_or("expected a time such as 90, 90s or 10m")
}

/// The cases that `solve` works on.
#[derive(Debug, Clone)]
pub(super) enum CaseChoice {
    Listed(CaseList),
    /// Those that no report has closed.
    Open,
}

impl FromStr for CaseChoice {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if text.trim().eq_ignore_ascii_case("open") {
            return Ok(Self::Open);
        }
        text.parse().map(Self::Listed).map_err(|error| format!("{error}, or the word open"))
    }
}

/// Case numbers, such as `1-10,42`.
#[derive(Debug, Clone)]
pub(super) struct CaseList(Vec<RangeInclusive<usize>>);

impl FromStr for CaseList {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let range = |part: &str| {
            let (first, last) = part.split_once('-').unwrap_or((part, part));
            let (first, last) = (first.trim().parse().ok()?, last.trim().parse().ok()?);
            (1 <= first && first <= last).then_some(first..=last)
        };
        text.split(',')
            .map(range)
            .collect::<Option<_>>()
            .map(Self)
            .ok_or("expected case numbers such as 1-10,42")
    }
}

impl CaseList {
    pub(super) fn contains(&self, number: usize) -> bool {
        self.0.iter().any(|range| range.contains(&number))
    }

    pub(super) fn last(&self) -> Option<usize> {
        self.0.iter().map(|range| *range.end()).max()
    }

    /// Rising numbers, with each run of them as a range.
    pub(super) fn describe(numbers: &[usize]) -> String {
        let range = |run: &[usize]| match run {
            [first, .., last] => format!("{first}-{last}"),
            lone => lone[0].to_string(),
        };
        Vec::from_iter(numbers.chunk_by(|one, next| one + 1 == *next).map(range)).join(",")
    }
}
