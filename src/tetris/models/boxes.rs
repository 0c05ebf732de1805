//! The models `box` and `shapes`: pieces placed in one of several boxes. See models/tetris-box.md.

use super::placements::{Placements, by_region, count_name};
use crate::model::{Encoding, Lit, Model, Sum, Var, name};
use crate::tetris::rules::frame::{Frame, frames, least_semiperimeter};
use crate::tetris::{Cell, Piece, Pieces};

/// The relaxation still limits a shape that has this many pieces or fewer.
const FEW: u32 = 12;

/// Whether every shape's count is kept.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Counts {
    Exact,
    Relaxed,
}

/// The semiperimeter to build for. Each piece by itself has no more than 5.
fn useful_semiperimeter(pieces: &Pieces, at_most: u64) -> i32 {
    (at_most / 2).min(5 * u64::from(pieces.total())) as i32
}

fn all_frames(pieces: &Pieces, at_most: u64) -> Vec<Frame> {
    frames(pieces, useful_semiperimeter(pieces, at_most)).collect()
}

pub(super) fn size(pieces: &Pieces, at_most: u64) -> u64 {
    // Far fewer boxes than this are already past every limit.
    const MAX_COUNTED: usize = 100_000;
    let frames: Vec<Frame> =
        frames(pieces, useful_semiperimeter(pieces, at_most)).take(MAX_COUNTED).collect();
    if frames.len() == MAX_COUNTED {
        return u64::MAX;
    }
    let cells: u64 = row_lengths(&frames).iter().map(|&length| length as u64).sum();
    let box_cells =
        |frame: &Frame| frame.width as u64 * frame.height as u64 * if frame.extra_runs == 0 { 2 } else { 1 };
    let orientations = pieces.orientations().count();
    let per_cell = 5 * orientations as u64 + 26;
    cells * per_cell + frames.iter().map(box_cells).sum::<u64>() + 3 * frames.len() as u64 + 4
}

/// The grid is the union of the boxes, all with the same top left corner.
fn row_lengths(frames: &[Frame]) -> Vec<i32> {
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

pub(super) fn build(pieces: &Pieces, at_most: u64, counts: Counts) -> Encoding<Placements> {
    let mut model = Model::minimising(name!("perimeter"), 2 * useful_semiperimeter(pieces, at_most) as u64);
    if pieces.total() == 0 {
        model.equal(name!("nothing_to_pack"), Model::OBJECTIVE, 0);
        return Encoding { model, decoder: Placements::new(pieces) };
    }
    let mut builder = Builder::new(model, pieces, &all_frames(pieces, at_most));
    builder.choose_box();
    let placements = builder.cover_cells();
    builder.count_pieces(&placements, counts);
    builder.share_lattices();
    let extra_runs = builder.find_extra_runs();
    builder.add_up_perimeter(extra_runs);
    builder.touch_top_and_left();
    Encoding { model: builder.model, decoder: placements }
}

struct Builder<'a> {
    model: Model,
    pieces: &'a Pieces,
    boxes: Vec<(Frame, Var)>,
    /// By row, then column.
    filled: Vec<Vec<Var>>,
}

impl<'a> Builder<'a> {
    fn new(mut model: Model, pieces: &'a Pieces, frames: &[Frame]) -> Self {
        let boxes =
            frames.iter().map(|&frame| (frame, model.boolean(name!("box", frame.width, frame.height))));
        let boxes = boxes.collect();
        let mut filled = Vec::new();
        for (y, length) in row_lengths(frames).into_iter().enumerate() {
            filled.push((0..length).map(|x| model.boolean(name!("filled", y, x))).collect());
        }
        Self { model, pieces, boxes, filled }
    }

    fn cells(&self) -> Vec<(Cell, Var)> {
        let rows = self.filled.iter().zip(0..);
        rows.flat_map(|(row, y)| row.iter().zip(0..).map(move |(&var, x)| ((x, y), var))).collect()
    }

    fn filled_at(&self, (x, y): Cell) -> Option<Var> {
        self.filled.get(usize::try_from(y).ok()?)?.get(usize::try_from(x).ok()?).copied()
    }

    fn choose_box(&mut self) {
        self.model.exactly_one(name!("one_box"), self.boxes.iter().map(|&(_, chosen)| chosen));
        for (cell @ (x, y), filled) in self.cells() {
            let holding = self.boxes.iter().filter(|(frame, _)| frame.contains(cell));
            let chosen = |&(_, chosen): &(Frame, Var)| Lit::from(chosen);
            self.model.clause(name!("inside", y, x), holding.clone().map(chosen).chain([!filled]));
            // With no extra run to spare, an empty cell would empty more cells than the box can leave.
            let is_forced =
                |frame: Frame| frame.extra_runs == 0 && frame.corner_area(cell) > frame.slack(self.pieces);
            let forcing = holding.filter(|&&(frame, _)| is_forced(frame));
            self.model.at_most_one(name!("core_is_filled", y, x), forcing.map(chosen).chain([!filled]));
        }
    }

    fn cover_cells(&mut self) -> Placements {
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

    fn count_pieces(&mut self, placements: &Placements, counts: Counts) {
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
    fn share_lattices(&mut self) {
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

    fn find_extra_runs(&mut self) -> Vec<Var> {
        const ROW: [&str; 5] = ["row_begun", "row_begins", "row_stays_begun", "row_extra_run", "row_resumes"];
        const COLUMN: [&str; 5] =
            ["column_begun", "column_begins", "column_stays_begun", "column_extra_run", "column_resumes"];
        let width = self.filled.first().map_or(0, Vec::len) as i32;
        let mut extra_runs = Vec::new();
        for y in 0..self.filled.len() as i32 {
            extra_runs.extend(self.find_extra_runs_along((0..).map(|x| (x, y)), ROW));
        }
        for x in 0..width {
            extra_runs.extend(self.find_extra_runs_along((0..).map(|y| (x, y)), COLUMN));
        }
        extra_runs
    }

    /// An extra run starts at a filled cell that follows an empty one in a line that has begun.
    fn find_extra_runs_along(
        &mut self,
        cells: impl Iterator<Item = Cell>,
        names: [&'static str; 5],
    ) -> Vec<Var> {
        let [begun_name, begins, stays_begun, extra_run_name, resumes] = names;
        let line: Vec<(Cell, Var)> = cells.map_while(|cell| Some((cell, self.filled_at(cell)?))).collect();
        let mut extra_runs = Vec::new();
        let mut begun_before = None;
        for &[((x, y), earlier), (_, between), ((end_x, end_y), later)] in line.array_windows() {
            let begun = self.model.boolean(name!(begun_name, y, x));
            self.model.implies(name!(begins, y, x), earlier, begun);
            self.model.implies(name!(stays_begun, y, x), begun_before.replace(begun), begun);
            let extra_run = self.model.boolean(name!(extra_run_name, end_y, end_x));
            self.model
                .clause(name!(resumes, end_y, end_x), [!begun, between.into(), !later, extra_run.into()]);
            extra_runs.push(extra_run);
        }
        extra_runs
    }

    fn add_up_perimeter(&mut self, extra_runs: Vec<Var>) {
        let least = i64::from(least_semiperimeter(self.pieces));
        let most = self.boxes.first().map_or(least, |(frame, _)| frame.semiperimeter().into());
        let excess = self.model.integer(name!("excess"), most - least);
        let larger_box =
            self.boxes.iter().map(|&(frame, chosen)| (chosen, i64::from(frame.width + frame.height) - least));
        let used = Sum::weighted(larger_box) + Sum::of(extra_runs);
        self.model.at_most(name!("excess_covers_box_and_runs"), used, excess);
        self.model.equal(name!("perimeter_is_twice_the_runs"), Model::OBJECTIVE, (excess + least) * 2);
    }

    fn touch_top_and_left(&mut self) {
        self.model.clause(name!("symmetry_top"), self.filled.first().into_iter().flatten().copied());
        self.model.clause(name!("symmetry_left"), self.filled.iter().map(|row| row[0]));
    }
}
