//! `gapless export`.

mod folder;
mod open;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::budget::Signal;
use crate::engine::values_of;
use crate::format::report::{VERSION, instance_hash};
use crate::model::{self, Format, MAX_TRUSTED_MAGNITUDE, Model, StartFormat, cnf};
use crate::store::Results;
use crate::{Problem, Solvable};
use anyhow::{Context, Result, bail, ensure};
use clap::{Args, ValueEnum};

use super::input::{pick_case, read_input};
use super::kind::FileKind;
use super::options::CaseList;
use super::output::{Target, extension, is_folder};
use super::problems::{Choice, ProblemCommand, Supported, Visitor, model_list};
use super::subproblem::{Chosen, Selection};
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
  gapless export tetris cases.in --cases 1-10 --format mps -o models/
  gapless export tetris cases.in --open --bounds report.json -o open/")]
pub(super) struct Export {
    #[command(flatten)]
    choice: Choice,
    /// An input file, or a folder of .in files
    input: PathBuf,
    /// The model file, ending in .lp, .mps or .cnf; or a folder, for many models and their index
    #[arg(short, long, value_name = "PATH")]
    output: PathBuf,
    #[command(flatten)]
    selection: Selection,
    /// Into a folder: only these cases, such as 1-10,42
    #[arg(long, value_name = "LIST", conflicts_with = "case")]
    cases: Option<CaseList>,
    /// Write the subproblems that keep each gap open
    #[arg(long, conflicts_with_all = ["model", "constraints"])]
    open: bool,
    /// With --open: a report that says what is open; repeatable
    #[arg(long, visible_alias = "report", value_name = "REPORT", requires = "open")]
    bounds: Vec<PathBuf>,
    /// Into a folder: the files' format [default: lp; with --open, cnf where that fits]
    #[arg(long)]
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
        let is_many = self.cases.is_some() || self.input.is_dir();
        let is_named_as_model = FormatName::from_str(&extension(&self.output), true).is_ok();
        ensure!(!(is_many && is_named_as_model), "several models need a folder, such as -o models/");
        let written = if self.open || is_many || is_folder(&self.output) {
            self.write_folder(contest, &interrupt)
        } else {
            self.write_one(contest, &interrupt)
        };
        if interrupt.is_raised() { Ok(Exit::Interrupted) } else { written }
    }
}

/// Where one model and its MIP starts go.
struct Files {
    path: PathBuf,
    format: Format,
    target: Target,
    starts: Vec<(Target, PathBuf, StartFormat)>,
}

/// A model that is built and known to fit its format.
struct Ready {
    model: Model,
    header: Vec<String>,
    /// In words.
    size: String,
    /// The values of its MIP start, if one is wanted.
    start: Option<Vec<i64>>,
}

impl Export {
    fn target(&self, path: &Path, kind: FileKind) -> Result<Target> {
        let Selection { start, constraints, .. } = &self.selection;
        Target::replacing(path, kind, self.bounds.iter().chain(start).chain(constraints).chain([&self.input]))
    }

    /// With `--open`, a start only says what is still open.
    fn writes_start(&self) -> bool {
        self.selection.start.is_some() && !self.open
    }

    fn ensure_suits(&self, format: Format) -> Result<()> {
        ensure!(format != Format::Cnf || !self.writes_start(), "a MIP start needs an .lp or .mps file");
        let has_limit = self.open || self.selection.has_limit();
        ensure!(format != Format::Cnf || has_limit, "CNF cannot minimise, so it needs --at-most K");
        Ok(())
    }

    fn files(&self, path: PathBuf, format: Format) -> Result<Files> {
        let target = self.target(&path, FileKind::Model)?;
        let mut starts = Vec::new();
        for (ending, form) in STARTS.into_iter().filter(|_| self.writes_start()) {
            let path = path.with_extension(ending);
            starts.push((self.target(&path, FileKind::MipStart)?, path, form));
        }
        Ok(Files { path, format, target, starts })
    }

    fn write_one<C: Supported>(&self, contest: &C, interrupt: &Signal) -> Result<Exit> {
        let Ok(format) = FormatName::from_str(&extension(&self.output), true) else {
            bail!("{} must end in .lp, .mps or .cnf, or be a folder", self.output.display());
        };
        ensure!(
            self.format.is_none_or(|given| given == format),
            "--format is for a folder; a file's name gives its format"
        );
        let (format, _) = format.with_extension();
        self.ensure_suits(format)?;
        let files = self.files(self.output.clone(), format)?;

        let constraints = self.selection.read_constraints::<C::Case>()?;
        let mut results = read_input(contest, &self.input)?;
        self.selection.read_start(&mut results)?;
        let index = pick_case(&results, self.selection.case)?;
        let place = || format!("{}: case {}", results.name, index + 1);
        let chosen =
            self.selection.subproblem(&results.cases[index], constraints.as_ref()).with_context(place)?;
        let ready = self.prepare(&results, index, &chosen, format).with_context(place)?;

        signals::catch(interrupt)?;
        files.write(&ready, interrupt)?;
        say!("wrote {}: {}", files.path.display(), ready.size);
        for (_, path, form) in &files.starts {
            let solvers = if *form == StartFormat::Cbc { "CBC" } else { "HiGHS and SCIP" };
            say!("wrote {}: a MIP start for {solvers}", path.display());
        }
        if constraints.is_some() {
            say!("the model assumes that {}", chosen.assumptions.join("; "));
        }
        Ok(Exit::Success)
    }

    fn prepare<C: Supported>(
        &self,
        results: &Results<C>,
        index: usize,
        chosen: &Chosen<C::Case>,
        format: Format,
    ) -> Result<Ready> {
        let best = &results.cases[index];
        let encoding = chosen.subproblem.encode(best.case())?;
        let outside = match self.selection.constraints {
            Some(_) => "the answer of --start is none under your constraints",
            None => {
                "the model has no room for the answer of --start: it covers only answers that can be optimal"
            }
        };
        let answer = best.answer().filter(|_| self.writes_start());
        let start = answer.map(|answer| values_of(answer, &encoding).context(outside)).transpose()?;
        let size = describe_size(&encoding.model, format)?;
        Ok(Ready {
            model: encoding.model,
            header: header(&results.name, index, &**best.case(), chosen),
            size,
            start,
        })
    }
}

fn header<P: Solvable>(
    input: &str,
    index: usize,
    case: &P,
    Chosen { subproblem, assumptions, .. }: &Chosen<P>,
) -> Vec<String> {
    let file_name = Path::new(input).file_name().unwrap_or_default().to_string_lossy();
    let facts = [
        format!("gapless {VERSION}: {} model `{}`, {}", P::NAME, subproblem.name(), subproblem.kind()),
        format!("input {file_name}, case {}", index + 1),
        format!("instance hash {}", instance_hash(case)),
        format!("{} at most {}", <P as Problem>::OBJECTIVE, subproblem.at_most()),
        "It assumes that limit, and that".into(),
    ];
    let advice = (!subproblem.name().family.starts_with(crate::constraints::PREFIX))
        .then(|| "Rows that you add may need more: give them with --constraints.".into());
    facts
        .into_iter()
        .chain(assumptions.iter().map(|assumption| format!("- {assumption}")))
        .chain(advice)
        .collect()
}

impl Files {
    fn write(&self, Ready { model, header, start, .. }: &Ready, interrupt: &Signal) -> Result<()> {
        write_model(&self.target, model, self.format, header, interrupt)?;
        if self.format != Format::Cnf && !model.program().suits_floating_point() {
            say!(
                "warning: {} has numbers above {MAX_TRUSTED_MAGNITUDE}, \
                 so a floating-point solver's bound or \"infeasible\" proves nothing",
                self.path.display()
            );
        }
        for ((target, _, form), values) in self.starts.iter().zip(start.iter().cycle()) {
            target.write_with(|out| model::write_start(model, values, *form, out))?;
        }
        Ok(())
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
