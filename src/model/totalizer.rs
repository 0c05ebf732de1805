//! The generalised totalizer: a tree of partial sums in unary, for rows with small numbers.

use std::collections::BTreeMap;

use super::cnf::{Clauses, Steps};

/// Past this many clauses per literal of the row, adders are the better trade.
const MAX_CLAUSES_PER_LITERAL: i128 = 300;

pub(super) fn largest(steps: &Steps) -> i128 {
    steps.last().map_or(0, |&(value, _)| value)
}

fn total(parts: &[Steps]) -> i128 {
    parts.iter().map(largest).sum()
}

pub(super) fn is_affordable(parts: &[Steps], limit: i128) -> bool {
    let width = 1 + limit.min(total(parts) - limit);
    let literals: i128 = parts.iter().map(|part| part.len() as i128).sum();
    estimate(parts, width).1 <= MAX_CLAUSES_PER_LITERAL * literals
}

/// Upper estimates of a subtree's distinct values and of its clauses, if no node keeps more than `width`.
fn estimate(parts: &[Steps], width: i128) -> (i128, i128) {
    if let [part] = parts {
        return (width.min(part.len() as i128 + 1), 0);
    }
    let (left, right) = parts.split_at(parts.len() / 2);
    let (left, right) = (estimate(left, width), estimate(right, width));
    let pairs = left.0.saturating_mul(right.0);
    (pairs.min(width).min(total(parts) + 1), pairs.saturating_add(left.1).saturating_add(right.1))
}

pub(super) fn limit_sum(parts: &[Steps], limit: i128, clauses: &mut Clauses) {
    partial_sums(parts, limit, total(parts) - limit, clauses);
}

/// The sums of `parts` that could take part in passing the limit, each with a literal that the sum
/// forces. The sum 0 needs none. The whole row can pass the limit by `excess`, so a sum that is that far
/// below its own maximum is harmless and left out.
fn partial_sums(
    parts: &[Steps],
    limit: i128,
    excess: i128,
    clauses: &mut Clauses,
) -> Vec<(i128, Option<i32>)> {
    let harmless = total(parts) - excess;
    let mut sums = BTreeMap::from([(0, None)]);
    if let [part] = parts {
        sums.extend(part.iter().map(|&(value, lit)| (value, Some(lit))));
    } else {
        let (left, right) = parts.split_at(parts.len() / 2);
        let left = partial_sums(left, limit, excess, clauses);
        let right = partial_sums(right, limit, excess, clauses);
        for &(left_value, left_lit) in &left {
            for &(right_value, right_lit) in &right {
                let value = left_value + right_value;
                if value == 0 || value <= harmless {
                    continue;
                }
                let mut clause: Vec<i32> = left_lit.into_iter().chain(right_lit).map(|lit| -lit).collect();
                if value <= limit {
                    clause.extend(*sums.entry(value).or_insert_with(|| Some(clauses.fresh())));
                }
                clauses.add(&clause);
            }
        }
    }
    sums.into_iter().filter(|&(value, _)| value > harmless).collect()
}
