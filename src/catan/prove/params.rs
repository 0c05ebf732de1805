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
    /// Such a payment is dropped if it leaves more offsets than this.
    pub(super) most_offsets: usize,
    /// The table gets districts after this much work. Nodes of up to this many points then follow itineraries.
    pub(super) district_delay: u64,
    pub(super) itinerary_points: usize,
    /// Roads become real networks once orders that fail on their roads have taken this much work, and one part in
    /// this many of a pass.
    pub(super) detour_work: u64,
    pub(super) detour_rarity: u64,
    /// Whether weighted trees may refute an order's roads. Otherwise only SAT does.
    pub(super) has_detours: bool,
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
                payments: 256,
                tries: 2048,
                filters_payments: true,
                groups: 12,
                slots: 16,
                paths: 20_000,
            },
            smallest_tie: 5,
            tie_share: 0.2,
            first_tie_credit: 2000,
            tie_rarity: 8,
            ring_delay: 1.0,
            ring_resolution: 500,
            ring_rounds: 3,
            payment_delay: 500,
            most_offsets: 256,
            district_delay: 1_000_000,
            itinerary_points: 4,
            detour_work: 10_000,
            detour_rarity: 10,
            has_detours: true,
            shift_tries: 64,
            timetable_delay: 500,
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
