//! Adds to a proof folder. Each save is a new pack, so no file is ever changed and no process needs a lock.

use std::path::{Path, PathBuf};

use xxhash_rust::xxh3::Xxh3Default;

use super::{StoreError, StoredFile};
use crate::certificate::{Certificate, pack};

/// Writes the certificates whole or not at all, and returns the name of their pack.
///
/// A process may remove its own earlier packs, so `owner` gives them names that no other's can have.
pub fn add_certificates(
    folder: &Path,
    certificates: &[Certificate],
    owner: u64,
) -> Result<PathBuf, StoreError> {
    let mut contents = Xxh3Default::new();
    contents.update(&owner.to_le_bytes());
    pack::write(certificates, &mut contents).expect("hashing cannot fail");
    let path = folder.join(format!("{:016x}.{}", contents.digest(), pack::EXTENSION));
    StoredFile::new(&path)?.write_with(|out| pack::write(certificates, out))?;
    Ok(path)
}
