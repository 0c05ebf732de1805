//! Weights for the boundary words. Any would be sound, and these make the bound about as low as it goes.
//!
//! A line of `weights.txt` has the sum of a box's sides, the cost that it was tuned for, and the halves of both words'
//! f and e in 64ths of a cell. docs/boundary-words.md says how they were found.

use std::convert::Infallible;
use std::sync::LazyLock;

use crate::tetris::rules::frame::Frame;
use crate::tetris::verify::words::{MAX_UNIT, Score, Weights};

/// Sums grow with the square of the sides. Past this many, a smaller unit keeps them within 16 bits.
const SIDES_AT_MAX_UNIT: i32 = 80;

#[derive(Debug)]
pub(super) struct Tuned {
    pub(super) sides: i32,
    pub(super) cost: i32,
    halves: Vec<i32>,
}

static TUNED: LazyLock<Vec<Tuned>> = LazyLock::new(|| {
    let of_line =
        |numbers: Vec<i32>| Tuned { sides: numbers[0], cost: numbers[1], halves: numbers[2..].into() };
    super::table::rows(include_str!("weights.txt")).map(of_line).collect()
});

impl Tuned {
    /// An extra run costs 2. The weights depend more on the cost's share of the sides than on the size.
    pub(super) fn nearest(frame: Frame, cost_of_others: u32) -> &'static Self {
        let (sides, cost) = (frame.width + frame.height, 2 * frame.extra_runs + cost_of_others as i32);
        let distance = |tuned: &&Self| {
            let between_costs = (tuned.cost * sides - cost * tuned.sides).abs();
            4 * between_costs + (tuned.sides - sides).abs() * sides
        };
        TUNED.iter().min_by_key(distance).expect("there are weights")
    }

    /// Stretched to the frame's letters, and grown in proportion.
    pub(super) fn scaled_to(&self, frame: Frame) -> Weights {
        let sides = frame.width + frame.height;
        let unit = (MAX_UNIT * SIDES_AT_MAX_UNIT.pow(2) / sides.pow(2)).min(MAX_UNIT);
        let stretch = f64::from(sides) / f64::from(self.sides);
        let scale = stretch * f64::from(unit) / f64::from(MAX_UNIT);
        // The first f belongs to the middle of a diagonal, and the first e to its end.
        let resampled = |own: &[i32], count: i32, first: f64| {
            let weight = |index| interpolated(own, (f64::from(index) + first) / stretch - first);
            Vec::from_iter((0..count).map(|index| (scale * weight(index)).round() as i32))
        };
        let score = |own: &[i32]| {
            let (f, e) = own.split_at(self.sides as usize / 2);
            let mut halves =
                resampled(f, sides / 2, 0.5).into_iter().chain(resampled(e, (sides - 1) / 2, 1.0));
            let Ok(score) =
                Score::from_halves::<Infallible>(sides as usize, || Ok(halves.next().unwrap_or(0)));
            score
        };
        let (vertical, horizontal) = self.halves.split_at(self.halves.len() / 2);
        Weights { unit, scores: [score(vertical), score(horizontal)] }
    }
}

fn interpolated(values: &[i32], at: f64) -> f64 {
    let at = at.clamp(0.0, (values.len() - 1) as f64);
    let [below, above] = [at.floor(), at.ceil()].map(|index| f64::from(values[index as usize]));
    below + (above - below) * at.fract()
}
