//! Maps of 20 to 150 vertices are too large for brute force. So each is changed in ways whose effect on the
//! optimum is known, and solved again.

use gapless::catan::{Costs, Scenario, Tile};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::support::{auto, solve_each};

/// Costs and rates of many sizes, so that some games have few ways to pay and others very many.
fn random_game(seed: u64) -> Scenario {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let (rows, columns) = (rng.random_range(3..=9), rng.random_range(4..=14));
    let values = [2, 6, 12, 40][rng.random_range(0..4)];
    let tiles = (0..rows * columns)
        .map(|_| Tile { resource: rng.random_range(0..4), value: rng.random_range(1..=values) })
        .collect();
    let most = [2, 4, 12, 40][rng.random_range(0..4)];
    let mut cost = |most: i64| [(); 4].map(|()| rng.random_range(0..=most));
    let (settlement, upgrade, road) = (cost(most), cost(most), cost(most / 3 + 1));
    let costs = Costs { settlement, upgrade, road, rate: [1, 2, 4, 4, 25][rng.random_range(0..5)] };
    let rolls = (0..40 * most * values).map(|_| rng.random_range(1..=values)).collect();
    Scenario::new(columns, tiles, costs, rolls).unwrap()
}

fn optimum(game: &Scenario) -> Option<u64> {
    let best = solve_each(vec![game.clone()], auto(), 200_000_000).remove(0);
    assert!(best.status().is_closed(), "{game:?}");
    best.objective()
}

fn with_map(game: &Scenario, rows: usize, columns: usize, tile: impl Fn(usize, usize) -> Tile) -> Scenario {
    let tiles = (0..rows * columns).map(|cell| tile(cell / columns, cell % columns)).collect();
    Scenario::new(columns, tiles, game.costs(), game.rolls().into()).unwrap()
}

fn assert_changes_have_their_known_effects(seed: u64) {
    let game = random_game(seed);
    let (tiles, columns, costs, rolls) = (game.tiles(), game.columns(), game.costs(), game.rolls());
    let rows = tiles.len() / columns;
    let steps = optimum(&game).unwrap();
    let with = |tiles: Vec<Tile>, costs, rolls: &[i64]| {
        optimum(&Scenario::new(columns, tiles, costs, rolls.into()).unwrap())
    };

    let turned = with_map(&game, columns, rows, |row, column| tiles[column * columns + (columns - 1 - row)]);
    assert_eq!(optimum(&turned), Some(steps), "turned, seed {seed}");
    let mirrored = with_map(&game, rows, columns, |row, column| tiles[(rows - 1 - row) * columns + column]);
    assert_eq!(optimum(&mirrored), Some(steps), "mirrored, seed {seed}");

    let rotated = tiles.iter().map(|&tile| Tile { resource: (tile.resource + 1) % 4, ..tile }).collect();
    let [settlement, upgrade, road] =
        [costs.settlement, costs.upgrade, costs.road].map(|[a, b, c, d]| [d, a, b, c]);
    assert_eq!(
        with(rotated, Costs { settlement, upgrade, road, ..costs }, rolls),
        Some(steps),
        "permuted, seed {seed}"
    );

    let bordered = with_map(&game, rows + 2, columns + 2, |row, column| {
        let is_inside = (1..=rows).contains(&row) && (1..=columns).contains(&column);
        if is_inside { tiles[(row - 1) * columns + column - 1] } else { Tile { resource: 0, value: 0 } }
    });
    assert!(optimum(&bordered).unwrap() <= steps, "bordered, seed {seed}");

    let cheaper = Costs { settlement: costs.settlement.map(|amount| (amount - 1).max(0)), ..costs };
    assert!(with(tiles.into(), cheaper, rolls).unwrap() <= steps, "cheaper, seed {seed}");

    assert_eq!(with(tiles.into(), costs, &rolls[..steps as usize]), Some(steps), "cut, seed {seed}");
    assert_eq!(with(tiles.into(), costs, &rolls[..steps as usize - 1]), None, "cut short, seed {seed}");
}

#[test]
fn a_few_games_change_as_they_must() {
    (0..3).for_each(assert_changes_have_their_known_effects);
}

#[test]
#[ignore = "slow"]
fn many_games_change_as_they_must() {
    (3..20).for_each(assert_changes_have_their_known_effects);
}
