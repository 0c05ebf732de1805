//! Settles a case with one formulation and one engine, by asking for answers of K or less.

use super::{Bound, Claim, Context, Outlook, Search};
use crate::budget::{Budget, WORK_PER_SECOND};
use crate::engine::{Engine, Proved};
use crate::model::{MAX_NONZEROS, Model};
use crate::problem::{Decoder, Encoding, Formulation, Problem};

/// The work that a question gets at first when other cases or methods are waiting.
const FIRST_ALLOWANCE: u64 = 5 * WORK_PER_SECOND;
/// An unanswered question is asked again from scratch, so its allowance grows fast.
const ALLOWANCE_GROWTH: u64 = 4;

/// A model that is past [`MAX_NONZEROS`].
#[derive(Debug, Clone, thiserror::Error)]
#[error("the model `{model}` would have up to {size} nonzeros, and the limit is {MAX_NONZEROS}")]
pub struct TooLarge {
    pub model: &'static str,
    pub size: u64,
}

impl<P: Problem> Formulation<P> {
    /// Fails if the model for answers of `at_most` or less is too large to build.
    pub fn check_size(&self, case: &P, at_most: u64) -> Result<(), TooLarge> {
        match (self.size)(case, at_most) {
            size if size > MAX_NONZEROS => Err(TooLarge { model: self.name, size }),
            _ => Ok(()),
        }
    }

    /// The model for answers of `at_most` or less.
    pub fn encode(&self, case: &P, at_most: u64) -> Result<Encoding<P::Answer>, TooLarge> {
        self.check_size(case, at_most).map(|()| (self.build)(case, at_most))
    }
}

/// The search of model mode. In auto mode, a problem's own search can hand it a gap.
#[derive(Debug)]
pub struct Decide<P: Problem> {
    engine: Engine,
    formulation: &'static Formulation<P>,
    allowance: u64,
}

impl<P: Problem> Decide<P> {
    /// A search whose steps return to let others run.
    pub fn in_turns(engine: Engine, formulation: &'static Formulation<P>) -> Self {
        Self { engine, formulation, allowance: FIRST_ALLOWANCE }
    }

    /// A search that has a thread to itself, and so never gives up on a question.
    pub fn alone(engine: Engine, formulation: &'static Formulation<P>) -> Self {
        Self { engine, formulation, allowance: u64::MAX }
    }

    /// Small questions are the easiest to refute, so they grow from the bound by half its distance so far.
    fn next_question(context: &Context<P>) -> u64 {
        let lower = context.lower_bound();
        let trivial = context.case().trivial_bound().value().unwrap_or(lower);
        let stride = (lower - trivial) / 2 / P::GRANULARITY * P::GRANULARITY;
        let improving = context.objective().map(|objective| objective - P::GRANULARITY);
        (lower + stride).min(improving.or(context.case().ceiling()).unwrap_or(u64::MAX))
    }

    /// Looks for an answer without the unlikely variables, and ignores the verdict. That does not help HiGHS.
    fn guess(&self, context: &Context<P>, model: &Model, decoder: &dyn Decoder<P::Answer>, stop: &Budget) {
        let unlikely = decoder.unlikely();
        if unlikely.is_empty() || self.engine != Engine::Sat {
            return;
        }
        let (mut guess, stop) = (model.clone(), stop.or_after(FIRST_ALLOWANCE.min(stop.work_left() / 2)));
        unlikely.into_iter().for_each(|var| guess.fix_at_zero(var));
        while !stop.is_exhausted()
            && let Some(verdict) =
                context.solve(self.engine, &guess, &stop, &mut |values| self.offer(context, decoder, values))
            && verdict.solution.is_some_and(|values| decoder.add_cuts(&values, &mut guess))
        {}
    }

    fn offer(&self, context: &Context<P>, decoder: &dyn Decoder<P::Answer>, values: &[i64]) {
        if let Some(answer) = decoder.decode(values) {
            context.offer(answer, self.engine.name());
        }
    }

    /// Solves one model, again after each round of lazy cuts. Returns false if more work cannot help.
    fn ask(&self, context: &Context<P>, at_most: u64, encoding: Encoding<P::Answer>, stop: &Budget) -> bool {
        let Encoding { mut model, decoder } = encoding;
        let mut offer = |values: &[i64]| self.offer(context, &*decoder, values);
        let before = (context.lower_bound(), context.objective());
        self.guess(context, &model, &*decoder, stop);
        while !stop.is_exhausted() {
            let Some(mut verdict) = context.solve(self.engine, &model, stop, &mut offer) else {
                return false;
            };
            let solution = verdict.solution.take();
            // The model holds an optimum only if the optimum is `at_most` or less.
            let floor = match verdict.proved {
                Proved::Nothing => 0,
                Proved::AtLeast(value) => (value.max(0) as u64).min(at_most + 1),
                Proved::Infeasible => at_most + 1,
            };
            if floor > 0 {
                let rules_out = format!("any answer with {} {} or less", P::OBJECTIVE, floor - 1);
                let (engine, model) = (self.engine.name(), self.formulation.name);
                let reason = format!("{engine} ruled out {rules_out} in the model `{model}`");
                let bound = Bound::new(Claim::AtLeast(floor), format!("{engine}-{model}"), reason);
                context.prove(Bound { proofs: verdict.into_proof(rules_out).into_iter().collect(), ..bound });
            }
            if !solution.is_some_and(|values| decoder.add_cuts(&values, &mut model)) {
                break;
            }
        }
        if self.engine == Engine::Highs && !model.matrix().suits_floating_point() {
            context
                .note("the model's numbers are too large for floating point, so HiGHS gives no bound".into());
        }
        stop.is_exhausted() || before != (context.lower_bound(), context.objective())
    }
}

impl<P: Problem> Search<P> for Decide<P> {
    fn step(&mut self, context: &Context<P>) -> Outlook {
        let mut at_most = Self::next_question(context);
        loop {
            let encoding = match self.formulation.encode(context.case(), at_most) {
                Ok(encoding) => encoding,
                Err(too_large) => {
                    context.note(too_large.to_string());
                    return Outlook::Exhausted;
                }
            };
            let stop = context.stop.or_after(self.allowance);
            if self.ask(context, at_most, encoding, &stop) {
                if stop.spent() >= self.allowance {
                    self.allowance = self.allowance.saturating_mul(ALLOWANCE_GROWTH);
                }
                return Outlook::Share(1.0);
            }
            // An engine that may not bound can still find an answer under a wider limit.
            let widest =
                context.objective().map(|objective| objective - P::GRANULARITY).or(context.case().ceiling());
            match widest {
                Some(widest) if widest > at_most => at_most = widest,
                _ => return Outlook::Exhausted,
            }
        }
    }
}
