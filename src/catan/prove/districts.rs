//! Districts: small patches of land that are far richer than the rest.
//!
//! One forecast for the whole map would give every later point the best of them all, with no road. So there is a
//! table of incomes for each set of districts, and a node keeps only those that are worth their roads.

use super::bills::bill;
use super::completion::Steps;
use super::course::Course;
use super::economy::Economy;
use super::max_income::MaxIncomeTable;
use super::steiner::Networks;
use super::valuation::{Gain, Valuation};
use crate::budget::Budget;
use crate::catan::Vertex;
use crate::catan::rules::arithmetic::{first_where, total};
use crate::catan::rules::grid::Region;
use crate::catan::rules::income::Yield;
use crate::catan::rules::instance::GOAL;

/// Each district doubles the tables.
const MAX_DISTRICTS: usize = 4;
/// A vertex is rich if it earns twice as much as the one at this rank, or as the best of the poorer half.
const REFERENCE_RANK: usize = 200;
const STEPS_PER_WORK: u64 = 4;

/// Bit d is set for district d.
pub(super) type DistrictSet = usize;

/// The boxes round the richest patches, the richest first.
pub(super) fn districts(economy: &Economy) -> Vec<Region> {
    let income = |vertex| total(economy.income.earned(&[economy.income.yield_at(vertex)], economy.horizon));
    let mut ranked: Vec<(i64, Vertex)> =
        economy.map.vertices().map(|vertex| (-income(vertex), vertex)).collect();
    let rank = REFERENCE_RANK.min(ranked.len() / 2);
    let (richer, &mut (reference, _), _) = ranked.select_nth_unstable(rank);
    richer.sort_unstable();
    let mut boxes: Vec<Region> = Vec::new();
    for &(_, vertex) in richer.iter().take_while(|&&(poverty, _)| poverty < 2 * reference) {
        let is_beside = |own: &&mut Region| own.nearest(vertex).distance(vertex) <= 1;
        match boxes.iter_mut().find(is_beside) {
            Some(own) => *own = Region::around([own.low, own.high, vertex]),
            None => boxes.push(Region::at(vertex)),
        }
    }
    boxes.truncate(if economy.has_free_roads() { 0 } else { MAX_DISTRICTS });
    boxes
}

/// Per set of districts, the most that a point earns in them or outside all districts.
#[derive(Debug)]
pub(super) struct Tables {
    pub(super) districts: Vec<Region>,
    by_set: Vec<MaxIncomeTable>,
}

impl Tables {
    /// Returns nothing if it is stopped.
    pub(super) fn new(
        economy: &Economy,
        districts: Vec<Region>,
        grain: u32,
        budget: &Budget,
    ) -> Option<Self> {
        let mut own = Self { districts, by_set: Vec::new() };
        let mut yields: Vec<Vec<Yield>> = vec![Vec::new(); own.districts.len() + 1];
        for vertex in economy.map.vertices() {
            yields[own.district_of(vertex).unwrap_or(own.districts.len())]
                .push(economy.income.yield_at(vertex));
        }
        for yields in &mut yields {
            yields.sort_unstable();
            yields.dedup();
        }
        own.by_set.push(MaxIncomeTable::empty(economy, grain).with(economy, &yields.pop()?, budget)?);
        for set in 1..=own.all() {
            let others = own.by_set[set & (set - 1)].clone();
            own.by_set.push(others.with(economy, &yields[set.trailing_zeros() as usize], budget)?);
        }
        Some(own)
    }

    pub(super) fn all(&self) -> DistrictSet {
        (1 << self.districts.len()) - 1
    }

    #[inline(always)]
    pub(super) fn of(&self, set: DistrictSet) -> &MaxIncomeTable {
        &self.by_set[set & self.all()]
    }

    /// The first district whose box holds the vertex.
    pub(super) fn district_of(&self, vertex: Vertex) -> Option<usize> {
        self.districts.iter().position(|district| district.contains(vertex))
    }
}

/// A forecast that branches on the point at which each district is first settled.
pub(super) struct Itineraries<'a> {
    economy: &'a Economy,
    tables: &'a Tables,
    networks: &'a mut Networks,
    course: &'a Course,
    offset: Valuation,
    deadline: u32,
    /// The districts that may be settled, and those that need no road as the course may stand in them.
    allowed: DistrictSet,
    settled: DistrictSet,
    /// Per set, the fewest roads that reach it, once that is known.
    roads: [Option<u32>; 1 << MAX_DISTRICTS],
    /// Per point of the itinerary under way, its earliest step and the districts reached by then.
    stops: [(u32, DistrictSet); GOAL],
    /// The districts of the itineraries that meet the deadline, if there are any.
    useful: Option<DistrictSet>,
    steps_tried: u64,
}

impl<'a> Itineraries<'a> {
    pub(super) fn new(
        economy: &'a Economy,
        tables: &'a Tables,
        networks: &'a mut Networks,
        course: &'a Course,
        offset: Valuation,
        deadline: u32,
    ) -> Self {
        let is_settled =
            |&district: &usize| course.sites().any(|site| site.distance_to(tables.districts[district]) == 0);
        Self {
            settled: (0..tables.districts.len()).filter(is_settled).map(|district| 1 << district).sum(),
            economy,
            tables,
            networks,
            course,
            offset,
            deadline,
            allowed: 0,
            roads: [None; 1 << MAX_DISTRICTS],
            stops: [(0, 0); GOAL],
            useful: None,
            steps_tried: 0,
        }
    }

    /// Those of the `allowed` districts that a plan may earn from, unless no plan meets the deadline. Returns the work too.
    pub(super) fn useful(mut self, allowed: DistrictSet, earliest: &Steps) -> (Option<DistrictSet>, u64) {
        self.allowed = (allowed & self.tables.all()) | self.settled;
        self.stops[self.course.tally.points - 1] = (0, self.settled);
        self.go_on(self.course.tally.points, earliest);
        (self.useful, self.steps_tried / STEPS_PER_WORK)
    }

    fn go_on(&mut self, point: usize, earliest: &Steps) {
        let (previous, reached) = self.stops[point - 1];
        if point == GOAL {
            self.useful = Some(self.useful.unwrap_or(0) | reached);
            return;
        }
        // The last point earns nothing, so it gains nothing by a new district.
        let unreached = if point < GOAL - 1 { self.allowed & !reached } else { 0 };
        let entered =
            (0..MAX_DISTRICTS).map(|district| 1 << district & unreached).filter(|&entered| entered != 0);
        for set in [reached].into_iter().chain(entered.map(|entered| reached | entered)) {
            let may_tell_more = self.useful.is_none_or(|useful| (set | unreached) & !useful != 0);
            if may_tell_more && let Some(step) = self.first_step(point, set, previous.max(earliest[point])) {
                self.stops[point] = (step, set);
                self.go_on(point + 1, earliest);
            }
        }
    }

    /// A step before which the point cannot be built with these districts reached, unless that misses the deadline.
    fn first_step(&mut self, point: usize, set: DistrictSet, from: u32) -> Option<u32> {
        let roads = self.roads_to(set);
        let (first, table) = (self.course.tally.points, self.tables.of(set));
        let bill = bill(self.economy, self.course.tally, point, roads);
        let covers_bill = |mark| {
            let own = self.course.earned_before(self.economy, first, table.step_of(mark).min(self.deadline));
            let by_stop =
                |&(step, set): &(u32, DistrictSet)| self.tables.of(set).earned(&[table.row(step)], mark);
            let later = self.stops[first..point].iter().map(by_stop).fold(Gain::ZERO, std::ops::Add::add);
            (self.offset + own.worth + later.rounded_up()).covers(&bill)
        };
        self.steps_tried += 1;
        let mark = first_where(table.mark_from(from), table.mark_from(self.deadline), covers_bill)?;
        Some(from.max(table.step_of(mark - 1) + 1)).filter(|&step| step <= self.deadline)
    }

    fn roads_to(&mut self, set: DistrictSet) -> u32 {
        let new = set & !self.settled;
        *self.roads[set].get_or_insert_with(|| {
            let districts =
                self.tables.districts.iter().enumerate().filter(|(number, _)| new >> number & 1 == 1);
            let terminals = self.course.sites().chain(districts.map(|(_, &district)| district));
            if new == 0 { 0 } else { self.networks.over(terminals).length() }
        })
    }
}
