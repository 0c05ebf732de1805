//! The `--proof` folder: CNF and DRAT files, and an index of the claims that they support.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use gapless::format::report::instance_hash;
use gapless::format::text::counted;
use gapless::model::{self, Format};
use gapless::store::StoredFile;
use serde::{Deserialize, Serialize};

use super::Selected;
use crate::cli::output::make_folder;
use crate::cli::problems::Supported;

/// One refutation. A bound needs all the entries that share its hash and its `lower_bound`.
#[derive(Debug, Serialize, Deserialize)]
struct Entry {
    input: String,
    case: usize,
    instance_hash: String,
    /// Null if the case is infeasible.
    lower_bound: Option<u64>,
    reason: String,
    rules_out: String,
    cnf: String,
    drat: String,
}

pub(super) struct Folder {
    path: PathBuf,
    index: StoredFile,
}

impl Folder {
    pub(super) fn open(path: &Path) -> Result<Self> {
        make_folder(path)?;
        let folder = Self { path: path.into(), index: StoredFile::new(&path.join("index.json"))? };
        folder.entries().map(|_| folder)
    }

    fn entries(&self) -> Result<Vec<Entry>> {
        match self.index.read()? {
            bytes if bytes.is_empty() => Ok(Vec::new()),
            bytes => serde_json::from_slice(&bytes)
                .with_context(|| format!("{} is not an index of proofs", self.index.name().display())),
        }
    }

    /// Adds the proofs of these cases' bounds to those that the folder already has.
    pub(super) fn write<'a, C: Supported + 'a>(
        &self,
        cases: impl Iterator<Item = Selected<'a, C>>,
        quiet: bool,
    ) -> Result<()> {
        self.index.locked(|| {
            let mut entries = self.entries()?;
            let mut written = 0;
            for case in cases {
                let new = self.write_case(&case)?;
                let is_replaced = |old: &Entry| {
                    new.iter().any(|new| {
                        (&new.instance_hash, new.lower_bound) == (&old.instance_hash, old.lower_bound)
                    })
                };
                entries.retain(|old| !is_replaced(old));
                written += new.len();
                entries.extend(new);
            }
            match written {
                _ if quiet => {}
                0 => {
                    say!("no bound of this run rests on a built-in SAT solver, so there is no proof to write; try --engine sat with no outside --sat-solver")
                }
                _ => say!(
                    "wrote {}, listed in {}",
                    counted(written, "refutation"),
                    self.index.name().display()
                ),
            }
            Ok(self.index.write((serde_json::to_string_pretty(&entries)? + "\n").as_bytes())?)
        })
    }

    fn write_case<C: Supported>(
        &self,
        Selected { results, index, best }: &Selected<C>,
    ) -> Result<Vec<Entry>> {
        let mut entries = Vec::new();
        for (part, refutation) in (1..).zip(best.support()) {
            let Some(proof) = refutation.proof() else { continue };
            let hash = instance_hash(&**best.case());
            let lower_bound = best.bound().value();
            let claim = lower_bound.map_or("infeasible".into(), |value| format!("bound-{value}"));
            let [cnf, drat] =
                ["cnf", "drat"].map(|ending| format!("{}-{claim}-part-{part}.{ending}", &hash[..16]));
            StoredFile::new(&self.path.join(&cnf))?
                .write_with(|out| model::write(&proof.model, Format::Cnf, &[], out))?;
            StoredFile::new(&self.path.join(&drat))?.write(&proof.drat)?;
            entries.push(Entry {
                input: results.name.clone(),
                case: index + 1,
                instance_hash: hash,
                lower_bound,
                reason: best.bound().reason.clone(),
                rules_out: refutation.name().to_string(),
                cnf,
                drat,
            });
        }
        Ok(entries)
    }
}
