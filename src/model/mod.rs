//! The modelling language: named bounded integer variables, typed constraints, and one variable to minimise.
//!
//! A [`Model`] is plain data, and a [`Subproblem`] is a name that builds one for a case. An engine solves
//! a model, [`write()`] exports it, and [`read_solution`] reads what an outside solver made of it.

pub(crate) mod cnf;
mod constraint;
mod expression;
mod ladder;
mod lookup;
mod name;
mod partition;
mod program;
pub(crate) mod solution;
mod subproblem;
pub(crate) mod write;

pub use constraint::{Constraint, Relation, Row};
pub use expression::{IntVar, Lit, Sum, Var};
pub(crate) use ladder::Ladder;
pub(crate) use lookup::family_of;
pub use lookup::{NameError, VariablesByName};
pub use name::Name;
pub use partition::Partition;
pub(crate) use partition::refutation_of;
pub(crate) use program::MAX_TRUSTED_MAGNITUDE;
pub use program::Program;
pub use solution::{OutsideResult, SolutionError, read_solution};
pub(crate) use solution::{rounded_dual_bound, stated_objective};
pub use subproblem::{
    Constrainable, Decoder, Encoding, Formulation, Kind, MAX_NONZEROS, Modelled, Subproblem, SubproblemName,
    TooLarge,
};
pub use write::{Format, write};
pub(crate) use write::{StartFormat, write_start};

pub use crate::name;
use program::{Domain, Notation, Shape};

/// An integer program that minimises its first variable, [`Model::OBJECTIVE`].
#[derive(Debug, Clone)]
pub struct Model {
    program: Program,
    variable_names: Vec<Name>,
    constraint_names: Vec<Name>,
}

impl Model {
    /// The variable that is minimised.
    pub const OBJECTIVE: IntVar = IntVar::at(0);

    /// A model with no constraints, whose objective has this name and is at most `at_most`.
    pub fn minimising(objective: Name, at_most: u64) -> Self {
        let mut model =
            Self { program: Program::default(), variable_names: Vec::new(), constraint_names: Vec::new() };
        model.integer(objective, i64::try_from(at_most).unwrap_or(i64::MAX));
        model
    }

    /// A model in which any solution will do.
    pub fn satisfying() -> Self {
        Self::minimising(name!("nothing"), 0)
    }

    /// A variable that is true or false.
    pub fn boolean(&mut self, name: Name) -> Var {
        Var(self.integer(name, 1))
    }

    /// A variable from 0 to `most`.
    pub fn integer(&mut self, name: Name, most: i64) -> IntVar {
        self.variable(name, Domain::up_to(most))
    }

    /// A variable from 0 to `most` that SAT counts in unary however large it is, which propagates best.
    pub fn counter(&mut self, name: Name, most: i64) -> IntVar {
        self.variable(name, Domain { most, notation: Notation::Unary })
    }

    fn variable(&mut self, name: Name, domain: Domain) -> IntVar {
        assert!(domain.most >= 0, "{name} has no value");
        self.variable_names.push(name);
        self.program.add_variable(domain)
    }

    /// At least one of the literals is true.
    pub fn clause<L: Into<Lit>>(&mut self, name: Name, literals: impl IntoIterator<Item = L>) {
        self.add_literals(name, Shape::Clause, literals);
    }

    /// If `condition` is true, so is `consequence`.
    pub fn implies(&mut self, name: Name, condition: impl Into<Lit>, consequence: impl Into<Lit>) {
        self.clause(name, [!condition.into(), consequence.into()]);
    }

    /// No two of the literals are true.
    pub fn at_most_one<L: Into<Lit>>(&mut self, name: Name, literals: impl IntoIterator<Item = L>) {
        self.add_literals(name, Shape::AtMostOne, literals);
    }

    /// One of the literals is true, and no other.
    pub fn exactly_one<L: Into<Lit>>(&mut self, name: Name, literals: impl IntoIterator<Item = L>) {
        self.add_literals(name, Shape::ExactlyOne, literals);
    }

    /// `left ≤ right`. SAT adds up the terms in a balanced tree, in the order in which they are given.
    pub fn at_most(&mut self, name: Name, left: impl Into<Sum>, right: impl Into<Sum>) {
        self.add_row(name, Lit::TRUE, left.into() - right, Relation::AtMost);
    }

    /// `left ≥ right`.
    pub fn at_least(&mut self, name: Name, left: impl Into<Sum>, right: impl Into<Sum>) {
        self.add_row(name, Lit::TRUE, left.into() - right, Relation::AtLeast);
    }

    /// `left = right`.
    pub fn equal(&mut self, name: Name, left: impl Into<Sum>, right: impl Into<Sum>) {
        self.add_row(name, Lit::TRUE, left.into() - right, Relation::Equal);
    }

    /// If `condition` is true, `left ≥ right`.
    pub fn at_least_if(
        &mut self,
        name: Name,
        condition: impl Into<Lit>,
        left: impl Into<Sum>,
        right: impl Into<Sum>,
    ) {
        self.add_row(name, condition.into(), left.into() - right, Relation::AtLeast);
    }

    fn add_literals<L: Into<Lit>>(
        &mut self,
        name: Name,
        shape: Shape,
        literals: impl IntoIterator<Item = L>,
    ) {
        if self.program.add_literals(shape, literals.into_iter().map(Into::into)) {
            self.constraint_names.push(name);
        }
    }

    fn add_row(&mut self, name: Name, condition: Lit, difference: Sum, relation: Relation) {
        if condition != Lit::FALSE {
            self.program.add_row(condition, difference, relation);
            self.constraint_names.push(name);
        }
    }

    /// The model without its names, as an engine takes it.
    pub fn program(&self) -> &Program {
        &self.program
    }

    /// The name that a variable was given.
    pub fn name_of(&self, var: impl Into<IntVar>) -> &Name {
        &self.variable_names[var.into().index()]
    }

    /// The variables by their printed names. It fails if two have the same.
    pub fn variables_by_name(&self) -> Result<VariablesByName<'_>, NameError> {
        VariablesByName::of(self)
    }

    /// Each constraint with its name, in order.
    pub fn named_constraints(&self) -> impl Iterator<Item = (&Name, Constraint<'_>)> {
        self.constraint_names.iter().zip(self.program.constraints())
    }

    /// The same variables with only the constraints that `keep` accepts, and those that define a variable.
    pub fn with_constraints(&self, keep: impl Fn(&Name) -> bool) -> Self {
        let named = self.constraint_names.iter().zip(self.program.views_from(0));
        let is_kept = Vec::from_iter(named.map(|(name, view)| view.is_some() || keep(name)));
        let mut model = self.clone();
        model.program.retain(is_kept.iter().copied());
        let mut is_kept = is_kept.into_iter();
        model.constraint_names.retain(|_| is_kept.next() == Some(true));
        model
    }

    /// The first variable out of range or constraint broken by `values`, in exact arithmetic.
    pub fn first_broken(&self, values: &[i64]) -> Option<&Name> {
        let is_in_range =
            |var: IntVar, most: i64| values.get(var.index()).is_some_and(|value| (0..=most).contains(value));
        if let Some((var, _)) = self.program.variables().find(|&(var, most)| !is_in_range(var, most)) {
            return Some(self.name_of(var));
        }
        self.named_constraints().find(|(_, constraint)| !constraint.holds(values)).map(|(name, _)| name)
    }
}
