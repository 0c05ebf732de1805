//! End-to-end tests, in one program so that HiGHS is linked once. They stop on work, never on the clock.

mod bad_input;
mod catan;
mod commands;
mod exports;
mod line;
mod modelling;
mod pictures;
mod resuming;
mod signals;
mod support;
mod tetris;
