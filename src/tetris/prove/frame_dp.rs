//! Runs the frame DP, for one plentiful shape with a few others.

use super::ladder::{Attempt, refute};
use crate::certificate::Writer;
use crate::run::Context;
use crate::tetris::Pieces;
use crate::tetris::models::frame_dp::{MAX_STATES, Progress, Sweep};
use crate::tetris::rules::frame::Frame;

pub(crate) const METHOD: &str = "frame-dp";

struct Params {
    /// The other pieces multiply the states by the number of ways in which some of them can be left.
    most_remainders: u64,
    states_per_step: usize,
}

const PARAMS: Params = Params { most_remainders: 64, states_per_step: 200_000 };
const STATES_PER_WORK: u64 = 6;
/// Between two cells, and while one layer is made of another.
const BYTES_PER_STATE: u64 = 100;
const PEAK_BYTES_PER_STATE: u64 = 220;

/// With another filler there are too many ways to fill the frame.
pub(crate) fn can_handle(pieces: &Pieces) -> bool {
    let others = pieces.shapes().filter(|&shape| shape != pieces.filler());
    pieces.filler().is_skew()
        && others.map(|shape| u64::from(pieces.count(shape)) + 1).fold(1, u64::saturating_mul)
            <= PARAMS.most_remainders
}

pub(crate) struct FrameDp {
    frame: Frame,
    /// Those that have not died out yet. The next is last.
    sweeps: Vec<Sweep>,
    layer_sizes: Writer,
}

impl Attempt for FrameDp {
    const NAME: &'static str = METHOD;

    fn on(frame: Frame, context: &Context<Pieces>) -> Option<Self> {
        let sweeps =
            frame.both_ways().rev().map(|frame| Sweep::new(context.case(), frame)).collect::<Option<_>>()?;
        context.budget.spend((frame.width * frame.height) as u64);
        Some(Self { frame, sweeps, layer_sizes: Writer::default() })
    }

    fn advance(&mut self, context: &Context<Pieces>) -> bool {
        let most = MAX_STATES.min((context.memory_room() / PEAK_BYTES_PER_STATE) as usize);
        let mut states = 0;
        while let Some(sweep) = self.sweeps.last_mut() {
            let count = sweep.state_count();
            if count > most {
                return false;
            } else if states > PARAMS.states_per_step || context.budget.is_exhausted() {
                return true;
            }
            self.layer_sizes.number(count as u64);
            match sweep.advance(|states| states > most || context.budget.is_signalled()) {
                Progress::UnderWay => {}
                Progress::DiedOut => _ = self.sweeps.pop(),
                Progress::Inconclusive => return false,
            }
            states += count;
            context.budget.spend(count as u64 / STATES_PER_WORK);
        }
        refute(self.frame, METHOD, Some(std::mem::take(&mut self.layer_sizes)), context);
        false
    }

    fn memory(&self) -> u64 {
        self.sweeps.iter().map(|sweep| sweep.state_count() as u64 * BYTES_PER_STATE).sum()
    }
}
