//! The seam of a packing that takes most skews, and the bands of skews and I that go into it.

use crate::tetris::rules::shape::normalise;
use crate::tetris::{Piece, Shape};

/// The columns that one band adds.
pub(super) const BAND: i32 = 4;

/// A path between pieces from the top of a packing to its bottom.
pub(super) struct Seam {
    skew: Shape,
    /// Per row, the first column right of the path.
    cuts: Vec<i32>,
    /// The upper rows of the pairs of rows that skews fit.
    pub(super) pairs: Vec<i32>,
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
    pub(super) fn best(placed: &mut [Piece], skew: Shape) -> Option<Self> {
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
    pub(super) fn widen(&self, mut placed: Vec<Piece>, bands: i32, pairs: u32) -> Vec<Piece> {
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
    use crate::tetris::{Packing, Pieces};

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
