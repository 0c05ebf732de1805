//! Heuristics. Nothing that they say is believed until the checker has seen it.

pub(crate) mod beam;
pub(crate) mod fill;
pub(crate) mod lns;
pub(crate) mod restarts;
pub(crate) mod sampling;
pub(crate) mod strips;
pub(crate) mod symmetric;
