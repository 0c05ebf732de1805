//! The search with no heuristic before it, so that a good first plan cannot hide a wrong rule.
//!
//! The verifier shares the search's rules. So these tests compare with what does not: exhaustive search, the
//! declarative models, and plans that the checker has replayed.

mod descent;
mod maps;
mod models;
mod oracle;
mod orders;

use std::sync::Arc;

use rand::RngExt;

use super::games::Games;
use super::method::BranchAndBound;
use super::params::SearchParams;
use crate::bound::Trust;
use crate::budget::Budget;
use crate::catan::inference::rule::Precision;
use crate::catan::inference::shift::Shift;
use crate::catan::rules::economy::Economy;
use crate::catan::{Plan, Scenario, Vertex, generate};
use crate::certificate::{Verifiable, verify};
use crate::generate::seeded;
use crate::run::{Context, Method, Settings, Step, with_context, with_settings};

/// None of the optional rules.
fn plain() -> SearchParams {
    SearchParams {
        smallest_tie: usize::MAX,
        ring_delay: f64::INFINITY,
        payment_delay: u64::MAX,
        district_delay: u64::MAX,
        detour_work: u64::MAX,
        shift_tries: 0,
        ..SearchParams::default()
    }
}

/// Each optional rule wherever it applies, in turns so short that every subtree is split.
fn eager() -> SearchParams {
    SearchParams {
        slice: 50,
        smallest_tie: 2,
        tie_share: 4.0,
        ring_delay: 0.0,
        payment_delay: 0,
        district_delay: 0,
        timetable_delay: 0,
        ..SearchParams::default()
    }
}

/// The plain and the eager search, with exact offsets and by worth, and one with real networks.
fn extremes() -> [SearchParams; 5] {
    let by_worth = |params: SearchParams| SearchParams {
        precision: Precision { payments: 0, ..params.precision },
        ..params
    };
    let with_networks = SearchParams { detour_work: 0, detour_rarity: u64::MAX, ..eager() };
    [plain(), eager(), by_worth(plain()), by_worth(eager()), with_networks]
}

fn search(params: SearchParams) -> BranchAndBound {
    BranchAndBound::new(Arc::default(), Arc::default(), params)
}

/// The plan that a search ends with, if the map has one. Its bound must meet that, and its tree must verify.
fn closed_by(scenario: &Scenario, run: impl FnOnce(&Context<Scenario>)) -> Option<Plan> {
    let (plan, certificate) = with_settings(scenario, Settings::builder().keep_proofs(true), |context| {
        run(context);
        context.answer().map(|checked| checked.answer().clone())
    });
    let verified = verify(scenario, &[certificate]);
    assert_eq!(verified.flaws(), [], "{scenario:?}");
    assert_eq!(verified.bound().value(), plan.as_ref().map(|plan| plan.steps.into()), "{scenario:?}");
    plan
}

fn best_plan(scenario: &Scenario, params: SearchParams) -> Option<Plan> {
    let mut search = search(params);
    closed_by(scenario, |context| while search.step(context) != Step::Exhausted {})
}

fn optimum(scenario: &Scenario, params: SearchParams) -> Option<u64> {
    best_plan(scenario, params).map(|plan| plan.steps.into())
}

fn assert_agreement_with_exhaustive_search(seed: u64, count: usize) {
    let mut feasible = 0;
    for (fewest, scenario) in maps::solved(seed).take(count) {
        for params in extremes() {
            assert_eq!(optimum(&scenario, params), fewest, "{params:?} {scenario:?}");
        }
        if let Some(fewest) = fewest {
            assert!(scenario.plain_bound().value().unwrap() <= fewest, "{scenario:?}");
            feasible += 1;
        }
    }
    assert!((count / 8..count * 7 / 8).contains(&feasible), "{feasible}");
}

#[test]
fn every_rule_and_the_cheap_bound_agree_with_exhaustive_search() {
    assert_agreement_with_exhaustive_search(0, 120);
}

#[test]
#[ignore = "slow"]
fn every_rule_agrees_with_exhaustive_search_on_many_more_maps() {
    assert_agreement_with_exhaustive_search(1, 500);
}

#[test]
#[ignore = "slow"]
fn orders_that_stay_undecided_never_give_a_false_bound() {
    for (fewest, scenario) in
        maps::solved(2).filter_map(|(fewest, scenario)| Some((fewest?, scenario))).take(40)
    {
        with_context(&scenario, |context| {
            let mut starved = search(SearchParams { first_allowance: 1, ..SearchParams::default() });
            while context.budget.spent() < 100_000 && starved.step(context) != Step::Exhausted {
                assert!(context.lower_bound() <= fewest, "{scenario:?}");
            }
        });
    }
}

#[test]
#[ignore = "slow"]
fn a_tree_holds_the_proof_of_roads_that_sat_has_refuted() {
    let mut rng = seeded(9);
    let rests_on_sat = |scenario: &Scenario| {
        let mut search = search(SearchParams { has_detours: false, ..plain() });
        let mut trust = Trust::Exact;
        let plan = closed_by(scenario, |context| {
            while search.step(context) != Step::Exhausted {}
            trust = context.bound_trust();
        });
        assert_eq!(plan.map(|plan| plan.steps.into()), optimum(scenario, SearchParams::default()));
        trust == Trust::Sat
    };
    assert!((0..200).any(|_| rests_on_sat(&maps::slow(&mut rng))));
}

/// A shift that led outwards, or nowhere, would let every opening be skipped for another.
#[test]
fn a_shift_must_lead_towards_the_centre() {
    let mut scenario = generate::scenario("mono", Some(20), &mut seeded(1)).unwrap();
    scenario.tiles.iter_mut().for_each(|tile| tile.value = scenario.rolls[0]);
    let game = Games::coarsest(&scenario, 5, &Budget::unlimited()).relaxed;
    let at = |column| Vertex { row: 10, column };
    let is_allowed = |to| Shift { to, mirrors: 0 }.loses_nothing(&game, at(8), 2, &mut 0);
    assert_eq!([7, 8, 9].map(at).map(is_allowed), [false, false, true]);
}

/// Exhaustive search does not reach maps that have rings, several districts or room for a shift.
#[test]
#[ignore = "slow"]
fn no_optional_rule_changes_the_optimum_of_a_larger_game() {
    let mut rng = seeded(7);
    let mut districts = 0;
    for kind in [maps::slow, maps::with_rich_corners, maps::periodic].repeat(6) {
        let scenario = kind(&mut rng);
        let [first, others @ ..] = extremes().map(|params| optimum(&scenario, params));
        assert_eq!(others, [first; 4], "{scenario:?}");
        districts +=
            Games::coarsest(&scenario, first.unwrap() as u32, &Budget::unlimited()).rich_patches.count();
    }
    assert!(districts >= 12, "{districts}");
}

#[test]
fn a_search_that_is_restored_from_its_checkpoint_after_each_turn_ends_with_a_whole_tree() {
    let mut rng = seeded(8);
    for params in [SearchParams { slice: 500, ..eager() }, SearchParams { slice: 500, ..extremes()[4] }] {
        let scenario = maps::slow(&mut rng);
        let mut runs = 0;
        let plan = closed_by(&scenario, |context| {
            loop {
                let mut search = search(params);
                search.resume(context);
                if search.step(context) == Step::Exhausted {
                    break;
                }
                search.suspend(context);
                runs += 1;
            }
        });
        assert_eq!(plan.map(|plan| plan.steps.into()), optimum(&scenario, SearchParams::default()));
        assert!(runs > 2, "{runs}");
    }
}

#[test]
fn income_is_counted_right_with_and_without_blocks() {
    let mut rng = seeded(3);
    for (side, horizon) in [(20, 20_000), (60, 100_000)] {
        let scenario = generate::scenario("distinct", Some(side), &mut rng).unwrap();
        let economy = Economy::new(&scenario, horizon);
        for vertex in scenario.map().vertices().step_by(37) {
            let step = rng.random_range(0..=horizon);
            let mut expected = [0; 4];
            for tile in scenario.tiles_at(vertex) {
                expected[tile.resource] +=
                    scenario.rolls[..step as usize].iter().filter(|&&roll| roll == tile.value).count() as i64;
            }
            assert_eq!(economy.income.earned(&[economy.income.yield_at(vertex)], step), expected);
        }
    }
}
