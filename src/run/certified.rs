//! The way from a case's results to its certificate, and back.

use std::sync::Arc;

use super::{Best, OtherCase, Refutation, Solvable};
use crate::bound::{Bound, Claim};
use crate::certificate::{Certificate, Verified};

impl<P: Solvable> Best<P> {
    /// The evidence that the run has kept, with the best bound that rests on nothing else.
    pub fn certificate(&self) -> Certificate {
        let (case, (claim, support)) = (self.case(), &self.certified);
        // A bound that was verified before has no support here, and its evidence is where it was.
        let claim = if support.is_empty() {
            case.cheap_bound().claim.rounded(&**case).min(self.bound().claim)
        } else {
            *claim
        };
        let is_shown = !support.is_empty() || claim == self.bound().claim;
        let parts = support.iter().chain(self.further_refutations());
        let mut evidence: Vec<Arc<_>> = parts.filter_map(Refutation::evidence).cloned().collect();
        // One piece of evidence can refute several parts.
        evidence.sort_by(|one, other| one.subject.cmp(&other.subject));
        evidence.dedup_by(|one, other| Arc::ptr_eq(one, other));
        Certificate { instance: case.fingerprint(), claim: is_shown.then_some(claim), evidence }
    }

    /// Takes the bound and the refuted parts that have been verified for this case.
    pub fn take_verified(&mut self, verified: &Verified) -> Result<(), OtherCase> {
        if verified.instance() != self.case().fingerprint() {
            return Err(OtherCase);
        }
        self.prove_certified(verified.bound().clone());
        for (name, evidence) in verified.refuted() {
            if let Some(subproblem) = self.case().subproblem(name) {
                let part = Refutation::by_method(name.clone(), subproblem.at_most(), &evidence.rule);
                self.record(part.with_evidence(Some(Arc::clone(evidence))));
            }
        }
        Ok(())
    }

    /// The bound of a report that the run is to prove again.
    pub fn reported(&self) -> Option<&Bound> {
        self.reported.as_ref()
    }

    /// Carries the reported bound over after all, as far as certificates that could not be checked claim it too.
    /// Returns the claim that is taken.
    pub fn trust_reported(&mut self, in_folder: Claim) -> Option<Claim> {
        let mut bound = self.reported.clone()?;
        bound.claim = bound.claim.min(in_folder);
        let claim = bound.claim;
        self.prove_certified(bound);
        Some(claim)
    }

    /// Keeps a bound that needs no more evidence than the verifier already has.
    pub(super) fn prove_certified(&mut self, bound: Bound) -> bool {
        let claim = bound.claim.rounded(&**self.case());
        let is_better = self.prove(bound, Vec::new());
        self.certify(claim, &[]);
        is_better
    }

    pub(super) fn certify(&mut self, claim: Claim, support: &[Refutation]) -> bool {
        let is_higher =
            claim > self.certified.0 && self.reached.is_none_or(|reached| claim <= Claim::AtLeast(reached));
        if is_higher {
            self.certified = (claim, support.into());
        }
        is_higher
    }

    pub(super) fn is_bound_certified(&self) -> bool {
        self.certified.0 >= self.bound().claim
    }
}
