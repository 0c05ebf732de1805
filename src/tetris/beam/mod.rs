//! The beam search. It fills a frame cell by cell, within budgets for empty cells and gaps.
//!
//! States with the same number of decided cells compete. A state's score is the length of its outline,
//! plus what its empty cells and gaps cost, plus how far it is off the pace.

mod board;
mod moves;
mod pace;
mod route;
mod shortlist;

use super::bound::Frame;
use super::shape::neighbours;
use super::{Piece, Pieces};
use crate::stop::Stop;
use board::{Layout, Window, window_bit};
use moves::Moves;
pub(super) use pace::Pace;
use pace::{PerShape, Target};
pub(super) use route::Order;
use route::Station;
use shortlist::Shortlist;

/// A move decides at most four cells, so five layers are alive at a time.
const LAYERS: usize = 5;
/// Candidates kept per place in the beam, since many turn out to be repeats or dead ends.
const CANDIDATES_PER_STATE: usize = 2;
const STATES_PER_WORK: u64 = 4;
const STATES_PER_POLL: u64 = 4096;

/// All that steers one attempt.
#[derive(Debug, Clone, Copy)]
pub(super) struct Plan {
    pub(super) frame: Frame,
    pub(super) order: Order,
    pub(super) pace: Pace,
    pub(super) gap_cost: f32,
    pub(super) empty_cost: f32,
    /// The size of the random part of a score, which breaks ties.
    pub(super) noise: f32,
    pub(super) margin: f32,
    pub(super) seed: u64,
}

#[derive(Debug, Clone, Copy)]
struct State {
    remaining: PerShape,
    pieces_left: u32,
    /// The first cell of the route that is not decided.
    station: u32,
    /// The latest entry of the trail.
    trail: u32,
    budgets: Budgets,
    score: Score,
    hash: u64,
}

#[derive(Debug, Clone, Copy)]
struct Budgets {
    empties: i16,
    gaps: i16,
}

#[derive(Debug, Clone, Copy)]
struct Score {
    shape: f32,
    pace: f32,
}

#[derive(Debug, Clone, Copy)]
enum Action {
    /// An index into the forward moves.
    Place(u8),
    /// Leaves the cell empty, and perhaps the rest of its column and its row.
    Skip { closes: [bool; 2] },
}

/// A state that has been scored but not built.
#[derive(Debug, Clone, Copy)]
struct Candidate {
    parent: u32,
    action: Action,
    budgets: Budgets,
    score: Score,
    hash: u64,
}

/// A placed piece, and the entry of the one before it.
#[derive(Debug, Clone, Copy)]
struct TrailEntry {
    previous: u32,
    /// The station's index, then a byte for the move's.
    placement: u32,
}

struct Beam<'a> {
    plan: &'a Plan,
    width: usize,
    layout: Layout,
    stations: Vec<Station>,
    moves: Moves,
    targets: Vec<Target>,
    /// `width` states per layer, and a board for each.
    states: Vec<State>,
    boards: Vec<u8>,
    candidates: [Shortlist<Candidate>; LAYERS],
    trail: Vec<TrailEntry>,
    seen: Vec<u64>,
    full_layer_scores: [f32; 4],
    margin: f32,
    /// The state with the fewest pieces left so far.
    furthest: State,
    /// A state that reached the end of the route.
    completed: Option<State>,
}

/// The furthest that a beam got.
#[derive(Debug)]
pub(super) struct Filled {
    /// In the order of placing.
    pub(super) placed: Vec<Piece>,
    /// Whether that is every piece, with no more gaps than the frame allows.
    pub(super) is_complete: bool,
}

/// Adds pieces to `fixed` with a beam of this width.
pub(super) fn fill(pieces: &Pieces, plan: &Plan, width: usize, fixed: &[Piece], stop: &Stop) -> Filled {
    let mut beam = Beam::new(pieces, plan, width, fixed);
    let (mut batch, mut built) = (Vec::new(), (beam.stations.len() / 4) as u64);
    beam.expand(0, 0);
    for depth in 1.. {
        if beam.completed.is_some() || beam.candidates.iter().all(Shortlist::is_empty) {
            break;
        }
        beam.candidates[depth % LAYERS].drain(&mut batch);
        built += beam.build_layer(depth, &batch) as u64;
        if built >= STATES_PER_POLL && stop.spend(std::mem::take(&mut built) / STATES_PER_WORK) {
            break;
        }
    }
    stop.spend(built / STATES_PER_WORK + 20);
    let placed = [fixed, &beam.placed_by(&beam.completed.unwrap_or(beam.furthest))].concat();
    Filled { placed, is_complete: beam.completed.is_some() }
}

impl<'a> Beam<'a> {
    fn new(pieces: &Pieces, plan: &'a Plan, width: usize, fixed: &[Piece]) -> Self {
        let (layout, slack) = (Layout::new(plan.frame), plan.frame.slack(pieces));
        let mut boards = vec![0; LAYERS * width * layout.length];
        let mut counts = pieces.counts();
        for piece in fixed {
            counts[piece.shape() as usize] -= 1;
            piece.cells().into_iter().for_each(|cell| layout.fill(&mut boards, cell, window_bit((0, 0))));
        }
        let remaining = std::array::from_fn(|shape| counts.get(shape).map_or(0.0, |&count| count as f32));
        let root = State {
            remaining,
            pieces_left: counts.iter().sum(),
            station: 0,
            trail: 0,
            budgets: Budgets { empties: slack.min(i16::MAX.into()) as i16, gaps: plan.frame.gaps as i16 },
            score: Score { shape: 0.0, pace: 0.0 },
            hash: plan.seed,
        };
        Self {
            plan,
            width,
            layout,
            stations: route::stations(plan.frame, plan.order, slack, &layout),
            moves: Moves::new(counts),
            targets: plan.pace.targets(remaining),
            states: vec![root; LAYERS * width],
            boards,
            candidates: std::array::from_fn(|_| Shortlist::new(CANDIDATES_PER_STATE * width)),
            trail: vec![TrailEntry { previous: 0, placement: 0 }],
            seen: vec![0; (8 * width).next_power_of_two()],
            furthest: root,
            full_layer_scores: [f32::INFINITY; 4],
            margin: plan.margin,
            completed: None,
        }
    }

    fn board(&self, index: usize) -> &[u8] {
        &self.boards[index * self.layout.length..][..self.layout.length]
    }

    /// Builds and expands the best distinct candidates. Returns how many were looked at.
    fn build_layer(&mut self, depth: usize, batch: &[Candidate]) -> usize {
        let (first, mut count, mut tried) = (depth % LAYERS * self.width, 0, 0);
        let limit = self.full_layer_scores.into_iter().fold(f32::INFINITY, f32::min) + self.margin;
        self.full_layer_scores[depth % 4] = f32::INFINITY;
        for candidate in
            batch.iter().take_while(|candidate| candidate.score.shape + candidate.score.pace < limit)
        {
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
                self.full_layer_scores[depth % 4] = candidate.score.shape + candidate.score.pace;
                break;
            }
        }
        tried
    }

    /// Makes the candidate's state at `index`. Returns whether it is worth expanding.
    fn build(&mut self, candidate: &Candidate, index: usize) -> bool {
        let (parent, length) = (candidate.parent as usize, self.layout.length);
        let Candidate { budgets, score, hash, .. } = *candidate;
        let mut state = State { budgets, score, hash, ..self.states[parent] };
        let station = self.stations[state.station as usize];
        if let Action::Place(choice) = candidate.action {
            let placed = &self.moves.forward[usize::from(choice)];
            state.remaining[placed.shape] -= 1.0;
            state.pieces_left -= 1;
            let board = self.board(parent);
            let blocked = self.layout.window(board, station.cell)
                | self.layout.closed_window(board, station.cell)
                | station.passed
                | placed.cells;
            let at_risk = placed.border & !blocked & !station.near_corner;
            if state.pieces_left > 0 && self.moves.stranded(at_risk, blocked, &state.remaining) != 0 {
                if budgets.gaps == 0 {
                    return false;
                }
                state.score.shape += self.plan.gap_cost / 2.0;
            }
            self.trail.push(TrailEntry {
                previous: state.trail,
                placement: state.station << 8 | u32::from(choice),
            });
            state.trail = self.trail.len() as u32 - 1;
        }
        self.boards.copy_within(parent * length..(parent + 1) * length, index * length);
        let board = &mut self.boards[index * length..][..length];
        match candidate.action {
            Action::Place(choice) => {
                self.layout.fill(board, station.cell, self.moves.forward[usize::from(choice)].cells)
            }
            Action::Skip { closes } => {
                let coordinates = [station.cell.0, station.cell.1];
                (0..2)
                    .filter(|&axis| closes[axis])
                    .for_each(|axis| self.layout.close(board, axis, coordinates[axis]));
            }
        }
        state.station += 1;
        if state.pieces_left < self.furthest.pieces_left {
            self.furthest = state;
        }
        self.states[index] = state;
        true
    }

    /// Moves the state at `index` on to its next open cell, and offers every way to decide that cell.
    fn expand(&mut self, depth: usize, index: usize) {
        let (board, from) = (self.board(index), self.states[index].station as usize);
        let Some(skipped) =
            self.stations[from..].iter().position(|station| !self.layout.is_set(board, station.cell))
        else {
            self.completed =
                Some(self.states[index]).filter(|state| state.pieces_left == 0).or(self.completed);
            return;
        };
        let station = self.stations[from + skipped];
        let filled = self.layout.window(board, station.cell);
        let blocked = filled | self.layout.closed_window(board, station.cell) | station.passed;
        self.states[index].station += skipped as u32;
        if blocked & window_bit((0, 0)) == 0 && self.states[index].pieces_left > 0 {
            self.offer_pieces(depth, index, &station, blocked);
        }
        self.offer_skips(depth, index, &station, filled, blocked);
    }

    fn offer_pieces(&mut self, depth: usize, index: usize, station: &Station, blocked: Window) {
        let state = &self.states[index];
        let pace_costs = self.targets[state.pieces_left as usize - 1].costs_after_taking(&state.remaining);
        let list = &mut self.candidates[(depth + 4) % LAYERS];
        // Finding the fits first, without a branch each, is faster than testing them in the loop.
        let mut fitting = self
            .moves
            .forward
            .iter()
            .rev()
            .fold(0u64, |fitting, placed| fitting << 1 | u64::from(placed.cells & blocked == 0));
        while fitting != 0 {
            let choice = fitting.trailing_zeros();
            fitting &= fitting - 1;
            let placed = &self.moves.forward[choice as usize];
            let score = Score {
                shape: state.score.shape + 0.5 * placed.outline_growth(blocked) as f32,
                pace: pace_costs[placed.shape % 8],
            };
            if state.remaining[placed.shape % 8] > 0.0 && list.admits(score.shape + score.pace) {
                let hash = state
                    .hash
                    .wrapping_add(station.hash.wrapping_mul(placed.hash))
                    .wrapping_add(mix(placed.shape as u64 + 1));
                let noise = self.plan.noise * (mix(hash) >> 54) as f32 / 1024.0;
                let candidate = Candidate {
                    parent: index as u32,
                    action: Action::Place(choice as u8),
                    budgets: state.budgets,
                    score,
                    hash,
                };
                list.offer(score.shape + score.pace + noise, candidate);
            }
        }
    }

    /// An empty cell ends the runs before it. Each such line either closes or pays for a gap.
    fn offer_skips(
        &mut self,
        depth: usize,
        index: usize,
        station: &Station,
        filled: Window,
        blocked: Window,
    ) {
        let State { budgets, score, hash, .. } = self.states[index];
        let is_new = blocked & window_bit((0, 0)) == 0;
        let empties = budgets.empties - i16::from(is_new);
        if empties < 0 || (is_new && budgets.gaps == 0 && station.near_corner & window_bit((0, 0)) == 0) {
            return;
        }
        let touching = neighbours((0, 0)).into_iter().filter(|&cell| blocked & window_bit(cell) != 0).count();
        let outline = score.shape + if is_new { 2.0 - touching as f32 } else { 0.0 };
        if !self.candidates[(depth + 1) % LAYERS].admits(outline + score.pace) {
            return;
        }
        let [column_ends, row_ends] = [0, 1].map(|axis| self.line_endings(index, station, filled, axis));
        for (column, row) in column_ends
            .into_iter()
            .flatten()
            .flat_map(|column| row_ends.into_iter().flatten().map(move |row| (column, row)))
        {
            let left = Budgets {
                empties: empties - column.empties - row.empties,
                gaps: budgets.gaps - column.gaps - row.gaps,
            };
            let costs = self.plan.gap_cost * f32::from(budgets.gaps - left.gaps)
                + self.plan.empty_cost * f32::from(budgets.empties - left.empties);
            let list = &mut self.candidates[(depth + 1) % LAYERS];
            if left.empties >= 0 && left.gaps >= 0 && list.admits(outline + costs + score.pace) {
                let closes = [column.closes, row.closes];
                let hash = hash.wrapping_add(mix(station
                    .hash
                    .wrapping_add(u64::from(closes[0]) + 2 * u64::from(closes[1]))));
                let score = Score { shape: outline + costs, ..score };
                list.offer(
                    score.shape + score.pace,
                    Candidate {
                        parent: index as u32,
                        action: Action::Skip { closes },
                        budgets: left,
                        score,
                        hash,
                    },
                );
            }
        }
    }

    /// The choices for the column (axis 0) or the row (axis 1) of a cell that stays empty.
    fn line_endings(
        &self,
        index: usize,
        station: &Station,
        filled: Window,
        axis: usize,
    ) -> [Option<Ending>; 2] {
        let (board, frame, (x, y)) = (self.board(index), self.plan.frame, station.cell);
        let (before, along, length) =
            if axis == 0 { ((0, -1), y, frame.height) } else { ((-1, 0), x, frame.width) };
        let free = Ending { closes: false, empties: 0, gaps: 0 };
        if filled & window_bit(before) == 0 {
            return [Some(free), None];
        }
        let gap = Some(Ending { gaps: 1, ..free });
        if self.layout.any_after(board, axis, station.cell) {
            return [gap, None];
        }
        let empties = (length - 1 - along - self.layout.closed_after(board, 1 - axis, along)) as i16;
        [Some(Ending { closes: true, empties, gaps: 0 }), gap.filter(|_| empties > 0)]
    }

    fn placed_by(&self, state: &State) -> Vec<Piece> {
        let entries =
            std::iter::successors(Some(state.trail), |&entry| Some(self.trail[entry as usize].previous));
        let piece = |entry: u32| {
            let placement = self.trail[entry as usize].placement as usize;
            let ((x, y), piece) =
                (self.stations[placement >> 8].cell, self.moves.forward[placement & 0xff].piece);
            Piece { corner: (x + piece.corner.0, y + piece.corner.1), ..piece }
        };
        let mut pieces: Vec<Piece> = entries.take_while(|&entry| entry != 0).map(piece).collect();
        pieces.reverse();
        pieces
    }
}

/// One way for a line to go on past an empty cell, with what it uses up.
#[derive(Debug, Clone, Copy)]
struct Ending {
    closes: bool,
    empties: i16,
    gaps: i16,
}

#[inline]
fn mix(value: u64) -> u64 {
    let spread = value.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (spread ^ spread >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93)
}
