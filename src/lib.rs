//! Proven or tightly bounded answers to three contest problems.
//!
//! Each of [`tetris`], [`line`](mod@line) and [`catan`] has a type for one case, which implements [`Problem`],
//! and one for its contest's files, which implements [`Contest`]. `solve` returns the best answer, already
//! checked, with a lower bound and the reason for it.
//!
//! ```
//! # #[cfg(feature = "solve")] {
//! use gapless::tetris::Pieces;
//! use gapless::{Settings, Status};
//!
//! // Two L, one S, one T and one O, counted in the order I, L, J, Z, S, T, O.
//! let pieces = Pieces::new([0, 2, 0, 0, 1, 1, 1]).unwrap();
//! let best = gapless::solve(pieces, Settings::default());
//!
//! assert_eq!(best.status(), Status::Optimal);
//! assert_eq!(best.objective(), Some(20));
//! println!("{}", best.bound().reason);
//! for row in best.answer().unwrap().answer().rows() {
//!     println!("{row:?}");
//! }
//! # }
//! ```
//!
//! Without any cargo feature the crate has the rules, the models, the file formats and the verifier, in pure Rust. `solve`
//! adds the searches and varisat, `cadical` and `highs` add those engines, and `draw` adds pictures.
#![warn(missing_docs, unreachable_pub)]
#![cfg_attr(
    not(feature = "cli"),
    allow(dead_code, unused_imports, reason = "the library has helpers for the searches and the program")
)]

pub mod bound;
pub mod budget;
pub mod catan;
pub mod certificate;
mod cpu;
pub mod format;
pub mod line;
pub mod model;
pub mod problem;
pub mod tetris;
mod threads;

#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "solve")]
pub mod constraints;
#[cfg(feature = "solve")]
pub mod engine;
#[cfg(feature = "solve")]
pub mod generate;
#[cfg(feature = "solve")]
pub(crate) mod memory;
#[cfg(feature = "draw")]
pub mod picture;
#[cfg(feature = "solve")]
pub mod run;
#[cfg(feature = "solve")]
pub mod store;

pub use bound::{Bound, Status, Trust};
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main;
#[cfg(feature = "solve")]
pub use engine::EngineKind;
pub use format::Contest;
pub use model::Modelled;
pub use problem::Problem;
#[cfg(feature = "solve")]
pub use run::{Best, Mode, Settings, Solvable, solve, solve_all};

/// The guide's example is a test.
#[cfg(all(doctest, feature = "solve"))]
#[doc = include_str!("../docs/library.md")]
struct Guide;
