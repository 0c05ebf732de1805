//! Checks one case's certificates: each piece of evidence, and then what they add up to.

use super::lrat::{self, Clauses};
use super::{Certificate, Evidence, Flaw, Reader, Refuted, Verifiable, require};
use crate::bound::{Bound, Claim};
use crate::budget::Signal;
use crate::model::{Kind, Subproblem, SubproblemName};

/// The `bound_by` of a bound that rests on evidence.
const BY_EVIDENCE: &str = "certificate";
/// Each false certificate costs a model, so a case's others are not looked at after this many.
const MAX_FLAWS: usize = 10;

/// What has been verified of one case. Only [`verify`] makes one.
#[derive(Debug, Clone)]
pub struct Verified {
    pub(super) instance: u128,
    pub(super) bound: Bound,
    pub(super) steps: Vec<String>,
    pub(super) refuted: Refuted,
    pub(super) flaws: Vec<(usize, Flaw)>,
}

impl Verified {
    /// The fingerprint of the case.
    pub fn instance(&self) -> u128 {
        self.instance
    }

    /// It rests on nothing that has a flaw.
    pub fn bound(&self) -> &Bound {
        &self.bound
    }

    /// The argument for the bound.
    pub fn steps(&self) -> &[String] {
        &self.steps
    }

    /// The subproblems whose evidence holds.
    pub fn refuted(&self) -> &Refuted {
        &self.refuted
    }

    /// What does not hold, each with the place of its certificate in the list.
    pub fn flaws(&self) -> &[(usize, Flaw)] {
        &self.flaws
    }
}

/// Checks certificates against a case, whatever case they say that they are for.
pub fn verify<P: Verifiable>(case: &P, certificates: &[Certificate]) -> Verified {
    verify_until(case, certificates, &Refuted::new(), &Signal::default())
}

/// As [`verify`], but evidence that is also in `trusted` is not checked. What `stop` cuts short shows as a flaw.
pub(super) fn verify_until<P: Verifiable>(
    case: &P,
    certificates: &[Certificate],
    trusted: &Refuted,
    stop: &Signal,
) -> Verified {
    let mut refuted = Refuted::new();
    let mut flaws = Vec::new();
    for (place, certificate) in certificates.iter().enumerate() {
        if flaws.len() == MAX_FLAWS || stop.is_raised() {
            break;
        }
        for evidence in &certificate.evidence {
            let same = trusted.iter().filter(|(_, trusted)| *trusted == evidence);
            refuted.extend(same.map(|(name, _)| (name.clone(), evidence.clone())));
            // A resumed run repeats the evidence that its bound rests on.
            if refuted.get(&evidence.subject) == Some(evidence) {
                continue;
            }
            let mut reader = evidence.reader();
            reader.stop = stop.clone();
            match check(case, evidence, &mut reader) {
                Ok(names) => refuted.extend(names.into_iter().map(|name| (name, evidence.clone()))),
                Err(flaw) => {
                    let Evidence { subject, rule, .. } = &**evidence;
                    flaws.push((
                        place,
                        Flaw(format!("{subject} by {rule}, at number {}: {flaw}", reader.count())),
                    ));
                    break;
                }
            }
        }
    }
    let (bound, steps) = best_bound(case, &refuted);
    for (place, certificate) in certificates.iter().enumerate() {
        if let Some(claim) = certificate.claim.filter(|&claim| claim > bound.claim) {
            let cause = limit_below(case, claim).and_then(|at_most| rule_out(case, at_most, &refuted));
            let cause = cause.err().map_or(String::new(), |flaw| format!(": {flaw}"));
            flaws.push((place, Flaw(format!("the claim \"{claim}\" is not shown{cause}"))));
        }
    }
    Verified { instance: case.fingerprint(), bound, steps, refuted, flaws }
}

fn check<P: Verifiable>(
    case: &P,
    evidence: &Evidence,
    reader: &mut Reader,
) -> Result<Vec<SubproblemName>, Flaw> {
    if evidence.rule != lrat::RULE {
        return case.check_evidence(evidence, reader);
    }
    let subproblem =
        case.subproblem(&evidence.subject).ok_or(Flaw("the case has no such subproblem".into()))?;
    require!(subproblem.kind() != Kind::Restriction, "a restriction's refutation proves nothing");
    check_lrat(case, &subproblem, reader)?;
    Ok(vec![subproblem.name().clone()])
}

/// Reads an LRAT refutation of a subproblem, up to its empty clause.
pub(crate) fn check_lrat<P: Verifiable>(
    case: &P,
    subproblem: &Subproblem<P>,
    reader: &mut Reader,
) -> Result<(), Flaw> {
    let encoding = subproblem.encode(case).map_err(|error| Flaw(error.to_string()))?;
    require!(
        Clauses::proved(&encoding.model, reader)?.has_empty_clause(),
        "the proof ends without the empty clause"
    );
    Ok(())
}

/// The plain bound, or the highest that some refuted parts complete, with its argument.
fn best_bound<P: Verifiable>(case: &P, refuted: &Refuted) -> (Bound, Vec<String>) {
    let mut plain = case.plain_bound();
    plain.claim = plain.claim.rounded(case);
    let mut limits: Vec<u64> =
        refuted.keys().filter_map(|name| Some(case.subproblem(name)?.at_most())).collect();
    limits.sort_unstable();
    limits.dedup();
    for at_most in limits.into_iter().rev() {
        let claim = Claim::AtLeast(at_most + 1).rounded(case);
        if claim > plain.claim
            && let Ok(steps) = rule_out(case, at_most, refuted)
        {
            let reason = format!("verified evidence rules out {} {at_most} or less", P::OBJECTIVE);
            return (Bound::new(claim, BY_EVIDENCE, reason), steps);
        }
    }
    let steps = limit_below(case, plain.claim).and_then(|at_most| case.rule_out(at_most, refuted));
    (plain, steps.unwrap_or_default())
}

/// The largest objective that a claim rules out.
fn limit_below<P: Verifiable>(case: &P, claim: Claim) -> Result<u64, Flaw> {
    let limit = match claim.rounded(case) {
        Claim::AtLeast(value) => value.checked_sub(P::GRANULARITY),
        Claim::Infeasible => case.ceiling(),
    };
    limit.ok_or(Flaw("no finite argument shows that".into()))
}

fn rule_out<P: Verifiable>(case: &P, at_most: u64, refuted: &Refuted) -> Result<Vec<String>, Flaw> {
    let is_enough = |subproblem: Subproblem<P>| subproblem.is_whole() && subproblem.at_most() >= at_most;
    match refuted.iter().find(|(name, _)| case.subproblem(name).is_some_and(is_enough)) {
        Some((name, evidence)) => {
            Ok(vec![format!("every such answer is in `{name}`, which is refuted by {}", evidence.rule)])
        }
        None => case.rule_out(at_most, refuted),
    }
}
