//! What a report keeps of the runs themselves: their settings, their improvements, and where to go on.

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

/// No bound rests on the logbook, so a malformed field of it must not cost the rest of a report.
pub(super) fn or_default<'de, D: Deserializer<'de>, T: DeserializeOwned + Default>(
    field: D,
) -> Result<T, D::Error> {
    Ok(T::deserialize(Value::deserialize(field)?).unwrap_or_default())
}

/// As [`or_default`], for each item of a list.
pub(super) fn readable_items<'de, D: Deserializer<'de>, T: DeserializeOwned>(
    field: D,
) -> Result<Vec<T>, D::Error> {
    let items: Vec<Value> = or_default(field)?;
    Ok(items.into_iter().filter_map(|item| T::deserialize(item).ok()).collect())
}

/// How a run was set.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct RunSettings {
    pub seed: u64,
    pub threads: usize,
    /// In seconds.
    pub time_limit: Option<f64>,
    pub work_limit: Option<u64>,
    /// In bytes.
    pub memory_limit: Option<u64>,
    pub at_most: Option<u64>,
    /// The methods that were left out.
    pub without: Vec<String>,
    pub mode: String,
    /// The formulation, if the user chose one.
    pub model: Option<String>,
    pub warm_start: bool,
    pub proof: bool,
    /// By `sat` or `highs`, the name and version of each engine that the mode may call.
    pub engines: BTreeMap<String, String>,
}

/// What one method did in a run, over all cases.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct MethodReport {
    pub name: String,
    pub work: u64,
    /// Summed over the threads.
    pub seconds: f64,
    /// How often it improved an answer.
    pub answers: u64,
    /// How often it improved a bound.
    pub bounds: u64,
}

/// What an [`Improvement`] is of.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Side {
    Answer,
    Bound,
}

/// A better answer or bound, with the best of both as they then stood.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Improvement {
    /// Since the first run began. The time between runs is left out.
    pub seconds: f64,
    pub improved: Side,
    pub method: Cow<'static, str>,
    pub objective: Option<u64>,
    /// There is none once the case is infeasible.
    pub lower_bound: Option<u64>,
}

/// What the runs so far have spent on a case, so that the next can go on from there.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Effort {
    pub runs: u64,
    pub work: u64,
    /// The length of those runs together.
    pub seconds: f64,
    /// By method, where it stopped. Only the release that wrote one reads it.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub bookmarks: BTreeMap<String, String>,
}

impl Effort {
    pub(crate) fn is_empty(&self) -> bool {
        self.runs == 0
    }

    /// Of two states of one case, the later has the greater stage.
    pub(crate) fn stage(&self) -> (u64, u64) {
        (self.runs, self.work)
    }
}
