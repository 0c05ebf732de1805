//! Bounds and exact searches.

pub(crate) mod corners;
pub(crate) mod fragments;
pub(crate) mod partial_line;
pub(crate) mod sweep;
pub(crate) mod zones;
