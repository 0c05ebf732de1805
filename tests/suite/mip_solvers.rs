//! The MIP solvers behind good_lp. Gurobi and CPLEX need licences, so scripts stand in for them.

use gapless::engine::MipSolver;
use gapless::{EngineKind, Trust};
use serde_json::json;

use crate::support::{EXAMPLES, Folder, assert_closed_at, cold, solve_each};
use crate::tetris;

fn assert_agrees_with_the_table(solver: MipSolver) {
    let known =
        Vec::from_iter(tetris::optima().into_iter().filter(|(pieces, _)| pieces.total() <= 3).step_by(9));
    let settings = cold(EngineKind::Mip, "box").mip_solver(solver);
    let results = solve_each(known.iter().map(|&(pieces, _)| pieces).collect(), settings, 2_000_000_000);
    results.iter().zip(&known).for_each(|(best, &(_, optimum))| assert_closed_at(best, Some(optimum)));
    assert!(results.iter().any(|best| best.bound().trust == Trust::Outside));
    assert!(results.iter().all(|best| [Trust::Exact, Trust::Outside].contains(&best.bound().trust)));
}

#[test]
fn microlp_finds_and_proves_what_brute_force_does() {
    assert_agrees_with_the_table(MipSolver::Microlp);
}

#[test]
#[ignore = "needs outside solvers"]
fn cbc_glpk_and_scip_find_and_prove_what_brute_force_does() {
    [MipSolver::Cbc, MipSolver::Glpk, MipSolver::Scip].into_iter().for_each(assert_agrees_with_the_table);
}

#[test]
#[ignore = "needs outside solvers"]
fn each_solver_solves_the_examples_and_the_table_says_how() {
    for solver in ["microlp", "cbc", "glpk", "scip"] {
        for (problem, optimum) in &EXAMPLES[..2] {
            let folder = Folder::new();
            let options =
                format!("--engine mip --mip-solver {solver} --no-warm-start --report r.json --table t.csv");
            folder
                .gapless(&format!("solve {problem} {problem}.in -o out {options} --time-limit 1h"))
                .expect(0, &["optimal"]);
            assert_eq!(folder.objective(problem, &format!("{problem}.in"), "out"), *optimum);
            assert_eq!(folder.column("r.json", "found_by"), json!([solver]));
            let table = folder.read("t.csv").replace('"', "");
            assert!(table.contains(
                ",engine,model,variables,constraints,nonzeros,engine_calls,effort,engine_seconds\n"
            ));
            assert!(
                table.contains(&format!(",{solver},{}-", if *problem == "line" { "links" } else { "box" })),
                "{table}"
            );
        }
    }
}

#[test]
fn a_missing_program_and_a_solver_that_would_be_ignored_are_refused() {
    let folder = Folder::new();
    let gapless = env!("CARGO_BIN_EXE_gapless");
    folder
        .shell(&format!("PATH=bin {gapless} solve line line.in --mip-solver GLPK"))
        .expect(2, &["`glpsol` was not found"]);
    folder.gapless("solve line line.in --mip-solver xpress").expect(2, &["microlp, cbc"]);
    folder
        .gapless("solve line line.in --engine highs --mip-solver microlp")
        .expect(2, &["needs --engine mip"]);
    folder.gapless("solve line line.in --engine sat --mip-solver microlp").expect(2, &["would be ignored"]);
}

/// The example's optimum is 20, and its trivial bound 18.
fn bound_from(program: &str, solver: &str, script: &str, status: i32, phrase: &str) -> serde_json::Value {
    let folder = Folder::new();
    folder.install(program, script);
    let options = format!("--engine mip --mip-solver {solver} --report r.json --time-limit 3");
    folder.gapless(&format!("solve tetris tetris.in {options}")).expect(status, &[phrase]);
    json!([folder.column("r.json", "lower_bound")[0], folder.column("r.json", "bound_by")[0]])
}

#[test]
fn only_a_solver_s_own_word_for_infeasible_gives_a_bound() {
    let (proved, trivial) = (json!([20, "outside-box"]), json!([18, "area"]));
    for (program, solver, infeasible, failure) in [
        ("gurobi_cl", "gurobi", "Model is infeasible", "  12  0 infeasible 3\nOut of memory"),
        (
            "cplex",
            "cplex",
            "MIP - Integer infeasible.",
            "CPLEX Error 1016: size limits exceeded.\nNo solution exists.",
        ),
    ] {
        assert_eq!(
            bound_from(program, solver, &format!("echo '{infeasible}'"), 0, "1 bound unchecked"),
            proved
        );
        assert_eq!(
            bound_from(program, solver, &format!("echo '{failure}'"), 2, "neither a solution nor a verdict"),
            trivial
        );
        assert_eq!(
            bound_from(program, solver, &format!("echo '{infeasible}'; exit 1"), 2, "exit status: 1"),
            trivial
        );
    }
}

#[test]
fn a_time_out_and_a_false_solution_prove_nothing() {
    let trivial = json!([18, "area"]);
    assert_eq!(bound_from("cbc", "cbc", "echo Problem is infeasible; sleep 999", 0, "time limit"), trivial);
    let all_zero = "echo 'Optimal - objective value 0' > model.sol";
    assert_eq!(bound_from("cbc", "cbc", all_zero, 2, "does not satisfy the model"), trivial);
}

#[test]
fn no_bound_rests_on_a_lying_solver_in_auto_mode() {
    let folder = Folder::new();
    folder.install("cbc", "touch $TMPDIR/called; echo Problem is infeasible");
    folder.write("case.in", "0 0 0 14 0 0 0");
    let without = "--without exhaustive,frame-dp,sat-boxes,boundary-words";
    folder
        .gapless(&format!(
            "solve tetris case.in --mip-solver cbc {without} --work-limit 3000000 --report r.json"
        ))
        .expect(0, &["feasible"]);
    assert!(folder.path("called").exists());
    assert!(!folder.column("r.json", "bound_by")[0].as_str().unwrap().starts_with("outside"));
}
