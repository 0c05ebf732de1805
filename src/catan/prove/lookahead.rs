//! A beam search over the proof's own nodes, ranked by their forecasts. It proves nothing, and only looks for plans.
//!
//! Depth-first search dwells below its first choices. Where the luck of the rolls decides, the best plan has some
//! that only look a little worse, and annealing seldom finds all of them together.

use super::depth_first::APPLIES;
use crate::budget::Budget;
use crate::catan::Vertex;
use crate::catan::inference::choices::{Choice, Choices};
use crate::catan::inference::game::Game;
use crate::catan::inference::node::{Child, Node};
use crate::catan::inference::prefix::LAST;
use crate::catan::inference::rule::Rule;
use crate::catan::inference::scratch::{EFFORT_PER_WORK, Scratch};

/// The beam holds the children of at least this many nodes.
const MIN_PARENTS: usize = 4;
/// The ring bound seeks steps to within this part of the deadline.
const RESOLUTION: u32 = 500;
/// The widths of the beams that keep nothing.
const WIDTHS: [usize; 7] = [32, 48, 72, 108, 162, 243, 364];
const MAX_WIDTH: usize = 500;
/// At each width, a beam keeps this many of the best plan's points in turn. One that keeps some costs a
/// fraction, and is this many times as wide.
const KEPT_POINTS: [(usize, usize); 3] = [(0, 1), (3, 4), (5, 4)];

pub(super) struct Beam {
    pub(super) kept_points: usize,
    pub(super) width: usize,
}

impl Beam {
    /// The beam that follows `number` others, unless they were all.
    pub(super) fn numbered(number: usize) -> Option<Self> {
        let turns =
            |width| KEPT_POINTS.map(|(kept_points, factor)| Self { kept_points, width: width * factor });
        WIDTHS.into_iter().flat_map(turns).filter(|beam| beam.width <= MAX_WIDTH).nth(number)
    }
}

/// Nodes of nine points that begin with `kept` and may meet the root's deadline, the most promising first.
pub(super) fn promising_nodes(
    game: &Game,
    scratch: &mut Scratch,
    root: Node,
    kept: &[Vertex],
    width: usize,
    budget: &Budget,
) -> Vec<Node> {
    let mut beam = vec![root];
    for point in 0..LAST {
        let mut parents = Vec::new();
        let mut builds = Vec::new();
        for (parent, node) in beam.into_iter().enumerate() {
            let choices = Choices::of(game, scratch, node);
            let is_allowed = |choice: &Choice| {
                kept.get(point).is_none_or(|&kept| Some(kept) == choices.place_of(choice.target))
            };
            let allowed = choices.list.iter().zip(0..).filter(|(choice, _)| is_allowed(choice));
            let mut own = Vec::from_iter(allowed.map(|(choice, member)| (choice.promise, parent, member)));
            own.sort_unstable();
            builds.extend(own.into_iter().take(1 + width / MIN_PARENTS));
            parents.push(choices);
            if budget.spend(std::mem::take(&mut scratch.effort) / EFFORT_PER_WORK) {
                return Vec::new();
            }
        }
        builds.sort_unstable();
        let child = |(_, parent, member): (_, usize, u32)| {
            let child = parents[parent].child(game, scratch, &[member]).expect(APPLIES).ok()?;
            let is_exhausted = budget.spend(std::mem::take(&mut scratch.effort) / EFFORT_PER_WORK);
            sharpened(game, scratch, child).ok().filter(|_| !is_exhausted)
        };
        beam = builds.into_iter().take(width).filter_map(child).collect();
    }
    beam
}

/// The forecast alone takes no account of distance, and would fill the beam with nodes far from all good land.
fn sharpened(game: &Game, scratch: &mut Scratch, node: Node) -> Child {
    let ring_bounds = [0, node.deadline().div_ceil(RESOLUTION)].map(|stride| Rule::RingBound { stride });
    let itineraries = (node.districts != 0).then_some(Rule::Itineraries);
    itineraries.into_iter().chain(ring_bounds).try_fold(node, |node, rule| {
        let children = node.children(game, scratch, rule);
        children.ok().and_then(|mut children| children.pop()).unwrap_or(Ok(node))
    })
}
