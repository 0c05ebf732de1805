//! A dynamic program over a frame's cells, for one plentiful shape with a few others. It starts in the cheapest
//! corner, and so dies early. docs/tetris.md has the argument.
//!
//! It does not count the filler, so what it refutes is also impossible with more of that shape.

mod route;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::frame::CornerLimits;
use crate::cpu::vectorised;
use crate::tetris::rules::frame::Frame;
use crate::tetris::{Pieces, Shape};
use route::{Ahead, Line, Stop};

/// Two layers of this many take about 250 MB.
pub(crate) const MAX_STATES: usize = 1_500_000;
const STATES_PER_POLL: usize = 4096;

/// How far a sweep has got.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Progress {
    UnderWay,
    /// No packing has the frame, this way up and with its cheapest corner first.
    DiedOut,
    /// A state reached the end, or the sweep was stopped.
    Inconclusive,
}

/// The rows or the columns. A line that has neither bit has not begun.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Lines {
    /// In a run. With `ended` too, the line is closed: its other cells stay empty, and are paid for.
    running: u64,
    /// Between two runs.
    ended: u64,
}

impl Lines {
    fn closed(self) -> u64 {
        self.running & self.ended
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[repr(Rust, packed(8))]
struct State {
    ahead: Ahead,
    lines: [Lines; 2],
    left: Left,
}

/// A byte per shape for the pieces that are left, which for the filler never falls. The last is for the extra runs.
///
/// In one word, a state stays in registers.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
struct Left(u64);

const EXTRA_RUNS: usize = 7;

impl Left {
    fn has(self, byte: usize) -> bool {
        self.0 >> (8 * byte) & 0xff != 0
    }

    fn less(self, byte: usize, count: u64) -> Self {
        Self(self.0 - (count << (8 * byte)))
    }
}

/// Twice the cost of the first quadrant and of the top half, and the empty cells in all.
///
/// Where two paths meet, each number keeps its least. That can only let more through.
type Costs = [i16; 3];

/// The states lie in one row, so only a small table of their places is looked up at random.
type Layer = IndexMap<State, Costs, FxBuildHasher>;

/// The sweep of a frame one way up.
pub(crate) struct Sweep {
    stops: Vec<Stop>,
    layer: Layer,
    filler: Shape,
    most: Costs,
    /// Twice the half of an extra run's cost that each of the cells round the break pays.
    run_cost: i16,
}

impl Sweep {
    pub(crate) fn new(pieces: &Pieces, frame: Frame) -> Option<Self> {
        let stops = route::stops(pieces, frame)?;
        let limits = CornerLimits::of(pieces, frame);
        // The room left in an i16 is more than one stop can add.
        let total = i16::try_from(limits.total).ok().filter(|&total| total < i16::MAX / 2)?;
        let mut left = [0; 8];
        for shape in pieces.shapes() {
            left[shape as usize] =
                if shape == pieces.filler() { 1 } else { pieces.count(shape).try_into().ok()? };
        }
        left[EXTRA_RUNS] = frame.extra_runs.try_into().ok()?;
        let start = State { ahead: 0, lines: Default::default(), left: Left(u64::from_le_bytes(left)) };
        Some(Self {
            stops,
            layer: Layer::from_iter([(start, [0; 3])]),
            filler: pieces.filler(),
            most: [total / 2, total, frame.slack(pieces) as i16],
            run_cost: limits.run_cost as i16,
        })
    }

    pub(crate) fn state_count(&self) -> usize {
        self.layer.len()
    }

    /// Decides the next cell. `is_stopped` is asked now and then, with the states of the new layer so far.
    pub(crate) fn advance(&mut self, is_stopped: impl Fn(usize) -> bool) -> Progress {
        match self.stops.pop().filter(|_| !self.layer.is_empty()) {
            Some(stop)
                if vectorised(
                    #[inline(always)]
                    || self.pass(&stop, is_stopped),
                ) =>
            {
                Progress::UnderWay
            }
            None if !self.has_survivor() => Progress::DiedOut,
            _ => Progress::Inconclusive,
        }
    }

    /// Returns whether it got through the layer.
    #[inline(always)]
    fn pass(&mut self, stop: &Stop, is_stopped: impl Fn(usize) -> bool) -> bool {
        let before = std::mem::take(&mut self.layer);
        self.layer.reserve(before.len() + before.len() / 4);
        for (number, (state, costs)) in before.into_iter().enumerate() {
            if number % STATES_PER_POLL == 0 && is_stopped(self.layer.len()) {
                return false;
            }
            let is_closed =
                [0, 1].into_iter().any(|axis| state.lines[axis].closed() & stop.lines[axis].bit != 0);
            if !is_closed {
                self.cover(stop, state, costs);
            }
            if state.ahead & stop.bit == 0 {
                self.leave_empty(stop, state, costs, is_closed);
            }
        }
        true
    }

    #[inline(always)]
    fn cover(&mut self, stop: &Stop, mut state: State, mut costs: Costs) {
        for (lines, line) in state.lines.iter_mut().zip(&stop.lines) {
            if lines.ended & line.bit != 0 {
                self.pay_for_break(&mut costs, stop.region);
            }
            lines.running |= line.bit;
            lines.ended &= !line.bit;
        }
        if state.ahead & stop.bit != 0 {
            return self.keep(stop, state, costs);
        }
        let closed = state.lines.map(Lines::closed);
        for placed in &stop.moves {
            let is_clear = state.ahead & placed.cells == 0
                && (closed[0] & placed.lines[0]) | (closed[1] & placed.lines[1]) == 0;
            if is_clear && state.left.has(placed.shape as usize) {
                let left = state.left.less(placed.shape as usize, (placed.shape != self.filler).into());
                self.keep(stop, State { ahead: state.ahead | placed.cells, left, ..state }, costs);
            }
        }
    }

    #[inline(always)]
    fn leave_empty(&mut self, stop: &Stop, state: State, mut costs: Costs, is_paid: bool) {
        if !is_paid {
            pay_for_empties(&mut costs, [0, 1, 2].map(|region| i16::from(stop.region <= region)));
        }
        for (state, costs) in self.endings(&stop.lines[0], 0, state, costs).into_iter().flatten() {
            for (state, costs) in self.endings(&stop.lines[1], 1, state, costs).into_iter().flatten() {
                self.keep(stop, state, costs);
            }
        }
    }

    /// A run that meets an empty cell either closes its line, or is followed by an extra run.
    #[inline(always)]
    fn endings(
        &self,
        line: &Line,
        axis: usize,
        mut state: State,
        costs: Costs,
    ) -> [Option<(State, Costs)>; 2] {
        let lines = &mut state.lines[axis];
        if lines.running & !lines.ended & line.bit == 0 {
            return [Some((state, costs)), None];
        }
        lines.ended |= line.bit;
        let closing = (state.ahead & line.rest == 0).then(|| {
            let (mut costs, unpaid) = (costs, !state.lines[1 - axis].closed());
            pay_for_empties(&mut costs, line.crossing.map(|lines| (lines & unpaid).count_ones() as i16));
            (state, costs)
        });
        let breaking = state.left.has(EXTRA_RUNS).then(|| {
            let (mut state, mut costs) = (state, costs);
            state.lines[axis].running &= !line.bit;
            state.left = state.left.less(EXTRA_RUNS, 1);
            self.pay_for_break(&mut costs, line.region_before);
            (state, costs)
        });
        [closing, breaking]
    }

    fn pay_for_break(&self, costs: &mut Costs, region: usize) {
        costs[0] += self.run_cost * i16::from(region == 0);
        costs[1] += self.run_cost * i16::from(region <= 1);
    }

    /// Puts a state in the next layer, in a form that it shares with those that have the same future.
    #[inline(always)]
    fn keep(&mut self, stop: &Stop, mut state: State, costs: Costs) {
        if (0..3).any(|at| costs[at] > self.most[at]) {
            return;
        }
        let ahead = state.ahead & !stop.bit;
        for (lines, line) in state.lines.iter_mut().zip(&stop.lines) {
            if line.is_at_end {
                // Each line has a run, and none ends in a break.
                if lines.running & line.bit == 0 {
                    return;
                }
                lines.ended |= line.bit;
            } else if ahead & line.next != 0 {
                lines.running |= line.bit & !lines.ended;
            }
        }
        let least = self.layer.entry(State { ahead, ..state }).or_insert(costs);
        *least = [0, 1, 2].map(|at| least[at].min(costs[at]));
    }

    /// Whether a state at the end of the route has used all the pieces that are counted.
    fn has_survivor(&self) -> bool {
        let others = || Shape::ALL.into_iter().filter(|&shape| shape != self.filler);
        self.layer.keys().any(|state| others().all(|shape| !state.left.has(shape as usize)))
    }
}

fn pay_for_empties(costs: &mut Costs, [in_quadrant, in_top_half, in_all]: [i16; 3]) {
    *costs = [costs[0] + 2 * in_quadrant, costs[1] + 2 * in_top_half, costs[2] + in_all];
}
