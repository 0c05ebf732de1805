//! Turns an answer into the values of a model, as a MIP start needs them.

use super::{Call, MipSolver, SatSolver, SessionOptions, mip, sat, solve};
use crate::budget::{Budget, WORK_PER_SECOND};
use crate::model::{Decoder, Encoding, Model, name};
use crate::problem::Checked;

/// With the main variables fixed, the others follow by propagation, so this is ample.
const ALLOWANCE: u64 = 30 * WORK_PER_SECOND;

/// A solution that describes `answer`, or one as good, if the model has room for it.
pub fn values_of<A>(answer: &Checked<A>, encoding: &Encoding<impl Decoder<A>>) -> Option<Vec<i64>> {
    // HiGHS's presolve fills in amounts at once, where SAT must search their digits. Either solution is checked.
    let by_presolve =
        mip(MipSolver::Highs, None).ok().filter(|_| encoding.model.program().suits_floating_point());
    let engine = by_presolve.or_else(|| sat(SatSolver::default(), None).ok())?;
    encoding.decoder.describe(answer.answer()).into_iter().find_map(|main_variables| {
        let mut model = encoding.model.clone();
        model.at_most(name!("as_good"), Model::OBJECTIVE, answer.objective() as i64);
        for (var, value) in main_variables {
            model.equal(name!("given", var.index()), var, value);
        }
        let mut session = engine.session(SessionOptions::default());
        solve(&mut *session, &model, Call::within(&Budget::unlimited().part(ALLOWANCE)), &mut |_| {})
            .ok()?
            .solution
    })
}
