//! When the search turns to each rule. None of this bears on what it proves, so tests use extremes to reach every
//! rule on tiny maps.

use crate::catan::Scenario;
use crate::catan::inference::rule::Precision;
use crate::catan::inference::table::TableLayout;
use crate::run::Context;

/// The parts of the search that `--without` can leave out.
pub(crate) const LOOKAHEAD: &str = "lookahead";
pub(crate) const TIES: &str = "ties";
pub(crate) const RINGS: &str = "ring-bound";
pub(crate) const NETWORKS: &str = "real-networks";
pub(crate) const DISTRICTS: &str = "districts";
pub(crate) const SHIFTS: &str = "shifted-openings";

pub(super) fn env(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |value| value.parse().unwrap())
}

/// Work is in a budget's units.
#[derive(Debug, Clone, Copy)]
pub(in crate::catan) struct SearchParams {
    /// The work of one turn of a thread.
    pub(super) slice: u64,
    /// Its table gives way to the one at hand.
    pub(super) precision: Precision,
    /// Fewer settlements than this that earn alike are tried one by one.
    pub(super) smallest_tie: usize,
    /// A tie may take this part of the work that its members are expected to.
    pub(super) tie_share: f64,
    /// Ties that fail may take this much work, one part in this many of all, and what those that held have taken.
    pub(super) first_tie_credit: u64,
    pub(super) tie_rarity: u64,
    /// A node gets the ring bound once its children have cost this many times what that would.
    pub(super) ring_delay: f64,
    /// The ring bound seeks steps to within this part of the deadline, and is repeated at most this often.
    pub(super) ring_resolution: u32,
    pub(super) ring_rounds: usize,
    /// A node that has cost this much work is paid for exactly, where that takes no more than a Pay may.
    pub(super) payment_delay: u64,
    pub(super) most_offsets: usize,
    /// The table gets districts after this much work. Nodes of up to this many points then follow itineraries.
    pub(super) district_delay: u64,
    pub(super) itinerary_points: usize,
    /// Roads become real networks once orders that fail on their roads have taken this much work, and one part in
    /// this many of a pass.
    pub(super) detour_work: u64,
    pub(super) detour_rarity: u64,
    /// How many other openings are looked at to shift one to.
    pub(super) shift_tries: usize,
    /// An order's timetable is looked for once its refutation has taken this much work.
    pub(super) timetable_delay: u64,
    /// The work for the plan or the roads of an order that is not refuted, when it first comes up.
    pub(super) first_allowance: u64,
}

impl Default for SearchParams {
    fn default() -> Self {
        Self {
            slice: 10_000,
            precision: Precision {
                table: TableLayout::without_districts(0),
                payments: env("PAY", 256) as u32,
                tries: env("TRIES", 2048) as u32,
                filters_payments: env("FILTER", 1) == 1,
                groups: env("GROUPS", 12) as u32,
                slots: env("SLOTS", 16) as u32,
                paths: env("PATHS", 20_000) as u32,
            },
            smallest_tie: env("TIE", 5) as usize,
            tie_share: env("TSHARE", 20) as f64 / 100.0,
            first_tie_credit: env("CREDIT", 2000),
            tie_rarity: env("TIER", 8),
            ring_delay: env("RDELAY", 100) as f64 / 100.0,
            ring_resolution: env("RES", 500) as u32,
            ring_rounds: env("ROUNDS", 3) as usize,
            payment_delay: env("PDELAY", 500),
 most_offsets: env("PMAX", 256) as usize,

            district_delay: env("DDELAY", 1_000_000),
            itinerary_points: env("IPOINTS", 4) as usize,
            detour_work: env("DWORK", 10_000),
            detour_rarity: env("DRARE", 10),
            shift_tries: env("SHIFT", 64) as usize,
            timetable_delay: env("TDELAY", 500),
            first_allowance: 10_000,
        }
    }
}

impl SearchParams {
    /// Without the parts that the user has left out.
    pub(super) fn for_run(mut self, context: &Context<Scenario>) -> Self {
        if !context.uses(TIES) {
            self.smallest_tie = usize::MAX;
        }
        if !context.uses(RINGS) {
            self.ring_delay = f64::INFINITY;
        }
        if !context.uses(NETWORKS) {
            self.detour_work = u64::MAX;
        }
        if !context.uses(DISTRICTS) {
            self.district_delay = u64::MAX;
        }
        if !context.uses(SHIFTS) {
            self.shift_tries = 0;
        }
        self
    }
}
