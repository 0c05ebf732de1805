//! The proof with no heuristic before it, so that a good first plan cannot hide a wrong rule.

pub(in crate::catan) mod oracle;
mod orders;

use std::sync::Arc;

use rand::RngExt;

use super::economy::Economy;
use super::proof::BranchAndBound;
use super::tactics::Tactics;
use crate::catan::{Scenario, Tile, generate};
use crate::certificate::Verifiable;
use crate::generate::{Rng, seeded};
use crate::run::{Method, Step, with_context};

/// A map of up to ten vertices or so, with small costs of which any may be 0.
pub(in crate::catan) fn tiny(rng: &mut Rng) -> Scenario {
    let (rows, columns) =
        [(1, 4), (4, 1), (2, 2), (2, 2), (2, 2), (1, 3), (2, 3), (1, 5)][rng.random_range(0..8)];
    let (resources, values) = ([1, 1, 2, 2, 2, 3, 4][rng.random_range(0..7)], rng.random_range(0..=2));
    let mut cost = |most: i64| {
        std::array::from_fn(|resource| {
            if resource < resources.max(2) && rng.random_ratio(3, 5) { rng.random_range(1..=most) } else { 0 }
        })
    };
    let (settlement_cost, upgrade_cost, road_cost) = (cost(2), cost(3), [cost(1), cost(1), cost(3)]);
    Scenario {
        columns,
        tiles: (0..rows * columns)
            .map(|_| Tile { resource: rng.random_range(0..resources), value: rng.random_range(0..=values) })
            .collect(),
        settlement_cost,
        upgrade_cost,
        road_cost: road_cost[rng.random_range(0..3)],
        rate: rng.random_range(1..=4),
        rolls: (0..rng.random_range(4..=28)).map(|_| rng.random_range(0..=values)).collect(),
    }
}

/// No district, probe or class, and then all at every node. Each is with exact offsets, and by worth.
fn extreme_tactics() -> impl Iterator<Item = Tactics> {
    let never = Tactics {
        has_districts: false,
        probe_delay: 1 << 30,
        smallest_class: usize::MAX,
        ..Tactics::default()
    };
    let always = Tactics {
        probe_delay: 0,
        first_scan: 1,
        smallest_class: 2,
        class_share: 4.0,
        first_tolerance: 1e300,
        ..Tactics::default()
    };
    [never, always]
        .into_iter()
        .flat_map(|tactics| [true, false].map(|starts_exact| Tactics { starts_exact, ..tactics }))
}

/// The best plan and the bound that the proof ends with.
pub(in crate::catan) fn prove(scenario: &Scenario, tactics: Tactics) -> (Option<u64>, Option<u64>) {
    with_context(scenario, |context| {
        let mut proof = BranchAndBound::with_tactics(Arc::default(), Arc::default(), tactics);
        while proof.step(context) != Step::Exhausted {}
        (context.objective(), Some(context.lower_bound()).filter(|&bound| bound < u64::MAX))
    })
}

fn assert_agreement_with_exhaustive_search(seed: u64, count: usize) {
    let mut rng = seeded(seed);
    let games = std::iter::repeat_with(|| tiny(&mut rng));
    let mut feasible = 0;
    for (optimum, scenario) in
        games.filter_map(|game| Some((oracle::fewest_steps(&game).ok()?, game))).take(count)
    {
        for tactics in extreme_tactics() {
            assert_eq!(prove(&scenario, tactics), (optimum, optimum), "{tactics:?} {scenario:?}");
        }
        if let Some(optimum) = optimum {
            assert!(scenario.plain_bound().value().unwrap() <= optimum, "{scenario:?}");
            feasible += 1;
        }
    }
    assert!((count / 8..count * 7 / 8).contains(&feasible), "{feasible}");
}

#[test]
fn every_rule_and_the_cheap_bound_agree_with_exhaustive_search() {
    assert_agreement_with_exhaustive_search(0, 120);
}

/// A bound is published after each pass, even if some orders are undecided.
#[test]
#[ignore = "slow"]
fn orders_that_stay_undecided_never_give_a_false_bound() {
    let mut rng = seeded(2);
    let games = std::iter::repeat_with(|| tiny(&mut rng));
    let solved = games.filter_map(|game| Some((oracle::fewest_steps(&game).ok()??, game)));
    for (optimum, scenario) in solved.take(40) {
        with_context(&scenario, |context| {
            let starved = Tactics { first_allowance: 1, ..Tactics::default() };
            let mut proof = BranchAndBound::with_tactics(Arc::default(), Arc::default(), starved);
            while context.budget.spent() < 100_000 && proof.step(context) != Step::Exhausted {
                assert!(context.lower_bound() <= optimum, "{scenario:?}");
            }
        });
    }
}

#[test]
#[ignore = "slow"]
fn every_rule_agrees_with_exhaustive_search_on_many_more_maps() {
    assert_agreement_with_exhaustive_search(1, 500);
}

/// These maps have rings, and their horizons have the marks and the wide windows that tiny maps lack.
#[test]
#[ignore = "slow"]
fn all_tactics_agree_on_larger_and_slower_games() {
    let mut rng = seeded(7);
    for round in 0..6 {
        let mut scenario = generate::scenario("classic", Some(3 + round % 2), &mut rng).unwrap();
        scenario.rate = rng.random_range(2..=4);
        scenario.road_cost = [1, 1 + round as i64 % 2, 0, 0];
        scenario.rolls = (0..6000).map(|_| rng.random_range(2..=100)).collect();
        let (plan, bound) = prove(&scenario, Tactics::default());
        assert!(plan == bound && bound > Some(200), "{scenario:?}");
        for tactics in extreme_tactics() {
            assert_eq!(prove(&scenario, tactics), (plan, bound), "{tactics:?} {scenario:?}");
        }
    }
}

/// Poor land, with a rich cell in two to four of its corners.
fn with_rich_corners(rng: &mut Rng) -> Scenario {
    let (rows, columns) = (rng.random_range(3..=4), rng.random_range(5..=7));
    let tile = |_| Tile { resource: rng.random_range(0..4), value: rng.random_range(1..=30) };
    let mut tiles: Vec<Tile> = (0..rows * columns).map(tile).collect();
    for corner in
        [0, rows * columns - 1, columns - 1, (rows - 1) * columns].into_iter().take(rng.random_range(2..=4))
    {
        tiles[corner].value = 0;
    }
    let mut cost = |least: i64, most: i64| std::array::from_fn(|_| rng.random_range(least..=most));
    let (settlement_cost, upgrade_cost, road_cost) = (cost(1, 3), cost(1, 3), cost(0, 2));
    let rate = rng.random_range(2..=8);
    let rolls = (0..3000).map(|_| rng.random_range(-12..=30i64).max(0)).collect();
    Scenario { columns, tiles, settlement_cost, upgrade_cost, road_cost, rate, rolls }
}

/// Brute force does not reach maps that have room for several districts.
#[test]
#[ignore = "slow"]
fn districts_change_no_optimum() {
    let mut rng = seeded(11);
    let mut district_count = 0;
    for _ in 0..12 {
        let scenario = with_rich_corners(&mut rng);
        let (plan, bound) = prove(&scenario, Tactics { has_districts: false, ..Tactics::default() });
        assert!(plan.is_some() && plan == bound, "{scenario:?}");
        assert_eq!(prove(&scenario, Tactics::default()), (plan, bound), "{scenario:?}");
        district_count += super::districts::districts(&Economy::new(&scenario, bound.unwrap() as u32)).len();
    }
    assert!(district_count >= 24, "{district_count}");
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
