//! Packing tetrominoes into the least perimeter. docs/tetris.md has the rules, the method and the proofs.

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

pub use rules::answer::Packing;
pub use rules::files::Tetris;
pub use rules::instance::{MAX_COUNT, Pieces, TooManyPieces};
pub use rules::shape::{Cell, Orientation, Piece, Shape, ShapeOrder};
