//! The fastest build plan in a simplified Catan. docs/catan.md has the rules, the method and the proofs.

#[cfg(feature = "draw")]
mod draw;
#[cfg(feature = "solve")]
mod generate;
#[cfg_attr(not(feature = "solve"), allow(dead_code, reason = "only the search uses some of it"))]
mod inference;
mod models;
#[cfg(feature = "solve")]
mod prove;
mod rules;
#[cfg(feature = "solve")]
mod search;
#[cfg(feature = "solve")]
mod solve;
mod verify;

pub use rules::answer::{Action, MAX_PLAN_BYTES, Plan};
pub use rules::files::{Catan, Thresholds};
pub use rules::grid::Vertex;
pub use rules::instance::{Costs, Scenario, ScenarioError, Stock, Tile};
pub use rules::instance::{MAX_CELLS, MAX_COST, MAX_STEPS, MAX_VALUE};
