//! The types of constraint, and what each means.

use serde::{Deserialize, Serialize};

use super::{IntVar, Lit};

/// How a row's terms relate to its right-hand side.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Relation {
    /// `≤`
    AtMost,
    /// `=`
    Equal,
    /// `≥`
    AtLeast,
}

/// A linear inequality or equation. It has no variable twice, and no factor of 0.
#[derive(Debug, Clone)]
pub struct Row<'a> {
    /// Each variable with its factor.
    pub terms: std::borrow::Cow<'a, [(IntVar, i64)]>,
    /// How their sum relates to `rhs`.
    pub relation: Relation,
    /// The right-hand side.
    pub rhs: i64,
}

impl Row<'_> {
    pub(crate) fn holds(&self, values: &[i64]) -> bool {
        let product = |&(var, factor): &(IntVar, i64)| i128::from(factor) * i128::from(var.value(values));
        let total: i128 = self.terms.iter().map(product).sum();
        match self.relation {
            Relation::AtMost => total <= self.rhs.into(),
            Relation::Equal => total == self.rhs.into(),
            Relation::AtLeast => total >= self.rhs.into(),
        }
    }
}

/// A constraint keeps its type, so that each engine gets the form that suits it.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub enum Constraint<'a> {
    /// At least one of the literals is true.
    Clause(&'a [Lit]),
    /// No two are true.
    AtMostOne(&'a [Lit]),
    /// One is true, and no other.
    ExactlyOne(&'a [Lit]),
    /// The row holds.
    Linear(Row<'a>),
    /// If the literal is true, the row holds. The row says "at least".
    Implication(Lit, Row<'a>),
}

impl Constraint<'_> {
    /// Whether a solution satisfies it, in exact arithmetic.
    pub fn holds(&self, values: &[i64]) -> bool {
        let true_count = |literals: &[Lit]| literals.iter().filter(|lit| lit.is_true(values)).count();
        match self {
            Self::Clause(literals) => true_count(literals) >= 1,
            Self::AtMostOne(literals) => true_count(literals) <= 1,
            Self::ExactlyOne(literals) => true_count(literals) == 1,
            Self::Linear(row) => row.holds(values),
            Self::Implication(condition, row) => !condition.is_true(values) || row.holds(values),
        }
    }
}
