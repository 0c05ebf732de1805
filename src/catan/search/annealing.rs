//! Simulated annealing of one sketch at a time. Sketches from many openings race, and the better half goes on.

use std::sync::Arc;

use rand::RngExt;
use rand::seq::IndexedRandom;
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::beam::{self, BeamParams};
use super::first::{MOST_EXCHANGES, longest_plan};
use super::paving::Paving;
use super::prospects::Prospects;
use super::sketch::Sketch;
use crate::catan::Scenario;
use crate::catan::prove::economy::Economy;
use crate::catan::prove::leaf::{Findings, OrderSolver, candidates};
use crate::catan::rules::answer::MOST_STEPS;
use crate::catan::rules::instance::GOAL;
use crate::catan::rules::order::{Order, sites_of};
use crate::generate::{Rng, seeded};
use crate::run::{Context, Method, Step};

struct Params {
    /// The sketches in the first race. Each race doubles them, up to the most.
    first_field: usize,
    most_field: usize,
    /// The moves in the first heat of the first race, and the most in any.
    first_moves: u64,
    most_moves: u64,
    /// After this much work, the best sketches and what the proof suggests get nearly half of the rest.
    work_before_polishing: u64,
    /// Once they have had this much, new openings are unlikely to win, and races keep only a fifth.
    even_polishing_work: u64,
    /// How many of the best sketches are polished, and for how many moves at a time.
    elite_size: usize,
    polishing_moves: u64,
    /// How often polishing takes an order that the proof suggests, and how often it delays a build.
    suggestion_chance: f64,
    delay_chance: f64,
    /// A race's heats start at a temperature in this range, as a part of the length, and cool by this factor.
    hot: std::ops::Range<f64>,
    cooling: f64,
    /// Sketches within this factor of the best plan get an exact timetable, with this much work.
    near_the_best: f64,
    timetable_work: u64,
    /// Its many small gains would earn it most of the work. But the proof finds plans too,
    /// once its deadline is near the best.
    weight_beside_proof: f64,
}

const PARAMS: Params = Params {
    first_field: 8,
    most_field: 512,
    first_moves: 400,
    most_moves: 100_000,
    work_before_polishing: 300_000,
    even_polishing_work: 1_000_000,
    elite_size: 12,
    polishing_moves: 20_000,
    suggestion_chance: 0.25,
    delay_chance: 0.7,
    hot: 0.0015..0.006,
    cooling: 15.0,
    near_the_best: 1.01,
    timetable_work: 2000,
    weight_beside_proof: 0.2,
};
const MOVES_PER_POLL: u64 = 128;
const BOOKMARK: &str = "races";

#[derive(Debug)]
pub(crate) struct Annealing {
    rng: Rng,
    findings: Arc<Findings>,
    prospects: Option<Prospects>,
    timed: FxHashSet<Order>,
    meet: Meet,
}

/// One spell of annealing, from the temperature `hot`. It changes the points from `first` on.
#[derive(Debug, Clone, Copy)]
struct Heat {
    moves: u64,
    hot: f64,
    first: usize,
}

/// The races so far, and the one that is under way.
#[derive(Debug, Default, Serialize, Deserialize)]
struct Meet {
    /// The sketches that are still to have this heat, and those that have had it.
    waiting: Vec<Sketch>,
    heated: Vec<Sketch>,
    champion: Option<Sketch>,
    /// The best sketches that polishing has left, the best first. No two begin alike.
    elite: Vec<Sketch>,
    polishing_work: u64,
    races: u32,
    heat: u32,
    hot: f64,
    work: u64,
}

impl Annealing {
    pub(crate) fn new(seed: u64, findings: Arc<Findings>) -> Self {
        Self {
            rng: seeded(seed),
            findings,
            prospects: None,
            timed: FxHashSet::default(),
            meet: Meet::default(),
        }
    }

    /// Makes the prospects again if the best plan has become much shorter. Returns that plan's steps.
    fn survey(&mut self, context: &Context<Scenario>) -> u32 {
        let longest = longest_plan(context.case());
        let best = context.objective().map_or(longest, |steps| steps as u32);
        // With no plan yet, those that are a little too long show the way to one.
        let horizon =
            (best + best / 4 + 1).min(if context.objective().is_some() { longest } else { u32::MAX });
        if self.prospects.as_ref().is_none_or(|prospects| prospects.economy.horizon > horizon + horizon / 4) {
            context.budget.spend(context.case().map().size() as u64 + u64::from(horizon) / 50);
            self.prospects = Some(Prospects::new(context.case(), horizon));
        }
        best
    }

    /// Makes the prospects, and fits the sketches that were made without them to their horizon.
    fn survey_for_old_sketches(&mut self, context: &Context<Scenario>) {
        self.survey(context);
        let horizon = self.prospects.as_ref().map_or(0, |prospects| prospects.economy.horizon);
        let Meet { waiting, heated, champion, elite, .. } = &mut self.meet;
        for sketch in waiting.iter_mut().chain(heated).chain(champion).chain(elite) {
            sketch.steps = sketch.steps.map(|step| step.min(horizon));
        }
    }

    /// Enters the best openings, a beam's orders, the best plan's order and the winner so far.
    fn start_race(&mut self, context: &Context<Scenario>) {
        let best = self.survey(context);
        let Some(prospects) = &self.prospects else { return };
        let rng = &mut self.rng;
        let field = PARAMS.most_field.min(PARAMS.first_field << self.meet.races.min(16));
        let params = BeamParams {
            width: 2 * field,
            outlook: rng.random_range(best / 2..=best),
            likeness: rng.random_range(0.0..0.7),
            exchanges: i64::MAX,
        };
        let mut orders = beam::orders(&prospects.economy, params, context.budget);
        orders.truncate(field / 4);
        let openings = prospects.openings.iter().cycle().take(field);
        orders.extend(openings.filter_map(|&opening| prospects.compact_order(opening, rng)));
        let is_thrifty = self.findings.is_best_too_large(context);
        let sketch = |order| Sketch { patience: [f32::from(is_thrifty); GOAL], ..Sketch::of(order, best) };
        self.meet.waiting = orders.into_iter().map(sketch).chain(self.meet.champion).collect();
        self.meet.races += 1;
        self.meet.heat = 0;
        self.meet.hot = self.rng.random_range(PARAMS.hot);
    }

    /// Gives the next sketch of the race its heat.
    fn race(&mut self, context: &Context<Scenario>) {
        if self.meet.waiting.is_empty() {
            self.meet.heated.sort_by(|one, other| one.length.total_cmp(&other.length));
            self.meet.champion = self
                .meet
                .heated
                .first()
                .into_iter()
                .chain(&self.meet.champion)
                .min_by(|one, other| one.length.total_cmp(&other.length))
                .copied();
            self.meet.heated.truncate(self.meet.heated.len() / 2);
            self.meet.waiting = std::mem::take(&mut self.meet.heated);
            self.meet.heat += 1;
        }
        if self.meet.waiting.is_empty() {
            self.start_race(context);
        }
        let Meet { races, heat, hot, .. } = self.meet;
        let moves =
            ((PARAMS.first_moves as f64 * 1.4f64.powi(races as i32)) as u64).saturating_mul(1 << heat);
        // In the first heat each opening keeps its place.
        let heat = Heat { moves: moves.min(PARAMS.most_moves), hot, first: usize::from(heat == 0) };
        let heated = self.meet.waiting.pop().and_then(|sketch| self.improve(context, sketch, heat));
        self.meet.heated.extend(heated);
    }

    /// Anneals a suggested order, or else one of the elite.
    fn polish(&mut self, context: &Context<Scenario>) -> Option<()> {
        let best = self.survey(context);
        let takes_suggestion = self.meet.elite.is_empty() || self.rng.random_bool(PARAMS.suggestion_chance);
        let suggested = takes_suggestion.then(|| self.findings.take_suggestion()).flatten();
        let heat = Heat { moves: PARAMS.polishing_moves, hot: self.rng.random_range(PARAMS.hot), first: 0 };
        let (sketch, heat) =
            suggested.map(|order| (Sketch::of(order, best), heat)).or_else(|| self.sequel(heat))?;
        let polished = self.improve(context, sketch, heat)?;
        let elite = &mut self.meet.elite;
        elite.push(polished);
        elite.sort_by(|one, other| one.length.total_cmp(&other.length));
        let mut seen = FxHashSet::default();
        elite.retain(|sketch| seen.len() < PARAMS.elite_size && seen.insert(sketch.beginning()));
        Some(())
    }

    /// One of the elite with a new delay for an early build, or else one of the very best for a long heat.
    fn sequel(&mut self, heat: Heat) -> Option<(Sketch, Heat)> {
        let elite = &self.meet.elite;
        if !self.rng.random_bool(PARAMS.delay_chance) {
            let moves = (self.meet.polishing_work / 20).clamp(heat.moves, PARAMS.most_moves);
            let rank = self.rng.random::<f64>().powi(3) * elite.len() as f64;
            return Some((*elite.get(rank as usize)?, Heat { moves, first: 1, ..heat }));
        }
        let mut sketch = *elite.choose(&mut self.rng)?;
        let point = self.rng.random_range(1..=2);
        sketch.delays[point] = self.rng.random_range(0..=sketch.longest_delay(point));
        // The delay pays only once the later builds are fitted to it, so it must not be undone before.
        Some((sketch, Heat { first: point + 1, ..heat }))
    }

    fn improve(&mut self, context: &Context<Scenario>, sketch: Sketch, heat: Heat) -> Option<Sketch> {
        let prospects = self.prospects.take()?;
        let best = self.anneal(context, &prospects, sketch, heat);
        self.offer(context, &prospects.economy, best);
        self.prospects = Some(prospects);
        Some(best)
    }

    /// The best sketch that is met on the way from `start`.
    fn anneal(
        &mut self,
        context: &Context<Scenario>,
        prospects: &Prospects,
        mut sketch: Sketch,
        heat: Heat,
    ) -> Sketch {
        let Heat { moves, hot, first } = heat;
        let (economy, rng) = (&prospects.economy, &mut self.rng);
        let most_exchanges = if self.findings.is_best_too_large(context) { MOST_EXCHANGES } else { i64::MAX };
        sketch.measure(economy, f64::INFINITY, most_exchanges);
        let mut best = sketch;
        // Each build's step is found by bisection.
        let work_per_move = 1 + u64::from(economy.horizon.max(1).ilog2()) / 6;
        let mut temperature = hot;
        let cooling = PARAMS.cooling.powf(-1.0 / moves as f64);
        for turn in 0..moves {
            temperature *= cooling;
            let mut trial = sketch;
            prospects.change(&mut trial, first, rng);
            while rng.random_ratio(1, 3) {
                prospects.change(&mut trial, first, rng);
            }
            if trial.is_legal() {
                let limit = sketch.length * (1.0 - temperature * (1.0 - rng.random::<f64>()).ln());
                trial.measure(economy, limit, most_exchanges);
                if trial.length <= limit {
                    sketch = trial;
                }
                if sketch.length < best.length {
                    best = sketch;
                }
            }
            if turn % MOVES_PER_POLL == 0 && context.budget.spend(MOVES_PER_POLL * work_per_move) {
                break;
            }
        }
        best
    }

    /// Offers a sketch's own plan, and one with an exact timetable.
    fn offer(&mut self, context: &Context<Scenario>, economy: &Economy, sketch: Sketch) {
        let best = context.objective().unwrap_or(u64::from(longest_plan(context.case())) + 1) as f64;
        if sketch.length <= best - 1.0
            && let Some(plan) = sketch.plan(economy).filter(|plan| f64::from(plan.steps) < best)
        {
            self.findings.offer(context, plan, "annealing");
        }
        if sketch.length < best * PARAMS.near_the_best + 1.0 && self.timed.insert(sketch.order) {
            let solver =
                OrderSolver { context, economy, findings: &self.findings, allowance: PARAMS.timetable_work };
            let own_roads = Paving::of(&sketch.order, &sketch.bends).paths();
            for paths in own_roads.into_iter().chain(candidates(&sites_of(&sketch.order))) {
                _ = solver.hasten(
                    &sketch.order,
                    &paths,
                    self.findings.deadline(context),
                    "annealing",
                    context.budget,
                );
            }
        }
    }
}

impl Method<Scenario> for Annealing {
    fn step(&mut self, context: &Context<Scenario>) -> Step {
        if context.lower_bound() >= MOST_STEPS || context.is_decided() {
            return Step::Exhausted;
        }
        let spent = context.budget.spent();
        if self.prospects.is_none() {
            self.survey_for_old_sketches(context);
        }
        let Meet { work, polishing_work, .. } = self.meet;
        let racing_due = PARAMS.work_before_polishing
            + polishing_work.min(PARAMS.even_polishing_work)
            + polishing_work / 4;
        let is_polishing_due = work > polishing_work + racing_due;
        if is_polishing_due && self.polish(context).is_some() {
            self.meet.polishing_work += context.budget.spent() - spent;
        } else {
            self.race(context);
        }
        context.budget.spend(100);
        self.meet.work += context.budget.spent() - spent;
        Step::Continue { weight: if context.has_engines() { PARAMS.weight_beside_proof } else { 1.0 } }
    }

    fn resume(&mut self, context: &Context<Scenario>) {
        if let Some(meet) = context.bookmark(BOOKMARK) {
            self.meet = meet;
        }
    }

    fn suspend(&self, context: &Context<Scenario>) {
        context.leave_bookmark(BOOKMARK, &self.meet);
    }

    fn memory(&self) -> u64 {
        self.prospects.as_ref().map_or(0, |prospects| prospects.economy.income.memory())
    }

    fn release(&mut self) {
        self.prospects = None;
    }
}
