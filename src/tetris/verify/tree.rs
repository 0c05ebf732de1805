//! A frame split cell by cell. Each leaf has too many empty cells or too many extra runs.

use crate::certificate::{Flaw, Reader, require};
use crate::tetris::rules::frame::Frame;
use crate::tetris::{Cell, Piece, Pieces};

/// Both limits keep a set of cells in one number, and the recursion shallow.
const MAX_CELLS: i32 = 128;
const MAX_SIDE: i32 = 63;

/// A bit per cell of each row, and then of each column.
type Lines = [[u64; MAX_SIDE as usize]; 2];

struct Tree {
    frame: Frame,
    /// Per cell, the pieces that cover it, each with a bit for each of its cells.
    covering: Vec<Vec<(Piece, u128)>>,
    counts: [u32; 7],
    empties_left: i32,
    covered: Lines,
    empty: Lines,
}

pub(super) fn check(frame: Frame, pieces: &Pieces, reader: &mut Reader) -> Result<(), Flaw> {
    let cell_count = frame.width * frame.height;
    require!(
        cell_count <= MAX_CELLS && frame.width.max(frame.height) <= MAX_SIDE,
        "the frame is too large for a tree"
    );
    let mut covering = vec![Vec::new(); cell_count as usize];
    for orientation in pieces.orientations() {
        for piece in frame.cells().map(|corner| Piece { orientation, corner }) {
            if piece.cells().into_iter().all(|cell| frame.contains(cell)) {
                let indices = piece.cells().map(|cell| frame.index(cell));
                for index in indices {
                    covering[index].push((piece, indices.iter().map(|index| 1u128 << index).sum()));
                }
            }
        }
    }
    let nothing = [[0; MAX_SIDE as usize]; 2];
    let empties_left = frame.slack(pieces);
    Tree { frame, covering, counts: pieces.counts(), empties_left, covered: nothing, empty: nothing }
        .check(0, reader)
}

impl Tree {
    /// A split has a child for each piece that can cover its cell, and a last one in which the cell is empty.
    fn check(&mut self, decided: u128, reader: &mut Reader) -> Result<(), Flaw> {
        let Some(index) = (reader.number(self.covering.len() as u64)? as usize).checked_sub(1) else {
            let is_dead = self.empties_left < 0 || self.extra_runs() > self.frame.extra_runs as u32;
            require!(is_dead, "a leaf is within both the empty cells and the extra runs of the frame");
            return Ok(());
        };
        require!(decided >> index & 1 == 0, "the tree splits on a cell that is already decided");
        for choice in 0..self.covering[index].len() {
            let (piece, cells) = self.covering[index][choice];
            if decided & cells == 0 && self.counts[piece.shape() as usize] > 0 {
                self.counts[piece.shape() as usize] -= 1;
                toggle(&mut self.covered, &piece.cells());
                self.check(decided | cells, reader)?;
                toggle(&mut self.covered, &piece.cells());
                self.counts[piece.shape() as usize] += 1;
            }
        }
        let cell = [(index as i32 % self.frame.width, index as i32 / self.frame.width)];
        self.empties_left -= 1;
        toggle(&mut self.empty, &cell);
        self.check(decided | 1 << index, reader)?;
        toggle(&mut self.empty, &cell);
        self.empties_left += 1;
        Ok(())
    }

    /// The stretches between two covered cells of a line that have an empty cell. Each starts an extra run.
    fn extra_runs(&self) -> u32 {
        let of_line = |(&covered, &empty): (&u64, &u64)| {
            let after_first = covered ^ covered.wrapping_neg();
            let gaps = !covered & after_first;
            // An empty cell makes its gap carry into the covered cell that ends it, if there is one.
            (gaps.wrapping_add(empty & gaps) & covered).count_ones()
        };
        let counts = [self.frame.height, self.frame.width];
        (0..2)
            .flat_map(|axis| self.covered[axis].iter().zip(&self.empty[axis]).take(counts[axis] as usize))
            .map(of_line)
            .sum()
    }
}

fn toggle([rows, columns]: &mut Lines, cells: &[Cell]) {
    for &(x, y) in cells {
        rows[y as usize] ^= 1 << x;
        columns[x as usize] ^= 1 << y;
    }
}
