//! The best answer and the best bound of one case, and the status that follows from the two.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::engine::Refutation;
use crate::problem::{Place, Problem, Violation};

/// An answer that the checker accepted. There is no other way to make one.
#[derive(Debug)]
pub struct Checked<A> {
    answer: Arc<A>,
    objective: u64,
}

impl<A> Clone for Checked<A> {
    fn clone(&self) -> Self {
        Self { answer: Arc::clone(&self.answer), objective: self.objective }
    }
}

impl<A> Checked<A> {
    pub fn new<P: Problem<Answer = A>>(case: &P, answer: A) -> Result<Self, Violation> {
        let objective = case.check(&answer)?;
        match case.oversize(&answer) {
            Some(rule) => Err(Violation::at(Place::Whole, rule)),
            None => Ok(Self { answer: Arc::new(answer), objective }),
        }
    }

    pub fn answer(&self) -> &A {
        &self.answer
    }

    pub fn objective(&self) -> u64 {
        self.objective
    }
}

/// What a bound says. A later variant says more.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Claim {
    /// No answer has a smaller objective.
    AtLeast(u64),
    /// There is no answer.
    Infeasible,
}

impl fmt::Display for Claim {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::AtLeast(value) => write!(formatter, "at least {value}"),
            Self::Infeasible => write!(formatter, "infeasible"),
        }
    }
}

/// A refuted model that a bound rests on.
#[derive(Debug, Clone)]
pub struct Proof {
    /// What the refutation rules out, in words.
    pub rules_out: String,
    pub files: Arc<Refutation>,
}

/// A proven claim with its reason.
#[derive(Debug, Clone)]
pub struct Bound {
    pub claim: Claim,
    /// The method's short name.
    pub by: String,
    /// The reason in words.
    pub reason: String,
    /// Whether the bound was read from an earlier report.
    pub carried_over: bool,
    pub proofs: Vec<Proof>,
}

impl Bound {
    pub fn new(claim: Claim, by: impl Into<String>, reason: impl Into<String>) -> Self {
        Self { claim, by: by.into(), reason: reason.into(), carried_over: false, proofs: Vec::new() }
    }

    pub fn at_least(value: u64, by: impl Into<String>, reason: impl Into<String>) -> Self {
        Self::new(Claim::AtLeast(value), by, reason)
    }

    /// The least objective not ruled out, unless all are.
    pub fn value(&self) -> Option<u64> {
        match self.claim {
            Claim::AtLeast(value) => Some(value),
            Claim::Infeasible => None,
        }
    }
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

/// All that is known of one case.
#[derive(Debug, Clone)]
pub struct Best<A> {
    answer: Option<(Checked<A>, &'static str)>,
    /// The least objective of any answer that keeps the rules, even one too large to write.
    reached: Option<u64>,
    bound: Bound,
    /// Time spent on the case.
    pub seconds: f64,
    /// Why the case could not be taken further, where a limit of the run is not the reason.
    pub note: Option<String>,
    /// An internal error: a method broke its promise. What it claimed was thrown away.
    pub fault: Option<String>,
}

impl<A> Best<A> {
    pub fn new<P: Problem<Answer = A>>(case: &P) -> Self {
        let mut best = Self {
            answer: None,
            reached: None,
            bound: Bound::at_least(0, "", ""),
            seconds: 0.0,
            note: None,
            fault: None,
        };
        best.bound = settled(case, case.trivial_bound());
        best
    }

    pub fn answer(&self) -> Option<&Checked<A>> {
        self.answer.as_ref().map(|(answer, _)| answer)
    }

    /// The method that found the answer.
    pub fn found_by(&self) -> Option<&'static str> {
        self.answer.as_ref().map(|&(_, method)| method)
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

    /// Keeps the answer if it is better.
    pub fn offer<P: Problem<Answer = A>>(&mut self, case: &P, answer: Checked<A>, found_by: &'static str) {
        if self.objective().is_none_or(|best| answer.objective() < best) {
            self.reach(case, answer.objective());
            self.answer = Some((answer, found_by));
        }
    }

    /// Records that an objective can be reached, and tests the bound against it.
    pub(super) fn reach<P: Problem<Answer = A>>(&mut self, case: &P, objective: u64) {
        self.reached = Some(self.reached.map_or(objective, |reached| reached.min(objective)));
        let bound = std::mem::replace(&mut self.bound, case.trivial_bound());
        self.prove(case, bound);
    }

    /// Keeps the bound if it is stronger. One that the answer beats is a fault.
    pub fn prove<P: Problem<Answer = A>>(&mut self, case: &P, bound: Bound) {
        let bound = settled(case, bound);
        match self.reached {
            Some(objective) if bound.claim > Claim::AtLeast(objective) => {
                let source =
                    if bound.carried_over { "carried over from a report" } else { "proved in this run" };
                let (claim, by) = (bound.claim, bound.by);
                self.fault = Some(format!(
                    "the bound \"{claim}\" by {by}, {source}, is false: an answer reaches {objective}"
                ));
            }
            _ if bound.claim > self.bound.claim => self.bound = bound,
            _ => {}
        }
    }
}

/// The bound rounded up to a value that the objective can take, or to none.
fn settled<P: Problem>(case: &P, mut bound: Bound) -> Bound {
    if let Claim::AtLeast(value) = bound.claim {
        let value = value.checked_next_multiple_of(P::GRANULARITY).unwrap_or(value);
        let is_allowed = case.ceiling().is_none_or(|ceiling| value <= ceiling);
        bound.claim = if is_allowed { Claim::AtLeast(value) } else { Claim::Infeasible };
    }
    bound
}
