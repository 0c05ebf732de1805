//! Real roads for a build order: for each new site, a path out from the roads that already stand.

use crate::catan::Vertex;
use crate::catan::prove::steiner::{weighted_length, weighted_tree};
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

/// Whether no roads keep all those `limits` that leave little room above the `shortest` tree at their site.
///
/// Summed over some stages, nested roads are no shorter than the tree in which each road counts once for each of
/// those stages that needs it.
pub(crate) fn roads_must_pass(sites: &[Vertex], shortest: &[u32], limits: &[u32]) -> bool {
    (0..2).any(|room| {
        let tight =
            |from: usize| (from..sites.len()).filter(move |&stage| limits[stage] <= shortest[stage] + room);
        let weights = Vec::from_iter((1..sites.len()).map(|site| tight(site).count() as i32));
        tight(1).map(|stage| limits[stage]).sum::<u32>() < weighted_length(sites, &weights)
    })
}
