//! How refuted parts add up to a bound. The solver and the verifier both go by this.

use super::{Modelled, SubproblemName};

/// Subproblems that between them hold an answer within some limit, if there is one.
#[derive(Debug, Clone)]
pub struct Partition {
    /// What the parts are called. It ends the `bound_by` of a bound from engines.
    pub noun: &'static str,
    /// Their names.
    pub parts: Vec<SubproblemName>,
}

impl Partition {
    /// Each part's refutation, or else the first part that has none. `refutation` looks one up.
    pub(crate) fn refutations<T>(
        &self,
        case: &impl Modelled,
        refutation: impl Fn(&SubproblemName) -> Option<T>,
    ) -> Result<Vec<T>, &SubproblemName> {
        self.parts.iter().map(|part| refutation_of(part, case, &refutation).ok_or(part)).collect()
    }
}

/// The refutation of a part, or of a subproblem that stands in for it.
pub(crate) fn refutation_of<T>(
    part: &SubproblemName,
    case: &impl Modelled,
    refutation: impl Fn(&SubproblemName) -> Option<T>,
) -> Option<T> {
    refutation(part).or_else(|| case.stand_ins(part).iter().find_map(refutation))
}
