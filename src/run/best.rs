//! All that is known of one case: its best answer, its best bound, and the parts refuted beyond that.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Refutation, Solvable};
use crate::bound::{Bound, Claim, Status};
use crate::engine::Authority;
use crate::format::logbook::{Effort, Improvement};
use crate::format::report::{CaseReport, Report, instance_hash, to_milliseconds};
use crate::model::{Kind, Subproblem, SubproblemName};
use crate::problem::{Checked, Violation};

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
    incumbent: Option<(Checked<P::Answer>, &'static str)>,
    /// The least objective of any answer that keeps the rules, even one too large to write.
    pub(super) reached: Option<u64>,
    bound: Bound,
    /// A report's bound that the run is to prove again. It is not used, but an answer that beats it is a fault.
    pub(super) reported: Option<Bound>,
    /// The refutations that the bound rests on.
    support: Vec<Refutation>,
    /// The best claim that needs no evidence or has all of it, with the refutations that hold that evidence.
    pub(super) certified: (Claim, Vec<Refutation>),
    /// Those that count towards a higher bound.
    refuted: BTreeMap<SubproblemName, Refutation>,
    pub(super) history: Vec<Improvement>,
    pub(super) effort: Effort,
    pub(super) seconds: f64,
    pub(super) note: Option<String>,
    pub(super) fault: Option<String>,
}

impl<P: Solvable> Clone for Best<P> {
    fn clone(&self) -> Self {
        Self {
            case: Arc::clone(&self.case),
            incumbent: self.incumbent.clone(),
            bound: self.bound.clone(),
            reported: self.reported.clone(),
            support: self.support.clone(),
            certified: self.certified.clone(),
            refuted: self.refuted.clone(),
            history: self.history.clone(),
            effort: self.effort.clone(),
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

    pub fn of_shared(case: Arc<P>) -> Self {
        let bound = rounded(&*case, case.trivial_bound());
        Self {
            certified: (bound.claim, Vec::new()),
            bound,
            case,
            incumbent: None,
            reached: None,
            reported: None,
            support: Vec::new(),
            refuted: BTreeMap::new(),
            history: Vec::new(),
            effort: Effort::default(),
            seconds: 0.0,
            note: None,
            fault: None,
        }
    }

    pub fn case(&self) -> &Arc<P> {
        &self.case
    }

    pub fn answer(&self) -> Option<&Checked<P::Answer>> {
        self.incumbent.as_ref().map(|(answer, _)| answer)
    }

    /// The method that found the answer.
    pub fn found_by(&self) -> Option<&'static str> {
        self.incumbent.as_ref().map(|&(_, method)| method)
    }

    pub fn objective(&self) -> Option<u64> {
        self.answer().map(Checked::objective)
    }

    pub fn bound(&self) -> &Bound {
        &self.bound
    }

    pub fn status(&self) -> Status {
        Status::of(self.objective(), self.bound.claim)
    }

    /// Whether an objective of `at_most` or less is possible, once that is known.
    pub fn allows(&self, at_most: u64) -> Option<bool> {
        if self.objective().is_some_and(|objective| objective <= at_most) {
            return Some(true);
        }
        (self.bound.claim > Claim::AtLeast(at_most)).then_some(false)
    }

    /// The refutations that the bound rests on.
    pub fn support(&self) -> &[Refutation] {
        &self.support
    }

    /// The refutation of a subproblem that counts towards a higher bound.
    pub fn refutation(&self, name: &SubproblemName) -> Option<&Refutation> {
        let by_stand_in = || self.case.stand_ins(name).iter().find_map(|other| self.refuted.get(other));
        self.refuted.get(name).or_else(by_stand_in)
    }

    pub(super) fn further_refutations(&self) -> impl Iterator<Item = &Refutation> {
        self.refuted.values()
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
        let checked = Checked::new(&*self.case, answer)?;
        let objective = checked.objective();
        self.keep(checked, GIVEN);
        Ok(objective)
    }

    /// Raises the bound to the best one that takes about as long as reading the input.
    pub fn prove_cheap_bound(&mut self) {
        self.prove_certified(self.case.cheap_bound());
    }

    /// Takes the better answer and the better bound of another result for the same case.
    pub fn merge(&mut self, other: Self) -> Result<(), OtherCase> {
        if !Arc::ptr_eq(&self.case, &other.case) && self.case.fingerprint() != other.case.fingerprint() {
            return Err(OtherCase);
        }
        if let Some((answer, found_by)) = other.incumbent {
            self.keep(answer, found_by);
        }
        self.prove(other.bound, other.support);
        self.certify(other.certified.0, &other.certified.1);
        for part in other.refuted.into_values() {
            self.record(part);
        }
        if self.is_no_later_than(&other.effort, &other.history) {
            self.history = other.history;
            self.effort = other.effort;
        }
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
            self.prove(bound, Vec::new());
        }
        for part in row.carried_parts().filter_map(Refutation::carried) {
            self.record(part);
        }
        self.carry_over_effort(row);
    }

    /// The case's row of a report. `number` counts from 1.
    pub fn to_report(&self, input: &str, number: usize) -> CaseReport {
        let mut row = CaseReport::new(input, number, &*self.case, &self.bound);
        if let Some((answer, found_by)) = &self.incumbent {
            row.set_answer(answer.objective(), Some((*found_by).into()));
        }
        row.refuted = self.refuted.values().map(Refutation::to_report).collect();
        row.note = self.fault().or(self.note()).map(Into::into);
        row.seconds = to_milliseconds(self.seconds);
        row.history.clone_from(&self.history);
        if !self.status().is_closed() {
            row.effort.clone_from(&self.effort);
        }
        row
    }

    /// Takes an outside solver's word that a subproblem has no solution of `at_most` or less. Returns
    /// false, and takes nothing, if that would prove nothing or the answer shows it to be false.
    pub fn take_outside_verdict(&mut self, subproblem: &Subproblem<P>, at_most: u64) -> bool {
        let mut trial = self.clone();
        trial.fault = None;
        let at_most = at_most.min(subproblem.at_most());
        let refutation = Refutation::by_engine(subproblem.name().clone(), at_most, Authority::Outside);
        if subproblem.is_whole() {
            trial.prove_from_whole(refutation);
        } else {
            trial.record(refutation);
            trial.conclude(at_most);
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
        if let Some(beaten) = self.reported.take_if(|bound| bound.claim > Claim::AtLeast(objective)) {
            self.prove(beaten, Vec::new());
        }
        if self.bound.claim > Claim::AtLeast(objective) {
            let beaten = std::mem::replace(&mut self.bound, rounded(&*self.case, self.case.trivial_bound()));
            self.support.clear();
            self.certified = (self.bound.claim, Vec::new());
            self.prove(beaten, Vec::new());
        }
    }

    /// Keeps a bound if it is better. One that an answer beats is a fault.
    pub(super) fn prove(&mut self, bound: Bound, support: Vec<Refutation>) -> bool {
        let bound = rounded(&*self.case, bound);
        if let Some(objective) = self.reached.filter(|&objective| bound.claim > Claim::AtLeast(objective)) {
            let source =
                if bound.is_carried_over() { "carried over from a report" } else { "proved in this run" };
            let Bound { claim, by, .. } = bound;
            self.fault = Some(format!(
                "the bound \"{claim}\" by {by}, {source}, is false: an answer reaches {objective}"
            ));
            // Whichever part was wrong must not make the same bound again.
            self.refuted.clear();
            self.effort.bookmarks.clear();
            self.history.retain(|entry| entry.lower_bound.is_some_and(|bound| bound <= objective));
            return false;
        }
        let has_evidence = !support.is_empty() && support.iter().all(|part| part.evidence().is_some());
        let is_newly_certified = has_evidence && self.certify(bound.claim, &support);
        let is_better = bound.is_better_than(&self.bound);
        if is_better {
            self.refuted.retain(|_, part| Claim::AtLeast(part.at_most()) >= bound.claim);
            self.bound = bound;
            self.support = support;
        }
        is_better || is_newly_certified
    }

    /// Keeps the refutation of a part, if it is new and may count towards a higher bound.
    pub(super) fn record(&mut self, part: Refutation) -> bool {
        let is_useful =
            Claim::AtLeast(part.at_most()) >= self.bound.claim && !self.refuted.contains_key(part.name());
        if is_useful {
            self.refuted.insert(part.name().clone(), part);
        }
        is_useful
    }

    pub(super) fn prove_from_whole(&mut self, whole: Refutation) -> bool {
        let model = whole.name().family.clone();
        let reason = format!(
            "{} ruled out any answer with {} {} or less in the model `{model}`",
            whole.author(),
            P::OBJECTIVE,
            whole.at_most()
        );
        let bound = Bound::at_least(whole.at_most() + 1, whole.by(), reason);
        let support = vec![whole];
        self.prove(Refutation::mark(bound, &model, &support), support)
    }

    /// Raises the bound past `at_most` if every part of that partition is refuted.
    pub(super) fn conclude(&mut self, at_most: u64) -> bool {
        let partition = self.case.partition(at_most);
        let refuted = |name| self.refutation(name).filter(|part| part.at_most() >= at_most).cloned();
        let Some(parts) = partition.parts.iter().map(refuted).collect::<Option<Vec<_>>>() else {
            return false;
        };
        let mut authors: Vec<&str> = parts.iter().map(Refutation::author).collect();
        authors.sort_unstable();
        authors.dedup();
        let reason = format!(
            "{} {at_most} or less would need one of {} {}, and each is refuted, by {}",
            P::OBJECTIVE,
            parts.len(),
            partition.noun,
            authors.join(" or ")
        );
        let bound = match parts.last() {
            Some(last) => Bound::at_least(at_most + 1, last.by(), reason),
            None => Bound::at_least(
                at_most + 1,
                partition.noun,
                format!("none of the {} is left", partition.noun),
            ),
        };
        self.prove(Refutation::mark(bound, partition.noun, &parts), parts)
    }
}

fn rounded<P: Solvable>(case: &P, mut bound: Bound) -> Bound {
    bound.claim = bound.claim.rounded(case);
    bound
}
