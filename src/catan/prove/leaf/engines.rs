//! Hands an order to an engine when the good road networks are too dear, or the timetable too hard.

use super::timetable::Failure;
use super::{CostedOrder, OrderSolver, OrderVerdict, Refuted, windows};
use crate::budget::Budget;
use crate::catan::models::network::NetworkModel;
use crate::catan::models::order::OrderModel;
use crate::catan::prove::position::{Order, sites_of};
use crate::catan::rules::economy::first_where;
use crate::engine::{Engine, Proved, Verdict};
use crate::model::{Model, Sum, Var, name};
use crate::run::lock;

/// An engine call may take this many times the allowance of a timetable.
const ENGINE_SHARE: u64 = 8;

impl OrderSolver<'_> {
    /// SAT proposes roads, and the search for a timetable answers with road counts that are too high.
    /// `shortest` has the length of the shortest tree at each site.
    pub(crate) fn settle_roads(
        &self,
        order: &Order,
        shortest: &[u32],
        deadline: u32,
        stop: &Budget,
    ) -> OrderVerdict {
        let stop = &stop.or_after(self.allowance.saturating_mul(ENGINE_SHARE));
        let is_too_dear = |counts: &[u32]| {
            self.timetable(&CostedOrder::new(self.economy, order, counts), deadline, stop).err()
                == Some(Failure::Impossible)
        };
        let with = |counts: &[u32], stage: usize, count: u32| {
            [&counts[..stage], &[count], &counts[stage + 1..]].concat()
        };
        let mut model = Model::minimising(name!("nothing"), 0);
        let Some(network) = NetworkModel::add_to(&mut model, sites_of(order)) else {
            return OrderVerdict::Undecided;
        };
        // Per stage, whether it has at least 1, 2, ... roads more than its shortest tree.
        let mut extras: Vec<Vec<Var>> = vec![Vec::new()];
        for (stage, &least) in shortest.iter().enumerate().skip(1) {
            let too_many = first_where(least + 1, network.most_roads(), |count| {
                is_too_dear(&with(shortest, stage, count))
            });
            let own: Vec<Var> = (least + 1..too_many.unwrap_or(network.most_roads() + 1))
                .map(|count| model.boolean(name!("has_roads", stage, count)))
                .collect();
            own.array_windows().zip(least + 2..).for_each(|(&[fewer, more], count)| {
                model.at_least(name!("has_fewer_too", stage, count), fewer, more)
            });
            model.at_most(
                name!("count_roads", stage),
                network.road_count(stage),
                Sum::of(own.iter().copied()) + i64::from(least),
            );
            extras.push(own);
        }
        while let Some(verdict) = self.context.solve(Engine::Sat, &model, stop, &mut |_| {}) {
            let Some(paths) = verdict.solution.as_deref().and_then(|values| network.decode(values)) else {
                return self.record(Engine::Sat, verdict, "roads that it can pay for", order, deadline);
            };
            match self.hasten(&CostedOrder::along(self.economy, order, &paths), &paths, deadline, "sat", stop)
            {
                Ok(steps) => return OrderVerdict::Planned(steps),
                Err(Failure::Undecided) => break,
                Err(Failure::Impossible) => {}
            }
            let mut counts = crate::catan::prove::leaf::roads::counts(&paths);
            for stage in 1..counts.len() {
                counts[stage] = first_where(shortest[stage], counts[stage], |count| {
                    is_too_dear(&with(&counts, stage, count))
                })
                .unwrap_or(counts[stage]);
            }
            let excess = |stage: usize| {
                (counts[stage] - shortest[stage]).checked_sub(1).map(|extra| !extras[stage][extra as usize])
            };
            let cut = name!("too_dear", model.matrix().rows().len());
            model.clause(cut, (1..counts.len()).filter_map(excess));
        }
        OrderVerdict::Undecided
    }

    /// HiGHS decides the roads, the steps and the exchanges together.
    pub(crate) fn settle_whole(&self, cheapest: &CostedOrder, deadline: u32, stop: &Budget) -> OrderVerdict {
        let mut windows = windows::until(deadline);
        if windows::narrow(cheapest, &mut windows, &mut 0).is_none() {
            return OrderVerdict::Unaffordable;
        }
        let Some((model, reader)) = OrderModel::build(cheapest, &windows) else {
            return OrderVerdict::Undecided;
        };
        let stop = stop.or_after(self.allowance.saturating_mul(ENGINE_SHARE));
        let Some(verdict) = self.context.solve(Engine::Highs, &model, &stop, &mut |_| {}) else {
            return OrderVerdict::Undecided;
        };
        let Some(plan) = verdict.solution.as_deref().and_then(|values| reader.decode(values)) else {
            return self.record(
                Engine::Highs,
                verdict,
                "roads, steps and exchanges",
                &cheapest.order,
                deadline,
            );
        };
        let steps = plan.steps;
        self.offer(plan, "highs");
        OrderVerdict::Planned(steps)
    }

    fn record(
        &self,
        engine: Engine,
        verdict: Verdict,
        what: &str,
        order: &Order,
        deadline: u32,
    ) -> OrderVerdict {
        if verdict.proved != Proved::Infeasible {
            return OrderVerdict::Undecided;
        }
        let builds: Vec<String> = order.iter().map(ToString::to_string).collect();
        let proof = verdict.into_proof(format!(
            "{what}, for a plan that builds at {} in turn and ends by step {deadline}",
            builds.join(", ")
        ));
        let mut refutations = lock(&self.findings.refutations);
        if refutations.get(order).is_none_or(|known| known.deadline < deadline) {
            refutations.insert(*order, Refuted { deadline, engine, proof });
        }
        OrderVerdict::Refuted
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;
    use crate::catan::prove::leaf::Findings;
    use crate::catan::prove::steiner::Networks;
    use crate::catan::rules::economy::Economy;
    use crate::catan::search::beam::{self, BeamParams};
    use crate::catan::{Catan, Vertex, generate};
    use crate::problem::{Contest, Rng};
    use crate::run::with_context;

    #[test]
    fn highs_and_the_search_with_sat_settle_orders_alike() {
        let (mut rng, stop) = (Rng::seed_from_u64(5), Budget::never());
        for _ in 0..5 {
            let scenario = generate::scenario("scarce", Some(3), &mut rng).unwrap();
            let economy = Economy::new(&scenario, 600);
            let orders = beam::orders(
                &economy,
                BeamParams { width: 8, outlook: 200, likeness: 0.5, exchanges: i64::MAX },
                &stop,
            );
            with_context(&scenario, 1, |context| {
                let (findings, order, networks) =
                    (Findings::new(), &orders[orders.len() - 1], &mut Networks::default());
                let settler =
                    OrderSolver { context, economy: &economy, findings: &findings, allowance: u64::MAX };
                let mut deadline = 600;
                while let OrderVerdict::Planned(steps) =
                    settler.settle(order, deadline, networks, true, &stop)
                {
                    deadline = steps - 1;
                }
                // With no roads assumed, the windows leave the engine something to refute.
                let roadless = CostedOrder::new(&economy, order, &[]);
                assert_eq!(
                    settler.settle_whole(&roadless, deadline + 1, &stop),
                    OrderVerdict::Planned(deadline + 1)
                );
                assert!(matches!(
                    settler.settle_whole(&roadless, deadline, &stop),
                    OrderVerdict::Refuted | OrderVerdict::Unaffordable
                ));
            });
        }
    }

    /// Run with UPDATE_MODELS=1 to rewrite the file.
    #[test]
    fn the_order_model_in_models_is_current() {
        let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("models/samples");
        let scenario = Catan::default()
            .read_input(&std::fs::read_to_string(folder.join("catan.in")).unwrap())
            .unwrap()
            .remove(0);
        let order = [1, 1, 0, 0, 2, 2, 3, 3, 4, 4].map(|column| Vertex { row: column % 2, column });
        let economy = Economy::new(&scenario, 2);
        let (model, _) =
            OrderModel::build(&CostedOrder::new(&economy, &order, &[]), &windows::until(2)).unwrap();
        crate::model::assert_sample_is_current(&model, "catan-order.lp");
    }
}
