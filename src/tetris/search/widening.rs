//! S or Z with many I: a beam fills a narrow box, which is then cut along a seam and widened.
//!
//! Four more columns take an I in any row, and two skews in any two rows whose cuts are one apart. The best seam has
//! a larger share of skews than a beam can place, so the narrow box is left with an easy mixture.

use rand::{RngExt, SeedableRng};

use super::sampling::{log_uniform, random_frame, random_params};
use super::seam::{BAND, Seam};
use super::{fill, trimming};
use crate::generate::Rng;
use crate::run::{Context, Method, Step};
use crate::tetris::rules::frame::{Frame, least_semiperimeter};
use crate::tetris::verify::counting::is_open;
use crate::tetris::{Pieces, Shape};

pub(crate) const NAME: &str = "widening";

struct Params {
    /// A narrower box leaves the seam no room to wander.
    least_width: i32,
    /// The shares of skews that the narrow box is tried with. A beam fails above them, and the seam below.
    skew_shares: std::ops::Range<f64>,
    /// One beam's share of the work so far.
    attempt_share: f32,
}

const PARAMS: Params = Params { least_width: 10, skew_shares: 0.36..0.58, attempt_share: 0.08 };
/// The work of drawing a box, whether or not the counts then fit it.
const WORK_PER_DRAW: u64 = 20;

fn commoner_skew(pieces: &Pieces) -> Shape {
    std::cmp::max_by_key(Shape::S, Shape::Z, |&shape| pieces.count(shape))
}

/// Whether the box has room for a band, and there are both skews and I to fill one.
pub(crate) fn can_handle(pieces: &Pieces) -> bool {
    let side = least_semiperimeter(pieces) / 2;
    side >= PARAMS.least_width + BAND
        && [commoner_skew(pieces), Shape::I].iter().all(|&shape| pieces.count(shape) >= side as u32)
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
        (lower < best).then_some(())?;
        let semiperimeter = lower - 1 + log_uniform(rng, 1.0, (best - lower + 1) as f32) as i32;
        let wide = random_frame(pieces, semiperimeter, rng)?;
        let most_bands = Some((wide.width - PARAMS.least_width) / BAND).filter(|&most| most > 0)?;
        let bands = rng.random_range((most_bands + 1) / 2..=most_bands);
        let narrow = Frame { width: wide.width - BAND * bands, ..wide };

        let skew = commoner_skew(pieces);
        let in_bands = (bands * wide.height) as u32;
        let in_narrow =
            f64::from(pieces.total().checked_sub(in_bands)?) * rng.random_range(PARAMS.skew_shares);
        let pairs = pieces.count(skew).checked_sub(in_narrow as u32)? / 2;
        let mut counts = pieces.counts();
        counts[skew as usize] -= 2 * pairs;
        counts[Shape::I as usize] =
            counts[Shape::I as usize].checked_sub(in_bands.checked_sub(2 * pairs)?)?;
        let rest = Pieces::new(counts).ok().filter(|rest| is_open(narrow, rest))?;

        let (params, work) = (random_params(&rest, narrow, rng), PARAMS.attempt_share * self.spent as f32);
        let filled = fill::fill(&rest, &params, work, rng, context);
        let mut placed = filled.is_complete.then_some(filled.placed)?;
        let seam = Seam::best(&mut placed, skew)?;
        context.budget.spend(u64::from(rest.total()));
        let widened =
            (seam.pairs.len() as u32 * bands as u32 >= pairs).then(|| seam.widen(placed, bands, pairs))?;
        context.offer(trimming::to_counts(pieces, &widened, context.budget), NAME);
        Some(())
    }
}

impl Method<Pieces> for Widening {
    fn step(&mut self, context: &Context<Pieces>) -> Step {
        self.attempt(context);
        context.budget.spend(WORK_PER_DRAW);
        self.spent += context.budget.spent();
        Step::Continue { weight: 1.0 }
    }

    fn resume(&mut self, context: &Context<Pieces>) {
        self.spent = context.bookmark(NAME).unwrap_or(0);
    }

    fn suspend(&self, context: &Context<Pieces>) {
        context.leave_bookmark(NAME, &self.spent);
    }
}
