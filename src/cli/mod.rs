//! The command line: one file per command. Only this code prints.

/// Prints a line on standard error. A closed stream is no reason to panic and lose an answer.
macro_rules! say {
    ($($argument:tt)*) => {{
        use std::io::Write;
        _ = writeln!(std::io::stderr(), $($argument)*);
    }};
}

mod check;
mod draw;
mod export;
mod generate;
mod import;
mod input;
mod kind;
mod options;
mod output;
mod problems;
mod proofs;
mod signals;
mod solve;
mod standings;
mod subproblem;
mod verify;

use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, FromArgMatches, Parser};

use problems::dispatch;

/// The hidden command that runs an engine in a process of its own.
const WORKER_COMMAND: &str = "engine-worker";

/// The exit statuses. Where several apply, the last one wins.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Exit {
    Success,
    Negative,
    /// It says that all was saved, so a failure comes before it.
    Interrupted,
    Unusable,
    InternalError,
}

impl Exit {
    fn code(self) -> u8 {
        match self {
            Self::Success => 0,
            Self::Negative => 1,
            Self::Unusable => 2,
            Self::InternalError => 3,
            Self::Interrupted => 130,
        }
    }
}

/// Proven or tightly bounded answers to three contest problems
#[derive(Debug, Parser)]
#[command(
    name = "gapless",
    version,
    max_term_width = 100,
    after_help = "Examples:
  gapless generate tetris -o cases.in
  gapless solve tetris cases.in -o cases.out
  gapless draw tetris cases.in cases.out -o gallery.html"
)]
enum Command {
    Solve(Box<solve::Solve>),
    Check(check::Check),
    Verify(verify::Verify),
    Export(export::Export),
    Import(import::Import),
    Draw(draw::Draw),
    Generate(generate::Generate),
    /// Print a shell's completion script
    #[command(after_help = "Example:\n  source <(gapless completions bash)")]
    Completions {
        shell: clap_complete::Shell,
    },
    #[command(name = WORKER_COMMAND, hide = true)]
    Worker,
}

/// The `gapless` program. It is here so that what only it needs can be private.
pub fn main() -> ExitCode {
    let matches = Command::command().get_matches();
    let mut command = Command::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    if let (Command::Solve(solve), Some((_, matches))) = (&mut command, matches.subcommand()) {
        solve.note_what_follows_start(matches);
    }
    let exit = run(&command).unwrap_or_else(|error| complain(&error));
    ExitCode::from(exit.code())
}

fn run(command: &Command) -> Result<Exit> {
    match command {
        Command::Solve(solve) => dispatch(&**solve),
        Command::Check(check) => dispatch(check),
        Command::Verify(verify) => dispatch(verify),
        Command::Export(export) => dispatch(export),
        Command::Import(import) => dispatch(import),
        Command::Draw(draw) => dispatch(draw),
        Command::Generate(generate) => dispatch(generate),
        Command::Completions { shell } => {
            // The generator lists hidden commands too, so it gets a copy without them.
            let all = Command::command();
            let shown = all.get_subcommands().filter(|command| !command.is_hide_set()).cloned();
            let mut program =
                clap::Command::new("gapless").version(crate::format::report::VERSION).subcommands(shown);
            let mut script = Vec::new();
            clap_complete::generate(*shell, &mut program, "gapless", &mut script);
            output::print(&script).map(|()| Exit::Success)
        }
        Command::Worker => Ok(crate::engine::serve().map(|()| Exit::Success)?),
    }
}

fn complain(error: &anyhow::Error) -> Exit {
    say!("error: {error:#}");
    Exit::Unusable
}

/// A name as it must stand in a command that we suggest.
fn shell_word(text: &str) -> String {
    shlex::try_quote(text).map_or_else(|_| "FILE".into(), Into::into)
}
