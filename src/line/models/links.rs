//! The model `links`: a path through the dots on links that waste nothing. See models/line-links.md.
//!
//! Only the core has a variable per pair of dots. An outer corner dot sees all inner dots in one direction,
//! so it links to an open end, whoever's that is.

use super::tours::{Link, Links, Node, Open};
use super::{by_heading, with_waste};
use crate::line::Dots;
use crate::line::rules::pass::{Heading, Pass, waste};
use crate::line::rules::peeling::{Corner, Role};
use crate::model::{Encoding, Lit, Model, Sum, Var, name};

/// The innermost dot is always in the core.
fn core_size(dots: &Dots) -> usize {
    dots.peeling().core_size().max(1)
}

fn may_jump(dots: &Dots, at_most: u64) -> bool {
    at_most > dots.count() as u64 + 1
}

/// `more_per_pair` is what another model adds for each pair of the core.
pub(super) fn size(dots: &Dots, at_most: u64, more_per_pair: u64) -> u64 {
    let [count, core] = [dots.count(), core_size(dots)].map(|count| count as u64);
    if may_jump(dots, at_most) {
        (12 + more_per_pair) * core * core + 13 * count * count + 300 * count
    } else {
        (4 + more_per_pair) * core * core + 130 * count
    }
}

pub(super) fn build(dots: &Dots, at_most: u64) -> Encoding<Links> {
    let (model, wasted) = with_waste(dots, at_most);
    let leg_count = if may_jump(dots, at_most) { 2 } else { 1 };
    let mut builder = Builder { model, links: Links::new(dots, core_size(dots)), leg_count };
    builder.add_passes(dots);
    builder.link_the_core();
    builder.carry_open_ends(dots);
    builder.enter_and_leave();
    builder.count_waste(wasted);
    if leg_count == 2 {
        builder.limit_jump();
        builder.keep_legs_apart();
    }
    Encoding { model: builder.model, decoder: builder.links }
}

struct Builder {
    model: Model,
    links: Links,
    /// The jump, if there may be one, splits the line into two legs.
    leg_count: usize,
}

impl Builder {
    fn add_passes(&mut self, dots: &Dots) {
        let has_jump = self.leg_count == 2;
        for (dot, &point) in dots.points().iter().enumerate() {
            let nodes = Heading::ALL.map(|heading| {
                let mut boolean = |families: [&'static str; 4]| {
                    self.model.boolean(name!(families[heading as usize], dot + 1))
                };
                Node {
                    dot,
                    pass: Pass { dot: point, heading },
                    used: boolean(by_heading!("pass")),
                    first: boolean(by_heading!("first")),
                    last: boolean(by_heading!("last")),
                    jump_from: has_jump.then(|| boolean(by_heading!("jump_from"))),
                    jump_to: has_jump.then(|| boolean(by_heading!("jump_to"))),
                    ways_in: Vec::new(),
                    ways_out: Vec::new(),
                }
            });
            self.model.exactly_one(name!("one_heading", dot + 1), nodes.iter().map(|node| node.used));
            self.links.nodes.extend(nodes);
        }
        self.model.exactly_one(name!("one_first"), self.links.nodes.iter().map(|node| node.first));
        self.model.exactly_one(name!("one_last"), self.links.nodes.iter().map(|node| node.last));
    }

    fn link_the_core(&mut self) {
        let mut core = self.links.core().to_vec();
        core.sort_unstable();
        for (from, to) in core
            .iter()
            .flat_map(|&from| core.iter().map(move |&to| (from, to)))
            .filter(|(from, to)| from != to)
        {
            let [start, end] = [from, to].map(|dot| self.links.nodes[4 * dot].pass.dot);
            for (axis, family) in ["link_across", "link_upright"].into_iter().enumerate() {
                let var = self.model.boolean(name!(family, from + 1, to + 1));
                let from = Links::node_of(from, Heading::towards(axis, start, end));
                let to = Links::node_of(to, Heading::towards(1 - axis, start, end));
                self.links.nodes[from].ways_out.push((var, None));
                self.links.nodes[to].ways_in.push((var, None));
                self.links.core_links.push(Link { from, to, var });
            }
        }
    }

    /// Going outwards, counts the ends of each leg and heading that wait for a corner dot.
    fn carry_open_ends(&mut self, dots: &Dots) {
        let core_size = self.links.core().len();
        for leg in 0..self.leg_count {
            for (is_head, heading) in
                [true, false].into_iter().flat_map(|end| Heading::ALL.map(|heading| (end, heading)))
            {
                let mut waiting = Sum::default();
                for depth in 0..dots.count() {
                    let dot = self.links.by_depth[depth];
                    let open = Open { leg, is_head, heading };
                    if let (true, Role::Corner(corner)) = (depth >= core_size, dots.peeling().roles[depth]) {
                        waiting = waiting - self.close_end(dot, corner, open);
                    }
                    if depth + 1 < dots.count() && core_size < dots.count() {
                        waiting = waiting + self.open_end(dot, open);
                    }
                    if depth + 1 >= core_size && core_size < dots.count() {
                        let name = |family| name!(family, leg, heading, dot + 1);
                        let [count, row] = if is_head {
                            ["heads_open", "count_heads"]
                        } else {
                            ["tails_open", "count_tails"]
                        };
                        let left = (depth + 1 < dots.count()).then(|| self.model.boolean(name(count)));
                        self.model.equal(name(row), std::mem::replace(&mut waiting, left.into()), left);
                    }
                }
            }
        }
    }

    /// The variable that says: the next dot, or the one before, is an outer corner dot further out.
    fn open_end(&mut self, dot: usize, open: Open) -> Var {
        let families = if open.is_head { by_heading!("to_outer") } else { by_heading!("from_outer") };
        let var = self.model.boolean(name!(families[open.heading as usize], open.leg, dot + 1));
        let index = Links::node_of(dot, open.heading);
        let node = &mut self.links.nodes[index];
        if open.is_head { &mut node.ways_out } else { &mut node.ways_in }.push((var, Some(open.leg)));
        self.links.opened.push((index, open, var));
        var
    }

    /// The variable that links a corner dot to such an end, if that can reach it without waste.
    fn close_end(&mut self, dot: usize, corner: Corner, open: Open) -> Option<Var> {
        let outwards = corner.sides();
        let headings = if open.is_head { outwards } else { outwards.map(Heading::reversed) };
        if headings[open.heading.axis()] != open.heading {
            return None;
        }
        let heading = headings[1 - open.heading.axis()];
        let families = if open.is_head { by_heading!("from_inner") } else { by_heading!("to_inner") };
        let var = self.model.boolean(name!(families[heading as usize], open.leg, dot + 1));
        let index = Links::node_of(dot, heading);
        let node = &mut self.links.nodes[index];
        if open.is_head { &mut node.ways_in } else { &mut node.ways_out }.push((var, Some(open.leg)));
        self.links.closed.push((index, open, var));
        Some(var)
    }

    fn enter_and_leave(&mut self) {
        for node in &self.links.nodes {
            let name =
                |families: [&'static str; 4]| name!(families[node.pass.heading as usize], node.dot + 1);
            let sides = [
                (by_heading!("enter"), &node.ways_in, node.first, node.jump_to),
                (by_heading!("leave"), &node.ways_out, node.last, node.jump_from),
            ];
            for (families, ways, end, jump) in sides {
                let ways = ways.iter().map(|&(var, _)| Lit::from(var));
                self.model.exactly_one(name(families), ways.chain([end.into(), jump.into(), !node.used]));
            }
        }
    }

    /// The one wasted segment is a jump, or turns the line round before a first pass that heads west or south.
    fn count_waste(&mut self, wasted: Var) {
        let nodes = &self.links.nodes;
        let turning =
            nodes.iter().filter(|node| !node.pass.heading.is_rising()).map(|node| Lit::from(node.first));
        let jumps: [fn(&Node) -> Option<Var>; 2] = [|node| node.jump_from, |node| node.jump_to];
        for (family, jump) in ["waste", "jump_lands"].into_iter().zip(jumps).take(self.leg_count) {
            let causes = nodes.iter().map(|node| Lit::from(jump(node))).chain(turning.clone());
            self.model.exactly_one(name!(family), causes.chain([!wasted]));
        }
    }

    /// A jump joins passes that are no more than one wasted segment apart.
    fn limit_jump(&mut self) {
        for from in &self.links.nodes {
            let near =
                self.links.nodes.iter().filter(|to| to.dot != from.dot && waste(from.pass, to.pass) <= 1);
            let name = name!(by_heading!("jump_is_short")[from.pass.heading as usize], from.dot + 1);
            self.model.clause(name, near.map(|to| Lit::from(to.jump_to)).chain([!Lit::from(from.jump_from)]));
        }
    }

    /// The line starts on the first leg and jumps to the second, so no cycle holds the jump.
    fn keep_legs_apart(&mut self) {
        let mut is_late = Vec::new();
        for nodes in self.links.nodes.chunks(4) {
            let late = self.model.boolean(name!("after_jump", nodes[0].dot + 1));
            for (leg, other_leg) in [(0, Lit::from(late)), (1, !late)] {
                let mut ways_in = Vec::new();
                let mut ways_out = Vec::new();
                for node in nodes {
                    let on_leg = |&&(_, way_leg): &&(Var, Option<usize>)| way_leg == Some(leg);
                    ways_in.extend(node.ways_in.iter().filter(on_leg).map(|&(var, _)| Lit::from(var)));
                    ways_out.extend(node.ways_out.iter().filter(on_leg).map(|&(var, _)| Lit::from(var)));
                    ways_in.push(if leg == 0 { node.first.into() } else { node.jump_to.into() });
                    ways_out.push(node.jump_from.filter(|_| leg == 0).into());
                }
                for (family, ways) in [("enters_on_leg", ways_in), ("leaves_on_leg", ways_out)] {
                    self.model.at_most_one(
                        name!(family, leg, nodes[0].dot + 1),
                        ways.into_iter().chain([other_leg]),
                    );
                }
            }
            is_late.push(late);
        }
        for &[across, upright] in self.links.core_links.as_chunks().0 {
            let [from, to] = [across.from / 4, across.to / 4];
            for (leg, [one, other]) in [[from, to], [to, from]].into_iter().enumerate() {
                let changes = is_late[other] - is_late[one] + across.var + upright.var;
                self.model.at_most(name!("link_keeps_leg", leg, from + 1, to + 1), changes, 1);
            }
        }
    }
}
