//! What follows about the plans that begin with some builds. docs/catan.md proves each rule.
//!
//! The search and the verifier both use these rules, and nothing here makes a choice. The roundings decide which
//! nodes are leaves, and so are part of the certificates' format: a rule that gives other results needs a new number.

pub(crate) mod choices;
mod completion;
mod detour;
pub(crate) mod districts;
mod domain;
pub(crate) mod format;
pub(crate) mod game;
pub(crate) mod networks;
mod next_build;
pub(crate) mod node;
pub(crate) mod payments;
pub(crate) mod prefix;
mod rings;
pub(crate) mod rule;
pub(crate) mod scratch;
pub(crate) mod shift;
pub(crate) mod slots;
pub(crate) mod steiner;
pub(crate) mod table;

/// No plan of the kind at hand meets the deadline. This is a proof.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Refuted;

/// A list would be longer than is allowed. This proves nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct TooMany;

/// The run has ended. This proves nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Stopped;

#[inline(always)]
fn refuted_unless(may_meet_deadline: bool) -> Result<(), Refuted> {
    if may_meet_deadline { Ok(()) } else { Err(Refuted) }
}
