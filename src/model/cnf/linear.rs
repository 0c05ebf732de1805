//! Lowers a linear row, by the cheapest encoding that fits.

use super::{Clauses, Digits, adder, totalizer};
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

pub(super) fn lower(row: &Row, digits: &[Digits], clauses: &mut Clauses) {
    if row.relation != Relation::AtLeast {
        lower_side(row, 1, digits, clauses);
    }
    if row.relation != Relation::AtMost {
        lower_side(row, -1, digits, clauses);
    }
}

/// Lowers `sign × terms ≤ sign × rhs`. A negative term is rewritten over negated literals.
fn lower_side(row: &Row, sign: i128, digits: &[Digits], clauses: &mut Clauses) {
    let mut limit = sign * i128::from(row.rhs);
    let mut parts: Vec<Steps> = Vec::with_capacity(row.terms.len());
    for &(var, factor) in row.terms.iter() {
        let factor = sign * i128::from(factor);
        let digits = digits[var.index()];
        let mut steps: Steps =
            digits.literals().map(|(lit, worth)| (factor.abs() * i128::from(worth), lit)).collect();
        if factor < 0 {
            limit += steps.iter().map(|&(weight, _)| weight).sum::<i128>();
            steps = steps.into_iter().rev().map(|(weight, lit)| (weight, -lit)).collect();
        }
        if digits.is_unary {
            parts
                .push(steps.into_iter().zip(1..).map(|((weight, lit), rank)| (weight * rank, lit)).collect());
        } else {
            parts.extend(steps.into_iter().map(|bit| vec![bit]));
        }
    }
    limit_sum(parts, limit, clauses);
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
