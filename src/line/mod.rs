//! The shortest axis-parallel broken line through dots. docs/line.md has the rules, the method and the proofs.

#[cfg(feature = "draw")]
mod draw;
#[cfg(feature = "solve")]
mod generate;
mod models;
#[cfg(feature = "solve")]
mod prove;
mod rules;
#[cfg(feature = "solve")]
mod search;
#[cfg(feature = "solve")]
mod solve;
mod verify;

pub use rules::answer::Polyline;
pub use rules::files::Line;
pub use rules::instance::{Dots, DotsError, MAX_COORDINATE, MAX_DOTS, Point};
pub use rules::score::score;
