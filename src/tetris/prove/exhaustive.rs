//! Exhaustive search of one frame, for tiny cases. Each cell in turn starts a piece or stays empty.

use super::ladder::{Attempt, refute};
use crate::budget::Budget;
use crate::certificate::Writer;
use crate::run::Context;
use crate::tetris::rules::frame::Frame;
use crate::tetris::{Cell, Orientation, Packing, Piece, Pieces};

pub(crate) struct Params {
    /// Up to this many pieces, exhaustive search beats the other methods.
    pub(crate) most_pieces: u32,
    /// It closes most such cases within this much work, sooner than any other method would start.
    pub(crate) head_start: u64,
}

pub(crate) const PARAMS: Params = Params { most_pieces: 12, head_start: 2000 };
const NODES_PER_WORK: u64 = 16;
const NODES_PER_POLL: u64 = 4096;

/// What a search of a frame showed.
#[derive(Debug)]
enum Searched {
    Packed(Vec<Piece>),
    Impossible,
    Undecided,
}

/// The state before a cell, in reading order, is decided.
#[derive(Clone, Copy)]
struct Node {
    covered: u128,
    empties_left: i32,
    extra_runs_left: i32,
    /// The columns that have a covered cell in the decided part.
    begun_columns: u128,
    row_has_begun: bool,
    column: usize,
}

struct Walk<'a> {
    width: usize,
    /// Per cell, the pieces whose first cell it is, each with the cells that it covers.
    starting_at: Vec<Vec<(Piece, u128)>>,
    counts: [u32; 7],
    placed: Vec<Piece>,
    nodes: u64,
    /// In preorder, the cell of each split counted from 1, or 0 for a leaf.
    tree: &'a mut Option<Writer>,
    budget: &'a Budget<'a>,
}

pub(super) fn suits(frame: Frame, pieces: &Pieces) -> bool {
    pieces.total() <= PARAMS.most_pieces && frame.width * frame.height <= u128::BITS as i32
}

pub(crate) struct Exhaustive(Frame);

impl Attempt for Exhaustive {
    const NAME: &'static str = "exhaustive";

    fn on(frame: Frame, context: &Context<Pieces>) -> Option<Self> {
        suits(frame, context.case()).then_some(Self(frame))
    }

    fn advance(&mut self, context: &Context<Pieces>) -> bool {
        // Short rows show a dead end sooner.
        let frame = if self.0.width > self.0.height { self.0.transposed() } else { self.0 };
        let mut tree = context.keeps_proofs().then(Writer::default);
        match search(context.case(), frame, &mut tree, context.budget) {
            Searched::Packed(placed) => _ = context.offer(Packing::of_pieces(placed), "exhaustive"),
            Searched::Impossible => refute(frame, "exhaustive", tree, context),
            Searched::Undecided => return true,
        }
        false
    }
}

/// Looks for a packing within the frame's box that has no more than its extra runs.
fn search(pieces: &Pieces, frame: Frame, tree: &mut Option<Writer>, budget: &Budget) -> Searched {
    let Frame { width, height, extra_runs } = frame;
    let at_origin = |orientation: Orientation| {
        let cells = orientation.cells();
        let span = |axis: fn(&Cell) -> i32| cells.iter().map(axis).fold(0, i32::max) + 1;
        let mask: u128 = cells
            .iter()
            .map(|(x, y)| 1u128.unbounded_shl((y * width + x) as u32))
            .fold(0, |mask, bit| mask | bit);
        (orientation, mask, [span(|cell| cell.0), span(|cell| cell.1)])
    };
    let shapes = Vec::from_iter(pieces.orientations().map(at_origin));
    let starting_at = |index: i32| {
        let mut own = Vec::with_capacity(shapes.len());
        for &(orientation, mask, [across, down]) in &shapes {
            let (x, y) = (index % width - orientation.cells()[0].0, index / width);
            if x >= 0 && x + across <= width && y + down <= height {
                own.push((Piece { orientation, corner: (x, y) }, mask << (y * width + x)));
            }
        }
        own
    };
    let starting_at = (0..width * height).map(starting_at).collect();
    let mut walk = Walk {
        width: width as usize,
        starting_at,
        counts: pieces.counts(),
        placed: Vec::new(),
        nodes: 0,
        tree,
        budget,
    };
    let root = Node {
        covered: 0,
        empties_left: frame.slack(pieces),
        extra_runs_left: extra_runs,
        begun_columns: 0,
        row_has_begun: false,
        column: 0,
    };
    walk.decide(0, root)
}

impl Walk<'_> {
    fn decide(&mut self, index: usize, node: Node) -> Searched {
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_PER_POLL) && self.budget.spend(NODES_PER_POLL / NODES_PER_WORK) {
            return Searched::Undecided;
        }
        // No more than the slack was left empty, so every piece has been placed.
        if index == self.starting_at.len() {
            return Searched::Packed(self.placed.clone());
        }
        if node.covered >> index & 1 == 0 {
            self.record(index + 1);
            for choice in 0..self.starting_at[index].len() {
                let (piece, cells) = self.starting_at[index][choice];
                if node.covered & cells != 0 || self.counts[piece.shape() as usize] == 0 {
                    continue;
                }
                self.counts[piece.shape() as usize] -= 1;
                self.placed.push(piece);
                match self.pass(index, Node { covered: node.covered | cells, ..node }) {
                    Searched::Impossible => {}
                    settled => return settled,
                }
                self.placed.pop();
                self.counts[piece.shape() as usize] += 1;
            }
        }
        self.pass(index, node)
    }

    fn record(&mut self, node: usize) {
        if let Some(tree) = self.tree {
            tree.number(node as u64);
        }
    }

    /// Charges a decided cell to the budgets, and goes on to the next if they hold.
    #[inline(always)]
    fn pass(&mut self, index: usize, mut node: Node) -> Searched {
        let column = node.column;
        node.column = if column + 1 < self.width { column + 1 } else { 0 };
        let is_covered = |cell: usize| node.covered >> cell & 1 == 1;
        node.row_has_begun &= column > 0;
        if is_covered(index) {
            node.extra_runs_left -= i32::from(node.row_has_begun && !is_covered(index - 1));
            node.extra_runs_left -=
                i32::from(node.begun_columns >> column & 1 == 1 && !is_covered(index - self.width));
            node.row_has_begun = true;
            node.begun_columns |= 1 << column;
        } else {
            node.empties_left -= 1;
        }
        if node.extra_runs_left < 0 || node.empties_left < 0 {
            self.record(0);
            Searched::Impossible
        } else {
            self.decide(index + 1, node)
        }
    }
}
