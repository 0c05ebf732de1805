//! Shares a game's work between beams, which find plans, and passes of the proof.

use rand::RngExt;

use super::models::opening_name;
use super::prove::economy::Economy;
use super::prove::leaf::{Findings, MOST_EXCHANGES, OrderSolver};
use super::prove::{Bookkeeping, BranchAndBound, cheap};
use super::search::beam::{self, BeamParams};
use super::{MAX_PLAN_BYTES, Scenario};
use crate::bound::Bound;
use crate::budget::Budget;
use crate::generate::{Rng, seeded};
use crate::run::{Context, Entry, Method, Partition, Solvable, Step};

impl Solvable for Scenario {
    fn trivial_bound(&self) -> Bound {
        cheap::opening_bound()
    }

    fn cheap_bound(&self) -> Bound {
        cheap::cheap_bound(self)
    }

    fn first_answer(&self, context: &Context<Self>) {
        first_plan(context);
    }

    fn methods(&self) -> Vec<Entry<Self>> {
        vec![Entry::heuristic(|_, seed, _| PlanSearch::new(seed))]
    }

    fn partition(&self, at_most: u64) -> Partition {
        let deadline = at_most.clamp(1, self.rolls.len().max(1) as u64) as u32;
        let prover = (!self.rolls.is_empty())
            .then(|| BranchAndBound::new(self, deadline, &Budget::unlimited()))
            .flatten();
        let openings = prover.iter().flat_map(|prover| prover.openings_by(deadline));
        Partition { noun: "openings", parts: openings.map(|vertex| opening_name(vertex, at_most)).collect() }
    }
}

/// The first plan's beam is tried at these widths until one finishes.
const FIRST_WIDTHS: [usize; 2] = [4, 32];
const MAX_WIDTH: usize = 20_000;
/// About what a beam's work is per unit of width.
const WORK_PER_WIDTH: u64 = 500;
/// How many of a beam's orders become plans, and the work that one timetable of them may take.
const ORDERS_REALISED: usize = 4;
const REALISING_ALLOWANCE: u64 = 3000;
/// The beams get this much work before the proof starts, and then one part for every few of the proof's.
const HEAD_START: u64 = 40_000;
const PROOF_PER_BEAM_WORK: u64 = 8;
const FIRST_PASS_ALLOWANCE: u64 = 1_000_000;
const FIRST_SETTLING_ALLOWANCE: u64 = 30_000;

/// Each step of a plan takes two bytes, so no file holds a longer one.
const MOST_STEPS: u64 = MAX_PLAN_BYTES / 2;

fn longest_plan(scenario: &Scenario) -> u32 {
    MOST_STEPS.min(scenario.rolls.len() as u64) as u32
}

pub(crate) fn first_plan(context: &Context<Scenario>) {
    let scenario = context.case();
    let (economy, findings) = (Economy::new(scenario, longest_plan(scenario)), Findings::new());
    let settler = OrderSolver { context, economy: &economy, findings: &findings, allowance: 0 };
    for (width, exchanges) in
        FIRST_WIDTHS.into_iter().flat_map(|width| [(width, i64::MAX), (width, MOST_EXCHANGES / 2)])
    {
        if context.objective().is_none()
            && !context.budget.is_exhausted()
            && (exchanges == i64::MAX || findings.is_best_too_large(context))
        {
            run_beam(&settler, BeamParams { width, outlook: economy.horizon, likeness: 0.5, exchanges });
        }
    }
}

fn run_beam(settler: &OrderSolver, style: BeamParams) {
    let budget = settler.context.budget;
    beam::orders(settler.economy, style, budget)
        .iter()
        .take(ORDERS_REALISED)
        .for_each(|order| settler.realise(order, "beam", budget));
}

#[derive(Debug)]
pub(crate) struct PlanSearch {
    rng: Rng,
    findings: Findings,
    beam_economy: Option<Economy>,
    beam_work: u64,
    proof: Option<Proof>,
    proof_work: u64,
}

/// The state of the proof.
#[derive(Debug)]
struct Proof {
    prover: BranchAndBound,
    bookkeeping: Bookkeeping,
    settling_allowance: u64,
    /// Passes for a low deadline raise the bound while one that would close the gap is too long.
    work_for_low_passes: u64,
}

impl PlanSearch {
    pub(crate) fn new(seed: u64) -> Self {
        Self {
            rng: seeded(seed),
            findings: Findings::new(),
            beam_economy: None,
            beam_work: 0,
            proof: None,
            proof_work: 0,
        }
    }

    fn run_beams(&mut self, context: &Context<Scenario>) {
        let step_count = longest_plan(context.case());
        let best = context.objective().map_or(step_count, |steps| steps as u32);
        // A little beyond the best plan, since settling an order wins some steps back.
        let horizon = step_count.min(best + best / 8 + 1);
        self.beam_economy.take_if(|economy| economy.horizon > horizon + horizon / 4);
        let economy = self.beam_economy.get_or_insert_with(|| Economy::new(context.case(), horizon));
        let width = ((self.beam_work / 4 / WORK_PER_WIDTH) as usize).clamp(8, MAX_WIDTH);
        let (rng, must_save) = (&mut self.rng, self.findings.is_best_too_large(context));
        let styles: Vec<BeamParams> = (0..1)
            .map(|_| BeamParams {
                width,
                outlook: rng.random_range(best / 2..=best),
                likeness: rng.random_range(0.0..0.7),
                exchanges: if must_save { rng.random_range(0..=MOST_EXCHANGES) } else { i64::MAX },
            })
            .collect();
        let settler = OrderSolver {
            context,
            economy,
            findings: &self.findings,
            allowance: REALISING_ALLOWANCE.max(self.beam_work / 500),
        };
        styles.into_iter().for_each(|style| run_beam(&settler, style));
    }

    fn start_proof(&mut self, context: &Context<Scenario>, deadline: u32) {
        self.proof = BranchAndBound::new(context.case(), deadline, context.budget).map(|prover| {
            let reason = format!("no opening can pay for ten points in {} steps, even if each later point is on the best vertex", prover.lower_bound() - 1);
            context.prove(Bound::at_least(prover.lower_bound().into(), "forecast", reason));
            Proof { bookkeeping: Bookkeeping::suited_to(prover.economy()), prover, settling_allowance: FIRST_SETTLING_ALLOWANCE, work_for_low_passes: 0 }
        });
    }

    fn run_pass(&mut self, context: &Context<Scenario>, best_deadline: u32) {
        let Some(proof) = &mut self.proof else { return };
        let lower = (context.lower_bound() as u32).min(best_deadline);
        let is_low = proof.work_for_low_passes > 0;
        let (deadline, allowance) = match is_low {
            true => (lower + (best_deadline - lower) / 4, proof.work_for_low_passes),
            false => (best_deadline, FIRST_PASS_ALLOWANCE.max(self.proof_work)),
        };
        let budget = context.budget.part(allowance);
        let settler = OrderSolver {
            context,
            economy: proof.prover.economy(),
            findings: &self.findings,
            allowance: proof.settling_allowance,
        };
        let bookkeeping = proof.bookkeeping;
        if !proof.prover.pass(bookkeeping, settler, deadline, &budget) {
            proof.bookkeeping = Bookkeeping::ByWorth;
        }
        if !budget.is_exhausted()
            && proof.prover.lower_bound() <= deadline.min(self.findings.deadline(context))
        {
            // The pass ended below its deadline, so some order needs more work.
            proof.settling_allowance = proof.settling_allowance.saturating_mul(4);
        }
        proof.work_for_low_passes = match is_low {
            true => allowance.saturating_sub(budget.spent() + 1),
            false if budget.is_exhausted() && self.proof_work > 2 * FIRST_PASS_ALLOWANCE => allowance / 4,
            false => 0,
        };
        let lower = proof.prover.lower_bound();
        let reason =
            format!("branch and bound over the builds found no plan of {} steps or fewer", lower - 1);
        context.prove_from(
            Bound::at_least(lower.into(), "branch-and-bound", reason),
            "orders",
            self.findings.refutations(),
        );
    }
}

impl Method<Scenario> for PlanSearch {
    fn step(&mut self, context: &Context<Scenario>) -> Step {
        if context.lower_bound() >= MOST_STEPS {
            context.note(format!(
                "any plan has so many steps that it is past the limit of {MAX_PLAN_BYTES} bytes"
            ));
            return Step::Exhausted;
        }
        let (deadline, before) = (self.findings.deadline(context), context.budget.spent());
        // A much better plan makes a finer forecast possible.
        let is_stale = self
            .proof
            .as_ref()
            .is_none_or(|proof| proof.prover.economy().horizon > deadline + deadline / 3 + 8);
        let has_gap = context.lower_bound() <= deadline.into();
        if self.beam_work < HEAD_START + self.proof_work / PROOF_PER_BEAM_WORK || !has_gap {
            self.run_beams(context);
            context.budget.spend(100);
            self.beam_work += context.budget.spent() - before;
        } else {
            if is_stale {
                self.start_proof(context, deadline)
            } else {
                self.run_pass(context, deadline)
            }
            self.proof_work += context.budget.spent() - before;
        }
        Step::Continue { weight: 1.0 }
    }
}
