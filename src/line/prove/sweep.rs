//! The inside-out search for a line without waste. It adds one dot at a time to a set of states.
//!
//! States whose ends agree in heading and zone have the same futures. A sweep that drops no other state
//! is therefore exact, and its failure proves that n + 1 segments are too few.

use std::hash::BuildHasher;
use std::rc::Rc;

use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::record::Record;
use super::zones::{Zones, most_pieces};
use crate::budget::Budget;
use crate::line::rules::fragments::{Fragments, Join, MAX_FRAGMENTS, starts_freely};
use crate::line::rules::partial_line::{End, PartialLine};
use crate::line::rules::pass::{Heading, Pass, waste};
use crate::line::rules::peeling::{Corner, Role};
use crate::line::{Dots, Point, Polyline};

/// A sweep gives up when one set, the remembered sets, or the ways back grow past these sizes.
const MAX_SET: usize = 100_000;
const MAX_REMEMBERED_STATES: usize = 200_000;
const MAX_WAYS_BACK: usize = 8_000_000;

/// An open end, as the dots to come see it.
type OpenEnd = (Heading, Point);
pub(super) type State = Fragments<OpenEnd>;

/// How many states a sweep keeps.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Breadth {
    pub(crate) pieces: usize,
    /// Of the states whose ends have the same headings.
    pub(crate) alike: usize,
}

impl Breadth {
    pub(crate) const FULL: Self = Self { pieces: MAX_FRAGMENTS, alike: usize::MAX };
}

#[derive(Debug)]
pub(crate) enum Swept {
    Found(Polyline),
    /// No state was dropped, and none reached the end.
    Impossible,
    Undecided,
}

/// A sorted set of states, and for each the state before it and the join between them.
#[derive(Debug, Clone)]
struct Layer {
    states: Rc<[State]>,
    ways_back: Rc<[(u32, Join)]>,
}

struct Sweep<'a> {
    dots: &'a Dots,
    breadth: Breadth,
    zones: Zones<'a>,
    /// Long runs of corner dots repeat the same few steps. Equal sets share one address, which is the key.
    steps: FxHashMap<(*const State, Corner, Point), Layer>,
    sets: FxHashSet<Rc<[State]>>,
    remembered_states: usize,
    way_back_count: usize,
    has_dropped: bool,
}

/// Goes on from `start`, which has the innermost `first` dots.
pub(crate) fn sweep(
    dots: &Dots,
    start: PartialLine,
    first: usize,
    breadth: Breadth,
    mut record: Option<&mut Record>,
    budget: &Budget,
) -> Swept {
    let peeling = dots.peeling();
    let mut sweep = Sweep {
        dots,
        breadth,
        zones: Zones::new(peeling, first),
        steps: FxHashMap::default(),
        sets: FxHashSet::default(),
        remembered_states: 0,
        way_back_count: 0,
        has_dropped: first > 0,
    };
    let mut states: Rc<[State]> =
        Rc::new([start.open.map(|end| tip(dots, &mut sweep.zones, end)).sorted_by(|tip| tip)]);
    let mut trail = Vec::with_capacity(dots.count() - first);
    budget.spend(dots.count() as u64 / 32);
    for (dot, most) in most_pieces(peeling).into_iter().enumerate().skip(first) {
        let Some(layer) = sweep.step(&states, dot, most, budget) else { return Swept::Undecided };
        trail.push(layer.ways_back);
        states = layer.states;
        if let Some(record) = record.as_mut().filter(|_| !sweep.has_dropped) {
            record.add(&states);
        }
        if states.is_empty() {
            break;
        }
    }
    match states
        .iter()
        .position(|state| state.count() == 1 && starts_freely(state.ends().iter().map(|tip| tip.0)))
    {
        Some(last) => Swept::Found(replay(dots, start, first, &trail, last)),
        None if sweep.has_dropped => Swept::Undecided,
        None => Swept::Impossible,
    }
}

fn tip(dots: &Dots, zones: &mut Zones, end: End) -> OpenEnd {
    (end.heading(), zones.zone(dots.peeling().ranks[end.dot()]))
}

impl Sweep<'_> {
    fn step(
        &mut self,
        states: &Rc<[State]>,
        dot: usize,
        most_pieces: usize,
        budget: &Budget,
    ) -> Option<Layer> {
        let peeling = self.dots.peeling();
        self.zones.pass(dot);
        let zone = self.zones.zone(peeling.ranks[dot]);
        let Role::Corner(corner) = peeling.roles[dot] else {
            self.forget();
            return self.extend(states, dot, most_pieces, budget);
        };
        if let Some(layer) = self.steps.get(&(states.as_ptr(), corner, zone)).cloned() {
            debug_assert!(
                self.is_step(states, dot, most_pieces, &layer),
                "a remembered step must still hold"
            );
            return Some(layer);
        }
        if self.remembered_states > MAX_REMEMBERED_STATES {
            self.forget();
        }
        let mut layer = self.extend(states, dot, most_pieces, budget)?;
        layer.states = self.remember(layer.states);
        let source = self.remember(Rc::clone(states));
        self.steps.insert((source.as_ptr(), corner, zone), layer.clone());
        Some(layer)
    }

    /// Whether working the step out again gives this layer.
    fn is_step(&mut self, states: &[State], dot: usize, most_pieces: usize, layer: &Layer) -> bool {
        let count = self.way_back_count;
        let again = self.extend(states, dot, most_pieces, &Budget::unlimited());
        self.way_back_count = count;
        again.is_none_or(|again| again.states == layer.states)
    }

    fn remember(&mut self, states: Rc<[State]>) -> Rc<[State]> {
        self.sets.get(&states).cloned().unwrap_or_else(|| {
            self.remembered_states += states.len();
            self.sets.insert(Rc::clone(&states));
            states
        })
    }

    fn forget(&mut self) {
        (self.steps, self.sets, self.remembered_states) = Default::default();
    }

    /// The states after `dot`. There are none to give if they are too many, or the sweep was stopped.
    fn extend(&mut self, states: &[State], dot: usize, most_pieces: usize, budget: &Budget) -> Option<Layer> {
        let (ranks, role) = (self.dots.peeling().ranks[dot], self.dots.peeling().roles[dot]);
        let waste_from = |(end, zone): OpenEnd, heading| {
            let (from, to) =
                if let Role::Corner(corner) = role { ([0, 0], corner.offset()) } else { (zone, ranks) };
            waste(Pass { dot: from, heading: end }, Pass { dot: to, heading })
        };
        let mut reached = FxHashMap::default();
        for (state, index) in states.iter().zip(0..) {
            state.for_each_join(0, waste_from, |join, _| match join.count_after(state.count()) {
                count if count > most_pieces => {}
                count if count > self.breadth.pieces => self.has_dropped = true,
                _ => {
                    let joined = state
                        .joined(join, |heading| (heading, ranks))
                        .map(|(heading, zone)| (heading, self.zones.zone(zone)));
                    reached.entry(joined.sorted_by(|tip| tip)).or_insert((index, join));
                }
            });
            if (reached.len() > MAX_SET && self.breadth.alike == usize::MAX) || budget.spend(1) {
                return None;
            }
        }
        let kept = self.thin_out(reached);
        self.way_back_count += kept.len();
        let layer = Layer {
            states: kept.iter().map(|entry| entry.0).collect(),
            ways_back: kept.iter().map(|entry| entry.1).collect(),
        };
        (self.way_back_count <= MAX_WAYS_BACK).then_some(layer)
    }

    /// Keeps a few states of each pattern of headings. The choice and the order depend on the set alone.
    fn thin_out(&mut self, reached: FxHashMap<State, (u32, Join)>) -> Vec<(State, (u32, Join))> {
        let entries: Vec<_> = reached.into_iter().collect();
        let key = |state: &State| {
            (
                FxBuildHasher.hash_one(state.map(|tip| tip.0).sorted_by(|heading| heading)),
                FxBuildHasher.hash_one(state),
            )
        };
        let mut order: Vec<_> =
            entries.iter().enumerate().map(|(index, (state, _))| (key(state), index)).collect();
        order.sort_unstable();
        let groups = order.chunk_by(|one, other| one.0.0 == other.0.0);
        let kept: Vec<_> = groups
            .flat_map(|group| group.iter().take(self.breadth.alike))
            .map(|&(_, index)| entries[index])
            .collect();
        self.has_dropped |= kept.len() < entries.len();
        kept
    }
}

/// Makes the joins that lead to state `last` on the real dots.
fn replay(
    dots: &Dots,
    mut line: PartialLine,
    first: usize,
    trail: &[Rc<[(u32, Join)]>],
    mut last: usize,
) -> Polyline {
    let way_back = |ways: &Rc<[(u32, Join)]>| {
        let (previous, join) = ways[last];
        last = previous as usize;
        join
    };
    let joins: Vec<Join> = trail.iter().rev().map(way_back).collect();
    let mut zones = Zones::new(dots.peeling(), first);
    for (dot, join) in (first..).zip(joins.into_iter().rev()) {
        let tipped = line.open.map(|end| (tip(dots, &mut zones, end), end));
        line.open = tipped.sorted_by(|(tip, _)| tip).map(|(_, end)| end);
        line.join(dot, join);
        zones.pass(dot);
    }
    line.finish(dots)
}
