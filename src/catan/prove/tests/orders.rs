//! The stages that settle one order, against each other. Few whole games reach those that use an engine.

use rand::RngExt;

use crate::catan::prove::course::Course;
use crate::catan::prove::economy::Economy;
use crate::catan::prove::leaf::{Findings, OrderSolver, OrderVerdict};
use crate::catan::prove::steiner::Networks;
use crate::catan::rules::arithmetic::first_where;
use crate::catan::rules::instance::GOAL;
use crate::catan::rules::order::Order;
use crate::catan::{Scenario, Vertex, generate};
use crate::generate::{Rng, seeded};
use crate::run::with_context;

/// Five sites anywhere on the map, and then their upgrades.
fn scattered_order(scenario: &Scenario, rng: &mut Rng) -> Order {
    let Vertex { row, column } = scenario.map().high;
    loop {
        let sites =
            [(); 5].map(|()| Vertex { row: rng.random_range(0..=row), column: rng.random_range(0..=column) });
        if (0..5).all(|site| sites[..site].iter().all(|other| other.distance(sites[site]) > 1)) {
            return std::array::from_fn(|point| sites[point % 5]);
        }
    }
}

#[test]
#[ignore = "slow"]
fn the_search_with_sat_for_its_roads_agrees_with_the_model_of_the_whole_order() {
    let mut rng = seeded(5);
    let mut refuted_by_roads = 0;
    for _ in 0..40 {
        let mut scenario = generate::scenario("mono", Some(3), &mut rng).unwrap();
        scenario.tiles.iter_mut().for_each(|tile| tile.value = 1);
        scenario.rolls = vec![1; 60];
        [scenario.settlement_cost, scenario.upgrade_cost, scenario.road_cost] =
            [[1, 0, 0, 0], [2, 1, 0, 0], [6, 0, 0, 0]];
        let order = scattered_order(&scenario, &mut rng);
        let economy = Economy::new(&scenario, 60);
        with_context(&scenario, |context| {
            let findings = Findings::default();
            let solver =
                OrderSolver { context, economy: &economy, findings: &findings, allowance: u64::MAX / 16 };
            let settle = |deadline| solver.settle(&order, deadline, &mut Networks::default(), context.budget);
            let fewest = first_where(1, 60, |deadline| settle(deadline) == OrderVerdict::Planned).unwrap();
            assert_eq!(settle(fewest - 1), OrderVerdict::Refuted);
            if findings.refutations().is_empty() || refuted_by_roads == 3 {
                return;
            }
            refuted_by_roads += 1;

            let without_roads = Course::of_order(&economy, &order, &[0; GOAL]);
            let verdicts = [fewest - 1, fewest].map(|deadline| solver.settle_whole(&without_roads, deadline));
            assert_eq!(verdicts, [OrderVerdict::Refuted, OrderVerdict::Planned], "{order:?}");
        });
    }
    assert_eq!(refuted_by_roads, 3);
}
