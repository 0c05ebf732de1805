//! Catan against the table of optima. The exhaustive search is with the proof, in src/catan/prove/tests.

use gapless::budget::Budget;
use gapless::catan::{Action, Catan, MAX_PLAN_BYTES, Scenario};
use gapless::engine::{self, Call, SatSolver, SessionOptions, values_of};
use gapless::generate::Generate;
use gapless::model::Encoding;
use gapless::run::SettingsBuilder;
use gapless::{Contest, EngineKind, Problem, Status};

use crate::support::{
    ENGINES, Folder, assert_closed_at, auto, cold, encoded, generated, heuristic, project_text, solve_each,
};

fn scenario(text: &str) -> Scenario {
    text.parse().unwrap()
}

/// Each case's text and its optimum, if it has a plan.
pub fn optima() -> Vec<(String, Option<u64>)> {
    let row = |line: &str| {
        line.split_once(' ').map(|(optimum, input)| (input.into(), optimum.parse().ok())).unwrap()
    };
    project_text("tests/data/catan-optima.txt").lines().map(row).collect()
}

fn assert_all_closed(known: &[(String, Option<u64>)], mode: SettingsBuilder<Scenario>) {
    let results = solve_each(known.iter().map(|(text, _)| scenario(text)).collect(), mode, 2_000_000_000);
    results.iter().zip(known).for_each(|(best, (_, optimum))| assert_closed_at(best, *optimum));
}

#[test]
fn the_table_of_optima_is_closed() {
    assert_all_closed(&optima(), auto());
}

#[test]
fn each_engine_alone_finds_and_proves_short_plans() {
    let mut known: Vec<_> =
        optima().into_iter().filter(|(_, optimum)| optimum.is_some_and(|steps| steps <= 6)).collect();
    known.push(("1 3 1 1 1 1 1 1 1 0 0 0 1 0 0 0 0 0 0 0 2 6 1 1 1 1 1 1".into(), None));
    ENGINES.into_iter().for_each(|engine| assert_all_closed(&known, cold(engine, "steps")));
    assert_all_closed(&known, cold(EngineKind::Sat, "events"));
}

#[test]
#[ignore = "slow"]
fn sat_closes_the_whole_table_with_events() {
    assert_all_closed(&optima(), cold(EngineKind::Sat, "events").warm_start(true));
}

#[test]
#[ignore = "slow"]
fn sat_first_asks_for_one_step_less_on_a_map_of_the_board_game_s_size_and_its_proof_verifies() {
    let folder = Folder::new();
    folder.gapless("generate catan --family classic --size 5 --seed 2 -o map.in").expect(0, &[]);
    let ran = folder
        .gapless("solve catan map.in --engine sat --threads 1 --work-limit 1000000000 --proof p -o out -v");
    let first_call = ran.err.lines().find(|line| line.contains("CaDiCaL")).unwrap();
    assert!(first_call.contains(" on events-44 "), "{first_call}");
    folder.gapless("verify catan map.in out --proof p").expect(0, &["optimal", "45"]);
}

#[test]
fn good_plans_are_solutions_of_the_model_and_of_its_relaxations() {
    let feasible = optima().into_iter().filter(|(_, optimum)| optimum.is_some());
    let results = solve_each(feasible.map(|(text, _)| scenario(&text)).collect(), heuristic(), 50_000);
    let plans: Vec<_> = results.iter().filter_map(|best| Some((&**best.case(), best.answer()?))).collect();
    assert!(plans.len() > 30, "{}", plans.len());
    for (case, plan) in plans {
        let (_, Action::Settle(site)) = plan.answer().actions[0] else { panic!("{plan:?}") };
        let [rings, spans, events] =
            ["rings", "spans", "events"].map(|family| format!("{family}-{}-{}", site.row, site.column));
        for name in ["steps", "events", &events, &rings, &spans, "counted", "buckets"] {
            let encoding = encoded(case, &format!("{name}-{}", plan.objective()));
            let values = values_of(plan, &encoding).unwrap_or_else(|| panic!("{name} {case:?} {plan:?}"));
            let Some(decoded) = encoding.decoder.decode(&values) else {
                assert!([&spans, "counted", "buckets"].contains(&name));
                continue;
            };
            let opening = |actions: &[(u32, Action)]| actions[0];
            assert_eq!(opening(&decoded.actions), opening(&plan.answer().actions));
            assert!(case.check(&decoded).unwrap() <= plan.objective());
        }
    }
}

#[test]
fn spans_with_their_cuts_have_a_plan_just_where_the_table_has_one() {
    let engine = engine::sat(SatSolver::default(), None).unwrap();
    let mut cuts = 0;
    let mut steps_within = |case: &Scenario, name: &str| {
        let Encoding { mut model, decoder } = encoded(case, name);
        let (mut session, budget) = (engine.session(SessionOptions::default()), Budget::unlimited());
        loop {
            let values =
                engine::solve(&mut *session, &model, Call::within(&budget), &mut |_| {}).unwrap().solution?;
            if let Some(plan) = decoder.decode(&values) {
                return Some(case.check(&plan).unwrap());
            }
            assert!(decoder.add_cuts(&values, &mut model));
            assert!(model.first_broken(&values).is_some());
            cuts += 1;
        }
    };
    for (text, optimum) in optima().into_iter().filter(|(_, optimum)| optimum.is_some_and(|steps| steps <= 7))
    {
        let case = scenario(&text);
        let (rows, columns) = (case.tiles().len() / case.columns(), case.columns());
        let openings = (0..=rows).flat_map(|row| (0..=columns).map(move |column| format!("{row}-{column}")));
        for (at_most, expected) in [(optimum.unwrap() - 1, None), (optimum.unwrap(), optimum)] {
            let plans =
                openings.clone().filter_map(|at| steps_within(&case, &format!("spans-{at}-{at_most}")));
            assert_eq!(plans.min(), expected, "{text}");
        }
    }
    assert!(cuts > 0);
}

#[test]
fn every_family_gets_a_plan_at_once() {
    let families = Scenario::FAMILIES.iter().filter(|family| !["tiny", "infeasible"].contains(family));
    let cases = families.map(|family| generated::<Scenario>(family, None, 1)).collect();
    assert!(solve_each(cases, auto(), 0).iter().all(|best| best.answer().is_some()));
}

/// Their long horizons take the search's strides far past what a small map does.
#[test]
#[ignore = "slow"]
fn the_hard_families_are_searched_without_a_fault() {
    let cases = ["mines", "quadrants", "plain"].map(|family| generated::<Scenario>(family, None, 1));
    for best in solve_each(cases.into(), auto(), 1_000_000) {
        assert_eq!(best.bound().by, "branch-and-bound");
    }
}

#[test]
#[ignore = "slow"]
fn a_plan_is_found_where_the_first_one_is_too_long_for_the_game() {
    let game = generated::<Scenario>("mines", None, 1);
    let steps_after =
        |game: &Scenario, work| solve_each(vec![game.clone()], heuristic(), work)[0].objective();
    let rolls = game.rolls()[..steps_after(&game, 1_000_000).unwrap() as usize * 201 / 200].into();
    let short = Scenario::new(game.columns(), game.tiles().into(), game.costs(), rolls).unwrap();
    assert_eq!(steps_after(&short, 0), None);
    assert!(steps_after(&short, 2_000_000).is_some());
}

#[test]
fn a_plan_not_found_is_unknown_until_a_proof_ends_and_heuristic_mode_keeps_that_proof() {
    let hard = scenario(&optima()[0].0);
    assert_eq!(solve_each(vec![hard.clone()], heuristic(), 0)[0].status(), Status::Unknown);
    assert_eq!(solve_each(vec![hard], heuristic(), 100_000_000)[0].status(), Status::Infeasible);
}

/// A 2 × 2 map of these resources, on which every cell produces at every step.
fn steady(resources: &str, costs: &str, rate: i64, steps: usize) -> Scenario {
    scenario(&format!("2 2 {resources} 1 1 1 1 {costs} {rate} {steps} {}", "1 ".repeat(steps)))
}

#[test]
fn a_plan_with_too_many_exchanges_gives_way_to_one_that_fits() {
    let best =
        solve_each(vec![steady("1 1 1 2", "0 40000 0 0 0 40000 0 0 0 0 0 0", 1, 300_000)], auto(), 3_000_000)
            .remove(0);
    let bytes = best.answer().unwrap().answer().byte_count();
    assert!((MAX_PLAN_BYTES / 2..=MAX_PLAN_BYTES).contains(&bytes), "{bytes}");
    assert_eq!(best.status(), Status::Feasible);
}

#[test]
fn when_no_plan_fits_the_case_is_unknown_with_that_reason() {
    let best =
        solve_each(vec![steady("1 1 1 1", "0 40000 0 0 0 40000 0 0 0 0 0 0", 1, 300_000)], auto(), 1_000_000)
            .remove(0);
    assert_eq!(best.status(), Status::Unknown);
    assert!(best.note().unwrap().contains("the limit is 1000000"));
}

#[test]
fn the_largest_numbers_do_not_overflow() {
    let most = 1_000_000_000_000_000_000;
    let dear = "1000000000 ".repeat(4);
    let cases = [
        steady("1 2 3 4", &dear.repeat(3), most, 50),
        steady("1 2 3 4", &format!("1 0 0 0 1 0 0 0 {dear}"), 2, 50),
        steady("1 1 1 1", "1 0 0 0 1 0 0 0 0 0 0 0", most, 50),
    ];
    for mode in [auto(), cold(EngineKind::Sat, "steps"), cold(EngineKind::Sat, "events")] {
        let optima: Vec<_> = solve_each(cases.iter().skip(2).cloned().collect(), mode, 100_000_000)
            .iter()
            .map(|best| (best.status(), best.objective()))
            .collect();
        assert_eq!(optima, [(Status::Optimal, Some(2))]);
    }
    assert!(
        solve_each(cases[..2].into(), auto(), 10_000_000)
            .iter()
            .all(|best| best.status() == Status::Infeasible)
    );
}

#[test]
fn the_checker_names_the_step_the_action_and_what_was_lacking() {
    let case = steady("1 1 2 2", "1 0 0 0 9 0 0 0 0 1 0 0", 3, 3);
    for (plan, rule) in [
        ("4 B 1 1 E E E E E", "the plan takes 4 steps, and the game has only 3"),
        ("1 B 1 1 U 1 1 E E", "step 0: the opening must be one settlement, B x y, and nothing else"),
        ("1 E B 1 1 E", "step 0: the opening must be one settlement, B x y, and nothing else"),
        ("1 B 3 0 E E", "step 0, action B 3 0: (3, 0) is off the map, which ends at (2, 2)"),
        (
            "1 B 1 1 E R 1 1 0 1 B 0 1 E",
            "step 1, action B 0 1: it is within distance 1 of the building at (1, 1)",
        ),
        ("1 B 1 1 E B 0 0 E", "step 1, action B 0 0: no road reaches (0, 0)"),
        ("1 B 1 1 E U 0 0 E", "step 1, action U 0 0: there is no settlement to upgrade at (0, 0)"),
        ("1 B 1 1 E R 1 1 0 0 E", "step 1, action R 1 1 0 0: a road must have length 1"),
        ("1 B 1 1 E R 0 0 0 1 E", "step 1, action R 0 0 0 1: the road touches no road or building"),
        ("1 B 1 1 E X 1 1 E", "step 1, action X 1 1: an exchange needs two different resources from 1 to 4"),
        (
            "1 B 1 1 E X 1 2 E",
            "step 1, action X 1 2: it lacks 1 of resource 1: the stock is [2, 2, 0, 0] and the cost is [3, 0, 0, 0]",
        ),
        (
            "2 B 1 1 E E U 1 1 E",
            "step 2, action U 1 1: it lacks 5 of resource 1: the stock is [4, 4, 0, 0] and the cost is [9, 0, 0, 0]",
        ),
        (
            "1 B 1 1 E R 1 1 0 1 R 0 1 0 0 B 0 0 E",
            "step 1: the plan ends with 2 of the 10 points that it needs",
        ),
    ] {
        let plan = Catan::default().read_answers(plan).unwrap().answers.remove(0).1;
        assert_eq!(case.check(&plan).unwrap_err().rule, rule);
    }
}
