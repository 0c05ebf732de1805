//! HiGHS. Its floating-point results become integers here and nowhere else.

mod ffi;

use std::time::Instant;

use highs::{HighsModelStatus, HighsSolutionStatus, RowProblem, Sense, SolvedModel};

use super::{Request, rounded};
use crate::engine::worker::Ending;
use crate::engine::{EngineError, Proved, Verdict, linear_program_work};
use crate::model::{Model, Program, Relation, rounded_dual_bound};

/// With this many variables per row, presolve's probing takes longer than the solve.
const WIDE: usize = 12;
/// The interior point method cannot be resumed, so it ends here and not with its allowance of work.
const MAX_INTERIOR_ITERATIONS: i32 = 60;

pub(super) fn name() -> String {
    format!("HiGHS {}", ffi::version())
}

/// Runs HiGHS on this thread.
pub(super) fn run(
    request: &Request,
    cancelled: &dyn Fn() -> bool,
    found: &mut dyn FnMut(Vec<i64>),
) -> Result<Ending, EngineError> {
    let started = Instant::now();
    let mut model = lower(request).try_optimise(Sense::Minimise).map_err(failure)?;
    model.make_quiet();
    model.set_option("threads", 1);
    model.set_option("random_seed", (request.options.seed % i32::MAX as u64) as i32);
    model.set_option("time_limit", request.time.saturating_sub(started.elapsed()).as_secs_f64());
    if request.options.is_continuous {
        interior_point(model, &request.program, cancelled)
    } else {
        branch_and_cut(model, request, cancelled, found)
    }
}

fn failure(status: highs::HighsStatus) -> EngineError {
    EngineError::Failed(format!("HiGHS returned {status:?}"))
}

fn interior_point(
    mut model: highs::Model,
    program: &Program,
    cancelled: &dyn Fn() -> bool,
) -> Result<Ending, EngineError> {
    model.set_option("solver", "ipx");
    model.set_option("run_crossover", "off");
    model.set_option("presolve", "off");
    model.set_option("ipm_optimality_tolerance", 1e-4);
    model.set_option("ipm_iteration_limit", MAX_INTERIOR_ITERATIONS);
    let solved = ffi::solve(model, cancelled, &mut |_| {}).map_err(failure)?;
    let verdict = Verdict {
        rounded: Some(rounded(solved.get_solution().columns())),
        was_timed: solved.status() == HighsModelStatus::ReachedTimeLimit,
        ..Verdict::default()
    };
    Ok(Ending { verdict, work: linear_program_work(program.nonzeros() as u64) })
}

fn branch_and_cut(
    mut model: highs::Model,
    request: &Request,
    cancelled: &dyn Fn() -> bool,
    found: &mut dyn FnMut(Vec<i64>),
) -> Result<Ending, EngineError> {
    let Request { program, options, .. } = request;
    let work_per_node = 1000 + program.nonzeros() as u64 / 4;
    model.set_option("mip_rel_gap", 0.0);
    if options.counts_work {
        let nodes = request.work.div_ceil(work_per_node);
        model.set_option("mip_max_nodes", i32::try_from(nodes).unwrap_or(i32::MAX));
    }
    // Our models' relaxations are weak and their nodes cheap, so branching pays better than what prepares for it.
    model.set_option("mip_pscost_minreliable", 0);
    model.set_option("mip_allow_restart", false);
    model.set_option("mip_allow_cut_separation_at_nodes", false);
    model.set_option("mip_pool_soft_limit", 1);
    model.set_option("mip_lp_age_limit", 1);
    for heuristic in ["rins", "rens", "root_reduced_cost"] {
        model.set_option(format!("mip_heuristic_run_{heuristic}"), false);
    }
    // Most of HiGHS's wrong results have come from presolve, so of two opinions one does without it.
    let is_wide = program.variables().len() > WIDE * program.constraints().len();
    if is_wide != options.is_second_opinion {
        model.set_option("presolve", "off");
    }
    let mut round_and_pass = |values: &[f64]| found(rounded(values));
    let solved = ffi::solve(model, cancelled, &mut round_and_pass).map_err(failure)?;
    if solved.primal_solution_status() == HighsSolutionStatus::Feasible {
        round_and_pass(solved.get_solution().columns());
    }
    let nodes = ffi::node_count(&solved);
    let iterations = solved.simplex_iteration_count().max(0) as u64;
    let verdict = Verdict {
        proved: proved_by(&solved),
        effort: Some(nodes),
        was_timed: solved.status() == HighsModelStatus::ReachedTimeLimit,
        ..Verdict::default()
    };
    let work_per_iteration = 20 + program.constraints().len() as u64 / 50;
    Ok(Ending { verdict, work: (nodes + 1) * work_per_node + iterations * work_per_iteration })
}

fn proved_by(solved: &SolvedModel) -> Proved {
    use HighsModelStatus::*;
    match (solved.status(), solved.double_info_value(c"mip_dual_bound")) {
        // Every variable is bounded, so the model is not unbounded.
        (Infeasible | UnboundedOrInfeasible, _) => Proved::Infeasible,
        // Presolve can settle a model and leave the dual bound unset.
        (Optimal, _) => Proved::AtLeast(rounded_dual_bound(solved.objective_value())),
        (ReachedTimeLimit | ReachedSolutionLimit | ReachedInterrupt, Ok(bound)) if bound.is_finite() => {
            Proved::AtLeast(rounded_dual_bound(bound))
        }
        _ => Proved::Nothing,
    }
}

fn lower(Request { program, assumptions, options, .. }: &Request) -> RowProblem {
    let mut problem = RowProblem::default();
    let mut columns = Vec::new();
    for (var, most) in program.variables() {
        let cost = if var == Model::OBJECTIVE { 1.0 } else { 0.0 };
        columns.push(problem.add_column_with_integrality(cost, 0.0..=most as f64, !options.is_continuous));
    }
    for row in program.rows().chain(assumptions.iter().map(|&lit| program.row_that_asserts(lit))) {
        let rhs = row.rhs as f64;
        let range = match row.relation {
            Relation::AtMost => f64::NEG_INFINITY..=rhs,
            Relation::Equal => rhs..=rhs,
            Relation::AtLeast => rhs..=f64::INFINITY,
        };
        problem.add_row(range, row.terms.iter().map(|&(var, factor)| (columns[var.index()], factor as f64)));
    }
    problem
}
