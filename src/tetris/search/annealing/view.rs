//! A board seen after some quarter turns, so that one order of scanning serves every direction.

use std::sync::LazyLock;

use super::board::{Board, Part};
use crate::tetris::{Cell, Orientation, Shape};

/// An orientation as a view shows it.
#[derive(Debug, Clone, Copy)]
pub(super) struct Form {
    pub(super) orientation: Orientation,
    pub(super) shape: Shape,
    /// The other three cells, from the first in the view's reading order.
    pub(super) others: [Cell; 3],
    /// What the board holds at that first cell.
    pub(super) first_part: Part,
}

/// What all views with one number of turns share.
#[derive(Debug)]
pub(super) struct Forms {
    pub(super) by_orientation: Vec<Form>,
    /// By part, its form, if it is that form's first cell.
    starting_with: [Option<Form>; Part::COUNT],
}

/// A step on the board, as it looks after this many turns.
fn seen((x, y): Cell, turns: usize) -> Cell {
    [(x, y), (y, -x), (-x, -y), (-y, x)][turns]
}

static FORMS: LazyLock<[Forms; 4]> = LazyLock::new(|| {
    std::array::from_fn(|turns| {
        let form = |orientation: Orientation| {
            let mut cells: Vec<(Cell, usize)> =
                orientation.cells().into_iter().map(|cell| seen(cell, turns)).zip(0..).collect();
            cells.sort_by_cached_key(|&((x, y), _)| (y, x));
            let (first, rank) = cells[0];
            let others = [1, 2, 3].map(|place| (cells[place].0.0 - first.0, cells[place].0.1 - first.1));
            Form { orientation, shape: orientation.shape(), others, first_part: Part::of(orientation, rank) }
        };
        let by_orientation = Vec::from_iter(Orientation::all().map(form));
        let starting_with = std::array::from_fn(|part| {
            by_orientation.iter().copied().find(|form| form.first_part.index() == part)
        });
        Forms { by_orientation, starting_with }
    })
});

#[derive(Clone, Copy)]
pub(super) struct View<'a> {
    pub(super) width: i32,
    pub(super) height: i32,
    pub(super) forms: &'static Forms,
    parts: &'a [Part],
    turns: usize,
    /// The board's cell at the view's top left.
    origin: Cell,
    /// That cell's place in the board's parts, and how a step right and a step down change it.
    start: i32,
    strides: [i32; 2],
}

impl<'a> View<'a> {
    pub(super) fn new(board: &'a Board, turns: usize) -> Self {
        let (right, bottom) = (board.width - 1, board.height - 1);
        let origin = [(0, 0), (right, 0), (right, bottom), (0, bottom)][turns];
        let (width, height) =
            if turns.is_multiple_of(2) { (board.width, board.height) } else { (board.height, board.width) };
        let strides =
            [(1, 0), (0, 1)].map(|step| board.index(seen(step, (4 - turns) % 4)) - board.index((0, 0)));
        Self {
            width,
            height,
            forms: &FORMS[turns],
            parts: board.parts(),
            turns,
            origin,
            start: board.index(origin),
            strides,
        }
    }

    /// The cell may be one step outside the box.
    #[inline(always)]
    pub(super) fn part(&self, (x, y): Cell) -> Part {
        self.parts[(self.start + x * self.strides[0] + y * self.strides[1]) as usize]
    }

    #[inline(always)]
    pub(super) fn is_covered(&self, cell: Cell) -> bool {
        self.part(cell) != Part::EMPTY
    }

    /// The form of the piece whose first cell this is, if there is one.
    #[inline(always)]
    pub(super) fn form_at(&self, cell: Cell) -> Option<&'static Form> {
        self.forms.starting_with.get(self.part(cell).index())?.as_ref()
    }

    pub(super) fn on_board(&self, cell: Cell) -> Cell {
        let (right, down) = seen(cell, (4 - self.turns) % 4);
        (self.origin.0 + right, self.origin.1 + down)
    }
}
