//! Local search that brings a loose packing to the right counts, by SAT on one window at a time.
//!
//! A step lowers the count of a shape of which there are too many, and lets no other pass its limit. The area
//! stays covered, so once no shape has too many, none has too few.

use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::engine::EngineKind;
use crate::generate::Rng;
use crate::run::{Context, Question, Reply};
use crate::tetris::models::symmetric::{Fate, Refill};
use crate::tetris::rules::frame::Frame;
use crate::tetris::rules::shape::counts_of;
use crate::tetris::rules::symmetry::Symmetry;
use crate::tetris::{Cell, Piece, Pieces, Shape};

const WINDOW_ALLOWANCE: u64 = 60_000;
/// A window's cells, not counting their copies. It grows if it is refuted, and shrinks if it is too hard.
const WINDOW_CELLS: std::ops::RangeInclusive<f32> = 40.0..=500.0;
/// How often a step asks for no gain, only to reach another packing.
const SIDESTEP_CHANCE: f64 = 0.15;
/// After this many steps without a gain, the packing gives up half its symmetry.
const MAX_FAILURES: u32 = 16;

pub(super) struct Mending {
    pub(super) symmetry: Symmetry,
    pub(super) placed: Vec<Piece>,
    window_cells: f32,
    /// How many orbits the next step asks to be rid of.
    ambition: i32,
    /// The steps since the latest gain.
    failures: u32,
}

impl Mending {
    pub(super) fn new(symmetry: Symmetry, placed: Vec<Piece>) -> Self {
        Self { symmetry, placed, window_cells: 160.0, ambition: 1, failures: 0 }
    }

    /// How many pieces are too many.
    pub(super) fn surplus(&self, pieces: &Pieces) -> u32 {
        counts_of(&self.placed)
            .iter()
            .zip(pieces.counts())
            .map(|(own, limit)| own.saturating_sub(limit))
            .sum()
    }

    /// Refills one window.
    pub(super) fn step(&mut self, context: &Context<Pieces>, rng: &mut Rng) {
        let (pieces, counts) = (context.case(), counts_of(&self.placed));
        let fold = self.symmetry.fold;
        let has_orbit_too_many = |&shape: &Shape| counts[shape as usize] >= pieces.count(shape) + fold as u32;
        let lowered = pieces.shapes().filter(has_orbit_too_many).collect::<Vec<_>>().choose(rng).copied();
        let Some(lowered) = lowered.filter(|_| fold == 1 || self.failures < MAX_FAILURES) else {
            self.failures = 0;
            self.symmetry.fold = (fold / 2).max(1);
            return;
        };
        let mut limits = Shape::ALL.map(|shape| counts[shape as usize].max(pieces.count(shape)) as i32);
        let is_sidestep = rng.random_bool(SIDESTEP_CHANCE);
        let too_many = limits[lowered as usize] - pieces.count(lowered) as i32;
        limits[lowered as usize] -= if is_sidestep { 0 } else { fold * self.ambition.min(too_many / fold) };

        let (kept, refill) = self.free(&self.window(rng), limits, pieces);
        let is_possible = refill.most_pieces.iter().flatten().all(|&most| most >= 0);
        let mut question = Question::new(refill.subproblem("window"), EngineKind::Sat, WINDOW_ALLOWANCE);
        context.budget.spend(self.placed.len() as u64);
        let reply = is_possible.then(|| context.ask(&mut question));
        let mut growth = if matches!(reply, Some(Reply::Undecided)) { 0.9 } else { 1.1 };
        if let (Some(Reply::Solved(values)), Some(encoding)) = (reply, question.encoding()) {
            self.placed = [kept, encoding.decoder.chosen(&values)].concat();
            self.ambition += i32::from(!is_sidestep);
            self.failures *= u32::from(is_sidestep);
            growth = 1.0;
        } else {
            self.ambition = (self.ambition / 2).max(1);
            self.failures += 1;
        }
        self.window_cells = (self.window_cells * growth).clamp(*WINDOW_CELLS.start(), *WINDOW_CELLS.end());
    }

    /// Per leader, whether it is in a random rectangle or band.
    fn window(&self, rng: &mut Rng) -> Vec<bool> {
        let frame = self.symmetry.frame;
        let mut cells: Vec<Cell> = frame.cells().collect();
        let size = (self.window_cells * rng.random_range(0.6..1.4)) as usize;
        let size = size.min(cells.len() / self.symmetry.fold as usize * 3 / 4);
        cells.sort_by_cached_key(random_distance(frame, rng));
        let mut is_inside = vec![false; cells.len()];
        let leaders = cells.into_iter().map(|cell| self.symmetry.leader(cell));
        leaders.filter(|&leader| !std::mem::replace(&mut is_inside[leader], true)).take(size).for_each(drop);
        is_inside
    }

    /// The pieces that stay, and the model of the rest, in which no shape passes its limit in all.
    fn free(&self, window: &[bool], limits: [i32; 7], pieces: &Pieces) -> (Vec<Piece>, Refill) {
        let Self { symmetry, ref placed, .. } = *self;
        let is_inside = |cell| window[symmetry.leader(cell)];
        let fate = |cell| if is_inside(cell) { Fate::Either } else { Fate::Empty };
        let mut fates: Vec<Fate> = symmetry.frame.cells().map(fate).collect();
        let mut kept = Vec::new();
        for &piece in placed {
            let is_freed = piece.cells().into_iter().any(is_inside);
            for cell in piece.cells() {
                fates[symmetry.frame.index(cell)] = if is_freed { Fate::Either } else { Fate::Kept };
            }
            kept.extend((!is_freed).then_some(piece));
        }
        let is_free = |piece: &Piece| {
            piece.cells().iter().all(|&cell| fates[symmetry.frame.index(cell)] == Fate::Either)
        };
        let candidates = symmetry.frame.placements(pieces).filter(is_free).collect();
        let kept_counts = counts_of(&kept);
        let most_pieces = std::array::from_fn(|shape| Some(limits[shape] - kept_counts[shape] as i32));
        (
            kept,
            Refill { symmetry, fates, candidates, most_pieces, most_empties: symmetry.frame.slack(pieces) },
        )
    }
}

/// The distance from a random point, or from a random line and perhaps from the box's edge too.
fn random_distance(frame: Frame, rng: &mut Rng) -> impl Fn(&Cell) -> i32 + use<> {
    let (left, top) = (rng.random_range(0..frame.width), rng.random_range(0..frame.height));
    let normal = rng.random_bool(0.5).then(|| [(1, 0), (0, 1), (1, 1), (1, -1)][rng.random_range(0..4)]);
    let takes_edge = rng.random_ratio(1, 3);
    let (across, down) = [(3, 5), (1, 1), (5, 3)][rng.random_range(0..3)];
    move |&(x, y)| {
        let Some(normal) = normal else { return (across * (x - left).abs()).max(down * (y - top).abs()) };
        let from_line = (normal.0 * (x - left) + normal.1 * (y - top)).abs();
        let from_edge = x.min(y).min(frame.width - 1 - x).min(frame.height - 1 - y);
        if takes_edge { from_line.min(2 * from_edge + 1) } else { from_line }
    }
}
