//! The methods of a game: annealing finds plans, and branch and bound proves them.

use std::sync::Arc;

use super::Scenario;
use super::models::{self, EVENTS, OPENING, SPANS, opening_name};
use super::prove::games::hopeful_openings;
use super::prove::method::{BranchAndBound, METHOD};
use super::prove::params::{DISTRICTS, LOOKAHEAD, NETWORKS, RINGS, SHIFTS, SearchParams, TIES};
use super::search::annealing::Annealing;
use super::search::first::first_plan;
use super::search::incumbent::SharedIncumbent;
use crate::bound::Bound;
use crate::certificate::Verifiable;
use crate::engine::EngineKind;
use crate::model::{Formulation, MAX_NONZEROS, Modelled};
use crate::run::{Context, Entry, Partition, Solvable};

/// A good plan makes the proof's tables finer, so annealing has this much work to itself.
const HEAD_START: u64 = 10_000;

impl Solvable for Scenario {
    const METHODS: &'static [&'static str] =
        &["beam", "annealing", METHOD, LOOKAHEAD, TIES, RINGS, DISTRICTS, NETWORKS, SHIFTS];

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
        let incumbent = Arc::<SharedIncumbent>::default();
        let for_annealing = Arc::clone(&incumbent);
        let shared = Arc::default();
        let search =
            move || BranchAndBound::new(Arc::clone(&shared), Arc::clone(&incumbent), SearchParams::default());
        vec![
            Entry::heuristic(move |_, seed, _| Annealing::new(seed, Arc::clone(&for_annealing)))
                .named("annealing")
                .resumable()
                .with_copies(),
            // It finds plans too, so heuristic mode keeps it.
            Entry::heuristic(move |_, _, _| search())
                .named(METHOD)
                .resumable()
                .with_copies()
                .after(HEAD_START),
        ]
    }

    fn formulation_for(&self, engine: EngineKind) -> &'static Formulation<Self> {
        let suits_events = engine == EngineKind::Sat && self.has_room_for_events();
        Self::formulation(if suits_events { EVENTS } else { "steps" }).expect("both are listed")
    }

    fn is_warm_start_likely_optimal(&self, engine: EngineKind) -> bool {
        engine == EngineKind::Sat
    }

    fn split(&self, formulation: &Formulation<Self>, at_most: u64, may_cut: bool) -> Option<Partition> {
        let family = match formulation.name {
            "steps" if may_cut => SPANS,
            "steps" => models::RINGS,
            EVENTS => EVENTS,
            _ => return None,
        };
        let parts = self.map().vertices().map(|vertex| opening_name(family, vertex, at_most));
        Some(Partition { noun: "openings", parts: parts.collect() })
    }

    fn partition(&self, at_most: u64) -> Partition {
        let deadline = at_most.min(self.rolls.len() as u64) as u32;
        let openings = if deadline == 0 { Vec::new() } else { hopeful_openings(self, deadline) };
        let family = if self.has_room_for_events() { EVENTS } else { OPENING };
        Partition {
            noun: "openings",
            parts: openings.into_iter().map(|vertex| opening_name(family, vertex, at_most)).collect(),
        }
    }
}

impl Scenario {
    /// `events` suits SAT better than `steps` wherever it can be built. Only a large map rules that out.
    fn has_room_for_events(&self) -> bool {
        models::events::size(self, self.cheap_bound().value().unwrap_or(0)) <= MAX_NONZEROS
    }
}
