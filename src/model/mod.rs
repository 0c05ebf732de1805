//! The modelling language: named bounded integer variables, linear rows, and one variable to minimise.
//!
//! A model is plain data. [`crate::engine`] solves it, [`write`] exports it, and [`read_solution`]
//! reads what an outside solver made of it.

mod adder;
pub mod cnf;
mod expression;
mod lp;
mod mps;
mod name;
mod solution;
mod totalizer;

use std::io::{self, Write};

use serde::{Deserialize, Serialize};

pub use expression::{Lit, Sum, Var};
pub use name::Name;
pub(crate) use name::name;
pub use solution::{SolutionError, read_solution};

/// No model is built past this many nonzeros.
pub const MAX_NONZEROS: u64 = 10_000_000;

/// HiGHS works to a tolerance of 10^-6, so with numbers up to this it is off by a tenth of a unit at most.
pub const MAX_TRUSTED_MAGNITUDE: i64 = 100_000;

/// How a row's terms relate to its right-hand side.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Relation {
    AtMost,
    Equal,
    AtLeast,
}

/// One linear constraint. Its terms are sorted by variable, and none is zero.
#[derive(Debug, Clone, Copy)]
pub struct Row<'a> {
    pub terms: &'a [(Var, i64)],
    pub relation: Relation,
    pub rhs: i64,
}

impl Row<'_> {
    pub fn holds(&self, values: &[i64]) -> bool {
        let product = |&(var, factor): &(Var, i64)| i128::from(factor) * i128::from(var.value(values));
        let (total, rhs) = (self.terms.iter().map(product).sum::<i128>(), i128::from(self.rhs));
        match self.relation {
            Relation::AtMost => total <= rhs,
            Relation::Equal => total == rhs,
            Relation::AtLeast => total >= rhs,
        }
    }
}

/// A model's numbers without its names: all that an engine needs.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Matrix {
    /// Every variable ranges from 0 to this.
    upper_bounds: Vec<i64>,
    terms: Vec<(Var, i64)>,
    /// Per row: where its terms end, its relation and its right-hand side.
    rows: Vec<(usize, Relation, i64)>,
}

impl Matrix {
    /// Each variable with its upper bound. Every lower bound is 0.
    pub fn variables(&self) -> impl ExactSizeIterator<Item = (Var, i64)> {
        self.upper_bounds.iter().enumerate().map(|(index, &most)| (Var::at(index), most))
    }

    pub fn rows(&self) -> impl ExactSizeIterator<Item = Row<'_>> {
        let mut start = 0;
        self.rows.iter().map(move |&(end, relation, rhs)| {
            let terms = &self.terms[std::mem::replace(&mut start, end)..end];
            Row { terms, relation, rhs }
        })
    }

    pub fn nonzeros(&self) -> usize {
        self.terms.len()
    }

    /// Whether every number is small enough for a floating-point solver's bounds to be believed.
    pub fn suits_floating_point(&self) -> bool {
        let factors = self.terms.iter().map(|&(_, factor)| factor);
        let sides = self.rows.iter().map(|&(_, _, rhs)| rhs);
        let mut numbers = factors.chain(sides).chain(self.upper_bounds.iter().copied());
        numbers.all(|number| number.abs() <= MAX_TRUSTED_MAGNITUDE)
    }
}

/// An integer program that minimises its first variable, [`Model::OBJECTIVE`].
#[derive(Debug, Clone)]
pub struct Model {
    matrix: Matrix,
    variable_names: Vec<Name>,
    row_names: Vec<Name>,
}

impl Model {
    pub const OBJECTIVE: Var = Var::at(0);

    /// A model with no rows, whose objective has this name and is at most `at_most`.
    pub fn minimising(objective: Name, at_most: u64) -> Self {
        let mut model = Self { matrix: Matrix::default(), variable_names: Vec::new(), row_names: Vec::new() };
        model.integer(objective, i64::try_from(at_most).unwrap_or(i64::MAX));
        model
    }

    pub fn boolean(&mut self, name: Name) -> Var {
        self.integer(name, 1)
    }

    /// A variable from 0 to `most`.
    pub fn integer(&mut self, name: Name, most: i64) -> Var {
        assert!(most >= 0, "{name} has no value");
        self.variable_names.push(name);
        self.matrix.upper_bounds.push(most);
        Var::at(self.variable_names.len() - 1)
    }

    pub fn fix_at_zero(&mut self, var: Var) {
        self.matrix.upper_bounds[var.index()] = 0;
    }

    /// At least one of the literals is true.
    pub fn clause<L: Into<Lit>>(&mut self, name: Name, literals: impl IntoIterator<Item = L>) {
        self.at_least(name, Sum::of(literals.into_iter().map(Into::into)), 1);
    }

    pub fn at_most_one(&mut self, name: Name, variables: impl IntoIterator<Item = Var>) {
        self.at_most(name, Sum::of(variables), 1);
    }

    pub fn exactly_one(&mut self, name: Name, variables: impl IntoIterator<Item = Var>) {
        self.equal(name, Sum::of(variables), 1);
    }

    pub fn at_most(&mut self, name: Name, left: impl Into<Sum>, right: impl Into<Sum>) {
        self.add_row(name, left.into() - right, Relation::AtMost);
    }

    pub fn at_least(&mut self, name: Name, left: impl Into<Sum>, right: impl Into<Sum>) {
        self.add_row(name, left.into() - right, Relation::AtLeast);
    }

    pub fn equal(&mut self, name: Name, left: impl Into<Sum>, right: impl Into<Sum>) {
        self.add_row(name, left.into() - right, Relation::Equal);
    }

    fn add_row(&mut self, name: Name, difference: Sum, relation: Relation) {
        let (terms, constant) = difference.into_sorted_terms();
        self.matrix.terms.extend(terms);
        self.matrix.rows.push((self.matrix.terms.len(), relation, -constant));
        self.row_names.push(name);
    }

    pub fn matrix(&self) -> &Matrix {
        &self.matrix
    }

    pub fn name_of(&self, var: Var) -> &Name {
        &self.variable_names[var.index()]
    }

    pub fn named_rows(&self) -> impl Iterator<Item = (&Name, Row<'_>)> {
        self.row_names.iter().zip(self.matrix.rows())
    }

    /// The same variables with only the rows that `keep` accepts.
    pub fn with_rows(&self, keep: impl Fn(&Name) -> bool) -> Self {
        let matrix = Matrix { upper_bounds: self.matrix.upper_bounds.clone(), ..Matrix::default() };
        let mut model = Self { matrix, variable_names: self.variable_names.clone(), row_names: Vec::new() };
        for (&name, row) in self.named_rows().filter(|(name, _)| keep(name)) {
            model.add_row(name, Sum::weighted(row.terms.iter().copied()) - row.rhs, row.relation);
        }
        model
    }

    /// The first variable out of range or row broken by `values`, in exact arithmetic.
    pub fn first_broken(&self, values: &[i64]) -> Option<&Name> {
        let mut variables = self.matrix.variables();
        match variables.find(|&(var, most)| !(0..=most).contains(&var.value(values))) {
            Some((var, _)) => Some(self.name_of(var)),
            None => self.named_rows().find(|(_, row)| !row.holds(values)).map(|(name, _)| name),
        }
    }
}

/// A model file's format.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Lp,
    Mps,
    Cnf,
}

/// Streams a model to `out`, below `header` as comments.
pub fn write(model: &Model, format: Format, header: &[String], out: &mut dyn Write) -> io::Result<()> {
    // Some readers have a short line buffer, and none may see a line end inside a comment.
    const COMMENT_WIDTH: usize = 76;
    let marker = match format {
        Format::Lp => '\\',
        Format::Mps => '*',
        Format::Cnf => 'c',
    };
    for line in header {
        let plain: Vec<char> =
            line.chars().map(|c| if c.is_ascii_graphic() || c == ' ' { c } else { '?' }).collect();
        for part in plain.chunks(COMMENT_WIDTH) {
            writeln!(out, "{marker} {}", String::from_iter(part))?;
        }
    }
    match format {
        Format::Lp => lp::write(model, out),
        Format::Mps => mps::write(model, out),
        Format::Cnf => cnf::write(model, out),
    }
}

/// Compares a model that `export` does not offer with its file in models/samples.
#[cfg(test)]
pub(crate) fn assert_sample_is_current(model: &Model, file: &str) {
    let (path, mut text) = (format!("{}/models/samples/{file}", env!("CARGO_MANIFEST_DIR")), Vec::new());
    write(model, Format::Lp, &[], &mut text).unwrap();
    if std::env::var_os("UPDATE_MODELS").is_some() {
        std::fs::write(&path, &text).unwrap();
    }
    assert!(text == std::fs::read(path).unwrap(), "{file} is out of date");
}
