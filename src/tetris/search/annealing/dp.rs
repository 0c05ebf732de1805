//! Tiles a band nearly optimally, by a narrow dynamic program over its first open site.
//!
//! A state is the sites ahead that are covered, and the empty ones behind that still matter. Equal states merge, and
//! the cheaper stays. The state of the present tiling is always kept, so the program seldom fails.

use super::params::PARAMS;
use super::selection::{MAX_ARRIVALS, MAX_SURVIVORS, Selection, State, handicap};
use super::sites::{EXTRA_RUN, Placement, Prices, Site, Sites};
use crate::cpu::vectorised;

/// A piece covers no site further ahead than this, so layers this far apart share their storage.
const RING: usize = 64;
/// The bits for each shape's count of pieces. No band has 512.
const COUNT_BITS: usize = 9;
const LEAVES_EMPTY: u16 = u16::MAX;
const UNREACHED: i32 = i32::MAX / 2;

/// The states that wait at one site.
#[derive(Debug, Clone)]
struct Layer {
    count: usize,
    least: i32,
    states: [State; MAX_ARRIVALS],
}

/// Buffers, which one band after another reuses.
#[derive(Debug)]
pub(super) struct Tiler {
    layers: Box<[Layer; RING]>,
    selection: Box<Selection>,
    /// The parent and the placement of every survivor so far.
    trail: Vec<(u32, u16)>,
}

impl Default for Tiler {
    fn default() -> Self {
        let layers = vec![Layer { count: 0, least: UNREACHED, states: [State::default(); _] }; RING];
        let layers = layers.try_into().expect("there is one for each place of the ring");
        Self { layers, selection: Box::new(Selection::new()), trail: Vec::new() }
    }
}

impl Tiler {
    /// The pieces of the cheapest tiling found, from the last to the first, and how many states that took.
    pub(super) fn tile<'a>(
        &mut self,
        sites: &'a Sites,
        prices: &Prices,
    ) -> (Option<Vec<&'a Placement>>, u64) {
        let state_count = vectorised(
            #[inline(always)]
            || self.sweep(sites, prices),
        );
        let (finished, _) = self.layers[(sites.sites.len() - 1) % RING].take();
        let tiling = finished.iter().min_by_key(|state| state.score).map(|last| {
            let earlier = |&(parent, _): &(u32, u16)| self.trail.get(parent as usize).copied();
            let steps = std::iter::successors(Some((last.parent, last.placement)), earlier);
            steps.filter_map(|(_, placement)| sites.placements.get(usize::from(placement))).collect()
        });
        (tiling, state_count)
    }

    #[inline(always)]
    fn sweep(&mut self, sites: &Sites, prices: &Prices) -> u64 {
        self.trail.clear();
        self.layers[0].admit(State { parent: u32::MAX, placement: LEAVES_EMPTY, ..State::default() }, true);
        let mut state_count = 0;
        for (number, site) in sites.sites[..sites.sites.len() - 1].iter().enumerate() {
            let (arrivals, least) = self.layers[number % RING].take();
            if arrivals.is_empty() {
                continue;
            }
            let survivors = self.selection.select(arrivals, least, site);
            state_count += (arrivals.len() + survivors.len()) as u64;

            let ahead = &sites.sites[number..];
            let mut expansion = Expansion {
                layers: &mut self.layers,
                ahead,
                number,
                survivors,
                first_parent: self.trail.len(),
            };
            for index in site.placements.clone() {
                let placement = &sites.placements[index];
                let shape = placement.form.shape as usize;
                let surcharge = 2 * prices[shape].map_or(0, |price| price.kink);
                expansion.place(placement, index as u16, sites.quotas[shape], surcharge);
            }
            expansion.leave_empty(site);
            self.trail.extend(survivors.iter().map(|state| (state.parent, state.placement)));
        }
        state_count
    }
}

impl Layer {
    /// Its states and their least score. It is then empty.
    #[inline(always)]
    fn take(&mut self) -> (&[State], i32) {
        let least = std::mem::replace(&mut self.least, UNREACHED);
        (&self.states[..std::mem::take(&mut self.count)], least)
    }

    #[inline(always)]
    fn admit(&mut self, state: State, is_present: bool) {
        let (count, least) = (self.count, self.least);
        self.states[count % MAX_ARRIVALS] = state;
        let is_wanted = (state.score <= least + PARAMS.margin) | is_present;
        self.count = count + usize::from(is_wanted & (count < MAX_ARRIVALS - 1));
        self.least = least.min(state.score);
    }
}

/// The survivors at one site, and where their successors go.
struct Expansion<'a> {
    layers: &'a mut [Layer; RING],
    /// The sites from this one on, and this one's number.
    ahead: &'a [Site],
    number: usize,
    survivors: &'a [State],
    /// The first survivor's place in the trail.
    first_parent: usize,
}

impl Expansion<'_> {
    /// A state that already has `quota` pieces of the shape pays the surcharge.
    #[inline(always)]
    fn place(&mut self, placement: &Placement, index: u16, quota: i32, surcharge: i32) {
        let Placement { covers, inward, cost, form, .. } = *placement;
        // Whether a piece fits is too random to branch on.
        let mut fitting = [0u8; MAX_SURVIVORS];
        let mut count = 0;
        for (place, state) in self.survivors.iter().enumerate() {
            fitting[count % MAX_SURVIVORS] = place as u8;
            count += usize::from(state.ahead & covers == 0);
        }
        let shift = COUNT_BITS * form.shape as usize;
        for place in fitting[..count].iter().map(|&place| usize::from(place)) {
            let state = &self.survivors[place];
            let used = (state.counts >> shift) as i32 & ((1 << COUNT_BITS) - 1);
            let breaks = (state.behind & inward).count_ones() as i32;
            self.send(State {
                ahead: state.ahead | covers,
                counts: state.counts + (1 << shift),
                behind: state.behind << 1,
                score: state.cost() + cost + EXTRA_RUN * breaks + surcharge * i32::from(used >= quota),
                parent: (self.first_parent + place) as u32,
                placement: index,
                handicap: 0,
            });
        }
    }

    #[inline(always)]
    fn leave_empty(&mut self, site: &Site) {
        let Some(empty_cost) = site.empty_cost else { return };
        for (place, state) in self.survivors.iter().enumerate() {
            let breaks = (state.ahead & site.outward.ahead).count_ones()
                + (!state.behind & site.outward.behind).count_ones();
            let cost = empty_cost + EXTRA_RUN * breaks as i32;
            if cost < EXTRA_RUN || (site.is_empty_now && state.window() == site.present) {
                self.send(State {
                    ahead: state.ahead | 1,
                    counts: state.counts,
                    behind: state.behind << 1 | 1,
                    score: state.cost() + cost,
                    parent: (self.first_parent + place) as u32,
                    placement: LEAVES_EMPTY,
                    handicap: 0,
                });
            }
        }
    }

    /// Sends a state on to its first open site. Its `behind` is already as seen from the next site.
    #[inline(always)]
    fn send(&mut self, mut state: State) {
        let skipped = state.ahead.trailing_ones();
        let site = &self.ahead[skipped as usize];
        state.ahead >>= skipped;
        state.behind = (u64::from(state.behind) << (skipped - 1)) as u32 & site.remembered;
        state.handicap = handicap(state.ahead, site.present.ahead);
        state.score += i32::from(state.handicap);
        self.layers[(self.number + skipped as usize) % RING].admit(state, state.ahead == site.present.ahead);
    }
}
