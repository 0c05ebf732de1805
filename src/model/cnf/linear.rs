//! Lowers a linear row, by the cheapest encoding that fits.

use std::collections::BTreeMap;

use super::{Clauses, Variables, adder, totalizer};
use crate::model::{Relation, Row};

/// A row of up to three variables needs no partial sums if it has no more combinations than this.
const MAX_COMBINATIONS: usize = 100_000;

/// A non-negative quantity, as rising values each with a literal that is true once it is reached.
pub(super) type Steps = Vec<(i128, i32)>;

pub(super) fn largest(steps: &Steps) -> i128 {
    steps.last().map_or(0, |&(value, _)| value)
}

pub(super) fn total(parts: &[Steps]) -> i128 {
    parts.iter().map(largest).sum()
}

pub(super) fn lower(row: &Row, variables: &Variables, clauses: &mut Clauses) {
    if row.relation != Relation::AtLeast {
        lower_side(row, 1, variables, clauses);
    }
    if row.relation != Relation::AtMost {
        lower_side(row, -1, variables, clauses);
    }
}

/// Lowers `sign × terms ≤ sign × rhs`.
fn lower_side(row: &Row, sign: i128, variables: &Variables, clauses: &mut Clauses) {
    let mut side = Side { parts: Vec::with_capacity(row.terms.len()), limit: sign * i128::from(row.rhs) };
    // The views of one ladder that have the same sign make one part, with a weight for each rung.
    let mut ladders: BTreeMap<_, BTreeMap<i32, i128>> = BTreeMap::new();
    for &(var, factor) in row.terms.iter() {
        let factor = sign * i128::from(factor);
        let weight = |worth: i64| factor.abs() * i128::from(worth);
        if let Some(view) = variables.views.get(&var) {
            side.limit -= factor * i128::from(view.least);
            let weights = ladders.entry((view.ladder, factor < 0)).or_default();
            view.rises.iter().for_each(|&(lit, rise)| *weights.entry(lit).or_default() += weight(rise));
        } else {
            let digits = variables.digits[var.index()];
            side.add(
                digits.literals().map(|(lit, worth)| (weight(worth), lit)).collect(),
                factor < 0,
                digits.is_unary,
            );
        }
    }
    for ((_, is_negative), weights) in ladders {
        side.add(weights.into_iter().map(|(lit, weight)| (weight, lit)).collect(), is_negative, true);
    }
    limit_sum(side.parts, side.limit, clauses);
}

/// Quantities that may add up to `limit` at most.
struct Side {
    parts: Vec<Steps>,
    limit: i128,
}

impl Side {
    /// Adds literals, each with its weight. A negative term is rewritten over negated literals.
    fn add(&mut self, mut weighted: Vec<(i128, i32)>, is_negative: bool, is_unary: bool) {
        if is_negative {
            self.limit += weighted.iter().map(|&(weight, _)| weight).sum::<i128>();
            weighted = weighted.into_iter().rev().map(|(weight, lit)| (weight, -lit)).collect();
        }
        if is_unary {
            for step in 1..weighted.len() {
                weighted[step].0 += weighted[step - 1].0;
            }
            self.parts.push(weighted);
        } else {
            self.parts.extend(weighted.into_iter().map(|bit| vec![bit]));
        }
    }
}

/// Forbids the parts to add up to more than `limit`.
fn limit_sum(mut parts: Vec<Steps>, limit: i128, clauses: &mut Clauses) {
    if limit < 0 {
        return clauses.add(&[]);
    }
    for part in &mut parts {
        let fitting = part.partition_point(|&(value, _)| value <= limit);
        if let Some(&(_, too_much)) = part.get(fitting) {
            clauses.add(&[-too_much]);
        }
        part.truncate(fitting);
    }
    parts.retain(|part| !part.is_empty());
    if total(&parts) <= limit {
        return;
    }
    if parts.len() <= 3 {
        parts.sort_by_key(Vec::len);
        let combinations: usize = parts[..parts.len() - 1].iter().map(Vec::len).product();
        if combinations <= MAX_COMBINATIONS {
            return forbid_combinations(&parts, limit, &mut Vec::new(), clauses);
        }
    }
    if totalizer::is_affordable(&parts, limit) {
        totalizer::limit_sum(&parts, limit, clauses);
    } else {
        adder::limit_sum(&parts, limit, clauses);
    }
}

/// A clause for each least way in which the parts can pass `limit`. `clause` has the steps chosen so far.
fn forbid_combinations(parts: &[Steps], limit: i128, clause: &mut Vec<i32>, clauses: &mut Clauses) {
    if limit < 0 {
        return clauses.add(clause);
    }
    if total(parts) <= limit {
        return;
    }
    let (part, others) = (&parts[0], &parts[1..]);
    forbid_combinations(others, limit, clause, clauses);
    let harmless = part.partition_point(|&(value, _)| value + total(others) <= limit);
    for &(value, lit) in &part[harmless..] {
        clause.push(-lit);
        forbid_combinations(others, limit - value, clause, clauses);
        clause.pop();
        if value > limit {
            break;
        }
    }
}
