//! Splits the dots into nested layers: a dot in a corner of the bounding box, or a ring of four on its sides.

use super::answer::Heading;
use crate::line::{Dots, Point};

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
}

/// The dots from the inside out. A ring's four are together, in the order of [`Heading::ALL`].
#[derive(Debug, Clone)]
pub(crate) struct Peeling {
    /// Each dot's ranks along the axes.
    pub(crate) ranks: Vec<Point>,
    pub(crate) roles: Vec<Role>,
}

impl Peeling {
    pub(crate) fn of(dots: &Dots) -> Self {
        let (count, all_ranks) = (dots.count(), dots.ranks());
        // Per axis and rank, the other rank of the dot there. A dot is left while both are in the box.
        let partners =
            [0, 1].map(|axis| dots.along(axis).map(|dot| all_ranks[dot][1 - axis]).collect::<Vec<_>>());
        let mut bounds = [count as i32 - 1, count as i32 - 1, 0, 0];
        let (mut ranks, mut roles) = (Vec::with_capacity(count), Vec::with_capacity(count));
        while ranks.len() < count {
            let furthest = Heading::ALL.map(|side| {
                let (axis, inwards) = (side.axis(), if side.is_rising() { -1 } else { 1 });
                let mut rank = bounds[side as usize];
                while !(bounds[3 - axis]..=bounds[1 - axis]).contains(&partners[axis][rank as usize]) {
                    rank += inwards;
                }
                bounds[side as usize] = rank;
                let partner = partners[axis][rank as usize];
                if axis == 0 { [rank, partner] } else { [partner, rank] }
            });
            let sides_of =
                |corner: Corner| [0, 1].map(|axis| Heading::towards(axis, [0, 0], corner.offset()) as usize);
            let mut shrink = |side: usize| bounds[side] += if side < 2 { -1 } else { 1 };
            if let Some(corner) = Corner::ALL
                .into_iter()
                .find(|&corner| furthest[sides_of(corner)[0]] == furthest[sides_of(corner)[1]])
            {
                ranks.push(furthest[sides_of(corner)[0]]);
                roles.push(Role::Corner(corner));
                sides_of(corner).into_iter().for_each(&mut shrink);
            } else {
                ranks.extend(furthest.into_iter().rev());
                roles.extend(Heading::ALL.into_iter().rev().map(Role::Side));
                (0..4).for_each(shrink);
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
