//! All that a method sees of the outside: its case, a budget, and a sink for improvements.

use std::cell::Cell;
use std::time::Instant;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::lower_bound::Supported;
use super::slot::{Run, Slot};
use super::{Best, Event, Mode, Question, Refutation, Reply, Solvable, bookmarks};
use crate::bound::Bound;
use crate::budget::{Budget, WORK_PER_SECOND};
use crate::engine::SessionOptions;
use crate::model::{Decoder, Lit, Partition, SubproblemName};
use crate::problem::Checked;

/// What a refuted subproblem counts for, where a better answer or bound counts 1.
const PARTIAL_GAIN: f64 = 0.25;

/// A method's view of its case during one step.
pub struct Context<'a, P: Solvable> {
    pub(super) slot: &'a Slot<P>,
    /// There is none in a run that only sizes a model.
    pub(super) run: Option<&'a Run<'a, P>>,
    /// It ends at a limit of the run, at an interrupt, and when the case is closed.
    pub budget: &'a Budget<'a>,
    /// The method at work.
    method: Cell<Option<&'static str>>,
    gains: Cell<f64>,
}

impl<P: Solvable> std::fmt::Debug for Context<'_, P> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.debug_struct("Context").field("slot", self.slot).finish_non_exhaustive()
    }
}

impl<'a, P: Solvable> Context<'a, P> {
    pub(super) fn new(slot: &'a Slot<P>, run: Option<&'a Run<'a, P>>, budget: &'a Budget<'a>) -> Self {
        Self { slot, run, budget, method: Cell::new(None), gains: Cell::new(0.0) }
    }

    /// The case that the method is on.
    pub fn case(&self) -> &'a P {
        &self.slot.case
    }

    /// The best answer so far, by any method.
    pub fn answer(&self) -> Option<Checked<P::Answer>> {
        self.slot.best().answer().cloned()
    }

    /// That of the best answer.
    pub fn objective(&self) -> Option<u64> {
        self.slot.best().objective()
    }

    /// The least objective that is not ruled out.
    pub fn lower_bound(&self) -> u64 {
        self.slot.best().bound().value().unwrap_or(u64::MAX)
    }

    #[cfg(test)]
    pub(crate) fn bound_trust(&self) -> crate::bound::Trust {
        self.slot.best().bound().trust
    }

    /// The objective that the user asked about, if the run is only to decide that.
    pub fn target(&self) -> Option<u64> {
        let at_most =
            self.slot.scope.as_ref().and_then(|scope| scope.target()).or(self.run?.settings.at_most)?;
        Some(at_most - at_most % P::GRANULARITY)
    }

    /// Whether the user asked for proofs. A method that leaves none should then give way to one that does.
    pub fn keeps_proofs(&self) -> bool {
        self.run.is_some_and(|run| run.settings.keeps_proofs)
    }

    /// The most bytes that one method may hold.
    pub fn memory_room(&self) -> u64 {
        self.run.map_or(u64::MAX, |run| super::pressure::room(run.settings.memory_limit))
    }

    /// Whether the user has not left this method out.
    pub(crate) fn uses(&self, method: &str) -> bool {
        self.run.is_none_or(|run| run.settings.uses(method))
    }

    /// Does some work under a method's name, unless the user has left that out. Its work and time are reported.
    pub fn as_method<T>(&self, name: &'static str, work: impl FnOnce() -> T) -> Option<T> {
        let Some(run) = self.run else { return Some(work()) };
        if !run.settings.uses(name) {
            return None;
        }
        let (started, spent_before) = (Instant::now(), self.budget.spent());
        let outer = self.method.replace(Some(name));
        let result = work();
        self.method.set(outer);
        run.settings.statistics.count(name, |row| {
            row.work += self.budget.spent() - spent_before;
            row.seconds += started.elapsed().as_secs_f64();
        });
        Some(result)
    }

    /// The steps from the bound to the answer.
    pub(super) fn gap(&self) -> u64 {
        let above = self.objective().unwrap_or(u64::MAX);
        (above.saturating_sub(self.lower_bound()) / P::GRANULARITY).max(1)
    }

    /// About the most work that one thread can do in this run.
    pub(crate) fn run_capacity(&self) -> u64 {
        let Some(Run { settings, .. }) = self.run else { return u64::MAX };
        let by_time = settings.time_limit.map(|limit| (limit.as_secs_f64() * WORK_PER_SECOND as f64) as u64);
        by_time.into_iter().chain(settings.work_limit).min().unwrap_or(u64::MAX)
    }

    /// What has been gained through this context.
    pub(super) fn gains(&self) -> f64 {
        self.gains.get()
    }

    pub(super) fn prove_cheap_bound(&self) {
        let bound = self.case().cheap_bound();
        self.gain(|best| best.prove_certified(bound));
    }

    pub(super) fn tell_of_bookmarks(&self) {
        self.tell(Event::Bookmarked { case: self.slot.index, best: &self.slot.best() });
    }

    /// Checks an answer and keeps it if it is the best so far. Returns its objective if it is accepted.
    pub fn offer(&self, answer: P::Answer, found_by: &'static str) -> Option<u64> {
        let (answer, violation) = match Checked::new(self.case(), answer) {
            Ok(checked) => {
                let objective = checked.objective();
                self.gain(|best| best.keep(checked, found_by));
                return Some(objective);
            }
            Err(invalid) => invalid,
        };
        match self.case().check(&answer) {
            Ok(objective) => {
                self.slot.best().reach(objective);
                self.note(format!("an answer was found that cannot be written: {violation}"));
            }
            Err(_) => self.fail(format!("{found_by} made an invalid answer: {violation}")),
        }
        None
    }

    /// Keeps a bound from one of the problem's own methods, if it is the best so far.
    pub fn prove(&self, bound: Bound) {
        self.prove_from(bound, "", Vec::new());
    }

    /// Keeps a bound that also rests on these refutations of `noun`, and marks it with the least trusted.
    pub(crate) fn prove_from(&self, bound: Bound, noun: &str, parts: Vec<Refutation>) {
        self.gain(|best| best.prove(Supported::by(bound, noun, parts)));
    }

    /// Keeps the refutation of a part, for this run and for those that resume it.
    pub fn record(&self, part: Refutation) {
        self.gain(|best| best.record(part));
    }

    /// The refutation of a part, by this run or by one that it resumes.
    pub fn refutation(&self, name: &SubproblemName) -> Option<Refutation> {
        self.slot.best().refutation(name).cloned()
    }

    /// Raises the bound past `at_most` if every part of [`Solvable::partition`] is refuted.
    pub fn conclude(&self, at_most: u64) {
        self.conclude_from(&self.case().partition(at_most), at_most);
    }

    pub(super) fn conclude_from(&self, partition: &Partition, at_most: u64) {
        self.gain(|best| best.conclude(partition, at_most, self.method.get()));
    }

    /// Whether this run may call engines.
    pub(crate) fn has_engines(&self) -> bool {
        self.run.is_some_and(|run| run.settings.mode != Mode::Heuristic)
    }

    /// Whether the SAT engine can take assumptions without losing a proof that is wanted.
    pub(crate) fn suits_cubes(&self) -> bool {
        let is_incremental =
            |run: &Run<P>| run.settings.sat.session(SessionOptions::default()).is_incremental();
        !self.keeps_proofs() || self.run.is_some_and(is_incremental)
    }

    /// Gives a question its next turn with an engine.
    pub fn ask<D: Decoder<P::Answer> + 'static>(&self, question: &mut Question<P, D>) -> Reply {
        question.ask(self, &[])
    }

    /// As [`Self::ask`], with literals that are true in this turn only.
    pub(crate) fn ask_assuming<D: Decoder<P::Answer> + 'static>(
        &self,
        question: &mut Question<P, D>,
        assumptions: &[Lit],
    ) -> Reply {
        question.ask(self, assumptions)
    }

    /// Keeps a method's state for the next run. A state with another layout needs another name.
    pub fn leave_bookmark(&self, name: &str, state: &impl Serialize) {
        let text = bookmarks::encode(self.case(), name, state);
        let mut best = self.slot.best();
        // After a fault, no state is above suspicion.
        if best.fault.is_none() {
            best.logbook.effort.bookmarks.insert(name.into(), text);
        }
    }

    /// What an earlier run left under this name, unless it is damaged or from another release.
    ///
    /// It is trusted as a report's bound is, so whatever it helps to prove must be marked as carried over.
    pub fn bookmark<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        bookmarks::decode(self.case(), name, self.slot.best().logbook.effort.bookmarks.get(name)?)
    }

    /// Tells the user why the case cannot be taken further.
    pub fn note(&self, note: String) {
        self.update(|best| best.note.replace(note) != best.note);
    }

    pub(super) fn fail(&self, fault: String) {
        self.update(|best| best.fault.replace(fault).is_none());
    }

    /// As [`Self::update`], for a change that counts as progress.
    pub(super) fn gain(&self, change: impl FnOnce(&mut Best<P>) -> bool) {
        self.update(|best| {
            let (objective, claim) = (best.objective(), best.bound().claim);
            let has_changed = change(best);
            let better_answer = best.found_by().filter(|_| best.objective() != objective);
            let better_bound =
                (best.bound().claim > claim).then(|| self.method.get().unwrap_or(&best.bound().by));
            if let Some(statistics) = self.run.map(|run| &run.settings.statistics) {
                better_answer.inspect(|method| statistics.count(method, |row| row.answers += 1));
                better_bound.inspect(|method| statistics.count(method, |row| row.bounds += 1));
            }
            if has_changed {
                let gain = if better_answer.or(better_bound).is_some() { 1.0 } else { PARTIAL_GAIN };
                self.gains.set(self.gains().max(gain));
            }
            has_changed
        });
    }

    /// Applies a change, which returns whether it changed anything, and tells the observer.
    pub(super) fn update(&self, change: impl FnOnce(&mut Best<P>) -> bool) -> bool {
        let mut best = self.slot.best();
        let was_sound = best.fault.is_none();
        let has_changed = change(&mut best);
        best.log_improvements(|| self.seconds());
        if self.decides(&best) {
            self.slot.done.raise();
        }
        if has_changed || was_sound != best.fault.is_none() {
            self.tell(Event::Improved { case: self.slot.index, best: &best });
        }
        has_changed
    }

    /// Whether the case is closed, or the user's question about it is answered.
    pub(crate) fn is_decided(&self) -> bool {
        self.decides(&self.slot.best())
    }

    fn decides(&self, best: &Best<P>) -> bool {
        best.status().is_closed() || self.target().is_some_and(|target| best.allows(target).is_some())
    }

    /// The time since the first run on the case began, without the time between runs.
    pub(super) fn seconds(&self) -> f64 {
        self.slot.earlier.seconds + self.run.map_or(0.0, |run| run.started.elapsed().as_secs_f64())
    }

    /// A resumed run has another seed, so it never just repeats the one before.
    pub(super) fn seed(&self) -> u64 {
        let chosen = self.run.map_or(0, |run| run.settings.seed);
        chosen.wrapping_add(self.slot.earlier.runs.wrapping_mul(0x9e37_79b9_7f4a_7c15))
    }

    pub(super) fn tell(&self, event: Event<P>) {
        if let Some(run) = self.run {
            (run.observe)(event);
        }
    }
}

/// Lets a test run one method by itself, with nothing known of the case. A fault fails the test.
#[cfg(test)]
pub(crate) fn with_context<P: Solvable + Clone, T>(case: &P, work: impl FnOnce(&Context<P>) -> T) -> T {
    with_settings(case, super::Settings::builder(), work).0
}

/// As [`with_context`], and gives the case's certificate too.
#[cfg(test)]
pub(crate) fn with_settings<P: Solvable + Clone, T>(
    case: &P,
    settings: super::SettingsBuilder<P>,
    work: impl FnOnce(&Context<P>) -> T,
) -> (T, crate::certificate::Certificate) {
    let slot = Slot::new(0, Best::new(case.clone()));
    let settings = settings.work_limit(u64::MAX).build().unwrap();
    let run = Run {
        settings: &settings,
        started: Instant::now(),
        deadline: None,
        observe: &|_| {},
        case_count: 1,
        was_timed: false.into(),
    };
    let result = work(&Context::new(&slot, Some(&run), &Budget::unlimited()));
    assert_eq!(slot.best().fault(), None, "{case:?}");
    (result, slot.best().certificate())
}
