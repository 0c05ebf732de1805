//! Exported models against outside solvers, and refutations against an outside checker.

use gapless::catan::{Catan, Scenario};
use gapless::generate::Generate;
use gapless::line::{Dots, Line};
use gapless::tetris::{Pieces, Tetris};
use gapless::{Contest, Problem, Solvable};

use crate::support::{EXAMPLES, Folder, auto, generated, project_file, project_text, solve_each};

/// CBC, GLPK, CaDiCaL and MiniSat must agree with the optimum. Returns the value of the linear relaxation.
fn assert_outside_solvers_agree(problem: &str, input: &str, optimum: Option<u64>) -> f64 {
    let folder = Folder::new();
    folder.write("case.in", input);
    let import = |arguments: &str| {
        folder.gapless(&format!("import {problem} case.in solution {arguments} -o answer --fresh"))
    };
    let assert_imports = |arguments: &str| {
        import(arguments).expect(0, &["imported"]);
        assert_eq!(Some(folder.objective(problem, "case.in", "answer")), optimum, "{input}");
    };
    for (file, glpk_format) in [("model.lp", "--lp"), ("model.mps", "--freemps")] {
        folder.gapless(&format!("export {problem} case.in -o {file}")).expect(0, &["nonzeros"]);
        folder
            .shell(&format!("glpsol {glpk_format} {file} --nomip -w relaxed"))
            .expect(0, &["integer variables"]);
        folder.shell(&format!("cbc {file} solve solution solution")).expect(0, &[]);
        let Some(optimum) = optimum else {
            import("").expect(1, &["infeasible"]);
            continue;
        };
        assert!(
            folder.read("solution").starts_with(&format!("Optimal - objective value {optimum}.0")),
            "{input}"
        );
        assert_imports("");
        for option in ["-o", "-w"].into_iter().filter(|_| problem != "catan") {
            folder.shell(&format!("glpsol {glpk_format} {file} {option} solution")).expect(0, &[]);
            assert_imports("");
        }
    }
    for (at_most, is_satisfiable) in
        optimum.map_or(vec![(1000, false)], |optimum| vec![(optimum, true), (optimum - 1, false)])
    {
        let at_most = format!("--at-most {at_most}");
        folder.gapless(&format!("export {problem} case.in {at_most} -o model.cnf")).expect(0, &["clauses"]);
        for solver in ["cadical model.cnf > solution", "minisat model.cnf solution"] {
            folder.shell(solver).expect(if is_satisfiable { 10 } else { 20 }, &[]);
            if is_satisfiable {
                assert_imports(&at_most)
            } else {
                _ = import(&at_most).expect(1, &["infeasible"])
            }
        }
    }
    let relaxed = folder.read("relaxed");
    relaxed.lines().find(|line| line.starts_with("s ")).unwrap().rsplit(' ').next().unwrap().parse().unwrap()
}

#[test]
#[ignore = "needs outside solvers"]
fn outside_solvers_agree_on_the_examples() {
    for (problem, optimum) in EXAMPLES {
        let relaxed = assert_outside_solvers_agree(
            problem,
            &project_text(&format!("inputs/{problem}-example.in")),
            Some(optimum),
        );
        // Were the variables not read as integers, CBC would give this value.
        assert!(problem != "tetris" || relaxed < optimum as f64 - 0.5, "{problem}: {relaxed}");
    }
}

/// Compares the outside solvers with our own on each input. Returns the optima and the trivial bounds.
fn compare<C: Contest<Case: Solvable>>(
    contest: &C,
    inputs: impl Iterator<Item = String>,
) -> Vec<(Option<u64>, Option<u64>)> {
    let compare = |input: String| {
        let case = contest.read_input(&input).unwrap().remove(0);
        let trivial = case.trivial_bound().value();
        let best = solve_each(vec![case], auto(), 100_000_000).remove(0);
        assert!(best.status().is_closed());
        assert_outside_solvers_agree(C::Case::NAME, &input, best.objective());
        (best.objective(), trivial)
    };
    inputs.map(compare).collect()
}

#[test]
#[ignore = "needs outside solvers"]
fn outside_solvers_agree_on_small_tetris_cases() {
    let optima = project_text("tests/data/tetris-optima.txt");
    let inputs = optima
        .lines()
        .skip(7)
        .step_by(21)
        .take(12)
        .map(|line| format!("Zlaganje 1 1 {}", line.rsplit_once(' ').unwrap().0));
    assert!(compare(&Tetris::default(), inputs).iter().any(|(optimum, area)| optimum > area));
}

#[test]
#[ignore = "needs outside solvers"]
fn outside_solvers_agree_on_small_lines() {
    let line = Line;
    let inputs = (0..12)
        .map(|seed| generated(["random", "x"][seed % 2], Some(3 + seed / 3), seed as u64))
        .map(|dots| String::from_utf8(line.write_input(&[dots])).unwrap())
        .chain(["3 1 2 2 1 3 3".into()]);
    assert!(compare(&line, inputs).iter().any(|(optimum, count)| optimum > count));
}

#[test]
#[ignore = "needs outside solvers"]
fn outside_solvers_agree_on_small_catan_maps() {
    use rand::{RngExt, SeedableRng};
    let mut rng = rand::rngs::Xoshiro256PlusPlus::seed_from_u64(2);
    let inputs = (0..12).map(|seed| {
        let mut numbers = |count: usize, low: u32, high: u32| {
            (0..count).map(|_| format!("{} ", rng.random_range(low..=high))).collect::<String>()
        };
        let (tiles, costs) = (numbers(4, 1, 2), [(); 3].map(|()| numbers(2, 0, 1) + "0 0 ").concat());
        format!("{} {tiles} 1 1 1 1 {costs} {} 4 1 1 0 1", ["2 2", "1 4"][seed % 2], 1 + seed % 3)
    });
    let results = compare(&Catan::default(), inputs);
    assert!(
        results.iter().any(|(optimum, _)| optimum.is_none())
            && results.iter().any(|&(optimum, _)| optimum > Some(2))
    );
}

#[test]
#[ignore = "needs outside solvers"]
fn a_solution_of_another_model_is_a_mismatch_and_a_worse_one_is_not_kept() {
    let folder = Folder::new();
    folder.shell("gapless export line line.in -o m.lp && cbc m.lp solve solution solution").expect(0, &[]);
    folder
        .gapless("import line line.in solution --model positions")
        .expect(2, &["does not match", "the same input"]);
    folder.gapless("import line line.in solution -o tetris.published").expect(2, &["not a line answer"]);
    folder.shell("gapless export line line.in --at-most 6 -o m.lp && sed -i 's/^Minimize/Maximize/' m.lp && cbc m.lp solve solution worse").expect(0, &[]);
    folder.shell("gapless import line line.in solution -o out && gapless import line line.in worse --at-most 6 -o out").expect(0, &["already had 5"]);
    assert_eq!(folder.objective("line", "line.in", "out"), 5);
}

#[test]
#[ignore = "needs outside solvers"]
fn one_case_of_many_is_exported_and_imported_beside_the_others() {
    let folder = Folder::new();
    folder.write("two.in", "Zlaganje 2 1 0 0 0 0 0 0 1 2 0 2 0 0 0 0 0");
    folder.gapless("export tetris two.in -o m.lp").expect(2, &["has 2 cases; choose one with --case N"]);
    let line = "gapless solve tetris two.in --cases 1 -o out && gapless export tetris two.in --case 2 -o m.lp && cbc m.lp solve solution s
        gapless import tetris two.in s --case 2 -o out --code 9 && gapless check tetris two.in out";
    folder.shell(line).expect(0, &["perimeter 20", "2 of 2 cases answered"]);
}

#[test]
fn a_file_s_name_stays_in_the_comments() {
    let folder = Folder::new();
    let name = format!("a\nEnd\r0 {}.in", "x".repeat(200));
    folder.write(&name, folder.read("line.in"));
    for (format, marker) in [("lp", '\\'), ("mps", '*'), ("cnf", 'c')] {
        let body = |input: &str| {
            folder.gapless(&format!("export line '{input}' --at-most 5 -o m.{format}")).expect(0, &[]);
            folder
                .read(&format!("m.{format}"))
                .lines()
                .filter(|line| !line.starts_with(marker))
                .collect::<String>()
        };
        assert_eq!(body(&name), body("line.in"));
    }
}

/// Run with UPDATE_MODELS=1 to rewrite the files.
#[test]
fn the_files_in_models_are_current() {
    fn names<P: Solvable>(parts: &[&'static str]) -> Vec<(&'static str, &'static str)> {
        let has_own_page =
            |(pattern, _): &&(&str, &str)| P::formulation(pattern.split('-').next().unwrap()).is_none();
        assert_eq!(parts.len(), P::PARTS.iter().filter(has_own_page).count());
        let wholes = P::FORMULATIONS.iter().map(|model| model.name);
        wholes.chain(parts.iter().copied()).map(|name| (P::NAME, name)).collect()
    }
    let order = "order-2-1-1-1-1-0-0-0-0-0-2-0-2-1-3-1-3-0-4-0-4";
    let all = [
        names::<Pieces>(&["frame-3-3-14", "tiling-3-3", "colouring-3-3-14"]),
        names::<Dots>(&[]),
        names::<Scenario>(&["opening-1-1-2", "rings-1-1-2", "spans-1-1-2", order, "roads-0-0-0-1-2-3-0-3-4"]),
    ];
    let folder = Folder::new();
    for (problem, model) in all.concat() {
        let input = project_file(&format!("models/samples/{problem}.in"));
        let stem = format!("{problem}-{}", model.split('-').next().unwrap());
        let file = format!("{stem}.lp");
        folder
            .gapless(&format!("export {problem} '{}' --model {model} -o {file}", input.display()))
            .expect(0, &[]);
        let kept = project_file(&format!("models/samples/{file}"));
        if std::env::var_os("UPDATE_MODELS").is_some() {
            std::fs::copy(folder.path(&file), &kept).unwrap();
        }
        assert!(folder.read(&file) == std::fs::read_to_string(kept).unwrap(), "{file} is out of date");
        assert!(project_text(&format!("models/{stem}.md")).contains(&file));
    }
}

#[test]
fn no_model_is_larger_than_its_stated_size() {
    fn assert_sizes<P: Solvable + Generate>(family: &str, size: usize, at_most: u64, parts: &[&str]) {
        let case: P = generated(family, Some(size), 1);
        let constrainable = P::CONSTRAINABLE.iter().map(|model| &model.formulation);
        let wholes = P::FORMULATIONS.iter().chain(constrainable).map(|model| model.at_most(&case, at_most));
        for subproblem in
            wholes.chain(parts.iter().map(|name| case.subproblem(&name.parse().unwrap()).unwrap()))
        {
            let real = subproblem.encode(&case).unwrap().model.program().nonzeros() as u64;
            let stated = subproblem.size();
            assert!((stated / 5..=stated).contains(&real), "{subproblem:?}: {real} against {stated}");
        }
    }
    assert_sizes::<Pieces>(
        "all-medium",
        1,
        190,
        &["frame-48-48-192", "frame-48-48-196", "tiling-48-48", "colouring-48-48-196"],
    );
    assert_sizes::<Dots>("random", 60, 62, &["links-61", "ordered-61"]);
    assert_sizes::<Dots>("x", 60, 62, &["links-61"]);
    assert_sizes::<Scenario>(
        "classic",
        12,
        60,
        &["roads-0-0-0-9-9-20-3-7-22", "rings-6-6-60", "spans-6-6-60"],
    );
}

#[test]
fn many_cases_and_folders_of_inputs_go_into_a_folder_with_an_index() {
    let folder = Folder::new();
    folder.write("three.in", "Zlaganje 3 1 0 0 0 0 0 0 1 2 0 2 0 0 0 0 0 3 2 0 0 0 0 0 0");
    folder
        .gapless("export tetris three.in --cases 1,3 --format mps -o models")
        .expect(0, &["2 models of 2 cases"]);
    folder.gapless("export tetris three.in --case 3 -o three.mps").expect(0, &[]);
    let index = folder.json("models/index.json");
    assert_eq!(index["subproblems"][0]["file"], "case-1-box-8.mps");
    assert_eq!(index["subproblems"][1]["at_most"], 12);
    assert_eq!(folder.read("models/case-3-box-12.mps"), folder.read("three.mps"));

    folder.shell("mkdir maps && cp line.in maps/a.in && cp line.in maps/b.in").expect(0, &[]);
    folder.gapless("export line maps -o lines/").expect(0, &["2 models"]);
    assert_eq!(folder.json("lines/index.json")["subproblems"][1]["file"], "b/case-1-ordered-5.lp");
    assert!(folder.read("lines/b/case-1-ordered-5.lp").contains("- the line wastes one segment at most"));

    folder.gapless("export tetris three.in --cases 1-2 -o both.lp").expect(2, &["need a folder"]);
    folder.gapless("export tetris three.in --cases 4 -o models/").expect(2, &["there is no case 4"]);
    folder.gapless("export tetris three.in --format cnf -o models/").expect(2, &["needs --at-most"]);
}

#[test]
#[ignore = "slow"]
fn what_is_open_is_written_as_lp_where_a_cnf_would_be_too_large() {
    let folder = Folder::new();
    let rolls = "1 2 3 1 2 ".repeat(1800);
    folder.write("long.in", format!("2 2 1 2 3 4 1 2 3 1 {} 3 9000 {rolls}", "400 240 320 160 ".repeat(3)));
    folder.gapless("solve catan long.in --time-limit 0 --report r.json").expect(0, &["feasible"]);
    let export = "export catan long.in --open --bounds r.json";
    folder.gapless(&format!("{export} --format cnf -o cnf/")).expect(2, &["--format lp"]);
    folder.gapless(&format!("{export} -o open/")).expect(0, &["written as LP"]);
    assert!(folder.json("open/index.json")["subproblems"][0]["file"].as_str().unwrap().ends_with(".lp"));
}
