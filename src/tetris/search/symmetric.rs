//! Asks SAT for symmetric packings, in one frame after another.

use std::collections::BTreeSet;

use super::lns::Lns;
use super::restarts::Inbox;
use crate::engine::EngineKind;
use crate::run::{Context, Method, Question, Reply, Step, lock};
use crate::tetris::models::symmetric::{self, Symmetry};
use crate::tetris::prove::counting::is_open;
use crate::tetris::rules::frame::frames;
use crate::tetris::rules::shape::{Cell, neighbours};
use crate::tetris::{Packing, Piece, Pieces, Shape};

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
    pub(crate) tried: Vec<(Symmetry, Option<u64>)>,
    pub(crate) inbox: Inbox,
}

impl SymmetricSearch {
    /// The next symmetry to try for a half-perimeter from `lower` to below `best`, and its allowance.
    pub(crate) fn next(&self, pieces: &Pieces, lower: i32, best: i32) -> Option<(Symmetry, u64)> {
        let squarest = |semiperimeter: i32| {
            frames(pieces, semiperimeter)
                .take_while(|frame| frame.extra_runs == 0)
                .filter(|frame| is_open(*frame, pieces))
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
            .flat_map(|semiperimeter| {
                squarest(semiperimeter)
                    .flat_map(Symmetry::of)
                    .filter_map(with_allowance)
                    .take(FRAMES_PER_HALF)
            })
            .collect();
        // A roomy box has more staircases to choose from, so the tightest quarter turn goes first.
        let tightest = open.iter().find(|(symmetry, _)| symmetry.fold == 4).map(|&(symmetry, _)| symmetry);
        let handicap = |symmetry: Symmetry| match symmetry.fold {
            _ if Some(symmetry) == tightest => 1,
            4 => HANDICAP,
            _ => HANDICAP.pow((best - symmetry.frame.semiperimeter()) as u32),
        };
        open.into_iter().min_by_key(|&(symmetry, allowance)| allowance.saturating_mul(handicap(symmetry)))
    }
}

impl Method<Pieces> for SymmetricSearch {
    fn step(&mut self, context: &Context<Pieces>) -> Step {
        let pieces = context.case();
        let best = context.objective().unwrap_or(0);
        let Some((symmetry, allowance)) =
            self.next(pieces, (context.lower_bound() / 2) as i32, (best / 2) as i32)
        else {
            return Step::Wait;
        };
        let mut question = Question::new(symmetric::subproblem(symmetry), EngineKind::Sat, allowance);
        let reply = context.ask(&mut question);
        self.tried.retain(|(tried, _)| *tried != symmetry);
        self.tried.push((
            symmetry,
            matches!(reply, Reply::Undecided).then(|| allowance.saturating_mul(ALLOWANCE_GROWTH)),
        ));
        if let (Reply::Solved(values), Some(encoding)) = (reply, question.encoding()) {
            let placed = without_surplus(pieces, encoding.decoder.chosen(&values));
            let packing = Packing::of_pieces(placed.clone());
            let semiperimeter = (packing.perimeter() / 2) as i32;
            if placed.len() == pieces.total() as usize {
                context.offer(packing, "sat-symmetric");
            }
            *lock(&self.inbox) = Some(Lns::new(placed, semiperimeter, None));
        }
        // Each further shape multiplies the model, and gives the beams more to work with.
        Step::Continue { weight: 3.0 / pieces.shapes().count().pow(4) as f64 }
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
