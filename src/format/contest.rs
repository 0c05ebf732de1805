//! What a contest adds to a problem: its files and its score.

use super::ReadError;
use crate::problem::{Problem, Violation};

/// The answers in a file, unchecked, each with the index of its case.
#[derive(Debug, Clone)]
pub struct AnswerFile<A> {
    /// The contestant's code, in a format that has one.
    pub code: Option<String>,
    /// In the file's order. A case may be missing, or be there twice.
    pub answers: Vec<(usize, A)>,
    /// Why each of the other answers could not be read.
    pub damage: Vec<ReadError>,
}

impl<A> AnswerFile<A> {
    /// The file of a problem whose inputs have one case.
    pub fn single(answer: A) -> Self {
        Self { code: None, answers: vec![(0, answer)], damage: Vec::new() }
    }
}

/// The answer type of a contest's problem.
pub type AnswerOf<C> = <<C as Contest>::Case as Problem>::Answer;

/// A contest's file formats and its score.
pub trait Contest {
    /// One case of the contest's problem.
    type Case: Problem;

    /// Whether a file holds numbered cases and a contestant's code.
    const MANY_CASES: bool = false;
    /// Whether an answer can be valid for only one case.
    const ANSWER_TELLS_CASE: bool = false;
    /// What the contest's checker prints before the objective of a valid answer.
    const ACCEPTED: &'static str = "";

    /// The cases of an input file.
    fn read_input(&self, text: &str) -> Result<Vec<Self::Case>, ReadError>;

    /// An input file in the contest's exact form.
    fn write_input(&self, cases: &[Self::Case]) -> Vec<u8>;

    /// Reads an answer file in any layout. An index may be past the input's last case.
    fn read_answers(&self, text: &str) -> Result<AnswerFile<AnswerOf<Self>>, ReadError>;

    /// An answer file in the contest's exact form.
    fn write_answers(&self, code: Option<&str>, answers: &[(usize, &AnswerOf<Self>)]) -> Vec<u8>;

    /// Whether a text begins as an answer file does, however it goes on.
    fn opens_like_answers(&self, text: &str) -> bool;

    /// Why these invalid answers look meant for other cases, and not damaged, if they do.
    fn mismatch(&self, invalid: &[(&Self::Case, &AnswerOf<Self>, &Violation)]) -> Option<String>;

    /// Why the contest would reject a readable answer file for its form or size.
    fn form_fault(&self, bytes: &[u8], first_case: &Self::Case) -> Option<String>;

    /// The points, out of 10, that a valid answer earns, where the contest gives any.
    fn score(&self, _case: &Self::Case, _objective: u64) -> Option<f64> {
        None
    }

    /// Lines that let a person follow an answer.
    fn explain(&self, _answer: &AnswerOf<Self>) -> Vec<String> {
        Vec::new()
    }
}
