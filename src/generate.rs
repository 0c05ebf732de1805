//! Random inputs, in named families.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use crate::problem::Problem;

/// The seeded generator behind every random choice. Its stream is the same on every platform.
pub(crate) type Rng = Xoshiro256PlusPlus;

/// Why an input cannot be generated.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// The problem has no such family.
    #[error("there is no family {family:?}; the families are {}", known.join(", "))]
    UnknownFamily {
        /// As it was given.
        family: String,
        /// Those that it has.
        known: &'static [&'static str],
    },
    /// The size is out of range.
    #[error("the size must be from 1 to {most} {unit}, found {size}")]
    Size {
        /// As it was given.
        size: usize,
        /// The largest that is allowed.
        most: usize,
        /// What the size counts.
        unit: &'static str,
    },
    /// The input would pass another limit, which this names.
    #[error("{0}")]
    TooLarge(String),
}

/// A problem with families of random inputs.
pub trait Generate: Problem {
    /// The default comes first.
    const FAMILIES: &'static [&'static str];

    /// The cases of one input. The same arguments give the same cases.
    fn generate(family: &str, size: Option<usize>, seed: u64) -> Result<Vec<Self>, GenerateError>;
}

pub(crate) fn seeded(seed: u64) -> Rng {
    Rng::seed_from_u64(seed)
}

pub(crate) fn unknown_family(family: &str, known: &'static [&'static str]) -> GenerateError {
    GenerateError::UnknownFamily { family: family.into(), known }
}

/// The size to generate, if it is from 1 to `most`.
pub(crate) fn checked_size(size: usize, most: usize, unit: &'static str) -> Result<usize, GenerateError> {
    if (1..=most).contains(&size) { Ok(size) } else { Err(GenerateError::Size { size, most, unit }) }
}
