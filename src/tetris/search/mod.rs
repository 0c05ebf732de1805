//! Heuristics. Nothing that they say is believed until the checker has seen it.

pub(crate) mod annealing;
mod beam;
mod fill;
pub(crate) mod pinwheel;
pub(crate) mod relatives;
pub(crate) mod restarts;
mod sampling;
mod seam;
pub(crate) mod strips;
pub(crate) mod trimming;
pub(crate) mod widening;
