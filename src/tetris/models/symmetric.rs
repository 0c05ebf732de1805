//! The model that fills all or part of a box, perhaps so that turns map the packing to itself. See
//! models/tetris-symmetric.md.
//!
//! It is a guess, so it gives answers and never a bound. With so few variables, SAT finds patterns that
//! span the whole box, which a beam cannot foresee.

use rustc_hash::FxHashMap;

use super::placements::{Placements, by_region, count_name};
use crate::model::{Encoding, Kind, Model, Subproblem, SubproblemName, Sum, Var, name};
use crate::tetris::rules::symmetry::Symmetry;
use crate::tetris::{Cell, Piece, Pieces, Shape};

pub(super) const FAMILY: &str = "symmetric";
/// A loose packing may have one more of a shape for every this many of it, or of all shapes. Local search can
/// mend that, and SAT finds such a packing much sooner.
const PIECES_PER_SURPLUS: u32 = 5;
const ALL_PIECES_PER_SURPLUS: u32 = 20;

/// What may become of a cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Fate {
    /// It stays as it is: under a piece that is kept, or open at the centre.
    Kept,
    Empty,
    Covered,
    Either,
}

/// What is to be filled, and with what. All of it must have the symmetry.
#[derive(Debug, Clone)]
pub(crate) struct Refill {
    pub(crate) symmetry: Symmetry,
    /// Per cell in reading order.
    pub(crate) fates: Vec<Fate>,
    /// The pieces that may be placed, each with its orbit.
    pub(crate) candidates: Vec<Piece>,
    /// Per shape, the most that may be placed, if that is limited. A piece at the centre is not counted.
    pub(crate) most_pieces: [Option<i32>; 7],
    /// In the whole box.
    pub(crate) most_empties: i32,
}

impl Refill {
    /// The whole box, with at least the pieces' area. The filler makes up for what the others leave.
    pub(crate) fn loose(pieces: &Pieces, symmetry: Symmetry) -> Self {
        let is_in_play = |shape| shape == pieces.filler() || pieces.count(shape) as i32 >= symmetry.fold;
        let most = |shape| {
            pieces.count(shape)
                + (pieces.count(shape) / PIECES_PER_SURPLUS).max(pieces.total() / ALL_PIECES_PER_SURPLUS)
        };
        let fate = |cell| if symmetry.centre() == Some(cell) { Fate::Kept } else { Fate::Either };
        Self {
            symmetry,
            fates: symmetry.frame.cells().map(fate).collect(),
            candidates: symmetry.frame.placements(pieces).filter(|piece| is_in_play(piece.shape())).collect(),
            most_pieces: Shape::ALL.map(|shape| (shape != pieces.filler()).then(|| most(shape) as i32)),
            most_empties: symmetry.frame.slack(pieces),
        }
    }

    /// It depends on a packing of the search, so its name cannot rebuild it.
    pub(crate) fn subproblem(self, family: &str) -> Subproblem<Pieces, Placements> {
        restriction(family, self.symmetry, self.candidates.len() as u64, move |pieces| self.build(pieces))
    }

    pub(super) fn build(&self, pieces: &Pieces) -> Encoding<Placements> {
        let choices = vec![Vec::new(); self.fates.len()];
        let mut builder = Builder { refill: self, model: Model::satisfying(), choices };
        let empties = builder.cut_corners();
        let placements = builder.place_orbits(pieces).with_empties(empties);
        builder.cover_cells();
        Encoding { model: builder.model, decoder: placements }
    }
}

/// The subproblem of [`Refill::loose`]. Nothing is built until it is encoded.
pub(crate) fn subproblem(pieces: &Pieces, symmetry: Symmetry) -> Subproblem<Pieces, Placements> {
    let orientations = pieces.orientations().count() as u64;
    let candidates = orientations * (symmetry.frame.width * symmetry.frame.height) as u64;
    restriction(FAMILY, symmetry, candidates, move |pieces| Refill::loose(pieces, symmetry).build(pieces))
}

fn restriction(
    family: &str,
    Symmetry { frame, fold }: Symmetry,
    candidates: u64,
    build: impl Fn(&Pieces) -> Encoding<Placements> + Send + 'static,
) -> Subproblem<Pieces, Placements> {
    let name = SubproblemName::new(family, [frame.width, frame.height, fold].map(|number| number as u64));
    let size = 5 * candidates + 24 * (frame.width * frame.height) as u64;
    Subproblem::part(name, Kind::Restriction, frame.perimeter(), size, build)
}

struct Builder<'a> {
    refill: &'a Refill,
    model: Model,
    /// Per leader, the variables that decide it.
    choices: Vec<Vec<Var>>,
}

impl Builder<'_> {
    /// The empty cells are a staircase at each corner. Returns those that are not yet known to be empty.
    fn cut_corners(&mut self) -> Vec<(Cell, Var)> {
        let Refill { symmetry, fates, most_empties, .. } = self.refill;
        let most = most_empties / symmetry.fold;
        let mut empties = Vec::new();
        for corner in 0..(4 / symmetry.fold) as usize {
            let mut staircase: FxHashMap<Cell, Var> = FxHashMap::default();
            for (across, down) in symmetry.frame.cells().filter(|&(x, y)| (x + 1) * (y + 1) <= most) {
                let cell @ (x, y) = symmetry.frame.flipped((across, down), corner);
                let nearer =
                    [(across - 1, down), (across, down - 1)].into_iter().filter(|&(x, y)| x.min(y) >= 0);
                let nearer: Option<Vec<Var>> = nearer.map(|cell| staircase.get(&cell).copied()).collect();
                let fate = fates[symmetry.frame.index(cell)];
                let (Some(nearer), Fate::Empty | Fate::Either) = (nearer, fate) else { continue };
                let empty = self.model.boolean(name!("empty", corner, y, x));
                for (number, nearer) in nearer.into_iter().enumerate() {
                    self.model.implies(name!("staircase", corner, y, x, number), empty, nearer);
                }
                staircase.insert((across, down), empty);
                self.choices[symmetry.leader(cell)].push(empty);
                empties.extend((fate == Fate::Either).then_some((cell, empty)));
            }
        }
        let fixed = fates.iter().filter(|&&fate| fate == Fate::Empty).count() as i32 / symmetry.fold;
        self.model.at_most(name!("area"), Sum::of(by_region(empties.clone())), i64::from(most - fixed));
        empties
    }

    fn place_orbits(&mut self, pieces: &Pieces) -> Placements {
        let Refill { symmetry, candidates, most_pieces, .. } = self.refill;
        let mut placements = Placements::new(pieces);
        let mut full_orbits: [Vec<(Cell, Var)>; 7] = Default::default();
        for &piece in candidates {
            let orbit = symmetry.orbit(piece);
            let mut leaders = piece.cells().map(|cell| symmetry.leader(cell)).to_vec();
            leaders.sort_unstable();
            leaders.dedup();
            let overlaps_itself = leaders.len() * symmetry.fold as usize != 4 * orbit.len();
            let is_open = |&leader: &usize| matches!(self.refill.fates[leader], Fate::Covered | Fate::Either);
            let is_first = orbit.iter().all(|other| piece.cells() <= other.cells());
            if overlaps_itself || !is_first || !leaders.iter().all(is_open) {
                continue;
            }
            let used = placements.add(&mut self.model, piece);
            for &copy in &orbit[1..] {
                placements.attach(copy, used);
            }
            for leader in leaders {
                self.choices[leader].push(used);
            }
            if orbit.len() == symmetry.fold as usize {
                full_orbits[piece.shape() as usize].push((piece.cells()[1], used));
            }
        }
        for (shape, orbits) in Shape::ALL.into_iter().zip(full_orbits) {
            if let Some(most) = most_pieces[shape as usize].filter(|_| !orbits.is_empty()) {
                self.model.at_most(
                    count_name(shape),
                    Sum::of(by_region(orbits)),
                    i64::from(most / symmetry.fold),
                );
            }
        }
        placements
    }

    fn cover_cells(&mut self) {
        let Refill { symmetry, fates, .. } = self.refill;
        for (index, (x, y)) in symmetry.frame.cells().enumerate() {
            if fates[index] != Fate::Kept && symmetry.leader((x, y)) == index {
                self.model.exactly_one(name!("cover", y, x), self.choices[index].iter().copied());
            }
        }
    }
}
