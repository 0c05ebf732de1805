//! Bookmarks: where a method stopped, kept in the report for the run that resumes it.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Context, Solvable};
use crate::format::report::{VERSION, instance_hash};

impl<P: Solvable> Context<'_, P> {
    /// Keeps a method's state for the next run. A state with another layout needs another name.
    pub fn leave_bookmark(&self, name: &str, state: &impl Serialize) {
        let mut bytes = postcard::to_stdvec(state).expect("a method's state is plain data");
        bytes.extend(self.checksum(name, &bytes));
        let mut best = self.slot.best();
        // After a fault, no state is above suspicion.
        if best.fault.is_none() {
            best.effort.bookmarks.insert(name.into(), BASE64_STANDARD.encode(bytes));
        }
    }

    /// What an earlier run left under this name, unless it is damaged or from another release.
    ///
    /// It is trusted as a report's bound is, so whatever it helps to prove must be marked as carried over.
    pub fn bookmark<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        let bytes = BASE64_STANDARD.decode(self.slot.best().effort.bookmarks.get(name)?).ok()?;
        let (state, checksum) = bytes.split_last_chunk()?;
        (*checksum == self.checksum(name, state)).then(|| postcard::from_bytes(state).ok())?
    }

    fn checksum(&self, name: &str, state: &[u8]) -> [u8; 8] {
        let case = instance_hash(self.case());
        let parts = [VERSION.as_bytes(), case.as_bytes(), name.as_bytes(), state];
        xxhash_rust::xxh3::xxh3_64(&parts.concat()).to_le_bytes()
    }
}
