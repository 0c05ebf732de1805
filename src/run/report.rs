//! The JSON report. Fields may be added, with a default; none is ever removed or changed.

use serde::{Deserialize, Serialize};

use super::{Best, Bound, Claim, Status, StoppedBy};
use crate::problem::Problem;

/// The program's version. Bounds are carried over only between equal versions.
pub const VERSION: &str = env!("CARGO_PKG_VERSION");

/// What a run or a check found.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub version: String,
    pub problem: String,
    pub seconds: f64,
    pub stopped_by: StoppedBy,
    pub results: Vec<CaseReport>,
}

impl Report {
    pub fn new<P: Problem>(seconds: f64, stopped_by: StoppedBy, results: Vec<CaseReport>) -> Self {
        Self {
            version: VERSION.into(),
            problem: P::NAME.into(),
            seconds: to_milliseconds(seconds),
            stopped_by,
            results,
        }
    }
}

/// One case of a [`Report`].
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct CaseReport {
    pub input: String,
    /// Counted from 1.
    pub case: usize,
    pub status: Status,
    pub objective: Option<u64>,
    pub lower_bound: Option<u64>,
    pub found_by: Option<String>,
    pub bound_by: String,
    #[serde(default)]
    pub bound_reason: String,
    #[serde(default)]
    pub carried_over: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub note: Option<String>,
    pub seconds: f64,
    pub instance_hash: String,
}

impl CaseReport {
    pub fn new<P: Problem>(input: &str, number: usize, case: &P, best: &Best<P::Answer>) -> Self {
        let bound = best.bound();
        Self {
            input: input.into(),
            case: number,
            status: best.status(),
            objective: best.objective(),
            lower_bound: bound.value(),
            found_by: best.found_by().map(Into::into),
            bound_by: bound.by.clone(),
            bound_reason: bound.reason.clone(),
            carried_over: bound.carried_over,
            note: best.fault.clone().or(best.note.clone()),
            seconds: to_milliseconds(best.seconds),
            instance_hash: instance_hash(case),
        }
    }

    /// The bound that this row records, marked as carried over.
    pub fn carried_bound(&self) -> Option<Bound> {
        let claim = match self.status {
            Status::Infeasible => Claim::Infeasible,
            _ => Claim::AtLeast(self.lower_bound?),
        };
        Some(Bound { carried_over: true, ..Bound::new(claim, &self.bound_by, &self.bound_reason) })
    }
}

/// A case's `instance_hash`.
pub fn instance_hash(case: &impl Problem) -> String {
    format!("{:032x}", case.fingerprint())
}

fn to_milliseconds(seconds: f64) -> f64 {
    (seconds * 1000.0).round() / 1000.0
}
