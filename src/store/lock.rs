//! Keeps other processes off a file, on local and on shared file systems.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use same_file::Handle;

const POLL: Duration = Duration::from_millis(10);
/// A marker that stands unchanged for this long was left by a process that died.
const ABANDONED_AFTER: Duration = Duration::from_secs(10);
const MAX_STALE_HANDLES: usize = 100;

/// Dropping it lets the next process in.
#[derive(Debug)]
pub(super) enum Lock {
    /// The system's lock, which ends with its process.
    System { path: PathBuf, _held: Handle },
    /// A folder that only one process can make, for file systems without locks.
    Marker(PathBuf),
}

impl Lock {
    /// Its holder deletes the file at `path`, so a lock counts only while that is still there.
    pub(super) fn acquire(path: &Path) -> io::Result<Self> {
        loop {
            if let Some(lock) = afresh_while_stale(|| Self::attempt(path))? {
                return Ok(lock);
            }
        }
    }

    fn attempt(path: &Path) -> io::Result<Option<Self>> {
        let file = File::options().append(true).create(true).open(path)?;
        match file.lock() {
            Ok(()) => {
                let held = Handle::from_file(file)?;
                let is_current = Handle::from_path(path).is_ok_and(|current| current == held);
                Ok(is_current.then(|| Self::System { path: path.into(), _held: held }))
            }
            Err(error) if error.kind() == ErrorKind::Interrupted => Ok(None),
            Err(error) if error.kind() == ErrorKind::StaleNetworkFileHandle => Err(error),
            Err(_) => {
                _ = fs::remove_file(path);
                Self::mark(path.with_extension("held"), ABANDONED_AFTER).map(Some)
            }
        }
    }

    /// Machines disagree about the time, so a marker's age is how long we have seen it.
    fn mark(path: PathBuf, patience: Duration) -> io::Result<Self> {
        let mut seen = (None, Instant::now());
        loop {
            match fs::create_dir(&path) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
                made => return made.map(|()| Self::Marker(path)),
            }
            let made_at = path.metadata().and_then(|marker| marker.modified()).ok();
            if made_at != seen.0 {
                seen = (made_at, Instant::now());
            } else if seen.1.elapsed() > patience {
                _ = fs::remove_dir(&path);
            }
            std::thread::sleep(POLL);
        }
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        _ = match self {
            Self::System { path, .. } => fs::remove_file(path),
            Self::Marker(path) => fs::remove_dir(path),
        };
    }
}

/// On a shared folder, a file that another machine has just replaced must be opened again.
pub(super) fn afresh_while_stale<T>(mut action: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    for _ in 0..MAX_STALE_HANDLES {
        match action() {
            Err(error) if error.kind() == ErrorKind::StaleNetworkFileHandle => std::thread::sleep(POLL),
            result => return result,
        }
    }
    action()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_marker_lets_one_in_at_a_time_and_an_abandoned_one_is_broken() {
        let folder = tempfile::tempdir().unwrap();
        let (marker, counter) = (folder.path().join("held"), folder.path().join("count"));
        fs::write(&counter, "").unwrap();
        std::thread::scope(|scope| {
            for _ in 0..8 {
                scope.spawn(|| {
                    let _lock = Lock::mark(marker.clone(), Duration::MAX).unwrap();
                    let before = fs::read_to_string(&counter).unwrap();
                    std::thread::sleep(POLL);
                    fs::write(&counter, before + "x").unwrap();
                });
            }
        });
        assert_eq!(fs::read_to_string(&counter).unwrap().len(), 8);

        fs::create_dir(&marker).unwrap();
        drop(Lock::mark(marker.clone(), Duration::ZERO).unwrap());
        assert!(!marker.exists());
    }
}
