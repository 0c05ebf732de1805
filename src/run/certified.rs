//! The way from a case's results to its certificate, and back.

use std::sync::Arc;

use super::{Best, OtherCase, Refutation, Solvable};
use crate::certificate::{Certificate, Verified};

impl<P: Solvable> Best<P> {
    /// The evidence that the run has kept. It claims the bound only if that rests on nothing else.
    pub fn certificate(&self) -> Certificate {
        let (case, support) = (self.case(), self.support());
        let is_shown = match support {
            [] => self.bound().claim <= case.cheap_bound().claim.rounded(&**case),
            parts => parts.iter().all(|part| part.evidence().is_some()),
        };
        let parts = support.iter().filter(|_| is_shown).chain(self.further_refutations());
        let mut evidence: Vec<Arc<_>> = parts.filter_map(Refutation::evidence).cloned().collect();
        // One piece of evidence can refute several parts.
        evidence.sort_by(|one, other| one.subject.cmp(&other.subject));
        evidence.dedup_by(|one, other| Arc::ptr_eq(one, other));
        Certificate { instance: case.fingerprint(), claim: is_shown.then_some(self.bound().claim), evidence }
    }

    /// Takes the bound and the refuted parts that have been verified for this case.
    pub fn take_verified(&mut self, verified: &Verified) -> Result<(), OtherCase> {
        if verified.instance() != self.case().fingerprint() {
            return Err(OtherCase);
        }
        self.prove(verified.bound().clone(), Vec::new());
        for (name, evidence) in verified.refuted() {
            if let Some(subproblem) = self.case().subproblem(name) {
                let part = Refutation::by_method(name.clone(), subproblem.at_most(), &evidence.rule);
                self.record(part.with_evidence(Some(Arc::clone(evidence))));
            }
        }
        Ok(())
    }
}
