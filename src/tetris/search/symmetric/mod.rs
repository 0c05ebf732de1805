//! Packings that SAT finds: a loose symmetric start, mended to the right counts, and stretched to a smaller box.
//!
//! With many O, a small square that is pulled apart is a quicker start.
//!
//! Several of these jobs are open at a time. The one that has gone with least work since it last moved is next.

pub(crate) mod growth;
mod mending;
mod stretching;

use rand::{RngExt, SeedableRng};

use super::lns::Lns;
use super::restarts::Inbox;
use super::trimming;
use crate::engine::EngineKind;
use crate::generate::Rng;
use crate::model::{Decoder, Subproblem};
use crate::run::{Context, Method, Question, Reply, Step};
use crate::tetris::models::seamed::{self, Growth, Seamed};
use crate::tetris::models::{Placements, symmetric};
use crate::tetris::prove::counting::{is_open, open_frames};
use crate::tetris::prove::outlines;
use crate::tetris::rules::frame::Frame;
use crate::tetris::rules::symmetry::Symmetry;
use crate::tetris::{Packing, Piece, Pieces};
use crate::threads::lock;
use mending::Mending;

const FIRST_ALLOWANCE: u64 = 100_000;
/// Squares are tried down to this much below the best semiperimeter.
const DEEPEST_CUT: i32 = 18;
/// A half turn has twice the variables, so such a start gets this many times less work.
const HALF_TURN_HANDICAP: u64 = 60;
/// A start on the whole box is this much less promising where a small square can grow into it.
const HANDICAP_BESIDE_GROWTH: u64 = 20;
/// The sessions of jobs with a larger handicap would fill the memory for little.
const MAX_HANDICAP_TO_KEEP: u64 = 4;
/// A packing with no more than this many wrong pieces is worth trimming.
const MAX_SURPLUS_TO_TRIM: u32 = 12;

enum Task {
    Start(Question<Pieces, Placements>),
    Stretch(Question<Pieces, Placements>),
    Grow(Growth, Question<Pieces, Seamed>),
    Mend(Mending),
}

struct Job {
    symmetry: Symmetry,
    task: Task,
    /// The work since it was made, or last moved.
    idle_work: u64,
}

impl Job {
    /// A tight square may have no packing and a roomy one has too many outlines, so the middle goes first.
    fn handicap(&self, pieces: &Pieces, lower: i32, best: i32) -> u64 {
        match self.task {
            Task::Start(_) if self.symmetry.fold < 4 => HALF_TURN_HANDICAP,
            Task::Start(_) => {
                let off_centre = self.symmetry.frame.semiperimeter().abs_diff((2 * lower + 3 * best) / 5);
                (2 + u64::from(off_centre.pow(2)) / 6)
                    * if growth::suits(pieces) { HANDICAP_BESIDE_GROWTH } else { 1 }
            }
            Task::Grow(growth, _) => growth::handicap(growth, pieces),
            Task::Stretch(_) => 2,
            Task::Mend(_) => 1,
        }
    }
}

pub(crate) struct SymmetricSearch {
    jobs: Vec<Job>,
    started: Vec<Symmetry>,
    grown: Vec<Growth>,
    inbox: Inbox,
    rng: Rng,
    weight: f64,
}

impl SymmetricSearch {
    pub(crate) fn new(seed: u64, inbox: Inbox, weight: f64) -> Self {
        Self {
            jobs: Vec::new(),
            started: Vec::new(),
            grown: Vec::new(),
            inbox,
            rng: Rng::seed_from_u64(seed),
            weight,
        }
    }

    fn add(&mut self, symmetry: Symmetry, task: Task) {
        self.jobs.push(Job { symmetry, task, idle_work: 0 });
    }

    fn question<D: Decoder<Packing> + 'static>(
        &mut self,
        subproblem: Subproblem<Pieces, D>,
    ) -> Question<Pieces, D> {
        Question::new(subproblem, EngineKind::Sat, FIRST_ALLOWANCE).with_seed(self.rng.random())
    }

    fn add_start(&mut self, symmetry: Symmetry, pieces: &Pieces, idle_work: u64) {
        let start = self.question(symmetric::subproblem(pieces, symmetry));
        self.jobs.push(Job { symmetry, task: Task::Start(start), idle_work });
    }

    /// Quarter turns in each square that would be a gain, and half turns just below the best.
    fn add_starts(&mut self, pieces: &Pieces, lower: i32, best: i32) {
        let sides = (lower.max(best - DEEPEST_CUT)..best).rev().filter(|sides| sides % 2 == 0);
        let squares = sides.map(|sides| Frame { width: sides / 2, height: sides / 2, extra_runs: 0 });
        let quarter_turns =
            squares.filter(|&frame| is_open(frame, pieces)).map(|frame| Symmetry { frame, fold: 4 });
        for symmetry in quarter_turns.chain(half_turns(pieces, best - 1).take(2)) {
            // Where outlines are few, the proof tries them all.
            if !self.started.contains(&symmetry) && !outlines::are_few(symmetry.frame, pieces) {
                self.started.push(symmetry);
                self.add_start(symmetry, pieces, 0);
            }
        }
    }

    fn add_growths(&mut self, pieces: &Pieces, lower: i32, best: i32) {
        for growth in growth::candidates(pieces, lower.max(best - DEEPEST_CUT)..best) {
            if !self.grown.contains(&growth) {
                self.grown.push(growth);
                let question = self.question(seamed::subproblem(growth));
                self.add(growth.symmetry(), Task::Grow(growth, question));
            }
        }
    }

    fn add_stretches(&mut self, template: &[Piece], from: Frame, semiperimeter: i32, pieces: &Pieces) {
        let change =
            |to: &Symmetry| (to.frame.width - from.width).abs() + (to.frame.height - from.height).abs();
        if let Some(to) = half_turns(pieces, semiperimeter).min_by_key(change) {
            let stretch =
                self.question(stretching::stretch(template, from, to, pieces).subproblem("stretched"));
            self.add(to, Task::Stretch(stretch));
        }
    }

    /// Returns whether the job goes on.
    fn work_on(&mut self, job: &mut Job, context: &Context<Pieces>) -> bool {
        let pieces = context.case();
        let question = match &mut job.task {
            Task::Start(question) | Task::Stretch(question) => question,
            Task::Grow(_, question) => {
                let reply = context.ask(question);
                if let (Reply::Solved(values), Some(encoding)) = (&reply, question.encoding()) {
                    let mending = Mending::new(job.symmetry, encoding.decoder.chosen(values));
                    if self.use_packing(&mending, context) {
                        self.add(job.symmetry, Task::Mend(mending));
                    }
                }
                return matches!(reply, Reply::Undecided);
            }
            Task::Mend(mending) => {
                let before = mending.surplus(pieces);
                mending.step(context, &mut self.rng);
                if mending.surplus(pieces) < before {
                    job.idle_work = 0;
                    return self.use_packing(mending, context);
                }
                return true;
            }
        };
        match (context.ask(question), question.encoding()) {
            (Reply::Solved(values), Some(encoding)) => {
                let (frame, placed) = (job.symmetry.frame, encoding.decoder.chosen(&values));
                let mending = Mending::new(job.symmetry, placed);
                if matches!(job.task, Task::Start(_)) {
                    // Some patterns cannot be mended, so another is sought if this one is slow to.
                    self.add_start(job.symmetry, pieces, job.idle_work / 2 + 3 * FIRST_ALLOWANCE);
                }
                let needs_mending = self.use_packing(&mending, context);
                if job.symmetry.centre().is_some() {
                    self.add_stretches(&mending.placed, frame, frame.semiperimeter(), pieces);
                    // The smaller box may be too tight to mend.
                    self.add_stretches(&mending.placed, frame, frame.semiperimeter() + 2, pieces);
                } else if needs_mending {
                    self.add(job.symmetry, Task::Mend(mending));
                }
                false
            }
            (reply, _) => matches!(reply, Reply::Undecided),
        }
    }

    /// Makes what it can of a packing. Returns whether its counts are still wrong.
    fn use_packing(&mut self, mending: &Mending, context: &Context<Pieces>) -> bool {
        let (pieces, frame) = (context.case(), mending.symmetry.frame);
        let surplus = mending.surplus(pieces);
        if surplus <= MAX_SURPLUS_TO_TRIM {
            context.offer(trimming::to_counts(pieces, &mending.placed, context.budget), "sat-symmetric");
            let placed = trimming::without_surplus(pieces, &mending.placed);
            *lock(&self.inbox) = Some(Lns::new(placed, frame.semiperimeter(), None));
        }
        if context.objective().is_some_and(|best| best <= frame.perimeter()) {
            for cut in [1, 2] {
                self.add_stretches(&mending.placed, frame, frame.semiperimeter() - cut, pieces);
            }
        }
        surplus > 0
    }
}

/// The boxes of a semiperimeter that a half turn suits, the squarest first.
fn half_turns(pieces: &Pieces, semiperimeter: i32) -> impl Iterator<Item = Symmetry> {
    let boxes = open_frames(pieces, semiperimeter).take_while(|frame| frame.extra_runs == 0);
    boxes.map(|frame| Symmetry { frame, fold: 2 }).filter(|symmetry| symmetry.centre().is_none())
}

impl Method<Pieces> for SymmetricSearch {
    fn step(&mut self, context: &Context<Pieces>) -> Step {
        let [lower, best] =
            [context.lower_bound(), context.objective().unwrap_or(0)].map(|value| (value / 2) as i32);
        if growth::suits(context.case()) {
            self.add_growths(context.case(), lower, best);
        }
        self.add_starts(context.case(), lower, best);
        self.jobs.retain(|job| (lower..best).contains(&job.symmetry.frame.semiperimeter()));
        let rank = |job: &Job| (job.idle_work + FIRST_ALLOWANCE) * job.handicap(context.case(), lower, best);
        let Some(next) = (0..self.jobs.len()).min_by_key(|&job| rank(&self.jobs[job])) else {
            return Step::Wait;
        };
        let (mut job, spent_before) = (self.jobs.remove(next), context.budget.spent());
        if self.work_on(&mut job, context) {
            job.idle_work += context.budget.spent() - spent_before + 1;
            if job.handicap(context.case(), lower, best) > MAX_HANDICAP_TO_KEEP {
                match &mut job.task {
                    Task::Start(question) => question.forget(),
                    Task::Grow(_, question) => question.forget(),
                    Task::Stretch(_) | Task::Mend(_) => {}
                }
            }
            self.jobs.push(job);
        }
        // A narrow gap is more often closed by a packing with no symmetry.
        let gap_in_reach = if growth::suits(context.case()) { DEEPEST_CUT } else { 8 };
        Step::Continue { weight: self.weight * f64::from((best - lower).min(gap_in_reach)) / 4.0 }
    }

    fn memory(&self) -> u64 {
        let of_job = |job: &Job| match &job.task {
            Task::Start(question) | Task::Stretch(question) => question.memory(),
            Task::Grow(_, question) => question.memory(),
            Task::Mend(_) => 0,
        };
        self.jobs.iter().map(of_job).sum()
    }

    fn release(&mut self) {
        for job in &mut self.jobs {
            match &mut job.task {
                Task::Start(question) | Task::Stretch(question) => question.forget(),
                Task::Grow(_, question) => question.forget(),
                Task::Mend(_) => {}
            }
        }
    }
}
