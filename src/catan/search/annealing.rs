//! Simulated annealing of one encoding at a time. Encodings from many openings race, and the better half goes on.

use std::sync::Arc;

use rand::RngExt;
use rand::seq::IndexedRandom;
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::beam::{self, BeamParams};
use super::encoding::Encoding;
use super::first::{MOST_EXCHANGES, longest_plan};
use super::incumbent::SharedIncumbent;
use super::neighbourhood::Neighbourhood;
use super::planner::OrderPlanner;
use super::road_layout::RoadLayout;
use super::roads::good_networks;
use crate::catan::Scenario;
use crate::catan::rules::answer::MOST_STEPS;
use crate::catan::rules::economy::Economy;
use crate::catan::rules::instance::GOAL;
use crate::catan::rules::order::{Order, sites_of, windows_until};
use crate::generate::{Rng, seeded};
use crate::run::{Context, Method, Step};

struct Params {
    /// The encodings in the first race. Each race doubles them, up to the most.
    first_field: usize,
    most_field: usize,
    /// The moves in the first heat of the first race, and the most in any.
    first_moves: u64,
    most_moves: u64,
    /// After this much work, the best encodings and what the proof suggests get nearly half of the rest.
    work_before_polishing: u64,
    /// Once they have had this much, new openings are unlikely to win, and races keep only a fifth.
    even_polishing_work: u64,
    /// How many of the best encodings are polished, and for how many moves at a time.
    elite_size: usize,
    polishing_moves: u64,
    /// How often polishing takes an order that the proof suggests, and how often it delays a build.
    suggestion_chance: f64,
    delay_chance: f64,
    /// A race's heats start at a temperature in this range, as a part of the length, and cool by this factor.
    hot: std::ops::Range<f64>,
    cooling: f64,
    /// Encodings within this factor of the best plan get an exact timetable, with this much work.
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
    incumbent: Arc<SharedIncumbent>,
    neighbourhood: Option<Neighbourhood>,
    timed: FxHashSet<Order>,
    halving: SuccessiveHalving,
}

/// One spell of annealing, from the temperature `hot`. It changes the points from `first` on.
#[derive(Debug, Clone, Copy)]
struct AnnealingRun {
    moves: u64,
    hot: f64,
    first: usize,
}

/// The races so far, and the one that is under way.
#[derive(Debug, Default, Serialize, Deserialize)]
struct SuccessiveHalving {
    /// The encodings that are still to have this heat, and those that have had it.
    waiting: Vec<Encoding>,
    heated: Vec<Encoding>,
    champion: Option<Encoding>,
    /// The best encodings that polishing has left, the best first. No two begin alike.
    elite: Vec<Encoding>,
    polishing_work: u64,
    races: u32,
    heat: u32,
    hot: f64,
    work: u64,
}

impl Annealing {
    pub(crate) fn new(seed: u64, incumbent: Arc<SharedIncumbent>) -> Self {
        Self {
            rng: seeded(seed),
            incumbent,
            neighbourhood: None,
            timed: FxHashSet::default(),
            halving: SuccessiveHalving::default(),
        }
    }

    /// Makes the neighbourhood again if the best plan has become much shorter. Returns that plan's steps.
    fn survey(&mut self, context: &Context<Scenario>) -> u32 {
        let longest = longest_plan(context.case());
        let best = context.objective().map_or(longest, |steps| steps as u32);
        // With no plan yet, those that are a little too long show the way to one.
        let horizon =
            (best + best / 4 + 1).min(if context.objective().is_some() { longest } else { u32::MAX });
        if self
            .neighbourhood
            .as_ref()
            .is_none_or(|neighbourhood| neighbourhood.economy.horizon > horizon + horizon / 4)
        {
            context.budget.spend(context.case().map().size() as u64 + u64::from(horizon) / 50);
            self.neighbourhood = Some(Neighbourhood::new(context.case(), horizon));
        }
        best
    }

    /// Makes the neighbourhood, and fits the encodings that were made without them to their horizon.
    fn survey_for_old_encodings(&mut self, context: &Context<Scenario>) {
        self.survey(context);
        let horizon = self.neighbourhood.as_ref().map_or(0, |neighbourhood| neighbourhood.economy.horizon);
        let SuccessiveHalving { waiting, heated, champion, elite, .. } = &mut self.halving;
        for encoding in waiting.iter_mut().chain(heated).chain(champion).chain(elite) {
            encoding.steps = encoding.steps.map(|step| step.min(horizon));
        }
    }

    /// Enters the best openings, a beam's orders, the best plan's order and the winner so far.
    fn start_race(&mut self, context: &Context<Scenario>) {
        let best = self.survey(context);
        let Some(neighbourhood) = &self.neighbourhood else { return };
        let rng = &mut self.rng;
        let field = PARAMS.most_field.min(PARAMS.first_field << self.halving.races.min(16));
        let params = BeamParams {
            width: 2 * field,
            outlook: rng.random_range(best / 2..=best),
            likeness: rng.random_range(0.0..0.7),
            exchanges: i64::MAX,
        };
        let mut orders = beam::orders(&neighbourhood.economy, params, context.budget);
        orders.truncate(field / 4);
        let openings = neighbourhood.openings.iter().cycle().take(field);
        orders.extend(openings.filter_map(|&opening| neighbourhood.compact_order(opening, rng)));
        let is_thrifty = self.incumbent.is_best_too_large(context);
        let encoding =
            |order| Encoding { patience: [f32::from(is_thrifty); GOAL], ..Encoding::of(order, best) };
        self.halving.waiting = orders.into_iter().map(encoding).chain(self.halving.champion).collect();
        self.halving.races += 1;
        self.halving.heat = 0;
        self.halving.hot = self.rng.random_range(PARAMS.hot);
    }

    /// Gives the next encoding of the race its heat.
    fn race(&mut self, context: &Context<Scenario>) {
        if self.halving.waiting.is_empty() {
            self.halving.heated.sort_by(|one, other| one.length.total_cmp(&other.length));
            self.halving.champion = self
                .halving
                .heated
                .first()
                .into_iter()
                .chain(&self.halving.champion)
                .min_by(|one, other| one.length.total_cmp(&other.length))
                .copied();
            self.halving.heated.truncate(self.halving.heated.len() / 2);
            self.halving.waiting = std::mem::take(&mut self.halving.heated);
            self.halving.heat += 1;
        }
        if self.halving.waiting.is_empty() {
            self.start_race(context);
        }
        let SuccessiveHalving { races, heat, hot, .. } = self.halving;
        let moves =
            ((PARAMS.first_moves as f64 * 1.4f64.powi(races as i32)) as u64).saturating_mul(1 << heat);
        // In the first heat each opening keeps its place.
        let heat = AnnealingRun { moves: moves.min(PARAMS.most_moves), hot, first: usize::from(heat == 0) };
        let heated = self.halving.waiting.pop().and_then(|encoding| self.improve(context, encoding, heat));
        self.halving.heated.extend(heated);
    }

    /// Anneals a suggested order, or else one of the elite.
    fn polish(&mut self, context: &Context<Scenario>) -> Option<()> {
        let best = self.survey(context);
        let takes_suggestion =
            self.halving.elite.is_empty() || self.rng.random_bool(PARAMS.suggestion_chance);
        let suggested = takes_suggestion.then(|| self.incumbent.take_suggestion()).flatten();
        let heat =
            AnnealingRun { moves: PARAMS.polishing_moves, hot: self.rng.random_range(PARAMS.hot), first: 0 };
        let (encoding, heat) =
            suggested.map(|order| (Encoding::of(order, best), heat)).or_else(|| self.sequel(heat))?;
        let polished = self.improve(context, encoding, heat)?;
        let elite = &mut self.halving.elite;
        elite.push(polished);
        elite.sort_by(|one, other| one.length.total_cmp(&other.length));
        let mut seen = FxHashSet::default();
        elite.retain(|encoding| seen.len() < PARAMS.elite_size && seen.insert(encoding.beginning()));
        Some(())
    }

    /// One of the elite with a new delay for an early build, or else one of the very best for a long heat.
    fn sequel(&mut self, heat: AnnealingRun) -> Option<(Encoding, AnnealingRun)> {
        let elite = &self.halving.elite;
        if !self.rng.random_bool(PARAMS.delay_chance) {
            let moves = (self.halving.polishing_work / 20).clamp(heat.moves, PARAMS.most_moves);
            let rank = self.rng.random::<f64>().powi(3) * elite.len() as f64;
            return Some((*elite.get(rank as usize)?, AnnealingRun { moves, first: 1, ..heat }));
        }
        let mut encoding = *elite.choose(&mut self.rng)?;
        let point = self.rng.random_range(1..=2);
        encoding.delays[point] = self.rng.random_range(0..=encoding.longest_delay(point));
        // The delay pays only once the later builds are fitted to it, so it must not be undone before.
        Some((encoding, AnnealingRun { first: point + 1, ..heat }))
    }

    fn improve(
        &mut self,
        context: &Context<Scenario>,
        encoding: Encoding,
        heat: AnnealingRun,
    ) -> Option<Encoding> {
        let neighbourhood = self.neighbourhood.take()?;
        let best = self.anneal(context, &neighbourhood, encoding, heat);
        self.offer(context, &neighbourhood.economy, best);
        self.neighbourhood = Some(neighbourhood);
        Some(best)
    }

    /// The best encoding that is met on the way from `start`.
    fn anneal(
        &mut self,
        context: &Context<Scenario>,
        neighbourhood: &Neighbourhood,
        mut encoding: Encoding,
        heat: AnnealingRun,
    ) -> Encoding {
        let AnnealingRun { moves, hot, first } = heat;
        let (economy, rng) = (&neighbourhood.economy, &mut self.rng);
        let most_exchanges =
            if self.incumbent.is_best_too_large(context) { MOST_EXCHANGES } else { i64::MAX };
        encoding.measure(economy, f64::INFINITY, most_exchanges);
        let mut best = encoding;
        // Each build's step is found by bisection.
        let work_per_move = 1 + u64::from(economy.horizon.max(1).ilog2()) / 6;
        let mut temperature = hot;
        let cooling = PARAMS.cooling.powf(-1.0 / moves as f64);
        for turn in 0..moves {
            temperature *= cooling;
            let mut trial = encoding;
            neighbourhood.change(&mut trial, first, rng);
            while rng.random_ratio(1, 3) {
                neighbourhood.change(&mut trial, first, rng);
            }
            if trial.is_legal() {
                let limit = encoding.length * (1.0 - temperature * (1.0 - rng.random::<f64>()).ln());
                trial.measure(economy, limit, most_exchanges);
                if trial.length <= limit {
                    encoding = trial;
                }
                if encoding.length < best.length {
                    best = encoding;
                }
            }
            if turn % MOVES_PER_POLL == 0 && context.budget.spend(MOVES_PER_POLL * work_per_move) {
                break;
            }
        }
        best
    }

    /// Offers an encoding's own plan, and one with an exact timetable.
    fn offer(&mut self, context: &Context<Scenario>, economy: &Economy, encoding: Encoding) {
        let best = context.objective().unwrap_or(u64::from(longest_plan(context.case())) + 1) as f64;
        if encoding.length <= best - 1.0
            && let Some(plan) = encoding.plan(economy).filter(|plan| f64::from(plan.steps) < best)
        {
            self.incumbent.offer(context, plan, "annealing");
        }
        if encoding.length < best * PARAMS.near_the_best + 1.0 && self.timed.insert(encoding.order) {
            let planner = OrderPlanner {
                context,
                economy,
                incumbent: &self.incumbent,
                allowance: PARAMS.timetable_work,
            };
            let own_roads = RoadLayout::of(&encoding.order, &encoding.bends).paths();
            for paths in own_roads.into_iter().chain(good_networks(&sites_of(&encoding.order))) {
                _ = planner.hasten(
                    &encoding.order,
                    &paths,
                    windows_until(self.incumbent.deadline(context).min(economy.horizon)),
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
        if self.neighbourhood.is_none() {
            self.survey_for_old_encodings(context);
        }
        let SuccessiveHalving { work, polishing_work, .. } = self.halving;
        let racing_due = PARAMS.work_before_polishing
            + polishing_work.min(PARAMS.even_polishing_work)
            + polishing_work / 4;
        let is_polishing_due = work > polishing_work + racing_due;
        if is_polishing_due && self.polish(context).is_some() {
            self.halving.polishing_work += context.budget.spent() - spent;
        } else {
            self.race(context);
        }
        context.budget.spend(100);
        self.halving.work += context.budget.spent() - spent;
        Step::Continue { weight: if context.has_engines() { PARAMS.weight_beside_proof } else { 1.0 } }
    }

    fn resume(&mut self, context: &Context<Scenario>) {
        if let Some(halving) = context.bookmark(BOOKMARK) {
            self.halving = halving;
        }
    }

    fn suspend(&self, context: &Context<Scenario>) {
        context.leave_bookmark(BOOKMARK, &self.halving);
    }

    fn memory(&self) -> u64 {
        self.neighbourhood.as_ref().map_or(0, |neighbourhood| neighbourhood.economy.income.memory())
    }

    fn release(&mut self) {
        self.neighbourhood = None;
    }
}
