//! Shifted openings: on a map that repeats itself, a plan can be moved towards the centre.
//!
//! If any plan meets the deadline, one of them has the most central opening. A node that can be shifted does not hold it.

use serde::{Deserialize, Serialize};

use super::game::Game;
use super::node::Node;
use super::scratch::Scratch;
use crate::catan::Vertex;
use crate::catan::rules::grid::Region;
use crate::catan::rules::income::Yield;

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

/// A move of all of a plan, which takes its opening to another vertex.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Shift {
    pub(crate) to: Vertex,
    /// Bit 0 is set if it also reverses the rows, and bit 1 if the columns.
    pub(crate) mirrors: u32,
}

impl Shift {
    pub(crate) const BOTH_MIRRORS: u32 = 3;

    /// Where it takes a vertex of a plan with this opening.
    pub(crate) fn image(self, opening: Vertex, vertex: Vertex) -> Vertex {
        let mirrored = |bit: u32, offset: i32| if self.mirrors >> bit & 1 == 1 { -offset } else { offset };
        Vertex {
            row: self.to.row + mirrored(0, vertex.row - opening.row),
            column: self.to.column + mirrored(1, vertex.column - opening.column),
        }
    }

    /// Whether it leads towards the centre, and no vertex within reach of the opening earns more than its image.
    pub(crate) fn loses_nothing(self, game: &Game, opening: Vertex, reach: u32, effort: &mut u64) -> bool {
        let is_as_good = |vertex: Vertex| {
            *effort += 1;
            let image = self.image(opening, vertex);
            game.map.contains(image)
                && has_all_cells_of(game.income.yield_at(image), game.income.yield_at(vertex))
        };
        let around = Region::at(opening).widened(reach as i32, game.map).vertices();
        remoteness(game.map, self.to) < remoteness(game.map, opening)
            && around.filter(|vertex| vertex.distance(opening) <= reach).all(is_as_good)
    }
}

/// The cells of a yield are sorted, and 0 stands for none.
fn has_all_cells_of(richer: Yield, poorer: Yield) -> bool {
    let mut unmatched = richer.into_iter();
    poorer.into_iter().filter(|&cell| cell != 0).all(|cell| unmatched.any(|own| own == cell))
}
