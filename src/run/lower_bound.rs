//! One case's best bound, with what it rests on and the parts that are refuted beyond it.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Refutation, Solvable};
use crate::bound::{Bound, Claim};
use crate::certificate::Certificate;
use crate::model::{Partition, SubproblemName, refutation_of};

/// A bound with the refutations that it rests on.
#[derive(Debug, Clone)]
pub(super) struct Supported {
    pub(super) bound: Bound,
    pub(super) support: Vec<Refutation>,
}

impl Supported {
    /// A bound that rests on these refutations of `noun`, marked with the least trusted.
    pub(super) fn by(bound: Bound, noun: &str, support: Vec<Refutation>) -> Self {
        Self { bound: Refutation::mark(bound, noun, &support), support }
    }

    /// The bound that the refutation of a whole formulation gives.
    pub(super) fn by_whole<P: Solvable>(whole: Refutation) -> Self {
        let (model, at_most) = (whole.name().family.clone(), whole.at_most());
        // A part that a user asks about has more numbers than its limit.
        let shown = if whole.name().numbers.len() == 1 { model.clone() } else { whole.name().to_string() };
        let reason = format!(
            "{} ruled out any answer with {} {at_most} or less in the model `{shown}`",
            whole.author(),
            P::OBJECTIVE
        );
        Self::by(Bound::at_least(at_most + 1, whole.by(), reason), &model, vec![whole])
    }
}

impl From<Bound> for Supported {
    fn from(bound: Bound) -> Self {
        Self { bound, support: Vec::new() }
    }
}

/// It takes each bound as it is given. [`Best`](super::Best) rounds them, and tests them against the answers.
#[derive(Debug, Clone)]
pub(super) struct LowerBound {
    pub(super) best: Supported,
    /// The best claim that needs no evidence or has all of it, and the refutations that hold that evidence.
    pub(super) certified: Claim,
    pub(super) certified_support: Vec<Refutation>,
    /// Those that count towards a higher bound.
    pub(super) refuted: BTreeMap<SubproblemName, Refutation>,
    /// A report's bound that the run is to prove again. It is not used, but an answer that beats it is a fault.
    pub(super) reported: Option<Bound>,
}

impl LowerBound {
    pub(super) fn new(trivial: Bound) -> Self {
        let (certified, refuted) = (trivial.claim, BTreeMap::new());
        Self { best: trivial.into(), certified, certified_support: Vec::new(), refuted, reported: None }
    }

    /// Returns whether the bound is better, or is the best that has all its evidence.
    pub(super) fn raise(&mut self, proved: Supported) -> bool {
        let Supported { bound, support } = &proved;
        let has_evidence = !support.is_empty() && support.iter().all(|part| part.evidence().is_some());
        let is_newly_certified = has_evidence && self.certify(bound.claim, support);
        let is_better = bound.is_better_than(&self.best.bound);
        if is_better {
            self.refuted.retain(|_, part| Claim::AtLeast(part.at_most()) >= bound.claim);
            self.best = proved;
        }
        is_better || is_newly_certified
    }

    pub(super) fn certify(&mut self, claim: Claim, support: &[Refutation]) -> bool {
        let is_higher = claim > self.certified;
        if is_higher {
            self.certified = claim;
            self.certified_support = support.into();
        }
        is_higher
    }

    /// Keeps the refutation of a part, if it is new and may count towards a higher bound.
    pub(super) fn record(&mut self, part: Refutation) -> bool {
        let is_useful = Claim::AtLeast(part.at_most()) >= self.best.bound.claim
            && !self.refuted.contains_key(part.name());
        if is_useful {
            self.refuted.insert(part.name().clone(), part);
        }
        is_useful
    }

    pub(super) fn refutation(&self, case: &impl Solvable, part: &SubproblemName) -> Option<&Refutation> {
        refutation_of(part, case, |name| self.refuted.get(name))
    }

    /// The bound past `at_most`, if every part of that partition is refuted. Of several methods, it is named after
    /// the one that has finished it.
    pub(super) fn concluded<P: Solvable>(
        &self,
        case: &P,
        partition: &Partition,
        at_most: u64,
        finisher: Option<&str>,
    ) -> Option<Supported> {
        let refutation = |name: &_| self.refuted.get(name).filter(|part| part.at_most() >= at_most).cloned();
        let (parts, noun) = (partition.refutations(case, refutation).ok()?, partition.noun);
        let Some(last) = parts.last() else {
            return Some(Bound::at_least(at_most + 1, noun, format!("none of the {noun} is left")).into());
        };
        let mut authors: Vec<&str> = parts.iter().map(Refutation::author).collect();
        authors.sort_unstable();
        authors.dedup();
        let reason = format!(
            "{} {at_most} or less would need one of {} {noun}, and each is refuted, by {}",
            P::OBJECTIVE,
            parts.len(),
            authors.join(" or ")
        );
        let by = parts.iter().map(Refutation::by).find(|&by| Some(by) == finisher).unwrap_or(last.by());
        Some(Supported::by(Bound::at_least(at_most + 1, by, reason), noun, parts))
    }

    pub(super) fn certificate(&self, case: &impl Solvable) -> Certificate {
        let (best, support) = (self.best.bound.claim, &self.certified_support);
        // A bound that was verified before has no support here, and its evidence is where it was.
        let claim = if support.is_empty() {
            case.cheap_bound().claim.rounded(case).min(best)
        } else {
            self.certified
        };
        let is_shown = !support.is_empty() || claim == best;
        let parts = support.iter().chain(self.refuted.values());
        let mut evidence: Vec<Arc<_>> = parts.filter_map(Refutation::evidence).cloned().collect();
        // One piece of evidence can refute several parts.
        evidence.sort_by(|one, other| one.subject.cmp(&other.subject));
        evidence.dedup_by(|one, other| Arc::ptr_eq(one, other));
        Certificate { instance: case.fingerprint(), claim: is_shown.then_some(claim), evidence }
    }
}
