//! The bound on the rest of a plan.
//!
//! Each point still to come is built as soon as the stock's worth covers the cheapest way to that many
//! points, and from then on earns what the envelope allows.

use super::envelope::Envelope;
use crate::catan::bound::fewest_roads;
use crate::catan::economy::{Economy, first_where};
use crate::catan::instance::GOAL;
use crate::catan::position::Position;
use crate::catan::prices::Worth;

/// Per point, a step before which it cannot be built.
pub(super) type Steps = [u32; GOAL];

/// Where a forecast starts: at a position, or one paid build later on a vertex not yet chosen.
#[derive(Debug, Clone, Copy)]
pub(super) struct Outset<'a> {
    pub(super) position: &'a Position,
    pub(super) points: usize,
    pub(super) sites: usize,
    pub(super) roads: u32,
    pub(super) offset: Worth,
}

impl<'a> Outset<'a> {
    pub(super) fn at(position: &'a Position, offset: Worth) -> Self {
        Self {
            position,
            points: position.points,
            sites: position.site_count(),
            roads: position.roads,
            offset,
        }
    }
}

#[derive(Debug)]
pub(super) struct Forecaster {
    pub(super) economy: Economy,
    envelope: Envelope,
    /// The worth of so many settlements, upgrades and roads.
    settlements: [Worth; GOAL],
    upgrades: [Worth; GOAL],
    roads: Vec<Worth>,
}

impl Forecaster {
    pub(super) fn new(economy: Economy, envelope: Envelope) -> Self {
        let times = |cost, count: usize| economy.prices.worth(cost) * count as f64;
        Self {
            settlements: std::array::from_fn(|count| times(economy.settling(0), count)),
            upgrades: std::array::from_fn(|count| times(economy.upgrade, count)),
            roads: (0..=fewest_roads(GOAL) as usize).map(|count| times(economy.road, count)).collect(),
            economy,
            envelope,
        }
    }

    /// The least that it costs, under each list, to have `points` points and still be able to finish.
    #[inline]
    fn bill(&self, outset: &Outset, points: usize) -> Worth {
        let added = points - outset.points;
        let site_counts =
            outset.sites.max(points.div_ceil(2))..=self.economy.most_sites.min(outset.sites + added);
        site_counts.fold(Worth::LEAST * -1.0, |least, sites| {
            let roads = (fewest_roads(sites) as usize).saturating_sub(outset.roads as usize);
            least.min(
                self.settlements[sites - outset.sites]
                    + self.upgrades[added - (sites - outset.sites)]
                    + self.roads[roads],
            )
        })
    }

    /// Raises `steps`, which must already be lower bounds. Returns whether the last is within `deadline`.
    pub(super) fn forecast(&self, outset: &Outset, steps: &mut Steps, deadline: u32) -> bool {
        let (economy, known, mut rows) = (&self.economy, outset.position.points, [0; GOAL]);
        for point in known..GOAL {
            if point >= outset.points {
                let lacking = self.bill(outset, point + 1) - outset.offset;
                let can_pay = |step| {
                    let earned = economy.prices.worth(outset.position.earned(economy, step));
                    (earned + self.envelope.earned(&rows[known..point], step)).covers(&lacking)
                };
                match first_where(steps[point].max(steps[point - 1]).max(1), deadline, can_pay) {
                    Some(step) => steps[point] = step,
                    None => return false,
                }
            }
            rows[point] = self.envelope.row(steps[point]);
        }
        steps[GOAL - 1] <= deadline
    }

    /// What the build whose vertex is not yet chosen must earn by `deadline`, given its forecast.
    pub(super) fn shortfall(&self, outset: &Outset, steps: &Steps, deadline: u32) -> Worth {
        let rows = steps.map(|step| self.envelope.row(step));
        let earned = self.economy.prices.worth(outset.position.earned(&self.economy, deadline));
        self.bill(outset, GOAL)
            - outset.offset
            - earned
            - self.envelope.earned(&rows[outset.points.min(GOAL - 1)..GOAL - 1], deadline)
    }
}
