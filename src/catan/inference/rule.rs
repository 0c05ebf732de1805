//! What a tree can do with a node, and the children that between them hold a plan as good as any of its own.

use serde::{Deserialize, Serialize};

use super::TooMany;
use super::districts::MOST_POINTS;
use super::game::Game;
use super::networks::Networks;
use super::node::{Child, Node};
use super::prefix::LAST;
use super::scratch::Scratch;
use super::shift::Shift;
use super::table::TableLayout;
use crate::certificate::{Flaw, require};

/// How closely a node and those below it follow incomes, payments and roads. Any values are sound.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Precision {
    pub(crate) table: TableLayout,
    /// With more ways to pay than this, or more tries to list them, a build is paid for by worth.
    pub(crate) payments: u32,
    pub(crate) tries: u32,
    /// Whether a way to pay that leaves too little for the rest is dropped before they are counted.
    pub(crate) filters_payments: bool,
    /// The ways to pay for the next build are summed up in about this many limits.
    pub(crate) groups: u32,
    /// To narrow a window, it is cut into about this many slots.
    pub(crate) slots: u32,
    /// With more tries than this to list a settlement's paths, its roads are only counted.
    pub(crate) paths: u32,
}

impl Precision {
    pub(super) fn at_root(grain: u32) -> Self {
        Self {
            table: TableLayout::without_districts(grain),
            payments: 64,
            tries: 400,
            filters_payments: false,
            groups: 12,
            slots: 32,
            paths: 0,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Rule {
    /// An earlier deadline.
    Deadline(u32),
    Precision(Precision),
    /// Seeks the later points' first steps to within this many. With 0 it only strikes vertices out.
    RingBound {
        stride: u32,
    },
    /// Drops the districts that are not worth their roads.
    Itineraries,
    /// From the opening on, roads are real networks.
    Networks,
    /// Every plan would do as well after this.
    Shift(Shift),
    /// One more build gets exact offsets.
    Pay,
    /// This and all that follow are for a node of ten points.
    SplitOffsets,
    /// The window of this point.
    Halve(usize),
    /// A weighted tree shows that one of these points has more roads than are counted. Bit p is point p.
    Detour(u16),
    /// Some point has more roads than are counted. The caller must have a refutation of their model.
    Unroutable,
}

impl Node {
    /// The children under a rule, unless that is not one for this node. `game` must have the node's table.
    pub(crate) fn children(
        &self,
        game: &Game,
        scratch: &mut Scratch,
        rule: Rule,
    ) -> Result<Vec<Child>, Flaw> {
        let prefix = &self.prefix;
        let opening = prefix.places[0].filter(|_| prefix.points == 1);
        let is_order = self.is_whole() && prefix.is_placed();
        let too_many = |TooMany| Flaw(format!("{rule:?} has too much to list"));
        Ok(match (rule, opening) {
            (Rule::Deadline(deadline), _) if deadline <= self.deadline() => {
                vec![self.with_deadline(game, scratch, deadline)]
            }
            (Rule::Precision(precision), _) => vec![Ok(self.clone().with_precision(precision))],
            (Rule::RingBound { stride }, _) if (1..LAST).contains(&prefix.points) => {
                vec![self.with_ring_bound(game, scratch, stride).map_err(too_many)?]
            }
            (Rule::Itineraries, _)
                if (1..=MOST_POINTS).contains(&prefix.points)
                    && prefix.is_placed()
                    && !game.has_free_roads() =>
            {
                vec![self.with_useful_districts(game, scratch)]
            }
            (Rule::Networks, Some(opening)) if self.may_list_networks(game) => {
                vec![Ok(Self { networks: Some(Networks::of_opening(game.map, opening)), ..self.clone() })]
            }
            (Rule::Shift(shift), Some(from)) => {
                let reach = self.reach(game, scratch);
                require!(
                    shift.loses_nothing(game, from, reach, &mut scratch.effort),
                    "{from} cannot be shifted to {}",
                    shift.to
                );
                Vec::new()
            }
            (Rule::Pay, _) if self.paid < prefix.points => {
                vec![self.with_next_payment(game, scratch).map_err(too_many)?]
            }
            (Rule::SplitOffsets, _) if self.is_whole() && self.offsets.len() > 1 => {
                self.split_offsets(game, scratch).into()
            }
            (Rule::Halve(point), _) if self.is_whole() && self.may_halve(point) => {
                self.halves(game, scratch, point).into()
            }
            (Rule::Detour(points), _) if is_order && points & !prefix.settled == 0 => {
                let opening = prefix.placed().next().unwrap_or_default();
                let (counted, real) =
                    (prefix.roads_at(points), prefix.weighted_trees(points, &mut scratch.effort));
                let real = real.cost_from(opening);
                require!(
                    counted < real,
                    "the roads that are counted add up to {counted}, and real ones to {real}"
                );
                self.with_longer_roads(game, scratch, points)
            }
            (Rule::Unroutable, _) if is_order => self.with_longer_roads(game, scratch, prefix.settled),
            _ => return Err(Flaw(format!("{rule:?} is no rule for this node of {} points", prefix.points))),
        })
    }

    fn may_halve(&self, point: usize) -> bool {
        point >= self.paid && self.windows[point].0 < self.windows[point].1
    }

    /// A choice that has been listed with a lower bound on its roads must not be read as an exact count.
    pub(crate) fn may_list_networks(&self, game: &Game) -> bool {
        Networks::fit(game.map) && !game.has_free_roads() && self.remaining.is_none()
    }
}
