//! The declarative models against exhaustive search, with and without rows of a user's.

use std::sync::Arc;

use rand::RngExt;

use super::{maps, oracle};
use crate::catan::{Scenario, Vertex};
use crate::constraints::Constraints;
use crate::generate::seeded;
use crate::run::{Best, Mode, Settings, solve_all};
use crate::{EngineKind, Modelled};

/// The optimum that SAT alone finds and proves.
fn optimum(case: Best<Scenario>, model: &str) -> Option<u64> {
    let settings =
        Settings::builder().mode(Mode::Model(EngineKind::Sat)).model(Some(model)).warm_start(false);
    let best =
        solve_all([case], settings.work_limit(u64::MAX).threads(1).build().unwrap(), |_| {}).cases.remove(0);
    assert!(best.status().is_closed() && best.fault().is_none(), "{best:?}");
    best.objective()
}

#[test]
#[ignore = "slow"]
fn events_agrees_with_exhaustive_search() {
    let mut feasible = 0;
    for (fewest, scenario) in maps::solved(11).take(120) {
        assert_eq!(optimum(Best::new(scenario.clone()), "events"), fewest, "{scenario:?}");
        feasible += usize::from(fewest.is_some());
    }
    assert!((20..100).contains(&feasible), "{feasible}");
}

/// These games have more periods than the forecast has slots.
#[test]
#[ignore = "slow"]
fn events_holds_the_best_plan_of_a_long_game() {
    let mut rng = seeded(13);
    let mut long_games = 0;
    for _ in 0..8 {
        let scenario = maps::slow(&mut rng);
        let Some(plan) = super::best_plan(&scenario, Default::default()) else { continue };
        let encoding = Scenario::formulation("events")
            .unwrap()
            .at_most(&scenario, plan.steps.into())
            .encode(&scenario)
            .unwrap();
        long_games += usize::from(plan.steps > 600);
        let plan = crate::problem::Checked::new(&scenario, plan).unwrap();
        let values = crate::engine::values_of(&plan, &encoding).unwrap_or_else(|| panic!("{scenario:?}"));
        let decoded = crate::problem::Checked::new(&scenario, encoding.decoder.decode(&values).unwrap());
        assert_eq!(decoded.unwrap().objective(), plan.objective());
    }
    assert!(long_games > 0);
}

#[test]
#[ignore = "slow"]
fn rows_on_the_opening_and_the_sites_give_what_exhaustive_search_does() {
    let mut rng = seeded(12);
    let mut changed = 0;
    for (plain, scenario) in
        maps::solved(12).filter(|(fewest, _)| fewest.is_some_and(|steps| steps <= 8)).take(25)
    {
        let only = 1u16 << rng.random_range(0..scenario.map().size());
        let (openings, sites) =
            (if rng.random() { rng.random() } else { only }, !(1u16 << rng.random_range(0..16)));
        let Ok(fewest) = oracle::fewest_steps_with(&scenario, openings, sites) else { continue };
        changed += usize::from(fewest != plain);
        let last_step = format!("settled_{}", scenario.rolls.len());
        for (model, opening, site) in
            [("steps", "settled_0", last_step.as_str()), ("events", "at_0", "stands_9")]
        {
            let mut rows = String::new();
            for (index, Vertex { row, column }) in scenario.map().vertices().enumerate() {
                for (family, allowed) in [(opening, openings), (site, sites)] {
                    let relation = if allowed == only { "=" } else { "<=" };
                    rows += &format!("{family}_{row}_{column} {relation} {}\n", allowed >> index & 1);
                }
            }
            let constraints = Arc::new(Constraints::parse::<Scenario>(&rows).unwrap());
            let case = Best::constrained(Arc::new(scenario.clone()), &constraints, None).unwrap();
            assert_eq!(optimum(case, model), fewest, "{rows} {scenario:?}");
        }
    }
    assert!(changed >= 4, "{changed}");
}
