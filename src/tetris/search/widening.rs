//! S or Z with many I: a beam fills a narrow box, which is then cut along a seam and widened.
//!
//! Four more columns take an I in any row, and two skews in any two rows whose cuts are one apart. The best seam has
//! a larger share of skews than a beam can place, so the narrow box is left with an easy mixture.

use rand::{RngExt, SeedableRng};

use super::sampling::{log_uniform, random_frame, random_params};
use super::seam::{BAND, Seam};
use super::{easing, fill, trimming};
use crate::generate::Rng;
use crate::run::{Context, Method, Step};
use crate::tetris::prove::counting::is_open;
use crate::tetris::rules::frame::Frame;
use crate::tetris::{Pieces, Shape};

/// With fewer pieces, the beams do as well on the whole box.
const MIN_PIECES: u32 = 100;
/// A narrower box leaves the seam no room to wander.
const MIN_WIDTH: i32 = 10;
/// The shares of skews that the narrow box is tried with. A beam fails above them, and the seam below.
const SKEW_SHARES: std::ops::Range<f64> = 0.36..0.58;
/// A beam's share of the work so far.
const ATTEMPT_SHARE: f32 = 0.08;

/// Whether I and one skew shape are both plentiful.
pub(crate) fn suits(pieces: &Pieces) -> bool {
    let skew = easing::awkward(pieces);
    pieces.total() >= MIN_PIECES
        && skew.is_skew()
        && [skew, Shape::I].iter().all(|&shape| 4 * pieces.count(shape) >= pieces.total())
}

pub(crate) struct Widening {
    rng: Rng,
    spent: u64,
}

impl Widening {
    pub(crate) fn new(seed: u64) -> Self {
        Self { rng: Rng::seed_from_u64(seed), spent: 0 }
    }

    fn attempt(&mut self, context: &Context<Pieces>) -> Option<()> {
        let (pieces, rng) = (context.case(), &mut self.rng);
        let [lower, best] = [context.lower_bound(), context.objective()?].map(|value| (value / 2) as i32);
        let semiperimeter = lower - 1 + log_uniform(rng, 1.0, (best - lower + 1) as f32) as i32;
        let wide = random_frame(pieces, semiperimeter, rng)?;
        let most_bands = Some((wide.width - MIN_WIDTH) / BAND).filter(|&most| most > 0)?;
        let bands = rng.random_range((most_bands + 1) / 2..=most_bands);
        let narrow = Frame { width: wide.width - BAND * bands, ..wide };

        let skew = easing::awkward(pieces);
        let in_bands = (bands * wide.height) as u32;
        let in_narrow = f64::from(pieces.total().checked_sub(in_bands)?) * rng.random_range(SKEW_SHARES);
        let pairs = pieces.count(skew).checked_sub(in_narrow as u32)? / 2;
        let mut counts = pieces.counts();
        counts[skew as usize] -= 2 * pairs;
        counts[Shape::I as usize] =
            counts[Shape::I as usize].checked_sub(in_bands.checked_sub(2 * pairs)?)?;
        let rest = Pieces::new(counts).ok().filter(|rest| is_open(narrow, rest))?;

        let (params, work) = (random_params(&rest, narrow, rng), ATTEMPT_SHARE * self.spent as f32);
        let filled = fill::fill(&rest, &params, &[], work, rng, context.budget);
        let mut placed = filled.is_complete.then_some(filled.placed)?;
        let seam = Seam::best(&mut placed, skew)?;
        context.budget.spend(u64::from(rest.total()));
        let widened =
            (seam.pairs.len() as u32 * bands as u32 >= pairs).then(|| seam.widen(placed, bands, pairs))?;
        context.offer(trimming::to_counts(pieces, &widened, context.budget), "widening");
        Some(())
    }
}

impl Method<Pieces> for Widening {
    fn step(&mut self, context: &Context<Pieces>) -> Step {
        self.attempt(context);
        self.spent += context.budget.spent() + 1;
        let gap = context.objective().map_or(0, |objective| objective - context.lower_bound());
        // One success mostly closes the whole gap.
        Step::Continue { weight: 1.0 + gap as f64 / 6.0 }
    }
}
