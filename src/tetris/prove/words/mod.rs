//! The method `boundary-words`. Up to the contest's sizes it reads a table, and past them it runs the laps.

mod table;
mod weights;

use std::sync::Arc;

use super::ladder::{Attempt, is_refuted, refute};
use crate::bound::Bound;
use crate::certificate::{Refuted, Writer};
use crate::run::Context;
use crate::tetris::Pieces;
use crate::tetris::models::frame::name_of;
use crate::tetris::rules::frame::{Frame, least_semiperimeter};
use crate::tetris::verify::counting::open_frames;
use crate::tetris::verify::words::{Laps, MAX_LAPS, RULE, Room, cost_of_others, is_within_limits};
use weights::Tuned;

struct Params {
    /// Other pieces that cost more than this share of a box's two sides leave no gain over the lattice.
    most_cost_per_side: f64,
    /// Each lap gains about half of what the one before did. Together they are not expected to gain more than this
    /// many times the last.
    gain_to_come: i64,
}

const PARAMS: Params = Params { most_cost_per_side: 0.4, gain_to_come: 4 };
/// The layers of one pass, for each point of a box's shorter side.
const BYTES_PER_POINT: u64 = 100_000;

pub(crate) fn can_handle(pieces: &Pieces) -> bool {
    f64::from(cost_of_others(pieces)) < PARAMS.most_cost_per_side * f64::from(least_semiperimeter(pieces))
}

/// Raises the bound at once to what the table gives.
pub(crate) fn look_up(context: &Context<Pieces>) {
    let pieces = context.case();
    let Some(perimeter) = table::greatest_ruled_out(pieces) else { return };
    if !context.keeps_proofs() {
        let reason = format!("by their boundary words, no outline of {perimeter} or less holds these pieces");
        context.prove(Bound::at_least(perimeter + 1, RULE, reason));
    } else if perimeter >= context.lower_bound() {
        open_frames(pieces, (perimeter / 2) as i32).for_each(|frame| record(frame, context));
        context.conclude(perimeter);
    }
}

/// What [`look_up`] records.
pub(crate) fn table_evidence(pieces: &Pieces) -> Refuted {
    let Some(perimeter) = table::greatest_ruled_out(pieces) else { return Refuted::new() };
    let against = |frame: Frame| {
        let evidence = Arc::new(numbers_against(frame, pieces).finish(name_of(frame), RULE));
        frame.both_ways().map(move |frame| (name_of(frame), Arc::clone(&evidence)))
    };
    open_frames(pieces, (perimeter / 2) as i32).flat_map(against).collect()
}

fn record(frame: Frame, context: &Context<Pieces>) {
    refute(frame, RULE, context.keeps_proofs().then(|| numbers_against(frame, context.case())), context);
}

/// The evidence is only the weights, so a frame that the table rules out gets it with no lap run.
fn numbers_against(frame: Frame, pieces: &Pieces) -> Writer {
    let weights = Tuned::nearest(frame, cost_of_others(pieces)).scaled_to(frame);
    let mut numbers = Writer::default();
    numbers.number(weights.unit as u64);
    numbers.number(MAX_LAPS.into());
    weights.scores.iter().flat_map(|score| score.halves()).for_each(|it| numbers.signed(it.into()));
    numbers
}

/// The laps on one frame, and how fast their bound still falls.
struct Descent {
    laps: Laps,
    count: u32,
    least: Option<Room>,
    /// The two latest, since a lap may gain nothing and the next go on.
    gains: [i64; 2],
}

impl Descent {
    fn new(frame: Frame, tuned: &Tuned) -> Self {
        Self {
            laps: Laps::new(frame, &tuned.scaled_to(frame)),
            count: 0,
            least: None,
            gains: [i32::MAX.into(); 2],
        }
    }

    /// Runs a lap. Returns the least room so far, unless it was stopped or its sums overflowed.
    fn lap(&mut self, spend: &mut dyn FnMut(u64) -> bool) -> Option<Room> {
        let room = self.laps.next(spend).ok()?;
        let least = self.least.get_or_insert(room);
        if self.count > 0 {
            self.gains = [self.gains[1], (least.area - room.area).max(0)];
        }
        least.area = least.area.min(room.area);
        self.count += 1;
        self.least
    }

    /// Whether more laps may show that this many pieces do not fit.
    fn may_rule_out(&self, total: i64, cost: u32) -> bool {
        let to_come = PARAMS.gain_to_come * self.gains[1].max(self.gains[0] / 2);
        let is_in_reach = |mut room: Room| {
            room.area -= to_come;
            room.most_pieces(cost) < total
        };
        self.count < MAX_LAPS && self.least.is_none_or(is_in_reach)
    }
}

pub(crate) struct BoundaryWords {
    frame: Frame,
    /// There is none if the table rules the frame out.
    descent: Option<Descent>,
}

impl Attempt for BoundaryWords {
    const NAME: &'static str = RULE;

    fn on(frame: Frame, context: &Context<Pieces>) -> Option<Self> {
        let (pieces, cost) = (context.case(), cost_of_others(context.case()));
        if let Some(most) = table::most_pieces(frame.perimeter(), cost) {
            return (pieces.total() > most).then_some(Self { frame, descent: None });
        }
        // The first frame is the hardest. Once it has resisted, the others are of no use.
        let first = open_frames(pieces, frame.semiperimeter()).next()?;
        let memory = BYTES_PER_POINT * (frame.extra_runs as u64 + 1) * frame.height as u64;
        let is_worth_trying = frame == first || is_refuted(first, context);
        (is_worth_trying && is_within_limits(frame) && memory <= context.memory_room())
            .then(|| Self { frame, descent: Some(Descent::new(frame, Tuned::nearest(frame, cost))) })
    }

    fn advance(&mut self, context: &Context<Pieces>) -> bool {
        if let Some(descent) = &mut self.descent {
            let (total, cost) = (i64::from(context.case().total()), cost_of_others(context.case()));
            let Some(room) = descent.lap(&mut |work| context.budget.spend(work)) else {
                return context.budget.is_exhausted();
            };
            if room.most_pieces(cost) >= total {
                return descent.may_rule_out(total, cost);
            }
        }
        record(self.frame, context);
        false
    }
}
