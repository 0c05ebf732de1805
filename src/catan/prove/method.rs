//! Branch and bound as a method of the run. Each copy takes subtrees from the passes that all of them share.

use std::sync::{Arc, Mutex};

use super::checkpoint::Checkpoint;
use super::deepening::{Goal, IterativeDeepening};
use super::depth_first::{DepthFirstSearch, Experience, Turn};
use super::games::Games;
use super::lookahead::{Beam, promising_nodes};
use super::params::{LOOKAHEAD, SearchParams};
use super::pass::Progress;
use super::subtree::Subtree;
use crate::bound::{Bound, Trust};
use crate::budget::Budget;
use crate::catan::inference::Stopped;
use crate::catan::inference::format::EVIDENCE_RULE;
use crate::catan::inference::networks::Networks;
use crate::catan::inference::node::Node;
use crate::catan::inference::prefix::LAST;
use crate::catan::inference::scratch::Scratch;
use crate::catan::inference::table::TableLayout;
use crate::catan::rules::answer::MOST_STEPS;
use crate::catan::search::incumbent::SharedIncumbent;
use crate::catan::{MAX_PLAN_BYTES, Scenario};
use crate::model::{Modelled, SubproblemName};
use crate::run::{Context, Method, Refutation, Step};
use crate::threads::lock;

pub(crate) const METHOD: &str = "branch-and-bound";
/// The table of incomes may take this much work, or one part in this many of the search's.
const FIRST_TABLE_WORK: u64 = 5000;
const TABLE_RARITY: u64 = 8;
/// Beams start after this much of the search's work, and then have one part in this many. Most proofs end sooner.
const BEAM_SHARE: (u64, u64) = (50_000, 8);
const HEURISTIC_BEAM_SHARE: (u64, u64) = (100_000, 1);
/// The scout has one part in this many of the search's work.
const SCOUT_RARITY: u64 = 5;
const HEURISTIC_SCOUT_RARITY: u64 = 2;

/// The state of the search, which its threads share.
#[derive(Debug, Default)]
pub(crate) struct SharedSearch {
    games: Option<Games>,
    /// A thread is making new games.
    is_preparing: bool,
    /// No opening is forecast to finish sooner. It only says where the passes start.
    forecast: u32,
    deepening: IterativeDeepening,
    /// An earlier run's, until it is restored.
    checkpoint: Option<Checkpoint>,
    /// The search's work in this run.
    work: u64,
    /// How many beams of this round have been started, and the top deadline and the table at its start.
    beams: usize,
    beam_premises: Option<(u32, TableLayout)>,
    /// The work of all beams that have ended.
    beam_work: u64,
    is_beam_under_way: bool,
}

/// One thread's part in the search.
#[derive(Debug)]
pub(crate) struct BranchAndBound {
    shared: Arc<Mutex<SharedSearch>>,
    incumbent: Arc<SharedIncumbent>,
    params: SearchParams,
    scratch: Scratch,
    experience: Experience,
}

impl BranchAndBound {
    pub(in crate::catan) fn new(
        shared: Arc<Mutex<SharedSearch>>,
        incumbent: Arc<SharedIncumbent>,
        params: SearchParams,
    ) -> Self {
        Self { shared, incumbent, params, scratch: Scratch::default(), experience: Experience::default() }
    }

    /// Makes new games, if the horizon no longer suits the deadlines, or more work now pays for a finer table.
    fn prepare(&mut self, context: &Context<Scenario>, top: u32) {
        let mut shared = lock(&self.shared);
        let work = FIRST_TABLE_WORK.max(shared.work / TABLE_RARITY);
        let suits = |horizon: u32| context.lower_bound() <= horizon.into() && horizon < top + top / 4 + 8;
        let kept = shared.games.clone().filter(|games| suits(games.real.horizon));
        let has_districts = shared.work >= self.params.district_delay;
        let is_good = |games: &Games| {
            games.finer_layout(work).is_none() && games.districts(has_districts) == games.layout().districts
        };
        if shared.is_preparing || kept.as_ref().is_some_and(is_good) {
            return;
        }
        shared.is_preparing = true;
        if kept.is_none() {
            shared.games = None;
            shared.deepening.abandon();
        }
        // A run that has not yet found the earlier run's plan again must not throw its passes away.
        let checkpoint = shared.checkpoint.take().filter(|checkpoint| suits(checkpoint.horizon));
        drop(shared);

        let made = self.make_games(context, kept, checkpoint, (top, work, has_districts));
        let mut shared = lock(&self.shared);
        shared.is_preparing = false;
        if let Ok(games) = made {
            shared.games = Some(games);
        }
    }

    fn make_games(
        &mut self,
        context: &Context<Scenario>,
        kept: Option<Games>,
        checkpoint: Option<Checkpoint>,
        (top, work, has_districts): (u32, u64, bool),
    ) -> Result<Games, Stopped> {
        if let Some(games) = kept {
            return games.clone().refined(games.districts(has_districts), work, context.budget);
        }
        let horizon = checkpoint.as_ref().map_or(top, |checkpoint| checkpoint.horizon);
        let mut games = Games::coarsest(context.case(), horizon, context.budget);
        let mut passes = Vec::new();
        if let Some(checkpoint) = checkpoint {
            match checkpoint.restored(games, &mut self.scratch, context.budget) {
                Ok(restored) => (passes, games) = restored,
                Err(Stopped) => {
                    lock(&self.shared).checkpoint = Some(checkpoint);
                    return Err(Stopped);
                }
            }
            lock(&self.shared).deepening.history = checkpoint.history;
        }
        let games =
            games.clone().refined(games.districts(has_districts), work, context.budget).unwrap_or(games);
        let forecast = games.openings(&mut self.scratch).list.iter().map(|opening| opening.promise[0]).min();
        let mut shared = lock(&self.shared);
        shared.forecast = forecast.unwrap_or(horizon);
        shared.deepening.open = passes;
        Ok(games)
    }

    fn search_subtree(
        &mut self,
        context: &Context<Scenario>,
        games: &Games,
        subtree: &mut Subtree,
        turn: Turn,
        budget: &Budget,
    ) -> Turn {
        let Self { incumbent, params, scratch, experience, .. } = self;
        DepthFirstSearch { context, budget, games, incumbent, params, scratch, experience, subtree, turn }
            .run()
    }

    /// Runs the next beam, if the beams have not had their share. Gives nothing otherwise.
    fn look_ahead(&mut self, context: &Context<Scenario>, top: u32) -> Option<()> {
        let mut shared = lock(&self.shared);
        let (delay, rarity) = if context.has_engines() { BEAM_SHARE } else { HEURISTIC_BEAM_SHARE };
        let is_due = shared.work > delay + rarity * shared.beam_work && !shared.is_beam_under_way;
        let games = shared.games.clone().filter(|_| is_due && context.uses(LOOKAHEAD))?;
        // A better plan or a finer table makes the same beams go other ways.
        let premises = Some((top, games.layout()));
        if shared.beams == 0 || (Beam::numbered(shared.beams).is_none() && shared.beam_premises != premises) {
            (shared.beams, shared.beam_premises) = (0, premises);
        }
        let beam = Beam::numbered(shared.beams)?;
        shared.beams += 1;
        let kept = self.incumbent.best_beginning(beam.kept_points)?;
        shared.is_beam_under_way = true;
        drop(shared);

        let budget = context.budget.metered();
        let (game, deadline) = (&games.relaxed, top.min(games.real.horizon));
        let root = games.root(deadline, self.params.precision);
        let nodes = promising_nodes(game, &mut self.scratch, root, &kept, beam.width, &budget);
        for Node { prefix, .. } in nodes.iter().rev() {
            if let Some(site) = prefix.upgradable().next() {
                let mut order = prefix.places.map(Option::unwrap_or_default);
                order[LAST] = order[site];
                self.incumbent.suggest(order);
            }
        }
        let settling = budget.part(budget.spent() / 2);
        for node in nodes.into_iter().take_while(|_| !settling.is_exhausted()) {
            self.search_subtree(
                context,
                &games,
                &mut Subtree::of(Ok(node)),
                Turn::new(deadline, false),
                &settling,
            );
        }
        let mut shared = lock(&self.shared);
        shared.is_beam_under_way = false;
        shared.beam_work += budget.spent();
        Some(())
    }

    /// Works on one subtree for a slice. Gives nothing if there is none to spare.
    fn search(&mut self, context: &Context<Scenario>) -> Option<()> {
        let mut shared = lock(&self.shared);
        let games = shared.games.clone()?;
        let horizon = games.real.horizon;
        // The top is read under the lock, so it is no later than any deadline that a pass has been handed.
        let top = self.incumbent.top(context).min(horizon);
        let proved = context.lower_bound().saturating_sub(1);
        (proved < top.into()).then_some(())?;
        let goal = Goal {
            lower: shared.forecast.max(proved as u32 + 1),
            top,
            horizon,
            keeps_proof: context.keeps_proofs(),
            scout_rarity: if context.has_engines() { SCOUT_RARITY } else { HEURISTIC_SCOUT_RARITY },
        };
        let mut assignment = shared.deepening.assign(goal)?;
        drop(shared);

        let budget = context.budget.metered();
        assignment.turn =
            self.search_subtree(context, &games, &mut assignment.subtree, assignment.turn, &budget);

        let mut shared = lock(&self.shared);
        shared.work += budget.spent();
        if let Some(finished) = shared.deepening.hand_in(assignment, budget.spent()) {
            // The lock is kept, so that no thread starts the same pass again.
            state_bound(context, finished);
        }
        if Networks::fit(games.real.map) {
            shared.deepening.review_roads(&self.params);
        }
        Some(())
    }
}

/// States the bound of a finished pass, with its tree if that was kept.
fn state_bound(context: &Context<Scenario>, Progress { deadline, trust, is_resumed, log, .. }: Progress) {
    let name = SubproblemName::new(Scenario::FORMULATIONS[0].name, [deadline.into()]);
    let evidence = log.map(|log| Arc::new(log.into_writer().finish(name.clone(), EVIDENCE_RULE)));
    let whole = match trust {
        Trust::Exact => Refutation::by_method(name, deadline.into(), METHOD),
        _ => Refutation::resting_on(name, deadline.into(), trust),
    };
    let whole = if is_resumed { whole.resumed() } else { whole };
    let reason = format!("branch and bound over the builds found no plan of {deadline} steps or fewer");
    let bound = Bound::at_least(u64::from(deadline) + 1, METHOD, reason);
    context.prove_from(bound, "orders", vec![whole.with_evidence(evidence)]);
}

impl Method<Scenario> for BranchAndBound {
    fn step(&mut self, context: &Context<Scenario>) -> Step {
        let top = self.incumbent.top(context);
        if context.lower_bound() >= MOST_STEPS {
            context.note(format!(
                "any plan has so many steps that it is past the limit of {MAX_PLAN_BYTES} bytes"
            ));
            return Step::Exhausted;
        } else if context.lower_bound() > top.into() {
            return Step::Exhausted;
        }
        self.prepare(context, top);
        if self.look_ahead(context, top).or_else(|| self.search(context)).is_none() {
            // This gives the thread to another method meanwhile.
            context.budget.spend(self.params.slice / 10);
        }
        Step::Continue { weight: 1.0 }
    }

    fn resume(&mut self, context: &Context<Scenario>) {
        self.params = self.params.for_run(context);
        self.incumbent.adopt_plan(context);
        let mut shared = lock(&self.shared);
        let is_first_copy = shared.games.is_none() && !shared.is_preparing && shared.work == 0;
        if is_first_copy && let Some(mut checkpoint) = context.bookmark::<Checkpoint>(&bookmark_name(context))
        {
            checkpoint.fit_to(context.keeps_proofs());
            shared.checkpoint = Some(checkpoint);
        }
    }

    fn suspend(&self, context: &Context<Scenario>) {
        let shared = lock(&self.shared);
        if let Some(games) = shared.games.as_ref().filter(|_| shared.work > 0) {
            context.leave_bookmark(
                &bookmark_name(context),
                &Checkpoint::of(&shared.deepening, games.real.horizon),
            );
        }
    }

    fn memory(&self) -> u64 {
        let shared = lock(&self.shared);
        let logs = shared.deepening.open.iter().filter_map(|pass| pass.progress.log.as_ref());
        let of_games = shared.games.as_ref().map_or(0, |games| games.relaxed.memory());
        self.scratch.steiner.memory() + of_games + logs.map(|log| log.memory()).sum::<u64>()
    }

    fn release(&mut self) {
        self.scratch = Scratch::default();
        let mut shared = lock(&self.shared);
        if !shared.is_preparing {
            shared.games = None;
            shared.deepening.abandon();
        }
    }
}

/// The passes for a question about one deadline are of no use for any other.
fn bookmark_name(context: &Context<Scenario>) -> String {
    context.target().map_or("passes".into(), |target| format!("passes-{target}"))
}
