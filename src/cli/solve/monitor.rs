//! Watches a run from the main thread: takes in its improvements, saves them, and ends it in time.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use crate::budget::Signal;
use crate::engine::EngineError;
use crate::format::report::StoppedBy;
use crate::run::{EngineCall, Event, Outcome};
use crate::{Best, Settings, Solvable};

use super::Work;
use super::progress::{Meter, describe_call};
use crate::cli::Exit;
use crate::cli::output::EngineWork;
use crate::cli::problems::Supported;

/// Messages gather for this long, since waking for each of many costs more than small cases do.
const BATCH_TIME: Duration = Duration::from_millis(1);
/// How often the limits are looked at.
const TICK: Duration = Duration::from_millis(20);
/// How long a halted run may take to return. After that its results so far are saved without it.
const WIND_DOWN: Duration = Duration::from_millis(150);
/// Improvements are saved at most this often.
const SAVE_INTERVAL: Duration = Duration::from_secs(1);
/// Saving takes no more than one part in this many of the time.
const SAVE_RARITY: u32 = 20;

/// How a run ended.
#[derive(Debug, Clone, Copy)]
pub(super) struct Ending {
    pub(super) stopped_by: StoppedBy,
    pub(super) is_repeatable: bool,
}

/// An [`Event`] on its way to the main thread, or the run's end.
enum Message<P: Solvable> {
    Improved(usize, Box<Best<P>>),
    AllAnswered,
    EngineCalled(usize, EngineCall),
    EngineFailed(usize, EngineError),
    Ended(Outcome<P>),
}

/// Not a scoped thread: a method that is slow to stop must not hold up the results.
fn start<P: Solvable>(
    cases: Vec<Best<P>>,
    settings: Settings<P>,
    tells_of_calls: bool,
) -> Receiver<Message<P>> {
    let (sender, messages) = mpsc::channel();
    std::thread::spawn(move || {
        let outcome = crate::solve_all(cases, settings, |event| {
            let message = match event {
                Event::Improved { case, best }
                | Event::Bookmarked { case, best }
                | Event::LeftOpen { case, best } => Message::Improved(case, Box::new(best.clone())),
                Event::AllAnswered => Message::AllAnswered,
                Event::EngineCalled { case, call } if tells_of_calls => {
                    Message::EngineCalled(case, call.clone())
                }
                Event::EngineFailed { case, error } => Message::EngineFailed(case, error.clone()),
                _ => return,
            };
            _ = sender.send(message);
        });
        _ = sender.send(Message::Ended(outcome));
    });
    messages
}

struct Monitor<'w, 'a, C: Supported> {
    work: &'w mut Work<'a, C>,
    /// Per case of the run, its job and its index there.
    places: Vec<(usize, usize)>,
    meter: Option<Meter>,
    deadline: Option<Instant>,
    stop: Signal,
    /// Why and when the run was told to stop.
    halted: Option<(StoppedBy, Instant)>,
    is_all_answered: bool,
    has_unsaved_results: bool,
    next_save: Instant,
    /// The longest that a save has taken. The run stops that much before its limit.
    save_time: Duration,
    warnings: Vec<String>,
}

impl<C: Supported> Work<'_, C> {
    /// Solves all the selected cases, showing progress and saving improvements on the way.
    pub(super) fn run(&mut self, mut settings: Settings<C::Case>) -> Ending {
        let cases = self.selected().map(|case| case.best.clone()).collect();
        let jobs = self.jobs.iter().enumerate();
        let mut monitor = Monitor {
            places: jobs
                .flat_map(|(number, job)| job.selected.iter().map(move |&index| (number, index)))
                .collect(),
            meter: (!self.options.quiet).then(|| Meter::new(self.options.verbose)),
            deadline: settings.time_limit().and_then(|limit| self.started.checked_add(limit)),
            stop: settings.interrupt().clone(),
            halted: None,
            is_all_answered: false,
            has_unsaved_results: true,
            next_save: self.started + SAVE_INTERVAL,
            save_time: Duration::ZERO,
            warnings: Vec::new(),
            work: self,
        };
        settings.shorten(monitor.work.started.elapsed());
        let messages = start(cases, settings, monitor.work.options.verbose || monitor.work.is_in_model_mode);
        monitor.watch(&messages)
    }
}

impl<C: Supported> Monitor<'_, '_, C> {
    fn watch(&mut self, messages: &Receiver<Message<C::Case>>) -> Ending {
        loop {
            let next_tick = Instant::now() + TICK;
            while Instant::now() < next_tick {
                let message = messages.try_recv().or_else(|_| {
                    std::thread::sleep(BATCH_TIME);
                    messages.recv_timeout(next_tick.saturating_duration_since(Instant::now()))
                });
                match message {
                    Ok(Message::Ended(outcome)) => return self.end(outcome),
                    Ok(message) => self.take(message),
                    Err(RecvTimeoutError::Timeout) => break,
                    Err(RecvTimeoutError::Disconnected) => {
                        self.work.exit = Exit::InternalError;
                        return Ending { stopped_by: StoppedBy::Finished, is_repeatable: false };
                    }
                }
            }
            match self.halted {
                Some((stopped_by, since)) if since.elapsed() > WIND_DOWN => {
                    for message in messages.try_iter().collect::<Vec<_>>() {
                        match message {
                            Message::Ended(outcome) => return self.end(outcome),
                            message => self.take(message),
                        }
                    }
                    return Ending { stopped_by, is_repeatable: false };
                }
                Some(_) => {}
                None => self.tick(),
            }
        }
    }

    fn tick(&mut self) {
        let now = Instant::now();
        let is_time_up = self.is_all_answered && self.deadline.is_some_and(|end| now + self.save_time >= end);
        if self.work.interrupt.is_raised() || is_time_up {
            self.stop.raise();
            let reason =
                if self.work.interrupt.is_raised() { StoppedBy::Interrupt } else { StoppedBy::TimeLimit };
            self.halted = Some((reason, now));
            return;
        }
        if let Some(meter) = &mut self.meter {
            meter.show::<C>(self.work.selected().map(|case| case.best));
        }
        if self.is_all_answered && self.has_unsaved_results && now >= self.next_save {
            let saved = self.work.checkpoint();
            self.has_unsaved_results = saved.is_err();
            if let Err(error) = saved {
                self.warn_once(format!("warning: {error:#}; the run goes on and will try again"));
            }
            self.save_time = self.save_time.max(now.elapsed());
            self.next_save = now + SAVE_INTERVAL.max(SAVE_RARITY * self.save_time);
        }
    }

    fn take(&mut self, message: Message<C::Case>) {
        match message {
            Message::Improved(case, best) => self.merge(case, *best),
            Message::AllAnswered => self.is_all_answered = true,
            Message::EngineCalled(case, call) => {
                let line = format!("{}{}", self.place(case), describe_call(&call));
                self.meter.iter().filter(|_| self.work.options.verbose).for_each(|meter| meter.say(&line));
                let (job, index) = self.places[case];
                EngineWork::count(self.work.jobs[job].engine_work.entry(index), call);
            }
            Message::EngineFailed(_, error @ EngineError::Command { .. }) => {
                self.work.exit = self.work.exit.max(Exit::Unusable);
                self.warn_once(format!("error: {error}"));
            }
            Message::EngineFailed(case, error) => {
                self.warn_once(format!("warning: {}{error}; the run goes on", self.place(case)));
            }
            Message::Ended(_) => {}
        }
    }

    fn end(&mut self, outcome: Outcome<C::Case>) -> Ending {
        for (case, best) in outcome.cases.into_iter().enumerate() {
            self.merge(case, best);
        }
        let stopped_by = match (outcome.stopped_by, self.halted) {
            (StoppedBy::Interrupt, Some((reason, _))) => reason,
            (reason, _) => reason,
        };
        Ending { stopped_by, is_repeatable: outcome.is_repeatable }
    }

    fn merge(&mut self, case: usize, best: Best<C::Case>) {
        let (job, index) = self.places[case];
        let job = &mut self.work.jobs[job];
        let held = &mut job.results.cases[index];
        let before = held.objective();
        held.merge(best).expect("a run returns the cases that it was given");
        job.has_unsaved_answers |= held.objective() != before;
        self.has_unsaved_results = true;
    }

    fn place(&self, case: usize) -> String {
        let (job, index) = self.places[case];
        let results = &self.work.jobs[job].results;
        format!("{}: {}", results.name, results.case_prefix(index))
    }

    fn warn_once(&mut self, warning: String) {
        if !self.warnings.contains(&warning) {
            say!("{warning}");
            self.warnings.push(warning);
        }
    }
}
