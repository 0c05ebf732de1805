//! A refuted subproblem, and the bound that some of them add up to.

use std::sync::Arc;

use crate::bound::{Bound, Trust};
use crate::certificate::Evidence;
use crate::format::report::{RefutedPart, VERSION};
use crate::model::SubproblemName;

/// The fact that a subproblem holds no answer of `at_most` or less.
#[derive(Debug, Clone)]
pub struct Refutation {
    name: SubproblemName,
    at_most: u64,
    /// The method's name, or else that of the trust.
    by: String,
    trust: Trust,
    carried_from: Option<String>,
    evidence: Option<Arc<Evidence>>,
}

impl Refutation {
    /// The result of one of the problem's own exact methods.
    pub fn by_method(name: SubproblemName, at_most: u64, method: &str) -> Self {
        Self { name, at_most, by: method.into(), trust: Trust::Exact, carried_from: None, evidence: None }
    }

    /// The word of an engine, or of a cited theorem. It is never about a restriction.
    pub(crate) fn resting_on(name: SubproblemName, at_most: u64, trust: Trust) -> Self {
        Self { trust, ..Self::by_method(name, at_most, trust.name()) }
    }

    /// The same, with what lets the verifier check it.
    #[must_use]
    pub fn with_evidence(self, evidence: Option<Arc<Evidence>>) -> Self {
        Self { evidence, ..self }
    }

    /// The same, marked as resting on a [bookmark](super::Context::bookmark).
    #[must_use]
    pub fn resumed(self) -> Self {
        Self { carried_from: Some(VERSION.into()), ..self }
    }

    pub(crate) fn carried(part: &RefutedPart) -> Option<Self> {
        let own = Self::by_method(part.subproblem.parse().ok()?, part.at_most, &part.by);
        Some(Self { carried_from: Some(part.proved_in.clone()), trust: Trust::in_report(&part.by), ..own })
    }

    pub(crate) fn to_report(&self) -> RefutedPart {
        RefutedPart {
            subproblem: self.name.to_string(),
            at_most: self.at_most,
            by: self.by.clone(),
            proved_in: self.carried_from.as_deref().unwrap_or(VERSION).into(),
        }
    }

    /// The subproblem.
    pub fn name(&self) -> &SubproblemName {
        &self.name
    }

    /// The largest objective that it rules out there.
    pub fn at_most(&self) -> u64 {
        self.at_most
    }

    /// What lets the verifier check it, if that was kept.
    pub fn evidence(&self) -> Option<&Arc<Evidence>> {
        self.evidence.as_ref()
    }

    /// `bound`, marked with the least trusted of the refutations that it rests on. `noun` says what they are.
    pub(super) fn mark(mut bound: Bound, noun: &str, parts: &[Self]) -> Bound {
        bound.trust = parts.iter().map(|part| part.trust).fold(bound.trust, Trust::max);
        if bound.trust > Trust::Exact {
            bound.by = format!("{}-{noun}", bound.trust.name());
        }
        bound.carried_from = parts.iter().find_map(|part| part.carried_from.clone());
        bound
    }

    pub(crate) fn trust(&self) -> Trust {
        self.trust
    }

    /// The name of its method or engine.
    pub fn by(&self) -> &str {
        &self.by
    }

    /// Its method or engine, as the subject of a sentence.
    pub(super) fn author(&self) -> &str {
        match self.trust {
            Trust::Exact => &self.by,
            Trust::Sat => "SAT",
            Trust::Cited => "a cited theorem",
            Trust::Highs => "HiGHS",
            Trust::Outside => "an outside solver",
        }
    }
}
