//! The model of a packing that a half or a quarter turn maps to itself. See models/tetris-symmetric.md.
//!
//! It is a guess, so it gives answers and never a bound. With so few variables, SAT finds patterns that
//! span the whole box, which a beam cannot foresee.

use std::collections::BTreeMap;

use super::Placements;
use crate::model::{Encoding, Kind, Model, Subproblem, SubproblemName, Sum, Var, name};
use crate::tetris::rules::frame::Frame;
use crate::tetris::{Cell, Orientation, Piece, Pieces, Shape};

pub(super) const FAMILY: &str = "symmetric";

pub(super) fn named(
    pieces: &Pieces,
    width: i32,
    height: i32,
    fold: u64,
) -> Option<Subproblem<Pieces, Placements>> {
    let frame = Frame { width, height, extra_runs: 0 };
    let symmetry =
        Symmetry::of(frame).find(|symmetry| symmetry.fold as u64 == fold && frame.slack(pieces) >= 0)?;
    Some(subproblem(symmetry))
}

pub(crate) fn subproblem(symmetry: Symmetry) -> Subproblem<Pieces, Placements> {
    let Symmetry { frame, fold } = symmetry;
    let name = SubproblemName::new(FAMILY, [frame.width as u64, frame.height as u64, fold as u64]);
    Subproblem::part(
        name,
        Kind::Restriction,
        frame.perimeter(),
        60 * (frame.width * frame.height) as u64,
        move |pieces| {
            let built = SymmetricModel::new(pieces, pieces.filler(), symmetry);
            let mut decoder = Placements::new(pieces);
            for (orbit, var) in built.orbits {
                for piece in orbit {
                    decoder.attach(piece, var);
                }
            }
            Encoding { model: built.model, decoder }
        },
    )
}

/// A box without gaps, and the number of turns that bring the packing back to its start.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Symmetry {
    pub(crate) frame: Frame,
    pub(crate) fold: usize,
}

impl Symmetry {
    /// The symmetries of a frame, the strongest first. No piece can cover a cell at the very centre.
    pub(crate) fn of(frame: Frame) -> impl Iterator<Item = Self> {
        let has_centre_cell = frame.width % 2 == 1 && frame.height % 2 == 1;
        let folds = [4, 2]
            .into_iter()
            .filter(move |&fold| !has_centre_cell && (fold == 2 || frame.width == frame.height));
        folds.map(move |fold| Self { frame, fold })
    }

    fn turn(self, (x, y): Cell) -> Cell {
        let (right, bottom) = (self.frame.width - 1, self.frame.height - 1);
        if self.fold == 4 { (right - y, x) } else { (right - x, bottom - y) }
    }

    /// The first of the cells that the turns take this one to. It stands for them all.
    fn leader(self, cell: Cell) -> Cell {
        std::iter::successors(Some(cell), |&cell| Some(self.turn(cell))).take(self.fold).min().unwrap_or(cell)
    }

    /// The distinct pieces that the turns take this one to.
    fn orbit(self, piece: Piece) -> Vec<Piece> {
        let turned = |last: &Piece| {
            Piece::covering(last.cells().map(|cell| self.turn(cell))).filter(|&next| next != piece)
        };
        std::iter::successors(Some(piece), turned).collect()
    }
}

#[derive(Debug)]
pub(crate) struct SymmetricModel {
    pub(crate) model: Model,
    orbits: Vec<(Vec<Piece>, Var)>,
}

impl SymmetricModel {
    /// A packing of at least the pieces' area. `filler` makes up for the counts that the fold does not divide.
    pub(crate) fn new(pieces: &Pieces, filler: Shape, symmetry: Symmetry) -> Self {
        let mut own = Self { model: Model::satisfying(), orbits: Vec::new() };
        let Frame { width, height, .. } = symmetry.frame;
        let cells = || (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
        let mut covers: BTreeMap<Cell, Vec<Var>> =
            cells().map(|cell| (symmetry.leader(cell), Vec::new())).collect();
        for (cell, empty) in own.cut_corners(pieces, symmetry) {
            covers.entry(cell).or_default().push(empty);
        }
        let is_in_play = |orientation: &Orientation| {
            orientation.shape() == filler || pieces.count(orientation.shape()) as usize >= symmetry.fold
        };
        for piece in cells().flat_map(|corner| {
            Orientation::all().filter(is_in_play).map(move |orientation| Piece { orientation, corner })
        }) {
            own.add_orbit(piece, symmetry, &mut covers);
        }
        covers.into_iter().for_each(|((x, y), choices)| own.model.exactly_one(name!("cover", y, x), choices));
        own.count_pieces(pieces, filler, symmetry.fold);
        own
    }

    /// The empty cells are a staircase at each corner. Returns each that may be empty, by its leader.
    fn cut_corners(&mut self, pieces: &Pieces, symmetry: Symmetry) -> Vec<(Cell, Var)> {
        let (frame, mut empties) = (symmetry.frame, Vec::new());
        let budget = frame.slack(pieces) / symmetry.fold as i32;
        for is_right in [false, true].into_iter().take(4 / symmetry.fold) {
            let mut staircase: BTreeMap<Cell, Var> = BTreeMap::new();
            let zone =
                (0..frame.height / 2).flat_map(|down| (0..frame.width / 2).map(move |across| (across, down)));
            for (across, y) in zone.filter(|&cell| frame.corner_area(cell) <= budget) {
                let x = if is_right { frame.width - 1 - across } else { across };
                let empty = self.model.boolean(name!("empty", y, x));
                for (family, nearer) in [("empty_beside", (across - 1, y)), ("empty_above", (across, y - 1))]
                {
                    staircase
                        .get(&nearer)
                        .into_iter()
                        .for_each(|&nearer| self.model.implies(name!(family, y, x), empty, nearer));
                }
                staircase.insert((across, y), empty);
                empties.push((symmetry.leader((x, y)), empty));
            }
        }
        self.model.at_most(
            name!("area"),
            Sum::of(empties.iter().map(|&(_, empty)| empty)),
            i64::from(budget),
        );
        empties
    }

    /// Adds a variable for the piece's orbit, if it fits, does not overlap itself, and starts with this piece.
    fn add_orbit(&mut self, piece: Piece, symmetry: Symmetry, covers: &mut BTreeMap<Cell, Vec<Var>>) {
        if piece.cells().iter().any(|&(x, y)| x >= symmetry.frame.width || y >= symmetry.frame.height) {
            return;
        }
        let (orbit, mut leaders) =
            (symmetry.orbit(piece), piece.cells().map(|cell| symmetry.leader(cell)).to_vec());
        leaders.sort_unstable();
        leaders.dedup();
        if leaders.len() * symmetry.fold == 4 * orbit.len()
            && orbit.iter().all(|other| piece.cells() <= other.cells())
        {
            let used = self.model.boolean(name!(
                "orbit",
                piece.shape(),
                piece.orientation.turns(),
                piece.corner.1,
                piece.corner.0
            ));
            leaders.into_iter().for_each(|leader| covers.entry(leader).or_default().push(used));
            self.orbits.push((orbit, used));
        }
    }

    /// A plentiful shape may have a few too many, which are easy to take out. A rare one may not.
    fn count_pieces(&mut self, pieces: &Pieces, filler: Shape, fold: usize) {
        for shape in
            Shape::ALL.into_iter().filter(|&shape| shape != filler && pieces.count(shape) as usize >= fold)
        {
            let orbits =
                self.orbits.iter().filter(|(orbit, _)| orbit[0].shape() == shape && orbit.len() == fold);
            let (used, count) = (Sum::of(orbits.map(|&(_, used)| used)), pieces.count(shape) as usize);
            self.model.at_least(name!("enough", shape), used.clone(), (count / fold) as i64);
            self.model.at_most(name!("not_too_many", shape), used, count.div_ceil(fold) as i64);
        }
    }
}
