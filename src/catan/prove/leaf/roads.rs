//! Real roads for a build order: for each new site, a path out from the roads that already stand.

use crate::catan::Vertex;
use crate::catan::prove::steiner::weighted_tree;
use crate::catan::rules::order::{Paths, paths_along};

/// Two good road networks: the shortest summed over the stages, and the shortest in the end. If one
/// network is the shortest at every stage, so is the first.
pub(crate) fn candidates(sites: &[Vertex]) -> impl Iterator<Item = Paths> {
    [0, 50].into_iter().filter_map(|last_stage| {
        let weights: Vec<i32> =
            (1..sites.len()).map(|site| (sites.len() - site) as i32 + last_stage).collect();
        paths_along([weighted_tree(sites, &weights)], sites)
    })
}
