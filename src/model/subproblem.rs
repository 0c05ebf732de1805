//! Subproblems: each has a name that rebuilds it, and a kind that says what its refutation proves.

use std::fmt;
use std::str::FromStr;

use super::{IntVar, Model, Name};
use crate::problem::Problem;

/// No model is built past this many nonzeros.
pub const MAX_NONZEROS: u64 = 10_000_000;

/// How a model's solutions relate to the answers that it is about.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// It has a solution exactly if there is such an answer.
    Exact,
    /// It may have a solution where there is no answer. Its refutation still holds.
    Relaxation,
    /// It may have no solution where there is an answer, so it never gives a bound.
    Restriction,
}

impl fmt::Display for Kind {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(match self {
            Self::Exact => "exact",
            Self::Relaxation => "relaxation",
            Self::Restriction => "restriction",
        })
    }
}

/// A family and its numbers, written as `frame-6-5-22`. With the case, that is all that a model depends on.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SubproblemName {
    /// The formulation, or the family of parts.
    pub family: String,
    /// What picks one of the family.
    pub numbers: Vec<u64>,
}

impl SubproblemName {
    /// The name with these numbers.
    pub fn new(family: &str, numbers: impl IntoIterator<Item = u64>) -> Self {
        Self { family: family.into(), numbers: numbers.into_iter().collect() }
    }
}

impl fmt::Display for SubproblemName {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.family)?;
        self.numbers.iter().try_for_each(|number| write!(formatter, "-{number}"))
    }
}

impl FromStr for SubproblemName {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut parts = text.split('-');
        let family = parts.next().unwrap_or_default().to_ascii_lowercase();
        // No case has a larger number, and this keeps the models' arithmetic in range.
        let numbers = parts.map(|part| part.parse::<u32>().map(u64::from)).collect::<Result<_, _>>()?;
        Ok(Self { family, numbers })
    }
}

/// Reads a model's solutions.
pub trait Decoder<A>: Send {
    /// The valid answer that `values` describe, if they describe one.
    fn decode(&self, values: &[i64]) -> Option<A>;

    /// Ways to set the main variables so that they describe `answer`, or one that is as good.
    fn describe(&self, _answer: &A) -> Vec<Vec<(IntVar, i64)>> {
        Vec::new()
    }

    /// Adds constraints that every answer satisfies and `values` do not. Returns whether it found any.
    fn add_cuts(&self, _values: &[i64], _model: &mut Model) -> bool {
        false
    }
}

impl<A> Decoder<A> for Box<dyn Decoder<A>> {
    fn decode(&self, values: &[i64]) -> Option<A> {
        (**self).decode(values)
    }

    fn describe(&self, answer: &A) -> Vec<Vec<(IntVar, i64)>> {
        (**self).describe(answer)
    }

    fn add_cuts(&self, values: &[i64], model: &mut Model) -> bool {
        (**self).add_cuts(values, model)
    }
}

/// A model, and the way back from its solutions.
pub struct Encoding<D> {
    /// What an engine solves.
    pub model: Model,
    /// What reads its solutions.
    pub decoder: D,
}

impl<D> Encoding<D> {
    /// The same, with a decoder of any type.
    pub fn boxed<A>(self) -> Encoding<Box<dyn Decoder<A>>>
    where
        D: Decoder<A> + 'static,
    {
        Encoding { model: self.model, decoder: Box::new(self.decoder) }
    }
}

impl<D> fmt::Debug for Encoding<D> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.model.fmt(formatter)
    }
}

/// A model that is past [`MAX_NONZEROS`].
#[derive(Debug, Clone, thiserror::Error)]
#[error("the model `{name}` would have up to {size} nonzeros, and the limit is {MAX_NONZEROS}")]
pub struct TooLarge {
    /// The subproblem.
    pub name: SubproblemName,
    /// The estimate of its nonzeros.
    pub size: u64,
}

type Builder<P, D> = Box<dyn Fn(&P) -> Encoding<D> + Send>;

/// A question about one case, not yet built: is there an answer of `at_most` or less, of a certain sort?
pub struct Subproblem<P: Problem, D = Box<dyn Decoder<<P as Problem>::Answer>>> {
    name: SubproblemName,
    kind: Kind,
    at_most: u64,
    is_whole: bool,
    size: u64,
    build: Builder<P, D>,
}

impl<P: Problem, D: Decoder<P::Answer> + 'static> Subproblem<P, D> {
    /// A subproblem about only some of the answers. `size` is an upper estimate of its nonzeros.
    pub fn part(
        name: SubproblemName,
        kind: Kind,
        at_most: u64,
        size: u64,
        build: impl Fn(&P) -> Encoding<D> + Send + 'static,
    ) -> Self {
        Self { name, kind, at_most, is_whole: false, size, build: Box::new(build) }
    }

    /// The same, for a question that is about its answers alone.
    pub(crate) fn into_whole(self) -> Self {
        Self { is_whole: true, ..self }
    }

    /// With the case, this rebuilds it.
    pub fn name(&self) -> &SubproblemName {
        &self.name
    }

    /// What its refutation would prove.
    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// The largest objective that it asks for.
    pub fn at_most(&self) -> u64 {
        self.at_most
    }

    /// Whether it is about every answer, and minimises their objective.
    pub(crate) fn is_whole(&self) -> bool {
        self.is_whole
    }

    /// An upper estimate of the model's nonzeros.
    pub fn size(&self) -> u64 {
        self.size
    }

    /// Fails if it would be too large to build.
    pub(crate) fn check_size(&self) -> Result<(), TooLarge> {
        if self.size > MAX_NONZEROS {
            return Err(TooLarge { name: self.name.clone(), size: self.size });
        }
        Ok(())
    }

    /// Builds the model, for the case that the subproblem was made for.
    pub fn encode(&self, case: &P) -> Result<Encoding<D>, TooLarge> {
        self.check_size()?;
        Ok((self.build)(case))
    }

    /// The same, with a decoder of any type.
    pub fn boxed(self) -> Subproblem<P> {
        let Self { name, kind, at_most, is_whole, size, build } = self;
        Subproblem { name, kind, at_most, is_whole, size, build: Box::new(move |case| build(case).boxed()) }
    }
}

impl<P: Problem, D> fmt::Debug for Subproblem<P, D> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{} ({})", self.name, self.kind)
    }
}

/// One way to write a whole case as a model.
#[derive(Debug)]
pub struct Formulation<P: Problem> {
    /// Its name in `--model`.
    pub name: &'static str,
    /// A line for `--help`.
    pub summary: &'static str,
    /// How its solutions relate to the answers.
    pub kind: Kind,
    /// An upper estimate of the nonzeros that `build` would make.
    pub size: fn(&P, at_most: u64) -> u64,
    /// A model that minimises the objective, among the answers of `at_most` or less.
    #[expect(clippy::type_complexity, reason = "an alias would hide what a problem's author must write")]
    pub build: fn(&P, at_most: u64) -> Encoding<Box<dyn Decoder<P::Answer>>>,
}

impl<P: Problem> Formulation<P> {
    /// The subproblem for answers of `at_most` or less.
    pub fn at_most(&self, case: &P, at_most: u64) -> Subproblem<P> {
        let build = self.build;
        Subproblem {
            name: SubproblemName::new(self.name, [at_most]),
            kind: self.kind,
            at_most,
            is_whole: true,
            size: (self.size)(case, at_most),
            build: Box::new(move |case| build(case, at_most)),
        }
    }
}

/// A formulation that a user may add rows to. It leaves out no answer for being like another, or no better.
///
/// Its objective is exactly that of the answer, and a wider limit keeps each of its names with the same meaning.
#[derive(Debug)]
pub struct Constrainable<P: Problem> {
    /// The model.
    pub formulation: Formulation<P>,
    /// A smaller form of it, for a builder that can use which variables the rows force above 0.
    #[expect(clippy::type_complexity, reason = "an alias would hide what a problem's author must write")]
    pub narrowed: Option<
        fn(&P, at_most: u64, is_forced: &dyn Fn(Name) -> bool) -> Encoding<Box<dyn Decoder<P::Answer>>>,
    >,
    /// The families of variables that a row may use. Any others need not be true of the answer.
    pub families: &'static [&'static str],
    /// Those of them that may count more than the answer has, so that a row may limit them only from above.
    pub overcounts: &'static [&'static str],
    /// What it still takes for granted. Each goes on from "assumes that".
    pub assumptions: &'static [&'static str],
    /// No wider limit lets in another answer.
    pub widest: fn(&P) -> u64,
}

/// A problem that has declarative models.
pub trait Modelled: Problem {
    /// The models of a whole case. The first is exact, and is the one exported by default.
    const FORMULATIONS: &'static [Formulation<Self>];
    /// The other subproblems: the pattern of each family's names, and what it is about.
    const PARTS: &'static [(&'static str, &'static str)] = &[];

    /// The models that take a user's rows. The first that has their families of variables is used.
    const CONSTRAINABLE: &'static [Constrainable<Self>] = &[];

    /// What the models of a family take for granted, at no loss to the optimum. Each goes on from "assumes that".
    fn assumptions(_family: &str) -> &'static [&'static str] {
        &[]
    }

    /// The subproblem of one of [`Self::PARTS`], if the name is valid for this case.
    fn part(&self, _name: &SubproblemName) -> Option<Subproblem<Self>> {
        None
    }

    /// Other subproblems whose refutation would do for this part's.
    fn stand_ins(&self, _part: &SubproblemName) -> Vec<SubproblemName> {
        Vec::new()
    }

    /// The formulation of this name.
    fn formulation(name: &str) -> Option<&'static Formulation<Self>> {
        Self::FORMULATIONS.iter().find(|formulation| formulation.name.eq_ignore_ascii_case(name))
    }

    /// Rebuilds any subproblem from its name.
    fn subproblem(&self, name: &SubproblemName) -> Option<Subproblem<Self>> {
        match (Self::formulation(&name.family), &name.numbers[..]) {
            (Some(formulation), &[at_most]) => Some(formulation.at_most(self, at_most)),
            _ => self.part(name),
        }
    }
}
