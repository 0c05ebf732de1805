//! Options that several commands share, and the parsers of option values.

use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

use anyhow::{Result, ensure};
use clap::Args;
use gapless::Contest;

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
}
