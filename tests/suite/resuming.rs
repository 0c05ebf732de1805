//! Nothing is lost: resuming, merging, sharding, and outputs that cannot be written.

use crate::support::{EXAMPLES, Folder, project_file};

/// Per problem, an input whose first answer a search improves on.
pub const IMPROVABLE: [(&str, &str); 3] = [
    ("tetris", "--family all-tiny --size 6"),
    ("line", "--family rings --size 300"),
    ("catan", "--family mono --seed 3"),
];

/// A folder that has `PROBLEM.hard`, with its first answer in `PROBLEM.poor` and an optimum in `PROBLEM.good`.
pub fn prepared(problem: &str, family: &str) -> (Folder, u64, u64) {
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

const THREE_CASES: &str = "Zlaganje\n3\n1 0 0 0 0 0 0 1\n2 1 0 0 0 0 0 0\n3 0 0 0 0 0 4 0\n";
const THREE_PACKINGS: [&str; 3] =
    ["1\n2 2\n1 1\n1 1", "2\n4 1\n1 1 1 1", "3\n4 4\n1 1 1 2\n4 1 2 2\n4 4 3 2\n4 3 3 3"];

#[test]
fn a_malformed_case_is_named_and_the_later_ones_are_read() {
    let folder = Folder::new();
    folder.write("three.in", THREE_CASES);
    for size in ["3 3", "1 1", "2 x"] {
        folder.write(
            "wrong.out",
            format!("7\nZlaganje\n\n{}\n", THREE_PACKINGS.join("\n\n").replacen("2 2", size, 1)),
        );
        let ran =
            folder.gapless("solve tetris three.in --time-limit 0 --start wrong.out --report r.json --fresh");
        assert_eq!(ran.expect(0, &["wrong.out: line 5: ", "case 1"]).err.matches("warning").count(), 1);
        assert_eq!(folder.column("r.json", "found_by"), serde_json::json!(["strips", "start", "start"]));
    }
}

#[test]
fn start_and_check_take_one_file_per_case() {
    let folder = Folder::new();
    folder.write("three.in", THREE_CASES);
    folder.shell("mkdir cases; echo notes > cases/README");
    for (number, packing) in (1..).zip(THREE_PACKINGS) {
        folder.write(&format!("cases/{number}.txt"), format!("7\nZlaganje\n\n{packing}\n"));
    }
    for arguments in
        ["three.in --start cases/*.txt", "three.in --start cases", "--start cases/*.txt three.in"]
    {
        folder
            .gapless(&format!("solve tetris {arguments} --time-limit 0"))
            .expect(0, &["7\nZlaganje", "perimeter 34"]);
    }
    for answers in ["cases/*.txt", "cases"] {
        folder
            .gapless(&format!("check tetris three.in {answers}"))
            .expect(0, &["total: perimeter 34", "3 of 3"]);
    }
}

#[test]
fn two_contestants_codes_are_refused_unless_the_code_or_the_output_decides() {
    let folder = Folder::new();
    folder.shell("for code in 11 22 33; do gapless solve tetris tetris.in --code $code -o $code.out; done");
    let merge = "solve tetris tetris.in --start 11.out 22.out";
    folder.gapless(merge).expect(2, &["11.out has the contestant's code \"11\", and 22.out has \"22\""]);
    folder.gapless(&format!("{merge} --code 44")).expect(0, &["44\nZlaganje"]);
    folder.gapless(&format!("{merge} -o 33.out")).expect(0, &[]);
    assert!(folder.read("33.out").starts_with("33\n"));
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
#[ignore = "needs GNU parallel"]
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
            folder.shell(&format!("cp {stored}.out {stored}.json ."));
            let resume = format!(
                "solve {problem} {problem}.in -o {problem}.out --report {problem}.json --time-limit 0"
            );
            folder.gapless(&resume).expect(0, &["optimal"]);
        }
    }
}

#[test]
fn a_stored_open_case_goes_on_and_stored_proofs_verify() {
    let folder = Folder::new();
    let stored = format!("'{}'", project_file("tests/data/stored/0.2.0").display());
    folder.shell(&format!("cp {stored}/open.* ."));
    let before = folder.column("open.json", "history")[0].as_array().unwrap().clone();
    folder.gapless("solve catan open.in -o open.out --report open.json --work-limit 1000").expect(0, &[]);
    assert!(folder.column("open.json", "history")[0].as_array().unwrap().starts_with(&before));
    assert_eq!(folder.column("open.json", "effort")[0]["runs"], 2);
    for (problem, _) in EXAMPLES {
        let verify = format!("verify {problem} {problem}.in {stored}/{problem}.out --proof {stored}/proofs");
        assert_eq!(folder.gapless(&verify).expect(0, &["optimal"]).err, "");
    }
}
