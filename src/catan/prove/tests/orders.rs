//! The stages that settle one order, against each other. Few whole games reach those that use an engine.

use rand::RngExt;

use crate::catan::models::roads;
use crate::catan::prove::course::Course;
use crate::catan::prove::economy::Economy;
use crate::catan::prove::leaf::{Findings, OrderSolver, OrderVerdict, roads_must_pass, timetable};
use crate::catan::prove::steiner::Networks;
use crate::catan::prove::windows::until;
use crate::catan::rules::arithmetic::first_where;
use crate::catan::rules::grid::Region;
use crate::catan::rules::instance::GOAL;
use crate::catan::rules::order::Order;
use crate::catan::{Scenario, Vertex, generate};
use crate::engine::EngineKind;
use crate::generate::{Rng, seeded};
use crate::run::{Question, Reply, with_context};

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

fn shortest_trees(sites: &[Vertex]) -> Vec<u32> {
    let length = |count| Networks::default().over(sites[..count].iter().copied().map(Region::at)).length();
    (1..=sites.len()).map(length).collect()
}

#[test]
fn sat_refutes_all_the_road_limits_that_the_weighted_tree_does() {
    let mut rng = seeded(6);
    let scenario = generate::scenario("mono", Some(4), &mut rng).unwrap();
    let mut refuted = 0;
    for _ in 0..120 {
        let sites = &scattered_order(&scenario, &mut rng)[..5];
        let shortest = shortest_trees(sites);
        let limits = Vec::from_iter(
            shortest.iter().map(|&length| length + u32::from(length > 0 && rng.random_ratio(1, 5))),
        );
        if roads_must_pass(sites, &shortest, &limits) {
            let mut question =
                Question::new(roads::subproblem(&scenario, sites.into(), limits), EngineKind::Sat, u64::MAX);
            assert!(
                matches!(with_context(&scenario, |context| context.ask(&mut question)), Reply::Refuted(_)),
                "{sites:?}"
            );
            refuted += 1;
        }
    }
    assert!(refuted >= 3, "{refuted}");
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
            let cheapest = Course::of_order(&economy, &order, &shortest_trees(&order[..5]));
            let is_up_to_roads =
                timetable::find(&economy, &cheapest, until(fewest - 1), context.budget).is_ok();
            if !is_up_to_roads || refuted_by_roads == 3 {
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
