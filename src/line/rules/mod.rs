//! The rules: dots, lines, their geometry, the checker, the contest's files and its score.

pub(crate) mod answer;
pub(crate) mod automaton;
pub(crate) mod check;
pub(crate) mod files;
pub(crate) mod fragments;
pub(crate) mod instance;
pub(crate) mod partial_line;
pub(crate) mod pass;
pub(crate) mod peeling;
pub(crate) mod score;
