//! Settles a case with one formulation and one sort of engine, by asking for answers of K or less.

use super::{Context, Entry, Method, Mode, Partition, Question, Reply, Solvable, Step};
use crate::budget::WORK_PER_SECOND;
use crate::engine::EngineKind;
use crate::model::{Formulation, Subproblem};

/// The work that a question gets at first when other cases or methods are waiting.
const FIRST_ALLOWANCE: u64 = WORK_PER_SECOND;
/// A question that can be split is asked whole for no longer than this.
const WORK_BEFORE_SPLIT: u64 = WORK_PER_SECOND / 4;
/// Beating a good warm start gets this many times the work of raising the bound.
const CLOSING_SHARE: u64 = 4;
/// Each limit lies above the bound by one part in this many of its rise so far. With no answer to cap it, by less.
const STRIDE_PARTS: u64 = 2;
const UNCAPPED_STRIDE_PARTS: u64 = 4;

/// The method of model mode. A problem can also list it, to hand a gap to an engine in auto mode.
#[derive(Debug)]
pub struct Decide<P: Solvable> {
    engine: EngineKind,
    formulation: &'static Formulation<P>,
    /// The first copy raises the bound. Others ask for any better answer, each with its own seed.
    copy: usize,
    /// The lower limits have been given up, so only an answer can still be found.
    is_only_improving: bool,
    /// The least limit on which the engine has given up, as it does on a model that is too large.
    given_up_at: u64,
    question: Option<Question<P>>,
    /// The parts of the question, where they are asked one by one.
    split: Option<Partition>,
    /// The question whose refutation would close the case, where that is asked beside the lower ones.
    closing: Option<Question<P>>,
    /// The work of all such questions, and of all the lower ones.
    closing_work: u64,
    rising_work: u64,
}

impl<P: Solvable> Decide<P> {
    /// The entry for a problem's list of methods. Its name is `sat` or `mip`.
    pub fn entry(engine: EngineKind, formulation: &'static Formulation<P>) -> Entry<P> {
        let start = move |_: &P, _, copy| Self {
            engine,
            formulation,
            copy,
            is_only_improving: false,
            given_up_at: u64::MAX,
            question: None,
            split: None,
            closing: None,
            closing_work: 0,
            rising_work: 0,
        };
        Entry::new(start).named(engine.name()).with_copies()
    }

    /// The largest objective that would be an improvement, if anything limits it.
    fn widest(context: &Context<P>) -> Option<u64> {
        let improving = context.objective().map(|objective| objective.saturating_sub(P::GRANULARITY));
        let of_scope = context.slot.scope.as_ref().map(|scope| scope.widest(context.case()));
        improving.or(of_scope).or(context.case().ceiling())
    }

    /// Small questions are the easiest to refute, so they grow from the bound step by step.
    fn next_limit(&self, context: &Context<P>) -> u64 {
        let lower = context.lower_bound();
        let (start, parts) = match context.slot.scope {
            Some(_) => (context.case().cheap_bound(), UNCAPPED_STRIDE_PARTS),
            None => (context.case().trivial_bound(), STRIDE_PARTS),
        };
        let stride = lower.saturating_sub(start.value().unwrap_or(lower)) / parts;
        let stride = stride.min(self.given_up_at.saturating_sub(lower) / 2) / P::GRANULARITY * P::GRANULARITY;
        let from_below = lower.saturating_add(stride);
        let limit = match (context.target(), Self::widest(context)) {
            (Some(target), _) => target,
            (None, Some(widest)) if self.copy > 0 || self.is_only_improving => widest,
            // A question just short of the widest would be nearly as hard, and settle nothing.
            (None, Some(widest))
                if from_below.saturating_add(stride / 2) >= widest && widest < self.given_up_at =>
            {
                widest
            }
            (None, _) => from_below.saturating_add(self.copy as u64 * P::GRANULARITY),
        };
        limit.min(Self::widest(context).unwrap_or(u64::MAX))
    }

    fn is_current(question: &Question<P>, context: &Context<P>) -> bool {
        (context.lower_bound()..=Self::widest(context).unwrap_or(u64::MAX))
            .contains(&question.subproblem().at_most())
    }

    fn pose_next(&mut self, context: &Context<P>) {
        let at_most = self.next_limit(context);
        if let Some(scope) = &context.slot.scope {
            return self.pose(scope.subproblem(context.case(), at_most), self.allowance(context));
        }
        // A proof that rests on cuts could not be checked.
        let split = context.case().split(self.formulation, at_most, !context.keeps_proofs());
        self.split = split.filter(|_| self.engine == EngineKind::Mip);
        let allowance = if self.split.is_some() { WORK_BEFORE_SPLIT } else { self.allowance(context) };
        self.pose(self.formulation.at_most(context.case(), at_most), allowance);
    }

    /// The limit just below the answer, if the turn is that question's. The lower ones give a bound to fall back on.
    fn closing_limit(&self, context: &Context<P>) -> Option<u64> {
        let is_warm =
            context.run?.settings.warm_start && context.slot.scope.is_none() && context.target().is_none();
        let may_close = is_warm && self.copy == 0 && context.case().is_warm_start_likely_optimal(self.engine);
        let limit = context
            .objective()
            .and(Self::widest(context))
            .filter(|_| may_close && self.closing_work < u64::MAX)?;
        let has_share = self.closing_work <= CLOSING_SHARE * self.rising_work;
        (has_share || self.is_only_improving || self.next_limit(context) == limit).then_some(limit)
    }

    fn ask_to_close(&mut self, context: &Context<P>, limit: u64) {
        self.closing.take_if(|question| question.subproblem().at_most() != limit);
        let question = self.closing.get_or_insert_with(|| {
            Question::new(self.formulation.at_most(context.case(), limit), self.engine, FIRST_ALLOWANCE)
        });
        let before = question.spent();
        let reply = context.ask(question);
        self.closing_work += question.spent() - before;
        if matches!(reply, Reply::Solved(_) | Reply::GivenUp) && Self::is_current(question, context) {
            (self.closing, self.closing_work) = (None, u64::MAX);
        }
    }

    fn pose(&mut self, subproblem: Subproblem<P>, allowance: u64) {
        self.question =
            Some(Question::new(subproblem, self.engine, allowance).with_seed(2 * self.copy as u64));
    }

    /// A MIP engine starts again at each turn, so it keeps the thread if nothing else wants it.
    fn allowance(&self, context: &Context<P>) -> u64 {
        let is_alone = context.run.is_some_and(|run| run.case_count == 1 && run.settings.mode != Mode::Auto);
        if is_alone && self.engine == EngineKind::Mip { u64::MAX } else { FIRST_ALLOWANCE }
    }

    /// Goes on to a part that is still open, or raises the bound if there is none. Each copy starts at another end.
    fn pose_part(&mut self, split: &Partition, at_most: u64, context: &Context<P>) {
        let parts = &split.parts;
        let refutation = |name| context.refutation(name).filter(|refutation| refutation.at_most() >= at_most);
        let mut open = parts.iter().filter(|name| refutation(name).is_none());
        let next =
            if self.copy.is_multiple_of(2) { open.nth(self.copy / 2) } else { open.nth_back(self.copy / 2) };
        let next = next.or_else(|| parts.iter().find(|name| refutation(name).is_none()));
        if let Some(subproblem) = next.and_then(|name| context.case().subproblem(name)) {
            self.pose(subproblem, self.allowance(context));
        } else {
            context.conclude_from(split, at_most);
        }
    }
}

impl<P: Solvable> Method<P> for Decide<P> {
    fn step(&mut self, context: &Context<P>) -> Step {
        let go_on = Step::Continue { weight: 1.0 };
        if let Some(limit) = self.closing_limit(context) {
            self.ask_to_close(context, limit);
            return go_on;
        }
        if !self.question.as_ref().is_some_and(|question| Self::is_current(question, context)) {
            self.pose_next(context);
        }
        let Some(question) = &mut self.question else { return Step::Exhausted };
        let before = question.spent();
        let reply = context.ask(question);
        self.rising_work += question.spent() - before;
        let subproblem = question.subproblem();
        let is_part_due =
            matches!((&reply, subproblem.is_whole()), (Reply::Undecided, true) | (Reply::Refuted(_), false));
        if let Some(split) = self.split.clone().filter(|_| is_part_due) {
            let at_most = subproblem.at_most();
            self.pose_part(&split, at_most, context);
            return go_on;
        }
        let is_stuck =
            matches!(reply, Reply::Solved(_) | Reply::GivenUp) && Self::is_current(question, context);
        if !is_stuck {
            return go_on;
        }
        if matches!(reply, Reply::Solved(_)) && context.slot.scope.is_some() && context.objective().is_none()
        {
            context.note(format!("`{}` has a solution, but that is no answer", question.subproblem().name()));
        }
        let at_most = question.subproblem().at_most();
        let is_rising = self.copy == 0 && !self.is_only_improving && context.target().is_none();
        if matches!(reply, Reply::GivenUp)
            && is_rising
            && (context.lower_bound() + 1..self.given_up_at).contains(&at_most)
        {
            (self.given_up_at, self.question) = (at_most, None);
            return go_on;
        }
        // An engine that may not bound can still find an answer under a wider limit.
        let can_widen = Self::widest(context).is_some_and(|widest| widest > at_most);
        if matches!(reply, Reply::GivenUp)
            && can_widen
            && context.slot.scope.is_none()
            && !self.is_only_improving
        {
            self.is_only_improving = true;
            self.question = None;
            return go_on;
        }
        Step::Exhausted
    }

    fn memory(&self) -> u64 {
        self.question.iter().chain(&self.closing).map(Question::memory).sum()
    }

    fn release(&mut self) {
        self.question.iter_mut().chain(&mut self.closing).for_each(Question::forget);
    }
}
