//! The cheap bound: what could be built if every point stood on the best vertex for every roll.

use crate::bound::{Bound, Claim};
use crate::catan::Scenario;
use crate::catan::rules::ceiling::ceilings;
use crate::catan::rules::instance::GOAL;

pub(crate) fn opening_bound() -> Bound {
    Bound::at_least(1, "opening", "the opening is one settlement, and nothing else is built before step 1")
}

pub(crate) fn cheap_bound(scenario: &Scenario) -> Bound {
    if 2 * scenario.most_sites() < GOAL {
        return Bound::new(
            Claim::Infeasible,
            "room",
            "the map has no room for the five buildings that ten points need",
        );
    }
    let first = ceilings(scenario)
        .find(|ceiling| ceiling.points == GOAL)
        .map_or(scenario.rolls.len() as u64 + 1, |ceiling| ceiling.step.into());
    let reason = format!(
        "{} steps cannot pay for ten points, even with every point on the best vertex for every roll",
        first - 1
    );
    Bound::at_least(first, "income", reason)
}
