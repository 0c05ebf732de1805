//! The vertices on which a node's next settlement may stand. The tree must cover each that the forecast leaves.

use rustc_hash::FxHashMap;

use super::forecast::{LAST, Scratch};
use super::game::Game;
use super::node::Node;
use super::offer::Offer;
use crate::catan::Vertex;
use crate::catan::rules::arithmetic::first_where;
use crate::catan::rules::ceiling::fewest_roads;
use crate::catan::rules::income::Yield;
use crate::certificate::{Flaw, require};
use crate::cpu::vectorised;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Site {
    pub(crate) vertex: Vertex,
    /// Nothing for the last point.
    pub(crate) own: Yield,
    /// No fewer roads stand in all once it is settled.
    pub(crate) roads: u32,
    /// Whether no branch has covered it yet.
    pub(crate) is_open: bool,
}

#[derive(Debug)]
pub(crate) struct Settlements {
    pub(crate) node: Node,
    /// In reading order.
    pub(crate) sites: Vec<Site>,
    /// By the roads in all: the rough offer and then the refined one, each once it has been needed.
    offers: FxHashMap<(u32, bool), Option<Box<Offer>>>,
}

impl Settlements {
    pub(super) fn of(game: &Game, scratch: &mut Scratch, node: Node) -> Self {
        let mut own = Self { node, sites: Vec::new(), offers: FxHashMap::default() };
        if own.node.course.sites < game.most_sites {
            vectorised(
                #[inline(always)]
                || own.list_sites(game, scratch),
            );
        }
        own
    }

    #[inline(always)]
    fn list_sites(&mut self, game: &Game, scratch: &mut Scratch) {
        let course = self.node.course;
        let fewest = if game.has_free_roads() {
            0
        } else {
            course.latest_roads().max(fewest_roads(course.sites + 1) as u32)
        };
        if self.offer(game, scratch, fewest, false).is_none() {
            return;
        }
        let placed = course.placed().filter(|_| !game.has_free_roads());
        let network = scratch.networks.over(placed, &mut scratch.effort);
        // Far vertices share an offer with those that are nearly as far.
        let rounded = |roads: u32| {
            let dropped = ((roads - fewest) | 8).ilog2() - 3;
            fewest + ((roads - fewest) >> dropped << dropped)
        };
        let (mut region, mut most) = (game.map, fewest);
        if let Some(network) = &network {
            let longest = fewest.max(network.length + game.map.low.distance(game.map.high));
            let is_too_dear = |roads| self.offer(game, scratch, rounded(roads), false).is_none();
            most = first_where(fewest + 1, longest, is_too_dear).map_or(longest, |roads| roads - 1);
            region = network.bounds.widened(most.saturating_sub(network.length) as i32, game.map);
        }
        scratch.effort += region.size() as u64 / 4;
        // Neighbours often have the same nearest vertex within the network's bounds.
        let mut gate = None;
        for vertex in region.vertices() {
            let mut roads = fewest;
            if let Some(network) = &network {
                let nearest = network.bounds.nearest(vertex);
                gate.take_if(|&mut (at, _)| at != nearest);
                let (_, length) = *gate.get_or_insert_with(|| (nearest, network.length_with(nearest)));
                roads = roads.max(length + nearest.distance(vertex));
            }
            if roads > most {
                continue;
            }
            let own = if course.points == LAST { Yield::default() } else { game.yield_at(vertex) };
            let mut is_hopeful = true;
            for is_refined in [false, true] {
                is_hopeful = is_hopeful
                    && (!is_refined || course.placed().all(|site| site.distance(vertex) > 1))
                    && self.offer(game, scratch, rounded(roads), is_refined).is_some_and(
                        #[inline(always)]
                        |offer| offer.suits(game, scratch, own),
                    );
            }
            if is_hopeful {
                self.sites.push(Site { vertex, own, roads, is_open: true });
            }
        }
    }

    #[inline(always)]
    fn offer(&mut self, game: &Game, scratch: &mut Scratch, roads: u32, is_refined: bool) -> Option<&Offer> {
        if !self.offers.contains_key(&(roads, is_refined)) {
            self.make_offer(game, scratch, roads, is_refined);
        }
        self.offers[&(roads, is_refined)].as_deref()
    }

    fn make_offer(&mut self, game: &Game, scratch: &mut Scratch, roads: u32, is_refined: bool) {
        let course = self.node.course.extended(Some(roads));
        let node = &self.node;
        let rough = self
            .offers
            .entry((roads, false))
            .or_insert_with(|| Offer::rough(game, scratch, node, course).map(Box::new));
        if is_refined {
            let refined = rough.as_ref().and_then(|rough| rough.refined(game, scratch, node));
            self.offers.insert((roads, true), refined.map(Box::new));
        }
    }

    /// The node with a settlement on any of these sites, which must earn alike. Several count as one with no place.
    pub(crate) fn child(
        &mut self,
        game: &Game,
        scratch: &mut Scratch,
        members: &[usize],
    ) -> Result<Option<Node>, Flaw> {
        let sites = || members.iter().map(|&member| self.sites[member]);
        let Some(Site { vertex, own, .. }) = sites().next() else {
            return Err(Flaw("a branch has no site".into()));
        };
        require!(sites().all(|site| site.own == own), "the sites of one branch do not earn alike");
        let mut roads = sites().map(|site| site.roads).fold(u32::MAX, u32::min);
        let place = (members.len() == 1).then_some(vertex);
        loop {
            self.offer(game, scratch, roads, true);
            let Some(offer) = &self.offers[&(roads, true)] else { return Ok(None) };
            let child = offer.child(game, scratch, &self.node, offer.course.earning(own, place));
            // The shortest tree is dear to find, so that waits until the estimate has passed.
            let course = child
                .as_ref()
                .map(|child| child.course)
                .filter(|course| course.points <= LAST && !game.has_free_roads());
            match course.and_then(|course| scratch.networks.over(course.placed(), &mut scratch.effort)) {
                Some(network) if network.length > roads => roads = network.length,
                _ => return Ok(child),
            }
        }
    }
}
