//! Splits the dots into nested layers: a dot in a corner of the bounding box, or a ring of four on its sides.

use super::pass::Heading;
use crate::line::Point;

/// A dot's place relative to the dots inside its layer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Role {
    /// Beyond all of them on both axes.
    Corner(Corner),
    /// The furthest of its ring in this direction.
    Side(Heading),
}

/// Bit 0 is set for east and bit 1 for north.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Corner(pub(crate) u8);

impl Corner {
    pub(crate) const ALL: [Self; 4] = [Self(0), Self(1), Self(2), Self(3)];

    /// Where the corner is if the inner dots are at the origin.
    pub(crate) fn offset(self) -> Point {
        [0, 1].map(|axis| i32::from(self.0 >> axis & 1) * 2 - 1)
    }

    /// The two headings that lead out to it, the horizontal one first.
    pub(crate) fn sides(self) -> [Heading; 2] {
        [0, 1].map(|axis| Heading::towards(axis, [0, 0], self.offset()))
    }
}

/// The dots from the inside out. A ring's four are together, in the order of [`Heading::ALL`].
#[derive(Debug, Clone)]
pub(crate) struct Peeling {
    /// Each dot's ranks along the axes.
    pub(crate) ranks: Vec<Point>,
    pub(crate) roles: Vec<Role>,
}

impl Peeling {
    /// `partners` has, per axis and rank along it, the other rank of the dot there.
    pub(super) fn of(partners: [Vec<i32>; 2]) -> Self {
        let count = partners[0].len();
        let mut rest = Unpeeled { partners, bounds: [count as i32 - 1, count as i32 - 1, 0, 0] };
        let mut ranks = Vec::with_capacity(count);
        let mut roles = Vec::with_capacity(count);
        while ranks.len() < count {
            let furthest = Heading::ALL.map(|side| rest.furthest(side));
            let holds_a_dot = |corner: &Corner| {
                let [across, upright] = corner.sides();
                furthest[across as usize] == furthest[upright as usize]
            };
            if let Some(corner) = Corner::ALL.into_iter().find(holds_a_dot) {
                ranks.push(furthest[corner.sides()[0] as usize]);
                roles.push(Role::Corner(corner));
                rest.shrink(&corner.sides());
            } else {
                ranks.extend(furthest.into_iter().rev());
                roles.extend(Heading::ALL.into_iter().rev().map(Role::Side));
                rest.shrink(&Heading::ALL);
            }
        }
        ranks.reverse();
        roles.reverse();
        Self { ranks, roles }
    }

    /// Where each ring starts, from the inside out.
    pub(crate) fn rings(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.roles.len()).filter(|&dot| self.roles[dot] == Role::Side(Heading::East))
    }

    /// How many dots are in the outermost ring or inside it.
    pub(crate) fn core_size(&self) -> usize {
        self.rings().next_back().map_or(0, |start| start + 4)
    }
}

/// The dots that are left: those whose two ranks are both within the bounds.
struct Unpeeled {
    partners: [Vec<i32>; 2],
    /// By side.
    bounds: [i32; 4],
}

impl Unpeeled {
    /// The ranks of the dot that is furthest out on a side. The bound moves up to it.
    fn furthest(&mut self, side: Heading) -> Point {
        let axis = side.axis();
        let across = self.bounds[3 - axis]..=self.bounds[1 - axis];
        loop {
            let rank = self.bounds[side as usize];
            let partner = self.partners[axis][rank as usize];
            if across.contains(&partner) {
                return if axis == 0 { [rank, partner] } else { [partner, rank] };
            }
            self.shrink(&[side]);
        }
    }

    fn shrink(&mut self, sides: &[Heading]) {
        for &side in sides {
            self.bounds[side as usize] += if side.is_rising() { -1 } else { 1 };
        }
    }
}
