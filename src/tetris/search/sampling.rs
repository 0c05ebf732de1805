//! Random settings for the beam, and small changes to settings that did well.

use rand::RngExt;

use super::beam::{BeamParams, ScanOrder, UsageSchedule};
use crate::generate::Rng;
use crate::tetris::rules::frame::{Frame, least_semiperimeter};
use crate::tetris::verify::counting::is_open;
use crate::tetris::{Pieces, Shape};

/// A number between two others, with every ratio equally likely.
pub(crate) fn log_uniform(rng: &mut Rng, low: f32, high: f32) -> f32 {
    low * (high / low).powf(rng.random())
}

/// A frame of this semiperimeter that no counting rule excludes. Square ones are likelier.
pub(crate) fn random_frame(pieces: &Pieces, semiperimeter: i32, rng: &mut Rng) -> Option<Frame> {
    // S, Z and O alone cannot make a straight side without extra runs or wide staircases.
    let needs_extra_runs = pieces.on_lattice() == pieces.total();
    let extra_runs = if rng.random_ratio(if needs_extra_runs { 1 } else { 3 }, 5) {
        0
    } else {
        rng.random_range(0..=semiperimeter - least_semiperimeter(pieces))
    };
    let sides = semiperimeter - extra_runs;
    let frames = (1..sides).map(|width| Frame { width, height: sides - width, extra_runs });
    let open: Vec<Frame> = frames.filter(|frame| is_open(*frame, pieces)).collect();
    let mut pick = || open.get(rng.random_range(0..open.len().max(1))).copied();
    [pick()?, pick()?].into_iter().max_by_key(|frame| frame.slack(pieces))
}

fn random_order(rng: &mut Rng) -> ScanOrder {
    match rng.random_range(0..7) {
        0 | 1 => ScanOrder::Rows { tail: 0 },
        2..=4 => ScanOrder::Rows { tail: 2 * rng.random_range(2..=5) },
        _ => ScanOrder::Shrinking,
    }
}

/// The ranges are those that got furthest per unit of work, on generated cases that are mostly S or Z.
pub(crate) fn random_params(pieces: &Pieces, frame: Frame, rng: &mut Rng) -> BeamParams {
    let schedule = UsageSchedule {
        rates: random_rates(pieces, rng),
        weight: log_uniform(rng, 0.4, 8.0),
        tolerance: log_uniform(rng, 0.005, 0.5),
    };
    BeamParams {
        frame,
        order: random_order(rng),
        schedule,
        extra_run_cost: log_uniform(rng, 1.0, 20.0),
        empty_cost: log_uniform(rng, 0.1, 3.0),
        noise: rng.random_range(0.0..0.6),
        // A narrow margin is fast, but drops the states that pay for an extra run in good time.
        margin: if frame.extra_runs > 0 && rng.random_ratio(2, 3) {
            30.0
        } else {
            log_uniform(rng, 0.4, 4.0)
        },
        seed: rng.random(),
    }
}

/// S, Z, O and I fit a shrinking space badly, so they go early. Rare shapes are best saved for the end.
fn random_rates(pieces: &Pieces, rng: &mut Rng) -> [f32; 7] {
    let commonest = pieces.counts().into_iter().max().unwrap_or(0);
    let (thrift, emphasis, spread) =
        (log_uniform(rng, 0.08, 0.9), rng.random_range(0.0..1.0), log_uniform(rng, 1.03, 1.5));
    Shape::ALL.map(|shape| {
        let ease = match shape {
            Shape::S | Shape::Z => 1.0_f32,
            Shape::O | Shape::I => 0.8,
            Shape::T => 0.55,
            Shape::L | Shape::J => 0.4,
        };
        let is_rare = 4 * pieces.count(shape) < commonest;
        ease.powf(emphasis) * log_uniform(rng, 1.0 / spread, spread) * if is_rare { thrift } else { 1.0 }
    })
}

/// The settings with its weights shaken a little.
pub(crate) fn shaken(mut params: BeamParams, rng: &mut Rng) -> BeamParams {
    for weight in [
        &mut params.extra_run_cost,
        &mut params.empty_cost,
        &mut params.margin,
        &mut params.schedule.weight,
        &mut params.schedule.tolerance,
    ] {
        *weight *= log_uniform(rng, 0.7, 1.4);
    }
    params.schedule.rates.iter_mut().for_each(|rates| *rates *= log_uniform(rng, 0.9, 1.1));
    BeamParams { seed: rng.random(), ..params }
}

/// A frame of this semiperimeter whose sides are within `reach` of these.
pub(crate) fn nearby_frame(
    pieces: &Pieces,
    (width, height): (i32, i32),
    reach: i32,
    semiperimeter: i32,
    rng: &mut Rng,
) -> Option<Frame> {
    let mut draw = || {
        let (width, height) =
            (width + rng.random_range(-reach..=reach), height + rng.random_range(-reach..=reach));
        Frame { width, height, extra_runs: semiperimeter - width - height }
    };
    (0..8)
        .map(|_| draw())
        .find(|frame| frame.extra_runs >= 0 && frame.width.min(frame.height) > 0 && is_open(*frame, pieces))
}
