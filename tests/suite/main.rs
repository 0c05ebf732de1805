//! End-to-end tests, in one program so that HiGHS is linked once.
//!
//! Those that need an outside program, or are slow, are marked `ignore`. `scripts/test` runs them too.

mod bad_input;
mod boundary_words;
mod catan;
mod catan_metamorphic;
mod certificates;
mod commands;
mod contest_day;
mod exports;
mod files;
mod forgeries;
mod fuzz_target;
mod library;
mod line;
mod methods;
mod mip_solvers;
mod modelling;
mod pictures;
mod questions;
mod reports;
mod resuming;
mod round_trip;
mod short_runs;
mod signals;
mod support;
mod tetris;
mod verify;
