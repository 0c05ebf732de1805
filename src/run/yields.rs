//! What each method has gained for its work in this run, over all cases.
//!
//! The work that a search needs has a heavy tail: each doubling of it succeeds about as often as the one before. So a
//! method's *yield* is its gains for each e-fold growth of its work on a case, and its chance of a gain in the next
//! microsecond is its yield divided by its work so far. To do the likeliest gain first is to share work by yield.

use rustc_hash::FxHashMap;

/// The yield that a method is credited with before it has worked.
const FIRST_YIELD: f64 = 0.3;
/// No method is starved for good.
const LEAST_YIELD: f64 = 0.06;
/// Gains that come faster than this are small ones.
const MOST_YIELD: f64 = 0.5;
/// What is known of the stage before counts as this much exposure.
const PRIOR_EXPOSURE: f64 = 6.0;
/// A method's work on a case grows by this power of 2 from one stage to the next.
const STAGE_BITS: u32 = 2;
const STAGES: usize = 16;
/// Any method is taken to have had this much work, so that its first step has a finite exposure.
pub(super) const FIRST_WORK: u64 = 2048;

/// A method, and the gap of the cases that it is on: one step, two, or more.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Arm {
    pub(super) method: &'static str,
    pub(super) gap: u64,
}

impl Arm {
    pub(super) const WIDEST_GAP: u64 = 3;
}

/// Some work of one method on one case.
#[derive(Debug, Clone, Copy)]
pub(super) struct Trial {
    pub(super) arm: Arm,
    /// The method's work on the case before.
    pub(super) spent: u64,
    pub(super) exposure: f64,
    pub(super) gains: f64,
}

/// By how many e-folds some more work grows what has been spent.
pub(super) fn exposure(spent: u64, work: u64) -> f64 {
    (work as f64 / (spent + FIRST_WORK) as f64).ln_1p()
}

fn stage(spent: u64) -> usize {
    (((spent / FIRST_WORK + 1).ilog2() / STAGE_BITS) as usize).min(STAGES - 1)
}

#[derive(Debug, Clone, Copy, Default)]
struct Tally {
    exposure: f64,
    gains: f64,
}

#[derive(Debug, Default)]
pub(super) struct Yields(FxHashMap<Arm, [Tally; STAGES]>);

impl Yields {
    pub(super) fn learn(&mut self, Trial { arm, spent, exposure, gains }: Trial) {
        let tally = &mut self.0.entry(arm).or_default()[stage(spent)];
        tally.exposure += exposure;
        tally.gains += gains;
    }

    /// The yield after this much work. Each stage starts from the estimate of the one before.
    pub(super) fn expected(&self, arm: Arm, spent: u64) -> f64 {
        let stages = self.0.get(&arm).map_or(&[][..], |stages| &stages[..=stage(spent)]);
        let update =
            |prior: f64, own: &Tally| (own.gains + PRIOR_EXPOSURE * prior) / (own.exposure + PRIOR_EXPOSURE);
        stages.iter().fold(FIRST_YIELD, update).clamp(LEAST_YIELD, MOST_YIELD)
    }
}
