//! What a problem is: its cases, its answers and the rule that judges them.

use std::fmt::Debug;
use std::sync::Arc;

/// One case of a problem that minimises an integer.
pub trait Problem: Debug + Sized + Send + Sync + 'static {
    /// An answer, valid or not.
    type Answer: Debug + Clone + Send + Sync + 'static;

    /// The problem's name on the command line and in reports.
    const NAME: &'static str;
    /// What is minimised, in a word.
    const OBJECTIVE: &'static str;
    /// Every objective value is a multiple of this.
    const GRANULARITY: u64 = 1;

    /// The objective of a valid answer, or the first rule that it breaks.
    fn check(&self, answer: &Self::Answer) -> Result<u64, Violation>;

    /// Why the contest would refuse an answer that breaks no rule of the game, if it would.
    fn oversize(&self, _answer: &Self::Answer) -> Option<String> {
        None
    }

    /// The largest objective that the rules allow. A bound above it proves that there is no answer.
    fn ceiling(&self) -> Option<u64> {
        None
    }

    /// Tells this case from any other. [`fingerprint`] makes one.
    fn fingerprint(&self) -> u128;

    /// Another case that has the same optimum, so that its bounds and certificates serve this one.
    fn twin(&self) -> Option<Self> {
        None
    }
}

/// Hashes the numbers that define a case. Reports hold the result, so it never changes.
pub fn fingerprint(problem: &str, numbers: impl IntoIterator<Item = u64>) -> u128 {
    let mut hasher = xxhash_rust::xxh3::Xxh3Default::new();
    hasher.update(problem.as_bytes());
    for number in numbers {
        hasher.update(&number.to_le_bytes());
    }
    hasher.digest128()
}

/// An answer that the checker accepted, with its objective.
#[derive(Debug)]
pub struct Checked<A> {
    answer: Arc<A>,
    objective: u64,
}

impl<A> Clone for Checked<A> {
    fn clone(&self) -> Self {
        Self { answer: Arc::clone(&self.answer), objective: self.objective }
    }
}

impl<A> Checked<A> {
    /// Checks an answer. One that fails is handed back with the rule that it breaks.
    pub fn new<P: Problem<Answer = A>>(case: &P, answer: A) -> Result<Self, (A, Violation)> {
        match (case.check(&answer), case.oversize(&answer)) {
            (Ok(objective), None) => Ok(Self { answer: Arc::new(answer), objective }),
            (Ok(_), Some(rule)) => Err((answer, Violation::at(Place::Whole, rule))),
            (Err(violation), _) => Err((answer, violation)),
        }
    }

    /// The answer itself.
    pub fn answer(&self) -> &A {
        &self.answer
    }

    /// What the checker made of it.
    pub fn objective(&self) -> u64 {
        self.objective
    }
}

/// The first rule that an answer breaks.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{rule}")]
pub struct Violation {
    /// The rule and its place, in words.
    pub rule: String,
    /// The place again, for pictures.
    pub place: Place,
}

/// A part of an answer or an input. Indices count from 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Place {
    /// The answer as a whole.
    Whole,
    /// A position in a grid.
    Cell {
        /// From the top.
        row: usize,
        /// From the left.
        column: usize,
    },
    /// One of the answer's moves: a segment or an action.
    Move(usize),
    /// One of the input's items, which the answer misses.
    Item(usize),
}

impl Violation {
    /// This rule is broken at this place.
    pub fn at(place: Place, rule: String) -> Self {
        Self { rule, place }
    }
}
