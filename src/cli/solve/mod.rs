//! `gapless solve`.

mod arguments;
mod job;
mod progress;
mod proofs;
mod summary;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use gapless::problem::AnswerOf;
use gapless::run::report::{CaseReport, Report};
use gapless::run::{Checked, Outcome, StoppedBy};
use gapless::{Best, Contest, Settings};

use super::input::{CarriedBounds, Input, is_stdin};
use super::output::Target;
use super::problems::{Choice, ProblemCommand, Visitor};
use super::{Exit, complain};
pub(super) use arguments::Solve;
use job::{FROM_FILE, Job};
use progress::Meter;

/// Improvements are saved at most this often.
const SAVE_INTERVAL: Duration = Duration::from_secs(1);
/// Saving takes no more than one part in this many of the time.
const SAVE_RARITY: u32 = 20;

/// A second signal within this time of the first is taken for the same request.
const TIME_TO_SAVE: Duration = Duration::from_secs(3);

/// One solved case and where it came from.
struct Solved<'a, C: Contest> {
    input: &'a Input<'a, C>,
    index: usize,
    best: Best<AnswerOf<C>>,
}

impl ProblemCommand for Solve {
    fn choice(&self) -> &Choice {
        &self.choice
    }
}

impl Visitor for Solve {
    type Output = Result<Exit>;

    fn visit<C: Contest>(&self, contest: &C) -> Result<Exit> {
        let started = Instant::now();
        let settings = self.settings()?;
        ensure!(self.cases.is_none() || C::MANY_CASES, "--cases is for tetris only");
        let outputs = self.output_paths()?;
        let report = self
            .report
            .as_deref()
            .map(|path| Target::for_report(path, self.inputs.iter().chain(&self.start)))
            .transpose()?;
        ensure!(
            !outputs.contains(&None) || !report.as_ref().is_some_and(Target::is_stdout),
            "the report and the answer cannot both go to standard output"
        );
        let proofs = self.proof.as_deref().map(proofs::Folder::open).transpose()?;
        let bounds = self.carried_bounds::<C::Case>()?;

        // A wait for typed input must stay easy to break off.
        let waits_for_typing = self.inputs.iter().any(|path| is_stdin(path));
        if !waits_for_typing {
            catch_signals(Arc::clone(&settings.interrupt))?;
        }
        let (mut jobs, mut exit) = (Vec::new(), Exit::Success);
        for (input, output) in self.inputs.iter().zip(&outputs) {
            match self.prepare(contest, input, output.as_deref(), &settings.mode) {
                Ok(job) => jobs.push(job),
                Err(error) => exit = complain(&error),
            }
        }
        for (answer, report) in jobs.iter().filter_map(|job| job.store.target().zip(report.as_ref())) {
            ensure!(!answer.is_same_as(report), "the report and the answer cannot both be {}", report.name);
        }
        if jobs.is_empty() {
            return Ok(exit);
        }

        if waits_for_typing {
            catch_signals(Arc::clone(&settings.interrupt))?;
        }
        let Outcome { cases, stopped_by } = self.run(&mut jobs, &bounds, settings, started)?;
        offer_answers(&mut jobs, cases.iter().map(|best| best.answer().cloned()));
        let mut results: Vec<Result<()>> = jobs.iter_mut().map(|job| job.store.finish()).collect();
        let solved = pair_up(&jobs, cases);
        let seconds = started.elapsed().as_secs_f64();
        results.extend(report.map(|target| {
            let rows = solved.iter().map(|case| {
                CaseReport::new(&case.input.name, case.index + 1, &*case.input.cases[case.index], &case.best)
            });
            // A report that replaces the one that it resumes keeps that one's other cases.
            let is_resumed = self.bounds.iter().any(|path| target.is_at(path));
            let kept = jobs.iter().filter(|_| is_resumed).flat_map(|job| job.carried_rows(&bounds));
            target.write_json(&Report::new::<C::Case>(seconds, stopped_by, rows.chain(kept).collect()))
        }));
        results.extend(proofs.map(|folder| folder.write(&solved, self.quiet)));
        if !self.quiet {
            summary::print(&solved, stopped_by, seconds, self.verbose);
            jobs[0].store.remind_of_code();
        }
        let failures = results.iter().filter_map(|result| result.as_ref().err()).map(complain);
        let interruption = (stopped_by == StoppedBy::Interrupt).then_some(Exit::Interrupted);
        Ok(failures.chain(solved.iter().map(verdict)).chain(interruption).fold(exit, Exit::max))
    }
}

impl Solve {
    /// Solves all the jobs' cases, showing progress and saving improvements on the way.
    fn run<C: Contest>(
        &self,
        jobs: &mut [Job<C>],
        bounds: &CarriedBounds,
        mut settings: Settings<C::Case>,
        started: Instant,
    ) -> Result<Outcome<AnswerOf<C>>> {
        let cases =
            jobs.iter().flat_map(|job| job.selected.iter().map(|&index| job.start(index, bounds))).collect();
        settings.time_limit = settings.time_limit.map(|limit| limit.saturating_sub(started.elapsed()));
        let mut meter = (!self.quiet).then(|| Meter::new(self.verbose));
        let (mut next_save, mut save_time, mut has_warned) = (started + SAVE_INTERVAL, Duration::ZERO, false);
        Ok(gapless::solve_all(cases, settings, |progress| {
            meter.iter_mut().for_each(|meter| meter.show(progress));
            let now = Instant::now();
            if now >= next_save {
                offer_answers(jobs, progress.map(|best| best.answer().cloned()));
                for error in jobs.iter_mut().filter_map(|job| job.store.checkpoint().err()) {
                    if !std::mem::replace(&mut has_warned, true) {
                        say!("warning: {error:#}; the run goes on and will try again");
                    }
                }
                save_time = save_time.max(now.elapsed());
                next_save = now + SAVE_INTERVAL.max(SAVE_RARITY * save_time);
            }
            save_time
        }))
    }
}

/// Turns Ctrl-C and SIGTERM into the flag. If saving hangs, as on a pipe with no reader, a later one exits.
fn catch_signals(interrupt: Arc<AtomicBool>) -> Result<()> {
    let mut first = None;
    Ok(ctrlc::set_handler(move || {
        interrupt.store(true, Relaxed);
        if first.get_or_insert_with(Instant::now).elapsed() > TIME_TO_SAVE {
            std::process::exit(Exit::Interrupted as i32);
        }
    })?)
}

/// Hands out the run's answers, which are in the order of the jobs' selected cases.
fn offer_answers<C: Contest>(
    jobs: &mut [Job<C>],
    answers: impl IntoIterator<Item = Option<Checked<AnswerOf<C>>>>,
) {
    let mut answers = answers.into_iter();
    for Job { store, selected } in jobs {
        for (&index, answer) in selected.iter().zip(&mut answers) {
            answer.into_iter().for_each(|answer| store.offer(index, answer));
        }
    }
}

/// Puts each result with its input. It takes on a better answer that another process saved meanwhile.
fn pair_up<'a, C: Contest>(jobs: &'a [Job<C>], results: Vec<Best<AnswerOf<C>>>) -> Vec<Solved<'a, C>> {
    let places = jobs.iter().flat_map(|job| job.selected.iter().map(|&index| (&job.store, index)));
    let solved = places.zip(results).map(|((store, index), mut best)| {
        if let Some(saved) = store.answer(index) {
            best.offer(&*store.input.cases[index], saved.clone(), FROM_FILE);
        }
        Solved { input: &store.input, index, best }
    });
    solved.collect()
}

/// The exit status that one case calls for. An internal error is reported even under `--quiet`.
fn verdict<C: Contest>(Solved { input, index, best }: &Solved<C>) -> Exit {
    if let Some(fault) = &best.fault {
        say!("internal error: {}: {}{fault}", input.name, input.case_prefix(*index));
        return Exit::InternalError;
    }
    if best.answer().is_some() { Exit::Success } else { Exit::Negative }
}
