//! `gapless export`.

mod open;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::budget::Signal;
use crate::engine::values_of;
use crate::format::report::{VERSION, instance_hash};
use crate::model::{self, Format, MAX_TRUSTED_MAGNITUDE, Model, StartFormat, Subproblem, cnf};
use crate::{Best, Problem, Solvable};
use anyhow::{Context, Result, bail, ensure};
use clap::{Args, ValueEnum};

use super::input::{pick_case, read_input};
use super::kind::FileKind;
use super::output::{Target, extension};
use super::problems::{Choice, ProblemCommand, Supported, Visitor, model_list};
use super::subproblem::Selection;
use super::{Exit, signals};

/// What is added to a model's stem for each form of its MIP start.
const STARTS: [(&str, StartFormat); 2] =
    [("start.sol", StartFormat::Miplib), ("start.cbc", StartFormat::Cbc)];

/// Write a model for another solver
#[derive(Debug, Args)]
#[command(after_help = model_list() + "
Examples:
  gapless export catan map.in --start plan.out -o map.lp
  gapless export tetris cases.in --case 7 --at-most 20 -o seven.cnf
  gapless export tetris cases.in --open --bounds report.json -o open/")]
pub(super) struct Export {
    #[command(flatten)]
    choice: Choice,
    input: PathBuf,
    /// The model file, ending in .lp, .mps or .cnf; with --open, a folder
    #[arg(short, long, value_name = "PATH")]
    output: PathBuf,
    #[command(flatten)]
    selection: Selection,
    /// Write the subproblems that keep each gap open, with an index
    #[arg(long, conflicts_with = "model")]
    open: bool,
    /// With --open: a report that says what is open; repeatable
    #[arg(long, visible_alias = "report", value_name = "REPORT", requires = "open")]
    bounds: Vec<PathBuf>,
    /// With --open: the files' format [default: cnf]
    #[arg(long, requires = "open")]
    format: Option<FormatName>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
enum FormatName {
    Lp,
    Mps,
    Cnf,
}

impl FormatName {
    fn with_extension(self) -> (Format, &'static str) {
        match self {
            Self::Lp => (Format::Lp, "lp"),
            Self::Mps => (Format::Mps, "mps"),
            Self::Cnf => (Format::Cnf, "cnf"),
        }
    }
}

impl ProblemCommand for Export {
    fn choice(&self) -> &Choice {
        &self.choice
    }
}

impl Visitor for Export {
    type Output = Result<Exit>;

    fn visit<C: Supported>(&self, contest: &C) -> Result<Exit> {
        let interrupt = Signal::default();
        let written = if self.open {
            self.write_open(contest, &interrupt)
        } else {
            self.write_one(contest, &interrupt)
        };
        if interrupt.is_raised() { Ok(Exit::Interrupted) } else { written }
    }
}

impl Export {
    fn target(&self, path: &Path, kind: FileKind) -> Result<Target> {
        Target::replacing(path, kind, self.bounds.iter().chain(&self.selection.start).chain([&self.input]))
    }

    fn write_one<C: Supported>(&self, contest: &C, interrupt: &Signal) -> Result<Exit> {
        let Ok(format) = FormatName::from_str(&extension(&self.output), true) else {
            bail!("{} must end in .lp, .mps or .cnf", self.output.display());
        };
        let (format, _) = format.with_extension();
        let has_start = self.selection.start.is_some();
        ensure!(format != Format::Cnf || !has_start, "a MIP start needs an .lp or .mps file");
        ensure!(
            format != Format::Cnf || self.selection.has_limit(),
            "CNF cannot minimise, so it needs --at-most K"
        );
        let target = self.target(&self.output, FileKind::Model)?;
        let mut starts = Vec::new();
        for (ending, form) in STARTS.into_iter().filter(|_| has_start) {
            let path = self.output.with_extension(ending);
            starts.push((self.target(&path, FileKind::MipStart)?, path, form));
        }

        let mut results = read_input(contest, &self.input)?;
        self.selection.read_start(&mut results)?;
        let index = pick_case(&results, self.selection.case)?;
        let best = &results.cases[index];
        let place = || format!("{}: case {}", results.name, index + 1);
        let subproblem = self.selection.subproblem(best).with_context(place)?;
        let encoding = subproblem.encode(best.case()).with_context(place)?;
        let outside =
            "the model has no room for the answer of --start: it covers only answers that can be optimal";
        let values = best.answer().map(|answer| values_of(answer, &encoding).context(outside)).transpose()?;
        let size = describe_size(&encoding.model, format).with_context(place)?;

        signals::catch(interrupt)?;
        write_model(&target, &encoding.model, format, &self.header(best, index, &subproblem), interrupt)?;
        say!("wrote {}: {size}", self.output.display());
        if format != Format::Cnf && !encoding.model.program().suits_floating_point() {
            say!(
                "warning: the model has numbers above {MAX_TRUSTED_MAGNITUDE}, \
                 so a floating-point solver's bound or \"infeasible\" proves nothing"
            );
        }
        for ((target, path, form), values) in starts.iter().zip(values.iter().cycle()) {
            target.write_with(|out| model::write_start(&encoding.model, values, *form, out))?;
            say!(
                "wrote {}: a MIP start for {}",
                path.display(),
                if *form == StartFormat::Cbc { "CBC" } else { "HiGHS and SCIP" }
            );
        }
        Ok(Exit::Success)
    }

    fn header<P: Solvable>(&self, best: &Best<P>, index: usize, subproblem: &Subproblem<P>) -> [String; 4] {
        let file_name = self.input.file_name().unwrap_or_default().to_string_lossy();
        [
            format!("gapless {VERSION}: {} model `{}`, {}", P::NAME, subproblem.name(), subproblem.kind()),
            format!("input {file_name}, case {}", index + 1),
            format!("instance hash {}", instance_hash(&**best.case())),
            format!("{} at most {}", <P as Problem>::OBJECTIVE, subproblem.at_most()),
        ]
    }
}

fn describe_size(model: &Model, format: Format) -> Result<String> {
    let program = model.program();
    if format == Format::Cnf {
        let mut lowering = cnf::Lowering::default();
        lowering.extend(program)?;
        return Ok(format!("{} variables, {} clauses", lowering.variable_count(), lowering.clause_count()));
    }
    let (variables, rows) = (program.variables().len(), program.constraints().len());
    Ok(format!("{variables} variables, {rows} rows, {} nonzeros", program.nonzeros()))
}

/// An interrupt fails the write, which leaves no part of the file on any file system.
fn write_model(
    target: &Target,
    model: &Model,
    format: Format,
    header: &[String],
    interrupt: &Signal,
) -> Result<()> {
    struct Interruptible<'a>(&'a mut dyn Write, &'a Signal);

    impl Write for Interruptible<'_> {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            if self.1.is_raised() { Err(io::Error::other("interrupted")) } else { self.0.write(bytes) }
        }

        fn flush(&mut self) -> io::Result<()> {
            self.0.flush()
        }
    }

    target.write_with(|out| {
        let mut out = io::BufWriter::new(Interruptible(out, interrupt));
        model::write(model, format, header, &mut out)?;
        out.flush()
    })
}
