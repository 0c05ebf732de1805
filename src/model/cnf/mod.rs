//! Lowers a model to clauses, for the SAT engines and for DIMACS files alike.
//!
//! Literals are DIMACS numbers. The model's variables come first, in order, then the encodings' own.

mod adder;
mod linear;
mod totalizer;

use rustc_hash::FxHashMap;

use super::program::{Notation, View};
use super::{Constraint, IntVar, Lit, Program};

/// No CNF is made past this weight. A SAT engine then needs about 2 GB.
const MAX_WEIGHT: usize = 60_000_000;
const BYTES_PER_WEIGHT: u64 = 33;
/// A variable costs an engine about as much memory as this many literals, and a clause as this many.
const VARIABLE_WEIGHT: usize = 12;
const CLAUSE_WEIGHT: usize = 3;

/// An at-most-one over this many literals is written pair by pair, which makes exact covers several
/// times faster to solve.
const MAX_PAIRWISE: usize = 20;
/// A longer one is a chain that takes this many new literals at a time.
const CHAIN_LINK: usize = 4;

/// A model whose clauses would not fit in memory.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("the model has too many clauses: a SAT solver would need over {megabytes} MB for them")]
pub(crate) struct TooManyClauses {
    megabytes: u64,
}

/// The CNF variables that stand for one of a model's variables.
#[derive(Debug, Clone, Copy)]
struct Digits {
    first: i32,
    count: i32,
    is_unary: bool,
}

impl Digits {
    /// Each literal with what it adds to the value.
    fn literals(self) -> impl DoubleEndedIterator<Item = (i32, i64)> {
        (0..self.count).map(move |rank| (self.first + rank, if self.is_unary { 1 } else { 1 << rank }))
    }
}

/// A view, with each of its rises at a CNF literal.
#[derive(Debug)]
struct Rungs {
    ladder: Option<IntVar>,
    least: i64,
    rises: Vec<(i32, i64)>,
}

/// How a CNF writes each of a model's variables.
#[derive(Debug, Default)]
struct Variables {
    digits: Vec<Digits>,
    views: FxHashMap<IntVar, Rungs>,
}

/// The lowering of one model, which can go on when the model has grown.
#[derive(Debug, Default)]
pub(crate) struct Lowering {
    variables: Variables,
    constraint_count: usize,
    clauses: Clauses,
}

impl Lowering {
    /// One that also refuses a CNF for which a SAT engine would need more than this many bytes.
    pub(crate) fn within(memory: u64) -> Self {
        let max_weight = Some(MAX_WEIGHT.min((memory / BYTES_PER_WEIGHT) as usize));
        Self { clauses: Clauses { max_weight, ..Clauses::default() }, ..Self::default() }
    }

    /// About how many bytes a SAT engine needs for the clauses so far.
    pub(crate) fn memory(&self) -> u64 {
        self.clauses.weight() as u64 * BYTES_PER_WEIGHT
    }

    /// The clauses for all that the program has gained since the last call, each closed by a 0.
    pub(crate) fn extend(&mut self, program: &Program) -> Result<Vec<i32>, TooManyClauses> {
        let known = self.variables.digits.len();
        for (var, most) in program.variables().skip(known) {
            let (count, is_unary) = match program.domain(var).notation {
                Notation::Unary => (most as i32, true),
                Notation::Binary => (most.ilog2() as i32 + 1, false),
                Notation::View => (0, true),
            };
            self.variables.digits.push(Digits { first: self.clauses.variable_count + 1, count, is_unary });
            self.clauses.variable_count += count;
            self.clauses.check_size()?;
        }
        for (var, most) in program.variables().skip(known) {
            self.keep_in_domain(var, most);
        }
        for View { var, ladder, least, rises } in program.views_from(self.constraint_count).flatten() {
            let Variables { digits, views } = &mut self.variables;
            let rises = rises.iter().map(|&(rung, rise)| (digits[rung.index()].first, rise)).collect();
            views.insert(var, Rungs { ladder, least, rises });
        }
        let added =
            program.constraints_from(self.constraint_count).zip(program.views_from(self.constraint_count));
        for (constraint, _) in added.filter(|(_, view)| view.is_none()) {
            self.lower(&constraint);
            self.clauses.check_size()?;
        }
        self.constraint_count = program.constraints().len();
        Ok(std::mem::take(&mut self.clauses.literals))
    }

    pub(crate) fn variable_count(&self) -> i32 {
        self.clauses.variable_count
    }

    pub(crate) fn clause_count(&self) -> usize {
        self.clauses.count
    }

    /// The model's solution, given which CNF variables are true.
    pub(crate) fn values(&self, is_true: impl Fn(i32) -> bool) -> Vec<i64> {
        let value = |digits: &Digits| {
            digits.literals().filter(|&(lit, _)| is_true(lit)).map(|(_, worth)| worth).sum()
        };
        let mut values: Vec<i64> = self.variables.digits.iter().map(value).collect();
        for (var, Rungs { least, rises, .. }) in &self.variables.views {
            let reached = rises.iter().filter(|&&(lit, _)| is_true(lit));
            values[var.index()] = least + reached.map(|&(_, rise)| rise).sum::<i64>();
        }
        values
    }

    /// The variable's CNF literals, each with what it adds to the value.
    pub(super) fn literals(&self, var: IntVar) -> impl Iterator<Item = (i32, i64)> {
        self.variables.digits[var.index()].literals()
    }

    /// A literal's number, or its value if that is fixed.
    pub(crate) fn number(&self, lit: Lit) -> Result<i32, bool> {
        match lit.var().map(|var| self.variables.digits[var.index()]) {
            None => Err(!lit.is_negated()),
            Some(Digits { count: 0, .. }) => Err(lit.is_negated()),
            Some(Digits { first, .. }) => Ok(if lit.is_negated() { -first } else { first }),
        }
    }

    fn keep_in_domain(&mut self, var: IntVar, most: i64) {
        let digits = self.variables.digits[var.index()];
        if digits.is_unary {
            for (lit, _) in digits.literals().skip(1) {
                self.clauses.add(&[-lit, lit - 1]);
            }
        } else {
            let bits: Vec<_> = digits.literals().map(|(lit, _)| Some(lit)).collect();
            adder::limit_bits(&bits, most.into(), &mut self.clauses);
        }
    }

    fn lower(&mut self, constraint: &Constraint) {
        match constraint {
            Constraint::Clause(literals) => self.at_least_one(literals),
            Constraint::AtMostOne(literals) => self.at_most_one(literals),
            Constraint::ExactlyOne(literals) => {
                self.at_least_one(literals);
                self.at_most_one(literals);
            }
            Constraint::Linear(row) => linear::lower(row, &self.variables, &mut self.clauses),
            Constraint::Implication(condition, row) => {
                let condition = self.number(*condition);
                if condition != Err(false) {
                    self.clauses.condition = condition.ok();
                    linear::lower(row, &self.variables, &mut self.clauses);
                    self.clauses.condition = None;
                }
            }
        }
    }

    /// The numbers of the literals that are not fixed, and how many of the others are true.
    fn numbers(&self, literals: &[Lit]) -> (Vec<i32>, usize) {
        let numbers = || literals.iter().map(|&lit| self.number(lit));
        (numbers().flatten().collect(), numbers().filter(|&number| number == Err(true)).count())
    }

    fn at_least_one(&mut self, literals: &[Lit]) {
        if let (numbers, 0) = self.numbers(literals) {
            self.clauses.add(&numbers);
        }
    }

    fn at_most_one(&mut self, literals: &[Lit]) {
        match self.numbers(literals) {
            (numbers, 0) => self.clauses.at_most_one(&numbers),
            (numbers, 1) => numbers.iter().for_each(|number| self.clauses.add(&[-number])),
            _ => self.clauses.add(&[]),
        }
    }
}

/// The clauses so far.
#[derive(Debug, Default)]
struct Clauses {
    /// Those not yet handed over, each closed by a 0.
    literals: Vec<i32>,
    variable_count: i32,
    count: usize,
    literal_count: usize,
    max_weight: Option<usize>,
    /// While this is set, a clause need hold only if it is true.
    condition: Option<i32>,
}

impl Clauses {
    fn fresh(&mut self) -> i32 {
        self.variable_count += 1;
        self.variable_count
    }

    fn add(&mut self, clause: &[i32]) {
        if clause.is_empty() && self.condition.is_none() {
            // Some readers reject an empty clause.
            let contradiction = self.fresh();
            self.add(&[contradiction]);
            return self.add(&[-contradiction]);
        }
        self.count += 1;
        self.literal_count += clause.len();
        if self.check_size().is_ok() {
            self.literals.extend_from_slice(clause);
            self.literals.extend(self.condition.map(|condition| -condition));
            self.literals.push(0);
        }
    }

    fn weight(&self) -> usize {
        self.literal_count + CLAUSE_WEIGHT * self.count + VARIABLE_WEIGHT * self.variable_count as usize
    }

    fn check_size(&self) -> Result<(), TooManyClauses> {
        let most = self.max_weight.unwrap_or(MAX_WEIGHT);
        if self.weight() > most {
            Err(TooManyClauses { megabytes: (most as u64 * BYTES_PER_WEIGHT) >> 20 })
        } else {
            Ok(())
        }
    }

    /// A chain of small pairwise groups. Each passes on a literal that is true if one of its own is.
    fn at_most_one(&mut self, mut literals: &[i32]) {
        let mut group = Vec::with_capacity(MAX_PAIRWISE);
        while !literals.is_empty() {
            let is_last = literals.len() <= if group.is_empty() { MAX_PAIRWISE } else { CHAIN_LINK };
            let (taken, rest) = literals.split_at(if is_last { literals.len() } else { CHAIN_LINK });
            group.extend_from_slice(taken);
            for (index, &first) in group.iter().enumerate() {
                for &second in &group[..index] {
                    self.add(&[-first, -second]);
                }
            }
            if !is_last {
                let any_true = self.fresh();
                for lit in group.drain(..) {
                    self.add(&[-lit, any_true]);
                }
                group.push(any_true);
            }
            literals = rest;
        }
    }
}

/// The clauses in a list of literals in which each is closed by a 0.
pub(crate) fn clauses_in(literals: &[i32]) -> impl Iterator<Item = &[i32]> {
    literals.split_inclusive(|&lit| lit == 0).map(|clause| &clause[..clause.len() - 1])
}
