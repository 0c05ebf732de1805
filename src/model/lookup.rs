//! A model's names as files have them: each must be one word, and must stand for one thing.

use rustc_hash::{FxHashMap, FxHashSet};
use xxhash_rust::xxh3::xxh3_128;

use super::program::{Domain, Notation};
use super::{IntVar, Model, Name, Var};

/// Why a model cannot be written, or its variables be looked up.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NameError {
    /// Names that differ only in letter case count as the same, as some solvers change that.
    #[error("two variables, or two constraints, have the name {0}")]
    Repeated(String),
    /// A name must start with a letter, and go on with letters, digits and underscores.
    #[error("{0:?} cannot be a name in a model file")]
    NotAWord(String),
}

/// A model's variables by their printed names, in any letter case.
#[derive(Debug)]
pub struct VariablesByName<'a> {
    model: &'a Model,
    by_name: FxHashMap<String, IntVar>,
}

impl<'a> VariablesByName<'a> {
    pub(super) fn of(model: &'a Model) -> Result<Self, NameError> {
        check_names(&model.variable_names)?;
        let entry = |(var, _)| (model.name_of(var).to_string().to_ascii_lowercase(), var);
        Ok(Self { model, by_name: model.program().variables().map(entry).collect() })
    }

    /// The variable of this name, of either sort.
    pub fn integer(&self, name: &str) -> Option<IntVar> {
        self.by_name.get(&name.to_ascii_lowercase()).copied()
    }

    /// The variable of this name, if it can only be 0 or 1.
    pub fn boolean(&self, name: &str) -> Option<Var> {
        let is_boolean = |Domain { most, notation }| most <= 1 && notation == Notation::Unary;
        self.integer(name).filter(|&var| is_boolean(self.model.program().domain(var))).map(Var)
    }
}

pub(super) fn check_names(names: &[Name]) -> Result<(), NameError> {
    use std::fmt::Write;
    // A hash of each takes far less memory than its text.
    let mut seen = FxHashSet::default();
    let mut printed = String::new();
    for name in names {
        printed.clear();
        write!(printed, "{name}").expect("writing to memory cannot fail");
        let is_word = printed.starts_with(|first: char| first.is_ascii_alphabetic())
            && printed.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
        if !is_word {
            return Err(NameError::NotAWord(printed));
        }
        printed.make_ascii_lowercase();
        if !seen.insert(xxh3_128(printed.as_bytes())) {
            return Err(NameError::Repeated(name.to_string()));
        }
    }
    Ok(())
}

/// A printed name without its indices.
pub(crate) fn family_of(mut name: &str) -> &str {
    while let Some((rest, _)) = name.rsplit_once('_').filter(|(_, index)| index.parse::<u64>().is_ok()) {
        name = rest;
    }
    name
}
