//! What an outside solver made of one subproblem: its answer, and the bound that its word gives.

use crate::engine::values_of;
use crate::model::{
    Decoder, Encoding, Kind, OutsideResult, SolutionError, Subproblem, read_solution, stated_objective,
};
use crate::run::sizing_answer;
use crate::{Best, Solvable};
use anyhow::{Context, Result, anyhow, bail, ensure};

/// A model that another release has sized is sought among this many limits, from its solution's objective up.
const LIMITS_TRIED: u64 = 4;

pub(super) struct Outside<'a, P: Solvable> {
    /// The file's name.
    pub(super) name: String,
    pub(super) subproblem: Subproblem<P>,
    pub(super) encoding: Encoding<Box<dyn Decoder<P::Answer>>>,
    pub(super) best: &'a mut Best<P>,
}

impl<P: Solvable> Outside<'_, P> {
    /// Gives nothing, and says why, if the text has neither a solution nor a verdict.
    pub(super) fn read(&mut self, text: &str, is_sized_by_search: bool) -> Result<Option<OutsideResult>> {
        use SolutionError::{InfeasibleOrStopped, Mismatched, Unfinished, WithoutValues};
        let mut result = read_solution(text, &self.encoding.model);
        if is_sized_by_search && matches!(result, Err(Mismatched(_))) {
            result = self.read_with_other_limit(text).map_or(result, Ok);
        }
        let name = &self.name;
        match result {
            Ok(result) => Ok(Some(result)),
            Err(error @ (Unfinished(_) | WithoutValues | InfeasibleOrStopped)) => {
                say!("{name}: {error}");
                Ok(None)
            }
            Err(error @ Mismatched(_)) => {
                bail!(
                    "{name}: {error}\n  Give the same input, --shapes, --case, --at-most, --model, --start and --constraints as to `export`."
                )
            }
            Err(error) => bail!("{name}: {error}"),
        }
    }

    /// Only a solution can match in this way. Its bound is at most its objective, so it holds under any limit.
    fn read_with_other_limit(&mut self, text: &str) -> Option<OutsideResult> {
        let (case, formulation) = (self.best.case(), P::formulation(&self.subproblem.name().family)?);
        let objective =
            stated_objective(text, &self.encoding.model).filter(|&value| value <= u32::MAX.into())?;
        for step in 0..LIMITS_TRIED {
            let subproblem = formulation.at_most(case, objective + step * P::GRANULARITY);
            let encoding = subproblem.encode(case).ok()?;
            if let Ok(result) = read_solution(text, &encoding.model) {
                self.subproblem = subproblem;
                self.encoding = encoding;
                return Some(result);
            }
        }
        None
    }

    /// Returns whether the result holds an answer.
    pub(super) fn take_answer(&mut self, result: &OutsideResult) -> Result<bool> {
        let (OutsideResult::Solution { values, .. } | OutsideResult::Extended { values, .. }) = result else {
            say!("{}: the solver found the model infeasible, so there is no answer to import", self.name);
            return Ok(false);
        };
        let Some(answer) = self.encoding.decoder.decode(values) else {
            let (kind, model) = (self.subproblem.kind(), self.subproblem.name());
            say!("{}: this solves the {kind} `{model}`, but it is not an answer", self.name);
            return Ok(false);
        };
        let imported = self
            .best
            .offer(answer)
            .map_err(|violation| anyhow!("{}: the answer is not valid: {violation}", self.name))?;
        say!("imported an answer with {} {imported}", P::OBJECTIVE);
        if let Some(kept) = self.best.objective().filter(|&kept| kept < imported) {
            say!("the output already had {kept}, which was kept");
        }
        Ok(true)
    }

    /// The least objective that the file does not rule out, if it shows one that can be believed.
    pub(super) fn bound_shown_by(&self, result: &OutsideResult) -> Option<u64> {
        let (bound, is_exact) = match *result {
            OutsideResult::Infeasible { is_by_sat } => (self.subproblem.at_most() + 1, is_by_sat),
            OutsideResult::Solution { bound: Some(bound), .. } if self.subproblem.is_whole() => {
                (bound.try_into().ok()?, false)
            }
            _ => return None,
        };
        let is_believed = is_exact || self.encoding.model.program().suits_floating_point();
        if !is_believed {
            let model = self.subproblem.name();
            say!("`{model}` has numbers too large for floating point, so its verdict proves nothing");
        }
        is_believed.then_some(bound)
    }

    /// Says how to record a bound that only the solver's log shows.
    pub(super) fn advise_on_bound(&self) {
        let past_all = self.subproblem.at_most() + 1;
        if self.subproblem.kind() != Kind::Restriction {
            say!(
                "{} gives no bound. --bound N records the one that the solver's log shows; \
                 N is {past_all} if that proves the model infeasible.",
                self.name
            );
        }
    }

    /// Takes the solver's word that the model has no solution below `bound`. Returns whether that can count.
    ///
    /// `reported` is an objective from a report.
    pub(super) fn take_bound(&mut self, bound: u64, reported: Option<u64>) -> Result<bool> {
        let model = self.subproblem.name();
        if self.subproblem.kind() == Kind::Restriction {
            say!("`{model}` is a restriction, so its verdict proves nothing");
            return Ok(false);
        }
        ensure!(
            self.subproblem.is_whole() || bound > self.subproblem.at_most(),
            "`{model}` is only a part of the case, so only a bound above its limit of {} counts",
            self.subproblem.at_most()
        );
        let Some(below) = bound.checked_sub(1) else { return Ok(false) };
        let at_most = below.min(self.subproblem.at_most());
        let mut known = sizing_answer(self.best.case());
        known.merge(self.best.clone())?;
        if let Some(objective) =
            reported.into_iter().chain(known.objective()).min().filter(|&best| best <= at_most)
        {
            let is_inside = known.answer().is_some_and(|answer| values_of(answer, &self.encoding).is_some());
            ensure!(
                !self.subproblem.is_whole() && !is_inside,
                "{}: refusing the verdict: it rules out {} {at_most}, and a known answer has {objective}\n  \
                 Is the file from another model than `{model}`?",
                self.name,
                P::OBJECTIVE
            );
            say!("an answer with {} {objective} is known, so `{model}` no longer matters", P::OBJECTIVE);
            return Ok(true);
        }
        let is_taken = self.best.take_outside_verdict(&self.subproblem, at_most);
        is_taken.then_some(()).context("refusing the verdict: a known answer contradicts it")?;
        say!(
            "taken on trust, unchecked: that {} answers `{model}` for this case, and that the solver is right",
            self.name
        );
        let bound = self.best.bound();
        say!("the bound is now \"{}\", by {}", bound.claim, bound.by);
        Ok(true)
    }
}
