//! Bounds and exact searches.

pub(crate) mod corners;
pub(crate) mod record;
pub(crate) mod sweep;
#[cfg(test)]
mod tests;
pub(crate) mod zones;
