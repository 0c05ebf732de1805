//! No command replaces a file of another kind, and a damaged answer file loses nothing.

use crate::resuming::{IMPROVABLE, prepared};
use crate::support::Folder;

#[test]
fn each_command_replaces_only_its_own_kind() {
    let folder = Folder::new();
    let writers = [
        ("in", "generate line --size 5 -o"),
        ("out", "solve line line.in --fresh -o"),
        ("json", "solve line line.in --fresh --report"),
        ("lp", "export line line.in -o"),
        ("svg", "draw line line.in -o"),
    ];
    folder.write("made.txt", "my notes");
    for (kind, writer) in writers {
        folder.gapless(&format!("{writer} made.{kind}")).expect(0, &[]);
    }
    for (kind, writer) in writers {
        for other in writers.map(|(other, _)| other).into_iter().chain(["txt"]) {
            let file = format!("target.{kind}");
            folder.write(&file, folder.read(&format!("made.{other}")));
            if other == kind {
                folder.gapless(&format!("{writer} {file}")).expect(0, &[]);
            } else {
                folder.assert_refuses(&format!("{writer} {file}"), "refusing to write", &file);
            }
        }
    }
}

#[test]
fn every_format_of_model_and_picture_replaces_itself_and_a_page_spares_one_of_the_user_s() {
    let folder = Folder::new();
    for command in ["export line line.in --at-most 5 -o m.mps", "export line line.in --at-most 5 -o m.cnf"] {
        folder.shell(&format!("gapless {command} && gapless {command}")).expect(0, &[]);
    }
    for command in ["draw line line.in -o p.png", "draw line line.in -o p.html"] {
        folder.shell(&format!("gapless {command} && gapless {command}")).expect(0, &[]);
    }
    folder.write("index.html", "<!doctype html>\n<title>My page</title>");
    folder.assert_refuses("draw line line.in -o index.html", "something else", "index.html");
}

#[test]
fn a_damaged_output_keeps_its_valid_cases_and_its_code_and_is_set_aside() {
    let (folder, poor, good) = prepared("tetris", IMPROVABLE[0].1);
    folder.shell("sed '1s/.*/777/; 7s/[0-9]*$/99/' good > out");
    let damaged = folder.read("out");
    let solve = "solve tetris hard.in -o out --time-limit 0 --report r.json";
    folder.gapless(solve).expect(0, &["skipped out: case 1: label", "kept as out.damaged"]);
    assert_eq!(folder.read("out.damaged"), damaged);
    assert!(folder.read("out").starts_with("777\n"));
    assert_eq!(folder.read("r.json").matches("\"found_by\": \"start\"").count(), 5);
    assert!((good..poor).contains(&folder.objective("tetris", "hard.in", "out")));

    folder.write("out", &damaged);
    folder.gapless(solve).expect(0, &["kept as out.damaged-2"]);
}

#[test]
fn a_cut_off_answer_of_any_problem_is_set_aside() {
    for (problem, family) in IMPROVABLE {
        let (folder, ..) = prepared(problem, family);
        folder.shell("head -c -25 good | tee cut > out");
        folder
            .gapless(&format!("solve {problem} hard.in -o out --time-limit 0"))
            .expect(0, &["and is kept as"]);
        assert_eq!(folder.read("out.damaged"), folder.read("cut"));
    }
}

#[test]
fn an_answer_to_another_input_or_to_other_shapes_is_refused_as_that() {
    for (problem, family) in IMPROVABLE {
        let (folder, ..) = prepared(problem, family);
        let solve = format!("solve {problem} hard.in -o {problem}.published --time-limit 0");
        folder.assert_refuses(&solve, "it answers another input", &format!("{problem}.published"));
        folder.gapless(&format!("{solve} --fresh")).expect(0, &[]);
    }
    let (folder, ..) = prepared("tetris", IMPROVABLE[0].1);
    folder.assert_refuses(
        "solve tetris hard.in -o good --shapes OLJSZTI",
        "as with --shapes ILJZSTO",
        "good",
    );
    folder.assert_refuses("solve tetris tetris.in -o good", "it answers another input", "good");
}

#[test]
fn fresh_renews_only_the_chosen_cases() {
    let (folder, ..) = prepared("tetris", IMPROVABLE[0].1);
    folder.gapless("check tetris hard.in poor --report poor.json");
    let mut expected = folder.column("good.json", "objective");
    let renewed =
        (0..6).find(|&index| expected[index] != folder.column("poor.json", "objective")[index]).unwrap();
    expected[renewed] = folder.column("poor.json", "objective")[renewed].clone();
    let solve = format!(
        "solve tetris hard.in -o good --report good.json --fresh --cases {} --time-limit 0",
        renewed + 1
    );
    folder.gapless(&solve).expect(0, &[]);
    folder.gapless("check tetris hard.in good --report after.json");
    assert_eq!(folder.column("after.json", "objective"), expected);
    assert_eq!(folder.column("good.json", "objective"), expected);
}

#[test]
fn fresh_sets_aside_the_work_on_another_input_or_problem() {
    let folder = Folder::new();
    folder.write("one.in", "1 0 0 0 0 0 0");
    folder.gapless("solve tetris tetris.in -o out --report r.json").expect(0, &[]);
    let before = [folder.read("out"), folder.read("r.json")];
    for (arguments, before) in
        ["tetris one.in -o out", "line line.in --report r.json"].into_iter().zip(before)
    {
        folder.gapless(&format!("solve {arguments}")).expect(2, &[]);
        let ran = folder.gapless(&format!("solve {arguments} --fresh")).expect(0, &["is kept as"]);
        let aside = ran.err.split("is kept as ").nth(1).unwrap().lines().next().unwrap();
        assert_eq!(folder.read(aside), before);
    }
}

#[test]
fn what_may_be_the_user_s_own_work_is_refused_or_set_aside() {
    let folder = Folder::new();
    folder.assert_refuses("generate line --size 5 -o tetris.in", "it holds a tetris input", "tetris.in");
    folder.write("own.svg", "<svg xmlns=\"http://www.w3.org/2000/svg\"><circle r=\"1\"/></svg>");
    folder.write("own.lp", "Minimize\n x\nEnd\n");
    for (writer, file) in [
        ("draw line line.in", "own.svg"),
        ("export line line.in", "own.lp"),
        ("generate line --size 5", "line.in"),
    ] {
        let before = folder.read(file);
        folder.gapless(&format!("{writer} -o {file}")).expect(0, &["is kept as"]);
        assert_eq!(folder.read(&format!("{file}.old")), before);
        assert_eq!(folder.gapless(&format!("{writer} -o {file}")).err.matches("kept").count(), 0);
    }
    // `sed -i` saves by renaming, as many editors do, which drops our stamp.
    folder
        .shell("gapless draw tetris tetris.in -o noted.svg && sed -i '$ a <!-- mine -->' noted.svg")
        .expect(0, &[]);
    folder.gapless("draw tetris tetris.in -o noted.svg").expect(0, &["is kept as"]);
    assert!(folder.read("noted.svg.old").contains("mine"));

    let verify = "verify tetris tetris.in --proof proofs --write-cnf cnf";
    folder.gapless("solve tetris tetris.in --engine sat --proof proofs").expect(0, &[]);
    folder.shell(&format!("gapless {verify} && gapless {verify} && ls cnf | wc -l")).expect(0, &["\n3\n"]);
    folder.write("cnf/case-1-box-18.lrat", "my notes");
    folder.assert_refuses(verify, "something else", "cnf/case-1-box-18.lrat");
}

#[test]
fn a_plan_for_another_map_is_kept_even_if_it_is_valid_for_this_one() {
    let folder = Folder::new();
    let map = |cost| format!("2 3 1 2 3 4 1 2 1 1 1 1 1 1 {cost} {cost} {cost} 3 99 {}", "1 ".repeat(99));
    folder.write("dear.in", map("2 2 2 2"));
    folder.write("cheap.in", map("1 0 0 0"));
    folder.gapless("solve catan dear.in -o plan.out").expect(0, &[]);
    let dear = folder.read("plan.out");
    folder.gapless("check catan cheap.in plan.out").expect(0, &[]);
    folder.gapless("solve catan cheap.in -o plan.out").expect(0, &["is kept as plan.out.old"]);
    assert_eq!(folder.read("plan.out.old"), dear);
}

#[test]
#[ignore = "needs strace"]
fn a_stale_lock_or_a_file_system_without_locks_loses_no_save() {
    let folder = Folder::new();
    for fault in ["ESTALE:when=1", "ENOSYS", "ENOLCK"] {
        let solve = "gapless solve tetris tetris.in -o out --report r.json";
        folder
            .shell(&format!("rm -f out; strace -f -o /dev/null -e inject=flock:error={fault} {solve}"))
            .expect(0, &[]);
        assert_eq!(folder.objective("tetris", "tetris.in", "out"), 20);
        assert!(!folder.shell("ls -A").out.contains(".gapless"));
    }
}
