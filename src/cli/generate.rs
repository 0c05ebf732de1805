//! `gapless generate`.

use std::path::{Path, PathBuf};

use crate::Problem;
use crate::generate::Generate as _;
use anyhow::Result;
use clap::Args;

use super::Exit;
use super::kind::FileKind;
use super::output::{Target, print};
use super::problems::{Choice, ProblemCommand, Supported, Visitor, family_list};

/// Make a random input
#[derive(Debug, Args)]
#[command(after_help = family_list() + "
Examples:
  gapless generate tetris --seed 7 -o cases.in
  gapless generate line --family pinned-ring --size 1000")]
pub(super) struct Generate {
    #[command(flatten)]
    choice: Choice,
    /// The kind of input
    #[arg(long, value_name = "NAME")]
    family: Option<String>,
    /// Tetris cases, dots, or cells along a side of the map [default: the contest's or the family's]
    #[arg(long, value_name = "N")]
    size: Option<usize>,
    /// The same seed gives the same input
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl ProblemCommand for Generate {
    fn choice(&self) -> &Choice {
        &self.choice
    }
}

impl Visitor for Generate {
    type Output = Result<Exit>;

    fn visit<C: Supported>(&self, contest: &C) -> Result<Exit> {
        let open = |path| Target::replacing::<&Path>(path, FileKind::Input(C::Case::NAME), []);
        let target = self.output.as_deref().map(open).transpose()?;
        let family = self.family.as_deref().unwrap_or(C::Case::FAMILIES[0]).to_lowercase();
        let bytes = contest.write_input(&C::Case::generate(&family, self.size, self.seed)?);
        target.map_or_else(|| print(&bytes), |target| target.write(&bytes))?;
        Ok(Exit::Success)
    }
}
