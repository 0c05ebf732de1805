//! The order in which a frame's cells are decided.

use serde::{Deserialize, Serialize};

use super::board::{Layout, Window, window_bit};
use crate::tetris::rules::frame::Frame;
use crate::tetris::rules::shape::Cell;

/// Each order goes left to right in every row and downwards in every column.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum ScanOrder {
    /// Row by row, and the last `tail` rows column by column, so that the fill ends in a small corner.
    Rows { tail: i32 },
    /// Two rows, then two columns, and so on: what is left is always nearly square.
    Shrinking,
}

impl ScanOrder {
    pub(crate) fn cells(self, frame: Frame) -> Vec<Cell> {
        let Frame { width, height, .. } = frame;
        let mut cells = Vec::with_capacity((width * height) as usize);
        let (mut left, mut top) = (0, 0);
        while left < width && top < height {
            let takes_row = match self {
                Self::Rows { tail } => top < height - tail,
                Self::Shrinking => top / 2 <= left / 2,
            };
            if takes_row {
                cells.extend((left..width).map(|x| (x, top)));
                top += 1;
            } else {
                cells.extend((top..height).map(|y| (left, y)));
                left += 1;
            }
        }
        cells
    }
}

/// A cell of the scan, with what is the same for every state that reaches it.
#[derive(Debug, Clone, Copy)]
pub(crate) struct ScanCell {
    pub(crate) cell: Cell,
    /// The cells around it that are outside the frame or come earlier.
    pub(crate) passed: Window,
    /// The cells around it that can stay empty without making an extra run.
    pub(crate) near_corner: Window,
    /// A number that is a constant multiple of each neighbour's, so one product hashes a whole piece.
    pub(crate) hash: u64,
}

const HASH_BASES: [u64; 2] = [0x9e37_79b9_7f4a_7c15, 0xc2b2_ae3d_27d4_eb4b];

/// The hash of the cell at this offset, per unit of the centre's. Offsets are at least -3.
pub(crate) fn hash_factor((x, y): Cell) -> u64 {
    HASH_BASES[0].wrapping_pow((x + 3) as u32).wrapping_mul(HASH_BASES[1].wrapping_pow((y + 3) as u32))
}

pub(crate) fn scan_cells(frame: Frame, order: ScanOrder, slack: i32, layout: &Layout) -> Vec<ScanCell> {
    let cells = order.cells(frame);
    let (mut waiting, mut near_corner) = (vec![0; layout.length], vec![0; layout.length]);
    for &cell in cells.iter().filter(|&&cell| frame.corner_area(cell) <= slack) {
        layout.fill(&mut near_corner, cell, window_bit((0, 0)));
    }
    let column_hashes: Vec<u64> = (0..frame.width).map(|x| hash_factor((x, 0))).collect();
    let row_hashes: Vec<u64> = (0..frame.height).map(|y| hash_factor((0, y))).collect();
    let scan_cell = |cell: Cell| {
        layout.fill(&mut waiting, cell, window_bit((0, 0)));
        let hash = column_hashes[cell.0 as usize].wrapping_mul(row_hashes[cell.1 as usize]);
        ScanCell {
            cell,
            passed: !layout.window(&waiting, cell),
            near_corner: layout.window(&near_corner, cell),
            hash,
        }
    };
    let mut scan_cells: Vec<ScanCell> = cells.into_iter().rev().map(scan_cell).collect();
    scan_cells.reverse();
    scan_cells
}
