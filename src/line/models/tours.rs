//! Reads a solution of the link models: one path and perhaps some cycles, which are spliced in or cut.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::line::rules::pass::{Heading, Pass, waste};
use crate::line::{Dots, Polyline};
use crate::model::{Decoder, Lit, Model, Var, name};

/// A dot passed with a heading, and the ways in which the line can come to it and leave it.
#[derive(Debug, Clone)]
pub(super) struct Node {
    pub(super) dot: usize,
    pub(super) pass: Pass,
    pub(super) used: Var,
    pub(super) first: Var,
    pub(super) last: Var,
    /// The wasted segment comes just after or just before this pass. A model for n + 1 has neither.
    pub(super) jump_from: Option<Var>,
    pub(super) jump_to: Option<Var>,
    /// The links, each with its leg unless it is within the core.
    pub(super) ways_in: Vec<(Var, Option<usize>)>,
    pub(super) ways_out: Vec<(Var, Option<usize>)>,
}

/// A link between two nodes of the core.
#[derive(Debug, Clone, Copy)]
pub(super) struct Link {
    pub(super) from: usize,
    pub(super) to: usize,
    pub(super) var: Var,
}

/// A sort of open end.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Open {
    pub(super) leg: usize,
    /// Whether the line goes on from it, and does not come to it.
    pub(super) is_head: bool,
    pub(super) heading: Heading,
}

/// The variables of a link model.
#[derive(Debug)]
pub(super) struct Links {
    dots: Dots,
    /// The dots from the inside out.
    pub(super) by_depth: Vec<usize>,
    core_size: usize,
    pub(super) nodes: Vec<Node>,
    /// Two for each ordered pair of dots.
    pub(super) core_links: Vec<Link>,
    /// The nodes that may leave an end open, and those that may close one, from the inside out within a sort.
    pub(super) opened: Vec<(usize, Open, Var)>,
    pub(super) closed: Vec<(usize, Open, Var)>,
}

impl Links {
    pub(super) fn new(dots: &Dots, core_size: usize) -> Self {
        let by_x = Vec::from_iter(dots.along(0));
        Self {
            dots: dots.clone(),
            by_depth: dots.peeling().ranks.iter().map(|ranks| by_x[ranks[0] as usize]).collect(),
            core_size,
            nodes: Vec::new(),
            core_links: Vec::new(),
            opened: Vec::new(),
            closed: Vec::new(),
        }
    }

    pub(super) fn node_of(dot: usize, heading: Heading) -> usize {
        4 * dot + heading as usize
    }

    pub(super) fn core(&self) -> &[usize] {
        &self.by_depth[..self.core_size]
    }

    fn find(&self, var: fn(&Node) -> Option<Var>, values: &[i64]) -> Option<usize> {
        self.nodes.iter().position(|node| Lit::from(var(node)).is_true(values))
    }

    fn successors(&self, values: &[i64]) -> FxHashMap<usize, usize> {
        let chosen = self.core_links.iter().filter(|link| link.var.is_true(values));
        let mut next: FxHashMap<usize, usize> = chosen.map(|link| (link.from, link.to)).collect();
        next.extend(self.find(|node| node.jump_from, values).zip(self.find(|node| node.jump_to, values)));
        // No two ends of a sort are open at once, so they are closed in the order in which they were opened.
        let is_chosen = |&&(_, _, var): &&(usize, Open, Var)| var.is_true(values);
        for (&(inner, open, _), &(outer, ..)) in
            self.opened.iter().filter(is_chosen).zip(self.closed.iter().filter(is_chosen))
        {
            next.extend([if open.is_head { (inner, outer) } else { (outer, inner) }]);
        }
        next
    }

    /// The nodes of the path, and of each cycle, in order.
    fn tours(&self, values: &[i64]) -> (Vec<usize>, Vec<Vec<usize>>) {
        let mut next = self.successors(values);
        let mut walk = |start: Option<usize>| -> Vec<usize> {
            std::iter::successors(start, |node| next.remove(node)).collect()
        };
        let path = walk(self.find(|node| Some(node.first), values));
        let mut cycles: Vec<Vec<usize>> = (0..self.nodes.len()).map(|node| walk(Some(node))).collect();
        cycles.retain_mut(|cycle| cycle.pop().is_some() && !cycle.is_empty());
        (path, cycles)
    }
}

impl Decoder<Polyline> for Links {
    fn decode(&self, values: &[i64]) -> Option<Polyline> {
        let passes = |nodes: Vec<usize>| -> Vec<Pass> {
            nodes.into_iter().map(|node| self.nodes[node].pass).collect()
        };
        let (path, cycles) = self.tours(values);
        let mut path = passes(path);
        let mut cycles: Vec<_> = cycles.into_iter().map(passes).collect();
        while !cycles.is_empty() {
            let spliced = cycles.iter().position(|cycle| splice(&mut path, cycle))?;
            cycles.swap_remove(spliced);
        }
        Some(Polyline::through(path))
    }

    fn describe(&self, line: &Polyline) -> Vec<Vec<(Var, i64)>> {
        let path: Vec<usize> =
            line.passes(&self.dots).into_iter().map(|(dot, heading)| Self::node_of(dot, heading)).collect();
        let steps: FxHashMap<usize, usize> = path.array_windows().map(|&[from, to]| (from, to)).collect();
        let mut chosen: Vec<Var> = path.iter().map(|&node| self.nodes[node].used).collect();
        chosen.extend([self.nodes[path[0]].first, self.nodes[path[path.len() - 1]].last]);
        chosen.extend(
            self.core_links
                .iter()
                .filter(|link| steps.get(&link.from) == Some(&link.to))
                .map(|link| link.var),
        );
        for [from, to] in path.array_windows().map(|pair| pair.map(|node| &self.nodes[node])) {
            if waste(from.pass, to.pass) > 0 {
                chosen.extend(from.jump_from.into_iter().chain(to.jump_to));
            }
        }
        vec![chosen.into_iter().map(|var| (var, 1)).collect()]
    }

    /// The line must come into each cycle's set of dots from outside it, or start there.
    fn add_cuts(&self, values: &[i64], model: &mut Model) -> bool {
        let cycles = self.tours(values).1;
        for cycle in &cycles {
            let dots: FxHashSet<usize> = cycle.iter().map(|&node| self.nodes[node].dot).collect();
            let enters = |link: &&Link| !dots.contains(&(link.from / 4)) && dots.contains(&(link.to / 4));
            let mut ways_in: Vec<Var> = self.core_links.iter().filter(enters).map(|link| link.var).collect();
            for node in self.nodes.iter().filter(|node| dots.contains(&node.dot)) {
                ways_in.extend(node.ways_in.iter().filter(|(_, leg)| leg.is_some()).map(|&(var, _)| var));
                ways_in.extend(node.jump_to.into_iter().chain([node.first]));
            }
            let name = name!("no_subtour", model.program().constraints().len());
            model.clause(name, ways_in);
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
