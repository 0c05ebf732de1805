//! What each free cell of a band may become, and at what cost.
//!
//! Each row and column has a *pivot*, a cell of its run. An empty cell costs an extra run if its neighbour away from
//! the pivot is covered. That never counts too few, and a line gains nothing by being empty.

use rand::RngExt;

use super::band::Band;
use super::params::{CELL, PARAMS};
use super::view::{Form, View};
use crate::generate::Rng;
use crate::tetris::Cell;

pub(super) const EXTRA_RUN: i32 = 200 * CELL;

/// What a piece costs in one step.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Price {
    pub(super) cost: i32,
    /// The cost is lower by this until the board has the wanted number, and higher by it from then on.
    pub(super) kink: i32,
    pub(super) wanted: u32,
}

/// Per shape, its price if it may be used at all.
pub(super) type Prices = [Option<Price>; 7];

/// Seen from one site: bit k of `ahead` is for the site k later, and bit k of `behind` for the site k + 1 earlier.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Window {
    pub(super) ahead: u64,
    pub(super) behind: u32,
}

/// A piece whose first cell is some site.
#[derive(Debug, Clone, Copy)]
pub(super) struct Placement {
    pub(super) site: usize,
    pub(super) covers: u64,
    /// The sites behind that cost an extra run if they are empty.
    pub(super) inward: u32,
    pub(super) cost: i32,
    pub(super) form: &'static Form,
}

#[derive(Debug, Clone, Default)]
pub(super) struct Site {
    pub(super) placements: std::ops::Range<usize>,
    /// Nothing if it may not be empty.
    pub(super) empty_cost: Option<i32>,
    /// The sites that cost an extra run if they are covered and this one is empty.
    pub(super) outward: Window,
    /// The sites behind that still have an undecided neighbour.
    pub(super) remembered: u32,
    /// What the present tiling covers ahead by pieces that start behind, and what it leaves empty behind.
    pub(super) present: Window,
    pub(super) is_empty_now: bool,
    /// The cost of covering it, and its neighbours behind for which it is outward.
    cover_cost: i32,
    inward: u32,
}

/// A row or a column.
#[derive(Debug, Clone, Copy)]
struct Line {
    pivot: i32,
    /// From its first cell that stays covered to its last. It is empty if there is none.
    kept: (i32, i32),
}

impl Line {
    fn sees_out_from(self, along: i32) -> bool {
        along < self.kept.0 || along > self.kept.1
    }
}

#[derive(Debug, Default)]
pub(super) struct Sites {
    /// One for each site of the band, and one for the end.
    pub(super) sites: Vec<Site>,
    pub(super) placements: Vec<Placement>,
    /// By shape, how many pieces the band may have before their cost rises.
    pub(super) quotas: [i32; 7],
    /// The rows and the columns, once they are needed.
    lines: [Vec<Option<Line>>; 2],
}

impl Sites {
    /// `counts` are those of the whole board. Each placement's cost gets noise within `temperature`.
    pub(super) fn price(
        &mut self,
        view: &View,
        band: &Band,
        (prices, counts): (&Prices, [u32; 7]),
        temperature: i32,
        rng: &mut Rng,
    ) {
        self.sites.clear();
        self.sites.resize(band.sites.len() + 1, Site::default());
        self.quotas = std::array::from_fn(|shape| {
            prices[shape].map_or(0, |price| price.wanted as i32) - counts[shape] as i32
        });
        self.price_empty_cells(view, band, rng);
        self.list_placements(view, band, prices, temperature, rng);
    }

    fn price_empty_cells(&mut self, view: &View, band: &Band, rng: &mut Rng) {
        for (lines, count) in self.lines.iter_mut().zip([view.height, view.width]) {
            lines.clear();
            lines.resize(count as usize, None);
        }
        let pivot_share: f32 = rng.random();
        let cell_cost = (f64::from(CELL)
            * rng.random_range(-PARAMS.cell_cost_spread..=PARAMS.cell_cost_spread).exp())
            as i32;
        for (number, &(x, y)) in band.sites.iter().enumerate() {
            let mut line = |axis: usize, across: i32| {
                *self.lines[axis][across as usize]
                    .get_or_insert_with(|| survey_line(view, band, axis, across, pivot_share))
            };
            // So a band that is inside the packing is a pure exact cover.
            let is_empty_now = !view.is_covered((x, y));
            let may_be_empty = is_empty_now || (line(0, y).sees_out_from(x) && line(1, x).sees_out_from(y));
            self.sites[number].is_empty_now = is_empty_now;
            if may_be_empty {
                let offsets = [x - line(0, y).pivot, y - line(1, x).pivot];
                self.price_empty_cell(view, band, number, offsets, cell_cost);
            }
        }
    }

    /// `offsets` say how far the site is past the pivots of its row and its column.
    fn price_empty_cell(
        &mut self,
        view: &View,
        band: &Band,
        number: usize,
        offsets: [i32; 2],
        mut cost: i32,
    ) {
        let (x, y) = band.sites[number];
        for (right, down) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
            let beside = (x + right, y + down);
            let is_outward = right * offsets[0] + down * offsets[1] >= 0;
            match band.site_near(beside) {
                None if view.is_covered(beside) => cost += EXTRA_RUN * i32::from(is_outward),
                None => self.sites[number].cover_cost += EXTRA_RUN * i32::from(!is_outward),
                Some(_) if !is_outward => {}
                Some(earlier) if earlier < number && self.sites[earlier].empty_cost.is_none() => {
                    cost += EXTRA_RUN
                }
                Some(other) => {
                    let (first, last) = (other.min(number), other.max(number));
                    let distance = last - first;
                    if other == last {
                        self.sites[number].outward.ahead |= 1 << distance;
                        self.sites[other].inward |= 1 << (distance - 1);
                    } else {
                        self.sites[number].outward.behind |= 1 << (distance - 1);
                    }
                    for (back, site) in self.sites[first + 1..=last].iter_mut().enumerate() {
                        site.remembered |= 1 << back;
                    }
                }
            }
        }
        self.sites[number].empty_cost = Some(cost);
    }

    fn list_placements(
        &mut self,
        view: &View,
        band: &Band,
        prices: &Prices,
        temperature: i32,
        rng: &mut Rng,
    ) {
        self.placements.clear();
        let priced = |form: &'static Form| Some((form, prices[form.shape as usize]?));
        let forms = Vec::from_iter(view.forms.by_orientation.iter().filter_map(priced));
        let mut present = Window::default();
        for (number, &(x, y)) in band.sites.iter().enumerate() {
            let first = self.placements.len();
            let site = &mut self.sites[number];
            site.present = Window { behind: present.behind & site.remembered, ..present };
            let (part, is_empty_now) = (view.part((x, y)), site.is_empty_now);
            for &(form, price) in &forms {
                let [Some(second), Some(third), Some(fourth)] =
                    form.others.map(|(right, down)| band.site_near((x + right, y + down)))
                else {
                    continue;
                };
                let noise = rng.random_range(0..=temperature) - temperature / 2;
                let mut placement = Placement {
                    site: number,
                    covers: 0,
                    inward: 0,
                    cost: price.cost - price.kink + noise,
                    form,
                };
                for covered in [number, second, third, fourth] {
                    let site = &self.sites[covered];
                    placement.covers |= 1 << (covered - number);
                    placement.cost += site.cover_cost;
                    placement.inward |= site.inward.unbounded_shr((covered - number) as u32);
                }
                if part == form.first_part {
                    present.ahead |= placement.covers;
                    self.quotas[form.shape as usize] += 1;
                }
                self.placements.push(placement);
            }
            self.sites[number].placements = first..self.placements.len();
            present =
                Window { ahead: present.ahead >> 1, behind: present.behind << 1 | u32::from(is_empty_now) };
        }
    }
}

/// Rows have axis 0. Where nothing stays, the pivot is this share of the way along the run of the nearest line with one.
fn survey_line(view: &View, band: &Band, axis: usize, across: i32, pivot_share: f32) -> Line {
    let (length, count) = if axis == 0 { (view.width, view.height) } else { (view.height, view.width) };
    let cell = |across, along| -> Cell { if axis == 0 { (along, across) } else { (across, along) } };
    let ends = |is_wanted: &dyn Fn(i32) -> bool| {
        let mut wanted = (0..length).filter(|&along| is_wanted(along));
        let first = wanted.next()?;
        Some((first, wanted.next_back().unwrap_or(first)))
    };
    if let Some(kept) = ends(&|along| band.keeps(view, cell(across, along))) {
        return Line { pivot: kept.0, kept };
    }
    let nearest_first = (0..count).flat_map(|distance| [across - distance, across + distance]);
    let mut lines = nearest_first.filter(|other| (0..count).contains(other));
    let run = lines.find_map(|other| ends(&|along| view.is_covered(cell(other, along))));
    let pivot =
        run.map_or(length / 2, |(first, last)| first + (pivot_share * (last - first + 1) as f32) as i32);
    Line { pivot, kept: (length, length) }
}
