//! A proof folder: any number of packs. Copying the files of two folders into one merges them.

use std::fs::File;
use std::io::{self, BufReader};
use std::path::{Path, PathBuf};

use rustc_hash::FxHashMap;

use super::pack::{self, Listed};
use super::verify::verify_until;
use super::{Certificate, Flaw, Refuted, Verifiable, Verified};
use crate::bound::Claim;
use crate::budget::Signal;

/// A proof folder, or a pack in it, cannot be read.
#[derive(Debug, thiserror::Error)]
#[error("cannot read {}", path.display())]
pub struct FolderError {
    path: PathBuf,
    source: io::Error,
}

/// Where a folder's certificates are. Each is read when it is needed.
#[derive(Debug)]
pub struct Folder {
    path: PathBuf,
    packs: Vec<PathBuf>,
    /// By instance, each certificate's pack and its place there.
    places: FxHashMap<u128, Vec<(usize, Listed)>>,
}

impl Folder {
    /// Returns an error for each pack that cannot be read, beside the folder of the others.
    pub fn open(folder: &Path) -> Result<(Self, Vec<FolderError>), FolderError> {
        let listed = folder.read_dir().and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
        let mut packs: Vec<PathBuf> = listed.map_err(|source| FolderError { path: folder.into(), source })?;
        packs.retain(|path| path.extension().is_some_and(|extension| extension == pack::EXTENSION));
        packs.sort();
        let mut places: FxHashMap<u128, Vec<_>> = FxHashMap::default();
        let mut errors = Vec::new();
        for (number, path) in packs.iter().enumerate() {
            match File::open(path).and_then(|file| pack::list(&mut BufReader::new(file))) {
                Ok(listed) => {
                    for own in listed {
                        places.entry(own.instance).or_default().push((number, own));
                    }
                }
                Err(error) if is_replaced(path, &error) => return Self::open(folder),
                Err(source) => errors.push(FolderError { path: path.clone(), source }),
            }
        }
        Ok((Self { path: folder.into(), packs, places }, errors))
    }

    fn listed(&self, case: &impl Verifiable) -> &[(usize, Listed)] {
        self.places.get(&case.fingerprint()).map_or(&[], Vec::as_slice)
    }

    /// The bytes of the certificates that are meant for this very case.
    pub(crate) fn size_for(&self, case: &impl Verifiable) -> u64 {
        self.listed(case).iter().map(|(_, listed)| listed.size).sum()
    }

    /// The best that those certificates claim. Nothing of it has been checked.
    pub(crate) fn claim_for(&self, case: &impl Verifiable) -> Option<Claim> {
        self.listed(case).iter().filter_map(|(_, listed)| listed.claim).max()
    }

    /// Verifies the certificates that are meant for this very case, unless `stop` is raised first.
    ///
    /// Each flaw names its pack.
    pub fn verify<P: Verifiable>(&self, case: &P, stop: &Signal) -> Option<Verified> {
        self.verify_trusting(case, &Refuted::new(), stop)
    }

    /// As [`Self::verify`], but evidence that is also in `trusted` is not checked.
    pub(crate) fn verify_trusting<P: Verifiable>(
        &self,
        case: &P,
        trusted: &Refuted,
        stop: &Signal,
    ) -> Option<Verified> {
        let places = self.listed(case);
        let mut unreadable = Vec::new();
        let mut certificates = Vec::new();
        for (number, (pack, listed)) in places.iter().enumerate() {
            let path = &self.packs[*pack];
            let read = File::open(path).and_then(|file| pack::read(&mut BufReader::new(file), listed.place));
            if read.as_ref().is_err_and(|error| is_replaced(path, error))
                && let Ok((folder, _)) = Self::open(&self.path)
            {
                return folder.verify_trusting(case, trusted, stop);
            }
            certificates.push(read.unwrap_or_else(|error| {
                unreadable.push((number, Flaw(error.to_string())));
                Certificate { instance: 0, claim: None, evidence: Vec::new() }
            }));
        }
        let mut verified = verify_until(case, &certificates, trusted, stop);
        verified.flaws.extend(unreadable);
        for (number, flaw) in &mut verified.flaws {
            flaw.0 = format!("{}: {flaw}", self.packs[places[*number].0].display());
        }
        (places.is_empty() || !stop.is_raised()).then_some(verified)
    }
}

/// Whether a pack is gone, as happens when the run that wrote it has added a later one.
fn is_replaced(pack: &Path, error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::StaleNetworkFileHandle)
        && !pack.is_symlink()
}

impl Verified {
    /// Adds what has been verified of the case's twin.
    #[must_use]
    pub(crate) fn with_twin(mut self, twin: Self) -> Self {
        self.flaws.extend(twin.flaws);
        if twin.bound.claim > self.bound.claim {
            let opening = "its mirror image has the same optimum, and for that:".to_owned();
            self.steps = [opening].into_iter().chain(twin.steps).collect();
            self.bound = twin.bound;
        }
        self
    }
}
