//! The order in which the DP decides a frame's cells, and all that is the same for every state at a cell.

use crate::tetris::models::frame::CornerLimits;
use crate::tetris::rules::frame::Frame;
use crate::tetris::{Cell, Piece, Pieces, Shape};

/// A bit for each covered cell that is not yet decided. A bit is lent to a cell from when a piece can first
/// reach it until it is decided.
pub(super) type Ahead = u128;

/// A piece whose first cell on the route is the stop's.
#[derive(Debug, Clone, Copy)]
pub(super) struct Move {
    pub(super) shape: Shape,
    pub(super) cells: Ahead,
    /// A bit for each row that it touches, and for each column.
    pub(super) lines: [u64; 2],
}

/// The stop's row or its column.
#[derive(Debug, Clone, Copy)]
pub(super) struct Line {
    pub(super) bit: u64,
    pub(super) is_at_end: bool,
    /// The line's next cell, and all its later ones.
    pub(super) next: Ahead,
    pub(super) rest: Ahead,
    /// The lines that cross it at a later cell: in the first quadrant, in the top half, and anywhere.
    pub(super) crossing: [u64; 3],
    /// The region of the line's previous cell.
    pub(super) region_before: usize,
}

#[derive(Debug)]
pub(super) struct Stop {
    pub(super) bit: Ahead,
    pub(super) region: usize,
    pub(super) lines: [Line; 2],
    pub(super) moves: Vec<Move>,
}

/// The stops, last first. There are none if the frame needs more bits than a state has.
pub(super) fn stops(pieces: &Pieces, frame: Frame) -> Option<Vec<Stop>> {
    if frame.width.max(frame.height) > u64::BITS as i32 {
        return None;
    }
    let limits = CornerLimits::of(pieces, frame);
    // The second quadrant goes by columns, so that few of its cells are ahead at a time.
    let place = |cell @ (x, y): Cell| match limits.region(cell) {
        1 => (1, x, y),
        region => (region, y, x),
    };
    let mut starting_at: Vec<Vec<Piece>> = vec![Vec::new(); frame.cells().count()];
    for piece in frame.placements(pieces) {
        starting_at[frame.index(piece.cells().into_iter().min_by_key(|&cell| place(cell))?)].push(piece);
    }
    let mut cells: Vec<Cell> = frame.cells().collect();
    cells.sort_by_cached_key(|&cell| place(cell));

    let mut route = Route { frame, limits, bits: vec![0; cells.len()], lent: 0 };
    let stop = |cell| route.stop(cell, &starting_at[frame.index(cell)]);
    let mut stops: Vec<Stop> = cells.into_iter().map(stop).collect::<Option<_>>()?;
    stops.reverse();
    Some(stops)
}

struct Route {
    frame: Frame,
    limits: CornerLimits,
    /// Per cell in reading order, or 0 while no piece can reach it.
    bits: Vec<Ahead>,
    lent: Ahead,
}

impl Route {
    fn stop(&mut self, cell: Cell, pieces: &[Piece]) -> Option<Stop> {
        let moves = pieces.iter().map(|&piece| self.move_of(piece)).collect::<Option<_>>()?;
        let bit = self.bits[self.frame.index(cell)];
        self.lent &= !bit;
        Some(Stop {
            bit,
            region: self.limits.region(cell),
            lines: [0, 1].map(|axis| self.line(cell, axis)),
            moves,
        })
    }

    fn move_of(&mut self, piece: Piece) -> Option<Move> {
        let mut own = Move { shape: piece.shape(), cells: 0, lines: [0; 2] };
        for cell @ (x, y) in piece.cells() {
            let bit = &mut self.bits[self.frame.index(cell)];
            if *bit == 0 {
                *bit = Ahead::checked_shl(1, self.lent.trailing_ones())?;
                self.lent |= *bit;
            }
            own.cells |= *bit;
            own.lines[0] |= 1 << y;
            own.lines[1] |= 1 << x;
        }
        Some(own)
    }

    fn line(&self, (x, y): Cell, axis: usize) -> Line {
        let (own, along) = if axis == 0 { (y, x) } else { (x, y) };
        let cell_at = |along| if axis == 0 { (along, own) } else { (own, along) };
        let later = (along + 1..).take_while(|&along| self.frame.contains(cell_at(along)));
        let bits = later.clone().map(|along| self.bits[self.frame.index(cell_at(along))]);
        let crossing_within = |region| {
            later
                .clone()
                .filter(|&along| self.limits.region(cell_at(along)) <= region)
                .map(|along| 1 << along)
                .sum()
        };
        Line {
            bit: 1 << own,
            is_at_end: bits.clone().next().is_none(),
            next: bits.clone().next().unwrap_or(0),
            rest: bits.sum(),
            crossing: [0, 1, 2].map(crossing_within),
            region_before: self.limits.region(cell_at(along - 1)),
        }
    }
}
