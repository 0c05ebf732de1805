//! Variables, literals and linear sums.

use std::ops::{Add, Mul, Not, Sub};

use serde::{Deserialize, Serialize};

/// A variable of one model.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Var(u32);

impl Var {
    pub(super) const fn at(index: usize) -> Self {
        Self(index as u32)
    }

    pub fn index(self) -> usize {
        self.0 as usize
    }

    /// The variable's value in a solution.
    pub fn value(self, values: &[i64]) -> i64 {
        values[self.index()]
    }

    pub fn is_true(self, values: &[i64]) -> bool {
        self.value(values) != 0
    }
}

/// A Boolean variable or its negation.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Lit {
    var: Var,
    negated: bool,
}

impl From<Var> for Lit {
    fn from(var: Var) -> Self {
        Self { var, negated: false }
    }
}

impl Not for Var {
    type Output = Lit;

    fn not(self) -> Lit {
        Lit { var: self, negated: true }
    }
}

impl Not for Lit {
    type Output = Lit;

    fn not(self) -> Lit {
        Lit { negated: !self.negated, ..self }
    }
}

/// A linear expression with integer coefficients.
#[derive(Debug, Clone, Default)]
pub struct Sum {
    terms: Vec<(Var, i64)>,
    constant: i64,
}

impl Sum {
    pub fn of<T: Into<Sum>>(parts: impl IntoIterator<Item = T>) -> Self {
        parts.into_iter().fold(Self::default(), |sum, part| sum + part)
    }

    pub fn weighted(terms: impl IntoIterator<Item = (Var, i64)>) -> Self {
        Self { terms: terms.into_iter().collect(), constant: 0 }
    }

    /// One nonzero term per variable, and the constant.
    pub(super) fn into_sorted_terms(mut self) -> (Vec<(Var, i64)>, i64) {
        self.terms.sort_unstable();
        self.terms.dedup_by(|later, kept| {
            let same = later.0 == kept.0;
            if same {
                kept.1 += later.1;
            }
            same
        });
        self.terms.retain(|&(_, factor)| factor != 0);
        (self.terms, self.constant)
    }
}

impl From<i64> for Sum {
    fn from(constant: i64) -> Self {
        Self { terms: Vec::new(), constant }
    }
}

impl From<Var> for Sum {
    fn from(var: Var) -> Self {
        Self::weighted([(var, 1)])
    }
}

/// A variable that the model leaves out counts as 0.
impl From<Option<Var>> for Sum {
    fn from(var: Option<Var>) -> Self {
        Self::weighted(var.map(|var| (var, 1)))
    }
}

impl From<Lit> for Sum {
    fn from(lit: Lit) -> Self {
        if lit.negated { Self::from(1) - lit.var } else { lit.var.into() }
    }
}

impl<T: Into<Sum>> Add<T> for Sum {
    type Output = Sum;

    fn add(mut self, other: T) -> Sum {
        let other = other.into();
        self.terms.extend(other.terms);
        self.constant += other.constant;
        self
    }
}

impl<T: Into<Sum>> Sub<T> for Sum {
    type Output = Sum;

    fn sub(self, other: T) -> Sum {
        self.add(other.into().mul(-1))
    }
}

impl Mul<i64> for Sum {
    type Output = Sum;

    fn mul(mut self, scale: i64) -> Sum {
        self.terms.iter_mut().for_each(|(_, factor)| *factor *= scale);
        self.constant *= scale;
        self
    }
}

impl<T: Into<Sum>> Add<T> for Var {
    type Output = Sum;

    fn add(self, other: T) -> Sum {
        Sum::from(self) + other
    }
}

impl<T: Into<Sum>> Sub<T> for Var {
    type Output = Sum;

    fn sub(self, other: T) -> Sum {
        Sum::from(self) - other
    }
}

impl Mul<i64> for Var {
    type Output = Sum;

    fn mul(self, factor: i64) -> Sum {
        Sum::weighted([(self, factor)])
    }
}
