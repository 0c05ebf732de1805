//! Real road networks on a small map, each as the set of vertices that it touches.
//!
//! Roads can wait for the settlement that needs them. So each settlement adds one path, or stands on a road.

use std::sync::Arc;

use super::TooMany;
use crate::catan::Vertex;
use crate::catan::rules::grid::Region;

/// A bit for each vertex, in reading order.
type Bitboard = u128;

#[derive(Debug, Clone, Copy)]
struct Board {
    map: Region,
    width: u32,
    all: Bitboard,
    first_column: Bitboard,
}

impl Board {
    fn bit(&self, vertex: Vertex) -> Bitboard {
        1 << self.map.index(vertex)
    }

    /// These vertices and their neighbours.
    #[inline(always)]
    fn grown(&self, set: Bitboard) -> Bitboard {
        let sideways = (set << 1 & !self.first_column) | (set & !self.first_column) >> 1;
        (set | sideways | set << self.width | set >> self.width) & self.all
    }
}

/// Every network that reaches a node's sites in turn with just its road counts.
#[derive(Debug, Clone)]
pub(crate) struct Networks {
    board: Board,
    list: Arc<[Bitboard]>,
}

impl Networks {
    pub(crate) fn fit(map: Region) -> bool {
        map.size() <= Bitboard::BITS as usize
    }

    /// The one network without roads. The map must fit.
    pub(super) fn of_opening(map: Region, opening: Vertex) -> Self {
        let set_of = |region: Region| region.vertices().map(|vertex| 1 << map.index(vertex)).sum();
        let first_column = set_of(Region { high: Vertex { column: 0, ..map.high }, ..map });
        let board = Board { map, width: map.high.column as u32 + 1, all: set_of(map), first_column };
        Self { board, list: [board.bit(opening)].into() }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.list.is_empty()
    }

    /// Per vertex, in reading order, the fewest new roads that reach it from any of the networks.
    pub(super) fn distances(&self, effort: &mut u64) -> impl Iterator<Item = (Vertex, u32)> + use<> {
        *effort += self.list.len() as u64 / 20;
        let board = self.board;
        let mut within = vec![self.list.iter().fold(0, |union, network| union | network)];
        while let Some(&reached) = within.last().filter(|&&reached| reached != board.all) {
            within.push(board.grown(reached));
        }
        let distance =
            move |vertex| within.partition_point(|reached| reached & board.bit(vertex) == 0) as u32;
        board.map.vertices().map(move |vertex| (vertex, distance(vertex)))
    }

    /// Each network with each path of just this many new roads to a vertex, if that takes no more than `tries`.
    pub(super) fn extended(
        &self,
        to: Vertex,
        roads: u32,
        tries: u32,
        effort: &mut u64,
    ) -> Result<Self, TooMany> {
        let target = self.board.bit(to);
        let mut paths = Paths { board: self.board, within: Vec::new(), found: Vec::new(), tries };
        let outcome = self.list.iter().try_for_each(|&network| paths.extend(network, target, roads));
        *effort +=
            5 + (self.list.len() as u64 * u64::from(1 + roads)) / 6 + u64::from(tries - paths.tries) / 2;
        outcome?;
        paths.found.sort_unstable();
        paths.found.dedup();
        Ok(Self { board: self.board, list: paths.found.into() })
    }
}

/// Lists simple paths from a vertex back to a network.
struct Paths {
    board: Board,
    /// Per number of roads, the vertices that are no further from the network at hand.
    within: Vec<Bitboard>,
    found: Vec<Bitboard>,
    tries: u32,
}

impl Paths {
    fn extend(&mut self, network: Bitboard, target: Bitboard, roads: u32) -> Result<(), TooMany> {
        if network & target != 0 {
            self.found.extend((roads == 0).then_some(network));
            return Ok(());
        }
        self.within.clear();
        let board = self.board;
        self.within
            .extend(std::iter::successors(Some(network), |&set| Some(board.grown(set))).take(roads as usize));
        if roads == 0 { Ok(()) } else { self.walk(network | target, target, roads as usize) }
    }

    /// Goes on from the vertex `at`, which is off the network. `used` has the network and the path so far.
    fn walk(&mut self, used: Bitboard, at: Bitboard, roads_left: usize) -> Result<(), TooMany> {
        let near_enough = self.board.grown(at) & self.within[roads_left - 1];
        if near_enough == 0 {
            return Ok(());
        }
        self.tries = self.tries.checked_sub(1).ok_or(TooMany)?;
        if roads_left == 1 {
            self.found.push(used);
            return Ok(());
        }
        let mut onward = near_enough & !used;
        while onward != 0 {
            let next = 1 << onward.trailing_zeros();
            onward ^= next;
            self.walk(used | next, next, roads_left - 1)?;
        }
        Ok(())
    }
}
