//! What the library promises its users.

use std::sync::{Arc, Mutex};

use gapless::catan::{Costs, Scenario, ScenarioError, Tile};
use gapless::engine::{self, Engine, SatSolver, Session, SessionOptions};
use gapless::format::report::{Report, StoppedBy};
use gapless::run::{Event, OtherCase, SettingsError};
use gapless::tetris::{Packing, Pieces};
use gapless::{Best, EngineKind, Mode, Settings, Status, Trust};

use crate::support::{auto, solve_each};

fn pieces(text: &str) -> Pieces {
    text.parse().unwrap()
}

#[test]
fn no_answer_or_result_of_another_case_gets_in() {
    let square = gapless::solve(pieces("0 0 0 0 0 0 1"), Settings::default());
    let mut bar = Best::new(pieces("1 0 0 0 0 0 0"));
    assert!(bar.offer(square.answer().unwrap().answer().clone()).is_err());
    assert_eq!(bar.merge(square), Err(OtherCase));
    assert_eq!(bar.status(), Status::Unknown);
    assert_eq!(bar.offer(Packing::new(4, vec![1; 4]).unwrap()), Ok(10));
}

#[test]
fn a_result_resumes_from_its_own_row_of_a_report() {
    let [skew, other] = ["0 0 0 5 0 0 0", "0 0 0 0 5 0 0"].map(pieces);
    let solved = gapless::solve(skew, Settings::default());
    let json = Report::new::<Pieces>(0.0, StoppedBy::Finished, vec![solved.to_report("skew", 1)]).to_json();
    let resumed = [skew, other].map(|case| {
        let mut best = Best::new(case);
        best.resume(&Report::parse::<Pieces>(&json).unwrap());
        (best.bound().value() == solved.objective(), best.bound().is_carried_over())
    });
    assert_eq!(resumed, [(true, true), (false, false)]);
}

#[test]
fn an_observer_hears_each_improvement_and_engine_call() {
    let heard = Mutex::new((Vec::new(), 0));
    let settings = Settings::builder().mode(Mode::Model(EngineKind::Sat)).threads(1).work_limit(u64::MAX);
    let outcome =
        gapless::solve_all([Best::new(pieces("0 2 0 0 1 1 1"))], settings.build().unwrap(), |event| {
            let mut heard = heard.lock().unwrap();
            match event {
                Event::Improved { best, .. } => {
                    heard.0.push(best.objective().unwrap() - best.bound().value().unwrap())
                }
                Event::EngineCalled { .. } => heard.1 += 1,
                _ => {}
            }
        });
    let (gaps, calls) = heard.into_inner().unwrap();
    assert!(
        gaps.len() > 1 && gaps.is_sorted_by(|earlier, later| earlier > later) && gaps.ends_with(&[0]),
        "{gaps:?}"
    );
    assert_eq!((calls, outcome.stopped_by, outcome.is_repeatable), (1, StoppedBy::Finished, true));
}

#[test]
fn bad_settings_and_bad_cases_are_errors() {
    let unknown = Settings::<Pieces>::builder().model(Some("none")).build().unwrap_err();
    assert!(matches!(unknown, SettingsError::UnknownModel { .. }));
    assert_eq!(
        Pieces::new([0, 3001, 0, 0, 0, 0, 0]).unwrap_err().to_string(),
        "a case may have at most 3000 L pieces"
    );

    let costs = Costs { settlement: [1, 0, 0, 0], upgrade: [1, 0, 0, 0], road: [0; 4], rate: 2 };
    let tiles = vec![Tile { resource: 0, value: 1 }; 4];
    let game = |columns, costs| Scenario::new(columns, tiles.clone(), costs, vec![1; 5]);
    assert_eq!(game(3, costs), Err(ScenarioError::Map));
    assert_eq!(game(0, costs), Err(ScenarioError::Map));
    assert_eq!(game(2, Costs { rate: 0, ..costs }), Err(ScenarioError::Value));
    assert_eq!(game(2, Costs { road: [-1; 4], ..costs }), Err(ScenarioError::Cost));
    assert_eq!(solve_each(vec![game(2, costs).unwrap()], auto(), 1_000_000)[0].objective(), Some(2));
}

#[derive(Debug)]
struct OwnEngine(Arc<dyn Engine>);

impl Engine for OwnEngine {
    fn name(&self) -> String {
        "own".into()
    }

    fn session(&self, options: SessionOptions) -> Box<dyn Session> {
        self.0.session(options)
    }
}

#[test]
fn a_run_takes_an_engine_of_the_user_s_and_marks_its_bounds() {
    let engines = [
        (EngineKind::Sat, engine::sat(SatSolver::Varisat, None)),
        (EngineKind::Mip, engine::mip(engine::MipSolver::Highs, None)),
    ];
    for (kind, inner) in engines {
        let settings = auto().mode(Mode::Model(kind)).engine(kind, Arc::new(OwnEngine(inner.unwrap())));
        let best = solve_each(vec![pieces("0 0 0 0 0 1 1")], settings, 1_000_000_000).remove(0);
        let bound = best.bound();
        assert_eq!(
            (bound.value(), bound.trust, bound.by.as_str()),
            (Some(14), Trust::Outside, "outside-box")
        );
    }
}

#[test]
fn a_setting_that_would_be_ignored_is_an_error() {
    let heuristic = || auto::<Pieces>().mode(Mode::Heuristic);
    for settings in [
        auto().model(Some("box")),
        auto().warm_start(false),
        heuristic().sat_solver(SatSolver::Varisat),
        heuristic().engine(EngineKind::Mip, engine::mip(engine::MipSolver::Highs, None).unwrap()),
        auto().mode(Mode::Model(EngineKind::Mip)).sat_solver(SatSolver::Varisat),
    ] {
        assert!(matches!(settings.clone().build(), Err(SettingsError::Ignored { .. })), "{settings:?}");
    }
}
