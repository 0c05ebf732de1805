//! The `--proof` folder: CNF and DRAT files, and an index of the claims that they support.

use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use gapless::Contest;
use gapless::format::text::counted;
use gapless::run::report::instance_hash;
use serde::{Deserialize, Serialize};

use super::Solved;
use crate::cli::output::Target;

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
    index: Target,
}

impl Folder {
    pub(super) fn open(path: &Path) -> Result<Self> {
        std::fs::create_dir_all(path).with_context(|| format!("cannot write {}", path.display()))?;
        let folder = Self { path: path.into(), index: Target::new::<&Path>(&path.join("index.json"), [])? };
        folder.entries().map(|_| folder)
    }

    fn entries(&self) -> Result<Vec<Entry>> {
        match self.index.read()? {
            bytes if bytes.is_empty() => Ok(Vec::new()),
            bytes => serde_json::from_slice(&bytes)
                .with_context(|| format!("{} is not an index of proofs", self.index.name)),
        }
    }

    /// Adds the proofs of these cases' bounds to those that the folder already has.
    pub(super) fn write<C: Contest>(&self, solved: &[Solved<C>], quiet: bool) -> Result<()> {
        self.index.locked(|| {
            let (mut entries, mut written) = (self.entries()?, 0);
            for Solved { input, index, best } in
                solved.iter().filter(|case| !case.best.bound().proofs.is_empty())
            {
                let (bound, hash) = (best.bound(), instance_hash(&*input.cases[*index]));
                let lower_bound = bound.value();
                entries.retain(|entry| (&entry.instance_hash, entry.lower_bound) != (&hash, lower_bound));
                let claim = lower_bound.map_or("infeasible".into(), |value| format!("bound-{value}"));
                for (part, proof) in (1..).zip(&bound.proofs) {
                    let [cnf, drat] =
                        ["cnf", "drat"].map(|ending| format!("{}-{claim}-part-{part}.{ending}", &hash[..16]));
                    self.copy(proof.files.cnf(), &cnf)?;
                    self.copy(proof.files.drat(), &drat)?;
                    let (input, reason, rules_out) =
                        (input.name.clone(), bound.reason.clone(), proof.rules_out.clone());
                    entries.push(Entry {
                        input,
                        case: index + 1,
                        instance_hash: hash.clone(),
                        lower_bound,
                        reason,
                        rules_out,
                        cnf,
                        drat,
                    });
                    written += 1;
                }
            }
            match written {
                _ if quiet => {}
                0 => {
                    say!("no bound of this run rests on SAT, so there is no proof to write; try --engine sat")
                }
                _ => say!("wrote {}, listed in {}", counted(written, "refutation"), self.index.name),
            }
            self.index.write_json(&entries)
        })
    }

    fn copy(&self, source: &Path, name: &str) -> Result<()> {
        Target::new::<&Path>(&self.path.join(name), [])?
            .write_with(|out| std::io::copy(&mut File::open(source)?, out).map(drop))
    }
}
