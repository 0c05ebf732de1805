//! Everyday use of the program.

use crate::support::{EXAMPLES, Folder, project_text};

#[test]
fn each_example_is_proven_optimal_in_every_mode() {
    let folder = Folder::new();
    for (problem, optimum) in EXAMPLES {
        for options in
            ["", "--mode model --engine highs", "--mode model --engine sat", "--engine highs --no-warm-start"]
        {
            let ran = folder
                .gapless(&format!(
                    "solve {problem} - {options} --work-limit 4000000000 --report r.json --fresh < {problem}.in"
                ))
                .expect(0, &["optimal", "bound by"]);
            folder.write("answer", ran.out);
            assert_eq!(folder.objective(problem, &format!("{problem}.in"), "answer"), optimum);
            let report = folder.json("r.json");
            let row = &report["results"][0];
            assert_eq!((&report["problem"], &report["stopped_by"]), (&problem.into(), &"finished".into()));
            assert_eq!(
                (&row["status"], &row["objective"], &row["lower_bound"]),
                (&"optimal".into(), &optimum.into(), &optimum.into())
            );
            if let Some(engine) =
                ["highs", "sat"].into_iter().find(|engine| options.contains(engine) && problem != "line")
            {
                assert!(row["bound_by"].as_str().unwrap().starts_with(engine), "{row}");
            }
        }
    }
}

#[test]
fn check_gives_the_published_answers_their_values_and_scores() {
    let folder = Folder::new();
    folder
        .gapless("check tetris tetris.in tetris.published")
        .expect(0, &["case 1: perimeter 34, bound 20 (t-parity)", "1 of 1 cases answered"]);
    folder.gapless("check line line.in line.published").expect(0, &["segments 6, bound 5"]);
    folder
        .gapless("check catan catan.in catan.published --thresholds 9,8,7,6,6,5,5,4,4")
        .expect(0, &["Right.\nsteps 6", "score 6 of 10"]);
    folder
        .shell("gapless generate line --size 20 -o 20.in && gapless solve line 20.in -o 20.out")
        .expect(0, &["score 10 of 10"]);
    folder.shell("(echo 24; tail -n +2 20.out; yes \"$(tail -1 20.out)\" | head -n $((24 - $(head -1 20.out)))) > 24.out");
    folder.gapless("check line 20.in 24.out").expect(0, &["score 9.5 of 10"]);
}

#[test]
fn check_fails_a_right_answer_in_a_form_that_the_contest_rejects_and_solve_rewrites_it() {
    let folder = Folder::new();
    for (problem, change, cause) in [
        ("line", "sed '2s/$/ /'", "line 2 must end straight after y"),
        ("line", "sed '$G'", "line 8 is blank"),
        ("line", "tr ' ' ','", "line 2 has a comma"),
        ("line", "tr ' ' '\t'", "line 2 needs a space straight after x"),
        ("line", "sed '3s/^/0/'", "line 3 has something that is not a plain number"),
        ("tetris", "tr '\n' ' '", "line 1 is not as the statement has it"),
        ("catan", "tr '\n' ' '", "line 1 is not as the statement has it"),
        ("tetris", "tr A-Z a-z", "must be exactly Zlaganje"),
        ("catan", "tr A-Z a-z", "actions are capitals"),
        ("catan", "cat - <(yes '' | head -n 1000000)", "the limit is 1000000"),
    ] {
        folder.shell(&format!("{change} < {problem}.published > odd.out"));
        folder
            .gapless(&format!("check {problem} {problem}.in odd.out"))
            .expect(1, &[cause, "--start odd.out"]);
        folder
            .gapless(&format!(
                "solve {problem} {problem}.in --start odd.out --time-limit 0 -o {problem}.clean --fresh"
            ))
            .expect(0, &[]);
        folder.gapless(&format!("check {problem} {problem}.in {problem}.clean")).expect(0, &[]);
    }
}

#[test]
fn check_accepts_the_white_space_that_the_official_line_checker_skips() {
    let folder = Folder::new();
    folder.write("dots.in", "4\n1 1\n2 2\n3 3\n10 10\n");
    for answer in ["5\n 1  0\n 1  2\n 3  2\n 3 10\n10 10\n", "\n5 1 0\r\n\r\n1 2\n3 2\n3 10\n10 \n10"] {
        folder.write("aligned.out", answer);
        folder.gapless("check line dots.in aligned.out").expect(0, &["segments 5"]);
    }
}

#[test]
fn at_most_stops_at_the_verdict() {
    let folder = Folder::new();
    folder.write("skew.in", "0 0 0 300 0 0 0");
    folder
        .gapless("solve tetris skew.in --at-most 200 --time-limit 1h")
        .expect(0, &["feasible", "200 is possible"]);
    folder
        .gapless("solve tetris skew.in --at-most 141 --time-limit 1h")
        .expect(1, &["feasible", "141 is impossible"]);
    folder
        .gapless("solve catan catan.in --at-most 3 --engine sat --no-warm-start")
        .expect(1, &["3 is impossible"]);
}

#[test]
fn a_work_limit_gives_the_same_bytes_on_any_number_of_threads() {
    let folder = Folder::new();
    folder.shell("gapless generate tetris --family two-shapes --size 12 -o many.in && gapless generate catan --family oases -o map.in").expect(0, &[]);
    let answer = |arguments: &str| {
        folder
            .gapless(&format!("solve {arguments} --work-limit 600000 --report r.json --fresh"))
            .expect(0, &["work limit"])
            .out
    };
    let first = answer("tetris many.in --threads 1");
    assert!(first == answer("tetris many.in --threads 1") && first == answer("tetris many.in --threads 5"));
    assert!(first != answer("tetris many.in --threads 1 --seed 1"));
    assert_eq!(answer("catan map.in --threads 1"), answer("catan map.in --threads 1"));
    assert_eq!(folder.json("r.json")["stopped_by"], "work-limit");
    assert_eq!(folder.json("r.json")["repeatable"], true);
}

#[test]
fn shapes_reorders_the_counts_in_every_command() {
    let folder = Folder::new();
    folder.write("bars.in", "Zlaganje 1 1 0 0 0 0 0 0 1");
    assert_eq!(
        folder.gapless("solve tetris bars.in --shapes oljzsti --code 42").out,
        "42\nZlaganje\n\n1\n4 1\n1 1 1 1\n"
    );
    folder.shell("gapless solve tetris bars.in --shapes OLJZSTI -o bars.out && gapless check tetris bars.in bars.out --shapes OLJZSTI").expect(0, &[]);
    folder.gapless("check tetris bars.in bars.out").expect(1, &["one I piece too many"]);
}

#[test]
fn a_map_with_no_plan_gets_a_reason_and_no_file() {
    let folder = Folder::new();
    folder.write("narrow.in", "1 3 1 1 1 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1");
    folder
        .gapless("solve catan narrow.in -o plan.out --report r.json")
        .expect(1, &["infeasible", "no room for the five buildings"]);
    assert!(!folder.path("plan.out").exists());
    assert!(folder.json("r.json")["results"][0]["lower_bound"].is_null());
}

#[test]
fn a_summary_lists_a_plan_s_builds_and_quiet_prints_nothing() {
    let folder = Folder::new();
    folder.gapless("solve catan catan.in").expect(0, &["step 0: settlement at", "step 4: "]);
    assert_eq!(folder.gapless("solve tetris tetris.in --quiet").expect(0, &[]).err, "");
}

#[test]
fn a_model_too_large_is_refused_with_its_size() {
    let folder = Folder::new();
    folder.gapless("generate line --size 5000 -o large.in");
    folder
        .gapless("solve line large.in --mode model -o large.out")
        .expect(2, &["nonzeros", "the limit is 10000000", "--mode auto"]);
    folder.gapless("export line large.in -o large.lp").expect(2, &["nonzeros, and the limit is"]);
    assert!(!folder.path("large.out").exists() && !folder.path("large.lp").exists());
}

#[test]
fn help_has_examples_and_completions_load() {
    let folder = Folder::new();
    for command in ["", "solve", "check", "export", "import", "draw", "generate", "completions"] {
        let help = folder.gapless(&format!("{command} --help")).expect(0, &["Example"]).out;
        assert!(help.lines().count() < 70 && !help.contains("worker"), "{help}");
    }
    folder.gapless("export --help").expect(0, &["positions", "(relaxation)"]);
    let complete = "source <(gapless completions bash); COMP_WORDS=(gapless solve --time); COMP_CWORD=2; _gapless gapless --time solve; echo $COMPREPLY";
    assert_eq!(folder.shell(complete).out, "--time-limit\n");
}

#[test]
fn a_closed_pipe_is_not_an_error() {
    let folder = Folder::new();
    let line = "set -o pipefail; gapless generate line | head -1 && gapless generate line | gapless solve line - 2>&1 | head -1";
    folder.shell(line).expect(0, &["100000\n10000"]);
}

#[test]
fn the_shipped_inputs_are_what_generate_makes() {
    let folder = Folder::new();
    for (file, arguments) in [
        ("tetris-300", "tetris"),
        ("line-100000", "line --family x-core"),
        ("catan-classic", "catan"),
        ("catan-bigcost", "catan --family bigcost"),
    ] {
        assert!(
            folder.gapless(&format!("generate {arguments} --seed 1")).out
                == project_text(&format!("inputs/{file}.in")),
            "{file}"
        );
    }
}
