//! What a problem gives a run: first answers, cheap bounds, and a list of methods.

use std::fmt;
use std::sync::Arc;

use super::{Best, Context, Decide, Kinship};
use crate::bound::Bound;
use crate::certificate::Refuted;
use crate::engine::EngineKind;
use crate::model::{Formulation, Modelled, Partition, SubproblemName};

/// A problem that a run can solve.
pub trait Solvable: Modelled {
    /// The name of each method that a run may use on some case.
    const METHODS: &'static [&'static str] = &["sat"];

    /// The bound that needs no work. In model mode, anything above it is an engine's.
    fn trivial_bound(&self) -> Bound;

    /// The best bound that takes about as long as reading the input.
    fn cheap_bound(&self) -> Bound {
        self.trivial_bound()
    }

    /// Proves a bound that needs no search, but may need evidence. It runs before the constructions.
    fn known_bound(&self, _context: &Context<Self>) {}

    /// The evidence that [`Self::known_bound`] writes. A resumed run trusts it as the first run did, since a check can be slow.
    fn known_evidence(&self) -> Refuted {
        Refuted::new()
    }

    /// Offers an answer at once. It runs even under a time limit of 0.
    fn first_answer(&self, _context: &Context<Self>) {}

    /// Offers better answers that need no search. It runs once every case has an answer, while there is time.
    fn constructions(&self, _context: &Context<Self>) {}

    /// The methods that improve the answer and the bound. By default, SAT decides the case.
    fn methods(&self) -> Vec<Entry<Self>> {
        vec![Decide::entry(EngineKind::Sat, self.formulation_for(EngineKind::Sat))]
    }

    /// The formulation that suits a sort of engine best on this case.
    fn formulation_for(&self, _engine: EngineKind) -> &'static Formulation<Self> {
        &Self::FORMULATIONS[0]
    }

    /// Whether model mode should first ask this sort of engine to beat the warm start, and only then raise the bound.
    fn is_warm_start_likely_optimal(&self, _engine: EngineKind) -> bool {
        false
    }

    /// Subproblems that between them hold an answer of `at_most` or less, if there is one. By default,
    /// the whole case.
    fn partition(&self, at_most: u64) -> Partition {
        let whole = Self::FORMULATIONS[0].name;
        Partition { noun: whole, parts: vec![SubproblemName::new(whole, [at_most])] }
    }

    /// Parts of a formulation that a MIP solver decides sooner one by one. Unlike [`Self::partition`], they
    /// leave out nothing. With `may_cut`, they can be relaxations whose decoders add cuts.
    fn split(&self, _formulation: &Formulation<Self>, _at_most: u64, _may_cut: bool) -> Option<Partition> {
        None
    }

    /// The case's place among others, if cases can learn from each other. Equal cases and twins then share
    /// their bounds.
    fn kinship(&self) -> Option<Kinship> {
        None
    }

    /// Takes what it can from a case of the same family. A twin's answer must always be taken.
    fn learn_from(&self, _relative: &Best<Self>, _context: &Context<Self>) {}
}

/// An anytime method for one case. The run calls it again and again, between other methods and cases.
pub trait Method<P: Solvable>: Send {
    /// Does one short piece of work, counted on the context's budget.
    fn step(&mut self, context: &Context<P>) -> Step;

    /// Takes up [`Context::bookmark`], before the first step.
    fn resume(&mut self, _context: &Context<P>) {}

    /// Calls [`Context::leave_bookmark`], now and then and when a run ends with the case still open.
    fn suspend(&self, _context: &Context<P>) {}

    /// About how many bytes [`Self::release`] would free.
    fn memory(&self) -> u64 {
        0
    }

    /// Drops what it can build again, as the run is short of memory. Its latest step may have been cut short.
    fn release(&mut self) {}
}

/// What a method expects of more work.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub enum Step {
    /// The weight multiplies the share of work that the method earns by its gains. It is usually 1.
    Continue {
        /// It must be above 0.
        weight: f64,
    },
    /// There is nothing to do unless another method gets further.
    Wait,
    /// There is nothing left to try.
    Exhausted,
}

pub(super) type Starter<P> = Arc<dyn Fn(&P, u64, usize) -> Box<dyn Method<P>> + Send + Sync>;

/// A method in a problem's list, not yet started.
pub struct Entry<P> {
    pub(super) name: &'static str,
    pub(super) is_heuristic: bool,
    pub(super) has_copies: bool,
    pub(super) is_resumable: bool,
    pub(super) delay: u64,
    pub(super) start: Starter<P>,
}

impl<P: Solvable> Entry<P> {
    /// A method that looks for answers without an engine. `start` gets the case, a seed and the copy's number.
    pub fn heuristic<M: Method<P> + 'static>(
        start: impl Fn(&P, u64, usize) -> M + Send + Sync + 'static,
    ) -> Self {
        Self { is_heuristic: true, ..Self::new(start) }
    }

    /// A method that only bounds, or needs an engine. Heuristic mode leaves it out.
    pub fn new<M: Method<P> + 'static>(start: impl Fn(&P, u64, usize) -> M + Send + Sync + 'static) -> Self {
        let start =
            Arc::new(move |case: &P, seed, copy| Box::new(start(case, seed, copy)) as Box<dyn Method<P>>);
        let name = std::any::type_name::<M>();
        Self { name, is_heuristic: false, has_copies: false, is_resumable: false, delay: 0, start }
    }

    /// Gives it its name in [`Solvable::METHODS`]. By default it has that of its type.
    #[must_use]
    pub fn named(self, name: &'static str) -> Self {
        Self { name, ..self }
    }

    /// Lets a spare thread run another copy of the method.
    #[must_use]
    pub fn with_copies(self) -> Self {
        Self { has_copies: true, ..self }
    }

    /// Says that its bookmark keeps its progress, so that the end of a run loses none of its work.
    #[must_use]
    pub fn resumable(self) -> Self {
        Self { is_resumable: true, ..self }
    }

    /// Holds the method back until the case has had this much work, or has nothing else to try.
    #[must_use]
    pub fn after(self, work: u64) -> Self {
        Self { delay: work, ..self }
    }
}

impl<P> fmt::Debug for Entry<P> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("Entry").field("name", &self.name).finish_non_exhaustive()
    }
}
