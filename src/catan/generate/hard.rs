//! Families that are hard to close. Each takes away something that a solver might lean on.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::{Dice, FAMILIES, board_game, checked_side, cost, plant, reprice};
use crate::catan::{Scenario, Tile};
use crate::generate::{GenerateError, Rng, unknown_family};

type Variation = fn(&mut Scenario, &mut Rng);

pub(super) fn scenario(family: &str, size: Option<usize>, rng: &mut Rng) -> Result<Scenario, GenerateError> {
    let (side, step_count, values, vary): (_, _, _, Variation) = match family {
        "distinct" => (50, 100_000, 1, distinct),
        "roundrobin" => (20, 20_000, 1, round_robin),
        "wallpaper" => (30, 2000, 4, wallpaper),
        "quadrants" => (40, 10_000, 8, quadrants),
        "mines" => (60, 30_000, 200, mines),
        "ransom" => (6, 20_000, 6, |game, rng| ransom(game, 120, 200, rng)),
        "tithe" => (4, 100_000, 2, |game, rng| ransom(game, 5000, 20_000, rng)),
        "storms" => (30, 10_000, 4, storms),
        "teleport" => (60, 30_000, 200, |game, rng| reprice(game, 20..=50, 0..=0, 4, rng)),
        "roadsonly" => (25, 10_000, 20, roads_only),
        "marathon" => (30, 1_000_000, 30, |game, rng| reprice(game, 1000..=9000, 50..=300, 2, rng)),
        "plain" => (100, 100_000, 100, |game, rng| reprice(game, 50..=100, 1..=5, 4, rng)),
        "islet" => (2, 60_000, 2, |game, rng| ransom(game, 600, 300, rng)),
        "seasons" => (40, 20_000, 40, seasons),
        "archipelago" => (60, 10_000, 12, archipelago),
        "corridor" => (500, 50_000, 10, |game, rng| reprice(game, 100..=300, 0..=2, 3, rng)),
        _ => return Err(unknown_family(family, &FAMILIES)),
    };
    let side = checked_side(size, side)?;
    let mut game =
        board_game(if family == "corridor" { 2 } else { side }, side, step_count, Dice::Flat(values), rng);
    vary(&mut game, rng);
    Ok(game)
}

/// Each tile with its row and its column.
fn placed(game: &mut Scenario) -> impl Iterator<Item = (usize, usize, &mut Tile)> {
    let columns = game.columns;
    game.tiles.iter_mut().enumerate().map(move |(cell, tile)| (cell / columns, cell % columns, tile))
}

fn number_the_cells(game: &mut Scenario) -> i64 {
    for (tile, value) in game.tiles.iter_mut().zip(1..) {
        tile.value = value;
    }
    game.tiles.len() as i64
}

/// No two cells share a value, so luck alone tells the vertices apart.
fn distinct(game: &mut Scenario, rng: &mut Rng) {
    let values = number_the_cells(game);
    game.rolls.fill_with(|| rng.random_range(1..=values));
    reprice(game, 3..=8, 0..=1, 4, rng);
}

/// The cells take turns, so all inner vertices earn at the same rate.
fn round_robin(game: &mut Scenario, rng: &mut Rng) {
    let mut turns: Vec<i64> = (1..=number_the_cells(game)).collect();
    turns.shuffle(rng);
    game.rolls = turns.into_iter().cycle().take(game.rolls.len()).collect();
    reprice(game, 4..=9, 1..=1, 4, rng);
}

/// All inner vertices tie, and upgrades are too dear to use.
fn wallpaper(game: &mut Scenario, rng: &mut Rng) {
    for (row, column, tile) in placed(game) {
        let resource = row % 2 * 2 + column % 2;
        *tile = Tile { resource, value: resource as i64 + 1 };
    }
    reprice(game, 5..=15, 1..=3, 4, rng);
    game.upgrade_cost = cost(60..=90, rng);
}

/// The resources meet only in the centre, where the land is poorest.
fn quadrants(game: &mut Scenario, rng: &mut Rng) {
    let side = game.columns;
    for (row, column, tile) in placed(game) {
        tile.resource = 2 * row / side * 2 + 2 * column / side;
        let remoteness = (2 * row + 1).abs_diff(side) + (2 * column + 1).abs_diff(side);
        if !rng.random_bool(0.15 + 0.85 * remoteness as f64 / (2 * side) as f64) {
            tile.value = 0;
        }
    }
    reprice(game, 20..=40, 1..=2, 10, rng);
}

/// Poor land, with a rich mine of each resource near its own corner.
fn mines(game: &mut Scenario, rng: &mut Rng) {
    const FIRST_MINE: i64 = 201;
    let side = game.columns;
    for resource in 0..4 {
        let mut near_edge = |edge: usize| side / 20 + edge * side * 3 / 4 + rng.random_range(0..=side / 10);
        let corner = (near_edge(resource / 2), near_edge(resource % 2));
        plant(game, corner, 3, |_| Tile { resource, value: FIRST_MINE + resource as i64 });
    }
    for roll in &mut game.rolls {
        if rng.random_ratio(1, 5) {
            *roll = FIRST_MINE + rng.random_range(0..4);
        }
    }
    reprice(game, 30..=60, 1..=1, 20, rng);
}

/// Each building needs one unit of a resource that no cell has, so whole exchanges matter.
fn ransom(game: &mut Scenario, most: i64, rate: i64, rng: &mut Rng) {
    for tile in &mut game.tiles {
        tile.resource = rng.random_range(0..3);
    }
    reprice(game, most / 6..=most, 0..=most / 6, rate, rng);
    game.settlement_cost[3] = 1;
    game.upgrade_cost[3] = 1;
    game.road_cost[3] = 0;
}

/// One district at a time is rolled, for a while.
fn storms(game: &mut Scenario, rng: &mut Rng) {
    let across = game.columns.div_ceil(5);
    for (row, column, tile) in placed(game) {
        tile.value += 4 * (row / 5 * across + column / 5) as i64;
    }
    let mut rolls = &mut game.rolls[..];
    while !rolls.is_empty() {
        let district = rng.random_range(0..across * across) as i64;
        let (storm, later) = rolls.split_at_mut(rolls.len().min(rng.random_range(10..=30)));
        for roll in storm {
            *roll += 4 * district;
        }
        rolls = later;
    }
    reprice(game, 15..=25, 0..=1, 3, rng);
}

/// Settlements are free, so the shape of the roads is everything.
fn roads_only(game: &mut Scenario, rng: &mut Rng) {
    reprice(game, 80..=120, 10..=20, 4, rng);
    game.settlement_cost = [0; 4];
}

/// Each resource comes in only during its own season, so waiting competes with exchanging at every build.
fn seasons(game: &mut Scenario, rng: &mut Rng) {
    const SEASON: usize = 150;
    for tile in &mut game.tiles {
        tile.value += 40 * tile.resource as i64;
    }
    for (step, roll) in game.rolls.iter_mut().enumerate() {
        *roll += 40 * (step / SEASON % 4) as i64;
    }
    reprice(game, 15..=40, 0..=2, 3, rng);
}

/// Many small islands, about equally rich and cheap to join, so that no geometry is obviously best.
fn archipelago(game: &mut Scenario, rng: &mut Rng) {
    for tile in &mut game.tiles {
        tile.value = 0;
    }
    let side = game.columns;
    for _ in 0..=side {
        let corner = (rng.random_range(0..side), rng.random_range(0..side));
        plant(game, corner, 2, |_| Tile {
            resource: rng.random_range(0..4),
            value: rng.random_range(1..=12),
        });
    }
    reprice(game, 30..=60, 1..=1, 5, rng);
}
