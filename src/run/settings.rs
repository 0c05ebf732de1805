//! The limits and choices of a run.

use std::sync::Arc;
use std::time::Duration;

use super::{Solvable, Statistics};
use crate::budget::Signal;
use crate::engine::{self, Engine, EngineError, EngineKind, MipSolver, SatSolver, Worker};
use crate::format::logbook::RunSettings;
use crate::memory::{self, Gauge};
use crate::model::Formulation;

/// The time limit when no limit is given.
pub(crate) const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(60);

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
    /// The problem has no formulation of this name.
    #[error("{problem} has no model {name:?}; its models are {}", known.join(", "))]
    UnknownModel {
        /// The problem's name.
        problem: &'static str,
        /// As it was given.
        name: String,
        /// Those that it has.
        known: Vec<&'static str>,
    },
    /// The problem has no method of this name.
    #[error("{problem} has no method {name:?}; its methods are {}", known.join(", "))]
    UnknownMethod {
        /// The problem's name.
        problem: &'static str,
        /// As it was given.
        name: String,
        /// Those that it has.
        known: Vec<&'static str>,
    },
    /// A setting that the others leave no use for.
    #[error("{setting} would be ignored {because}")]
    Ignored {
        /// What was set.
        setting: &'static str,
        /// Why it has no use.
        because: &'static str,
    },
    /// An engine is not built, or does not work.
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
    pub(super) mip: Arc<dyn Engine>,
    /// There is none if the engine is the user's own.
    mip_solver: Option<MipSolver>,
}

impl<P: Solvable> Default for Settings<P> {
    /// Every method, on every core, for a minute.
    fn default() -> Self {
        SettingsBuilder::default().build().expect("the default SAT solver is always built")
    }
}

impl<P: Solvable> Settings<P> {
    /// Starts from the defaults.
    pub fn builder() -> SettingsBuilder<P> {
        SettingsBuilder::default()
    }

    pub(crate) fn time_limit(&self) -> Option<Duration> {
        self.time_limit
    }

    /// In bytes.
    pub(crate) fn memory_limit(&self) -> u64 {
        self.memory_limit
    }

    pub(crate) fn is_in_model_mode(&self) -> bool {
        matches!(self.mode, Mode::Model(_))
    }

    pub(crate) fn threads(&self) -> usize {
        self.threads
    }

    /// Takes what the process has used before the run off its limits: this time, and the memory that it holds.
    pub(crate) fn shorten(&mut self, spent: Duration) {
        self.time_limit = self.time_limit.map(|limit| limit.saturating_sub(spent));
        self.memory_limit = self.memory_limit.saturating_sub(Gauge::new().read());
    }

    /// The run's figures, as they grow.
    pub(crate) fn statistics(&self) -> &Statistics {
        &self.statistics
    }

    pub(super) fn uses(&self, method: &str) -> bool {
        !self.without.iter().any(|name| name == method)
    }

    /// The method that an engine's work and answers are credited to.
    pub(super) fn method_of(&self, kind: EngineKind) -> &'static str {
        self.mip_solver.filter(|_| kind == EngineKind::Mip).map_or(kind.name(), MipSolver::name)
    }

    /// Raising this ends the run with what it has.
    pub fn interrupt(&self) -> &Signal {
        &self.interrupt
    }

    /// The settings as a report has them.
    pub(crate) fn to_report(&self) -> RunSettings {
        let mode = match self.mode {
            Mode::Auto => "auto",
            Mode::Heuristic => "heuristic",
            Mode::Model(_) => "model",
        };
        let (has_sat, has_mip) = engines_called(self.mode, self.keeps_proofs);
        let sat = has_sat.then(|| ("sat".into(), self.sat.name()));
        let mip = has_mip.then(|| (self.method_of(EngineKind::Mip).into(), self.mip.name()));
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
            engines: sat.into_iter().chain(mip).collect(),
        }
    }

    /// The formulation that model mode solves for a case.
    pub(crate) fn formulation(&self, case: &P) -> Option<&'static Formulation<P>> {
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
    sat_solver: Option<SatSolver>,
    mip_solver: Option<MipSolver>,
    engine: Option<(EngineKind, Arc<dyn Engine>)>,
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
            sat_solver: None,
            mip_solver: None,
            engine: None,
            worker: None,
            problem: std::marker::PhantomData,
        }
    }
}

impl<P: Solvable> SettingsBuilder<P> {
    /// By default [`Mode::Auto`].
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

    /// For the searches' random choices. By default 0.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Whether bounds keep their proofs.
    pub fn keep_proofs(self, keeps_proofs: bool) -> Self {
        Self { keeps_proofs, ..self }
    }

    /// By default CaDiCaL, if it is built.
    pub fn sat_solver(self, sat_solver: impl Into<Option<SatSolver>>) -> Self {
        Self { sat_solver: sat_solver.into(), ..self }
    }

    /// By default HiGHS, if it is built.
    pub fn mip_solver(self, mip_solver: impl Into<Option<MipSolver>>) -> Self {
        Self { mip_solver: mip_solver.into(), ..self }
    }

    /// An engine of your own, in place of the built-in one of its kind. Its solutions are checked, and its bounds are
    /// marked with its [`Engine::trust`].
    pub fn engine(self, kind: EngineKind, engine: Arc<dyn Engine>) -> Self {
        Self { engine: Some((kind, engine)), ..self }
    }

    /// Runs HiGHS, microlp, and SAT on large models, in child processes. Without one the first two can overrun a limit.
    pub fn worker(self, worker: Worker) -> Self {
        Self { worker: Some(worker), ..self }
    }

    fn ensure_nothing_is_ignored(&self) -> Result<(), SettingsError> {
        let is_model_mode = matches!(self.mode, Mode::Model(_));
        let has_engine = |kind| self.engine.as_ref().is_some_and(|(own, _)| *own == kind);
        let has_sat = self.sat_solver.is_some() || has_engine(EngineKind::Sat);
        let (calls_sat, calls_mip) = engines_called(self.mode, self.keeps_proofs);
        let ignored = [
            (self.model.is_some() && !is_model_mode, "the model", "outside model mode"),
            (!self.warm_start && !is_model_mode, "the choice of no warm start", "outside model mode"),
            (has_sat && !calls_sat, "the SAT solver", "in this mode"),
            (has_engine(EngineKind::Mip) && !calls_mip, "the MIP engine", "in this mode"),
            (self.mip_solver.is_some() && !calls_mip, "the MIP solver", "in this mode"),
            (
                self.mip_solver.is_some() && has_engine(EngineKind::Mip),
                "the MIP solver",
                "beside a MIP engine",
            ),
            (
                self.sat_solver.is_some() && has_engine(EngineKind::Sat),
                "the SAT solver",
                "beside a SAT engine",
            ),
            (
                !self.without.is_empty() && !self.warm_start,
                "the methods to leave out",
                "without a warm start",
            ),
        ];
        match ignored.into_iter().find(|&(is_ignored, ..)| is_ignored) {
            Some((_, setting, because)) => Err(SettingsError::Ignored { setting, because }),
            None => Ok(()),
        }
    }

    /// Fails on a name that is not known, an engine that is not built or does not work, or a setting that would be ignored.
    pub fn build(self) -> Result<Settings<P>, SettingsError> {
        let formulation = self.model.as_deref().map(find_formulation).transpose()?;
        self.ensure_nothing_is_ignored()?;
        let own = |kind| self.engine.clone().filter(|(own, _)| *own == kind).map(|(_, engine)| Ok(engine));
        let mip_solver = self.mip_solver.unwrap_or_default();
        let mip = own(EngineKind::Mip).unwrap_or_else(|| engine::mip(mip_solver, self.worker.clone()))?;
        let mip_solver = own(EngineKind::Mip).is_none().then_some(mip_solver);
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
            sat: own(EngineKind::Sat)
                .unwrap_or_else(|| engine::sat(self.sat_solver.unwrap_or_default(), self.worker))?,
            mip,
            mip_solver,
        })
    }
}

/// Whether a run may call a SAT engine, and whether a MIP engine.
fn engines_called(mode: Mode, keeps_proofs: bool) -> (bool, bool) {
    match mode {
        Mode::Auto => (true, true),
        Mode::Heuristic => (false, false),
        Mode::Model(EngineKind::Sat) => (true, false),
        // With proofs, SAT confirms what a MIP engine refutes.
        Mode::Model(EngineKind::Mip) => (keeps_proofs, true),
    }
}

fn find_formulation<P: Solvable>(name: &str) -> Result<&'static Formulation<P>, SettingsError> {
    P::formulation(name).ok_or_else(|| SettingsError::UnknownModel {
        problem: P::NAME,
        name: name.into(),
        known: P::FORMULATIONS.iter().map(|formulation| formulation.name).collect(),
    })
}
