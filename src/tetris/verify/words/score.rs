//! The score of a boundary word, and its defect: how much one step of cancelling can change it.

/// A run's value may lie outside the letters. All such points score alike, so this many stand for them on each side.
const MARGIN: i32 = 4;

/// The value of a run of letters.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Value {
    Point(i32),
    /// The sign of a shift: 1 if it rises, -1 if it falls, and 0 for a zero run.
    Shift(i32),
}

impl Value {
    fn inverse(self) -> Self {
        match self {
            Self::Point(_) => self,
            Self::Shift(trend) => Self::Shift(-trend),
        }
    }
}

/// The weights of one word: f for each letter, and e for each letter with the next.
#[derive(Debug, Clone)]
pub(crate) struct Score {
    f: Vec<i32>,
    e: Vec<i32>,
}

impl Score {
    /// `next` gives the first half of f and then the first half of e. The second halves are their mirror images with
    /// the other sign, so that a mirrored word has the same score.
    pub(crate) fn from_halves<E>(
        letters: usize,
        mut next: impl FnMut() -> Result<i32, E>,
    ) -> Result<Self, E> {
        let mut mirrored = |count: usize| {
            let mut weights = vec![0; count];
            for at in 0..count / 2 {
                weights[at] = next()?;
                weights[count - 1 - at] = -weights[at];
            }
            Ok(weights)
        };
        Ok(Self { f: mirrored(letters)?, e: mirrored(letters - 1)? })
    }

    /// What [`Self::from_halves`] takes.
    pub(crate) fn halves(&self) -> impl Iterator<Item = i32> {
        [&self.f, &self.e].into_iter().flat_map(|weights| &weights[..weights.len() / 2]).copied()
    }

    pub(super) fn f(&self, letter: i32) -> i32 {
        weight_at(&self.f, letter)
    }

    pub(super) fn e(&self, lesser_letter: i32) -> i32 {
        weight_at(&self.e, lesser_letter)
    }

    /// Φ: what two neighbouring runs add to the score.
    pub(super) fn of_neighbours(&self, first: Value, second: Value) -> i32 {
        match (first, second) {
            (Value::Point(x), Value::Point(y)) => {
                let near = if x.abs_diff(y) == 1 { self.e(x.min(y)) } else { 0 };
                (y - x).signum() * (self.f(x) + self.f(y) + near)
            }
            (Value::Point(x), Value::Shift(trend)) | (Value::Shift(trend), Value::Point(x)) => {
                trend * self.f(x)
            }
            (Value::Shift(_), Value::Shift(_)) => 0,
        }
    }

    fn values(&self) -> Vec<Value> {
        let points = (-MARGIN..self.f.len() as i32 + MARGIN).map(Value::Point);
        points.chain([1, -1, 0].map(Value::Shift)).collect()
    }

    fn greatest_term(&self) -> i32 {
        let values = &self.values();
        max_of(values.iter().flat_map(|&x| values.iter().map(move |&y| self.of_neighbours(x, y).abs())))
    }

    /// K: enough for any one term, or for the share of a term that a run's neighbour does not pay.
    pub(super) fn cover(&self) -> i32 {
        let greatest = |weights: &[i32]| max_of(weights.iter().map(|weight| weight.abs()));
        self.greatest_term().max(greatest(&self.f) + greatest(&self.e))
    }

    /// D: the greatest sum of three legs round runs whose product is zero, and at least twice any term.
    pub(super) fn defect(&self) -> i32 {
        let values = self.values();
        let terms = |term: &dyn Fn(Value, Value) -> i32| -> Vec<Vec<i32>> {
            values.iter().map(|&end| values.iter().map(|&middle| term(end, middle)).collect()).collect()
        };
        let inwards = terms(&|x, c| self.of_neighbours(x, c));
        let outwards = terms(&|y, c| self.of_neighbours(c.inverse(), y));
        let leg = |x: usize, y: usize| max_of(inwards[x].iter().zip(&outwards[y]).map(|(a, b)| a + b));
        let round = |x, y, z| leg(x, y) + leg(y, z) + leg(z, x);

        // Up to a turn, the three runs are two points of one parity and a shift, or else three shifts.
        let points = values.len() - 3;
        let (rising, falling) = (points, points + 1);
        let mut defect = 2 * self.greatest_term();
        for lesser in 0..points {
            for greater in (lesser + 2..points).step_by(2) {
                defect = defect.max(round(lesser, greater, falling)).max(round(greater, lesser, rising));
            }
        }
        defect.max(round(rising, rising, falling)).max(round(falling, falling, rising))
    }
}

fn weight_at(weights: &[i32], at: i32) -> i32 {
    usize::try_from(at).ok().and_then(|at| weights.get(at)).copied().unwrap_or(0)
}

/// No maximum here is below 0, as the zero run is among the values.
fn max_of(numbers: impl Iterator<Item = i32>) -> i32 {
    numbers.fold(0, i32::max)
}
