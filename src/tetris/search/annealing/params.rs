//! The tuning of band annealing. None of it bears on whether an answer is valid.

use std::ops::RangeInclusive;

/// Integer costs count this much for an empty cell.
pub(super) const CELL: i32 = 16;

#[derive(Debug)]
pub(super) struct Params {
    /// A change in a tiling of S or Z runs along a whole strip, so bands are long.
    pub(super) band_widths: RangeInclusive<i32>,
    pub(super) band_lengths: RangeInclusive<i32>,
    /// How often a band lies at the rim, and how often such a band follows the outline.
    pub(super) rim_chance: f64,
    pub(super) outline_chance: f64,
    /// In each band an empty cell costs up to this power of e more or less.
    pub(super) cell_cost_spread: f64,
    /// About how many states go on from each site, and how far behind the best they may be.
    pub(super) beam_width: usize,
    pub(super) margin: i32,
    /// What a state is charged for each edge of its front, for each site in which that differs from the present
    /// tiling's, and for each site that it covers ahead.
    pub(super) ragged: u32,
    pub(super) astray: u32,
    pub(super) covered: u32,
    /// The range of the noise on a piece at the start of a cooling and at its end, in cells.
    pub(super) hot: f64,
    pub(super) cold: f64,
    /// How far a price moves in a step for each piece too many or too few, and its limit, in cells.
    pub(super) price_step: f64,
    pub(super) most_price: f64,
    /// The kink in the price of a shape with one piece, in cells. It falls with the root of the count.
    pub(super) kink: f64,
    /// Work per piece for the first cooling, and at least for one from an empty box.
    pub(super) first_cooling: f64,
    pub(super) cooling_from_empty: f64,
    /// A later cooling takes this share of the work so far, times up to this power of e more or less.
    pub(super) cooling_share: f64,
    pub(super) cooling_spread: f64,
    /// The origin with the worse elite still gets this share of the rounds.
    pub(super) least_origin_chance: f64,
    /// How often a round starts afresh from its origin. The others go on from that origin's elite.
    pub(super) empty_restart_chance: f64,
    pub(super) answer_restart_chance: f64,
    /// How often a round takes a box that is one line larger than the elite calls for, and how often it moves the box.
    pub(super) roomy_chance: f64,
    pub(super) move_chance: f64,
    /// A round aims this far below the elite's merit, in lines.
    pub(super) ambition: f64,
    /// The elite gives way to a walk whose merit is worse by no more than this, and ages by this in each round.
    pub(super) tolerance: f64,
    pub(super) ageing: f64,
}

pub(super) const PARAMS: Params = Params {
    band_widths: 8..=16,
    band_lengths: 22..=100,
    rim_chance: 0.4,
    outline_chance: 0.6,
    cell_cost_spread: 0.4,
    beam_width: 76,
    margin: 28 * CELL,
    ragged: 10,
    astray: 16,
    covered: 3,
    hot: 3.3,
    cold: 0.8,
    price_step: 0.025,
    most_price: 24.0,
    kink: 4.5,
    first_cooling: 75.0,
    cooling_from_empty: 250.0,
    cooling_share: 0.15,
    cooling_spread: 1.0,
    least_origin_chance: 0.2,
    empty_restart_chance: 0.1,
    answer_restart_chance: 0.2,
    roomy_chance: 0.2,
    move_chance: 0.3,
    ambition: 0.1,
    tolerance: 0.15,
    ageing: 0.05,
};
