//! A band: a long, narrow part of a board, whose pieces are taken out. Its free cells are numbered in reading order.

use std::ops::Range;

use rand::RngExt;

use super::params::PARAMS;
use super::view::View;
use crate::generate::Rng;
use crate::tetris::Cell;

/// A piece reaches three rows down, and all that it covers must be within 64 cells of its first.
pub(super) const MAX_WIDTH: i32 = 16;
/// A piece reaches no further than this from its first cell.
const REACH: i32 = 3;
const NO_SITE: u16 = u16::MAX;

#[derive(Debug, Default)]
pub(super) struct Band {
    top: i32,
    /// The columns of each row, from `top` on.
    rows: Vec<Range<i32>>,
    /// The free cells: those that are empty, and those of the pieces that lie wholly in the band.
    pub(super) sites: Vec<Cell>,
    /// Per cell of the view, with a margin, its place in `sites`.
    numbers: Vec<u16>,
    stride: i32,
}

impl Band {
    /// Becomes a random band of the view: upright, sloping, or along the left or right of the outline.
    pub(super) fn choose(&mut self, view: &View, rng: &mut Rng) {
        let width = rng.random_range(PARAMS.band_widths.clone()).min(MAX_WIDTH).min(view.width);
        let reach = rng.random_range(PARAMS.band_lengths.clone()) / 2;
        let middle = rng.random_range(0..view.height);
        // In columns for two rows. Strips of S or Z have these slopes.
        let slope = rng.random_range(-2..=2);
        let is_at_rim = rng.random_bool(PARAMS.rim_chance);
        let follows_outline = is_at_rim && rng.random_bool(PARAMS.outline_chance);
        let (is_left, overhang): (bool, i32) = (rng.random(), rng.random_range(1..=4));
        let start_at_rim = |y| {
            let is_covered =
                |&depth: &i32| view.is_covered((if is_left { depth } else { view.width - 1 - depth }, y));
            let start = match (0..view.width).find(is_covered) {
                None => (view.width - width) / 2,
                Some(depth) if is_left => depth - overhang,
                Some(depth) => view.width - depth + overhang - width,
            };
            start.clamp(0, view.width - width)
        };
        let middle_start =
            if is_at_rim { start_at_rim(middle) } else { rng.random_range(0..view.width) - width / 2 };

        self.top = (middle - reach).max(0);
        let bottom = (middle + reach).min(view.height - 1);
        self.rows.clear();
        self.rows.resize((bottom + 1 - self.top) as usize, 0..0);
        for (direction, length) in [(-1, middle - self.top), (1, bottom - middle)] {
            let mut start = middle_start;
            for y in (0..=length).map(|distance| middle + direction * distance) {
                start = if follows_outline {
                    start_at_rim(y).clamp(start - 1, start + 1)
                } else {
                    middle_start + (((y - middle) * slope) >> 1)
                };
                self.rows[(y - self.top) as usize] = start.max(0)..(start + width).min(view.width);
            }
        }
        self.number_free_cells(view);
    }

    fn number_free_cells(&mut self, view: &View) {
        /// Marks a cell of a piece that is taken out, until the scan reaches it.
        const FREED: u16 = 0;
        self.stride = view.width + 2 * REACH;
        self.numbers.clear();
        self.numbers.resize((self.stride * (self.rows.len() as i32 + 1 + REACH)) as usize, NO_SITE);
        self.sites.clear();
        for (y, row) in (self.top..).zip(0..self.rows.len()) {
            for x in self.rows[row].clone() {
                let others =
                    view.form_at((x, y)).map(|form| form.others.map(|(right, down)| (x + right, y + down)));
                let freed = others.filter(|cells| cells.iter().all(|&cell| self.contains(cell)));
                for cell in freed.into_iter().flatten() {
                    let place = self.place_of(cell);
                    self.numbers[place] = FREED;
                }
                let place = self.place_of((x, y));
                if freed.is_some() || self.numbers[place] == FREED || !view.is_covered((x, y)) {
                    self.numbers[place] = self.sites.len() as u16;
                    self.sites.push((x, y));
                }
            }
        }
    }

    fn contains(&self, (x, y): Cell) -> bool {
        self.rows.get((y - self.top) as usize).is_some_and(|row| row.contains(&x))
    }

    #[inline(always)]
    fn place_of(&self, (x, y): Cell) -> usize {
        ((y + 1 - self.top) * self.stride + x + REACH) as usize
    }

    /// The number of a cell that is beside a free one, or that a piece which starts on a free one would cover.
    #[inline(always)]
    pub(super) fn site_near(&self, cell: Cell) -> Option<usize> {
        Some(self.numbers[self.place_of(cell)]).filter(|&number| number != NO_SITE).map(usize::from)
    }

    /// Whether any cell of the view is covered by a piece that stays.
    #[inline(always)]
    pub(super) fn keeps(&self, view: &View, cell: Cell) -> bool {
        view.is_covered(cell) && !(self.contains(cell) && self.site_near(cell).is_some())
    }
}
