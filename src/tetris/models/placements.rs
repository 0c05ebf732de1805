//! What the models share: a variable per placed piece, their counts, and the way back to a packing.

use crate::model::{Decoder, IntVar, Lit, Model, Name, Sum, Var, name};
use crate::tetris::rules::shape::{counts_of, normalise};
use crate::tetris::{Cell, Packing, Piece, Pieces, Shape};

pub(super) fn place_name(piece: Piece) -> Name {
    const FAMILIES: [&str; 7] = ["place_I", "place_L", "place_J", "place_Z", "place_S", "place_T", "place_O"];
    name!(FAMILIES[piece.shape() as usize], piece.orientation.turns(), piece.corner.1, piece.corner.0)
}

pub(super) fn count_name(shape: Shape) -> Name {
    name!(["count_I", "count_L", "count_J", "count_Z", "count_S", "count_T", "count_O"][shape as usize])
}

/// The items in the order of a k-d tree over their cells. SAT's partial sums then each cover a compact
/// region, so what it learns about a region can be said in one of them.
pub(super) fn by_region<T>(mut items: Vec<(Cell, T)>) -> impl Iterator<Item = T> {
    fn arrange<T>(items: &mut [(Cell, T)]) {
        if items.len() < 2 {
            return;
        }
        let extent = |coordinate: fn(Cell) -> i32| {
            let values = items.iter().map(|item| coordinate(item.0));
            values.clone().max().unwrap_or(0) - values.min().unwrap_or(0)
        };
        if extent(|cell| cell.1) > extent(|cell| cell.0) {
            items.sort_by_cached_key(|&((x, y), _)| (y, x));
        } else {
            items.sort_by_cached_key(|&(cell, _)| cell);
        }
        let (first, second) = items.split_at_mut(items.len() / 2);
        arrange(first);
        arrange(second);
    }
    arrange(&mut items);
    items.into_iter().map(|(_, item)| item)
}

/// The piece that each variable places.
#[derive(Debug)]
pub(crate) struct Placements {
    pieces: Pieces,
    placed: Vec<(Piece, Var)>,
    empties: Vec<(Cell, Var)>,
}

impl Placements {
    pub(super) fn new(pieces: &Pieces) -> Self {
        Self { pieces: *pieces, placed: Vec::new(), empties: Vec::new() }
    }

    pub(super) fn with_empties(self, empties: Vec<(Cell, Var)>) -> Self {
        Self { empties, ..self }
    }

    /// The literals that say that no cell but these is empty.
    pub(crate) fn leaving(&self, cells: &[Cell]) -> Vec<Lit> {
        let literal =
            |&(cell, empty): &(Cell, Var)| if cells.contains(&cell) { empty.into() } else { !empty };
        self.empties.iter().map(literal).collect()
    }

    pub(super) fn add(&mut self, model: &mut Model, piece: Piece) -> Var {
        let var = model.boolean(place_name(piece));
        self.placed.push((piece, var));
        var
    }

    /// The variables of one shape, in the order in which to add them up.
    pub(super) fn of_shape(&self, shape: Shape) -> impl Iterator<Item = Var> {
        let own = self.placed.iter().filter(|(piece, _)| piece.shape() == shape);
        by_region(own.map(|&(piece, var)| (piece.cells()[1], var)).collect())
    }

    /// Adds a counter for each shape and turn. A user's row can name that, however large the grid is.
    pub(super) fn count_turns(&self, model: &mut Model) {
        const FAMILIES: [&str; 7] =
            ["turned_I", "turned_L", "turned_J", "turned_Z", "turned_S", "turned_T", "turned_O"];
        for orientation in self.pieces.orientations() {
            let (shape, turns) = (orientation.shape(), orientation.turns());
            let count =
                model.counter(name!(FAMILIES[shape as usize], turns), self.pieces.count(shape).into());
            let own = self.placed.iter().filter(|(piece, _)| piece.orientation == orientation);
            let own = by_region(own.map(|&(piece, var)| (piece.corner, var)).collect());
            model.equal(name!("count_turned", shape, turns), Sum::of(own), count);
        }
    }

    /// The pieces of a solution, whatever their counts.
    fn chosen(&self, values: &[i64]) -> Vec<Piece> {
        self.placed.iter().filter(|(_, var)| var.is_true(values)).map(|&(piece, _)| piece).collect()
    }
}

impl Decoder<Packing> for Placements {
    fn decode(&self, values: &[i64]) -> Option<Packing> {
        let chosen = self.chosen(values);
        (counts_of(&chosen) == self.pieces.counts()).then(|| Packing::of_pieces(chosen))
    }

    /// Each turn of the packing that fits, moved to the top left.
    fn describe(&self, packing: &Packing) -> Vec<Vec<(IntVar, i64)>> {
        let mut pieces = packing.pieces();
        let mut ways = Vec::new();
        for _ in 0..4 {
            normalise(&mut pieces);
            let wanted: rustc_hash::FxHashSet<Piece> = pieces.iter().copied().collect();
            let used: Vec<_> = self.placed.iter().filter(|(piece, _)| wanted.contains(piece)).collect();
            if used.len() == pieces.len() {
                ways.push(used.into_iter().map(|&(_, var)| (var.into(), 1)).collect());
            }
            pieces = pieces.into_iter().map(Piece::turned).collect();
        }
        ways
    }
}
