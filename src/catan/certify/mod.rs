//! Finds the certificate of a bound that `prove/` has shown: a tree that the verifier's own rules accept.
//!
//! The verifier has fewer rules than the proof, so this is a search of its own. It only chooses, and the verifier's
//! steps work each branch out. A mistake here can therefore cost a certificate, but cannot make a false one.

mod grower;
#[cfg(test)]
mod tests;

use std::sync::{Arc, Mutex};

use super::Scenario;
use super::prove::leaf::Findings;
use super::prove::proof::no_plan_by;
use super::rules::income::Income;
use super::verify::game::{Game, MAX_MARKS, MAX_TABLE_COMPARISONS};
use super::verify::scratch::Scratch;
use super::verify::tree::{Obligation, RULE};
use crate::certificate::Writer;
use crate::run::{Context, Method, Step};
use crate::threads::lock;
use grower::{Grower, Task, Ties};

/// The work of one step.
const SLICE: u64 = 10_000;
/// The table of incomes may take this much work, or one part in this many of the proof's.
const FIRST_TABLE_WORK: u64 = 3000;
const TABLE_RARITY: u64 = 8;
const COMPARISONS_PER_WORK: u64 = 1000;
/// While the proof goes on, its bounds so far get this weight.
const INTERIM_WEIGHT: f64 = 0.4;

/// The tree that the threads are growing.
#[derive(Debug, Default)]
pub(crate) struct Planting {
    /// The deadline of the latest tree to be started.
    deadline: u32,
    tree: Option<Tree>,
}

/// Places sort as the tree's preorder does. The numbers of a slice come before those of the tasks that it leaves.
type Place = Vec<u8>;

#[derive(Debug)]
struct Tree {
    game: Arc<Game>,
    tasks: Vec<(Place, Vec<Task>)>,
    taken: usize,
    /// The encoded numbers of each slice.
    pieces: Vec<(Place, Vec<u8>)>,
}

/// One thread's part in that.
#[derive(Debug)]
pub(crate) struct Certifier {
    planting: Arc<Mutex<Planting>>,
    findings: Arc<Findings>,
    /// It is for the tree with this deadline.
    scratch: (u32, Scratch),
    ties: Ties,
}

impl Certifier {
    pub(crate) fn new(planting: Arc<Mutex<Planting>>, findings: Arc<Findings>) -> Self {
        Self { planting, findings, scratch: Default::default(), ties: Ties::default() }
    }

    fn plant(&self, context: &Context<Scenario>, deadline: u32) -> Option<Tree> {
        let scenario = context.case();
        let yields = Income::new(scenario, deadline).distinct_yields().len() as u64 + 50;
        let work = FIRST_TABLE_WORK.max(self.findings.proof_work() / TABLE_RARITY);
        let comparisons = (work * COMPARISONS_PER_WORK).min(MAX_TABLE_COMPARISONS / 2);
        let marks = ((2 * comparisons / yields).isqrt() as u32).clamp(8, MAX_MARKS);
        let grain = deadline.div_ceil(marks);
        let game = Game::new(scenario, deadline, grain, || context.budget.is_signalled()).ok()?;
        context.budget.spend(yields * u64::from(deadline / grain).pow(2) / 2 / COMPARISONS_PER_WORK);
        let mut opening = Vec::new();
        grower::push_number(&mut opening, grain.into());
        let tasks = vec![(vec![0], vec![Task::of(Obligation::root(&game))])];
        Some(Tree { game: Arc::new(game), tasks, taken: 0, pieces: vec![(Vec::new(), opening)] })
    }

    /// Works on one task for a slice. Gives nothing if there is none to spare.
    fn grow(&mut self, context: &Context<Scenario>) -> Option<()> {
        let mut planting = lock(&self.planting);
        let deadline = planting.deadline;
        let tree = planting.tree.as_mut()?;
        let (place, mut tasks) = tree.tasks.pop()?;
        tree.taken += 1;
        let game = Arc::clone(&tree.game);
        drop(planting);

        if self.scratch.0 != deadline {
            self.scratch = (deadline, Scratch::default());
        }
        let budget = &context.budget.metered();
        let mut grower = Grower::new(&game, &mut self.scratch.1, &mut self.ties, budget);
        let is_growing = grower.work_on(&mut tasks, SLICE);

        let mut planting = lock(&self.planting);
        if planting.deadline != deadline {
            return Some(());
        } else if !is_growing {
            planting.tree = None;
        }
        let tree = planting.tree.as_mut()?;
        tree.taken -= 1;
        // The task at the bottom is the largest, so another thread gets that.
        let upper = tasks.split_off(tasks.len().min(1));
        for (number, part) in [(1, tasks), (0, upper)].into_iter().filter(|(_, part)| !part.is_empty()) {
            tree.tasks.push(([&place[..], &[number]].concat(), part));
        }
        tree.pieces.push((place, grower.numbers));
        if let Some(tree) = planting.tree.take_if(|tree| tree.tasks.is_empty() && tree.taken == 0) {
            drop(planting);
            hand_in(context, deadline, tree.pieces);
        }
        Some(())
    }
}

fn hand_in(context: &Context<Scenario>, deadline: u32, mut pieces: Vec<(Place, Vec<u8>)>) {
    pieces.sort_unstable();
    let mut writer = Writer::default();
    for (_, numbers) in pieces {
        writer.encoded(&numbers);
    }
    let (bound, whole) = no_plan_by(deadline);
    let evidence = Arc::new(writer.finish(whole.name().clone(), RULE));
    context.prove_from(bound, "", vec![whole.with_evidence(Some(evidence))]);
}

impl Method<Scenario> for Certifier {
    fn step(&mut self, context: &Context<Scenario>) -> Step {
        if !context.keeps_proofs() {
            return Step::Exhausted;
        }
        let deadline = (context.lower_bound() - 1).min(context.case().rolls().len() as u64) as u32;
        let is_final = deadline >= self.findings.top(context);
        let mut planting = lock(&self.planting);
        let is_due = deadline > planting.deadline && !context.is_bound_certified();
        if is_due && (is_final || planting.tree.is_none()) {
            *planting = Planting { deadline, tree: None };
            drop(planting);
            let tree = self.plant(context, deadline);
            planting = lock(&self.planting);
            if planting.deadline == deadline {
                planting.tree = tree;
            }
        }
        if planting.tree.is_none() {
            return Step::Wait;
        }
        drop(planting);
        if self.grow(context).is_none() {
            // This gives the thread to another method meanwhile.
            context.budget.spend(SLICE / 10);
        }
        Step::Continue { weight: if is_final { 1.0 } else { INTERIM_WEIGHT } }
    }

    fn release(&mut self) {
        self.scratch = Default::default();
        // A tree whose start was cut short must be started again.
        let mut planting = lock(&self.planting);
        if planting.tree.is_none() {
            planting.deadline = 0;
        }
    }
}
