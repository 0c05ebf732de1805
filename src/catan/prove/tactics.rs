//! When the search turns to each of its rules. None of this bears on what it proves, so tests use extremes
//! to reach every rule on tiny maps.

#[derive(Debug, Clone, Copy)]
pub(in crate::catan) struct Tactics {
    /// Whether offsets are exact until there are too many, or kept by worth from the start.
    pub(super) starts_exact: bool,
    /// Whether the richest patches of land are told apart from the rest.
    pub(super) has_districts: bool,
    /// A node is probed once its children have taken this many times the work of a probe.
    pub(super) probe_delay: u64,
    /// How many of the nearest vertices a node's first probe scans.
    pub(super) first_scan: usize,
    /// Fewer choices than this are tried one by one.
    pub(super) smallest_class: usize,
    /// A class may take this part of the work that its members are expected to.
    pub(super) class_share: f64,
    /// The regret with which a class is tried at first.
    pub(super) first_tolerance: f64,
    /// The work for an order's timetable when it first comes up.
    pub(super) first_allowance: u64,
}

impl Default for Tactics {
    fn default() -> Self {
        Self {
            starts_exact: true,
            has_districts: true,
            probe_delay: 2,
            first_scan: 100,
            smallest_class: 5,
            class_share: 0.15,
            first_tolerance: 0.1,
            first_allowance: 30_000,
        }
    }
}
