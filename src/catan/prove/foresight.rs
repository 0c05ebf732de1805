//! A beam search over the proof's own nodes, ranked by their forecasts. It proves nothing, and only looks for plans.
//!
//! Depth-first search dwells below its first choices. Where the luck of the rolls decides, the best plan has some
//! that only look a little worse, and annealing seldom finds all of them together.

use super::bounding::Bounding;
use super::classes::Choice;
use super::dive::LAST;
use super::node::Node;
use super::offer::Offers;
use crate::budget::Budget;
use crate::catan::Vertex;

/// The beam holds the children of at least this many nodes.
const MIN_PARENTS: usize = 4;
const PROBE_SCAN: usize = 100;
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

/// A next build on the beam's node with this place.
enum Build {
    Upgrade(Box<Node>),
    Settle(usize, Choice),
}

/// Nodes of nine points that begin with `kept` and may meet the deadline, the most promising first.
pub(super) fn promising_nodes(
    bounding: &mut Bounding,
    root: Node,
    kept: &[Vertex],
    width: usize,
    budget: &Budget,
) -> Vec<Node> {
    let mut beam = vec![root];
    for point in 0..LAST {
        let is_allowed = |vertex| kept.get(point).is_none_or(|&kept| kept == vertex);
        let mut offers = Vec::new();
        let mut builds = Vec::new();
        let mut cutoff = [u32::MAX; 3];
        for (place, node) in beam.iter().enumerate() {
            let mut own = Offers::default();
            for site in node.course.upgradable().filter(|&site| is_allowed(node.course.order()[site])) {
                let child = bounding.upgraded(node, &mut own, site);
                builds.extend(
                    child.map(|child| {
                        (Choice::promise_of(&child.earliest()), Build::Upgrade(Box::new(child)))
                    }),
                );
            }
            let deadline = bounding.deadline;
            // What cannot enter the beam is dropped by the quickest test.
            bounding.deadline = deadline.min(cutoff[0]);
            let choices = bounding.choices(node, &mut Offers::default()).into_iter();
            let choices = choices.filter(|choice| is_allowed(choice.vertex)).take(1 + width / MIN_PARENTS);
            bounding.deadline = deadline;
            builds.extend(choices.map(|choice| (choice.promise, Build::Settle(place, choice))));
            offers.push(own);
            if builds.len() > width {
                builds.sort_by_key(|&(promise, _)| promise);
                cutoff = builds[width].0;
                builds.truncate(width);
            }
            if budget.spend(bounding.scratch.take_work()) {
                return Vec::new();
            }
        }
        builds.sort_by_key(|&(promise, _)| promise);
        let child = |(_, build)| match build {
            Build::Upgrade(child) => Some(*child),
            Build::Settle(place, choice) => bounding.settled(&beam[place], &mut offers[place], &[choice]),
        };
        let children = Vec::from_iter(builds.into_iter().filter_map(child));
        beam = children.into_iter().filter_map(|node| probed(bounding, node)).collect();
    }
    beam
}

/// The forecast alone takes no account of distance, and would fill the beam with nodes far from all good land.
fn probed(bounding: &mut Bounding, node: Node) -> Option<Node> {
    match bounding.next_probe(&node, PROBE_SCAN).filter(|_| node.course.tally.points < LAST) {
        Some((scan, _)) => bounding.probed(&node, scan),
        None => Some(node),
    }
}
