//! Band annealing. It keeps a packing with free counts in a box that is one line too small for the best answer, and
//! tiles long bands of it again and again, with noise. Empty cells cost, so the packing presses into the corners.
//!
//! A *cooling* lowers the noise from hot to cold. Each round is one cooling, and they grow longer.

mod band;
mod board;
mod dp;
mod params;
mod retile;
mod selection;
mod sites;
mod view;
mod walk;

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::trimming;
use crate::generate::{Rng, seeded};
use crate::run::{Context, Method, Step};
use crate::tetris::{Packing, Pieces, Shape};
use board::Board;
use params::PARAMS;
use walk::Walk;

pub(crate) const NAME: &str = "annealing";
/// The work of one step.
const SLICE: u64 = 8000;
/// Semiperimeters, over the root of the number of pieces: that of the first empty box, and the most that any mixture needs.
const USUAL_SIDES: f64 = 4.32;
const MOST_SIDES: f64 = 4.7;

/// A walk at its best moment.
#[derive(Debug, Clone, Serialize, Deserialize)]
struct Peak {
    walk: Walk,
    merit: f64,
}

/// What a walk has started from. An answer is the better start for S or Z nearly alone, and an empty box for the rest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
enum Origin {
    Answer,
    EmptyBox,
}

#[derive(Debug, Serialize, Deserialize)]
struct Cooling {
    origin: Origin,
    walk: Walk,
    peak: Option<Peak>,
    spent: u64,
    allowance: u64,
}

/// All that a bookmark keeps.
#[derive(Debug, Default, Serialize, Deserialize)]
struct Rounds {
    /// The work of those that are over.
    spent: u64,
    /// The best walk of each origin.
    elite: [Option<Peak>; 2],
    cooling: Option<Cooling>,
}

#[derive(Debug)]
pub(crate) struct Annealing {
    rng: Rng,
    rounds: Rounds,
}

/// The semiperimeters that would be a gain, and are not ruled out.
fn wanted_sides(context: &Context<Pieces>) -> Option<(i32, i32)> {
    let [lower, best] = [context.lower_bound(), context.objective().unwrap_or(2 * context.lower_bound())]
        .map(|perimeter| (perimeter / 2) as i32);
    (lower < best).then_some((lower, best - 1))
}

impl Annealing {
    pub(crate) fn new(seed: u64) -> Self {
        Self { rng: seeded(seed), rounds: Rounds::default() }
    }

    /// Each origin gets a first round. After that the one with the better elite gets most.
    fn next_origin(&mut self) -> Origin {
        match &self.rounds.elite {
            [None, _] => Origin::Answer,
            [_, None] => Origin::EmptyBox,
            [Some(of_answer), Some(of_empty)] => {
                let (lead, least) = (of_empty.merit - of_answer.merit, PARAMS.least_origin_chance);
                let chance = (1.0 / (1.0 + (-lead).exp())).clamp(least, 1.0 - least);
                if self.rng.random_bool(chance) { Origin::Answer } else { Origin::EmptyBox }
            }
        }
    }

    fn start_round(&mut self, context: &Context<Pieces>) -> Option<Cooling> {
        let origin = self.next_origin();
        let (pieces, rng) = (context.case(), &mut self.rng);
        let (least, most) = wanted_sides(context)?;
        let total = f64::from(pieces.total());
        let spread = rng.random_range(-PARAMS.cooling_spread..=PARAMS.cooling_spread).exp();
        let mut allowance =
            (PARAMS.cooling_share * self.rounds.spent as f64 * spread).max(PARAMS.first_cooling * total);
        let elite = self.rounds.elite[origin as usize].as_ref();
        let aim = elite.map_or(USUAL_SIDES * total.sqrt(), |elite| {
            let needed = (elite.merit - PARAMS.ambition).min(MOST_SIDES * total.sqrt()).ceil();
            needed + f64::from(rng.random_bool(PARAMS.roomy_chance))
        });
        let mut sides = (aim as i32).clamp(least, most);
        let restart_chance =
            if origin == Origin::Answer { PARAMS.answer_restart_chance } else { PARAMS.empty_restart_chance };
        let mut walk = match (
            elite.filter(|_| !rng.random_bool(restart_chance)),
            context.answer().filter(|_| origin == Origin::Answer),
        ) {
            (Some(elite), _) => {
                let mut walk = elite.walk.clone();
                if rng.random_bool(PARAMS.move_chance) {
                    context.budget.spend(walk.resize(sides + 1, pieces, rng));
                }
                walk
            }
            (None, Some(answer)) => {
                sides = most;
                Walk::on(Board::around(answer.answer().pieces()), pieces)
            }
            (None, None) => {
                allowance = allowance.max(PARAMS.cooling_from_empty * total);
                Walk::on(empty_box(sides, pieces, rng), pieces)
            }
        };
        context.budget.spend(walk.resize(sides, pieces, rng));
        Some(Cooling { origin, walk, peak: None, spent: 0, allowance: allowance as u64 })
    }

    /// Goes on with a cooling for a slice, or to its end.
    fn cool(&mut self, cooling: &mut Cooling, context: &Context<Pieces>) -> Option<()> {
        let (pieces, slice) = (context.case(), context.budget.part(SLICE));
        let (mut least, mut most) = wanted_sides(context)?;
        while cooling.spent < cooling.allowance && !slice.is_exhausted() {
            let sides = cooling.walk.board.sides();
            if !(least..=most).contains(&sides) {
                slice.spend(cooling.walk.resize(sides.clamp(least, most), pieces, &mut self.rng));
                cooling.peak = None;
            }
            let progress = cooling.spent as f64 / cooling.allowance as f64;
            let temperature = PARAMS.hot + (PARAMS.cold - PARAMS.hot) * progress;
            let mut work = cooling.walk.step(pieces, temperature, &mut self.rng);
            let merit = cooling.walk.merit(pieces);
            if cooling.peak.as_ref().is_none_or(|peak| merit <= peak.merit) {
                cooling.peak = Some(Peak { walk: cooling.walk.clone(), merit });
            }
            if cooling.walk.has_enough(pieces) {
                let packing =
                    Packing::of_pieces(trimming::without_surplus(pieces, &cooling.walk.board.pieces()));
                work += u64::from(pieces.total());
                if packing.perimeter() <= 2 * most as u64 {
                    context.offer(packing, NAME);
                    (least, most) = wanted_sides(context)?;
                }
            }
            cooling.spent += work;
            slice.spend(work);
        }
        Some(())
    }

    fn finish_round(&mut self, Cooling { origin, peak, spent, .. }: Cooling, context: &Context<Pieces>) {
        self.rounds.spent += spent;
        let Some(peak) = peak else { return };
        // What is missing can go on the outside, which is a gain while the best answer is poor.
        if wanted_sides(context).is_some_and(|(_, most)| peak.merit + 1.0 < f64::from(most)) {
            context
                .offer(trimming::to_counts(context.case(), &peak.walk.board.pieces(), context.budget), NAME);
        }
        let elite = &mut self.rounds.elite[origin as usize];
        if let Some(elite) = elite {
            elite.merit += PARAMS.ageing;
        }
        if elite.as_ref().is_none_or(|elite| peak.merit <= elite.merit + PARAMS.tolerance) {
            *elite = Some(peak);
        }
    }
}

/// Many O need even sides.
fn empty_box(sides: i32, pieces: &Pieces, rng: &mut Rng) -> Board {
    let has_many_squares = pieces.shapes().all(|shape| 4 * pieces.count(Shape::O) > pieces.count(shape));
    let width =
        if has_many_squares && sides % 2 == 0 { sides / 4 * 2 } else { sides / 2 - rng.random_range(0..=1) };
    Board::empty(width.max(1), sides - width.max(1))
}

impl Method<Pieces> for Annealing {
    fn step(&mut self, context: &Context<Pieces>) -> Step {
        let Some(mut cooling) = self.rounds.cooling.take().or_else(|| self.start_round(context)) else {
            return Step::Exhausted;
        };
        self.cool(&mut cooling, context);
        if cooling.spent < cooling.allowance {
            self.rounds.cooling = Some(cooling);
        } else {
            self.finish_round(cooling, context);
        }
        Step::Continue { weight: 1.0 }
    }

    fn resume(&mut self, context: &Context<Pieces>) {
        self.rounds = context.bookmark(NAME).unwrap_or_default();
    }

    fn suspend(&self, context: &Context<Pieces>) {
        context.leave_bookmark(NAME, &self.rounds);
    }
}
