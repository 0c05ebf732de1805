//! `gapless generate`.

use std::path::{Path, PathBuf};

use anyhow::{Error, Result};
use clap::Args;
use gapless::Contest;
use gapless::problem::Rng;
use rand::SeedableRng;

use super::Exit;
use super::output::{Target, print};
use super::problems::{Choice, ProblemCommand, Visitor, family_list};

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

    fn visit<C: Contest>(&self, contest: &C) -> Result<Exit> {
        let target = self.output.as_deref().map(|path| Target::new::<&Path>(path, [])).transpose()?;
        let family = self.family.as_deref().unwrap_or(C::FAMILIES[0]).to_lowercase();
        let bytes =
            contest.generate(&family, self.size, &mut Rng::seed_from_u64(self.seed)).map_err(Error::msg)?;
        target.map_or_else(|| print(&bytes), |target| target.write(&bytes))?;
        Ok(Exit::Success)
    }
}
