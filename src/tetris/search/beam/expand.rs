//! The ways to decide a state's next cell: a piece over it, or leaving it empty.

use super::board::{Window, window_bit};
use super::scan::ScanCell;
use super::state::{Action, Budgets, Candidate, Score, State, mix};
use super::{Beam, LAYERS};
use crate::tetris::rules::shape::neighbours;

const CENTRE: Window = window_bit((0, 0));

/// One way for a line to go on past an empty cell, with what it uses up.
#[derive(Debug, Clone, Copy)]
struct Ending {
    closes: bool,
    empties: i16,
    extra_runs: i16,
}

impl Beam<'_> {
    /// Moves the state at `index` on to its next open cell, and offers every way to decide that cell.
    #[inline(always)]
    pub(crate) fn expand(&mut self, depth: usize, index: usize) {
        let (board, from) = (self.board(index), self.states[index].scan_cell as usize);
        let Some(skipped) =
            self.scan_cells[from..].iter().position(|scan_cell| !self.layout.is_set(board, scan_cell.cell))
        else {
            self.completed =
                Some(self.states[index]).filter(|state| state.pieces_left == 0).or(self.completed);
            return;
        };
        let scan_cell = self.scan_cells[from + skipped];
        let filled = self.layout.window(board, scan_cell.cell);
        let blocked = filled | self.layout.closed_window(board, scan_cell.cell) | scan_cell.passed;
        self.states[index].scan_cell += skipped as u32;
        self.blocked[index] = blocked;
        self.offer_pieces(depth, index, &scan_cell, blocked);
        self.offer_skips(depth, index, &scan_cell, filled, blocked);
    }

    #[inline(always)]
    fn offer_pieces(&mut self, depth: usize, index: usize, scan_cell: &ScanCell, blocked: Window) {
        let state = &self.states[index];
        let mut fitting = self.forward.fitting(blocked) & state.available;
        if fitting == 0 {
            return;
        }
        let schedule_costs =
            self.targets[state.pieces_left as usize - 1].costs_after_taking(&state.remaining);
        let list = &mut self.candidates[(depth + 4) % LAYERS];
        while fitting != 0 {
            let choice = fitting.trailing_zeros();
            fitting &= fitting - 1;
            let placed = &self.forward.moves[choice as usize];
            let score = Score {
                shape: state.score.shape + 0.5 * placed.outline_growth(blocked) as f32,
                schedule: schedule_costs[placed.shape % 8],
            };
            if list.admits(score.total()) {
                let hash = state
                    .hash
                    .wrapping_add(scan_cell.hash.wrapping_mul(placed.hash))
                    .wrapping_add(mix(placed.shape as u64 + 1));
                let noise = self.params.noise * (mix(hash) >> 54) as f32 / 1024.0;
                let candidate = Candidate {
                    parent: index as u32,
                    action: Action::Place(choice as u8),
                    budgets: state.budgets,
                    score,
                    hash,
                };
                list.offer(score.total() + noise, candidate);
            }
        }
    }

    /// An empty cell ends the runs before it. Each such line either closes or pays for an extra run.
    #[inline(always)]
    fn offer_skips(
        &mut self,
        depth: usize,
        index: usize,
        scan_cell: &ScanCell,
        filled: Window,
        blocked: Window,
    ) {
        let State { budgets, score, hash, .. } = self.states[index];
        let is_new = blocked & CENTRE == 0;
        let (empties, needs_extra_run) =
            (budgets.empties - i16::from(is_new), is_new && scan_cell.near_corner & CENTRE == 0);
        if empties < 0 || (needs_extra_run && budgets.extra_runs == 0) {
            return;
        }
        let touching = neighbours((0, 0)).into_iter().filter(|&cell| blocked & window_bit(cell) != 0).count();
        let outline = score.shape + if is_new { 2.0 - touching as f32 } else { 0.0 };
        if !self.candidates[(depth + 1) % LAYERS].admits(outline + score.schedule) {
            return;
        }
        let column_ends = self.line_endings(index, scan_cell, filled, 0);
        let row_ends = self.line_endings(index, scan_cell, filled, 1);
        let list = &mut self.candidates[(depth + 1) % LAYERS];
        for column in column_ends.into_iter().flatten() {
            for row in row_ends.into_iter().flatten() {
                let left = Budgets {
                    empties: empties - column.empties - row.empties,
                    extra_runs: budgets.extra_runs - column.extra_runs - row.extra_runs,
                };
                let costs = self.params.extra_run_cost * f32::from(budgets.extra_runs - left.extra_runs)
                    + self.params.empty_cost * f32::from(budgets.empties - left.empties);
                let (score, closes) =
                    (Score { shape: outline + costs, ..score }, [column.closes, row.closes]);
                if left.empties >= 0 && left.extra_runs >= 0 && list.admits(score.total()) {
                    let hash = hash.wrapping_add(mix(scan_cell
                        .hash
                        .wrapping_add(u64::from(closes[0]) + 2 * u64::from(closes[1]))));
                    list.offer(
                        score.total(),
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
    }

    /// The choices for the column (axis 0) or the row (axis 1) of a cell that stays empty.
    #[inline(always)]
    fn line_endings(
        &self,
        index: usize,
        scan_cell: &ScanCell,
        filled: Window,
        axis: usize,
    ) -> [Option<Ending>; 2] {
        let (board, frame, (x, y)) = (self.board(index), self.params.frame, scan_cell.cell);
        let (before, along, length) =
            if axis == 0 { ((0, -1), y, frame.height) } else { ((-1, 0), x, frame.width) };
        let free = Ending { closes: false, empties: 0, extra_runs: 0 };
        if filled & window_bit(before) == 0 {
            return [Some(free), None];
        }
        let extra_run = Some(Ending { extra_runs: 1, ..free });
        if self.layout.any_after(board, axis, scan_cell.cell) {
            return [extra_run, None];
        }
        let empties = (length - 1 - along - self.layout.closed_after(board, 1 - axis, along)) as i16;
        [Some(Ending { closes: true, empties, extra_runs: 0 }), extra_run.filter(|_| empties > 0)]
    }
}
