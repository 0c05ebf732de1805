//! Rectilinear Steiner trees, by the Dreyfus-Wagner recurrence on the Hanan grid.
//!
//! A terminal is a box, which the tree must touch somewhere. A known site is a box of one vertex.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::catan::Vertex;
use crate::catan::rules::grid::Region;
use crate::cpu::vectorised;

const MAX_CACHED: usize = 50_000;
const BYTES_PER_CACHED: u64 = 600;
const LANES: usize = 8;
const UNREACHED: i32 = i32::MAX / 2;

/// The crossings of the rows and columns that hold a site. Some shortest tree keeps to these lines.
#[derive(Debug, Clone)]
struct Grid {
    rows: Vec<i32>,
    columns: Vec<i32>,
}

impl Grid {
    fn through(sites: &[Region]) -> Self {
        let lines = |coordinate: fn(Vertex) -> i32| {
            let mut lines: Vec<i32> =
                sites.iter().flat_map(|site| [site.low, site.high]).map(coordinate).collect();
            lines.sort_unstable();
            lines.dedup();
            lines
        };
        Self { rows: lines(|site| site.row), columns: lines(|site| site.column) }
    }

    fn size(&self) -> usize {
        self.rows.len() * self.columns.len()
    }

    fn vertex(&self, index: usize) -> Vertex {
        Vertex {
            row: self.rows[index / self.columns.len()],
            column: self.columns[index % self.columns.len()],
        }
    }

    fn index(&self, site: Vertex) -> usize {
        self.rows.partition_point(|&row| row < site.row) * self.columns.len()
            + self.columns.partition_point(|&column| column < site.column)
    }

    /// Per set of terminals and crossing, the cheapest tree that holds both. A unit of road costs the
    /// weight of the first terminal beyond it.
    fn tree_costs(&self, terminals: &[Region], weights: &[i32]) -> Vec<i32> {
        // Whole vectors are compared fastest.
        let size = self.stride();
        let mut costs = vec![UNREACHED; size << terminals.len()];
        vectorised(
            #[inline(always)]
            || {
                for set in 1..1usize << terminals.len() {
                    let (smaller, own) = costs[..(set + 1) * size].split_at_mut(set * size);
                    let first = set.trailing_zeros() as usize;
                    if set.is_power_of_two() {
                        for crossing in
                            (0..self.size()).filter(|&at| terminals[first].contains(self.vertex(at)))
                        {
                            own[crossing] = 0;
                        }
                    }
                    for part in splits(set) {
                        let one = smaller[part * size..][..size].as_chunks::<LANES>().0;
                        let other = smaller[(set ^ part) * size..][..size].as_chunks::<LANES>().0;
                        for ((own, one), other) in
                            own.as_chunks_mut::<LANES>().0.iter_mut().zip(one).zip(other)
                        {
                            for lane in 0..LANES {
                                own[lane] = own[lane].min(one[lane] + other[lane]);
                            }
                        }
                    }
                    self.spread(&mut own[..self.size()], weights[first]);
                }
            },
        );
        costs
    }

    /// The room that one set's costs take.
    fn stride(&self) -> usize {
        self.size().next_multiple_of(LANES)
    }

    /// Lowers each crossing's cost to that of another plus the road between them.
    #[inline(always)]
    fn spread(&self, costs: &mut [i32], weight: i32) {
        let width = self.columns.len();
        let there_and_back = |lines: usize| {
            (1..lines).map(|to| (to - 1, to)).chain((1..lines).rev().map(|from| (from, from - 1)))
        };
        for (from, to) in there_and_back(width) {
            let road = weight * (self.columns[to] - self.columns[from]).abs();
            for row in costs.chunks_exact_mut(width) {
                row[to] = row[to].min(row[from] + road);
            }
        }
        for (from, to) in there_and_back(self.rows.len()) {
            let road = weight * (self.rows[to] - self.rows[from]).abs();
            for column in 0..width {
                costs[to * width + column] =
                    costs[to * width + column].min(costs[from * width + column] + road);
            }
        }
    }
}

/// One side of each way to split a set in two.
fn splits(set: usize) -> impl Iterator<Item = usize> {
    let rest = set & (set - 1);
    std::iter::successors(Some(rest), move |&part| Some(part.wrapping_sub(1) & rest))
        .take_while(|&part| part != 0)
}

/// The cost of [`weighted_tree`].
pub(crate) fn weighted_length(sites: &[Vertex], weights: &[i32]) -> u32 {
    let terminals: Vec<Region> = sites.iter().copied().map(Region::at).collect();
    let grid = Grid::through(&terminals);
    let costs = grid.tree_costs(&terminals[1..], weights);
    costs[costs.len() - grid.stride() + grid.index(sites[0])] as u32
}

/// The straight stretches of a cheapest tree over the sites. A stretch that site i is the first to need
/// costs `weights[i - 1]` a road. Weights may not rise, and are at most 100.
pub(crate) fn weighted_tree(sites: &[Vertex], weights: &[i32]) -> Vec<[Vertex; 2]> {
    let terminals: Vec<Region> = sites.iter().copied().map(Region::at).collect();
    let grid = Grid::through(&terminals);
    let costs = grid.tree_costs(&terminals[1..], weights);
    let cost = |set: usize, at: usize| costs[set * grid.stride() + at];
    let mut stretches = Vec::new();
    let mut pending = vec![((1usize << (sites.len() - 1)) - 1, grid.index(sites[0]))];
    while let Some((set, at)) = pending.pop() {
        if set == 0 || cost(set, at) == 0 {
            continue;
        }
        if let Some(part) = splits(set).find(|&part| cost(part, at) + cost(set ^ part, at) == cost(set, at)) {
            pending.extend([(part, at), (set ^ part, at)]);
            continue;
        }
        let (from, weight) = (grid.vertex(at), weights[set.trailing_zeros() as usize]);
        let is_on_the_way = |&next: &usize| {
            let to = grid.vertex(next);
            (from.row == to.row) != (from.column == to.column)
                && cost(set, next) + weight * from.distance(to) as i32 == cost(set, at)
        };
        let next = (0..grid.size()).find(is_on_the_way).expect("each cost comes from a split or a road");
        stretches.push([from, grid.vertex(next)]);
        pending.push((set, next));
    }
    stretches
}

/// The lengths of the shortest trees over some sites and one more vertex.
#[derive(Debug)]
struct Lengths {
    grid: Grid,
    at_crossing: Vec<i32>,
    least: u32,
}

/// The shortest trees over some sites.
#[derive(Debug, Clone)]
pub(crate) struct Network {
    pub(crate) bounds: Region,
    /// Relative to the top left of the bounds.
    lengths: Arc<Lengths>,
}

impl Network {
    /// The length of the shortest tree over the sites.
    pub(crate) fn length(&self) -> u32 {
        self.lengths.least
    }

    /// A lower bound on the shortest tree that also holds `vertex`.
    ///
    /// Between grid lines the length is a minimum of linear functions, so it lies above their interpolation.
    #[inline]
    pub(crate) fn length_with(&self, vertex: Vertex) -> u32 {
        let Lengths { grid, at_crossing, .. } = &*self.lengths;
        let inside = self.bounds.nearest(vertex);
        let between = |lines: &[i32], at: i32| match lines.iter().filter(|&&line| line < at).count() {
            after if lines[after] == at => [(after, 1), (after, 0)],
            after => [(after - 1, (lines[after] - at) as u64), (after, (at - lines[after - 1]) as u64)],
        };
        let rows = between(&grid.rows, inside.row - self.bounds.low.row);
        let columns = between(&grid.columns, inside.column - self.bounds.low.column);
        let mut total = 0;
        for (row, row_share) in rows {
            for (column, column_share) in columns {
                total += row_share * column_share * at_crossing[row * grid.columns.len() + column] as u64;
            }
        }
        let shares = (rows[0].1 + rows[1].1) * (columns[0].1 + columns[1].1);
        let length = if shares == 1 { total } else { total.div_ceil(shares) };
        length as u32 + inside.distance(vertex)
    }
}

/// Remembers the networks of site patterns, wherever on the map they are.
#[derive(Debug, Default)]
pub(crate) struct Networks {
    known: FxHashMap<Vec<Region>, Arc<Lengths>>,
    /// The work done since this was last taken.
    pub(crate) work: u64,
}

impl Networks {
    pub(crate) fn memory(&self) -> u64 {
        self.known.len() as u64 * BYTES_PER_CACHED
    }

    pub(crate) fn over(&mut self, sites: impl Iterator<Item = Region>) -> Network {
        let mut pattern = telling(sites);
        let bounds = Region::around(pattern.iter().flat_map(|site| [site.low, site.high]));
        for corner in pattern.iter_mut().flat_map(|site| [&mut site.low, &mut site.high]) {
            *corner = Vertex { row: corner.row - bounds.low.row, column: corner.column - bounds.low.column };
        }
        pattern.sort_unstable();
        if self.known.len() >= MAX_CACHED {
            self.known.clear();
        }
        let lengths = self.known.entry(pattern).or_insert_with_key(|pattern| {
            let grid = Grid::through(pattern);
            let costs = grid.tree_costs(pattern, &[1; 10]);
            self.work += 1 + costs.len() as u64 / 200;
            let at_crossing = costs[costs.len() - grid.stride()..][..grid.size()].to_vec();
            let least = at_crossing.iter().min().map_or(0, |&length| length as u32);
            Arc::new(Lengths { grid, at_crossing, least })
        });
        Network { bounds, lengths: Arc::clone(lengths) }
    }
}

/// Leaves out each wide box that is near the boxes before it. That would cost much time and add little length.
fn telling(sites: impl Iterator<Item = Region>) -> Vec<Region> {
    let mut kept: Vec<Region> = Vec::new();
    for site in sites {
        let gap = kept.iter().map(|&other| site.distance_to(other)).min();
        if gap.is_none_or(|gap| site.low.distance(site.high) <= 2 * gap) {
            kept.push(site);
        }
    }
    kept
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::generate::seeded;

    /// The fewest edges of a connected set of vertices that holds the sites, by trying every set.
    fn brute_force(region: Region, sites: &[Vertex]) -> u32 {
        let bit = |vertex| 1u32 << region.index(vertex);
        let (required, edges) = (
            sites.iter().fold(0, |set, &site| set | bit(site)),
            region.edges().map(|[from, to]| bit(from) | bit(to)).collect::<Vec<_>>(),
        );
        let is_connected = |set: u32| {
            let grow = |reached: u32| {
                edges
                    .iter()
                    .filter(|&&edge| edge & set == edge)
                    .fold(reached, |reached, edge| if edge & reached != 0 { reached | edge } else { reached })
            };
            (0..set.count_ones()).fold(bit(sites[0]), |reached, _| grow(reached)) == set
        };
        (0..1u32 << region.size())
            .filter(|&set| set & required == required && is_connected(set))
            .map(|set| set.count_ones() - 1)
            .min()
            .unwrap()
    }

    #[test]
    fn lengths_agree_with_brute_force() {
        let region = Region::around([Vertex::default(), Vertex { row: 3, column: 3 }]);
        let (mut rng, mut networks) = (seeded(1), Networks::default());
        for _ in 0..60 {
            let mut sites: Vec<Vertex> = (0..rng.random_range(3..=6))
                .map(|_| Vertex { row: rng.random_range(0..4), column: rng.random_range(0..4) })
                .collect();
            sites.dedup();
            let length = brute_force(region, &sites);
            assert_eq!(networks.over(sites.iter().copied().map(Region::at)).length(), length);
            assert_eq!(
                weighted_tree(&sites, &[1; 6]).iter().map(|[from, to]| from.distance(*to)).sum::<u32>(),
                length
            );
            assert!(
                networks.over(sites[1..].iter().copied().map(Region::at)).length_with(sites[0]) <= length
            );

            let blur = |&site: &Vertex| Region::at(site).widened(rng.random_range(0..2), region);
            let boxes: Vec<Region> = sites.iter().map(blur).collect();
            assert!(networks.over(boxes[1..].iter().copied()).length_with(sites[0]) <= length);
        }
    }
}
