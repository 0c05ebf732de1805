//! Reads a solution of the link models: one path and perhaps some cycles, which are spliced in or cut.

use petgraph::algo::kosaraju_scc;
use petgraph::graph::{DiGraph, NodeIndex};
use petgraph::visit::EdgeRef;

use super::links::{LinkGraph, Node};
use crate::line::rules::answer::{Pass, waste};
use crate::line::{Dots, Polyline};
use crate::model::{Model, Sum, Var, name};
use crate::problem::Decoder;

/// The line seldom needs a link between dots that are further apart than this in the peeling.
const LIKELY_REACH: usize = 10;

pub(crate) struct Reader {
    graph: LinkGraph,
    /// Per dot, its place in the peeling.
    depths: Vec<usize>,
}

impl Reader {
    pub(crate) fn new(graph: LinkGraph, dots: &Dots) -> Self {
        let (mut depths, by_x) = (vec![0; dots.count()], Vec::from_iter(dots.along(0)));
        dots.peeling()
            .ranks
            .iter()
            .enumerate()
            .for_each(|(depth, ranks)| depths[by_x[ranks[0] as usize]] = depth);
        Self { graph, depths }
    }

    /// The path's passes and each cycle's, in order.
    fn tours(&self, values: &[i64]) -> (Vec<NodeIndex>, Vec<Vec<NodeIndex>>) {
        let mut chosen: DiGraph<(), ()> =
            self.graph.filter_map(|_, _| Some(()), |_, link| link.is_true(values).then_some(()));
        let find = |var: fn(&Node) -> Option<Var>| {
            self.graph
                .node_indices()
                .find(|&node| var(&self.graph[node]).is_some_and(|var| var.is_true(values)))
        };
        chosen.extend_with_edges(find(|node| node.jump_from).zip(find(|node| node.jump_to)));
        let walk = |start: Option<NodeIndex>, length: usize| {
            std::iter::successors(start, |&node| chosen.neighbors(node).next()).take(length).collect()
        };
        let cycles = kosaraju_scc(&chosen)
            .into_iter()
            .filter(|group| group.len() > 1)
            .map(|cycle| walk(Some(cycle[0]), cycle.len()));
        (walk(find(|node| Some(node.first)), chosen.node_count()), cycles.collect())
    }
}

impl Decoder<Polyline> for Reader {
    fn decode(&self, values: &[i64]) -> Option<Polyline> {
        let passes =
            |nodes: Vec<NodeIndex>| nodes.into_iter().map(|node| self.graph[node].pass).collect::<Vec<_>>();
        let (path, cycles) = self.tours(values);
        let (mut path, mut cycles) = (passes(path), cycles.into_iter().map(passes).collect::<Vec<_>>());
        while !cycles.is_empty() {
            let spliced = cycles.iter().position(|cycle| splice(&mut path, cycle))?;
            cycles.swap_remove(spliced);
        }
        Some(Polyline::through(path))
    }

    fn unlikely(&self) -> Vec<Var> {
        let depth = |node: NodeIndex| self.depths[self.graph[node].dot];
        let far = self
            .graph
            .edge_references()
            .filter(|link| depth(link.source()).abs_diff(depth(link.target())) > LIKELY_REACH);
        far.map(|link| *link.weight()).collect()
    }

    /// Some link, the jump or the line's start must enter each cycle's set of dots from outside.
    fn add_cuts(&self, values: &[i64], model: &mut Model) -> bool {
        let cycles = self.tours(values).1;
        for cycle in &cycles {
            let mut is_inside = vec![false; self.graph.node_count() / 4];
            cycle.iter().for_each(|&node| is_inside[self.graph[node].dot] = true);
            let within = self.graph.edge_references().filter(|link| {
                is_inside[self.graph[link.source()].dot] && is_inside[self.graph[link.target()].dot]
            });
            // This is 1 if the jump starts and ends inside, and otherwise 0 or less.
            let jump_within = |node: &Node| {
                if is_inside[node.dot] { Sum::from(node.jump_from) } else { Sum::from(0) - node.jump_to }
            };
            let has_jump =
                cycle.iter().any(|&node| self.graph[node].jump_from.is_some_and(|jump| jump.is_true(values)));
            let jump = Sum::of(self.graph.node_weights().filter(|_| has_jump).map(jump_within));
            let name = name!("no_subtour", model.matrix().rows().len());
            model.at_most(name, Sum::of(within.map(|link| *link.weight())) + jump, cycle.len() as i64 - 1);
        }
        !cycles.is_empty()
    }
}

/// Opens the cycle, in either direction, and puts it into the path wherever that adds no waste.
fn splice(path: &mut Vec<Pass>, cycle: &[Pass]) -> bool {
    let backwards: Vec<Pass> =
        cycle.iter().rev().map(|pass| Pass { heading: pass.heading.reversed(), ..*pass }).collect();
    for cycle in [cycle, &backwards] {
        for start in 0..cycle.len() {
            let (head, tail) = (cycle[start], cycle[(start + cycle.len() - 1) % cycle.len()]);
            let fits = |&at: &usize| {
                let waste_before = |pass: Pass| {
                    if at == 0 { u8::from(!pass.heading.is_rising()) } else { waste(path[at - 1], pass) }
                };
                let (old, new) = path.get(at).map_or((0, 0), |&next| (waste_before(next), waste(tail, next)));
                waste_before(head) + new <= old + waste(tail, head)
            };
            if let Some(at) = (0..=path.len()).find(fits) {
                path.splice(at..at, [&cycle[start..], &cycle[..start]].concat());
                return true;
            }
        }
    }
    false
}
