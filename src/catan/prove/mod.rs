//! Branch and bound over builds. docs/catan.md says why each rule is valid.
//!
//! The search relaxes the roads, and the exchanges where there are many ways to pay. Each order that
//! survives is then settled exactly, in `leaf`.

mod bills;
mod bounding;
mod classes;
mod completion;
pub(crate) mod course;
mod districts;
mod dive;
pub(crate) mod economy;
mod foresight;
mod frontier;
pub(crate) mod ground;
mod last_build;
pub(crate) mod leaf;
mod max_income;
mod node;
mod offer;
mod pass;
mod payments;
mod pool;
mod probe;
pub(crate) mod proof;
pub(crate) mod steiner;
mod tactics;
#[cfg(test)]
pub(super) mod tests;
pub(crate) mod valuation;
mod windows;
