//! Ways to run the library and the program.

use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::Arc;
use std::time::Duration;

use gapless::budget::Budget;
use gapless::engine::{Engines, Proved, Verdict};
use gapless::model::{Model, Name};
use gapless::problem::{Formulation, Rng};
use gapless::{Best, Contest, Engine, Mode, Problem, Settings};
use rand::SeedableRng;
use serde_json::Value;

/// Each problem with the optimum of its statement's example.
pub const EXAMPLES: [(&str, u64); 3] = [("tetris", 20), ("line", 5), ("catan", 4)];
pub const ENGINES: [Engine; 2] = [Engine::Highs, Engine::Sat];

pub fn project_file(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn project_text(path: &str) -> String {
    std::fs::read_to_string(project_file(path)).unwrap()
}

pub fn read_case<C: Contest>(contest: &C, text: &str) -> C::Case {
    contest.read_input(text).unwrap().remove(0)
}

pub fn generated_text<C: Contest>(contest: &C, family: &str, size: Option<usize>, seed: u64) -> String {
    String::from_utf8(contest.generate(family, size, &mut Rng::seed_from_u64(seed)).unwrap()).unwrap()
}

/// Solves the cases with this much work for each, and checks that no method broke a promise.
pub fn solve_each<P: Problem>(cases: Vec<P>, mode: Mode<P>, work_per_case: u64) -> Vec<Best<P::Answer>> {
    let settings = Settings {
        mode,
        time_limit: None,
        work_limit: Some(work_per_case * cases.len() as u64),
        threads: 1,
        ..Settings::default()
    };
    let starts = cases
        .into_iter()
        .map(|case| (Best::new(&case), case))
        .map(|(best, case)| (Arc::new(case), best))
        .collect();
    let results = gapless::solve_all(starts, settings, |_| Duration::ZERO).cases;
    results.iter().for_each(|best| assert_eq!(best.fault, None));
    results
}

/// An engine by itself: it must find the answer as well as prove it.
pub fn cold<P: Problem>(engine: Engine, model: &str) -> Mode<P> {
    Mode::Model { engine, formulation: Some(formulation(model)), warm_start: false }
}

pub fn formulation<P: Problem>(name: &str) -> &'static Formulation<P> {
    P::FORMULATIONS.iter().find(|formulation| formulation.name == name).unwrap()
}

/// Asserts that a case is closed at this optimum, or as infeasible.
#[track_caller]
pub fn assert_closed_at<A>(best: &Best<A>, optimum: Option<u64>, case: impl std::fmt::Debug) {
    assert_eq!((best.objective(), best.bound().value()), (optimum, optimum), "{case:?}");
}

pub fn run_engine(engine: Engine, model: &Model) -> Verdict {
    Engines::default().solve(engine, model, &Budget::never(), &mut |_| {}).unwrap()
}

/// Asserts that the rows, but for those that break symmetry, allow the variables that `wanted` decides.
#[track_caller]
pub fn assert_allows(
    model: &Model,
    engine: Engine,
    wanted: impl Fn(&Name) -> Option<bool>,
    true_count: usize,
) {
    let mut fixed = model.with_rows(|name| !name.breaks_symmetry());
    let decided: Vec<_> =
        model.matrix().variables().filter_map(|(var, _)| Some((var, wanted(model.name_of(var))?))).collect();
    assert_eq!(decided.iter().filter(|&&(_, value)| value).count(), true_count, "the model lacks a variable");
    decided.into_iter().for_each(|(var, value)| fixed.equal(Name::new("fixed", &[]), var, i64::from(value)));
    let verdict = run_engine(engine, &fixed);
    assert!(verdict.proved != Proved::Infeasible && verdict.solution.is_some());
}

/// A scratch folder with the examples in it, as `PROBLEM.in` and `PROBLEM.published`.
pub struct Folder(tempfile::TempDir);

/// What a program did.
#[derive(Debug)]
pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl From<Output> for Ran {
    fn from(output: Output) -> Self {
        let [out, err] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        assert!(!err.contains("panicked"), "{err}");
        Self { status: output.status.code().unwrap_or(-1), out, err }
    }
}

impl Ran {
    /// Asserts the exit status, and that each phrase is in the output or the messages.
    #[track_caller]
    pub fn expect(self, status: i32, phrases: &[&str]) -> Self {
        assert_eq!(self.status, status, "{self:#?}");
        phrases.iter().for_each(|phrase| {
            assert!(self.out.contains(phrase) || self.err.contains(phrase), "no {phrase:?} in {self:#?}")
        });
        self
    }
}

impl Folder {
    pub fn new() -> Self {
        let folder = Self(tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap());
        for (problem, _) in EXAMPLES {
            folder.write(&format!("{problem}.in"), project_text(&format!("inputs/{problem}-example.in")));
            folder.write(
                &format!("{problem}.published"),
                project_text(&format!("tests/data/{problem}-example.out")),
            );
        }
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), content).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn json(&self, name: &str) -> Value {
        serde_json::from_str(&self.read(name)).unwrap()
    }

    /// A shell command in this folder, with the program under test on its path.
    pub fn command(&self, line: &str) -> Command {
        let program_folder = Path::new(env!("CARGO_BIN_EXE_gapless")).parent().unwrap();
        let mut command = Command::new("bash");
        command.args(["-c", line]).current_dir(self.0.path()).env("TMPDIR", self.0.path());
        command.env("PATH", format!("{}:{}", program_folder.display(), std::env::var("PATH").unwrap()));
        command
    }

    #[track_caller]
    pub fn shell(&self, line: &str) -> Ran {
        let ran = Ran::from(self.command(line).output().unwrap());
        assert_ne!(ran.status, 127, "a tool is missing; scripts/test installs it: {}", ran.err);
        ran
    }

    #[track_caller]
    pub fn gapless(&self, arguments: &str) -> Ran {
        self.shell(&format!("gapless {arguments}"))
    }

    /// The total objective of a valid answer.
    #[track_caller]
    pub fn objective(&self, problem: &str, input: &str, answer: &str) -> u64 {
        self.gapless(&format!("check {problem} {input} {answer} --report checked.json")).expect(0, &[]);
        self.json("checked.json")["results"]
            .as_array()
            .unwrap()
            .iter()
            .filter_map(|row| row["objective"].as_u64())
            .sum()
    }
}
