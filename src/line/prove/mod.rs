//! Bounds and exact searches.

pub(crate) mod automaton;
pub(crate) mod corners;
pub(crate) mod fragments;
pub(crate) mod partial_line;
pub(crate) mod sweep;
#[cfg(test)]
mod tests;
pub(crate) mod zones;
