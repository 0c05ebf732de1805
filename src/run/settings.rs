//! The limits and choices of a run.

use std::sync::Arc;
use std::time::Duration;

use super::{Solvable, Statistics};
use crate::budget::Signal;
use crate::engine::{self, Engine, EngineError, EngineKind, SatSolver, Worker};
use crate::format::logbook::RunSettings;
use crate::memory::{self, Gauge};
use crate::model::Formulation;

/// The time limit when no limit is given.
pub const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(60);

/// Which methods a run uses.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mode {
    /// Every method.
    #[default]
    Auto,
    /// The methods that look for answers without an engine. What they prove on the way is kept.
    Heuristic,
    /// One engine proves every bound above the trivial one.
    Model(EngineKind),
}

/// Why some settings cannot be used.
#[derive(Debug, Clone, thiserror::Error)]
#[non_exhaustive]
pub enum SettingsError {
    #[error("{problem} has no model {name:?}; its models are {}", known.join(", "))]
    UnknownModel { problem: &'static str, name: String, known: Vec<&'static str> },
    #[error("{problem} has no method {name:?}; its methods are {}", known.join(", "))]
    UnknownMethod { problem: &'static str, name: String, known: Vec<&'static str> },
    #[error(transparent)]
    Engine(#[from] EngineError),
}

/// The limits and choices of a run: [`Settings::default`], or from [`Settings::builder`].
#[derive(Debug)]
pub struct Settings<P: Solvable> {
    pub(super) mode: Mode,
    pub(super) formulation: Option<&'static Formulation<P>>,
    pub(super) warm_start: bool,
    pub(super) time_limit: Option<Duration>,
    pub(super) work_limit: Option<u64>,
    pub(super) memory_limit: u64,
    pub(super) without: Vec<String>,
    pub(super) statistics: Statistics,
    pub(super) at_most: Option<u64>,
    pub(super) threads: usize,
    pub(super) seed: u64,
    pub(super) keeps_proofs: bool,
    pub(super) interrupt: Signal,
    pub(super) sat: Arc<dyn Engine>,
    pub(super) mip: Option<Arc<dyn Engine>>,
}

impl<P: Solvable> Default for Settings<P> {
    /// Every method, on every core, for a minute.
    fn default() -> Self {
        SettingsBuilder::default().build().expect("the default SAT solver is always built")
    }
}

impl<P: Solvable> Settings<P> {
    pub fn builder() -> SettingsBuilder<P> {
        SettingsBuilder::default()
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    pub fn time_limit(&self) -> Option<Duration> {
        self.time_limit
    }

    /// In bytes.
    pub fn memory_limit(&self) -> u64 {
        self.memory_limit
    }

    pub fn threads(&self) -> usize {
        self.threads
    }

    /// Takes what the process has used before the run off its limits: this time, and the memory that it holds.
    pub fn shorten(&mut self, spent: Duration) {
        self.time_limit = self.time_limit.map(|limit| limit.saturating_sub(spent));
        self.memory_limit = self.memory_limit.saturating_sub(Gauge::new().read());
    }

    /// The run's figures, as they grow.
    pub fn statistics(&self) -> &Statistics {
        &self.statistics
    }

    pub(super) fn uses(&self, method: &str) -> bool {
        !self.without.iter().any(|name| name == method)
    }

    /// Raising this ends the run with what it has.
    pub fn interrupt(&self) -> &Signal {
        &self.interrupt
    }

    /// The settings as a report has them.
    pub fn to_report(&self) -> RunSettings {
        let (mode, has_sat, has_highs) = match self.mode {
            Mode::Auto => ("auto", true, true),
            Mode::Heuristic => ("heuristic", false, false),
            Mode::Model(EngineKind::Sat) => ("model", true, false),
            // With proofs, SAT confirms what HiGHS refutes.
            Mode::Model(EngineKind::Mip) => ("model", self.keeps_proofs, true),
        };
        let sat = has_sat.then(|| ("sat".into(), self.sat.name()));
        let highs = self.mip.as_ref().filter(|_| has_highs).map(|highs| ("highs".into(), highs.name()));
        RunSettings {
            seed: self.seed,
            threads: self.threads,
            time_limit: self.time_limit.map(|limit| limit.as_secs_f64()),
            work_limit: self.work_limit,
            memory_limit: Some(self.memory_limit),
            without: self.without.clone(),
            at_most: self.at_most,
            mode: mode.into(),
            model: self.formulation.map(|formulation| formulation.name.into()),
            warm_start: self.warm_start,
            proof: self.keeps_proofs,
            engines: sat.into_iter().chain(highs).collect(),
        }
    }

    /// The formulation that model mode solves for a case.
    pub fn formulation(&self, case: &P) -> Option<&'static Formulation<P>> {
        let Mode::Model(kind) = self.mode else { return None };
        Some(self.formulation.unwrap_or_else(|| case.formulation_for(kind)))
    }
}

/// Makes [`Settings`]. Whatever is not set keeps its default.
#[derive(Debug, Clone)]
#[must_use]
pub struct SettingsBuilder<P> {
    mode: Mode,
    model: Option<String>,
    warm_start: bool,
    time_limit: Option<Duration>,
    work_limit: Option<u64>,
    memory_limit: Option<u64>,
    without: Vec<String>,
    at_most: Option<u64>,
    threads: usize,
    seed: u64,
    keeps_proofs: bool,
    sat_solver: SatSolver,
    worker: Option<Worker>,
    problem: std::marker::PhantomData<fn() -> P>,
}

impl<P> Default for SettingsBuilder<P> {
    fn default() -> Self {
        Self {
            mode: Mode::Auto,
            model: None,
            warm_start: true,
            time_limit: None,
            work_limit: None,
            memory_limit: None,
            without: Vec::new(),
            at_most: None,
            threads: usize::MAX,
            seed: 0,
            keeps_proofs: false,
            sat_solver: SatSolver::default(),
            worker: None,
            problem: std::marker::PhantomData,
        }
    }
}

impl<P: Solvable> SettingsBuilder<P> {
    pub fn mode(self, mode: Mode) -> Self {
        Self { mode, ..self }
    }

    /// The formulation of model mode. By default, the one that suits the engine.
    pub fn model(self, name: Option<&str>) -> Self {
        Self { model: name.map(Into::into), ..self }
    }

    /// Whether a short heuristic run gives model mode an answer to beat. By default it does.
    pub fn warm_start(self, warm_start: bool) -> Self {
        Self { warm_start, ..self }
    }

    /// Every case gets its first answer even past this limit. With no limit of either sort it is a minute.
    pub fn time_limit(self, limit: impl Into<Option<Duration>>) -> Self {
        Self { time_limit: limit.into(), ..self }
    }

    /// Counted work for the whole run, about a million a second. It makes a run repeatable.
    pub fn work_limit(self, limit: impl Into<Option<u64>>) -> Self {
        Self { work_limit: limit.into(), ..self }
    }

    /// The most bytes by which the process and its children may grow. By default 512 MB for each thread and 512 MB
    /// more, and at most half of what the machine allows.
    pub fn memory_limit(self, bytes: impl Into<Option<u64>>) -> Self {
        Self { memory_limit: bytes.into(), ..self }
    }

    /// Leaves out these of [`Solvable::METHODS`].
    pub fn without(self, methods: impl IntoIterator<Item: AsRef<str>>) -> Self {
        let without = methods.into_iter().map(|name| name.as_ref().trim().to_ascii_lowercase()).collect();
        Self { without, ..self }
    }

    /// Stop work on a case once it is known whether an objective of this or less is possible.
    pub fn at_most(self, objective: impl Into<Option<u64>>) -> Self {
        Self { at_most: objective.into(), ..self }
    }

    /// By default, and at most, one per core.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Whether bounds keep their proofs.
    pub fn keep_proofs(self, keeps_proofs: bool) -> Self {
        Self { keeps_proofs, ..self }
    }

    pub fn sat_solver(self, sat_solver: SatSolver) -> Self {
        Self { sat_solver, ..self }
    }

    /// Runs HiGHS, and SAT on large models, in child processes. Without one HiGHS can overrun a limit.
    pub fn worker(self, worker: Worker) -> Self {
        Self { worker: Some(worker), ..self }
    }

    pub fn build(self) -> Result<Settings<P>, SettingsError> {
        let formulation = self.model.as_deref().map(find_formulation).transpose()?;
        let mip = match engine::highs(self.worker.clone()) {
            Err(error) if self.mode == Mode::Model(EngineKind::Mip) => return Err(error.into()),
            built => built.ok(),
        };
        let known = P::METHODS.to_vec();
        if let Some(name) = self.without.iter().find(|name| !known.contains(&name.as_str())) {
            return Err(SettingsError::UnknownMethod { problem: P::NAME, name: name.clone(), known });
        }
        let threads = self.threads.clamp(1, crate::threads::cores());
        Ok(Settings {
            mode: self.mode,
            formulation,
            warm_start: self.warm_start,
            time_limit: self.time_limit.or(self.work_limit.is_none().then_some(DEFAULT_TIME_LIMIT)),
            work_limit: self.work_limit,
            at_most: self.at_most,
            threads,
            memory_limit: self.memory_limit.unwrap_or_else(|| memory::default_limit(threads)),
            without: self.without,
            statistics: Statistics::default(),
            seed: self.seed,
            keeps_proofs: self.keeps_proofs,
            interrupt: Signal::default(),
            sat: engine::sat(self.sat_solver, self.worker)?,
            mip,
        })
    }
}

fn find_formulation<P: Solvable>(name: &str) -> Result<&'static Formulation<P>, SettingsError> {
    P::formulation(name).ok_or_else(|| SettingsError::UnknownModel {
        problem: P::NAME,
        name: name.into(),
        known: P::FORMULATIONS.iter().map(|formulation| formulation.name).collect(),
    })
}
