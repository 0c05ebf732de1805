//! Bounds and exact searches. `counting` needs no search, and `ladder` takes each other method through the
//! frames that it leaves open.

mod balance;
pub(crate) mod colouring;
pub(crate) mod counting;
pub(crate) mod exhaustive;
pub(crate) mod frame_dp;
pub(crate) mod ladder;
pub(crate) mod outlines;
pub(crate) mod sat;
#[cfg(test)]
mod tests;
pub(crate) mod theorems;
