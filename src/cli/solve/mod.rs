//! `gapless solve`.

mod arguments;
mod certify;
mod gains;
mod job;
mod monitor;
mod paths;
mod progress;
mod summary;

use std::time::{Duration, Instant};

use crate::budget::Signal;
use crate::format::logbook::RunSettings;
use crate::format::report::{Report, StoppedBy};
use crate::run::Statistics;
use crate::store::{Limits, Results};
use crate::{Best, Settings};
use anyhow::Result;

use super::input::{is_stdin, read_reports, shown};
use super::output::{ReportOutput, TableOutput, remind_of_code};
use super::problems::{Choice, ProblemCommand, Supported, Visitor};
use super::proofs::Proofs;
use super::subproblem::read_constraints;
use super::{Exit, complain, signals};
pub(super) use arguments::Solve;
use job::{Job, Preparation};
use monitor::Ending;
use paths::Paths;

/// Verifying the proof folder may take half of the time limit, or this long if that is more.
const LEAST_TIME_TO_VERIFY: Duration = Duration::from_millis(200);

/// A `solve` between reading its files and writing them for the last time.
struct Work<'a, C: Supported> {
    options: &'a Solve,
    settings: RunSettings,
    is_in_model_mode: bool,
    statistics: Statistics,
    started: Instant,
    jobs: Vec<Job<'a, C>>,
    /// The names of the inputs that have no job.
    unreadable: Vec<String>,
    report: Option<ReportOutput<C::Case>>,
    table: Option<TableOutput>,
    proofs: Option<Proofs>,
    interrupt: Signal,
    exit: Exit,
}

/// One of the cases to solve, and where it came from.
struct Selected<'a, C: Supported> {
    results: &'a Results<'a, C>,
    index: usize,
    best: &'a Best<C::Case>,
}

impl ProblemCommand for Solve {
    fn choice(&self) -> &Choice {
        &self.choice
    }
}

impl Visitor for Solve {
    type Output = Result<Exit>;

    fn visit<C: Supported>(&self, contest: &C) -> Result<Exit> {
        let started = Instant::now();
        let settings = self.settings()?;
        self.check_case_choice::<C>()?;
        let paths = Paths::of(self, contest)?;
        let contests = self.scoring.contests(contest, paths.inputs.len())?;
        let mut work = Work::prepare(self, &paths, &contests, &settings, started)?;
        if work.jobs.is_empty() {
            return Ok(work.exit);
        }
        let ending = work.run(settings);
        work.save_for_good(ending);
        if !self.quiet {
            summary::print(&work, ending.stopped_by);
            remind_of_code(&work.jobs[0].results);
        }
        Ok(work.exit_status(ending.stopped_by))
    }
}

impl<'a, C: Supported> Work<'a, C> {
    /// Reads all that the run starts from. An input that cannot be used is named and left out.
    fn prepare(
        options: &'a Solve,
        paths: &Paths,
        contests: &'a [C],
        settings: &Settings<C::Case>,
        started: Instant,
    ) -> Result<Self> {
        let constraints = options.constraints.as_deref().map(read_constraints::<C::Case>).transpose()?;
        let reading = paths.inputs.iter().chain(&paths.starts).chain(&options.constraints);
        let open_report = |path| ReportOutput::open(path, options.writing.fresh, reading.clone());
        let mut report = options.report.as_deref().map(open_report).transpose()?;
        let report_target = report.as_ref().map(|report| &report.target);
        let open_table = |path| TableOutput::open(path, reading.chain(&options.bounds), report_target);
        let table = options.table.as_deref().map(open_table).transpose()?;
        let mut reports = read_reports::<C::Case>(&options.bounds)?;
        reports.extend(report.as_mut().and_then(|report| report.earlier.take()));
        let mut work = Self {
            options,
            settings: settings.to_report(),
            is_in_model_mode: settings.is_in_model_mode(),
            statistics: settings.statistics().clone(),
            started,
            jobs: Vec::new(),
            unreadable: Vec::new(),
            report,
            table,
            proofs: options.proof.as_deref().map(Proofs::open).transpose()?,
            interrupt: Signal::default(),
            exit: Exit::Success,
        };

        // A wait for typed input must stay easy to break off.
        let waits_for_typing = paths.inputs.iter().any(|path| is_stdin(path));
        if !waits_for_typing {
            signals::catch(&work.interrupt)?;
        }
        let limits = Limits {
            threads: settings.threads(),
            memory: settings.memory_limit(),
            deadline: settings
                .time_limit()
                .and_then(|limit| Instant::now().checked_add(LEAST_TIME_TO_VERIFY.max(limit / 2))),
            interrupt: work.interrupt.clone(),
            statistics: work.statistics.clone(),
        };
        let preparation =
            Preparation { solve: options, paths, settings, reports: &reports, constraints, limits };
        for ((input, output), contest) in paths.inputs.iter().zip(&paths.outputs).zip(contests) {
            match preparation.job(contest, input, output, work.proofs.as_mut()) {
                Ok(job) => work.jobs.push(job),
                Err(error) => {
                    work.fail(&error);
                    work.unreadable.push(shown(input));
                }
            }
        }
        for answers in work.jobs.iter().map(|job| &job.output.target) {
            if let Some(report) = &work.report {
                report.ensure_apart_from(answers)?;
            }
            if let Some(table) = &work.table {
                table.target.ensure_apart_from(answers, "the table and the answer")?;
            }
        }
        if waits_for_typing {
            signals::catch(&work.interrupt)?;
        }
        Ok(work)
    }

    /// The cases of the run, in its order.
    fn selected(&self) -> impl Iterator<Item = Selected<'_, C>> + Clone {
        self.jobs.iter().flat_map(|Job { results, selected, .. }| {
            selected.iter().map(move |&index| Selected { results, index, best: &results.cases[index] })
        })
    }

    fn to_report(&self, Ending { stopped_by, is_repeatable }: Ending) -> Report {
        let rows = self.selected().map(|case| case.results.row(case.index)).collect();
        let mut report = Report::new::<C::Case>(self.started.elapsed().as_secs_f64(), stopped_by, rows);
        report.settings = Some(self.settings.clone());
        report.methods = self.statistics.methods();
        report.peak_memory = Some(self.statistics.peak_memory());
        report.repeatable = is_repeatable;
        report
    }

    /// Saves what has improved. Returns the first failure.
    fn checkpoint(&mut self) -> Result<()> {
        let mut outcome = Ok(());
        for job in self.jobs.iter_mut().filter(|job| job.has_unsaved_answers) {
            let saved = job.output.checkpoint(&mut job.results);
            job.has_unsaved_answers = saved.is_err();
            outcome = outcome.and(saved);
        }
        if let Some(mut proofs) = self.proofs.take() {
            outcome = outcome.and(proofs.checkpoint(self.selected().map(|case| case.best.certificate())));
            self.proofs = Some(proofs);
        }
        let running = Ending { stopped_by: StoppedBy::Running, is_repeatable: false };
        let report = self.report.is_some().then(|| self.to_report(running));
        outcome.and(
            self.report.as_mut().zip(report).map_or(Ok(()), |(output, report)| output.checkpoint(report)),
        )
    }

    /// One failure stops none of the other saves.
    fn save_for_good(&mut self, ending: Ending) {
        let mut outcomes: Vec<Result<()>> =
            self.jobs.iter_mut().map(|job| job.output.finish(&mut job.results)).collect();
        if let Some(mut output) = self.report.take() {
            outcomes.push(output.finish(|| self.to_report(ending)));
        }
        if let Some(table) = &self.table {
            let rows = self.jobs.iter().flat_map(|job| {
                job.counted
                    .iter()
                    .map(|index| (job.results.row(*index).into_asked(), job.engine_work.get(index)))
            });
            outcomes.push(table.write_with_work(rows, self.is_in_model_mode));
        }
        if let Some(mut proofs) = self.proofs.take() {
            outcomes.push(certify::save(self, &mut proofs));
        }
        for error in outcomes.into_iter().filter_map(Result::err) {
            self.fail(&error);
        }
    }

    fn fail(&mut self, error: &anyhow::Error) {
        self.exit = self.exit.max(complain(error));
    }

    /// An internal error is reported even under `--quiet`.
    fn exit_status(&self, stopped_by: StoppedBy) -> Exit {
        let mut exit = self.exit;
        if stopped_by == StoppedBy::Interrupt {
            exit = exit.max(Exit::Interrupted);
        }
        for Job { results, counted, .. } in &self.jobs {
            for (index, fault) in
                counted.iter().filter_map(|&index| Some((index, results.cases[index].fault()?)))
            {
                say!("internal error: {}: {}{fault}", results.name, results.case_prefix(index));
                exit = exit.max(Exit::InternalError);
            }
        }
        for Selected { best, .. } in self.selected() {
            let wanted = self.options.at_most.map_or(u64::MAX, u64::from);
            if best.objective().is_none_or(|objective| objective > wanted) {
                exit = exit.max(Exit::Negative);
            }
        }
        exit
    }
}
