//! A question of the user's, which is about only some of a case's answers.

use crate::constraints::Constrained;
use crate::engine::values_of;
use crate::model::{Modelled, Subproblem, SubproblemName};
use crate::problem::Checked;

/// The answers that count. A bound under a scope says nothing of the others.
#[derive(Debug)]
pub(crate) enum Scope<P: Modelled> {
    /// Those that the user's rows allow.
    Constraints(Constrained<P>),
    /// Those of one subproblem, of which any will do.
    Part { name: SubproblemName, at_most: u64 },
}

impl<P: Modelled> Scope<P> {
    /// The subproblem for its answers of `at_most` or less. A part has its own limit.
    pub(crate) fn subproblem(&self, case: &P, at_most: u64) -> Subproblem<P> {
        match self {
            Self::Constraints(constrained) => constrained.at_most(case, at_most),
            Self::Part { name, .. } => {
                case.subproblem(name).expect("the scope was made from it").into_whole()
            }
        }
    }

    /// None of its answers has a larger objective.
    pub(crate) fn widest(&self, case: &P) -> u64 {
        match self {
            Self::Constraints(constrained) => (constrained.form.widest)(case),
            Self::Part { at_most, .. } => *at_most,
        }
    }

    /// The objective that settles it, if any answer of that or less does.
    pub(crate) fn target(&self) -> Option<u64> {
        match self {
            Self::Constraints(_) => None,
            Self::Part { at_most, .. } => Some(*at_most),
        }
    }

    /// What qualifies each of its results.
    pub(crate) fn phrase(&self) -> String {
        match self {
            Self::Constraints(_) => "under your constraints".into(),
            Self::Part { name, .. } => format!("within `{name}`"),
        }
    }

    pub(crate) fn assumptions(&self) -> &'static [&'static str] {
        match self {
            Self::Constraints(constrained) => constrained.form.assumptions,
            Self::Part { name, .. } => P::assumptions(&name.family),
        }
    }

    /// The answer, or one like it, if the scope holds that.
    pub(crate) fn admit(&self, case: &P, answer: &Checked<P::Answer>) -> Option<Checked<P::Answer>> {
        let encoding = self.subproblem(case, answer.objective()).encode(case).ok()?;
        Checked::new(case, encoding.decoder.decode(&values_of(answer, &encoding)?)?).ok()
    }
}
