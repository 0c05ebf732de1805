//! Random games. The families are invented: the contest's own inputs are not available.

mod hard;
mod mixed;

use std::ops::RangeInclusive;

use rand::RngExt;

use super::{MAX_CELLS, Scenario, Stock, Tile};
use crate::generate::{Generate, GenerateError, Rng, checked_size, seeded};

const FAMILIES: [&str; 33] = [
    "classic",
    "tiny",
    "strip",
    "mono",
    "scarce",
    "notrade",
    "dearroads",
    "freeroads",
    "oases",
    "villages",
    "midcost",
    "bigdice",
    "bigcost",
    "wide",
    "jackpot",
    "infeasible",
    "distinct",
    "roundrobin",
    "wallpaper",
    "quadrants",
    "mines",
    "ransom",
    "tithe",
    "storms",
    "teleport",
    "roadsonly",
    "marathon",
    "plain",
    "islet",
    "seasons",
    "archipelago",
    "corridor",
    "mixed",
];

#[derive(Clone, Copy)]
enum Dice {
    /// The sum of two dice. No cell shows a 7.
    Pair,
    /// Each number from 1 to this alike.
    Flat(i64),
}

impl Generate for Scenario {
    const FAMILIES: &'static [&'static str] = &FAMILIES;

    fn generate(family: &str, size: Option<usize>, seed: u64) -> Result<Vec<Self>, GenerateError> {
        Ok(vec![scenario(family, size, &mut seeded(seed))?])
    }
}

pub(crate) fn scenario(family: &str, size: Option<usize>, rng: &mut Rng) -> Result<Scenario, GenerateError> {
    let (side, step_count, dice) = match family {
        "classic" => (5, 300, Dice::Pair),
        "tiny" => (rng.random_range(2..=3), rng.random_range(20..=40), Dice::Flat(rng.random_range(1..=3))),
        "strip" => (40, 500, Dice::Pair),
        "mono" => (12, 1000, Dice::Flat(20)),
        "scarce" => (8, 600, Dice::Pair),
        "notrade" => (15, 600, Dice::Pair),
        "dearroads" => (20, 1000, Dice::Pair),
        "freeroads" => (20, 1000, Dice::Flat(30)),
        "oases" => (40, 3000, Dice::Flat(6)),
        "villages" => (12, 600, Dice::Pair),
        "midcost" => (12, 10_000, Dice::Pair),
        "bigdice" => (100, 500, Dice::Pair),
        "bigcost" => (10, 100_000, Dice::Pair),
        "wide" => (100, 20_000, Dice::Flat(1000)),
        "jackpot" => (60, 3000, Dice::Flat(100)),
        "infeasible" => (6, 30, Dice::Pair),
        "mixed" => return mixed::scenario(size, rng),
        _ => return hard::scenario(family, size, rng),
    };
    let side = checked_side(size, side)?;
    let rows = match family {
        "strip" => 1,
        "tiny" => 2,
        _ => side,
    };
    let mut game = board_game(rows, side, step_count, dice, rng);
    vary(&mut game, family, rng);
    Ok(game)
}

fn checked_side(size: Option<usize>, default: usize) -> Result<usize, GenerateError> {
    checked_size(size.unwrap_or(default), MAX_CELLS.isqrt(), "cells a side")
}

/// A random map with the board game's costs.
fn board_game(rows: usize, columns: usize, step_count: usize, dice: Dice, rng: &mut Rng) -> Scenario {
    let tile = |_| {
        let value = match dice {
            Dice::Pair => [2, 3, 4, 5, 6, 8, 9, 10, 11, 12][rng.random_range(0..10)],
            Dice::Flat(top) => rng.random_range(1..=top),
        };
        Tile { resource: rng.random_range(0..4), value }
    };
    let tiles = (0..rows * columns).map(tile).collect();
    let roll = |_| match dice {
        Dice::Pair => rng.random_range(1..=6) + rng.random_range(1..=6),
        Dice::Flat(top) => rng.random_range(1..=top),
    };
    let rolls = (0..step_count).map(roll).collect();
    Scenario {
        columns,
        tiles,
        settlement_cost: [1; 4],
        upgrade_cost: [0, 0, 2, 3],
        road_cost: [1, 1, 0, 0],
        rate: 4,
        rolls,
    }
}

fn vary(game: &mut Scenario, family: &str, rng: &mut Rng) {
    match family {
        "tiny" => {
            let rate = rng.random_range(1..=4);
            reprice(game, 0..=2, 0..=1, rate, rng);
        }
        "mono" => {
            game.tiles.iter_mut().for_each(|tile| tile.resource = 0);
            (game.settlement_cost, game.upgrade_cost, game.road_cost) =
                ([8, 0, 0, 0], [10, 0, 0, 0], [2, 0, 0, 0]);
        }
        "scarce" => {
            game.tiles.iter_mut().for_each(|tile| tile.resource = rng.random_range(0..17) / 8);
            game.rate = 3;
        }
        "notrade" => game.rate = 1_000_000_000,
        "dearroads" => game.road_cost = cost(3..=5, rng),
        "freeroads" => reprice(game, 2..=4, 0..=0, 4, rng),
        "oases" => {
            plant_oases(game, rng);
            reprice(game, 8..=14, 1..=1, 6, rng);
        }
        "villages" => game.upgrade_cost = [8; 4],
        "midcost" => reprice(game, 10..=60, 1..=8, 3, rng),
        "bigcost" => reprice(game, 500..=2000, 50..=300, 4, rng),
        "wide" => game.rate = 3,
        "jackpot" => {
            plant_jackpots(game, rng);
            reprice(game, 4..=6, 1..=1, 4, rng);
        }
        "infeasible" => {
            game.tiles.iter_mut().for_each(|tile| tile.resource = rng.random_range(0..3));
            game.rate = 6;
        }
        _ => {}
    }
}

fn cost(range: RangeInclusive<i64>, rng: &mut Rng) -> Stock {
    [(); 4].map(|()| rng.random_range(range.clone()))
}

fn reprice(
    game: &mut Scenario,
    building: RangeInclusive<i64>,
    road: RangeInclusive<i64>,
    rate: i64,
    rng: &mut Rng,
) {
    (game.settlement_cost, game.upgrade_cost) = (cost(building.clone(), rng), cost(building, rng));
    (game.road_cost, game.rate) = (cost(road, rng), rate);
}

/// Sets a square block of cells on a square map. It wraps round at the edges.
fn plant(game: &mut Scenario, (top, left): (usize, usize), size: usize, mut tile: impl FnMut(usize) -> Tile) {
    let side = game.columns;
    (0..size * size).for_each(|cell| {
        game.tiles[(top + cell / size) % side * side + (left + cell % size) % side] = tile(cell)
    });
}

/// Eight fertile patches of one resource each, in a desert.
fn plant_oases(game: &mut Scenario, rng: &mut Rng) {
    game.tiles.iter_mut().for_each(|tile| tile.value = 0);
    for patch in 0..8 {
        let room = game.columns.saturating_sub(3);
        let corner = (rng.random_range(0..=room), rng.random_range(0..=room));
        plant(game, corner, 3, |_| Tile { resource: patch % 4, value: rng.random_range(1..=6) });
    }
}

/// A chain of blocks that each pay in one short burst of rolls.
fn plant_jackpots(game: &mut Scenario, rng: &mut Rng) {
    let (mut top, mut left) = (game.columns / 2 + 12, rng.random_range(0..=game.columns / 2));
    for link in 0..5 {
        let value = 101 + link as i64;
        plant(game, (top, left), 2, |resource| Tile { resource, value });
        game.rolls[40 * link + rng.random_range(10..=25)..][..14].fill(value);
        (top, left) = (top + rng.random_range(0..=6) - 3, left + rng.random_range(3..=5));
    }
}
