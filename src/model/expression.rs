//! Variables, literals and linear sums.

use std::ops::{Add, Mul, Not, Sub};

use serde::{Deserialize, Serialize};

/// An integer variable of one model. It can be added up, but cannot stand in a clause:
///
/// ```compile_fail
/// # use gapless::model::{Model, name};
/// let mut model = Model::satisfying();
/// let count = model.integer(name!("count"), 100);
/// model.clause(name!("some"), [count]);
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct IntVar(u32);

impl IntVar {
    pub(super) const fn at(index: usize) -> Self {
        Self(index as u32)
    }

    /// Its place among the model's variables, and so in a solution.
    pub fn index(self) -> usize {
        self.0 as usize
    }

    /// Its value in a solution.
    pub fn value(self, values: &[i64]) -> i64 {
        values[self.index()]
    }
}

/// A Boolean variable of one model. In a sum it counts as 0 or 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Var(pub(super) IntVar);

impl Var {
    /// Its place among the model's variables, and so in a solution.
    pub fn index(self) -> usize {
        self.0.index()
    }

    /// Its value in a solution, as 0 or 1.
    pub fn value(self, values: &[i64]) -> i64 {
        self.0.value(values)
    }

    /// Its value in a solution.
    pub fn is_true(self, values: &[i64]) -> bool {
        self.value(values) != 0
    }
}

impl From<Var> for IntVar {
    fn from(var: Var) -> Self {
        var.0
    }
}

/// A Boolean variable, its negation, or a constant.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Lit(u32);

impl Lit {
    /// The literal that always holds.
    pub const TRUE: Self = Self(u32::MAX - 1);
    /// The literal that never holds.
    pub const FALSE: Self = Self(u32::MAX);

    /// Its variable, unless it is a constant.
    pub fn var(self) -> Option<Var> {
        (self.0 < Self::TRUE.0).then_some(Var(IntVar(self.0 / 2)))
    }

    /// Whether it holds when its variable is false.
    pub fn is_negated(self) -> bool {
        self.0 % 2 == 1
    }

    /// Its value in a solution.
    pub fn is_true(self, values: &[i64]) -> bool {
        self.var().is_none_or(|var| var.is_true(values)) != self.is_negated()
    }
}

impl From<Var> for Lit {
    fn from(var: Var) -> Self {
        Self(2 * var.0.0)
    }
}

/// A variable that the model leaves out is false.
impl From<Option<Var>> for Lit {
    fn from(var: Option<Var>) -> Self {
        var.map_or(Self::FALSE, Self::from)
    }
}

impl From<bool> for Lit {
    fn from(value: bool) -> Self {
        if value { Self::TRUE } else { Self::FALSE }
    }
}

impl Not for Var {
    type Output = Lit;

    fn not(self) -> Lit {
        !Lit::from(self)
    }
}

impl Not for Lit {
    type Output = Lit;

    fn not(self) -> Lit {
        Self(self.0 ^ 1)
    }
}

/// A linear expression with integer coefficients.
#[derive(Debug, Clone, Default)]
pub struct Sum {
    terms: Vec<(IntVar, i64)>,
    constant: i64,
}

impl Sum {
    /// The sum of variables, literals, constants or other sums.
    pub fn of<T: Into<Sum>>(parts: impl IntoIterator<Item = T>) -> Self {
        parts.into_iter().fold(Self::default(), |sum, part| sum + part)
    }

    /// The sum of variables, each times its factor.
    pub fn weighted<V: Into<IntVar>>(terms: impl IntoIterator<Item = (V, i64)>) -> Self {
        Self { terms: terms.into_iter().map(|(var, factor)| (var.into(), factor)).collect(), constant: 0 }
    }

    /// One nonzero term per variable, each where the variable first came, and the constant.
    pub(super) fn into_parts(mut self) -> (Vec<(IntVar, i64)>, i64) {
        if !self.terms.is_sorted_by(|one, next| one.0 < next.0) {
            let mut places: Vec<(IntVar, usize)> = self.terms.iter().map(|&(var, _)| var).zip(0..).collect();
            places.sort_unstable();
            for same in places.chunk_by(|one, other| one.0 == other.0) {
                for &(_, later) in &same[1..] {
                    self.terms[same[0].1].1 += std::mem::take(&mut self.terms[later].1);
                }
            }
        }
        self.terms.retain(|&(_, factor)| factor != 0);
        (self.terms, self.constant)
    }
}

impl From<i64> for Sum {
    fn from(constant: i64) -> Self {
        Self { terms: Vec::new(), constant }
    }
}

impl From<Lit> for Sum {
    fn from(lit: Lit) -> Self {
        let positive = lit.var().map_or(Self::from(1), Self::from);
        if lit.is_negated() { Self::from(1) - positive } else { positive }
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
        for (_, factor) in &mut self.terms {
            *factor *= scale;
        }
        self.constant *= scale;
        self
    }
}

/// Lets either sort of variable stand in a sum.
macro_rules! summand {
    ($variable:ty) => {
        impl From<$variable> for Sum {
            fn from(var: $variable) -> Self {
                Self::weighted([(var, 1)])
            }
        }

        /// A variable that the model leaves out counts as 0.
        impl From<Option<$variable>> for Sum {
            fn from(var: Option<$variable>) -> Self {
                Self::weighted(var.map(|var| (var, 1)))
            }
        }

        impl<T: Into<Sum>> Add<T> for $variable {
            type Output = Sum;

            fn add(self, other: T) -> Sum {
                Sum::from(self) + other
            }
        }

        impl<T: Into<Sum>> Sub<T> for $variable {
            type Output = Sum;

            fn sub(self, other: T) -> Sum {
                Sum::from(self) - other
            }
        }

        impl Mul<i64> for $variable {
            type Output = Sum;

            fn mul(self, factor: i64) -> Sum {
                Sum::weighted([(self, factor)])
            }
        }
    };
}

summand!(Var);
summand!(IntVar);
