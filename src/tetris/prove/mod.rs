//! Bounds and exact searches.

pub(crate) mod balance;
pub(crate) mod counting;
pub(crate) mod exhaustive;
pub(crate) mod frames;
