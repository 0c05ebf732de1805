//! The rules: cases, packings, the checker and the contest's files.

pub(crate) mod answer;
pub(crate) mod check;
pub(crate) mod files;
pub(crate) mod frame;
mod input;
pub(crate) mod instance;
pub(crate) mod shape;
