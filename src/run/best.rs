//! A case's best answer and best bound, each tested against the other.

use std::sync::Arc;

use super::lower_bound::{LowerBound, Supported};
use super::{Refutation, Scope, Solvable};
use crate::bound::{Bound, Claim, Status, Trust};
use crate::certificate::{Certificate, Verified};
use crate::constraints::{Constrained, ConstraintError, Constraints};
use crate::format::logbook::{Improvement, Logbook};
use crate::format::report::{CaseReport, Report, instance_hash, to_milliseconds};
use crate::model::{Kind, Partition, Subproblem, SubproblemName};
use crate::problem::{Checked, Place, Violation};

/// The `found_by` of an answer that was given to a run.
const GIVEN: &str = "start";

/// Two results that were to be merged are of different cases.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("the results are of different cases")]
pub struct OtherCase;

/// A case with all that is known of it. It checks every answer itself, so none can be of another case.
///
/// ```compile_fail
/// # use gapless::{Best, problem::Checked, tetris::{Packing, Pieces}};
/// let one_square = Pieces::new([0, 0, 0, 0, 0, 0, 1]).unwrap();
/// let checked = Checked::new(&one_square, Packing::new(2, vec![1; 4]).unwrap()).unwrap();
/// Best::new(Pieces::new([1, 0, 0, 0, 0, 0, 0]).unwrap()).offer(checked);
/// ```
#[derive(Debug)]
pub struct Best<P: Solvable> {
    case: Arc<P>,
    /// With one, the answer and the bound are of the user's question, and not of the plain case.
    scope: Option<Arc<Scope<P>>>,
    incumbent: Option<(Checked<P::Answer>, &'static str)>,
    /// The least objective of any answer that keeps the rules, even one too large to write.
    reached: Option<u64>,
    lower: LowerBound,
    pub(super) logbook: Logbook,
    pub(super) seconds: f64,
    pub(super) note: Option<String>,
    pub(super) fault: Option<String>,
}

impl<P: Solvable> Clone for Best<P> {
    fn clone(&self) -> Self {
        Self {
            case: Arc::clone(&self.case),
            scope: self.scope.clone(),
            incumbent: self.incumbent.clone(),
            lower: self.lower.clone(),
            logbook: self.logbook.clone(),
            note: self.note.clone(),
            fault: self.fault.clone(),
            ..*self
        }
    }
}

impl<P: Solvable> Best<P> {
    /// A case with no answer, and its trivial bound.
    pub fn new(case: P) -> Self {
        Self::of_shared(Arc::new(case))
    }

    pub(crate) fn of_shared(case: Arc<P>) -> Self {
        Self {
            lower: LowerBound::new(trivial_bound(&*case)),
            case,
            scope: None,
            incumbent: None,
            reached: None,
            logbook: Logbook::default(),
            seconds: 0.0,
            note: None,
            fault: None,
        }
    }

    /// A case with no answer, of which only the answers count that these rows allow. An engine alone works on it.
    ///
    /// Its bounds hold only under the rows, so it merges with no other result and its report has them apart.
    /// By default the model is the first that has the rows' names.
    pub fn constrained(
        case: Arc<P>,
        constraints: &Arc<Constraints>,
        model: Option<&str>,
    ) -> Result<Self, ConstraintError> {
        let floor = case.cheap_bound();
        let constrained = Constrained::new(&*case, floor.value().unwrap_or(0), constraints, model)?;
        let mut best = Self::scoped(case, Scope::Constraints(constrained));
        best.prove(floor.into());
        Ok(best)
    }

    pub(crate) fn scoped(case: Arc<P>, scope: Scope<P>) -> Self {
        let trivial = case.trivial_bound();
        let mut best = Self { scope: Some(Arc::new(scope)), ..Self::of_shared(case) };
        best.prove(trivial.into());
        best
    }

    pub(crate) fn scope(&self) -> Option<&Arc<Scope<P>>> {
        self.scope.as_ref()
    }

    /// The case that all this is about.
    pub fn case(&self) -> &Arc<P> {
        &self.case
    }

    /// The best answer so far.
    pub fn answer(&self) -> Option<&Checked<P::Answer>> {
        self.incumbent.as_ref().map(|(answer, _)| answer)
    }

    /// The method that found the answer.
    pub fn found_by(&self) -> Option<&'static str> {
        self.incumbent.as_ref().map(|&(_, method)| method)
    }

    /// That of the best answer.
    pub fn objective(&self) -> Option<u64> {
        self.answer().map(Checked::objective)
    }

    /// The best bound so far.
    pub fn bound(&self) -> &Bound {
        &self.lower.best.bound
    }

    /// How far the case is settled.
    pub fn status(&self) -> Status {
        Status::of(self.objective(), self.bound().claim)
    }

    /// Whether an objective of `at_most` or less is possible, once that is known.
    pub fn allows(&self, at_most: u64) -> Option<bool> {
        if self.objective().is_some_and(|objective| objective <= at_most) {
            return Some(true);
        }
        (self.bound().claim > Claim::AtLeast(at_most)).then_some(false)
    }

    /// The refutations that the bound rests on.
    pub(crate) fn support(&self) -> &[Refutation] {
        &self.lower.best.support
    }

    /// The refutation of a subproblem that counts towards a higher bound.
    pub(crate) fn refutation(&self, name: &SubproblemName) -> Option<&Refutation> {
        self.lower.refutation(&*self.case, name)
    }

    /// Each improvement of the answer or the bound, by this run and by those that it resumes.
    pub fn history(&self) -> &[Improvement] {
        &self.logbook.history
    }

    /// The time spent on the case.
    pub fn seconds(&self) -> f64 {
        self.seconds
    }

    /// Why the case could not be taken further, where a limit of the run is not the reason.
    pub fn note(&self) -> Option<&str> {
        self.note.as_deref().filter(|_| !self.status().is_closed())
    }

    /// An internal error: a method or a report broke its promise. What it claimed was thrown away.
    pub fn fault(&self) -> Option<&str> {
        self.fault.as_deref()
    }

    /// Checks an answer, keeps it if it is the best so far, and returns its objective.
    pub fn offer(&mut self, answer: P::Answer) -> Result<u64, Violation> {
        self.try_offer(answer).map_err(|(_, violation)| violation)
    }

    /// As [`Self::offer`], but hands an invalid answer back.
    pub(crate) fn try_offer(&mut self, answer: P::Answer) -> Result<u64, (P::Answer, Violation)> {
        let mut checked = Checked::new(&*self.case, answer)?;
        if let Some(scope) = &self.scope {
            let outside = || {
                (
                    checked.answer().clone(),
                    Violation::at(Place::Whole, format!("it is no answer {}", scope.phrase())),
                )
            };
            checked = scope.admit(&self.case, &checked).ok_or_else(outside)?;
        }
        let objective = checked.objective();
        self.keep(checked, GIVEN);
        Ok(objective)
    }

    /// Raises the bound to the best one that takes about as long as reading the input.
    pub(crate) fn prove_cheap_bound(&mut self) {
        self.prove_certified(self.case.cheap_bound());
    }

    /// Takes the better answer and the better bound of another result for the same case.
    pub fn merge(&mut self, other: Self) -> Result<(), OtherCase> {
        let is_same_case =
            Arc::ptr_eq(&self.case, &other.case) || self.case.fingerprint() == other.case.fingerprint();
        if !is_same_case || self.scope.as_ref().map(Arc::as_ptr) != other.scope.as_ref().map(Arc::as_ptr) {
            return Err(OtherCase);
        }
        if let Some((answer, found_by)) = other.incumbent {
            self.keep(answer, found_by);
        }
        self.prove(other.lower.best);
        if !self.is_beaten(other.lower.certified) {
            self.lower.certify(other.lower.certified, &other.lower.certified_support);
        }
        for part in other.lower.refuted.into_values() {
            self.record(part);
        }
        self.logbook.merge(other.logbook);
        self.seconds = self.seconds.max(other.seconds);
        self.note = other.note.or(self.note.take());
        self.fault = self.fault.take().or(other.fault);
        Ok(())
    }

    /// Carries over what a report has proved of this case. That is trusted, and marked as carried over.
    pub fn resume(&mut self, report: &Report) {
        let hash = instance_hash(&*self.case);
        for row in report.rows().filter(|row| row.instance_hash == hash) {
            self.carry_over(row);
        }
    }

    /// `row` must be of this case.
    pub(crate) fn carry_over(&mut self, row: &CaseReport) {
        if let Some(bound) = row.carried_bound() {
            self.prove(bound.into());
        }
        for part in row.carried_parts().filter_map(Refutation::carried) {
            self.record(part);
        }
        self.logbook.merge(row.logbook());
    }

    /// As [`Self::carry_over`], but the row's bound is only kept to be proved again.
    pub(crate) fn carry_over_unproved(&mut self, row: &CaseReport) {
        let reported = self.lower.reported.take().into_iter().chain(row.carried_bound());
        self.lower.reported = reported.max_by_key(|bound| bound.claim);
        if let Some(objective) = self.reached {
            self.reach(objective);
        }
        self.logbook.merge(row.logbook());
    }

    /// The bound of a report that the run is to prove again.
    pub(crate) fn reported(&self) -> Option<&Bound> {
        self.lower.reported.as_ref()
    }

    /// Carries the reported bound over after all, as far as certificates that could not be checked claim it too.
    /// Returns the claim that is taken.
    pub(crate) fn trust_reported(&mut self, in_folder: Claim) -> Option<Claim> {
        let reported = self.lower.reported.clone()?;
        let claim = reported.claim.min(in_folder);
        self.prove_certified(Bound { claim, ..reported });
        Some(claim)
    }

    /// The evidence that the run has kept, with the best bound that rests on nothing else.
    pub fn certificate(&self) -> Certificate {
        let Some(scope) = &self.scope else { return self.lower.certificate(&*self.case) };
        // A part's refutation is true of the plain case too, though it is no bound on it.
        let refutations = self.support().iter().filter(|_| matches!(**scope, Scope::Part { .. }));
        let evidence = refutations.filter_map(Refutation::evidence).cloned().collect();
        Certificate { instance: self.case.fingerprint(), claim: None, evidence }
    }

    /// Takes the bound and the refuted parts that have been verified for this case.
    pub fn take_verified(&mut self, verified: &Verified) -> Result<(), OtherCase> {
        if verified.instance() != self.case.fingerprint() {
            return Err(OtherCase);
        }
        self.prove_certified(verified.bound().clone());
        for (name, evidence) in verified.refuted() {
            if let Some(subproblem) = self.case.subproblem(name) {
                let part = Refutation::by_method(name.clone(), subproblem.at_most(), &evidence.rule);
                self.record(part.with_evidence(Some(Arc::clone(evidence))));
            }
        }
        Ok(())
    }

    /// The case's row of a report. `number` counts from 1.
    pub fn to_report(&self, input: &str, number: usize) -> CaseReport {
        let mut row = CaseReport::new(input, number, &*self.case, self.bound());
        if let Some((answer, found_by)) = &self.incumbent {
            row.set_answer(answer.objective(), Some((*found_by).into()));
        }
        row.note = self.fault().or(self.note()).map(Into::into);
        row.seconds = to_milliseconds(self.seconds);
        if let Some(scope) = &self.scope {
            let plain = self.case.cheap_bound();
            row.set_apart(&scope.phrase(), &Bound { claim: plain.claim.rounded(&*self.case), ..plain });
        } else {
            row.refuted = self.lower.refuted.values().map(Refutation::to_report).collect();
            row.set_logbook(self.logbook.clone());
        }
        row
    }

    /// Takes an outside solver's word that a subproblem has no solution of `at_most` or less. Returns
    /// false, and takes nothing, if that would prove nothing or the answer shows it to be false.
    pub(crate) fn take_outside_verdict(&mut self, subproblem: &Subproblem<P>, at_most: u64) -> bool {
        let mut trial = self.clone();
        trial.fault = None;
        let at_most = at_most.min(subproblem.at_most());
        let refutation = Refutation::resting_on(subproblem.name().clone(), at_most, Trust::Outside);
        if subproblem.is_whole() {
            trial.prove(Supported::by_whole::<P>(refutation));
        } else {
            trial.record(refutation);
            trial.conclude(&self.case.partition(at_most), at_most, None);
        }
        let is_taken = subproblem.kind() != Kind::Restriction && trial.fault.is_none();
        if is_taken {
            *self = trial;
        }
        is_taken
    }

    /// Keeps an answer that was checked against this case, if it is better.
    pub(super) fn keep(&mut self, answer: Checked<P::Answer>, found_by: &'static str) -> bool {
        let is_better = self.objective().is_none_or(|best| answer.objective() < best);
        if is_better {
            self.reach(answer.objective());
            self.incumbent = Some((answer, found_by));
        }
        is_better
    }

    /// Records that an objective can be reached, and tests the bound against it.
    pub(super) fn reach(&mut self, objective: u64) {
        self.reached = Some(self.reached.map_or(objective, |reached| reached.min(objective)));
        let claim = Claim::AtLeast(objective);
        if let Some(beaten) = self.lower.reported.take_if(|bound| bound.claim > claim) {
            self.prove(beaten.into());
        }
        if self.bound().claim > claim {
            let beaten = std::mem::replace(&mut self.lower, LowerBound::new(trivial_bound(&*self.case)));
            self.prove(beaten.best);
        }
    }

    fn is_beaten(&self, claim: Claim) -> bool {
        self.reached.is_some_and(|objective| claim > Claim::AtLeast(objective))
    }

    /// Keeps a bound if it is better. One that an answer beats is a fault.
    pub(super) fn prove(&mut self, mut proved: Supported) -> bool {
        proved.bound.claim = proved.bound.claim.rounded(&*self.case);
        if self
            .scope
            .as_ref()
            .is_some_and(|scope| proved.bound.claim > Claim::AtLeast(scope.widest(&self.case)))
        {
            proved.bound.claim = Claim::Infeasible;
        }
        let Some(objective) = self.reached.filter(|_| self.is_beaten(proved.bound.claim)) else {
            return self.lower.raise(proved);
        };
        let source =
            if proved.bound.is_carried_over() { "carried over from a report" } else { "proved in this run" };
        let Bound { claim, by, .. } = proved.bound;
        self.fault =
            Some(format!("the bound \"{claim}\" by {by}, {source}, is false: an answer reaches {objective}"));
        // Whichever part was wrong must not make the same bound again.
        self.lower.refuted.clear();
        self.logbook.disown_bounds_above(objective);
        false
    }

    /// Keeps a bound that needs no more evidence than the verifier already has.
    pub(super) fn prove_certified(&mut self, bound: Bound) -> bool {
        let claim = bound.claim.rounded(&*self.case);
        let is_better = self.prove(bound.into());
        if !self.is_beaten(claim) {
            self.lower.certify(claim, &[]);
        }
        is_better
    }

    pub(super) fn record(&mut self, part: Refutation) -> bool {
        self.lower.record(part)
    }

    /// Raises the bound past `at_most` if every part of that partition is refuted.
    pub(super) fn conclude(&mut self, partition: &Partition, at_most: u64, finisher: Option<&str>) -> bool {
        self.lower
            .concluded(&*self.case, partition, at_most, finisher)
            .is_some_and(|proved| self.prove(proved))
    }

    /// Adds to the history whatever is better than it knows of.
    pub(super) fn log_improvements(&mut self, clock: impl Fn() -> f64) {
        let answer = self.objective().zip(self.found_by());
        self.logbook.log(answer, &self.lower.best.bound, || trivial_bound(&*self.case).claim, clock);
    }
}

fn trivial_bound(case: &impl Solvable) -> Bound {
    let bound = case.trivial_bound();
    Bound { claim: bound.claim.rounded(case), ..bound }
}
