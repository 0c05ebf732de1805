//! Runs that would not end by themselves: they save as they go, stop on a signal, and leave no worker.

use std::process::{Child, Stdio};
use std::time::Duration;

use crate::support::{Folder, Ran};

/// Per problem, an input that its engine cannot close.
const ENDLESS: [(&str, &str); 3] = [
    ("tetris", "echo Zlaganje 1 1 0 0 0 300 0 0 0"),
    ("line", "gapless generate line --family x --size 500"),
    ("catan", "gapless generate catan --family villages"),
];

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
        Some(folder.shell(&format!("pgrep -P {}", child.id())).out.trim().to_string())
            .filter(|pid| !pid.is_empty())
    })
}

fn wait_until_gone(folder: &Folder, pid: &str) {
    eventually(|| {
        Some(()).filter(|()| !folder.shell(&format!("ps -o stat= -p {pid}")).out.starts_with(['R', 'S', 'D']))
    });
}

#[test]
fn a_signal_saves_the_answer_and_the_report_and_ends_the_worker() {
    for ((problem, make), signal) in ENDLESS.into_iter().zip(["INT", "TERM", "INT"]) {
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
fn a_killed_run_has_saved_its_answer_and_takes_its_worker_with_it() {
    let folder = Folder::new();
    folder.shell(&format!("{} > endless.in", ENDLESS[0].1));
    let mut child = start(&folder, "tetris endless.in --engine highs -o out");
    let worker = worker_of(&folder, &child);
    eventually(|| folder.path("out").exists().then_some(()));
    child.kill().unwrap();
    child.wait().unwrap();
    wait_until_gone(&folder, &worker);
    folder.gapless("check tetris endless.in out").expect(0, &[]);
}

#[test]
fn a_run_keeps_what_another_wrote_to_its_output_meanwhile() {
    let folder = Folder::new();
    folder.write("two.in", "Zlaganje 2 1 0 0 0 300 0 0 0 2 1 1 1 1 1 1 1");
    let child = start(&folder, "tetris two.in --cases 1 -o out");
    eventually(|| folder.path("out").exists().then_some(()));
    folder.gapless("solve tetris two.in --cases 2 -o out").expect(0, &[]);
    folder.shell(&format!("kill -INT {}", child.id()));
    Ran::from(child.wait_with_output().unwrap()).expect(130, &[]);
    folder.gapless("check tetris two.in out").expect(0, &["2 of 2 cases answered"]);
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
