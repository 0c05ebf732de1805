//! Asks SAT for symmetric packings, in one frame after another.

use std::collections::BTreeSet;

use crate::engine::{Engine, Proved};
use crate::run::Context;
use crate::tetris::models::symmetric::{SymmetricModel, Symmetry};
use crate::tetris::prove::counting::frames;
use crate::tetris::rules::shape::{Cell, neighbours};
use crate::tetris::{Piece, Pieces, Shape};

/// The model of a larger box takes SAT too long.
const MAX_CELLS: i32 = 3000;
/// A symmetry's first allowance of work, and the factor by which each later one grows.
const FIRST_ALLOWANCE: u64 = 500_000;
const ALLOWANCE_GROWTH: u64 = 4;
/// The frames tried are the squarest few of each of the next few half-perimeters.
const FRAMES_PER_HALF: usize = 2;
const HALVES: i32 = 8;
/// A less promising symmetry waits until a better one has had this many times its work.
const HANDICAP: u64 = 8;

#[derive(Debug, Default)]
pub(crate) struct SymmetricSearch {
    /// The symmetries that have been tried, each with its next allowance unless it is settled.
    tried: Vec<(Symmetry, Option<u64>)>,
}

impl SymmetricSearch {
    /// The next symmetry to try for a half-perimeter from `lower` to below `best`, and its allowance.
    pub(crate) fn next(&self, pieces: &Pieces, lower: i32, best: i32) -> Option<(Symmetry, u64)> {
        let squarest = |half: i32| {
            frames(pieces, half)
                .take_while(|frame| frame.gaps == 0)
                .filter(|frame| frame.ruled_out_by(pieces).is_none())
        };
        let halves = (lower.max(best - HALVES)..best).filter(|_| pieces.area() <= MAX_CELLS);
        let with_allowance = |symmetry| {
            Some((
                symmetry,
                self.tried
                    .iter()
                    .find(|(tried, _)| *tried == symmetry)
                    .map_or(Some(FIRST_ALLOWANCE), |&(_, next)| next)?,
            ))
        };
        let open: Vec<_> = halves
            .flat_map(|half| {
                squarest(half).flat_map(Symmetry::of).filter_map(with_allowance).take(FRAMES_PER_HALF)
            })
            .collect();
        // A roomy box has more staircases to choose from, so the tightest quarter turn goes first.
        let tightest = open.iter().find(|(symmetry, _)| symmetry.fold == 4).map(|&(symmetry, _)| symmetry);
        let handicap = |symmetry: Symmetry| match symmetry.fold {
            _ if Some(symmetry) == tightest => 1,
            4 => HANDICAP,
            _ => HANDICAP.pow((best - symmetry.frame.half()) as u32),
        };
        open.into_iter().min_by_key(|&(symmetry, allowance)| allowance.saturating_mul(handicap(symmetry)))
    }

    /// Tries one symmetry. Returns some of the case's pieces, or all, in its frame.
    pub(crate) fn attempt(
        &mut self,
        context: &Context<Pieces>,
        symmetry: Symmetry,
        allowance: u64,
    ) -> Option<Vec<Piece>> {
        let pieces = context.case();
        let encoding = SymmetricModel::new(pieces, pieces.filler(), symmetry);
        let verdict =
            context.solve(Engine::Sat, &encoding.model, &context.stop.or_after(allowance), &mut |_| {});
        let is_open = verdict
            .as_ref()
            .is_some_and(|verdict| verdict.proved == Proved::Nothing && verdict.solution.is_none());
        self.tried.retain(|(tried, _)| *tried != symmetry);
        self.tried.push((symmetry, is_open.then(|| allowance.saturating_mul(ALLOWANCE_GROWTH))));
        Some(without_surplus(pieces, encoding.decode(&verdict?.solution?)))
    }
}

/// Takes out the pieces that are too many, the most exposed first.
fn without_surplus(pieces: &Pieces, mut placed: Vec<Piece>) -> Vec<Piece> {
    let mut covered: BTreeSet<Cell> = placed.iter().flat_map(|piece| piece.cells()).collect();
    loop {
        let counts =
            Shape::ALL.map(|shape| placed.iter().filter(|piece| piece.shape() == shape).count() as u32);
        let surplus = (0..placed.len())
            .filter(|&index| counts[placed[index].shape() as usize] > pieces.count(placed[index].shape()));
        let exposure = |&index: &usize| {
            placed[index]
                .cells()
                .into_iter()
                .flat_map(neighbours)
                .filter(|cell| !covered.contains(cell))
                .count()
        };
        let Some(index) = surplus.max_by_key(exposure) else { return placed };
        placed.swap_remove(index).cells().iter().for_each(|cell| _ = covered.remove(cell));
    }
}
