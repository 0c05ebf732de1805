//! The schedule for using up each shape, and the cost of straying from it.

use serde::{Deserialize, Serialize};

/// A number per shape, padded to a width that vector instructions like.
pub(crate) type PerShape = [f32; 8];

/// How a beam spends its pieces.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(crate) struct UsageSchedule {
    /// Per shape, how fast it is used up compared with the others.
    pub(crate) rates: [f32; 7],
    /// The cost of being one piece off schedule.
    pub(crate) weight: f32,
    /// How much less that costs for a shape of which many are left.
    pub(crate) tolerance: f32,
}

/// What should be left when some number of pieces is.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Target {
    counts: PerShape,
    weights: PerShape,
}

impl UsageSchedule {
    /// The targets, by the number of pieces left.
    pub(crate) fn targets(&self, mut counts: PerShape) -> Vec<Target> {
        let total = counts.iter().sum::<f32>() as usize;
        let mut targets = Vec::with_capacity(total + 1);
        for _ in 0..=total {
            targets.push(Target {
                counts,
                weights: counts.map(|count| self.weight / (1.0 + self.tolerance * count)),
            });
            let pull: f32 = counts.iter().zip(self.rates).map(|(count, rates)| count * rates).sum();
            counts
                .iter_mut()
                .zip(self.rates)
                .for_each(|(count, rates)| *count *= (1.0 - rates / pull.max(f32::EPSILON)).max(0.0));
        }
        targets.reverse();
        targets
    }
}

impl Target {
    /// Per shape, the cost against this target after one of it is taken from `remaining`.
    #[inline(always)]
    pub(crate) fn costs_after_taking(&self, remaining: &PerShape) -> PerShape {
        let surplus: PerShape = std::array::from_fn(|shape| remaining[shape] - self.counts[shape]);
        let squares: PerShape =
            std::array::from_fn(|shape| surplus[shape] * surplus[shape] * self.weights[shape]);
        let halves: [f32; 4] = std::array::from_fn(|shape| squares[shape] + squares[shape + 4]);
        let total = (halves[0] + halves[2]) + (halves[1] + halves[3]);
        std::array::from_fn(|shape| total + self.weights[shape] * (1.0 - 2.0 * surplus[shape]))
    }
}
