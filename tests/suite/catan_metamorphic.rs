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

/// The bound and the plan's steps. Either is `u64::MAX` if there is no plan.
fn solved(game: &Scenario) -> [u64; 2] {
    let best = solve_each(vec![game.clone()], auto(), 1_500_000).remove(0);
    [best.bound().value(), best.objective()].map(|value| value.unwrap_or(u64::MAX))
}

fn with_map(game: &Scenario, rows: usize, columns: usize, tile: impl Fn(usize, usize) -> Tile) -> Scenario {
    let tiles = (0..rows * columns).map(|cell| tile(cell / columns, cell % columns)).collect();
    Scenario::new(columns, tiles, game.costs(), game.rolls().into()).unwrap()
}

/// The same game in other words.
fn disguises(game: &Scenario) -> [Scenario; 3] {
    let (tiles, columns, costs) = (game.tiles(), game.columns(), game.costs());
    let rows = tiles.len() / columns;
    let turned = with_map(game, columns, rows, |row, column| tiles[column * columns + (columns - 1 - row)]);
    let mirrored = with_map(game, rows, columns, |row, column| tiles[(rows - 1 - row) * columns + column]);
    let renumbered = tiles.iter().map(|&tile| Tile { resource: (tile.resource + 1) % 4, ..tile }).collect();
    let [settlement, upgrade, road] =
        [costs.settlement, costs.upgrade, costs.road].map(|[a, b, c, d]| [d, a, b, c]);
    let costs = Costs { settlement, upgrade, road, ..costs };
    [turned, mirrored, Scenario::new(columns, renumbered, costs, game.rolls().into()).unwrap()]
}

/// Games that allow every plan of this one.
fn easements(game: &Scenario) -> [Scenario; 2] {
    let (tiles, columns, costs) = (game.tiles(), game.columns(), game.costs());
    let rows = tiles.len() / columns;
    let bordered = with_map(game, rows + 2, columns + 2, |row, column| {
        let is_inside = (1..=rows).contains(&row) && (1..=columns).contains(&column);
        if is_inside { tiles[(row - 1) * columns + column - 1] } else { Tile { resource: 0, value: 0 } }
    });
    let cheaper = Costs { settlement: costs.settlement.map(|amount| (amount - 1).max(0)), ..costs };
    [bordered, Scenario::new(columns, tiles.into(), cheaper, game.rolls().into()).unwrap()]
}

/// No game's bound may pass the plan of one that is as hard. Returns whether the game itself is closed.
fn check_changes(seed: u64) -> bool {
    let game = random_game(seed);
    let [bound, steps] = solved(&game);
    if bound < steps {
        return false;
    }
    for [own_bound, own_steps] in disguises(&game).iter().map(solved) {
        assert!(own_bound <= steps && steps <= own_steps, "seed {seed}");
    }
    assert!(easements(&game).iter().all(|easier| solved(easier)[0] <= steps), "seed {seed}");
    let cut_to = |steps: u64| {
        let rolls = game.rolls()[..steps as usize].into();
        solved(&Scenario::new(game.columns(), game.tiles().into(), game.costs(), rolls).unwrap())
    };
    assert!(cut_to(steps)[0] <= steps, "seed {seed}");
    assert_eq!(cut_to(steps - 1)[1], u64::MAX, "seed {seed}");
    true
}

#[test]
fn a_few_games_change_as_they_must() {
    assert!((0..3).all(check_changes));
}

#[test]
#[ignore = "slow"]
fn many_games_change_as_they_must() {
    let closed = (3..20).filter(|&seed| check_changes(seed)).count();
    assert!(closed >= 14, "{closed}");
}
