//! Bitboards laid out so that any 8 × 8 window is two loads away.
//!
//! A board is a run of bands, each 8 columns wide with a byte per row. After the bands come two rows of
//! flags, which mark the columns and the rows that may hold no more pieces.

use crate::tetris::rules::frame::Frame;
use crate::tetris::rules::shape::Cell;

/// 8 × 8 cells, a byte per row, from 3 cells left of and above a cell to 4 right of and below it.
pub(crate) type Window = u64;

const MARGIN: i32 = 3;
const EACH_ROW: u64 = 0x0101_0101_0101_0101;

/// The window's bit for the cell at this offset from its centre, or 0 if it is outside.
pub(crate) const fn window_bit((x, y): Cell) -> Window {
    if x < -MARGIN || x > MARGIN + 1 || y < -MARGIN || y > MARGIN + 1 {
        0
    } else {
        1 << (8 * (y + MARGIN) + x + MARGIN)
    }
}

/// Where a frame's cells are in a board's bytes.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Layout {
    band_length: usize,
    band_count: usize,
    /// Where the flags of the columns and of the rows start.
    flags: [usize; 2],
    pub(crate) length: usize,
}

#[inline(always)]
fn load(board: &[u8], at: usize) -> u64 {
    u64::from_le_bytes(board[at..at + 8].try_into().expect("eight bytes"))
}

#[inline(always)]
fn merge(board: &mut [u8], at: usize, bits: u64) {
    let merged = load(board, at) | bits;
    board[at..at + 8].copy_from_slice(&merged.to_le_bytes());
}

impl Layout {
    pub(crate) fn new(frame: Frame) -> Self {
        let (width, height) = (frame.width as usize, frame.height as usize);
        let (band_length, band_count) = (height + 7, (width - 1) / 8 + 2);
        let column_flags = band_length * band_count;
        let row_flags = column_flags + band_count;
        Self { band_length, band_count, flags: [column_flags, row_flags], length: row_flags + height / 8 + 9 }
    }

    #[inline(always)]
    pub(crate) fn window(&self, board: &[u8], (x, y): Cell) -> Window {
        let (at, shift) = (x as usize / 8 * self.band_length + y as usize, x as usize % 8);
        let from_left = EACH_ROW * (0xff >> shift);
        load(board, at) >> shift & from_left | load(board, at + self.band_length) << (8 - shift) & !from_left
    }

    #[inline(always)]
    pub(crate) fn fill(&self, board: &mut [u8], (x, y): Cell, cells: Window) {
        let (at, shift) = (x as usize / 8 * self.band_length + y as usize, x as usize % 8);
        let to_left = EACH_ROW * (0xff >> shift);
        merge(board, at, (cells & to_left) << shift);
        merge(board, at + self.band_length, (cells & !to_left) >> (8 - shift));
    }

    #[inline(always)]
    pub(crate) fn is_set(&self, board: &[u8], (x, y): Cell) -> bool {
        let (x, y) = ((x + MARGIN) as usize, (y + MARGIN) as usize);
        board[x / 8 * self.band_length + y] >> (x % 8) & 1 == 1
    }

    /// Closes the column (axis 0) or the row (axis 1) with this coordinate.
    pub(crate) fn close(&self, board: &mut [u8], axis: usize, coordinate: i32) {
        let bit = (coordinate + MARGIN) as usize;
        board[self.flags[axis] + bit / 8] |= 1 << (bit % 8);
    }

    /// The window's cells that lie in a closed column or row.
    #[inline(always)]
    pub(crate) fn closed_window(&self, board: &[u8], (x, y): Cell) -> Window {
        let flags = |axis: usize, at: i32| load(board, self.flags[axis] + at as usize / 8) >> (at % 8) & 0xff;
        // Spreads flag i to bit 7 of byte i, and from there over the whole byte.
        let row_marks =
            (((flags(1, y) * EACH_ROW) & 0x8040_2010_0804_0201) + 0x7f * EACH_ROW) >> 7 & EACH_ROW;
        (flags(0, x) * EACH_ROW) | (row_marks * 0xff)
    }

    /// How many columns (axis 0) or rows (axis 1) past this coordinate are closed.
    #[inline(always)]
    pub(crate) fn closed_after(&self, board: &[u8], axis: usize, coordinate: i32) -> i32 {
        let first = (coordinate + MARGIN + 1) as usize;
        let flags =
            &board[self.flags[axis] + first / 8..if axis == 0 { self.flags[1] } else { self.length - 7 }];
        let later = flags[1..].iter().filter(|&&byte| byte != 0).map(|byte| byte.count_ones()).sum::<u32>();
        ((flags[0] >> (first % 8)).count_ones() + later) as i32
    }

    /// Whether a set cell follows this one in its column (axis 0) or its row (axis 1).
    #[inline(always)]
    pub(crate) fn any_after(&self, board: &[u8], axis: usize, (x, y): Cell) -> bool {
        let (x, y) = ((x + MARGIN) as usize, (y + MARGIN) as usize);
        let at = x / 8 * self.band_length + y;
        if axis == 0 {
            board[at + 1..at - y + self.band_length].iter().fold(0, |any, byte| any | byte) >> (x % 8) & 1
                == 1
        } else {
            board[at] >> (x % 8) > 1
                || (x / 8 + 1..self.band_count).any(|band| board[band * self.band_length + y] != 0)
        }
    }
}
