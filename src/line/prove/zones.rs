//! What the dots still to come can tell apart about the dots already passed.
//!
//! A later corner dot sees them all in one direction. So only the coordinates of the later side dots
//! matter, and they cut the plane into zones.

use crate::line::Point;
use crate::line::rules::pass::Heading;
use crate::line::rules::peeling::{Peeling, Role};

#[derive(Debug)]
pub(crate) struct Zones<'a> {
    peeling: &'a Peeling,
    /// Per axis, a union-find over ranks plus one. A root is a side dot still to come, or 0.
    floors: [Vec<u32>; 2],
}

impl<'a> Zones<'a> {
    /// The zones while the dots from `first` on are still to come.
    pub(crate) fn new(peeling: &'a Peeling, first: usize) -> Self {
        let count = peeling.ranks.len();
        let mut floors = [(); 2].map(|()| vec![0; count + 1]);
        for dot in (first..count).filter(|&dot| matches!(peeling.roles[dot], Role::Side(_))) {
            for (floors, rank) in floors.iter_mut().zip(peeling.ranks[dot]) {
                floors[rank as usize + 1] = rank as u32 + 1;
            }
        }
        for floors in &mut floors {
            let mut root = 0;
            for floor in floors {
                root = root.max(*floor);
                *floor = root;
            }
        }
        Self { peeling, floors }
    }

    /// Marks a dot as passed, which merges the zones on either side of it.
    pub(crate) fn pass(&mut self, dot: usize) {
        for (floors, rank) in self.floors.iter_mut().zip(self.peeling.ranks[dot]) {
            floors[rank as usize + 1] = floors[rank as usize + 1].min(rank as u32);
        }
    }

    /// The zone of a passed dot, given its ranks or its zone at an earlier time. Per axis, that is the
    /// rank of the last side dot to come that is below it, or -1.
    pub(crate) fn zone(&mut self, ranks: Point) -> Point {
        [0, 1].map(|axis| {
            let (floors, mut slot) = (&mut self.floors[axis], (ranks[axis] + 1) as usize);
            while floors[slot] as usize != slot {
                floors[slot] = floors[floors[slot] as usize];
                slot = floors[slot] as usize;
            }
            slot as i32 - 1
        })
    }
}

/// Per dot, the most pieces that a line without waste can leave among the dots up to and including it.
///
/// Between two pieces the line makes a trip through later dots. The outermost layer that a trip visits
/// is a ring. If it visits one side dot in all, the dots inside that ring lie on both sides of it.
pub(crate) fn most_pieces(peeling: &Peeling) -> Vec<usize> {
    // Per ring, the trips that it can serve, in halves.
    let mut half_trips = Vec::new();
    let (mut low, mut high) = ([i32::MAX; 2], [i32::MIN; 2]);
    for (dot, ranks) in peeling.ranks.iter().enumerate() {
        if peeling.roles[dot] == Role::Side(Heading::East) {
            let is_level = |side: &Heading| {
                (low[1 - side.axis()]..high[1 - side.axis()])
                    .contains(&peeling.ranks[dot + *side as usize][1 - side.axis()])
            };
            half_trips.push(4 + Heading::ALL.into_iter().filter(is_level).count());
        }
        (low, high) =
            ([0, 1].map(|axis| low[axis].min(ranks[axis])), [0, 1].map(|axis| high[axis].max(ranks[axis])));
    }
    let (mut later, mut rings) = (half_trips.iter().sum::<usize>(), half_trips.into_iter());
    let most = peeling.roles.iter().map(|&role| {
        let Role::Side(side) = role else { return 1 + later / 2 };
        if side == Heading::East {
            later -= rings.next().unwrap_or(0);
        }
        // Each dot left of a ring that has been begun may be a trip by itself.
        1 + later / 2 + (3 - side as usize)
    });
    most.collect()
}
