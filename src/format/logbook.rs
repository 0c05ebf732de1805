//! What a report keeps of the runs themselves: their settings, their improvements, and where to go on.

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

use super::report::to_milliseconds;
use crate::bound::{Bound, Claim};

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
pub(crate) struct RunSettings {
    pub(crate) seed: u64,
    pub(crate) threads: usize,
    /// In seconds.
    pub(crate) time_limit: Option<f64>,
    pub(crate) work_limit: Option<u64>,
    /// In bytes.
    pub(crate) memory_limit: Option<u64>,
    pub(crate) at_most: Option<u64>,
    /// The methods that were left out.
    pub(crate) without: Vec<String>,
    pub(crate) mode: String,
    /// The formulation, if the user chose one.
    pub(crate) model: Option<String>,
    pub(crate) warm_start: bool,
    pub(crate) proof: bool,
    /// By `sat` or the MIP solver's short name, the name and version of each engine that the mode may call.
    pub(crate) engines: BTreeMap<String, String>,
}

/// What one method did in a run, over all cases.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct MethodReport {
    /// As in `Solvable::METHODS`, or that of a bound which needs no work.
    pub name: String,
    /// In the units of a work limit.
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
    /// The objective fell.
    Answer,
    /// The bound rose.
    Bound,
}

/// A better answer or bound, with the best of both as they then stood.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Improvement {
    /// Since the first run began. The time between runs is left out.
    pub seconds: f64,
    /// Which of the two.
    pub improved: Side,
    /// The `found_by` or `bound_by` of the improvement.
    pub method: Cow<'static, str>,
    /// There is none before the first answer.
    pub objective: Option<u64>,
    /// There is none once the case is infeasible.
    pub lower_bound: Option<u64>,
}

/// What the runs so far have spent on a case, so that the next can go on from there.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Effort {
    pub(crate) runs: u64,
    pub(crate) work: u64,
    /// The length of those runs together.
    pub(crate) seconds: f64,
    /// By method, where it stopped. Only the release that wrote one reads it.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) bookmarks: BTreeMap<String, String>,
}

impl Effort {
    pub(crate) fn is_empty(&self) -> bool {
        self.runs == 0
    }
}

/// What the runs have done on one case: its improvements over time, and the effort so far.
#[derive(Debug, Clone, Default)]
pub(crate) struct Logbook {
    pub(crate) history: Vec<Improvement>,
    pub(crate) effort: Effort,
}

impl Logbook {
    /// Of two states of one case, keeps the later.
    pub(crate) fn merge(&mut self, other: Self) {
        let stage = |Self { history, effort }: &Self| (effort.runs, effort.work, history.len());
        if stage(self) <= stage(&other) {
            *self = other;
        }
    }

    /// Adds to the history whatever is better than it knows of. `trivial` gives the bound before its first entry.
    pub(crate) fn log(
        &mut self,
        answer: Option<(u64, &'static str)>,
        bound: &Bound,
        trivial: impl FnOnce() -> Claim,
        clock: impl Fn() -> f64,
    ) {
        let (mut objective, lower_bound, latest) = match self.history.last() {
            Some(last) => (last.objective, last.lower_bound, last.seconds),
            None => (None, trivial().value(), 0.0),
        };
        let seconds = || to_milliseconds(clock()).max(latest);
        if let Some((reached, found_by)) =
            answer.filter(|&(own, _)| objective.is_none_or(|known| own < known))
        {
            objective = Some(reached);
            let (improved, method) = (Side::Answer, found_by.into());
            self.history.push(Improvement { seconds: seconds(), improved, method, objective, lower_bound });
        }
        if bound.claim > lower_bound.map_or(Claim::Infeasible, Claim::AtLeast) {
            let (improved, method) = (Side::Bound, bound.by.clone().into());
            self.history.push(Improvement {
                seconds: seconds(),
                improved,
                method,
                objective,
                lower_bound: bound.value(),
            });
        }
    }

    /// Forgets all that may have led to a bound above this objective.
    pub(crate) fn disown_bounds_above(&mut self, objective: u64) {
        self.effort.bookmarks.clear();
        self.history.retain(|entry| entry.lower_bound.is_some_and(|bound| bound <= objective));
    }
}
