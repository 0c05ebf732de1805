//! What every node of a tree shares: the economy, the most that any vertex earns, and the least that points cost.

use std::ops::Deref;
use std::sync::{Arc, OnceLock};

use super::Stopped;
use super::table::{IncomeTable, TableLayout};
use crate::catan::rules::ceiling::fewest_roads;
use crate::catan::rules::economy::Economy;
use crate::catan::rules::instance::GOAL;
use crate::catan::rules::worth::Worth;

/// Once this many roads stand, no number of sites is sure to need more.
const ENOUGH_ROADS: usize = fewest_roads(GOAL) as usize;

/// Per later point, the least worth of all the builds up to it.
pub(super) type Bills = [Worth; GOAL];

#[derive(Debug)]
pub(crate) struct Game {
    pub(crate) economy: Arc<Economy>,
    pub(crate) table: IncomeTable,
    /// By the points, the sites and the roads that stand. Each is worked out when it is first needed.
    bills: Vec<OnceLock<Box<Bills>>>,
}

impl Deref for Game {
    type Target = Economy;

    #[inline(always)]
    fn deref(&self) -> &Economy {
        &self.economy
    }
}

impl Game {
    pub(crate) fn new(
        economy: Arc<Economy>,
        layout: TableLayout,
        is_stopped: impl Fn() -> bool,
    ) -> Result<Self, Stopped> {
        let table = IncomeTable::new(&economy, layout, is_stopped)?;
        let bills = vec![OnceLock::new(); (GOAL + 1) * (GOAL + 1) * (ENOUGH_ROADS + 1)];
        Ok(Self { economy, table, bills })
    }

    pub(crate) fn memory(&self) -> u64 {
        self.table.memory() + self.income.memory()
    }

    /// The bills from this many points, sites and roads.
    #[inline(always)]
    pub(super) fn bills(&self, points: usize, sites: usize, roads: u32) -> &Bills {
        let roads = ENOUGH_ROADS.min(roads as usize);
        self.bills[(points * (GOAL + 1) + sites) * (ENOUGH_ROADS + 1) + roads]
            .get_or_init(|| Box::new(self.work_out_bills(points, sites, roads as i64)))
    }

    fn work_out_bills(&self, points: usize, sites: usize, mut roads: i64) -> Bills {
        let [settlement, upgrade, road] =
            [self.settling(0), self.upgrade, self.road].map(|cost| self.worth(cost));
        let mut bills = [Worth::GREATEST; GOAL];
        let mut for_sites = Worth::ZERO;
        for all_sites in sites..=self.most_sites.min(sites + GOAL - points) {
            while roads < fewest_roads(all_sites) {
                for_sites = for_sites + road;
                roads += 1;
            }
            let mut bill = for_sites;
            // No site has more than two points.
            for all_points in points + all_sites - sites..=GOAL.min(2 * all_sites) {
                if all_points > points {
                    bills[all_points - 1] = bills[all_points - 1].min(bill);
                }
                bill = bill + upgrade;
            }
            for_sites = for_sites + settlement;
        }
        bills
    }
}
