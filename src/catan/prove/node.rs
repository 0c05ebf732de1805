//! A node of the search: a course, with all that is known of its steps, its stock and its later vertices.

use std::sync::Arc;

use super::completion::Steps;
use super::course::Course;
use super::districts::DistrictSet;
use super::economy::Economy;
use super::pool::{self, Candidate};
use super::valuation::Valuation;
use crate::catan::rules::arithmetic::covers;
use crate::catan::rules::instance::GOAL;
use crate::catan::rules::order::Windows;
use crate::catan::{Stock, Vertex};

/// The offsets that the builds so far can leave, each with a step before which the next build cannot be.
/// Every real way to pay is no earlier and no richer than one of them.
#[derive(Debug, Clone)]
pub(super) enum Purse {
    Exact(Vec<(u32, Stock)>),
    /// A relaxation for when there are too many: exchanges may be fractional, and each price list may
    /// have its own delays.
    ByWorth(Vec<(u32, Valuation)>),
}

impl Purse {
    /// The most that an offset is worth, of those that are ready by a step.
    #[inline(always)]
    pub(super) fn worth_by(&self, economy: &Economy, step: u32) -> Valuation {
        let mut most = Valuation::LEAST;
        match self {
            Self::Exact(offsets) => {
                for &(_, offset) in offsets.iter().take_while(|&&(ready, _)| ready <= step) {
                    most = most.max(economy.prices.worth(offset));
                }
            }
            Self::ByWorth(offsets) => {
                for (_, offset) in offsets.iter().take_while(|&&(ready, _)| ready <= step) {
                    most = most.max(*offset);
                }
            }
        }
        most
    }

    #[inline(always)]
    pub(super) fn worth(&self, economy: &Economy) -> Valuation {
        self.worth_by(economy, u32::MAX)
    }
}

/// Sorts offsets by step, and drops each that is no earlier and no richer than another.
pub(super) fn keep_undominated(offsets: &mut Vec<(u32, Stock)>) {
    offsets.sort_unstable_by_key(|&(step, offset)| (step, std::cmp::Reverse(offset)));
    let mut kept = 0;
    for index in 0..offsets.len() {
        if !offsets[..kept].iter().any(|&(_, other)| covers(other, offsets[index].1)) {
            offsets.swap(kept, index);
            kept += 1;
        }
    }
    offsets.truncate(kept);
}

#[derive(Debug, Clone)]
pub(super) struct Node {
    pub(super) course: Course,
    /// Of all ten points.
    pub(super) windows: Windows,
    pub(super) purse: Purse,
    pub(super) pool: Arc<Vec<Candidate>>,
    /// The districts that later points may earn from.
    pub(super) districts: DistrictSet,
    /// How many vertices its latest probe could look at one by one.
    pub(super) probed_up_to: usize,
}

impl Node {
    /// The node before the opening.
    pub(super) fn root(economy: &Economy, deadline: u32, is_exact: bool) -> Self {
        let mut windows = [(1, deadline); GOAL];
        windows[0] = (0, 0);
        let purse = if is_exact {
            Purse::Exact(vec![(0, [0; 4])])
        } else {
            Purse::ByWorth(vec![(0, Valuation::ZERO)])
        };
        Self {
            course: Course::default(),
            windows,
            purse,
            pool: Arc::new(pool::whole(economy)),
            districts: DistrictSet::MAX,
            probed_up_to: 0,
        }
    }

    /// Whether the pool still has this vertex for the next point.
    pub(super) fn allows_next(&self, vertex: Vertex) -> bool {
        let found = self.pool.binary_search_by_key(&vertex, |candidate| candidate.vertex);
        found.is_ok_and(|index| self.pool[index].points >> self.course.tally.points & 1 == 1)
    }

    pub(super) fn earliest(&self) -> Steps {
        self.windows.map(|(first, _)| first)
    }

    pub(super) fn start_from(&mut self, earliest: &Steps) {
        for (window, &step) in self.windows.iter_mut().zip(earliest) {
            window.0 = window.0.max(step);
        }
    }
}
