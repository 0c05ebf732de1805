//! Districts: small patches of land that are far richer than the rest.
//!
//! One table for the whole map would give every later point the best of them all, with no road. So there is a table
//! for each set of districts, and a node keeps only those that are worth their roads.

use serde::{Deserialize, Serialize};

use super::Refuted;
use super::game::Game;
use super::node::{Child, Node};
use super::prefix::LAST;
use super::scratch::Scratch;
use super::slots::most;
use crate::catan::Vertex;
use crate::catan::rules::arithmetic::first_where;
use crate::catan::rules::instance::GOAL;
use crate::catan::rules::worth::Worth;
use crate::cpu::widely_vectorised;

/// Each district doubles the tables.
pub(crate) const MAX_DISTRICTS: usize = 4;
/// Itineraries are for nodes of no more points than this. Each site triples the work of their Steiner trees.
pub(crate) const MOST_POINTS: usize = 5;

/// Bit d is set for district d.
pub(crate) type DistrictSet = u8;

/// The vertices within some distance of a centre.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct District {
    pub(crate) centre: Vertex,
    pub(crate) radius: u32,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Districts([Option<District>; MAX_DISTRICTS]);

impl Districts {
    /// The first few of a list.
    pub(crate) fn new(list: &[District]) -> Self {
        Self(std::array::from_fn(|number| list.get(number).copied()))
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = District> + Clone {
        self.0.iter().map_while(|&district| district)
    }

    pub(crate) fn count(&self) -> usize {
        self.iter().count()
    }

    pub(crate) fn all(&self) -> DistrictSet {
        (1 << self.count()) - 1
    }

    /// The first district that holds a vertex, if any does.
    #[inline(always)]
    pub(super) fn of(&self, vertex: Vertex) -> DistrictSet {
        self.iter().position(|own| own.centre.distance(vertex) <= own.radius).map_or(0, |number| 1 << number)
    }
}

/// A forecast that branches on the point at which each district is first settled.
struct Itineraries<'a> {
    game: &'a Game,
    scratch: &'a mut Scratch,
    node: &'a Node,
    offset: Worth,
    /// The districts that have a site already.
    settled: DistrictSet,
    /// Per set, no fewer roads reach all of it, once that is known.
    roads: [Option<u32>; 1 << MAX_DISTRICTS],
    /// Per later point of the itinerary under way, its row of the table.
    rows: [usize; GOAL],
    /// The districts of the itineraries that meet the deadline, unless none does.
    useful: Result<DistrictSet, Refuted>,
}

impl Node {
    /// Whether a point other than the last may stand on this vertex, as far as districts go.
    #[inline(always)]
    pub(super) fn may_earn_from(&self, vertex: Vertex) -> bool {
        self.precision.table.districts.of(vertex) & !self.districts == 0
    }

    /// The node without the districts that are in no itinerary which meets the deadline. Every site must have its place.
    pub(super) fn with_useful_districts(&self, game: &Game, scratch: &mut Scratch) -> Child {
        let settled = self.prefix.placed().fold(0, |set, site| set | self.precision.table.districts.of(site));
        let (offset, roads) = (most(&self.limits), [None; 1 << MAX_DISTRICTS]);
        let mut itineraries = Itineraries {
            game,
            scratch,
            node: self,
            offset,
            settled,
            roads,
            rows: [0; GOAL],
            useful: Err(Refuted),
        };
        itineraries.go_on(self.prefix.points, 1, settled);
        let districts = itineraries.useful?;
        let child = Self { districts, ..self.clone() };
        if districts == self.districts { Ok(child) } else { child.tightened(game, scratch, Worth::LEAST) }
    }
}

impl Itineraries<'_> {
    /// Tries each way on, from a point that is not built before step `from`.
    fn go_on(&mut self, point: usize, from: u32, reached: DistrictSet) {
        if point == GOAL {
            self.useful = Ok(self.useful.unwrap_or(0) | reached);
            return;
        }
        // The last point earns nothing, so it gains nothing by a new district.
        let may_enter = point < LAST && self.node.prefix.sites < self.game.most_sites;
        let unreached = if may_enter { self.node.districts & !reached } else { 0 };
        let entered =
            (0..MAX_DISTRICTS).map(|number| 1 << number & unreached).filter(|&entered| entered != 0);
        for set in [0].into_iter().chain(entered).map(|entered| reached | entered) {
            let may_tell_more = self.useful.map_or(true, |useful| (set | unreached) & !useful != 0);
            if may_tell_more
                && let Ok(step) = self.first_step(point, set, from.max(self.node.windows[point].0))
            {
                self.rows[point] = self.game.table.row(set, step);
                self.go_on(point + 1, step, set);
            }
        }
    }

    /// A step before which the point cannot be built with these districts reached.
    fn first_step(&mut self, point: usize, set: DistrictSet, from: u32) -> Result<u32, Refuted> {
        let Self { game, node, offset, .. } = *self;
        let bill = match set == self.settled {
            true => node.prefix.bills(game)[point],
            false => node.bill_with_roads(game, point, self.roads_to(set)),
        };
        let (table, rows, scratch) = (&game.table, &self.rows[node.prefix.points..point], &mut *self.scratch);
        scratch.effort += 3;
        let mark = widely_vectorised(
            #[inline(always)]
            || {
                let completion = node.completion(game);
                completion.focus(scratch);
                first_where(
                    table.mark_from(from),
                    table.mark_from(node.deadline()),
                    #[inline(always)]
                    |mark| (offset + completion.earned(scratch, rows, mark)).covers(bill),
                )
            },
        );
        Some(from.max(table.step_of(mark.ok_or(Refuted)? - 1) + 1))
            .filter(|&step| step <= node.deadline())
            .ok_or(Refuted)
    }

    /// Roads that touch a district are at most its radius short of its centre.
    fn roads_to(&mut self, set: DistrictSet) -> u32 {
        let Self { game, node, settled, .. } = *self;
        *self.roads[usize::from(set)].get_or_insert_with(|| {
            let numbered = node.precision.table.districts.iter().enumerate();
            let new = numbered
                .filter(|(number, _)| (set & !settled) >> number & 1 == 1)
                .map(|(_, district)| district);
            let terminals = node.prefix.placed().chain(new.clone().map(|district| district.centre));
            let tree = self.scratch.steiner.over(terminals, &mut self.scratch.effort);
            let roads =
                tree.map_or(0, |tree| tree.length).saturating_sub(new.map(|district| district.radius).sum());
            roads.max(node.prefix.fewest_roads_for_next_site(game))
        })
    }
}
