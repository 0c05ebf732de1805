//! Verifies the bounds n + 1 and n + 2. docs/line.md proves each rule.

mod sweep;

use rustc_hash::FxHashMap;

use super::Dots;
use super::rules::pass::{Heading, Pass, waste};
use super::rules::peeling::Role;
use crate::bound::Bound;
use crate::certificate::{Evidence, Flaw, Reader, Refuted, Verifiable, require};
use crate::model::{Modelled, SubproblemName};

const BY_COUNT: &str = "a segment covers at most one dot, and the first covers none";
const BY_CORNERS: &str =
    "without waste, each outer corner dot must extend an end of the line, and no choice of ends allows that";

pub(super) fn count_bound(dots: &Dots) -> Bound {
    Bound::at_least(dots.count() as u64 + 1, "count", BY_COUNT)
}

impl Verifiable for Dots {
    fn plain_bound(&self) -> Bound {
        match corners_force_waste(self) {
            true => Bound::at_least(self.count() as u64 + 2, "corners", BY_CORNERS),
            false => count_bound(self),
        }
    }

    fn check_evidence(&self, evidence: &Evidence, reader: &mut Reader) -> Result<Vec<SubproblemName>, Flaw> {
        let without_waste = SubproblemName::new(Self::FORMULATIONS[0].name, [self.count() as u64 + 1]);
        if evidence.rule != "sweep" || evidence.subject != without_waste {
            return Err(evidence.unknown_rule());
        }
        sweep::check(self.peeling(), reader)?;
        Ok(vec![without_waste])
    }

    fn rule_out(&self, at_most: u64, _: &Refuted) -> Result<Vec<String>, Flaw> {
        let count = self.count() as u64;
        let mut steps = vec![format!("{BY_COUNT}, so {count} dots need {} segments", count + 1)];
        if at_most > count {
            require!(
                at_most == count + 1 && corners_force_waste(self),
                "nothing rules out {at_most} segments"
            );
            steps.push(BY_CORNERS.into());
        }
        Ok(steps)
    }
}

/// Follows the headings that the two ends of a line without waste can have, through the outer corner dots.
fn corners_force_waste(dots: &Dots) -> bool {
    let peeling = dots.peeling();
    // The innermost dot is a piece by itself, whose axes do not alternate.
    let inner = peeling.core_size().max(1);
    let pairs = || Heading::ALL.into_iter().flat_map(|one| Heading::ALL.map(|other| [one, other]));
    let is_possible = |[one, other]: &[Heading; 2]| match inner {
        1 => *one == other.reversed(),
        _ => (one.axis() != other.axis()) == inner.is_multiple_of(2),
    };
    // A set of pairs has a bit for each.
    let set_of = |ends: &mut dyn Iterator<Item = [Heading; 2]>| {
        ends.fold(0u16, |set, [one, other]| set | 1 << (4 * one as usize + other as usize))
    };
    let members = |set: u16| pairs().filter(move |&pair| set & set_of(&mut [pair].into_iter()) != 0);
    let extended = |set: u16, offset| {
        let is_free =
            |end, heading| waste(Pass { dot: [0, 0], heading: end }, Pass { dot: offset, heading }) == 0;
        // Each pair is there in both orders, so only the first end is extended.
        set_of(&mut members(set).flat_map(|[end, other]| {
            Heading::ALL
                .into_iter()
                .filter(move |&new| is_free(end, new))
                .flat_map(move |new| [[new, other], [other, new]])
        }))
    };
    let mut ends = set_of(&mut pairs().filter(is_possible));
    // Few sets ever come up, so each step is worked out once.
    let mut steps = FxHashMap::default();
    for role in &peeling.roles[inner..] {
        let Role::Corner(corner) = role else { return false };
        ends = *steps.entry((ends, corner.0)).or_insert_with(|| extended(ends, corner.offset()));
    }
    members(ends).all(|[end, _]| end.is_rising())
}
