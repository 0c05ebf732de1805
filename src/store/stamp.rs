//! A stamp tells that we wrote a file, for what, and that nobody has changed it since.
//!
//! It is an extended attribute, as the contests' formats have no room for one.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use xattr::FileExt;
use xxhash_rust::xxh3::Xxh3Default;

const ATTRIBUTE: &str = "user.gapless";

/// Whether we wrote the file for this purpose. A file with no stamp may have been edited, as many editors drop it.
pub(super) fn is_stamped(path: &Path, purpose: &str) -> bool {
    let Ok(Some(stamp)) = xattr::get(path, ATTRIBUTE) else { return false };
    let mut hashed = Stamping::new(io::sink(), purpose);
    let is_read = File::open(path).and_then(|mut file| io::copy(&mut file, &mut hashed)).is_ok();
    is_read && stamp == hashed.stamp()
}

/// Hashes a purpose and all that is written.
pub(super) struct Stamping<W> {
    pub(super) out: W,
    hasher: Xxh3Default,
}

impl<W> Stamping<W> {
    pub(super) fn new(out: W, purpose: &str) -> Self {
        let mut hasher = Xxh3Default::new();
        hasher.update(purpose.as_bytes());
        Self { out, hasher }
    }

    fn stamp(&self) -> Vec<u8> {
        format!("{:016x}", self.hasher.digest()).into_bytes()
    }

    /// A file that cannot take its stamp is only treated with more care later.
    pub(super) fn put_on(&self, file: &File) {
        _ = file.set_xattr(ATTRIBUTE, &self.stamp());
    }
}

impl<W: Write> Write for Stamping<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let written = self.out.write(bytes)?;
        self.hasher.update(&bytes[..written]);
        Ok(written)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
