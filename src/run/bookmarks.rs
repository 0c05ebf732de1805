//! Bookmarks: where a method stopped, as text in the report for the run that resumes it.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::format::report::{VERSION, instance_hash};
use crate::problem::Problem;

pub(super) fn encode(case: &impl Problem, name: &str, state: &impl Serialize) -> String {
    let mut bytes = postcard::to_stdvec(state).expect("a method's state is plain data");
    bytes.extend(checksum(case, name, &bytes));
    BASE64_STANDARD.encode(bytes)
}

/// Gives nothing if the text is damaged, or is for another case, method or release.
pub(super) fn decode<T: DeserializeOwned>(case: &impl Problem, name: &str, text: &str) -> Option<T> {
    let bytes = BASE64_STANDARD.decode(text).ok()?;
    let (state, stated) = bytes.split_last_chunk()?;
    (*stated == checksum(case, name, state)).then(|| postcard::from_bytes(state).ok())?
}

fn checksum(case: &impl Problem, name: &str, state: &[u8]) -> [u8; 8] {
    let case = instance_hash(case);
    let parts = [VERSION.as_bytes(), case.as_bytes(), name.as_bytes(), state];
    xxhash_rust::xxh3::xxh3_64(&parts.concat()).to_le_bytes()
}
