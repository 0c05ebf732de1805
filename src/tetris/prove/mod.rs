//! Bounds and exact searches. `ladder` takes each method through the frames that the counting rules leave open.

pub(crate) mod colouring;
pub(crate) mod exhaustive;
pub(crate) mod frame_dp;
pub(crate) mod inherited;
pub(crate) mod ladder;
pub(crate) mod outlines;
pub(crate) mod sat;
#[cfg(test)]
mod tests;
pub(crate) mod theorems;
pub(crate) mod words;
