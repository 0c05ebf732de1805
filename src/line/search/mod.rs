//! Heuristics. Nothing that they say is believed until the checker has seen it.

mod corner_path;
pub(crate) mod winding;
