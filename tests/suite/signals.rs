//! Runs that would not end by themselves: they save as they go, stop on a signal, and leave no worker.

use std::process::{Child, Stdio};
use std::time::Duration;

use crate::support::{Folder, Ran};

/// Inputs that an engine cannot close. There is no such line: after the first answer, HiGHS needs a moment.
const ENDLESS: [(&str, &str); 2] =
    [("tetris", "echo Zlaganje 1 1 0 0 0 300 0 0 0"), ("catan", "gapless generate catan --family villages")];

/// Waits for a condition. The limit only keeps a broken build from hanging.
fn eventually<T>(mut look: impl FnMut() -> Option<T>) -> T {
    let pause = |_: &u32| std::thread::sleep(Duration::from_millis(20));
    (0..15_000).inspect(pause).find_map(|_| look()).expect("it never happened")
}

fn start(folder: &Folder, arguments: &str) -> Child {
    folder
        .command(&format!("exec gapless solve {arguments} --time-limit 1h"))
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

fn worker_of(folder: &Folder, child: &Child) -> String {
    eventually(|| {
        Some(folder.shell(&format!("pgrep -n -P {}", child.id())).out.trim().to_string())
            .filter(|pid| !pid.is_empty())
    })
}

fn wait_until_gone(folder: &Folder, pid: &str) {
    eventually(|| {
        Some(()).filter(|()| !folder.shell(&format!("ps -o stat= -p {pid}")).out.starts_with(['R', 'S', 'D']))
    });
}

#[test]
#[ignore = "needs pgrep"]
fn a_signal_saves_the_answer_and_the_report_and_ends_the_worker() {
    for ((problem, make), signal) in ENDLESS.into_iter().zip(["INT", "TERM"]) {
        let folder = Folder::new();
        folder.shell(&format!("{make} > endless.in"));
        let child = start(&folder, &format!("{problem} endless.in --engine highs -o out --report r.json"));
        let worker = worker_of(&folder, &child);
        folder.shell(&format!("kill -{signal} {}", child.id()));
        Ran::from(child.wait_with_output().unwrap()).expect(130, &["interrupted"]);
        let report = folder.json("r.json");
        assert_eq!(report["stopped_by"], "interrupt");
        assert_eq!(report["results"][0]["objective"], folder.objective(problem, "endless.in", "out"));
        wait_until_gone(&folder, &worker);
    }
}

#[test]
#[ignore = "needs pgrep"]
fn a_killed_run_has_saved_its_answer_and_its_report_and_takes_its_worker_with_it() {
    let folder = Folder::new();
    folder.shell(&format!("{} > endless.in", ENDLESS[0].1));
    let mut child = start(&folder, "tetris endless.in --engine highs -o out --report r.json");
    let worker = worker_of(&folder, &child);
    eventually(|| folder.path("r.json").exists().then_some(()));
    child.kill().unwrap();
    child.wait().unwrap();
    wait_until_gone(&folder, &worker);
    assert_eq!(folder.json("r.json")["stopped_by"], "running");
    folder.gapless("check tetris endless.in out").expect(0, &[]);
}

#[test]
fn a_run_keeps_what_another_wrote_to_its_output_meanwhile() {
    let folder = Folder::new();
    folder.write("two.in", "Zlaganje 2 1 0 0 0 300 0 0 0 2 1 1 1 1 1 1 1");
    let child = start(&folder, "tetris two.in --cases 1 -o out --report r.json");
    eventually(|| folder.path("out").exists().then_some(()));
    folder.gapless("solve tetris two.in --cases 2 -o out --report r.json").expect(0, &[]);
    folder.shell(&format!("kill -INT {}", child.id()));
    Ran::from(child.wait_with_output().unwrap()).expect(130, &[]);
    folder.gapless("check tetris two.in out").expect(0, &["2 of 2 cases answered"]);
    assert_eq!(folder.column("r.json", "status"), serde_json::json!(["feasible", "optimal"]));
}

#[test]
fn a_time_limit_ends_a_run_that_an_engine_would_not() {
    let folder = Folder::new();
    folder.shell(&format!("{} > endless.in", ENDLESS[0].1));
    for engine in ["highs", "sat"] {
        folder
            .gapless(&format!("solve tetris endless.in --engine {engine} --time-limit 1s --report r.json"))
            .expect(0, &["feasible"]);
        assert_eq!(folder.json("r.json")["stopped_by"], "time-limit");
    }
}

#[test]
fn a_work_limit_stops_highs_and_the_report_says_that_the_clock_had_a_say() {
    let folder = Folder::new();
    folder.shell(&format!("{} > endless.in", ENDLESS[1].1));
    let solve = "solve catan endless.in --engine highs --no-warm-start --work-limit 3000000 --threads 1 --report r.json";
    folder.gapless(solve).expect(1, &["stopped at the work limit"]);
    assert_eq!(folder.json("r.json")["repeatable"], false);
}

#[test]
fn nohup_protects_a_run_and_without_it_a_hang_up_saves() {
    let folder = Folder::new();
    folder.shell(&format!("{} > endless.in", ENDLESS[0].1));
    for (prefix, is_protected) in [("nohup", true), ("env --default-signal=HUP", false)] {
        let line = format!(
            "exec {prefix} gapless solve tetris endless.in --mode heuristic --time-limit 1h --report r.json"
        );
        folder.shell("rm -f r.json");
        let child = folder.command(&line).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        eventually(|| folder.path("r.json").exists().then_some(()));
        let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
        let ignored = status.lines().find_map(|line| line.strip_prefix("SigIgn:")).unwrap();
        assert_eq!(u64::from_str_radix(ignored.trim(), 16).unwrap() & 1 == 1, is_protected);
        folder.shell(&format!("kill -{} {}", if is_protected { "TERM" } else { "HUP" }, child.id()));
        Ran::from(child.wait_with_output().unwrap()).expect(130, &["interrupted"]);
    }
}

#[test]
fn an_export_that_is_interrupted_or_killed_leaves_no_file() {
    let folder = Folder::new();
    folder.shell("gapless generate line --size 600 -o large.in; mkdir out");
    for signal in ["INT", "KILL"] {
        let mut child = folder.command("exec gapless export line large.in -o out/model.lp").spawn().unwrap();
        let has_written = || {
            let counts = std::fs::read_to_string(format!("/proc/{}/io", child.id())).ok()?;
            counts
                .lines()
                .find_map(|line| line.strip_prefix("wchar: "))
                .filter(|bytes| bytes.len() > 5)
                .map(drop)
        };
        eventually(has_written);
        folder.shell(&format!("kill -{signal} {}", child.id()));
        assert!(!child.wait().unwrap().success());
        assert_eq!(folder.shell("ls -A out").out, "");
    }
}

#[test]
#[ignore = "needs pgrep"]
fn an_engine_s_death_costs_one_attempt() {
    let folder = Folder::new();
    folder.shell(&format!("{} > endless.in", ENDLESS[0].1));
    let child = start(&folder, "tetris endless.in --engine highs --threads 1 -o out --report r.json");
    let worker = worker_of(&folder, &child);
    folder.shell(&format!("kill -KILL {worker}"));
    eventually(|| (worker_of(&folder, &child) != worker).then_some(()));
    folder.shell(&format!("kill -INT {}", child.id()));
    Ran::from(child.wait_with_output().unwrap()).expect(130, &["its process died", "the run goes on"]);
    assert_eq!(
        folder.json("r.json")["results"][0]["objective"],
        folder.objective("tetris", "endless.in", "out")
    );
}

#[test]
#[ignore = "needs pgrep"]
fn a_sat_command_and_all_that_it_started_die_with_a_killed_run() {
    let folder = Folder::new();
    folder.write(
        "slow",
        "[ $(wc -l < $1) -lt 9 ] && exec cadical $1\nsetsid sleep 999 & echo $! > sleeper; wait\n",
    );
    let mut child =
        start(&folder, "tetris tetris.in --engine sat --threads 1 --sat-solver 'timeout 999 sh slow'");
    let sleeper =
        eventually(|| std::fs::read_to_string(folder.path("sleeper")).ok().filter(|pid| pid.ends_with('\n')));
    child.kill().unwrap();
    child.wait().unwrap();
    wait_until_gone(&folder, sleeper.trim());
    assert_eq!(folder.shell("ls | grep -c cnf").out, "0\n");
}

#[test]
#[ignore = "needs pgrep"]
fn a_mip_command_dies_with_a_run_that_is_killed_or_interrupted_and_leaves_no_file() {
    for signal in ["KILL", "INT"] {
        let folder = Folder::new();
        folder.install("cbc", "echo $$ > $TMPDIR/pid; exec sleep 999");
        let mut child = start(&folder, "tetris tetris.in --engine mip --mip-solver cbc --threads 1");
        let solver =
            eventually(|| std::fs::read_to_string(folder.path("pid")).ok().filter(|pid| pid.ends_with('\n')));
        folder.shell(&format!("kill -{signal} {}", child.id())).expect(0, &[]);
        child.wait().unwrap();
        wait_until_gone(&folder, solver.trim());
        eventually(|| (folder.shell("ls | grep -c gapless-").out == "0\n").then_some(()));
    }
}

#[test]
fn a_killed_run_has_saved_its_proofs_and_its_bookmarks_in_one_pack() {
    let folder = Folder::new();
    folder.write("endless.in", "0 0 0 100 1 1 0");
    let mut child = start(&folder, "tetris endless.in --proof proofs --report r.json");
    let bound = eventually(|| {
        let row = folder.path("r.json").exists().then(|| folder.json("r.json")["results"][0].clone())?;
        let is_saved = row["bound_by"] != "lattice" && row["effort"]["bookmarks"].is_object();
        row["lower_bound"].as_u64().filter(|_| is_saved)
    });
    child.kill().unwrap();
    child.wait().unwrap();
    folder.gapless("verify tetris endless.in --proof proofs --report v.json").expect(0, &["(certificate)"]);
    assert!(folder.column("v.json", "lower_bound")[0].as_u64() >= Some(bound));
    // The kill may come between a pack and the removal of the one before.
    assert!(std::fs::read_dir(folder.path("proofs")).unwrap().count() <= 2);
}

#[test]
fn a_last_save_that_fails_is_rescued_and_is_not_called_saved() {
    let folder = Folder::new();
    folder.shell("echo 0 0 0 150 0 0 0 > endless.in; mkdir kept");
    let child = start(&folder, "tetris endless.in --mode heuristic -o kept/out --proof kept/proofs");
    eventually(|| folder.shell("ls kept/proofs").out.contains("certificates").then_some(()));
    folder.shell(&format!("rm -r kept; kill -INT {}", child.id()));
    Ran::from(child.wait_with_output().unwrap())
        .expect(2, &["The answers were saved in", "The certificates were saved in"]);
    folder.gapless("verify tetris endless.in --proof .").expect(0, &[]);
}

#[test]
fn a_time_limit_holds_while_a_sat_command_is_tried_out() {
    let folder = Folder::new();
    let solve =
        "solve tetris tetris.in --engine sat --sat-solver 'sleep 999; true' --time-limit 1 --report r.json";
    folder.gapless(solve).expect(0, &["feasible"]);
    assert_eq!(folder.json("r.json")["stopped_by"], "time-limit");
}
