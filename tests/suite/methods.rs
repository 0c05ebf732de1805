//! Each method has one name, can be left out, and has its work and gains reported.

use gapless::Solvable;
use gapless::catan::Scenario;
use gapless::line::Dots;
use gapless::tetris::Pieces;
use serde_json::Value;

use crate::support::{Folder, project_text};

fn rows(folder: &Folder) -> Vec<Value> {
    folder.json("r.json")["methods"].as_array().unwrap().clone()
}

#[test]
fn each_method_is_in_the_help_and_on_its_problem_s_page() {
    let help = Folder::new().gapless("solve --help").out;
    for (problem, methods) in
        [("tetris", Pieces::METHODS), ("line", Dots::METHODS), ("catan", Scenario::METHODS)]
    {
        let page = project_text(&format!("docs/{problem}.md"));
        for method in methods {
            assert!(help.contains(method) && page.contains(&format!("`{method}`")), "{problem}: {method}");
        }
    }
}

#[test]
fn the_report_credits_each_improvement_to_the_method_that_the_history_names() {
    let folder = Folder::new();
    folder.write("case.in", "0 0 0 30 1 0 0");
    folder
        .gapless("solve tetris case.in --report r.json --threads 1 --work-limit 3000000 -v")
        .expect(0, &["answers  bounds"]);
    let history = folder.column("r.json", "history")[0].as_array().unwrap().clone();
    let mut work = 0;
    for row in rows(&folder) {
        let count = |side| {
            history.iter().filter(|step| step["method"] == row["name"] && step["improved"] == side).count()
        };
        assert_eq!([&row["answers"], &row["bounds"]], [count("answer"), count("bound")], "{row}");
        let has_worked = row["work"] != 0;
        assert!(!has_worked || Pieces::METHODS.contains(&row["name"].as_str().unwrap()), "{row}");
        work += row["work"].as_u64().unwrap();
    }
    assert!(work > 10_000 && folder.json("r.json")["peak_memory"].as_u64().unwrap() > 1 << 20);
}

#[test]
fn a_method_that_is_left_out_does_no_work_and_an_unknown_one_is_refused() {
    let folder = Folder::new();
    folder.write("case.in", "0 0 0 60 0 0 0");
    let solve = "solve tetris case.in --report r.json --fresh --threads 1 --work-limit 500000";
    let names = || Vec::from_iter(rows(&folder).iter().map(|row| row["name"].as_str().unwrap().to_owned()));
    folder.gapless(solve).expect(0, &[]);
    let used = Vec::from_iter(names().into_iter().filter(|name| Pieces::METHODS.contains(&name.as_str())));
    assert!(used.len() >= 4, "{used:?}");
    for method in used {
        folder.gapless(&format!("{solve} --without {method}"));
        assert!(!names().contains(&method), "{method}");
    }
    folder.gapless(&format!("{solve} --without beam,magic")).expect(2, &["no method \"magic\"", "frame-dp"]);
}

#[test]
#[ignore = "slow"]
fn a_run_that_is_short_of_memory_proves_the_same_and_its_certificates_hold() {
    let folder = Folder::new();
    folder.write("skews.in", "Zlaganje 3  1 0 0 0 0 0 26 0  2 0 0 0 44 0 0 0  3 0 0 0 300 0 0 2");
    let solve = "solve tetris skews.in -o out --report r.json --proof proofs --work-limit 15000000 --memory-limit 48M";
    folder.gapless(solve).expect(0, &["2 of 3 cases closed"]);
    folder.gapless("verify tetris skews.in out --proof proofs").expect(0, &["2 of 3 cases verified"]);
    folder.gapless("solve tetris skews.in --memory-limit 800").expect(2, &["needs its unit"]);
}
