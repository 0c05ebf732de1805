//! The verifier says no: to each sort of false certificate, and to any mutation that would raise a bound.

use std::io::Cursor;
use std::sync::{Arc, LazyLock};

use gapless::bound::Claim;
use gapless::catan::Scenario;
use gapless::certificate::{Certificate, Evidence, Verifiable, Writer, pack, verify};
use gapless::line::Dots;
use gapless::model::SubproblemName;
use gapless::tetris::Pieces;
use gapless::{Best, EngineKind, Problem};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::certificates::{LARGER_CASES, certified};
use crate::support::{auto, cold, generated};
use crate::{fuzz_target, line, tetris};

fn numbers(evidence: &Evidence) -> Vec<u64> {
    let mut reader = evidence.reader();
    std::iter::from_fn(|| reader.number(u64::MAX).ok()).collect()
}

fn evidence(subject: SubproblemName, rule: &str, numbers: &[u64]) -> Arc<Evidence> {
    let mut writer = Writer::default();
    for &number in numbers {
        writer.number(number);
    }
    Arc::new(writer.finish(subject, rule))
}

/// The certificate with the numbers of its first evidence changed.
pub fn altered(certificate: &Certificate, change: impl FnOnce(&mut Vec<u64>)) -> Certificate {
    let mut altered = certificate.clone();
    let first = &certificate.evidence[0];
    let mut numbers = numbers(first);
    change(&mut numbers);
    altered.evidence[0] = evidence(first.subject.clone(), &first.rule, &numbers);
    altered
}

#[track_caller]
pub fn assert_refused(case: &impl Verifiable, certificate: Certificate, reason: &str) {
    let claim = certificate.claim;
    let verified = verify(case, &[certificate]);
    assert!(verified.flaws()[0].1.0.contains(reason), "{:?}", verified.flaws());
    assert!(claim.is_none_or(|claim| verified.bound().claim < claim));
}

fn skews() -> (Pieces, Certificate) {
    let pieces = Pieces::new([0, 0, 0, 7, 0, 0, 0]).unwrap();
    (pieces, certified(pieces, auto()).1)
}

#[test]
fn a_frame_may_not_be_left_out() {
    let (pieces, mut certificate) = skews();
    certificate.evidence.pop();
    assert_refused(&pieces, certificate, "nothing rules out the frame");
}

#[test]
fn a_tree_may_not_be_cut_off_or_end_a_branch_early() {
    let (pieces, certificate) = skews();
    assert_refused(&pieces, altered(&certificate, |tree| _ = tree.pop()), "the evidence breaks off");
    assert_refused(&pieces, altered(&certificate, |tree| tree[0] = 0), "a leaf is within both");
    assert_refused(&pieces, altered(&certificate, |tree| tree[1] = tree[0]), "already decided");
}

#[test]
fn a_leaf_that_is_off_by_one_is_no_leaf() {
    let (pieces, mut certificate) = skews();
    for own in &mut certificate.evidence {
        let mut roomier = own.subject.clone();
        roomier.numbers[2] += 2;
        *own = evidence(roomier, &own.rule, &numbers(own));
    }
    assert_refused(&pieces, certificate, "a leaf is within both");
}

#[test]
fn a_certificate_does_not_serve_a_slightly_different_case() {
    let (_, certificate) = skews();
    let other = Pieces::new([0, 0, 1, 6, 0, 0, 0]).unwrap();
    assert_refused(
        &other,
        Certificate { instance: other.fingerprint(), ..certificate },
        "by exhaustive, at number",
    );
}

#[test]
fn a_proof_of_another_cnf_or_a_part_of_one_is_refused() {
    let pieces = Pieces::new([0, 0, 0, 4, 0, 0, 0]).unwrap();
    let (best, certificate) = certified(pieces, cold(EngineKind::Sat, "box"));
    let wider = SubproblemName::new("box", [best.objective().unwrap()]);
    let renamed = vec![evidence(wider, "lrat", &numbers(&certificate.evidence[0]))];
    assert_refused(&pieces, Certificate { evidence: renamed, ..certificate.clone() }, "clause");
    assert_refused(&pieces, altered(&certificate, Vec::clear), "ends without the empty clause");
    let bare_claim = |proof: &mut Vec<u64>| *proof = vec![b'a'.into(), 1 << 30, 0, 0];
    assert_refused(&pieces, altered(&certificate, bare_claim), "does not follow from its hints");
}

#[test]
fn a_restriction_an_empty_colouring_and_unrefuted_outlines_prove_nothing() {
    let pieces = Pieces::new([0, 0, 0, 0, 0, 4, 0]).unwrap();
    for (subject, rule, numbers, reason) in [
        ("colouring-4-4-16", "lrat", vec![], "a restriction"),
        ("frame-4-4-16", "colouring", vec![0; 32], "the pieces weigh 0 or more, and the runs may weigh 0"),
        ("tiling-4-4", "lrat-cubes", vec![], "nothing rules out the outline"),
        ("frame-4-4-16", "frame-dp", vec![1000; 17], "a state reaches the end"),
        ("frame-4-4-16", "frame-dp", vec![0], "a layer has 1 states"),
        ("frame-9000-9000-36000", "colouring", vec![], "no such frame"),
        ("frame-4-4-16", "cited", vec![], "there is no rule"),
    ] {
        let evidence = vec![evidence(subject.parse().unwrap(), rule, &numbers)];
        assert_refused(
            &pieces,
            Certificate { instance: 0, claim: Some(Claim::AtLeast(18)), evidence },
            reason,
        );
    }
    for claim in [Claim::Infeasible, Claim::AtLeast(u32::MAX.into())] {
        assert_refused(
            &pieces,
            Certificate { instance: 0, claim: Some(claim), evidence: Vec::new() },
            "is not shown",
        );
    }
}

#[test]
fn a_sweep_s_sets_must_be_closed() {
    let mut results = line::optima().into_iter().map(|(dots, _)| certified::<Dots>(dots, auto()));
    let (best, certificate) = results.find(|(best, _)| best.bound().by == "sweep").unwrap();
    assert_refused(&**best.case(), altered(&certificate, |sets| *sets = vec![0, 0]), "lacks a state");
}

static GAME: LazyLock<(Best<Scenario>, Certificate)> =
    LazyLock::new(|| certified(generated("classic", None, 1), auto()));

/// The numbers of two rules in a tree.
const CHOOSE: u64 = 1038;
const DEADLINE: u64 = 1039;

/// The game's tree with its numbers changed, as a claim that its optimum cannot be reached.
fn tree_against_the_optimum(change: impl FnOnce(&mut Vec<u64>)) -> Certificate {
    let (best, certificate) = &*GAME;
    let optimum = best.objective().unwrap();
    let mut tree = numbers(&certificate.evidence[0]);
    // With its own deadlines the tree would be refused before any rule is tried.
    tree[1] = tree[1].max(optimum);
    for place in 3..tree.len() {
        if tree[place - 1] == DEADLINE {
            tree[place] = tree[place].max(optimum);
        }
    }
    change(&mut tree);
    let evidence = vec![evidence(SubproblemName::new("steps", [optimum]), "branch-and-bound", &tree)];
    Certificate { instance: certificate.instance, claim: Some(Claim::AtLeast(optimum + 1)), evidence }
}

/// A tree opens with 0, its horizon, and the root's rule.
#[test]
fn a_game_s_tree_must_be_whole_and_for_this_very_game_and_deadline() {
    let (best, certificate) = &*GAME;
    let game = &**best.case();
    for (change, reason) in [
        ((|tree| _ = tree.pop()) as fn(&mut Vec<u64>), "the evidence breaks off"),
        (|tree| tree.push(0), "there is more after the tree"),
        (|tree| tree[1] = 1, "the tree is only for 1 steps"),
        (|tree| tree[2] = 0, "a leaf of 0 points may meet the deadline"),
        (|tree| tree[2] = 2, "Pay is no rule for this node of 0 points"),
        (|tree| _ = tree.splice(2..2, [DEADLINE, 1]), "a node is only for 1 steps"),
        (|tree| _ = tree.splice(2.., [CHOOSE, 0, 0]), "a leaf of 0 points may meet the deadline"),
    ] {
        assert_refused(game, altered(certificate, change), reason);
    }
    assert_refused(game, tree_against_the_optimum(|_| {}), "by branch-and-bound, at number");
    let mut costs = game.costs();
    costs.upgrade[3] -= 1;
    let cheaper = Scenario::new(game.columns(), game.tiles().into(), costs, game.rolls().into()).unwrap();
    assert_refused(&cheaper, certificate.clone(), "by branch-and-bound, at number");
}

type Change = (prop::sample::Index, u8, u64);

fn mutate(numbers: &mut Vec<u64>, changes: Vec<Change>) {
    for (place, kind, number) in changes {
        let place = place.index(numbers.len() + 1);
        match kind {
            0 => numbers.insert(place, number),
            1 => numbers.truncate(place),
            _ if place == numbers.len() => {}
            2 => numbers[place] = number,
            _ => _ = numbers.remove(place),
        }
    }
}

/// Cases whose bounds rest on evidence, under every rule that is quick to make.
static SOLVED: LazyLock<Vec<(Best<Pieces>, Certificate)>> = LazyLock::new(|| {
    let small = tetris::optima().into_iter().step_by(40).map(|(pieces, _)| pieces);
    let all = small.chain(LARGER_CASES[..3].iter().map(|&counts| Pieces::new(counts).unwrap()));
    let mut solved: Vec<_> =
        all.map(|pieces| certified(pieces, auto())).filter(|(_, own)| !own.evidence.is_empty()).collect();
    solved.push(certified(Pieces::new([0, 0, 0, 4, 0, 0, 0]).unwrap(), cold(EngineKind::Sat, "box")));
    solved
});

proptest! {
    #![proptest_config(ProptestConfig { cases: 1500, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    /// The evidence is aimed at the frame of an optimal packing, both ways up, which nothing may refute.
    #[test]
    fn no_mutation_refutes_what_a_packing_has(
        case in any::<prop::sample::Index>(),
        changes in prop::collection::vec((any::<prop::sample::Index>(), 0..4u8, 0..130u64), 0..4),
    ) {
        let (best, certificate) = case.get(&SOLVED);
        let (packing, optimum) = (best.answer().unwrap().answer(), best.objective().unwrap());
        let [width, height] = [packing.width() as u64, packing.height() as u64];
        let frames = [[width, height], [height, width]].map(|[one, other]| SubproblemName::new("frame", [one, other, optimum]));
        let mut forged = Certificate { claim: Some(Claim::AtLeast(optimum + 2)), ..certificate.clone() };
        let mut numbers = numbers(&certificate.evidence[0]);
        mutate(&mut numbers, changes);
        let subjects = [SubproblemName::new("box", [optimum]), SubproblemName::new("tiling", [width, height])];
        let mut certificates = vec![forged.clone()];
        for subject in frames.iter().cloned().chain(subjects.into_iter().filter(|name| name.family == certificate.evidence[0].subject.family)) {
            forged.evidence = vec![evidence(subject, &certificate.evidence[0].rule, &numbers)];
            certificates.push(forged.clone());
        }
        let verified = verify(&**best.case(), &certificates);
        prop_assert_eq!(verified.bound().claim, Claim::AtLeast(optimum));
        prop_assert!(!frames.iter().all(|frame| verified.refuted().contains_key(frame)));
    }

    #[test]
    fn no_mutation_of_a_tree_refutes_a_plan(
        changes in prop::collection::vec((any::<prop::sample::Index>(), 0..4u8, 0..20u64), 1..4),
    ) {
        let (best, _) = &*GAME;
        let forged = tree_against_the_optimum(|tree| mutate(tree, changes));
        prop_assert!(verify(&**best.case(), &[forged]).bound().claim <= best.bound().claim);
    }

    #[test]
    fn arbitrary_evidence_shows_nothing_false(bytes in prop::collection::vec(0..24u8, 1..60)) {
        fuzz_target::assert_nothing_false_is_verified(&bytes);
    }

    #[test]
    fn no_damage_to_a_pack_gives_a_bound_above_the_optimum(
        case in any::<prop::sample::Index>(),
        changes in prop::collection::vec((any::<prop::sample::Index>(), any::<u8>()), 1..4),
    ) {
        let (best, certificate) = case.get(&SOLVED);
        let mut bytes = Vec::new();
        pack::write(std::slice::from_ref(certificate), &mut bytes).unwrap();
        for (place, byte) in changes {
            *place.get_mut(&mut bytes) = byte;
        }
        let mut file = Cursor::new(bytes);
        for pack::Listed { place, .. } in pack::list(&mut file).unwrap_or_default() {
            let damaged = Vec::from_iter(pack::read(&mut file, place).ok());
            prop_assert!(verify(&**best.case(), &damaged).bound().claim <= best.bound().claim);
        }
    }
}

#[test]
fn nothing_raises_the_bound_of_a_case_with_no_pieces() {
    let nothing = Pieces::new([0; 7]).unwrap();
    assert_eq!(certified(nothing, auto()).0.objective(), Some(0));
    let evidence = vec![evidence("frame-1-1-4".parse().unwrap(), "colouring", &[3, 3])];
    let forged = Certificate { instance: 0, claim: Some(Claim::AtLeast(2)), evidence };
    assert_refused(&nothing, forged, "the empty packing is in no frame");
}
