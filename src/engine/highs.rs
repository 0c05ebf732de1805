//! HiGHS, through good_lp. Its floating-point results become integers here and nowhere else.

use std::time::{Duration, Instant};

use good_lp::{Expression, ProblemVariables, SolverModel, variable};
use highs::{HighsModelStatus, HighsSolutionStatus};
use serde::{Deserialize, Serialize};

use super::{Engines, Proved, Runner, callback, worker};
use crate::budget::{Budget, WORK_PER_SECOND};
use crate::model::{Matrix, Model, Relation};

/// A dual bound this close above an integer is taken for that integer.
const BOUND_TOLERANCE: f64 = 0.01;
/// HiGHS aims at this share of the time left, since it overruns a little.
const TIME_SHARE: f64 = 0.95;

/// With this many variables per row, presolve's probing takes longer than the solve.
const WIDE: usize = 12;

/// The limits of one call.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(super) struct Limits {
    pub(super) time: Option<Duration>,
    nodes: i32,
    seed: i32,
}

/// How one call ended.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(super) struct Ending {
    proved: Proved,
    nodes: u64,
}

impl Ending {
    pub(super) const CUT_SHORT: Self = Self { proved: Proved::Nothing, nodes: 0 };
}

pub(super) fn solve(
    engines: &Engines,
    matrix: &Matrix,
    stop: &Budget,
    found: &mut dyn FnMut(Vec<i64>),
) -> Result<Proved, String> {
    let started = Instant::now();
    let work_per_node = 1000 + matrix.nonzeros() as u64 / 4;
    let time_left =
        engines.deadline.map(|deadline| deadline.saturating_duration_since(started).mul_f64(TIME_SHARE));
    let mut limits =
        Limits { time: time_left, nodes: i32::MAX, seed: (engines.seed % i32::MAX as u64) as i32 };
    if engines.repeatable {
        limits.nodes = i32::try_from(stop.work_left().div_ceil(work_per_node)).unwrap_or(i32::MAX);
    } else {
        let allowed = Duration::from_secs_f64(stop.work_left() as f64 / WORK_PER_SECOND as f64);
        limits.time = Some(time_left.map_or(allowed, |left| left.min(allowed)));
    }
    let ending = match &engines.runner {
        Runner::InProcess => run(matrix, limits, &|| stop.is_raised(), found)?,
        Runner::Worker { program, arguments } => {
            worker::run(program, arguments, matrix, limits, stop, found)?
        }
    };
    stop.spend(match engines.repeatable {
        true => (ending.nodes + 1) * work_per_node,
        false => (started.elapsed().as_secs_f64() * WORK_PER_SECOND as f64).ceil() as u64,
    });
    Ok(if matrix.suits_floating_point() { ending.proved } else { Proved::Nothing })
}

/// Runs HiGHS on this thread.
pub(super) fn run(
    matrix: &Matrix,
    limits: Limits,
    cancelled: &dyn Fn() -> bool,
    found: &mut dyn FnMut(Vec<i64>),
) -> Result<Ending, String> {
    let started = Instant::now();
    let mut model = lower(matrix)?;
    // good_lp drops its options when it hands over the model, so they are set here.
    model.make_quiet();
    model.set_option("threads", 1);
    model.set_option("mip_rel_gap", 0.0);
    model.set_option("mip_max_nodes", limits.nodes);
    model.set_option("random_seed", limits.seed);
    if matrix.variables().filter(|&(_, most)| most > 0).count() > WIDE * matrix.rows().len() {
        model.set_option("presolve", "off");
    }
    if let Some(time) = limits.time {
        model.set_option("time_limit", time.saturating_sub(started.elapsed()).as_secs_f64());
    }
    let mut round_and_pass =
        |values: &[f64]| found(values.iter().map(|value| value.round() as i64).collect());
    let solved =
        callback::solve(model, cancelled, &mut round_and_pass).map_err(|status| format!("{status:?}"))?;
    if solved.primal_solution_status() == HighsSolutionStatus::Feasible {
        round_and_pass(solved.get_solution().columns());
    }
    let proved = match (solved.status(), solved.double_info_value(c"mip_dual_bound")) {
        // Every variable is bounded, so the model is not unbounded.
        (HighsModelStatus::Infeasible | HighsModelStatus::UnboundedOrInfeasible, _) => Proved::Infeasible,
        (
            HighsModelStatus::Optimal
            | HighsModelStatus::ReachedTimeLimit
            | HighsModelStatus::ReachedSolutionLimit
            | HighsModelStatus::ReachedInterrupt,
            Ok(bound),
        ) if bound.is_finite() => Proved::AtLeast((bound - BOUND_TOLERANCE).ceil() as i64),
        _ => Proved::Nothing,
    };
    let nodes = solved.int_info_value(c"mip_node_count").map_or(0, |count| count.max(0) as u64);
    Ok(Ending { proved, nodes })
}

fn lower(matrix: &Matrix) -> Result<highs::Model, String> {
    let mut variables = ProblemVariables::new();
    let columns: Vec<_> = matrix
        .variables()
        .map(|(_, most)| variables.add(variable().integer().min(0).max(most as f64)))
        .collect();
    let mut problem = variables.minimise(columns[Model::OBJECTIVE.index()]).using(good_lp::highs);
    for row in matrix.rows() {
        let mut sum = Expression::with_capacity(row.terms.len());
        row.terms.iter().for_each(|&(var, factor)| sum.add_mul(factor as f64, columns[var.index()]));
        problem.add_constraint(match row.relation {
            Relation::AtMost => sum.leq(row.rhs as f64),
            Relation::Equal => sum.eq(row.rhs as f64),
            Relation::AtLeast => sum.geq(row.rhs as f64),
        });
    }
    problem.try_into_inner().map_err(|error| error.to_string())
}
