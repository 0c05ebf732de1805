//! Lowers a model to clauses, for the SAT engine and for DIMACS files alike.
//!
//! Literals are DIMACS numbers. The model's variables come first, in order, then the encodings' own.

use std::io::{self, Write};
use std::ops::ControlFlow;

use super::{Matrix, Model, Relation, Row, Var, adder, totalizer};

/// An integer up to this gets a literal per threshold, which propagates well. A larger one gets bits.
const MAX_UNARY: i64 = 64;
/// An at-most-one over this many literals is written pair by pair, which makes exact covers several
/// times faster to solve.
const MAX_PAIRWISE: usize = 20;

/// A longer one is a chain that takes this many new literals at a time.
const CHAIN_LINK: usize = 4;

/// Which CNF variables stand for each of a model's variables.
#[derive(Debug)]
pub struct Layout {
    /// Per variable: its first CNF variable and its upper bound.
    variables: Vec<(i32, i64)>,
    count: i32,
}

impl Layout {
    pub fn of(matrix: &Matrix) -> Self {
        let mut count = 0;
        let mut place = |most: i64| {
            let first = count + 1;
            count += literal_count(most);
            (first, most)
        };
        let variables = matrix.variables().map(|(_, most)| place(most)).collect();
        Self { variables, count }
    }

    /// The model's solution, given which CNF variables are true.
    pub fn values(&self, is_true: impl Fn(i32) -> bool) -> Vec<i64> {
        let value = |index| {
            self.literals(Var::at(index)).filter(|&(lit, _)| is_true(lit)).map(|(_, worth)| worth).sum()
        };
        (0..self.variables.len()).map(value).collect()
    }

    /// The variable's literals, each with what it adds to the value.
    fn literals(&self, var: Var) -> impl DoubleEndedIterator<Item = (i32, i64)> + use<> {
        let (first, most) = self.variables[var.index()];
        (0..literal_count(most))
            .map(move |rank| (first + rank, if most <= MAX_UNARY { 1 } else { 1 << rank }))
    }

    fn upper_bound(&self, var: Var) -> i64 {
        self.variables[var.index()].1
    }
}

fn literal_count(most: i64) -> i32 {
    if most <= MAX_UNARY { most as i32 } else { most.ilog2() as i32 + 1 }
}

/// A non-negative quantity, as rising values each with a literal that is true once it is reached.
pub(super) type Steps = Vec<(i128, i32)>;

/// Where clauses go. Once the sink breaks, it is not called again.
pub(super) struct Clauses<'a> {
    variable_count: i32,
    sink: &'a mut dyn FnMut(&[i32]) -> ControlFlow<()>,
    broken: bool,
}

impl Clauses<'_> {
    pub(super) fn fresh(&mut self) -> i32 {
        self.variable_count += 1;
        self.variable_count
    }

    pub(super) fn add(&mut self, clause: &[i32]) {
        self.broken = self.broken || (self.sink)(clause).is_break();
    }
}

/// Passes each clause to `sink`. Returns the number of CNF variables, or nothing if the sink broke off.
pub fn lower(matrix: &Matrix, sink: &mut dyn FnMut(&[i32]) -> ControlFlow<()>) -> Option<i32> {
    let layout = Layout::of(matrix);
    let mut clauses = Clauses { variable_count: layout.count, sink, broken: false };
    for (var, most) in matrix.variables() {
        if most <= MAX_UNARY {
            layout.literals(var).skip(1).for_each(|(lit, _)| clauses.add(&[-lit, lit - 1]));
        } else {
            let bits: Vec<_> = layout.literals(var).map(|(lit, _)| Some(lit)).collect();
            adder::limit_bits(&bits, most.into(), &mut clauses);
        }
    }
    for row in matrix.rows() {
        if row.relation != Relation::AtLeast {
            lower_side(&layout, row, 1, &mut clauses);
        }
        if row.relation != Relation::AtMost {
            lower_side(&layout, row, -1, &mut clauses);
        }
        if clauses.broken {
            break;
        }
    }
    (!clauses.broken).then_some(clauses.variable_count)
}

/// Lowers `sign × terms ≤ sign × rhs`. A negative term is rewritten over negated literals.
fn lower_side(layout: &Layout, row: Row, sign: i128, clauses: &mut Clauses) {
    let mut limit = sign * i128::from(row.rhs);
    let mut parts: Vec<Steps> = Vec::with_capacity(row.terms.len());
    for &(var, factor) in row.terms {
        let factor = sign * i128::from(factor);
        let mut literals: Steps =
            layout.literals(var).map(|(lit, worth)| (factor.abs() * i128::from(worth), lit)).collect();
        if factor < 0 {
            limit += literals.iter().map(|&(weight, _)| weight).sum::<i128>();
            literals.reverse();
            literals.iter_mut().for_each(|(_, lit)| *lit = -*lit);
        }
        if layout.upper_bound(var) > MAX_UNARY {
            parts.extend(literals.into_iter().map(|bit| vec![bit]));
        } else if !literals.is_empty() {
            literals.iter_mut().zip(1..).for_each(|((weight, _), rank)| *weight *= rank);
            parts.push(literals);
        }
    }
    limit_sum(parts, limit, clauses);
}

/// Forbids the parts to add up to more than `limit`, by the cheapest encoding that fits.
fn limit_sum(mut parts: Vec<Steps>, limit: i128, clauses: &mut Clauses) {
    if limit < 0 {
        // Some readers reject an empty clause.
        let contradiction = clauses.fresh();
        clauses.add(&[contradiction]);
        return clauses.add(&[-contradiction]);
    }
    for part in &mut parts {
        let fitting = part.partition_point(|&(value, _)| value <= limit);
        if let Some(&(_, too_much)) = part.get(fitting) {
            clauses.add(&[-too_much]);
        }
        part.truncate(fitting);
    }
    parts.retain(|part| !part.is_empty());
    let total: i128 = parts.iter().map(totalizer::largest).sum();
    if total <= limit {
        return;
    }
    if parts.iter().all(|part| part.len() == 1) {
        let lightest = parts.iter().map(totalizer::largest).min().unwrap_or(0);
        let negations: Vec<i32> = parts.iter().map(|part| -part[0].1).collect();
        if total - lightest <= limit {
            return clauses.add(&negations);
        }
        if 2 * lightest > limit {
            return at_most_one_false(&negations, clauses);
        }
    }
    if totalizer::is_affordable(&parts, limit) {
        totalizer::limit_sum(&parts, limit, clauses);
    } else {
        adder::limit_sum(&parts, limit, clauses);
    }
}

/// A chain of small pairwise groups. Each passes on a literal that is false if one of its own is.
fn at_most_one_false(mut literals: &[i32], clauses: &mut Clauses) {
    let mut group = Vec::with_capacity(MAX_PAIRWISE);
    while !literals.is_empty() {
        let is_last = literals.len() <= if group.is_empty() { MAX_PAIRWISE } else { CHAIN_LINK };
        let (taken, rest) = literals.split_at(if is_last { literals.len() } else { CHAIN_LINK });
        group.extend_from_slice(taken);
        for (index, &first) in group.iter().enumerate() {
            group[..index].iter().for_each(|&second| clauses.add(&[first, second]));
        }
        if !is_last {
            let all_true = clauses.fresh();
            group.drain(..).for_each(|lit| clauses.add(&[lit, -all_true]));
            group.push(all_true);
        }
        literals = rest;
    }
}

/// The numbers of variables and clauses that [`lower`] makes.
pub fn size(matrix: &Matrix) -> (i32, u64) {
    let mut clause_count = 0;
    let variable_count = lower(matrix, &mut |_| {
        clause_count += 1;
        ControlFlow::Continue(())
    });
    (variable_count.unwrap_or(0), clause_count)
}

pub(super) fn write(model: &Model, out: &mut dyn Write) -> io::Result<()> {
    let layout = Layout::of(model.matrix());
    for (var, most) in model.matrix().variables() {
        let name = model.name_of(var);
        for (rank, (lit, worth)) in layout.literals(var).enumerate() {
            match most {
                1 => writeln!(out, "c {lit} {name}")?,
                ..=MAX_UNARY => writeln!(out, "c {lit} {name} >= {}", rank + 1)?,
                _ => writeln!(out, "c {lit} {name} has the bit worth {worth}")?,
            }
        }
    }
    // Lowering twice keeps the clauses out of memory.
    let (variable_count, clause_count) = size(model.matrix());
    writeln!(out, "p cnf {variable_count} {clause_count}")?;
    let (mut line, mut result) = (Vec::new(), Ok(()));
    lower(model.matrix(), &mut |clause| {
        line.clear();
        crate::format::text::push_line(&mut line, clause.iter().copied().chain([0]));
        result = out.write_all(&line);
        if result.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    result
}
