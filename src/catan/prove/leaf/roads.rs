//! Real roads for a build order: for each new site, a path out from the roads that already stand.

use petgraph::algo::astar;
use petgraph::graph::UnGraph;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::catan::Vertex;
use crate::catan::prove::steiner::weighted_tree;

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
pub(crate) fn counts(paths: &Paths) -> Vec<u32> {
    let lengths = paths.iter().map(|path| path.len() as u32 - 1);
    lengths
        .scan(0, |total, length| {
            *total += length;
            Some(*total)
        })
        .collect()
}

/// Two good road networks: the shortest summed over the stages, and the shortest in the end. If one
/// network is the shortest at every stage, so is the first.
pub(crate) fn candidates(sites: &[Vertex]) -> impl Iterator<Item = Paths> {
    [0, 50].into_iter().filter_map(|last_stage| {
        let weights: Vec<i32> =
            (1..sites.len()).map(|site| (sites.len() - site) as i32 + last_stage).collect();
        paths_along([weighted_tree(sites, &weights)], sites)
    })
}
