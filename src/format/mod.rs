//! The forms of files.

pub mod text;
