//! The proof with no heuristic before it, so that a good first plan cannot hide a wrong rule.

mod oracle;

use rand::RngExt;

use super::economy::Economy;
use super::leaf::{Findings, OrderSolver};
use super::{Bookkeeping, BranchAndBound, cheap};
use crate::budget::Budget;
use crate::catan::{Scenario, Tile, generate};
use crate::generate::{Rng, seeded};
use crate::run::with_context;

/// A map of up to ten vertices or so, with small costs of which any may be 0.
fn tiny(rng: &mut Rng) -> Scenario {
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

/// The best plan and the bound that one pass from `deadline` gives.
fn prove(scenario: &Scenario, bookkeeping: Bookkeeping, deadline: u32) -> (Option<u64>, u64) {
    with_context(scenario, |context| {
        let (prover, findings) =
            (BranchAndBound::new(scenario, deadline, &Budget::unlimited()).unwrap(), Findings::new());
        let settler =
            OrderSolver { context, economy: prover.economy(), findings: &findings, allowance: u64::MAX };
        assert!(prover.pass(bookkeeping, settler, deadline, &Budget::unlimited()));
        (context.objective(), prover.lower_bound().into())
    })
}

#[test]
fn the_proof_and_the_cheap_bound_agree_with_exhaustive_search() {
    (0..2).for_each(|seed| {
        let (mut rng, mut feasible) = (seeded(seed), 0);
        let decided = std::iter::repeat_with(|| tiny(&mut rng))
            .filter_map(|scenario| Some((oracle::fewest_steps(&scenario).ok()?, scenario)));
        for (optimum, scenario) in decided.take(1000) {
            let step_count = scenario.rolls.len() as u32;
            for bookkeeping in [Bookkeeping::Exact, Bookkeeping::ByWorth] {
                let expected = (optimum, optimum.unwrap_or(u64::from(step_count) + 1));
                assert_eq!(
                    prove(&scenario, bookkeeping, step_count),
                    expected,
                    "{bookkeeping:?} {scenario:?}"
                );
            }
            assert!(
                optimum.is_none_or(|optimum| cheap::cheap_bound(&scenario)
                    .value()
                    .is_some_and(|bound| bound <= optimum)),
                "{scenario:?}"
            );
            feasible += usize::from(optimum.is_some());
        }
        assert!((150..1100).contains(&feasible), "{feasible}");
    });
}

/// These horizons are long enough for the envelope's buckets and the wide windows that tiny maps lack.
#[test]
fn both_ways_of_bookkeeping_agree_on_slow_games() {
    let mut rng = seeded(7);
    for _ in 0..20 {
        let mut scenario = generate::scenario("classic", Some(3), &mut rng).unwrap();
        scenario.rate = rng.random_range(2..=4);
        scenario.rolls = (0..4000).map(|_| rng.random_range(2..=40)).collect();
        let first = with_context(&scenario, |context| {
            crate::catan::solve::first_plan(context);
            context.objective().unwrap() as u32
        });
        let (plan, bound) = prove(&scenario, Bookkeeping::Exact, first);
        assert!(plan == Some(bound) && bound > 160, "{scenario:?}");
        assert_eq!(prove(&scenario, Bookkeeping::ByWorth, first), (plan, bound), "{scenario:?}");
    }
}

#[test]
fn income_is_the_same_when_the_table_skips_steps() {
    let mut rng = seeded(3);
    let scenario = generate::scenario("wide", None, &mut rng).unwrap();
    let economy = Economy::new(&scenario, 20_000);
    for vertex in scenario.map().vertices().step_by(37) {
        let (step, mut expected) = (rng.random_range(0..=20_000), [0; 4]);
        for tile in scenario.tiles_at(vertex) {
            expected[tile.resource] +=
                scenario.rolls[..step].iter().filter(|&&roll| roll == tile.value).count() as i64;
        }
        assert_eq!(economy.income.earned(&[economy.income.yield_at(vertex)], step as u32), expected);
    }
}
