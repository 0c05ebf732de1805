//! A plan as ten builds: their order, the roads that lead to them, and when and how each is paid for.

use petgraph::algo::astar;
use petgraph::graph::UnGraph;
use rustc_hash::{FxHashMap, FxHashSet};

use super::instance::GOAL;
use crate::catan::{Action, Plan, Stock, Vertex};

/// The vertex of each point in turn. A vertex's second point is its upgrade.
pub(crate) type Order = [Vertex; GOAL];

/// The first and the last step of each build.
pub(crate) type Windows = [(u32, u32); GOAL];

/// Any steps at all. The last build may as well wait for the deadline.
pub(crate) fn windows_until(deadline: u32) -> Windows {
    let mut windows = [(1, deadline); GOAL];
    windows[0] = (0, 0);
    windows[GOAL - 1] = (deadline, deadline);
    windows
}

impl Plan {
    /// The vertices of its first ten points, if it has that many.
    pub(crate) fn order(&self) -> Option<Order> {
        self.points().take(GOAL).map(|(_, vertex, _)| vertex).collect::<Vec<_>>().try_into().ok()
    }
}

/// The distinct vertices of an order.
pub(crate) fn sites_of(order: &Order) -> Vec<Vertex> {
    (0..GOAL).filter(|&point| !order[..point].contains(&order[point])).map(|point| order[point]).collect()
}

/// When a build happens, and the exchanges just before it.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Payment {
    pub(crate) step: u32,
    /// How many exchanges give each resource, and how many take it.
    pub(crate) sold: Stock,
    pub(crate) bought: Stock,
}

pub(crate) type Timetable = [Payment; GOAL];

impl Payment {
    /// The payment that buys just what `balance` lacks.
    pub(crate) fn clearing(step: u32, balance: Stock, sold: Stock) -> Self {
        Self { step, sold, bought: balance.map(|amount| (-amount).max(0)) }
    }

    /// Pairs up the resources sold and bought. One that is both cancels out, which only saves stock.
    pub(crate) fn exchanges(self) -> Vec<Action> {
        let mut net: Stock = std::array::from_fn(|resource| self.bought[resource] - self.sold[resource]);
        let mut actions = Vec::new();
        while let Some((give, take)) =
            net.iter().position(|&count| count < 0).zip(net.iter().position(|&count| count > 0))
        {
            let times = net[take].min(-net[give]);
            net[give] += times;
            net[take] -= times;
            actions.push(Action::Exchange {
                give: give as i32 + 1,
                take: take as i32 + 1,
                times: times as u32,
            });
        }
        actions
    }
}

/// Per site, the vertices from the standing roads to it. The opening's path is itself.
pub(crate) type Paths = Vec<Vec<Vertex>>;

/// The paths that reach the sites in turn. Each stage adds straight stretches that the next site may use.
pub(crate) fn paths_along(
    stages: impl IntoIterator<Item = Vec<[Vertex; 2]>>,
    sites: &[Vertex],
) -> Option<Paths> {
    let (mut graph, mut nodes) = (UnGraph::<Vertex, ()>::default(), FxHashMap::default());
    let mut node = |graph: &mut UnGraph<Vertex, ()>, vertex| {
        *nodes.entry(vertex).or_insert_with(|| graph.add_node(vertex))
    };
    let mut standing = FxHashSet::from_iter([node(&mut graph, *sites.first()?)]);
    let (mut stages, mut paths) = (stages.into_iter(), vec![vec![sites[0]]]);
    for &site in &sites[1..] {
        for [mut from, end] in stages.next().unwrap_or_default() {
            while from != end {
                let to = Vertex {
                    row: from.row + (end.row - from.row).signum(),
                    column: from.column + (end.column - from.column).signum(),
                };
                let (one, other) = (node(&mut graph, from), node(&mut graph, to));
                graph.update_edge(one, other, ());
                from = to;
            }
        }
        let start = node(&mut graph, site);
        let (_, path) = astar(&graph, start, |node| standing.contains(&node), |_| 1, |_| 0)?;
        standing.extend(path.iter().copied());
        paths.push(path.into_iter().rev().map(|node| graph[node]).collect());
    }
    Some(paths)
}

/// Per site, the roads that stand once it is reached.
pub(crate) fn road_counts(paths: &Paths) -> Vec<u32> {
    let lengths = paths.iter().map(|path| path.len() as u32 - 1);
    lengths
        .scan(0, |total, length| {
            *total += length;
            Some(*total)
        })
        .collect()
}

/// The plan that makes each build's exchanges, then its roads, then the build.
pub(crate) fn plan_of(order: &Order, paths: &Paths, timetable: &Timetable) -> Plan {
    let (mut actions, mut paths) = (Vec::new(), paths.iter());
    for (point, (&vertex, payment)) in order.iter().zip(timetable).enumerate() {
        let mut own = payment.exchanges();
        if order[..point].contains(&vertex) {
            own.push(Action::Upgrade(vertex));
        } else {
            own.extend(
                paths
                    .next()
                    .into_iter()
                    .flat_map(|path| path.array_windows())
                    .map(|&[from, to]| Action::Road(from, to)),
            );
            own.push(Action::Settle(vertex));
        }
        actions.extend(own.into_iter().map(|action| (payment.step, action)));
    }
    Plan { steps: timetable[GOAL - 1].step, actions }
}
