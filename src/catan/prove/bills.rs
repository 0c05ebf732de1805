//! The least that the points still to come can cost, under each price list.

use super::course::Tally;
use super::economy::Economy;
use super::valuation::Valuation;
use crate::catan::rules::ceiling::fewest_roads;
use crate::catan::rules::instance::GOAL;

/// The least cost of going on from `paid` until `point` stands, with `roads` roads or more in all.
#[inline(always)]
pub(super) fn bill(economy: &Economy, paid: Tally, point: usize, roads: u32) -> Valuation {
    let prices = &economy.prices;
    let [settlement, upgrade, road] =
        [prices.worth(economy.settling(0)), prices.worth(economy.upgrade), prices.worth(economy.road)];
    let builds = point + 1 - paid.points;
    // Roads are only built for a new site, and no site has more than two points.
    let fewest_sites = (paid.sites + usize::from(roads > paid.roads)).max((point + 1).div_ceil(2));
    let mut least = Valuation::GREATEST;
    for sites in fewest_sites..=economy.most_sites.min(paid.sites + builds) {
        let new_sites = sites - paid.sites;
        let new_roads = roads.max(fewest_roads(sites) as u32).saturating_sub(paid.roads);
        least = least.min(
            settlement * new_sites as f64 + upgrade * (builds - new_sites) as f64 + road * new_roads.into(),
        );
    }
    least
}

/// What has been paid for, and the bill of each later point.
#[derive(Debug, Clone)]
pub(super) struct Bills {
    pub(super) paid: Tally,
    pub(super) until: [Valuation; GOAL],
}

impl Bills {
    #[inline(always)]
    pub(super) fn after(economy: &Economy, paid: Tally) -> Self {
        let mut until = [Valuation::ZERO; GOAL];
        for (point, own) in until.iter_mut().enumerate().skip(paid.points) {
            *own = bill(economy, paid, point, paid.roads);
        }
        Self { paid, until }
    }
}
