//! Which of the states that arrive at a site go on.

use std::hint::select_unpredictable;

use super::params::PARAMS;
use super::sites::{Site, Window};

/// The most states that wait at one site, and that go on from it.
pub(super) const MAX_ARRIVALS: usize = 1024;
pub(super) const MAX_SURVIVORS: usize = 256;
const HASH_BITS: u32 = 11;
/// Scores are sorted into this many bins of this width.
const BINS: usize = 128;
const BIN_WIDTH: u32 = 4;

/// A partial tiling of a band, up to its first open site.
#[derive(Debug, Clone, Copy, Default)]
#[repr(align(32))]
pub(super) struct State {
    pub(super) ahead: u64,
    /// The pieces of each shape so far. They ride along, and do not tell states apart.
    pub(super) counts: u64,
    pub(super) behind: u32,
    /// The cost so far, plus `handicap`.
    pub(super) score: i32,
    /// The place in the trail of the state that it came from, and the placement that led here.
    pub(super) parent: u32,
    pub(super) placement: u16,
    pub(super) handicap: u16,
}

impl State {
    #[inline(always)]
    pub(super) fn window(&self) -> Window {
        Window { ahead: self.ahead, behind: self.behind }
    }

    #[inline(always)]
    pub(super) fn cost(&self) -> i32 {
        self.score - i32::from(self.handicap)
    }
}

/// A ragged front is hard to go on from, and one far from the present tiling's is unlikely to meet the band's end.
#[inline(always)]
pub(super) fn handicap(ahead: u64, present: u64) -> u16 {
    let ragged = PARAMS.ragged * (ahead ^ ahead >> 1).count_ones();
    (ragged + PARAMS.astray * (ahead ^ present).count_ones() + PARAMS.covered * ahead.count_ones()) as u16
}

#[derive(Debug)]
pub(super) struct Selection {
    /// By hash, the latest place in `survivors`. A stale entry does no harm, as the states are compared.
    places: [u8; 1 << HASH_BITS],
    /// The last takes what is written only to avoid a branch.
    survivors: [State; MAX_SURVIVORS],
    shortlist: [u16; MAX_SURVIVORS],
}

impl Selection {
    pub(super) fn new() -> Self {
        Self { places: [0; _], survivors: [State::default(); _], shortlist: [0; _] }
    }

    /// Keeps the most promising states and that of the present tiling. Of equal ones it keeps the cheapest.
    #[inline(always)]
    pub(super) fn select(&mut self, arrivals: &[State], least: i32, site: &Site) -> &[State] {
        let cutoff = least + margin(arrivals, least);
        let mut listed = 0;
        for (place, state) in arrivals.iter().enumerate() {
            self.shortlist[listed % MAX_SURVIVORS] = place as u16;
            let is_wanted = (state.score <= cutoff) | (state.ahead == site.present.ahead);
            listed += usize::from(is_wanted & (listed < MAX_SURVIVORS - 1));
        }
        let mut count = 0;
        for state in self.shortlist[..listed].iter().map(|&place| &arrivals[usize::from(place)]) {
            let key = state.ahead ^ u64::from(state.behind) << 37;
            let slot =
                &mut self.places[(key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - HASH_BITS)) as usize];
            let (place, other) = (*slot, &self.survivors[usize::from(*slot)]);
            let is_known = (place < count) & (other.ahead == state.ahead) & (other.behind == state.behind);
            *slot = select_unpredictable(is_known, place, count);
            let target = select_unpredictable(is_known & (other.score <= state.score), u8::MAX, *slot);
            self.survivors[usize::from(target)] = *state;
            count += u8::from(!is_known);
        }
        &self.survivors[..count.into()]
    }
}

/// How far behind the best a state may be, for about the beam's width of them to go on.
#[inline(always)]
fn margin(arrivals: &[State], least: i32) -> i32 {
    if arrivals.len() <= PARAMS.beam_width {
        return PARAMS.margin;
    }
    let mut histogram = [0u16; BINS];
    for state in arrivals {
        histogram[(((state.score - least) as u32 / BIN_WIDTH) as usize).min(BINS - 1)] += 1;
    }
    let mut so_far = 0;
    let last_bin = histogram.iter().position(|&size| {
        so_far += usize::from(size);
        so_far >= PARAMS.beam_width
    });
    PARAMS.margin.min(BIN_WIDTH as i32 * (last_bin.unwrap_or(BINS) as i32 + 1) - 1)
}
