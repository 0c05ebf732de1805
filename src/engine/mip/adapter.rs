//! Hands a model to any solver that good_lp has, and says what its result proves.

use good_lp::{
    Expression, ProblemVariables, ResolutionError, Solution, Solver, SolverModel, WithTimeLimit, constraint,
    variable,
};

use super::{Request, rounded};
use crate::engine::{EngineError, Proved, Verdict};
use crate::model::{Model, Relation};

/// microlp adds its limit to the clock, which must not overflow.
const LONGEST_SECONDS: f64 = 1e9;

pub(super) fn microlp(request: &Request, found: &mut dyn FnMut(Vec<i64>)) -> Result<Verdict, EngineError> {
    let seconds = request.time.as_secs_f64().min(LONGEST_SECONDS);
    let configure = |model: good_lp::solvers::microlp::MicroLpProblem| {
        model.with_time_limit(seconds).set_presolve(!request.options.is_second_opinion)
    };
    solve(good_lp::microlp, configure, request, found)
        .map_err(|cause| EngineError::Failed(format!("microlp: {cause}")))
}

/// Only "infeasible" proves anything. good_lp has no dual bound, and calls a command's every solution optimal.
///
/// It fails with the solver's own words.
pub(super) fn solve<S: Solver<Model: SolverModel<Error = ResolutionError>>>(
    solver: S,
    configure: impl FnOnce(S::Model) -> S::Model,
    Request { program, assumptions, options, .. }: &Request,
    found: &mut dyn FnMut(Vec<i64>),
) -> Result<Verdict, String> {
    let mut variables = ProblemVariables::new();
    let column = |(_, most): (_, i64)| {
        let bounded = variable().min(0).max(most as f64);
        variables.add(if options.is_continuous { bounded } else { bounded.integer() })
    };
    let columns = Vec::from_iter(program.variables().map(column));
    let objective = columns[Model::OBJECTIVE.index()];
    let mut model = configure(variables.minimise(objective).using(solver));

    // A model file needs a row, and a row needs a term.
    model.add_constraint(constraint::geq(objective, 0));
    for row in program.rows().chain(assumptions.iter().map(|&lit| program.row_that_asserts(lit))) {
        let terms = row.terms.iter().map(|&(var, factor)| columns[var.index()] * factor as f64);
        let sum: Expression = if row.terms.is_empty() { objective * 0.0 } else { terms.sum() };
        model.add_constraint(match row.relation {
            Relation::AtMost => sum.leq(row.rhs as f64),
            Relation::Equal => sum.eq(row.rhs as f64),
            Relation::AtLeast => sum.geq(row.rhs as f64),
        });
    }

    let mut verdict = Verdict { was_timed: true, ..Verdict::default() };
    match model.solve() {
        Ok(solution) => {
            let values = rounded(&Vec::from_iter(columns.iter().map(|&column| solution.value(column))));
            if options.is_continuous { verdict.rounded = Some(values) } else { found(values) }
        }
        Err(ResolutionError::Infeasible) => verdict.proved = Proved::Infeasible,
        // That is how both back ends say that they stopped with no solution.
        Err(ResolutionError::Other(_)) => {}
        Err(ResolutionError::Str(cause)) => return Err(cause),
        Err(error) => return Err(error.to_string()),
    }
    Ok(verdict)
}
