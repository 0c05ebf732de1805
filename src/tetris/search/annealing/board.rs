//! A packing in a fixed box, with any counts. It keeps its counts and its runs up to date.

use serde::{Deserialize, Serialize};

use crate::tetris::rules::shape::normalise;
use crate::tetris::{Cell, Orientation, Piece};

/// Empty cells round the box, so that a look at a neighbour needs no test.
const RIM: i32 = 1;

/// Nothing, or one of the four cells of a piece in some orientation.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Part(u8);

impl Part {
    pub(super) const EMPTY: Self = Self(u8::MAX);
    pub(super) const COUNT: usize = 4 * Orientation::COUNT;

    /// `rank` is the cell's place in [`Orientation::cells`].
    pub(super) fn of(orientation: Orientation, rank: usize) -> Self {
        Self((4 * orientation.index() + rank) as u8)
    }

    /// Below [`Self::COUNT`], unless it is empty.
    pub(super) fn index(self) -> usize {
        self.0.into()
    }
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct Board {
    pub(super) width: i32,
    pub(super) height: i32,
    /// In reading order, with the rim.
    parts: Vec<Part>,
    /// The covered cells of each row, and then of each column.
    line_counts: Vec<u16>,
    counts: [u32; 7],
    /// Half the perimeter.
    runs: i32,
    lines_in_use: i32,
}

impl Board {
    pub(super) fn empty(width: i32, height: i32) -> Self {
        Self {
            width,
            height,
            parts: vec![Part::EMPTY; ((width + 2 * RIM) * (height + 2 * RIM)) as usize],
            line_counts: vec![0; (width + height) as usize],
            counts: [0; 7],
            runs: 0,
            lines_in_use: 0,
        }
    }

    /// The pieces in their bounding box.
    pub(super) fn around(mut pieces: Vec<Piece>) -> Self {
        let (width, height) = normalise(&mut pieces);
        Self::holding(width, height, pieces)
    }

    /// A box with those of the pieces that lie in it.
    pub(super) fn holding(width: i32, height: i32, pieces: impl IntoIterator<Item = Piece>) -> Self {
        let mut board = Self::empty(width, height);
        let is_inside = |(x, y): Cell| (0..width).contains(&x) && (0..height).contains(&y);
        for piece in pieces.into_iter().filter(|piece| piece.cells().into_iter().all(is_inside)) {
            board.place(piece);
        }
        board
    }

    pub(super) fn sides(&self) -> i32 {
        self.width + self.height
    }

    pub(super) fn counts(&self) -> [u32; 7] {
        self.counts
    }

    pub(super) fn piece_count(&self) -> u32 {
        self.counts.iter().sum()
    }

    /// The runs beyond one in each row and column that has any.
    pub(super) fn extra_runs(&self) -> i32 {
        self.runs - self.lines_in_use
    }

    /// The cell's place in [`Self::parts`]. It may be on the rim.
    pub(super) fn index(&self, (x, y): Cell) -> i32 {
        (y + RIM) * (self.width + 2 * RIM) + x + RIM
    }

    pub(super) fn parts(&self) -> &[Part] {
        &self.parts
    }

    pub(super) fn pieces(&self) -> Vec<Piece> {
        let cells = (0..self.height).flat_map(|y| (0..self.width).map(move |x| (x, y)));
        let is_first = |&cell: &Cell| self.parts[self.index(cell) as usize].0.is_multiple_of(4);
        cells.filter(is_first).map(|cell| self.piece_at(cell)).collect()
    }

    /// The cell must be covered.
    pub(super) fn piece_at(&self, (x, y): Cell) -> Piece {
        let part = self.parts[self.index((x, y)) as usize].index();
        let orientation = Orientation::at(part / 4);
        let (right, down) = orientation.cells()[part % 4];
        Piece { orientation, corner: (x - right, y - down) }
    }

    pub(super) fn place(&mut self, piece: Piece) {
        self.counts[piece.shape() as usize] += 1;
        for (rank, cell) in piece.cells().into_iter().enumerate() {
            self.set(cell, Part::of(piece.orientation, rank), 1);
        }
    }

    pub(super) fn remove(&mut self, piece: Piece) {
        self.counts[piece.shape() as usize] -= 1;
        for cell in piece.cells() {
            self.set(cell, Part::EMPTY, -1);
        }
    }

    /// `change` is 1 to cover an empty cell, and -1 to clear a covered one.
    fn set(&mut self, (x, y): Cell, part: Part, change: i32) {
        let (at, stride) = (self.index((x, y)), self.width + 2 * RIM);
        debug_assert_eq!(self.parts[at as usize] == Part::EMPTY, change == 1);
        self.parts[at as usize] = part;
        let beside = [at - 1, at + 1, at - stride, at + stride];
        let covered_beside =
            beside.into_iter().filter(|&other| self.parts[other as usize] != Part::EMPTY).count();
        self.runs += change * (2 - covered_beside as i32);
        for line in [y, self.height + x] {
            let count = &mut self.line_counts[line as usize];
            let was_in_use = *count > 0;
            *count = count.wrapping_add_signed(change as i16);
            self.lines_in_use += i32::from(*count > 0) - i32::from(was_in_use);
        }
    }
}
