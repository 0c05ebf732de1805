//! The automaton that reads both words along a quarter of an outline. It is the same for every size.

use std::hash::Hash;
use std::sync::LazyLock;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::labels::{Bill, Reading, Role};
use crate::tetris::rules::frame::Frame;

type Numbering<T> = IndexSet<T, FxBuildHasher>;

/// A step of the outline. A quarter leads from the left side to the top, so down and left are steps backwards.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Direction {
    Right,
    Down,
    Left,
    Up,
}

impl Direction {
    pub(super) const ALL: [Self; 4] = [Self::Right, Self::Down, Self::Left, Self::Up];

    pub(super) fn offset(self) -> (i32, i32) {
        [(1, 0), (0, 1), (-1, 0), (0, -1)][self as usize]
    }

    pub(super) fn is_backwards(self) -> bool {
        matches!(self, Self::Down | Self::Left)
    }

    /// The diagonal that it crosses, counted from the point's: of x + y, or of x - y for the rising word.
    fn crossing(self, role: Role) -> i8 {
        let (right, down) = self.offset();
        let change = if role == Role::Rising { right - down } else { right + down };
        if change > 0 { 0 } else { -1 }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    heading: Direction,
    vertical: Reading,
    rising: Reading,
}

/// What leads from one state to another.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
enum Action {
    /// With the bills of the vertical and of the rising word.
    Step(Direction, [Bill; 2]),
    /// A quarter turn of the whole picture. It pays D if the vertical word has fewer than two runs.
    Cut { pays: bool },
}

impl State {
    fn between_runs(heading: Direction, last_vertical: i8, last_rising: i8) -> impl Iterator<Item = Self> {
        Reading::starts(last_vertical).into_iter().flat_map(move |vertical| {
            Reading::starts(last_rising).map(|rising| Self { heading, vertical, rising })
        })
    }

    fn successors(self) -> Vec<(Action, Self)> {
        let mut successors = Vec::new();
        for heading in Direction::ALL.into_iter().filter(|&to| to as usize ^ self.heading as usize != 2) {
            let stepped = |reading: Reading, role| {
                let at = heading.crossing(role);
                let is_letter = (heading.offset().1 == 0) == (role == Role::Rising);
                reading.stepped(role, at, is_letter, at != self.heading.crossing(role))
            };
            let of_rising = stepped(self.rising, Role::Rising);
            for (vertical, first) in stepped(self.vertical, Role::Vertical) {
                for &(rising, second) in &of_rising {
                    successors
                        .push((Action::Step(heading, [first, second]), Self { heading, vertical, rising }));
                }
            }
        }
        if self.heading == Direction::Right {
            let (cut, rising) = (Action::Cut { pays: self.vertical.is_whole() }, self.vertical.as_rising());
            let turned = |vertical| (cut, Self { heading: Direction::Up, vertical, rising });
            successors.extend(self.rising.as_vertical().into_iter().map(turned));
        }
        successors
    }
}

/// A step. `kind` is its place in [`Automaton::kinds`].
#[derive(Debug, Clone, Copy)]
pub(super) struct Move {
    pub(super) from: u16,
    pub(super) to: u16,
    pub(super) kind: u16,
}

/// A quarter turn. `to` is a place in [`Automaton::starts`].
#[derive(Debug, Clone, Copy)]
pub(super) struct Cut {
    pub(super) from: usize,
    pub(super) to: usize,
    pub(super) pays: bool,
}

#[derive(Debug)]
pub(super) struct Automaton {
    /// By direction.
    pub(super) moves: [Vec<Move>; 4],
    /// Each sort of step, with the bills of the vertical and of the rising word.
    pub(super) kinds: Vec<(Direction, [Bill; 2])>,
    pub(super) cuts: Vec<Cut>,
    /// The states that a cut leads to.
    pub(super) starts: Vec<usize>,
    pub(super) state_count: usize,
}

impl Automaton {
    /// With no extra run an outline has no step backwards, and the automaton is far smaller.
    pub(super) fn for_frame(frame: Frame) -> &'static Self {
        static GRAPH: LazyLock<Graph> = LazyLock::new(|| Graph::reached(&mut first_states()).reduced());
        static ANY: LazyLock<Automaton> = LazyLock::new(|| Automaton::of(&GRAPH));
        static FORWARDS: LazyLock<Automaton> = LazyLock::new(|| Automaton::of(&GRAPH.forwards().reduced()));
        if frame.extra_runs == 0 { &FORWARDS } else { &ANY }
    }

    fn of(graph: &Graph) -> Self {
        let mut moves = Direction::ALL.map(|_| Vec::new());
        let (mut kinds, mut starts, mut cuts) = (Numbering::default(), Numbering::default(), Vec::new());
        for &Edge { from, action, to } in &graph.edges {
            match graph.actions[action as usize] {
                Action::Step(direction, bills) => {
                    let [from, to, kind] = [from, to, number(&mut kinds, (direction, bills))]
                        .map(|index| u16::try_from(index).expect("the automaton has under 65,536 states"));
                    moves[direction as usize].push(Move { from, to, kind });
                }
                Action::Cut { pays } => cuts.push(Cut {
                    from: from as usize,
                    to: number(&mut starts, to as usize) as usize,
                    pays,
                }),
            }
        }
        let (kinds, starts) = (Vec::from_iter(kinds), Vec::from_iter(starts));
        Self { moves, kinds, cuts, starts, state_count: graph.state_count }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Edge {
    from: u32,
    action: u32,
    to: u32,
}

/// The automaton while it is being made. Its edges are sorted.
#[derive(Clone)]
struct Graph {
    actions: Numbering<Action>,
    edges: Vec<Edge>,
    state_count: usize,
}

/// The starts between runs. A test shows that other starts add no lap of an outline.
fn first_states() -> Numbering<State> {
    State::between_runs(Direction::Up, 0, -1).collect()
}

impl Graph {
    /// Adds all that these states lead to.
    fn reached(states: &mut Numbering<State>) -> Self {
        let (mut actions, mut edges, mut from) = (Numbering::default(), Vec::new(), 0);
        while let Some(&state) = states.get_index(from as usize) {
            for (action, to) in state.successors() {
                edges.push(Edge { from, action: number(&mut actions, action), to: number(states, to) });
            }
            from += 1;
        }
        Self { actions, edges, state_count: states.len() }
    }

    fn forwards(&self) -> Self {
        let mut graph = self.clone();
        graph.edges.retain(
            |edge| !matches!(self.actions[edge.action as usize], Action::Step(way, _) if way.is_backwards()),
        );
        graph
    }

    /// A smaller graph in which every closed path is still there, with the same actions.
    fn reduced(mut self) -> Self {
        self.drop_dead_ends();
        // Once for equal futures, and once for equal pasts.
        for _ in 0..2 {
            self.merge_equal_futures();
            self.reverse();
        }
        self.edges.sort_unstable();
        self
    }

    fn reverse(&mut self) {
        self.edges.iter_mut().for_each(|edge| std::mem::swap(&mut edge.from, &mut edge.to));
    }

    fn drop_dead_ends(&mut self) {
        let mut count_before = usize::MAX;
        while self.edges.len() < count_before {
            count_before = self.edges.len();
            let [mut is_left, mut is_entered] = [(); 2].map(|()| vec![false; self.state_count]);
            for edge in &self.edges {
                is_left[edge.from as usize] = true;
                is_entered[edge.to as usize] = true;
            }
            self.edges.retain(|edge| is_entered[edge.from as usize] && is_left[edge.to as usize]);
        }
    }

    /// Merging states loses no path, whichever are merged. With equal futures it adds none either.
    fn merge_equal_futures(&mut self) {
        self.edges.sort_unstable();
        let mut classes = vec![0; self.state_count];
        self.state_count = 0;
        loop {
            let (mut futures, mut finer) = (Numbering::default(), classes.clone());
            for edges in self.edges.chunk_by(|one, next| one.from == next.from) {
                let mut future =
                    Vec::from_iter(edges.iter().map(|edge| (edge.action, classes[edge.to as usize])));
                future.sort_unstable();
                future.dedup();
                finer[edges[0].from as usize] = number(&mut futures, future);
            }
            classes = finer;
            if std::mem::replace(&mut self.state_count, futures.len()) == futures.len() {
                break;
            }
        }
        for edge in &mut self.edges {
            (edge.from, edge.to) = (classes[edge.from as usize], classes[edge.to as usize]);
        }
        self.edges.sort_unstable();
        self.edges.dedup();
    }
}

fn number<T: Hash + Eq>(numbering: &mut Numbering<T>, item: T) -> u32 {
    numbering.insert_full(item).0 as u32
}

#[cfg(test)]
mod tests {
    use petgraph::graph::DiGraph;

    use super::*;

    #[test]
    fn other_starts_add_no_closed_path_through_a_cut() {
        let states = &mut first_states();
        let kept = Graph::reached(states).state_count as u32;
        for heading in Direction::ALL {
            for (vertical, rising) in
                (-4..4).flat_map(|vertical| (-3..3).map(move |rising| (vertical, rising)))
            {
                states.extend(State::between_runs(heading, vertical, rising));
            }
        }
        let all = Graph::reached(states);
        let graph = DiGraph::<(), ()>::from_edges(all.edges.iter().map(|edge| (edge.from, edge.to)));
        let mut component = vec![0; all.state_count];
        for (index, members) in petgraph::algo::kosaraju_scc(&graph).into_iter().enumerate() {
            members.into_iter().for_each(|state| component[state.index()] = index);
        }
        let is_cut = |edge: &&Edge| matches!(all.actions[edge.action as usize], Action::Cut { .. });
        let new_cuts = Vec::from_iter(all.edges.iter().filter(is_cut).filter(|edge| edge.from >= kept));
        assert!(!new_cuts.is_empty());
        assert!(new_cuts.iter().all(|edge| component[edge.from as usize] != component[edge.to as usize]));
    }
}
