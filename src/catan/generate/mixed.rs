//! Maps whose traits are drawn independently, so that each seed is a family of its own.

use rand::RngExt;
use rand::distr::Distribution;
use rand::distr::weighted::WeightedIndex;
use rand::seq::IndexedRandom;

use super::checked_side;
use crate::catan::{Scenario, Stock, Tile};
use crate::generate::{GenerateError, Rng};

const SIDES: [usize; 8] = [5, 8, 10, 15, 20, 30, 50, 100];
const OBLONGS: [(usize, usize); 4] = [(3, 4), (1, 300), (2, 100), (5, 60)];
const STEP_COUNT: usize = 60_000;

fn one_of<T: Copy>(options: &[T], rng: &mut Rng) -> T {
    *options.choose(rng).expect("there are options")
}

/// The row and the column of each cell, in reading order.
type Cells = [(usize, usize)];

pub(super) fn scenario(size: Option<usize>, rng: &mut Rng) -> Result<Scenario, GenerateError> {
    let shapes = [&SIDES.map(|side| (side, side))[..], &OBLONGS].concat();
    let (mut rows, mut columns) = one_of(&shapes, rng);
    if size.is_some() {
        columns = checked_side(size, columns)?;
        rows = columns;
    }
    let cells = Vec::from_iter((0..rows * columns).map(|cell| (cell / columns, cell % columns)));
    let (value_count, dearest) = (one_of(&[2, 6, 11, 30, 100], rng), one_of(&[3, 10, 30, 100], rng));
    let dearest_road = (dearest / one_of(&[1, 5, 30], rng)).max(1);
    let land = resources(&cells, rng).into_iter().zip(values(&cells, value_count, rng));
    Ok(Scenario {
        columns,
        tiles: land.map(|(resource, value)| Tile { resource, value: value as i64 }).collect(),
        settlement_cost: cost(dearest, rng),
        upgrade_cost: cost(dearest, rng),
        road_cost: cost(dearest_road, rng),
        rate: one_of(&[2, 3, 4, 4, 10, 30], rng),
        rolls: rolls(value_count, rng).into_iter().map(|roll| roll as i64).collect(),
    })
}

fn cost(dearest: i64, rng: &mut Rng) -> Stock {
    [(); 4].map(|()| if rng.random_ratio(1, 4) { 0 } else { rng.random_range(1..=dearest) })
}

/// Per cell, the label of the nearest of some random centres. Each label has one.
fn patches(cells: &Cells, labels: Vec<usize>, rng: &mut Rng) -> Vec<usize> {
    let centres = Vec::from_iter(labels.into_iter().map(|label| (one_of(cells, rng), label)));
    let nearest = |&(row, column): &(usize, usize)| {
        let distances = centres
            .iter()
            .map(|&(centre, label)| (row.abs_diff(centre.0) + column.abs_diff(centre.1), label));
        distances.min().map_or(0, |(_, label)| label)
    };
    cells.iter().map(nearest).collect()
}

/// In patches, in stripes, with one that is rare, only two, or all four scattered.
fn resources(cells: &Cells, rng: &mut Rng) -> Vec<usize> {
    let (layout, width) = (rng.random_range(0..5), rng.random_range(1..=5));
    if layout == 0 {
        return patches(cells, (0..rng.random_range(4..=12)).map(|patch| patch % 4).collect(), rng);
    }
    let resource = |&(_, column): &(usize, usize)| match layout {
        1 => column / width % 4,
        2 => rng.random_range(0..=30) / 10,
        3 => rng.random_range(0..2),
        _ => rng.random_range(0..4),
    };
    cells.iter().map(resource).collect()
}

/// In patches, in a desert, on a slope, periodic, or scattered. No roll is 0.
fn values(cells: &Cells, count: usize, rng: &mut Rng) -> Vec<usize> {
    let layout = rng.random_range(0..5);
    if layout == 0 {
        return patches(
            cells,
            (0..rng.random_range(5..=30)).map(|_| rng.random_range(1..=count)).collect(),
            rng,
        );
    }
    let diagonals = cells.last().map_or(1, |(row, column)| row + column + 1);
    let value = |&(row, column): &(usize, usize)| match layout {
        1 if rng.random_ratio(7, 10) => 0,
        2 => 1 + (row + column) * count / diagonals,
        3 => 1 + (3 * row + column) % count,
        _ => rng.random_range(1..=count),
    };
    cells.iter().map(value).collect()
}

/// The mean of two dice, by Zipf's law, in a cycle, in spells, drifting, or uniform.
fn rolls(count: usize, rng: &mut Rng) -> Vec<usize> {
    let (process, mut latest) = (rng.random_range(0..6), 0);
    let zipf =
        WeightedIndex::new((1..=count).map(|rank| 1.0 / rank as f64)).expect("the weights are positive");
    let roll = |step: usize| {
        latest = match process {
            0 => rng.random_range(0..count).midpoint(rng.random_range(0..count)),
            1 => zipf.sample(rng),
            2 => step % count,
            3 if rng.random_ratio(9, 10) => latest,
            4 => (step / 40 + rng.random_range(0..3)) % count,
            _ => rng.random_range(0..count),
        };
        1 + latest
    };
    (0..STEP_COUNT).map(roll).collect()
}
