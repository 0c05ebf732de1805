//! The vertices on which a node's next settlement may stand. The tree must cover each that the forecast leaves.

use rustc_hash::FxHashMap;

use super::course::LAST;
use super::game::Game;
use super::node::Node;
use super::offer::Offer;
use super::scratch::Scratch;
use crate::catan::Vertex;
use crate::catan::rules::arithmetic::first_where;
use crate::catan::rules::ceiling::fewest_roads;
use crate::catan::rules::income::Yield;
use crate::certificate::{Flaw, require};
use crate::cpu::vectorised;

const MAX_OFFERS: usize = 2000;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
enum Accuracy {
    Rough,
    Refined,
}

/// The roads in all that an offer pays for, and how exact it is.
type Terms = (u32, Accuracy);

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
    /// Each is made when it is first needed.
    offers: FxHashMap<Terms, Option<Box<Offer>>>,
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
        if self.offer(game, scratch, (fewest, Accuracy::Rough)).is_none() {
            return;
        }
        let placed = course.placed().filter(|_| !game.has_free_roads());
        let network = scratch.networks.over(placed, &mut scratch.effort);
        // Far vertices share an offer: their further roads are rounded down to four binary digits.
        let rounded = |roads: u32| {
            let dropped = ((roads - fewest) | 8).ilog2() - 3;
            fewest + ((roads - fewest) >> dropped << dropped)
        };
        let (mut region, mut most) = (game.map, fewest);
        if let Some(network) = &network {
            let longest = fewest.max(network.length + game.map.low.distance(game.map.high));
            let is_too_dear = |roads| self.offer(game, scratch, (rounded(roads), Accuracy::Rough)).is_none();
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
            let billed = rounded(roads);
            if self.suits(game, scratch, (billed, Accuracy::Rough), own)
                && course.placed().all(|site| site.distance(vertex) > 1)
                && self.suits(game, scratch, (billed, Accuracy::Refined), own)
            {
                self.sites.push(Site { vertex, own, roads, is_open: true });
            }
        }
    }

    #[inline(always)]
    fn suits(&mut self, game: &Game, scratch: &mut Scratch, terms: Terms, own: Yield) -> bool {
        let Some(offer) = self.offer(game, scratch, terms) else { return false };
        offer.suits(game, scratch, own)
    }

    #[inline(always)]
    fn offer(&mut self, game: &Game, scratch: &mut Scratch, terms: Terms) -> Option<&Offer> {
        if !self.offers.contains_key(&terms) {
            self.make_offer(game, scratch, terms);
        }
        self.offers[&terms].as_deref()
    }

    fn make_offer(&mut self, game: &Game, scratch: &mut Scratch, (roads, accuracy): Terms) {
        if self.offers.len() > MAX_OFFERS {
            self.offers.clear();
        }
        let (node, course) = (&self.node, self.node.course.extended(Some(roads)));
        let rough = self.offers.entry((roads, Accuracy::Rough));
        let rough = rough.or_insert_with(|| Offer::rough(game, scratch, node, course).map(Box::new));
        if accuracy == Accuracy::Refined {
            let refined = rough.as_ref().and_then(|rough| rough.refined(game, scratch, node));
            self.offers.insert((roads, accuracy), refined.map(Box::new));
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
            self.offer(game, scratch, (roads, Accuracy::Refined));
            let Some(offer) = &self.offers[&(roads, Accuracy::Refined)] else { return Ok(None) };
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
