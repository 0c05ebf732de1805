//! Random maps that are small enough for a test, each kind for some of the rules.

use rand::RngExt;

use super::oracle;
use crate::catan::{Scenario, Tile, generate};
use crate::generate::{Rng, seeded};

/// A map of up to ten vertices or so, with small costs of which any may be 0.
pub(super) fn tiny(rng: &mut Rng) -> Scenario {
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

/// Tiny maps, each with its optimum by exhaustive search.
pub(super) fn solved(seed: u64) -> impl Iterator<Item = (Option<u64>, Scenario)> {
    let mut rng = seeded(seed);
    let maps = std::iter::repeat_with(move || tiny(&mut rng));
    maps.filter_map(|scenario| Some((oracle::fewest_steps(&scenario).ok()?, scenario)))
}

/// A game that is long enough for marks, wide windows and many ways to pay.
pub(super) fn slow(rng: &mut Rng) -> Scenario {
    let mut scenario = generate::scenario("classic", Some(rng.random_range(2..=4)), rng).unwrap();
    let (dearest, values) = [(2, 100), (8, 30), (40, 12)][rng.random_range(0..3)];
    let mut cost = |most: i64| std::array::from_fn(|_| rng.random_range(0..=most));
    (scenario.settlement_cost, scenario.upgrade_cost) = (cost(dearest), cost(dearest));
    scenario.road_cost = cost(1 + dearest / 6);
    scenario.rate = rng.random_range(1..=4);
    scenario.rolls = (0..9000).map(|_| rng.random_range(2..=values)).collect();
    scenario
}

/// A strip that repeats itself, with roads so dear that no plan spans it.
pub(super) fn periodic(rng: &mut Rng) -> Scenario {
    let (rows, columns, period) = (rng.random_range(1..=2), 150, rng.random_range(1..=3));
    let mut tile = |_| Tile { resource: rng.random_range(0..2), value: rng.random_range(1..=3) };
    let pattern = Vec::from_iter((0..rows * period).map(&mut tile));
    let tiles =
        (0..rows * columns).map(|cell| pattern[cell / columns * period + cell % columns % period]).collect();
    let mut cost = |least: i64, most: i64| [rng.random_range(least..=most), rng.random_range(0..=most), 0, 0];
    let (settlement_cost, upgrade_cost, road_cost) = (cost(0, 2), cost(1, 3), cost(6, 9));
    let rolls = (0..2000).map(|_| rng.random_range(1..=3)).collect();
    Scenario {
        columns,
        tiles,
        settlement_cost,
        upgrade_cost,
        road_cost,
        rate: rng.random_range(2..=3),
        rolls,
    }
}

/// Poor land, with a rich cell in two to four of its corners.
pub(super) fn with_rich_corners(rng: &mut Rng) -> Scenario {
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
