//! Each rule's certificates are accepted, and give just the bound that the run claimed.

use gapless::catan::Scenario;
use gapless::certificate::{Certificate, Verifiable, verify};
use gapless::engine::SatSolver;
use gapless::line::Dots;
use gapless::run::SettingsBuilder;
use gapless::tetris::Pieces;
use gapless::{Best, EngineKind, Solvable};

use crate::support::{auto, cold, generated, solve_each};
use crate::{catan, line, tetris};

/// Solves one case with proofs, and asserts that its certificate verifies it as closed.
pub fn certified<P: Solvable + Verifiable>(case: P, settings: SettingsBuilder<P>) -> (Best<P>, Certificate) {
    let best = solve_each(vec![case], settings.keep_proofs(true), 200_000_000).remove(0);
    let certificate = best.certificate();
    let verified = verify(&**best.case(), std::slice::from_ref(&certificate));
    assert!(best.status().is_closed(), "{best:?}");
    assert_eq!(verified.flaws(), [], "{best:?}");
    assert_eq!([certificate.claim, Some(verified.bound().claim)], [Some(best.bound().claim); 2], "{best:?}");
    (best, certificate)
}

fn rules(certificate: &Certificate) -> impl Iterator<Item = String> {
    certificate.evidence.iter().map(|evidence| evidence.rule.clone())
}

#[test]
fn the_verifier_s_counting_is_sound_and_as_strong_as_the_solver_s() {
    for (pieces, optimum) in tetris::optima() {
        let counted = pieces.plain_bound().value().unwrap();
        assert!((pieces.cheap_bound().value().unwrap()..=optimum).contains(&counted), "{pieces}");
    }
    for seed in 0..1500 {
        let pieces = generated::<Pieces>("contest", Some(1), seed);
        assert!(pieces.plain_bound().claim >= pieces.cheap_bound().claim, "{pieces}");
    }
}

#[test]
fn small_packings_are_verified_by_their_trees() {
    let mut trees = 0;
    for (pieces, optimum) in tetris::optima().into_iter().step_by(13) {
        let (best, certificate) = certified(pieces, auto());
        assert_eq!(best.objective(), Some(optimum));
        trees += rules(&certificate).filter(|rule| rule == "exhaustive").count();
    }
    assert!(trees > 50, "{trees}");
}

/// Between them, these cases use every other rule for a frame.
pub const LARGER_CASES: [[u32; 7]; 5] = [
    [2, 0, 0, 11, 0, 0, 0],
    [0, 0, 0, 0, 0, 18, 0],
    [0, 0, 0, 0, 0, 26, 0],
    [0, 0, 0, 10, 12, 0, 0],
    [0, 0, 0, 14, 0, 0, 12],
];

#[test]
fn each_way_to_refute_a_frame_leaves_evidence() {
    let certificates = LARGER_CASES.map(|counts| certified(Pieces::new(counts).unwrap(), auto()).1);
    let by_sat =
        certified(Pieces::new(LARGER_CASES[3]).unwrap(), auto().without(["frame-dp", "colouring"])).1;
    let used = Vec::from_iter(certificates.iter().chain([&by_sat]).flat_map(rules));
    for rule in ["frame-dp", "lrat", "lrat-cubes"] {
        assert!(used.iter().any(|own| own == rule), "{rule} is not among {used:?}");
    }
}

#[test]
fn lines_are_verified_by_counting_by_corners_and_by_sweeps() {
    let pinned = (0..40).map(|seed| generated::<Dots>("pinned-ring", Some(20 + 50 * seed as usize), seed));
    let results = Vec::from_iter(
        line::optima().into_iter().map(|(dots, _)| dots).chain(pinned).map(|dots| certified(dots, auto()).0),
    );
    for method in ["count", "corners", "sweep"] {
        assert!(results.iter().any(|best| best.bound().by == method), "{method}");
    }
}

#[test]
fn whole_models_are_verified_from_each_engine() {
    let example = Pieces::new([0, 2, 0, 0, 1, 1, 1]).unwrap();
    let varisat = cold(EngineKind::Sat, "box").sat_solver(SatSolver::Varisat);
    for settings in [cold(EngineKind::Sat, "box"), cold(EngineKind::Mip, "box"), varisat] {
        assert_eq!(Vec::from_iter(rules(&certified(example, settings).1)), ["lrat"]);
    }
    let short_games =
        catan::optima().into_iter().filter(|(_, optimum)| optimum.is_some_and(|steps| steps <= 6));
    for (text, optimum) in short_games {
        let game: Scenario = text.parse().unwrap();
        assert_eq!(certified(game, cold(EngineKind::Sat, "steps")).0.objective(), optimum);
    }
}

#[test]
fn a_bound_with_no_evidence_is_not_claimed() {
    let best = solve_each(vec![Pieces::new(LARGER_CASES[0]).unwrap()], auto(), 200_000_000).remove(0);
    assert_eq!(best.certificate().claim, None);
}

#[test]
fn plans_are_verified_by_their_trees() {
    let mut trees = 0;
    for (text, optimum) in catan::optima() {
        let (best, certificate) = certified::<Scenario>(text.parse().unwrap(), auto());
        assert_eq!(best.objective(), optimum);
        trees += rules(&certificate).filter(|rule| rule == "branch-and-bound").count();
    }
    assert!(trees > 30, "{trees}");
}

#[test]
#[ignore = "slow"]
fn threads_share_a_tree_and_a_run_that_is_cut_short_keeps_its_latest() {
    for family in ["midcost", "scarce", "wallpaper", "tithe"] {
        let settings = auto().keep_proofs(true).work_limit(2_000_000_000).build().unwrap();
        let best = gapless::solve(generated::<Scenario>(family, None, 1), settings);
        assert!(best.status().is_closed());
        assert_eq!(
            verify(&**best.case(), &[best.certificate()]).bound().claim,
            best.bound().claim,
            "{family}"
        );
    }
    let best =
        solve_each(vec![generated::<Scenario>("quadrants", None, 1)], auto().keep_proofs(true), 3_000_000)
            .remove(0);
    let verified = verify(&**best.case(), &[best.certificate()]);
    assert_eq!((verified.flaws(), verified.bound().by.as_str()), (&[][..], "certificate"));
    assert!(!best.status().is_closed() && verified.bound().claim <= best.bound().claim);
}
