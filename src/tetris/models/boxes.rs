//! The models `box` and `shapes`: pieces placed in one of several boxes. See models/tetris-box.md.

use crate::model::{Model, Sum, Var, name};
use crate::problem::{Decoder, Encoding, Formulation};
use crate::tetris::prove::counting::{Frame, frames, least_half};
use crate::tetris::rules::shape::Cell;
use crate::tetris::{Orientation, Packing, Piece, Pieces, Shape};

/// The relaxation still limits a shape that has this many pieces or fewer.
const FEW: u32 = 12;

pub(crate) const FORMULATIONS: [Formulation<Pieces>; 2] = [
    Formulation {
        name: "box",
        summary: "placements in a chosen bounding box",
        is_relaxation: false,
        size,
        build: |pieces, at_most| build(pieces, &all_frames(pieces, at_most), at_most, Counts::Exact),
    },
    Formulation {
        name: "shapes",
        summary: "as `box`, but plentiful shapes may stand in for each other",
        is_relaxation: true,
        size,
        build: |pieces, at_most| build(pieces, &all_frames(pieces, at_most), at_most, Counts::Relaxed),
    },
];

/// Whether every shape's count is kept.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Counts {
    Exact,
    Relaxed,
}

/// The half-perimeter to build for. A limit far above the instant answer would only make the model larger.
fn useful_half(pieces: &Pieces, at_most: u64) -> i32 {
    (at_most.min(2 * crate::tetris::search::strips::square(pieces).perimeter()) / 2) as i32
}

fn all_frames(pieces: &Pieces, at_most: u64) -> Vec<Frame> {
    frames(pieces, useful_half(pieces, at_most)).collect()
}

fn size(pieces: &Pieces, at_most: u64) -> u64 {
    let frames = all_frames(pieces, at_most);
    let cells: i32 = row_lengths(&frames).iter().sum();
    let box_cells: u64 = frames.iter().map(|frame| (frame.width * frame.height) as u64).sum();
    let orientations = Orientation::all().filter(|orientation| pieces.count(orientation.shape()) > 0).count();
    cells as u64 * (5 * orientations as u64 + 25) + box_cells + 3 * frames.len() as u64 + 4
}

/// The grid is the union of the boxes, all with the same top left corner.
fn row_lengths(frames: &[Frame]) -> Vec<i32> {
    (0..)
        .map_while(|y| frames.iter().filter(|frame| y < frame.height).map(|frame| frame.width).max())
        .collect()
}

/// The model of packings that lie in one of `frames`, with perimeter `at_most` or less.
pub(crate) fn build(pieces: &Pieces, frames: &[Frame], at_most: u64, counts: Counts) -> Encoding<Packing> {
    let mut model =
        Model::minimising(name!("perimeter"), at_most.min(2 * useful_half(pieces, at_most) as u64));
    if pieces.total() == 0 {
        model.equal(name!("nothing_to_pack"), Model::OBJECTIVE, 0);
        return Encoding { model, decoder: Box::new(Placements { pieces: *pieces, placed: Vec::new() }) };
    }
    let mut builder = Builder::new(model, pieces, frames);
    builder.choose_box();
    let placed = builder.cover_cells();
    builder.count_pieces(&placed, counts);
    builder.share_lattices();
    let gaps = builder.find_gaps();
    builder.add_up_perimeter(gaps);
    builder.touch_top_and_left();
    Encoding { model: builder.model, decoder: Box::new(Placements { pieces: *pieces, placed }) }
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
        let boxes = frames
            .iter()
            .map(|&frame| (frame, model.boolean(name!("box", frame.width, frame.height))))
            .collect();
        let mut row =
            |(y, length): (usize, i32)| (0..length).map(|x| model.boolean(name!("filled", y, x))).collect();
        let filled = row_lengths(frames).into_iter().enumerate().map(&mut row).collect();
        Self { model, pieces, boxes, filled }
    }

    fn cells(&self) -> Vec<(Cell, Var)> {
        self.filled
            .iter()
            .zip(0..)
            .flat_map(|(row, y)| row.iter().zip(0..).map(move |(&var, x)| ((x, y), var)))
            .collect()
    }

    fn filled_at(&self, (x, y): Cell) -> Option<Var> {
        self.filled.get(usize::try_from(y).ok()?)?.get(usize::try_from(x).ok()?).copied()
    }

    fn choose_box(&mut self) {
        self.model.exactly_one(name!("one_box"), self.boxes.iter().map(|&(_, chosen)| chosen));
        for ((x, y), filled) in self.cells() {
            let holding = self.boxes.iter().filter(|(frame, _)| x < frame.width && y < frame.height);
            self.model.at_most(name!("inside", y, x), filled, Sum::of(holding.map(|&(_, chosen)| chosen)));
        }
    }

    fn cover_cells(&mut self) -> Vec<(Piece, Var)> {
        const FAMILIES: [&str; 7] =
            ["place_I", "place_L", "place_J", "place_Z", "place_S", "place_T", "place_O"];
        let mut covering: Vec<Vec<Vec<Var>>> =
            self.filled.iter().map(|row| vec![Vec::new(); row.len()]).collect();
        let mut placed = Vec::new();
        for ((x, y), _) in self.cells() {
            for orientation in
                Orientation::all().filter(|orientation| self.pieces.count(orientation.shape()) > 0)
            {
                let piece = Piece { orientation, corner: (x, y) };
                if piece.cells().into_iter().all(|cell| self.filled_at(cell).is_some()) {
                    let var = self.model.boolean(name!(
                        FAMILIES[piece.shape() as usize],
                        orientation.turns(),
                        y,
                        x
                    ));
                    piece.cells().into_iter().for_each(|(x, y)| covering[y as usize][x as usize].push(var));
                    placed.push((piece, var));
                }
            }
        }
        for (((x, y), filled), pieces) in self.cells().into_iter().zip(covering.into_iter().flatten()) {
            self.model.equal(name!("cover", y, x), Sum::of(pieces), filled);
        }
        placed
    }

    fn count_pieces(&mut self, placed: &[(Piece, Var)], counts: Counts) {
        const FAMILIES: [&str; 7] =
            ["count_I", "count_L", "count_J", "count_Z", "count_S", "count_T", "count_O"];
        self.model.equal(
            name!("area"),
            Sum::of(self.filled.iter().flatten().copied()),
            i64::from(self.pieces.area()),
        );
        for shape in Shape::ALL {
            let count = self.pieces.count(shape);
            if count > 0 && count < self.pieces.total() && (counts == Counts::Exact || count <= FEW) {
                let used =
                    Sum::of(placed.iter().filter(|(piece, _)| piece.shape() == shape).map(|&(_, var)| var));
                self.model.equal(name!(FAMILIES[shape as usize]), used, i64::from(count));
            }
        }
    }

    /// Each O, S and Z covers one cell of each parity of row and column. These rows follow from the others,
    /// but no engine would find that out.
    fn share_lattices(&mut self) {
        let on_lattice = self.pieces.on_lattice();
        for (x_parity, y_parity) in
            [(0, 0), (1, 0), (0, 1), (1, 1)].into_iter().filter(|_| 2 * on_lattice > self.pieces.total())
        {
            let class =
                self.cells().into_iter().filter(|&((x, y), _)| (x % 2, y % 2) == (x_parity, y_parity));
            self.model.at_least(
                name!("lattice", y_parity, x_parity),
                Sum::of(class.map(|(_, filled)| filled)),
                i64::from(on_lattice),
            );
        }
    }

    /// A gap ends at a filled cell that follows an empty one in a row or column that has begun.
    fn find_gaps(&mut self) -> Vec<Var> {
        let width = self.filled.first().map_or(0, Vec::len) as i32;
        let row_names = ["row_begun", "row_begins", "row_stays_begun", "row_gap", "row_gap_ends"];
        let column_names =
            ["column_begun", "column_begins", "column_stays_begun", "column_gap", "column_gap_ends"];
        let rows = (0..self.filled.len() as i32).map(|y| (row_names, (0, y), (1, 0)));
        let columns = (0..width).map(|x| (column_names, (x, 0), (0, 1)));
        let mut gaps = Vec::new();
        for ([begun_name, begins, stays_begun, gap_name, gap_ends], start, step) in rows.chain(columns) {
            let cells = (0..).map(|along| (start.0 + along * step.0, start.1 + along * step.1));
            let line: Vec<(Cell, Var)> =
                cells.map_while(|cell| Some((cell, self.filled_at(cell)?))).collect();
            let mut begun_before = None;
            for &[((x, y), earlier), (_, between), ((end_x, end_y), later)] in line.array_windows() {
                let begun = self.model.boolean(name!(begun_name, y, x));
                self.model.at_least(name!(begins, y, x), begun, earlier);
                if let Some(before) = begun_before.replace(begun) {
                    self.model.at_least(name!(stays_begun, y, x), begun, before);
                }
                let gap = self.model.boolean(name!(gap_name, end_y, end_x));
                self.model
                    .clause(name!(gap_ends, end_y, end_x), [!begun, between.into(), !later, gap.into()]);
                gaps.push(gap);
            }
        }
        gaps
    }

    fn add_up_perimeter(&mut self, gaps: Vec<Var>) {
        let sides = |frame: &Frame| i64::from(frame.width + frame.height);
        let least =
            self.boxes.iter().map(|(frame, _)| sides(frame)).min().unwrap_or(least_half(self.pieces).into());
        let most =
            self.boxes.iter().map(|(frame, _)| sides(frame) + i64::from(frame.gaps)).max().unwrap_or(least);
        let excess = self.model.integer(name!("excess"), most - least);
        let larger_box =
            Sum::weighted(self.boxes.iter().map(|(frame, chosen)| (*chosen, sides(frame) - least)));
        self.model.at_least(name!("excess_covers_box_and_gaps"), excess, larger_box + Sum::of(gaps));
        self.model.equal(name!("perimeter_is_twice_the_runs"), Model::OBJECTIVE, (excess + least) * 2);
    }

    fn touch_top_and_left(&mut self) {
        self.model.clause(name!("symmetry_top"), self.filled.first().into_iter().flatten().copied());
        self.model.clause(name!("symmetry_left"), self.filled.iter().map(|row| row[0]));
    }
}

struct Placements {
    pieces: Pieces,
    placed: Vec<(Piece, Var)>,
}

impl Decoder<Packing> for Placements {
    fn decode(&self, values: &[i64]) -> Option<Packing> {
        let chosen: Vec<Piece> =
            self.placed.iter().filter(|(_, var)| var.is_true(values)).map(|&(piece, _)| piece).collect();
        let count = |shape| chosen.iter().filter(|piece| piece.shape() == shape).count() as u32;
        (Shape::ALL.map(count) == self.pieces.counts()).then(|| Packing::of_pieces(chosen))
    }
}
