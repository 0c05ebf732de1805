//! Branch and bound as a method of the run. Each copy takes tasks from the passes that all of them share.

use std::sync::{Arc, Mutex};

use super::bounding::Scratch;
use super::classes::Tolerances;
use super::districts::districts;
use super::dive::{Dive, LAST, Remainder, Task};
use super::economy::Economy;
use super::foresight::{Beam, promising_nodes};
use super::frontier::{Frontier, Replay, SavedTask};
use super::ground::Ground;
use super::leaf::{Findings, OrderSolver};
use super::node::Node;
use super::pass::{Assignment, Passes};
use super::tactics::Tactics;
use crate::bound::Bound;
use crate::budget::Budget;
use crate::catan::rules::answer::MOST_STEPS;
use crate::catan::{MAX_PLAN_BYTES, Scenario};
use crate::model::{Modelled, SubproblemName};
use crate::run::{Context, Method, Refutation, Step};
use crate::threads::lock;

/// The work of one step, unless a class is under way.
const SLICE: u64 = 10_000;
/// The table of incomes may take this much work, or one part in this many of the search's.
const FIRST_TABLE_WORK: u64 = 5000;
const TABLE_RARITY: u64 = 8;
/// The same for one class, and its pass.
const FIRST_CLASS_WORK: u64 = 20_000;
const CLASS_RARITY: u64 = 8;
/// Beams start after this much of the search's work, and then have one part in this many. Most proofs end sooner.
const BEAM_SHARE: (u64, u64) = (2_000_000, 8);
const HEURISTIC_BEAM_SHARE: (u64, u64) = (100_000, 1);
const METHOD: &str = "branch-and-bound";

/// The state of the proof, which its threads share.
#[derive(Debug, Default)]
pub(crate) struct Proof {
    ground: Option<Arc<Ground>>,
    /// A thread is making a new one.
    is_preparing: bool,
    passes: Passes,
    /// An earlier run's, until there is a ground to restore it on.
    frontier: Option<Frontier>,
    /// The passes' work in earlier runs, and what of that counts for the table of incomes.
    earlier_work: u64,
    earlier_table_work: u64,
    /// How many beams have been started, and the work of those that have ended.
    beams: usize,
    beam_work: u64,
    is_beam_under_way: bool,
}

impl Proof {
    fn own_work(&self) -> u64 {
        self.passes.work.saturating_sub(self.earlier_work)
    }

    fn table_work(&self) -> u64 {
        FIRST_TABLE_WORK.max(self.earlier_table_work + self.own_work() / TABLE_RARITY)
    }
}

/// One thread's part in the proof.
#[derive(Debug)]
pub(crate) struct BranchAndBound {
    proof: Arc<Mutex<Proof>>,
    findings: Arc<Findings>,
    scratch: Scratch,
    tactics: Tactics,
    tolerances: Tolerances,
}

impl BranchAndBound {
    pub(crate) fn new(proof: Arc<Mutex<Proof>>, findings: Arc<Findings>) -> Self {
        Self::with_tactics(proof, findings, Tactics::default())
    }

    pub(super) fn with_tactics(proof: Arc<Mutex<Proof>>, findings: Arc<Findings>, tactics: Tactics) -> Self {
        Self {
            proof,
            findings,
            scratch: Scratch::default(),
            tactics,
            tolerances: Tolerances::new(tactics.first_tolerance),
        }
    }

    /// Makes a ground for deadlines up to `top`, if a better plan or more work now pays for a finer one.
    fn prepare(&mut self, context: &Context<Scenario>, top: u32) {
        let mut proof = lock(&self.proof);
        let work = proof.table_work();
        let old = proof.ground.clone();
        // Tasks that are under way keep their windows, so a new horizon costs them all.
        let kept = old
            .as_ref()
            .map(|old| Arc::clone(&old.economy))
            .filter(|economy| economy.horizon < top + top / 4 + 8);
        let horizon = kept.as_ref().map_or(top, |economy| economy.horizon);
        if proof.is_preparing || old.as_ref().is_some_and(|old| !old.is_coarse_for(horizon, work)) {
            return;
        }
        proof.is_preparing = true;
        if kept.is_none() {
            proof.ground = None;
            proof.passes.abandon();
        }
        drop(proof);

        let economy = kept.unwrap_or_else(|| Arc::new(Economy::new(context.case(), top)));
        let districts = if self.tactics.has_districts { districts(&economy) } else { Vec::new() };
        let ground = Ground::new(economy, districts, work, context.budget);
        if let Some(ground) = ground.as_ref().filter(|_| old.is_none()) {
            context.prove(ground.forecast_bound(&mut self.scratch));
        }
        let mut proof = lock(&self.proof);
        proof.is_preparing = false;
        proof.ground = ground.map(Arc::new).or(old);
    }

    fn dive<'a>(
        &'a mut self,
        context: &'a Context<Scenario>,
        ground: &'a Ground,
        deadline: u32,
        budget: &'a Budget,
    ) -> Dive<'a> {
        Dive {
            bounding: ground.bounding(deadline, &mut self.scratch),
            solver: OrderSolver { context, economy: &ground.economy, findings: &self.findings, allowance: 0 },
            tactics: self.tactics,
            tolerances: &mut self.tolerances,
            budget,
            slice: SLICE,
            class_allowance: FIRST_CLASS_WORK,
            classes: Vec::new(),
            remainder: Remainder::default(),
        }
    }

    /// Runs the next beam, if the beams have not had their share. Gives nothing otherwise.
    fn look_ahead(&mut self, context: &Context<Scenario>, top: u32) -> Option<()> {
        let mut proof = lock(&self.proof);
        let (delay, rarity) = if context.has_engines() { BEAM_SHARE } else { HEURISTIC_BEAM_SHARE };
        let is_due = proof.own_work() > delay + rarity * proof.beam_work && !proof.is_beam_under_way;
        let beam = Beam::numbered(proof.beams).filter(|_| is_due)?;
        let ground = proof.ground.clone()?;
        proof.beams += 1;
        let kept = self.findings.best_beginning(beam.kept_points)?;
        proof.is_beam_under_way = true;
        drop(proof);

        let budget = context.budget.metered();
        let deadline = top.min(ground.economy.horizon);
        let root = Node::root(&ground.economy, deadline, self.tactics.starts_exact);
        let mut bounding = ground.bounding(deadline, &mut self.scratch);
        let nodes = promising_nodes(&mut bounding, root, &kept, beam.width, &budget);
        for Node { course, .. } in nodes.iter().rev() {
            let mut order = course.order();
            if let Some(site) = course.upgradable().next() {
                order[LAST] = order[site];
                self.findings.suggest(order);
            }
        }
        let settling = budget.part(budget.spent() / 2);
        for node in nodes.into_iter().take_while(|_| !settling.is_exhausted()) {
            self.dive(context, &ground, deadline, &settling).run(Task::whole(node));
        }
        let mut proof = lock(&self.proof);
        proof.is_beam_under_way = false;
        proof.beam_work += budget.spent();
        Some(())
    }

    /// Works on one task for a slice. Gives nothing if there is none to spare.
    fn search(&mut self, context: &Context<Scenario>, top: u32) -> Option<()> {
        let lower = context.lower_bound().min(top.into()) as u32;
        let mut proof = lock(&self.proof);
        let ground = proof.ground.clone()?;
        // The ground may be for a better plan than was known when `top` was read.
        let top = top.min(ground.economy.horizon);
        let scout_rarity = if context.has_engines() { 8 } else { 2 };
        let root = |deadline| Node::root(&ground.economy, deadline, self.tactics.starts_exact);
        if let Some(Frontier { passes, refuted, .. }) = proof.frontier.take() {
            let mut replay = Replay::default();
            proof.passes = passes.converted(top, |task, deadline| {
                replay.task(task, &mut ground.bounding(deadline, &mut self.scratch), root(deadline))
            });
            context.budget.spend(self.scratch.take_work());
            proof.passes.adapt(lower.min(top), top, root);
            let name = SubproblemName::new("frontier", []);
            let earlier = Refutation::by_method(name, 0, METHOD).resumed();
            self.findings.adopt_refutations(refuted.iter().filter_map(Refutation::carried).chain([earlier]));
        }
        let Assignment { task, ticket, deadline, work } =
            proof.passes.assign(lower.min(top), top, scout_rarity, root)?;
        drop(proof);

        let budget = context.budget.metered();
        let class_allowance = FIRST_CLASS_WORK.max(work / CLASS_RARITY);
        let remainder =
            Dive { class_allowance, ..self.dive(context, &ground, deadline.min(top), &budget) }.run(task);

        self.findings.count_proof_work(budget.spent());
        // The top is read under the lock, so it is no later than any deadline that a task of the pass has used.
        let mut proof = lock(&self.proof);
        if let Some(refuted) =
            proof.passes.hand_in(ticket, remainder, budget.spent(), self.findings.top(context))
        {
            let (bound, whole) = no_plan_by(refuted);
            let mut parts = self.findings.refutations();
            parts.push(whole);
            context.prove_from(bound, "orders", parts);
        }
        Some(())
    }
}

impl Method<Scenario> for BranchAndBound {
    fn step(&mut self, context: &Context<Scenario>) -> Step {
        let top = self.findings.top(context);
        if context.lower_bound() >= MOST_STEPS {
            context.note(format!(
                "any plan has so many steps that it is past the limit of {MAX_PLAN_BYTES} bytes"
            ));
            return Step::Exhausted;
        } else if context.lower_bound() > top.into() {
            return Step::Exhausted;
        }
        self.prepare(context, top);
        if self.look_ahead(context, top).or_else(|| self.search(context, top)).is_none() {
            // This gives the thread to another method meanwhile.
            context.budget.spend(SLICE / 10);
        }
        Step::Continue { weight: 1.0 }
    }

    fn resume(&mut self, context: &Context<Scenario>) {
        self.findings.adopt_plan(context);
        let mut proof = lock(&self.proof);
        let is_first_copy = proof.ground.is_none() && !proof.is_preparing && proof.passes.work == 0;
        if is_first_copy && let Some(frontier) = context.bookmark::<Frontier>(&bookmark_name(context)) {
            proof.earlier_work = frontier.passes.work;
            proof.earlier_table_work = frontier.table_work;
            proof.frontier = Some(frontier);
        }
    }

    fn suspend(&self, context: &Context<Scenario>) {
        let proof = lock(&self.proof);
        if proof.own_work() == 0 {
            return;
        }
        let frontier = Frontier {
            passes: proof.passes.converted(self.findings.top(context), |task, _| SavedTask::of(task)),
            refuted: self.findings.refutations().iter().map(Refutation::to_report).collect(),
            // The table must leave time for the search, in a run like this one.
            table_work: proof.table_work().min(2 * proof.own_work() / TABLE_RARITY),
        };
        context.leave_bookmark(&bookmark_name(context), &frontier);
    }

    fn memory(&self) -> u64 {
        self.scratch.networks.memory() + lock(&self.proof).ground.as_ref().map_or(0, |ground| ground.memory())
    }

    fn release(&mut self) {
        self.scratch = Scratch::default();
        let mut proof = lock(&self.proof);
        proof.ground = None;
        proof.passes.abandon();
    }
}

/// The bound and the refutation that a finished search for this deadline gives.
pub(crate) fn no_plan_by(deadline: u32) -> (Bound, Refutation) {
    let reason = format!("branch and bound over the builds found no plan of {deadline} steps or fewer");
    let name = SubproblemName::new(Scenario::FORMULATIONS[0].name, [deadline.into()]);
    (
        Bound::at_least(u64::from(deadline) + 1, METHOD, reason),
        Refutation::by_method(name, deadline.into(), METHOD),
    )
}

/// The passes for a question about one deadline are of no use for any other.
fn bookmark_name(context: &Context<Scenario>) -> String {
    context.target().map_or("frontier".into(), |target| format!("frontier-{target}"))
}
