//! Outside solvers as engines: open subproblems go out, and answers and verdicts come back.

use serde_json::json;

use crate::support::{EXAMPLES, Folder, PASSES_TRIAL, project_file};

/// Per problem, an input that the first answer and the cheap bound leave open, with a good answer in `out`.
fn open_cases() -> impl Iterator<Item = (&'static str, Folder)> {
    let inputs = [
        ("tetris", "echo 0 0 0 9 0 0 0"),
        ("line", "echo 7 1 1 2 5 3 2 4 4 5 7 6 3 7 6"),
        ("catan", "echo 2 3 4 2 4 3 2 3 1 1 1 1 1 1 1 0 1 2 0 0 1 0 1 1 0 1 3 6 1 1 1 1 1 1"),
    ];
    inputs.into_iter().map(|(problem, make)| {
        let folder = Folder::new();
        folder
            .shell(&format!("{make} > case.in; gapless solve {problem} case.in -o out"))
            .expect(0, &["optimal"]);
        folder.gapless(&format!("check {problem} case.in out --report r.json")).expect(0, &[]);
        (problem, folder)
    })
}

#[test]
#[ignore = "needs outside solvers"]
fn refuting_what_is_exported_as_open_closes_the_gap_on_an_outside_solver_s_word() {
    let mut rounds = 0;
    for (problem, folder) in open_cases() {
        while folder.column("r.json", "status") == json!(["feasible"]) {
            let before = folder.column("r.json", "lower_bound");
            folder.shell("rm -rf open");
            folder
                .gapless(&format!("export {problem} case.in --open --bounds r.json -o open/"))
                .expect(0, &[]);
            for entry in folder.json("open/index.json")["subproblems"].as_array().unwrap() {
                assert_eq!(folder.column("r.json", "lower_bound"), before, "not every part is refuted yet");
                let file = format!("open/{}", entry["file"].as_str().unwrap());
                folder.shell(&format!("cadical {file} > {file}.result")).expect(20, &[]);
                folder
                    .gapless(&format!("import {problem} case.in {file}.result --report r.json"))
                    .expect(0, &["on trust"]);
            }
            assert_ne!(folder.column("r.json", "lower_bound"), before);
            assert!(folder.column("r.json", "bound_by")[0].as_str().unwrap().starts_with("outside"));
            // The table of boundary words would prove some of these bounds again.
            let without = if problem == "tetris" { "--without boundary-words" } else { "" };
            let resume = format!("solve {problem} case.in -o out --bounds r.json --time-limit 0 {without}");
            folder.gapless(&resume).expect(0, &["1 bound unchecked"]);
            rounds += 1;
        }
        assert_eq!(folder.column("r.json", "status"), json!(["optimal"]));
        folder
            .gapless(&format!("export {problem} case.in --open --bounds r.json -o open/"))
            .expect(0, &["0 subproblems"]);
    }
    assert!(rounds >= 3, "{rounds}");
}

#[test]
fn a_verdict_on_any_model_of_an_opening_counts_for_it() {
    let (_, folder) = open_cases().find(|(problem, _)| *problem == "catan").unwrap();
    folder.gapless("export catan case.in --open --bounds r.json -o open/").expect(0, &["2 subproblems"]);
    let before = folder.column("r.json", "lower_bound");
    let index = folder.json("open/index.json");
    for (entry, family) in
        index["subproblems"].as_array().unwrap().iter().zip(["spans", "opening"].iter().cycle())
    {
        assert_eq!(folder.column("r.json", "lower_bound"), before, "not every opening is refuted yet");
        let file = entry["file"].as_str().unwrap().replace("events", family) + ".result";
        folder.write(&file, "s UNSATISFIABLE\n");
        folder.gapless(&format!("import catan case.in {file} --report r.json")).expect(0, &[family]);
    }
    assert_eq!(folder.column("r.json", "bound_by"), json!(["outside-openings"]));
}

#[test]
fn a_verdict_is_refused_if_an_answer_contradicts_it_and_ignored_if_it_is_of_a_restriction() {
    let folder = Folder::new();
    folder.write("unsat", "s UNSATISFIABLE\n");
    let import = |arguments: &str| {
        folder.gapless(&format!("import tetris tetris.in unsat {arguments} --report r.json"))
    };
    import("--at-most 20").expect(2, &["refusing the verdict", "a known answer has 20"]);
    import("--model colouring-6-6-24").expect(1, &["a restriction"]);
    assert!(!folder.path("r.json").exists());

    folder.write("skew.in", "0 0 0 5 0 0 0");
    folder
        .gapless("import tetris skew.in unsat --model shapes --at-most 20 --report r.json")
        .expect(0, &["outside-shapes"]);
    folder.gapless("import tetris skew.in unsat --at-most 20").expect(1, &["infeasible"]);
}

#[test]
fn a_file_that_is_named_after_a_part_never_counts_for_another_model() {
    let folder = Folder::new();
    folder.write("tees.in", "0 0 0 0 0 50 0");
    folder.write("case-1-frame-12-17-58.sol", "s UNSATISFIABLE\n");
    let import = |arguments: &str| {
        folder
            .gapless(&format!("import tetris tees.in case-1-frame-12-17-58.sol {arguments} --report r.json"))
    };
    import("--at-most 58").expect(0, &["`frame-12-17-58`"]);
    assert_eq!(folder.column("r.json", "lower_bound"), json!([58]));
    let report = folder.read("r.json");
    for other in ["--at-most 60", "--model box --fresh", "--case 2"] {
        import(other).expect(2, &["named after"]);
    }
    folder.write("unsat", "s UNSATISFIABLE\n");
    folder
        .gapless("import tetris tees.in unsat --at-most 90 --report r.json --fresh")
        .expect(2, &["refusing"]);
    assert_eq!(folder.read("r.json"), report);
}

#[test]
fn what_is_open_is_exported_even_where_the_bound_lags_behind_the_forecast() {
    let folder = Folder::new();
    let input = project_file("inputs/catan-classic.in");
    folder
        .gapless(&format!("solve catan '{}' --time-limit 0 --report r.json", input.display()))
        .expect(0, &[]);
    folder
        .gapless(&format!("export catan '{}' --open --bounds r.json -o open/", input.display()))
        .expect(0, &["of 1 open case"]);
}

#[test]
#[ignore = "needs outside solvers"]
fn an_optimal_verdict_that_a_gap_could_cause_gives_the_answer_and_the_log_gives_the_bound() {
    let folder = Folder::new();
    folder.write("skew.in", "0 0 0 4 0 0 0");
    folder.shell("gapless export tetris skew.in -o m.lp && glpsol --lp m.lp -o m.sol").expect(0, &[]);
    let import = "import tetris skew.in m.sol -o out --report r.json";
    folder.gapless(import).expect(0, &["imported", "--bound"]);
    assert_eq!(folder.column("r.json", "status"), json!(["feasible"]));
    folder.gapless(&format!("{import} --bound 20")).expect(0, &["on trust"]);
    let row = &folder.json("r.json")["results"][0];
    assert_eq!(
        [&row["status"], &row["objective"], &row["bound_by"]],
        [&json!("optimal"), &json!(20), &json!("outside-box")]
    );
}

#[test]
#[ignore = "needs outside solvers"]
fn highs_cbc_and_scip_accept_the_mip_start() {
    const HIGHS: &str = "import highspy; h = highspy.Highs(); h.readModel('m.mps'); h.readSolution('m.start.sol', 0); \
        h.setOptionValue('mip_max_nodes', 0); h.run()";
    const SCIP: &str = "import pyscipopt; m = pyscipopt.Model(); m.readProblem('m.mps'); s = m.readSolFile('m.start.sol'); \
        print('accepted', m.checkSol(s), round(m.getSolObjVal(s)))";
    for (problem, optimum) in EXAMPLES {
        let folder = Folder::new();
        folder.gapless(&format!("solve {problem} {problem}.in -o out"));
        folder
            .gapless(&format!("export {problem} {problem}.in --start out -o m.mps"))
            .expect(0, &["MIP start"]);
        folder.shell(&format!("python3 -c \"{HIGHS}\"")).expect(0, &["tolerances of 1e-06: feasible"]);
        folder.shell(&format!("python3 -c \"{SCIP}\"")).expect(0, &[&format!("accepted True {optimum}")]);
        folder
            .shell("cbc m.mps preprocess off mips m.start.cbc solve solution m.sol")
            .expect(0, &["MIPStart provided solution"]);
        folder.gapless(&format!("import {problem} {problem}.in m.sol --start out")).expect(0, &["imported"]);
    }
}

#[test]
fn a_start_need_not_be_optimal() {
    let folder = Folder::new();
    for ((problem, _), published) in EXAMPLES.into_iter().zip([34, 6, 6]) {
        let export = format!("export {problem} {problem}.in --start {problem}.published -o m.lp");
        folder.gapless(&export).expect(0, &[]);
        let objective: u64 = folder.read("m.start.sol").split_whitespace().nth(1).unwrap().parse().unwrap();
        assert!(objective <= published);
    }
}

#[test]
fn a_solution_in_cplex_s_or_cbc_s_csv_form_is_imported_and_a_refusal_lists_the_forms() {
    let folder = Folder::new();
    folder.write("dot.in", "1\n1 1\n");
    folder.write("cbc.csv", "name,solution\nsegments,2\nwasted,0\nat_1_1,1\nheads_north_1,1\n");
    folder.gapless("import line dot.in cbc.csv --model positions").expect(0, &["segments 2"]);
    folder.gapless("import line dot.in line.in").expect(2, &["CPLEX (XML)", "GLPK", "`name = value`"]);
    folder.write("bare", "s SATISFIABLE\n");
    folder
        .gapless("import line dot.in bare --at-most 2")
        .expect(1, &["satisfiable, but the file has no values"]);
}

#[test]
#[ignore = "needs outside solvers"]
fn any_sat_solver_can_be_the_engine() {
    let folder = Folder::new();
    for (solver, by) in [("cadical", "sat-box"), ("varisat", "sat-box"), ("'cadical -q'", "outside-box")] {
        let solve =
            format!("solve tetris tetris.in --engine sat --no-warm-start --sat-solver {solver} --verbose");
        folder
            .gapless(&solve)
            .expect(0, &["optimal, perimeter 20", by, "on box-18 (", "nonzeros): infeasible"]);
    }
}

#[test]
fn a_missing_crashing_or_lying_sat_command_is_a_clear_error() {
    let folder = Folder::new();
    folder.write("crashes", format!("{PASSES_TRIAL}\necho out of luck >&2; kill -SEGV $$"));
    folder.write("lies", format!("{PASSES_TRIAL}\nprintf 's SATISFIABLE\\nv 1 0\\n'"));
    for (command, cause) in [
        ("no-such-solver", "not found"),
        ("echo s UNSATISFIABLE; true", "did not give the right verdict"),
        ("sh crashes", "it ended with"),
        ("sh lies", "does not satisfy the formula"),
    ] {
        let ran =
            folder.gapless(&format!("solve tetris tetris.in --engine sat --sat-solver '{command}' -o out"));
        assert!(
            !ran.expect(2, &[&format!("the solver \"{command}\" failed"), cause]).err.contains("optimal")
        );
    }
    assert_eq!(folder.objective("tetris", "tetris.in", "out"), 20);
}

#[test]
fn a_file_gives_no_bound_that_a_gap_or_a_time_limit_could_have_caused() {
    let folder = Folder::new();
    folder.write("skews.in", "0 0 0 19 0 0 2");
    let import = |file: &str, arguments: &str| {
        let file = project_file(&format!("tests/data/outside/{file}"));
        folder.gapless(&format!("import tetris skews.in '{}' {arguments} --report r.json", file.display()))
    };
    import("highs-gap.sol", "").expect(0, &["perimeter 44"]);
    assert_eq!(folder.column("r.json", "lower_bound"), json!([40]));
    import("cbc-timeout.sol", "--at-most 42").expect(1, &["at its time limit", "--bound N", "N is 43"]);
    assert_eq!(folder.column("r.json", "lower_bound"), json!([40]));

    import("highs-gap.sol", "--at-most 44 --bound 45").expect(2, &["refusing the verdict"]);
    import("cbc-timeout.sol", "--at-most 42 --bound 40.3").expect(0, &["on trust"]);
    assert_eq!(folder.column("r.json", "lower_bound"), json!([42]));
    assert_eq!(folder.column("r.json", "bound_by"), json!(["outside-box"]));
    folder.gapless("import tetris skews.in --bound 42").expect(2, &["--report"]);
    folder
        .gapless("import tetris skews.in --bound 9 --model frame-10-10-42 --report r.json")
        .expect(2, &["only a part"]);
}

#[test]
fn the_files_of_highs_at_its_target_and_of_glucose_are_read() {
    let folder = Folder::new();
    folder.write("two.in", "0 0 0 0 0 1 1");
    for file in ["highs-target.sol", "glucose.res"] {
        let file = project_file(&format!("tests/data/outside/{file}"));
        folder
            .gapless(&format!("import tetris two.in '{}' --at-most 14", file.display()))
            .expect(0, &["perimeter 14"]);
    }
}

#[test]
fn a_sat_command_may_give_up_but_not_contradict_itself() {
    let folder = Folder::new();
    for (body, status, said) in [
        ("echo c UNKNOWN", 0, "gave up"),
        ("echo s INDETERMINATE; exit 15", 0, "gave up"),
        ("exit 124", 0, "gave up"),
        ("echo s UNSATISFIABLE; exit 10", 2, "contradicts its exit status"),
        ("echo s UNKNOWN; exit 20", 2, "contradicts its exit status"),
        ("echo s UNSATISFIABLE; echo s SATISFIABLE; exit 10", 2, "contradicts itself"),
        ("echo UNSAT; echo s UNKNOWN", 2, "contradicts itself"),
    ] {
        folder.write("solver", format!("{PASSES_TRIAL}\n{body}"));
        folder
            .gapless("solve tetris tetris.in --sat-solver 'sh solver' --engine sat")
            .expect(status, &["feasible", said]);
    }
}

#[test]
fn highs_must_refute_twice_in_model_mode() {
    let folder = Folder::new();
    let ran = folder
        .gapless("solve tetris tetris.in --engine highs --threads 1 --verbose")
        .expect(0, &["highs-box"]);
    assert_eq!(ran.err.matches("nonzeros): infeasible").count(), 2, "{}", ran.err);
}

#[test]
#[ignore = "slow"]
fn a_start_is_written_for_a_large_map() {
    let folder = Folder::new();
    let solve = "gapless generate catan --size 16 --seed 7 -o map.in && gapless solve catan map.in --work-limit 50000 -o out";
    folder
        .shell(&format!("{solve} && gapless export catan map.in --start out -o model.lp"))
        .expect(0, &["a MIP start"]);
}
