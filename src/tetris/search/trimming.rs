//! Brings any packing to a case's counts: it takes pieces off one side, and adds those that are missing.

use crate::budget::Budget;
use crate::tetris::rules::shape::{counts_of, neighbours, normalise};
use crate::tetris::{Cell, Packing, Piece, Pieces, Shape};

const NO_PIECE: u32 = u32::MAX;

/// The best over the four sides, and over two ways to choose what goes.
pub(crate) fn to_counts(pieces: &Pieces, placed: &[Piece], budget: &Budget) -> Packing {
    let changes = pieces.changes_to(counts_of(placed));
    let mut turned = placed.to_vec();
    if changes == 0 {
        return Packing::of_pieces(turned);
    }
    let mut packings = Vec::new();
    for _ in 0..4 {
        for peels in [false, true] {
            let mut board = Board::new(&turned, changes);
            board.take_surplus(pieces, peels);
            board.add_missing(pieces);
            packings.push(Packing::of_pieces(board.placed.into_iter().flatten().collect()));
            budget.spend(u64::from(pieces.total()) * u64::from(8 + changes) / 16);
        }
        turned = turned.into_iter().map(Piece::turned).collect();
    }
    packings.into_iter().min_by_key(Packing::perimeter).expect("a side was tried")
}

/// The packing less the pieces that are too many, the most exposed first.
pub(crate) fn without_surplus(pieces: &Pieces, placed: &[Piece]) -> Vec<Piece> {
    let mut board = Board::new(placed, 0);
    board.take_surplus(pieces, false);
    board.placed.into_iter().flatten().collect()
}

struct Board {
    width: i32,
    /// Per cell in reading order, the piece that covers it.
    owners: Vec<u32>,
    placed: Vec<Option<Piece>>,
    /// Per piece, by how much it adds to the perimeter of the others.
    growth: Vec<i32>,
}

impl Board {
    /// With a margin in which this many more pieces fit.
    fn new(placed: &[Piece], more: u32) -> Self {
        let mut placed = placed.to_vec();
        let margin = 6 + 2 * more.isqrt() as i32;
        let (width, height) = normalise(&mut placed);
        let owners = vec![NO_PIECE; ((width + 2 * margin) * (height + 2 * margin)) as usize];
        let mut board = Self { width: width + 2 * margin, owners, placed: Vec::new(), growth: Vec::new() };
        for piece in placed {
            board.place(piece.shifted((margin, margin)));
        }
        board
    }

    /// Nothing outside the board.
    fn owner(&self, (x, y): Cell) -> Option<u32> {
        let index = usize::try_from(y * self.width + x).ok().filter(|_| (0..self.width).contains(&x))?;
        self.owners.get(index).copied()
    }

    /// The other piece at each of a piece's edges that has one.
    fn touched(&self, piece: Piece) -> impl Iterator<Item = usize> {
        let cells = piece.cells();
        let around = cells.into_iter().flat_map(neighbours).filter(move |cell| !cells.contains(cell));
        around
            .filter_map(|cell| self.owner(cell))
            .filter(|&owner| owner != NO_PIECE)
            .map(|owner| owner as usize)
    }

    fn growth_by(&self, piece: Piece) -> i32 {
        edges(piece) - 2 * self.touched(piece).count() as i32
    }

    fn mark(&mut self, piece: Piece, owner: u32) {
        for other in self.touched(piece).collect::<Vec<_>>() {
            self.growth[other] += if owner == NO_PIECE { 2 } else { -2 };
        }
        for (x, y) in piece.cells() {
            self.owners[(y * self.width + x) as usize] = owner;
        }
    }

    fn place(&mut self, piece: Piece) {
        self.growth.push(self.growth_by(piece));
        self.mark(piece, self.placed.len() as u32);
        self.placed.push(Some(piece));
    }

    fn counts(&self) -> [u32; 7] {
        counts_of(&self.placed.iter().flatten().copied().collect::<Vec<_>>())
    }

    /// Takes what saves most, and then what lies highest. If it `peels`, height comes first.
    fn take_surplus(&mut self, pieces: &Pieces, peels: bool) {
        let mut counts = self.counts();
        loop {
            let numbered =
                self.placed.iter().enumerate().filter_map(|(number, piece)| Some((number, (*piece)?)));
            let surplus =
                numbered.filter(|(_, piece)| counts[piece.shape() as usize] > pieces.count(piece.shape()));
            let order = |&(number, piece): &(usize, Piece)| {
                (if peels { piece.corner.1 } else { 0 }, -self.growth[number], piece.corner.1, piece.corner.0)
            };
            let Some((number, piece)) = surplus.min_by_key(order) else { return };
            debug_assert_eq!(self.growth[number], self.growth_by(piece));
            self.mark(piece, NO_PIECE);
            self.placed[number] = None;
            counts[piece.shape() as usize] -= 1;
        }
    }

    /// Adds each piece where it costs least, and then as low as it goes.
    fn add_missing(&mut self, pieces: &Pieces) {
        let counts = self.counts();
        if pieces.shapes().all(|shape| counts[shape as usize] >= pieces.count(shape)) {
            return;
        }
        let is_exposed = |&(piece, &growth): &(Piece, &i32)| growth > -edges(piece);
        let standing =
            self.placed.iter().zip(&self.growth).filter_map(|(piece, growth)| Some(((*piece)?, growth)));
        let mut rim =
            Vec::from_iter(standing.filter(is_exposed).flat_map(|(piece, _)| self.free_beside(piece)));
        rim.sort_unstable();
        rim.dedup();
        if rim.is_empty() {
            rim.push((self.width / 2, self.owners.len() as i32 / self.width / 2));
        }
        for shape in pieces.shapes() {
            for _ in counts[shape as usize]..pieces.count(shape) {
                rim.retain(|&cell| self.is_free(cell));
                // A nook is nearly always better than a straight side, and there are far fewer.
                let nooks = rim.iter().copied().filter(|&cell| self.covered_beside(cell) > 1);
                let place =
                    self.best_place(shape, nooks).or_else(|| self.best_place(shape, rim.iter().copied()));
                if let Some(piece) = place {
                    self.place(piece);
                    rim.extend(self.free_beside(piece));
                }
            }
        }
    }

    fn is_free(&self, cell: Cell) -> bool {
        self.owner(cell) == Some(NO_PIECE)
    }

    fn free_beside(&self, piece: Piece) -> impl Iterator<Item = Cell> {
        piece.cells().into_iter().flat_map(neighbours).filter(|&cell| self.is_free(cell))
    }

    fn covered_beside(&self, cell: Cell) -> i32 {
        neighbours(cell)
            .into_iter()
            .map(|other| i32::from(self.owner(other).is_some_and(|owner| owner != NO_PIECE)))
            .sum()
    }

    /// The best free place that covers one of these cells.
    fn best_place(&self, shape: Shape, cells: impl Iterator<Item = Cell>) -> Option<Piece> {
        let orientations = Vec::from_iter(shape.orientations());
        let mut best: Option<((i32, i32, i32), Piece)> = None;
        for (x, y) in cells {
            for &orientation in &orientations {
                for (right, down) in orientation.cells() {
                    let piece = Piece { orientation, corner: (x - right, y - down) };
                    if !piece.cells().into_iter().all(|cell| self.is_free(cell)) {
                        continue;
                    }
                    let touching: i32 = piece.cells().into_iter().map(|cell| self.covered_beside(cell)).sum();
                    let order = (-touching, -piece.corner.1, piece.corner.0);
                    if best.is_none_or(|(least, _)| order < least) {
                        best = Some((order, piece));
                    }
                }
            }
        }
        best.map(|(_, piece)| piece)
    }
}

/// The length of a piece's outline.
fn edges(piece: Piece) -> i32 {
    if piece.shape() == Shape::O { 8 } else { 10 }
}
