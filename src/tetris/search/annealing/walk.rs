//! A walk: a board with a price for each shape, which feedback moves until the counts are the case's.

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::board::Board;
use super::params::{CELL, PARAMS};
use super::retile::retile;
use super::sites::{Price, Prices};
use crate::generate::Rng;
use crate::tetris::{Pieces, Shape};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct Walk {
    pub(super) board: Board,
    /// By shape, in cells.
    prices: [f64; 7],
}

/// The shape that has no price, and takes up what room the others leave.
fn main_shape(pieces: &Pieces) -> Shape {
    let commonest = |shapes: &[Shape]| shapes.iter().copied().max_by_key(|&shape| pieces.count(shape));
    let skew = commonest(&[Shape::S, Shape::Z]).filter(|&skew| 4 * pieces.count(skew) >= pieces.total());
    skew.or(commonest(&Shape::ALL)).unwrap_or(Shape::O)
}

impl Walk {
    /// Among S or Z any other piece is a help, and the rarer it is the more it is worth.
    pub(super) fn on(board: Board, pieces: &Pieces) -> Self {
        let main = main_shape(pieces);
        let mut prices = [0.0; 7];
        for shape in pieces.shapes().filter(|&shape| shape != main && main.is_skew()) {
            let ratio = f64::from(pieces.count(shape)) / f64::from(pieces.count(main));
            let help = match shape {
                Shape::L | Shape::J | Shape::T => 3.0,
                Shape::I => 2.25,
                _ => 1.5,
            };
            prices[shape as usize] =
                PARAMS.most_price.min(help * (1.0 - 0.8 * ratio.min(1.0)) / ratio.sqrt());
        }
        Self { board, prices }
    }

    /// Moves the prices, and tiles one band again. Returns the work that it took.
    pub(super) fn step(&mut self, pieces: &Pieces, temperature: f64, rng: &mut Rng) -> u64 {
        let in_units = |cells: f64| (cells * f64::from(CELL)) as i32;
        let filled = f64::from(self.board.piece_count()) / f64::from(pieces.total());
        let main = main_shape(pieces);
        let mut prices: Prices = [None; 7];
        for shape in pieces.shapes() {
            // While the box fills, each shape keeps in step with the others.
            let needed = f64::from(pieces.count(shape));
            let wanted = (needed * (filled + 0.1).min(1.0)).round();
            let mut price = Price { wanted: wanted as u32, ..Price::default() };
            if shape != main {
                let surplus = f64::from(self.board.counts()[shape as usize]) - wanted;
                let own = &mut self.prices[shape as usize];
                *own = (*own + PARAMS.price_step * surplus.clamp(-3.0, 3.0))
                    .clamp(-PARAMS.most_price, PARAMS.most_price);
                price.cost = in_units(*own);
                // Once there are enough pieces, only the counts are left to get right.
                price.kink = in_units(PARAMS.kink / needed.sqrt() * if filled >= 1.0 { 3.0 } else { 1.0 });
            }
            prices[shape as usize] = Some(price);
        }
        retile(&mut self.board, &prices, in_units(temperature), rng)
    }

    pub(super) fn has_enough(&self, pieces: &Pieces) -> bool {
        self.board.counts().iter().zip(pieces.counts()).all(|(&own, needed)| own >= needed)
    }

    /// About the semiperimeter that it would take to get the counts right.
    pub(super) fn merit(&self, pieces: &Pieces) -> f64 {
        let main = main_shape(pieces);
        let missing = |shape: Shape| {
            let needed = f64::from(pieces.count(shape));
            let surplus = f64::from(self.board.counts()[shape as usize]) - needed;
            // A helpful piece that must go takes several of the main shape with it.
            let loss = (1.5 + 12.0 / (needed + 1.0).sqrt())
                * if matches!(shape, Shape::L | Shape::J) { 2.0 } else { 1.0 };
            if surplus < 0.0 || shape == main { -surplus } else { surplus * loss }
        };
        let missing_share = pieces.shapes().map(missing).sum::<f64>() / f64::from(pieces.total());
        f64::from(self.board.extra_runs()) + f64::from(self.board.sides()) * (1.0 + missing_share / 2.0)
    }

    /// Adds or cuts one line at a time, on the side that keeps most pieces and leaves the box nearest a square.
    pub(super) fn resize(&mut self, sides: i32, pieces: &Pieces, rng: &mut Rng) -> u64 {
        let mut work = 0;
        while self.board.sides() != sides {
            let change = (sides - self.board.sides()).signum();
            let (Board { width, height, .. }, placed) = (&self.board, self.board.pieces());
            let of_side = |(across, is_at_start): (i32, bool)| {
                let (right, down) = (change * across, change * (1 - across));
                let shift = if is_at_start { (right, down) } else { (0, 0) };
                let board = Board::holding(
                    width + right,
                    height + down,
                    placed.iter().map(|piece| piece.shifted(shift)),
                );
                let lacks_room = (board.width / 2) * (board.height / 2) < pieces.on_lattice() as i32;
                let value = f64::from(board.piece_count())
                    - 0.25 * f64::from((board.width - board.height).pow(2))
                    + rng.random_range(0.0..4.0)
                    - if lacks_room { 50.0 } else { 0.0 };
                (value, board)
            };
            let choices = [(0, false), (0, true), (1, false), (1, true)].map(of_side);
            let best = choices.into_iter().max_by(|one, other| one.0.total_cmp(&other.0));
            self.board = best.expect("a box has sides").1;
            work += placed.len() as u64 / 4;
        }
        work
    }
}
