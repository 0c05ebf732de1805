//! Lower bounds, and the status that follows from a bound and an answer.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::problem::Problem;

/// What a bound says. A later variant says more.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Claim {
    /// No answer has a smaller objective.
    AtLeast(u64),
    /// There is no answer.
    Infeasible,
}

impl Claim {
    /// The least objective not ruled out, unless all are.
    pub fn value(self) -> Option<u64> {
        match self {
            Self::AtLeast(value) => Some(value),
            Self::Infeasible => None,
        }
    }

    /// The claim rounded up to a value that the case's objective can take, or to none.
    pub(crate) fn rounded<P: Problem>(self, case: &P) -> Self {
        let value = self.value().map(|value| value.checked_next_multiple_of(P::GRANULARITY).unwrap_or(value));
        let allowed = value.filter(|&value| case.ceiling().is_none_or(|ceiling| value <= ceiling));
        allowed.map_or(Self::Infeasible, Self::AtLeast)
    }
}

impl fmt::Display for Claim {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::AtLeast(value) => write!(formatter, "at least {value}"),
            Self::Infeasible => write!(formatter, "infeasible"),
        }
    }
}

/// What a bound or a refutation rests on. A later one is trusted less.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub enum Trust {
    /// An argument or an exact search of the problem's own, or verified evidence.
    Exact,
    /// A built-in SAT solver, which is exact and can give a proof.
    Sat,
    /// A published theorem, which nothing here proves.
    Cited,
    /// HiGHS's word, in floating point.
    Highs,
    /// The word of a solver of the user's, which nothing has checked.
    Outside,
}

impl Trust {
    /// What starts the `bound_by` of a bound that rests on it.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Exact => "exact",
            Self::Sat => "sat",
            Self::Cited => "cited",
            Self::Highs => "highs",
            Self::Outside => "outside",
        }
    }

    /// A report has the trust only in its `bound_by`.
    pub(crate) fn in_report(bound_by: &str) -> Self {
        let marked = [Self::Sat, Self::Cited, Self::Highs, Self::Outside];
        marked
            .into_iter()
            .find(|trust| bound_by.split('-').next() == Some(trust.name()))
            .unwrap_or(Self::Exact)
    }
}

/// A proven claim with its reason.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Bound {
    /// What it says.
    pub claim: Claim,
    /// The method's short name.
    pub by: String,
    /// The reason in words.
    pub reason: String,
    /// The least trusted of all that it rests on.
    pub trust: Trust,
    /// The release that proved it, if it was carried over from a report and not proved in this run.
    pub carried_from: Option<String>,
}

impl Bound {
    /// A bound by an argument or an exact search of the problem's own.
    pub fn new(claim: Claim, by: impl Into<String>, reason: impl Into<String>) -> Self {
        Self { claim, by: by.into(), reason: reason.into(), trust: Trust::Exact, carried_from: None }
    }

    /// As [`Self::new`], for a finite bound.
    pub fn at_least(value: u64, by: impl Into<String>, reason: impl Into<String>) -> Self {
        Self::new(Claim::AtLeast(value), by, reason)
    }

    /// The least objective not ruled out, unless all are.
    pub fn value(&self) -> Option<u64> {
        self.claim.value()
    }

    /// Whether it came from a report, in whole or in part.
    pub fn is_carried_over(&self) -> bool {
        self.carried_from.is_some()
    }

    /// Whether it rests on the word of an outside solver, which nothing has checked.
    pub fn is_unchecked(&self) -> bool {
        self.trust == Trust::Outside
    }

    /// Whether it says more than `other`, or the same with less taken on trust.
    pub(crate) fn is_better_than(&self, other: &Self) -> bool {
        let rank = |bound: &Self| (bound.claim, !bound.is_unchecked(), !bound.is_carried_over());
        rank(self) > rank(other)
    }
}

/// How much of a set of bounds is taken on trust, in words, if any is.
pub(crate) fn taken_on_trust<'a>(bounds: impl Iterator<Item = &'a Bound> + Clone) -> Option<String> {
    use crate::format::text::counted;
    let carried = bounds.clone().filter(|bound| bound.is_carried_over()).count();
    let unchecked = bounds.filter(|bound| bound.is_unchecked()).count();
    let mut parts = Vec::new();
    if carried > 0 {
        parts.push(format!("{} carried over and not proved in this run", counted(carried, "bound")));
    }
    if unchecked > 0 {
        parts.push(format!("{} unchecked, on an outside solver's word", counted(unchecked, "bound")));
    }
    (!parts.is_empty()).then(|| parts.join("; "))
}

/// How far a case is settled.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    /// The checked objective equals a proven bound.
    Optimal,
    /// There is an answer, and a gap.
    Feasible,
    /// Proved to have no answer.
    Infeasible,
    /// No answer found, and none ruled out.
    Unknown,
}

impl Status {
    /// The one place that derives a status.
    pub fn of(objective: Option<u64>, claim: Claim) -> Self {
        match (objective, claim) {
            (Some(objective), Claim::AtLeast(bound)) if objective == bound => Self::Optimal,
            (Some(_), _) => Self::Feasible,
            (None, Claim::Infeasible) => Self::Infeasible,
            (None, Claim::AtLeast(_)) => Self::Unknown,
        }
    }

    /// Whether nothing is left to find or to prove.
    pub fn is_closed(self) -> bool {
        matches!(self, Self::Optimal | Self::Infeasible)
    }
}

impl fmt::Display for Status {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(match self {
            Self::Optimal => "optimal",
            Self::Feasible => "feasible",
            Self::Infeasible => "infeasible",
            Self::Unknown => "unknown",
        })
    }
}
