//! One thread's attempts at a better packing: fresh beams, and beams that redo the end of a packing.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::beam::{self, Filled, Plan};
use super::plans::{log_uniform, nearby_frame, random_frame, random_order, random_plan, shaken};
use super::shape::normalise;
use super::{Packing, Piece, Pieces};
use crate::problem::Rng;
use crate::run::Context;
use crate::stop::Stop;

pub(super) fn knob(name: &str, default: f32) -> f32 {
    std::env::var(name).ok().and_then(|v| v.parse().ok()).unwrap_or(default)
}

/// A beam's width times its cells. Its trail takes up to 8 bytes for each.
const MAX_BEAM_AREA: f32 = 8e6;
const MAX_WIDTH: f32 = 20_000.0;

#[derive(Debug)]
pub(super) struct Improver {
    rng: Rng,
    spent: u64,
    rework_spent: u64,
    /// The plans that got furthest from nothing, best first, each with the half-perimeter that it suggests.
    elite: Vec<(f32, Plan)>,
    /// The packing that is being reworked, and its half-perimeter.
    current: Option<(Vec<Piece>, i32)>,
}

impl Improver {
    pub(super) fn new(seed: u64) -> Self {
        Self { rng: Rng::seed_from_u64(seed), spent: 0, rework_spent: 0, elite: Vec::new(), current: None }
    }

    pub(super) fn attempt(&mut self, context: &Context<Pieces>, stop: &Stop) {
        let stop = stop.or_after(u64::MAX);
        let lower = (context.lower_bound() / 2) as i32;
        let best = context.objective().map_or(2 * lower, |objective| (objective / 2) as i32);
        if best <= lower {
            return;
        }
        if (self.rework_spent as f32) < knob("RW", 0.4) * self.spent as f32 && self.current.is_some() {
            self.rework(context, best, &stop);
            self.rework_spent += stop.spent() + 1;
        } else {
            self.start_afresh(context, lower, best, &stop);
        }
        stop.spend(1);
        self.spent += stop.spent();
    }

    /// A width at which a beam over this many pieces takes a small part of the work so far.
    fn width(&mut self, piece_count: usize, share: f32) -> usize {
        let cells = 4.0 * (piece_count + 10) as f32;
        let width = 4.0 * share * self.spent as f32 / cells * log_uniform(&mut self.rng, 0.25, 1.0);
        width.min(MAX_WIDTH).min(MAX_BEAM_AREA / cells).max(knob("MINW", 4.0)) as usize
    }

    fn start_afresh(&mut self, context: &Context<Pieces>, lower: i32, best: i32, stop: &Stop) {
        let (pieces, rng) = (context.case(), &mut self.rng);
        let plan = match self.elite.choose(rng) {
            Some(&(_, plan))
                if self.elite.len() as f32 == knob("EN", 4.0) && rng.random::<f32>() < knob("MU", 0.5) =>
            {
                let half = (plan.frame.half() + rng.random_range(-1..=1))
                    .clamp(lower, if best > lower + 2 { best } else { best - 1 });
                let frame = nearby_frame(pieces, (plan.frame.width, plan.frame.height), 2, half, rng);
                frame.map(|frame| Plan { frame, ..shaken(plan, rng) })
            }
            _ => {
                let half = match rng.random_range(0..3) {
                    _ if self.spent < knob("LO", 60.0) as u64 * u64::from(pieces.total()) => lower,
                    0 if self.current.is_some() => best - 1,
                    _ => lower - 1 + log_uniform(rng, 1.0, (best - lower + 1) as f32) as i32,
                };
                random_frame(pieces, half, rng).map(|frame| random_plan(pieces, frame, rng))
            }
        };
        let Some(plan) = plan else { return };
        let width = self.width(pieces.total() as usize, knob("FW", 0.1));
        let filled = beam::fill(pieces, &plan, width, &[], stop);
        let first = filled.placed.len();
        let filled = self.finish(pieces, &plan, filled, stop);
        let left = pieces.total() as usize - filled.placed.len();
        if knob("LOG", 0.0) > 0.0 {
            eprintln!(
                "{:?} {} {} {} w{width} left {} {left} {} work {} {:?} slack {} pw {:.2} le {:.2} gc {:.1} ec {:.2} no {:.2} h {:.2?}",
                pieces.counts(),
                plan.frame.width,
                plan.frame.height,
                plan.frame.gaps,
                pieces.total() as usize - first,
                filled.is_complete,
                stop.spent(),
                plan.order,
                plan.frame.slack(pieces),
                plan.pace.weight,
                plan.pace.leniency,
                plan.gap_cost,
                plan.empty_cost,
                plan.noise,
                plan.pace.haste
            );
        }
        let estimate = plan.frame.half() as f32 + knob("LF", 1.0) * (left as f32).sqrt();
        let merit = self.submit(context, filled.placed, "beam").map_or(estimate, |half| half as f32);
        self.elite.insert(self.elite.partition_point(|&(other, _)| other < merit), (merit, plan));
        self.elite.truncate(knob("EN", 4.0) as usize);
    }

    /// Most beams die in the last corner. Wider ones over the last pieces often get through.
    fn finish(&mut self, pieces: &Pieces, plan: &Plan, mut filled: Filled, stop: &Stop) -> Filled {
        let (total, budget) = (pieces.total() as usize, stop.spent() as f32 * knob("EG", 0.3));
        for _ in 0..knob("ET", 3.0) as usize {
            let left = total - filled.placed.len();
            if filled.is_complete || left > knob("EL", 8.0) as usize || stop.is_due() {
                break;
            }
            let redone =
                (left + log_uniform(&mut self.rng, knob("EA", 10.0), knob("EB", 60.0)) as usize).min(total);
            let width = (budget / redone as f32).clamp(8.0, MAX_WIDTH) as usize;
            let retried = beam::fill(
                pieces,
                &shaken(*plan, &mut self.rng),
                width,
                &filled.placed[..total - redone],
                stop,
            );
            if retried.placed.len() >= filled.placed.len() {
                filled = retried;
            }
        }
        filled
    }

    /// Turns the current packing, keeps its start and refills the rest, for an equal or a better one.
    fn rework(&mut self, context: &Context<Pieces>, best: i32, stop: &Stop) {
        if self.current.as_ref().is_none_or(|&(_, half)| half > best + knob("SL", 0.0) as i32) {
            self.current = context.answer().map(|packing| (packing.answer().pieces(), best));
        }
        let Some((mut placed, half)) = self.current.clone() else { return };
        let (pieces, rng) = (context.case(), &mut self.rng);
        for _ in 0..rng.random_range(0..4) {
            placed.iter_mut().for_each(|piece| *piece = piece.turned());
        }
        let size = normalise(&mut placed);
        let Some(frame) =
            nearby_frame(pieces, size, 1, half - i32::from(rng.random::<f32>() < knob("DN", 0.3)), rng)
        else {
            return;
        };
        let plan = match self.elite.choose(rng) {
            Some(&(_, plan)) if rng.random() => Plan { frame, order: random_order(rng), ..shaken(plan, rng) },
            _ => random_plan(pieces, frame, rng),
        };
        let route = plan.order.cells(frame);
        let mut is_kept = vec![false; route.len()];
        let kept_cells =
            (route.len() as f32 * (1.0 - log_uniform(rng, knob("RA", 0.05), knob("RB", 0.8)))) as usize;
        route[..kept_cells].iter().for_each(|&(x, y)| is_kept[(y * frame.width + x) as usize] = true);
        placed.retain(|piece| {
            piece
                .cells()
                .iter()
                .all(|&(x, y)| x < frame.width && y < frame.height && is_kept[(y * frame.width + x) as usize])
        });
        let width = self.width(pieces.total() as usize - placed.len(), knob("RWW", 0.01));
        let filled = beam::fill(pieces, &plan, width, &placed, stop);
        let filled = self.finish(pieces, &plan, filled, stop);
        self.submit(context, filled.placed, "rework");
    }

    /// Offers a complete packing, and returns its half-perimeter.
    fn submit(&mut self, context: &Context<Pieces>, placed: Vec<Piece>, method: &'static str) -> Option<i32> {
        if placed.len() < context.case().total() as usize {
            return None;
        }
        let half = (context.offer(Packing::of_pieces(placed.clone()), method)? / 2) as i32;
        if self.current.as_ref().is_none_or(|&(_, current)| half <= current) {
            self.current = Some((placed, half));
        }
        Some(half)
    }
}
