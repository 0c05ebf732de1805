//! Proven or tightly bounded answers to three contest problems.
//!
//! Each of [`tetris`], [`line`] and [`catan`] has a type for one case, which implements [`Problem`], and
//! one for its contest's files, which implements [`Contest`]. [`solve`] returns the best answer, already
//! checked, with a lower bound and the reason for it.
//!
//! ```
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
//! ```

pub mod budget;
pub mod catan;
pub mod engine;
pub mod format;
pub mod line;
pub mod model;
pub mod picture;
pub mod problem;
pub mod run;
pub mod tetris;

pub use engine::Engine;
pub use problem::{Contest, Problem};
pub use run::{Best, Mode, Settings, Status, solve, solve_all};
