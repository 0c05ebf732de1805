//! Branch and bound over builds. It only chooses: `inference` works out each branch, and the log notes each choice.
//!
//! A mistake here can cost time, a plan or a certificate. For a false bound it must lose a task.

mod agenda;
mod checkpoint;
mod deepening;
mod depth_first;
pub(crate) mod games;
mod log;
mod lookahead;
pub(crate) mod method;
mod orders;
pub(crate) mod params;
mod pass;
mod routing;
mod subtree;
#[cfg(test)]
mod tests;
