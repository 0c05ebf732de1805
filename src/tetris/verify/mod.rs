//! Verifies a bound frame by frame. docs/tetris.md proves each rule, and docs/certificates.md gives its evidence.

mod colouring;
pub(super) mod counting;
pub(super) mod outlines;
mod tree;
pub(super) mod words;

use super::Pieces;
use super::models::frame_dp::{MAX_STATES, Progress, Sweep};
use super::models::{frame, frame_of};
use super::rules::frame::{Frame, frames, least_semiperimeter};
use crate::bound::Bound;
use crate::certificate::{Evidence, Flaw, Reader, Refuted, Verifiable, require};
use crate::model::SubproblemName;

impl Verifiable for Pieces {
    fn plain_bound(&self) -> Bound {
        counting::counting_bound(self)
    }

    fn check_evidence(&self, evidence: &Evidence, reader: &mut Reader) -> Result<Vec<SubproblemName>, Flaw> {
        let frame = frame_of(self, &evidence.subject).filter(|frame| frame.semiperimeter() <= past_all(self));
        let frame = frame.ok_or(Flaw("the case has no such frame".into()))?;
        match (evidence.subject.family.as_str(), evidence.rule.as_str()) {
            (frame::FAMILY, "exhaustive") => tree::check(frame, self, reader),
            (frame::FAMILY, "colouring") => colouring::check(frame, self, reader),
            (frame::FAMILY, words::RULE) => words::check(frame, self, reader),
            (frame::FAMILY, "frame-dp") => {
                frame.both_ways().try_for_each(|frame| check_sweep(frame, self, reader))
            }
            (frame::TILING, "lrat-cubes") => outlines::check(frame, self, reader),
            _ => Err(evidence.unknown_rule()),
        }?;
        Ok(frame.both_ways().map(frame::name_of).collect())
    }

    fn rule_out(&self, at_most: u64, refuted: &Refuted) -> Result<Vec<String>, Flaw> {
        require!(self.total() > 0, "with no pieces, the empty packing is in no frame and has perimeter 0");
        require!(at_most / 2 < past_all(self) as u64, "the pieces in strips do better than that");
        let semiperimeter = (at_most / 2) as i32;
        let mut steps = vec![format!(
            "perimeter {at_most} or less needs a w × h box of {} cells or more, with w + h + extra runs = {semiperimeter}",
            self.area()
        )];
        for frame in frames(self, semiperimeter) {
            let Frame { width, height, extra_runs } = frame;
            let described =
                format!("{width} × {height} with {extra_runs} extra and {} empty", frame.slack(self));
            let reason = counting::reason(frame, self)
                .map(|reason| reason.to_string())
                .or_else(|| by_evidence(frame, refuted));
            let reason = reason.ok_or_else(|| Flaw(format!("nothing rules out the frame {described}")))?;
            steps.push(format!("{described}: {reason}"));
        }
        if steps.len() == 1 {
            steps.push(format!(
                "the largest such box has {} cells",
                semiperimeter / 2 * ((semiperimeter + 1) / 2)
            ));
        }
        Ok(steps)
    }
}

/// No optimum has a semiperimeter above this. The limit only keeps a hostile certificate's frames small.
fn past_all(pieces: &Pieces) -> i32 {
    2 * least_semiperimeter(pieces) + 4
}

/// A frame's model has the packing turned to its cheapest corner, so both ways up must be refuted.
fn by_evidence(frame: Frame, refuted: &Refuted) -> Option<String> {
    let described = |evidence: &Evidence| match evidence.rule.as_str() {
        "exhaustive" => "each way to fill it has too many empty cells or extra runs".into(),
        "colouring" => "under a colouring, the pieces outweigh any runs that it can have".into(),
        words::RULE => {
            "each outline that encloses enough spells words that these pieces cannot cancel".into()
        }
        "frame-dp" => "no state of the sweep over its cells reaches the end".into(),
        "lrat-cubes" => "each of its outlines fails a colouring or is refuted by LRAT".into(),
        _ => format!("`{}` is refuted by LRAT", evidence.subject),
    };
    // A tiling has no cheapest corner, so its refutation holds both ways up.
    let tiling = frame
        .both_ways()
        .filter(|frame| frame.extra_runs == 0)
        .find_map(|frame| refuted.get(&frame::tiling_name(frame)));
    let reasons =
        frame.both_ways().map(|frame| Some(described(refuted.get(&frame::name_of(frame)).or(tiling)?)));
    let mut reasons: Vec<String> = reasons.collect::<Option<_>>()?;
    reasons.dedup();
    Some(reasons.join(", and "))
}

/// The sweep makes no choice, so it is worked out again. The evidence limits the states of each layer.
fn check_sweep(frame: Frame, pieces: &Pieces, reader: &mut Reader) -> Result<(), Flaw> {
    let mut sweep = Sweep::new(pieces, frame).ok_or(Flaw("the frame is too large for a sweep".into()))?;
    loop {
        let (most, count) = (reader.number(MAX_STATES as u64)?, sweep.state_count());
        require!(count as u64 <= most, "a layer has {count} states, and the evidence allows {most}");
        match sweep.advance(|states| states > MAX_STATES || reader.is_stopped()) {
            Progress::UnderWay => {}
            Progress::DiedOut => return Ok(()),
            Progress::Inconclusive => {
                return Err(Flaw("a state reaches the end of the sweep, or there are too many".into()));
            }
        }
    }
}
