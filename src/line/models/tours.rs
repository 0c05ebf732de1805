//! Reads a solution of the link models: one path and perhaps some cycles, which are spliced in or cut.

use petgraph::algo::kosaraju_scc;
use petgraph::graph::{DiGraph, NodeIndex};
use petgraph::visit::{Dfs, Walker};
use rustc_hash::{FxHashMap, FxHashSet};

use super::layers::Layers;
use crate::line::rules::fragments::Join;
use crate::line::rules::partial_line::{End, PartialLine};
use crate::line::rules::pass::{Heading, Pass, waste};
use crate::line::{Dots, Polyline};
use crate::model::{Decoder, IntVar, Lit, Model, Var, name};

/// A dot of the core passed with a heading, and the ways in which the line can come to it and leave it.
#[derive(Debug, Clone)]
pub(super) struct Node {
    /// The dot's place from the inside out, and its number in the input.
    pub(super) depth: usize,
    pub(super) number: usize,
    pub(super) pass: Pass,
    pub(super) used: Var,
    pub(super) first: Var,
    pub(super) last: Var,
    /// The jump comes just after or just before this pass. A model for n + 1 has none.
    pub(super) jump_from: Lit,
    pub(super) jump_to: Lit,
    pub(super) ways_in: Vec<Var>,
    pub(super) ways_out: Vec<Var>,
}

impl Node {
    /// Whether the jump starts here (end 0), or lands here (end 1).
    pub(super) fn jump(&self, end: usize) -> Lit {
        [self.jump_from, self.jump_to][end]
    }
}

/// A link between two nodes.
#[derive(Debug, Clone, Copy)]
pub(super) struct Link {
    pub(super) from: usize,
    pub(super) to: usize,
    pub(super) var: Var,
}

/// The variables of a link model.
#[derive(Debug)]
pub(super) struct Links {
    pub(super) dots: Dots,
    pub(super) nodes: Vec<Node>,
    /// Two for each ordered pair of the core's dots.
    pub(super) core_links: Vec<Link>,
    pub(super) layers: Layers,
}

/// Nodes in the order in which they are passed.
type Tour = Vec<usize>;

impl Links {
    pub(super) fn node_of(depth: usize, heading: Heading) -> usize {
        4 * depth + heading as usize
    }

    /// One node of each dot of the core.
    pub(super) fn core(&self) -> impl Iterator<Item = &Node> {
        self.nodes.iter().step_by(4)
    }

    /// The legs before and after the jump, and the cycles.
    fn tours(&self, values: &[i64]) -> ([Tour; 2], Vec<Tour>) {
        let chosen = self.core_links.iter().filter(|link| link.var.is_true(values));
        let mut graph = DiGraph::<(), ()>::from_edges(chosen.map(|link| (link.from as u32, link.to as u32)));
        while graph.node_count() < self.nodes.len() {
            graph.add_node(());
        }
        // No node has two links out, so a search from one meets the others in the order of the line.
        let walk = |start: NodeIndex| -> Tour {
            Dfs::new(&graph, start).iter(&graph).map(NodeIndex::index).collect()
        };
        let first = self.nodes.iter().position(|node| node.first.is_true(values));
        let landing = self.nodes.iter().position(|node| node.jump_to.is_true(values));
        let legs = [first, landing].map(|start| start.map(NodeIndex::new).map(walk).unwrap_or_default());
        let subtours = kosaraju_scc(&graph).into_iter().filter(|component| component.len() > 1);
        (legs, subtours.filter_map(|component| component.into_iter().min()).map(walk).collect())
    }

    /// The passes of the core's legs and the outer dots.
    fn path(&self, legs: [Tour; 2], values: &[i64]) -> Option<Vec<Pass>> {
        let ((start, _), joins) = self.layers.path(values)?;
        let pieces = if start.count() == 2 { legs.into() } else { vec![legs.concat()] };
        let mut line = PartialLine::new(self.dots.peeling());
        for (piece, head) in pieces.into_iter().zip([0, 2]) {
            for (place, node) in piece.into_iter().map(|node| &self.nodes[node]).enumerate() {
                line.join(
                    node.depth,
                    Join { heading: node.pass.heading, from: (place > 0).then_some(head), into: None },
                );
            }
        }
        for (depth, join) in (self.core().count()..).zip(joins) {
            line.open = line.open.sorted_by(End::heading);
            line.join(depth, join);
        }
        Some(line.passes(&self.dots).collect())
    }

    /// A line's passes of the core, cut where it leaves the core or wastes a segment.
    fn legs_of(&self, line: &Polyline) -> Vec<Tour> {
        let depths: FxHashMap<usize, usize> = self.core().map(|node| (node.number - 1, node.depth)).collect();
        let node_of = |(dot, heading)| depths.get(&dot).map(|&depth| Self::node_of(depth, heading));
        let nodes: Vec<Option<usize>> = line.passes(&self.dots).into_iter().map(node_of).collect();
        let are_linked = |from: &Option<usize>, to: &Option<usize>| {
            from.zip(*to).is_some_and(|(from, to)| waste(self.nodes[from].pass, self.nodes[to].pass) == 0)
        };
        nodes.chunk_by(are_linked).filter_map(|leg| leg.iter().copied().collect()).collect()
    }

    fn reversed(&self, leg: &Tour) -> Tour {
        let backwards = leg.iter().rev().map(|&node| &self.nodes[node]);
        backwards.map(|node| Self::node_of(node.depth, node.pass.heading.reversed())).collect()
    }
}

impl Decoder<Polyline> for Links {
    fn decode(&self, values: &[i64]) -> Option<Polyline> {
        let passes = |cycle: Tour| cycle.into_iter().map(|node| self.nodes[node].pass).collect();
        let (legs, cycles) = self.tours(values);
        let mut path = self.path(legs, values)?;
        let mut cycles: Vec<Vec<Pass>> = cycles.into_iter().map(passes).collect();
        while !cycles.is_empty() {
            let spliced = cycles.iter().position(|cycle| splice(&mut path, cycle))?;
            cycles.swap_remove(spliced);
        }
        Some(Polyline::through(path))
    }

    /// The core's passes and links, with each of two legs in either direction.
    fn describe(&self, line: &Polyline) -> Vec<Vec<(IntVar, i64)>> {
        let legs = self.legs_of(line);
        let way = |flips: usize| {
            let directed = |(number, leg): (usize, &Tour)| {
                if flips >> number.min(1) & 1 == 1 { self.reversed(leg) } else { leg.clone() }
            };
            let legs: Vec<Tour> = legs.iter().enumerate().map(directed).collect();
            let steps: FxHashSet<&[usize; 2]> = legs.iter().flat_map(|leg| leg.array_windows()).collect();
            let links = self.core_links.iter().filter(|link| steps.contains(&[link.from, link.to]));
            let passes = legs.iter().flatten().map(|&node| self.nodes[node].used);
            passes.chain(links.map(|link| link.var)).map(|var| (var.into(), 1)).collect()
        };
        (0..1 << legs.len().min(2)).map(way).collect()
    }

    /// The path must come into each cycle's set of dots from outside it, or start there.
    fn add_cuts(&self, values: &[i64], model: &mut Model) -> bool {
        let cycles = self.tours(values).1;
        for cycle in &cycles {
            let depths: FxHashSet<usize> = cycle.iter().map(|&node| self.nodes[node].depth).collect();
            let is_inside = |node: &Node| depths.contains(&node.depth);
            let enters = |link: &&Link| !is_inside(&self.nodes[link.from]) && is_inside(&self.nodes[link.to]);
            let links = self.core_links.iter().filter(enters).map(|link| link.var.into());
            let starts = self
                .nodes
                .iter()
                .filter(|node| is_inside(node))
                .flat_map(|node| [node.jump_to, node.first.into()]);
            let name = name!("no_subtour", model.program().constraints().len());
            model.clause(name, links.chain(starts));
        }
        !cycles.is_empty()
    }
}

/// Opens the cycle, in either direction, and puts it into the path wherever that adds no waste.
fn splice(path: &mut Vec<Pass>, cycle: &[Pass]) -> bool {
    let backwards: Vec<Pass> = cycle.iter().rev().map(|pass| pass.reversed()).collect();
    for cycle in [cycle, &backwards] {
        for start in 0..cycle.len() {
            let opened = [&cycle[start..], &cycle[..start]].concat();
            if let Some(at) = (0..=path.len()).find(|&at| fits(path, at, opened[0], opened[opened.len() - 1]))
            {
                path.splice(at..at, opened);
                return true;
            }
        }
    }
    false
}

/// Whether a stretch from `head` to `tail` can go before `path[at]` at no more waste.
fn fits(path: &[Pass], at: usize, head: Pass, tail: Pass) -> bool {
    let waste_before = |pass: Pass| match at.checked_sub(1) {
        Some(before) => waste(path[before], pass),
        None => u8::from(!pass.heading.is_rising()),
    };
    match path.get(at) {
        Some(&next) => waste_before(head) + waste(tail, next) <= waste_before(next),
        None => waste_before(head) == 0,
    }
}
