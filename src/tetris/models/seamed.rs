//! The model of a small square that is cut along four seams and pulled apart. See models/tetris-seamed.md.
//!
//! Strips of S or O fill the seams, and a block of O the centre. So a square of a few hundred cells decides a
//! packing of thousands. It is a guess, so it gives answers and never a bound.

use super::placements::{Placements, count_name};
use super::symmetric::{Fate, Refill};
use crate::model::{Decoder, Encoding, Kind, Lit, Model, Subproblem, SubproblemName, Sum, Var, name};
use crate::tetris::rules::frame::Frame;
use crate::tetris::rules::shape::counts_of;
use crate::tetris::rules::symmetry::Symmetry;
use crate::tetris::{Cell, Packing, Piece, Pieces, Shape};

pub(super) const FAMILY: &str = "seamed";
/// A count may be rounded up to whole orbits.
const SURPLUS: i64 = 3;

/// A box, and the side of the square that grows into it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Growth {
    pub(crate) frame: Frame,
    pub(crate) side: i32,
}

impl Growth {
    /// A seam's rows go in pairs from the centre to the edge, and each piece of a strip adds two columns.
    pub(crate) fn new(frame: Frame, side: i32) -> Option<Self> {
        let grows_to = |length: i32| length >= side && length % 2 == 0;
        let is_possible = side > 0 && side % 4 == 0 && grows_to(frame.width) && grows_to(frame.height);
        is_possible.then_some(Self { frame, side })
    }

    fn square(self) -> Symmetry {
        Symmetry { frame: Frame { width: self.side, height: self.side, extra_runs: 0 }, fold: 4 }
    }

    /// That of the grown packing.
    pub(crate) fn symmetry(self) -> Symmetry {
        Symmetry { frame: self.frame, fold: if self.frame.width == self.frame.height { 4 } else { 2 } }
    }

    /// How many columns and rows are added.
    pub(crate) fn added(self) -> (i32, i32) {
        (self.frame.width - self.side, self.frame.height - self.side)
    }
}

pub(crate) fn subproblem(growth: Growth) -> Subproblem<Pieces, Seamed> {
    let Growth { frame, side } = growth;
    let name = SubproblemName::new(FAMILY, [frame.width, frame.height, side].map(|number| number as u64));
    let size = 100 * (side * side) as u64;
    Subproblem::part(name, Kind::Restriction, frame.perimeter(), size, move |pieces| build(pieces, growth))
}

/// The model is of a case with no more Z than S. Any other is solved in a mirror.
fn build(case: &Pieces, growth: Growth) -> Encoding<Seamed> {
    let is_mirrored = case.count(Shape::Z) > case.count(Shape::S);
    let pieces = if is_mirrored { case.mirrored() } else { *case };
    let symmetry = growth.square();
    let is_limited = |shape| !matches!(shape, Shape::S | Shape::O);
    let refill = Refill {
        symmetry,
        fates: vec![Fate::Either; symmetry.frame.cells().count()],
        candidates: symmetry.frame.placements(&pieces).collect(),
        most_pieces: Shape::ALL.map(|shape| is_limited(shape).then(|| pieces.count(shape) as i32)),
        most_empties: growth.frame.slack(&pieces),
    };
    let Encoding { mut model, decoder: square } = refill.build(&pieces);
    let seam = Seam::new(&mut model, growth.side / 2);
    seam.keep_pieces_whole(&mut model, &square);
    seam.keep_corners_apart(&mut model, &square, symmetry);

    let slants = seam.pair_rows(&mut model);
    let (columns, rows) = growth.added();
    for (shape, at_centre) in [(Shape::S, 0), (Shape::O, columns * rows / 4)] {
        let has_strip = |&slants: &Var| if shape == Shape::S { slants.into() } else { !slants };
        let strips = model.counter(name!("strips", shape as usize), slants.len() as i64);
        model.at_most(name!("strip_count", shape as usize), Sum::of(slants.iter().map(has_strip)), strips);
        let count =
            Sum::of(square.of_shape(shape)) * 4 + strips * i64::from(columns + rows) + i64::from(at_centre);
        model.at_most(count_name(shape), count, i64::from(pieces.count(shape)) + SURPLUS);
    }
    Encoding { model, decoder: Seamed { case: *case, is_mirrored, growth, square, seam } }
}

/// The seam from the centre to the top edge. It leans right, by at most a column per row.
#[derive(Debug)]
struct Seam {
    /// Per row from the centre up, and per column from the centre on, whether that cell is left of the seam.
    left: Vec<Vec<Var>>,
}

impl Seam {
    fn new(model: &mut Model, half_side: i32) -> Self {
        let row = |up| {
            let left = Vec::from_iter((0..up).map(|across| model.boolean(name!("left", up, across))));
            for (across, &[nearer, further]) in left.array_windows().enumerate() {
                model.implies(name!("one_cut", up, across), further, nearer);
            }
            left
        };
        Self { left: (0..half_side).map(row).collect() }
    }

    fn half_side(&self) -> i32 {
        self.left.len() as i32
    }

    /// Whether a cell of the square is left of this seam, or of its half turn below the centre.
    fn is_left(&self, (x, y): Cell) -> Lit {
        let half = self.half_side();
        if y >= half {
            return !self.is_left((2 * half - 1 - x, 2 * half - 1 - y));
        }
        let Ok(across) = usize::try_from(x - half) else { return true.into() };
        self.left[(half - 1 - y) as usize].get(across).copied().into()
    }

    fn keep_pieces_whole(&self, model: &mut Model, square: &Placements) {
        for (number, &(piece, used)) in square.placed().iter().enumerate() {
            let sides = piece.cells().map(|cell| self.is_left(cell));
            for cell in (0..4).filter(|&cell| sides[cell] != sides[(cell + 1) % 4]) {
                model.clause(name!("whole", number, cell), [!used, !sides[cell], sides[(cell + 1) % 4]]);
            }
        }
    }

    /// A seam through a staircase would leave a dent.
    fn keep_corners_apart(&self, model: &mut Model, square: &Placements, symmetry: Symmetry) {
        for &(cell @ (x, y), empty) in square.empties() {
            for (turns, copy) in symmetry.copies(cell).take(2).enumerate() {
                let is_on_own_side = if turns == 0 { self.is_left(copy) } else { !self.is_left(copy) };
                model.implies(name!("own_corner", turns, y, x), empty, is_on_own_side);
            }
        }
    }

    /// Per pair of rows, whether the upper is cut a column further right, which makes its strip one of S.
    fn pair_rows(&self, model: &mut Model) -> Vec<Var> {
        let half = self.half_side();
        let pair = |y: i32| {
            let slants = model.boolean(name!("slants", y));
            for x in half - 1..2 * half - y {
                let lower = self.is_left((x, y + 1));
                for (shift, otherwise) in [(0, slants.into()), (1, !slants)] {
                    let upper = self.is_left((x + shift, y));
                    model.clause(name!("strip", y, x, shift, 0), [otherwise, !lower, upper]);
                    model.clause(name!("strip", y, x, shift, 1), [otherwise, lower, !upper]);
                }
            }
            slants
        };
        (0..half).step_by(2).map(pair).collect()
    }
}

/// The way from a solution to the grown packing.
#[derive(Debug)]
pub(crate) struct Seamed {
    case: Pieces,
    is_mirrored: bool,
    growth: Growth,
    square: Placements,
    seam: Seam,
}

impl Seamed {
    /// The pieces that fill the box, whatever their counts.
    pub(crate) fn chosen(&self, values: &[i64]) -> Vec<Piece> {
        let (side, (columns, rows)) = (self.growth.side, self.growth.added());
        let is_left = |cell| self.seam.is_left(cell).is_true(values);
        let is_high = |(x, y): Cell| is_left((y, side - 1 - x));
        let pulled_apart = self.square.chosen(values).into_iter().map(|piece| {
            let cell = piece.cells()[0];
            piece.shifted((if is_left(cell) { 0 } else { columns }, if is_high(cell) { 0 } else { rows }))
        });

        let cut = |y| (0..side).filter(|&x| is_left((x, y))).count() as i32;
        // The strips of the top and the bottom seam, in a box that has grown by so many columns and rows.
        let strips = |columns: i32, rows: i32| {
            (0..side).step_by(2).flat_map(move |y| {
                let shape = if cut(y) == cut(y + 1) { Shape::O } else { Shape::S };
                let top = if 2 * y < side { y } else { y + rows };
                (0..columns).step_by(2).map(move |along| shape.lying_at((cut(y + 1) + along, top)))
            })
        };
        let right_edge = self.growth.frame.width - 1;
        let standing = strips(rows, columns).map(|piece| piece.turned().shifted((right_edge, 0)));
        let block = Frame { width: columns / 2, height: rows / 2, extra_runs: 0 };
        let centre = block.cells().map(|(x, y)| Shape::O.lying_at((side / 2 + 2 * x, side / 2 + 2 * y)));

        let placed = pulled_apart.chain(strips(columns, rows)).chain(standing).chain(centre);
        placed
            .map(|piece| if self.is_mirrored { piece.mirrored().shifted((right_edge, 0)) } else { piece })
            .collect()
    }
}

impl Decoder<Packing> for Seamed {
    fn decode(&self, values: &[i64]) -> Option<Packing> {
        let chosen = self.chosen(values);
        (counts_of(&chosen) == self.case.counts()).then(|| Packing::of_pieces(chosen))
    }
}

#[cfg(all(test, feature = "solve"))]
mod tests {
    use super::*;
    use crate::Problem;
    use crate::engine::EngineKind;
    use crate::run::{Question, Reply, with_context};

    #[test]
    fn a_solution_fills_its_box_without_a_dent_and_nearly_has_the_counts() {
        for (counts, width) in [([0, 0, 0, 0, 40, 0, 64], 22), ([0, 0, 0, 42, 0, 0, 72], 24)] {
            let growth = Growth::new(Frame { width, height: 22, extra_runs: 0 }, 12).unwrap();
            let mut question = Question::new(subproblem(growth), EngineKind::Sat, u64::MAX);
            let reply = with_context(&Pieces::new(counts).unwrap(), |context| context.ask(&mut question));
            let Reply::Solved(values) = reply else { panic!("{counts:?}: {reply:?}") };
            let placed = question.encoding().unwrap().decoder.chosen(&values);
            let own = Pieces::new(counts_of(&placed)).unwrap();
            assert_eq!(own.check(&Packing::of_pieces(placed)), Ok(growth.frame.perimeter()));
            assert!(own.counts().iter().zip(counts).all(|(own, wanted)| own.abs_diff(wanted) <= 3), "{own}");
        }
    }
}
