//! What a problem is: the mathematics ([`Problem`]) and the files around it ([`Contest`]).

use std::fmt::Debug;

use rand::rngs::Xoshiro256PlusPlus;

use crate::engine::Engine;
use crate::format::text::ReadError;
use crate::model::{Model, Var};
use crate::run::{Bound, Context, Search};

/// The seeded generator behind every random choice. Its stream is the same on every platform.
pub type Rng = Xoshiro256PlusPlus;

/// One case of a problem that minimises an integer.
pub trait Problem: Debug + Sized + Send + Sync + 'static {
    type Answer: Debug + Clone + Send + Sync + 'static;

    /// The problem's name on the command line.
    const NAME: &'static str;
    /// What is minimised, in a word.
    const OBJECTIVE: &'static str;
    /// Every objective value is a multiple of this.
    const GRANULARITY: u64 = 1;
    /// The declarative models. The first is exact, and is the one exported by default.
    const FORMULATIONS: &'static [Formulation<Self>];

    /// The objective of a valid answer, or the first rule that it breaks.
    fn check(&self, answer: &Self::Answer) -> Result<u64, Violation>;

    /// Why the contest would refuse an answer that breaks no rule of the game, if it would.
    fn oversize(&self, _answer: &Self::Answer) -> Option<String> {
        None
    }

    /// The bound that needs no work. In model mode, anything above it is an engine's.
    fn trivial_bound(&self) -> Bound;

    /// The best bound that takes about as long as reading the input.
    fn cheap_bound(&self) -> Bound;

    /// The largest objective that the rules allow. A bound above it proves that there is no answer.
    fn ceiling(&self) -> Option<u64> {
        None
    }

    /// Offers an answer at once. It runs even under a time limit of 0.
    fn first_answer(&self, context: &Context<Self>);

    /// The search that improves the answer and the bound.
    fn search(&self, seed: u64) -> Box<dyn Search<Self>>;

    /// The formulation that suits an engine best on this case.
    fn formulation_for(&self, _engine: Engine) -> &'static Formulation<Self> {
        &Self::FORMULATIONS[0]
    }

    /// Tells this case from any other.
    fn fingerprint(&self) -> u128;
}

/// Hashes the numbers that define a case.
pub(crate) fn fingerprint(problem: &str, numbers: impl IntoIterator<Item = u64>) -> u128 {
    let mut hasher = xxhash_rust::xxh3::Xxh3Default::new();
    hasher.update(problem.as_bytes());
    numbers.into_iter().for_each(|number| hasher.update(&number.to_le_bytes()));
    hasher.digest128()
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
pub enum Place {
    /// The answer as a whole.
    Whole,
    /// A position in a grid.
    Cell { row: usize, column: usize },
    /// One of the answer's moves: a segment or an action.
    Move(usize),
    /// One of the input's items, which the answer misses.
    Item(usize),
}

impl Violation {
    pub(crate) fn at(place: Place, rule: String) -> Self {
        Self { rule, place }
    }
}

/// One way to write a problem as a model.
#[derive(Debug)]
pub struct Formulation<P: Problem> {
    pub name: &'static str,
    pub summary: &'static str,
    /// Whether a solution of the model as built may fail to be an answer.
    pub is_relaxation: bool,
    /// An upper estimate of the nonzeros that `build` would make.
    pub size: fn(&P, at_most: u64) -> u64,
    /// A model that has a solution of the optimal value or less if the optimum is `at_most` or less.
    pub build: fn(&P, at_most: u64) -> Encoding<P::Answer>,
}

/// A model, and the way back from its solutions to answers.
pub struct Encoding<A> {
    pub model: Model,
    pub decoder: Box<dyn Decoder<A>>,
}

impl<A> Debug for Encoding<A> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.model.fmt(formatter)
    }
}

/// Reads a model's solutions.
pub trait Decoder<A> {
    /// The answer that `values` describe. A relaxation may have none.
    fn decode(&self, values: &[i64]) -> Option<A>;

    /// Variables that some answer can probably do without. SAT first looks for one with them at 0,
    /// which is a guess and so proves nothing.
    fn unlikely(&self) -> Vec<Var> {
        Vec::new()
    }

    /// Adds rows that every answer satisfies and `values` do not. Returns whether it found any.
    fn add_cuts(&self, _values: &[i64], _model: &mut Model) -> bool {
        false
    }
}

/// The answers in a file, unchecked, each with the index of its case.
#[derive(Debug, Clone)]
pub struct AnswerFile<A> {
    /// The contestant's code, in a format that has one.
    pub code: Option<String>,
    pub answers: Vec<(usize, A)>,
    /// Why the file could not be read past these answers.
    pub damage: Option<ReadError>,
}

impl<A> AnswerFile<A> {
    /// The file of a problem whose inputs have one case.
    pub fn single(answer: A) -> Self {
        Self { code: None, answers: vec![(0, answer)], damage: None }
    }
}

/// The answer type of a contest's problem.
pub type AnswerOf<C> = <<C as Contest>::Case as Problem>::Answer;

/// A contest's file formats, score and input families.
pub trait Contest {
    type Case: Problem;

    /// Whether a file holds numbered cases and a contestant's code.
    const MANY_CASES: bool = false;
    /// What the contest's checker prints before the objective of a valid answer.
    const ACCEPTED: &'static str = "";
    /// The families of `generate`, the default first.
    const FAMILIES: &'static [&'static str];

    fn read_input(&self, text: &str) -> Result<Vec<Self::Case>, ReadError>;

    /// Reads an answer file as leniently as an input.
    fn read_answers(&self, text: &str, case_count: usize) -> Result<AnswerFile<AnswerOf<Self>>, ReadError>;

    /// An answer file in the contest's exact form.
    fn write_answers(&self, code: Option<&str>, answers: &[(usize, &AnswerOf<Self>)]) -> Vec<u8>;

    /// Why the contest would reject a readable answer file for its form or size.
    fn form_fault(&self, bytes: &[u8], first_case: &Self::Case) -> Option<String>;

    /// The contest's verdict on a valid answer, where it gives one.
    fn score(&self, _case: &Self::Case, _objective: u64) -> Option<String> {
        None
    }

    /// Lines that let a person follow an answer.
    fn explain(&self, _answer: &AnswerOf<Self>) -> Vec<String> {
        Vec::new()
    }

    /// An input file of one of [`Self::FAMILIES`], or why the request cannot be met.
    fn generate(&self, family: &str, size: Option<usize>, rng: &mut Rng) -> Result<Vec<u8>, String>;
}

/// The error for a family that `generate` does not have.
pub(crate) fn unknown_family(family: &str, families: &[&str]) -> String {
    format!("there is no family {family:?}; the families are {}", families.join(", "))
}

/// The size to generate, if it is from 1 to `most`.
pub(crate) fn checked_size(size: usize, most: usize, unit: &str) -> Result<usize, String> {
    match (1..=most).contains(&size) {
        true => Ok(size),
        false => Err(format!("the size must be from 1 to {most} {unit}, found {size}")),
    }
}
