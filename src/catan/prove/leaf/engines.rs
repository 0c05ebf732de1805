//! Hands an order to an engine when the good road networks are too dear, or the timetable too hard.

use super::timetable::Failure;
use super::{OrderSolver, OrderVerdict, roads_must_pass};
use crate::budget::Budget;
use crate::catan::models::{order, roads};
use crate::catan::prove::course::Course;
use crate::catan::prove::windows::{self, Slots};
use crate::catan::rules::arithmetic::first_where;
use crate::catan::rules::grid::Region;
use crate::catan::rules::order::{Order, road_counts, sites_of};
use crate::catan::{Plan, Scenario};
use crate::engine::EngineKind;
use crate::model::{Decoder, Subproblem};
use crate::run::{Question, Reply};
use crate::threads::lock;

/// An engine call may take this many times the allowance of a timetable.
const ENGINE_SHARE: u64 = 8;

/// What an engine made of a subproblem.
enum Asked<T> {
    Solved(T),
    Refuted,
    Undecided,
}

impl OrderSolver<'_> {
    fn ask<D: Decoder<Plan> + 'static, T>(
        &self,
        subproblem: Subproblem<Scenario, D>,
        engine: EngineKind,
        read: impl Fn(&D, &[i64]) -> Option<T>,
    ) -> Asked<T> {
        let name = subproblem.name().clone();
        let known =
            lock(&self.findings.refutations).get(&name).cloned().or_else(|| self.context.refutation(&name));
        let known = known.filter(|refutation| refutation.at_most() >= subproblem.at_most());
        let mut question =
            Question::new(subproblem, engine, self.allowance.saturating_mul(ENGINE_SHARE)).without_proof();
        match known.map_or_else(|| self.context.ask(&mut question), Reply::Refuted) {
            Reply::Refuted(refutation) => {
                lock(&self.findings.refutations).insert(name, refutation);
                Asked::Refuted
            }
            Reply::Solved(values) => question
                .encoding()
                .and_then(|encoding| read(&encoding.decoder, &values))
                .map_or(Asked::Undecided, Asked::Solved),
            _ => Asked::Undecided,
        }
    }

    /// SAT proposes roads within some limits, and the search for a timetable answers with lower limits.
    /// `shortest` has the length of the shortest tree at each site.
    pub(crate) fn settle_roads(
        &self,
        order: &Order,
        shortest: &[u32],
        deadline: u32,
        budget: &Budget,
    ) -> OrderVerdict {
        let budget = &budget.part(self.allowance.saturating_mul(ENGINE_SHARE));
        let with = |counts: &[u32], stage: usize, count: u32| {
            [&counts[..stage], &[count], &counts[stage + 1..]].concat()
        };
        let first_too_dear = |counts: &[u32], stage: usize, most: u32| {
            first_where(shortest[stage], most, |count| {
                let costed = Course::of_order(self.economy, order, &with(counts, stage, count));
                self.timetable(&costed, deadline, budget).err() == Some(Failure::Impossible)
            })
        };
        let sites = sites_of(order);
        let most_roads = Region::around(sites.iter().copied()).size() as u32 - 1;
        let limit = |stage| {
            first_too_dear(shortest, stage, most_roads).map_or(most_roads, |count| count.saturating_sub(1))
        };
        let mut pending: Vec<Vec<u32>> = vec![[0].into_iter().chain((1..sites.len()).map(limit)).collect()];
        while let Some(limits) = pending.pop() {
            budget.spend(1 << sites.len() >> 1);
            if roads_must_pass(&sites, shortest, &limits) {
                continue;
            }
            let subproblem = roads::subproblem(self.context.case(), sites.clone(), limits.clone());
            let paths = match self.ask(subproblem, EngineKind::Sat, roads::NestedRoads::paths) {
                Asked::Solved(paths) => paths,
                Asked::Refuted => continue,
                Asked::Undecided => return OrderVerdict::Undecided,
            };
            match self.hasten(order, &paths, deadline, "sat", budget) {
                Ok(()) => return OrderVerdict::Planned,
                Err(Failure::Undecided) => return OrderVerdict::Undecided,
                Err(Failure::Impossible) => {}
            }
            let mut counts = road_counts(&paths);
            for stage in 1..counts.len() {
                counts[stage] = first_too_dear(&counts, stage, counts[stage]).unwrap_or(counts[stage]);
            }
            let lowerable = (1..counts.len()).filter(|&stage| counts[stage] > shortest[stage]);
            pending.extend(lowerable.map(|stage| with(&limits, stage, counts[stage] - 1)));
        }
        OrderVerdict::Refuted
    }

    /// HiGHS decides the roads, the steps and the exchanges together.
    pub(crate) fn settle_whole(&self, cheapest: &Course, deadline: u32) -> OrderVerdict {
        let mut windows = windows::until(deadline);
        if Slots::default().narrow(self.economy, cheapest, &mut windows).is_none() {
            return OrderVerdict::Refuted;
        }
        match self.ask(order::subproblem(cheapest.order(), windows), EngineKind::Mip, Decoder::decode) {
            Asked::Solved(plan) => {
                self.findings.offer(self.context, plan, "highs");
                OrderVerdict::Planned
            }
            Asked::Refuted => OrderVerdict::Refuted,
            Asked::Undecided => OrderVerdict::Undecided,
        }
    }
}
