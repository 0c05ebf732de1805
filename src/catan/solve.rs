//! The methods of a game: annealing finds plans, and branch and bound proves them.

use std::sync::Arc;

use super::Scenario;
use super::certify::Certifier;
use super::models::{opening_name, rings_name, spans_name};
use super::prove::ground::hopeful_openings;
use super::prove::leaf::Findings;
use super::prove::proof::BranchAndBound;
use super::search::annealing::Annealing;
use super::search::first::first_plan;
use crate::bound::Bound;
use crate::certificate::Verifiable;
use crate::model::{Formulation, Kind};
use crate::run::{Context, Entry, Partition, Solvable};

/// A good plan makes the proof's tables finer, so annealing has this much work to itself.
const HEAD_START: u64 = 10_000;
/// A proof that ends within this much work needs no certificate of the bounds on its way.
const FIRST_INTERIM_CERTIFICATE: u64 = 500_000;

impl Solvable for Scenario {
    const CERTIFIES_AFTERWARDS: bool = true;

    const METHODS: &'static [&'static str] = &["beam", "annealing", "branch-and-bound", "certify"];

    fn trivial_bound(&self) -> Bound {
        Bound::at_least(
            1,
            "opening",
            "the opening is one settlement, and nothing else is built before step 1",
        )
    }

    fn cheap_bound(&self) -> Bound {
        self.plain_bound()
    }

    fn first_answer(&self, context: &Context<Self>) {
        context.as_method("beam", || first_plan(context));
    }

    fn methods(&self) -> Vec<Entry<Self>> {
        let findings = Arc::<Findings>::default();
        let for_annealing = Arc::clone(&findings);
        let for_certifier = Arc::clone(&findings);
        let (proof, planting) = (Arc::default(), Arc::default());
        vec![
            Entry::heuristic(move |_, seed, _| Annealing::new(seed, Arc::clone(&for_annealing)))
                .named("annealing")
                .resumable()
                .with_copies(),
            Entry::heuristic(move |_, _, _| BranchAndBound::new(Arc::clone(&proof), Arc::clone(&findings)))
                .named("branch-and-bound")
                .resumable()
                .with_copies()
                .after(HEAD_START),
            Entry::heuristic(move |_, _, _| {
                Certifier::new(Arc::clone(&planting), Arc::clone(&for_certifier))
            })
            .named("certify")
            .with_copies()
            .after(FIRST_INTERIM_CERTIFICATE),
        ]
    }

    fn split(&self, formulation: &Formulation<Self>, at_most: u64, may_cut: bool) -> Option<Partition> {
        let name = if may_cut { spans_name } else { rings_name };
        let parts = self.map().vertices().map(|vertex| name(vertex, at_most));
        (formulation.kind == Kind::Exact).then(|| Partition { noun: "openings", parts: parts.collect() })
    }

    fn partition(&self, at_most: u64) -> Partition {
        let deadline = at_most.min(self.rolls.len() as u64) as u32;
        let openings = if deadline == 0 { Vec::new() } else { hopeful_openings(self, deadline) };
        Partition {
            noun: "openings",
            parts: openings.into_iter().map(|vertex| opening_name(vertex, at_most)).collect(),
        }
    }
}
