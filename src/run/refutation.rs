//! A refuted subproblem, and the bound that some of them add up to.

use std::sync::Arc;

use crate::bound::{Bound, OUTSIDE};
use crate::certificate::Evidence;
use crate::engine::Authority;
use crate::format::report::{RefutedPart, VERSION};
use crate::model::SubproblemName;

/// The fact that a subproblem holds no answer of `at_most` or less.
#[derive(Debug, Clone)]
pub struct Refutation {
    name: SubproblemName,
    at_most: u64,
    /// An [`Authority`], or one of the problem's own methods.
    by: String,
    carried_from: Option<String>,
    evidence: Option<Arc<Evidence>>,
}

impl Refutation {
    /// The method of a refutation that rests on a published theorem, which nothing here proves.
    pub const CITED: &'static str = "cited";

    /// The result of one of the problem's own exact methods.
    pub fn by_method(name: SubproblemName, at_most: u64, method: &str) -> Self {
        Self { name, at_most, by: method.into(), carried_from: None, evidence: None }
    }

    /// Only `ask`, its cubes and an imported verdict make one of these, and never for a restriction.
    pub(super) fn by_engine(name: SubproblemName, at_most: u64, by: Authority) -> Self {
        Self::by_method(name, at_most, by.name())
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
        Some(Self { carried_from: Some(part.proved_in.clone()), ..own })
    }

    pub(crate) fn to_report(&self) -> RefutedPart {
        RefutedPart {
            subproblem: self.name.to_string(),
            at_most: self.at_most,
            by: self.by.clone(),
            proved_in: self.carried_from.as_deref().unwrap_or(VERSION).into(),
        }
    }

    pub fn name(&self) -> &SubproblemName {
        &self.name
    }

    pub fn at_most(&self) -> u64 {
        self.at_most
    }

    pub fn evidence(&self) -> Option<&Arc<Evidence>> {
        self.evidence.as_ref()
    }

    fn authority(&self) -> Option<Authority> {
        [Authority::Sat, Authority::Highs, Authority::Outside]
            .into_iter()
            .find(|engine| engine.name() == self.by)
    }

    /// `bound`, marked with the least trusted of the refutations that it rests on. `noun` says what they are.
    pub(super) fn mark(mut bound: Bound, noun: &str, parts: &[Self]) -> Bound {
        let engine = parts.iter().filter_map(Self::authority).max();
        if engine <= Some(Authority::Sat) && parts.iter().any(|part| part.by == Self::CITED) {
            bound.by = format!("{}-{noun}", Self::CITED);
        } else if let Some(engine) = engine {
            bound.by = format!("{}-{noun}", engine.name());
        }
        bound.carried_from = parts.iter().find_map(|part| part.carried_from.clone());
        bound
    }

    /// The name of its method or engine.
    pub fn by(&self) -> &str {
        &self.by
    }

    /// Its method or engine, as the subject of a sentence.
    pub(super) fn author(&self) -> &str {
        match self.by.as_str() {
            "sat" => "SAT",
            "highs" => "HiGHS",
            OUTSIDE => "an outside solver",
            Self::CITED => "a cited theorem",
            method => method,
        }
    }
}
