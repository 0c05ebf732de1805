//! Heuristics. Nothing that they say is believed until the checker has seen it.

pub(crate) mod sweeps;
pub(crate) mod winding;
