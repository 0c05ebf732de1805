//! The one way from a subproblem to an engine: build, solve, decode, and turn a refutation into a bound.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Instant;

use super::lower_bound::Supported;
use super::slot::Run;
use super::{Context, Event, Mode, Refutation, Solvable};
use crate::bound::Trust;
use crate::budget::{Budget, WORK_PER_SECOND};
use crate::certificate::{Evidence, Writer, lrat};
use crate::engine::{self, Call, Engine, EngineError, EngineKind, Proved, Session};
use crate::engine::{SessionOptions, Verdict};
use crate::model::{Decoder, Encoding, Kind, Lit, Model, Subproblem, SubproblemName, name};

/// An incremental session returns at least this often, to let other methods run.
const LONGEST_TURN: u64 = WORK_PER_SECOND / 2;
/// A session that starts again each time gets this many times all its earlier work.
const RESTART_GROWTH: u64 = 3;
/// A question is given up when its engine has died this often.
const MAX_FAILURES: u32 = 3;
/// Another solver gets this many times the work that HiGHS needs for a linear program, and enough to start.
const SIMPLEX_SLOWNESS: u64 = 4;
const LEAST_SIMPLEX_WORK: u64 = WORK_PER_SECOND;
const NONZEROS_PER_WORK: u64 = 16;
/// With its share of the names.
const BYTES_PER_NONZERO: u64 = 32;

/// One call of an engine, for an observer.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct EngineCall {
    /// What was asked.
    pub subproblem: SubproblemName,
    /// The engine's name and version.
    pub engine: String,
    /// Its sort.
    pub kind: EngineKind,
    /// The model's variables.
    pub variables: usize,
    /// The model's constraints.
    pub constraints: usize,
    /// The model's terms and literals.
    pub nonzeros: usize,
    /// Whether the call found one.
    pub has_solution: bool,
    /// What the call proved.
    pub proved: Proved,
    /// Conflicts or nodes, if the engine tells them.
    pub effort: Option<u64>,
    /// The length of the call.
    pub seconds: f64,
}

/// What came of asking.
#[derive(Debug)]
#[non_exhaustive]
pub enum Reply {
    /// The model's values. The answer that they describe, if any, has been offered.
    Solved(Vec<i64>),
    /// The subproblem holds no answer. That has been recorded, or made a bound if it is the whole case.
    Refuted(Refutation),
    /// A restriction, or a call with assumptions, has no solution. That proves nothing about the case.
    NoSolution,
    /// The optimum of a continuous question, rounded. It may break any constraint, and proves nothing.
    Rounded(Vec<i64>),
    /// Asking again goes on.
    Undecided,
    /// No engine can decide it. The reason has been noted.
    GivenUp,
}

/// A subproblem put to a sort of engine. It keeps its model and its session from one `ask` to the next.
pub struct Question<P: Solvable, D = Box<dyn Decoder<<P as crate::Problem>::Answer>>> {
    subproblem: Subproblem<P, D>,
    engine: EngineKind,
    is_continuous: bool,
    /// The method that its answers are credited to, if not the engine.
    found_by: Option<&'static str>,
    seed: u64,
    first_allowance: u64,
    encoding: Option<Encoding<D>>,
    /// How many constraints its name gives the model. A proof that rests on more could not be checked.
    named_constraints: usize,
    session: Option<Box<dyn Session>>,
    /// The session's proof so far, if it gives one.
    proof: Option<Writer>,
    /// A floor on the objective that a MIP engine has claimed once, and that a second solve must confirm.
    unconfirmed: Option<u64>,
    spent: u64,
    failures: u32,
}

impl<P: Solvable, D> std::fmt::Debug for Question<P, D> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.subproblem.fmt(formatter)
    }
}

impl<P: Solvable, D: Decoder<P::Answer> + 'static> Question<P, D> {
    /// A question that gets `first_allowance` of work when it is first asked, and more each time after.
    pub fn new(subproblem: Subproblem<P, D>, engine: EngineKind, first_allowance: u64) -> Self {
        Self {
            subproblem,
            engine,
            is_continuous: false,
            found_by: None,
            seed: 0,
            first_allowance,
            encoding: None,
            named_constraints: 0,
            session: None,
            proof: None,
            unconfirmed: None,
            spent: 0,
            failures: 0,
        }
    }

    /// A question for the MIP engine about the model without its integrality. HiGHS takes one turn, however long.
    pub fn continuous(subproblem: Subproblem<P, D>) -> Self {
        let allowance =
            LEAST_SIMPLEX_WORK.max(SIMPLEX_SLOWNESS * engine::linear_program_work(subproblem.size()));
        Self { is_continuous: true, ..Self::new(subproblem, EngineKind::Mip, allowance) }
    }

    /// Makes the engine search differently.
    #[must_use]
    pub(crate) fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Credits its answers to this method.
    #[must_use]
    pub fn for_method(self, name: &'static str) -> Self {
        Self { found_by: Some(name), ..self }
    }

    /// Frees the memory of its model and session. The next turn starts again, with more work.
    pub fn forget(&mut self) {
        self.encoding = None;
        self.session = None;
        self.proof = None;
    }

    /// About how many bytes its model and its session hold.
    pub fn memory(&self) -> u64 {
        let nonzeros = self.encoding.as_ref().map_or(0, |encoding| encoding.model.program().nonzeros());
        nonzeros as u64 * BYTES_PER_NONZERO + self.session.as_ref().map_or(0, |session| session.memory())
    }

    /// Whether a turn goes on in the session of the one before, and so adds to its proof.
    pub(super) fn has_session(&self) -> bool {
        self.session.is_some()
    }

    /// What it asks.
    pub fn subproblem(&self) -> &Subproblem<P, D> {
        &self.subproblem
    }

    /// The work that it has had.
    pub(crate) fn spent(&self) -> u64 {
        self.spent
    }

    /// The model and its decoder, once it has been asked. A constraint added to the model holds from then on,
    /// so every answer must satisfy it.
    pub fn encoding(&mut self) -> Option<&mut Encoding<D>> {
        self.encoding.as_mut()
    }

    /// Builds the model, unless that has been done.
    pub(super) fn prepare(&mut self, context: &Context<P>) -> Result<&mut Encoding<D>, EngineError> {
        let encoding = match self.encoding.take() {
            Some(encoding) => encoding,
            None => {
                if self.subproblem.check_size().is_ok()
                    && self.subproblem.size() * BYTES_PER_NONZERO > context.memory_room()
                {
                    let name = self.subproblem.name();
                    return Err(EngineError::TooLarge(format!(
                        "the model `{name}` does not fit in the memory limit"
                    )));
                }
                let built = self.subproblem.encode(context.case());
                let encoding = built.map_err(|error| EngineError::TooLarge(error.to_string()))?;
                context.budget.spend(encoding.model.program().nonzeros() as u64 / NONZEROS_PER_WORK);
                self.named_constraints = encoding.model.program().constraints().len();
                encoding
            }
        };
        Ok(self.encoding.insert(encoding))
    }

    pub(super) fn take_proof(&mut self, rule: &str) -> Option<Arc<Evidence>> {
        Some(Arc::new(self.proof.take()?.finish(self.subproblem.name().clone(), rule)))
    }

    fn allowance(&self) -> u64 {
        let later = match &self.session {
            Some(session) if session.is_incremental() => LONGEST_TURN.min(self.spent / 2),
            _ => self.spent.saturating_mul(RESTART_GROWTH),
        };
        self.first_allowance.max(later)
    }

    /// Takes its next turn with an engine.
    pub(super) fn ask(&mut self, context: &Context<P>, assumptions: &[Lit]) -> Reply {
        let Some(run) = context.run.filter(|_| context.has_engines()) else { return Reply::GivenUp };
        let budget = context.budget.part(self.allowance());
        let reply = Asking { context, run, question: self, budget: &budget, assumptions }.take();
        self.spent += budget.spent();
        reply.unwrap_or_else(|error| {
            self.session = None;
            self.failures += 1;
            context.note(error.to_string());
            if !matches!(error, EngineError::TooLarge(_) | EngineError::GaveUp(_)) {
                context.tell(Event::EngineFailed { case: context.slot.index, error: &error });
            }
            let may_retry = matches!(error, EngineError::Failed(_)) && self.failures < MAX_FAILURES;
            if may_retry { Reply::Undecided } else { Reply::GivenUp }
        })
    }
}

/// One `ask`.
struct Asking<'a, P: Solvable, D> {
    context: &'a Context<'a, P>,
    run: &'a Run<'a, P>,
    question: &'a mut Question<P, D>,
    budget: &'a Budget<'a>,
    assumptions: &'a [Lit],
}

impl<P: Solvable, D: Decoder<P::Answer> + 'static> Asking<'_, P, D> {
    fn take(&mut self) -> Result<Reply, EngineError> {
        self.question.prepare(self.context)?;
        let mut encoding = self.question.encoding.take().expect("it has just been built");
        let reply = self.solve_with_cuts(&mut encoding);
        self.question.encoding = Some(encoding);
        reply
    }

    fn solve_with_cuts(&mut self, encoding: &mut Encoding<D>) -> Result<Reply, EngineError> {
        while !self.budget.is_exhausted() {
            if let Some(floor) = self.question.unconfirmed {
                match self.confirm(encoding, floor)? {
                    Some(reply) => return Ok(reply),
                    None => continue,
                }
            }
            let verdict = self.call_session(encoding)?;
            if let Some(values) = &verdict.solution
                && encoding.decoder.decode(values).is_none()
                && encoding.decoder.add_cuts(values, &mut encoding.model)
            {
                continue;
            }
            if let Some(reply) = self.interpret(verdict, &encoding.model) {
                return Ok(reply);
            }
        }
        Ok(Reply::Undecided)
    }

    /// The reply that a verdict makes, or nothing if it must be confirmed first.
    fn interpret(&mut self, verdict: Verdict, model: &Model) -> Option<Reply> {
        if self.question.is_continuous {
            return Some(verdict.rounded.map_or(Reply::Undecided, Reply::Rounded));
        }
        let subproblem = &self.question.subproblem;
        let is_infeasible = verdict.proved == Proved::Infeasible;
        if subproblem.kind() == Kind::Restriction || !self.assumptions.is_empty() {
            let unsolved = if is_infeasible { Reply::NoSolution } else { Reply::Undecided };
            return Some(verdict.solution.map_or(unsolved, Reply::Solved));
        }
        let past_all = subproblem.at_most() + 1;
        let trust = self.engine().trust();
        if self.question.engine == EngineKind::Sat && is_infeasible {
            let is_as_named = model.program().constraints().len() == self.question.named_constraints;
            let evidence = self.question.take_proof(lrat::RULE).filter(|_| is_as_named);
            return Some(self.refute(past_all, trust, evidence));
        }
        // The model holds an optimum only if that is `at_most` or less.
        let floor = match verdict.proved {
            Proved::Infeasible => past_all,
            Proved::AtLeast(value) if subproblem.is_whole() => past_all.min(value.max(0) as u64),
            _ => 0,
        };
        let may_rest_on_mip = self.run.settings.mode != Mode::Auto && !self.run.settings.keeps_proofs;
        if is_infeasible && !may_rest_on_mip {
            // An exact engine takes over.
            self.question.engine = EngineKind::Sat;
            self.question.session = None;
            return None;
        }
        if is_infeasible || (floor > self.context.lower_bound() && may_rest_on_mip) {
            self.question.unconfirmed = Some(floor);
            return None;
        }
        if verdict.solution.is_none()
            && self.question.engine == EngineKind::Mip
            && !model.program().suits_floating_point()
        {
            self.context.note(
                "the model's numbers are too large for floating point, so a MIP solver gives no bound".into(),
            );
            return Some(if self.budget.is_exhausted() { Reply::Undecided } else { Reply::GivenUp });
        }
        Some(verdict.solution.map_or(Reply::Undecided, Reply::Solved))
    }

    /// Has the MIP engine, differently set, look for a solution below `floor`. Gives nothing if it finds one to cut off.
    fn confirm(&mut self, encoding: &mut Encoding<D>, floor: u64) -> Result<Option<Reply>, EngineError> {
        let mut below = encoding.model.clone();
        if floor <= self.question.subproblem.at_most() {
            below.at_most(name!("below_the_claimed_floor"), Model::OBJECTIVE, floor as i64 - 1);
        }
        let mut session = self.open_session(true);
        let verdict = self.call(&mut *session, &below, &encoding.decoder)?;
        if verdict.solution.is_none() && verdict.proved != Proved::Infeasible {
            return Ok(Some(Reply::Undecided));
        }
        self.question.unconfirmed = None;
        Ok(match verdict.solution {
            None => Some(self.refute(floor, self.engine().trust(), None)),
            Some(values) if encoding.decoder.add_cuts(&values, &mut encoding.model) => None,
            Some(values) => Some(Reply::Solved(values)),
        })
    }

    fn refute(&self, floor: u64, trust: Trust, evidence: Option<Arc<Evidence>>) -> Reply {
        let subproblem = &self.question.subproblem;
        let refutation =
            Refutation::resting_on(subproblem.name().clone(), floor - 1, trust).with_evidence(evidence);
        if subproblem.is_whole() {
            self.context.gain(|best| best.prove(Supported::by_whole::<P>(refutation.clone())));
        } else {
            self.context.record(refutation.clone());
        }
        Reply::Refuted(refutation)
    }

    fn engine(&self) -> &Arc<dyn Engine> {
        let settings = self.run.settings;
        if self.question.engine == EngineKind::Mip { &settings.mip } else { &settings.sat }
    }

    fn open_session(&self, is_second_opinion: bool) -> Box<dyn Session> {
        let settings = self.run.settings;
        // An engine that has failed would do so again if it were set in the same way.
        let failures = self.question.failures;
        let variant = self.question.seed + u64::from(is_second_opinion) + 2 * u64::from(failures);
        self.engine().session(SessionOptions {
            seed: self.context.seed().wrapping_add(variant),
            keeps_proof: settings.keeps_proofs && self.question.subproblem.kind() != Kind::Restriction,
            is_second_opinion: is_second_opinion != (failures % 2 == 1),
            seeks_solution: self.question.subproblem.kind() == Kind::Restriction,
            counts_work: settings.work_limit.is_some(),
            is_continuous: self.question.is_continuous,
            memory: Some(self.context.memory_room()),
        })
    }

    fn call_session(&mut self, encoding: &Encoding<D>) -> Result<Verdict, EngineError> {
        let mut session = self.question.session.take().unwrap_or_else(|| {
            self.question.proof = None;
            self.open_session(false)
        });
        let mut verdict = self.call(&mut *session, &encoding.model, &encoding.decoder)?;
        self.question.session = Some(session);
        if let Some(steps) = verdict.proof.take() {
            self.question.proof.get_or_insert_default().encoded(&steps);
        }
        Ok(verdict)
    }

    fn call(&self, session: &mut dyn Session, model: &Model, decoder: &D) -> Result<Verdict, EngineError> {
        let started = Instant::now();
        let engine = self.engine();
        let call = Call { budget: self.budget, assumptions: self.assumptions, deadline: self.run.deadline };
        let verdict = engine::solve(session, model, call, &mut |values| {
            if let Some(answer) = decoder.decode(values) {
                self.context.offer(
                    answer,
                    self.question.found_by.unwrap_or(self.run.settings.method_of(self.question.engine)),
                );
            }
        })?;
        self.run.was_timed.fetch_or(verdict.was_timed, Relaxed);
        let program = model.program();
        let call = EngineCall {
            subproblem: self.question.subproblem.name().clone(),
            engine: engine.name(),
            kind: self.question.engine,
            variables: program.variables().len(),
            constraints: program.constraints().len(),
            nonzeros: program.nonzeros(),
            has_solution: verdict.solution.is_some(),
            proved: verdict.proved,
            effort: verdict.effort,
            seconds: started.elapsed().as_secs_f64(),
        };
        self.context.tell(Event::EngineCalled { case: self.context.slot.index, call: &call });
        Ok(verdict)
    }
}
