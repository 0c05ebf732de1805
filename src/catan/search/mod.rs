//! Heuristics. Nothing that they say is believed until the checker has seen it.

pub(crate) mod annealing;
pub(crate) mod beam;
pub(crate) mod first;
mod paving;
mod position;
mod prospects;
mod sketch;
