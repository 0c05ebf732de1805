//! The longest quarter of an outline: from just after an edge on the left side to just after the first on the top.
//!
//! A *layer* is the points with one x - y. A step forwards leads to the next layer and a step backwards to the one
//! before, so each further *pass* over the layers allows one more step backwards. Values are 16 bits wide, and sums
//! saturate. A sum that is too low is thereby raised, which no bound suffers from. One that is too high is an error.

use super::automaton::{Automaton, Direction, Move};
use super::labels::Bill;
use super::score::Score;
use crate::cpu::vectorised;
use crate::tetris::rules::frame::Frame;

const LANES: usize = 16;
type Lanes = [i16; LANES];
const UNREACHED: i16 = i16::MIN;
/// About this many moves of one set of lanes are a unit of work.
const MOVES_PER_WORK: u64 = 350;

/// What a quarter gains, in a box that is turned so that the quarter is at its top left.
#[derive(Debug)]
pub(super) struct Quarter {
    automaton: &'static Automaton,
    steps_back: usize,
    width: i32,
    height: i32,
    /// What a cell of area counts for.
    unit: i32,
    defect: i32,
    /// For each kind of step, what the vertical and the rising word pay on each of their diagonals.
    payments: Vec<[Vec<i32>; 2]>,
}

/// A value for each state at each point of a layer, by x. Rows lie end to end, with spare lanes at both ends.
#[derive(Debug, Default)]
struct Layer {
    first_x: i32,
    /// The sets of lanes in a row.
    chunks: usize,
    values: Vec<Lanes>,
    /// For each kind of step, its gain at each point of the layer that it leads to.
    gains: Vec<Lanes>,
}

/// Why a quarter has no result.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Halt {
    Stopped,
    Overflow,
}

impl Quarter {
    pub(super) fn new(frame: Frame, scores: [&Score; 2], unit: i32, defect: i32) -> Self {
        let Frame { width, height, extra_runs } = frame;
        let (automaton, steps_back) = (Automaton::for_frame(frame), extra_runs as usize);
        let cover = scores[0].cover().max(scores[1].cover());
        let amounts = |(_, bills): &(Direction, [Bill; 2])| {
            [0, 1].map(|role| {
                let payments = bills[role].iter().flatten();
                let amount = |diagonal| {
                    payments.clone().map(|it| it.amount(diagonal, scores[role], defect, cover)).sum()
                };
                (0..=width + height).map(amount).collect()
            })
        };
        Self {
            automaton,
            steps_back,
            width,
            height,
            unit,
            defect,
            payments: automaton.kinds.iter().map(amounts).collect(),
        }
    }

    /// The gain of a step from a point, unless the cell on its right is outside the box.
    pub(super) fn gain(&self, kind: usize, (x, y): (i32, i32)) -> Option<i32> {
        let direction = self.automaton.kinds[kind].0;
        let cell_x = x - i32::from(direction.is_backwards());
        let cell_y = y - i32::from(matches!(direction, Direction::Left | Direction::Up));
        ((0..self.width).contains(&cell_x) && (0..self.height).contains(&cell_y)).then(|| {
            let [vertical, rising] = &self.payments[kind];
            let paid = vertical[(x + y) as usize] + rising[(x - y + self.height) as usize];
            let area = self.unit * x * direction.offset().1;
            paid + area - if direction.is_backwards() { 2 * self.defect } else { 0 }
        })
    }

    /// From a value for each row of the left side and each start state, to the same for the next quarter.
    /// `spend` gets the work done, and says whether to stop.
    pub(super) fn longest(
        &self,
        starts: &[i16],
        spend: &mut dyn FnMut(u64) -> bool,
    ) -> Result<Vec<i16>, Halt> {
        let (last, steps_back) = ((self.width + self.height) as usize, self.steps_back);
        // The passes follow each other two layers apart, so only a few layers are in use at a time.
        let ring = (2 * steps_back + 2).clamp(3, last + 3);
        let mut layers = Vec::from_iter((0..ring).map(|_| Layer::default()));
        let mut ends = vec![UNREACHED; self.width as usize * self.automaton.starts.len()];
        self.open(&mut layers[0], 0, starts)?;
        for time in 0..=last + 2 * steps_back {
            if time < last {
                self.open(&mut layers[(time + 1) % ring], time + 1, starts)?;
            }
            for pass in (0..=steps_back).filter(|pass| (2 * pass..=2 * pass + last).contains(&time)) {
                let index = time - 2 * pass;
                let [before, own, after] = layers
                    .get_disjoint_mut([index + ring - 1, index, index + 1].map(|index| index % ring))
                    .expect("the ring has three layers or more");
                let before = (pass < steps_back && index > 0).then_some(before);
                let work = vectorised(
                    #[inline(always)]
                    || own.make_moves(self.automaton, before, (index < last).then_some(after)),
                )?;
                if pass == steps_back {
                    self.finish(own, index, &mut ends)?;
                }
                if spend(work) {
                    return Err(Halt::Stopped);
                }
            }
        }
        Ok(ends)
    }

    fn xs(&self, index: usize) -> std::ops::RangeInclusive<i32> {
        (index as i32 - self.height).max(0)..=(index as i32).min(self.width)
    }

    /// Makes a layer ready, with the values that start in it.
    fn open(&self, layer: &mut Layer, index: usize, starts: &[i16]) -> Result<(), Halt> {
        let xs = self.xs(index);
        layer.first_x = *xs.start();
        layer.chunks = xs.clone().count().div_ceil(LANES);
        layer.values.clear();
        layer.values.resize(self.automaton.state_count * layer.chunks + 3, [UNREACHED; LANES]);

        layer.gains.clear();
        layer.gains.resize(self.automaton.kinds.len() * layer.chunks, [UNREACHED; LANES]);
        for (kind, gains) in layer.gains.chunks_mut(layer.chunks).enumerate() {
            let direction = self.automaton.kinds[kind].0;
            let (right, down) = direction.offset();
            for (x, slot) in xs.clone().zip(gains.as_flattened_mut()) {
                let from = (x - right, x + self.height - index as i32 - down);
                let is_last_step = direction == Direction::Right && from.1 == 0;
                if let Some(gain) = self.gain(kind, from).filter(|_| !is_last_step) {
                    *slot = narrowed(gain)?;
                }
            }
        }

        if let Some(row) = (self.height as usize).checked_sub(index).filter(|_| index > 0) {
            let own = &starts[row * self.automaton.starts.len()..];
            for (&state, &value) in self.automaton.starts.iter().zip(own) {
                layer.values[1 + state * layer.chunks][0] = value;
            }
        }
        Ok(())
    }

    /// If the layer begins on the top side, takes the step along that and the cut.
    fn finish(&self, layer: &Layer, index: usize, ends: &mut [i16]) -> Result<(), Halt> {
        let x = index as i32 - self.height;
        if !(0..self.width).contains(&x) {
            return Ok(());
        }
        let gains =
            Vec::from_iter((0..self.automaton.kinds.len()).map(|kind| self.gain(kind, (x, 0)).unwrap_or(0)));
        let mut reached = vec![i32::from(UNREACHED); self.automaton.state_count];
        for step in &self.automaton.moves[Direction::Right as usize] {
            let value = i32::from(layer.values[1 + usize::from(step.from) * layer.chunks][0]);
            let best = &mut reached[usize::from(step.to)];
            *best = (*best).max(value + gains[usize::from(step.kind)]);
        }
        // A quarter turn takes this point to a row of the left side.
        let row = &mut ends[(self.width - 1 - x) as usize * self.automaton.starts.len()..];
        for cut in &self.automaton.cuts {
            row[cut.to] =
                row[cut.to].max(narrowed(reached[cut.from] + if cut.pays { self.defect } else { 0 })?);
        }
        Ok(())
    }
}

fn narrowed(value: i32) -> Result<i16, Halt> {
    i16::try_from(value.max(UNREACHED.into())).map_err(|_| Halt::Overflow)
}

impl Layer {
    /// Raises the values of the layers beside it. Returns the work.
    #[inline(always)]
    fn make_moves(
        &self,
        automaton: &Automaton,
        before: Option<&mut Self>,
        after: Option<&mut Self>,
    ) -> Result<u64, Halt> {
        if self.values.as_flattened().iter().fold(UNREACHED, |highest, &value| highest.max(value)) == i16::MAX
        {
            return Err(Halt::Overflow);
        }
        let mut count = 0;
        let targets =
            [(before, [Direction::Down, Direction::Left]), (after, [Direction::Right, Direction::Up])];
        for (target, directions) in targets {
            let Some(target) = target else { continue };
            for direction in directions {
                let moves = &automaton.moves[direction as usize];
                let shift = target.first_x - direction.offset().0 - self.first_x;
                // The usual sizes get loops of a fixed length.
                match target.chunks {
                    1 => target.take_moves(self, moves, shift, 1),
                    2 => target.take_moves(self, moves, shift, 2),
                    3 => target.take_moves(self, moves, shift, 3),
                    chunks => target.take_moves(self, moves, shift, chunks),
                }
                count += moves.len() * target.chunks;
            }
        }
        Ok(count as u64 / MOVES_PER_WORK)
    }

    /// Raises its values by moves from a layer whose points lie `shift` lanes further on.
    #[inline(always)]
    fn take_moves(&mut self, source: &Self, moves: &[Move], shift: i32, chunks: usize) {
        // A lane that is read from past the end of a row has the gain `UNREACHED`, and at worst raises a value.
        let source_values =
            source.values.as_flattened()[(LANES as i32 + shift) as usize..].as_chunks::<LANES>().0;
        let (values, gains) = (&mut self.values[1..], &self.gains[..]);
        for step in moves {
            let row = &mut values[usize::from(step.to) * chunks..][..chunks];
            let from = &source_values[usize::from(step.from) * source.chunks..][..chunks];
            let gains = &gains[usize::from(step.kind) * chunks..][..chunks];
            for ((best, from), gain) in row.iter_mut().zip(from).zip(gains) {
                *best = std::array::from_fn(|lane| best[lane].max(from[lane].saturating_add(gain[lane])));
            }
        }
    }
}
