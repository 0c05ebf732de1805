//! What each MIP solver's status proves. docs/outside-solvers.md has the table.

/// What a file shows of its model, beyond any values. Only a status that a gap or a limit cannot cause shows anything.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(super) enum Shown {
    #[default]
    Nothing,
    /// The file's own solution is optimal.
    Optimal,
    DualBound(f64),
    Infeasible,
    /// The file says "infeasible", and its solver also says that at a limit.
    InfeasibleOrStopped,
}

/// HiGHS also says "Optimal" at its gap, which is not 0 by default. Its dual bound has a line of its own.
pub(super) fn of_highs(status: &str) -> Shown {
    match status {
        // Every variable of our models is bounded.
        "infeasible" | "primal infeasible or unbounded" => Shown::Infeasible,
        _ => Shown::Nothing,
    }
}

/// CBC 2.10 can say a plain "Optimal" at its gap, and "Integer infeasible" at its time limit.
pub(super) fn of_cbc(status: &str) -> Shown {
    match status {
        "infeasible" | "integer infeasible" => Shown::InfeasibleOrStopped,
        _ => Shown::Nothing,
    }
}

/// SCIP has a status of its own for each gap and limit.
pub(super) fn of_scip(status: &str) -> Shown {
    match status {
        "optimal solution found" => Shown::Optimal,
        "infeasible" | "infeasible or unbounded" => Shown::Infeasible,
        _ => Shown::Nothing,
    }
}

/// HiGHS writes GLPK's files too, and says "optimal" in them at its gap. The letter is that of the plain file.
pub(super) fn of_glpk(status: &str) -> Shown {
    match status {
        "INTEGER EMPTY" | "n" => Shown::Infeasible,
        _ => Shown::Nothing,
    }
}

/// At its gap CPLEX says "integer optimal, tolerance".
pub(super) fn of_cplex(status: &str) -> Shown {
    match status {
        "integer optimal solution" => Shown::Optimal,
        "integer infeasible" => Shown::Infeasible,
        _ => Shown::Nothing,
    }
}
