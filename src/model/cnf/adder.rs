//! Binary adders and a comparator, for rows whose numbers are too large to count in unary.

use std::collections::VecDeque;

use super::Clauses;
use super::linear::Steps;

pub(super) fn limit_sum(parts: &[Steps], limit: i128, clauses: &mut Clauses) {
    // Per binary place, the literals that each add one there.
    let mut places = vec![VecDeque::new(); i128::BITS as usize];
    for part in parts {
        let mut below = 0;
        for &(value, lit) in part {
            let weight = value - std::mem::replace(&mut below, value);
            for place in (0..=weight.ilog2() as usize).filter(|place| weight >> place & 1 == 1) {
                places[place].push_back(lit);
            }
        }
    }
    let mut bits = Vec::new();
    for place in 0..places.len() - 1 {
        while places[place].len() > 1 {
            let count = places[place].len().min(3);
            let inputs: Vec<i32> = places[place].drain(..count).collect();
            let (sum, carry) = add(&inputs, clauses);
            places[place].push_back(sum);
            places[place + 1].push_back(carry);
        }
        bits.push(places[place].pop_front());
    }
    limit_bits(&bits, limit, clauses);
}

/// The sum and the carry of two or three bits, defined by their truth table.
fn add(inputs: &[i32], clauses: &mut Clauses) -> (i32, i32) {
    let (sum, carry) = (clauses.fresh(), clauses.fresh());
    for pattern in 0..1u32 << inputs.len() {
        let differs = |(index, &lit): (usize, &i32)| if pattern >> index & 1 == 1 { -lit } else { lit };
        let mut clause: Vec<i32> = inputs.iter().enumerate().map(differs).collect();
        clause.push(if pattern.count_ones() % 2 == 1 { sum } else { -sum });
        clauses.add(&clause);
    }
    for (index, &first) in inputs.iter().enumerate() {
        for &second in &inputs[..index] {
            clauses.add(&[-first, -second, carry]);
        }
        let others = inputs.iter().enumerate().filter(|&(other, _)| other != index);
        clauses.add(&others.map(|(_, &lit)| lit).chain([-carry]).collect::<Vec<_>>());
    }
    (sum, carry)
}

/// Keeps a binary number at or below `limit`. The lowest bit comes first, and a missing one is 0.
pub(super) fn limit_bits(bits: &[Option<i32>], limit: i128, clauses: &mut Clauses) {
    // The clause that says: some higher bit is 0 where the limit has a 1.
    let mut already_smaller = Vec::new();
    for (place, bit) in bits.iter().enumerate().rev() {
        match (bit, limit >> place & 1 == 1) {
            (None, true) => return,
            (None, false) => {}
            (Some(lit), true) => already_smaller.push(-lit),
            (Some(lit), false) => clauses.add(&[already_smaller.as_slice(), &[-lit]].concat()),
        }
    }
}
