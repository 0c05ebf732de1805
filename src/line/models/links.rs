//! The model `links`: a path through the dots on links that waste nothing. See models/line-links.md.
//!
//! Only the core has a variable per pair of dots. It leaves the line in one piece or two, and `layers` goes on
//! from the headings of their ends.

use super::layers::{self, Layers};
use super::ranks::{self, Reach};
use super::tours::{Link, Links, Node};
use super::{by_heading, with_waste};
use crate::line::Dots;
use crate::line::rules::automaton::State;
use crate::line::rules::pass::{Heading, Pass};
use crate::model::{Encoding, Lit, Model, Var, name};

fn may_waste(dots: &Dots, at_most: u64) -> bool {
    at_most > dots.count() as u64 + 1
}

/// `more_per_pair` is what another model adds for each pair of the core.
pub(super) fn size(dots: &Dots, at_most: u64, more_per_pair: u64) -> u64 {
    let core = dots.peeling().core_size() as u64;
    let may_waste = may_waste(dots, at_most);
    let (per_pair, per_dot) = if may_waste { (12, 200) } else { (4, 60) };
    (per_pair + more_per_pair) * core * core + per_dot * core + layers::size(dots, may_waste)
}

pub(super) fn build(dots: &Dots, at_most: u64) -> Encoding<Links> {
    let (mut model, wasted) = with_waste(dots, at_most);
    let may_waste = may_waste(dots, at_most);
    let by_x = Vec::from_iter(dots.along(0));
    let numbers: Vec<usize> = dots.peeling().ranks.iter().map(|ranks| by_x[ranks[0] as usize] + 1).collect();
    let layers = Layers::add_to(&mut model, dots, &numbers, wasted, may_waste);
    let links = Links { dots: dots.clone(), nodes: Vec::new(), core_links: Vec::new(), layers };
    let mut builder = Builder { model, links };
    let core = &numbers[..dots.peeling().core_size()];
    if !core.is_empty() {
        builder.add_passes(core, may_waste);
        builder.link_the_core();
        builder.enter_and_leave();
        builder.match_ends();
        if may_waste {
            builder.limit_jump();
            builder.keep_legs_apart();
        }
    }
    Encoding { model: builder.model, decoder: builder.links }
}

struct Builder {
    model: Model,
    links: Links,
}

impl Builder {
    fn add_passes(&mut self, numbers: &[usize], has_jump: bool) {
        for (depth, &number) in numbers.iter().enumerate() {
            let nodes = Heading::ALL.map(|heading| {
                let mut boolean = |families: [&'static str; 4]| {
                    self.model.boolean(name!(families[heading as usize], number))
                };
                Node {
                    depth,
                    number,
                    pass: Pass { dot: self.links.dots.points()[number - 1], heading },
                    used: boolean(by_heading!("pass")),
                    first: boolean(by_heading!("first")),
                    last: boolean(by_heading!("last")),
                    jump_from: has_jump.then(|| boolean(by_heading!("jump_from"))).into(),
                    jump_to: has_jump.then(|| boolean(by_heading!("jump_to"))).into(),
                    ways_in: Vec::new(),
                    ways_out: Vec::new(),
                }
            });
            self.model.exactly_one(name!("one_heading", number), nodes.iter().map(|node| node.used));
            self.links.nodes.extend(nodes);
        }
    }

    fn link_the_core(&mut self) {
        let core: Vec<Node> = self.links.core().cloned().collect();
        for start in &core {
            for end in core.iter().filter(|end| end.depth != start.depth) {
                for (axis, family) in ["link_across", "link_upright"].into_iter().enumerate() {
                    let var = self.model.boolean(name!(family, start.number, end.number));
                    let heading = |axis| Heading::towards(axis, start.pass.dot, end.pass.dot);
                    let from = Links::node_of(start.depth, heading(axis));
                    let to = Links::node_of(end.depth, heading(1 - axis));
                    self.links.nodes[from].ways_out.push(var);
                    self.links.nodes[to].ways_in.push(var);
                    self.links.core_links.push(Link { from, to, var });
                }
            }
        }
    }

    fn enter_and_leave(&mut self) {
        for node in &self.links.nodes {
            let name = |families: [&'static str; 4]| name!(families[node.pass.heading as usize], node.number);
            let sides = [
                (by_heading!("enter"), &node.ways_in, node.first, node.jump_to),
                (by_heading!("leave"), &node.ways_out, node.last, node.jump_from),
            ];
            for (families, ways, end, jump) in sides {
                let ways = ways.iter().map(|&var| Lit::from(var));
                self.model.exactly_one(name(families), ways.chain([end.into(), jump, !node.used]));
            }
        }
    }

    fn starts_where(&self, holds: impl Fn(&State) -> bool) -> Vec<Lit> {
        self.links
            .layers
            .starts
            .iter()
            .filter(|(state, _)| holds(state))
            .map(|&(_, var)| var.into())
            .collect()
    }

    fn nodes_with(&self, heading: Heading, literal: impl Fn(&Node) -> Lit) -> Vec<Lit> {
        self.links.nodes.iter().filter(|node| node.pass.heading == heading).map(literal).collect()
    }

    /// The core's path runs from its state's first end to the last. A piece has no direction, so that loses no line.
    fn match_ends(&mut self) {
        for heading in Heading::ALL {
            let firsts = self.nodes_with(heading, |node| node.first.into());
            let others = self.starts_where(|(pieces, _)| pieces.ends().first() != Some(&heading.reversed()));
            self.model.exactly_one(name!("first_end", heading), [firsts, others].concat());
            let lasts = self.nodes_with(heading, |node| node.last.into());
            let others = self.starts_where(|(pieces, _)| pieces.ends().last() != Some(&heading));
            self.model.exactly_one(name!("last_end", heading), [lasts, others].concat());
        }
    }

    /// A jump goes from one piece to the other, or else wastes one segment.
    fn limit_jump(&mut self) {
        let rises = [0, 1].map(|axis| {
            let [start, landing] = [0, 1].map(|end| self.rank_of_jump(end, axis));
            let rises = self.model.boolean(name!("jump_rises", axis));
            let name =
                |direction: usize, rank| name!(["jump_goes_up", "jump_goes_down"][direction], axis, rank);
            ranks::compare(&mut self.model, rises, [&start, &landing], name);
            rises
        });
        let headings = [0, 1].map(|end| self.headings_of_jump(end));
        let is_split = self.model.boolean(name!("split"));
        let splits = self.starts_where(|(pieces, _)| pieces.count() == 2);
        self.model.exactly_one(name!("is_split"), splits.into_iter().chain([!is_split]));
        ranks::keep_jump_short(&mut self.model, rises, headings, is_split.into(), |from, to| {
            name!("jump_is_short", from, to)
        });
    }

    fn rank_of_jump(&mut self, end: usize, axis: usize) -> Reach {
        let mut dots: Vec<&[Node]> = self.links.nodes.chunks(4).collect();
        dots.sort_by_key(|nodes| nodes[0].pass.dot[axis]);
        let reach =
            (1..=dots.len()).map(|rank| self.model.boolean(name!("jump_reaches", end, axis, rank)).into());
        let reach: Reach = reach.chain([Lit::FALSE]).collect();
        for (rank, nodes) in dots.into_iter().enumerate() {
            let is_here = nodes.iter().map(|node| node.jump(end));
            self.model.exactly_one(
                name!("jump_rank", end, axis, rank + 1),
                is_here.chain([!reach[rank], reach[rank + 1]]),
            );
        }
        reach
    }

    fn headings_of_jump(&mut self, end: usize) -> [Var; 4] {
        let headings = Heading::ALL.map(|heading| {
            let heads = self.model.boolean(name!("jump_heads", end, heading));
            let passes = self.nodes_with(heading, |node| node.jump(end));
            self.model.exactly_one(name!("jump_heading", end, heading), passes.into_iter().chain([!heads]));
            let outwards = if end == 0 { heading } else { heading.reversed() };
            let splits =
                self.starts_where(|(pieces, _)| pieces.count() == 2 && pieces.ends()[1 + end] == outwards);
            self.model.at_most_one(name!("inner_end", end, heading), splits.into_iter().chain([!heads]));
            heads
        });
        let unbroken = self.starts_where(|(pieces, wasted)| pieces.count() == 1 && *wasted == 0);
        self.model.exactly_one(name!("one_jump", end), unbroken.into_iter().chain(headings.map(Lit::from)));
        headings
    }

    /// The path starts on the first leg and jumps to the second, so no cycle holds the jump.
    fn keep_legs_apart(&mut self) {
        let mut is_late = Vec::new();
        for nodes in self.links.nodes.chunks(4) {
            let number = nodes[0].number;
            let late = self.model.boolean(name!("after_jump", number));
            let mut excludes = |family, literal: fn(&Node) -> Lit, leg: Lit| {
                self.model.at_most_one(name!(family, number), nodes.iter().map(literal).chain([leg]));
            };
            excludes("starts_early", |node| node.first.into(), late.into());
            excludes("jumps_early", |node| node.jump_from, late.into());
            excludes("lands_late", |node| node.jump_to, !late);
            is_late.push(late);
        }
        for &[across, upright] in self.links.core_links.as_chunks().0 {
            let [from, to] = [across.from, across.to].map(|node| &self.links.nodes[node]);
            for (leg, [one, other]) in [[from, to], [to, from]].into_iter().enumerate() {
                let changes = is_late[other.depth] - is_late[one.depth] + across.var + upright.var;
                self.model.at_most(name!("link_keeps_leg", leg, from.number, to.number), changes, 1);
            }
        }
    }
}
