//! A proof folder: any number of packs. Copying the files of two folders into one merges them.

use std::fs::File;
use std::io::{self, BufReader};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use rustc_hash::FxHashMap;

use super::{Certificate, Flaw, Verifiable, Verified, pack, verify};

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
    packs: Vec<PathBuf>,
    /// By instance, each certificate's pack and its place there.
    places: FxHashMap<u128, Vec<(usize, u64)>>,
}

impl Folder {
    /// Returns an error for each pack that cannot be read, beside the folder of the others.
    pub fn open(path: &Path) -> Result<(Self, Vec<FolderError>), FolderError> {
        let listed = path.read_dir().and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
        let mut packs: Vec<PathBuf> = listed.map_err(|source| FolderError { path: path.into(), source })?;
        packs.retain(|path| path.extension().is_some_and(|extension| extension == pack::EXTENSION));
        packs.sort();
        let mut places: FxHashMap<u128, Vec<_>> = FxHashMap::default();
        let mut errors = Vec::new();
        for (number, path) in packs.iter().enumerate() {
            match File::open(path).and_then(|file| pack::list(&mut BufReader::new(file))) {
                Ok(listed) => {
                    for (instance, place) in listed {
                        places.entry(instance).or_default().push((number, place));
                    }
                }
                Err(source) => errors.push(FolderError { path: path.clone(), source }),
            }
        }
        Ok((Self { packs, places }, errors))
    }

    /// Whether the folder has a certificate that is meant for this case or its twin.
    pub fn has(&self, case: &impl Verifiable) -> bool {
        let twin = case.twin().map(|twin| twin.fingerprint());
        twin.into_iter().chain([case.fingerprint()]).any(|instance| self.places.contains_key(&instance))
    }

    /// Verifies each case, on every core. A case also gets its twin's bound.
    pub fn verify_all<P: Verifiable>(&self, cases: &[&P]) -> Vec<Verified> {
        let is_certified = |twin: &P| self.places.contains_key(&twin.fingerprint());
        let twins: Vec<Option<P>> = cases.iter().map(|case| case.twin().filter(is_certified)).collect();
        let all = cases.iter().copied().chain(twins.iter().flatten());
        let jobs: FxHashMap<u128, _> =
            all.map(|case| (case.fingerprint(), (case, OnceLock::new()))).collect();
        let queue = Vec::from_iter(jobs.values());
        let next = AtomicUsize::new(0);
        std::thread::scope(|scope| {
            for _ in 0..std::thread::available_parallelism().map_or(1, usize::from).min(queue.len()) {
                scope.spawn(|| {
                    while let Some((case, result)) = queue.get(next.fetch_add(1, Relaxed)) {
                        result.get_or_init(|| self.verify(*case));
                    }
                });
            }
        });
        let result = |case: &P| match &jobs[&case.fingerprint()] {
            (same, result) if *same == case => result.wait().clone(),
            _ => self.verify(case),
        };
        let with_twin = |(&case, twin): (&&P, &Option<P>)| {
            twin.iter().map(result).fold(result(case), Verified::with_twin)
        };
        cases.iter().zip(&twins).map(with_twin).collect()
    }

    /// Each flaw names its pack.
    fn verify<P: Verifiable>(&self, case: &P) -> Verified {
        let places = self.places.get(&case.fingerprint()).map_or(&[][..], Vec::as_slice);
        let mut unreadable = Vec::new();
        let mut certificates = Vec::new();
        for (number, &(pack, place)) in places.iter().enumerate() {
            let read =
                File::open(&self.packs[pack]).and_then(|file| pack::read(&mut BufReader::new(file), place));
            certificates.push(read.unwrap_or_else(|error| {
                unreadable.push((number, Flaw(error.to_string())));
                Certificate { instance: 0, claim: None, evidence: Vec::new() }
            }));
        }
        let mut verified = verify(case, &certificates);
        verified.flaws.extend(unreadable);
        for (number, flaw) in &mut verified.flaws {
            flaw.0 = format!("{}: {flaw}", self.packs[places[*number].0].display());
        }
        verified
    }
}

impl Verified {
    fn with_twin(mut self, twin: Self) -> Self {
        self.flaws.extend(twin.flaws);
        if twin.bound.claim > self.bound.claim {
            let opening = "its mirror image has the same optimum, and for that:".to_owned();
            self.steps = [opening].into_iter().chain(twin.steps).collect();
            self.bound = twin.bound;
        }
        self
    }
}
