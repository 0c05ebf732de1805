//! Outlines, their words and their scores, straight from the definitions.

use std::collections::BTreeSet;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::super::automaton::Direction;
use super::super::score::{Score, Value};
use crate::generate::Rng;
use crate::tetris::Cell;
use crate::tetris::rules::shape::neighbours;

pub(super) type Region = BTreeSet<Cell>;

fn at_origin(cells: impl Iterator<Item = Cell> + Clone) -> Region {
    let (left, top) =
        cells.clone().fold((i32::MAX, i32::MAX), |(left, top), (x, y)| (left.min(x), top.min(y)));
    cells.map(|(x, y)| (x - left, y - top)).collect()
}

/// Each way to join a tile to the region along an edge.
fn additions(region: &Region, tile: &[Cell]) -> Vec<Region> {
    let rim: Region = region.iter().flat_map(|&cell| neighbours(cell)).collect();
    let over = |(x, y): Cell, (dx, dy): Cell| tile.iter().map(move |cell| (cell.0 + x - dx, cell.1 + y - dy));
    let places = rim.iter().flat_map(|&cell| tile.iter().map(move |&own| over(cell, own)));
    let free = places.filter(|place| place.clone().all(|cell| !region.contains(&cell)));
    free.map(|place| at_origin(place.chain(region.iter().copied()))).collect()
}

/// Every connected packing of up to this many tiles.
pub(super) fn all_packings(tiles: &[Vec<Cell>], most: usize) -> BTreeSet<Region> {
    let mut all = BTreeSet::from_iter(tiles.iter().map(|tile| at_origin(tile.iter().copied())));
    for _ in 1..most {
        let grown = all.iter().flat_map(|region| tiles.iter().flat_map(|tile| additions(region, tile)));
        all.extend(Vec::from_iter(grown));
    }
    all
}

/// A connected packing of these tiles. Each takes the best of some random places, so more of those leave fewer holes.
pub(super) fn random_packing(tiles: &[Vec<Cell>], rng: &mut Rng) -> Region {
    let tries = *[1, 4, 30].choose(rng).unwrap();
    tiles[1..].iter().fold(at_origin(tiles[0].iter().copied()), |region, tile| {
        let options = additions(&region, tile);
        let drawn = (0..tries).map(|_| &options[rng.random_range(..options.len())]);
        drawn.min_by_key(|region| perimeter(region)).unwrap().clone()
    })
}

pub(super) fn perimeter(region: &Region) -> i32 {
    region.iter().flat_map(|&cell| neighbours(cell)).filter(|cell| !region.contains(cell)).count() as i32
}

/// The outer boundary, clockwise, from just after its first edge on the left side.
pub(super) struct Outline {
    pub(super) width: i32,
    pub(super) height: i32,
    pub(super) steps: Vec<(Cell, Direction)>,
}

impl Outline {
    pub(super) fn of(region: &Region) -> Self {
        let is_covered = |(x, y): Cell, way: usize| {
            let (dx, dy) = [(0, 0), (-1, 0), (-1, -1), (0, -1)][way % 4];
            region.contains(&(x + dx, y + dy))
        };
        let start = *region.iter().rfind(|cell| cell.0 == 0).unwrap();
        let (mut point, mut heading, mut steps) = (start, Direction::Up, Vec::new());
        while steps.is_empty() || (point, heading) != (start, Direction::Up) {
            // Turning left where it can, it passes by a cell that is pinched off.
            let ways = [3, 4, 5].map(|turn| heading as usize + turn);
            let way = ways.into_iter().find(|&way| is_covered(point, way) && !is_covered(point, way - 1));
            heading = Direction::ALL[way.unwrap() % 4];
            steps.push((point, heading));
            point = (point.0 + heading.offset().0, point.1 + heading.offset().1);
        }
        let (width, height) = region.iter().fold((0, 0), |(w, h), &(x, y)| (w.max(x + 1), h.max(y + 1)));
        Self { width, height, steps }
    }

    pub(super) fn area(&self) -> i32 {
        self.steps.iter().map(|&((x, _), heading)| x * heading.offset().1).sum()
    }

    /// Of the vertical edges, and of the horizontal ones.
    pub(super) fn words(&self) -> [Vec<i32>; 2] {
        let mut words = [Vec::new(), Vec::new()];
        for &((x, y), heading) in &self.steps {
            match heading.offset() {
                (0, down) => words[0].push(x + y + down.min(0)),
                (right, _) => words[1].push(x + right.min(0) - y + self.height),
            }
        }
        words
    }
}

pub(super) fn random_score(letters: i32, rng: &mut Rng) -> Score {
    Score::from_halves::<()>(letters as usize, || Ok(rng.random_range(-9..=9))).unwrap()
}

/// The longest stretches of a cyclic word in which each letter goes with the next.
fn stretches(word: &[i32], go_together: impl Fn(&i32, &i32) -> bool) -> Vec<Vec<i32>> {
    let start =
        (0..word.len()).find(|&at| !go_together(&word[(at + word.len() - 1) % word.len()], &word[at]));
    let (front, back) = word.split_at(start.unwrap_or(0));
    [back, front].concat().chunk_by(go_together).map(Vec::from).collect()
}

/// The score Q and the number of zero runs. Nothing if there are fewer than two runs.
pub(super) fn score_and_zeros(word: &[i32], score: &Score) -> Option<(i32, i32)> {
    let odd_rows = stretches(word, |one, next| one == next).into_iter().filter(|row| row.len() % 2 == 1);
    let kept = Vec::from_iter(odd_rows.map(|row| row[0]));
    let value = |run: Vec<i32>| {
        let sum = run.iter().rev().fold(0, |rest, letter| letter - rest);
        if run.len() % 2 == 1 { Value::Point(sum) } else { Value::Shift(-sum.signum()) }
    };
    let runs = Vec::from_iter(stretches(&kept, |one, next| (one - next) % 2 == 0).into_iter().map(value));
    let terms = runs.iter().zip(runs.iter().cycle().skip(1)).map(|(&x, &y)| score.of_neighbours(x, y));
    (runs.len() >= 2)
        .then(|| (terms.sum(), runs.iter().filter(|&&run| run == Value::Shift(0)).count() as i32))
}

/// Q + Dz, or 2D for a word with fewer than two runs.
pub(super) fn due(word: &[i32], score: &Score, defect: i32) -> i32 {
    score_and_zeros(word, score).map_or(2 * defect, |(sum, zeros)| sum + defect * zeros)
}

/// The least cost of non-crossing blocks for a word.
pub(super) fn least_cost(word: &[i32]) -> i32 {
    let mut of_span = vec![vec![0; word.len() + 1]; word.len() + 1];
    for first in (0..word.len()).rev() {
        // For each last letter of the first letter's block: whether it is odd, its sum, and the cost within it.
        let mut blocks = vec![BTreeSet::new(); word.len()];
        blocks[first].insert((true, word[first], 0));
        for last in (first + 1..word.len()).filter(|&last| (word[last] - word[first]) % 2 == 0) {
            let longer = (first..last).flat_map(|before| {
                let between = of_span[before + 1][last];
                let extended = move |&(is_odd, sum, cost): &(bool, i32, i32)| {
                    (!is_odd, if is_odd { sum - word[last] } else { sum + word[last] }, cost + between)
                };
                blocks[before].iter().map(extended)
            });
            let mut longer = Vec::from_iter(longer);
            longer.sort_unstable();
            longer.dedup_by_key(|&mut (is_odd, sum, _)| (is_odd, sum));
            blocks[last] = longer.into_iter().collect();
        }
        let own =
            |&(is_odd, sum, cost): &(bool, i32, i32)| cost + if is_odd { 1 } else { 2 * i32::from(sum != 0) };
        let of_block = Vec::from_iter(blocks.iter().map(|options| options.iter().map(own).min()));
        let up_to = |end: usize| {
            (first..end).filter_map(|last| Some(of_block[last]? + of_span[last + 1][end])).min().unwrap_or(0)
        };
        of_span[first] = (0..=word.len()).map(up_to).collect();
    }
    of_span[0][word.len()]
}
