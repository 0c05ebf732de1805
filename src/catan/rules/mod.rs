//! The rules: maps, plans, the checker, the contest's files, and the arithmetic of income.

pub(crate) mod answer;
pub(crate) mod check;
pub(crate) mod economy;
pub(crate) mod files;
pub(crate) mod income;
pub(crate) mod instance;
