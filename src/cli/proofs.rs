//! The `--proof` folder of `solve` and `import`: what it already shows, and what a command adds to it.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use anyhow::Result;
use gapless::bound::Claim;
use gapless::certificate::{Certificate, Folder, Verifiable};
use gapless::model::SubproblemName;
use gapless::store::{Results, StoredFile, add_certificates};

use super::output::make_folder;
use super::problems::Supported;

pub(super) struct Proofs {
    path: PathBuf,
    folder: Folder,
    /// By instance, the best bound that the folder shows, and what its valid evidence is about.
    claims: HashMap<u128, Claim>,
    subjects: HashSet<(u128, SubproblemName)>,
}

impl Proofs {
    /// Fails now if nothing could be added later.
    pub(super) fn open(path: &Path) -> Result<Self> {
        make_folder(path)?;
        StoredFile::new(&path.join("trial"))?;
        let (folder, unreadable) = Folder::open(path)?;
        for error in unreadable {
            say!("warning: {:#}; it is left as it is", anyhow::Error::from(error));
        }
        Ok(Self { path: path.into(), folder, claims: HashMap::new(), subjects: HashSet::new() })
    }

    /// Verifies what the folder has on these cases, and gives them what holds.
    pub(super) fn resume<C: Supported>(
        &mut self,
        results: &mut Results<C>,
        selected: &[usize],
    ) -> Result<()> {
        let known = Vec::from_iter(
            selected.iter().copied().filter(|&index| self.folder.has(&**results.cases[index].case())),
        );
        let cases = Vec::from_iter(known.iter().map(|&index| &**results.cases[index].case()));
        for (index, verified) in known.iter().zip(self.folder.verify_all(&cases)) {
            for (_, flaw) in verified.flaws() {
                say!("warning: {}: {}skipped {flaw}", results.name, results.case_prefix(*index));
            }
            results.cases[*index].take_verified(&verified)?;
            self.claims.insert(verified.instance(), verified.bound().claim);
            self.subjects.extend(
                verified.refuted().values().map(|evidence| (verified.instance(), evidence.subject.clone())),
            );
        }
        Ok(())
    }

    /// Writes those certificates that say something new. Returns how many, and where.
    pub(super) fn add(
        &mut self,
        certificates: impl Iterator<Item = Certificate>,
    ) -> Result<Option<(usize, PathBuf)>> {
        let new: Vec<Certificate> = certificates.filter(|certificate| self.note(certificate)).collect();
        Ok(if new.is_empty() { None } else { Some((new.len(), add_certificates(&self.path, &new)?)) })
    }

    /// Returns whether the certificate says anything that was not known.
    fn note(&mut self, Certificate { instance, claim, evidence }: &Certificate) -> bool {
        let known = self.subjects.len();
        self.subjects.extend(evidence.iter().map(|evidence| (*instance, evidence.subject.clone())));
        let better = claim.filter(|claim| Some(claim) > self.claims.get(instance));
        self.claims.extend(better.map(|claim| (*instance, claim)));
        better.is_some() || self.subjects.len() > known
    }

    /// Whether the folder shows this much of the case, or of its twin.
    pub(super) fn shows(&self, case: &impl Verifiable, claim: Claim) -> bool {
        let mut instances =
            case.twin().map(|twin| twin.fingerprint()).into_iter().chain([case.fingerprint()]);
        instances.any(|instance| self.claims.get(&instance) >= Some(&claim))
    }
}
