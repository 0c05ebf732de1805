//! Short runs add up, and the report tells how they went.

use serde_json::json;

use crate::support::Folder;

fn run(folder: &Folder, problem: &str, work: u64) -> serde_json::Value {
    let solve = format!("solve {problem} hard.in -o out --report r.json --threads 1 --work-limit {work}");
    folder.gapless(&solve).expect(0, &[]);
    folder.json("r.json")["results"][0].clone()
}

/// The work of one run that closes the case, and the optimum.
fn work_to_close(folder: &Folder, problem: &str) -> (u64, serde_json::Value) {
    let mut work = 20_000;
    loop {
        let row = run(folder, problem, work);
        folder.shell("rm out r.json");
        if row["status"] == "optimal" {
            return (work, row["objective"].clone());
        }
        work += work / 2;
    }
}

#[test]
#[ignore = "slow"]
fn three_resumed_runs_close_what_one_of_twice_their_length_does() {
    let folder = Folder::new();
    folder.gapless("generate catan --family roundrobin --size 12 -o hard.in").expect(0, &[]);
    let (work, optimum) = work_to_close(&folder, "catan");
    let rows = [0; 3].map(|_| run(&folder, "catan", work / 2));
    assert_eq!([&rows[0]["status"], &rows[2]["status"]], ["feasible", "optimal"]);
    assert_eq!(rows[2]["objective"], optimum);
}

#[test]
fn a_proof_in_many_pieces_ends_at_the_optimum_and_says_that_it_rests_on_the_report() {
    let folder = Folder::new();
    folder.shell("gapless generate catan --family mono --seed 3 > hard.in").expect(0, &[]);
    let optimum = run(&folder, "catan", 1_000_000_000)["objective"].clone();
    folder.shell("rm out r.json");
    let mut rows = (0..200).map(|_| run(&folder, "catan", 15_000)).enumerate();
    let (earlier_runs, row) = rows.find(|(_, row)| row["status"] == "optimal").unwrap();
    assert!(earlier_runs > 1, "{earlier_runs}");
    assert_eq!(
        [&row["lower_bound"], &row["carried_over"], &row["effort"]],
        [&optimum, &json!(true), &json!(null)]
    );
}

#[test]
fn effort_adds_up_and_a_damaged_bookmark_is_passed_over() {
    let folder = Folder::new();
    folder.write("hard.in", "0 0 0 200 0 0 3");
    let [first, second] = [0; 2].map(|_| run(&folder, "tetris", 30_000)["effort"].clone());
    assert_eq!([&first["runs"], &second["runs"]], [1, 2]);
    assert!(
        second["work"].as_u64().unwrap() >= 60_000
            && first["bookmarks"]["portfolio"] != second["bookmarks"]["portfolio"]
    );
    folder.shell("sed -i 's/\"portfolio\": \"..../\"portfolio\": \"AAAA/' r.json");
    assert_eq!(run(&folder, "tetris", 30_000)["effort"]["runs"], 3);
    folder.gapless("solve tetris hard.in --report r.json --fresh --work-limit 30000").expect(0, &[]);
    assert_eq!(folder.column("r.json", "effort")[0]["runs"], 1);
}

#[test]
fn the_report_has_the_settings_and_each_improvement_and_the_page_plots_them() {
    let folder = Folder::new();
    folder.shell(
        "gapless generate catan > hard.in; gapless solve catan hard.in -o out --report r.json --time-limit 0",
    );
    let row = run(&folder, "catan", 1_000_000_000);
    let history = row["history"].as_array().unwrap();
    assert_eq!([&history[0]["improved"], &history[0]["method"]], ["answer", "beam"]);
    for [before, after] in history.array_windows() {
        let side = if after["improved"] == "answer" { "objective" } else { "lower_bound" };
        assert!(before[side] != after[side] && before["seconds"].as_f64() <= after["seconds"].as_f64());
    }
    let last = history.last().unwrap();
    assert_eq!([&last["objective"], &last["lower_bound"]], [&row["objective"]; 2]);

    folder.gapless("check catan hard.in out --report r.json").expect(0, &[]);
    let report = folder.json("r.json");
    assert_eq!(report["results"][0]["history"], row["history"]);
    let settings = ["seed", "threads", "work_limit", "time_limit", "mode"]
        .map(|field| report["settings"][field].clone());
    assert_eq!(json!(settings), json!([0, 1, 1_000_000_000, null, "auto"]));
    assert!(report["settings"]["engines"]["highs"].as_str().unwrap().starts_with("HiGHS 1."));

    folder.gapless("draw catan hard.in out --bounds r.json -o p.html").expect(0, &[]);
    let plotted = format!("steps, from {} to {}", history[0]["objective"], row["objective"]);
    assert!(
        folder.read("p.html").contains(&plotted) && folder.read("p.html").contains("<path class=\"bound\"")
    );
}
