//! The `--proof` folder of `solve` and `import`: what it already shows, and what a command adds to it.

use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};

use crate::Problem;
use crate::bound::Claim;
use crate::certificate::{Certificate, Folder, Verifiable, pack};
use crate::model::SubproblemName;
use crate::run::Solvable;
use crate::store::{Limits, Results, StoredFile, add_certificates, verify_all};
use anyhow::Result;

use super::output::{make_folder, rescue};
use super::problems::Supported;

/// What some certificates say.
#[derive(Debug, Clone, Default, PartialEq)]
struct Contents {
    /// By instance, the best bound.
    claims: HashMap<u128, Claim>,
    subjects: HashSet<(u128, SubproblemName)>,
}

impl Contents {
    /// Returns whether the certificate says anything new.
    fn add(&mut self, Certificate { instance, claim, evidence }: &Certificate) -> bool {
        let known = self.subjects.len();
        self.subjects.extend(evidence.iter().map(|evidence| (*instance, evidence.subject.clone())));
        let better = claim.filter(|claim| Some(claim) > self.claims.get(instance));
        self.claims.extend(better.map(|claim| (*instance, claim)));
        better.is_some() || self.subjects.len() > known
    }
}

pub(super) struct Proofs {
    path: PathBuf,
    folder: Folder,
    /// What the folder held before this command, and what it holds now.
    before: Contents,
    now: Contents,
    /// This command's pack from a save on the way. Each save replaces it, so a long run leaves just one.
    interim: Option<PathBuf>,
}

/// The case's fingerprint, and its twin's.
fn instances(case: &impl Verifiable) -> impl Iterator<Item = u128> {
    case.twin().map(|twin| twin.fingerprint()).into_iter().chain([case.fingerprint()])
}

/// Whether the folder has a certificate that is meant for this case or its twin.
pub(super) fn has_certificate(folder: &Folder, case: &impl Verifiable) -> bool {
    folder.size_for(case) > 0 || case.twin().is_some_and(|twin| folder.size_for(&twin) > 0)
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
        Ok(Self {
            path: path.into(),
            folder,
            before: Contents::default(),
            now: Contents::default(),
            interim: None,
        })
    }

    /// Verifies what the folder has on these cases, and gives them what holds. Returns how many a limit left unverified.
    pub(super) fn resume<C: Supported>(
        &mut self,
        results: &mut Results<C>,
        selected: &[usize],
        limits: &Limits,
    ) -> Result<usize> {
        let is_known = |&index: &usize| has_certificate(&self.folder, &**results.cases[index].case());
        let known = Vec::from_iter(selected.iter().copied().filter(is_known));
        let cases = Vec::from_iter(known.iter().map(|&index| &**results.cases[index].case()));
        let mut unverified = 0;
        let outcomes = verify_all(&self.folder, &cases, Solvable::known_evidence, limits);
        for (&index, verified) in known.iter().zip(outcomes) {
            let Some(verified) = verified else {
                let best = &mut results.cases[index];
                let case = best.case().clone();
                let of_twin = case.twin().and_then(|twin| self.folder.claim_for(&twin));
                // A report's bound is trusted as in any run, and need not be proved again if the folder claims it too.
                if let Some(claim) =
                    self.folder.claim_for(&*case).max(of_twin).and_then(|claim| best.trust_reported(claim))
                {
                    self.before.claims.insert(case.fingerprint(), claim);
                }
                unverified += 1;
                continue;
            };
            for (_, flaw) in verified.flaws() {
                say!("warning: {}: {}skipped {flaw}", results.name, results.case_prefix(index));
            }
            results.cases[index].take_verified(&verified)?;
            let (instance, evidence) = (verified.instance(), verified.refuted().values().cloned().collect());
            self.before.add(&Certificate { instance, claim: Some(verified.bound().claim), evidence });
        }
        self.now.clone_from(&self.before);
        Ok(unverified)
    }

    /// Those of the certificates that add to what the folder held, and all that it holds with them.
    fn news(&self, certificates: impl Iterator<Item = Certificate>) -> (Vec<Certificate>, Contents) {
        let mut contents = self.before.clone();
        (certificates.filter(|certificate| contents.add(certificate)).collect(), contents)
    }

    /// Saves all that the command has proved so far, if that has changed.
    pub(super) fn checkpoint(&mut self, certificates: impl Iterator<Item = Certificate>) -> Result<()> {
        let (new, contents) = self.news(certificates);
        if contents != self.now {
            // Another process may write the very same bytes, and must not lose them with our pack.
            let written = add_certificates(&self.path, &new, RandomState::new().hash_one(0))?;
            self.replace_interim(Some(written), contents);
        }
        Ok(())
    }

    /// The last save. Returns how many certificates it has, and where. If it fails, they go to the temporary folder.
    pub(super) fn finish(
        &mut self,
        certificates: impl Iterator<Item = Certificate>,
    ) -> Result<Option<(usize, PathBuf)>> {
        let (new, contents) = self.news(certificates);
        if new.is_empty() {
            return Ok(None);
        }
        let written = add_certificates(&self.path, &new, 0).map_err(|error| {
            let mut bytes = Vec::new();
            pack::write(&new, &mut bytes).expect("writing to memory cannot fail");
            rescue(error.into(), &bytes, "certificates were", &format!(".{}", pack::EXTENSION))
        })?;
        self.replace_interim(None, contents);
        Ok(Some((new.len(), written)))
    }

    fn replace_interim(&mut self, later: Option<PathBuf>, contents: Contents) {
        if let Some(earlier) = std::mem::replace(&mut self.interim, later) {
            _ = std::fs::remove_file(earlier);
        }
        self.now = contents;
    }

    /// Whether the folder shows this much of the case, or of its twin.
    pub(super) fn shows(&self, case: &impl Verifiable, claim: Claim) -> bool {
        instances(case).any(|instance| self.now.claims.get(&instance) >= Some(&claim))
    }
}
