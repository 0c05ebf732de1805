//! The options of `solve`, and the settings of the run that they ask for.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use crate::engine::{MipSolver, SatSolver, Worker};
use crate::{Contest, EngineKind, Mode, Settings, Solvable};
use anyhow::{Result, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{ArgMatches, Args, ValueEnum};

use crate::cli::WORKER_COMMAND;
use crate::cli::options::{CaseChoice, Memory, Scoring, Writing, parse_duration};
use crate::cli::problems::{Choice, method_list};

/// Find the best answer, and prove how good it is
#[derive(Debug, Args)]
#[command(after_help = method_list() + "
Examples:
  gapless solve tetris cases.in -o cases.out --report cases.json --time-limit 10m
  gapless solve line inputs/ -o answers/ --table results.csv
  gapless solve tetris cases.in -o cases.out --proof proofs/
  gapless solve tetris cases.in --start a.out b.out --time-limit 0 -o merged.out")]
pub(in crate::cli) struct Solve {
    #[command(flatten)]
    pub(super) choice: Choice,
    /// Input files, or folders of .in files; - is standard input
    #[arg(value_name = "INPUT", required = true)]
    pub(super) inputs: Vec<PathBuf>,
    /// The answer file, or a folder; an answer already there is only improved [default: standard output]
    #[arg(short, long, value_name = "PATH")]
    pub(super) output: Option<PathBuf>,
    /// Every method, those without an engine, or one engine alone [default: auto]
    #[arg(long)]
    mode: Option<ModeName>,
    /// Model mode: the engine [default: mip; for a question of your own, sat]
    #[arg(long)]
    engine: Option<EngineName>,
    /// Model mode: the formulation, or a subproblem to decide; `export --help` lists them
    #[arg(long, value_name = "NAME")]
    pub(super) model: Option<String>,
    /// Model mode: rows of your own, in LP syntax, over the model's names
    #[arg(long, value_name = "FILE")]
    pub(super) constraints: Option<PathBuf>,
    /// Model mode: let the engine find the answer too
    #[arg(long)]
    no_warm_start: bool,
    /// cadical, varisat, or a command that takes a DIMACS file and prints `s` and `v` lines
    #[arg(long, value_name = "NAME", value_parser = parse_sat_solver)]
    sat_solver: Option<SatSolver>,
    /// The first two are built in, and the others run as commands [default: highs]
    #[arg(long, value_name = "NAME", value_parser = mip_solver_parser(), ignore_case = true)]
    mip_solver: Option<MipSolver>,
    /// Decide whether an objective of K or less is possible, and stop at the verdict
    #[arg(long, value_name = "K")]
    pub(super) at_most: Option<u32>,
    /// For the whole run: 90, 90s or 10m [default: 60s]
    #[arg(long, value_name = "TIME", value_parser = parse_duration)]
    time_limit: Option<Duration>,
    /// Stop on counted work, about a million a second, so that the run can be repeated
    #[arg(long, value_name = "N")]
    work_limit: Option<u64>,
    #[command(flatten)]
    memory: Memory,
    /// Leave out these methods, which are listed below
    #[arg(long, value_name = "METHOD,...", value_delimiter = ',')]
    without: Vec<String>,
    /// [default: every core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// For the searches' random choices
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Begin from these answer files, or folders of them; several may follow one --start
    #[arg(long, value_name = "PATH")]
    pub(super) start: Vec<PathBuf>,
    /// Per input, whether it stands straight after a start, and so may be one.
    #[arg(skip)]
    pub(super) follows_start: Vec<bool>,
    /// Reuse the bounds of an earlier report; repeatable
    #[arg(long, value_name = "REPORT")]
    pub(super) bounds: Vec<PathBuf>,
    #[command(flatten)]
    pub(super) writing: Writing,
    /// A JSON report to resume from and merge into
    #[arg(long, value_name = "FILE")]
    pub(super) report: Option<PathBuf>,
    /// Write a CSV row for each case
    #[arg(long, value_name = "FILE")]
    pub(super) table: Option<PathBuf>,
    /// A folder of certificates to resume from and add to; `verify` checks them
    #[arg(long, value_name = "DIR")]
    pub(super) proof: Option<PathBuf>,
    /// Print only warnings and errors
    #[arg(short, long, conflicts_with = "verbose")]
    pub(super) quiet: bool,
    /// Print every case and every engine call, and progress more often
    #[arg(short, long)]
    pub(super) verbose: bool,
    /// Solve only these Tetris cases, such as 1-10,42; or `open`, for all that the report has not closed
    #[arg(long, value_name = "LIST", display_order = 102)]
    pub(super) cases: Option<CaseChoice>,
    #[command(flatten)]
    pub(super) scoring: Scoring,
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
    Mip,
    Sat,
}

fn mip_solver_parser() -> impl TypedValueParser<Value = MipSolver> {
    let named =
        |name: String| MipSolver::ALL.into_iter().find(|solver| solver.name().eq_ignore_ascii_case(&name));
    PossibleValuesParser::new(MipSolver::ALL.map(MipSolver::name))
        .try_map(move |name| named(name).ok_or("unknown"))
}

fn parse_sat_solver(text: &str) -> Result<SatSolver, &'static str> {
    match text.trim().to_ascii_lowercase().as_str() {
        "" => Err("expected cadical, varisat or a command"),
        "cadical" => Ok(SatSolver::Cadical),
        "varisat" => Ok(SatSolver::Varisat),
        _ => Ok(SatSolver::Command(text.trim().into())),
    }
}

impl Solve {
    pub(in crate::cli) fn note_what_follows_start(&mut self, matches: &ArgMatches) {
        let places = |name: &str| matches.indices_of(name).into_iter().flatten();
        let mut start_like: std::collections::HashSet<usize> = places("start").collect();
        let follows = |place: usize| start_like.contains(&(place - 1)) && start_like.insert(place);
        self.follows_start = places("inputs").map(follows).collect();
    }

    pub(super) fn check_case_choice<C: Contest>(&self) -> Result<()> {
        let has_reports = !self.bounds.is_empty() || (self.report.is_some() && !self.writing.fresh);
        match self.cases {
            Some(CaseChoice::Listed(_)) => {
                ensure!(C::MANY_CASES, "--cases is for tetris only, unless it is `open`")
            }
            Some(CaseChoice::Open) => {
                ensure!(has_reports, "--cases open needs --bounds, or --report without --fresh")
            }
            None => {}
        }
        Ok(())
    }

    /// The name of `--model`, if it is that of one subproblem.
    pub(super) fn subproblem_name(&self) -> Option<&str> {
        self.model.as_deref().filter(|name| name.contains('-'))
    }

    pub(super) fn asks_own_question(&self) -> bool {
        self.constraints.is_some() || self.subproblem_name().is_some()
    }

    fn check_question(&self) -> Result<()> {
        let proves_plain = self.constraints.is_none() || self.proof.is_none();
        ensure!(proves_plain, "a bound under --constraints is none of the case's, so --proof cannot keep it");
        if let Some(name) = self.subproblem_name() {
            ensure!(
                self.at_most.is_none(),
                "the name {name} says what it asks for, so it takes no --at-most"
            );
        }
        let has_heuristics = !self.asks_own_question();
        ensure!(
            has_heuristics || self.without.is_empty(),
            "only an engine works on your own question, so --without would be ignored"
        );
        ensure!(
            has_heuristics || !matches!(self.cases, Some(CaseChoice::Open)),
            "no report keeps your own question open, so list its --cases"
        );
        Ok(())
    }

    fn mip_solver(&self) -> Result<Option<MipSolver>> {
        if !matches!(self.engine, Some(EngineName::Highs)) {
            return Ok(self.mip_solver);
        }
        ensure!(
            self.mip_solver.is_none_or(|solver| solver == MipSolver::Highs),
            "another --mip-solver needs --engine mip"
        );
        Ok(Some(MipSolver::Highs))
    }

    pub(super) fn settings<P: Solvable>(&self) -> Result<Settings<P>> {
        self.check_question()?;
        let worker = Worker { program: std::env::current_exe()?, arguments: vec![WORKER_COMMAND.into()] };
        let settings = Settings::builder()
            .mode(self.mode()?)
            .model(self.model.as_deref().filter(|_| self.subproblem_name().is_none()))
            .warm_start(!self.no_warm_start)
            .sat_solver(self.sat_solver.clone())
            .mip_solver(self.mip_solver()?)
            .at_most(self.at_most.map(u64::from))
            .time_limit(self.time_limit)
            .work_limit(self.work_limit)
            .threads(self.threads.map_or(usize::MAX, usize::from))
            .memory_limit(self.memory.limit)
            .without(&self.without)
            .seed(self.seed)
            .keep_proofs(self.proof.is_some())
            .worker(worker);
        Ok(settings.build()?)
    }

    fn mode(&self) -> Result<Mode> {
        let asks_for_model =
            self.engine.is_some() || self.model.is_some() || self.no_warm_start || self.constraints.is_some();
        let mode = self.mode.unwrap_or(if asks_for_model { ModeName::Model } else { ModeName::Auto });
        ensure!(
            mode == ModeName::Model || !asks_for_model,
            "--constraints, --engine, --model and --no-warm-start need --mode model"
        );
        let suits_sat = self.sat_solver.is_some() || (self.asks_own_question() && self.mip_solver.is_none());
        let default_engine = if suits_sat { EngineName::Sat } else { EngineName::Mip };
        Ok(match (mode, self.engine.unwrap_or(default_engine)) {
            (ModeName::Auto, _) => Mode::Auto,
            (ModeName::Heuristic, _) => Mode::Heuristic,
            (ModeName::Model, EngineName::Sat) => Mode::Model(EngineKind::Sat),
            (ModeName::Model, EngineName::Highs | EngineName::Mip) => Mode::Model(EngineKind::Mip),
        })
    }
}
