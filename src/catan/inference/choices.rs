//! The builds that may come next at a node. The tree must cover each that the forecast leaves.

use rustc_hash::FxHashMap;

use super::game::Game;
use super::next_build::NextBuild;
use super::node::{Child, Node};
use super::prefix::LAST;
use super::scratch::Scratch;
use super::steiner::SteinerLengths;
use super::{Refuted, TooMany, refuted_unless};
use crate::catan::Vertex;
use crate::catan::rules::arithmetic::first_where;
use crate::catan::rules::income::Yield;
use crate::certificate::{Flaw, require};
use crate::cpu::widely_vectorised;

const MAX_CACHED: usize = 2000;

/// What a build pays for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
enum Purchase {
    Upgrade,
    /// With this many roads in all.
    Settlement(u32),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
enum Accuracy {
    Rough,
    Refined,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Target {
    /// Of the settlement that is this point.
    Upgrade(usize),
    /// No fewer roads stand in all once it is built. With real networks, just so many do.
    Settlement { vertex: Vertex, roads: u32 },
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Choice {
    pub(crate) target: Target,
    /// Nothing for the last point.
    pub(crate) own: Yield,
    /// The forecast of the last three points, the last first. No rule depends on it.
    pub(crate) promise: [u32; 3],
}

#[derive(Debug)]
pub(crate) struct Choices {
    pub(crate) node: Node,
    /// The settlements, and then the upgrades.
    pub(crate) list: Vec<Choice>,
    /// Each is worked out when it is first needed.
    builds: FxHashMap<(Purchase, Accuracy), Result<Box<NextBuild>, Refuted>>,
}

impl Choices {
    pub(crate) fn of(game: &Game, scratch: &mut Scratch, node: Node) -> Self {
        let mut own = Self { node, list: Vec::new(), builds: FxHashMap::default() };
        widely_vectorised(
            #[inline(always)]
            || {
                if own.node.prefix.sites < game.most_sites {
                    own.list_settlements(game, scratch);
                }
                own.list_upgrades(game, scratch);
            },
        );
        own
    }

    #[inline(always)]
    fn list_upgrades(&mut self, game: &Game, scratch: &mut Scratch) {
        let prefix = self.node.prefix;
        for site in prefix.upgradable() {
            let (target, own) = (Target::Upgrade(site), prefix.yields[site]);
            if self.node.allows(target)
                && self.build(game, scratch, Purchase::Upgrade, Accuracy::Refined).is_ok()
            {
                let promise = self.promise(game, scratch, Purchase::Upgrade, Accuracy::Refined, own);
                self.list.push(Choice { target, own, promise: promise.unwrap_or([u32::MAX; 3]) });
            }
        }
    }

    #[inline(always)]
    fn list_settlements(&mut self, game: &Game, scratch: &mut Scratch) {
        let prefix = self.node.prefix;
        let fewest = prefix.fewest_roads_for_next_site(game);
        if self.build(game, scratch, Purchase::Settlement(fewest), Accuracy::Rough).is_err() {
            return;
        }
        // Far vertices share a price: their further roads are rounded down to four binary digits.
        let billed = |roads: u32| {
            let dropped = ((roads - fewest) | 8).ilog2() - 3;
            Purchase::Settlement(fewest + ((roads - fewest) >> dropped << dropped))
        };
        let steiner =
            self.node.networks.is_none().then(|| self.node.steiner_lengths(game, scratch)).flatten();
        let longest = match &steiner {
            Some(steiner) => fewest.max(steiner.length + game.map.low.distance(game.map.high)),
            None if self.node.networks.is_some() => game.map.size() as u32,
            None => fewest,
        };
        let is_too_dear = |roads| self.build(game, scratch, billed(roads), Accuracy::Rough).is_err();
        let most = first_where(fewest + 1, longest, is_too_dear).map_or(longest, |roads| roads - 1);
        for (vertex, roads) in self.node.next_sites(game, scratch, steiner, (fewest, most)) {
            let own = if prefix.points == LAST { Yield::default() } else { game.income.yield_at(vertex) };
            if self.promise(game, scratch, billed(roads), Accuracy::Rough, own).is_ok()
                && prefix.has_room_at(vertex)
                && let Ok(promise) = self.promise(game, scratch, billed(roads), Accuracy::Refined, own)
            {
                self.list.push(Choice { target: Target::Settlement { vertex, roads }, own, promise });
            }
        }
    }

    #[inline(always)]
    fn promise(
        &mut self,
        game: &Game,
        scratch: &mut Scratch,
        purchase: Purchase,
        accuracy: Accuracy,
        own: Yield,
    ) -> Result<[u32; 3], Refuted> {
        let windows = self.build(game, scratch, purchase, accuracy)?.0.try_yield(game, scratch, own)?;
        Ok([windows[LAST].0, windows[LAST - 1].0, windows[LAST - 2].0])
    }

    /// The ways to pay for a purchase, with the node that makes it.
    #[inline(always)]
    fn build(
        &mut self,
        game: &Game,
        scratch: &mut Scratch,
        purchase: Purchase,
        accuracy: Accuracy,
    ) -> Result<(&NextBuild, &Node), Refuted> {
        if !self.builds.contains_key(&(purchase, accuracy)) {
            self.work_out(game, scratch, purchase, accuracy);
        }
        Ok((self.builds[&(purchase, accuracy)].as_deref().map_err(|&refuted| refuted)?, &self.node))
    }

    fn work_out(&mut self, game: &Game, scratch: &mut Scratch, purchase: Purchase, accuracy: Accuracy) {
        if self.builds.len() > MAX_CACHED {
            self.builds.clear();
        }
        let build = match (accuracy, purchase) {
            (Accuracy::Refined, _) => self
                .build(game, scratch, purchase, Accuracy::Rough)
                .and_then(|(rough, node)| rough.refined(game, scratch, node)),
            (Accuracy::Rough, Purchase::Upgrade) => {
                NextBuild::rough(game, scratch, &self.node, self.node.prefix.with_upgrade())
            }
            (Accuracy::Rough, Purchase::Settlement(roads)) => {
                NextBuild::rough(game, scratch, &self.node, self.node.prefix.with_settlement(roads))
            }
        };
        self.builds.insert((purchase, accuracy), build.map(Box::new));
    }

    /// The node that holds the plans of some choices: one upgrade, or settlements that earn alike.
    pub(crate) fn child(
        &mut self,
        game: &Game,
        scratch: &mut Scratch,
        members: &[u32],
    ) -> Result<Child, Flaw> {
        let first = self.list[members[0] as usize];
        if let (Target::Upgrade(site), [_]) = (first.target, members) {
            let build = self.build(game, scratch, Purchase::Upgrade, Accuracy::Refined);
            return Ok(
                build.and_then(|(build, node)| build.child(game, scratch, node, build.prefix.of_site(site)))
            );
        }
        let (mut fewest_roads, mut place) = (u32::MAX, None);
        for &member in members {
            let Choice { target: Target::Settlement { vertex, roads }, own, .. } = self.list[member as usize]
            else {
                return Err(Flaw("an upgrade shares its branch".into()));
            };
            require!(own == first.own, "the sites of one branch do not earn alike");
            fewest_roads = fewest_roads.min(roads);
            place = (members.len() == 1).then_some(vertex);
        }
        Ok(self.settled(game, scratch, first.own, place, fewest_roads))
    }

    /// The node with a settlement of this yield. One with no place needs no roads of its own, and blocks no vertex.
    fn settled(
        &mut self,
        game: &Game,
        scratch: &mut Scratch,
        own: Yield,
        place: Option<Vertex>,
        mut roads: u32,
    ) -> Child {
        let networks = self.node.networks.as_ref().zip(place).and_then(|(networks, vertex)| {
            let (new_roads, tries) = (roads - self.node.prefix.latest_roads(), self.node.precision.paths);
            // Without a list the count is a lower bound again, which loses no plan.
            networks.extended(vertex, new_roads, tries, &mut scratch.effort).map_err(|TooMany| ()).ok()
        });
        refuted_unless(networks.as_ref().is_none_or(|networks| !networks.is_empty()))?;
        loop {
            let (build, node) = self.build(game, scratch, Purchase::Settlement(roads), Accuracy::Refined)?;
            let child = build.child(game, scratch, node, build.prefix.earning(own, place))?;
            // The shortest tree is dear to find, so that waits until the estimate has passed.
            let may_be_short = networks.is_none() && !child.is_whole();
            match may_be_short.then(|| child.steiner_lengths(game, scratch)).flatten() {
                Some(steiner) if steiner.length > roads => roads = steiner.length,
                _ => return Ok(Node { networks, ..child }),
            }
        }
    }

    /// The vertex of a build, if that is known.
    pub(crate) fn place_of(&self, target: Target) -> Option<Vertex> {
        match target {
            Target::Upgrade(site) => self.node.prefix.places[site],
            Target::Settlement { vertex, .. } => Some(vertex),
        }
    }

    /// The node again, with only these choices left for its next build.
    pub(crate) fn rest(&self, members: &[u32]) -> Node {
        let remaining = members.iter().map(|&member| self.list[member as usize]).collect();
        Node { remaining: Some(remaining), ..self.node.clone() }
    }
}

impl Node {
    /// The shortest trees over its known sites. There are none if roads are free, or no site is known.
    pub(super) fn steiner_lengths(&self, game: &Game, scratch: &mut Scratch) -> Option<SteinerLengths> {
        let sites = self.prefix.placed().filter(|_| !game.has_free_roads());
        scratch.steiner.over(sites, &mut scratch.effort)
    }

    /// Whether this may be the next build, as far as other branches go.
    pub(super) fn allows(&self, target: Target) -> bool {
        self.remaining
            .as_ref()
            .is_none_or(|remaining| remaining.iter().rev().any(|choice| choice.target == target))
    }

    /// The vertices that the next settlement may stand on, each with its roads, which are from `fewest` to `most`.
    #[inline(always)]
    fn next_sites(
        &self,
        game: &Game,
        scratch: &mut Scratch,
        steiner: Option<SteinerLengths>,
        (fewest, most): (u32, u32),
    ) -> Vec<(Vertex, u32)> {
        let point = self.prefix.points;
        // The last point earns nothing, so no domain says where it may stand.
        let domain = self.domain.as_ref().filter(|_| point < LAST);
        let mut sites = Vec::new();
        if let Some(remaining) = &self.remaining {
            for choice in remaining.iter() {
                if let Target::Settlement { vertex, roads } = choice.target
                    && roads <= most
                    && domain.is_none_or(|domain| domain.allows(vertex, point))
                {
                    sites.push((vertex, roads));
                }
            }
        } else if let Some(networks) = &self.networks {
            for (vertex, distance) in networks.distances(&mut scratch.effort) {
                if self.prefix.has_room_at(vertex) && domain.is_none_or(|domain| domain.allows(vertex, point))
                {
                    let nearest = fewest.max(self.prefix.latest_roads() + distance);
                    sites.extend((nearest..=most).map(|roads| (vertex, roads)));
                }
            }
        } else {
            let within = self.within_reach(game, scratch, domain, steiner, (fewest, most), 1 << point);
            sites.extend(within.into_iter().map(|candidate| (candidate.vertex, candidate.roads)));
        }
        if point < LAST && self.districts != self.precision.table.districts.all() {
            sites.retain(|&(vertex, _)| self.may_earn_from(vertex));
        }
        sites
    }
}
