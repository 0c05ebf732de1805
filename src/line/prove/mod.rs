//! Bounds and exact searches.

pub(crate) mod record;
pub(crate) mod sweep;
pub(crate) mod sweeps;
#[cfg(test)]
mod tests;
pub(crate) mod zones;
