//! The options of `solve`, and the settings of the run that they ask for.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, ensure};
use clap::{Args, ValueEnum};
use gapless::engine::Runner;
use gapless::run::DEFAULT_TIME_LIMIT;
use gapless::{Engine, Mode, Problem, Settings};

use crate::cli::WORKER_COMMAND;
use crate::cli::options::{CaseList, Writing, find_model, parse_duration};
use crate::cli::problems::Choice;

/// Find the best answer, and prove how good it is
#[derive(Debug, Args)]
#[command(after_help = "Examples:
  gapless solve tetris cases.in -o cases.out --time-limit 10m
  gapless solve line 01.in 02.in -o answers/ --report report.json
  gapless solve catan map.in --mode model --engine sat --proof proofs/
  gapless solve tetris cases.in --start a.out --start b.out --time-limit 0 -o merged.out")]
pub(in crate::cli) struct Solve {
    #[command(flatten)]
    pub(super) choice: Choice,
    /// Input files; - is standard input
    #[arg(value_name = "INPUT", required = true)]
    pub(super) inputs: Vec<PathBuf>,
    /// The answer file, or a folder; an answer already there is only improved [default: standard output]
    #[arg(short, long, value_name = "PATH")]
    pub(super) output: Option<PathBuf>,
    /// Everything, no proofs beyond the cheap ones, or one engine alone [default: auto]
    #[arg(long)]
    mode: Option<ModeName>,
    /// Model mode: the engine [default: highs]
    #[arg(long)]
    engine: Option<EngineName>,
    /// Model mode: the formulation; `export --help` lists them
    #[arg(long, value_name = "NAME")]
    model: Option<String>,
    /// Model mode: let the engine find the answer too
    #[arg(long)]
    no_warm_start: bool,
    /// For the whole run: 90, 90s or 10m [default: 60s]
    #[arg(long, value_name = "TIME", value_parser = parse_duration)]
    time_limit: Option<Duration>,
    /// Stop on counted work, about a million a second, so that the run can be repeated
    #[arg(long, value_name = "N")]
    work_limit: Option<u64>,
    /// [default: every core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// For the searches' random choices
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Begin from this answer file, or folder of them; repeatable
    #[arg(long, value_name = "ANSWER")]
    pub(super) start: Vec<PathBuf>,
    /// Reuse the bounds of an earlier report; repeatable
    #[arg(long, value_name = "REPORT")]
    pub(super) bounds: Vec<PathBuf>,
    #[command(flatten)]
    pub(super) writing: Writing,
    /// Write a JSON report
    #[arg(long, value_name = "FILE")]
    pub(super) report: Option<PathBuf>,
    /// Write the CNF and DRAT files behind each bound that rests on SAT
    #[arg(long, value_name = "DIR")]
    pub(super) proof: Option<PathBuf>,
    /// Print only warnings and errors
    #[arg(short, long, conflicts_with = "verbose")]
    pub(super) quiet: bool,
    /// Print every case, and progress more often
    #[arg(short, long)]
    pub(super) verbose: bool,
    /// Tetris: solve only these cases, such as 1-10,42
    #[arg(long, value_name = "LIST", display_order = 102)]
    pub(super) cases: Option<CaseList>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
enum ModeName {
    Auto,
    Heuristic,
    Model,
}

#[derive(Debug, Clone, Copy, ValueEnum)]
enum EngineName {
    Highs,
    Sat,
}

/// More threads than this only cost memory.
const MAX_THREADS: usize = 256;

impl Solve {
    pub(super) fn settings<P: Problem>(&self) -> Result<Settings<P>> {
        let defaults = Settings::default();
        Ok(Settings {
            mode: self.mode()?,
            time_limit: self.time_limit.or(self.work_limit.is_none().then_some(DEFAULT_TIME_LIMIT)),
            work_limit: self.work_limit,
            threads: self.threads.map_or(defaults.threads, usize::from).min(MAX_THREADS),
            seed: self.seed,
            runner: Runner::Worker {
                program: std::env::current_exe()?,
                arguments: vec![WORKER_COMMAND.into()],
            },
            keep_proofs: self.proof.is_some(),
            ..defaults
        })
    }

    fn mode<P: Problem>(&self) -> Result<Mode<P>> {
        let asks_for_model = self.engine.is_some() || self.model.is_some() || self.no_warm_start;
        let mode = self.mode.unwrap_or(if asks_for_model { ModeName::Model } else { ModeName::Auto });
        ensure!(
            mode == ModeName::Model || !asks_for_model,
            "--engine, --model and --no-warm-start need --mode model"
        );
        Ok(match mode {
            ModeName::Auto => Mode::Auto,
            ModeName::Heuristic => Mode::Heuristic,
            ModeName::Model => Mode::Model {
                engine: if let Some(EngineName::Sat) = self.engine { Engine::Sat } else { Engine::Highs },
                formulation: self.model.as_deref().map(find_model).transpose()?,
                warm_start: !self.no_warm_start,
            },
        })
    }
}
