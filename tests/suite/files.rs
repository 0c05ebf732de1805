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
