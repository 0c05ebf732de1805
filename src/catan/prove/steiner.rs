//! Rectilinear Steiner trees, by the Dreyfus-Wagner recurrence on the Hanan grid.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::catan::Vertex;
use crate::catan::rules::grid::Region;

const MAX_CACHED: usize = 100_000;
const UNREACHED: i32 = i32::MAX / 2;

/// The crossings of the rows and columns that hold a site. Some shortest tree keeps to these lines.
#[derive(Debug, Clone)]
struct Grid {
    rows: Vec<i32>,
    columns: Vec<i32>,
}

impl Grid {
    fn through(sites: &[Vertex]) -> Self {
        let lines = |coordinate: fn(&Vertex) -> i32| {
            let mut lines: Vec<i32> = sites.iter().map(coordinate).collect();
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
    fn tree_costs(&self, terminals: &[Vertex], weights: &[i32]) -> Vec<i32> {
        let size = self.size();
        let mut costs = vec![UNREACHED; size << terminals.len()];
        for set in 1..1usize << terminals.len() {
            let (smaller, own) = costs[..(set + 1) * size].split_at_mut(set * size);
            let first = set.trailing_zeros() as usize;
            if set.is_power_of_two() {
                own[self.index(terminals[first])] = 0;
            }
            for part in splits(set) {
                let parts =
                    smaller[part * size..][..size].iter().zip(&smaller[(set ^ part) * size..][..size]);
                own.iter_mut().zip(parts).for_each(|(cost, (one, other))| *cost = (*cost).min(one + other));
            }
            self.spread(own, weights[first]);
        }
        costs
    }

    /// Lowers each crossing's cost to that of another plus the road between them.
    fn spread(&self, costs: &mut [i32], weight: i32) {
        let width = self.columns.len();
        for row in costs.chunks_exact_mut(width) {
            let mut relax = |from: usize, to: usize| {
                row[to] = row[to].min(row[from] + weight * (self.columns[to] - self.columns[from]).abs())
            };
            (1..width).for_each(|to| relax(to - 1, to));
            (1..width).rev().for_each(|from| relax(from, from - 1));
        }
        let mut relax = |from: usize, to: usize| {
            let road = weight * (self.rows[to] - self.rows[from]).abs();
            let [from, to] = costs
                .get_disjoint_mut([from, to].map(|row| row * width..(row + 1) * width))
                .expect("two rows");
            to.iter_mut().zip(from).for_each(|(to, from)| *to = (*to).min(*from + road));
        };
        (1..self.rows.len()).for_each(|to| relax(to - 1, to));
        (1..self.rows.len()).rev().for_each(|from| relax(from, from - 1));
    }
}

/// One side of each way to split a set in two.
fn splits(set: usize) -> impl Iterator<Item = usize> {
    let rest = set & (set - 1);
    std::iter::successors(Some(rest), move |&part| Some(part.wrapping_sub(1) & rest))
        .take_while(|&part| part != 0)
}

/// The straight stretches of a cheapest tree over the sites. A stretch that site i is the first to need
/// costs `weights[i - 1]` a road. Weights may not rise, and are at most 100.
pub(crate) fn weighted_tree(sites: &[Vertex], weights: &[i32]) -> Vec<[Vertex; 2]> {
    let grid = Grid::through(sites);
    let costs = grid.tree_costs(&sites[1..], weights);
    let cost = |set: usize, at: usize| costs[set * grid.size() + at];
    let (mut stretches, mut pending) =
        (Vec::new(), vec![((1usize << (sites.len() - 1)) - 1, grid.index(sites[0]))]);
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
}

/// The shortest trees over a position's sites.
#[derive(Debug, Clone)]
pub(crate) struct Network {
    pub(crate) bounds: Region,
    /// Relative to the top left of the bounds.
    lengths: Rc<Lengths>,
}

impl Network {
    /// The length of the shortest tree over the sites.
    pub(crate) fn length(&self) -> u32 {
        self.lengths.at_crossing.iter().min().map_or(0, |&length| length as u32)
    }

    /// A lower bound on the shortest tree that also holds `vertex`, and whether it is exact.
    ///
    /// Between grid lines the length is a minimum of linear functions, so it lies above their interpolation.
    pub(crate) fn length_with(&self, vertex: Vertex) -> (u32, bool) {
        let (inside, Lengths { grid, at_crossing }) = (self.bounds.nearest(vertex), &*self.lengths);
        let between = |lines: &[i32], at: i32| match lines.iter().filter(|&&line| line < at).count() {
            after if lines[after] == at => [(after, 1), (after, 0)],
            after => [(after - 1, i64::from(lines[after] - at)), (after, i64::from(at - lines[after - 1]))],
        };
        let rows = between(&grid.rows, inside.row - self.bounds.low.row);
        let columns = between(&grid.columns, inside.column - self.bounds.low.column);
        let along_row = |row: usize| {
            columns
                .iter()
                .map(|&(column, share)| share * i64::from(at_crossing[row * grid.columns.len() + column]))
                .sum::<i64>()
        };
        let total: i64 = rows.iter().map(|&(row, share)| share * along_row(row)).sum();
        let shares = (rows[0].1 + rows[1].1) * (columns[0].1 + columns[1].1);
        let length = if shares == 1 { total as u64 } else { (total as u64).div_ceil(shares as u64) };
        (length as u32 + inside.distance(vertex), shares == 1)
    }
}

/// Remembers the networks of site patterns, wherever on the map they are.
#[derive(Debug, Default)]
pub(crate) struct Networks {
    known: FxHashMap<Vec<Vertex>, Rc<Lengths>>,
    /// The work done since this was last taken.
    pub(crate) work: u64,
}

impl Networks {
    pub(crate) fn over(&mut self, sites: impl Iterator<Item = Vertex> + Clone) -> Network {
        let bounds = Region::around(sites.clone());
        let mut pattern: Vec<Vertex> = sites
            .map(|site| Vertex { row: site.row - bounds.low.row, column: site.column - bounds.low.column })
            .collect();
        pattern.sort_unstable();
        if self.known.len() >= MAX_CACHED {
            self.known.clear();
        }
        let lengths = self.known.entry(pattern).or_insert_with_key(|pattern| {
            let grid = Grid::through(pattern);
            let costs = grid.tree_costs(pattern, &vec![1; pattern.len()]);
            self.work += 1 + costs.len() as u64 / 100;
            Rc::new(Lengths { at_crossing: costs[costs.len() - grid.size()..].into(), grid })
        });
        Network { bounds, lengths: Rc::clone(lengths) }
    }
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
            assert_eq!(networks.over(sites.iter().copied()).length(), length);
            assert_eq!(
                weighted_tree(&sites, &[1; 6]).iter().map(|[from, to]| from.distance(*to)).sum::<u32>(),
                length
            );
            let (bound, is_exact) = networks.over(sites[1..].iter().copied()).length_with(sites[0]);
            assert!(bound == length || (bound < length && !is_exact));
        }
    }
}
