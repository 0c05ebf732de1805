//! A whole contest at once: its table, its open cases, and what a merge gains.

use serde_json::json;

use crate::support::Folder;

/// Three line inputs in `in/`, solved into `out/`. Two have a size that the contest scores.
fn contest() -> Folder {
    let folder = Folder::new();
    let generate = "mkdir in; for size in 20 600; do gapless generate line --size $size -o in/$size.in; done; cp line.in in/100.in";
    folder.shell(generate).expect(0, &[]);
    folder
        .gapless("solve line in -o out/ --report r.json")
        .expect(0, &["total: 3 of 3 cases closed, score 20 of 20"]);
    folder
}

fn words(text: &str) -> Vec<Vec<&str>> {
    text.lines().map(|line| line.split_whitespace().collect()).collect()
}

#[test]
fn solve_and_check_print_one_table_however_the_files_are_named() {
    let folder = contest();
    let table = folder.gapless("check line in out").expect(0, &[]).out;
    assert_eq!(words(&table)[0], ["input", "segments", "bound", "gap", "status", "score"]);
    assert_eq!(words(&table)[2], ["in/100.in", "5", "5", "0", "optimal", "-"]);
    assert!(folder.gapless("solve line in -o out --report r.json").err.contains(&table));
    for paths in [
        "in/{20,100,600}.in out",
        "in/{20,100,600}.in out/*",
        "in/20.in out/20.out in/100.in out/100.out in/600.in out/600.out",
    ] {
        assert_eq!(folder.gapless(&format!("check line {paths}")).expect(0, &[]).out, table);
    }
    assert_eq!(folder.shell("cp out/* in; gapless check line in").expect(0, &[]).out, table);
    assert_eq!(folder.gapless("check line in/{20,100,600,20}.in").expect(0, &[]).out, table);
    folder.gapless("check line in/*.in line.published").expect(2, &["cannot tell which input"]);
    assert_eq!(folder.column("r.json", "score"), json!([10.0, null, 10.0]));
}

#[test]
fn a_missing_or_invalid_answer_scores_nothing_and_hides_no_other() {
    let folder = contest();
    folder
        .shell("rm out/20.out; gapless check line in out")
        .expect(1, &["no answer to in/20.in", "score 10 of 20"]);
    folder
        .shell("echo >> out/600.out; gapless check line in out")
        .expect(1, &["invalid      0", "score 0 of 20"]);
    folder
        .shell("echo oops > in/bad.in; gapless check line in out")
        .expect(2, &["bad.in: line 1", "unusable", "score 0 of 30"]);
}

#[test]
fn maps_get_a_line_each_and_their_own_thresholds_and_no_sum_of_steps() {
    let folder = Folder::new();
    let scales = "--thresholds 9,8,7,6,6,5,5,4,4 --thresholds 9,8,7,3,3,3,3,3,3";
    let ran = folder
        .shell(&format!("cp catan.in other.in; gapless solve catan catan.in other.in -o out/ {scales}"));
    let said = ran.expect(0, &["total: 2 of 2 cases closed, score 14 of 20\n"]).err;
    assert!(!said.contains("step 0") && !said.contains("steps 8"), "{said}");
    folder
        .gapless(&format!("check catan catan.in out {scales}"))
        .expect(2, &["once for each of the 1 inputs"]);
}

#[test]
fn the_csv_has_a_row_per_case_and_a_name_stays_text() {
    let folder = Folder::new();
    for (name, cell) in [("=1+1", "\"'=1+1\""), ("007", "\"'007\""), ("a;=b,\"c", "\"a;=b,\"\"c\"")] {
        folder.write(name, folder.read("line.in"));
        for command in
            ["solve line '{}' -o out --proof p", "check line '{}' out", "verify line '{}' out --proof p"]
        {
            folder.gapless(&format!("{} --table t.csv", command.replace("{}", name))).expect(0, &[]);
            let table = folder.read("t.csv");
            assert!(table.starts_with("\"input\",\"case\",\"status\",") && table.lines().count() == 2);
            assert!(table.contains(&format!("\n{cell},1,\"optimal\",5,5,0,")), "{table}");
        }
    }
    folder.assert_refuses("solve line line.in --table line.published", "not a table", "line.published");
    folder.gapless("solve line line.in --table -").expect(2, &["cannot both go to standard output"]);
}

const SKEWS: &str = "Zlaganje 3 1 0 0 0 5 0 0 0 2 0 0 0 0 0 0 1 3 0 0 0 200 0 0 0";

#[test]
fn open_cases_are_listed_widest_first_and_can_be_solved_alone() {
    let folder = Folder::new();
    folder.write("skews.in", SKEWS);
    let solve = "solve tetris skews.in -o out --report r.json";
    let said = folder.gapless(&format!("{solve} --time-limit 0")).expect(0, &[]).err;
    let listed =
        Vec::from_iter(said.lines().skip_while(|line| !line.starts_with("open cases")).skip(1).take(2));
    assert!(
        listed[0].starts_with("  case 3: ") && listed[0].ends_with("; 200 Z") && listed[1].ends_with("; 5 Z"),
        "{said}"
    );
    folder.gapless(&format!("{solve} --cases open --work-limit 100000")).expect(0, &["2 of 3 cases closed"]);
    assert_eq!(folder.column("r.json", "status"), json!(["optimal", "optimal", "feasible"]));
    folder
        .gapless("check tetris skews.in out --bounds r.json")
        .expect(0, &["3 of 3 cases answered", "; 200 Z"]);
    let worse =
        "gapless solve tetris skews.in -o worse --time-limit 0 && gapless solve tetris skews.in -o worse";
    folder
        .shell(&format!("{worse} --bounds r.json --cases open --work-limit 100000 --table t.csv"))
        .expect(0, &["2 of 3"]);
    assert_eq!(folder.read("t.csv").lines().count(), 4);
    folder.gapless("solve tetris skews.in --cases open").expect(2, &["needs --bounds, or --report"]);

    let done = "solve line line.in -o line.out --report line.json --cases open";
    folder.gapless(done).expect(0, &["optimal"]);
    folder.gapless(done).expect(0, &["no case is open"]);
    assert_eq!(folder.column("line.json", "objective"), json!([5]));
}

#[test]
fn a_merge_says_what_each_file_gains() {
    let folder = Folder::new();
    folder.write("skews.in", SKEWS);
    folder.write("loose.out", "0\nZlaganje\n1\n11 2\n1 1 2 2 1 1 2 2 1 1 0\n0 1 1 2 2 1 1 2 2 1 1\n");
    folder.gapless("solve tetris skews.in --cases 1-2 -o good.out --report good.json").expect(0, &[]);
    let gains = [
        "loose.out gives the first answer to 1 case (1)\n",
        "good.out gives the first answer to 1 case (2), and improves 1 case (1): perimeter from 26 to 22, a gain of 4\n",
        "loose.out improves nothing\n",
        "good.json raises the bound of 1 case (1)\n",
    ];
    let merge =
        "solve tetris skews.in --start loose.out good.out loose.out --bounds good.json --time-limit 0";
    folder.gapless(merge).expect(0, &gains);
}

#[test]
fn seven_counts_are_a_case_and_a_terminal_shows_its_pieces() {
    let folder = Folder::new();
    let solve = "echo 0 2 0 0 1 1 1 | gapless solve tetris -";
    assert!(!folder.shell(solve).expect(0, &["optimal, perimeter 20"]).err.contains('│'));
    let shown =
        folder.shell(&format!("script --quiet --command '{solve}' /dev/null")).expect(0, &["┌───"]).out;
    assert_eq!(
        [" L ", " S ", " T ", " O "].map(|letter| shown.matches(letter).count()),
        [8, 4, 5, 4],
        "{shown}"
    );
}
