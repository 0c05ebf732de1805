//! The generalised totalizer: a tree of partial sums in unary, for rows with small numbers.

use std::collections::BTreeMap;

use super::Clauses;
use super::linear::{Steps, total};

/// Past this many clauses per literal of the row, adders are the better trade.
const MAX_CLAUSES_PER_LITERAL: i128 = 300;

pub(super) fn is_affordable(parts: &[Steps], limit: i128) -> bool {
    let width = 1 + limit.min(total(parts) - limit);
    let literals: i128 = parts.iter().map(|part| part.len() as i128).sum();
    estimate(parts, width).clauses <= MAX_CLAUSES_PER_LITERAL * literals
}

/// Halves, but a counter after many Booleans is compared with their whole sum.
fn split(parts: &[Steps]) -> (&[Steps], &[Steps]) {
    let last = parts.len() - 1;
    let ends_with_counter = parts[last].len() > 1 && parts[last - 1].len() == 1;
    parts.split_at(if ends_with_counter { last } else { parts.len() / 2 })
}

/// Upper estimates for a subtree.
struct Size {
    values: i128,
    clauses: i128,
}

/// The size of a subtree, if no node keeps more than `width` values.
fn estimate(parts: &[Steps], width: i128) -> Size {
    if let [part] = parts {
        return Size { values: width.min(part.len() as i128 + 1), clauses: 0 };
    }
    let (left, right) = split(parts);
    let [left, right] = [left, right].map(|half| estimate(half, width));
    let pairs = left.values.saturating_mul(right.values);
    Size {
        values: pairs.min(width).min(total(parts) + 1),
        clauses: pairs.saturating_add(left.clauses).saturating_add(right.clauses),
    }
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
        let (left, right) = split(parts);
        let [left, right] = [left, right].map(|half| partial_sums(half, limit, excess, clauses));
        let mut clause = Vec::with_capacity(3);
        for &(left_value, left_lit) in &left {
            for &(right_value, right_lit) in &right {
                let value = left_value + right_value;
                if value == 0 || value <= harmless {
                    continue;
                }
                clause.clear();
                clause.extend(left_lit.into_iter().chain(right_lit).map(|lit| -lit));
                if value > limit {
                    // A larger sum forces this one's literal too, so it needs no clause of its own.
                    clauses.add(&clause);
                    break;
                }
                clause.extend(*sums.entry(value).or_insert_with(|| Some(clauses.fresh())));
                clauses.add(&clause);
            }
        }
        let literals: Vec<i32> = sums.values().flatten().copied().collect();
        for &[smaller, larger] in literals.array_windows() {
            clauses.add(&[-larger, smaller]);
        }
    }
    sums.into_iter().filter(|&(value, _)| value > harmless).collect()
}
