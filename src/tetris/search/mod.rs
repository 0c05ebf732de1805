//! Heuristics. Nothing that they say is believed until the checker has seen it.

mod beam;
mod easing;
mod fill;
pub(crate) mod herringbone;
mod lns;
pub(crate) mod pinwheel;
pub(crate) mod restarts;
mod sampling;
mod seam;
pub(crate) mod strips;
pub(crate) mod symmetric;
pub(crate) mod trimming;
pub(crate) mod widening;
