//! Certificates of bounds, and their verifier. docs/certificates.md has the format and the argument.
//!
//! The verifier trusts the case and nothing else. It makes no choice, calls no engine, and uses only integers.

mod evidence;
mod folder;
pub(crate) mod lrat;
pub mod pack;
mod verify;

use std::collections::BTreeMap;
use std::sync::Arc;

pub use evidence::{Evidence, Reader, Writer};
pub use folder::{Folder, FolderError};
pub(crate) use verify::check_lrat;
pub use verify::{Verified, verify};

use crate::bound::{Bound, Claim};
use crate::model::{Modelled, SubproblemName};

/// What one run has shown of one case.
#[derive(Debug, Clone)]
pub struct Certificate {
    /// The case's fingerprint. It only says where to look: the certificate is checked against the case itself.
    pub instance: u128,
    /// The bound that the evidence must add up to. There is none for parts that only count towards a bound.
    pub claim: Option<Claim>,
    /// Each piece refutes one subproblem.
    pub evidence: Vec<Arc<Evidence>>,
}

/// Why a certificate does not hold.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Flaw(pub String);

/// Returns a [`Flaw`] with this message unless the condition holds.
macro_rules! require {
    ($condition:expr, $($message:tt)+) => {
        if !$condition {
            return Err($crate::certificate::Flaw(format!($($message)+)));
        }
    };
}
pub(crate) use require;

/// The subproblems that have been shown to hold no answer, each with its evidence.
pub type Refuted = BTreeMap<SubproblemName, Arc<Evidence>>;

/// A problem whose bounds can be verified. An LRAT refutation of a whole formulation needs nothing of it.
pub trait Verifiable: Modelled + PartialEq {
    /// The best bound that needs no evidence.
    fn plain_bound(&self) -> Bound;

    /// Checks evidence under one of the problem's own rules, and returns the subproblems that it refutes.
    fn check_evidence(&self, evidence: &Evidence, _reader: &mut Reader) -> Result<Vec<SubproblemName>, Flaw> {
        Err(evidence.unknown_rule())
    }

    /// The steps which show that no answer has `at_most` or less, from plain rules and refuted parts.
    fn rule_out(&self, at_most: u64, refuted: &Refuted) -> Result<Vec<String>, Flaw>;
}
