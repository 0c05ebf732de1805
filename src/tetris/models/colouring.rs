//! The linear program that looks for a colouring against a frame. See models/tetris-colouring.md.

use crate::model::{Decoder, Encoding, IntVar, Kind, Model, Name, Subproblem, SubproblemName, Sum, name};
use crate::tetris::rules::frame::Frame;
use crate::tetris::{Cell, Packing, Piece, Pieces};

pub(super) const FAMILY: &str = "colouring";
/// Weights are this large so that rounding them loses little.
const MAX_WEIGHT: i64 = 100_000;
/// The program stops looking once the pieces outweigh the runs by this much.
const MARGIN: i64 = MAX_WEIGHT;
/// The corner that a half turn takes the top left to.
const OPPOSITE: usize = 3;

/// Per cell in reading order, what it weighs in its row and in its column.
pub(crate) type Colouring = Vec<[i64; 2]>;

/// Its solutions are colourings and not answers, so as a restriction it gives no bound by itself.
pub(crate) fn subproblem(pieces: &Pieces, frame: Frame) -> Subproblem<Pieces, Weights> {
    let name = SubproblemName::new(FAMILY, [frame.width as u64, frame.height as u64, frame.perimeter()]);
    let orientations = pieces.orientations().count() as u64;
    let size = (frame.width * frame.height + frame.width + frame.height) as u64 * (5 * orientations + 14);
    Subproblem::part(name, Kind::Restriction, frame.perimeter(), size, move |pieces| build(pieces, frame))
}

/// Per cell in reading order, its two weights plus [`MAX_WEIGHT`].
#[derive(Debug)]
pub(crate) struct Weights(Vec<[IntVar; 2]>);

impl Weights {
    pub(crate) fn colouring(&self, values: &[i64]) -> Colouring {
        let weight = |var: IntVar| var.value(values).clamp(0, 2 * MAX_WEIGHT) - MAX_WEIGHT;
        self.0.iter().map(|vars| vars.map(weight)).collect()
    }
}

impl Decoder<Packing> for Weights {
    fn decode(&self, _: &[i64]) -> Option<Packing> {
        None
    }
}

fn build(pieces: &Pieces, frame: Frame) -> Encoding<Weights> {
    let mut builder = Builder::new(frame);
    let least_of_pieces = builder.weigh_pieces(pieces);
    let most_of_runs = builder.weigh_runs();
    builder.model.at_least(name!("margin"), least_of_pieces - most_of_runs + Model::OBJECTIVE, MARGIN);
    Encoding { model: builder.model, decoder: builder.weights }
}

/// A half turn maps the problem to itself, so the colouring may be symmetric, and half the rows say it all.
struct Builder {
    model: Model,
    frame: Frame,
    weights: Weights,
}

impl Builder {
    fn new(frame: Frame) -> Self {
        let mut model = Model::minimising(name!("shortfall"), 2 * MARGIN as u64);
        let mut weights: Vec<[IntVar; 2]> = Vec::new();
        for (x, y) in frame.cells() {
            let opposite = weights.get(frame.index(frame.flipped((x, y), OPPOSITE))).copied();
            let own = |axis: usize| model.integer(name!("weight", axis, y, x), 2 * MAX_WEIGHT);
            weights.push(opposite.unwrap_or_else(|| [0, 1].map(own)));
        }
        Self { model, frame, weights: Weights(weights) }
    }

    fn weight(&self, cell: Cell, axis: usize) -> Sum {
        self.weights.0[self.frame.index(cell)][axis] - MAX_WEIGHT
    }

    /// A sum of up to this many weights, which may be negative.
    fn signed(&mut self, name: Name, weights: usize) -> Sum {
        let most = weights as i64 * MAX_WEIGHT;
        self.model.integer(name, 2 * most) - most
    }

    fn weigh_pieces(&mut self, pieces: &Pieces) -> Sum {
        let frame = self.frame;
        let is_first_of_two = |piece: &Piece| {
            Piece::covering(piece.cells().map(|cell| frame.flipped(cell, OPPOSITE)))
                .is_some_and(|opposite| piece.cells() <= opposite.cells())
        };
        let mut total = Sum::from(0);
        for shape in pieces.shapes() {
            let lightest = self.signed(name!("lightest", shape), 8);
            for piece in
                frame.placements(pieces).filter(|piece| piece.shape() == shape && is_first_of_two(piece))
            {
                let weight = Sum::of(piece.cells().map(|cell| self.weight(cell, 0) + self.weight(cell, 1)));
                let (x, y) = piece.corner;
                self.model.at_least(
                    name!("piece", shape, piece.orientation.turns(), y, x),
                    weight,
                    lightest.clone(),
                );
            }
            total = total + lightest * pieces.count(shape).into();
        }
        total
    }

    /// An extra run has a price, which frees the lines from each other.
    fn weigh_runs(&mut self) -> Sum {
        let frame = self.frame;
        let dearest = MAX_WEIGHT * i64::from(frame.width.max(frame.height));
        let price = (frame.extra_runs > 0).then(|| self.model.integer(name!("price"), dearest));
        let mut total = Sum::from(price) * frame.extra_runs.into();
        for axis in [0, 1] {
            let lines: Vec<_> = frame.lines(axis).collect();
            for (number, line) in lines.iter().enumerate().take(lines.len().div_ceil(2)) {
                let copies = if 2 * number + 1 == lines.len() { 1 } else { 2 };
                total = total + self.weigh_line(axis, line, price) * copies;
            }
        }
        total
    }

    /// At least what any runs of the line weigh, less the price of each after the first.
    fn weigh_line(&mut self, axis: usize, line: &[Cell], price: Option<IntVar>) -> Sum {
        let (x, y) = line[0];
        let mut so_far = self.signed(name!("heaviest", axis, y, x), line.len());
        let mut before: Option<Sum> = None;
        for &(x, y) in line {
            let ending_here = self.signed(name!("run", axis, y, x), line.len());
            let earlier_cells = ending_here.clone() - self.weight((x, y), axis);
            self.model.at_least(name!("first_run", axis, y, x), earlier_cells.clone(), 0);
            if let Some(before) = before.replace(ending_here.clone()) {
                self.model.at_least(name!("longer_run", axis, y, x), earlier_cells.clone(), before);
                if let Some(price) = price {
                    self.model.at_least(
                        name!("later_run", axis, y, x),
                        earlier_cells,
                        so_far.clone() - price,
                    );
                    let next = self.signed(name!("heaviest", axis, y, x), line.len());
                    self.model.at_least(name!("no_lighter", axis, y, x), next.clone(), so_far);
                    so_far = next;
                }
            }
            self.model.at_least(name!("ends", axis, y, x), so_far.clone(), ending_here);
        }
        so_far
    }
}
