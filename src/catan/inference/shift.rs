//! Shifted openings: on a map that repeats itself, a plan can be moved towards the centre.
//!
//! If any plan meets the deadline, one of them has the most central opening. A node that can be shifted does not hold it.

use super::game::Game;
use super::node::Node;
use super::scratch::Scratch;
use crate::catan::Vertex;
use crate::catan::rules::grid::Region;

/// Orders the vertices from the centre of the map outwards.
pub(crate) fn remoteness(map: Region, vertex: Vertex) -> (u32, Vertex) {
    ((2 * vertex.row).abs_diff(map.high.row) + (2 * vertex.column).abs_diff(map.high.column), vertex)
}

impl Node {
    /// How far from the opening a later site can be. The opening must be the only point.
    pub(crate) fn reach(&self, game: &Game, scratch: &mut Scratch) -> u32 {
        let across = game.map.low.distance(game.map.high);
        if game.has_free_roads() {
            return across;
        }
        self.affordable_roads(game, scratch, across).map_or(0, |(_, most)| most)
    }
}

/// Whether `to` is more central, and each vertex within reach of `from` earns as its image round `to` does.
pub(crate) fn can_shift(game: &Game, from: Vertex, to: Vertex, reach: u32, effort: &mut u64) -> bool {
    let earns_alike = |vertex: Vertex| {
        *effort += 1;
        let image = Vertex { row: vertex.row - from.row + to.row, column: vertex.column - from.column + to.column };
        game.map.contains(image) && game.income.yield_at(image) == game.income.yield_at(vertex)
    };
    let around = Region::at(from).widened(reach as i32, game.map).vertices();
    remoteness(game.map, to) < remoteness(game.map, from)
        && around.filter(|vertex| vertex.distance(from) <= reach).all(earns_alike)
}
