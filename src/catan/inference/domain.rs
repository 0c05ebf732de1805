//! The vertices on which a node's later points may still stand.

use std::sync::Arc;

use super::game::Game;
use super::node::Node;
use super::prefix::LAST;
use super::scratch::Scratch;
use super::slots::most;
use super::steiner::SteinerLengths;
use super::{Refuted, refuted_unless};
use crate::catan::Vertex;
use crate::catan::rules::arithmetic::first_where;
use crate::catan::rules::worth::Worth;

#[derive(Debug, Clone, Copy)]
pub(super) struct Candidate {
    pub(super) vertex: Vertex,
    /// No fewer roads stand in all once it is settled.
    pub(super) roads: u32,
    /// Bit p is set if point p may stand on it, as a settlement or as its upgrade.
    pub(super) points: u16,
}

/// Vertices that are no site yet, in reading order. It says nothing of the last point, which earns nothing.
#[derive(Debug, Clone)]
pub(crate) struct Domain(pub(super) Arc<[Candidate]>);

impl Domain {
    pub(crate) fn size(&self) -> usize {
        self.0.len()
    }

    /// The pairs of a vertex and a point that it allows.
    pub(crate) fn pairs(&self) -> u32 {
        self.0.iter().map(|candidate| candidate.points.count_ones()).sum()
    }

    pub(super) fn allows(&self, vertex: Vertex, point: usize) -> bool {
        let found = self.0.binary_search_by_key(&vertex, |candidate| candidate.vertex);
        found.is_ok_and(|place| self.0[place].points >> point & 1 == 1)
    }
}

impl Node {
    /// The vertices of a domain, or else of the map, that may be one of these points with `most` roads or fewer.
    #[inline(always)]
    pub(super) fn within_reach(
        &self,
        game: &Game,
        scratch: &mut Scratch,
        domain: Option<&Domain>,
        mut steiner: Option<SteinerLengths>,
        (fewest, most): (u32, u32),
        points: u16,
    ) -> Vec<Candidate> {
        let region = steiner.as_ref().map_or(game.map, |steiner| {
            steiner.bounds.widened(most.saturating_sub(steiner.length) as i32, game.map)
        });
        let mut within = Vec::new();
        let mut consider = |Candidate { vertex, roads, points }: Candidate| {
            let roads =
                roads.max(fewest).max(steiner.as_mut().map_or(0, |steiner| steiner.length_with(vertex)));
            if roads <= most {
                within.push(Candidate { vertex, roads, points });
            }
        };
        match domain {
            Some(Domain(candidates)) => {
                let from = candidates.partition_point(|candidate| candidate.vertex < region.low);
                let to = candidates.partition_point(|candidate| candidate.vertex <= region.high);
                scratch.effort += (to - from) as u64 / 4;
                for &candidate in
                    candidates[from..to].iter().filter(|candidate| candidate.points & points != 0)
                {
                    consider(Candidate { points: candidate.points & points, ..candidate });
                }
            }
            None => {
                scratch.effort += region.size() as u64 / 4;
                region.vertices().for_each(|vertex| consider(Candidate { vertex, roads: 0, points }));
            }
        }
        within
    }

    /// The least worth of the builds up to `point`, if one of them is a settlement that brings the roads to this many.
    #[inline(always)]
    pub(super) fn bill_with_roads(&self, game: &Game, point: usize, roads: u32) -> Worth {
        let prefix = &self.prefix;
        let settlement = game.worth(game.settling(roads - prefix.latest_roads()));
        if point == prefix.points {
            return settlement;
        }
        settlement + game.bills(prefix.points + 1, prefix.sites + 1, roads)[point]
    }

    /// The fewest and the most roads that a plan can have with one more site. Past `limit` they are not counted.
    #[inline(always)]
    pub(super) fn affordable_roads(
        &self,
        game: &Game,
        scratch: &mut Scratch,
        limit: u32,
    ) -> Result<(u32, u32), Refuted> {
        refuted_unless(self.prefix.sites < game.most_sites)?;
        let funds = most(&self.limits) + self.completion(game).final_income(scratch, &self.windows);
        let fewest = self.prefix.fewest_roads_for_next_site(game);
        let is_too_dear = |roads| !funds.covers(self.bill_with_roads(game, LAST, roads));
        let too_many = first_where(fewest, limit.max(fewest), is_too_dear).unwrap_or(limit.max(fewest) + 1);
        refuted_unless(too_many > fewest)?;
        Ok((fewest, too_many - 1))
    }
}
