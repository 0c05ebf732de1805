//! The beam search. It fills a frame cell by cell, within budgets for empty cells and extra runs.
//!
//! States with the same number of decided cells compete. A state's score is the length of its outline,
//! plus what its empty cells and extra runs cost, plus how far it is off its schedule.

mod board;
mod expand;
mod moves;
mod scan;
mod schedule;
mod shortlist;
mod state;

use serde::{Deserialize, Serialize};

use crate::budget::Budget;
use crate::cpu::vectorised;
use crate::tetris::rules::frame::Frame;
pub(crate) use crate::tetris::search::beam::scan::ScanOrder;
pub(crate) use crate::tetris::search::beam::schedule::UsageSchedule;
use crate::tetris::{Packing, Piece, Pieces};
use board::{Layout, Window, window_bit};
use moves::{Covers, FORWARD, Forward};
use scan::ScanCell;
use schedule::Target;
use shortlist::Shortlist;
use state::{Action, Budgets, Candidate, Score, State, mix};

/// A move decides at most four cells, so five layers are alive at a time.
const LAYERS: usize = 5;
/// Candidates kept per place in the beam, since many turn out to be repeats or dead ends.
const CANDIDATES_PER_STATE: usize = 2;
const STATES_PER_WORK: u64 = 4;
const STATES_PER_POLL: u64 = 4096;

/// All that steers one attempt.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(crate) struct BeamParams {
    pub(crate) frame: Frame,
    pub(crate) order: ScanOrder,
    pub(crate) schedule: UsageSchedule,
    pub(crate) extra_run_cost: f32,
    pub(crate) empty_cost: f32,
    /// The size of the random part of a score, which breaks ties.
    pub(crate) noise: f32,
    /// Layers differ in their empty cells, so some hold only poor states. Those this far behind are dropped.
    pub(crate) margin: f32,
    pub(crate) seed: u64,
}

/// A placed piece, and the entry of the one before it.
#[derive(Debug, Clone, Copy)]
struct TrailEntry {
    previous: u32,
    /// The scan cell's index, then a byte for the move's.
    placement: u32,
}

struct Beam<'a> {
    params: &'a BeamParams,
    width: usize,
    layout: Layout,
    scan_cells: Vec<ScanCell>,
    forward: &'static Forward,
    covers: Covers,
    targets: Vec<Target>,
    /// `width` states per layer. Each has a board, and the blocked cells around its scan cell.
    states: Vec<State>,
    boards: Vec<u8>,
    blocked: Vec<Window>,
    candidates: [Shortlist<Candidate>; LAYERS],
    trail: Vec<TrailEntry>,
    seen: Vec<u64>,
    /// The worst score kept in each of the last four layers, if it was full.
    full_layer_scores: [f32; 4],
    /// The state with the fewest pieces left so far.
    furthest: State,
    /// A state that reached the end of the scan.
    completed: Option<State>,
}

/// The furthest that a beam got.
#[derive(Debug)]
pub(crate) struct Filled {
    /// In the order of placing.
    pub(crate) placed: Vec<Piece>,
    /// Whether that is every piece, with no more extra runs than the frame allows.
    pub(crate) is_complete: bool,
}

/// Adds pieces to `fixed` with a beam of this width.
pub(crate) fn fill(
    pieces: &Pieces,
    params: &BeamParams,
    width: usize,
    fixed: &[Piece],
    budget: &Budget,
) -> Filled {
    let mut beam = Beam::new(pieces, params, width, fixed);
    let (mut batch, mut built) = (Vec::new(), (beam.scan_cells.len() / 4) as u64);
    beam.expand(0, 0);
    for depth in 1.. {
        if beam.completed.is_some() || beam.candidates.iter().all(Shortlist::is_empty) {
            break;
        }
        beam.candidates[depth % LAYERS].drain(&mut batch);
        built += vectorised(
            #[inline(always)]
            || beam.build_layer(depth, &batch),
        ) as u64;
        if built >= STATES_PER_POLL && budget.spend(std::mem::take(&mut built) / STATES_PER_WORK) {
            break;
        }
    }
    budget.spend(built / STATES_PER_WORK + 20);
    let placed = [fixed, &beam.placed_by(&beam.completed.unwrap_or(beam.furthest))].concat();
    debug_assert!(
        beam.completed.is_none()
            || Packing::of_pieces(placed.clone()).perimeter() <= params.frame.perimeter(),
        "the budgets that were counted on the way must hold for the whole packing"
    );
    Filled { placed, is_complete: beam.completed.is_some() }
}

impl<'a> Beam<'a> {
    fn new(pieces: &Pieces, params: &'a BeamParams, width: usize, fixed: &[Piece]) -> Self {
        let (layout, slack) = (Layout::new(params.frame), params.frame.slack(pieces));
        let mut boards = vec![0; LAYERS * width * layout.length];
        let mut counts = pieces.counts();
        for piece in fixed {
            counts[piece.shape() as usize] -= 1;
            piece.cells().into_iter().for_each(|cell| layout.fill(&mut boards, cell, window_bit((0, 0))));
        }
        let remaining = std::array::from_fn(|shape| counts.get(shape).map_or(0.0, |&count| count as f32));
        let root = State {
            remaining,
            available: (0..counts.len())
                .filter(|&shape| counts[shape] > 0)
                .map(|shape| FORWARD.of_shape[shape])
                .sum(),
            pieces_left: counts.iter().sum(),
            scan_cell: 0,
            trail: 0,
            budgets: Budgets {
                empties: slack.min(i16::MAX.into()) as i16,
                extra_runs: params.frame.extra_runs as i16,
            },
            score: Score { shape: 0.0, schedule: 0.0 },
            hash: params.seed,
        };
        Self {
            params,
            width,
            layout,
            scan_cells: scan::scan_cells(params.frame, params.order, slack, &layout),
            forward: &FORWARD,
            covers: Covers::new(counts),
            targets: params.schedule.targets(remaining),
            states: vec![root; LAYERS * width],
            boards,
            blocked: vec![0; LAYERS * width],
            candidates: std::array::from_fn(|_| Shortlist::new(CANDIDATES_PER_STATE * width)),
            trail: vec![TrailEntry { previous: 0, placement: 0 }],
            seen: vec![0; (8 * width).next_power_of_two()],
            furthest: root,
            full_layer_scores: [f32::INFINITY; 4],

            completed: None,
        }
    }

    #[inline(always)]
    fn board(&self, index: usize) -> &[u8] {
        &self.boards[index * self.layout.length..][..self.layout.length]
    }

    /// Builds and expands the best distinct candidates. Returns how many were looked at.
    #[inline(always)]
    fn build_layer(&mut self, depth: usize, batch: &[Candidate]) -> usize {
        let (first, mut count, mut tried) = (depth % LAYERS * self.width, 0, 0);
        let limit = self.full_layer_scores.into_iter().fold(f32::INFINITY, f32::min) + self.params.margin;
        self.full_layer_scores[depth % 4] = f32::INFINITY;
        for candidate in batch.iter().take_while(|candidate| candidate.score.total() < limit) {
            let key = mix(candidate.hash).wrapping_add(depth as u64);
            let slot = (key >> 32) as usize & (self.seen.len() - 1);
            if std::mem::replace(&mut self.seen[slot], key) == key {
                continue;
            }
            tried += 1;
            if self.build(candidate, first + count) {
                self.expand(depth, first + count);
                count += 1;
            }
            if count == self.width {
                self.full_layer_scores[depth % 4] = candidate.score.total();
                break;
            }
        }
        tried
    }

    /// Makes the candidate's state at `index`. Returns whether it is worth expanding.
    #[inline(always)]
    fn build(&mut self, candidate: &Candidate, index: usize) -> bool {
        let (parent, length) = (candidate.parent as usize, self.layout.length);
        let Candidate { budgets, score, hash, .. } = *candidate;
        let mut state = State { budgets, score, hash, ..self.states[parent] };
        let scan_cell = self.scan_cells[state.scan_cell as usize];
        if let Action::Place(choice) = candidate.action {
            let placed = &self.forward.moves[usize::from(choice)];
            state.remaining[placed.shape] -= 1.0;
            state.pieces_left -= 1;
            if state.remaining[placed.shape] == 0.0 {
                state.available &= !self.forward.of_shape[placed.shape];
            }
            let blocked = self.blocked[parent] | placed.cells;
            let at_risk = placed.border & !blocked & !scan_cell.near_corner;
            if state.pieces_left > 0 && self.covers.stranded(at_risk, blocked, &state.remaining) != 0 {
                if budgets.extra_runs == 0 {
                    return false;
                }
                state.score.shape += self.params.extra_run_cost / 2.0;
            }
            self.trail.push(TrailEntry {
                previous: state.trail,
                placement: state.scan_cell << 8 | u32::from(choice),
            });
            state.trail = self.trail.len() as u32 - 1;
        }
        self.boards.copy_within(parent * length..(parent + 1) * length, index * length);
        let board = &mut self.boards[index * length..][..length];
        match candidate.action {
            Action::Place(choice) => {
                self.layout.fill(board, scan_cell.cell, self.forward.moves[usize::from(choice)].cells)
            }
            Action::Skip { closes } => {
                let coordinates = [scan_cell.cell.0, scan_cell.cell.1];
                (0..2)
                    .filter(|&axis| closes[axis])
                    .for_each(|axis| self.layout.close(board, axis, coordinates[axis]));
            }
        }
        state.scan_cell += 1;
        if state.pieces_left < self.furthest.pieces_left {
            self.furthest = state;
        }
        self.states[index] = state;
        true
    }

    fn placed_by(&self, state: &State) -> Vec<Piece> {
        let entries =
            std::iter::successors(Some(state.trail), |&entry| Some(self.trail[entry as usize].previous));
        let piece = |entry: u32| {
            let placement = self.trail[entry as usize].placement as usize;
            let ((x, y), piece) =
                (self.scan_cells[placement >> 8].cell, self.forward.moves[placement & 0xff].piece);
            Piece { corner: (x + piece.corner.0, y + piece.corner.1), ..piece }
        };
        let mut pieces: Vec<Piece> = entries.take_while(|&entry| entry != 0).map(piece).collect();
        pieces.reverse();
        pieces
    }
}
