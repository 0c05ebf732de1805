//! Writes files whole or not at all, and refuses a bad output path before any work is done.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use gapless::format::text;
use tempfile::NamedTempFile;

use super::input::is_stdin;
use super::problems::recognise;

/// Opening these anew would write over what the stream already holds.
const STDOUT: [&str; 3] = ["-", "/dev/stdout", "/dev/fd/1"];
const STDERR: [&str; 2] = ["/dev/stderr", "/dev/fd/2"];
const MAX_LINKS: usize = 40;

fn is_one_of(path: &Path, names: &[&str]) -> bool {
    names.iter().any(|name| path == Path::new(name))
}

/// Writes to standard output. A reader that has seen enough is not an error.
pub(super) fn print(bytes: &[u8]) -> Result<()> {
    let mut out = io::stdout().lock();
    match out.write_all(bytes).and_then(|()| out.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(error).context("cannot write to standard output")
        }
        _ => Ok(()),
    }
}

/// A path that was found to be writable.
#[derive(Debug, Clone)]
pub(super) struct Target {
    pub(super) name: String,
    /// With links followed, so that a link is written through and not replaced.
    path: PathBuf,
    /// A device or a pipe is written in place, once, and never read.
    pub(super) is_stream: bool,
}

impl Target {
    /// Checks that `path` can be written and is none of the files in `reading`.
    pub(super) fn new<P: AsRef<Path>>(path: &Path, reading: impl IntoIterator<Item = P>) -> Result<Self> {
        let name = path.display().to_string();
        let target = Self::open(path, name.clone()).with_context(|| format!("cannot write {name}"))?;
        for source in reading {
            let source = source.as_ref();
            let is_same = match is_stdin(source) {
                true => target.is_open_as(same_file::Handle::stdin()),
                false => source.is_file() && target.is_open_as(same_file::Handle::from_path(source)),
            };
            ensure!(!is_same, "refusing to write {name}: this command reads that file");
        }
        Ok(target)
    }

    /// A report must not replace an input or an answer, even one that this command does not name.
    pub(super) fn for_report<P: AsRef<Path>>(
        path: &Path,
        reading: impl IntoIterator<Item = P>,
    ) -> Result<Self> {
        let target = Self::new(path, reading)?;
        let is_free = recognise(&text::decode(&target.read()?)).is_empty();
        ensure!(is_free, "refusing to write the report to {}: it holds an input or an answer", target.name);
        Ok(target)
    }

    fn open(path: &Path, name: String) -> Result<Self> {
        ensure!(!is_folder(path), "it is a folder");
        let metadata = fs::metadata(path).ok();
        if metadata.as_ref().is_some_and(|metadata| !metadata.is_file())
            || is_one_of(path, &STDOUT)
            || is_one_of(path, &STDERR)
        {
            return Ok(Self { name, path: path.into(), is_stream: true });
        }
        let path = match metadata {
            Some(_) => File::options().append(true).open(path).and_then(|_| path.canonicalize())?,
            None => resolve_missing(path)?,
        };
        let target = Self { name, path, is_stream: false };
        target.temporary_file()?;
        Ok(target)
    }

    pub(super) fn is_same_as(&self, other: &Self) -> bool {
        !self.is_stream && self.path == other.path
    }

    pub(super) fn is_at(&self, path: &Path) -> bool {
        path.canonicalize().is_ok_and(|path| path == self.path)
    }

    /// Whether this is standard output, by name or because that is redirected here.
    pub(super) fn is_stdout(&self) -> bool {
        is_one_of(&self.path, &STDOUT) || self.is_open_as(same_file::Handle::stdout())
    }

    fn is_open_as(&self, stream: io::Result<same_file::Handle>) -> bool {
        // Opening a pipe to compare it would block.
        !self.is_stream
            && stream
                .is_ok_and(|stream| same_file::Handle::from_path(&self.path).is_ok_and(|file| file == stream))
    }

    fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(Path::new("/"))
    }

    fn temporary_file(&self) -> io::Result<NamedTempFile> {
        // Made like any other file, so that the user's umask decides who may read it.
        tempfile::Builder::new().prefix(".gapless-").make_in(self.folder(), |path| File::create_new(path))
    }

    /// What the file holds now: nothing if it does not exist.
    pub(super) fn read(&self) -> Result<Vec<u8>> {
        match self.is_stream || !self.path.exists() {
            true => Ok(Vec::new()),
            false => fs::read(&self.path).with_context(|| format!("cannot read {}", self.name)),
        }
    }

    pub(super) fn write(&self, bytes: &[u8]) -> Result<()> {
        self.write_with(|out| out.write_all(bytes))
    }

    pub(super) fn write_json(&self, value: &impl serde::Serialize) -> Result<()> {
        self.write_with(|out| {
            serde_json::to_writer_pretty(&mut *out, value)
                .map_err(io::Error::from)
                .and_then(|()| writeln!(out))
        })
    }

    pub(super) fn write_with(&self, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
        let stream = |file: &mut dyn Write| {
            let mut out = BufWriter::new(file);
            fill(&mut out).and_then(|()| out.flush())
        };
        let written = if self.is_stream {
            let written = match &self.path {
                path if is_one_of(path, &STDOUT) => stream(&mut io::stdout()),
                path if is_one_of(path, &STDERR) => stream(&mut io::stderr()),
                path => File::options().append(true).open(path).and_then(|mut file| stream(&mut file)),
            };
            written
                .or_else(|error| if error.kind() == io::ErrorKind::BrokenPipe { Ok(()) } else { Err(error) })
        } else {
            self.temporary_file().and_then(|file| {
                stream(&mut file.as_file())?;
                if let Ok(old) = fs::metadata(&self.path) {
                    file.as_file().set_permissions(old.permissions())?;
                }
                file.as_file().sync_all()?;
                file.persist(&self.path).map(drop).map_err(|failure| failure.error)
            })
        };
        written.with_context(|| format!("cannot write {}", self.name))
    }

    /// Runs `change` while no other gapless process changes this file.
    pub(super) fn locked<T>(&self, change: impl FnOnce() -> Result<T>) -> Result<T> {
        if self.is_stream {
            return change();
        }
        let name_hash =
            xxhash_rust::xxh3::xxh3_64(self.path.file_name().unwrap_or_default().as_encoded_bytes());
        let lock_path = self.folder().join(format!(".gapless-{name_hash:016x}.lock"));
        let _lock = acquire(&lock_path).with_context(|| format!("cannot lock {}", self.name))?;
        let result = change();
        _ = fs::remove_file(&lock_path);
        result
    }
}

/// Where a file that does not exist yet would be made, after any links to it.
fn resolve_missing(path: &Path) -> Result<PathBuf> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..MAX_LINKS {
        let folder = path.parent().unwrap_or(&path).canonicalize()?;
        match fs::read_link(&path) {
            Ok(next) => path = folder.join(next),
            Err(_) => return Ok(folder.join(path.file_name().unwrap_or_default())),
        }
    }
    bail!("its links form a loop")
}

/// Locks the file at `path`. Its holder deletes it, so a lock counts only while the file is still there.
fn acquire(path: &Path) -> io::Result<same_file::Handle> {
    loop {
        let file = File::options().append(true).create(true).open(path)?;
        file.lock()?;
        let held = same_file::Handle::from_file(file)?;
        if same_file::Handle::from_path(path).is_ok_and(|current| current == held) {
            return Ok(held);
        }
    }
}

pub(super) fn is_folder(path: &Path) -> bool {
    path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator)
}

/// The lower-case extension of a path, or nothing.
pub(super) fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}
