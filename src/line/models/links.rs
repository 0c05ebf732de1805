//! The models `links` and `ordered`: a path in the graph of waste-free links. See models/line-links.md.

use petgraph::Direction::{Incoming, Outgoing};
use petgraph::graph::{DiGraph, NodeIndex};

use super::{by_heading, subtours, with_waste};
use crate::line::rules::answer::{Heading, Pass, waste};
use crate::line::{Dots, Polyline};
use crate::model::{Model, Sum, Var, name};
use crate::problem::Encoding;

/// A dot passed with a heading, and the ways in which the line can come to it and leave it.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Node {
    pub(crate) dot: usize,
    pub(crate) pass: Pass,
    pub(crate) used: Var,
    pub(crate) first: Var,
    last: Var,
    /// The wasted segment comes just after or just before this pass. A model for n + 1 has neither.
    pub(crate) jump_from: Option<Var>,
    pub(crate) jump_to: Option<Var>,
}

/// An edge is a link without waste, and holds the variable that says whether it is used.
pub(crate) type LinkGraph = DiGraph<Node, Var>;

pub(crate) fn node_of(dot: usize, heading: Heading) -> NodeIndex {
    NodeIndex::new(4 * dot + heading as usize)
}

pub(crate) fn lazy(dots: &Dots, at_most: u64) -> Encoding<Polyline> {
    let (model, graph) = paths_and_cycles(dots, at_most);
    Encoding { model, decoder: Box::new(subtours::Reader::new(graph, dots)) }
}

pub(crate) fn ordered(dots: &Dots, at_most: u64) -> Encoding<Polyline> {
    let (mut model, graph) = paths_and_cycles(dots, at_most);
    forbid_subtours(&mut model, &graph, dots);
    Encoding { model, decoder: Box::new(subtours::Reader::new(graph, dots)) }
}

fn paths_and_cycles(dots: &Dots, at_most: u64) -> (Model, LinkGraph) {
    let (mut model, wasted) = with_waste(dots, at_most);
    let graph = link_graph(&mut model, dots, at_most > dots.count() as u64 + 1);
    pass_each_dot_once(&mut model, &graph);
    enter_and_leave(&mut model, &graph);
    count_waste(&mut model, &graph, wasted);
    limit_jump(&mut model, &graph);
    (model, graph)
}

fn link_graph(model: &mut Model, dots: &Dots, may_jump: bool) -> LinkGraph {
    let mut graph = LinkGraph::default();
    for (dot, &point) in dots.points().iter().enumerate() {
        for heading in Heading::ALL {
            let mut boolean =
                |families: [&'static str; 4]| model.boolean(name!(families[heading as usize], dot + 1));
            graph.add_node(Node {
                dot,
                pass: Pass { dot: point, heading },
                used: boolean(by_heading!("pass")),
                first: boolean(by_heading!("first")),
                last: boolean(by_heading!("last")),
                jump_from: may_jump.then(|| boolean(by_heading!("jump_from"))),
                jump_to: may_jump.then(|| boolean(by_heading!("jump_to"))),
            });
        }
    }
    for (from, to) in pairs(dots) {
        for (axis, family) in ["link_across", "link_upright"].into_iter().enumerate() {
            let [leaving, arriving] = link_ends(dots, from, to, axis);
            graph.add_edge(leaving, arriving, model.boolean(name!(family, from + 1, to + 1)));
        }
    }
    graph
}

fn pairs(dots: &Dots) -> impl Iterator<Item = (usize, usize)> {
    (0..dots.count())
        .flat_map(|from| (0..dots.count()).filter(move |&to| to != from).map(move |to| (from, to)))
}

/// The passes that the link between two dots joins, if it leaves the first along `axis`.
fn link_ends(dots: &Dots, from: usize, to: usize, axis: usize) -> [NodeIndex; 2] {
    let towards = |axis| Heading::towards(axis, dots.points()[from], dots.points()[to]);
    [node_of(from, towards(axis)), node_of(to, towards(1 - axis))]
}

fn pass_each_dot_once(model: &mut Model, graph: &LinkGraph) {
    for dot in 0..graph.node_count() / 4 {
        model.exactly_one(
            name!("one_heading", dot + 1),
            Heading::ALL.map(|heading| graph[node_of(dot, heading)].used),
        );
    }
    model.exactly_one(name!("one_first"), graph.node_weights().map(|node| node.first));
    model.exactly_one(name!("one_last"), graph.node_weights().map(|node| node.last));
}

fn enter_and_leave(model: &mut Model, graph: &LinkGraph) {
    for index in graph.node_indices() {
        let (node, links) = (graph[index], |direction| {
            Sum::of(graph.edges_directed(index, direction).map(|link| *link.weight()))
        });
        let heading = node.pass.heading as usize;
        model.equal(
            name!(by_heading!("enter")[heading], node.dot + 1),
            links(Incoming) + node.first + node.jump_to,
            node.used,
        );
        model.equal(
            name!(by_heading!("leave")[heading], node.dot + 1),
            links(Outgoing) + node.last + node.jump_from,
            node.used,
        );
    }
}

/// The one wasted segment is a jump, or turns the line round before a first pass that heads west or south.
fn count_waste(model: &mut Model, graph: &LinkGraph, wasted: Var) {
    let nodes = || graph.node_weights();
    let jumps = Sum::of(nodes().map(|node| node.jump_from));
    model.equal(name!("jump_lands"), jumps.clone(), Sum::of(nodes().map(|node| node.jump_to)));
    model.equal(
        name!("waste"),
        jumps + Sum::of(nodes().filter(|node| !node.pass.heading.is_rising()).map(|node| node.first)),
        wasted,
    );
}

/// A jump may not join passes that are two wasted segments apart.
fn limit_jump(model: &mut Model, graph: &LinkGraph) {
    for from in graph.node_weights() {
        let Some(jump) = from.jump_from else { continue };
        let too_far = graph.node_weights().filter(|to| to.dot == from.dot || waste(from.pass, to.pass) > 1);
        let name = name!(by_heading!("jump_is_short")[from.pass.heading as usize], from.dot + 1);
        model.at_most_one(name, too_far.filter_map(|to| to.jump_to).chain([jump]));
    }
}

/// Each link and the jump lead to a later place in an order, as in the Miller-Tucker-Zemlin model.
fn forbid_subtours(model: &mut Model, graph: &LinkGraph, dots: &Dots) {
    let count = dots.count() as i64;
    let places: Vec<Var> =
        (0..dots.count()).map(|dot| model.integer(name!("place", dot + 1), count - 1)).collect();
    let mut links = graph.edge_weights().copied();
    for (from, to) in pairs(dots) {
        let is_linked = Sum::of(links.by_ref().take(2));
        model.at_least(
            name!("link_goes_on", from + 1, to + 1),
            places[to] - places[from],
            is_linked * count + (1 - count),
        );
    }
    if graph.node_weights().any(|node| node.jump_from.is_some()) {
        let jump_place = model.integer(name!("jump_place"), count - 1);
        for (dot, &place) in places.iter().enumerate() {
            let nodes = Heading::ALL.map(|heading| graph[node_of(dot, heading)]);
            model.at_least(
                name!("jump_follows", dot + 1),
                jump_place - place,
                (Sum::of(nodes.map(|node| node.jump_from)) - 1) * count,
            );
            model.at_least(
                name!("jump_goes_on", dot + 1),
                place - jump_place,
                Sum::of(nodes.map(|node| node.jump_to)) * count + (1 - count),
            );
        }
    }
}
