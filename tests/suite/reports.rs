//! A report merges, resumes, and says what it takes on trust.

use serde_json::json;

use crate::resuming::{IMPROVABLE, prepared};
use crate::support::Folder;

/// A folder in which `out` and `r.json` close `skew.in` by a search.
fn closed_by_search() -> Folder {
    let folder = Folder::new();
    folder.write("skew.in", "Zlaganje 1 1 0 0 0 5 0 0 0");
    folder.gapless("solve tetris skew.in -o out --report r.json").expect(0, &["optimal"]);
    assert_eq!(folder.column("r.json", "carried_over"), json!([false]));
    folder
}

#[test]
fn neither_a_shorter_run_nor_a_check_loses_a_bound() {
    for (problem, family) in IMPROVABLE {
        let (folder, ..) = prepared(problem, family);
        let before = ["status", "lower_bound", "bound_by"].map(|field| folder.column("good.json", field));
        for command in ["solve {} hard.in -o good --time-limit 0", "check {} hard.in good"] {
            folder.gapless(&format!("{} --report good.json", command.replace("{}", problem))).expect(0, &[]);
            assert_eq!(["status", "lower_bound"].map(|field| folder.column("good.json", field)), before[..2]);
        }
    }
}

#[test]
fn the_objective_is_that_of_the_answer_held_and_only_fresh_discards_a_bound() {
    let folder = closed_by_search();
    let proved = folder.column("r.json", "lower_bound");
    folder.write("loose.out", "0\nZlaganje\n1\n11 2\n1 1 2 2 1 1 2 2 1 1 0\n0 1 1 2 2 1 1 2 2 1 1\n");
    folder.gapless("check tetris skew.in loose.out --report r.json").expect(0, &["carried over"]);
    assert_eq!(
        [folder.column("r.json", "objective"), folder.column("r.json", "lower_bound")],
        [json!([26]), proved.clone()]
    );
    folder.gapless("solve tetris skew.in --time-limit 0 --report r.json --fresh").expect(0, &[]);
    assert!(folder.column("r.json", "lower_bound")[0].as_u64() < proved[0].as_u64());
}

#[test]
fn the_rows_of_other_inputs_and_other_cases_stay() {
    let folder = closed_by_search();
    folder.write("two.in", "Zlaganje 2 1 1 0 0 0 0 0 0 2 0 0 0 0 0 0 1");
    for arguments in ["two.in --cases 2", "./skew.in -o out", "two.in --cases 1 --fresh"] {
        folder.gapless(&format!("solve tetris {arguments} --report r.json")).expect(0, &[]);
    }
    let mut objectives = folder.column("r.json", "objective").as_array().unwrap().clone();
    objectives.sort_by_key(|objective| objective.as_u64());
    assert_eq!(objectives[..2], [8, 10]);
    assert_eq!(folder.column("r.json", "status"), json!(["optimal", "optimal", "optimal"]));

    // The same name for another input loses no row either.
    folder.write("skew.in", "Zlaganje 1 1 0 0 0 0 0 0 2");
    folder.gapless("solve tetris skew.in --report r.json").expect(0, &[]);
    assert_eq!(folder.read("r.json").matches("skew.in").count(), 2);
}

#[test]
fn many_processes_lose_none_of_each_other_s_rows() {
    let folder = Folder::new();
    folder.gapless("generate tetris --family all-tiny --size 12 -o many.in");
    folder.shell(
        "for n in $(seq 12); do gapless solve tetris many.in --cases $n -o out --report r.json & done; wait",
    );
    assert_eq!(folder.column("r.json", "case"), json!((1..=12).collect::<Vec<_>>()));
    folder.gapless("check tetris many.in out").expect(0, &["12 of 12"]);
}

#[test]
fn bounds_carry_over_from_any_release_for_the_same_case_only() {
    let folder = closed_by_search();
    let mut report = folder.json("r.json");
    report["version"] = "0.0.9".into();
    report["results"][0].as_object_mut().unwrap().remove("proved_in");
    report["results"][0]["remark"] = "mine".into();
    folder.write("r.json", report.to_string());
    folder
        .gapless("solve tetris skew.in -o out --report r.json --time-limit 0")
        .expect(0, &["optimal", "(carried over)"]);
    let row = &folder.json("r.json")["results"][0];
    assert_eq!(
        [&row["carried_over"], &row["proved_in"], &row["remark"]],
        [&json!(true), &json!("0.0.9"), &json!("mine")]
    );

    folder
        .gapless("solve tetris skew.in --shapes ILJSZTO --bounds r.json --time-limit 0 --report other.json");
    assert_eq!(folder.column("other.json", "carried_over"), json!([false]));
}

#[test]
fn the_summary_and_the_pages_count_the_bounds_of_an_edited_report() {
    let folder = Folder::new();
    folder.write("three.in", "Zlaganje 3 1 0 0 0 99 0 0 0 2 0 0 0 0 80 0 0 3 0 0 0 0 0 0 1");
    let solve = "solve tetris three.in -o out --report r.json --time-limit 0";
    assert!(!folder.gapless(solve).expect(0, &["1 of 3 cases closed"]).err.contains("carried"));
    let mut report = folder.json("r.json");
    for row in report["results"].as_array_mut().unwrap() {
        row["lower_bound"] = row["objective"].clone();
    }
    folder.write("r.json", report.to_string());
    let count = "2 bounds carried over and not proved in this run";
    folder.gapless(solve).expect(0, &["3 of 3 cases closed", count]);
    for picture in ["p.html", "p.svg"] {
        folder.gapless(&format!("draw tetris three.in out --bounds r.json -o {picture}")).expect(0, &[]);
        assert!(folder.read(picture).contains(count));
    }
}

#[test]
fn a_bound_that_an_answer_beats_is_reported_and_dropped_for_good() {
    let folder = closed_by_search();
    folder.shell("sed -i 's/\"lower_bound\": /&1/' r.json");
    let solve = "solve tetris skew.in -o out --report r.json --time-limit 0";
    folder.gapless(solve).expect(3, &["internal error", "carried over from a report, is false", "feasible"]);
    folder.gapless(solve).expect(0, &["feasible"]);
}

#[test]
fn a_report_of_another_problem_or_in_the_answer_s_place_is_refused() {
    let folder = closed_by_search();
    folder.assert_refuses("solve line line.in --report r.json", "a report on \"tetris\"", "r.json");
    folder.gapless("solve line line.in --report -").expect(2, &["cannot both go to standard output"]);
}

#[test]
fn an_edited_input_has_one_row_for_each_case_and_loses_no_bound() {
    let folder = Folder::new();
    for (input, skews, limit) in [("case.in", 9, 60), ("./case.in", 5, 60), ("case.in", 9, 0)] {
        folder.write("case.in", format!("0 0 0 {skews} 0 0 0"));
        folder.gapless(&format!("solve tetris {input} --report r.json --time-limit {limit}")).expect(0, &[]);
        assert_eq!(folder.column("r.json", "case"), json!([1]));
    }
    assert_eq!(folder.column("r.json", "bound_by"), json!(["exhaustive"]));
}

#[test]
fn a_malformed_logbook_costs_nothing_else_of_a_report() {
    let folder = Folder::new();
    folder.write("case.in", "0 0 0 9 0 0 0");
    folder.gapless("solve tetris case.in --report r.json").expect(0, &[]);
    let mut report = folder.json("r.json");
    report["settings"] = json!("lost");
    report["results"][0]["history"][0] = json!({"seconds": "soon"});
    report["results"][0]["effort"] = json!(7);
    folder.write("r.json", report.to_string());
    folder
        .gapless("solve tetris case.in --report r.json --time-limit 0")
        .expect(0, &["exhaustive (carried over)"]);
}

#[test]
fn an_answer_that_beats_a_report_s_bound_is_an_alarm_with_proofs_too() {
    let folder = Folder::new();
    folder.gapless("solve tetris tetris.in -o out --report r.json").expect(0, &[]);
    let forged = folder.read("r.json").replace("\"lower_bound\": 20", "\"lower_bound\": 22");
    for arguments in
        ["--start out", "--start out --proof proofs", "--proof proofs", "--cases open --proof new"]
    {
        folder.write("r.json", &forged);
        folder
            .gapless(&format!("solve tetris tetris.in --report r.json {arguments}"))
            .expect(3, &["is false"]);
    }
}

#[test]
fn a_closed_case_is_open_to_a_run_that_lacks_its_certificate_or_its_answer() {
    let folder = Folder::new();
    folder.write("case.in", "0 0 0 9 0 0 0");
    let solve = "solve tetris case.in --report r.json";
    folder.gapless(&format!("{solve} -o out")).expect(0, &[]);
    folder
        .gapless(&format!("{solve} -o out --cases open --proof proofs"))
        .expect(0, &["wrote 1 certificate"]);
    folder.gapless(&format!("{solve} -o out --cases open --proof proofs")).expect(0, &["no case is open"]);
    folder.gapless(&format!("{solve} -o new --cases open")).expect(0, &[]);
    assert_eq!(folder.objective("tetris", "case.in", "new"), folder.objective("tetris", "case.in", "out"));
}
