//! A model without its names, stored compactly, and its lowering to linear rows.

use serde::{Deserialize, Serialize};

use super::{Constraint, IntVar, Lit, Relation, Row, Sum};

/// HiGHS works to a tolerance of 10^-6, so with numbers up to this it is off by a tenth of a unit at most.
pub(crate) const MAX_TRUSTED_MAGNITUDE: i64 = 100_000;

/// An integer up to this gets a literal per threshold, which propagates well. A larger one gets bits.
const MAX_UNARY: i64 = 64;

/// How SAT writes an integer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Notation {
    Unary,
    Binary,
    /// By the rungs of a ladder. It has no literals of its own.
    View,
}

/// The values from 0 to `most`.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(super) struct Domain {
    pub(super) most: i64,
    pub(super) notation: Notation,
}

impl Domain {
    pub(super) fn up_to(most: i64) -> Self {
        Self { most, notation: if most <= MAX_UNARY { Notation::Unary } else { Notation::Binary } }
    }
}

/// What a view equals: its least value, and its rise at each rung that changes it.
#[derive(Debug, Clone, Copy)]
pub(super) struct View<'a> {
    pub(super) var: IntVar,
    /// The first rung of its ladder, if that has any.
    pub(super) ladder: Option<IntVar>,
    pub(super) least: i64,
    pub(super) rises: &'a [(IntVar, i64)],
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Shape {
    Clause,
    AtMostOne,
    ExactlyOne,
    Row {
        condition: Lit,
        relation: Relation,
        rhs: i64,
    },
    /// An equation whose last term is the view, negated.
    View {
        ladder: Option<IntVar>,
        least: i64,
    },
}

/// A constraint, with its range in the literals or in the terms.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
struct Entry {
    shape: Shape,
    start: u32,
    end: u32,
}

/// A model's numbers: all that an engine needs.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Program {
    domains: Vec<Domain>,
    literals: Vec<Lit>,
    terms: Vec<(IntVar, i64)>,
    entries: Vec<Entry>,
}

impl Program {
    pub(super) fn add_variable(&mut self, domain: Domain) -> IntVar {
        self.domains.push(domain);
        IntVar::at(self.domains.len() - 1)
    }

    /// Returns false, and adds nothing, if the constraint says nothing.
    pub(super) fn add_literals(&mut self, shape: Shape, literals: impl Iterator<Item = Lit>) -> bool {
        let start = self.literals.len();
        self.literals.extend(literals.filter(|&lit| lit != Lit::FALSE));
        let added = &self.literals[start..];
        let says_nothing = match shape {
            Shape::Clause => added.contains(&Lit::TRUE),
            Shape::AtMostOne => added.len() <= 1,
            _ => added == [Lit::TRUE],
        };
        if says_nothing {
            self.literals.truncate(start);
            return false;
        }
        self.entries.push(Entry { shape, start: start as u32, end: self.literals.len() as u32 });
        true
    }

    /// Adds: if `condition`, then `difference` has this relation to 0.
    pub(super) fn add_row(&mut self, condition: Lit, difference: Sum, relation: Relation) {
        let (terms, constant) = difference.into_parts();
        let start = self.terms.len() as u32;
        self.terms.extend(terms);
        let shape = Shape::Row { condition, relation, rhs: -constant };
        self.entries.push(Entry { shape, start, end: self.terms.len() as u32 });
    }

    /// Makes a variable equal to a sum over the rungs of a ladder.
    pub(super) fn add_view(&mut self, var: IntVar, ladder: Option<IntVar>, value: Sum) {
        let (rises, least) = value.into_parts();
        let start = self.terms.len() as u32;
        self.terms.extend(rises.into_iter().chain([(var, -1)]));
        self.entries.push(Entry {
            shape: Shape::View { ladder, least },
            start,
            end: self.terms.len() as u32,
        });
        self.domains[var.index()].notation = Notation::View;
    }

    /// Per constraint from `first` on, the view that it defines, if any.
    pub(super) fn views_from(&self, first: usize) -> impl Iterator<Item = Option<View<'_>>> {
        self.entries[first..].iter().map(|&Entry { shape, start, end }| {
            let Shape::View { ladder, least } = shape else { return None };
            let (&(var, _), rises) = self.terms[start as usize..end as usize].split_last()?;
            Some(View { var, ladder, least, rises })
        })
    }

    pub(super) fn retain(&mut self, mut keep: impl Iterator<Item = bool>) {
        self.entries.retain(|_| keep.next() == Some(true));
    }

    pub(super) fn domain(&self, var: IntVar) -> Domain {
        self.domains[var.index()]
    }

    /// The largest value that a variable may take.
    pub fn upper_bound(&self, var: IntVar) -> i64 {
        self.domain(var).most
    }

    /// Each variable with its upper bound. Every lower bound is 0.
    pub fn variables(&self) -> impl ExactSizeIterator<Item = (IntVar, i64)> {
        self.domains.iter().enumerate().map(|(index, domain)| (IntVar::at(index), domain.most))
    }

    /// In the order in which they were added.
    pub fn constraints(&self) -> impl ExactSizeIterator<Item = Constraint<'_>> {
        self.constraints_from(0)
    }

    pub(super) fn constraints_from(&self, first: usize) -> impl ExactSizeIterator<Item = Constraint<'_>> {
        self.entries[first..].iter().map(|&Entry { shape, start, end }| {
            let range = start as usize..end as usize;
            match shape {
                Shape::Clause => Constraint::Clause(&self.literals[range]),
                Shape::AtMostOne => Constraint::AtMostOne(&self.literals[range]),
                Shape::ExactlyOne => Constraint::ExactlyOne(&self.literals[range]),
                Shape::View { least, .. } => Constraint::Linear(Row {
                    terms: self.terms[range].into(),
                    relation: Relation::Equal,
                    rhs: -least,
                }),
                Shape::Row { condition, relation, rhs } => {
                    let row = Row { terms: self.terms[range].into(), relation, rhs };
                    if condition == Lit::TRUE {
                        Constraint::Linear(row)
                    } else {
                        Constraint::Implication(condition, row)
                    }
                }
            }
        })
    }

    /// Each constraint as one linear row.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = Row<'_>> {
        self.constraints().map(|constraint| self.as_row(constraint))
    }

    pub(crate) fn row_that_asserts(&self, literal: Lit) -> Row<'static> {
        let Row { terms, relation, rhs } = self.as_row(Constraint::Clause(std::slice::from_ref(&literal)));
        Row { terms: terms.into_owned().into(), relation, rhs }
    }

    fn as_row<'a>(&self, constraint: Constraint<'a>) -> Row<'a> {
        let less_one = |literals: &[Lit]| Sum::of(literals.iter().copied()) - 1;
        let (difference, relation) = match constraint {
            Constraint::Linear(row) => return row,
            Constraint::Clause(literals) => (less_one(literals), Relation::AtLeast),
            Constraint::AtMostOne(literals) => (less_one(literals), Relation::AtMost),
            Constraint::ExactlyOne(literals) => (less_one(literals), Relation::Equal),
            Constraint::Implication(condition, row) => {
                // The least "big M" that frees the row: by how much its terms can fall short.
                let lowest = |&(var, factor): &(IntVar, i64)| factor.min(0) * self.upper_bound(var);
                let big_m = (row.rhs - row.terms.iter().map(lowest).sum::<i64>()).max(0);
                let freed = Sum::weighted(row.terms.iter().copied()) + Sum::from(!condition) * big_m;
                (freed - row.rhs, Relation::AtLeast)
            }
        };
        let (terms, constant) = difference.into_parts();
        Row { terms: terms.into(), relation, rhs: -constant }
    }

    /// The terms and the literals of all constraints.
    pub fn nonzeros(&self) -> usize {
        self.terms.len() + self.literals.len()
    }

    /// Whether every number is small enough for a floating-point solver's bounds to be believed.
    pub fn suits_floating_point(&self) -> bool {
        let is_small = |number: i64| number.abs() <= MAX_TRUSTED_MAGNITUDE;
        let has_small_numbers =
            |row: Row| is_small(row.rhs) && row.terms.iter().all(|&(_, factor)| is_small(factor));
        self.variables().all(|(_, most)| is_small(most)) && self.rows().all(has_small_numbers)
    }
}
