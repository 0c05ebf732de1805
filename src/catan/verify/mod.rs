//! Verifies a bound on the steps. docs/catan.md proves each rule.
//!
//! The constants and the roundings in these files decide which nodes are leaves, and so are part of the format.
//! Rules that differ in any of them need a new name.

pub(super) mod course;
mod forecast;
pub(super) mod game;
pub(super) mod node;
mod offer;
mod payments;
pub(super) mod scratch;
pub(super) mod settlements;
mod slots;
mod steiner;
pub(super) mod tree;
mod worth;

use super::Scenario;
use super::models::opening_name;
use super::rules::ceiling::ceilings;
use super::rules::instance::GOAL;
use crate::bound::{Bound, Claim};
use crate::certificate::{Evidence, Flaw, Reader, Refuted, Verifiable};
use crate::model::{Modelled, Partition, SubproblemName};

impl Verifiable for Scenario {
    fn plain_bound(&self) -> Bound {
        if 2 * self.most_sites() < GOAL {
            return Bound::new(
                Claim::Infeasible,
                "room",
                "the map has no room for the five buildings that ten points need",
            );
        }
        let too_few = ceilings(self).take_while(|ceiling| ceiling.points < GOAL).count();
        let reason = format!(
            "{too_few} steps cannot pay for ten points, even with every point on the best vertex for every roll"
        );
        Bound::at_least(too_few as u64 + 1, "income", reason)
    }

    fn check_evidence(&self, evidence: &Evidence, reader: &mut Reader) -> Result<Vec<SubproblemName>, Flaw> {
        let Evidence { subject, rule, .. } = evidence;
        match subject.numbers[..] {
            [at_most] if rule == tree::RULE && subject.family == Self::FORMULATIONS[0].name => {
                tree::check(self, at_most, reader).map(|()| vec![subject.clone()])
            }
            _ => Err(evidence.unknown_rule()),
        }
    }

    fn rule_out(&self, at_most: u64, refuted: &Refuted) -> Result<Vec<String>, Flaw> {
        let plain = self.plain_bound();
        if plain.claim > Claim::AtLeast(at_most) {
            return Ok(vec![plain.reason]);
        }
        let parts = self.map().vertices().map(|opening| opening_name(opening, at_most)).collect();
        Partition { noun: "openings", parts }.refutations(self, |name| refuted.get(name)).map_err(
            |part| Flaw(format!("nothing rules out {at_most} steps from the opening of `{part}`")),
        )?;
        Ok(vec![format!("the model of each of the {} openings is refuted by LRAT", self.map().size())])
    }
}
