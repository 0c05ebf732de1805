//! The declarative models.

pub(crate) mod boxes;
pub(crate) mod symmetric;
