//! A file that is written whole or not at all, and can be locked against other processes.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use super::StoreError;
use super::lock::{Lock, afresh_while_stale};
use super::stamp::{Stamping, is_stamped};

const MAX_LINKS: usize = 40;

/// A path that was found to be writable.
#[derive(Debug, Clone)]
pub struct StoredFile {
    /// As the user named it.
    name: PathBuf,
    /// With links followed, so that a link is written through and not replaced.
    path: PathBuf,
    /// What its stamp says that it is for.
    purpose: String,
}

impl StoredFile {
    /// Fails now if writing would fail later for want of a folder or a permission.
    pub fn new(name: &Path) -> Result<Self, StoreError> {
        let resolved = if name.exists() {
            File::options().append(true).open(name).and_then(|_| name.canonicalize())
        } else {
            resolve_missing(name)
        };
        let writable = resolved.and_then(|path| AtomicWriteFile::open(&path)?.discard().map(|()| path));
        let path =
            writable.map_err(|source| StoreError::Io { action: "write", path: name.into(), source })?;
        Ok(Self { name: name.into(), path, purpose: String::new() })
    }

    #[must_use]
    pub(crate) fn for_purpose(self, purpose: String) -> Self {
        Self { purpose, ..self }
    }

    pub(crate) fn is_ours(&self) -> bool {
        is_stamped(&self.path, &self.purpose)
    }

    pub(crate) fn name(&self) -> &Path {
        &self.name
    }

    /// The file itself, by whatever links it was named.
    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// What the file holds now: nothing if it does not exist.
    pub(crate) fn read(&self) -> Result<Vec<u8>, StoreError> {
        match afresh_while_stale(|| fs::read(&self.path)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Vec::new()),
            read => read.map_err(|source| self.failure("read", source)),
        }
    }

    pub(crate) fn write(&self, bytes: &[u8]) -> Result<(), StoreError> {
        self.write_with(|out| out.write_all(bytes))
    }

    /// Replaces the file. On Linux the new one has no name until it is whole, so no crash leaves a part of it.
    pub(crate) fn write_with(
        &self,
        fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<(), StoreError> {
        let written = AtomicWriteFile::open(&self.path).and_then(|file| {
            let mut out = BufWriter::new(Stamping::new(file, &self.purpose));
            fill(&mut out)?;
            let stamping = out.into_inner()?;
            stamping.put_on(stamping.out.as_file());
            stamping.out.commit()
        });
        written.map_err(|source| self.failure("write", source))
    }

    /// Keeps `bytes` beside the file, under a name that nothing has yet, and returns that name.
    pub(crate) fn set_aside(&self, bytes: &[u8], ending: &str) -> Result<PathBuf, StoreError> {
        let numbered = |number: u32| match number {
            1 => self.name.with_added_extension(ending),
            _ => self.name.with_added_extension(format!("{ending}-{number}")),
        };
        let free = (1..).map(numbered).find(|name| name.symlink_metadata().is_err()).unwrap_or_default();
        Self::new(&free)?.write(bytes)?;
        Ok(free)
    }

    /// Runs `change` while no other gapless process changes this file.
    pub(crate) fn locked<T, E: From<StoreError>>(
        &self,
        change: impl FnOnce() -> Result<T, E>,
    ) -> Result<T, E> {
        let name_hash =
            xxhash_rust::xxh3::xxh3_64(self.path.file_name().unwrap_or_default().as_encoded_bytes());
        let lock_path = self.path.with_file_name(format!(".gapless-{name_hash:016x}.lock"));
        let _lock = Lock::acquire(&lock_path).map_err(|source| self.failure("lock", source))?;
        change()
    }

    pub(crate) fn of_other_kind(&self, cause: impl ToString) -> StoreError {
        StoreError::OtherKind { path: self.name.clone(), cause: cause.to_string() }
    }

    fn failure(&self, action: &'static str, source: io::Error) -> StoreError {
        StoreError::Io { action, path: self.name.clone(), source }
    }
}

/// Where a file that does not exist yet would be made, after any links to it.
fn resolve_missing(path: &Path) -> io::Result<PathBuf> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..MAX_LINKS {
        let folder = path.parent().unwrap_or(&path).canonicalize()?;
        match fs::read_link(&path) {
            Ok(next) => path = folder.join(next),
            Err(_) => return Ok(folder.join(path.file_name().unwrap_or_default())),
        }
    }
    Err(io::Error::other("its links form a loop"))
}
