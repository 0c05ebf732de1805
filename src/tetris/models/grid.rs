//! Pieces placed on a grid of cells that may be filled, with its extra runs. The whole-case models share it.

use super::placements::{Placements, by_region, count_name};
use crate::model::{Lit, Model, Sum, Var, name};
use crate::tetris::rules::frame::Frame;
use crate::tetris::{Cell, Piece, Pieces};

/// The relaxation still limits a shape that has this many pieces or fewer.
const FEW: u32 = 12;

/// Whether every shape's count is kept.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Counts {
    Exact,
    Relaxed,
}

/// Whether a solution may count an extra run that it does not have.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Runs {
    AtLeast,
    Exactly,
}

/// The semiperimeter to build for. Each piece by itself has no more than 5.
pub(super) fn useful_semiperimeter(pieces: &Pieces, at_most: u64) -> i32 {
    (at_most / 2).min(5 * u64::from(pieces.total())) as i32
}

/// The grid is the union of the boxes, all with the same top left corner.
pub(super) fn row_lengths(frames: &[Frame]) -> Vec<i32> {
    let mut lengths = vec![0; frames.iter().map(|frame| frame.height as usize).max().unwrap_or(0)];
    for frame in frames {
        let last = &mut lengths[frame.height as usize - 1];
        *last = frame.width.max(*last);
    }
    for y in (1..lengths.len()).rev() {
        lengths[y - 1] = lengths[y - 1].max(lengths[y]);
    }
    lengths
}

pub(super) struct Grid<'a> {
    pub(super) model: Model,
    pub(super) pieces: &'a Pieces,
    /// By row, then column.
    pub(super) filled: Vec<Vec<Var>>,
}

impl<'a> Grid<'a> {
    pub(super) fn new(mut model: Model, pieces: &'a Pieces, frames: &[Frame]) -> Self {
        let mut filled = Vec::new();
        for (y, length) in row_lengths(frames).into_iter().enumerate() {
            filled.push((0..length).map(|x| model.boolean(name!("filled", y, x))).collect());
        }
        Self { model, pieces, filled }
    }

    pub(super) fn cells(&self) -> Vec<(Cell, Var)> {
        let rows = self.filled.iter().zip(0..);
        rows.flat_map(|(row, y)| row.iter().zip(0..).map(move |(&var, x)| ((x, y), var))).collect()
    }

    fn filled_at(&self, (x, y): Cell) -> Option<Var> {
        self.filled.get(usize::try_from(y).ok()?)?.get(usize::try_from(x).ok()?).copied()
    }

    pub(super) fn cover_cells(&mut self) -> Placements {
        let mut covering: Vec<Vec<Vec<Lit>>> =
            self.filled.iter().map(|row| row.iter().map(|&filled| vec![!filled]).collect()).collect();
        let mut placements = Placements::new(self.pieces);
        for (corner, _) in self.cells() {
            for orientation in self.pieces.orientations() {
                let piece = Piece { orientation, corner };
                if piece.cells().into_iter().all(|cell| self.filled_at(cell).is_some()) {
                    let var = placements.add(&mut self.model, piece);
                    for (x, y) in piece.cells() {
                        covering[y as usize][x as usize].push(var.into());
                    }
                }
            }
        }
        for (((x, y), _), choices) in self.cells().into_iter().zip(covering.into_iter().flatten()) {
            self.model.exactly_one(name!("cover", y, x), choices);
        }
        placements
    }

    pub(super) fn count_pieces(&mut self, placements: &Placements, counts: Counts) {
        self.model.equal(name!("area"), Sum::of(by_region(self.cells())), i64::from(self.pieces.area()));
        for shape in self.pieces.shapes() {
            let count = self.pieces.count(shape);
            if count < self.pieces.total() && (counts == Counts::Exact || count <= FEW) {
                self.model.equal(count_name(shape), Sum::of(placements.of_shape(shape)), i64::from(count));
            }
        }
    }

    /// Each O, S and Z covers one cell of each parity of row and column. These rows follow from the others,
    /// but no engine would find that out.
    pub(super) fn share_lattices(&mut self) {
        let on_lattice = self.pieces.on_lattice();
        if 2 * on_lattice <= self.pieces.total() {
            return;
        }
        for parities @ (x_parity, y_parity) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
            let mut class = self.cells();
            class.retain(|&((x, y), _)| (x % 2, y % 2) == parities);
            let name = name!("lattice", y_parity, x_parity);
            self.model.at_least(name, Sum::of(by_region(class)), i64::from(on_lattice));
        }
    }

    pub(super) fn find_extra_runs(&mut self, runs: Runs) -> Vec<Var> {
        const ROW: [&str; 6] =
            ["row_begun", "row_begins", "row_stays_begun", "row_extra_run", "row_resumes", "row_is_exact"];
        const COLUMN: [&str; 6] = [
            "column_begun",
            "column_begins",
            "column_stays_begun",
            "column_extra_run",
            "column_resumes",
            "column_is_exact",
        ];
        let width = self.filled.first().map_or(0, Vec::len) as i32;
        let mut extra_runs = Vec::new();
        for y in 0..self.filled.len() as i32 {
            extra_runs.extend(self.find_extra_runs_along((0..).map(|x| (x, y)), ROW, runs));
        }
        for x in 0..width {
            extra_runs.extend(self.find_extra_runs_along((0..).map(|y| (x, y)), COLUMN, runs));
        }
        extra_runs
    }

    /// An extra run starts at a filled cell that follows an empty one in a line that has begun.
    fn find_extra_runs_along(
        &mut self,
        cells: impl Iterator<Item = Cell>,
        names: [&'static str; 6],
        runs: Runs,
    ) -> Vec<Var> {
        let [begun_name, begins, stays_begun, extra_run_name, resumes, is_exact] = names;
        let line: Vec<(Cell, Var)> = cells.map_while(|cell| Some((cell, self.filled_at(cell)?))).collect();
        let mut extra_runs = Vec::new();
        let mut begun_before = None;
        for &[((x, y), earlier), (_, between), ((end_x, end_y), later)] in line.array_windows() {
            let begun = self.model.boolean(name!(begun_name, y, x));
            self.model.implies(name!(begins, y, x), earlier, begun);
            let before = Lit::from(begun_before.replace(begun));
            self.model.implies(name!(stays_begun, y, x), before, begun);
            let extra_run = self.model.boolean(name!(extra_run_name, end_y, end_x));
            self.model
                .clause(name!(resumes, end_y, end_x), [!begun, between.into(), !later, extra_run.into()]);
            if runs == Runs::Exactly {
                self.model.clause(name!(is_exact, y, x, 0), [!begun, before, earlier.into()]);
                for (part, sign) in (1..).zip([begun.into(), !between, later.into()]) {
                    self.model.implies(name!(is_exact, y, x, part), extra_run, sign);
                }
            }
            extra_runs.push(extra_run);
        }
        extra_runs
    }
}
