//! Checks that a set of states per dot is closed under a step, and that the last set has no finished line.

use std::collections::BTreeSet;

use rustc_hash::FxHashSet;

use crate::certificate::{Flaw, Reader, require};
use crate::line::Point;
use crate::line::rules::fragments::{Fragments, MAX_FRAGMENTS, starts_freely};
use crate::line::rules::pass::{Heading, Pass, waste};
use crate::line::rules::peeling::{Peeling, Role};

/// The sets that may still be cited have no more states than this in all.
const MAX_STATES: u64 = 1_000_000;

/// Each open end's heading and zone. Per axis, a zone is the rank of the nearest side dot to come below it, or -1.
type State = Fragments<(Heading, Point)>;

struct Sweep<'a> {
    peeling: &'a Peeling,
    /// Per axis, the ranks of the side dots that are still to come.
    to_come: [BTreeSet<i32>; 2],
    sets: Vec<FxHashSet<State>>,
    state_count: u64,
    /// The steps that are known to be closed while only corner dots come: their two sets, role, zone and piece limit.
    closed: FxHashSet<([usize; 2], Role, Point, usize)>,
}

pub(super) fn check(peeling: &Peeling, reader: &mut Reader) -> Result<(), Flaw> {
    let is_side = |&dot: &usize| matches!(peeling.roles[dot], Role::Side(_));
    let to_come = [0, 1]
        .map(|axis| (0..peeling.roles.len()).filter(is_side).map(|dot| peeling.ranks[dot][axis]).collect());
    let start = FxHashSet::from_iter([State::default()]);
    let mut sweep =
        Sweep { peeling, to_come, sets: vec![start], state_count: 0, closed: FxHashSet::default() };
    let mut current = 0;
    for (dot, most_pieces) in most_pieces(peeling).into_iter().enumerate() {
        let next = sweep.read_set(&mut current, reader)?;
        sweep.check_step(dot, most_pieces, [current, next])?;
        current = next;
        if sweep.sets[current].is_empty() {
            return Ok(());
        }
    }
    let is_finished =
        |state: &State| state.count() == 1 && starts_freely(state.ends().iter().map(|end| end.0));
    require!(!sweep.sets[current].iter().any(is_finished), "the last set has a finished line");
    Ok(())
}

impl Sweep<'_> {
    /// 0 opens a new set, and 1 does so after forgetting all but the current one. A larger number cites a set.
    fn read_set(&mut self, current: &mut usize, reader: &mut Reader) -> Result<usize, Flaw> {
        match reader.number(self.sets.len() as u64 + 1)? as usize {
            0 => {}
            1 => {
                self.sets = vec![self.sets.swap_remove(std::mem::take(current))];
                self.state_count = 0;
                self.closed.clear();
            }
            cited => return Ok(cited - 2),
        }
        let count = reader.number(MAX_STATES - self.state_count)?;
        self.state_count += count;
        let most_rank = self.peeling.ranks.len() as u32;
        let mut set = FxHashSet::default();
        for _ in 0..count {
            let mut pieces = Vec::new();
            for _ in 0..reader.number(MAX_FRAGMENTS as u64)? {
                pieces.push([read_end(reader, most_rank)?, read_end(reader, most_rank)?]);
            }
            set.insert(State::of(pieces).sorted_by(|end| end));
        }
        self.sets.push(set);
        Ok(self.sets.len() - 1)
    }

    fn zone(&self, ranks: Point) -> Point {
        [0, 1].map(|axis| self.to_come[axis].range(..=ranks[axis]).next_back().map_or(-1, |&rank| rank))
    }

    fn check_step(
        &mut self,
        dot: usize,
        most_pieces: usize,
        sets @ [before, after]: [usize; 2],
    ) -> Result<(), Flaw> {
        let (ranks, role) = (self.peeling.ranks[dot], self.peeling.roles[dot]);
        if let Role::Side(_) = role {
            for (to_come, rank) in self.to_come.iter_mut().zip(ranks) {
                to_come.remove(&rank);
            }
            self.closed.clear();
        } else if !self.closed.insert((sets, role, self.zone(ranks), most_pieces)) {
            return Ok(());
        }
        // An end whose zone is this side dot's own rank is beyond it, and `waste` takes equal ranks so.
        let waste_from = |(end, zone): (Heading, Point), heading| {
            let [from, to] =
                if let Role::Corner(corner) = role { [[0, 0], corner.offset()] } else { [zone, ranks] };
            waste(Pass { dot: from, heading: end }, Pass { dot: to, heading })
        };
        let mut is_closed = true;
        for state in &self.sets[before] {
            state.for_each_join(0, waste_from, |join, _| {
                let count = join.count_after(state.count());
                let joined = || {
                    state
                        .joined(join, |heading| (heading, ranks))
                        .map(|(heading, zone)| (heading, self.zone(zone)))
                };
                is_closed &= count > most_pieces
                    || (count <= MAX_FRAGMENTS && self.sets[after].contains(&joined().sorted_by(|end| end)));
            });
        }
        require!(
            is_closed,
            "the set after dot {} from the inside lacks a state that the set before leads to",
            dot + 1
        );
        Ok(())
    }
}

fn read_end(reader: &mut Reader, most_rank: u32) -> Result<(Heading, Point), Flaw> {
    let heading = Heading::ALL[reader.number(3)? as usize];
    Ok((heading, [reader.signed(most_rank)? as i32, reader.signed(most_rank)? as i32]))
}

/// Per dot, one more than the trips that the later dots can serve. A ring serves half a trip with each dot, or a
/// whole one if that dot is level with the box inside the ring. Each dot left of a ring that is begun may serve one.
fn most_pieces(peeling: &Peeling) -> Vec<usize> {
    let mut half_trips = vec![0; peeling.ranks.len()];
    let mut inside = [[i32::MAX, i32::MIN]; 2];
    let mut boxed = 0;
    for ring in peeling.rings() {
        for ranks in &peeling.ranks[boxed..ring] {
            inside = [0, 1].map(|axis| [inside[axis][0].min(ranks[axis]), inside[axis][1].max(ranks[axis])]);
        }
        boxed = ring;
        for side in Heading::ALL {
            let ([low, high], rank) =
                (inside[1 - side.axis()], peeling.ranks[ring + side as usize][1 - side.axis()]);
            half_trips[ring] += 1 + usize::from(low < rank && rank < high);
        }
    }
    let mut later: usize = half_trips.iter().sum();
    let limit = |(&role, own): (&Role, usize)| {
        later -= own;
        1 + later / 2 + if let Role::Side(side) = role { 3 - side as usize } else { 0 }
    };
    peeling.roles.iter().zip(half_trips).map(limit).collect()
}
