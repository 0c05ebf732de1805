//! Bounds area plus score over all outlines of a frame, by a potential that each lap improves.

use super::automaton::Automaton;
use super::quarter::{Halt, Quarter};
use super::score::Score;
use crate::tetris::rules::frame::Frame;

// Stored evidence counts on these numbers and on the mean, so they are part of its format.
/// A value is raised to no less than this below the greatest, which leaves room in 16 bits.
const DEEPEST: i32 = 12_000;
/// A potential is also kept within this many defects and a cell of its row's greatest, so that it settles sooner.
const DEEPEST_IN_ROW: i32 = 6;

#[derive(Debug, Clone)]
pub(crate) struct Weights {
    /// What a cell of area counts for.
    pub(crate) unit: i32,
    /// For the word of vertical edges, and for that of horizontal ones.
    pub(crate) scores: [Score; 2],
}

/// The most area that the pieces of a connected packing in a frame can have, in units.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Room {
    /// For the skew alone.
    pub(crate) area: i64,
    /// What each 1 in the cost of other pieces adds.
    defect: i64,
    unit: i64,
}

impl Room {
    pub(crate) fn most_pieces(self, cost_of_others: u32) -> i64 {
        (self.area + self.defect * i64::from(cost_of_others)).div_euclid(4 * self.unit)
    }
}

#[derive(Debug)]
pub(crate) struct Laps {
    frame: Frame,
    unit: i32,
    defect: i32,
    /// The other two are the same, half a turn on.
    quarters: [Quarter; 2],
    /// A value for each row of the left side and each state after a cut. Any values give a true bound.
    potential: Vec<i32>,
    is_first: bool,
}

impl Laps {
    pub(crate) fn new(frame: Frame, Weights { unit, scores: [vertical, horizontal] }: &Weights) -> Self {
        let defect = vertical.defect().max(horizontal.defect());
        let quarters = [
            Quarter::new(frame, [vertical, horizontal], *unit, defect),
            Quarter::new(frame.transposed(), [horizontal, vertical], *unit, defect),
        ];
        let potential = vec![0; frame.height as usize * Automaton::for_frame(frame).starts.len()];
        Self { frame, unit: *unit, defect, quarters, potential, is_first: true }
    }

    /// The bound from the present potential. `spend` gets the work done, and says whether to stop.
    pub(crate) fn next(&mut self, spend: &mut dyn FnMut(u64) -> bool) -> Result<Room, Halt> {
        let mut image = self.potential.clone();
        for quarter in &self.quarters {
            let top = greatest(image.iter().copied());
            let starts = Vec::from_iter(image.iter().map(|value| (value - top).max(-DEEPEST) as i16));
            image = quarter.longest(&starts, spend)?.into_iter().map(|end| i32::from(end) + top).collect();
        }
        let half = greatest(image.iter().zip(&self.potential).map(|(after, before)| after - before));
        self.move_towards(&image);

        let Frame { width, height, extra_runs } = self.frame;
        let area = self.unit * width * height + 2 * half + (2 * extra_runs - 4) * self.defect;
        Ok(Room { area: area.into(), defect: self.defect.into(), unit: self.unit.into() })
    }

    /// Taking the mean of the potential and its image stops it from swinging between two outlines.
    fn move_towards(&mut self, image: &[i32]) {
        let (top, row) = (greatest(image.iter().copied()), Automaton::for_frame(self.frame).starts.len());
        for (image, potential) in image.chunks(row).zip(self.potential.chunks_mut(row)) {
            let row_floor = greatest(image.iter().copied()) - DEEPEST_IN_ROW * self.defect - self.unit;
            for (&after, before) in image.iter().zip(potential) {
                let after = (after.max(row_floor) - top).max(-DEEPEST);
                *before = if self.is_first { after } else { (after + *before).div_euclid(2) };
            }
        }
        self.is_first = false;
    }
}

fn greatest(values: impl Iterator<Item = i32>) -> i32 {
    values.max().expect("a frame has a row")
}
