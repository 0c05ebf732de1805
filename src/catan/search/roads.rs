//! Real roads for a build order: for each new site, a path out from the roads that already stand.

use crate::catan::Vertex;
use crate::catan::inference::steiner::{SteinerTable, splits};
use crate::catan::rules::order::{Paths, paths_along};

/// Two good road networks: the shortest summed over the stages, and the shortest in the end. If one
/// network is the shortest at every stage, so is the first.
pub(crate) fn good_networks(sites: &[Vertex]) -> impl Iterator<Item = Paths> {
    [0, 50].into_iter().filter_map(|last_stage| {
        let weights = (1..sites.len()).map(|site| (sites.len() - site) as u32 + last_stage);
        cheapest_network(sites, weights.collect(), &mut 0)
    })
}

/// The network that is cheapest if a road costs the weight of the first later site that needs it.
///
/// Weights are above 0, and may not rise. `effort` grows by the work that it takes.
pub(crate) fn cheapest_network(sites: &[Vertex], weights: Vec<u32>, effort: &mut u64) -> Option<Paths> {
    let table = SteinerTable::new(sites, &sites[1..], weights, effort);
    let (grid, cost) = (&table.grid, |set: usize, at: usize| table.costs(set)[at]);
    let mut stretches = Vec::new();
    let mut pending = vec![(table.all_terminals(), grid.crossing(sites[0]))];
    while let Some((set, at)) = pending.pop() {
        if set == 0 || cost(set, at) == 0 {
            continue;
        }
        if let Some(part) = splits(set).find(|&part| cost(part, at) + cost(set ^ part, at) == cost(set, at)) {
            pending.extend([(part, at), (set ^ part, at)]);
            continue;
        }
        let (from, weight) = (grid.vertex(at), table.weights[set.trailing_zeros() as usize]);
        let is_on_the_way = |&next: &usize| {
            let to = grid.vertex(next);
            (from.row == to.row) != (from.column == to.column)
                && cost(set, next) + weight * from.distance(to) == cost(set, at)
        };
        let next = (0..grid.size()).find(is_on_the_way).expect("each cost comes from a split or a road");
        stretches.push([from, grid.vertex(next)]);
        pending.push((set, next));
    }
    paths_along([stretches], sites)
}
