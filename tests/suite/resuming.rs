//! Nothing is lost: resuming, merging, sharding, and outputs that cannot be written.

use crate::support::{EXAMPLES, Folder, project_file};

/// Per problem, an input whose first answer a search improves on.
const IMPROVABLE: [(&str, &str); 3] = [
    ("tetris", "--family all-tiny --size 6"),
    ("line", "--family rings --size 300"),
    ("catan", "--family mono --seed 3"),
];

/// A folder that has `PROBLEM.hard`, with its first answer in `PROBLEM.poor` and an optimum in `PROBLEM.good`.
fn prepared(problem: &str, family: &str) -> (Folder, u64, u64) {
    let folder = Folder::new();
    let solve = format!("gapless solve {problem} hard.in --threads 1");
    folder.shell(&format!("gapless generate {problem} {family} -o hard.in && {solve} --time-limit 0 -o poor && {solve} --work-limit 100000000 -o good --report good.json")).expect(0, &[]);
    let [poor, good] = ["poor", "good"].map(|answer| folder.objective(problem, "hard.in", answer));
    assert!(good < poor, "{problem}");
    (folder, poor, good)
}

#[test]
fn an_output_is_improved_and_never_made_worse() {
    for (problem, family) in IMPROVABLE {
        let (folder, poor, good) = prepared(problem, family);
        let after = |options: &str| {
            folder.gapless(&format!("solve {problem} hard.in -o out {options}")).expect(0, &[]);
            folder.objective(problem, "hard.in", "out")
        };
        folder.write("out", "");
        assert_eq!(after("--time-limit 0"), poor);
        assert_eq!(after("--time-limit 0 --start poor --start good"), good);
        assert_eq!(after("--time-limit 0 --start poor"), good);
        assert_eq!(after("--time-limit 0 --fresh"), poor);
        assert_eq!(after("--work-limit 100000000"), good);
    }
}

#[test]
fn an_output_that_holds_anything_else_is_refused_without_fresh() {
    for (problem, family) in IMPROVABLE {
        let (folder, ..) = prepared(problem, family);
        let good = folder.read("good");
        for other in
            ["my notes".into(), folder.read(&format!("{problem}.published")), good[..good.len() - 9].into()]
        {
            folder.write("out", &other);
            folder.gapless(&format!("solve {problem} hard.in -o out")).expect(2, &["--fresh"]);
            assert_eq!(folder.read("out"), other);
            folder.gapless(&format!("solve {problem} hard.in -o out --fresh --time-limit 0")).expect(0, &[]);
        }
    }
}

#[test]
fn an_output_that_is_an_input_or_cannot_be_written_is_refused() {
    let folder = Folder::new();
    for (problem, _) in EXAMPLES {
        let before = folder.read(&format!("{problem}.in"));
        folder.shell(&format!("ln -sf {problem}.in link"));
        for options in
            [format!("-o ./{problem}.in --fresh"), "-o link --fresh".into(), format!("--report {problem}.in")]
        {
            folder
                .gapless(&format!("solve {problem} {problem}.in {options}"))
                .expect(2, &["this command reads that file"]);
        }
        folder
            .gapless(&format!("solve {problem} - -o link --fresh < {problem}.in"))
            .expect(2, &["this command reads that file"]);
        folder
            .gapless(&format!("solve {problem} {problem}.in -o nowhere/out"))
            .expect(2, &["cannot write nowhere/out"]);
        folder
            .gapless(&format!("solve {problem} {problem}.in -o same --report ./same"))
            .expect(2, &["cannot both be"]);
        assert_eq!(folder.read(&format!("{problem}.in")), before);
    }
}

#[test]
fn a_full_disk_keeps_the_old_file_and_the_new_answer() {
    for (problem, family) in IMPROVABLE {
        let (folder, _, good) = prepared(problem, family);
        let before = folder.read("poor");
        let no_room = format!(
            "trap '' XFSZ; ulimit -f 0; gapless solve {problem} hard.in --start good --time-limit 0 -o poor"
        );
        folder.shell(&no_room).expect(2, &["cannot write poor"]);
        assert_eq!(folder.read("poor"), before);
        assert_eq!(folder.shell("ls -A | grep -c gapless").out, "0\n");
        folder
            .gapless(&format!("solve {problem} hard.in --start good --time-limit 0 -o /dev/full"))
            .expect(2, &["No space left", "saved in"]);
        assert_eq!(folder.objective(problem, "hard.in", "gapless-*.out"), good);
    }
}

#[test]
fn bounds_carry_over_only_for_the_same_case_and_version() {
    let folder = Folder::new();
    folder.write("skew.in", "Zlaganje 1 1 0 0 0 5 0 0 0");
    folder.gapless("solve tetris skew.in -o out --report first.json").expect(0, &["bound by exhaustive"]);
    let again = |input: &str, report: &str| {
        folder.gapless(&format!(
            "solve tetris {input} --start out --bounds {report} --time-limit 0 --report r.json"
        ))
    };
    again("skew.in", "first.json").expect(0, &["optimal", "(carried over)"]);
    assert_eq!(folder.json("r.json")["results"][0]["carried_over"], true);
    again("skew.in --shapes ILJSZTO", "first.json").expect(0, &["skipped out: case 1"]);
    assert_eq!(folder.json("r.json")["results"][0]["carried_over"], false);
    folder.shell("sed 's/\"version\": \"/&9/' first.json > other.json; sed 's/\"lower_bound\": /&1/' first.json > false.json");
    again("skew.in", "other.json").expect(0, &["feasible", "its bounds are not used"]);
    again("skew.in", "false.json").expect(3, &["internal error", "is false", "feasible"]);
}

#[test]
fn a_resumed_run_of_any_problem_is_closed_by_its_report() {
    for (problem, family) in IMPROVABLE {
        let (folder, ..) = prepared(problem, family);
        folder
            .gapless(&format!(
                "solve {problem} hard.in -o good --bounds good.json --report good.json --time-limit 0"
            ))
            .expect(0, &["finished"]);
    }
}

#[test]
fn cases_outside_the_selection_and_the_code_are_kept() {
    let (folder, poor, good) = prepared("tetris", IMPROVABLE[0].1);
    folder.gapless("solve tetris hard.in -o part --cases 2,4-5 --code 777 --report r.json").expect(0, &[]);
    assert_eq!(
        folder.json("r.json")["results"]
            .as_array()
            .unwrap()
            .iter()
            .map(|row| row["case"].clone())
            .collect::<Vec<_>>(),
        [2, 4, 5]
    );
    folder.gapless("check tetris hard.in part").expect(0, &["3 of 6 cases answered"]);
    folder.gapless("solve tetris hard.in -o part --cases 1,3,6 --time-limit 0").expect(0, &[]);
    assert!((good + 1..poor).contains(&folder.objective("tetris", "hard.in", "part")));
    assert!(folder.read("part").starts_with("777\n"));
    folder.gapless("solve tetris hard.in --start part --time-limit 0").expect(0, &["777\nZlaganje"]);
    folder.gapless("solve tetris hard.in --time-limit 0").expect(0, &["set yours with --code"]);
}

#[test]
fn the_whole_cases_of_a_damaged_start_are_used() {
    let (folder, poor, good) = prepared("tetris", IMPROVABLE[0].1);
    folder
        .shell("head -c -20 good > cut; gapless solve tetris hard.in --start cut --time-limit 0 -o out")
        .expect(0, &["skipped cut: line", "case 6"]);
    assert!((good + 1..poor).contains(&folder.objective("tetris", "hard.in", "out")));
}

#[test]
fn an_unreadable_start_does_not_stop_a_merge() {
    let folder = Folder::new();
    folder.write("cut", "6 2 0");
    folder
        .gapless("solve line line.in --start cut --start line.published")
        .expect(0, &["skipped cut: line 1"]);
    folder.gapless("solve line line.in --start cut").expect(2, &["cut: line 1"]);
}

#[test]
fn a_report_keeps_the_cases_of_the_one_that_it_resumes_and_replaces_no_answer() {
    let (folder, ..) = prepared("tetris", IMPROVABLE[0].1);
    folder
        .gapless("solve tetris hard.in -o good --cases 3 --bounds good.json --report good.json")
        .expect(0, &[]);
    assert_eq!(folder.read("good.json").matches("\"optimal\"").count(), 6);
    folder.gapless("solve tetris hard.in --report good").expect(2, &["holds an input or an answer"]);
    folder.gapless("solve tetris hard.in --report -").expect(2, &["cannot both go to standard output"]);
}

#[test]
fn links_and_standard_streams_are_written_through() {
    let folder = Folder::new();
    folder
        .shell("ln -s second first; ln -s real second; gapless solve line line.in -o first && test -L second")
        .expect(0, &[]);
    folder.shell("{ echo A; gapless solve line line.in -q -o /dev/stdout; echo B; } > log").expect(0, &[]);
    assert_eq!(folder.read("log"), format!("A\n{}B\n", folder.read("real")));
    folder.shell("ln -s loop loop; gapless solve line line.in -o loop").expect(2, &["form a loop"]);
}

#[test]
fn several_inputs_go_to_a_folder_and_a_bad_one_stops_no_other() {
    for (problem, optimum) in EXAMPLES {
        let folder = Folder::new();
        folder.shell(&format!(
            "mkdir other; cp {problem}.in a.in; cp a.in b.txt; cp a.in other/; echo oops > bad.in"
        ));
        folder
            .gapless(&format!("solve {problem} a.in bad.in b.txt -o answers/ --report r.json"))
            .expect(2, &["bad.in: line 1", "2 of 2 cases closed"]);
        assert_eq!(
            ["answers/a.out", "answers/b.out"].map(|answer| folder.objective(problem, "a.in", answer)),
            [optimum; 2]
        );
        assert_eq!(folder.json("r.json")["results"][1]["input"], "b.txt");
        folder
            .gapless(&format!("solve {problem} a.in b.txt --start answers --time-limit 0 -o copies/"))
            .expect(0, &[]);
        assert_eq!(folder.read("copies/b.out"), folder.read("answers/b.out"));
        folder
            .gapless(&format!("solve {problem} a.in other/a.in -o answers"))
            .expect(2, &["would both be answered in answers/a.out"]);
    }
}

#[test]
fn shards_under_gnu_parallel_merge_or_share_one_output() {
    let (folder, _, good) = prepared("tetris", IMPROVABLE[0].1);
    let sharded = "parallel gapless solve tetris hard.in --cases {} --threads 1 -o shard-{}.out --report shard-{}.json ::: 1-2 3-4 5-6
        gapless solve tetris hard.in $(printf -- '--start %s ' shard-*.out) $(printf -- '--bounds %s ' shard-*.json) --time-limit 0 -o merged";
    folder.shell(sharded).expect(0, &["6 of 6 cases closed"]);
    folder
        .shell("parallel -j 6 gapless solve tetris hard.in --cases {} -o shared ::: 1 2 3 4 5 6")
        .expect(0, &[]);
    assert_eq!(["merged", "shared"].map(|answer| folder.objective("tetris", "hard.in", answer)), [good; 2]);
    folder.shell("cp line.in a.in; cp line.in b.in; parallel gapless solve line {} --threads 1 -o answers/ ::: a.in b.in").expect(0, &[]);
    assert_eq!(folder.objective("line", "b.in", "answers/b.out"), 5);
}

/// Each folder in tests/data/stored holds what one release wrote. They are never changed.
#[test]
fn answers_and_reports_of_every_release_still_open() {
    let folder = Folder::new();
    for release in std::fs::read_dir(project_file("tests/data/stored")).unwrap() {
        for (problem, optimum) in EXAMPLES {
            let stored = format!("'{}'/{problem}", release.as_ref().unwrap().path().display());
            assert_eq!(
                folder.objective(problem, &format!("{problem}.in"), &format!("{stored}.out")),
                optimum
            );
            assert_eq!(
                folder
                    .gapless(&format!(
                        "draw {problem} {problem}.in {stored}.out --bounds {stored}.json -o p.svg"
                    ))
                    .expect(0, &[])
                    .err,
                ""
            );
            assert!(folder.read("p.svg").contains("gap 0: optimal"));
        }
    }
}
