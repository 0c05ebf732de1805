//! What the runs have done on one case: its improvements over time, and the effort so far.

use super::{Best, Solvable};
use crate::bound::Claim;
use crate::format::logbook::{Effort, Improvement, Side};
use crate::format::report::{CaseReport, to_milliseconds};

impl<P: Solvable> Best<P> {
    /// Each improvement of the answer or the bound, by this run and by those that it resumes.
    pub fn history(&self) -> &[Improvement] {
        &self.history
    }

    /// As [`Self::carry_over`], but the row's bound is only kept to be proved again.
    pub(crate) fn carry_over_unproved(&mut self, row: &CaseReport) {
        self.reported =
            self.reported.take().into_iter().chain(row.carried_bound()).max_by_key(|bound| bound.claim);
        if let Some(objective) = self.reached {
            self.reach(objective);
        }
        self.carry_over_effort(row);
    }

    pub(super) fn carry_over_effort(&mut self, row: &CaseReport) {
        if self.is_no_later_than(&row.effort, &row.history) {
            self.history.clone_from(&row.history);
            self.effort.clone_from(&row.effort);
        }
    }

    pub(super) fn is_no_later_than(&self, effort: &Effort, history: &[Improvement]) -> bool {
        (self.effort.stage(), self.history.len()) <= (effort.stage(), history.len())
    }

    /// Adds to the history whatever is better than it knows of.
    pub(super) fn log_improvements(&mut self, clock: impl Fn() -> f64) {
        let (mut objective, lower_bound) = match self.history.last() {
            Some(last) => (last.objective, last.lower_bound),
            None => (None, self.case().trivial_bound().claim.rounded(&**self.case()).value()),
        };
        let latest = self.history.last().map_or(0.0, |last| last.seconds);
        let seconds = || to_milliseconds(clock()).max(latest);
        if let Some((answer, found_by)) = self.answer().zip(self.found_by())
            && objective.is_none_or(|objective| answer.objective() < objective)
        {
            objective = Some(answer.objective());
            let (improved, method) = (Side::Answer, found_by.into());
            self.history.push(Improvement { seconds: seconds(), improved, method, objective, lower_bound });
        }
        if self.bound().claim > lower_bound.map_or(Claim::Infeasible, Claim::AtLeast) {
            let (improved, method) = (Side::Bound, self.bound().by.clone().into());
            let lower_bound = self.bound().value();
            self.history.push(Improvement { seconds: seconds(), improved, method, objective, lower_bound });
        }
    }
}
