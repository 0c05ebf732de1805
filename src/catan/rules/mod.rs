//! The rules: maps, plans, the checker, the contest's files, and the arithmetic of income and roads.

pub(crate) mod answer;
pub(crate) mod arithmetic;
pub(crate) mod ceiling;
pub(crate) mod check;
pub(crate) mod economy;
pub(crate) mod files;
pub(crate) mod grid;
pub(crate) mod income;
pub(crate) mod instance;
pub(crate) mod order;
pub(crate) mod worth;
