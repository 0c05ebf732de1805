//! Ways to run the library and the program.

use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use gapless::budget::Budget;
use gapless::engine::{self, Call, Engine, Proved, SatSolver, SessionOptions, Verdict};
use gapless::generate::Generate;
use gapless::model::{Decoder, Encoding, Model, Name};
use gapless::run::SettingsBuilder;
use gapless::{Best, EngineKind, Mode, Settings, Solvable};
use serde_json::Value;

/// Each problem with the optimum of its statement's example.
pub const EXAMPLES: [(&str, u64); 3] = [("tetris", 20), ("line", 5), ("catan", 4)];
/// The start of a shell script that is right on the two formulas on which a SAT solver is tried out.
pub const PASSES_TRIAL: &str = "if [ $(wc -l < $1) -le 4 ]; then grep -q '^-2' $1 && echo s UNSATISFIABLE || printf 's SATISFIABLE\\nv -1 2 0\\n'; exit; fi";
pub const ENGINES: [EngineKind; 2] = [EngineKind::Mip, EngineKind::Sat];

pub fn project_file(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn project_text(path: &str) -> String {
    std::fs::read_to_string(project_file(path)).unwrap()
}

pub fn generated<P: Generate>(family: &str, size: Option<usize>, seed: u64) -> P {
    P::generate(family, size, seed).unwrap().remove(0)
}

pub fn auto<P: Solvable>() -> SettingsBuilder<P> {
    Settings::builder()
}

pub fn heuristic<P: Solvable>() -> SettingsBuilder<P> {
    Settings::builder().mode(Mode::Heuristic)
}

/// An engine by itself: it must find the answer as well as prove it.
pub fn cold<P: Solvable>(engine: EngineKind, model: &str) -> SettingsBuilder<P> {
    Settings::builder().mode(Mode::Model(engine)).model(Some(model)).warm_start(false)
}

/// Solves the cases with this much work for each, and checks that no method broke a promise.
pub fn solve_each<P: Solvable>(
    cases: Vec<P>,
    settings: SettingsBuilder<P>,
    work_per_case: u64,
) -> Vec<Best<P>> {
    let settings = settings.work_limit(work_per_case * cases.len() as u64).threads(1).build().unwrap();
    let results = gapless::solve_all(cases.into_iter().map(Best::new), settings, |_| {}).cases;
    for best in &results {
        assert_eq!(best.fault(), None, "{:?}", best.case());
    }
    results
}

/// The model of this name.
pub fn encoded<P: Solvable>(case: &P, name: &str) -> Encoding<Box<dyn Decoder<P::Answer>>> {
    case.subproblem(&name.parse().unwrap()).unwrap().encode(case).unwrap()
}

/// Asserts that a case is closed at this optimum, or as infeasible.
#[track_caller]
pub fn assert_closed_at<P: Solvable>(best: &Best<P>, optimum: Option<u64>) {
    assert_eq!((best.objective(), best.bound().value()), (optimum, optimum), "{:?}", best.case());
}

pub fn solve_model(engine: &dyn Engine, model: &Model) -> Verdict {
    let mut session = engine.session(SessionOptions::default());
    engine::solve(&mut *session, model, Call::within(&Budget::unlimited()), &mut |_| {}).unwrap()
}

pub fn run_engine(kind: EngineKind, model: &Model) -> Verdict {
    let engine = if kind == EngineKind::Sat {
        engine::sat(SatSolver::Cadical, None)
    } else {
        engine::mip(engine::MipSolver::Highs, None)
    };
    solve_model(&*engine.unwrap(), model)
}

/// Asserts that the constraints, but for those that break symmetry, allow the variables that `wanted` decides.
#[track_caller]
pub fn assert_allows(model: &Model, wanted: impl Fn(&Name) -> Option<bool>, true_count: usize) {
    let mut fixed = model.with_constraints(|name| !name.breaks_symmetry());
    let variables = model.program().variables();
    let decided: Vec<_> = variables.filter_map(|(var, _)| Some((var, wanted(model.name_of(var))?))).collect();
    assert_eq!(decided.iter().filter(|&&(_, value)| value).count(), true_count, "the model lacks a variable");
    for (var, value) in decided {
        fixed.equal(Name::new("fixed", &[]), var, i64::from(value));
    }
    let verdict = run_engine(EngineKind::Sat, &fixed);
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

    /// Puts a shell script on the path, in place of the program of that name.
    pub fn install(&self, name: &str, script: &str) {
        self.shell(&format!(
            "mkdir -p bin; cat > bin/{name} <<'END'\n#!/bin/sh\n{script}\nEND\nchmod +x bin/{name}"
        ))
        .expect(0, &[]);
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
        let own = self.path("bin");
        command.env(
            "PATH",
            format!("{}:{}:{}", own.display(), program_folder.display(), std::env::var("PATH").unwrap()),
        );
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
        let printed =
            self.gapless(&format!("check {problem} {input} {answer} --report -")).expect(0, &[]).out;
        let report: Value = serde_json::Deserializer::from_str(&printed).into_iter().next().unwrap().unwrap();
        report["results"].as_array().unwrap().iter().filter_map(|row| row["objective"].as_u64()).sum()
    }

    /// One field of every row of a report.
    pub fn column(&self, report: &str, field: &str) -> Value {
        self.json(report)["results"].as_array().unwrap().iter().map(|row| row[field].clone()).collect()
    }

    /// Runs gapless on `arguments`, and asserts that it refuses with this phrase and leaves `file` alone.
    #[track_caller]
    pub fn assert_refuses(&self, arguments: &str, phrase: &str, file: &str) {
        let before = std::fs::read(self.path(file)).unwrap();
        self.gapless(arguments).expect(2, &[phrase]);
        assert!(std::fs::read(self.path(file)).unwrap() == before, "{arguments} changed {file}");
    }
}
