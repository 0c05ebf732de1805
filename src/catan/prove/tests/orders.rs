//! The rules that settle one order, against the declarative models of its roads and of all of it.

use rand::RngExt;

use crate::budget::Budget;
use crate::catan::inference::choices::Choices;
use crate::catan::inference::node::Node;
use crate::catan::inference::prefix::BuildPrefix;
use crate::catan::inference::scratch::Scratch;
use crate::catan::inference::steiner::SteinerCache;
use crate::catan::models::roads;
use crate::catan::prove::depth_first::{DepthFirstSearch, Experience, Turn};
use crate::catan::prove::games::Games;
use crate::catan::prove::params::SearchParams;
use crate::catan::prove::routing::{Routing, route};
use crate::catan::prove::subtree::Subtree;
use crate::catan::rules::economy::Economy;
use crate::catan::rules::order::Order;
use crate::catan::search::incumbent::SharedIncumbent;
use crate::catan::{Scenario, Vertex, generate};
use crate::engine::EngineKind;
use crate::generate::{Rng, seeded};
use crate::model::{Modelled, Subproblem, SubproblemName};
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

fn is_satisfiable(scenario: &Scenario, subproblem: Subproblem<Scenario>) -> bool {
    let mut question = Question::new(subproblem, EngineKind::Sat, u64::MAX);
    !matches!(with_context(scenario, |context| context.ask(&mut question)), Reply::Refuted(_))
}

#[test]
fn sat_agrees_with_each_route_and_each_detour() {
    let mut rng = seeded(6);
    let scenario = generate::scenario("mono", Some(4), &mut rng).unwrap();
    let (economy, mut steiner) = (Economy::new(&scenario, 1), SteinerCache::default());
    let mut detours = 0;
    for _ in 0..120 {
        let order = scattered_order(&scenario, &mut rng);
        let mut counts = Vec::from_iter(
            (1..=5).map(|sites| steiner.over(order[..sites].iter().copied(), &mut 0).unwrap().length),
        );
        counts[1..].iter_mut().for_each(|count| *count += u32::from(rng.random_ratio(1, 5)));
        let prefix = BuildPrefix::of_order(&economy, &order, &counts);
        let has_roads = is_satisfiable(
            &scenario,
            roads::subproblem(&scenario, order[..5].into(), prefix.road_counts()).boxed(),
        );
        match route(&economy, &prefix, &mut 0) {
            Routing::Along(_) => assert!(has_roads, "{prefix:?}"),
            Routing::Detour(_) => {
                assert!(!has_roads, "{prefix:?}");
                detours += 1;
            }
            Routing::Unknown => {}
        }
    }
    assert!(detours >= 3, "{detours}");
}

/// The fewest steps that the search finds below an order's node, and whether some roads had to be longer.
fn settle(scenario: &Scenario, order: &Order) -> (u64, bool) {
    let (horizon, params, budget) =
        (scenario.rolls.len() as u32, &SearchParams::default(), &Budget::unlimited());
    let (games, scratch) = (&Games::coarsest(scenario, horizon, budget), &mut Scratch::default());
    let with_build = |node: Node, &vertex: &Vertex| {
        let mut choices = Choices::of(&games.relaxed, scratch, node);
        let member =
            choices.list.iter().position(|choice| choices.place_of(choice.target) == Some(vertex)).unwrap();
        choices.child(&games.relaxed, scratch, &[member as u32]).unwrap().unwrap()
    };
    let subtree = &mut Subtree::of(Ok(order.iter().fold(games.root(horizon, params.precision), with_build)));
    let (incumbent, experience) = (&SharedIncumbent::default(), &mut Experience::default());
    with_context(scenario, |context| {
        let mut turn = Turn::new(horizon, false);
        while !subtree.tasks.is_empty() {
            turn = DepthFirstSearch {
                context,
                budget,
                games,
                incumbent,
                params,
                scratch,
                experience,
                subtree,
                turn,
            }
            .run();
        }
        (context.objective().unwrap(), turn.detour_effort > 0)
    })
}

#[test]
#[ignore = "slow"]
fn the_search_of_an_order_agrees_with_its_model() {
    let mut rng = seeded(5);
    let mut detoured = 0;
    for round in 0..60 {
        let mut scenario = generate::scenario("mono", Some(3), &mut rng).unwrap();
        scenario.tiles.iter_mut().for_each(|tile| tile.value = 1);
        scenario.rolls = vec![1; 60];
        [scenario.settlement_cost, scenario.upgrade_cost, scenario.road_cost] =
            [[1, 0, 0, 0], [2, 1, 0, 0], [6, 0, 0, 0]];
        let order = scattered_order(&scenario, &mut rng);
        let (fewest, has_detours) = settle(&scenario, &order);
        detoured += usize::from(has_detours);
        if round < 2 || has_detours && detoured <= 3 {
            let verdicts = [fewest - 1, fewest].map(|deadline| {
                let places = order.iter().flat_map(|vertex| [vertex.row as u64, vertex.column as u64]);
                let name = SubproblemName::new("order", [deadline].into_iter().chain(places));
                is_satisfiable(&scenario, scenario.part(&name).unwrap())
            });
            assert_eq!(verdicts, [false, true], "{order:?}");
        }
    }
    assert!(detoured >= 3, "{detoured}");
}
