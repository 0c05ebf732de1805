//! Rectilinear Steiner trees, by the Dreyfus-Wagner recurrence on the Hanan grid.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::catan::Vertex;
use crate::catan::rules::grid::Region;
use crate::cpu::vectorised;

const MAX_CACHED: usize = 50_000;
const BYTES_PER_CACHED: u64 = 500;
/// Costs are compared this many at a time.
const LANES: usize = 8;
const UNREACHED: u32 = u32::MAX / 2;

/// The crossings of the rows and columns that hold a site. Some cheapest tree keeps to these lines.
#[derive(Debug)]
pub(crate) struct HananGrid {
    rows: Vec<i32>,
    columns: Vec<i32>,
}

impl HananGrid {
    fn through(sites: &[Vertex]) -> Self {
        let lines = |coordinate: fn(&Vertex) -> i32| {
            let mut lines = Vec::from_iter(sites.iter().map(coordinate));
            lines.sort_unstable();
            lines.dedup();
            lines
        };
        Self { rows: lines(|site| site.row), columns: lines(|site| site.column) }
    }

    pub(crate) fn size(&self) -> usize {
        self.rows.len() * self.columns.len()
    }

    pub(crate) fn crossing(&self, site: Vertex) -> usize {
        self.rows.partition_point(|&row| row < site.row) * self.columns.len()
            + self.columns.partition_point(|&column| column < site.column)
    }

    pub(crate) fn vertex(&self, crossing: usize) -> Vertex {
        let width = self.columns.len();
        Vertex { row: self.rows[crossing / width], column: self.columns[crossing % width] }
    }

    /// Lowers each crossing's cost to that of another plus the road between them.
    #[inline(always)]
    fn spread(&self, costs: &mut [u32], weight: u32) {
        let width = self.columns.len();
        let there_and_back = |lines: usize| {
            (1..lines).map(|to| (to - 1, to)).chain((1..lines).rev().map(|from| (from, from - 1)))
        };
        for (from, to) in there_and_back(width) {
            let road = weight * self.columns[to].abs_diff(self.columns[from]);
            for row in costs.chunks_exact_mut(width) {
                row[to] = row[to].min(row[from] + road);
            }
        }
        for (from, to) in there_and_back(self.rows.len()) {
            let road = weight * self.rows[to].abs_diff(self.rows[from]);
            for column in 0..width {
                costs[to * width + column] =
                    costs[to * width + column].min(costs[from * width + column] + road);
            }
        }
    }
}

/// Per set of terminals and crossing, the cost of the cheapest tree that holds both.
#[derive(Debug)]
pub(crate) struct SteinerTable {
    pub(crate) grid: HananGrid,
    /// A road costs the weight of the first terminal that needs it. Weights may not rise.
    pub(crate) weights: Vec<u32>,
    costs: Vec<u32>,
    /// The room that one set's costs take.
    stride: usize,
}

impl SteinerTable {
    /// The terminals are some of the sites. `effort` grows by the work that it takes.
    pub(crate) fn new(sites: &[Vertex], terminals: &[Vertex], weights: Vec<u32>, effort: &mut u64) -> Self {
        let grid = HananGrid::through(sites);
        let stride = grid.size().next_multiple_of(LANES);
        let mut costs = vec![UNREACHED; stride << terminals.len()];
        *effort += 20 + costs.len() as u64 / 4;
        vectorised(
            #[inline(always)]
            || {
                for set in 1..1usize << terminals.len() {
                    let (smaller, own) = costs[..(set + 1) * stride].split_at_mut(set * stride);
                    let first = set.trailing_zeros() as usize;
                    if set.is_power_of_two() {
                        own[grid.crossing(terminals[first])] = 0;
                    }
                    for part in splits(set) {
                        let of = |set: usize| smaller[set * stride..][..stride].as_chunks::<LANES>().0;
                        let halves = of(part).iter().zip(of(set ^ part));
                        for (own, (one, other)) in own.as_chunks_mut::<LANES>().0.iter_mut().zip(halves) {
                            for lane in 0..LANES {
                                own[lane] = own[lane].min(one[lane] + other[lane]);
                            }
                        }
                    }
                    grid.spread(&mut own[..grid.size()], weights[first]);
                }
            },
        );
        Self { grid, weights, costs, stride }
    }

    pub(crate) fn all_terminals(&self) -> usize {
        (1 << self.weights.len()) - 1
    }

    /// Per crossing, the cost of the cheapest tree that holds it and this set of terminals.
    pub(crate) fn costs(&self, set: usize) -> &[u32] {
        &self.costs[set * self.stride..][..self.grid.size()]
    }

    /// The cost of the cheapest tree that holds all the terminals and this site.
    pub(crate) fn cost_from(&self, site: Vertex) -> u32 {
        self.costs(self.all_terminals())[self.grid.crossing(site)]
    }
}

/// One side of each way to split a set in two.
#[inline(always)]
pub(crate) fn splits(set: usize) -> impl Iterator<Item = usize> {
    let rest = set & (set - 1);
    std::iter::successors(Some(rest), move |&part| Some(part.wrapping_sub(1) & rest))
        .take_while(|&part| part != 0)
}

/// Per crossing, the length of the shortest tree over it and some sites.
#[derive(Debug)]
struct CrossingLengths {
    grid: HananGrid,
    lengths: Vec<u32>,
}

/// The shortest trees over some sites, with and without one more vertex.
#[derive(Debug)]
pub(crate) struct SteinerLengths {
    pub(crate) bounds: Region,
    pub(crate) length: u32,
    /// With the top left of the bounds as their origin.
    crossings: Arc<CrossingLengths>,
    /// The vertex within the bounds that was asked about last, with its length. Neighbours outside often share it.
    gate: (Vertex, u32),
}

impl SteinerLengths {
    /// A lower bound on the shortest tree that also holds this vertex.
    #[inline(always)]
    pub(crate) fn length_with(&mut self, vertex: Vertex) -> u32 {
        let nearest = self.bounds.nearest(vertex);
        if nearest != self.gate.0 {
            self.gate = (nearest, self.crossings.interpolated(relative(nearest, self.bounds)));
        }
        self.gate.1 + nearest.distance(vertex)
    }
}

impl CrossingLengths {
    /// Between the lines the length is concave along each axis, so it lies above their interpolation.
    #[inline(always)]
    fn interpolated(&self, vertex: Vertex) -> u32 {
        let around = |lines: &[i32], at: i32| match lines.iter().filter(|&&line| line < at).count() {
            after if lines[after] == at => [(after, 1), (after, 0)],
            after => [(after - 1, (lines[after] - at) as u64), (after, (at - lines[after - 1]) as u64)],
        };
        let HananGrid { rows, columns } = &self.grid;
        let (mut sum, mut shares) = (0, 0);
        for (row, row_share) in around(rows, vertex.row) {
            for (column, column_share) in around(columns, vertex.column) {
                sum += row_share * column_share * u64::from(self.lengths[row * columns.len() + column]);
                shares += row_share * column_share;
            }
        }
        (if shares == 1 { sum } else { sum.div_ceil(shares) }) as u32
    }
}

fn relative(vertex: Vertex, bounds: Region) -> Vertex {
    Vertex { row: vertex.row - bounds.low.row, column: vertex.column - bounds.low.column }
}

/// Remembers the lengths of each pattern of sites, wherever on the map it is.
#[derive(Debug, Default)]
pub(crate) struct SteinerCache(FxHashMap<Vec<Vertex>, Arc<CrossingLengths>>);

impl SteinerCache {
    pub(crate) fn memory(&self) -> u64 {
        self.0.len() as u64 * BYTES_PER_CACHED
    }

    /// There is no tree over no site. `effort` grows by the work that it takes.
    pub(crate) fn over(
        &mut self,
        sites: impl Iterator<Item = Vertex> + Clone,
        effort: &mut u64,
    ) -> Option<SteinerLengths> {
        let bounds = Region::around(sites.clone());
        let site = sites.clone().next()?;
        let mut pattern = Vec::from_iter(sites.map(|site| relative(site, bounds)));
        pattern.sort_unstable();
        if self.0.len() >= MAX_CACHED {
            self.0.clear();
        }
        *effort += 5;
        let crossings = self.0.entry(pattern).or_insert_with_key(|pattern| {
            let table = SteinerTable::new(pattern, pattern, vec![1; pattern.len()], effort);
            Arc::new(CrossingLengths { lengths: table.costs(table.all_terminals()).into(), grid: table.grid })
        });
        let length = crossings.interpolated(relative(site, bounds));
        Some(SteinerLengths { bounds, length, crossings: Arc::clone(crossings), gate: (site, length) })
    }
}

#[cfg(all(test, feature = "solve"))]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::generate::{Rng, seeded};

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

    fn random_sites(side: i32, rng: &mut Rng) -> Vec<Vertex> {
        let count = rng.random_range(2..=6);
        (0..count)
            .map(|_| Vertex { row: rng.random_range(0..side), column: rng.random_range(0..side) })
            .collect()
    }

    #[test]
    fn lengths_agree_with_brute_force() {
        let region = Region::around([Vertex::default(), Vertex { row: 3, column: 3 }]);
        let (mut rng, mut cache) = (seeded(1), SteinerCache::default());
        for _ in 0..60 {
            let sites = random_sites(4, &mut rng);
            assert_eq!(
                cache.over(sites.iter().copied(), &mut 0).unwrap().length,
                brute_force(region, &sites)
            );
        }
    }

    #[test]
    fn an_interpolated_length_is_never_above_the_exact_one() {
        let (mut rng, mut cache) = (seeded(2), SteinerCache::default());
        for _ in 0..2000 {
            let sites = random_sites(30, &mut rng);
            let estimate = cache.over(sites[1..].iter().copied(), &mut 0).unwrap().length_with(sites[0]);
            assert!(estimate <= cache.over(sites.iter().copied(), &mut 0).unwrap().length, "{sites:?}");
        }
    }
}
