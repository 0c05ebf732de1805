//! The ways to cover a window's centre with a piece, as bit masks.

use std::sync::LazyLock;

use super::board::{Window, window_bit};
use super::scan::hash_factor;
use crate::tetris::rules::shape::{Cell, neighbours};
use crate::tetris::{Orientation, Piece};

/// A piece over the centre.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Move {
    /// With its corner relative to the centre.
    pub(crate) piece: Piece,
    pub(crate) shape: usize,
    pub(crate) cells: Window,
    /// The cells that share an edge with it.
    pub(crate) border: Window,
    /// Those that share two.
    notches: Window,
    edge_count: i32,
    pub(crate) hash: u64,
}

impl Move {
    /// By how many edges the outline of the blocked cells grows.
    #[inline(always)]
    pub(crate) fn outline_growth(&self, blocked: Window) -> i32 {
        let shared = (self.border & blocked).count_ones() + (self.notches & blocked).count_ones();
        self.edge_count - 2 * shared as i32
    }
}

/// A set of forward moves, a bit for each.
pub(crate) type MoveSet = u64;

/// The moves that can fit when the cells above and left of the centre are decided.
#[derive(Debug)]
pub(crate) struct Forward {
    pub(crate) moves: Vec<Move>,
    pub(crate) of_shape: [MoveSet; 8],
    /// Per row of a window and its blocked cells, the moves that they leave room for.
    clear_of_row: [[MoveSet; 256]; 8],
}

pub(crate) static FORWARD: LazyLock<Forward> = LazyLock::new(|| {
    let is_forward = |piece: &Piece| piece.cells().iter().all(|&(x, y)| x > 0 || y > 0 || (x, y) == (0, 0));
    let moves: Vec<Move> = over_centre().filter(is_forward).map(new_move).collect();
    let set_where = |holds: &dyn Fn(&Move) -> bool| {
        moves.iter().rev().fold(0, |set, placed| set << 1 | MoveSet::from(holds(placed)))
    };
    let clear_of_row = std::array::from_fn(|row| {
        std::array::from_fn(|blocked| {
            set_where(&|placed| placed.cells & (blocked as Window) << (8 * row) == 0)
        })
    });
    Forward {
        of_shape: std::array::from_fn(|shape| set_where(&|placed| placed.shape == shape)),
        clear_of_row,
        moves,
    }
});

impl Forward {
    #[inline(always)]
    pub(crate) fn fitting(&self, blocked: Window) -> MoveSet {
        // No forward move reaches the window's first or last row.
        (1..7).fold(!0, |fitting, row| {
            fitting & self.clear_of_row[row][usize::from((blocked >> (8 * row)) as u8)]
        })
    }
}

fn over_centre() -> impl Iterator<Item = Piece> {
    Orientation::all()
        .flat_map(|orientation| orientation.cells().map(|(x, y)| Piece { orientation, corner: (-x, -y) }))
}

/// Every way to cover a cell: the shape, and its other three cells as indices into [`REACH`].
#[derive(Debug)]
pub(crate) struct Covers(Vec<(usize, [u8; 3])>);

static ALL_COVERS: LazyLock<Covers> = LazyLock::new(|| {
    let mut pieces: Vec<Piece> = over_centre().collect();
    // Free cells lie ahead, so covers that point that way settle most cells at once.
    pieces.sort_by_cached_key(|piece| {
        piece.cells().iter().map(|&(x, y)| x.abs() - x + 2 * (y.abs() - y)).sum::<i32>()
    });
    let cover = |piece: Piece| {
        let mut others =
            piece.cells().into_iter().filter_map(|cell| REACH.iter().position(|reach| reach.0 == cell));
        (piece.shape() as usize, [(); 3].map(|()| others.next().expect("three other cells") as u8))
    };
    Covers(pieces.into_iter().map(cover).collect())
});

/// The offsets from one cell of a piece to another, each with the rotation that brings that cell's bit
/// here and the bits for which it lies outside the window.
const REACH: [(Cell, u32, Window); 24] = {
    let mut table = [((0, 0), 0, 0); 24];
    let (mut count, mut index) = (0, 0i32);
    while index < 49 {
        let (x, y) = (index % 7 - 3, index / 7 - 3);
        if x.abs() + y.abs() <= 3 && (x != 0 || y != 0) {
            let (mut outside, mut bit) = (0, 0);
            while bit < 64 {
                outside |= ((window_bit((bit % 8 - 3 + x, bit / 8 - 3 + y)) == 0) as u64) << bit;
                bit += 1;
            }
            table[count] = ((x, y), (8 * y + x).rem_euclid(64) as u32, outside);
            count += 1;
        }
        index += 1;
    }
    table
};

impl Covers {
    /// The covers of the shapes in play.
    pub(crate) fn new(counts: [u32; 7]) -> Self {
        Self(ALL_COVERS.0.iter().copied().filter(|&(shape, _)| counts[shape] > 0).collect())
    }

    /// Those of `cells` that no remaining piece can cover. All beyond the window counts as free.
    #[inline(always)]
    pub(crate) fn stranded(&self, mut cells: Window, blocked: Window, remaining: &[f32; 8]) -> Window {
        let mut free = [0; 32];
        for (slot, &(_, rotation, outside)) in free.iter_mut().zip(&REACH) {
            *slot = (!blocked).rotate_right(rotation) | outside;
        }
        for &(shape, others) in &self.0 {
            if cells == 0 {
                break;
            }
            if remaining[shape % 8] > 0.0 {
                cells &= !others.iter().fold(!0, |fits, &other| fits & free[usize::from(other) % 32]);
            }
        }
        cells
    }
}

fn new_move(piece: Piece) -> Move {
    let cells: Window = piece.cells().into_iter().map(window_bit).sum();
    let (mut border, mut notches, mut edge_count) = (0, 0, 0);
    for bit in piece.cells().into_iter().flat_map(neighbours).map(window_bit).filter(|bit| bit & cells == 0) {
        notches |= border & bit;
        border |= bit;
        edge_count += 1;
    }
    let hash = piece.cells().into_iter().map(hash_factor).fold(0, u64::wrapping_add);
    Move { piece, shape: piece.shape() as usize, cells, border, notches, edge_count, hash }
}
