//! The shortest roads that connect some sites, by the Dreyfus-Wagner recurrence on the lines through them.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::catan::Vertex;
use crate::catan::rules::grid::Region;
use crate::cpu::vectorised;

const MAX_CACHED: usize = 50_000;

/// Per crossing of the rows and columns that hold a site, the cheapest tree over it and the terminals.
#[derive(Debug)]
pub(super) struct Trees {
    rows: Vec<i32>,
    columns: Vec<i32>,
    costs: Vec<u32>,
}

impl Trees {
    /// A road costs the weight of the first terminal that needs it. Weights may not rise.
    pub(super) fn new(sites: &[Vertex], terminals: &[Vertex], weights: &[u32]) -> Self {
        let lines = |coordinate: fn(&Vertex) -> i32| {
            let mut lines = Vec::from_iter(sites.iter().map(coordinate));
            lines.sort_unstable();
            lines.dedup();
            lines
        };
        let mut trees =
            Self { rows: lines(|site| site.row), columns: lines(|site| site.column), costs: Vec::new() };
        let size = trees.rows.len() * trees.columns.len();
        let mut costs = vec![u32::MAX / 2; size << terminals.len()];
        for set in 1..1usize << terminals.len() {
            let (smaller, own) = costs[..(set + 1) * size].split_at_mut(set * size);
            let first = set.trailing_zeros() as usize;
            let others = set ^ 1 << first;
            if others == 0 {
                own[trees.crossing(terminals[first])] = 0;
            }
            let parts = std::iter::successors(Some(others), |part| Some(part.wrapping_sub(1) & others));
            vectorised(
                #[inline(always)]
                || {
                    for part in parts.take_while(|&part| part != 0) {
                        let halves = smaller[part * size..].iter().zip(&smaller[(set ^ part) * size..]);
                        for (own, (one, other)) in own.iter_mut().zip(halves) {
                            *own = (*own).min(one + other);
                        }
                    }
                },
            );
            trees.spread(own, weights[first]);
        }
        trees.costs = costs.split_off(costs.len() - size);
        trees
    }

    fn crossing(&self, site: Vertex) -> usize {
        self.rows.partition_point(|&row| row < site.row) * self.columns.len()
            + self.columns.partition_point(|&column| column < site.column)
    }

    /// Lowers each crossing's cost to that of another plus the road between them.
    fn spread(&self, costs: &mut [u32], weight: u32) {
        let width = self.columns.len();
        for (lines, stride, across, across_stride) in
            [(&self.columns, 1, self.rows.len(), width), (&self.rows, width, width, 1)]
        {
            let onwards = (1..lines.len()).map(|line| (line - 1, line));
            for (from, to) in onwards.clone().chain(onwards.rev().map(|(to, from)| (from, to))) {
                let road = weight * lines[from].abs_diff(lines[to]);
                for start in (0..across).map(|line| line * across_stride) {
                    costs[start + to * stride] =
                        costs[start + to * stride].min(costs[start + from * stride] + road);
                }
            }
        }
    }

    /// A lower bound on the cheapest tree that also holds `vertex`, which is within the sites' box.
    ///
    /// Between the lines that cost is a minimum of linear functions, so it lies above their interpolation.
    #[inline(always)]
    pub(super) fn cost_with(&self, vertex: Vertex) -> u32 {
        let around = |lines: &[i32], at: i32| match lines.iter().filter(|&&line| line < at).count() {
            after if lines[after] == at => [(after, 1), (after, 0)],
            after => [(after - 1, (lines[after] - at) as u64), (after, (at - lines[after - 1]) as u64)],
        };
        let (mut sum, mut shares) = (0, 0);
        for (row, row_share) in around(&self.rows, vertex.row) {
            for (column, column_share) in around(&self.columns, vertex.column) {
                sum += row_share * column_share * u64::from(self.costs[row * self.columns.len() + column]);
                shares += row_share * column_share;
            }
        }
        (if shares == 1 { sum } else { sum.div_ceil(shares) }) as u32
    }
}

/// The shortest trees over some sites.
#[derive(Debug)]
pub(super) struct Network {
    pub(super) bounds: Region,
    pub(super) length: u32,
    /// With the top left of the bounds as their origin.
    trees: Arc<Trees>,
}

impl Network {
    /// A lower bound on the shortest tree that also holds a vertex within the bounds.
    #[inline(always)]
    pub(super) fn length_with(&self, vertex: Vertex) -> u32 {
        self.trees.cost_with(relative(vertex, self.bounds))
    }
}

fn relative(vertex: Vertex, bounds: Region) -> Vertex {
    Vertex { row: vertex.row - bounds.low.row, column: vertex.column - bounds.low.column }
}

/// Remembers the trees of each pattern of sites, wherever on the map it is.
#[derive(Debug, Default)]
pub(super) struct Networks(FxHashMap<Vec<Vertex>, Arc<Trees>>);

impl Networks {
    /// There is none over no site. `effort` grows by the work that it takes.
    pub(super) fn over(
        &mut self,
        sites: impl Iterator<Item = Vertex> + Clone,
        effort: &mut u64,
    ) -> Option<Network> {
        let bounds = Region::around(sites.clone());
        let mut pattern = Vec::from_iter(sites.map(|site| relative(site, bounds)));
        pattern.sort_unstable();
        let first = *pattern.first()?;
        if self.0.len() >= MAX_CACHED {
            self.0.clear();
        }
        let trees = self.0.entry(pattern).or_insert_with_key(|pattern| {
            let trees = Trees::new(pattern, pattern, &vec![1; pattern.len()]);
            *effort += (trees.costs.len() as u64) << pattern.len() >> 2;
            Arc::new(trees)
        });
        Some(Network { bounds, length: trees.cost_with(first), trees: Arc::clone(trees) })
    }
}
