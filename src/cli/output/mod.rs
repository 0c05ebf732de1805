//! Where a command writes. A bad path is refused before any work is done.

mod answers;
mod report;
mod table;

use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use crate::store::{OLD, StoredFile};
use anyhow::{Context, Result, anyhow, bail, ensure};
use same_file::Handle;

use super::input::is_stdin;
use super::kind::FileKind;
pub(super) use answers::{AnswerOutput, remind_of_code};
pub(super) use report::ReportOutput;
pub(super) use table::{EngineWork, TableOutput};

/// Opening these anew would write over what the stream already holds.
const STDOUT: [&str; 3] = ["-", "/dev/stdout", "/dev/fd/1"];
const STDERR: [&str; 2] = ["/dev/stderr", "/dev/fd/2"];
/// This much of a model or a picture tells what it is.
const OPENING_BYTES: u64 = 4096;

/// Writes to standard output.
pub(super) fn print(bytes: &[u8]) -> Result<()> {
    Target::Stdout.write(bytes)
}

/// A place that was found to be writable. All but a file are written once, and never read.
#[derive(Debug, Clone)]
pub(super) enum Target {
    File(StoredFile),
    /// It holds the right kind of thing, but that may be the user's work. So it is set aside first.
    Occupied(StoredFile),
    Stdout,
    Stderr,
    /// Or a pipe.
    Device(PathBuf),
}

impl Target {
    /// Checks that `path` can be written and is none of the files in `reading`.
    pub(super) fn new<P: AsRef<Path>>(path: &Path, reading: impl IntoIterator<Item = P>) -> Result<Self> {
        let is_one_of = |names: &[&str]| names.iter().any(|name| path == Path::new(name));
        ensure!(!is_folder(path), "cannot write {}: it is a folder", path.display());
        let target = if is_one_of(&STDOUT) {
            Self::Stdout
        } else if is_one_of(&STDERR) {
            Self::Stderr
        } else if path.exists() && !path.is_file() {
            Self::Device(path.into())
        } else {
            Self::File(StoredFile::new(path)?)
        };
        // Opening a pipe to compare it would block.
        for source in
            reading.into_iter().filter(|source| is_stdin(source.as_ref()) || source.as_ref().is_file())
        {
            let handle = if is_stdin(source.as_ref()) { Handle::stdin() } else { Handle::from_path(source) };
            ensure!(
                !target.is_open_as(handle),
                "refusing to write {}: this command reads that file",
                path.display()
            );
        }
        Ok(target)
    }

    /// As [`Self::new`], for a file that does not merge. It may replace only what we wrote for the same purpose.
    pub(super) fn replacing<P: AsRef<Path>>(
        path: &Path,
        kind: FileKind,
        reading: impl IntoIterator<Item = P>,
    ) -> Result<Self> {
        let file = match Self::new(path, reading)? {
            Self::File(file) => file.for_purpose(kind.noun()),
            stream => return Ok(stream),
        };
        if file.is_ours() {
            return Ok(Self::File(file));
        }
        let mut opening = Vec::new();
        if path.exists() {
            let read = File::open(path).and_then(|old| old.take(OPENING_BYTES).read_to_end(&mut opening));
            read.with_context(|| format!("cannot read {}", path.display()))?;
        }
        let held = match FileKind::by_opening(&opening) {
            None => match file.read()? {
                bytes if bytes.trim_ascii().is_empty() => return Ok(Self::File(file)),
                bytes => FileKind::of(&bytes),
            },
            known => known,
        };
        if held != Some(kind) {
            let what = held.map_or("something else".into(), FileKind::noun);
            bail!("refusing to write {}: it holds {what}, and not {}", path.display(), kind.noun());
        }
        Ok(Self::Occupied(file))
    }

    fn file(&self) -> Option<&StoredFile> {
        match self {
            Self::File(file) | Self::Occupied(file) => Some(file),
            _ => None,
        }
    }

    /// `both` names the two outputs.
    pub(super) fn ensure_apart_from(&self, other: &Self, both: &str) -> Result<()> {
        ensure!(!(self.is_stdout() && other.is_stdout()), "{both} cannot both go to standard output");
        let is_same = self.file().zip(other.file()).is_some_and(|(own, other)| own.path() == other.path());
        ensure!(!is_same, "{both} cannot both be the same file");
        Ok(())
    }

    /// Whether this is standard output, by name or because that is redirected here.
    pub(super) fn is_stdout(&self) -> bool {
        matches!(self, Self::Stdout) || self.is_open_as(Handle::stdout())
    }

    fn is_open_as(&self, other: io::Result<Handle>) -> bool {
        let Some(file) = self.file() else { return false };
        other.is_ok_and(|other| Handle::from_path(file.path()).is_ok_and(|own| own == other))
    }

    pub(super) fn write(&self, bytes: &[u8]) -> Result<()> {
        self.write_with(|out| out.write_all(bytes))
    }

    /// A reader that has seen enough is not an error.
    pub(super) fn write_with(&self, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
        let (name, stream): (_, io::Result<Box<dyn Write>>) = match self {
            Self::File(file) => return Ok(file.write_with(fill)?),
            Self::Occupied(file) => return displace(file, fill),
            Self::Stdout => (Path::new("to standard output"), Ok(Box::new(io::stdout()))),
            Self::Stderr => (Path::new("to standard error"), Ok(Box::new(io::stderr()))),
            Self::Device(path) => {
                (path.as_path(), File::options().append(true).open(path).map(|file| Box::new(file) as _))
            }
        };
        match stream.map(BufWriter::new).and_then(|mut out| fill(&mut out).and_then(|()| out.flush())) {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                Err(error).with_context(|| format!("cannot write {}", name.display()))
            }
            _ => Ok(()),
        }
    }
}

/// Replaces a file, and keeps what it held beside it unless that is no different.
fn displace(file: &StoredFile, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    let old = file.read()?;
    let aside = file.set_aside(&old, OLD)?;
    let written = file.write_with(fill);
    if file.read()? == old {
        _ = std::fs::remove_file(&aside);
    } else {
        say!(
            "warning: {} may have been your own work, and is kept as {}",
            file.name().display(),
            aside.display()
        );
    }
    Ok(written?)
}

/// After a last save has failed: keeps its bytes in the temporary folder, and adds that to the error.
pub(super) fn rescue(error: anyhow::Error, bytes: &[u8], what: &str, suffix: &str) -> anyhow::Error {
    let rescued =
        tempfile::Builder::new().prefix("gapless-").suffix(suffix).tempfile().and_then(|mut file| {
            file.write_all(bytes)?;
            file.keep().map_err(|failure| failure.error)
        });
    match rescued {
        Ok((_, path)) => anyhow!("{error:#}\n  The {what} saved in {} instead.", path.display()),
        Err(_) => error,
    }
}

pub(super) fn is_folder(path: &Path) -> bool {
    path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator)
}

pub(super) fn make_folder(path: &Path) -> Result<()> {
    std::fs::create_dir_all(path).with_context(|| format!("cannot write {}", path.display()))
}

/// The lower-case extension of a path, or nothing.
pub(super) fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}
