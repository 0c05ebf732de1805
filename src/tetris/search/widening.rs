//! S or Z with many I: a beam fills a narrow box, which is then cut along a seam and widened.
//!
//! Four more columns take an I in any row, and two skews in any two rows whose cuts are one apart. The best seam has
//! a larger share of skews than a beam can place, so the narrow box is left with an easy mixture.

use rand::{RngExt, SeedableRng};

use super::sampling::{log_uniform, random_frame, random_params};
use super::{easing, fill, trimming};
use crate::generate::Rng;
use crate::run::{Context, Method, Step};
use crate::tetris::prove::counting::is_open;
use crate::tetris::rules::frame::Frame;
use crate::tetris::rules::shape::normalise;
use crate::tetris::{Piece, Pieces, Shape};

/// The columns that one band adds.
const BAND: i32 = 4;
/// With fewer pieces, the beams do as well on the whole box.
const MIN_PIECES: u32 = 100;
/// A narrower box leaves the seam no room to wander.
const MIN_WIDTH: i32 = 10;
/// The shares of skews that the narrow box is tried with. A beam fails above them, and the seam below.
const SKEW_SHARES: std::ops::Range<f64> = 0.36..0.58;
/// A beam's share of the work so far.
const ATTEMPT_SHARE: f32 = 0.08;

/// Whether I and one skew shape are both plentiful.
pub(crate) fn suits(pieces: &Pieces) -> bool {
    let skew = easing::awkward(pieces);
    pieces.total() >= MIN_PIECES
        && skew.is_skew()
        && [skew, Shape::I].iter().all(|&shape| 4 * pieces.count(shape) >= pieces.total())
}

pub(crate) struct Widening {
    rng: Rng,
    spent: u64,
}

impl Widening {
    pub(crate) fn new(seed: u64) -> Self {
        Self { rng: Rng::seed_from_u64(seed), spent: 0 }
    }

    fn attempt(&mut self, context: &Context<Pieces>) -> Option<()> {
        let (pieces, rng) = (context.case(), &mut self.rng);
        let [lower, best] = [context.lower_bound(), context.objective()?].map(|value| (value / 2) as i32);
        let semiperimeter = lower - 1 + log_uniform(rng, 1.0, (best - lower + 1) as f32) as i32;
        let wide = random_frame(pieces, semiperimeter, rng)?;
        let most_bands = Some((wide.width - MIN_WIDTH) / BAND).filter(|&most| most > 0)?;
        let bands = rng.random_range((most_bands + 1) / 2..=most_bands);
        let narrow = Frame { width: wide.width - BAND * bands, ..wide };

        let skew = easing::awkward(pieces);
        let in_bands = (bands * wide.height) as u32;
        let in_narrow = f64::from(pieces.total().checked_sub(in_bands)?) * rng.random_range(SKEW_SHARES);
        let pairs = pieces.count(skew).checked_sub(in_narrow as u32)? / 2;
        let mut counts = pieces.counts();
        counts[skew as usize] -= 2 * pairs;
        counts[Shape::I as usize] =
            counts[Shape::I as usize].checked_sub(in_bands.checked_sub(2 * pairs)?)?;
        let rest = Pieces::new(counts).ok().filter(|rest| is_open(narrow, rest))?;

        let (params, work) = (random_params(&rest, narrow, rng), ATTEMPT_SHARE * self.spent as f32);
        let filled = fill::fill(&rest, &params, &[], work, rng, context.budget);
        let mut placed = filled.is_complete.then_some(filled.placed)?;
        let seam = Seam::best(&mut placed, skew)?;
        context.budget.spend(u64::from(rest.total()));
        let widened =
            (seam.pairs.len() as u32 * bands as u32 >= pairs).then(|| seam.widen(placed, bands, pairs))?;
        context.offer(trimming::to_counts(pieces, &widened, context.budget), "widening");
        Some(())
    }
}

impl Method<Pieces> for Widening {
    fn step(&mut self, context: &Context<Pieces>) -> Step {
        self.attempt(context);
        self.spent += context.budget.spent() + 1;
        let gap = context.objective().map_or(0, |objective| objective - context.lower_bound());
        // One success mostly closes the whole gap.
        Step::Continue { weight: 1.0 + gap as f64 / 6.0 }
    }
}

/// A path between pieces from the top of a packing to its bottom.
struct Seam {
    skew: Shape,
    /// Per row, the first column right of the path.
    cuts: Vec<i32>,
    /// The upper rows of the pairs of rows that skews fit.
    pairs: Vec<i32>,
}

/// The best path from the top down to a cut.
#[derive(Clone, Copy)]
struct Path {
    pairs: u32,
    cut_above: i32,
    /// Whether its last two rows are a pair.
    ends_pair: bool,
}

impl Seam {
    /// The seam with most pairs, if there is any seam. The pieces are moved to the origin.
    fn best(placed: &mut [Piece], skew: Shape) -> Option<Self> {
        let (width, height) = normalise(placed);
        let mut owners = vec![vec![None; width as usize]; height as usize];
        for (number, piece) in placed.iter().enumerate() {
            for (x, y) in piece.cells() {
                owners[y as usize][x as usize] = Some(number);
            }
        }
        let owner = |x: i32, y: i32| *owners[y as usize].get(x as usize)?;
        let is_cut = |x, y| owner(x - 1, y) != owner(x, y);
        // The path may run between two rows, but not through a piece or along an empty cell.
        let is_border = |x, y| owner(x, y - 1).zip(owner(x, y)).is_some_and(|(upper, lower)| upper != lower);
        let slant = if skew == Shape::Z { 1 } else { -1 };

        // Per row and cut, the best path that leaves the row unpaired, and the best of all.
        let mut paths: Vec<Vec<[Option<Path>; 2]>> = Vec::new();
        for y in 0..height {
            let reach = |x: i32| {
                let Some(above) = paths.last() else {
                    return [Some(Path { pairs: 0, cut_above: x, ends_pair: false }); 2];
                };
                let leftwards = (0..x).rev().take_while(|&from| is_border(from, y));
                let rightwards = (x + 1..=width).take_while(|&from| is_border(from - 1, y));
                let linked = leftwards.chain(rightwards).chain([x]);
                let go_on = |cut_above: i32, ends_pair: bool| {
                    let before = above[cut_above as usize][usize::from(!ends_pair)]?;
                    Some(Path { pairs: before.pairs + u32::from(ends_pair), cut_above, ends_pair })
                };
                let unpaired =
                    linked.clone().filter_map(|from| go_on(from, false)).max_by_key(|path| path.pairs);
                let paired = linked.filter(|&from| from + slant == x).find_map(|from| go_on(from, true));
                [unpaired, unpaired.into_iter().chain(paired).max_by_key(|path| path.pairs)]
            };
            paths.push((0..=width).map(|x| if is_cut(x, y) { reach(x) } else { [None; 2] }).collect());
        }
        Self::traced(&paths, skew)
    }

    fn traced(paths: &[Vec<[Option<Path>; 2]>], skew: Shape) -> Option<Self> {
        let mut seam = Self { skew, cuts: Vec::new(), pairs: Vec::new() };
        let ends = paths.last().into_iter().flatten().zip(0..);
        let (_, mut cut) = ends.filter_map(|(ends, x)| Some((ends[1]?.pairs, x))).max()?;
        let mut may_end_pair = true;
        for (y, row) in paths.iter().enumerate().rev() {
            let path = row[cut as usize][usize::from(may_end_pair)].expect("a path goes on from a path");
            seam.cuts.push(cut);
            seam.pairs.extend(path.ends_pair.then_some(y as i32 - 1));
            (cut, may_end_pair) = (path.cut_above, !path.ends_pair);
        }
        seam.cuts.reverse();
        Some(seam)
    }

    /// Puts in the bands, with skews in this many pairs of rows in all.
    fn widen(&self, mut placed: Vec<Piece>, bands: i32, pairs: u32) -> Vec<Piece> {
        for piece in &mut placed {
            let (x, y) = piece.cells()[0];
            if x >= self.cuts[y as usize] {
                *piece = piece.shifted((BAND * bands, 0));
            }
        }
        let mut pairs_left = pairs as usize;
        for shift in (0..bands).map(|band| BAND * band) {
            let paired = &self.pairs[..pairs_left.min(self.pairs.len())];
            pairs_left -= paired.len();
            for (y, &cut) in (0..).zip(&self.cuts) {
                if paired.contains(&y) {
                    let left = cut.min(self.cuts[y as usize + 1]) + shift;
                    placed.extend([left, left + 2].map(|x| self.skew.lying_at((x, y))));
                } else if !paired.contains(&(y - 1)) {
                    placed.push(Shape::I.lying_at((cut + shift, y)));
                }
            }
        }
        placed
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Problem;
    use crate::tetris::Packing;

    #[test]
    fn a_band_takes_skews_where_the_cuts_slant_and_bars_elsewhere() {
        let mut placed =
            vec![Shape::S.lying_at((0, 0)), Shape::S.lying_at((2, 0)), Shape::I.lying_at((0, 2))];
        let seam = Seam::best(&mut placed, Shape::S).unwrap();
        assert_eq!(seam.pairs, [0]);
        let widened = Packing::of_pieces(seam.widen(placed, 2, 1));
        assert_eq!(Pieces::new([5, 0, 0, 0, 4, 0, 0]).unwrap().check(&widened), Ok(32));
    }

    #[test]
    fn no_seam_runs_along_an_empty_cell() {
        let mut placed = [Shape::O.lying_at((1, 0)), Shape::I.lying_at((0, 2))];
        assert!(Seam::best(&mut placed, Shape::S).is_none());
    }
}
